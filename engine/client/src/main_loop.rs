//! The main loop. Each frame reloads, ticks, saves, reads the input, and draws the layers from the bottom up.

use crate::{
    dev_tools::DevTools,
    embedder::{Embedder, FrameReport},
    input::{InputListener, InputStack, InputState, Layer},
    modes::{self, Client, Mode, dialogs, files, preferences, reload, transitions},
    platform::window::{self, WindowPurpose},
    probe,
    screen::Display,
    ui::{dialog_renderer::DialogRenderer, pen::Pen},
};
use anyhow::Result;
use exile_assets::AtlasStore;
use exile_host::Stopwatch;
use exile_script::{
    Mod,
    interface::{Device, TextField},
};
use exile_sound::AudioOutput;
use glam::UVec2;
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

/// One of the models that the dialogs are drawn with.
const DIALOG_SKIN: &str = "base:skin_window";

pub struct WindowOptions {
    /// In logical pixels.
    pub size: UVec2,
    /// Replaces the program's own icon.
    pub icon: Option<image::RgbaImage>,
    pub atlases: AtlasStore,
    /// The program's own copy of the base game, whose widgets draw the engine's dialogs.
    pub dialog_scripts: Mod,
    pub tools: Box<dyn DevTools>,
    /// Set from outside when the process is told to end. The game is then saved, and the window closes.
    pub must_stop: Arc<AtomicBool>,
    /// Gets a description of each frame.
    pub probe: Option<fn(serde_json::Value)>,
    pub audio: AudioOutput,
    /// Whether the mouse stands in for a finger.
    pub is_mouse_a_finger: bool,
    pub embedder: Option<Box<dyn Embedder>>,
}

/// Opens a window, and plays until it is closed. In a browser it returns at once, and the game goes on.
pub fn play(mut client: Client, mut options: WindowOptions) -> Result<()> {
    let title = client.context.host.game().content.game_rules().name.clone();
    let size = options.size;
    let icon = options.icon.take();
    let game = async move {
        let mut embedder = options.embedder.take();
        let played = match MainLoop::new(options) {
            Ok(main_loop) => main_loop.run(&mut client, &mut embedder).await,
            Err(error) => Err(error),
        };
        // Guests get their progress and the replay its end even after an error.
        let left_coop = transitions::leave_coop(&mut client.mode, &mut client.context);
        let recorded = client.context.host.stop_recording();
        let result = [played, left_coop, recorded].into_iter().collect();
        if let Some(embedder) = &mut embedder {
            embedder.close(&result);
        }
        result
    };
    window::run(&title, icon, size, WindowPurpose::Play, game)?.unwrap_or(Ok(()))
}

struct MainLoop {
    display: Display,
    listener: InputListener,
    dialogs: DialogRenderer,
    tools: Box<dyn DevTools>,
    must_stop: Arc<AtomicBool>,
    probe: Option<fn(serde_json::Value)>,
    frame_number: u64,
    is_fullscreen: bool,
    /// Whether the window once stayed open because the game could not be saved.
    has_refused_to_close: bool,
}

impl MainLoop {
    fn new(options: WindowOptions) -> Result<Self> {
        Ok(Self {
            display: Display::new(options.atlases, WindowPurpose::Play).with_audio(options.audio),
            listener: InputListener::new(options.is_mouse_a_finger),
            dialogs: DialogRenderer::new(options.dialog_scripts)?,
            tools: options.tools,
            must_stop: options.must_stop,
            probe: options.probe,
            frame_number: 0,
            is_fullscreen: false,
            has_refused_to_close: false,
        })
    }

