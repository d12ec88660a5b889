//! The VM that draws the engine's dialogs. It runs `dialogs.lua` of the program's own base game and nothing else,
//! so that it works whatever mods are loaded, and no host can word a question.

use super::{UiInput, UiOutput, draw_elements, load_vm};
use crate::{
    Diagnostics, Mod, ModSet,
    vm::{Vm, convert::TableMode},
};
use exile_data::Value;
use std::rc::Rc;

const ENTRY: &str = "dialogs.lua";

pub struct DialogUi {
    vm: Vm,
}

impl DialogUi {
    pub fn load(base_game: Mod) -> Result<Self, Diagnostics> {
        let mods = ModSet::new(vec![base_game])?;
        match load_vm(&mods, Rc::default(), ENTRY) {
            Ok(vm) => Ok(Self { vm }),
            Err(problems) => Err(Diagnostics { problems, mods }),
        }
    }

    /// Calls each element with `screen` in place of a view. Elements answer with `ui.request`.
    pub fn draw(&mut self, screen: &Value, input: &UiInput, text_width: fn(&str, f32) -> f32) -> UiOutput {
        draw_elements(&self.vm, self.vm.write(screen, TableMode::Frozen), input, text_width)
    }

    pub fn take_diagnostics(&mut self) -> Option<Diagnostics> {
        let problems = self.vm.take_problems();
        (!problems.is_empty()).then(|| Diagnostics { problems, mods: self.vm.mods.clone() })
    }
}
