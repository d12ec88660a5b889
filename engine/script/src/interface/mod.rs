//! The player's interface: each mod's `interface.lua`, in a VM of its own. It reads one player's
//! view, lists what to draw and sends commands, and is no part of the game's state.

mod api;
mod context;
mod dialogs;
mod draw_commands;
mod fonts;
mod frame;
mod item_tables;
mod loot_filter;
mod rect;
mod shell;
mod summary;
mod touch;
mod ui_vm;
mod world_style;

pub(crate) use api::UI;
pub use dialogs::DialogUi;
pub use draw_commands::{
    Align, Circle, DrawCommand, Frame, Gauge, HeroFigure, Label, Line, MapView, Panel, Picture, Shadow,
    Texture,
};
pub use fonts::undrawable_texts;
pub use frame::{Device, KeyLabels, UiInput, UiOutput};
pub use loot_filter::GroundItem;
pub use rect::Rect;
pub use shell::{Backup, Coop, Options, SavedGame, ShellState, UiAction};
pub(crate) use summary::Summary;
pub use touch::{Finger, TextField, TouchArea, TouchPad};
pub use world_style::{LabelStyle, MapStyle, NumberStyle, PlateRule, PlateStyle, WorldStyle};

use crate::{
    mods::INTERFACE_ENTRY,
    rules::Rules,
    translation::Translator,
    vm::{FunctionCost, ScriptResult, TableMode},
};
use exile_data::{EntityId, Id, Problem, Typed};
use exile_sim::{Content, Menu, view::View};
use exile_text::Fonts;
use glam::Vec2;
use item_tables::ItemTables;
use loot_filter::apply_filter;
use rustc_hash::FxHashMap;
use std::{rc::Rc, sync::Arc};
use ui_vm::UiVm;

const MAX_ITEM_NAME_CHARS: usize = 300;

/// The loaded `interface.lua` of every mod.
pub struct Interface {
    ui_vm: UiVm,
    content: Arc<Content>,
    /// Each item in sight, before and after the loot filters.
    filtered_items: FxHashMap<EntityId, (GroundItem, GroundItem)>,
    item_tables: ItemTables,
    /// The open menu and its Lua table.
    cached_menu: Option<(Option<Menu>, mlua::Value)>,
}

impl Interface {
    pub fn load(rules: &Rules) -> Result<Self, Vec<Problem>> {
        let ui_vm = UiVm::load(rules.mods(), rules.catalog(), INTERFACE_ENTRY)?;
        let problems = ui_vm.vm.take_problems();
        let interface = Self {
            ui_vm,
            content: rules.content.clone(),
            filtered_items: FxHashMap::default(),
            item_tables: ItemTables::default(),
            cached_menu: None,
        };
        interface.ui_vm.context.borrow_mut().shell =
            Rc::new(ShellState { keys: default_keys(&rules.content), ..ShellState::default() });
        if problems.is_empty() { Ok(interface) } else { Err(problems) }
    }

    /// Applies changed options, keys or saves. Inputs that the shell has no keys for keep their default keys.
    pub fn set_shell(&mut self, mut shell: ShellState) {
        let mut context = self.ui_vm.context.borrow_mut();
        if shell.options.language != context.shell.options.language {
            let language = shell.options.language.as_deref().map(|id| self.content.languages.get(&id.into()));
            context.translator = language.map(Translator::new).unwrap_or_default();
        }
        shell.keys = default_keys(&self.content).into_iter().chain(shell.keys).collect();
        context.shell = Rc::new(shell);
        self.filtered_items.clear();
    }

    /// Keeps a value as the client would, for tests.
    pub(crate) fn remember(&mut self, name: Id, value: &exile_data::Value) {
        let mut shell = ShellState::clone(&self.shell());
        shell.remembered.insert(name, value.clone());
        self.set_shell(shell);
    }

    pub fn shell(&self) -> Rc<ShellState> {
        self.ui_vm.context.borrow().shell.clone()
    }

    pub fn translate(&self, text: &str) -> String {
        self.ui_vm.context.borrow().translator.translate(text, None)
    }

