//! Checks the manual against the product: its Lua loads, its walkthroughs work, and its links lead somewhere.

use crate::harness::{pictures::*, *};
use regex::Regex;
use serde_json::json;
use std::path::{Path, PathBuf};

/// The pages whose Lua blocks are whole files. The first line of a block names its file.
const WALKTHROUGHS: [&str; 2] = ["modders/tutorial.md", "modders/recipes.md"];
/// The pages whose Lua blocks are together one mod.
const SERIALS: [&str; 3] = ["modders/combat.md", "modders/builds.md", "modders/world.md"];

/// The page whose Lua blocks are lines from the files of a game. The first line of a block names its file.
const EXCERPTS: &str = "modders/last-lantern.md";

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
    paths.extend(["README.md", "CONTRIBUTING.md"].map(|name| Path::new(ROOT).join(name)));
    paths.into_iter().map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
}

/// The language and the text of each code block.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
}

/// Writes a walkthrough's files and runs its commands, apart from `play`.
fn follow(dir: &TestDir, walkthrough: &str) {
    let page = std::fs::read_to_string(Path::new(ROOT).join("docs").join(walkthrough)).unwrap();
    for (language, block) in blocks(&page) {
        if language == "lua" {
            dir.write(block.lines().next().unwrap().strip_prefix("-- ").unwrap(), block);
        }
        let commands = block.lines().filter_map(|line| line.strip_prefix("freeexile "));
        for line in commands.filter(|line| language == "sh" && !line.starts_with("play")) {
            let output = dir.run(line);
            assert_eq!(output.code, 0, "{line}: {}{}", output.out, output.err);
        }
    }
}

/// The file that a sample belongs in, and that file's text.
fn file_for_sample(sample: &str) -> (&str, String) {
    match sample.lines().find(|line| !line.starts_with("--")).unwrap() {
        _ if sample.contains("ui.") => ("interface.lua", sample.into()),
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

/// Creates the maps, pictures and sounds that a sample refers to.
fn add_named_files(dir: &TestDir, sample: &str) {
    if sample.contains(".tmx") {
        dir.write("frostbite/maps/.keep", "");
        dir.run("map gen --zone weeping_wood -o frostbite/maps/crypt.tmx");
    } else if sample.contains("file =") {
        dir.write("frostbite/art/golem.png", png(&discs([1024, 1024], 128, [90; 3])));
        dir.write("frostbite/art/moss.png", png(&discs([128, 128], 128, [90; 3])));
        dir.write("frostbite/de.po", "msgid \"Bag\"\nmsgstr \"Tasche\"\n");
        for font in ["cjk.otf", "runes.ttf"] {
            let bytes = include_bytes!("../../../engine/text/fonts/AlegreyaSans_500Medium.ttf");
            dir.write(&format!("frostbite/fonts/{font}"), bytes);
        }
        dir.write("frostbite/sounds/gong.ogg", include_bytes!("../../../engine/sound/tests/tones.ogg"));
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let link = Regex::new(r"\]\(([^)#:]*)(?:#([^)]*))?\)").unwrap();
    let mut count = 0;
    let anchor = |heading: &str| {
        let slug = heading.trim_start_matches('#').trim().replace(' ', "-").to_lowercase();
        slug.replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), "")
    };
    for (path, page) in pages() {
        for captures in link.captures_iter(&page) {
            let target =
                if captures[1].is_empty() { path.clone() } else { path.with_file_name(&captures[1]) };
            let has_heading = |wanted: regex::Match| {
                let text = std::fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == wanted.as_str())
            };
            assert!(
                target.exists() && captures.get(2).is_none_or(has_heading),
                "{}: {}",
                path.display(),
                &captures[0]
            );
            count += 1;
        }
    }
    assert!(count > 100, "{count}");
}

/// `tools/play` and the manual call `cargo run` with no `--bin`, which Cargo refuses when it could mean two programs.
#[test]
fn cargo_run_means_the_game() {
    let output = std::process::Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--offline", "--format-version=1"])
        .current_dir(ROOT)
        .output()
        .unwrap();
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let packages = metadata["packages"].as_array().unwrap();
    let defaults: Vec<_> = packages.iter().filter_map(|package| package["default_run"].as_str()).collect();
    assert_eq!(defaults, ["freeexile"]);
}

