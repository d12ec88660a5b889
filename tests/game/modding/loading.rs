//! Manifests, order, and what mods can do to each other's definitions.

use crate::harness::*;
use exile_script::{Mod, ModSet, Rules};
use exile_sim::GameStart;
use serde_json::{Value as Json, json};

fn with_manifest(id: &str, rest: &str, lua: &str) -> Mod {
    mod_of(id, &[("mod.toml", &format!("{}{rest}", manifest(id))), ("init.lua", lua)])
}

fn field(rules: &Rules, kind: &str, id: &str, name: &str) -> Json {
    rules.catalog().definitions[kind][id].get(name).to_json()
}

fn order(mods: &[(&str, &str)]) -> Result<Vec<String>, Vec<String>> {
    let mods = mods.iter().map(|(id, rest)| with_manifest(id, rest, "")).chain([BASE.clone()]);
    let sorted = ModSet::new(mods.collect()).map_err(|problems| texts(&problems))?;
    Ok(sorted.iter().map(|loaded| loaded.id().into()).collect())
}

#[test]
fn order_comes_from_dependencies_and_then_from_ids() {
    let mut mods = [
        ("a", "c = \"^1\""),
        ("b", "[optional_dependencies]\nd = \"*\"\nabsent = \"*\""),
        ("c", ""),
        ("d", ""),
    ];
    for _ in 0..2 {
        assert_eq!(order(&mods).unwrap(), ["base", "c", "a", "d", "b"]);
        mods.reverse();
    }
}

#[test]
fn mods_that_cannot_load_together_are_explained() {
    for (mods, expected) in [
        (
            &[("a", "b = \"*\""), ("b", "c = \"*\""), ("c", "b = \"*\"")][..],
            "mods depend on each other in a circle: b -> c -> b",
        ),
        (&[("a", "frost = \"*\"")], "mod `a` needs `frost`, which is not loaded"),
        (&[("a", "b = \">=2\""), ("b", "")], "mod `a` needs `b` >=2, and the one here is 1.0.0"),
        (
            &[("a", "[conflicts]\nb = \"*\""), ("b", "")],
            "mod `a` says that it conflicts with `b` 1.0.0; leave one out",
        ),
        (&[("a", ""), ("a", "")], "two mods have the id `a`: a and a; keep one"),
    ] {
        assert_eq!(order(mods).unwrap_err(), [expected]);
    }
}

#[test]
fn inheritance_resolves_after_every_patch() {
    let early = with_manifest(
        "a",
        "",
        "exile.define.monster('pup', { extends = 'base:bone_hound', name = 'Pup', speed = 9 })",
    );
    let late = with_manifest("z", "", "exile.patch.monster('base:bone_hound', { life = 7, speed = 1 })");
    let rules = load_mods([early, late]).unwrap().rules;
    assert_eq!(["life", "speed"].map(|name| field(&rules, "monster", "a:pup", name)), [7, 9]);
}

#[test]
fn a_patch_to_all_reaches_later_mods_and_each_definition_once() {
    let early = with_manifest("a", "", "exile.patch_all.monster(function(it) it.life = it.life * 2 end)");
    let late = with_manifest("z", "", "exile.define.monster('pup', { extends = 'bone_hound' })");
    let rules = load_mods([early, late]).unwrap().rules;
    assert_eq!(["base:bone_hound", "z:pup"].map(|id| field(&rules, "monster", id, "life")), [80, 80]);
}

#[test]
fn a_patch_function_edits_lists_and_takes_fields_away() {
    let rules = rules(
        "exile.patch.monster('base:mire_mother', function(it)
           table.remove(it.skills, 1)
           table.insert(it.skills, 'fire_bolt')
           it.think = nil
         end)
         exile.patch.biome('bleached_bone_canyon', function(it) it.tiles.floor.base = '#FFF' end)",
    );
    assert_eq!(
        field(&rules, "monster", "base:mire_mother", "skills"),
        json!(["base:mire_mother", "base:mother_tongue", "base:mother_churn", "base:fire_bolt"])
    );
    assert_eq!(
        ["base:mire_mother", "base:mire_lurker"].map(|id| field(&rules, "monster", id, "think")),
        [json!(null), json!("<function>")]
    );
    assert_eq!(field(&rules, "biome", "base:bleached_bone_canyon", "tiles")["base:floor"]["base"], "#ffffff");
}

#[test]
fn only_unrelated_mods_that_set_one_field_are_warned_of() {
    let warnings = |relation: &str| {
        let patch = |life: u32| format!("exile.patch.monster('base:bone_hound', {{ life = {life} }})");
        let rules = load_mods([with_manifest("a", "", &patch(1)), with_manifest("b", relation, &patch(2))])
            .unwrap()
            .rules;
        texts(&rules.catalog().warnings)
    };
    let expected = "b/init.lua:1: `life` of the monster `base:bone_hound` is set by `a` at a/init.lua:1 and by `b`, which wins";
    assert_eq!(warnings(""), [expected]);
    assert_eq!(warnings("a = \"*\""), [""; 0]);
}

