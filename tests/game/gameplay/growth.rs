//! How a hero keeps up with the monsters, and what it keeps from an earlier version.

use crate::harness::*;
use exile_host::{Host, InitialState};
use exile_script::Mod;
use exile_sim::GameStart;
use exile_storage::LoadedMods;
use serde_json::json;
use std::{collections::BTreeMap, path::Path};

/// The base game with the version of 1.0, and so without its migrations.
fn base_at_1_0() -> Mod {
    let mut files: BTreeMap<String, Vec<u8>> = BTreeMap::new();
    for path in BASE.files().map(|file| file.path.to_string()) {
        let bytes = std::fs::read(Path::new(ROOT).join("scripts").join(&path)).unwrap();
        files.insert(path, bytes);
    }
    let manifest = String::from_utf8(files["mod.toml"].clone()).unwrap();
    let version = regex::Regex::new(r#"version = ".*""#).unwrap();
    files.insert("mod.toml".into(), version.replace(&manifest, r#"version = "1.0.0""#).as_bytes().into());
    files.insert("hero/migrations.lua".into(), Vec::new());
    Mod::new("base", files).unwrap()
}

#[test]
fn a_hero_of_1_0_keeps_its_level_and_items_and_gets_its_forms_and_stranded_points() {
    let old_rules = LoadedMods::new(vec![base_at_1_0()], &Default::default(), &ART).unwrap().rules;
    let mut old = Game::start(old_rules, 1, GameStart::Home);
    old.eval(
        "as_mod('base')
         hero.data.level = 13
         hero.data.picks = { ['base:ranged1'] = 'base:split_arrow', ['base:ranged2'] = 'base:adder_volley' }
         hero.data.passives = { ['base:wind_1'] = true, ['base:wind_2'] = true, ['base:iron_1'] = true, ['base:iron_2'] = true }
         local bow = hero:give('longbow', { level = 5 }):put('weapon')
         bow.data.roll = { rarity = 'magic', affixes = { { id = 'base:honed', tier = 2, luck = 0.5 } } }",
    );
    let save = old.0.save_bytes().unwrap();
    let mut game = Game(Host::open(rules(""), InitialState::Saved(save)).unwrap());
    let facts = "as_mod('base'); local base = exile.import('base')
        return { base.level(hero), base.class(hero), hero:items('weapon')[1].data.roll.affixes, { unpack(hero:skills(), 1, 2) },
          base.supports(hero, 'arrow'), hero.data.supports, hero.data.passives, base.passive_points(hero) }";
    let expected = json!([
        13,
        "base:ranged",
        [{ "id": "base:honed", "tier": 2, "luck": 0.5 }],
        ["base:arrow", "base:adder_volley"],
        ["base:splitting"],
        { "base:kindling": 1, "base:piercing": 1, "base:splitting": 1 },
        { "base:wind_1": true, "base:wind_2": true },
        10,
    ]);
    assert_eq!(game.eval(facts), expected);
}

mod slow {
    use super::*;

    #[test]
    fn the_bots_build_kills_a_plain_monster_in_three_hits_at_every_tier() {
        let scenarios = "for tier = 1, 16, 5 do for _, style in ipairs({ 'melee', 'ranged', 'caster' }) do
            exile.define.scenario(style .. tier, { zone = 'tang_kiem_nhai', style = style, tier = tier }) end end";
        let mut hits_needed = BTreeMap::new();
        for id in rules(scenarios).content.scenarios.ids().iter().filter(|id| id.starts_with("test:")) {
            let mut game = Game::start(rules(scenarios), 1, GameStart::Scenario(id.clone()));
            game.eval("exile.state.it = zone:spawn('bone_hound', hero.at)");
            let numbers = game.view().shown[1]["base_numbers"].to_json();
            let hit = |(skill, numbers): (&String, &serde_json::Value)| {
                let has_no_cooldown = numbers["cooldown"] == 0;
                // A channelled skill strikes several times in the 0.4 s that one swing takes.
                let strikes = 0.4 / numbers["seconds"].as_f64().unwrap();
                let hits = game.number(&format!(
                    "exile.get.skill('{skill}').hits * (exile.get.skill('{skill}').channel and math.max({strikes}, 1) or 1)"
                ));
                numbers["hit"].as_f64().filter(|_| has_no_cooldown).map(|hit| hit * hits)
            };
            let best = numbers["skills"].as_object().unwrap().iter().filter_map(hit).fold(0.0, f64::max);
            hits_needed.insert(id.to_string(), game.number("exile.state.it.max_life") / best);
        }
        assert!(hits_needed.len() == 12 && hits_needed.values().all(|hits| *hits <= 3.0), "{hits_needed:#?}");
    }
}
