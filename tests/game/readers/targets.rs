//! Each reader that was written here, and what is done with its result. Any bytes must be refused or taken without a
//! panic. `tools/fuzz` and the tests both drive these. Checksums and compression are put right first, so that damage
//! reaches what lies behind them.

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

/// Returns whether it took the bytes.
pub type Reader = fn(&[u8]) -> bool;

pub const READERS: [(&str, Reader); 6] = [
    ("map", map),
    ("save", save),
    ("replay", replay),
    ("packets", packets),
    ("manifests", manifests),
    ("atlas", atlas),
];
/// Its magic number, version and checksum.
pub const SAVE_HEADER: usize = 20;

/// The base game's definitions, and its home.
static WORLD: LazyLock<(Arc<Content>, MapLayout)> = LazyLock::new(|| {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let scripts = here.ancestors().map(|it| it.join("scripts")).find(|it| it.exists()).unwrap();
    let mods = ModSet::new(vec![ModSource::from_path(&scripts).read().unwrap()]).unwrap();
    let rules = Rules::load(&mods, &ArtCache::default()).unwrap();
    (rules.content.clone(), rules.layout(&rules.content.game_rules().home, 1).unwrap())
});

struct NoRules;

impl Scripts for NoRules {
    fn generate(&mut self, _: &mut Game, _: &Id, _: u64) -> Result<MapLayout, Problem> {
        Ok(WORLD.1.clone())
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

fn play(game: &mut Game, mut commands: Vec<Command>) {
    for _ in 0..3 {
        commands.extend(game.view(PlayerId(0)).iter().flat_map(|view| Bot::default().decide(view)));
        game.tick(&mut NoRules, &commands.drain(..).map(|it| (PlayerId(0), it)).collect::<Vec<_>>());
    }
}

fn visit(arrival: &GuestHero, commands: Vec<Command>) -> bool {
    let mut game = Game::new(WORLD.0.clone(), 1);
    let is_in = game.add_guest(&mut NoRules, arrival).is_ok();
    play(&mut game, commands);
    is_in
}

fn map(bytes: &[u8]) -> bool {
    let (content, text) = (&WORLD.0, |_: &Path| Ok(String::from_utf8_lossy(bytes).into_owned()));
    let drawn = || {
        tmx::read("a.tmx".as_ref(), &text, &content.tiled_dictionary(&content.game_rules().map_zone, "base"))
            .ok()
            .map(|reading| reading.layout)
    };
    let Some(layout) = fxm::read(bytes, &content.tile_set).ok().or_else(drawn) else { return false };
    let _ = fxm::write(&layout, &content.tile_set);
    let mut game = Game::new(content.clone(), 1);
    let _ = game.start(&mut NoRules, exile_sim::GameStart::Map(Box::new(layout)), 1, Default::default());
    play(&mut game, Vec::new());
    true
}

fn sealed(version: u32, body: &[u8]) -> Vec<u8> {
    let sum = xxhash_rust::xxh3::xxh3_64_with_seed(body, version.into());
    [&b"FXSAVE\r\n"[..], &version.to_le_bytes(), &sum.to_le_bytes(), body].concat()
}

/// In either version, and also as the hero that a guest brings.
fn save(records: &[u8]) -> bool {
    let files = [sealed(2, &lz4_flex::compress_prepend_size(records)), sealed(1, records)];
    let Some(save) = files.iter().find_map(|bytes| SaveFile::from_bytes(bytes).ok()) else { return false };
    let _ = save.summary();
    if let Ok(character) = save.character() {
        let _ = save.with_character(&character);
        visit(&GuestHero::Brought(character), Vec::new());
    }
    let Ok(state) = save.into_state() else { return false };
    let mut game = Game::from_state(WORLD.0.clone(), state);
    game.reload(&mut NoRules, WORLD.0.clone());
    play(&mut game, Vec::new());
    let _ = game.save(Vec::new());
    true
}

fn replay(text: &[u8]) -> bool {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::none());
    packer.write_all(text).unwrap();
    Recording::decode(&packer.finish().unwrap()).is_ok()
}

/// The sorts of message in [`packets`]. Each is its sort, two bytes of length, and its bytes.
pub const NEWS: u8 = 0;
pub const SNAPSHOT: u8 = 1;
pub const INPUTS: u8 = 2;

fn packets(mut bytes: &[u8]) -> bool {
    let (mut mirror, mut outbox, mut is_sound) =
        (Replica::new(WORLD.0.clone()), CommandHistory::default(), true);
    while let Some(([sort, low, high], rest)) = bytes.split_first_chunk() {
        let message;
        (message, bytes) = rest.split_at(usize::from(u16::from_le_bytes([*low, *high])).min(rest.len()));
        is_sound &= match *sort {
            NEWS => wire::decode::<Vec<_>>(message)
                .is_ok_and(|all| all.into_iter().all(|it| mirror.apply_update(it).is_ok())),
            SNAPSHOT => {
                let is_shown = mirror.receive_snapshot(message).is_ok() && mirror.tick(&mut outbox).is_ok();
                let commands = mirror.view().map(|view| Bot::default().decide(&view)).unwrap_or_default();
                is_shown && commands.into_iter().all(|command| outbox.push(command).is_ok())
            }
            INPUTS => wire::decode(message).is_ok_and(|wire::InputMessage { commands, .. }| {
                visit(
                    &GuestHero::Throwaway(Default::default()),
                    commands.into_iter().take(64).map(|it| it.1).collect(),
                )
            }),
            _ => {
                wire::ServerMessage::decode(message).is_ok()
                    || wire::decode::<wire::ClientMessage>(message).is_ok()
            }
        };
    }
    is_sound
}

/// A host's, and a mod's.
fn manifests(bytes: &[u8]) -> bool {
    let of_a_mod =
        || Mod::new("a", [("mod.toml".to_owned(), bytes.to_vec())]).map(|it| ModSet::new(vec![it]));
    exile_net::check_manifest(bytes).is_ok() || of_a_mod().is_ok()
}

pub static CHEST: LazyLock<Atlas> =
    LazyLock::new(|| Atlas::from_bytes(include_bytes!("../../../assets/base.chest.atlas")).unwrap());

/// Its manifest, with a real atlas's pictures.
fn atlas(bytes: &[u8]) -> bool {
    let Ok(manifest) = serde_json::from_slice(bytes) else { return false };
    let Ok(atlas) = Atlas::from_bytes(&Atlas { manifest, ..CHEST.clone() }.to_bytes().unwrap()) else {
        return false;
    };
    (0..atlas.manifest.pages.len())
        .all(|page| (0..LOD_COUNT).all(|level| atlas.decode_page(page, level, true).is_ok()))
}