    /// The texts that have been shown in the player's language, and have no translation.
    pub fn untranslated(&self) -> std::collections::BTreeSet<String> {
        self.ui_vm.context.borrow().translator.missing()
    }

    pub fn fonts(&self) -> Rc<Fonts> {
        self.ui_vm.context.borrow().fonts.clone()
    }

    /// A warning for each letter that no font has and that has been met since the last call.
    pub fn take_font_warnings(&self) -> Vec<String> {
        self.fonts().take_missing().into_iter().map(fonts::describe_missing).collect()
    }

    pub fn world_style(&self) -> Rc<WorldStyle> {
        self.ui_vm.context.borrow().world_style.clone()
    }

    /// How the loot filters have marked an item of the last view that was filtered.
    pub fn marking(&self, item: EntityId) -> Option<&GroundItem> {
        self.filtered_items.get(&item).map(|(_, filtered)| filtered)
    }

    pub fn draw(&mut self, view: &View, input: &UiInput) -> UiOutput {
        let summary = self.build_summary(view, input);
        self.ui_vm.draw(summary, input)
    }

    fn build_summary(&mut self, view: &View, input: &UiInput) -> ScriptResult<mlua::Value> {
        let vm = &self.ui_vm.vm;
        let items = self.item_tables.list(vm, view)?;
        let cached_menu = self.cached_menu.take();
        let menu = match cached_menu {
            Some(cached) if cached.0.as_ref() == view.menu => cached,
            _ => (view.menu.cloned(), vm.write(&view.menu.cloned().to_value(), TableMode::Frozen)?),
        };
        let summary =
            vm.write(&summary::Summary::new(view, input, &self.shell()).to_value(), TableMode::Frozen)?;
        if let Some(table) = summary.as_table() {
            table.set_readonly(false);
            table.raw_set("items", items)?;
            table.raw_set("menu", &menu.1)?;
            table.set_readonly(true);
        }
        self.cached_menu = Some(menu);
        Ok(summary)
    }

    /// Draws one frame without a window, and returns its labels. Tools try the interface this way.
    pub fn draw_labels(&mut self, mut view: View) -> Vec<String> {
        self.filter_and_translate(&mut view);
        let input = UiInput { size: Vec2::new(1280.0, 720.0), pointer: Vec2::NEG_ONE, ..UiInput::default() };
        let commands = self.draw(&view, &input).draw_commands;
        commands
            .into_iter()
            .filter_map(
                |command| if let DrawCommand::Label(label) = command { Some(label.text) } else { None },
            )
            .collect()
    }

    /// Applies the loot filters and the player's language to all that a view names.
    pub fn filter_and_translate(&mut self, view: &mut View) {
        self.filtered_items.retain(|id, _| view.find(*id).is_some());
        let filters = self.ui_vm.context.borrow().loot_filters.clone();
        for entity in &mut view.others {
            if let Some(unfiltered) =
                entity.loot.as_ref().map(|loot| loot_filter::GroundItem::new(entity, loot))
            {
                if self.filtered_items.get(&entity.id).is_none_or(|(cached, _)| *cached != unfiltered) {
                    let result = filters
                        .iter()
                        .fold(unfiltered.clone(), |item, filter| apply_filter(&self.ui_vm.vm, filter, item));
                    self.filtered_items.insert(entity.id, (unfiltered, result));
                }
                let GroundItem { ref name, color, beam, hidden, .. } = self.filtered_items[&entity.id].1;
                entity.name = name.chars().take(MAX_ITEM_NAME_CHARS).collect();
                if let Some(loot) = &mut entity.loot {
                    loot.color = color;
                    loot.beam = beam;
                    loot.hidden = hidden;
                }
            }
            // Heroes are named by their players.
            if entity.kind != exile_sim::EntityKind::Hero {
                entity.name = self.translate(&entity.name);
            }
        }
    }

    pub fn take_costs(&mut self) -> Vec<FunctionCost> {
        self.ui_vm.vm.profiler.take()
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.ui_vm.vm.take_problems()
    }
}

fn default_keys(content: &Content) -> std::collections::BTreeMap<Id, Vec<String>> {
    content.inputs.iter().map(|(id, input)| (id.clone(), input.keys.clone())).collect()
}
