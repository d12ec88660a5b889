//! The base game's scripts are built in.

fn main() {
    // A build for any other target is only linted and tested, so an edited script need not repeat it.
    let is_for_browser =
        std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|families| families.contains("wasm"));
    println!("cargo::rerun-if-changed={}", if is_for_browser { "../../scripts" } else { "build.rs" });
}
