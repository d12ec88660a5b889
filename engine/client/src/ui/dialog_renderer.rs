//! Lays out the engine's dialogs with the base game's Lua widgets, and turns clicks on them into answers.

use super::{
    dialog::Dialog,
    mod_screen::{ModScreenAction, ModScreenView},
    pen::Pen,
};
use crate::input::InputState;
use anyhow::Result;
use exile_data::{Typed, Value};
use exile_script::{
    Diagnostics, Mod,
    interface::{DialogUi, DrawCommand, TextField, UiAction, UiInput},
};
use exile_sim::Command;
use exile_text::Fonts;
use std::rc::Rc;

pub struct DialogRenderer {
    scripts: DialogUi,
    /// What has been laid out and is not yet drawn.
    commands: Vec<DrawCommand>,
    /// The field of the dialog that was laid out last.
    pub text_field: Option<TextField>,
    /// Whether the running game has the base game's skin, and is the player's own. A host could paint words on it.
    pub has_skin: bool,
}

impl DialogRenderer {
    /// `base_game` is the program's own copy, so that no mod and no host has a say in a dialog.
    pub fn new(base_game: Mod) -> Result<Self> {
        Ok(Self {
            scripts: DialogUi::load(base_game)?,
            commands: Vec::new(),
            text_field: None,
            has_skin: false,
        })
    }

    pub fn set_language(&mut self, id: Option<&str>) {
        self.scripts.set_language(id);
    }

    pub fn fonts(&self) -> Rc<Fonts> {
        self.scripts.fonts()
    }

    pub fn dialog<T>(&mut self, pen: Pen, dialog: Dialog<T>, input: &InputState) -> Option<T> {
        let click = self.lay_out(pen, "dialog", dialog.to_value(), input);
        dialog.answer(input, click.map(|(_, index)| index))
    }

    pub fn mod_screen(
        &mut self,
        pen: Pen,
        view: &ModScreenView,
        input: &InputState,
    ) -> Option<ModScreenAction> {
        let (name, index) = self.lay_out(pen, "mods", view.to_value(), input)?;
        match name.as_str() {
            "close" => Some(ModScreenAction::Close),
            "cancel" => Some(ModScreenAction::Cancel),
            "tab" => Some(ModScreenAction::Tab(index)),
            "submit" => Some(ModScreenAction::Submit),
            "press" => Some(ModScreenAction::Press(index)),
            "select" => Some(ModScreenAction::Select(index)),
            "toggle" => Some(ModScreenAction::Toggle(index)),
            "lower" => Some(ModScreenAction::StepSetting { index, steps: -1 }),
            "raise" => Some(ModScreenAction::StepSetting { index, steps: 1 }),
            _ => None,
        }
    }

    pub fn take_draw_commands(&mut self) -> Vec<DrawCommand> {
        std::mem::take(&mut self.commands)
    }

    pub fn take_diagnostics(&mut self) -> Option<Diagnostics> {
        self.scripts.take_diagnostics()
    }

    /// Runs the scripts on one screen. Returns the name of their request, with its number as an index from 0.
    fn lay_out(
        &mut self,
        pen: Pen,
        key: &str,
        content: Value,
        input: &InputState,
    ) -> Option<(String, usize)> {
        let screen = Value::record([
            ("width", pen.window.x.to_value()),
            ("height", pen.window.y.to_value()),
            ("has_skin", self.has_skin.to_value()),
            ("pointer", (input.pointer / pen.scale).to_value()),
            ("held", Value::record(input.held.iter().map(|key| (key.as_str(), true.into())))),
            ("device", input.device.to_value()),
            (key, content),
        ]);
        let ui_input = UiInput {
            size: pen.window,
            pointer: input.pointer / pen.scale,
            device: input.device,
            scroll: input.wheel_notches(),
            clicks: [input.was_pressed("mouse_left"), false],
            ..UiInput::default()
        };
        let output = self.scripts.draw(&screen, &ui_input);
        self.commands.extend(output.draw_commands);
        self.text_field = output.text_field;
        output.actions.into_iter().find_map(|action| match action {
            UiAction::Send(Command::Request { name, data }) => {
                Some((name, u32::from_value(&data).unwrap_or(1).saturating_sub(1) as usize))
            }
            _ => None,
        })
    }
}
