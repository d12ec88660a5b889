//! An entity's components as one value, for snapshots, saves and moves between zones.

use super::{Actor, Ai, Body, Cast, DelayedStrike, Effects, Identity, Item, Loadout, Projectile, Vitals};
use serde::{Deserialize, Serialize};

macro_rules! row {
    ($($field:ident: $component:ty,)*) => {
        /// All the stored components of one entity.
        #[derive(Serialize, Deserialize)]
        pub(crate) struct EntityRow {
            pub identity: Identity,
            $(pub $field: Option<$component>,)*
        }

        impl EntityRow {
            pub fn new(identity: Identity) -> Self {
                Self { identity, $($field: None),* }
            }

            pub fn from_entity(entity: hecs::EntityRef) -> Option<Self> {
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
    loadout: Loadout,
    ai: Ai,
    item: Item,
    projectile: Projectile,
    delayed_strike: DelayedStrike,
    cast: Cast,
}
