//! Each reader that was written here, and what is done with its result. Any bytes must be refused or taken without a
//! panic. `tools/fuzz` and the tests both drive these. Checksums and compression are put right first, so that damage
//! reaches what lies behind them.

use exile_assets::{Atlas, LEVELS};
use exile_data::{Callback, Id, Problem, Value, ZoneId};
use exile_host::{Recording, Source};
use exile_map::{Layout, fxm, tmx};
use exile_net::{Mirror, Outbox, wire};
use exile_script::{ArtCache, Mod, ModSet, Rules};
use exile_sim::{Arrival, Bot, Command, Content, Game, Holder, PlayerId, SaveFile, Scripts};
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
static WORLD: LazyLock<(Arc<Content>, Layout)> = LazyLock::new(|| {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let scripts = here.ancestors().map(|it| it.join("scripts")).find(|it| it.exists()).unwrap();
    let mods = ModSet::new(vec![Source::at(&scripts).read().unwrap()]).unwrap();
    let rules = Rules::load(&mods, &ArtCache::default()).unwrap();
    (rules.content.clone(), rules.layout(&rules.content.rules().home, 1).unwrap())
});

struct NoRules;

impl Scripts for NoRules {
    fn generate(&mut self, _: &mut Game, _: &Id, _: u64) -> Result<Layout, Problem> {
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
    fn forget(&mut self, _: &[Holder]) {}
    fn store(&mut self, _: &mut Game) {}
    fn store_some(&mut self, _: &mut Game, _: &[Holder]) {}
}

fn play(game: &mut Game, mut commands: Vec<Command>) {
    for _ in 0..3 {
        commands.extend(game.view(PlayerId(0)).iter().flat_map(|view| Bot::default().decide(view)));
        game.tick(&mut NoRules, &commands.drain(..).map(|it| (PlayerId(0), it)).collect::<Vec<_>>());
    }
}

fn visit(arrival: &Arrival, commands: Vec<Command>) -> bool {
    let mut game = Game::new(WORLD.0.clone(), 1);
    let is_in = game.admit(&mut NoRules, arrival).is_ok();
    play(&mut game, commands);
    is_in
}

fn map(bytes: &[u8]) -> bool {
    let (content, text) = (&WORLD.0, |_: &Path| Ok(String::from_utf8_lossy(bytes).into_owned()));
    let drawn = || {
        tmx::read("a.tmx".as_ref(), &text, &content.dictionary(&content.rules().map_zone, "base"))
            .ok()
            .map(|reading| reading.layout)
    };
    let Some(layout) = fxm::read(bytes, &content.tile_set).ok().or_else(drawn) else { return false };
    let _ = fxm::write(&layout, &content.tile_set);
    let mut game = Game::new(content.clone(), 1);
    let _ = game.begin(&mut NoRules, exile_sim::Start::Map(Box::new(layout)), 1, Default::default());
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
    let _ = save.about();
    if let Ok(character) = save.character() {
        let _ = save.with_character(&character);
        visit(&Arrival::Brought(character), Vec::new());
    }
    let Ok(state) = save.into_state() else { return false };
    let mut game = Game::resume(WORLD.0.clone(), state);
    game.adopt(&mut NoRules, WORLD.0.clone());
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
    let (mut mirror, mut outbox, mut is_sound) = (Mirror::new(WORLD.0.clone()), Outbox::default(), true);
    while let Some(([sort, low, high], rest)) = bytes.split_first_chunk() {
        let message;
        (message, bytes) = rest.split_at(usize::from(u16::from_le_bytes([*low, *high])).min(rest.len()));
        is_sound &= match *sort {
            NEWS => wire::decode::<Vec<_>>(message)
                .is_ok_and(|all| all.into_iter().all(|it| mirror.hear(it).is_ok())),
            SNAPSHOT => {
                let is_shown = mirror.receive(message).is_ok() && mirror.play_tick(&mut outbox).is_ok();
                let commands = mirror.view().map(|view| Bot::default().decide(&view)).unwrap_or_default();
                is_shown && commands.into_iter().all(|command| outbox.push(command).is_ok())
            }
            INPUTS => wire::decode(message).is_ok_and(|wire::Inputs { commands, .. }| {
                visit(
                    &Arrival::Throwaway(Default::default()),
                    commands.into_iter().take(64).map(|it| it.1).collect(),
                )
            }),
            _ => wire::Letter::read(message).is_ok() || wire::decode::<wire::Plea>(message).is_ok(),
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
        .all(|page| (0..LEVELS).all(|level| atlas.decode(page, level, true).is_ok()))
}
