//! What a guest cannot learn, and what it cannot do.

use crate::{party::*, relay::Weather};
use exile_data::{EntityId, Value};
use exile_net::{
    GuestStatus,
    transport::Channel,
    wire::{self, ClientMessage, IdHash, InputMessage, NetSnapshot, ReliableUpdate},
};
use exile_sim::{Character, Command, EntityKind, GuestHero, NewHero};
use glam::Vec2;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::json;
use std::{collections::BTreeSet, net::UdpSocket};

/// Gives the commands at each of so many ticks.
fn insist(stranger: &mut Stranger, party: &mut Party, ticks: u32, commands: &[Command]) {
    for _ in 0..ticks {
        let commands = commands.iter().map(|command| (party.ticks, command.clone())).collect();
        let inputs =
            InputMessage { acked_snapshot: None, last_tick: party.ticks, commands, characters_received: 0 };
        stranger.uplink.connection.send(Channel::Unreliable, wire::encode(&inputs));
        stranger.run(party, 1);
    }
}

/// The definitions in the snapshots since this was last asked.
fn heard_of(stranger: &mut Stranger) -> Vec<IdHash> {
    assert!(!stranger.snapshots.is_empty());
    let frames =
        stranger.snapshots.drain(..).map(|bytes| NetSnapshot::decode(&bytes, [].iter()).unwrap().unwrap());
    frames.flat_map(|frame| frame.entities).map(|record| record.identity.as_ref().unwrap().1).collect()
}

#[test]
fn the_traffic_holds_no_monster_that_the_party_does_not_see() {
    let lua = "for _, id in ipairs({ 'near', 'far', 'walled' }) do exile.define.monster(id, { extends = 'dummy' }) end";
    let mut party = Party::on_field(lua, Weather::default());
    let mut stranger = Stranger::seated(&mut party);
    party.game.eval(
        "for y = 0, 39 do zone:set_tile(23, y, 'wall') end
         exile.state.spots = { near = { x = 18.5, y = 20.5 }, far = { x = 9.5, y = 20.5 }, walled = { x = 25.5, y = 20.5 } }",
    );
    insist(&mut stranger, &mut party, 4, &[]);
    party.game.eval("for id, at in pairs(exile.state.spots) do zone:spawn('test:' .. id, at) end");
    let mut known = |party: &mut Party| {
        party.game.eval(
            "for _, it in ipairs(zone:entities({ kind = 'monster' })) do
               it:hurt({ amount = 1 })
               zone:float_text(it.at, it.id)
             end",
        );
        insist(&mut stranger, party, SECOND / 2, &[]);
        let raw = stranger
            .snapshots
            .iter()
            .map(|it| NetSnapshot::decode(it, [].iter()).unwrap().unwrap().header().unwrap());
        let moments = format!("{:?}", raw.flat_map(|head| head.cues).collect::<Vec<_>>());
        let (names, news) = (heard_of(&mut stranger), format!("{:?}", stranger.news));
        ["test:near", "test:far", "test:walled"]
            .map(|id| names.contains(&IdHash::new(id)) || moments.contains(id) || news.contains(id))
    };
    assert_eq!(known(&mut party), [true, false, false]);

    party.game.admit();
    party.game.eval("exile.heroes()[2]:teleport({ x = 27.5, y = 20.5 })");
    assert_eq!(known(&mut party), [true, false, true], "what a comrade sees is shared");
}

#[test]
fn the_traffic_holds_no_ground_far_beyond_what_is_explored() {
    let mut party = Party::on_field("", Weather::default());
    let stranger = Stranger::seated(&mut party);
    let (mut told, mut explored) = (0, 0);
    for news in &stranger.news {
        if let ReliableUpdate::Tiles { cells, explored: bits } = news {
            (told, explored) = (told + cells.len(), explored + bits.len());
        }
    }
    assert!(explored > 200 && (explored..explored * 5 / 2).contains(&told), "{explored} {told}");
}

