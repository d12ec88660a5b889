//! `bench sim`, `bench net` and `bench soak`: fights without a window.

use super::stages::{self, Arena};
use crate::{
    arguments::{GlobalOptions, SoakOptions, StartOptions},
    output,
    setup::ensure_no_script_errors,
};
use anyhow::{Context, Result, ensure};
use exile_client::{median, percentile};
use exile_data::EntityId;
use exile_host::Host;
use exile_net::{
    Guest, GuestOptions, GuestStatus, InviteKey, LocalHero, Server, ServerOptions, TrafficStats,
};
use exile_sim::{Actor, Bot, EntityKind, Game, NewHero, PlayerId, TICK, TICKS_PER_SECOND};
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
        let mut options = ServerOptions::on_loopback(InviteKey::random()?);
        options.address.set_port(0);
        let mut game = Self { server: Server::open(&host, options)?, host, guests: Vec::new() };
        for _ in 0..count {
            let rules = game.host.rules();
            let guest_options =
                GuestOptions { mods: rules.mods().clone(), art: rules.art.clone(), data_dir: None };
            let guest = Guest::new(
                &game.server.invitation(),
                LocalHero::Throwaway(NewHero::default()),
                guest_options,
            )?;
            game.guests.push((guest, Bot::default()));
        }
        for _ in 0..MINUTE {
            if game.guests.iter().all(|(guest, _)| guest.status() == GuestStatus::Playing) {
                game.server.traffic = TrafficStats::default();
                return Ok(game);
            }
            for (guest, _) in &mut game.guests {
                guest.tick();
            }
            game.server.tick_paused(&mut game.host);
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
        let elapsed_ms = start.elapsed().as_secs_f64() * 1e3;
        ensure_no_script_errors(&mut self.host)?;
        Ok(elapsed_ms)
    }

    /// Turns the bytes sent over that many ticks into bytes a second for each guest.
    fn per_guest_second(&self, bytes: usize, ticks: u32) -> usize {
        bytes * TICKS_PER_SECOND as usize / ticks.max(1) as usize / self.guests.len()
    }
}

fn entities_of(game: &Game, kind: EntityKind) -> impl Iterator<Item = EntityId> {
    let zones = game.zone_ids().into_iter().flat_map(|zone| game.zone(zone));
    zones.flat_map(|zone| zone.entities()).filter(move |id| game.kind_of(*id) == Ok(kind))
}

fn awake_monsters(host: &Host) -> usize {
    let is_awake = |id: &EntityId| host.game().get::<Actor>(*id).is_ok_and(|actor| !actor.asleep);
    entities_of(host.game(), EntityKind::Monster).filter(is_awake).count()
}

/// The mean and the 99th percentile.
fn mean_and_p99(mut times: Vec<f64>) -> [f64; 2] {
    [times.iter().sum::<f64>() / times.len() as f64, percentile(&mut times, 99)]
}

pub fn sim(global: &GlobalOptions, arena: &Arena) -> Result<Json> {
    const WARM_UP: usize = 180;
    const TICKS: usize = 600;
    let (loaded, start_options) = stages::load_arena(global, arena)?;
    let mut host = start_options.start(loaded.rules)?;
    let mut bot = Bot::default();
    let tick = |_| {
        host.run_bot(PlayerId(0), &mut bot);
        let start = Instant::now();
        host.tick();
        start.elapsed().as_secs_f64() * 1e3
    };
    let before = crate::allocations::count();
    let times = (0..WARM_UP + TICKS).map(tick).collect::<Vec<_>>().split_off(WARM_UP);
    let allocations = (crate::allocations::count() - before) / (WARM_UP + TICKS);
    ensure_no_script_errors(&mut host)?;
    let [mean, slow] = mean_and_p99(times.clone());
    Ok(json!({
        "tick_ms": median(times),
        "mean_tick_ms": mean,
        "slow_tick_ms": slow,
        "times_real_time": TICK_MS / mean,
        "allocations": allocations,
        "awake_monsters": awake_monsters(&host),
        "projectiles": entities_of(host.game(), EntityKind::Projectile).count(),
    }))
}

pub fn net(global: &GlobalOptions, start_options: StartOptions) -> Result<Json> {
    let (rules, start_options) = stages::load_or_largest_zone(global, start_options)?;
    let mut game = LoopbackGame::connect(start_options.start_empty(rules)?, 4)?;
    game.server.traffic.full_bytes = Some(0);
    let zone = game.host.game().zone_ids()[0];
    let mut ticks = 0;
    let mut in_zone = 0;
    while ticks < 3 * MINUTE && !game.host.game().zone(zone)?.milestones.contains_key("cleared") {
        game.tick()?;
        ticks += 1;
        in_zone += game.host.game().zone(zone)?.entities().len();
    }
    let traffic = game.server.traffic;
    let full = traffic.full_bytes.unwrap_or_default();
    let snapshots = traffic.snapshots as f64;
    Ok(json!({
        "bytes_per_update": traffic.update_bytes as f64 / traffic.updates as f64,
        "entities_per_snapshot": traffic.entities as f64 / snapshots,
        "entities_in_zone": in_zone as f64 / f64::from(ticks),
        "updates_per_snapshot": traffic.updates as f64 / snapshots,
        "snapshot_bytes_per_second": game.per_guest_second(traffic.snapshot_bytes, ticks),
        "full_state_bytes_per_second": game.per_guest_second(full, ticks),
        "news_bytes_per_second": game.per_guest_second(traffic.reliable_bytes, ticks),
        "packet_bytes_per_second": game.per_guest_second(traffic.packet_bytes, ticks),
        "seconds": ticks / TICKS_PER_SECOND,
        "kills": game.host.game().zone(zone)?.kills,
    }))
}

pub fn soak(
    global: &GlobalOptions,
    &SoakOptions { guests, monsters, minutes }: &SoakOptions,
) -> Result<Json> {
    let (loaded, start_options) = stages::load_arena(global, &Arena { monsters, ..Arena::default() })?;
    let mut game = LoopbackGame::connect(start_options.start_empty(loaded.rules)?, guests)?;
    let ticks = minutes * MINUTE;
    let progress = output::progress_bar((minutes * MINUTE) as usize);
    // The list is filled at once, or its growth would look like a leak.
    let mut times = vec![f64::NAN; ticks as usize];
    let mut memory = Vec::new();
    for minute in times.chunks_mut(MINUTE as usize) {
        for time in minute {
            *time = game.tick()?;
            progress.inc(1);
        }
        memory
            .push(memory_stats::memory_stats().context("this system does not tell its memory")?.physical_mem);
    }
    progress.finish_and_clear();
    let [mean, slow] = mean_and_p99(times);
    let traffic = game.server.traffic;
    Ok(json!({
        "mean_tick_ms": mean,
        "slow_tick_ms": slow,
        "share_of_a_core": mean / TICK_MS,
        "awake_monsters": awake_monsters(&game.host),
        "entities_per_snapshot": traffic.entities as f64 / traffic.snapshots as f64,
        "packet_bytes_per_second": game.per_guest_second(traffic.packet_bytes, ticks),
        "rss_bytes_by_minute": memory,
    }))
}
