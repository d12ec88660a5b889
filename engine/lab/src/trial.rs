//! The bot plays the zone that it starts in, without a window.

use crate::tally::Tally;
use anyhow::Result;
use exile_host::Host;
use exile_script::Diagnostics;
use exile_sim::{Bot, BotMode, PlayerId};
use glam::Vec2;
use std::num::NonZeroU64;

/// The milestones by which the rules report how a zone is going.
pub(crate) const CLEARED: &str = "cleared";
const GATE_OPEN: &str = "gate_open";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrialOutcome {
    Cleared,
    Died,
    Timeout,
}

impl TrialOutcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Cleared => "cleared",
            Self::Died => "died",
            Self::Timeout => "timeout",
        }
    }
}

pub struct Trial {
    pub bot_mode: BotMode,
    pub max_ticks: u64,
    /// The ticks between calls of [`Host::relaunch`].
    pub relaunch_every: Option<NonZeroU64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TrialReport {
    pub outcome: TrialOutcome,
    pub ticks: u64,
    pub kills: u32,
    pub gate_open_tick: Option<u64>,
    pub state_hash: u64,
    pub tally: Tally,
    pub final_position: Vec2,
}

impl TrialReport {
    /// What `sim --json` prints.
    pub fn to_json(&self, diagnostics: Option<&Diagnostics>) -> serde_json::Value {
        let problems = diagnostics.into_iter().flat_map(|diagnostics| &diagnostics.problems);
        serde_json::json!({
            "outcome": self.outcome.name(),
            "ticks": self.ticks,
            "kills": self.kills,
            "gate_open_tick": self.gate_open_tick,
            "script_errors": problems.map(ToString::to_string).collect::<Vec<_>>(),
            "state_hash": format!("{:016x}", self.state_hash),
        })
    }
}

impl Trial {
    pub const DEFAULT_TICKS: u64 = 72_000;

    /// A trial for the careful bot.
    pub fn lasting(max_ticks: u64) -> Self {
        Self { bot_mode: BotMode::Careful, max_ticks, relaunch_every: None }
    }

    pub fn run(&self, host: &mut Host) -> Result<TrialReport> {
        let player = PlayerId(0);
        let mut bot = Bot::new(self.bot_mode);
        let zone = host.view(player)?.zone;
        let hero = host.view(player)?.hero.id;
        let mut report = TrialReport {
            outcome: TrialOutcome::Timeout,
            ticks: 0,
            kills: 0,
            gate_open_tick: None,
            state_hash: 0,
            tally: Tally::default(),
            final_position: Vec2::ZERO,
        };
        loop {
            if let Ok(zone) = host.game().zone(zone) {
                report.kills = zone.kills;
                report.gate_open_tick = zone.milestones.get(GATE_OPEN).copied();
                if zone.milestones.contains_key(CLEARED) {
                    report.outcome = TrialOutcome::Cleared;
                } else if !host.game().is_alive(hero) {
                    report.outcome = TrialOutcome::Died;
                }
            }
            if report.outcome != TrialOutcome::Timeout || report.ticks >= self.max_ticks {
                return Ok(TrialReport {
                    state_hash: host.state_hash()?,
                    final_position: host.game().position(hero)?,
                    ..report
                });
            }
            host.run_bot(player, &mut bot);
            host.tick();
            report.tally.record_tick(host.game());
            report.ticks += 1;
            if self.relaunch_every.is_some_and(|every| report.ticks % every == 0) {
                host.relaunch()?;
            }
        }
    }
}
