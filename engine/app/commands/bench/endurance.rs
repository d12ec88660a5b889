//! `bench endurance`: the bot plays for hours, while its rules are reloaded and its game is saved and loaded.

use crate::{arguments::GlobalOptions, output, setup::ensure_no_script_errors};
use anyhow::{Context, Result, ensure};
use exile_host::{Host, InitialState};
use exile_sim::{Bot, GameStart, PlayerId, TICKS_PER_SECOND};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value as Json, json};

const MINUTE: u32 = 60 * TICKS_PER_SECOND;
/// A hero who kills nothing for this many minutes is stuck.
const MAX_MINUTES_WITHOUT_KILL: u32 = 10;

#[derive(Default)]
struct Counts {
    reloads: u32,
    loads: u32,
    zones_entered: u32,
    kills: u32,
    /// When the bot has run out of maps, another hero begins.
    heroes: u32,
}

fn zone_and_kills(host: &Host) -> Result<(exile_data::ZoneId, u32)> {
    let game = host.game();
    let zone = game.zone_of(game.hero_of(PlayerId(0)).context("the hero is gone")?)?;
    Ok((zone, game.zone(zone)?.kills))
}

pub fn run(global: &GlobalOptions, minutes: u32, seed: u64) -> Result<Json> {
    let mut host = Host::start(global.load_rules()?, seed, GameStart::Home)?;
    let mut bot = Bot::default();
    let mut rng = Pcg32::seed_from_u64(seed);
    let progress = output::progress_bar(minutes as usize);
    let mut counts = Counts { heroes: 1, ..Counts::default() };
    let mut memory = Vec::new();
    let mut last = zone_and_kills(&host)?;
    let mut last_kill = 0;
    for minute in 1..=minutes {
        for _ in 0..MINUTE {
            host.run_bot(PlayerId(0), &mut bot);
            host.tick();
            ensure_no_script_errors(&mut host)?;
            match rng.random_range(0..4 * MINUTE) {
                0 => {
                    host.reload(host.fresh_rules()?);
                    counts.reloads += 1;
                }
                1 => {
                    host = Host::open(host.fresh_rules()?, InitialState::Saved(host.save_bytes()?))?;
                    counts.loads += 1;
                }
                _ => {}
            }
            let now = zone_and_kills(&host)?;
            counts.zones_entered += u32::from(now.0 != last.0);
            if now.0 == last.0 && now.1 > last.1 {
                counts.kills += now.1 - last.1;
                last_kill = minute;
            }
            last = now;
        }
        if minute - last_kill >= MAX_MINUTES_WITHOUT_KILL {
            let view = host.view(PlayerId(0))?;
            let is_done = *view.zone_definition == view.content.game_rules().home && view.marker.is_none();
            ensure!(
                is_done,
                "the bot is stuck in {} at {}, in minute {minute}",
                view.zone_definition,
                view.hero.body.position
            );
            host = Host::start(host.fresh_rules()?, rng.random(), GameStart::Home)?;
            bot = Bot::default();
            counts.heroes += 1;
            last_kill = minute;
        }
        if minute.is_multiple_of(60) || minute == minutes {
            memory.push(
                memory_stats::memory_stats().context("this system does not tell its memory")?.physical_mem,
            );
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    let Counts { reloads, loads, zones_entered, kills, heroes } = counts;
    Ok(
        json!({ "reloads": reloads, "loads": loads, "zones_entered": zones_entered, "kills": kills, "heroes": heroes, "rss_bytes_by_hour": memory }),
    )
}
