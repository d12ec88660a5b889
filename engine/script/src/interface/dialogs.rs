//! The VM that draws the engine's dialogs. It runs `dialogs.lua` of the program's own base game and nothing else,
//! so that it works whatever mods are loaded, and no host can word a question.

use super::{
    frame::{UiInput, UiOutput},
    ui_vm::UiVm,
};
use crate::{
    diagnostics::Diagnostics,
    mods::{Mod, ModSet},
    vm::TableMode,
};
use exile_data::Value;
use std::rc::Rc;

const ENTRY: &str = "dialogs.lua";

pub struct DialogUi {
    ui_vm: UiVm,
}

impl DialogUi {
    pub fn load(base_game: Mod) -> Result<Self, Diagnostics> {
        let mods = ModSet::new(vec![base_game])?;
        match UiVm::load(&mods, Rc::default(), ENTRY) {
            Ok(ui_vm) => Ok(Self { ui_vm }),
            Err(problems) => Err(Diagnostics { problems, mods }),
        }
    }

    /// Calls each element with `screen` in place of a view. Elements answer with `ui.request`.
    pub fn draw(&mut self, screen: &Value, input: &UiInput, text_width: fn(&str, f32) -> f32) -> UiOutput {
        self.ui_vm.draw(self.ui_vm.vm.write(screen, TableMode::Frozen), input, text_width)
    }

    pub fn take_diagnostics(&mut self) -> Option<Diagnostics> {
        let problems = self.ui_vm.vm.take_problems();
        (!problems.is_empty()).then(|| Diagnostics { problems, mods: self.ui_vm.vm.mods.clone() })
    }
}
