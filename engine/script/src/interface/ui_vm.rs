//! A VM that has the `ui` table.

use super::{
    api::UI,
    context::UiContext,
    fonts::load_fonts,
    frame::{UiInput, UiOutput},
};
use crate::{
    api::{create_table, install_exile_api},
    catalog::Catalog,
    mods::ModSet,
    vm::{OnError, Role, ScriptError, ScriptResult, Vm},
};
use exile_data::Problem;
use std::{cell::RefCell, rc::Rc};

pub struct UiVm {
    pub vm: Vm,
    pub context: Rc<RefCell<UiContext>>,
}

impl UiVm {
    /// Runs this entry file of each mod, after which the VM is ready to draw.
    pub fn load(mods: &ModSet, catalog: Rc<Catalog>, entry: &str) -> Result<Self, Vec<Problem>> {
        let context = Rc::new(RefCell::new(UiContext::default()));
        context.borrow_mut().fonts = Rc::new(load_fonts(&catalog).map_err(|problem| vec![problem])?);
        let vm = Vm::new(mods.clone(), catalog, Role::Interface, |vm, globals| {
            install_exile_api(vm, globals)?;
            Ok(globals.set("ui", create_table(vm, &UI, context.clone(), Vec::new())?)?)
        });
        let vm = vm.map_err(ScriptError::into_problems)?;
        vm.run_entries(mods.iter(), entry, || {})?;
        vm.finish_loading();
        Ok(Self { vm, context })
    }

    /// Draws one frame, by calling each element with `argument`.
    pub fn draw(&self, argument: ScriptResult<mlua::Value>, input: &UiInput) -> UiOutput {
        self.context.borrow_mut().begin_frame(input);
        let elements = self.context.borrow().elements.clone();
        match argument {
            Ok(argument) => {
                for (index, element) in elements.iter().enumerate() {
                    if element.on_title || !input.is_title {
                        self.context.borrow_mut().begin_element(index);
                        self.vm.run_handler(&element.draw, &argument, OnError::Disable);
                    }
                }
            }
            Err(error) => self.vm.report(Problem::new(error.0)),
        }
        self.context.borrow_mut().end_frame()
    }
}
