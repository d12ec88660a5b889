//! The manual is held to the product: its Lua loads, its walks work, and its links lead somewhere.

use crate::{harness::*, pictures::*};
use regex::Regex;
use serde_json::json;
use std::path::{Path, PathBuf};

/// Those whose blocks of Lua are whole files, each named by its first line.
const WALKS: [&str; 2] = ["modders/tutorial.md", "modders/recipes.md"];

/// The Markdown files in a folder, at any depth.
fn markdown_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(markdown_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "md") {
            files.push(path);
        }
    }
    files
}

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let mut paths = markdown_files(&Path::new(ROOT).join("docs"));
    paths.push(Path::new(ROOT).join("README.md"));
    paths.into_iter().map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
}

/// Each with its language.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
}

fn follow(desk: &Desk, walk: &str) {
    for (language, block) in
        blocks(&std::fs::read_to_string(Path::new(ROOT).join("docs").join(walk)).unwrap())
    {
        if language == "lua" {
            desk.write(block.lines().next().unwrap().strip_prefix("-- ").unwrap(), block);
        }
        let commands = block.lines().filter_map(|line| line.strip_prefix("freeexile "));
        for line in commands.filter(|line| language == "sh" && !line.starts_with("play")) {
            let ran = desk.run(line);
            assert_eq!(ran.code, 0, "{line}: {}{}", ran.out, ran.err);
        }
    }
}

#[test]
fn the_tutorial_works_as_written() {
    let desk = Desk::new();
    follow(&desk, WALKS[0]);
    let installed = &desk.run("mod list --json").json()[1];
    assert_eq!((&installed["id"], &installed["state"]), (&json!("frostbite"), &json!("on")));
}

#[test]
fn the_recipes_work_as_written() {
    let desk = Desk::new();
    follow(&desk, WALKS[1]);
    assert_eq!(desk.run("mod test necromancy --json").json()["passed"], 4);
}

/// The file that a sample belongs in, and that file's text.
fn housed(sample: &str) -> (&str, String) {
    match sample.lines().find(|line| !line.starts_with("--")).unwrap() {
        line if line.starts_with("ui.") => ("interface.lua", sample.into()),
        line if line.starts_with("test.") => ("tests/sample.lua", sample.into()),
        line if line.starts_with("return") => {
            ("init.lua", format!("exile.define.scenario('it', (function()\n{sample}end)())"))
        }
        line if line.starts_with("generate") => (
            "init.lua",
            format!("exile.define.zone('it', {{ name = 'It', biome = 'bleached_bone_canyon', {sample} }})"),
        ),
        _ => ("init.lua", sample.into()),
    }
}

fn add_named_files(desk: &Desk, sample: &str) {
    if sample.contains(".tmx") {
        desk.write("frostbite/maps/.keep", "");
        desk.run("map gen --zone weeping_wood -o frostbite/maps/crypt.tmx");
    } else if sample.contains("file =") {
        desk.write("frostbite/art/golem.png", png(&discs([1024, 1024], 128, [90; 3])));
        desk.write("frostbite/art/moss.png", png(&discs([128, 128], 128, [90; 3])));
        desk.write("frostbite/sounds/gong.ogg", include_bytes!("../../engine/sound/tests/tones.ogg"));
    }
}

#[test]
fn every_other_sample_passes_as_a_mod() {
    let mut count = 0;
    for (path, page) in pages().filter(|(path, _)| !WALKS.iter().any(|walk| path.ends_with(walk))) {
        for (_, sample) in blocks(&page).filter(|(language, _)| *language == "lua") {
            let (desk, (file, text)) = (Desk::new(), housed(sample));
            desk.write_mod("frostbite", "exile.setting('speed', { label = 'Speed', default = 1 })");
            desk.write(&format!("frostbite/{file}"), text);
            add_named_files(&desk, sample);
            let ran = desk.run(if file.starts_with("tests") {
                "mod test frostbite"
            } else {
                "mod check frostbite"
            });
            assert_eq!(ran.code, 0, "{}:\n{sample}{}{}", path.display(), ran.out, ran.err);
            count += 1;
        }
    }
    assert!(count > 20, "{count}");
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let (link, mut count) = (Regex::new(r"\]\(([^)#:]*)(?:#([^)]*))?\)").unwrap(), 0);
    let anchor = |heading: &str| {
        let kept = heading.trim_start_matches('#').trim().replace(' ', "-").to_lowercase();
        kept.replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), "")
    };
    for (path, page) in pages() {
        for found in link.captures_iter(&page) {
            let target = if found[1].is_empty() { path.clone() } else { path.with_file_name(&found[1]) };
            let has_heading = |wanted: regex::Match| {
                let text = std::fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == wanted.as_str())
            };
            assert!(
                target.exists() && found.get(2).is_none_or(has_heading),
                "{}: {}",
                path.display(),
                &found[0]
            );
            count += 1;
        }
    }
    assert!(count > 100, "{count}");
}
