//! The player's interface: each mod's `interface.lua`, in a VM of its own. It reads one player's
//! view, lists what to draw and sends commands, and is no part of the game's state.

mod acting;
mod drawing;
mod filtering;
mod keyboard;
mod marks;
mod shell;
mod summary;
mod translation;

pub use marks::{Align, Circle, Gauge, Label, Line, Mark, Panel, Picture};
pub use shell::{Act, Backup, Coop, Options, SavedGame, Shell};
pub use summary::{Device, KeyLabels, Screen};

use crate::{
    Rules,
    api::{self, Section},
    vm::{Cost, Failure, OnError, Outcome, Role, Stage, Vm, convert::Form},
};
use exile_data::{Callback, EntityId, Id, Problem, Shape, Typed};
use exile_sim::{
    Content, Menu,
    view::{Carried, View},
};
use filtering::GroundItem;
use glam::Vec2;
use rand::SeedableRng;
use rand_pcg::Pcg32;
use rustc_hash::FxHashMap;
use std::{
    rc::Rc,
    sync::{Arc, LazyLock},
};
use summary::{Possession, Summary};
use translation::Translator;

pub(crate) static UI: LazyLock<Section> = LazyLock::new(|| Section {
    name: "ui",
    doc: "The screen, as `interface.lua` sees it. Of `exile`, only `get`, `ids` and the helpers work there.",
    is_class: false,
    members: drawing::members().into_iter().chain(acting::members()).chain(keyboard::members()).collect(),
});

/// What one frame of the interface came to.
#[derive(Default)]
pub struct Drawing {
    pub marks: Vec<Mark>,
    pub acts: Vec<Act>,
    /// The middle of all that can be clicked.
    pub targets: Vec<Vec2>,
    /// Whether the pointer is over something that keeps clicks from the world.
    pub has_pointer: bool,
    pub has_focus: bool,
    pub is_paused: bool,
    pub was_clicked: bool,
    /// For the clipboard.
    pub copied: Option<String>,
}

pub(crate) struct Frame {
    pub random: Pcg32,
    /// Each with whether it draws on the title screen too.
    elements: Vec<(Id, Callback, bool)>,
    filters: Vec<Callback>,
    shell: Rc<Shell>,
    key_labels: KeyLabels,
    translator: Translator,
    is_title: bool,
    pointer: Vec2,
    /// Of the left and the right button, until an element takes them.
    clicks: [bool; 2],
    text_width: fn(&str, f32) -> f32,
    /// The place of the element that is drawing.
    element: usize,
    /// How many marks and acts are those of the elements before it.
    earlier_marks: usize,
    earlier_acts: usize,
    /// Each with the place of its element.
    solids: Vec<(usize, Panel)>,
    /// Those of the last frame, since a later element has yet to draw when an earlier one asks.
    covers: Vec<(usize, Panel)>,
    drawing: Drawing,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            random: Pcg32::seed_from_u64(0),
            elements: Vec::new(),
            filters: Vec::new(),
            shell: Rc::default(),
            key_labels: KeyLabels::default(),
            translator: Translator::default(),
            is_title: false,
            pointer: Vec2::NEG_ONE,
            clicks: [false; 2],
            text_width: |_, _| 0.0,
            element: 0,
            earlier_marks: 0,
            earlier_acts: 0,
            solids: Vec::new(),
            covers: Vec::new(),
            drawing: Drawing::default(),
        }
    }
}

impl Frame {
    fn begin_element(&mut self, place: usize) {
        self.element = place;
        self.earlier_marks = self.drawing.marks.len();
        self.earlier_acts = self.drawing.acts.len();
    }

    fn is_covered(&self, point: Vec2) -> bool {
        self.covers.iter().any(|(element, panel)| *element > self.element && panel.contains(point))
    }

    fn points_at(&self, area: &Panel) -> bool {
        area.contains(self.pointer) && !self.is_covered(self.pointer)
    }
}

