//! Among many mods, one mistake costs only itself, and none uses up another's limits.

use crate::harness::*;
use exile_script::{Mod, ModSet};
use exile_sim::GameStart;
use exile_storage::{InstalledMod, LoadedMods, ModScan, ModStatus};
use serde_json::json;
use std::{cell::Cell, sync::Once};

thread_local! {
    static LOADS: Cell<usize> = const { Cell::new(0) };
}

/// Counts how often the first mod's `init.lua` has run on each thread, by what it prints.
struct LoadCounter;

impl log::Log for LoadCounter {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        LOADS.set(LOADS.get() + usize::from(record.args().to_string() == "[a] loading"));
    }

    fn flush(&self) {}
}

fn with(id: &str, rest: &str, files: &[(&str, &str)]) -> Mod {
    let manifest = manifest(id) + rest;
    mod_of(id, &[&[("mod.toml", manifest.as_str())], files].concat())
}

fn versioned(id: &str, version: &str, lua: &str) -> Mod {
    let files = [("mod.toml", manifest(id).replace("1.0.0", version)), ("init.lua", lua.into())];
    Mod::new(&format!("{id}-{version}"), files.map(|(path, text)| (path.into(), text.into()))).unwrap()
}

fn scan(mods: impl IntoIterator<Item = Mod>) -> ModScan {
    let installed = mods
        .into_iter()
        .map(|parsed| InstalledMod { path: parsed.location.clone().into(), parsed: Ok(parsed) });
    ModScan { required: vec![BASE.clone()], installed: installed.collect(), ..ModScan::default() }
}

fn broken(loaded: &LoadedMods) -> Vec<&str> {
    let listings = loaded.mod_list.iter().filter(|listing| matches!(listing.status, ModStatus::Broken(_)));
    listings.map(|listing| listing.id.as_str()).collect()
}

/// Loads `mods` beside working mods that define, extend and patch. Exactly `expected` must be left out,
/// within `max_loads` attempts to load.
#[track_caller]
fn check(mods: Vec<Mod>, expected: &[&str], max_loads: usize) {
    static LOGGER: Once = Once::new();
    LOGGER.call_once(|| {
        log::set_logger(&LoadCounter).unwrap();
        log::set_max_level(log::LevelFilter::Info);
    });
    let pup = "exile.define.monster('pup', { extends = 'base:bone_hound', skills = { 'hound_bite' } })";
    let working = (0..20).map(|number| with(&format!("m{number:02}"), "", &[("init.lua", pup)]));
    let others = [
        with("a", "", &[("init.lua", "print('loading')")]),
        with(
            "doubler",
            "",
            &[("init.lua", "exile.patch_all.monster(function(it) it.life = it.life * 2 end)")],
        ),
        with(
            "maker",
            "",
            &[("init.lua", "exile.export({ make = function(it) exile.define.stat('made', it) end })")],
        ),
        with("x_dependant", "bad = '*'", &[("init.lua", "")]),
        with("y_admirer", "[optional_dependencies]\nbad = '*'", &[("init.lua", "")]),
    ];
    LOADS.set(0);
    let loaded = scan(mods.into_iter().chain(working).chain(others)).load(&ModSet::default(), &ART).unwrap();
    assert_eq!(broken(&loaded), [expected, &["x_dependant"]].concat());
    assert!((1..=max_loads).contains(&LOADS.get()), "{} loads", LOADS.get());
}

#[test]
fn a_broken_script_costs_one_more_load_and_only_its_dependants() {
    for file in [
        ("init.lua", "local x ="),
        ("init.lua", "error('no')"),
        ("init.lua", "exile.on('tik', print)"),
        ("init.lua", "exile.define.monster('imp', { extends = 'bone_hound', life = 'much' })"),
        ("init.lua", "exile.patch.monster('base:bone_hound', { life = {} })"),
        ("init.lua", "exile.patch_all.monster(function(it) it.speed = it.sped * 2 end)"),
        ("init.lua", "exile.remove.skill('base:hound_bite')"),
        ("init.lua", "exile.import('maker').make({ nmae = 'Luck' })"),
        (
            "init.lua",
            "local heap = {} exile.on('tick', function() return heap end) while true do heap = { heap, table.create(1e4) } end",
        ),
        ("art.lua", "error('no')"),
        ("art.lua", "exile.patch.model('base:chest', { scale = 'large' })"),
        ("interface.lua", "ui.elemnt()"),
    ] {
        check(vec![with("bad", "maker = '*'", &[file])], &["bad"], 2);
    }
}

