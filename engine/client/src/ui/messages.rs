//! Notices and errors in the corner of the screen and in the log. No script draws them, since most say that one failed.

use super::{pen::Pen, text};
use anyhow::Result;
use exile_data::Color;
use exile_host::SaveFailureLog;
use exile_script::{
    Diagnostics,
    interface::{Align, Label, Rect, Shadow},
};
use exile_text::{Face, Fonts};
use glam::Vec2;

const NOTICE_SECONDS: f32 = 5.0;
const ERROR_SECONDS: f32 = 20.0;
const FONT_SIZE: f32 = 13.0;
const LINE_HEIGHT: f32 = 17.0;
const CORNER: Vec2 = Vec2::new(12.0, 88.0);

const BACKGROUND_COLOR: Color = Color([8, 8, 12, 235]);
const PROGRESS_COLOR: Color = Color([226, 220, 205, 255]);
const NOTICE_COLOR: Color = Color([134, 239, 172, 255]);
const ERROR_COLOR: Color = Color([252, 165, 165, 255]);

struct Message {
    text: String,
    color: Color,
    seconds_left: f32,
}

#[derive(Default)]
pub struct Messages {
    list: Vec<Message>,
    /// Why the game is not saved. It shows for as long as that lasts, and no other message displaces it.
    save_failure: SaveFailureLog,
    fonts: Fonts,
}

impl Messages {
    /// Shows good news in place of all other messages.
    pub fn notice(&mut self, text: &str) {
        log::info!("{}", text.replace('\n', "; "));
        self.list = vec![Message { text: text.into(), color: NOTICE_COLOR, seconds_left: NOTICE_SECONDS }];
    }

    pub fn warn(&mut self, text: &str) {
        self.error(&format!("warning: {text}"));
    }

    pub fn error(&mut self, text: &str) {
        log::error!("{text}");
        self.list.push(Message { text: text.into(), color: ERROR_COLOR, seconds_left: ERROR_SECONDS });
    }

    /// Shows the error of a step that the game can go on without.
    pub fn report(&mut self, result: Result<()>) {
        if let Err(error) = result {
            let prefix = if error.is::<Diagnostics>() { "" } else { "error: " };
            self.error(&format!("{prefix}{error:#}"));
        }
    }

    /// The message stays until an edit mends the scripts.
    pub fn reload_failed(&mut self, diagnostics: &Diagnostics) {
        diagnostics.log_as_failed_reload();
        let text = format!("reload failed; the last good scripts keep running\n{diagnostics}");
        self.list = vec![Message { text, color: ERROR_COLOR, seconds_left: f32::INFINITY }];
    }

    pub fn set_save_failure(&mut self, cause: Option<&str>) {
        self.save_failure.update(cause);
    }

    #[cfg(test)]
    pub fn texts(&self) -> Vec<&str> {
        self.list.iter().map(|message| message.text.as_str()).collect()
    }

    pub(crate) fn draw(&mut self, pen: Pen, seconds: f32) {
        for message in &mut self.list {
            message.seconds_left -= seconds;
        }
        self.list.retain(|message| message.seconds_left > 0.0);
        let lines = self.wrapped_lines(pen);
        let Some((_, first_color)) = lines.first() else { return };

        let widths = lines.iter().map(|(line, _)| self.fonts.width(line, Face::Mono, FONT_SIZE));
        let size = Vec2::new(widths.fold(0.0, f32::max) + 24.0, lines.len() as f32 * LINE_HEIGHT + 14.0);
        pen.rectangle(Rect { min: CORNER, max: CORNER + size }, BACKGROUND_COLOR);
        pen.rectangle(Rect { min: CORNER, max: CORNER + size.with_x(3.0) }, *first_color);
        for (row, (line, color)) in lines.iter().enumerate() {
            let position = CORNER + Vec2::new(12.0, 7.0) + Vec2::Y * (row as f32 + 0.5) * LINE_HEIGHT;
            text::draw(
                pen,
                &self.fonts,
                &Label { face: Face::Mono, ..Label::new(line, position, FONT_SIZE, *color) },
            );
        }
    }

    /// As many lines as fit in the upper part of the window.
    fn wrapped_lines(&self, pen: Pen) -> Vec<(String, Color)> {
        let width = pen.window.x - 2.0 * CORNER.x - 20.0;
        let columns = ((width / self.fonts.width("m", Face::Mono, FONT_SIZE)) as usize).clamp(10, 120);
        let max_lines = (((pen.window.y * 0.7 - CORNER.y) / LINE_HEIGHT) as usize).max(3);
        let save_failure =
            self.save_failure.cause().map(|cause| format!("error: the game could not be saved: {cause}"));
        let pinned = save_failure.iter().map(|text| (text, ERROR_COLOR));
        let texts = pinned.chain(self.list.iter().map(|message| (&message.text, message.color)));
        let wrapped = texts.flat_map(|(text, color)| {
            let lines = text.lines().flat_map(|line| textwrap::wrap(line, columns));
            lines.map(move |line| (line.into_owned(), color))
        });
        let mut lines: Vec<_> = wrapped.take(max_lines + 1).collect();
        if let Some(overflow) = lines.get_mut(max_lines) {
            *overflow = (
                format!(
                    "... the rest is in the {}",
                    if cfg!(target_family = "wasm") { "browser's console" } else { "terminal" }
                ),
                ERROR_COLOR,
            );
        }
        lines
    }

    pub(crate) fn draw_bake_progress(&self, pen: Pen, name: &str, fraction: f32) {
        let position = Vec2::new(pen.window.x / 2.0, pen.window.y - 130.0);
        let label = Label::new(
            format!("Baking {name}: {:.0}%", fraction * 100.0),
            position,
            FONT_SIZE,
            PROGRESS_COLOR,
        );
        text::draw(pen, &self.fonts, &Label { align: Align::Center, shadow: Shadow::Drop, ..label });
    }
}
