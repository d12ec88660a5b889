//! The modifier store, and the stages of damage.

use crate::harness::*;
use exile_sim::Command;
use glam::Vec2;
use serde_json::json;

const STATS: &str = "exile.define.stat('might', { name = 'might' })
    exile.define.stat('zeal', { name = 'zeal', percent = true })
    exile.define.skill('dart', { name = 'Dart', tags = { 'spell' }, projectile = { model = 'steel_arrow' } })
    exile.define.skill('jab', { name = 'Jab', area = { radius = 2 }, damage = 100, spread = 0 })";

fn with_modifiers(list: &str) -> Game {
    let mut game = Game::on_field(STATS);
    game.eval(&format!("hero:set_modifiers('test', {{ {list} }})"));
    game
}

#[test]
fn forms_combine_in_the_stated_order() {
    let mut game = with_modifiers("");
    let mut value = |stat: &str, forms: &[(&str, i32)]| {
        let modifier =
            |(form, value): &(&str, i32)| format!("{{ stat = '{stat}', form = '{form}', value = {value} }}");
        let list = forms.iter().map(modifier).collect::<Vec<_>>().join(", ");
        game.eval(&format!("hero:set_modifiers('test', {{ {list} }})"));
        game.number(&format!("hero:stat('{stat}')")).round()
    };
    let all =
        [("more", 50), ("added", 10), ("increased", 30), ("added", 30), ("increased", 70), ("more", -25)];
    assert_eq!(value("might", &all), 40.0 * 2.0 * 1.5 * 0.75);
    assert_eq!(value("might", &[("override", 9), ("added", 50), ("override", 7), ("more", 100)]), 7.0);
    assert_eq!(value("zeal", &[("added", 20), ("increased", 30), ("more", 100)]), 200.0);
    assert_eq!(value("might", &[]), 0.0);
}

#[test]
fn a_query_selects_by_tags_and_skill() {
    let mut game = with_modifiers(
        "{ stat = 'might', value = 1 }, { stat = 'might', value = 10, tags = { 'spell', 'projectile' } },
         { stat = 'might', value = 100, skill = 'jab' }, { stat = 'might', value = 1000, tags = { 'odd' } }",
    );
    for (query, expected) in [
        ("nil", 1.0),
        ("{ tags = { 'spell' } }", 1.0),
        ("{ skill = 'dart' }", 11.0),
        ("{ skill = 'jab' }", 101.0),
        ("{ skill = 'dart', tags = { 'odd' } }", 1011.0),
    ] {
        assert_eq!(game.number(&format!("hero:stat('might', {query})")), expected, "{query}");
    }
}

#[test]
fn a_condition_is_read_when_the_stat_is() {
    let mut game = with_modifiers(
        "{ stat = 'might', value = 1, when = 'moving' }, { stat = 'might', value = 10, when = 'low_life' },
         { stat = 'might', value = 100, when = 'target_chilled' }, { stat = 'might', value = 1000, when = 'per_rage' }",
    );
    let might = "hero:stat('might', { target = exile.state.it })";
    game.eval("exile.state.it = zone:spawn('dummy', { x = 10, y = 10 })");
    assert_eq!(game.number(might), 0.0);
    game.act(Command::Steer(Vec2::X), 5);
    assert_eq!(game.number(might), 1.0);
    game.eval("hero:hurt({ amount = 100 }); exile.state.it:add_effect('chilled')");
    assert_eq!([might, "hero:stat('might')"].map(|read| game.number(read)), [111.0, 11.0]);
    game.eval("hero:set_bonus('pool', { rage = 9 }); hero:refill('rage', 3)");
    assert_eq!(game.number(might), 3111.0);
}

#[test]
fn a_conditional_modifier_changes_what_the_engine_does() {
    let walked = |hurt: u32| {
        let mut game = with_modifiers("{ stat = 'speed', value = 100, when = 'low_life' }");
        game.eval(&format!("hero:hurt({{ amount = {hurt} }})"));
        game.run(10);
        game.act(Command::Steer(Vec2::X), 60);
        game.number("hero.at.x") - 20.5
    };
    assert!((walked(100) / walked(1) - 2.0).abs() < 0.05);
}

#[test]
fn a_stat_explains_itself_and_a_save_keeps_it() {
    let mut game = with_modifiers(
        "{ stat = 'might', value = 4, source = 'Oath' },
         { stat = 'might', form = 'more', value = 50, when = 'moving', source = 'Wind' }",
    );
    let expected = json!([["Oath", "added", 4, true], ["Wind", "more", 50, false]]);
    let parts = "local rows = {}
        for index, it in ipairs(hero:explain('might')) do rows[index] = { it.source, it.form, it.value, it.counts } end
        return rows";
    assert_eq!(game.eval(parts), expected);
    game.reload(&format!("{STATS}\n{FIELD}"));
    assert_eq!(game.eval(parts), expected);
}

#[test]
fn a_wrong_modifier_is_refused_with_its_cause() {
    let mut game = with_modifiers("{ stat = 'might', value = 4 }");
    for (modifier, cause) in [
        ("stat = 'migth'", "might"),
        ("stat = 'might', form = 'extra'", "increased"),
        ("stat = 'might', value = 0 / 0", "value"),
        ("stat = 'might', when = 'never'", "never"),
    ] {
        let code = format!("exile.heroes()[1]:set_modifiers('test', {{ {{ {modifier} }} }})");
        let error = game.0.eval(&code).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(game.number("hero:stat('might')"), 4.0);
}

#[test]
fn a_handler_that_joins_a_stage_converts_before_resistance_applies() {
    let taken = |change: &str, stage: &str| {
        let mut game =
            Game::on_field(&format!("{STATS} exile.on('damaging', function(hit) {change} end, {stage})"));
        game.eval(
            "exile.state.it = zone:spawn('dummy', { x = 21.5, y = 20.5 })
             exile.state.it:set_bonus('test', { fire_resistance = 60 })
             hero:unleash('jab', hero.at)",
        );
        (1000.0 - game.number("exile.state.it.life")).round()
    };
    assert_eq!(taken("hit.damage_type = 'base:fire'", "nil"), 100.0);
    assert_eq!(taken("hit.damage_type = 'base:fire'", "'base:convert'"), 40.0);
    assert_eq!(taken("hit.converted['base:fire'] = 0.5", "'base:convert'"), 70.0);
}

#[test]
fn a_mods_own_stage_runs_in_its_place() {
    let mut game = Game::on_field(
        "exile.define.stage('early', { order = 5 })
         local function note(word) return function() exile.state.order = (exile.state.order or '') .. word end end
         exile.on('damaging', note('d'))
         exile.on('damaging', note('c'), 'absorb')
         exile.on('damaging', note('b'), 'convert')
         exile.on('damaging', note('a'), 'early')",
    );
    game.eval("hero:hurt({ amount = 1 })");
    assert_eq!(game.get("exile.state.order"), "abcd");
}