#[test]
fn the_games_tutorial_quotes_the_game() {
    let page = std::fs::read_to_string(Path::new(ROOT).join("docs").join(EXCERPTS)).unwrap();
    let excerpts: Vec<_> = blocks(&page).filter(|(language, _)| *language == "lua").collect();
    assert!(excerpts.len() > 5);
    for (_, excerpt) in excerpts {
        let (name, lines) = excerpt.strip_prefix("-- ").unwrap().split_once('\n').unwrap();
        let file = std::fs::read_to_string(Path::new(ROOT).join("games/last_lantern").join(name)).unwrap();
        assert_eq!(lines.lines().find(|line| !file.contains(line)), None, "{name}");
    }
}

mod slow {
    use super::*;

    #[test]
    fn the_tutorial_works_as_written() {
        let dir = TestDir::new();
        follow(&dir, WALKTHROUGHS[0]);
        let installed = &dir.run("mod list --json").json()[1];
        assert_eq!((&installed["id"], &installed["state"]), (&json!("frostbite"), &json!("on")));
    }

    #[test]
    fn the_recipes_work_as_written() {
        let dir = TestDir::new();
        follow(&dir, WALKTHROUGHS[1]);
        assert_eq!(dir.run("mod test necromancy --json").json()["passed"], 4);
    }

    #[test]
    fn samples_that_build_on_each_other_pass_as_one_mod() {
        let dir = TestDir::new();
        let pages =
            SERIALS.map(|page| std::fs::read_to_string(Path::new(ROOT).join("docs").join(page)).unwrap());
        let samples = pages.iter().flat_map(|page| blocks(page)).filter(|(language, _)| *language == "lua");
        let (tests, rules): (Vec<_>, Vec<_>) =
            samples.map(|(_, sample)| sample).partition(|it| it.contains("test.case"));
        dir.write_mod("frostbite", &rules.concat());
        dir.write("frostbite/tests/samples.lua", tests.concat());
        assert_eq!(dir.run("mod test frostbite --json").json()["passed"], 1);
    }

    #[test]
    fn every_other_sample_passes_as_a_mod() {
        let mut count = 0;
        for (path, page) in pages().filter(|(path, _)| {
            !WALKTHROUGHS.iter().chain(&SERIALS).chain(&[EXCERPTS]).any(|page| path.ends_with(page))
        }) {
            for (_, sample) in blocks(&page).filter(|(language, _)| *language == "lua") {
                let dir = TestDir::new();
                let (file, text) = file_for_sample(sample);
                dir.write_mod("frostbite", "exile.setting('speed', { label = 'Speed', default = 1 })");
                dir.write(&format!("frostbite/{file}"), text);
                add_named_files(&dir, sample);
                if sample.contains("model_kit") {
                    dir.depend_on_model_kit("frostbite");
                }
                let output = dir.run(if file.starts_with("tests") {
                    "mod test frostbite"
                } else {
                    "mod check frostbite"
                });
                assert_eq!(output.code, 0, "{}:\n{sample}{}{}", path.display(), output.out, output.err);
                count += 1;
            }
        }
        assert!(count > 20, "{count}");
    }
}

#[test]
fn every_path_on_the_contributors_pages_is_there() {
    let root = Path::new(ROOT);
    let path_in_backticks = Regex::new(r"`([a-z_]+)/([a-z0-9_./]*)`").unwrap();
    for page in ["CONTRIBUTING.md", "docs/contributors/architecture.md"] {
        let text = std::fs::read_to_string(root.join(page)).unwrap();
        let paths: Vec<_> = path_in_backticks.captures_iter(&text).map(|found| found.extract().1).collect();
        assert!(paths.len() > 20, "{page}");
        for [folder, rest] in paths {
            let candidates = [folder.to_owned(), format!("engine/{folder}"), format!("engine/{folder}/src")];
            assert!(
                candidates.iter().any(|start| root.join(start).join(rest).exists()),
                "{page}: {folder}/{rest}"
            );
        }
    }
}
