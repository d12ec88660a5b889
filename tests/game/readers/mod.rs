//! Real files and traffic, damaged at random, through each reader.

mod targets;

use crate::harness::{party::*, raw_client::RawClient, relay::LinkQuality, *};
use exile_host::Recorder;
use exile_net::wire::{self, InputMessage};
use exile_sim::{Command, GameStart};
use glam::Vec2;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::{io::Read, path::Path};
use targets::*;

/// Valid inputs, each with the name of its reader.
fn samples() -> Vec<(&'static str, Vec<u8>)> {
    let dir = TestDir::new();
    let mut game = Game::on_field("");
    game.0.start_recording(Recorder::new(dir.path("run.fxr"))).unwrap();
    game.eval("zone:spawn('bone_archer', { x = 22.5, y = 20.5 }); zone:drop('bloodstone', { x = 9, y = 9 })");
    game.play(60);
    game.reload(&format!("-- changed\n{FIELD}"));
    game.0.stop_recording().unwrap();
    let mut journal = Vec::new();
    flate2::read::GzDecoder::new(&dir.read("run.fxr")[..]).read_to_end(&mut journal).unwrap();
    let mut home = Game::at_home("");
    let [field, home] = [&mut game, &mut home].map(|game| {
        lz4_flex::decompress_size_prepended(&game.0.save_bytes().unwrap()[SAVE_HEADER..]).unwrap()
    });
    let frozen = std::fs::read(format!("{ROOT}/tests/frozen/1.0/save.fxs")).unwrap().split_off(SAVE_HEADER);

    let mut party = Party::open(rules(""), GameStart::Home, LinkQuality::default());
    let client = RawClient::join(&mut party);
    let framed = |kind: u8, bytes: &[u8]| [&[kind][..], &(bytes.len() as u16).to_le_bytes(), bytes].concat();
    let snapshots = client.snapshots[..3].iter().flat_map(|snapshot| framed(SNAPSHOT, snapshot));
    let from_server = framed(UPDATES, &wire::encode(&client.updates)).into_iter().chain(snapshots).collect();
    let aim = Vec2::splat(15.0);
    let commands =
        [Command::WalkTo(aim), Command::Skill { slot: 0, aim, target: None }, Command::Dodge(Vec2::X)];
    let inputs = InputMessage {
        acked_snapshot: Some(1),
        last_tick: 3,
        commands: (1..).zip(commands).collect(),
        characters_received: 0,
    };

    let rules = party.game.0.rules();
    let tiles = &rules.content.tile_set;
    let layout = rules.layout(&"base:hideout".into(), 1).unwrap();
    let tiled = r#"<map version="1.10" orientation="isometric" width="2" height="1" tilewidth="64" tileheight="32">
<tileset firstgid="1" name="a" tilewidth="64" tileheight="32" tilecount="1" columns="0"><tile id="0" type="floor"/></tileset>
<layer width="2" height="1"><data encoding="csv">1,1</data></layer>
<objectgroup><object id="1" type="spawn" x="8" y="8"/></objectgroup></map>"#;
    let file = serde_json::json!({ "path": "init.lua", "sha256": "0".repeat(64), "bytes": 9 });
    let listed =
        serde_json::json!({ "id": "a", "name": "A", "version": "1.0.0", "sources": [file], "media": [] });
    let offered =
        serde_json::json!({ "version": exile_net::VERSION, "mods": [listed], "settings": { "a:b": 1 } });
    vec![
        ("map", exile_map::fxm::write(&layout, tiles).unwrap()),
        ("map", tiled.into()),
        ("save", field),
        ("save", home),
        ("save", frozen),
        ("replay", journal),
        ("packets", from_server),
        ("packets", framed(INPUTS, &wire::encode(&inputs))),
        ("manifests", manifest("a").into()),
        ("manifests", offered.to_string().into()),
        ("atlas", serde_json::to_vec(&CHEST.manifest).unwrap()),
    ]
}

/// `tools/fuzz` sets `FREEEXILE_SAMPLES` to a folder, in which this leaves the samples as its corpus.
#[test]
fn every_reader_takes_a_sample_and_survives_its_damage() {
    let mut random = Pcg32::seed_from_u64(1);
    for (number, (name, sample)) in samples().into_iter().enumerate() {
        let (_, read) = READERS.into_iter().find(|(reader_name, _)| *reader_name == name).unwrap();
        assert!(read(&sample), "{name} {number}");
        if let Some(folder) = std::env::var_os("FREEEXILE_SAMPLES") {
            exile_storage::files::write_creating_dirs(
                &Path::new(&folder).join(format!("{name}/{number}")),
                &sample,
            )
            .unwrap();
        }
        let mut refused = 0;
        for _ in 0..200 {
            let mut bytes = sample.clone();
            for _ in 0..random.random_range(1..4) {
                bytes[random.random_range(0..sample.len())] =
                    [0, 0x7f, 0xff, random.random()][random.random_range(0..4)];
            }
            if !read(&bytes) {
                refused += 1;
            }
        }
        assert!(refused > 10, "{name} {number}");
    }
}
