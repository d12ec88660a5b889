//! Decides whether `scripts/` is built into the program, names the build for the cache of art, and sets the size of the stack on Windows.
//!
//! | `FREEEXILE_SCRIPTS` | The base game's scripts are |
//! |---|---|
//! | unset, or `built-in` | built in, so that editing one rebuilds the program |
//! | `disk` | read from this checkout when the program runs, so that editing one rebuilds nothing |
//! | `disk-in-debug` | as `disk` in a debug build, and built in otherwise. `.cargo/config.toml` sets this |

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::Path,
};

/// All that runs `art.lua` and stores its result. Builds that agree in these share that result, on any platform.
const LOADER_SOURCES: [&str; 7] = [
    "Cargo.lock",
    "engine/art/src",
    "engine/data/src",
    "engine/map/src",
    "engine/script/src",
    "engine/sim/src",
    "engine/text/src",
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=FREEEXILE_SCRIPTS");
    println!("cargo::rustc-check-cfg=cfg(scripts_on_disk)");
    if reads_scripts_from_disk() {
        println!("cargo::rustc-cfg=scripts_on_disk");
    } else {
        println!("cargo::rerun-if-changed=scripts");
    }
    println!("cargo::rerun-if-changed=assets");
    // The limits on nesting assume the 8 MiB of stack that other systems give the main thread.
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc");
        println!("cargo::rustc-link-arg-bins={}8388608", if is_msvc { "/STACK:" } else { "-Wl,--stack," });
    }
    let mut hasher = DefaultHasher::new();
    for source in LOADER_SOURCES {
        println!("cargo::rerun-if-changed={source}");
        hash_files(Path::new(source), &mut hasher)?;
    }
    let folder = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&folder).join("loader_hash"), hasher.finish().to_string())
}

fn hash_files(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if path.is_file() {
        fs::read(path)?.hash(hasher);
        return Ok(());
    }
    let mut paths = path.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    paths.iter().try_for_each(|path| hash_files(path, hasher))
}

fn reads_scripts_from_disk() -> bool {
    match env::var("FREEEXILE_SCRIPTS").unwrap_or_default().as_str() {
        "" | "built-in" => false,
        "disk" => true,
        "disk-in-debug" => env::var("PROFILE").is_ok_and(|profile| profile == "debug"),
        other => panic!("FREEEXILE_SCRIPTS is `{other}`; give built-in, disk or disk-in-debug"),
    }
}
