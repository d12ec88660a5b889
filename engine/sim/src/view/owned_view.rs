//! A view that owns its data, so that it can go to another thread.

use super::{EntityView, ItemView, SkillSlotView, View};
use crate::{content::Content, cues::Cue, state::Menu};
use exile_data::{EntityId, Id, Value, ZoneId};
use exile_map::{Fog, Grid};
use glam::Vec2;
use std::{collections::BTreeMap, sync::Arc};

/// An owned copy of a [`View`], with the same fields.
pub struct OwnedView {
    tick: u64,
    zone: ZoneId,
    zone_definition: Id,
    biome: Id,
    grid: Arc<Grid>,
    fog: Fog,
    marker: Option<Vec2>,
    hero: EntityView,
    others: Vec<EntityView>,
    slots: Vec<Option<SkillSlotView>>,
    pools: Vec<(Id, [f32; 2])>,
    effect_seconds: Vec<(Id, f32)>,
    can_dodge: bool,
    auto_target: Option<EntityId>,
    nearest_usable: Option<EntityId>,
    inventory: Arc<[ItemView]>,
    menu: Option<Menu>,
    shown: [BTreeMap<String, Value>; 2],
    cues: Vec<Cue>,
}

impl OwnedView {
    /// `grid` is a copy of the view's grid. It seldom changes, so the caller keeps it from tick to tick.
    pub fn new(view: View, grid: Arc<Grid>) -> Self {
        Self {
            tick: view.tick,
            zone: view.zone,
            zone_definition: view.zone_definition.clone(),
            biome: view.biome.clone(),
            grid,
            fog: view.fog.clone(),
            marker: view.marker,
            hero: view.hero,
            others: view.others,
            slots: view.slots,
            pools: view.pools.into_iter().map(|(id, amounts)| (id.clone(), amounts)).collect(),
            effect_seconds: view.effect_seconds,
            can_dodge: view.can_dodge,
            auto_target: view.auto_target,
            nearest_usable: view.nearest_usable,
            inventory: view.inventory,
            menu: view.menu.cloned(),
            shown: view.shown.map(Clone::clone),
            cues: view.cues.into_iter().cloned().collect(),
        }
    }

    /// Takes over the latest cues of an earlier view that was never shown.
    pub fn prepend_cues_from(&mut self, mut earlier: Self) {
        const MAX_CUES: usize = 512;
        if earlier.zone == self.zone {
            let too_old = earlier.cues.len().saturating_sub(MAX_CUES);
            self.cues.splice(..0, earlier.cues.drain(too_old..));
        }
    }

    pub fn view<'a>(&'a self, content: &'a Content) -> View<'a> {
        View {
            content,
            tick: self.tick,
            zone: self.zone,
            zone_definition: &self.zone_definition,
            biome: &self.biome,
            grid: &self.grid,
            fog: &self.fog,
            marker: self.marker,
            hero: self.hero.clone(),
            others: self.others.clone(),
            slots: self.slots.clone(),
            pools: self.pools.iter().map(|(id, amounts)| (id, *amounts)).collect(),
            effect_seconds: self.effect_seconds.clone(),
            can_dodge: self.can_dodge,
            auto_target: self.auto_target,
            nearest_usable: self.nearest_usable,
            inventory: self.inventory.clone(),
            menu: self.menu.as_ref(),
            shown: self.shown.each_ref(),
            cues: self.cues.iter().collect(),
        }
    }
}