#[test]
fn mods_that_only_pass_a_mistake_on_stay_loaded() {
    let add = |place: &str, monster: &str| {
        format!(
            "exile.patch.encounter('base:canyon', function(it)
              table.insert(it.monsters, {place} {{ monster = '{monster}', weight = 1 }})
            end)"
        )
    };
    let negative = "exile.define.monster('imp', { extends = 'bone_hound', life = -5 })";
    for mistake in [add("", "typo"), negative.into()] {
        let working =
            [("c", add("", "pit_brute")), ("d", add("1,", "pit_brute")), ("b", add("", "bone_hound"))];
        let mods = working
            .into_iter()
            .chain([("bad", mistake)])
            .map(|(id, lua)| with(id, "", &[("init.lua", &lua)]));
        check(mods.collect(), &["bad"], 2);
    }
}

#[test]
fn a_manifest_that_does_not_fit_costs_no_load() {
    for rest in ["absent = '*'", "m07 = '2'", "[conflicts]\nm07 = '*'", "x_dependant = '*'"] {
        check(vec![with("bad", rest, &[("init.lua", "")])], &["bad"], 1);
    }
}

#[test]
fn several_broken_mods_are_found_together() {
    let ids = ["bad", "bad1", "bad2", "bad3", "bad4", "bad5"];
    let mistakes = ["error('no')", "exile.define.stat('luck', {})"];
    let mods = ids.iter().zip(mistakes.iter().cycle()).map(|(id, lua)| with(id, "", &[("init.lua", lua)]));
    check(mods.collect(), &ids, 3);
}

#[test]
fn a_conflict_with_a_broken_mod_is_none() {
    let rival = with("rival", "[conflicts]\nbad = '*'", &[("init.lua", "")]);
    check(vec![with("bad", "", &[("init.lua", "error('no')")]), rival], &["bad"], 2);
}

#[test]
fn a_mod_that_spoils_the_base_game_unnamed_is_found_by_halving() {
    let lua = "for _, id in ipairs(exile.ids.game()) do exile.remove.game(id) end";
    check(vec![with("bad", "", &[("init.lua", lua)])], &["bad"], 8);
}

#[test]
fn of_two_versions_the_newer_loads_unless_it_is_broken() {
    let running = |mods: Vec<Mod>| {
        let loaded = scan(mods).load(&ModSet::default(), &ART).unwrap();
        (loaded.rules.mods().get("runes").unwrap().manifest.version.to_string(), broken(&loaded).len())
    };
    let mut mods = ["1.9.0", "1.10.0", "1.10.0-rc.1"].map(|version| versioned("runes", version, "")).to_vec();
    assert_eq!(running(mods.clone()), ("1.10.0".into(), 0));
    mods.push(versioned("runes", "2.0.0", "error('no')"));
    assert_eq!(running(mods), ("1.10.0".into(), 1));
}

#[test]
fn a_pre_release_meets_ranges_and_conflicts() {
    let beside =
        |rest: &str| ModSet::new(vec![BASE.clone(), versioned("b", "1.2.0-beta", ""), with("a", rest, &[])]);
    assert!(beside("b = '>=1.1'").is_ok() && beside("b = '2'").is_err());
    assert!(beside("[conflicts]\nb = '*'").is_err() && beside("[conflicts]\nb = '<1.1'").is_ok());
}

