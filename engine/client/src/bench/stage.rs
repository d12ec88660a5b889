//! A client with a display and no player.

use crate::{
    input::{InputStack, InputState},
    modes::{self, Client},
    platform::window::{self, WindowPurpose},
    screen::Display,
    ui::pen::Pen,
};
use anyhow::{Context, Result};
use exile_sim::TICK;
use glam::UVec2;
use macroquad::window::next_frame;

/// Runs `work` in a window with exact pixels that does not wait for the screen.
pub fn in_window<T: 'static>(size: UVec2, work: impl Future<Output = Result<T>> + 'static) -> Result<T> {
    window::run("FreeExile", None, size, WindowPurpose::Measure, work)?
        .context("the window was closed too early")?
}

pub fn tick(client: &mut Client) {
    modes::tick(&mut client.mode, &mut client.context);
}

/// Runs one tick without drawing it.
pub fn skip_frame(client: &mut Client) {
    tick(client);
    client.context.feedback.advance(TICK);
}

/// Draws the game and its messages. Returns why atlases could not be baked.
pub fn draw(client: &mut Client, display: &mut Display, seconds: f32) -> Result<Vec<String>> {
    let bake_errors = display.frame(client, &mut InputStack::new(InputState::empty()), seconds)?;
    let context = &mut client.context;
    context.messages.draw(Pen::for_window(window::size(), &context.preferences), seconds);
    Ok(bake_errors)
}

/// Draws the frame of one tick, swaps, and waits for the GPU.
pub async fn present(client: &mut Client, display: &mut Display) -> Result<()> {
    draw(client, display, TICK)?;
    display.renderer.gpu.time_interface();
    next_frame().await;
    display.renderer.gpu.finish();
    Ok(())
}
