//! Playing together: prediction, a bad network, coming and going, and what guests take home.

use crate::{
    harness::*,
    party::*,
    relay::{BLACKOUT, STORM, Weather},
};
use exile_host::{Host, Opening, Recorder, Recording, Shelf};
use exile_net::{Status, Traveller};
use exile_sim::{Bot, Command, Kind, Start};
use glam::Vec2;
use serde_json::json;
use std::sync::Arc;

const IS_CLEARED: &str = "for _, it in ipairs(exile.zones()) do
    if it.definition.id == 'base:uncharted' and it:has_reached('cleared') then return true end
  end";

#[test]
fn four_bots_clear_a_map_on_a_bad_network_and_their_views_converge() {
    let mut party = Party::open(rules(SMALL_MAP), Start::Home, STORM);
    ["Ada", "Bo", "Cy", "Di"].into_iter().for_each(|name| _ = party.join(name));
    party.bots.resize_with(4, Bot::default);
    let is_cleared = (0..300).any(|_| {
        party.run(SECOND);
        party.game.eval(IS_CLEARED) == true
    });
    assert!(is_cleared);

    party.bots.clear();
    party.game.eval(
        "for _, other in ipairs(exile.zones()) do
           for _, it in ipairs(other:entities({ kind = 'monster' })) do it:remove() end
         end",
    );
    party.run(12 * SECOND);
    (0..4).for_each(|guest| party.expect_converged(guest));
}

#[test]
fn the_hero_moves_at_once_and_the_host_has_little_to_correct() {
    let mut party = Party::on_field("", Weather { jitter_ms: 0, loss: 0.0, ..STORM });
    let (ada, bo) = (party.join("Ada"), party.join("Bo"));
    party.game.eval("exile.heroes()[2]:teleport({ x = 20.5, y = 24.5 }); zone:set_tile(25, 20, 'wall')");
    party.run(3 * SECOND);
    let own = |party: &Party| party.guests[ada].view().unwrap().hero.body.at;
    let (start, corrected) = (own(&party), party.guests[ada].corrected());
    party.guests[ada].send(Command::Steer(Vec2::X));
    party.run(5);
    assert!(own(&party).x > start.x + 0.2);
    assert_eq!(party.game.number("hero.at.x") as f32, start.x, "the host has yet to hear of it");

    let mut steps = Vec::new();
    for _ in 0..2 * SECOND {
        party.tick();
        let view = party.guests[bo].view().unwrap();
        let other = view.others.iter().find(|it| it.kind == Kind::Hero).unwrap();
        steps.extend(
            (other.body.at.x > 21.0 && other.body.at.x < 24.0)
                .then_some(other.body.at.x - other.body.before.x),
        );
    }
    let mean = steps.iter().sum::<f32>() / steps.len() as f32;
    assert!(steps.len() > 20 && steps.iter().all(|step| (step / mean - 1.0).abs() < 0.1), "{steps:?}");
    assert!((own(&party).x - 24.65).abs() < 0.01, "it stops at the wall");
    assert!(
        party.guests[ada].corrected() - corrected < 0.05,
        "{}",
        party.guests[ada].corrected() - corrected
    );
}

#[test]
fn eight_play_in_two_zones_and_a_ninth_is_told_why_not() {
    let mut party = Party::at_home("");
    (0..6).for_each(|_| _ = party.game.admit());
    let (ada, bo) = (party.join("Ada"), party.join("Bo"));
    party.game.eval("exile.heroes()[8]:travel(exile.open_zone('uncharted'))");
    party.run(SECOND);
    let zones = [ada, bo].map(|guest| party.guests[guest].view().unwrap().zone_definition.to_string());
    assert_eq!(zones, ["base:hideout", "base:uncharted"]);
    let ninth = party.call(&party.server.invitation(), named("Cy"), None);
    assert_eq!(party.ending(ninth), "the game is full: it has 8 players");

    party.guests[ada].begin_leaving();
    assert_eq!(party.ending(ada), "you have left the game");
    party.join("Cy");
}