    async fn run(mut self, client: &mut Client, embedder: &mut Option<Box<dyn Embedder>>) -> Result<()> {
        let mut stopwatch = Stopwatch::start();
        preferences::report_ignored(&mut client.context);
        macroquad::input::prevent_quit();
        loop {
            self.close_if_asked(client)?;
            if matches!(client.mode, Mode::Closing) {
                return Ok(());
            }
            if self.is_fullscreen != client.context.preferences.fullscreen {
                self.is_fullscreen = client.context.preferences.fullscreen;
                window::set_fullscreen(self.is_fullscreen);
            }
            let seconds = stopwatch.lap();
            let is_held_still = embedder.as_mut().is_some_and(|embedder| embedder.begin_frame(client));
            for path in window::take_dropped_paths() {
                let opened = files::open(&mut client.mode, &mut client.context, &path);
                client.context.messages.report(opened);
            }
            self.reload_if_edited(client);
            self.advance(client, if is_held_still && client.mode.coop().is_none() { 0.0 } else { seconds });
            let mut input = self.poll_input(client);
            if let Some(embedder) = embedder {
                embedder.add_input(client, &mut input);
                self.listener.set_device(input.device);
            }
            self.draw(client, input, seconds)?;
            if let Some(embedder) = embedder {
                embedder.end_frame(client, self.report(client));
            }
            macroquad::window::next_frame().await;
            if self.frame_number == 0 {
                // `tools/performance` times the start by this.
                log::debug!("the first frame is shown");
            }
            self.frame_number += 1;
        }
    }

    /// An error ends the loop with the game unsaved.
    fn close_if_asked(&mut self, Client { mode, context }: &mut Client) -> Result<()> {
        let must_stop = self.must_stop.load(Ordering::Relaxed) || window::is_lost();
        if !must_stop && !macroquad::input::is_quit_requested() {
            return Ok(());
        }
        let Err(error) = transitions::quit(mode, context) else { return Ok(()) };
        if must_stop || self.has_refused_to_close {
            return Err(error);
        }
        self.has_refused_to_close = true;
        context.messages.report(Err(error.context("close the window again to leave without saving")));
        Ok(())
    }

    fn reload_if_edited(&mut self, Client { mode, context }: &mut Client) {
        let Some(loaded) = reload::poll_edits(mode, context) else { return };
        if matches!(mode, Mode::Designing) {
            reload::apply(mode, context, loaded, |_, context, rules| self.tools.swap_rules(context, rules));
        } else {
            reload::apply(mode, context, loaded, reload::swap_rules);
        }
    }

    fn advance(&mut self, client: &mut Client, seconds: f32) {
        if matches!(client.mode, Mode::Designing) {
            let seconds = if dialogs::stops_time(&client.mode, &client.context) { 0.0 } else { seconds };
            let advanced = self.tools.advance(client, &mut self.display, seconds);
            client.context.messages.report(advanced);
        } else {
            modes::advance(&mut client.mode, &mut client.context, seconds, self.display.is_paused());
        }
        let Client { mode, context } = client;
        modes::autosave(mode, context);
        let journalled = context.host.take_journal_error();
        context.messages.report(journalled);
    }

    fn poll_input(&mut self, Client { mode, context }: &mut Client) -> InputState {
        let keyboard = &mut self.listener.keyboard;
        if let Some(layout) = keyboard.poll_layout() {
            self.display.set_key_labels(layout);
        }
        if !context.preferences.keys_by_place {
            let converted = preferences::convert_legacy_keys(context, &keyboard.legacy_layout());
            context.messages.report(converted);
        }
        keyboard.is_typing = self.display.has_focus()
            || self.tools.wants_text()
            || context.prompts.is_mod_screen_open
            || dialogs::is_open(mode, context);
        window::set_typing(keyboard.is_typing);
        let is_covered = context.prompts.is_mod_screen_open || dialogs::is_open(mode, context);
        let areas = if is_covered { &[][..] } else { &self.display.interface_output().touch_areas };
        let scale = Pen::for_window(window::size(), &context.preferences).scale;
        self.listener.poll(context.preferences.gamepad, areas, scale)
    }

