//! `bench sim`, `bench net` and `bench soak`: fights without a window.

use super::stages;
use crate::{
    arguments::{GlobalOptions, SoakOptions, StartOptions},
    output,
};
use anyhow::{Context, Result, ensure};
use exile_client::{median, percentile};
use exile_host::Host;
use exile_net::{
    Guest, GuestOptions, GuestStatus, InviteKey, LocalHero, Server, ServerOptions, TrafficStats,
};
use exile_sim::{Actor, Bot, EntityKind, NewHero, PlayerId, TICK, TICKS_PER_SECOND};
use serde_json::{Value as Json, json};
use std::time::{Duration, Instant};

const MINUTE: u32 = 60 * TICKS_PER_SECOND;
const TICK_MS: f64 = TICK as f64 * 1e3;

/// A server and bots that take turns on one thread, with real sockets between them.
struct LoopbackGame {
    host: Host,
    server: Server,
    guests: Vec<(Guest, Bot)>,
}

impl LoopbackGame {
    fn connect(host: Host, count: u8) -> Result<Self> {
        let mut terms = ServerOptions::on_loopback(InviteKey::random()?);
        terms.address.set_port(0);
        let mut party = Self { server: Server::open(&host, terms)?, host, guests: Vec::new() };
        for _ in 0..count {
            let rules = party.host.rules();
            let home = GuestOptions { mods: rules.mods().clone(), art: rules.art.clone(), data_dir: None };
            let guest =
                Guest::new(&party.server.invitation(), LocalHero::Throwaway(NewHero::default()), home)?;
            party.guests.push((guest, Bot::default()));
        }
        for _ in 0..MINUTE {
            if party.guests.iter().all(|(guest, _)| guest.status() == GuestStatus::Playing) {
                party.server.traffic = TrafficStats::default();
                return Ok(party);
            }
            party.guests.iter_mut().for_each(|(guest, _)| guest.tick());
            party.server.tick_paused(&mut party.host);
            std::thread::sleep(Duration::from_secs_f32(TICK));
        }
        anyhow::bail!("not all guests got in")
    }

    /// Returns the milliseconds that the server took.
    fn tick(&mut self) -> Result<f64> {
        for (guest, bot) in &mut self.guests {
            guest.run_bot(bot);
            guest.tick();
            guest.take_loaded();
            ensure!(guest.status() == GuestStatus::Playing, "a guest dropped out: {:?}", guest.status());
        }
        let start = Instant::now();
        self.server.tick(&mut self.host)?;
        let taken = start.elapsed().as_secs_f64() * 1e3;
        self.host.take_diagnostics().map_or(Ok(taken), |trouble| Err(trouble.into()))
    }

    /// For each guest, of a count of bytes over that many ticks.
    fn per_guest_second(&self, bytes: usize, ticks: u32) -> usize {
        bytes * TICKS_PER_SECOND as usize / ticks.max(1) as usize / self.guests.len()
    }
}

fn awake_monsters(host: &Host) -> usize {
    let game = host.game();
    let all = game.zone_ids().into_iter().flat_map(|zone| game.zone(zone)).flat_map(|zone| zone.entities());
    all.filter(|id| {
        game.kind_of(*id) == Ok(EntityKind::Monster) && game.get::<Actor>(*id).is_ok_and(|it| !it.asleep)
    })
    .count()
}

/// The mean, and what all but one in a hundred stay under.
fn mean_and_p99(mut times: Vec<f64>) -> [f64; 2] {
    [times.iter().sum::<f64>() / times.len() as f64, percentile(&mut times, 99)]
}

