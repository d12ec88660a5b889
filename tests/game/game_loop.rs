use crate::harness::*;
use exile_sim::Command;
use serde_json::json;

pub fn put_in_first_item(game: &mut Game) {
    game.use_thing("base:map_device");
    game.act(Command::Choose(Some(0)), 1);
}

pub fn count(game: &Game, definition: &str) -> usize {
    game.view().others.iter().filter(|seen| &*seen.definition == definition).count()
}

const KILL_ALL: &str =
    "for _, it in ipairs(zone:entities({ kind = 'monster', alive = true })) do it:kill(hero) end";

#[test]
fn the_world_gate_offers_only_what_is_unsealed() {
    let mut game = Game::at_home("");
    game.use_thing("base:world_gate");
    let enabled: Vec<bool> = game.view().menu.unwrap().choices.iter().map(|choice| choice.enabled).collect();
    assert_eq!(enabled, [true, false, false, false, false, false, false, false, false]);
    game.act(Command::Choose(Some(1)), 1);
    assert_eq!(game.get("zone.id"), "base:hideout");
    game.act(Command::Choose(Some(0)), 1);
    assert_eq!(game.get("zone.id"), FIRST_ZONE);
}

#[test]
fn a_map_opens_six_portals_to_one_instance_that_keeps_its_state() {
    let mut game = Game::at_home("");
    assert_eq!(count(&game, "base:spent_socket"), 6);
    put_in_first_item(&mut game);
    assert_eq!(game.get("#hero:items()"), 0);
    for entry in 1..=6 {
        assert_eq!(
            (count(&game, "base:map_portal"), count(&game, "base:spent_socket")),
            (7 - entry, entry - 1)
        );
        game.use_thing("base:map_portal");
        game.eval("zone:entities({ kind = 'monster', alive = true })[1]:kill()");
        assert_eq!(game.get("zone.kills"), entry);
        game.use_thing("base:waypoint");
    }
    assert_eq!((count(&game, "base:map_portal"), game.get("#exile.zones()")), (0, json!(1)));
}

#[test]
fn the_quota_opens_the_gate_and_the_boss_leaves_a_map_and_a_way_home() {
    let mut game = Game::in_first_zone("");
    let goal = game.view().shown[0]["objective"].to_json()["goal"].as_u64().unwrap();
    for _ in 0..goal {
        assert_eq!(game.get("zone:tile(zone.gate.x, zone.gate.y)"), "base:boss_gate");
        game.eval("zone:entities({ kind = 'monster', alive = true })[1]:kill(hero)");
    }
    assert_eq!(game.get("zone:tile(zone.gate.x, zone.gate.y)"), "base:floor");
    game.eval("local all = zone:entities({ kind = 'monster' }); hero:teleport(all[#all].at)");
    game.eval(KILL_ALL);
    game.run(1);
    game.use_thing("base:map");
    assert_eq!(game.view().inventory.iter().find(|item| item.name == "Tier 1 Map").unwrap().item.count, 2);
    game.use_thing("base:home_portal");
    assert_eq!(game.get("{ zone.id, #exile.zones() }"), json!(["base:hideout", 1]));
}

#[test]
fn the_quota_stays_attainable_when_monsters_vanish() {
    let mut game = Game::in_first_zone("");
    game.eval("for index, it in ipairs(zone:entities({ kind = 'monster' })) do if index > 2 then it:remove() end end");
    game.run(15);
    assert_eq!(game.view().shown[0]["objective"].to_json()["goal"], 2);
    game.eval(KILL_ALL);
    assert_eq!(game.get("zone:has_reached('gate_open')"), true);
}

#[test]
fn death_returns_the_hero_to_the_hideout_whole() {
    let mut game = Game::in_first_zone("");
    game.eval("hero:kill()");
    game.act(Command::Steer(glam::Vec2::X), 60);
    assert_eq!(game.get("{ hero.alive, zone.id }"), json!([false, FIRST_ZONE]));
    game.run(120);
    assert_eq!(game.get("{ hero.life == hero.max_life, zone.id }"), json!([true, "base:hideout"]));
}

#[test]
fn the_waypoint_shelters_the_hero_but_allows_no_safe_kill() {
    let mut game = Game::in_first_zone("");
    game.eval(
        "local it = zone:spawn('bone_hound', hero.at); it:hurt({ amount = 20 }); exile.state.hound = it",
    );
    game.eval("hero:hurt({ amount = 50 })");
    let target = game.seen("base:bone_hound");
    for _ in 0..10 {
        game.act(
            Command::Skill { slot: 0, aim: game.0.game().position(target.unwrap()).unwrap(), target },
            30,
        );
    }
    assert_eq!(
        game.get("{ hero.life, exile.state.hound.life, exile.state.hound.awake }"),
        json!([140, 40, false])
    );
}

#[test]
fn packs_have_leaders() {
    let mut game = Game::in_first_zone("");
    let leaders = "local count = 0
        for _, it in ipairs(zone:entities({ kind = 'monster' })) do
          count = count + (it.max_life > 2 * it.definition.life and it.name ~= it.definition.name and 1 or 0)
        end
        return count";
    assert!((1.0..=game.number("#zone.areas")).contains(&game.eval(leaders).as_f64().unwrap()));
}
