//! Playing together: prediction, a bad network, coming and going, and what guests take home.

use crate::harness::{
    party::*,
    relay::{BAD_LINK, DEAD_LINK, LinkQuality},
    waiting::eventually,
    *,
};
use exile_host::{Recorder, Recording};
use exile_net::{Guest, GuestOptions, GuestStatus, InviteKey, ServerOptions, ServerThread};
use exile_sim::{Bot, Command, EntityKind, GameStart};
use glam::Vec2;
use serde_json::json;

const IS_CLEARED: &str = "for _, it in ipairs(exile.zones()) do
    if it.definition.id == 'base:uncharted' and it:has_reached('cleared') then return true end
  end";

#[test]
fn four_bots_clear_a_map_on_a_bad_network_and_their_views_converge() {
    let mut party = Party::open(rules(SMALL_MAP), GameStart::Home, BAD_LINK);
    for name in ["Ada", "Bo", "Cy", "Di"] {
        party.join(name);
    }
    party.bots.resize_with(4, Bot::default);
    let mut is_cleared = false;
    for _ in 0..300 {
        party.run(SECOND);
        is_cleared = party.game.eval(IS_CLEARED) == true;
        if is_cleared {
            break;
        }
    }
    assert!(is_cleared);

    party.bots.clear();
    party.game.eval(
        "for _, other in ipairs(exile.zones()) do
           for _, it in ipairs(other:entities({ kind = 'monster' })) do it:remove() end
         end",
    );
    party.run(12 * SECOND);
    for guest in 0..4 {
        party.expect_converged(guest);
    }
}

#[test]
fn the_hero_moves_at_once_and_the_host_has_little_to_correct() {
    let mut party = Party::on_field("", LinkQuality { jitter_ms: 0, loss: 0.0, ..BAD_LINK });
    let ada = party.join("Ada");
    let bo = party.join("Bo");
    party.game.eval("exile.heroes()[2]:teleport({ x = 20.5, y = 24.5 }); zone:set_tile(25, 20, 'wall')");
    party.run(3 * SECOND);
    let own = |party: &Party| party.guests[ada].view().unwrap().hero.body.position;
    let start = own(&party);
    let corrected = party.guests[ada].correction_distance();
    party.guests[ada].send(Command::Steer(Vec2::X));
    party.run(5);
    assert!(own(&party).x > start.x + 0.2);
    assert_eq!(party.game.number("hero.at.x") as f32, start.x, "the host has yet to hear of it");

    let mut steps = Vec::new();
    for _ in 0..2 * SECOND {
        party.tick();
        let view = party.guests[bo].view().unwrap();
        let other = view.others.iter().find(|entity| entity.kind == EntityKind::Hero).unwrap();
        let x = other.body.position.x;
        if x > 21.0 && x < 24.0 {
            steps.push(x - other.body.previous_position.x);
        }
    }
    let mean = steps.iter().sum::<f32>() / steps.len() as f32;
    assert!(steps.len() > 20 && steps.iter().all(|step| (step / mean - 1.0).abs() < 0.1), "{steps:?}");
    assert!((own(&party).x - 24.65).abs() < 0.01, "it stops at the wall");
    assert!(
        party.guests[ada].correction_distance() - corrected < 0.05,
        "{}",
        party.guests[ada].correction_distance() - corrected
    );
}

#[test]
fn a_comrade_sees_a_heros_gear_and_gesture() {
    let slow_leap = "exile.patch.skill('base:cleave', { gesture = 'leap', wind_up = 3 })";
    let mut party = Party::on_field(slow_leap, LinkQuality { jitter_ms: 0, loss: 0.0, ..BAD_LINK });
    let ada = party.join("Ada");
    let bo = party.join("Bo");
    party.game.eval("hero:give('base:hood'):put('helmet')");
    party.run(2 * SECOND);
    let hero = party.guests[ada].view().unwrap().hero;
    party.guests[ada].send(Command::Skill { slot: 0, aim: hero.body.position + Vec2::X, target: None });
    party.run(SECOND);
    let seen = party.guests[bo].view().unwrap().find(hero.id).unwrap().creature.clone().unwrap();
    assert_eq!(seen.skill.as_deref(), Some("base:cleave"));
    assert!(seen.effects.iter().any(|(effect, _)| **effect == *"base:hood_look"), "{:?}", seen.effects);
}

#[test]
fn eight_play_in_two_zones_and_a_ninth_is_told_why_not() {
    let mut party = Party::at_home("");
    for _ in 0..6 {
        party.game.add_guest();
    }
    let ada = party.join("Ada");
    let bo = party.join("Bo");
    party.game.eval("exile.heroes()[8]:travel(exile.open_zone('uncharted'))");
    party.run(SECOND);
    let zones = [ada, bo].map(|guest| party.guests[guest].view().unwrap().zone_definition.to_string());
    assert_eq!(zones, ["base:hideout", "base:uncharted"]);
    let ninth = party.connect(&party.server.invitation(), named_hero("Cy"), None);
    assert_eq!(party.wait_for_end(ninth), "the game is full: it has 8 players");

    party.guests[ada].begin_leaving();
    assert_eq!(party.wait_for_end(ada), "you have left the game");
    party.join("Cy");
}

