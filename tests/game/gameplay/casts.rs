//! Casts: the `casting` hook, their identity, and skills that are channelled, charged or triggered.

use crate::harness::*;
use exile_host::{Host, InitialState};
use exile_sim::Command;
use glam::vec2;
use serde_json::json;

const COUNTING: &str = "exile.on('damaged', function(hit)
    exile.state.hits = exile.state.hits or {}
    table.insert(exile.state.hits, math.round(hit.amount))
end)";

/// A hero whose first skill is `it`, beside a dummy.
fn with_skill(fields: &str, rules: &str) -> Game {
    let mut game = Game::on_field(&source(fields, rules));
    game.eval(
        "hero:set_skill(1, 'it'); hero:set_bonus('test', { mana_regen = -hero:stat('mana_regen') })
         zone:spawn('dummy', { x = 22, y = 20.5 })",
    );
    game
}

fn source(fields: &str, rules: &str) -> String {
    format!(
        "exile.define.skill('it', {{ name = 'It', wind_up = 0.1, recover = 0.1, damage = 10, spread = 0,
           hit_stop = 0, {fields} }})
         {COUNTING} {rules}"
    )
}

fn hold(game: &mut Game, ticks: u32) {
    for _ in 0..ticks {
        game.act(Command::Skill { slot: 0, aim: vec2(22.0, 20.5), target: None }, 1);
    }
}

const BLOW: &str = "area = { radius = 2 }, costs = { mana = 10 }";

#[test]
fn the_hook_changes_a_cast_or_cancels_it_for_nothing() {
    for (change, expected) in [
        ("", json!([[10], 40, true])),
        ("cast.power = 3; cast.costs['base:mana'] = 1; cast.cooldown = 0", json!([[30], 49, false])),
        ("cast.area = 0.2", json!(["none", 40, true])),
        ("cast.cancel = true", json!(["none", 50, false])),
    ] {
        let mut game = with_skill(
            &format!("{BLOW}, cooldown = 9"),
            &format!("exile.on('casting', function(cast) {change} end)"),
        );
        hold(&mut game, 1);
        game.run(40);
        let found = game
            .get("{ exile.state.hits or 'none', math.round(hero:pool('mana')), hero:cooldown('it') > 0 }");
        assert_eq!(found, expected, "{change}");
    }
}

#[test]
fn a_cast_reaches_its_projectiles_helpers_and_ailments_across_a_save_and_is_then_removed() {
    let fields = "projectile = { model = 'steel_arrow', speed = 2 }, inflicts = { burning = 100 },
        on_hit = function(target, user) user:unleash('helper', target.at, { delay = 0.5 }) end";
    let rules =
        "exile.define.skill('helper', { name = 'Helper', area = { radius = 1, at_aim = true }, damage = 1 })
        exile.on('casting', function(event) event.cast.data.mark = 7 end)
        exile.on('damaged', function(hit)
          exile.state[hit.skill or 'ailment'] = hit.cast and hit.cast.skill .. hit.cast.data.mark or 'none'
        end)";
    let mut game = with_skill(fields, rules);
    hold(&mut game, 1);
    game.run(15);
    assert_eq!(game.get("#zone:entities({ kind = 'projectile' })"), 1);
    assert_eq!(game.get("#zone:entities({ kind = 'cast' })"), 1);
    let save = game.0.save_bytes().unwrap();
    let rules = crate::harness::rules(&format!("{}\n{FIELD}", source(fields, rules)));
    let mut game = Game(Host::open(rules, InitialState::Saved(save)).unwrap());
    game.run(400);
    let marks = game.get("{ exile.state['test:it'], exile.state['test:helper'], exile.state.ailment }");
    assert_eq!(marks, json!(["test:it7", "test:it7", "test:it7"]));
    assert_eq!(game.get("#zone:entities({ kind = 'cast' })"), 0);
}

#[test]
fn a_channel_is_one_cast_that_grows_and_pays_until_it_is_let_go_or_runs_dry() {
    let channel = |ticks| {
        let mut game = with_skill(
            &format!("{BLOW}, channel = {{ growth = 0.5, max_growth = 1 }}"),
            "exile.on('casting', function() exile.state.casts = (exile.state.casts or 0) + 1 end)",
        );
        hold(&mut game, ticks);
        game.run(120);
        game.get("{ exile.state.hits, exile.state.casts, math.round(hero:pool('mana')) }")
    };
    assert_eq!(channel(1), json!([[10], 1, 40]));
    assert_eq!(channel(24), json!([[10, 15, 20], 1, 20]));
    assert_eq!(channel(200), json!([[10, 15, 20, 20, 20], 1, 0]));
}

#[test]
fn a_charge_grows_while_it_is_held_and_strikes_when_it_is_full() {
    let damage = |ticks| {
        let mut game =
            with_skill(&format!("{BLOW}, cooldown = 9, charge = {{ seconds = 1, power = 3 }}"), "");
        hold(&mut game, ticks);
        game.run(30);
        game.number("exile.state.hits[1]")
    };
    let [tapped, half, full] = [1, 30, 200].map(damage);
    assert!(tapped <= 12.0 && (18.0..=23.0).contains(&half) && full == 30.0, "{tapped}, {half}, {full}");
}

#[test]
fn a_skill_that_triggers_itself_stops_at_the_stated_depth() {
    let mut game = with_skill(
        "area = { radius = 2 }",
        "exile.on('skill_used', function(use)
           exile.state.depths = (exile.state.depths or '') .. use.cast.depth
           use.user:trigger('it', use.aim)
         end)",
    );
    hold(&mut game, 1);
    game.run(60);
    assert_eq!(game.get("exile.state.depths"), "0123");
}

#[test]
fn triggers_that_multiply_are_cut_off() {
    let mut game = with_skill(
        "area = { radius = 2 }",
        "exile.on('skill_used', function(use) for _ = 1, 50 do use.user:trigger('it', use.aim) end end)",
    );
    hold(&mut game, 1);
    game.run(60);
    assert_eq!(game.number("#exile.state.hits"), 33.0);
}

#[test]
fn a_trigger_pays_only_if_asked_and_a_cooldown_can_be_reset() {
    let mut game = with_skill(&format!("{BLOW}, cooldown = 9"), "");
    let mut trigger = |before: &str, pays: bool| {
        let is_cast = game.eval(&format!("{before} return hero:trigger('it', hero.at, {{ pays = {pays} }})"));
        json!([is_cast, game.get("math.round(hero:pool('mana'))")])
    };
    assert_eq!(trigger("", false), json!([true, 50]));
    assert_eq!(trigger("", true), json!([true, 40]));
    assert_eq!(trigger("", true), json!([false, 40]));
    assert_eq!(trigger("hero:set_cooldown('it', 0)", true), json!([true, 30]));
}
