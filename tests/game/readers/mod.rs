//! Real files and traffic, damaged at random, through each reader.

mod mod_files;
mod targets;

use crate::harness::{party::*, raw_client::RawClient, relay::LinkQuality, *};
use exile_host::Recorder;
use exile_net::wire::{self, InputMessage};
use exile_sim::{Command, GameStart};
use glam::Vec2;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::json;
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
    home.eval("hero:give('hood'):put('base_shared_1')");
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
    let tiled_json = json!({
        "orientation": "isometric", "width": 2, "height": 1, "tilewidth": 64, "tileheight": 32,
        "tilesets": [{ "firstgid": 1, "name": "a", "tilecount": 1, "tiles": [{ "id": 0, "type": "floor" }] }],
        "layers": [
            { "type": "tilelayer", "width": 2, "height": 1, "data": [1, 1] },
            { "type": "objectgroup", "objects": [{ "id": 1, "type": "spawn", "x": 8, "y": 8 }] },
        ],
    });
    let [settings, mods] = ["settings.toml", "mods.toml"]
        .map(|name| std::fs::read(format!("{ROOT}/tests/frozen/1.0/{name}")).unwrap());
    let file = json!({ "path": "init.lua", "sha256": "0".repeat(64), "bytes": 9 });
    let listed = json!({ "id": "a", "name": "A", "version": "1.0.0", "sources": [file], "media": [] });
    let offered = json!({ "version": exile_net::VERSION, "mods": [listed], "settings": { "a:b": 1 } });
    vec![
        ("map", exile_map::fxm::write(&layout, tiles).unwrap()),
        ("map", tiled.into()),
        ("map", tiled_json.to_string().into()),
        ("save", field),
        ("save", home),
        ("save", frozen),
        ("replay", journal),
        ("packets", from_server),
        ("packets", framed(INPUTS, &wire::encode(&inputs))),
        ("manifests", manifest("a").into()),
        ("manifests", offered.to_string().into()),
        ("settings", settings),
        ("settings", mods),
        ("atlas", serde_json::to_vec(&CHEST.manifest).unwrap()),
    ]
}

fn samples_of_mod_files() -> Vec<(&'static str, Vec<u8>)> {
    let frame = |x: u32| {
        json!({ "frame": { "x": x, "y": 0, "w": 12, "h": 14 }, "rotated": x == 16, "duration": 100 + x,
            "spriteSourceSize": { "x": 1, "y": 2, "w": 12, "h": 14 }, "sourceSize": { "w": 16, "h": 16 } })
    };
    let tags = json!([{ "name": "idle", "from": 0, "to": 1 }, { "name": "walk SW", "from": 1, "to": 2, "direction": "pingpong" }]);
    let slice =
        json!({ "keys": [{ "bounds": { "x": 2, "y": 4, "w": 4, "h": 4 }, "pivot": { "x": 1, "y": 1 } }] });
    let aseprite = json!({ "frames": [frame(0), frame(16), frame(32)], "meta": { "frameTags": tags, "slices": [slice] } });
    let packer =
        json!({ "frames": { "idle_0.png": frame(0), "idle_1.png": frame(16), "walk_sw_0.png": frame(32) } });
    let po = r#"msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgctxt "verb"
msgid "Bag"
msgstr "Torba"

msgid "%d map"
msgid_plural "%d maps"
msgstr[0] "%d mapa"
msgstr[1] "%d mapy"
msgstr[2] "%d map"

msgid "%s takes %d"
msgstr "%2$d bierze %1$s"
"#;
    let manifest =
        json!({ "id": "a", "name": "A", "version": "1.0.0", "api": 1, "dependencies": { "b": ">=1.2, <3" } });
    let release = json!({ "mod": manifest, "file": "a/a-1.0.0.zip", "bytes": 900, "sha256": "0".repeat(64) });
    let lock = "freeexile_lock = 1\nindexes = ['https://example.org/mods/']\n[[mod]]\nid = 'a'\nversion = '1.2.3'\n[settings.a]\nheat = 3";
    let script = r#"local ui, life = require("kit"), 3
exile.patch_all.monster(function(it) it.life = it.life * 2 end)
exile.define.item("a", { name = "Ash", sizes = { -1.5, 0x10 }, ["b:c"] = true })
hero:notify(("Take %d of \"them\""):format(life) .. [[ now]]) --[=[ why ]=]
ui.label({ text = 'Tàng\n', x = 4 })"#;
    let texts = [
        ("lua", script.into()),
        ("gltf", crate::art::gltf::banner().to_string()),
        ("sheet", aseprite.to_string()),
        ("sheet", packer.to_string()),
        ("translation", po.into()),
        ("index", json!({ "freeexile_index": 1, "releases": [release] }).to_string()),
        ("index", lock.into()),
        ("links", format!("[::1]:27431/{}", "0f".repeat(16))),
        ("links", "https://example.org:8443/mods/index.html".into()),
        ("debugger", "Content-Length: 9\r\n\r\n{\"seq\":1}".repeat(2)),
    ];
    texts.into_iter().map(|(name, text)| (name, text.into())).collect()
}

/// Overwrites a byte or, as often, swaps a number that is written in digits for an awkward one.
fn damage(bytes: &mut Vec<u8>, random: &mut Pcg32) {
    const NUMBERS: [&str; 12] = [
        "0",
        "1",
        "2",
        "3",
        "7",
        "-1",
        "255",
        "65536",
        "4294967295",
        "18446744073709551615",
        "1e38",
        "1e-40",
    ];
    let place = random.random_range(0..bytes.len());
    let start = bytes[place..].iter().position(u8::is_ascii_digit).map(|offset| place + offset);
    match start.filter(|_| bytes.is_ascii() && random.random()) {
        Some(start) => {
            let digits =
                bytes[start..].iter().take_while(|byte| byte.is_ascii_digit() || **byte == b'.').count();
            bytes.splice(start..start + digits, NUMBERS[random.random_range(0..NUMBERS.len())].bytes());
        }
        None => bytes[place] = [0, 0x7f, 0xff, random.random()][random.random_range(0..4)],
    }
}

/// `tools/fuzz` sets `FREEEXILE_SAMPLES` to a folder, in which this leaves the samples as its corpus.
fn damage_each(samples: Vec<(&str, Vec<u8>)>, rounds: u32) {
    let mut random = Pcg32::seed_from_u64(1);
    for (number, (name, sample)) in samples.into_iter().enumerate() {
        let (_, read) = READERS.into_iter().find(|(reader_name, _)| *reader_name == name).unwrap();
        assert!(read(&sample), "{name} {number}");
        if let Some(folder) = std::env::var_os("FREEEXILE_SAMPLES") {
            let path = Path::new(&folder).join(format!("{name}/{number}"));
            exile_storage::files::write_creating_dirs(&path, &sample).unwrap();
        }
        let mut refused = 0;
        for _ in 0..rounds {
            let mut bytes = sample.clone();
            for _ in 0..random.random_range(1..4) {
                damage(&mut bytes, &mut random);
            }
            let is_taken = std::panic::catch_unwind(|| read(&bytes));
            refused += u32::from(!is_taken.unwrap_or_else(|_| panic!("{name}: {}", bytes.escape_ascii())));
        }
        assert!(refused > rounds / 20, "{name} {number}");
    }
}

#[test]
fn every_reader_of_a_game_takes_a_sample_and_survives_its_damage() {
    damage_each(samples(), 200);
}

#[test]
fn every_reader_of_a_mods_files_takes_a_sample_and_survives_its_damage() {
    damage_each(samples_of_mod_files(), 2000);
}