pub fn sim(common: &GlobalOptions, monsters: u32, tiles: Option<glam::UVec2>) -> Result<Json> {
    const WARM_UP: usize = 180;
    const TICKS: usize = 1200;
    let (loaded, place) = stages::load_arena(common, monsters, tiles)?;
    let (mut host, mut bot) = (place.start(loaded.rules)?, Bot::default());
    let tick = |_| {
        host.run_bot(PlayerId(0), &mut bot);
        let start = Instant::now();
        host.tick();
        start.elapsed().as_secs_f64() * 1e3
    };
    let before = crate::allocations::count();
    let times = (0..WARM_UP + TICKS).map(tick).collect::<Vec<_>>().split_off(WARM_UP);
    let allocations = (crate::allocations::count() - before) / (WARM_UP + TICKS);
    host.take_diagnostics().map_or(Ok(()), Err)?;
    let [mean, slow] = mean_and_p99(times.clone());
    Ok(json!({
        "tick_ms": median(times),
        "mean_tick_ms": mean,
        "slow_tick_ms": slow,
        "times_real_time": TICK_MS / mean,
        "allocations": allocations,
        "awake_monsters": awake_monsters(&host),
    }))
}

pub fn net(common: &GlobalOptions, place: StartOptions) -> Result<Json> {
    let (rules, place) = stages::load_or_largest_zone(common, place)?;
    let mut party = LoopbackGame::connect(place.start_empty(rules)?, 4)?;
    party.server.traffic.full_bytes = Some(0);
    let (zone, mut ticks, mut in_zone) = (party.host.game().zone_ids()[0], 0, 0);
    while ticks < 3 * MINUTE && !party.host.game().zone(zone)?.milestones.contains_key("cleared") {
        party.tick()?;
        ticks += 1;
        in_zone += party.host.game().zone(zone)?.entities().len();
    }
    let traffic = party.server.traffic;
    let (full, snapshots) = (traffic.full_bytes.unwrap_or_default(), traffic.snapshots as f64);
    Ok(json!({
        "bytes_per_update": traffic.update_bytes as f64 / traffic.updates as f64,
        "entities_per_snapshot": traffic.entities as f64 / snapshots,
        "entities_in_zone": in_zone as f64 / f64::from(ticks),
        "updates_per_snapshot": traffic.updates as f64 / snapshots,
        "snapshot_bytes_per_second": party.per_guest_second(traffic.snapshot_bytes, ticks),
        "full_state_bytes_per_second": party.per_guest_second(full, ticks),
        "news_bytes_per_second": party.per_guest_second(traffic.reliable_bytes, ticks),
        "packet_bytes_per_second": party.per_guest_second(traffic.packet_bytes, ticks),
        "seconds": ticks / TICKS_PER_SECOND,
        "kills": party.host.game().zone(zone)?.kills,
    }))
}

pub fn soak(
    common: &GlobalOptions,
    &SoakOptions { guests, monsters, minutes }: &SoakOptions,
) -> Result<Json> {
    let (loaded, place) = stages::load_arena(common, monsters, None)?;
    let mut party = LoopbackGame::connect(place.start_empty(loaded.rules)?, guests)?;
    let (ticks, progress) = (minutes * MINUTE, output::progress_bar((minutes * MINUTE) as usize));
    // Filled at once, or the list itself would look like a leak.
    let (mut times, mut memory) = (vec![f64::NAN; ticks as usize], Vec::new());
    for minute in times.chunks_mut(MINUTE as usize) {
        for time in minute {
            *time = party.tick()?;
            progress.inc(1);
        }
        memory
            .push(memory_stats::memory_stats().context("this system does not tell its memory")?.physical_mem);
    }
    progress.finish_and_clear();
    let ([mean, slow], traffic) = (mean_and_p99(times), party.server.traffic);
    Ok(json!({
        "mean_tick_ms": mean,
        "slow_tick_ms": slow,
        "share_of_a_core": mean / TICK_MS,
        "awake_monsters": awake_monsters(&party.host),
        "entities_per_snapshot": traffic.entities as f64 / traffic.snapshots as f64,
        "packet_bytes_per_second": party.per_guest_second(traffic.packet_bytes, ticks),
        "rss_bytes_by_minute": memory,
    }))
}
