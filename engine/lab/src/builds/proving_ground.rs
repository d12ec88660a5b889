//! Plays one build through its trials.

use anyhow::{Context, Result, anyhow};
use exile_data::{Typed, Value, record};
use exile_host::Host;
use exile_os::time::Instant;
use exile_script::{ArtCache, Diagnostics, ModSet, Rules};
use exile_sim::{Bot, GameStart, PlayerId, TICK};
use std::{collections::BTreeMap, time::Duration};

const EXPORT: &str = "exile.import('base')._builds";
const POLL_TICKS: u32 = 15;
/// A trial that ends in death counts as this many times as slow.
const DEATH_PENALTY: f64 = 2.0;
/// A build that gets nowhere counts as having done this share, so that its time is finite.
const MIN_PROGRESS: f64 = 0.01;

/// The ids that a build has of each sort of choice, such as "supports".
pub type Picks = BTreeMap<String, Vec<String>>;

record! {
    /// All that can be chosen.
    pub struct Choices {
        /// What each main skill can have.
        skills: BTreeMap<String, BTreeMap<String, Vec<String>>>,
        /// How many of each sort a build can have.
        limits: BTreeMap<String, u32>,
        /// What players read, by sort and id. The main skills are the sort "skills".
        names: BTreeMap<String, BTreeMap<String, String>>,
        /// The sorts that a plain build goes without.
        plain_lacks: Vec<String>,
        /// The trials in their order.
        trials: Vec<TrialPlan>,
    }

    /// One trial.
    pub struct TrialPlan {
        /// Its name.
        name: String,
        /// After this long, the time for the rest is worked out from the progress so far.
        seconds: f32,
    }

    /// A build as the rules have put it on a hero.
    pub struct Outfit {
        /// What it has, which is less than was asked for if not all fits together.
        picks: BTreeMap<String, Vec<String>>,
        /// The line with which a player can copy it.
        code: String,
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Build {
    pub skill: String,
    /// A sort that is missing is left to the rules' own judgement.
    pub picks: Picks,
}

#[derive(Clone, Debug)]
pub struct Measurement {
    pub build: Build,
    pub code: String,
    /// The name and the seconds of each trial.
    pub trials: Vec<(String, f64)>,
    pub deaths: u32,
    /// The 99th percentile of the ticks' real time, in the heaviest trial. No search depends on it.
    pub slow_tick_ms: f64,
}

impl Measurement {
    pub fn seconds(&self) -> f64 {
        self.trials.iter().map(|(_, seconds)| seconds).sum()
    }

    /// The mean times of several runs of one build, and all their deaths.
    pub(super) fn mean(runs: &[Self]) -> Self {
        let mut mean = runs[0].clone();
        for (index, (_, seconds)) in mean.trials.iter_mut().enumerate() {
            *seconds = runs.iter().map(|run| run.trials[index].1).sum::<f64>() / runs.len() as f64;
        }
        Self { deaths: runs.iter().map(|run| run.deaths).sum(), ..mean }
    }
}

/// One VM, which plays game after game.
pub(super) struct ProvingGround(Option<Rules>);

fn ask<T: Typed>(host: &mut Host, call: &str) -> Result<T> {
    let mut answer = host.eval(&format!("{EXPORT}.{call}"))?;
    if let Some(diagnostics) = host.take_diagnostics() {
        return Err(diagnostics.into());
    }
    match T::shape().check(&mut answer, &|_: &str, name: &str| Ok(name.into())).first() {
        Some(flaw) => Err(anyhow!("the answer of `builds.{call}` is wrong: {flaw}")),
        None => T::from_value(&answer).context("the answer cannot be read"),
    }
}

/// Ids and sorts are of a-z, 0-9 and `_-:`, which Rust and Lua quote alike.
fn picks_as_lua(picks: &Picks) -> String {
    let list = |ids: &[String]| ids.iter().map(|id| format!("{id:?}")).collect::<Vec<_>>().join(", ");
    let sorts: Vec<String> =
        picks.iter().map(|(sort, ids)| format!("[{sort:?}] = {{ {} }}", list(ids))).collect();
    format!("{{ {} }}", sorts.join(", "))
}

impl ProvingGround {
    pub fn new(mods: &ModSet, art: &ArtCache) -> Result<Self> {
        let rules =
            Rules::load(mods, art).map_err(|problems| Diagnostics { problems, mods: mods.clone() })?;
        Ok(Self(Some(rules)))
    }

    fn with_game<T>(&mut self, seed: u64, play: impl FnOnce(&mut Host) -> Result<T>) -> Result<T> {
        let mut host = Host::start(self.0.take().context("an earlier game failed")?, seed, GameStart::Home)?;
        let result = play(&mut host);
        self.0 = Some(host.into_rules());
        result
    }

    pub fn choices(&mut self) -> Result<Choices> {
        self.with_game(0, |host| {
            let is_offered = host.eval(&format!("{EXPORT} ~= nil")).is_ok_and(|it| it == Value::Bool(true));
            anyhow::ensure!(is_offered, "`builds` works only with the base game and its mods");
            ask(host, "choices()")
        })
    }

    pub fn measure(&mut self, build: &Build, plans: &[TrialPlan], seed: u64) -> Result<Measurement> {
        self.with_game(seed, |host| {
            let Outfit { picks, code } =
                ask(host, &format!("equip(hero, {:?}, {})", build.skill, picks_as_lua(&build.picks)))?;
            let build = Build { skill: build.skill.clone(), picks };
            let mut measurement =
                Measurement { build, code, trials: Vec::new(), deaths: 0, slow_tick_ms: 0.0 };
            for plan in plans {
                let mut tick_times = Vec::new();
                let (seconds, has_died) = play_trial(host, plan, &mut tick_times)?;
                tick_times.sort_unstable();
                let slow = tick_times.get(tick_times.len() * 99 / 100).copied().unwrap_or_default();
                measurement.slow_tick_ms = measurement.slow_tick_ms.max(slow.as_secs_f64() * 1e3);
                measurement.trials.push((plan.name.clone(), seconds));
                measurement.deaths += u32::from(has_died);
            }
            Ok(measurement)
        })
    }
}

/// Returns the seconds that the whole trial takes or would take, and whether the hero died.
fn play_trial(host: &mut Host, plan: &TrialPlan, tick_times: &mut Vec<Duration>) -> Result<(f64, bool)> {
    let player = PlayerId(0);
    ask::<()>(host, &format!("begin(hero, {:?})", plan.name))?;
    let hero = host.game().hero_of(player).context("there is no hero")?;
    let mut bot = Bot::default();
    let mut seconds = 0.0;
    loop {
        for _ in 0..POLL_TICKS {
            if host.game().is_alive(hero) {
                host.run_bot(player, &mut bot);
                let start = Instant::now();
                host.tick();
                tick_times.push(start.elapsed());
                seconds += f64::from(TICK);
            }
        }
        let progress: f64 = ask(host, "progress(hero)")?;
        let has_died = !host.game().is_alive(hero) && progress < 1.0;
        if progress >= 1.0 || has_died || seconds >= f64::from(plan.seconds) {
            let whole = seconds / progress.clamp(MIN_PROGRESS, 1.0);
            // An early death must not look quick.
            let lost = (whole * DEATH_PENALTY).max(f64::from(plan.seconds) * DEATH_PENALTY);
            return Ok((if has_died { lost } else { whole }, has_died));
        }
    }
}
