//! Whole frames of a session: screenshots, `bench frame` and `bench reload`.

use super::{median, percentile};
use crate::{
    Session,
    display::Display,
    input::InputState,
    platform::window::{self, WindowPurpose},
};
use anyhow::{Context, Result};
use exile_script::Diagnostics;
use exile_sim::TICK;
use glam::UVec2;
use image::RgbaImage;
use macroquad::window::next_frame;
use std::time::{Duration, Instant};

const WARM_UP_FRAMES: u32 = 90;
const FRAMES: u32 = 300;
const PROFILED_FRAMES: u32 = 30;

#[derive(Debug, Default)]
pub struct FrameFigures {
    pub frame_ms: f64,
    pub slow_frame_ms: f64,
    /// The fewest in any frame.
    pub monsters_drawn: usize,
    pub monster_draw_calls: u32,
    /// Those of the world; the interface's are macroquad's own.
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
    mut session: Session,
    size: UVec2,
    zoom: f32,
    allocations: fn() -> usize,
) -> Result<FrameFigures> {
    let work = async move {
        next_frame().await;
        let (mut display, mut times) = (Display::new(&session, WindowPurpose::Play), Vec::new());
        let mut figures = FrameFigures { monsters_drawn: usize::MAX, ..FrameFigures::default() };
        display.zoom.fixed = Some(zoom);
        for frame in 0..WARM_UP_FRAMES + FRAMES {
            let (start, allocated) = (Instant::now(), allocations());
            display.renderer.gpu.draw_calls = 0;
            session.tick();
            session.frame(&mut display, &InputState::empty(), TICK)?;
            next_frame().await;
            display.renderer.gpu.finish();
            if frame >= WARM_UP_FRAMES {
                times.push(start.elapsed().as_secs_f64() * 1e3);
                figures.allocations += allocations() - allocated;
                figures.monsters_drawn = figures.monsters_drawn.min(display.monsters_drawn(&session.view()?));
                figures.monster_draw_calls =
                    figures.monster_draw_calls.max(display.renderer.sprite_draw_calls);
                figures.draw_calls = figures.draw_calls.max(display.renderer.gpu.draw_calls);
            }
        }
        display.renderer.gpu.pass_timings = Some(Default::default());
        for _ in 0..PROFILED_FRAMES {
            session.tick();
            session.frame(&mut display, &InputState::empty(), TICK)?;
            next_frame().await;
        }
        let passes = display.renderer.gpu.pass_timings.take().into_iter().flatten();
        figures.passes_ms =
            passes.map(|(name, time)| (name, (time / PROFILED_FRAMES).as_secs_f64() * 1e3)).collect();
        Ok(FrameFigures {
            slow_frame_ms: percentile(&mut times, 99),
            frame_ms: median(times),
            allocations: figures.allocations / FRAMES as usize,
            atlas_bytes: display.renderer.atlases.bytes(),
            rss_bytes: memory_stats::memory_stats()
                .context("this system does not tell its memory")?
                .physical_mem,
            ..figures
        })
    };
    window::run("FreeExile", size, WindowPurpose::Measure, work)?
        .context("the window was closed too early")?
}

/// Runs that many ticks, and returns the picture. A script that fails on the way is an error.
pub fn take_shot(
    mut session: Session,
    size: UVec2,
    ticks: u64,
    zoom: Option<f32>,
) -> Result<(RgbaImage, Option<Diagnostics>)> {
    let shot = async move {
        for _ in 0..ticks {
            session.tick();
            session.feedback.advance(TICK);
        }
        let trouble = session.host.take_diagnostics();
        // The window has its size only after its first frame.
        next_frame().await;
        let mut display = Display::new(&session, WindowPurpose::Measure);
        display.zoom.fixed = zoom;
        display.seconds = ticks as f64 * f64::from(TICK);
        session.frame(&mut display, &InputState::empty(), 0.0)?;
        anyhow::ensure!(session.art_failures.is_empty(), "{}", session.art_failures.join("\n"));
        Ok((window::screenshot()?, trouble))
    };
    window::run("FreeExile", size, WindowPurpose::Measure, shot)?
        .context("the window was closed too early")?
}

/// The seconds from each call of `save` to the end of the first frame that shows it, and those of a
/// plain frame between saves.
pub fn time_reloads(
    mut session: Session,
    size: UVec2,
    count: u32,
    save: impl Fn(u32) -> Result<()> + 'static,
) -> Result<(Vec<f64>, Vec<f64>)> {
    const LONGEST_WAIT: Duration = Duration::from_secs(10);
    let work = async move {
        let (mut display, mut times, mut saved) =
            (Display::new(&session, WindowPurpose::Measure), Vec::new(), None::<(Instant, u32)>);
        let mut frames = Vec::new();
        while times.len() < count as usize {
            let frame_start = Instant::now();
            session.reload_if_saved();
            session.tick();
            session.frame(&mut display, &InputState::default(), TICK)?;
            next_frame().await;
            display.renderer.gpu.finish();
            match saved.take_if(|(_, generation)| *generation != session.host.generation()) {
                Some((start, _)) => times.push(start.elapsed().as_secs_f64()),
                None if saved.is_none() => {
                    frames.push(frame_start.elapsed().as_secs_f64());
                    saved = Some((Instant::now(), session.host.generation()));
                    save(times.len() as u32)?;
                }
                None => anyhow::ensure!(
                    saved.is_some_and(|(start, _)| start.elapsed() < LONGEST_WAIT),
                    "a save had no effect"
                ),
            }
        }
        Ok((times, frames))
    };
    window::run("FreeExile", size, WindowPurpose::Measure, work)?
        .context("the window was closed too early")?
}