#[test]
fn declared_kinds_and_fields_are_checked_like_the_engines() {
    let declarations = "exile.declare.kind('test_rune', { fields = { power = { holds = 'integer', min = 1, max = 9, default = 1 } } })
                        exile.declare.field('monster', 'test_rune', { holds = 'id', of = 'test_rune', optional = true })\n";
    let valid = rules(&format!(
        "{declarations} exile.define.test_rune('ur', {{}}); exile.patch.monster('bone_hound', {{ test_rune = 'ur' }})"
    ));
    assert_eq!(
        (
            field(&valid, "test_rune", "test:ur", "power"),
            field(&valid, "monster", "base:bone_hound", "test_rune")
        ),
        (json!(1), json!("test:ur"))
    );
    let problems = load(&format!("{declarations} exile.define.test_rune('ur', {{ power = 1.5 }})"))
        .err()
        .unwrap()
        .problems;
    assert_eq!(
        texts(&problems),
        ["test/init.lua:3: test_rune `test:ur`: `power` must be a whole number from 1 to 9, not 1.5"]
    );
}

#[test]
fn a_mod_keeps_to_names_and_events_of_its_own() {
    for (lua, cause) in [
        ("exile.declare.kind('rune')", "call this one `test_rune`"),
        (
            "exile.declare.field('monster', 'mood', { holds = 'text', default = '' })",
            "call this one `test_mood`",
        ),
    ] {
        assert!(texts(&load(lua).err().unwrap().problems)[0].contains(cause), "{lua}");
    }
    // A later release may add an event of any name, which must not take a mod's away.
    let mut game = Game::at_home(
        "exile.declare.event('tick')
         exile.on('tick', function() exile.state.heard = (exile.state.heard or 0) + 1 end)
         exile.on('hero_entered', function(event) exile.emit('tick'); exile.emit('base:gate_opened', { zone = event.zone }) end)",
    );
    game.run(5);
    assert_eq!(game.get("exile.state.heard"), 1);
    assert_eq!(game.problems(), ["test/init.lua:3: only the mod `base` fires `base:gate_opened`"]);
}

#[test]
fn a_manifest_for_a_later_api_says_so_whatever_keys_it_has() {
    let text = manifest("new").replace("api = 1", "api = 2\nicon = 'a.png'");
    let problem = exile_script::Mod::new("new", [("mod.toml".into(), text.into())]).unwrap_err();
    assert_eq!(problem.to_string(), "new/mod.toml:4: it is written for API 2, and this game offers API 1");
}

#[test]
fn mods_talk_through_exports_and_events_and_keep_their_state_apart() {
    let bank = "exile.declare.event('paid', { fields = { sum = { holds = 'number' } } })
        exile.export({ pay = function(sum) exile.state.total = sum; exile.after(0.5, 'paid', { sum = sum }) end })";
    let shop = "exile.on('hero_created', function() exile.import('bank').pay(5) end)
        exile.on('bank:paid', function(event) exile.world:show('heard', { event.sum, exile.state.total == nil, exile.time }) end)";
    let rules = load_mods([with_manifest("bank", "", bank), with_manifest("shop", "bank = \"1\"", shop)])
        .unwrap()
        .rules;
    let mut game = Game::start(rules, 1, GameStart::Home);
    game.run(29);
    assert!(!game.view().shown[0].contains_key("heard"));
    game.run(1);
    assert_eq!(game.view().shown[0]["heard"].to_json().as_array().unwrap()[..2], [json!(5), json!(true)]);
}

#[test]
fn files_saved_on_windows_load_like_clean_ones() {
    let lua = "exile.define.stat('luck', { name = require('Words\\\\Luck') })\n";
    let utf16 = |text: &str| {
        [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect::<Vec<u8>>()
    };
    let marked = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes();
    for encode in [&utf16 as &dyn Fn(&str) -> Vec<u8>, &marked] {
        let files = [
            ("MOD.TOML", manifest("test")),
            ("Init.lua", lua.into()),
            ("words\\luck.LUA", "return 'Glück'\n".into()),
        ];
        let parsed = Mod::new("test", files.map(|(path, text)| (path.to_owned(), encode(&text)))).unwrap();
        assert_eq!(field(&load_mods([parsed]).unwrap().rules, "stat", "test:luck", "name"), "Glück");
    }
    let latin = Mod::new("test", [("init.lua".to_owned(), b"\nreturn 'Gl\xfcck'".to_vec())]);
    assert_eq!(latin.unwrap_err().message, "test/init.lua:2: this is not UTF-8 text; save the file as UTF-8");
}