#[test]
fn a_guest_that_stalls_before_it_has_played_still_gets_in() {
    let mut party = Party::on_field("", LinkQuality::default());
    let ada = party.connect(&party.relay.invitation.clone(), named_hero("Ada"), None);
    party.wait_until("the question", |party| {
        matches!(party.guests[ada].status(), GuestStatus::AwaitingConsent(_))
    });
    let stalled = party.guests.remove(ada);
    party.run(15 * SECOND);
    party.guests.push(stalled);
    party.guests[ada].allow_download();
    party.wait_until("a welcome", |party| party.guests[ada].status() == GuestStatus::Playing);
}

#[test]
fn a_guest_who_drops_finds_its_hero_again_and_one_who_stays_away_is_let_go() {
    let mut party = Party::on_field("", LinkQuality::default());
    let ada = party.join("Ada");
    let hero = party.guests[ada].view().unwrap().hero.id;
    party.relay.link = DEAD_LINK;
    party.run(15 * SECOND);
    assert_eq!(party.guests[ada].status(), GuestStatus::Reconnecting);
    assert_eq!(party.game.eval("hero:give('dust', { count = 7 }); return hero:stacks('away')"), 1);

    party.relay.link = LinkQuality::default();
    party.wait_until("its return", |party| party.guests[ada].status() == GuestStatus::Playing);
    party.run(SECOND);
    assert_eq!(
        (party.guests[ada].view().unwrap().hero.id, party.game.get("hero:stacks('away')")),
        (hero, json!(0))
    );
    party.expect_converged(ada);

    party.relay.link = DEAD_LINK;
    party.run(75 * SECOND);
    assert_eq!(
        (party.wait_for_end(ada).as_str(), party.names()),
        ("the connection to the host is lost", String::new())
    );
}

#[test]
fn a_game_with_guests_replays_to_the_same_hash() {
    let dir = TestDir::new();
    let mut party = Party::open(rules(""), GameStart::Zone(FIRST_ZONE.into()), BAD_LINK);
    party.game.0.start_recording(Recorder::new(dir.path("run.fxr"))).unwrap();
    let ada = party.join("Ada");
    party.join("Bo");
    party.bots.resize_with(2, Bot::default);
    party.run(10 * SECOND);
    party.guests[ada].begin_leaving();
    party.wait_until("Ada has left", |party| party.names() == "Bo");
    party.game.0.stop_recording().unwrap();

    let mods = party.game.0.rules().mods().iter().cloned().collect();
    let (mut replay, _) = Recording::read(&dir.path("run.fxr")).unwrap().open(mods, &ART, false).unwrap();
    for _ in 0..party.game.0.current_tick() {
        replay.tick();
    }
    assert_eq!(replay.state_hash().unwrap(), party.game.hash());
}

#[test]
fn a_game_on_the_servers_thread_goes_on_while_its_window_does_nothing_and_comes_back_whole() {
    let dir = TestDir::new();
    let mut game = Game::at_home("");
    game.0.start_recording(Recorder::new(dir.path("run.fxr"))).unwrap();
    let mut options = ServerOptions::on_loopback(InviteKey::random().unwrap());
    options.address.set_port(0);
    let server = ServerThread::start(&mut game.0, options, PLAYER, &mut None, &mut None).unwrap();
    let home = GuestOptions { mods: game.0.rules().mods().clone(), art: ART.clone(), data_dir: None };
    let mut guest = Guest::new(server.invitation(), named_hero("Ada"), home).unwrap();
    let mut wait_for_tick = |wanted: u64| {
        eventually("the game's going on", || {
            for _ in 0..3 {
                guest.tick();
            }
            guest.view().map(|view| view.tick).filter(|tick| *tick >= wanted)
        })
    };
    let first = wait_for_tick(0);
    server.send(Command::Steer(Vec2::X));
    let last = wait_for_tick(first + 30);

    server
        .reload(rules("exile.on('scripts_reloaded', function() exile.state.mark = 7 end)").mods().clone())
        .unwrap();
    let report = server.take_report();
    let content = game.0.rules().content.clone();
    let (view, _) = report.view.unwrap();
    assert!(
        view.view(&content).tick >= last
            && view.view(&content).hero.body.position.x > game.view().hero.body.position.x
    );
    assert_eq!(report.guests, [("Ada".to_owned(), false)]);

    game.0.mirror_rules(rules("exile.on('scripts_reloaded', function() exile.state.mark = 7 end)"));
    server.stop(&mut game.0, &mut None, &mut None).unwrap();
    game.run(10);
    game.0.stop_recording().unwrap();
    let mods = game.0.rules().mods().iter().cloned().collect();
    let (mut replay, _) = Recording::read(&dir.path("run.fxr")).unwrap().open(mods, &ART, false).unwrap();
    for _ in 0..game.0.current_tick() {
        replay.tick();
    }
    assert_eq!(replay.state_hash().unwrap(), game.hash());
    assert_eq!(game.get("{ exile.state.mark, #exile.heroes() }"), json!([7, 1]));
}

mod slow {
    use super::*;

    #[test]
    fn a_real_fight_costs_at_most_eight_bytes_for_each_change() {
        let figures = TestDir::new().run("bench net --zone uncharted --json").json();
        let figure = |name: &str| figures[name].as_f64().unwrap();
        assert!(figure("bytes_per_update") <= 8.0 && figure("kills") > 10.0, "{figures}");
        assert!(
            figure("snapshot_bytes_per_second") * 3.0 < figure("full_state_bytes_per_second"),
            "{figures}"
        );
    }
}
