//! The bot plays from a new hero on, without a window, and each zone that it clears is reported.

use crate::trial::CLEARED;
use anyhow::Result;
use exile_data::{Id, Value};
use exile_host::Host;
use exile_sim::{Bot, BotMode, PlayerId};

/// The key of the shown value in which the rules sum up a hero.
const SUMMARY_KEY: &str = "summary";

/// The milestone of a zone that is only a part of a stage.
const STRETCH: &str = "stretch";

pub struct Campaign {
    pub bot_mode: BotMode,
    pub zones_to_clear: usize,
    pub max_ticks: u64,
}

/// What happened from one cleared zone to the next.
#[derive(Clone, Debug, PartialEq)]
pub struct CampaignStage {
    pub zone: Id,
    /// This is false only for a last stage in which time ran out.
    pub is_cleared: bool,
    pub ticks: u64,
    pub deaths: u32,
    pub summary: Value,
}

impl Campaign {
    /// The `mode` with which a new hero gets the whole story, its opening too.
    pub const MODE: &str = "story";

    pub fn run(&self, host: &mut Host) -> Result<Vec<CampaignStage>> {
        let player = PlayerId(0);
        let mut bot = Bot::new(self.bot_mode);
        let mut stages = Vec::new();
        let hero = host.view(player)?.hero.id;
        let home = host.view(player)?.zone;
        let mut stage_start = 0;
        let mut deaths = 0;
        let mut was_alive = true;
        let mut last_zone_away = Id::default();
        while stages.len() < self.zones_to_clear && host.current_tick() < self.max_ticks {
            host.run_bot(player, &mut bot);
            host.tick();
            let game = host.game();
            let tick = host.current_tick();
            let zone = game.zone(game.zone_of(hero)?)?;
            let is_alive = game.is_alive(hero);
            if was_alive && !is_alive {
                deaths += 1;
            }
            was_alive = is_alive;
            if game.zone_of(hero)? != home {
                last_zone_away = zone.definition.clone();
            }
            let is_cleared =
                zone.milestones.get(CLEARED) == Some(&tick) && !zone.milestones.contains_key(STRETCH);
            if is_cleared || tick == self.max_ticks {
                let summary = host.view(player)?.shown[1].get(SUMMARY_KEY).cloned().unwrap_or_default();
                stages.push(CampaignStage {
                    zone: last_zone_away.clone(),
                    is_cleared,
                    ticks: tick - stage_start,
                    deaths,
                    summary,
                });
                stage_start = tick;
                deaths = 0;
            }
        }
        Ok(stages)
    }
}
