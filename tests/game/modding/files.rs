//! The files in a mod's folder: which are found, why the rest are not, and which go into a pack.
#![cfg(unix)]

use crate::harness::{
    pictures::{discs, png},
    *,
};
use exile_storage::ModSource;
use serde_json::Value as Json;
use std::os::unix::fs::symlink;

#[test]
fn a_file_that_is_there_is_never_called_missing() {
    let dir = TestDir::new();
    let cases = [
        ("art/imp.JPG", "art/imp.jpg", ""),
        ("art/a.png", "./maps/../art//a.png", ""),
        ("art/ki\u{65}\u{302}\u{301}m.png", "art/ki\u{1ebf}m.png", ""),
        ("requests/b.png", "requests/b.png", ""),
        ("art/c.gif", "art/c.gif", "art/c.gif cannot be used: the game reads no such file; pictures end in"),
        (".drafts/d.png", ".drafts/d.png", "cannot be used: it is hidden"),
        ("../e.png", "../e.png", "has no ../e.png; a path must begin in the mod's folder"),
        ("art/f.png.png", "art/f.png", "the mod has no art/f.png; did you mean `art/f.png.png`?"),
        ("art/g.bmp", "g.png", "the mod has no g.png; did you mean `art/g.bmp`?"),
        ("art/h.png", "lost.png", "cannot be used: it is a link to nothing"),
    ];
    dir.write_mod("m", "");
    symlink("nowhere", dir.path("m/lost.png")).unwrap();
    for (stored, named, warning) in cases {
        dir.write(&format!("m/{stored}"), "");
        dir.write_mod("m", &format!("exile.define.model('imp', {{ image = {{ file = '{named}' }} }})"));
        let catalog =
            load_mods([ModSource::from_path(&dir.path("m")).read().unwrap()]).unwrap().rules.catalog();
        let text = texts(&catalog.warnings).concat();
        assert!(text.contains(warning) && text.is_empty() == warning.is_empty(), "{named}: {text}");
        assert_eq!(catalog.files[0].is_missing, warning.contains("has no"), "{named}");
    }
}

#[test]
fn a_script_that_cannot_be_read_stops_only_what_requires_it_and_the_tools() {
    let dir = TestDir::new();
    dir.write_mod("m", "");
    dir.write("m/old.lua", b"\n-- caf\xe9");
    assert_eq!(dir.run("eval --mod m 1").json(), 1);
    dir.run("mod check m").expect_error("m/old.lua: its line 2 is not UTF-8");
    dir.write_mod("m", "require('old')");
    dir.run("eval --mod m 1").expect_error("the module `old` cannot be read: its line 2 is not UTF-8");
    std::fs::remove_file(dir.path("m/init.lua")).unwrap();
    symlink("nowhere", dir.path("m/init.lua")).unwrap();
    dir.run("eval --mod m 1").expect_error("init.lua: it is a link to nothing");
}

fn paths(listed: &Json) -> Vec<&str> {
    listed.as_array().unwrap().iter().map(|file| file["path"].as_str().unwrap()).collect()
}

fn zipped(dir: &TestDir, name: &str) -> Vec<String> {
    let archive = zip::ZipArchive::new(std::fs::File::open(dir.path(name)).unwrap()).unwrap();
    archive.file_names().map(|name| name.unwrap().strip_prefix("m/").unwrap().to_owned()).collect()
}

#[test]
fn a_pack_lists_its_files_and_takes_none_that_are_not_the_mods() {
    let dir = TestDir::new();
    dir.write_mod("m", "require('data.items')");
    let strays = ["data/saves/1/a", "data/server.key", "data/settings.toml", "deploy.pem", "requests/a.png"];
    for name in
        ["README.md", "data/items.lua", ".git/config", "../private/contract.txt"].iter().chain(&strays)
    {
        dir.write(&format!("m/{name}"), "");
    }
    for (target, link) in [
        ("README.md", "LICENSE"),
        ("../private", "reference"),
        ("../private/contract.txt", "terms"),
        ("data/server.key", "token"),
        ("nowhere", "void"),
    ] {
        symlink(target, dir.path("m").join(link)).unwrap();
    }
    let expected = ["LICENSE", "README.md", "data/items.lua", "init.lua", "mod.toml"];
    let result = dir.run("mod pack m -o m.zip --json").json();
    assert_eq!(paths(&result["files"]), expected);
    assert_eq!(zipped(&dir, "m.zip"), expected);
    let mut left_out = [&strays[..], &[".git", "reference/contract.txt", "terms", "token", "void"]].concat();
    left_out.sort();
    assert_eq!(paths(&result["left_out"]), left_out);
    for number in 0..20 {
        dir.write(&format!("m/zips/{number}.zip"), "");
    }
    let text = dir.run("mod pack m -o m.zip").out;
    assert!(text.contains("zips/ (20 files)"), "{text}");
    assert!(expected.iter().chain(&left_out).all(|name| text.contains(name)), "{text}");
    assert_eq!(dir.run("mod install m").code, 0);
    assert_eq!(zipped(&dir, "data/mods/m.zip"), expected);
}

#[test]
fn a_data_folder_within_a_mod_is_known_from_its_first_use() {
    let dir = TestDir::new();
    dir.write_mod("m", "");
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_freeexile"));
    assert_eq!(run_to_end(command.args(["eval", "1", "--data-dir"]).arg(dir.path("m/data"))).code, 0);
    dir.write("m/data/replays/1.fxr", "");
    assert_eq!(paths(&dir.run("mod pack m -o m.zip --json").json()["files"]), ["init.lua", "mod.toml"]);
}

#[test]
fn a_mod_that_would_not_work_as_a_pack_is_not_packed() {
    let dir = TestDir::new();
    dir.write_mod("m", "exile.define.model('imp', { image = { file = 'art/imp.png' } })");
    dir.write("outside/imp.png", png(&discs([32, 32], 32, [200, 40, 40])));
    symlink("../outside", dir.path("m/art")).unwrap();
    assert_eq!(dir.run("mod check m").code, 0);
    for tool in ["pack", "install"] {
        dir.run(&format!("mod {tool} m")).expect_error("art/imp.png is used, but cannot be packed: a link");
    }
}

#[test]
fn what_lies_behind_a_link_takes_no_room_from_the_mods_own_scripts() {
    let dir = TestDir::new();
    dir.write_mod("m", "require('large')");
    dir.write("m/large.lua", " ".repeat(2 << 20));
    for number in 0..32 {
        dir.write(&format!("elsewhere/{number}.lua"), " ".repeat(1 << 20));
    }
    symlink("../elsewhere", dir.path("m/reference")).unwrap();
    let parsed = ModSource::from_path(&dir.path("m")).read().unwrap();
    assert!(parsed.file("large.lua").is_some());
    assert!(parsed.why_unreadable("reference/9.lua").unwrap().contains("over 32 MiB"));
}
