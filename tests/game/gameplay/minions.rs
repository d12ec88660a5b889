//! Minions and factions.

use crate::harness::*;
use exile_sim::Command;
use glam::Vec2;
use serde_json::json;

const PET: &str = "exile.state.pet = zone:spawn('bone_hound', hero.at, { master = hero })";

#[test]
fn a_minion_follows_its_master_within_a_zone_and_to_the_next() {
    let mut game = Game::on_field("");
    game.eval(PET);
    game.act(Command::Steer(Vec2::X), 150);
    game.run(200);
    let state =
        "{ exile.state.pet.master == hero, exile.state.pet.friendly, hero:distance_to(exile.state.pet) < 3 }";
    assert_eq!(game.get(state), json!([true, true, true]));
    game.act(Command::Steer(Vec2::ZERO), 1);
    game.eval("hero:travel(exile.open_zone('field'))");
    game.run(30);
    assert_eq!(game.get(state), json!([true, true, true]));
    assert_eq!(game.get("{ exile.state.pet.zone == hero.zone, #hero:minions() }"), json!([true, 1]));
}

#[test]
fn a_minions_kill_is_its_masters_and_its_death_is_no_kill() {
    let mut game = Game::on_field("");
    let tally =
        "as_mod('base'); return { zone.kills, (hero.data.experience or 0) > 0 or hero.data.level == 2 }";
    game.eval(&format!("{PET}; exile.state.pet:kill(zone:spawn('dummy', {{ x = 5, y = 5 }}))"));
    assert_eq!(game.eval(tally), json!([0, false]));
    assert_eq!(game.get("#zone:entities({ kind = 'item' })"), 0);
    game.eval(&format!("{PET}; zone:spawn('bone_hound', {{ x = 5, y = 5 }}):kill(exile.state.pet)"));
    assert_eq!(game.eval(tally), json!([1, true]));
}

#[test]
fn a_minion_grows_with_its_master_and_not_with_the_zone() {
    let measure = |setup: &str| {
        let mut game =
            Game::on_field("exile.patch.skill('hound_bite', { spread = 0, area = { angle = 360 } })");
        game.eval(&format!("{setup}\nas_mod('test'); {PET}; exile.state.it = zone:spawn('dummy', hero.at)"));
        game.eval("exile.state.pet:unleash('hound_bite', exile.state.it.at)");
        ["exile.state.pet.max_life", "exile.state.it.max_life - exile.state.it.life"]
            .map(|read| game.number(read))
    };
    let [life, damage] = measure("");
    let ratios = |[new_life, new_damage]: [f64; 2]| {
        [new_life / life, new_damage / damage].map(|it| (it * 10.0).round())
    };
    assert_eq!(ratios(measure("as_mod('base'); zone.data.level = 9")), [10.0, 10.0]);
    let bonus =
        "hero:set_bonus('test', { life = 140, weapon_damage = 10, minion_damage = 50, melee_damage = 900 })";
    assert_eq!(ratios(measure(bonus)), [20.0, 30.0]);
}

#[test]
fn a_boss_still_goes_for_a_hero_behind_minions() {
    let mut game = Game::on_field("exile.patch.monster('spirit_hound', { life = 1e6 })");
    game.eval(
        "hero:set_bonus('test', { life = 1e5 })
         local boss = zone:spawn('bone_colossus', { x = 26, y = 20.5 })
         boss:set_bonus('test', { life = 1e7 })
         for _ = 1, 12 do zone:spawn('spirit_hound', { x = 24, y = 20.5 }, { master = hero }) end",
    );
    game.run(900);
    assert!(game.number("hero.max_life - hero.life") > 50.0);
}

#[test]
fn a_creature_cannot_be_its_own_master() {
    let mut game = Game::on_field("");
    let circle = "local zone = exile.world
        local first = zone:spawn('dummy', { x = 5, y = 5 })
        first:set_master(zone:spawn('dummy', first.at, { master = first }))";
    assert!(game.0.eval(circle).unwrap_err().to_string().contains("master"));
}

#[test]
fn a_faction_fights_all_that_it_is_not_at_peace_with() {
    let enemies = |fields: &str| {
        let mut game = Game::on_field(&format!(
            "exile.define.faction('cult', {{ name = 'Cult', {fields} }})
             exile.define.faction('guild', {{ name = 'Guild' }})"
        ));
        game.eval(
            "exile.state.others = { hero, zone:spawn('dummy', hero.at), zone:spawn('dummy', hero.at, { faction = 'guild' }),
               zone:spawn('dummy', hero.at, { faction = 'cult' }) }
             zone:spawn('dummy', hero.at, { faction = 'cult' }):unleash('earthshatter', hero.at)",
        );
        game.eval(
            "local hurt = {}
             for index, other in ipairs(exile.state.others) do hurt[index] = other.life < other.max_life end
             return hurt",
        )
    };
    assert_eq!(enemies(""), json!([true, true, true, false]));
    assert_eq!(enemies("friendly = true"), json!([false, true, true, false]));
    assert_eq!(
        enemies("sides_with_monsters = true, allies = { 'guild' }"),
        json!([true, false, false, false])
    );
}

#[test]
fn monsters_and_a_faction_find_each_other() {
    let mut game = Game::on_field("exile.define.faction('cult', { name = 'Cult' })");
    game.eval(
        "zone:spawn('bone_hound', { x = 4, y = 4 }):wake()
         zone:spawn('bone_hound', { x = 8, y = 4 }, { faction = 'cult' }):wake()",
    );
    game.run(200);
    let unhurt = "for _, it in ipairs(zone:entities({ kind = 'monster' })) do if it.life == it.max_life then return true end end
        return false";
    assert_eq!(game.eval(unhurt), false);
}