#[test]
fn no_command_gives_more_speed_range_or_blows_or_what_is_another_s() {
    let mut party = Party::on_field("", Weather::default());
    let mut stranger = Stranger::seated(&mut party);
    let ada = party.join("Ada");
    party.game.eval("exile.heroes()[2]:teleport({ x = 20.5, y = 22.5 })");
    party.guests[ada].send(Command::Steer(Vec2::X));
    insist(&mut stranger, &mut party, SECOND, &vec![Command::Steer(Vec2::X * 1e4); 40]);
    assert!(party.game.number("hero.at.x - exile.heroes()[2].at.x").abs() < 0.5);
    party.guests[ada].send(Command::Steer(Vec2::ZERO));
    insist(&mut stranger, &mut party, 2, &[Command::Steer(Vec2::ZERO), Command::Steer(Vec2::NAN)]);

    party.game.eval(
        "exile.state.far = zone:spawn('test:dummy', { x = 2.5, y = 2.5 })
         exile.state.near = zone:spawn('test:dummy', { x = hero.at.x + 1, y = hero.at.y })",
    );
    let game = party.game.0.game();
    let monsters = game.zone(game.zone_ids()[0]).unwrap().entities();
    let monsters: BTreeSet<EntityId> =
        monsters.into_iter().filter(|id| game.kind_of(*id) == Ok(EntityKind::Monster)).collect();
    let strike = |target: Option<&EntityId>| Command::Skill {
        slot: 0,
        aim: Vec2::splat(2.5),
        target: target.copied(),
    };
    insist(&mut stranger, &mut party, SECOND, &[strike(monsters.first())]);
    assert_eq!(party.game.get("exile.state.far.life == exile.state.far.max_life"), true);
    stranger.snapshots.clear();
    insist(&mut stranger, &mut party, 2 * SECOND, &vec![strike(monsters.last()); 40]);
    let heads = stranger
        .snapshots
        .iter()
        .map(|it| NetSnapshot::decode(it, [].iter()).unwrap().unwrap().header().unwrap());
    let blows = heads.flat_map(|head| head.cues).filter(|it| matches!(it, wire::WireCue::Hit { .. })).count();
    assert!((2..=6).contains(&blows), "{blows}");

    for player in [0, 1].map(exile_sim::PlayerId) {
        let carried = party.game.0.view(player).unwrap().inventory;
        let item = carried.iter().find(|it| &*it.definition == "base:map").unwrap().id;
        let drop = Command::Request {
            name: "base_drop".into(),
            data: Value::record([("item", Value::Entity(item))]),
        };
        insist(&mut stranger, &mut party, 1, &[drop]);
    }
    insist(&mut stranger, &mut party, 4, &[]);
    let maps = party.game.get("{ hero:count_of('map'), exile.heroes()[2]:count_of('map') }");
    assert_eq!(maps, json!([0, 1]), "it can drop its own, and not another's");
}

#[test]
fn garbage_floods_and_stalls_harm_nobody_else_and_get_a_reason() {
    let (mut party, mut random) = (Party::on_field("", Weather::default()), Pcg32::seed_from_u64(3));
    let mut noise =
        |most: usize| -> Vec<u8> { (0..random.random_range(1..most)).map(|_| random.random()).collect() };
    let ada = party.join("Ada");

    let (outsider, address) = (UdpSocket::bind("127.0.0.1:0").unwrap(), party.server.invitation().address);
    for _ in 0..SECOND {
        (0..50).for_each(|_| _ = outsider.send_to(&noise(1400), &address));
        party.tick();
    }

    let mut old = Stranger::of_version(&party, "0.0.1/0");
    old.run(&mut party, SECOND);
    assert!(old.farewell.as_ref().unwrap().contains("and you have 0.0.1/0; both need the same version"));

    let mut sent_off = |misdeed: &mut dyn FnMut(&mut Stranger)| {
        let mut stranger = Stranger::seated(&mut party);
        for _ in 0..3 * SECOND {
            misdeed(&mut stranger);
            stranger.run(&mut party, 1);
        }
        stranger.farewell.unwrap()
    };
    for channel in [Channel::Unreliable, Channel::Reliable] {
        let reason = sent_off(&mut |it| it.uplink.connection.send(channel, noise(200)));
        assert_eq!(reason, "the host could not read what your game sent");
    }
    let idle = wire::encode(&InputMessage {
        acked_snapshot: None,
        last_tick: 1,
        commands: Vec::new(),
        characters_received: 0,
    });
    let flood = sent_off(&mut |it| {
        for _ in 0..80 {
            it.uplink.connection.send(Channel::Unreliable, idle.clone());
            it.uplink.flush();
        }
    });
    let huge = sent_off(&mut |it| it.uplink.connection.send(Channel::Unreliable, vec![0; 9000]));
    assert_eq!([flood, huge], ["your game sent more than the host allows"; 2]);

    let mut forger = Stranger::of_version(&party, exile_net::VERSION);
    forger.plead(&ClientMessage::Hello(GuestHero::Brought(Character(noise(900))), None));
    forger.run(&mut party, SECOND);
    assert!(forger.farewell.as_ref().unwrap().contains("character"), "{:?}", forger.farewell);

    let _stalled = Stranger::seated(&mut party);
    party.run(11 * SECOND);
    assert_eq!(party.server.guests().collect::<BTreeSet<_>>(), [("Ada", false), ("Stranger", true)].into());
    assert_eq!(party.guests[ada].status(), GuestStatus::Playing);
    party.expect_converged(ada);
}

#[test]
fn a_name_is_one_short_line() {
    let mut party = Party::on_field("", Weather::default());
    party.join("Ada");
    let mut stranger = Stranger::of_version(&party, exile_net::VERSION);
    let name = format!("\u{1b}[2J<b>\n\u{202e}{}", "я".repeat(5000));
    stranger.plead(&ClientMessage::Hello(
        GuestHero::Throwaway(NewHero { name: Some(name), style: Some("%s".into()) }),
        None,
    ));
    stranger.run(&mut party, SECOND);
    assert_eq!(party.names(), format!("Ada [2J<b>{}", "я".repeat(34)));
}
