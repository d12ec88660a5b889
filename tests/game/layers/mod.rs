//! Which crate may know of what, and which way imports point inside each. The architecture page has the reasons.

mod imports;

use crate::harness::ROOT;
use imports::{Crate, rust_files, tuple_assignments};
use regex::Regex;
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    process::Command,
};

/// Each crate, with the engine's crates that it may use.
const LAYERS: [(&str, &str); 19] = [
    ("os", ""),
    ("data", ""),
    ("map", "data"),
    ("art", "data"),
    ("paint", "art data"),
    ("sound", "art data os"),
    ("text", "data"),
    ("sim", "data map"),
    ("script", "art data map os sim text"),
    ("debugger", "data os script"),
    ("storage", "data map os script sim"),
    ("index", "data os script storage"),
    ("host", "data os script sim storage"),
    ("lab", "data host os script sim storage"),
    ("assets", "art data os paint script sound storage"),
    ("net", "data host map os script sim storage"),
    ("client", "art assets data host index map net os paint script sim sound storage text"),
    ("devtools", "client data host lab map os script sim storage text"),
    ("web", "assets client data devtools host index lab net os script sim sound storage"),
];

/// Libraries, each with the only crates that may use it.
const LIBRARY_OWNERS: [(&str, &str); 10] = [
    ("mlua", "script"),
    ("macroquad", "client devtools"),
    ("egui", "devtools"),
    ("egui-miniquad", "devtools"),
    ("kira", "sound"),
    ("hecs", "sim"),
    ("notify", "os"),
    ("rayon", "os"),
    ("renet", "net"),
    ("tokio", "net"),
];

fn engine() -> PathBuf {
    Path::new(ROOT).join("engine")
}

fn manifest(folder: &Path) -> toml::Table {
    std::fs::read_to_string(folder.join("Cargo.toml")).unwrap().parse().unwrap()
}

fn dependencies(manifest: &toml::Table) -> BTreeSet<String> {
    let mut lists: Vec<&toml::Value> = manifest.get("dependencies").into_iter().collect();
    if let Some(targets) = manifest.get("target").and_then(toml::Value::as_table) {
        lists.extend(targets.values().filter_map(|target| target.get("dependencies")));
    }
    lists.into_iter().flat_map(|list| list.as_table().unwrap().keys().cloned()).collect()
}

fn is_listed(list: &str, name: &str) -> bool {
    list.split(' ').any(|listed| listed == name)
}

fn may_use_library(user: &str, library: &str) -> bool {
    LIBRARY_OWNERS.iter().all(|(owned, owners)| *owned != library || is_listed(owners, user))
}

#[test]
fn crates_are_internal_and_depend_only_on_what_they_may() {
    let folders = engine().read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let crates: BTreeSet<String> =
        folders.filter(|name| !["app", "clippy.toml"].contains(&name.as_str())).collect();
    assert_eq!(crates, LAYERS.iter().map(|(name, _)| name.to_string()).collect());
    for (name, allowed) in LAYERS {
        let manifest = manifest(&engine().join(name));
        assert!(manifest["package"]["description"].as_str().unwrap().starts_with("Internal to FreeExile"));
        assert!(manifest["package"].get("publish").is_some(), "{name} could be published");
        for used in dependencies(&manifest) {
            let is_allowed = match used.strip_prefix("exile-") {
                Some(layer) => is_listed(allowed, layer),
                None => may_use_library(name, &used),
            };
            assert!(is_allowed, "{name} must not depend on {used}");
        }
    }
    for used in dependencies(&manifest(Path::new(ROOT))) {
        assert!(may_use_library("app", &used), "the program must not depend on {used}");
    }
}

#[test]
fn the_library_without_default_features_has_no_window_network_painter_or_synthesiser() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "tree",
        "--package",
        "freeexile",
        "--no-default-features",
        "--edges",
        "normal",
        "--prefix",
        "none",
    ]);
    let tree = crate::harness::run_to_end(cargo.args(["--offline", "--locked"]).current_dir(ROOT));
    let crates: BTreeSet<&str> = tree.out.lines().filter_map(|line| line.split(' ').next()).collect();
    assert!(crates.contains("mlua"), "{}", tree.err);
    for absent in ["macroquad", "egui", "tokio", "kira", "exile-paint", "exile-sound"] {
        assert!(!crates.contains(absent), "the library needs {absent}");
    }
}

#[test]
fn the_core_has_no_files_clocks_sockets_or_processes() {
    let outside = Regex::new(r"\b(fs|net|time|env|process|thread)::").unwrap();
    for name in ["data", "map", "art", "sim", "paint"] {
        for (file, source) in rust_files(&engine().join(name).join("src")) {
            assert_eq!(outside.find(&source), None, "{name}/{file}");
        }
    }
}

#[test]
fn no_crate_has_an_import_circle() {
    let folders = LAYERS.map(|(name, _)| engine().join(name).join("src"));
    for folder in folders.into_iter().chain([engine().join("app")]) {
        let parsed = Crate::read(&folder);
        assert!(!parsed.imports().is_empty(), "no import was found in {}", folder.display());
        assert_eq!(parsed.circles(), [""; 0], "in {}", folder.display());
    }
}

#[test]
fn a_circle_is_found_through_re_exports_folders_and_inline_paths() {
    let circles = |files: &[(&str, &str)]| Crate::parse(files.iter().copied()).circles().len();
    let root = ("lib.rs", "mod a;\nmod b;\npub use a::A;\npub use b::{B, C as D};");
    assert_eq!(circles(&[root, ("a.rs", "use crate::B;"), ("b.rs", "// crate::A")]), 0);
    assert_eq!(circles(&[root, ("a.rs", "use crate::D;"), ("b.rs", "use super::A;")]), 2);
    assert_eq!(
        circles(&[
            root,
            ("a.rs", "use crate::b::{self};\nfn f() { b::g() }"),
            ("b.rs", "type T = crate::A;")
        ]),
        2
    );
    let folder = [root, ("b/mod.rs", "mod x;\nmod y;"), ("b/x.rs", "use crate::A;"), ("b/y.rs", "")];
    assert_eq!(circles(&[&folder[..], &[("a.rs", "use crate::b::y::Y;")]].concat()), 2);
    assert_eq!(circles(&[("lib.rs", "mod a;\nstruct Top(a::A);"), ("a.rs", "use crate::Top;")]), 2);
}

#[test]
fn no_tuple_is_built_only_to_be_taken_apart() {
    assert_eq!(
        tuple_assignments("    let (a, mut b) = (1, f(2));\n    (x.a, x.b) =\n        (b, a);").len(),
        2
    );
    assert_eq!(tuple_assignments("    let (a, b) = (0..4).partition(f);\n    let (c, d) = pair();").len(), 0);
    let mut found = Vec::new();
    for folder in ["engine", "tests", "examples"] {
        for (file, source) in rust_files(&Path::new(ROOT).join(folder)) {
            found.extend(tuple_assignments(&source).iter().map(|text| format!("{folder}/{file}: {text}")));
        }
    }
    assert_eq!(found, [""; 0], "give each value a statement of its own");
}
