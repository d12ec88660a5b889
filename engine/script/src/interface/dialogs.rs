//! The VM that draws the engine's dialogs. It runs `dialogs.lua` of the program's own base game and nothing else,
//! so that it works whatever mods are loaded, and no host can word a question.

use super::{
    frame::{UiInput, UiOutput},
    ui_vm::UiVm,
};
use crate::{
    catalog::Catalog,
    diagnostics::Diagnostics,
    mods::{Mod, ModSet},
    translation::{Translator, merge_po_file},
    vm::TableMode,
};
use exile_data::{BASE_MOD, SourceLocation, Value};
use exile_sim::content::Language;
use exile_text::Fonts;
use std::rc::Rc;

const ENTRY: &str = "dialogs.lua";

pub struct DialogUi {
    ui_vm: UiVm,
    language: Option<String>,
}

impl DialogUi {
    pub fn load(base_game: Mod) -> Result<Self, Diagnostics> {
        let mods = ModSet::new(vec![base_game])?;
        match UiVm::load(&mods, Rc::new(Catalog::trusting_ids()), ENTRY) {
            Ok(ui_vm) => Ok(Self { ui_vm, language: None }),
            Err(problems) => Err(Diagnostics { problems, mods }),
        }
    }

    /// Only the languages that came with the program count: `base:NAME` is its `locale/NAME.po`.
    pub fn set_language(&mut self, id: Option<&str>) {
        if self.language.as_deref() == id {
            return;
        }
        self.language = id.map(String::from);
        let read = |id: &str| {
            let name = id.strip_prefix(BASE_MOD)?.strip_prefix(':')?;
            let file = self.ui_vm.vm.mods.get(BASE_MOD)?.file(&format!("locale/{name}.po"))?;
            let mut language = Language::named(name);
            merge_po_file(&mut language, &file.text, &SourceLocation::default()).ok()?;
            Some(Translator::new(&language))
        };
        self.ui_vm.context.borrow_mut().translator = id.and_then(read).unwrap_or_default();
    }

    pub fn fonts(&self) -> Rc<Fonts> {
        self.ui_vm.context.borrow().fonts.clone()
    }

    /// Calls each element with `screen` in place of a view. Elements answer with `ui.request`.
    pub fn draw(&mut self, screen: &Value, input: &UiInput) -> UiOutput {
        self.ui_vm.draw(self.ui_vm.vm.write(screen, TableMode::Frozen), input)
    }

    pub fn take_diagnostics(&mut self) -> Option<Diagnostics> {
        let problems = self.ui_vm.vm.take_problems();
        (!problems.is_empty()).then(|| Diagnostics { problems, mods: self.ui_vm.vm.mods.clone() })
    }
}
