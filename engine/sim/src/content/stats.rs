//! The stats that rules give creatures, and the pools that pay for skills.

use exile_data::{Id, choice, record};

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
    }
}

record! {
    /// A number that creatures have, such as armour. It means what rules make of it, or changes one of the
    /// engine's: `area` multiplies the radius of skills, `projectiles` adds to those of each shot, and
    /// `recovery` is the speed of cooldowns.
    pub struct Stat {
        /// What players read.
        name: String,
        /// The value for a creature that does not give one.
        default: f32 = 0,
        /// What its value is added to.
        adds: Option<Attribute>,
        /// What it raises by that many percent. Several stats that raise one thing multiply.
        raises: Option<Attribute>,
    }

    /// What skills cost, such as mana. Every creature's is full until it is spent.
    pub struct Pool {
        /// What players read.
        name: String,
        /// The stat that says how much it holds.
        max: Id => of("stat"),
        /// The stat that says how much returns each second.
        refill: Option<Id> => of("stat"),
    }
}
