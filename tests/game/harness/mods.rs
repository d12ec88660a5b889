//! Small mods that tests write inline, and loading them beside the base game.

use exile_data::{Id, Problem};
use exile_script::{ArtCache, Diagnostics, Mod, Rules};
use exile_storage::{LoadedMods, ModSource};
use std::{path::Path, sync::LazyLock};

/// The repository's root.
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A mod with the zone `field`, a bare floor of 40 tiles a side with the hero at 20.5, 20.5, and the monster
/// `dummy`, which only stands. The hero takes and deals exactly the written damage.
pub const FIELD: &str = r#"
exile.define.zone("field", { name = "Field", width = 40, height = 40, biome = "bleached_bone_canyon",
  generate = function(map) map:fill("floor") end })
exile.define.monster("dummy", { name = "Dummy", model = "bone_hound", life = 1000, poise = 1e6 })
exile.patch.hero("base:exile", { stats = { life_regen = 0, critical_chance = 0 } })
exile.patch.effect("base:sword_and_shield", { poise = 1 })
exile.patch.style("base:melee", function(reaver) reaver.gear, reaver.stats = nil, nil end)
"#;

/// A small model that bakes quickly.
pub const ORB: &str = "exile.define.model('orb', {
  materials = { glass = { color = '#20e020', gloss = 1, glow = 0.5, blend = 0.1 } },
  bones = { { name = 'body' } },
  parts = { { shape = 'ball', material = 'glass', bone = 'body', at = { 0.1, 0, 0.8 }, size = { 0.5, 0.5, 0.5 } } },
  clips = { idle = { frames = 3, headings = { 0, 4 }, keys = { { time = 0 }, { time = 1, bones = { body = { scale = 0.5 } } } } } },
})\n";

const SHOW_STATE: &str = "exile.on('tick', function(event) event.zone:show('state', exile.state) end)\n";

/// One cache for all tests, so that the base game's `art.lua` runs only once.
pub static ART: LazyLock<ArtCache> =
    LazyLock::new(|| ArtCache::from_prebuilt(include_bytes!("../../../assets/base.art")));

/// The base game, read from `scripts/`.
pub static BASE: LazyLock<Mod> =
    LazyLock::new(|| ModSource::from_path(&Path::new(ROOT).join("scripts")).read().unwrap());

/// Lets a hero from the title screen begin in a hideout that has everything.
pub const NO_OPENING: &str = "exile.patch.balance('usual', { opening = false })\n";

pub fn manifest(id: &str) -> String {
    format!("id = \"{id}\"\nname = \"Test\"\nversion = \"1.0.0\"\napi = 1\n\n[dependencies]\nbase = \"*\"\n")
}

/// A mod with these files, and a manifest unless one is among them.
pub fn mod_of(id: &str, files: &[(&str, &str)]) -> Mod {
    let mut all = std::collections::BTreeMap::from([("mod.toml".to_owned(), manifest(id).into_bytes())]);
    all.extend(files.iter().map(|(path, text)| (path.to_string(), text.as_bytes().to_vec())));
    Mod::new(id, all).unwrap()
}

/// Loads the base game and these mods.
pub fn load_mods(mods: impl IntoIterator<Item = Mod>) -> Result<LoadedMods, Diagnostics> {
    LoadedMods::new(mods.into_iter().chain([BASE.clone()]).collect(), &Default::default(), &ART)
}

/// Loads the base game and the mod `test`, with `lua` as its `init.lua`.
pub fn load(lua: &str) -> Result<LoadedMods, Diagnostics> {
    load_mods([mod_of("test", &[("init.lua", lua)])])
}

/// The rules that [`load`] gives. It panics if they do not load.
pub fn rules(lua: &str) -> Rules {
    load(lua).unwrap_or_else(|diagnostics| panic!("{diagnostics}")).rules
}

pub fn texts(problems: &[Problem]) -> Vec<String> {
    problems.iter().map(ToString::to_string).collect()
}

/// The rules with that version of the mod `test`. The mod also shows its state on the zone, as `state`.
pub fn rules_at_version(number: &str, lua: &str) -> Rules {
    let files = [
        ("mod.toml", &*manifest("test").replace("1.0.0", number)),
        ("init.lua", &format!("{SHOW_STATE}{lua}")),
    ];
    load_mods([mod_of("test", &files)]).unwrap().rules
}

/// The ids of the campaign's nine zones.
pub fn campaign_zones(rules: &Rules) -> Vec<Id> {
    let catalog = rules.catalog();
    let zones =
        catalog.definitions_of("zone").unwrap().iter().filter(|(_, zone)| !zone.get("level").is_nil());
    let ids: Vec<Id> = zones.map(|(id, _)| id.clone()).collect();
    assert_eq!(ids.len(), 9);
    ids
}
