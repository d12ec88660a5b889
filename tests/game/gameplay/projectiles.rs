//! How projectiles pierce, fork, chain, home and return.

use crate::harness::*;
use serde_json::{Value as Json, json};

/// The hits on each dummy after one shot along the x axis. The places are relative to the hero.
fn hits(flight: &str, setup: &str, places: &[(f32, f32)]) -> Json {
    let mut game = Game::on_field(&format!(
        "exile.define.skill('dart', {{ name = 'Dart', damage = 1, hit_stop = 0,
           projectile = {{ model = 'steel_arrow', speed = 10, range = 10, radius = 0.2, {flight} }} }})
         exile.on('damaged', function(hit) exile.state.hits[hit.target.data.index] += 1 end)"
    ));
    game.eval(&format!("exile.state.hits = {{}} {setup}"));
    for (x, y) in places {
        game.eval(&format!(
            "table.insert(exile.state.hits, 0)
             zone:spawn('dummy', {{ x = 20.5 + {x}, y = 20.5 + {y} }}).data.index = #exile.state.hits"
        ));
    }
    game.eval("hero:trigger('dart', { x = 30, y = 20.5 })");
    game.run(300);
    assert_eq!(game.get("#zone:entities({ kind = 'projectile' })"), 0);
    game.get("exile.state.hits")
}

const ROW: [(f32, f32); 3] = [(2.0, 0.0), (4.0, 0.0), (6.0, 0.0)];

#[test]
fn piercing_comes_from_the_skill_and_from_stats() {
    assert_eq!(hits("", "", &ROW), json!([1, 0, 0]));
    assert_eq!(hits("pierce = 1", "", &ROW), json!([1, 1, 0]));
    assert_eq!(hits("pierce = 1", "hero:set_bonus('test', { pierce = 1 })", &ROW), json!([1, 1, 1]));
}

#[test]
fn a_fork_goes_to_both_sides() {
    let places = [(2.0, 0.0), (3.5, 1.0), (3.5, -1.0), (6.0, 0.0)];
    assert_eq!(hits("forks = 1", "", &places), json!([1, 1, 1, 0]));
}

#[test]
fn a_chain_finds_new_enemies_but_none_behind_a_wall() {
    let places = [(2.0, 0.0), (2.0, 3.0), (-1.0, 5.0)];
    assert_eq!(hits("chains = 1", "", &places), json!([1, 1, 0]));
    assert_eq!(hits("chains = 9", "", &places), json!([1, 1, 1]));
    let wall = "for x = 10, 30 do zone:set_tile(x, 22, 'wall') end";
    assert_eq!(hits("chains = 9", wall, &places), json!([1, 0, 0]));
}

#[test]
fn homing_finds_an_enemy_beside_the_aim() {
    assert_eq!(["", "homing = 360"].map(|flight| hits(flight, "", &[(5.0, 2.5)])), [json!([0]), json!([1])]);
}

#[test]
fn a_returning_projectile_hits_again_on_its_way_back() {
    assert_eq!(hits("pierce = 9, returns = true", "", &ROW), json!([2, 2, 2]));
}
