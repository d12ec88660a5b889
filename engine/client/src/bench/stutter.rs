//! `bench stutter`: the slowest frames of real play, in which nothing waits for art as it does for a screenshot.

use super::percentile;
use crate::{
    Session,
    display::Display,
    input::InputState,
    platform::window::{self, WindowPurpose},
};
use anyhow::{Context, Result};
use exile_host::Autosave;
use exile_sim::TICK;
use exile_storage::SaveSlot;
use glam::UVec2;
use macroquad::window::next_frame;
use std::time::Instant;

/// Before the gate opens, and after it.
const FRAMES: usize = 300;
const WARM_UP_FRAMES: usize = 120;

pub struct StutterFigures {
    pub frame_ms: f64,
    /// What all but one in a hundred stay under.
    pub slow_frame_ms: f64,
    pub slowest_frame_ms: f64,
    pub gate_frame_ms: f64,
    pub save_frame_ms: f64,
}

/// `opening` is the tick at which the session's bot opens the gate. The autosave comes a second later.
pub fn bench_stutter(
    mut session: Session,
    size: UVec2,
    opening: u64,
    slot: SaveSlot,
) -> Result<StutterFigures> {
    const SAVE: usize = FRAMES + 60;
    let work = async move {
        while session.host.current_tick() + ((WARM_UP_FRAMES + FRAMES) as u64) < opening {
            session.tick();
            session.feedback.advance(TICK);
        }
        next_frame().await;
        let (mut display, mut autosave, mut times) =
            (Display::new(&session, WindowPurpose::Play), Autosave::new(slot), Vec::new());
        for frame in 0..WARM_UP_FRAMES + 2 * FRAMES {
            let start = Instant::now();
            session.tick();
            if frame >= WARM_UP_FRAMES + SAVE {
                autosave.update(&mut session.host)?;
            }
            session.frame(&mut display, &InputState::empty(), TICK)?;
            next_frame().await;
            display.renderer.gpu.finish();
            times.extend((frame >= WARM_UP_FRAMES).then(|| start.elapsed().as_secs_f64() * 1e3));
        }
        autosave.wait()?;
        let (gate_frame_ms, save_frame_ms) = (times[FRAMES - 1], times[SAVE]);
        let [frame_ms, slow_frame_ms, slowest_frame_ms] = [50, 99, 100].map(|it| percentile(&mut times, it));
        Ok(StutterFigures { frame_ms, slow_frame_ms, slowest_frame_ms, gate_frame_ms, save_frame_ms })
    };
    window::run("FreeExile", size, WindowPurpose::Measure, work)?
        .context("the window was closed too early")?
}
