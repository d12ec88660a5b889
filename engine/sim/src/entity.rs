//! The components that entities of every kind share, and an entity as one storable row.

use crate::{
    Actor, Effects, Item, Vitals, minds::Ai, projectiles::Projectile, strikes::DelayedStrike,
    talents::Loadout,
};
use exile_data::{EntityId, Id, choice};
use glam::Vec2;
use serde::{Deserialize, Serialize};

choice! {
    #[derive(Serialize, Deserialize)]
    pub enum EntityKind {
        Hero = "hero",
        Monster = "monster",
        Prop = "prop",
        Item = "item",
        Projectile = "projectile",
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Identity {
    pub id: EntityId,
    pub kind: EntityKind,
    /// A definition of that kind; for a projectile, a skill.
    pub definition: Id,
    /// Replaces the definition's name.
    pub name: Option<String>,
}

/// A place in the zone. Carried items have none.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Body {
    pub position: Vec2,
    /// Where it was a tick ago, for drawing between ticks.
    pub previous_position: Vec2,
    pub facing: Vec2,
}

impl Body {
    pub(crate) fn new(at: Vec2) -> Self {
        Self { position: at, previous_position: at, facing: Vec2::ONE.normalize() }
    }
}

macro_rules! row {
    ($($field:ident: $component:ty,)*) => {
        /// All that is stored of one entity.
        #[derive(Serialize, Deserialize)]
        pub(crate) struct Row {
            pub identity: Identity,
            $(pub $field: Option<$component>,)*
        }

        impl Row {
            pub fn new(identity: Identity) -> Self {
                Self { identity, $($field: None),* }
            }

            pub fn copy_of(entity: hecs::EntityRef) -> Option<Self> {
                Some(Self {
                    identity: (*entity.get::<&Identity>()?).clone(),
                    $($field: entity.get::<&$component>().map(|component| (*component).clone()),)*
                })
            }

            pub fn spawn(self, world: &mut hecs::World) -> hecs::Entity {
                let mut builder = hecs::EntityBuilder::new();
                builder.add(self.identity);
                $(if let Some(component) = self.$field {
                    builder.add(component);
                })*
                world.spawn(builder.build())
            }
        }
    };
}

row! {
    body: Body,
    vitals: Vitals,
    actor: Actor,
    effects: Effects,
    talents: Loadout,
    mind: Ai,
    item: Item,
    projectile: Projectile,
    fuse: DelayedStrike,
}
