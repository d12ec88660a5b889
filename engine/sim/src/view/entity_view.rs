//! What a player is shown of one entity.

use crate::{
    components::{Body, Item},
    content::{Content, EntityKind, ItemType},
    sector::Sector,
};
use exile_data::{Color, EntityId, Id};

#[derive(Clone, Debug)]
pub struct EntityView {
    pub id: EntityId,
    pub kind: EntityKind,
    pub definition: Id,
    pub name: String,
    pub body: Body,
    pub radius: f32,
    /// Whether the entity is on the heroes' side.
    pub friendly: bool,
    pub usable: bool,
    pub loot: Option<LootView>,
    pub creature: Option<CreatureView>,
    pub telegraph: Option<Telegraph>,
    /// A delayed strike has nothing to show but its telegraph.
    pub is_delayed_strike: bool,
}

impl EntityView {
    pub fn is_alive(&self) -> bool {
        self.creature.as_ref().is_some_and(|creature| !matches!(creature.motion, Motion::Dead(_)))
    }

    /// Whether the entity stays in view on ground that is explored but not visible.
    pub fn is_scenery(&self, content: &Content) -> bool {
        self.kind == EntityKind::Prop && !content.props.get(&self.definition).npc
    }

    pub fn is_enemy(&self) -> bool {
        self.is_alive() && !self.friendly
    }
}

/// An item on the ground. Its definition says how it is marked, unless a loot filter changes that.
#[derive(Clone, Debug)]
pub struct LootView {
    pub item: Item,
    pub color: Color,
    pub beam: bool,
    pub hidden: bool,
}

impl LootView {
    pub fn new(item: &Item, &ItemType { color, beam, .. }: &ItemType) -> Self {
        Self { item: item.clone(), color, beam, hidden: false }
    }
}

#[derive(Clone, Debug)]
pub struct CreatureView {
    /// A fraction of the maximum.
    pub life: f32,
    /// A fraction of the maximum.
    pub poise: f32,
    pub max_life: f32,
    pub size: f32,
    pub peaceful: bool,
    pub motion: Motion,
    /// The skill that it is using.
    pub skill: Option<Id>,
    /// It walks while its motion is idle, and with some skills.
    pub walk: Option<Walk>,
    pub invulnerable: bool,
    /// The id and the stacks of each effect.
    pub effects: Vec<(Id, u32)>,
}

/// What a creature is doing, and how far it has got, from 0 to 1. A skill strikes at 0.5.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Idle,
    Attack(f32),
    Cast(f32),
    Dodge(f32),
    Stagger(f32),
    /// Holds the seconds since the creature died.
    Dead(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walk {
    /// The tiles walked since the creature last stood still.
    pub tiles: f32,
    /// The tiles a second that it makes where nothing is in its way.
    pub speed: f32,
}

/// The warning on the ground before a strike.
#[derive(Clone, Copy, Debug)]
pub struct Telegraph {
    pub sector: Sector,
    pub progress: f32,
    pub seconds_left: f32,
}
