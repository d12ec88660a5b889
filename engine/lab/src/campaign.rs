//! The bot plays from a new hero on, without a window, and each zone that it clears is noted.

use crate::trial::CLEARED;
use anyhow::Result;
use exile_data::{Id, Value};
use exile_host::Host;
use exile_sim::{Bot, BotMode, PlayerId};

/// The key under which rules show what is worth noting of a hero.
const SUMMARY_KEY: &str = "summary";

pub struct Campaign {
    pub manner: BotMode,
    pub zones_to_clear: usize,
    pub max_ticks: u64,
}

/// All that happened from one clearing to the next.
#[derive(Clone, Debug, PartialEq)]
pub struct CampaignStage {
    pub zone: Id,
    /// False for the last stage, if time ran out in it.
    pub is_cleared: bool,
    pub ticks: u64,
    pub deaths: u32,
    pub summary: Value,
}

impl Campaign {
    pub fn run(&self, host: &mut Host) -> Result<Vec<CampaignStage>> {
        let (player, mut bot, mut stages) = (PlayerId(0), Bot::new(self.manner), Vec::new());
        let (hero, home) = host.view(player).map(|view| (view.hero.id, view.zone))?;
        let (mut began, mut deaths, mut was_alive, mut away) = (0, 0, true, Id::default());
        while stages.len() < self.zones_to_clear && host.game().state.tick < self.max_ticks {
            host.run_bot(player, &mut bot);
            host.tick();
            let (game, tick) = (host.game(), host.game().state.tick);
            let (zone, is_alive) = (game.zone(game.zone_of(hero)?)?, game.is_alive(hero));
            deaths += u32::from(std::mem::replace(&mut was_alive, is_alive) && !is_alive);
            if game.zone_of(hero)? != home {
                away = zone.definition.clone();
            }
            let is_cleared = zone.milestones.get(CLEARED) == Some(&tick);
            if is_cleared || tick == self.max_ticks {
                let summary = host.view(player)?.shown[1].get(SUMMARY_KEY).cloned().unwrap_or_default();
                stages.push(CampaignStage {
                    zone: away.clone(),
                    is_cleared,
                    ticks: tick - began,
                    deaths,
                    summary,
                });
                (began, deaths) = (tick, 0);
            }
        }
        Ok(stages)
    }
}
