//! Checks this build against what each release promised. `tests/frozen/` has a folder for each release,
//! which never changes.

use crate::harness::*;
use exile_data::Value;
use exile_script::reference;
use exile_sim::GameStart;
use exile_storage::{DataDir, ModSource};
use freeexile::Setup;
use regex::Regex;
use serde_json::json;
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

fn release(version: &str) -> PathBuf {
    Path::new(ROOT).join("tests/frozen").join(version)
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries: Vec<PathBuf> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!entries.is_empty());
    entries
}

/// The options of the command that `words` names, and of all its subcommands.
fn command_facts(dir: &TestDir, words: &str) -> BTreeSet<String> {
    let help = dir.run(format!("{words} -h").trim()).out;
    let options = Regex::new(r"(?m)^ +(?:(-\w), )?(--[a-z-]+)").unwrap();
    let names =
        options.captures_iter(&help).flat_map(|captures| [captures.get(1), captures.get(2)]).flatten();
    let mut facts: BTreeSet<String> =
        names.map(|name| format!("freeexile{words}\toption\t{}", name.as_str())).collect();
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    for name in listed.filter_map(|line| line.split_whitespace().next()).filter(|name| *name != "help") {
        facts.extend(command_facts(dir, &format!("{words} {name}")));
    }
    facts
}

