//! A line of Lua against the running game, with history and completion.

use super::{BACKING, BAD, DIM, GOOD, LINE, PLAIN, columns, write_lines};
use crate::{company::LiveGame, input::InputState, platform::clipboard, ui::pen::Pen};
use exile_data::Color;
use glam::Vec2;
use std::collections::VecDeque;

const MAX_LINES: usize = 200;
const LONGEST_SHOWN: usize = 2000;
const GREETING: &str = "Lua, as a handler in this zone. `hero` is yours; `data` and `exile.state` are the last mod's, \
    or another's after as_mod(\"id\"). Tab completes, Up recalls, Escape closes.";

#[derive(Default)]
pub struct Console {
    pub is_open: bool,
    line: String,
    history: Vec<String>,
    /// How far back in the history the line was taken from.
    recalled: usize,
    log: VecDeque<(String, Color)>,
}

impl Console {
    fn say(&mut self, text: &str, color: Color) {
        self.log.extend(
            text.lines().map(|line| {
                (line.chars().take(LONGEST_SHOWN).collect::<String>().replace('\t', "  "), color)
            }),
        );
        self.log.drain(..self.log.len().saturating_sub(MAX_LINES));
    }

    pub fn overhear(&mut self, printed: Vec<String>) {
        printed.iter().for_each(|line| self.say(line, DIM));
    }

    pub fn listen(&mut self, keys: &InputState, game: &mut LiveGame) {
        for stroke in &keys.typed {
            match stroke.as_str() {
                "enter" | "kp_enter" => self.run(game),
                "tab" => self.complete(game),
                "backspace" => drop(self.line.pop()),
                "copy" | "cut" => clipboard::copy_field(&mut self.line, stroke == "cut"),
                "up" => self.recall(self.recalled + 1),
                "down" => self.recall(self.recalled.saturating_sub(1)),
                letter if letter.chars().count() == 1 => self.line += letter,
                _ => {}
            }
        }
    }

    fn run(&mut self, game: &mut LiveGame) {
        let line = std::mem::take(&mut self.line);
        self.say(&format!("> {line}"), PLAIN);
        let code = line.clone();
        let answer = game.call(move |host| (host.eval(&code), host.rules_mut().take_printed()));
        let (result, printed) = answer.unwrap_or_else(|error| (Err(error), Vec::new()));
        self.overhear(printed);
        match result {
            Ok(value) if value.is_nil() => {}
            Ok(value) => self.say(&value.to_json().to_string(), GOOD),
            Err(error) => self.say(&error.to_string(), BAD),
        }
        if !line.is_empty() && self.history.last() != Some(&line) {
            self.history.push(line);
        }
        self.recalled = 0;
    }

    fn recall(&mut self, back: usize) {
        self.recalled = back.min(self.history.len());
        self.line = self.history.get(self.history.len() - self.recalled).cloned().unwrap_or_default();
    }

    fn complete(&mut self, game: &mut LiveGame) {
        let line = self.line.clone();
        let (start, names) = game.call(move |host| host.completions(&line)).unwrap_or_default();
        let (Some(first), Some(last)) = (names.first(), names.last()) else { return };
        // They are sorted, so what the first and the last share, all share.
        let shared: String =
            first.chars().zip(last.chars()).take_while(|(a, b)| a == b).map(|(letter, _)| letter).collect();
        self.line.replace_range(start.., &shared);
        if names.len() > 1 {
            self.say(&names.join("  "), DIM);
        }
    }

    pub fn draw(&self, pen: Pen) {
        if !self.is_open {
            return;
        }
        let (rows, columns) = ((pen.window.y * 0.45 / LINE) as usize + 1, columns(pen.window.x - 24.0));
        let prompt = format!("> {}_", self.line);
        let log = self.log.iter().map(|(line, color)| (line.as_str(), *color));
        let all = [(GREETING, DIM)].into_iter().chain(log).chain([(prompt.as_str(), PLAIN)]);
        let wrapped = all.rev().flat_map(|(line, color)| {
            textwrap::wrap(line, columns).into_iter().rev().map(move |part| (part, color))
        });
        let shown: Vec<_> = wrapped.take(rows).collect();
        pen.rectangle(Vec2::ZERO, Vec2::new(pen.window.x, rows as f32 * LINE + 16.0), BACKING);
        let corner = Vec2::new(12.0, 8.0 + (rows - shown.len()) as f32 * LINE);
        write_lines(pen, corner, shown.iter().rev().map(|(line, color)| (&**line, *color)));
    }
}
