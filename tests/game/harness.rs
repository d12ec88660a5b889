//! Games with one small mod, and the binary in a folder of its own.

use exile_data::{EntityId, Problem};
use exile_host::{Host, ReloadChanges};
use exile_script::{ArtCache, Diagnostics, Mod, Rules};
use exile_sim::{Bot, Command, GameStart, GuestHero, PlayerId, view::View};
use exile_storage::{LoadedMods, ModSource};
use serde_json::Value as Json;
use std::{
    path::{Path, PathBuf},
    sync::LazyLock,
};
use tempfile::TempDir;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const PLAYER: PlayerId = PlayerId(0);
pub const FIRST_ZONE: &str = "base:tang_kiem_nhai";

/// A bare floor, 40 tiles a side, with the hero at 20.5, 20.5; a monster that only stands; and a hero
/// who takes and deals just what is written.
pub const FIELD: &str = r#"
exile.define.zone("field", { name = "Field", width = 40, height = 40, biome = "bleached_bone_canyon",
  generate = function(map) map:fill("floor") end })
exile.define.monster("dummy", { name = "Dummy", model = "bone_hound", life = 1000, poise = 1e6 })
exile.patch.hero("base:exile", { stats = { life_regen = 0, critical_chance = 0 } })
exile.patch.effect("base:sword_and_shield", { damage_taken = 1, poise = 1 })
"#;

pub static ART: LazyLock<ArtCache> = LazyLock::new(ArtCache::default);

pub static BASE: LazyLock<Mod> =
    LazyLock::new(|| ModSource::from_path(&Path::new(ROOT).join("scripts")).read().unwrap());

pub fn manifest(id: &str) -> String {
    format!("id = \"{id}\"\nname = \"Test\"\nversion = \"1.0.0\"\napi = 1\n\n[dependencies]\nbase = \"*\"\n")
}

/// A mod with these files, and a manifest unless one is among them.
pub fn mod_of(id: &str, files: &[(&str, &str)]) -> Mod {
    let mut all = std::collections::BTreeMap::from([("mod.toml".to_owned(), manifest(id).into_bytes())]);
    all.extend(files.iter().map(|(path, text)| (path.to_string(), text.as_bytes().to_vec())));
    Mod::new(id, all).unwrap()
}

pub fn load_mods(mods: impl IntoIterator<Item = Mod>) -> Result<LoadedMods, Diagnostics> {
    LoadedMods::new(mods.into_iter().chain([BASE.clone()]).collect(), &Default::default(), &ART)
}

/// The base game with the mod `test`, whose `init.lua` this is.
pub fn load(lua: &str) -> Result<LoadedMods, Diagnostics> {
    load_mods([mod_of("test", &[("init.lua", lua)])])
}

pub fn rules(lua: &str) -> Rules {
    load(lua).unwrap_or_else(|trouble| panic!("{trouble}")).rules
}

pub fn texts(problems: &[Problem]) -> Vec<String> {
    problems.iter().map(ToString::to_string).collect()
}

/// A game that fails its test if a script fails and nobody asks about that.
pub struct Game(pub Host);

impl Game {
    pub fn start(rules: Rules, seed: u64, start: GameStart) -> Self {
        Self(Host::start(rules, seed, start).unwrap())
    }

    pub fn at_home(lua: &str) -> Self {
        Self::start(rules(lua), 1, GameStart::Home)
    }

    pub fn in_first_zone(lua: &str) -> Self {
        Self::start(rules(lua), 1, GameStart::Zone(FIRST_ZONE.into()))
    }

    pub fn on_field(lua: &str) -> Self {
        Self::start(rules(&format!("{lua}\n{FIELD}")), 1, GameStart::Zone("test:field".into()))
    }

    /// Runs a chunk in which `hero` and `zone` are known.
    pub fn eval(&mut self, code: &str) -> Json {
        let code = format!("local hero, zone = exile.heroes()[1], exile.world\n{code}");
        self.0.eval(&code).unwrap_or_else(|error| panic!("{code}\n{error}")).to_json()
    }

    pub fn get(&mut self, expression: &str) -> Json {
        self.eval(&format!("return {expression}"))
    }

    pub fn number(&mut self, expression: &str) -> f64 {
        self.get(expression).as_f64().unwrap()
    }

    pub fn view(&self) -> View<'_> {
        self.0.view(PLAYER).unwrap()
    }

    /// The first thing in view with this definition.
    pub fn seen(&self, definition: &str) -> Option<EntityId> {
        self.view().others.iter().find(|seen| &*seen.definition == definition).map(|seen| seen.id)
    }

    pub fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.0.tick());
    }

    /// The bot plays for that long.
    pub fn play(&mut self, ticks: u32) {
        let mut bot = Bot::default();
        for _ in 0..ticks {
            self.0.run_bot(PLAYER, &mut bot);
            self.0.tick();
        }
    }

    /// A guest with a new hero, and no connection.
    pub fn admit(&mut self) -> PlayerId {
        self.0.add_player(GuestHero::Throwaway(Default::default())).unwrap()
    }

    pub fn hash(&mut self) -> u64 {
        self.0.state_hash().unwrap()
    }

    pub fn act(&mut self, command: Command, ticks: u32) {
        self.0.queue_command(PLAYER, command);
        self.run(ticks);
    }

    /// Walks up to a prop or item in view, and uses it.
    pub fn use_thing(&mut self, definition: &str) {
        let thing = self.seen(definition).unwrap_or_else(|| panic!("no {definition} is in view"));
        self.act(Command::Interact(thing), 150);
    }

    pub fn reload(&mut self, lua: &str) -> ReloadChanges {
        self.0.reload(rules(lua))
    }

    pub fn problems(&mut self) -> Vec<String> {
        self.0.take_diagnostics().map_or(Vec::new(), |trouble| texts(&trouble.problems))
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        if let Some(trouble) = self.0.take_diagnostics().filter(|_| !std::thread::panicking()) {
            panic!("{trouble}");
        }
    }
}

/// An empty working directory for the binary, which therefore uses its built-in base game.
pub struct Desk(TempDir);

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> Json {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("no JSON in {:?}; {}", self.out, self.err))
    }

    #[track_caller]
    pub fn is_refusal(&self, cause: &str) {
        assert_eq!(self.code, 1, "{}{}", self.out, self.err);
        assert!(self.err.contains(cause), "{:?} lacks {cause:?}", self.err);
        assert_eq!(self.err.matches("error:").count(), 1, "{}", self.err);
    }
}

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn write_mod(&self, id: &str, lua: &str) {
        self.write(&format!("{id}/mod.toml"), manifest(id));
        self.write(&format!("{id}/init.lua"), lua);
    }

    pub fn command(&self, arguments: &[&str]) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_freeexile"));
        command.args(arguments).arg("--data-dir").arg(self.path("data")).current_dir(self.0.path());
        command
    }

    /// It must pass `mod check` and `mod test`.
    #[track_caller]
    pub fn expect_sound_mod(&self, path: &Path) {
        for tool in ["check", "test"] {
            let ran = finish(&mut self.command(&["mod", tool, path.to_str().unwrap()]));
            assert_eq!(ran.code, 0, "{}: {}{}", path.display(), ran.out, ran.err);
        }
    }

    /// The arguments are split at spaces.
    pub fn run(&self, line: &str) -> Ran {
        finish(&mut self.command(&line.split(' ').collect::<Vec<_>>()))
    }
}

pub fn finish(command: &mut std::process::Command) -> Ran {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), out, err }
}
