//! What a guest cannot learn, and what it cannot do.

use crate::harness::{party::*, raw_client::RawClient, relay::LinkQuality};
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

/// Sends all the commands on every tick, for that many ticks.
fn send_commands(client: &mut RawClient, party: &mut Party, ticks: u32, commands: &[Command]) {
    for _ in 0..ticks {
        let commands = commands.iter().map(|command| (party.ticks, command.clone())).collect();
        let inputs =
            InputMessage { acked_snapshot: None, last_tick: party.ticks, commands, characters_received: 0 };
        client.socket.connection.send(Channel::Unreliable, wire::encode(&inputs));
        client.run(party, 1);
    }
}

/// The definitions of the entities in the snapshots that arrived since the last call.
fn received_definitions(client: &mut RawClient) -> Vec<IdHash> {
    assert!(!client.snapshots.is_empty());
    let snapshots =
        client.snapshots.drain(..).map(|bytes| NetSnapshot::decode(&bytes, [].iter()).unwrap().unwrap());
    snapshots
        .flat_map(|snapshot| snapshot.entities)
        .map(|record| record.identity.as_ref().unwrap().1)
        .collect()
}

#[test]
fn the_traffic_holds_no_monster_that_the_party_does_not_see() {
    let lua = "for _, id in ipairs({ 'near', 'far', 'walled' }) do exile.define.monster(id, { extends = 'dummy' }) end";
    let mut party = Party::on_field(lua, LinkQuality::default());
    let mut client = RawClient::join(&mut party);
    party.game.eval(
        "for y = 0, 39 do zone:set_tile(23, y, 'wall') end
         exile.state.spots = { near = { x = 18.5, y = 20.5 }, far = { x = 9.5, y = 20.5 }, walled = { x = 25.5, y = 20.5 } }",
    );
    send_commands(&mut client, &mut party, 4, &[]);
    party.game.eval("for id, at in pairs(exile.state.spots) do zone:spawn('test:' .. id, at) end");
    let mut known = |party: &mut Party| {
        party.game.eval(
            "for _, it in ipairs(zone:entities({ kind = 'monster' })) do
               it:hurt({ amount = 1 })
               zone:float_text(it.at, it.id)
             end",
        );
        send_commands(&mut client, party, SECOND / 2, &[]);
        let headers = client
            .snapshots
            .iter()
            .map(|bytes| NetSnapshot::decode(bytes, [].iter()).unwrap().unwrap().header().unwrap());
        let cues = format!("{:?}", headers.flat_map(|header| header.cues).collect::<Vec<_>>());
        let names = received_definitions(&mut client);
        let updates = format!("{:?}", client.updates);
        ["test:near", "test:far", "test:walled"]
            .map(|id| names.contains(&IdHash::new(id)) || cues.contains(id) || updates.contains(id))
    };
    assert_eq!(known(&mut party), [true, false, false]);

    party.game.add_guest();
    party.game.eval("exile.heroes()[2]:teleport({ x = 27.5, y = 20.5 })");
    assert_eq!(known(&mut party), [true, false, true], "what a comrade sees is shared");
}

#[test]
fn the_traffic_holds_no_ground_far_beyond_what_is_explored() {
    let mut party = Party::on_field("", LinkQuality::default());
    let client = RawClient::join(&mut party);
    let mut sent = 0;
    let mut explored = 0;
    for update in &client.updates {
        if let ReliableUpdate::Tiles { cells, explored: bits } = update {
            sent += cells.len();
            explored += bits.len();
        }
    }
    assert!(explored > 200 && (explored..explored * 5 / 2).contains(&sent), "{explored} {sent}");
}

