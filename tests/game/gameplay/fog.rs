//! The suppression table: what each state of fog lets a player know.

use crate::harness::*;
use exile_sim::{Command, view::CueKind};
use serde_json::json;

const THINGS: &str = "exile.define.prop('hermit', { name = 'Hermit', model = 'hero', npc = true })";

#[test]
fn each_state_shows_only_its_share() {
    let mut game = Game::on_field(THINGS);
    game.eval("local at = { x = 35.5, y = 20.5 }; zone:spawn('dummy', at); zone:drop('map', at); zone:place('hermit', at); zone:place('brazier', at)");
    let mut look_from = |x: f32| {
        game.eval(&format!("hero:teleport({{ x = {x}, y = 20.5 }})"));
        game.run(1);
        let shown: Vec<String> = game.view().others.iter().map(|entity| entity.name.clone()).collect();
        json!([game.get("exile.world.fog(35, 20)"), shown, game.view().auto_target.is_some()])
    };
    assert_eq!(look_from(20.5), json!(["unexplored", [], false]));
    assert_eq!(look_from(30.5), json!(["visible", ["Dummy", "Map", "Hermit", "Brazier"], true]));
    assert_eq!(look_from(27.5), json!(["visible", ["Dummy", "Map", "Hermit", "Brazier"], false]));
    assert_eq!(look_from(20.5), json!(["explored", ["Brazier"], false]));
}

#[test]
fn what_is_unseen_cannot_be_targeted_or_heard_of() {
    let mut game = Game::on_field("");
    game.eval("exile.state.it = zone:spawn('dummy', { x = 24.5, y = 20.5 })");
    let target = game.find_visible("test:dummy");
    let aim = game.view().hero.body.position;
    game.eval("for y = 12, 28 do zone:set_tile(22, y, 'wall') end");
    game.run(1);
    game.eval("exile.state.it:hurt({ amount = 1 })");
    assert!(!game.view().cues.iter().any(|cue| matches!(cue.kind, CueKind::Hit { .. })));
    game.act(Command::Skill { slot: 0, aim, target }, 600);
    assert_eq!((game.view().hero.body.position, game.number("exile.state.it.life").round()), (aim, 999.0));
}

#[test]
fn a_monster_does_not_attack_a_hero_who_cannot_see_it() {
    let life_after_shooting_from = |x: f32| {
        let mut game = Game::on_field(
            "exile.define.skill('snipe', { name = 'Snipe', range = 20, damage = 10, area = { radius = 1, at_aim = true } })
             exile.define.monster('sniper', { extends = 'dummy', speed = 0, think = function(it)
               it:use_skill('snipe', exile.heroes()[1].at)
             end })",
        );
        game.eval(&format!("zone:spawn('sniper', {{ x = {x}, y = 20.5 }}):wake()"));
        game.run(120);
        game.number("hero.life")
    };
    assert!(life_after_shooting_from(28.5) < 130.0);
    assert_eq!(life_after_shooting_from(30.5), 140.0);
}

#[test]
fn each_hero_has_a_fog_of_its_own_unless_they_are_a_party() {
    let mut game = Game::on_field("");
    let second = game.add_guest();
    game.eval("hero:set_party(nil); exile.heroes()[2]:teleport({ x = 2, y = 2 }); zone:spawn('dummy', { x = 4, y = 4 })");
    game.run(1);
    let states = game.get("{ zone:fog(4, 4, hero), zone:fog(4, 4, exile.heroes()[2]), zone:fog(4, 4) }");
    assert_eq!(states, json!(["unexplored", "visible", "visible"]));
    assert_eq!(
        (game.find_visible("test:dummy"), game.0.view(second).unwrap().auto_target.is_some()),
        (None, true)
    );
    game.eval("for _, each in ipairs(exile.heroes()) do each:set_party('both') end");
    game.run(1);
    assert!(game.find_visible("test:dummy").is_some());
}
