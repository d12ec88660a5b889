//! Lets loot filters decide how items on the ground are marked.

use crate::vm::{OnError, ScriptResult, TableMode, Vm, prefix_path};
use exile_data::{Callback, Color, Id, Problem, Typed, Value, record};
use exile_sim::view::{EntityView, LootView};
use std::collections::BTreeMap;

record! {
    /// An item on the ground, as a loot filter gets it.
    pub struct GroundItem {
        /// The id of its definition.
        id: Id => of("item"),
        /// The size of its stack.
        count: u32,
        /// Its level.
        level: u32,
        /// What rules have published on it with `show`.
        shown: BTreeMap<String, Value>,
        /// Its label; may be changed.
        name: String,
        /// The colour of its label and beam; may be changed.
        color: Color,
        /// Multiplies the size of its label; may be changed. Where there is no room for all, larger labels show first.
        size: f32 => range(0.5, 3),
        /// What lies behind its label, in place of the world's style; may be set.
        background: Option<Color>,
        /// The line around its label, in place of a faint one in its colour; may be set.
        border: Option<Color>,
        /// The colour of its label's letters, if that differs; may be set.
        text_color: Option<Color>,
        /// Whether its label begins with its icon; may be changed.
        icon: bool,
        /// Whether a beam marks it; may be changed.
        beam: bool,
        /// Set it to leave the item unmarked. It still lies there, and can be taken.
        hidden: bool,
    }
}

impl GroundItem {
    pub(super) fn new(entity: &EntityView, &LootView { ref item, color, beam, hidden }: &LootView) -> Self {
        Self {
            id: entity.definition.clone(),
            count: item.count,
            level: item.level,
            shown: (*item.shown).clone(),
            name: entity.name.clone(),
            color,
            size: 1.0,
            background: None,
            border: None,
            text_color: None,
            icon: false,
            beam,
            hidden,
        }
    }
}

/// Returns the item as the filter left it. A filter that leaves it invalid is disabled, and changes nothing.
pub fn apply_filter(vm: &Vm, filter: &Callback, item: GroundItem) -> GroundItem {
    match run_filter(vm, filter, &item) {
        Ok(changed) => changed.unwrap_or(item),
        Err(error) => {
            vm.disable(filter.slot, Problem::at(filter.origin.clone(), error.0));
            item
        }
    }
}

fn run_filter(vm: &Vm, filter: &Callback, item: &GroundItem) -> ScriptResult<Option<GroundItem>> {
    let table = vm.write(&item.to_value(), TableMode::Copy)?;
    vm.run_handler(filter, &table, OnError::Disable);
    let mut changed = vm.read("drop", &table)?;
    let flaws = GroundItem::shape().check(&mut changed, &|_: &str, name: &str| Ok(name.into()));
    match flaws.into_iter().next() {
        Some(flaw) => Err(prefix_path("drop", flaw).to_string().into()),
        None => Ok(GroundItem::from_value(&changed)),
    }
}
