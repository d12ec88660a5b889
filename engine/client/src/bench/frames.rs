//! Whole frames of a client: screenshots, `bench frame` and `bench reload`.

use super::{
    stage,
    statistics::{median, percentile},
};
use crate::{
    modes::{Client, reload},
    platform::window::{self, WindowPurpose},
    screen::Display,
};
use anyhow::{Context, Result, ensure};
use exile_assets::AtlasStore;
use exile_os::time::Instant;
use exile_script::Diagnostics;
use exile_sim::TICK;
use glam::UVec2;
use image::RgbaImage;
use macroquad::window::next_frame;
use std::time::Duration;

const WARM_UP_FRAMES: u32 = 90;
const FRAMES: u32 = 300;
/// They let work that an edit began in the background end.
const FRAMES_BETWEEN_EDITS: u32 = 20;
const PROFILED_FRAMES: u32 = 30;

#[derive(Debug, Default)]
pub struct FrameFigures {
    pub frame_ms: f64,
    pub slow_frame_ms: f64,
    pub slowest_frame_ms: f64,
    /// The fewest monsters in any frame.
    pub monsters_drawn: usize,
    pub monster_draw_calls: u32,
    /// The calls for the world; the interface's are macroquad's own.
    pub draw_calls: u32,
    /// The mean for a frame, with its tick.
    pub allocations: usize,
    pub atlas_bytes: usize,
    pub rss_bytes: usize,
    /// The mean of each draw call, from further frames in which each is waited for.
    pub passes_ms: Vec<(&'static str, f64)>,
}

/// Each frame has one tick, the interface, the swap and a wait for the GPU.
pub fn bench_frame(
    mut client: Client,
    atlases: AtlasStore,
    size: UVec2,
    zoom: f32,
    is_smooth: bool,
    allocations: fn() -> usize,
) -> Result<FrameFigures> {
    stage::in_window(size, async move {
        next_frame().await;
        let mut display = Display::new(atlases, WindowPurpose::Play);
        display.zoom.fixed = Some(zoom);
        if is_smooth {
            display.renderer.smooth_all_actors();
        }
        let mut times = Vec::new();
        let mut figures = FrameFigures { monsters_drawn: usize::MAX, ..FrameFigures::default() };
        for frame in 0..WARM_UP_FRAMES + FRAMES {
            let start = Instant::now();
            let allocations_before = allocations();
            display.renderer.gpu.draw_calls = 0;
            stage::tick(&mut client);
            stage::present(&mut client, &mut display).await?;
            if frame >= WARM_UP_FRAMES {
                times.push(start.elapsed().as_secs_f64() * 1e3);
                figures.allocations += allocations() - allocations_before;
                let view = client.mode.view(&client.context.host)?;
                figures.monsters_drawn = figures.monsters_drawn.min(display.monsters_drawn(&view));
                figures.monster_draw_calls =
                    figures.monster_draw_calls.max(display.renderer.sprite_draw_calls);
                figures.draw_calls = figures.draw_calls.max(display.renderer.gpu.draw_calls);
            }
        }
        display.renderer.gpu.pass_timings = Some(Default::default());
        for _ in 0..PROFILED_FRAMES {
            stage::tick(&mut client);
            stage::present(&mut client, &mut display).await?;
        }
        let passes = display.renderer.gpu.pass_timings.take().unwrap_or_default().into_iter();
        figures.passes_ms =
            passes.map(|(name, time)| (name, (time / PROFILED_FRAMES).as_secs_f64() * 1e3)).collect();
        let memory = memory_stats::memory_stats().context("this system does not tell its memory")?;
        Ok(FrameFigures {
            slow_frame_ms: percentile(&mut times, 99),
            slowest_frame_ms: percentile(&mut times, 100),
            frame_ms: median(times),
            allocations: figures.allocations / FRAMES as usize,
            atlas_bytes: display.renderer.atlases.bytes(),
            rss_bytes: memory.physical_mem,
            ..figures
        })
    })
}

/// Runs that many ticks, and returns the picture with the scripts that failed on the way.
pub fn take_shot(
    mut client: Client,
    atlases: AtlasStore,
    size: UVec2,
    ticks: u64,
    zoom: Option<f32>,
) -> Result<(RgbaImage, Option<Diagnostics>)> {
    stage::in_window(size, async move {
        for _ in 0..ticks {
            stage::skip_frame(&mut client);
        }
        let diagnostics = client.context.host.take_diagnostics();
        let mut display = Display::new(atlases, WindowPurpose::Measure);
        display.zoom.fixed = zoom;
        display.seconds = ticks as f64 * f64::from(TICK);
        // The interface of one frame styles and frames the world of the next.
        for _ in 0..2 {
            // The window has its size only after its first frame.
            next_frame().await;
            display.reset_framing();
            let bake_errors = stage::draw(&mut client, &mut display, 0.0)?;
            ensure!(bake_errors.is_empty(), "{}", bake_errors.join("\n"));
        }
        Ok((window::screenshot()?, diagnostics))
    })
}

/// Returns the seconds from each call of `edit` to the end of the first frame that shows it, and the seconds of a
/// plain frame between edits.
pub fn time_reloads(
    mut client: Client,
    atlases: AtlasStore,
    size: UVec2,
    count: u32,
    edit: impl Fn(u32) -> Result<()> + 'static,
) -> Result<(Vec<f64>, Vec<f64>)> {
    const MAX_WAIT: Duration = Duration::from_secs(10);
    stage::in_window(size, async move {
        let mut display = Display::new(atlases, WindowPurpose::Play);
        let mut reload_times = Vec::new();
        let mut frame_times = Vec::new();
        for round in 0..count {
            for _ in 0..FRAMES_BETWEEN_EDITS {
                reload_and_present(&mut client, &mut display).await?;
            }
            let start = Instant::now();
            reload_and_present(&mut client, &mut display).await?;
            frame_times.push(start.elapsed().as_secs_f64());

            let generation = client.context.generation();
            let start = Instant::now();
            edit(round)?;
            while client.context.generation() == generation || display.renderer.lacks_meshes() {
                ensure!(start.elapsed() < MAX_WAIT, "a save had no effect");
                reload_and_present(&mut client, &mut display).await?;
            }
            reload_times.push(start.elapsed().as_secs_f64());
        }
        Ok((reload_times, frame_times))
    })
}

async fn reload_and_present(client: &mut Client, display: &mut Display) -> Result<()> {
    let Client { mode, context } = client;
    if let Some(loaded) = reload::poll_edits(mode, context) {
        reload::apply(mode, context, loaded, reload::swap_rules);
    }
    stage::tick(client);
    stage::present(client, display).await
}
