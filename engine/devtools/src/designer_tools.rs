//! Joins the tools to the client's main loop.

use crate::{backend::EguiBackend, console::Console, profiler::Profiler, workbench::Workbench};
use anyhow::Result;
use exile_client::{
    Capture, Client, DevTools, Display, InputState, Widget,
    modes::{Context, LiveGame, Mode},
};
use exile_host::ReloadChanges;
use exile_script::Rules;
use std::path::PathBuf;

/// The workbench and the console are two input layers, so each has an egui of its own.
#[derive(Default)]
pub struct DesignerTools {
    workbench: Workbench,
    workbench_egui: EguiBackend,
    console: Console,
    profiler: Profiler,
    console_egui: EguiBackend,
}

impl DesignerTools {
    /// `map` is a file that the game began on, and that is watched for edits.
    pub fn new(is_workbench_open: bool, map: Option<PathBuf>) -> Self {
        Self { workbench: Workbench::new(is_workbench_open, map), ..Self::default() }
    }
}

impl DevTools for DesignerTools {
    fn advance(&mut self, client: &mut Client, display: &mut Display, seconds: f32) -> Result<()> {
        self.workbench.advance(client, display, seconds)
    }

    fn swap_rules(&mut self, context: &mut Context, rules: Rules) -> Result<ReloadChanges> {
        self.workbench.swap_rules(context, rules, false)
    }

    fn wants_text(&self) -> bool {
        self.console.is_open || self.workbench.has_keyboard()
    }

    fn console_capture(&self) -> Capture {
        Capture::all_if(self.console.is_open)
    }

    fn workbench_capture(&self, mode: &Mode, context: &Context, input: &InputState) -> Capture {
        if matches!(mode, Mode::Designing) {
            self.workbench.capture(&context.host, input)
        } else {
            Capture::NONE
        }
    }

    fn update_workbench(
        &mut self,
        client: &mut Client,
        display: &mut Display,
        input: &InputState,
        seconds: f32,
    ) {
        self.workbench_egui.widgets.clear();
        let why_not = match client.mode {
            Mode::Designing => {
                let profile = self.profiler.text();
                return self.workbench.update(
                    &mut client.context,
                    display,
                    &mut self.workbench_egui,
                    &profile,
                    input,
                    seconds,
                );
            }
            Mode::Title { .. } | Mode::Closing => return,
            Mode::Playing { .. } => "The workbench needs a game that is not saved; start with --design.",
            Mode::Hosting(_) | Mode::Visiting(_) => "The workbench is for a game without others.",
        };
        if input.was_pressed("f9") {
            client.context.messages.notice(why_not);
        }
    }

    fn update_console(&mut self, Client { mode, context }: &mut Client, input: &InputState, seconds: f32) {
        let mut game = mode.live_game(&mut context.host);
        // A guest has neither tool, since the game is the host's.
        if !matches!(mode, Mode::Visiting(_)) {
            self.console.handle_input(input, &mut game);
            self.profiler.is_open ^= input.was_pressed("f11");
        }
        if let LiveGame::Local(host) = &mut game {
            context.printed.append(&mut host.rules_mut().take_printed());
        }
        self.console.add_printed(std::mem::take(&mut context.printed));
        self.profiler.update(seconds, || {
            let of_rules = game.call(|host| host.rules_mut().take_costs()).unwrap_or_default();
            [of_rules, context.ui.interface.take_costs()].concat()
        });

        self.console_egui.widgets.clear();
        if self.console.is_open || self.profiler.is_open {
            self.console_egui.show(input, seconds, |egui| {
                self.console.show(egui);
                self.profiler.show(egui);
            });
        }
    }

    fn widgets(&self) -> Vec<Widget> {
        [&self.workbench_egui.widgets[..], &self.console_egui.widgets].concat()
    }
}