    fn report(&self, Client { mode, context }: &Client) -> FrameReport {
        let is_covered = context.prompts.is_mod_screen_open || dialogs::is_open(mode, context);
        let field =
            if is_covered { &self.dialogs.text_field } else { &self.display.interface_output().text_field };
        let scale = Pen::for_window(window::size(), &context.preferences).scale;
        let scaled =
            |field: TextField| TextField { min: field.min * scale, size: field.size * scale, ..field };
        FrameReport {
            is_paused: self.display.is_paused() && !is_covered,
            text_field: field.clone().map(scaled),
            is_typing: self.listener.keyboard.is_typing,
        }
    }

    fn draw(&mut self, client: &mut Client, input: InputState, seconds: f32) -> Result<()> {
        let had_dialog = dialogs::is_open(&client.mode, &client.context);
        let had_mod_screen = client.context.prompts.is_mod_screen_open;
        let pointer = (input.device == Device::Mouse).then_some(input.pointer);
        let has_skin = client.context.host.rules().catalog().ids("model").any(|id| **id == *DIALOG_SKIN);
        self.dialogs.has_skin = has_skin && client.mode.remote_rules().is_none();
        self.dialogs.set_language(client.context.preferences.language.as_deref());
        let mut stack = InputStack::new(input);
        let dialog_input = stack.route_modal(Layer::Dialog, had_dialog);
        let console_input = stack.route(Layer::Console, self.tools.console_capture());
        dialogs::mod_screen::handle_keys(&client.mode, &mut client.context, stack.peek());
        let mod_screen_input = stack.route_modal(Layer::ModScreen, had_mod_screen);
        let capture = self.tools.workbench_capture(&client.mode, &client.context, stack.peek());
        let workbench_input = stack.route(Layer::Workbench, capture);

        self.display.widgets = self.probe.map(|_| Vec::new());
        self.display.frame(client, &mut stack, seconds)?;
        self.tools.update_workbench(client, &mut self.display, &workbench_input, seconds);

        let pen = Pen::for_window(window::size(), &client.context.preferences);
        if !had_dialog {
            client.context.messages.draw(pen, seconds);
        }
        let updated = dialogs::mod_screen::update(
            &mut client.mode,
            &mut client.context,
            &mut self.dialogs,
            pen,
            &mod_screen_input,
        );
        self.present_dialogs(client, pen, updated);
        self.tools.update_console(client, &console_input, seconds);
        let updated =
            dialogs::update(&mut client.mode, &mut client.context, &mut self.dialogs, pen, &dialog_input);
        self.present_dialogs(client, pen, updated);
        // A dialog's own errors must show above it.
        if had_dialog {
            client.context.messages.draw(pen, seconds);
        }
        if let Some((name, fraction)) = self.display.renderer.atlases.bake_progress() {
            client.context.messages.draw_bake_progress(pen, &name, fraction);
        }
        // The designers' tools set the system's pointer themselves.
        let has_tools = matches!(client.mode, Mode::Designing) || self.tools.wants_text();
        self.display.draw_cursor(pen, pointer.filter(|_| !has_tools));

        if let (Some(report), Some(widgets)) = (self.probe, &mut self.display.widgets) {
            widgets.extend(self.tools.widgets());
            report(probe::describe_frame(
                self.frame_number,
                client,
                stack.focus(),
                widgets,
                &self.display.camera,
            ));
        }
        Ok(())
    }

    /// Draws the dialog or the mod screen that has just been laid out, and reports what went wrong in it.
    fn present_dialogs(&mut self, client: &mut Client, pen: Pen, answered: Result<()>) {
        self.display.draw_commands(pen, &self.dialogs.fonts(), &self.dialogs.take_draw_commands(), None);
        client.context.messages.report(answered);
        if let Some(diagnostics) = self.dialogs.take_diagnostics() {
            client.context.messages.report(Err(diagnostics.into()));
        }
    }
}
