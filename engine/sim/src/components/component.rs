//! The words in which an error says that an entity lacks a component.

use super::{
    Actor, Ai, Body, Cast, DelayedStrike, Effects, Identity, Item, Loadout, ModifierStore, Projectile, Stats,
    Vitals,
};

pub trait Component: hecs::Component {
    /// Completes the message "that entity is not ...".
    const OWNER_DESCRIPTION: &'static str;
}

macro_rules! components {
    ($($type:ty: $description:literal,)*) => {
        $(impl Component for $type { const OWNER_DESCRIPTION: &'static str = $description; })*
    };
}

components! {
    Identity: "whole",
    Body: "on the map",
    Vitals: "a creature",
    Actor: "a creature",
    Effects: "a creature",
    Stats: "a creature",
    Loadout: "a creature",
    ModifierStore: "a creature",
    Cast: "a cast",
    Item: "an item",
    Ai: "a monster",
    Projectile: "a projectile",
    DelayedStrike: "a delayed strike",
}
