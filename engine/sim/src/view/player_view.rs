//! One player's view of one tick.

use super::{EntityView, ItemView};
use crate::{
    content::{Content, Input},
    cues::Cue,
    state::Menu,
};
use exile_data::{EntityId, Id, Value, ZoneId};
use exile_map::{Fog, Grid};
use glam::Vec2;
use std::{collections::BTreeMap, sync::Arc};

pub struct View<'a> {
    pub content: &'a Content,
    pub tick: u64,
    pub zone: ZoneId,
    pub zone_definition: &'a Id,
    pub biome: &'a Id,
    pub grid: &'a Grid,
    pub fog: &'a Fog,
    pub marker: Option<Vec2>,
    pub hero: EntityView,
    /// The visible entities other than the hero, in order of id.
    pub others: Vec<EntityView>,
    pub slots: Vec<Option<SkillSlotView>>,
    /// The present amount in each of the hero's pools, and its maximum.
    pub pools: Vec<(&'a Id, [f32; 2])>,
    /// The seconds that are left of each of the hero's effects that ends by itself.
    pub effect_seconds: Vec<(Id, f32)>,
    pub can_dodge: bool,
    pub auto_target: Option<EntityId>,
    pub nearest_usable: Option<EntityId>,
    /// It stays the same allocation until something in it changes.
    pub inventory: Arc<[ItemView]>,
    pub menu: Option<&'a Menu>,
    /// The values that rules show to everyone in the zone, and to this player alone.
    pub shown: [&'a BTreeMap<String, Value>; 2],
    /// The cues in sight during the last tick.
    pub cues: Vec<&'a Cue>,
}

#[derive(Clone, Debug)]
pub struct SkillSlotView {
    pub skill: Id,
    /// The seconds until the skill is ready.
    pub cooldown: f32,
    pub affordable: bool,
}

impl View<'_> {
    /// The hero's slot that an input uses, from 0.
    pub fn slot_of(&self, input: &Input) -> Option<usize> {
        let slot = input.slot.map(|slot| usize::from(slot) - 1).filter(|slot| *slot < self.slots.len());
        slot.or_else(|| self.slot_with(input.skill.as_ref()?))
    }

    pub fn slot_with(&self, skill: &Id) -> Option<usize> {
        self.slots.iter().position(|slot| slot.as_ref().is_some_and(|slot| slot.skill == *skill))
    }

    /// The slot of the channelled or charged skill that the hero is in the middle of.
    pub fn sustained_slot(&self) -> Option<usize> {
        let skill = self.hero.creature.as_ref()?.skill.as_ref()?;
        self.slot_with(skill).filter(|_| self.content.skills.get(skill).is_sustained())
    }

    pub fn find(&self, id: EntityId) -> Option<&EntityView> {
        match self.others.binary_search_by_key(&id, |entity| entity.id) {
            Ok(index) => Some(&self.others[index]),
            Err(_) => (id == self.hero.id).then_some(&self.hero),
        }
    }
}