/// The public names that the base game and the model kit export, at any depth.
fn exports() -> Vec<String> {
    let names_in = "local function names_in(exports, path, names)
          for name, it in pairs(exports) do
            if type(name) == 'string' and name:sub(1, 1) ~= '_' then
              if type(it) == 'table' and not it[1] then names_in(it, path .. name .. '.', names) else names[#names + 1] = path .. name end
            end
          end
          return names
        end\n";
    let rules = format!(
        "{names_in} local names = names_in(exile.import('base'), '', {{}})
         print(table.concat(names_in(exile.import('model_kit'), 'model_kit ', names), ','))"
    );
    let interface =
        format!("{names_in} print(table.concat(names_in(exile.import('base'), 'interface ', {{}}), ','))");
    let dir = TestDir::new();
    dir.write_mod("lister", &rules);
    dir.write("lister/interface.lua", interface);
    dir.depend_on_model_kit("lister");
    let log = dir.run("mod check lister").err;
    let lists: BTreeSet<&str> = log.lines().filter_map(|line| line.strip_prefix("[lister] ")).collect();
    assert_eq!(lists.len(), 2, "{log}");
    lists.iter().flat_map(|list| list.split(',')).map(String::from).collect()
}

/// One line for each fact of the Lua API, the base game and the command line, as in `surface.tsv`.
fn surface() -> BTreeSet<String> {
    let mut facts = reference::surface(&load_mods([]).unwrap().rules.catalog());
    // The base game's curves are there to be tuned.
    facts.retain(|fact| !(fact.starts_with("kind balance") && fact.contains("\tdefault\t")));
    facts.extend(exports().into_iter().map(|name| format!("export {name}\texists")));
    let element = Regex::new(r#"ui\.element\("([a-z]\w*)""#).unwrap();
    let script = std::fs::read_to_string(Path::new(ROOT).join("scripts/interface.lua")).unwrap();
    facts.extend(
        element.captures_iter(&script).map(|captures| format!("element base:{}\texists", &captures[1])),
    );
    facts.extend(command_facts(&TestDir::new(), ""));
    facts
}

/// Splits a fact about a range into its path and type, its minimum and its maximum.
fn range_of(fact: &str) -> Option<((&str, &str), f64, f64)> {
    let [path, word, min, max] = fact.split('\t').collect::<Vec<_>>()[..] else { return None };
    Some(((path, word), min.parse().ok()?, max.parse().ok()?))
}

/// Whether a fact is an old one with more choices at its end, or with one more argument that may be nil.
fn extends(old: &str, new: &str) -> bool {
    let has_further_argument = || {
        let (arguments, result) = old.rsplit_once(')')?;
        Some(new.strip_prefix(arguments)?.strip_suffix(result)?.ends_with("?)"))
    };
    new.strip_prefix(old).is_some_and(|rest| rest.starts_with("|\"")) || has_further_argument() == Some(true)
}

/// The facts that are gone, and the requirements that are new. A range may widen, and a requirement may be
/// dropped.
fn breaches<'a>(promised: &'a BTreeSet<String>, now: &'a BTreeSet<String>) -> Vec<&'a String> {
    let has_widened = |old: &str| {
        let covers = |(name, min, max)| {
            let mut ranges = now.iter().filter_map(|fact| range_of(fact));
            ranges.any(|(new_name, new_min, new_max)| new_name == name && new_min <= min && new_max >= max)
        };
        range_of(old).is_some_and(covers) || now.iter().any(|new| extends(old, new))
    };
    let gone = promised.difference(now).filter(|fact| !fact.ends_with("\trequired") && !has_widened(fact));
    let binds_old_code = |fact: &&String| {
        let owner = fact.strip_suffix("\trequired").and_then(|path| path.rsplit_once('.'));
        owner.is_some_and(|(owner, _)| promised.iter().any(|old| old.split('\t').next() == Some(owner)))
    };
    gone.chain(now.difference(promised).filter(binds_old_code)).collect()
}

#[test]
fn growing_is_no_breach_and_narrowing_is() {
    let facts =
        |text: &str| -> BTreeSet<String> { text.replace(' ', "\t").split(',').map(String::from).collect() };
    assert!(
        extends("f fun(a: A): R", "f fun(a: A, b: B?): R")
            && !extends("f fun(a: A): R", "f fun(a: A, b: B): R")
    );
    let old = facts("a table,a.x number 0 5,a.x required,a.y choice b");
    assert!(
        breaches(&old, &facts("a table,a.x number 0 9,a.y choice b,a.y choice c,n table,n.z required"))
            .is_empty()
    );
    assert_eq!(
        breaches(&old, &facts("a table,a.x number 1 9,a.y choice c,a.z required")),
        ["a.x\tnumber\t0\t5", "a.y\tchoice\tb", "a.z\trequired"]
    );
}

/// Writes the two files of a release's folder that no command makes.
fn freeze(folder: &Path, surface: &BTreeSet<String>) {
    let glacier = ModSource::from_path(&folder.join("mods/glacier")).read().unwrap();
    let mut game = Game::start(load_mods([glacier]).unwrap().rules, 1, GameStart::Home);
    game.eval("exile.state.kept = { 1.5, 'two', true }");
    let mut game = play_into_a_map(game);
    game.eval("hero:give('sabre', { level = 7 }):put('base_shared_1'); hero:give('hood'):put('stash')");
    game.eval("exile.import('base').take_passive(hero, 'iron_1')");
    game.eval("exile.zones()[1]:spawn('glacier:wraith', { x = 10, y = 10 })");
    std::fs::write(folder.join("save.fxs"), game.0.save_bytes().unwrap()).unwrap();
    let lines: String = surface.iter().map(|fact| format!("{fact}\n")).collect();
    std::fs::write(folder.join("surface.tsv"), lines).unwrap();
}

#[test]
fn the_api_and_the_command_line_keep_all_that_was_released() {
    let now = surface();
    if let Ok(version) = std::env::var("FREEEXILE_FREEZE") {
        freeze(&release(&version), &now);
    }
    for folder in entries(&release("")) {
        let text = std::fs::read_to_string(folder.join("surface.tsv")).unwrap();
        assert_eq!(
            breaches(&text.lines().map(String::from).collect(), &now),
            [""; 0],
            "{}",
            folder.display()
        );
    }
}

#[test]
fn the_save_of_1_0_opens_whole_and_plays_on() {
    let setup = Setup::new().with_mod(release("1.0").join("mods/glacier"));
    let mut game = setup.load(&std::fs::read(release("1.0").join("save.fxs")).unwrap()).unwrap();
    let facts = "{ hero.name, #exile.zones(), #exile.zones()[1]:entities({ id = 'map_portal' }), hero:items('weapon')[1].id,
        exile.state, #exile.zones()[1]:entities({ id = 'glacier:wraith' }), exile.world.fog(exile.world.start.x, exile.world.start.y) }";
    assert_eq!(
        game.eval(facts).unwrap(),
        json!(["Лада Kiếm", 2, 5, "base:short_sword", { "kept": [1.5, "two", true] }, 1, "explored"])
    );
    let home =
        "{ #exile.zones()[1]:entities({ id = 'atlas_table' }), #exile.zones()[1]:entities({ id = 'seer' }) }";
    assert_eq!(game.eval(home).unwrap(), json!([1, 1]));
    assert_plays_on(&mut game);
}

fn assert_plays_on(game: &mut freeexile::Simulation) {
    let kills = |game: &mut freeexile::Simulation| game.eval("exile.world.kills").unwrap().as_u64().unwrap();
    let before = kills(game);
    for _ in 0..1200 {
        game.tick_with_bot().unwrap();
    }
    assert!(before > 0 && kills(game) > before);
}

#[test]
fn the_save_of_1_1_opens_whole_and_plays_on() {
    let setup = Setup::new().with_mod(release("1.1").join("mods/glacier"));
    let mut game = setup.load(&std::fs::read(release("1.1").join("save.fxs")).unwrap()).unwrap();
    let facts = "{ hero.name, #exile.zones(), exile.state, #exile.zones()[1]:entities({ id = 'glacier:wraith' }),
        hero:items('base_shared_1')[1].id, hero:items('base_shared_1')[1].level, hero:items('stash')[1].id,
        exile.import('base').has_passive(hero, 'iron_1'), exile.world.fog(exile.world.start.x, exile.world.start.y) }";
    assert_eq!(
        game.eval(facts).unwrap(),
        json!(["Лада Kiếm", 2, { "kept": [1.5, "two", true] }, 1, "base:sabre", 7, "base:hood", true, "explored"])
    );
    assert_plays_on(&mut game);
}

#[test]
fn the_lock_file_of_1_1_gets_its_mod_and_setting_from_the_index_of_1_1() {
    let dir = TestDir::new();
    let [lock, index] = ["profile.lock", "index"].map(|name| release("1.1").join(name).display().to_string());
    let output = run_to_end(&mut dir.command(&["mod", "profile", "use", &lock, "--index", &index, "--yes"]));
    assert_eq!(output.code, 0, "{}", output.err);
    let listed = dir.run("mod list --json").out;
    assert!(listed.contains("gamblers_device") && !listed.contains("wave_survival"), "{listed}");
    let (config, _) = DataDir(dir.path("data")).read_mod_config().unwrap();
    assert_eq!(config.settings.to_map()["gamblers_device:price"], Value::Number(120.0));
}

#[test]
fn the_settings_of_1_1_keep_their_meaning() {
    let data_dir = DataDir(release("1.1"));
    let preferences = data_dir.read_preferences().unwrap();
    assert!(preferences.keys_by_place && preferences.warnings.is_empty());
    assert!(!preferences.gamepad && preferences.pointer_aim);
    let shell = preferences.to_shell_state();
    assert_eq!(shell.keys["base:dodge"], ["z", "pad_b"]);
    assert_eq!(shell.remembered["base:text_size"], "large".into());
    assert_eq!(data_dir.read_mod_config().unwrap().0.indexes, ["https://example.org/mods/"]);
}

#[test]
fn the_maps_of_1_0_open_tile_for_tile() {
    let dir = TestDir::new();
    let folder = release("1.0");
    let [glacier, fxm, tmx] =
        ["mods/glacier", "map.fxm", "map.tmx"].map(|name| folder.join(name).display().to_string());
    for map in [&fxm, &tmx] {
        let output = run_to_end(&mut dir.command(&["map", "convert", map, "again.fxm", "--mod", &glacier]));
        assert_eq!(output.code, 0, "{}", output.err);
        assert!(std::fs::read(dir.path("again.fxm")).unwrap() == std::fs::read(&fxm).unwrap(), "{map}");
    }
}

#[test]
fn the_settings_of_1_0_keep_their_meaning() {
    let data_dir = DataDir(release("1.0"));
    let shell = data_dir.read_preferences().unwrap().to_shell_state();
    let expected = json!({
        "quality": "medium", "fullscreen": true, "interface_scale": 125, "shake": false, "language": "russian_sample:ru",
        "volume": 60, "effects_volume": 70, "ambience_volume": 50, "music_volume": 0, "gamepad": true,
        "pointer_aim": false,
    });
    assert_eq!(exile_data::Typed::to_value(&shell.options).to_json(), expected);
    assert_eq!(shell.keys["base:dodge"], ["left_shift", "pad_b"]);
    assert_eq!(shell.remembered["base:seen_walk"], Value::Bool(true));
    let (config, _) = data_dir.read_mod_config().unwrap();
    assert!(config.disabled.contains("wave_survival"));
    assert_eq!(config.settings.to_map()["frostbite:speed"], Value::Number(4.5));
}

mod slow {
    use super::*;

    #[test]
    fn released_mods_pass_their_tests() {
        for path in entries(&release("")).iter().flat_map(|folder| entries(&folder.join("mods"))) {
            TestDir::new().expect_mod_to_pass(&path);
        }
    }
}
