//! `bench stutter`: the slowest frames of real play, in which nothing waits for art as it does for a screenshot.

use super::{stage, statistics::percentile};
use crate::{modes::Client, platform::window::WindowPurpose, screen::Display};
use anyhow::Result;
use exile_assets::AtlasStore;
use exile_host::Autosave;
use exile_os::time::Instant;
use exile_storage::SaveSlot;
use glam::UVec2;
use macroquad::window::next_frame;

/// The frames that are measured before the gate opens, and again after it.
const FRAMES: usize = 300;
const WARM_UP_FRAMES: usize = 120;
/// The autosave comes a second after the gate opens.
const SAVE_FRAME: usize = FRAMES + 60;

pub struct StutterFigures {
    pub frame_ms: f64,
    /// The 99th percentile.
    pub slow_frame_ms: f64,
    pub slowest_frame_ms: f64,
    pub gate_frame_ms: f64,
    pub save_frame_ms: f64,
}

/// `gate_tick` is the tick at which the client's bot opens the gate.
pub fn bench_stutter(
    mut client: Client,
    atlases: AtlasStore,
    size: UVec2,
    gate_tick: u64,
    slot: SaveSlot,
) -> Result<StutterFigures> {
    stage::in_window(size, async move {
        while client.context.host.current_tick() + ((WARM_UP_FRAMES + FRAMES) as u64) < gate_tick {
            stage::skip_frame(&mut client);
        }
        next_frame().await;
        let mut display = Display::new(atlases, WindowPurpose::Play);
        let mut autosave = Autosave::new(slot);
        let mut times = Vec::new();
        for frame in 0..WARM_UP_FRAMES + 2 * FRAMES {
            let start = Instant::now();
            stage::tick(&mut client);
            if frame >= WARM_UP_FRAMES + SAVE_FRAME {
                autosave.update(&mut client.context.host)?;
            }
            stage::present(&mut client, &mut display).await?;
            if frame >= WARM_UP_FRAMES {
                times.push(start.elapsed().as_secs_f64() * 1e3);
            }
        }
        autosave.wait()?;
        let gate_frame_ms = times[FRAMES - 1];
        let save_frame_ms = times[SAVE_FRAME];
        let [frame_ms, slow_frame_ms, slowest_frame_ms] =
            [50, 99, 100].map(|share| percentile(&mut times, share));
        Ok(StutterFigures { frame_ms, slow_frame_ms, slowest_frame_ms, gate_frame_ms, save_frame_ms })
    })
}
