//! FreeExile's simulation without a window, for tools, bots and experiments.
//!
//! A [`Setup`] starts a [`Simulation`], which is read and steered through the Lua API that mods have.
//!
#![doc = concat!("```\n", include_str!("../../examples/embed.rs"), "```")]
#![warn(missing_docs)]

mod built_in;

use exile_host::{Host, InitialState};
use exile_script::{ArtCache, ModSet, Rules};
use exile_sim::{Bot, GameStart, NewHero, PlayerId};
use exile_storage::ModSources;
use std::{fmt, path::PathBuf};

/// Which mods a game has, and how it begins.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    mods: Vec<PathBuf>,
    zone: Option<String>,
    seed: Option<u64>,
    style: Option<String>,
}

/// One running game with one hero. It stays on the thread that started it.
pub struct Simulation {
    host: Host,
    bot: Bot,
}

/// Why something failed, in words for people. A script's error has its file, line and excerpt.
pub struct Error(String);

impl Setup {
    /// The built-in base game, at home, with seed 1. No installed mod and no setting is read.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the mod in a folder or zip. One whose id is `base` takes the base game's place.
    #[must_use]
    pub fn with_mod(mut self, path: impl Into<PathBuf>) -> Self {
        self.mods.push(path.into());
        self
    }

    /// Begins in this zone, with a hero who is fit for it.
    #[must_use]
    pub fn zone(self, id: impl Into<String>) -> Self {
        Self { zone: Some(id.into()), ..self }
    }

    /// Sets what all chance follows.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Chooses the sort of hero; the base game has "melee", "ranged" and "caster".
    #[must_use]
    pub fn style(self, name: impl Into<String>) -> Self {
        Self { style: Some(name.into()), ..self }
    }

    /// Begins a new game.
    pub fn start(&self) -> Result<Simulation, Error> {
        let rules = self.load_rules()?;
        let zone = self.zone.as_ref().map(|id| rules.catalog().resolve("zone", id, ""));
        let start = zone.transpose().map_err(Error)?.map_or(GameStart::Home, GameStart::Zone);
        let hero = NewHero { style: self.style.clone(), ..NewHero::default() };
        Simulation::open(rules, InitialState::new(self.seed.unwrap_or(1), start, hero))
    }

    /// Goes on with a saved game, under this setup's mods. The bytes are those of an `.fxs` file.
    pub fn load(&self, save: &[u8]) -> Result<Simulation, Error> {
        Simulation::open(self.load_rules()?, InitialState::Saved(save.into()))
    }

    fn load_rules(&self) -> Result<Rules, Error> {
        let scan = ModSources::new(built_in::base_game(), &self.mods).scan();
        let art = ArtCache::from_prebuilt(include_bytes!("../../assets/base.art"));
        Ok(scan.load(&ModSet::default(), &art).map_err(Error::from_cause)?.rules)
    }
}

impl Simulation {
    fn open(rules: Rules, initial_state: InitialState) -> Result<Self, Error> {
        let mut game =
            Self { host: Host::open(rules, initial_state).map_err(Error::from_cause)?, bot: Bot::default() };
        game.report_failures()?;
        Ok(game)
    }

    /// Lets a sixtieth of a second pass. An error names scripts that failed; they are stopped, and the game can go on.
    pub fn tick(&mut self) -> Result<(), Error> {
        self.host.tick();
        self.report_failures()
    }

    /// Like [`Self::tick`], with the bot steering the hero.
    pub fn tick_with_bot(&mut self) -> Result<(), Error> {
        self.host.run_bot(PlayerId(0), &mut self.bot);
        self.tick()
    }

    /// How many ticks the game has run.
    pub fn ticks(&self) -> u64 {
        self.host.current_tick()
    }

    /// Runs a Lua chunk or expression as the console does, with `hero` and `exile.world`, and gives what it returns.
    pub fn eval(&mut self, code: &str) -> Result<serde_json::Value, Error> {
        let value = self.host.eval(code).map_err(Error::from_cause)?;
        self.report_failures()?;
        Ok(value.to_json())
    }

    /// The bytes of an `.fxs` file, which later releases can load too.
    pub fn save(&mut self) -> Result<Vec<u8>, Error> {
        self.host.save_bytes().map_err(Error::from_cause)
    }

    /// Equal for equal games of one version.
    pub fn state_hash(&mut self) -> Result<u64, Error> {
        self.host.state_hash().map_err(Error::from_cause)
    }

    fn report_failures(&mut self) -> Result<(), Error> {
        // Lua's `print` has gone to the `log` crate, and there is no console to show it.
        self.host.rules_mut().take_printed();
        match self.host.take_diagnostics() {
            Some(diagnostics) => Err(Error::from_cause(diagnostics)),
            None => Ok(()),
        }
    }
}

impl fmt::Debug for Simulation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Simulation").field("ticks", &self.ticks()).finish_non_exhaustive()
    }
}

impl Error {
    fn from_cause(cause: impl fmt::Display) -> Self {
        Self(format!("{cause:#}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Prints the same as `Display`, so that an excerpt stays readable when `main` returns the error.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
