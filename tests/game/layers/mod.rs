//! Which crate may know of what; docs/contributors/architecture.md has the reasons.

use crate::harness::ROOT;
use regex::Regex;
use std::{collections::BTreeSet, path::Path};

/// Each crate, and all of the engine's that it may use.
const LAYERS: [(&str, &str); 10] = [
    ("data", ""),
    ("map", "data"),
    ("paint", "data"),
    ("sound", "data"),
    ("sim", "data map"),
    ("script", "data map paint sim sound"),
    ("host", "data map script sim"),
    ("assets", "data host paint script sound"),
    ("net", "data host map script sim"),
    ("client", "assets data host map net paint script sim sound"),
];

/// Libraries that one crate hides from all others.
const KEEPERS: [(&str, &str); 8] = [
    ("mlua", "script"),
    ("macroquad", "client"),
    ("egui", "client"),
    ("egui-miniquad", "client"),
    ("kira", "sound"),
    ("hecs", "sim"),
    ("notify", "host"),
    ("renet", "net"),
];

fn manifest(folder: &Path) -> toml::Table {
    std::fs::read_to_string(folder.join("Cargo.toml")).unwrap().parse().unwrap()
}

fn dependencies(manifest: &toml::Table) -> BTreeSet<String> {
    let targets =
        manifest.get("target").and_then(toml::Value::as_table).into_iter().flat_map(|all| all.values());
    let lists =
        manifest.get("dependencies").into_iter().chain(targets.filter_map(|it| it.get("dependencies")));
    lists.flat_map(|list| list.as_table().unwrap().keys().cloned()).collect()
}

#[test]
fn crates_are_internal_and_depend_only_on_what_they_may() {
    let root = manifest(Path::new(ROOT));
    let members = root["workspace"]["members"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
    for folder in members {
        let (name, allowed) = LAYERS.into_iter().find(|(name, _)| folder.ends_with(name)).expect(folder);
        let manifest = manifest(&Path::new(ROOT).join(folder));
        assert!(manifest["package"]["description"].as_str().unwrap().starts_with("Internal to FreeExile"));
        assert!(manifest["package"].get("publish").is_some(), "{name} could be published");
        for used in dependencies(&manifest) {
            let is_allowed = match used.strip_prefix("exile-") {
                Some(layer) => allowed.split(' ').any(|it| it == layer),
                None => KEEPERS.iter().all(|(library, keeper)| *library != used || *keeper == name),
            };
            assert!(is_allowed, "{name} must not depend on {used}");
        }
    }
    assert!(KEEPERS.iter().all(|(library, _)| !dependencies(&root).contains(*library)));
}

#[test]
fn the_core_has_no_files_clocks_sockets_or_processes() {
    let outside = Regex::new(r"\b(fs|net|time|env|process)::").unwrap();
    for name in ["data", "map", "sim", "paint"] {
        let files = walkdir::WalkDir::new(Path::new(ROOT).join("engine").join(name).join("src"));
        for file in files.into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file()) {
            let text = std::fs::read_to_string(file.path()).unwrap();
            assert_eq!(outside.find(&text), None, "{}", file.path().display());
        }
    }
}
