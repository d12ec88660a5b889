//! The player's interface: each mod's `interface.lua`, in a VM of its own. It reads one player's
//! view, lists what to draw and sends commands, and is no part of the game's state.

mod marks;
mod summary;

pub(crate) use marks::UI;
pub use marks::{Align, Gauge, Label, Mark, Panel, Picture};
pub use summary::Screen;

use crate::{
    Rules, api,
    vm::{Cost, Failure, Role, Stage, Vm, convert::Form},
};
use exile_data::{Callback, Id, Problem, Typed};
use exile_sim::{Command, view::View};
use glam::Vec2;
use rand::SeedableRng;
use rand_pcg::Pcg32;

const ENTRY: &str = "interface.lua";

/// What one frame of the interface came to.
#[derive(Default)]
pub struct Drawing {
    pub marks: Vec<Mark>,
    pub commands: Vec<Command>,
    /// The slots of skills that were pressed; the client knows where to aim them.
    pub skills: Vec<usize>,
    /// Whether the pointer is over something that keeps clicks from the world.
    pub has_pointer: bool,
    pub was_clicked: bool,
}

pub(crate) struct Frame {
    pub random: Pcg32,
    elements: Vec<(Id, Callback)>,
    pointer: Vec2,
    has_click: bool,
    text_width: fn(&str, f32) -> f32,
    drawing: Drawing,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            random: Pcg32::seed_from_u64(0),
            elements: Vec::new(),
            pointer: Vec2::NEG_ONE,
            has_click: false,
            text_width: |_, _| 0.0,
            drawing: Drawing::default(),
        }
    }
}

pub struct Interface {
    vm: Vm,
}

impl Interface {
    pub fn load(rules: &Rules) -> Result<Self, Vec<Problem>> {
        let vm = Vm::new(rules.mods().clone(), |vm, globals| {
            api::install(vm, globals)?;
            Ok(globals.set("ui", api::table(vm, &UI, Vec::new())?)?)
        });
        let vm = vm.map_err(|failure: Failure| vec![Problem::new(failure.0)])?;
        vm.catalog.replace(rules.catalog());
        vm.role.set(Role::Interface);
        for found in rules.mods().iter() {
            vm.run_file(found, ENTRY);
        }
        vm.stage.set(Stage::Drawing);
        let problems = vm.take_problems();
        if problems.is_empty() { Ok(Self { vm }) } else { Err(problems) }
    }

    /// `text_width` measures a line of text at a size.
    pub fn draw(&mut self, view: &View, screen: &Screen, text_width: fn(&str, f32) -> f32) -> Drawing {
        let elements = {
            let mut frame = self.vm.frame.borrow_mut();
            (frame.pointer, frame.has_click, frame.text_width) =
                (screen.pointer, screen.has_click, text_width);
            frame.elements.clone()
        };
        match self.vm.write(&summary::Summary::of(view, screen).to_value(), Form::Frozen) {
            Ok(view) => {
                for (_, element) in &elements {
                    self.vm.run(element, &view);
                }
            }
            Err(failure) => self.vm.report(Problem::new(failure.0)),
        }
        std::mem::take(&mut self.vm.frame.borrow_mut().drawing)
    }

    /// Draws one frame for nobody, and returns its text. This is how tools try the interface.
    pub fn labels(&mut self, view: &View) -> Vec<String> {
        let screen = Screen { size: Vec2::new(1280.0, 720.0), pointer: Vec2::NEG_ONE, ..Screen::default() };
        let marks = self.draw(view, &screen, |text, size| text.chars().count() as f32 * size / 2.0).marks;
        marks
            .into_iter()
            .filter_map(|mark| if let Mark::Label(label) = mark { Some(label.text) } else { None })
            .collect()
    }

    pub fn take_costs(&mut self) -> Vec<Cost> {
        self.vm.profile.take()
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.vm.take_problems()
    }
}

pub(crate) fn view_shape() -> exile_data::Shape {
    summary::Summary::shape()
}