#[test]
fn a_guest_who_drops_finds_its_hero_again_and_one_who_stays_away_is_let_go() {
    let mut party = Party::on_field("", Weather::default());
    let ada = party.join("Ada");
    let hero = party.guests[ada].view().unwrap().hero.id;
    party.relay.weather = BLACKOUT;
    party.run(15 * SECOND);
    assert_eq!(party.guests[ada].status(), Status::Reconnecting);
    assert_eq!(party.game.eval("hero:give('dust', { count = 7 }); return hero:stacks('away')"), 1);

    party.relay.weather = Weather::default();
    party.until("its return", |party| party.guests[ada].status() == Status::Playing);
    party.run(SECOND);
    assert_eq!(
        (party.guests[ada].view().unwrap().hero.id, party.game.get("hero:stacks('away')")),
        (hero, json!(0))
    );
    party.expect_converged(ada);

    party.relay.weather = BLACKOUT;
    party.run(75 * SECOND);
    assert_eq!(
        (party.ending(ada).as_str(), party.names()),
        ("the connection to the host is lost", String::new())
    );
}

#[test]
fn a_guest_keeps_its_progress_and_its_own_world_when_the_host_dies() {
    let (desk, mut own) = (Desk::new(), Game::in_first_zone(""));
    own.eval("hero:rename('Лада'); hero:give('bloodstone', { count = 2 })");
    own.run(SECOND);
    let (slot, save) = (Arc::new(Shelf(desk.path("data")).saves().create().unwrap()), own.0.save().unwrap());
    slot.write(&save).unwrap();
    let stones = own.number("hero:count_of('bloodstone')");

    let with_the_mod = "exile.define.item('keepsake', { extends = 'bloodstone', name = 'Keepsake' })";
    let mut party = Party::at_home(with_the_mod);
    let guest = party
        .bring(Traveller::Saved { save: save.into(), slot: Some(slot.clone()) }, Some(desk.path("data")));
    assert_eq!(party.names(), "Лада");
    party.game.eval("hero:give('bloodstone', { count = 5 }); hero:give('test:keepsake')");
    party.run(6 * SECOND);
    let mut guest = party.guests.remove(guest);
    drop(party);
    guest.leave();

    let home = |lua: &str| Game(Host::open(rules(lua), Opening::Saved(slot.read().unwrap().0)).unwrap());
    let facts = "{ hero:count_of('bloodstone'), hero.zone.definition.id, hero.at }";
    assert_eq!(home("").get(facts), json!([stones as u32 + 5, FIRST_ZONE, own.get("hero.at")]));
    assert_eq!(home(with_the_mod).get("hero:count_of('test:keepsake')"), 1);
}

#[test]
fn a_game_with_guests_replays_to_the_same_hash() {
    let (desk, mut party) = (Desk::new(), Party::open(rules(""), Start::Zone(FIRST_ZONE.into()), STORM));
    party.game.0.record(Recorder::new(desk.path("run.fxr"))).unwrap();
    let (ada, _) = (party.join("Ada"), party.join("Bo"));
    party.bots.resize_with(2, Bot::default);
    party.run(10 * SECOND);
    party.guests[ada].begin_leaving();
    party.run(2 * SECOND);
    party.game.0.end_recording().unwrap();
    assert_eq!(party.names(), "Bo");

    let mods = party.game.0.rules().mods().iter().cloned().collect();
    let (mut again, _) = Recording::read(&desk.path("run.fxr")).unwrap().open(mods, false).unwrap();
    (0..party.game.0.now()).for_each(|_| again.tick());
    assert_eq!(again.hash().unwrap(), party.game.hash());
}

#[test]
fn a_real_fight_costs_at_most_eight_bytes_for_each_change() {
    let figures = Desk::new().run("bench net --zone uncharted --json").json();
    let figure = |name: &str| figures[name].as_f64().unwrap();
    assert!(figure("bytes_per_update") <= 8.0 && figure("kills") > 10.0, "{figures}");
    assert!(figure("snapshot_bytes_per_second") * 3.0 < figure("full_state_bytes_per_second"), "{figures}");
}
