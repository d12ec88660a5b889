//! The sides of a fight: the heroes', the monsters', and the factions that mods define.

use super::Registry;
use exile_data::{EMPTY, Id, record};
use serde::{Deserialize, Serialize};

record! {
    /// A side beside the heroes' and the monsters'. It fights all others unless one of the two is at peace.
    pub struct Faction {
        /// What players read.
        name: String,
        /// Whether it is at peace with the heroes. They walk through its members, whose deaths are no kills.
        friendly: bool = false,
        /// Whether it is at peace with the monsters that have no faction.
        sides_with_monsters: bool = false,
        /// The factions that it is at peace with.
        allies: Vec<Id> = EMPTY => of("faction"),
    }
}

/// A side as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Allegiance {
    /// It counts only without a faction, or while that is not defined.
    pub friendly: bool,
    pub faction: Option<Id>,
}

/// A side under the present definitions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Side {
    Heroes,
    Monsters,
    Faction(u32),
}

impl Registry<Faction> {
    pub(crate) fn side(&self, friendly: bool, faction: Option<&Id>) -> Side {
        match faction.and_then(|faction| self.index_of(faction)) {
            Some(index) => Side::Faction(index as u32),
            None if friendly => Side::Heroes,
            None => Side::Monsters,
        }
    }

    pub(crate) fn faction_of(&self, side: Side) -> Option<&Id> {
        if let Side::Faction(index) = side { self.ids().get(index as usize) } else { None }
    }

    pub(crate) fn allegiance(&self, side: Side) -> Allegiance {
        Allegiance {
            friendly: !self.are_hostile(side, Side::Heroes),
            faction: self.faction_of(side).cloned(),
        }
    }

    #[inline]
    pub(crate) fn are_hostile(&self, one: Side, other: Side) -> bool {
        one != other && !self.offers_peace(one, other) && !self.offers_peace(other, one)
    }

    #[inline]
    fn offers_peace(&self, side: Side, to: Side) -> bool {
        let Side::Faction(index) = side else { return false };
        let faction = self.at(index as usize);
        match to {
            Side::Heroes => faction.friendly,
            Side::Monsters => faction.sides_with_monsters,
            Side::Faction(_) => self.faction_of(to).is_some_and(|id| faction.allies.contains(id)),
        }
    }
}
