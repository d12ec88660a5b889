//! The fuzz targets: each of the engine's own readers, and a short use of what it read. Any bytes must be
//! refused or accepted without a panic. `tools/fuzz` and the tests both drive these. A target adds a valid
//! checksum and compression first, so that the damage reaches the parser behind them.

use super::mod_files;
use exile_assets::{Atlas, LOD_COUNT};
use exile_data::{Callback, Id, Problem, Value, ZoneId};
use exile_host::Recording;
use exile_map::{MapLayout, fxm, tmx};
use exile_net::{CommandHistory, Replica, wire};
use exile_script::{ArtCache, Mod, ModSet, Rules};
use exile_sim::{Bot, Command, Content, DataHolder, Game, GuestHero, PlayerId, SaveFile, Scripts};
use exile_storage::ModSource;
use std::{
    io::Write,
    path::Path,
    sync::{Arc, LazyLock},
};

/// A fuzz target. It returns whether the bytes were accepted.
pub type Reader = fn(&[u8]) -> bool;

pub const READERS: [(&str, Reader); 14] = [
    ("map", map),
    ("save", save),
    ("replay", replay),
    ("packets", packets),
    ("manifests", manifests),
    ("atlas", atlas),
    ("gltf", mod_files::gltf),
    ("sheet", mod_files::sheet),
    ("translation", mod_files::translation),
    ("index", mod_files::index),
    ("links", mod_files::links),
    ("debugger", mod_files::debugger),
    ("lua", mod_files::lua),
    ("settings", mod_files::settings),
];
/// The length of a save's magic number, version and checksum.
pub const SAVE_HEADER: usize = 20;

struct BaseGame {
    content: Arc<Content>,
    home: MapLayout,
}

static BASE_GAME: LazyLock<BaseGame> = LazyLock::new(|| {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let scripts =
        here.ancestors().map(|folder| folder.join("scripts")).find(|folder| folder.exists()).unwrap();
    let mods = ModSet::new(vec![ModSource::from_path(&scripts).read().unwrap()]).unwrap();
    let rules = Rules::load(&mods, &ArtCache::default()).unwrap();
    let home = rules.layout(&rules.content.game_rules().home, 1).unwrap();
    BaseGame { content: rules.content.clone(), home }
});

/// Scripts that do nothing, so that a run is fast. Every zone gets the home's layout.
struct NoRules;

impl Scripts for NoRules {
    fn generate(&mut self, _: &mut Game, _: &Id, _: u64) -> Result<MapLayout, Problem> {
        Ok(BASE_GAME.home.clone())
    }
    fn call(&mut self, _: &mut Game, _: ZoneId, _: &Callback, _: &[Value]) {}
    fn listens_to(&self, _: &str) -> bool {
        false
    }
    fn emit(&mut self, _: &mut Game, _: ZoneId, _: &str, event: Value) -> Value {
        event
    }
    fn is_overtime(&self) -> bool {
        false
    }
    fn end_chains(&mut self, _: &mut Game, _: bool) {}
    fn migrate(&mut self, _: &mut Game) {}
    fn drop_data(&mut self, _: &[DataHolder]) {}
    fn flush_data(&mut self, _: &mut Game) {}
    fn flush_data_of(&mut self, _: &mut Game, _: &[DataHolder]) {}
}

/// Runs three ticks, with these commands and then the bot's.
fn play(game: &mut Game, mut commands: Vec<Command>) {
    for _ in 0..3 {
        if let Ok(view) = game.view(PlayerId(0)) {
            commands.extend(Bot::default().decide(&view));
        }
        game.tick(
            &mut NoRules,
            &commands.drain(..).map(|command| (PlayerId(0), command)).collect::<Vec<_>>(),
        );
    }
}

/// Adds a guest to a new game and plays. Returns whether the hero was admitted.
fn visit(hero: &GuestHero, commands: Vec<Command>) -> bool {
    let mut game = Game::new(BASE_GAME.content.clone(), 1);
    let is_admitted = game.add_guest(&mut NoRules, hero).is_ok();
    play(&mut game, commands);
    is_admitted
}

fn map(bytes: &[u8]) -> bool {
    let content = &BASE_GAME.content;
    let text = |_: &Path| Ok(String::from_utf8_lossy(bytes).into_owned());
    let read_as_tiled = || {
        let dictionary = content.tiled_dictionary(&content.game_rules().map_zone, "base");
        let tiled = tmx::read("a.tmx".as_ref(), &text, &dictionary).ok()?;
        Some(tiled.layout)
    };
    let Some(layout) = fxm::read(bytes, &content.tile_set).ok().or_else(read_as_tiled) else { return false };
    let _ = fxm::write(&layout, &content.tile_set);
    let mut game = Game::new(content.clone(), 1);
    let _ = game.start(&mut NoRules, exile_sim::GameStart::Map(Box::new(layout)), 1, Default::default());
    play(&mut game, Vec::new());
    true
}

