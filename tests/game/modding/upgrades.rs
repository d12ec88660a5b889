//! A mod's settings, and the migration of its data to a newer version of the mod.

use crate::harness::*;
use exile_data::Value;
use exile_script::Rules;
use exile_sim::GameStart;
use exile_storage::{DataDir, LoadedMods, ModConfig};
use serde_json::json;

/// Reloads, and returns the state that the mod then shows.
fn state_under(game: &mut Game, rules: Rules) -> serde_json::Value {
    game.0.reload(rules);
    game.run(1);
    game.view().shown[0]["state"].to_json()
}

fn with_gold() -> Game {
    Game::start(
        rules_at_version("1.0.0", "exile.on('hero_created', function() exile.state.gold = 5 end)"),
        1,
        GameStart::Home,
    )
}

const STEPS: &str = "exile.migrate('1.10.0', function() exile.state.purse = { exile.state.coins } end)
    exile.migrate('1.2.0', function() exile.state.coins, exile.state.gold = exile.state.gold * 10, nil end)
    exile.migrate('1.0.0', function() error('too old to be due') end)
    exile.migrate('3.0.0', function() error('too new to be due') end)";

#[test]
fn migrations_run_once_and_in_order_of_version() {
    let mut game = with_gold();
    for _ in 0..2 {
        assert_eq!(
            state_under(&mut game, rules_at_version("2.0.0", STEPS)),
            json!({ "coins": 50, "purse": [50] })
        );
    }
}

#[test]
fn a_new_game_needs_no_migration() {
    let mut game = Game::start(rules_at_version("2.0.0", STEPS), 1, GameStart::Home);
    assert_eq!(state_under(&mut game, rules_at_version("2.0.0", STEPS)), json!([]));
}

#[test]
fn a_failed_migration_loses_nothing_and_is_tried_again() {
    let mut game = with_gold();
    let broken = rules_at_version(
        "2.0.0",
        "exile.migrate('1.2.0', function() exile.state.gold = nil; error('oops') end)",
    );
    assert_eq!(state_under(&mut game, broken), json!({ "gold": 5 }));
    assert_eq!(game.problems(), ["test/init.lua:2: oops"]);
    assert_eq!(state_under(&mut game, rules_at_version("2.0.0", STEPS))["coins"], 50);
}

#[test]
fn a_migration_happens_wholly_or_not_at_all() {
    let effects = "exile.migrate('1.1.0', function() exile.heroes()[1]:give('gold', { count = 100 }) end)
        exile.migrate('1.1.0', function()
          exile.world:spawn('bone_hound', { x = 10, y = 10 })
          exile.world:set_tile(9, 9, 'mud_pool')
          exile.heroes()[1]:hurt({ amount = 5 })";
    let facts = "{ hero:count_of('gold'), #zone:entities({ kind = 'monster' }), zone:tile(9, 9) == 'base:mud_pool', hero.life < hero.max_life }";
    let mut game = with_gold();
    for _ in 0..3 {
        game.0.reload(rules_at_version("1.1.0", &format!("{effects} error('oops') end)")));
        assert_eq!((game.problems().len(), game.get(facts)), (1, json!([0, 0, false, false])));
    }
    for _ in 0..2 {
        game.0.reload(rules_at_version("1.1.0", &format!("{effects} end)")));
        assert_eq!(game.get(facts), json!([100, 1, true, true]));
    }
}

#[test]
fn an_older_mod_is_asked_about_once() {
    let mut game = Game::start(rules_at_version("1.1.0", ""), 1, GameStart::Home);
    let older = rules_at_version("1.0.0", "");
    let mods = older.mods().clone();
    let asked_at_load = |game: &mut Game| {
        let summary = game.0.to_save_file().unwrap().summary().unwrap();
        mods.newer_data(&summary.data_versions, &summary.mods)
            .iter()
            .map(|data| data.stored.to_string())
            .collect::<Vec<_>>()
    };
    assert_eq!((asked_at_load(&mut game), game.0.newer_data(&mods).len()), (vec!["1.1.0".to_owned()], 1));
    game.0.reload(older);
    assert_eq!((asked_at_load(&mut game), game.0.newer_data(&mods).len()), (Vec::new(), 0));
}

#[test]
fn a_stored_setting_reaches_definitions_unless_it_does_not_suit() {
    let luck = |stored: Value| {
        let lua = "exile.define.stat('luck', { name = 'Luck', default = exile.setting('luck', { label = 'Luck', default = 3, max = 9 }) })";
        let mut config = ModConfig::default();
        config.settings.set(&"test:luck".into(), &stored);
        let rules = LoadedMods::new(vec![BASE.clone(), mod_of("test", &[("init.lua", lua)])], &config, &ART)
            .unwrap()
            .rules;
        (rules.content.stats.get(&"test:luck".into()).default, rules.catalog().warnings.len())
    };
    assert_eq!([luck(7.into()), luck(70.into()), luck("many".into())], [(7.0, 0), (3.0, 1), (3.0, 1)]);
}

#[test]
fn changing_one_choice_keeps_the_others_and_even_a_damaged_line() {
    let dir = TestDir::new();
    let data_dir = DataDir(dir.path("data"));
    let text = || std::fs::read_to_string(dir.path("data/mods.toml")).unwrap();
    let switch_off = |config: &mut ModConfig| config.disabled.extend(["a".to_owned()]);
    dir.write("data/mods.toml", "later = 1\n[settings]\n'away:size' = 2.5");
    data_dir.edit_mod_config(switch_off).unwrap();
    assert!(
        ["later = 1", "'away:size' = 2.5", "disabled = [\"a\"]"].iter().all(|line| text().contains(line)),
        "{}",
        text()
    );
    dir.write("data/mods.toml", "disabled = [");
    data_dir.edit_mod_config(switch_off).unwrap();
    assert_eq!(text(), "# disabled = [\ndisabled = [\"a\"]\n");
}