#[test]
fn no_command_gives_more_speed_range_or_blows_or_what_is_another_s() {
    let mut party = Party::on_field("", LinkQuality::default());
    let mut client = RawClient::join(&mut party);
    let ada = party.join("Ada");
    party.game.eval("exile.heroes()[2]:teleport({ x = 20.5, y = 22.5 })");
    party.guests[ada].send(Command::Steer(Vec2::X));
    send_commands(&mut client, &mut party, SECOND, &vec![Command::Steer(Vec2::X * 1e4); 40]);
    assert!(party.game.number("hero.at.x - exile.heroes()[2].at.x").abs() < 0.5);
    party.guests[ada].send(Command::Steer(Vec2::ZERO));
    send_commands(&mut client, &mut party, 2, &[Command::Steer(Vec2::ZERO), Command::Steer(Vec2::NAN)]);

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
    send_commands(&mut client, &mut party, SECOND, &[strike(monsters.first())]);
    assert_eq!(party.game.get("exile.state.far.life == exile.state.far.max_life"), true);
    client.snapshots.clear();
    send_commands(&mut client, &mut party, 2 * SECOND, &vec![strike(monsters.last()); 40]);
    let headers = client
        .snapshots
        .iter()
        .map(|bytes| NetSnapshot::decode(bytes, [].iter()).unwrap().unwrap().header().unwrap());
    let blows =
        headers.flat_map(|header| header.cues).filter(|cue| matches!(cue, wire::WireCue::Hit { .. })).count();
    assert!((2..=6).contains(&blows), "{blows}");

    for player in [0, 1].map(exile_sim::PlayerId) {
        let carried = party.game.0.view(player).unwrap().inventory;
        let item = carried.iter().find(|entity| &*entity.definition == "base:map").unwrap().id;
        let drop = Command::Request {
            name: "base_drop".into(),
            data: Value::record([("item", Value::Entity(item))]),
        };
        send_commands(&mut client, &mut party, 1, &[drop]);
    }
    send_commands(&mut client, &mut party, 4, &[]);
    let maps = party.game.get("{ hero:count_of('map'), exile.heroes()[2]:count_of('map') }");
    assert_eq!(maps, json!([0, 1]), "it can drop its own, and not another's");
}

#[test]
fn garbage_floods_and_stalls_harm_nobody_else_and_get_a_reason() {
    let mut party = Party::on_field("", LinkQuality::default());
    let mut random = Pcg32::seed_from_u64(3);
    let mut noise =
        |max: usize| -> Vec<u8> { (0..random.random_range(1..max)).map(|_| random.random()).collect() };
    let ada = party.join("Ada");

    let outsider = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = party.server.invitation().address;
    for _ in 0..SECOND {
        for _ in 0..50 {
            let _ = outsider.send_to(&noise(1400), &address);
        }
        party.tick();
    }

    let mut old = RawClient::with_version(&party, "0.0.1/0");
    old.run(&mut party, SECOND);
    assert!(
        old.disconnect_reason.as_ref().unwrap().contains("and you have 0.0.1/0; both need the same version")
    );

    let mut disconnect_reason_for = |misbehave: &mut dyn FnMut(&mut RawClient)| {
        let mut client = RawClient::join(&mut party);
        for _ in 0..3 * SECOND {
            misbehave(&mut client);
            client.run(&mut party, 1);
        }
        client.disconnect_reason.unwrap()
    };
    for channel in [Channel::Unreliable, Channel::Reliable] {
        let reason = disconnect_reason_for(&mut |client| client.socket.connection.send(channel, noise(200)));
        assert_eq!(reason, "the host could not read what your game sent");
    }
    let idle = wire::encode(&InputMessage {
        acked_snapshot: None,
        last_tick: 1,
        commands: Vec::new(),
        characters_received: 0,
    });
    let flood = disconnect_reason_for(&mut |client| {
        for _ in 0..80 {
            client.socket.connection.send(Channel::Unreliable, idle.clone());
            client.socket.flush();
        }
    });
    let huge = disconnect_reason_for(&mut |client| {
        client.socket.connection.send(Channel::Unreliable, vec![0; 9000])
    });
    assert_eq!([flood, huge], ["your game sent more than the host allows"; 2]);

    let mut forger = RawClient::with_version(&party, exile_net::VERSION);
    forger.send(&ClientMessage::Hello(GuestHero::Brought(Character(noise(900))), None));
    forger.run(&mut party, SECOND);
    assert!(
        forger.disconnect_reason.as_ref().unwrap().contains("character"),
        "{:?}",
        forger.disconnect_reason
    );

    let _stalled = RawClient::join(&mut party);
    party.run(11 * SECOND);
    assert_eq!(party.server.guests().collect::<BTreeSet<_>>(), [("Ada", false), ("Stranger", true)].into());
    assert_eq!(party.guests[ada].status(), GuestStatus::Playing);
    party.expect_converged(ada);
}

#[test]
fn a_name_is_one_short_line() {
    let mut party = Party::on_field("", LinkQuality::default());
    party.join("Ada");
    let mut client = RawClient::with_version(&party, exile_net::VERSION);
    let name = format!("\u{1b}[2J<b>\n\u{202e}{}", "я".repeat(5000));
    client.send(&ClientMessage::Hello(
        GuestHero::Throwaway(NewHero { name: Some(name), style: Some("%s".into()), ..NewHero::default() }),
        None,
    ));
    client.run(&mut party, SECOND);
    assert_eq!(party.names(), format!("Ada [2J<b>{}", "я".repeat(34)));
}
