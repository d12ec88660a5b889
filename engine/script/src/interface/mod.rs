//! The player's interface: each mod's `interface.lua`, in a VM of its own. It reads one player's
//! view, lists what to draw and sends commands, and is no part of the game's state.

mod acting;
mod dialogs;
mod drawing;
mod filtering;
mod keyboard;
mod marks;
mod shell;
mod summary;
mod translation;

pub use dialogs::DialogUi;
pub use marks::{Align, Circle, DrawCommand, Gauge, Label, Line, Panel, Picture};
pub use shell::{Backup, Coop, Options, SavedGame, ShellState, UiAction};
pub use summary::{Device, KeyLabels, UiInput};

use crate::{
    Rules,
    api::{self, ApiSection},
    vm::{FunctionCost, OnError, Outcome, Role, ScriptError, Stage, Vm, convert::TableMode},
};
use exile_data::{Callback, EntityId, Id, Problem, Shape, Typed};
use exile_sim::{
    Content, Menu,
    view::{ItemView, View},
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

pub(crate) static UI: LazyLock<ApiSection> = LazyLock::new(|| ApiSection {
    name: "ui",
    doc: "The screen, as `interface.lua` sees it. Of `exile`, only `get`, `ids` and the helpers work there.",
    is_class: false,
    members: drawing::members().into_iter().chain(acting::members()).chain(keyboard::members()).collect(),
});

/// What one frame of the interface came to.
#[derive(Default)]
pub struct UiOutput {
    pub draw_commands: Vec<DrawCommand>,
    pub actions: Vec<UiAction>,
    /// The middle of all that can be clicked.
    pub click_targets: Vec<Vec2>,
    /// Whether the pointer is over something that keeps clicks from the world.
    pub captures_pointer: bool,
    pub has_focus: bool,
    pub is_paused: bool,
    pub was_clicked: bool,
    /// For the clipboard.
    pub copied_text: Option<String>,
}

pub(crate) struct UiState {
    pub rng: Pcg32,
    /// Each with whether it draws on the title screen too.
    elements: Vec<(Id, Callback, bool)>,
    loot_filters: Vec<Callback>,
    shell: Rc<ShellState>,
    key_labels: KeyLabels,
    translator: Translator,
    is_title: bool,
    pointer: Vec2,
    /// Of the left and the right button, until an element takes them.
    clicks: [bool; 2],
    text_width: fn(&str, f32) -> f32,
    /// The place of the element that is drawing.
    current_element: usize,
    /// How many marks and acts are those of the elements before it.
    first_draw_command: usize,
    first_action: usize,
    /// Each with the place of its element.
    solid_panels: Vec<(usize, Panel)>,
    /// Those of the last frame, since a later element has yet to draw when an earlier one asks.
    previous_solid_panels: Vec<(usize, Panel)>,
    output: UiOutput,
}

impl Default for UiState {
    fn default() -> Self {
        Self {
            rng: Pcg32::seed_from_u64(0),
            elements: Vec::new(),
            loot_filters: Vec::new(),
            shell: Rc::default(),
            key_labels: KeyLabels::default(),
            translator: Translator::default(),
            is_title: false,
            pointer: Vec2::NEG_ONE,
            clicks: [false; 2],
            text_width: |_, _| 0.0,
            current_element: 0,
            first_draw_command: 0,
            first_action: 0,
            solid_panels: Vec::new(),
            previous_solid_panels: Vec::new(),
            output: UiOutput::default(),
        }
    }
}

impl UiState {
    fn begin_element(&mut self, place: usize) {
        self.current_element = place;
        self.first_draw_command = self.output.draw_commands.len();
        self.first_action = self.output.actions.len();
    }

    fn is_covered(&self, point: Vec2) -> bool {
        self.previous_solid_panels
            .iter()
            .any(|(element, panel)| *element > self.current_element && panel.contains(point))
    }

    fn is_hovered(&self, area: &Panel) -> bool {
        area.contains(self.pointer) && !self.is_covered(self.pointer)
    }
}

pub struct Interface {
    vm: Vm,
    content: Arc<Content>,
    /// Each item in sight, before and after the loot filters.
    filtered_items: FxHashMap<EntityId, (GroundItem, GroundItem)>,
    /// What the hero carries, and its table, which is too large to make on every frame.
    cached_items: Option<(Vec<ItemView>, mlua::Value)>,
    /// Likewise the open menu.
    cached_menu: Option<(Option<Menu>, mlua::Value)>,
}

impl Interface {
    pub fn load(rules: &Rules) -> Result<Self, Vec<Problem>> {
        let vm = load_vm(rules.mods(), rules.catalog(), crate::entries::INTERFACE)?;
        let problems = vm.take_problems();
        let interface = Self {
            vm,
            content: rules.content.clone(),
            filtered_items: FxHashMap::default(),
            cached_items: None,
            cached_menu: None,
        };
        interface.vm.frame.borrow_mut().shell =
            Rc::new(ShellState { keys: default_keys(&rules.content), ..ShellState::default() });
        if problems.is_empty() { Ok(interface) } else { Err(problems) }
    }

    /// Takes up changed options, keys or saves. Inputs that the shell has no keys for keep their own.
    pub fn set_shell(&mut self, mut shell: ShellState) {
        let mut frame = self.vm.frame.borrow_mut();
        let language = shell.options.language.as_deref().map(|id| self.content.languages.get(&id.into()));
        frame.translator = language.map(Translator::new).unwrap_or_default();
        shell.keys = default_keys(&self.content).into_iter().chain(shell.keys).collect();
        frame.shell = Rc::new(shell);
        self.filtered_items.clear();
    }

    pub fn shell(&self) -> Rc<ShellState> {
        self.vm.frame.borrow().shell.clone()
    }

    pub fn translate(&self, text: &str) -> String {
        self.vm.frame.borrow().translator.translate(text)
    }

    /// `text_width` measures a line of text at a size.
    pub fn draw(&mut self, view: &View, screen: &UiInput, text_width: fn(&str, f32) -> f32) -> UiOutput {
        let summary = self.build_summary(view, screen);
        draw_elements(&self.vm, summary, screen, text_width)
    }

    fn build_summary(&mut self, view: &View, screen: &UiInput) -> Outcome<mlua::Value> {
        let items = match self.cached_items.take().filter(|(carried, _)| *carried == view.inventory) {
            Some(known) => known,
            None => {
                (view.inventory.clone(), self.vm.write(&Possession::all(view).to_value(), TableMode::Frozen)?)
            }
        };
        let menu = match self.cached_menu.take().filter(|(menu, _)| menu.as_ref() == view.menu) {
            Some(known) => known,
            None => (view.menu.cloned(), self.vm.write(&view.menu.cloned().to_value(), TableMode::Frozen)?),
        };
        let summary =
            self.vm.write(&Summary::new(view, screen, &self.shell()).to_value(), TableMode::Frozen)?;
        if let Some(table) = summary.as_table() {
            table.set_readonly(false);
            table.raw_set("items", &items.1)?;
            table.raw_set("menu", &menu.1)?;
            table.set_readonly(true);
        }
        self.cached_items = Some(items);
        self.cached_menu = Some(menu);
        Ok(summary)
    }

    /// Draws one frame for nobody, and returns its text. This is how tools try the interface.
    pub fn draw_labels(&mut self, mut view: View) -> Vec<String> {
        self.filter_and_translate(&mut view);
        let screen = UiInput { size: Vec2::new(1280.0, 720.0), pointer: Vec2::NEG_ONE, ..UiInput::default() };
        let marks =
            self.draw(&view, &screen, |text, size| text.chars().count() as f32 * size / 2.0).draw_commands;
        marks
            .into_iter()
            .filter_map(|mark| if let DrawCommand::Label(label) = mark { Some(label.text) } else { None })
            .collect()
    }

    pub fn take_costs(&mut self) -> Vec<FunctionCost> {
        self.vm.profiler.take()
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.vm.take_problems()
    }
}

/// A VM that has run this entry file of each mod, and is ready to draw.
fn load_vm(mods: &crate::ModSet, catalog: Rc<crate::Catalog>, entry: &str) -> Result<Vm, Vec<Problem>> {
    let vm = Vm::new(mods.clone(), |vm, globals| {
        api::install(vm, globals)?;
        Ok(globals.set("ui", api::create_table(vm, &UI, Vec::new())?)?)
    });
    let vm = vm.map_err(|failure: ScriptError| vec![Problem::new(failure.0)])?;
    vm.catalog.replace(catalog);
    vm.role.set(Role::Interface);
    vm.run_entries(mods.iter(), entry, || {})?;
    vm.stage.set(Stage::Drawing);
    Ok(vm)
}

/// Calls each element with `argument`.
fn draw_elements(
    vm: &Vm,
    argument: Outcome<mlua::Value>,
    screen: &UiInput,
    text_width: fn(&str, f32) -> f32,
) -> UiOutput {
    let elements = {
        let frame = &mut *vm.frame.borrow_mut();
        (frame.pointer, frame.clicks, frame.text_width) = (screen.pointer, screen.clicks, text_width);
        (frame.is_title, frame.previous_solid_panels) =
            (screen.is_title, std::mem::take(&mut frame.solid_panels));
        frame.key_labels = screen.key_labels.clone();
        frame.elements.clone()
    };
    match argument {
        Ok(view) => {
            let elements =
                elements.iter().enumerate().filter(|(_, (.., on_title))| *on_title || !screen.is_title);
            for (place, (_, element, _)) in elements {
                vm.frame.borrow_mut().begin_element(place);
                vm.run_handler(element, &view, OnError::Disable);
            }
        }
        Err(failure) => vm.report(Problem::new(failure.0)),
    }
    let mut frame = vm.frame.borrow_mut();
    let drawing = std::mem::take(&mut frame.output);
    frame.begin_element(0);
    drawing
}

fn default_keys(content: &Content) -> std::collections::BTreeMap<Id, Vec<String>> {
    content.inputs.iter().map(|(id, input)| (id.clone(), input.keys.clone())).collect()
}

/// The records that the interface's scripts are handed.
pub(crate) fn output_shapes() -> [Shape; 4] {
    [Summary::shape(), GroundItem::shape(), Options::shape(), SavedGame::shape()]
}