pub struct Interface {
    vm: Vm,
    content: Arc<Content>,
    /// Each item in sight, before and after the loot filters.
    filtered: FxHashMap<EntityId, (GroundItem, GroundItem)>,
    /// What the hero carries, and its table, which is too large to make on every frame.
    items: Option<(Vec<Carried>, mlua::Value)>,
    /// Likewise the open menu.
    menu: Option<(Option<Menu>, mlua::Value)>,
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
        vm.run_entries(rules.mods().iter(), crate::entries::INTERFACE, || {})?;
        vm.stage.set(Stage::Drawing);
        let problems = vm.take_problems();
        let interface = Self {
            vm,
            content: rules.content.clone(),
            filtered: FxHashMap::default(),
            items: None,
            menu: None,
        };
        interface.vm.frame.borrow_mut().shell =
            Rc::new(Shell { keys: own_keys(&rules.content), ..Shell::default() });
        if problems.is_empty() { Ok(interface) } else { Err(problems) }
    }

    /// Takes up changed options, keys or saves. Inputs that the shell has no keys for keep their own.
    pub fn follow(&mut self, mut shell: Shell) {
        let mut frame = self.vm.frame.borrow_mut();
        let language = shell.options.language.as_deref().map(|id| self.content.languages.get(&id.into()));
        frame.translator = language.map(Translator::new).unwrap_or_default();
        shell.keys = own_keys(&self.content).into_iter().chain(shell.keys).collect();
        frame.shell = Rc::new(shell);
        self.filtered.clear();
    }

    pub fn shell(&self) -> Rc<Shell> {
        self.vm.frame.borrow().shell.clone()
    }

    pub fn translate(&self, text: &str) -> String {
        self.vm.frame.borrow().translator.translate(text)
    }

    /// `text_width` measures a line of text at a size.
    pub fn draw(&mut self, view: &View, screen: &Screen, text_width: fn(&str, f32) -> f32) -> Drawing {
        let elements = {
            let frame = &mut *self.vm.frame.borrow_mut();
            (frame.pointer, frame.clicks, frame.text_width) = (screen.pointer, screen.clicks, text_width);
            (frame.is_title, frame.covers) = (screen.is_title, std::mem::take(&mut frame.solids));
            frame.key_labels = screen.key_labels.clone();
            frame.elements.clone()
        };
        match self.summary(view, screen) {
            Ok(view) => {
                let elements =
                    elements.iter().enumerate().filter(|(_, (.., on_title))| *on_title || !screen.is_title);
                for (place, (_, element, _)) in elements {
                    self.vm.frame.borrow_mut().begin_element(place);
                    self.vm.run(element, &view, OnError::Stop);
                }
            }
            Err(failure) => self.vm.report(Problem::new(failure.0)),
        }
        let mut frame = self.vm.frame.borrow_mut();
        let drawing = std::mem::take(&mut frame.drawing);
        frame.begin_element(0);
        drawing
    }

    fn summary(&mut self, view: &View, screen: &Screen) -> Outcome<mlua::Value> {
        let items = match self.items.take().filter(|(carried, _)| *carried == view.inventory) {
            Some(known) => known,
            None => (view.inventory.clone(), self.vm.write(&Possession::all(view).to_value(), Form::Frozen)?),
        };
        let menu = match self.menu.take().filter(|(menu, _)| menu.as_ref() == view.menu) {
            Some(known) => known,
            None => (view.menu.cloned(), self.vm.write(&view.menu.cloned().to_value(), Form::Frozen)?),
        };
        let summary = self.vm.write(&Summary::of(view, screen, &self.shell()).to_value(), Form::Frozen)?;
        if let Some(table) = summary.as_table() {
            table.set_readonly(false);
            table.raw_set("items", &items.1)?;
            table.raw_set("menu", &menu.1)?;
            table.set_readonly(true);
        }
        self.items = Some(items);
        self.menu = Some(menu);
        Ok(summary)
    }

    /// Draws one frame for nobody, and returns its text. This is how tools try the interface.
    pub fn labels(&mut self, mut view: View) -> Vec<String> {
        self.dress(&mut view);
        let screen = Screen { size: Vec2::new(1280.0, 720.0), pointer: Vec2::NEG_ONE, ..Screen::default() };
        let marks = self.draw(&view, &screen, |text, size| text.chars().count() as f32 * size / 2.0).marks;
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

fn own_keys(content: &Content) -> std::collections::BTreeMap<Id, Vec<String>> {
    content.inputs.iter().map(|(id, input)| (id.clone(), input.keys.clone())).collect()
}

/// The records that the interface's scripts are handed.
pub(crate) fn shapes() -> [Shape; 4] {
    [Summary::shape(), GroundItem::shape(), Options::shape(), SavedGame::shape()]
}
