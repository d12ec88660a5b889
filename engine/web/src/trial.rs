//! `window.freeexile.sim`: what `freeexile sim` does, in a game of its own.

use crate::{base_game, messages::SimOptions};
use anyhow::{Result, anyhow};
use exile_host::{Host, InitialState};
use exile_lab::Trial;
use exile_script::{ArtCache, ModSet};
use exile_sim::{GameStart, NewHero};

pub fn run(SimOptions { zone, seed, ticks, style }: SimOptions, art: &ArtCache) -> Result<serde_json::Value> {
    let rules = base_game::alone()?.scan().load(&ModSet::default(), art)?.rules;
    let zone = rules.catalog().resolve("zone", &zone, "").map_err(|message| anyhow!(message))?;
    let hero = NewHero { style, ..NewHero::default() };
    let mut host = Host::open(rules, InitialState::new(seed.unwrap_or(1), GameStart::Zone(zone), hero))?;
    let report = Trial::lasting(ticks.unwrap_or(Trial::DEFAULT_TICKS)).run(&mut host)?;
    Ok(report.to_json(host.take_diagnostics().as_ref()))
}