#[test]
fn patches_to_all_see_what_earlier_ones_did_and_keep_their_own_copies() {
    let rules = rules(
        "exile.define.monster('parent', { extends = 'bone_hound', life = 1 })
         exile.define.monster('child', { extends = 'parent' })
         local copies = {}
         local function patch(change)
           exile.patch_all.monster(function(it)
             if it.id == 'test:child' then table.insert(copies, it) end
             if it.id == 'test:parent' then change(it) end
           end)
         end
         patch(function(it) it.life = 2 end)
         patch(function(it) table.insert(it.skills, 'fire_bolt') it.think = nil end)
         patch(function() exile.patch.monster('parent', { life = 3 }) end)
         patch(function(it) it.extends = 'pit_brute' end)
         patch(function() end)
         exile.on('hero_created', function()
           for place, it in ipairs(copies) do
             exile.state[place] = { it.life, it.skills[#it.skills], it.think ~= nil, it.model }
           end
         end)",
    );
    let pounce = "base:hound_pounce";
    let bolt = "base:fire_bolt";
    let hound = "base:bone_hound";
    assert_eq!(
        Game::start(rules, 1, GameStart::Home).get("exile.state"),
        json!([
            [1, pounce, true, hound],
            [2, pounce, true, hound],
            [2, bolt, false, hound],
            [3, bolt, false, hound],
            [3, bolt, false, "base:pit_brute"]
        ])
    );
}

#[test]
fn a_mod_that_reaches_a_limit_leaves_others_their_own() {
    let uses = [
        "hero:show(name, 1)",
        "hero.zone:show(name, 1)",
        "hero.zone:reach(name)",
        "hero:set_bonus(name, { armour = 1 })",
        "exile.random(name)",
    ];
    for usage in uses {
        let lua = |prefix: &str, count: u32| {
            format!(
                "exile.on('hero_entered', function(event)
                   for number = 1, {count} do local hero, name = event.hero, '{prefix}' .. number {usage} end
                 end)"
            )
        };
        let mods = [("greedy", 20_000), ("modest", 200), ("other", 200)];
        let mods = mods.map(|(id, count)| mod_of(id, &[("init.lua", &lua(id, count))]));
        let problems = Game::start(load_mods(mods).unwrap().rules, 1, GameStart::Home).problems();
        assert!(
            matches!(&problems[..], [only] if only.starts_with("greedy/") && only.contains("of one mod")),
            "{usage}: {problems:?}"
        );
    }
}

#[test]
fn a_menu_holds_thousands_of_choices() {
    let dir = TestDir::new();
    dir.write_mod(
        "list",
        "exile.define.prop('board', { name = 'Board', model = 'chest',
           on_use = function(prop, hero)
             local choices = {}
             for number = 1, 3000 do choices[number] = { label = 'Zone ' .. number, value = number } end
             hero:offer(prop, { title = 'Zones', choices = choices })
           end,
           on_choice = function(_, _, value) exile.state.chosen = value end })",
    );
    let case = "test.case('last', function()
        test.use(exile.world:place('board', test.hero.at)) test.choose(3000) test.equal(exile.state.chosen, 3000) end)";
    dir.write("list/tests/menu.lua", case);
    dir.expect_mod_to_pass(&dir.path("list"));
}

#[test]
fn a_patch_to_all_that_names_its_fields_changes_just_those() {
    let rules = rules(
        "exile.patch_all.monster(function(it)
           if it.id == 'base:bone_hound' then it.life, it.think, it.skills[1] = it.life + 1, nil, 'fire_bolt' end
         end)
         exile.patch_all.monster(function(it) it.life = it.life * 2 end)",
    );
    let hound = rules.catalog().definitions["monster"]["base:bone_hound"].to_json();
    assert_eq!(
        json!([hound["life"], hound["think"], hound["skills"], hound["model"]]),
        json!([82, null, ["base:fire_bolt", "base:hound_pounce"], "base:bone_hound"])
    );
}

#[test]
fn a_mod_that_floods_timers_or_events_leaves_others_theirs() {
    for call in ["exile.after(9, 'echo', words)", "exile.emit('echo', words)"] {
        let lua = |count: u32| {
            format!(
                "exile.declare.event('echo', {{ fields = {{ text = {{ holds = 'text' }} }} }})
                 local words = {{ text = ('x'):rep(1e5) }}
                 exile.on('hero_entered', function() for _ = 1, {count} do {call} end end)"
            )
        };
        let mods =
            [("greedy", 1000), ("modest", 3)].map(|(id, count)| mod_of(id, &[("init.lua", &lua(count))]));
        let problems = Game::start(load_mods(mods).unwrap().rules, 1, GameStart::Home).problems();
        assert!(matches!(&problems[..], [only] if only.starts_with("greedy/")), "{problems:?}");
    }
}
