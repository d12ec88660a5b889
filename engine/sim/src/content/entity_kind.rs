//! The kinds of entity. An entity's kind says in which registry its definition is.

use exile_data::choice;
use serde::{Deserialize, Serialize};

choice! {
    #[derive(Serialize, Deserialize)]
    pub enum EntityKind {
        Hero = "hero",
        Monster = "monster",
        Prop = "prop",
        Item = "item",
        Projectile = "projectile",
        Cast = "cast",
    }
}

impl EntityKind {
    /// The kind of definition that such an entity has.
    pub fn definition_kind(self) -> &'static str {
        if matches!(self, Self::Projectile | Self::Cast) { "skill" } else { self.word() }
    }
}
