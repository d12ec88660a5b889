//! The stats that rules give creatures, and the pools that pay for skills.

use super::Modifier;
use exile_data::{EMPTY, Id, choice, record};

choice! {
    /// One of the engine's own numbers.
    pub enum Attribute {
        Life = "life",
        Poise = "poise",
        Speed = "speed",
        ActionSpeed = "action_speed",
        Damage = "damage",
        DamageTaken = "damage_taken",
        Area = "area",
        Projectiles = "projectiles",
        Recovery = "recovery",
        Cost = "cost",
        ProjectileSpeed = "projectile_speed",
        Pierce = "pierce",
        Forks = "forks",
        Chains = "chains",
        Homing = "homing",
        Returns = "returns",
    }
}

impl Attribute {
    /// Whether it is added to a field of projectiles, and so begins at 0.
    pub(crate) fn is_count(self) -> bool {
        matches!(
            self,
            Self::Projectiles | Self::Pierce | Self::Forks | Self::Chains | Self::Homing | Self::Returns
        )
    }
}

record! {
    /// A number that creatures have, such as armour. It means what rules make of it, or changes one of the
    /// engine's: `area` multiplies the radius of skills, `recovery` is the speed of cooldowns, `cost` multiplies costs,
    /// `projectile_speed` multiplies speed and range, and the rest add to the projectile's fields of their names.
    pub struct Stat {
        /// What players read.
        name: String,
        /// The value for a creature that does not give one.
        default: f32 = 0,
        /// What its value is added to. Its other forms of modifier then apply to the whole of that.
        adds: Option<Attribute>,
        /// What it raises by that many percent. Several stats that raise one thing multiply.
        raises: Option<Attribute>,
        /// Whether it is the percent by which something grows, as any stat that `raises` is. "Increased" then adds
        /// to it, and "more" multiplies the result of that growth.
        percent: bool = false,
        /// Makes it a shorthand: whatever gives 1 of it gives these modifiers too. Theirs are not followed in turn.
        means: Vec<Modifier> = EMPTY => length(0, 16),
    }

    /// What skills cost, such as mana. A creature's is full until it is spent, unless it starts empty.
    pub struct Pool {
        /// What players read.
        name: String,
        /// The stat that says how much it holds.
        max: Id => of("stat"),
        /// The stat that says how much returns each second.
        refill: Option<Id> => of("stat"),
        /// Whether it must be filled first, as rage is. A `refill` below 0 drains it.
        starts_empty: bool = false,
    }
}

impl Stat {
    pub(crate) fn is_percent(&self) -> bool {
        self.percent || self.raises.is_some()
    }
}
