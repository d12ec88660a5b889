//! Where the designers' tools join the main loop. The crate `devtools` implements this, so the client knows no egui.

use crate::{
    input::{Capture, InputState},
    modes::{Client, Context, Mode},
    screen::Display,
    ui::widgets::Widget,
};
use anyhow::Result;
use exile_host::ReloadChanges;
use exile_script::Rules;

pub trait DevTools {
    /// Runs the ticks that are due in [`Mode::Designing`], where the timeline sets the pace.
    fn advance(&mut self, client: &mut Client, display: &mut Display, seconds: f32) -> Result<()>;

    /// Puts edited rules into the game in [`Mode::Designing`], where the past may be played again under them.
    fn swap_rules(&mut self, context: &mut Context, rules: Rules) -> Result<ReloadChanges>;

    /// Whether the console is open, or a field of the workbench has the keyboard.
    fn wants_text(&self) -> bool;

    fn console_capture(&self) -> Capture;

    fn workbench_capture(&self, mode: &Mode, context: &Context, input: &InputState) -> Capture;

    /// Draws the workbench over the game, and does what is asked in it.
    fn update_workbench(
        &mut self,
        client: &mut Client,
        display: &mut Display,
        input: &InputState,
        seconds: f32,
    );

    /// Draws the console and the profiler, and runs what is typed.
    fn update_console(&mut self, client: &mut Client, input: &InputState, seconds: f32);

    /// The labelled things that the tools drew on this frame.
    fn widgets(&self) -> Vec<Widget>;
}
