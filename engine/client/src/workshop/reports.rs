//! What the engine tells whoever edits the scripts.

use super::{BACKING, BAD, CODE_SIZE, GOOD, LINE, columns, write_lines};
use crate::ui::pen::{FontFace, Pen};
use exile_data::Color;
use exile_host::ReloadChanges;
use exile_script::Diagnostics;
use glam::Vec2;

const NOTICE_SECONDS: f32 = 5.0;
const FAILURE_SECONDS: f32 = 20.0;

struct Report {
    text: String,
    color: Color,
    seconds_left: f32,
}

#[derive(Default)]
pub struct Reports {
    passing: Vec<Report>,
    /// Why the game is not saved. No other report displaces it.
    save_failure: Option<Report>,
}

impl Reports {
    pub fn reloaded(&mut self, changes: &ReloadChanges) {
        self.notice(&changes.to_string());
    }

    /// It takes the place of all others.
    pub fn notice(&mut self, text: &str) {
        log::info!("{}", text.replace('\n', "; "));
        self.passing = vec![Report { text: text.into(), color: GOOD, seconds_left: NOTICE_SECONDS }];
    }

    /// It stays until a save mends it.
    pub fn reload_failed(&mut self, trouble: &Diagnostics) {
        trouble.log_as_failed_reload();
        let text = format!("reload failed; the last good scripts keep running\n{trouble}");
        self.passing = vec![Report { text, color: BAD, seconds_left: f32::INFINITY }];
    }

    pub fn warn(&mut self, text: &str) {
        self.failed(&format!("warning: {text}"));
    }

    pub fn failed(&mut self, text: &str) {
        log::error!("{text}");
        self.passing.push(Report { text: text.into(), color: BAD, seconds_left: FAILURE_SECONDS });
    }

    /// It shows for as long as there is a cause.
    pub fn follow_saving(&mut self, failure: Option<&str>) {
        let text = failure.map(|cause| format!("error: the game could not be saved: {cause}"));
        if text.as_ref() == self.save_failure.as_ref().map(|report| &report.text) {
            return;
        }
        match &text {
            Some(text) => log::error!("{text}"),
            None => log::info!("the game is saved again"),
        }
        self.save_failure = text.map(|text| Report { text, color: BAD, seconds_left: f32::INFINITY });
    }

    pub fn draw(&mut self, pen: Pen, seconds: f32) {
        self.passing.retain_mut(|report| {
            report.seconds_left -= seconds;
            report.seconds_left > 0.0
        });
        if self.passing.is_empty() && self.save_failure.is_none() {
            return;
        }
        let corner = Vec2::new(12.0, 88.0);
        let columns = columns(pen.window.x - 2.0 * corner.x - 20.0).min(120);
        let most_lines = (((pen.window.y * 0.7 - corner.y) / LINE) as usize).max(3);
        let wrapped = self.save_failure.iter().chain(&self.passing).flat_map(|report| {
            let lines = report.text.lines().flat_map(|line| textwrap::wrap(line, columns));
            lines.map(|line| (line, report.color))
        });
        let mut lines: Vec<_> = wrapped.take(most_lines + 1).collect();
        if lines.len() > most_lines {
            lines[most_lines] = ("... the rest is in the terminal".into(), BAD);
        }
        let widest =
            lines.iter().map(|(line, _)| FontFace::Monospace.text_width(line, CODE_SIZE)).fold(0.0, f32::max);
        let size = Vec2::new(widest + 24.0, lines.len() as f32 * LINE + 14.0);
        pen.rectangle(corner, size, BACKING);
        pen.rectangle(corner, size.with_x(3.0), lines[0].1);
        write_lines(pen, corner + Vec2::new(12.0, 7.0), lines.iter().map(|(line, color)| (&**line, *color)));
    }
}