/// Puts a valid header before a save's body.
fn with_header(version: u32, body: &[u8]) -> Vec<u8> {
    let sum = xxhash_rust::xxh3::xxh3_64_with_seed(body, version.into());
    [&b"FXSAVE\r\n"[..], &version.to_le_bytes(), &sum.to_le_bytes(), body].concat()
}

/// Reads the records as a save of either version, as the hero that a guest brings, and for its shared stash.
fn save(records: &[u8]) -> bool {
    let files = [with_header(2, &lz4_flex::compress_prepend_size(records)), with_header(1, records)];
    let Some(save) = files.iter().find_map(|bytes| SaveFile::from_bytes(bytes).ok()) else { return false };
    let _ = save.summary();
    let mut other = save.clone();
    let shared = other.take_shared_items(&["base_shared_1".into()]);
    let _ = other.add_shared_items(shared);
    if let Ok(character) = save.character() {
        let _ = save.with_character(&character);
        visit(&GuestHero::Brought(character), Vec::new());
    }
    let Ok(state) = save.into_state() else { return false };
    let mut game = Game::from_state(BASE_GAME.content.clone(), state);
    game.reload(&mut NoRules, BASE_GAME.content.clone());
    play(&mut game, Vec::new());
    let _ = game.save(Vec::new());
    true
}

fn replay(text: &[u8]) -> bool {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::none());
    encoder.write_all(text).unwrap();
    Recording::decode(&encoder.finish().unwrap()).is_ok()
}

/// The kinds of message in [`packets`]. A message is its kind, two bytes of length, and its body.
pub const UPDATES: u8 = 0;
pub const SNAPSHOT: u8 = 1;
pub const INPUTS: u8 = 2;

fn packets(mut bytes: &[u8]) -> bool {
    let mut replica = Replica::new(BASE_GAME.content.clone());
    let mut history = CommandHistory::default();
    let mut is_valid = true;
    while let Some(([kind, low, high], rest)) = bytes.split_first_chunk() {
        let length = usize::from(u16::from_le_bytes([*low, *high])).min(rest.len());
        let message = &rest[..length];
        bytes = &rest[length..];
        is_valid &= match *kind {
            UPDATES => wire::decode::<Vec<_>>(message)
                .is_ok_and(|updates| updates.into_iter().all(|update| replica.apply_update(update).is_ok())),
            SNAPSHOT => {
                let is_shown =
                    replica.receive_snapshot(message).is_ok() && replica.tick(&mut history).is_ok();
                let commands = replica.view().map(|view| Bot::default().decide(&view)).unwrap_or_default();
                is_shown && commands.into_iter().all(|command| history.push(command).is_ok())
            }
            INPUTS => wire::decode(message).is_ok_and(|wire::InputMessage { commands, .. }| {
                visit(
                    &GuestHero::Throwaway(Default::default()),
                    commands.into_iter().take(64).map(|(_, command)| command).collect(),
                )
            }),
            _ => {
                wire::ServerMessage::decode(message).is_ok()
                    || wire::decode::<wire::ClientMessage>(message).is_ok()
            }
        };
    }
    is_valid
}

/// Reads the bytes as a host's manifest, or else as a mod's.
fn manifests(bytes: &[u8]) -> bool {
    let of_a_mod =
        || Mod::new("a", [("mod.toml".to_owned(), bytes.to_vec())]).map(|parsed| ModSet::new(vec![parsed]));
    exile_net::check_manifest(bytes).is_ok() || of_a_mod().is_ok()
}

pub static CHEST: LazyLock<Atlas> =
    LazyLock::new(|| Atlas::from_bytes(include_bytes!("../../../assets/base.chest.atlas")).unwrap());

/// Reads the bytes as an atlas's manifest, beside the pictures of a real atlas.
fn atlas(bytes: &[u8]) -> bool {
    let Ok(manifest) = serde_json::from_slice(bytes) else { return false };
    let Ok(atlas) = Atlas::from_bytes(&Atlas { manifest, ..CHEST.clone() }.to_bytes().unwrap()) else {
        return false;
    };
    (0..atlas.manifest.pages.len())
        .all(|page| (0..LOD_COUNT).all(|level| atlas.decode_page(page, level, true).is_ok()))
}
