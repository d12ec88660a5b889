//! A line of Lua against the running game, with history and completion.

use crate::theme;
use egui::{Align, Color32, Context, Frame, Label, Layout, RichText, ScrollArea, TopBottomPanel};
use exile_client::{InputState, clipboard, modes::LiveGame};
use std::collections::VecDeque;

const MAX_LINES: usize = 200;
const MAX_LINE_CHARS: usize = 2000;
/// The share of the window's height that the console covers.
const HEIGHT: f32 = 0.48;
const GREETING: &str = "Lua, as a handler in this zone. `hero` is yours; `data` and `exile.state` are the last mod's, \
    or another's after as_mod(\"id\"). Tab completes, Up recalls, Escape closes.";

#[derive(Default)]
pub struct Console {
    pub is_open: bool,
    /// The line is edited here and not by an egui field, which could not tell the order of a paste and an Enter
    /// within one frame.
    line: String,
    history: Vec<String>,
    /// How far back in the history the line was taken from.
    history_offset: usize,
    log: VecDeque<(String, Color32)>,
}

impl Console {
    pub fn add_printed(&mut self, printed: Vec<String>) {
        for line in printed {
            self.write(&line, theme::DIM);
        }
    }

    pub fn handle_input(&mut self, input: &InputState, game: &mut LiveGame) {
        if input.was_pressed("grave_accent")
            || input.was_pressed("f12")
            || self.is_open && input.was_pressed("escape")
        {
            self.is_open = !self.is_open;
        } else if self.is_open {
            for stroke in &input.typed {
                self.handle_stroke(stroke, game);
            }
        }
    }

    pub fn show(&self, context: &Context) {
        if !self.is_open {
            return;
        }
        let font = theme::code_font(context);
        let label =
            |text: &str, color| Label::new(RichText::new(text).font(font.clone()).color(color)).wrap();
        let frame = Frame::new().fill(theme::BACKGROUND).inner_margin(10.0);
        let panel =
            TopBottomPanel::top("console").frame(frame).exact_height(context.screen_rect().height() * HEIGHT);
        panel.show(context, |ui| {
            ui.with_layout(Layout::bottom_up(Align::Min), |ui| {
                ui.add(label(&format!("> {}_", self.line), theme::TEXT));
                ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
                    ui.with_layout(Layout::top_down(Align::Min), |ui| {
                        ui.add(label(GREETING, theme::DIM));
                        for (line, color) in &self.log {
                            ui.add(label(line, *color));
                        }
                    });
                });
            });
        });
    }

    fn handle_stroke(&mut self, stroke: &str, game: &mut LiveGame) {
        match stroke {
            "enter" | "kp_enter" => self.run(game),
            "tab" => self.complete(game),
            "backspace" => {
                self.line.pop();
            }
            "copy" | "cut" => clipboard::copy_field(&mut self.line, stroke == "cut"),
            "up" => self.recall(self.history_offset + 1),
            "down" => self.recall(self.history_offset.saturating_sub(1)),
            letter if letter.chars().count() == 1 => self.line += letter,
            _ => {}
        }
    }

    fn write(&mut self, text: &str, color: Color32) {
        for line in text.lines() {
            let shown: String = line.chars().take(MAX_LINE_CHARS).collect();
            self.log.push_back((shown.replace('\t', "  "), color));
        }
        self.log.drain(..self.log.len().saturating_sub(MAX_LINES));
    }

    fn run(&mut self, game: &mut LiveGame) {
        let line = std::mem::take(&mut self.line);
        self.write(&format!("> {line}"), theme::TEXT);
        let code = line.clone();
        let answer = game.call(move |host| (host.eval(&code), host.rules_mut().take_printed()));
        let (result, printed) = answer.unwrap_or_else(|error| (Err(error), Vec::new()));
        self.add_printed(printed);
        match result {
            Ok(value) if value.is_nil() => {}
            Ok(value) => self.write(&value.to_json().to_string(), theme::GOOD),
            Err(error) => self.write(&error.to_string(), theme::BAD),
        }
        if !line.is_empty() && self.history.last() != Some(&line) {
            self.history.push(line);
        }
        self.history_offset = 0;
    }

    fn recall(&mut self, offset: usize) {
        self.history_offset = offset.min(self.history.len());
        self.line = self.history.get(self.history.len() - self.history_offset).cloned().unwrap_or_default();
    }

    fn complete(&mut self, game: &mut LiveGame) {
        let line = self.line.clone();
        let (start, names) = game.call(move |host| host.completions(&line)).unwrap_or_default();
        let [first, .., last] = &names[..] else {
            if let Some(only) = names.first() {
                self.line.replace_range(start.., only);
            }
            return;
        };
        // The names are sorted, so what the first and the last share, all share.
        let shared = first.chars().zip(last.chars()).take_while(|(one, other)| one == other);
        self.line.replace_range(start.., &shared.map(|(letter, _)| letter).collect::<String>());
        self.write(&names.join("  "), theme::DIM);
    }
}
