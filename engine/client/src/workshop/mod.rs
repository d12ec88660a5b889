//! The engine's own panels: reports, the console, the profiler and the mod screen. They are not
//! scripted, so they work whatever state the scripts are in.

mod console;
mod mod_screen;
pub mod pane;
mod profiler;
mod reports;
pub mod sheet;

use crate::{
    company::LiveGame,
    input::InputState,
    ui::pen::{FontFace, Pen},
};
use console::Console;
use exile_data::Color;
use exile_host::Host;
use exile_script::interface::{Align, Interface};
use glam::Vec2;
use mod_screen::ModScreen;
use profiler::Profiler;
use reports::Reports;

const CODE_SIZE: f32 = 13.0;
pub const LINE: f32 = 17.0;
const BACKING: Color = Color([8, 8, 12, 235]);
pub const PLAIN: Color = Color([226, 220, 205, 255]);
pub const DIM: Color = Color([150, 144, 132, 255]);
pub const GOOD: Color = Color([134, 239, 172, 255]);
pub const BAD: Color = Color([252, 165, 165, 255]);

#[derive(Default)]
pub struct Workshop {
    pub reports: Reports,
    pub mod_screen: ModScreen,
    console: Console,
    profiler: Profiler,
}

impl Workshop {
    /// Whether a panel has the keys and the pointer, so that the game must not hear them.
    pub fn has_input(&self) -> bool {
        self.console.is_open || self.mod_screen.is_open
    }

    /// `is_escape_taken` says that it is the game's to answer.
    pub fn listen(&mut self, keys: &InputState, game: &mut LiveGame, is_escape_taken: bool) {
        if keys.was_pressed("grave_accent")
            || keys.was_pressed("f12")
            || self.console.is_open && keys.was_pressed("escape")
        {
            self.console.is_open ^= true;
        } else if keys.was_pressed("f10")
            || keys.was_pressed("escape") && (self.mod_screen.is_open || !is_escape_taken)
            || keys.was_pressed("pad_b") && self.mod_screen.is_open
        {
            self.mod_screen.is_open ^= true;
        } else if self.console.is_open {
            self.console.listen(keys, game);
        }
        self.profiler.is_open ^= keys.was_pressed("f11");
    }

    pub fn profile(&self) -> Vec<&str> {
        self.profiler.lines.iter().map(|(line, _)| line.as_str()).collect()
    }

    /// Puts what scripts have printed into the console.
    pub fn overhear(&mut self, printed: Vec<String>) {
        self.console.overhear(printed);
    }

    pub fn update(&mut self, seconds: f32, game: &mut LiveGame, interface: &mut Interface) {
        if let LiveGame::Here(host) = game {
            self.overhear(host.rules_mut().take_printed());
        }
        self.profiler.update(seconds, || {
            let of_rules = game.call(|host| host.rules_mut().take_costs()).unwrap_or_default();
            [of_rules, interface.take_costs()].concat()
        });
    }

    pub fn draw(&mut self, pen: Pen, keys: &InputState, host: &Host, seconds: f32) {
        self.profiler.draw(pen);
        self.reports.draw(pen, seconds);
        if let Err(error) = self.mod_screen.draw(pen, keys, &host.rules().catalog()) {
            self.reports.failed(&format!("error: {error:#}"));
        }
        self.console.draw(pen);
    }
}

pub fn draw_baking(pen: Pen, name: &str, share: f32) {
    let at = Vec2::new(pen.window.x / 2.0, pen.window.y - 130.0);
    pen.shadowed_text(&format!("Baking {name}: {:.0}%", share * 100.0), at, CODE_SIZE, PLAIN, Align::Center);
}

/// How many letters of code fit in a width.
pub fn columns(width: f32) -> usize {
    ((width / FontFace::Monospace.text_width("m", CODE_SIZE)) as usize).max(10)
}

/// Lines of code from a top left corner down.
pub fn write_lines<'a>(pen: Pen, corner: Vec2, lines: impl IntoIterator<Item = (&'a str, Color)>) {
    for ((line, color), row) in lines.into_iter().zip(0..) {
        pen.plain_text(
            FontFace::Monospace,
            line,
            corner + Vec2::Y * (row as f32 + 0.5) * LINE,
            CODE_SIZE,
            color,
            Align::Left,
        );
    }
}
