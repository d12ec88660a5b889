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
    }
}
