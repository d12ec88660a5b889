//! Skills, with their areas and projectiles.

use crate::timestep::TICK;
use exile_data::{Callback, Color, EMPTY, Id, choice, record};
use std::collections::BTreeMap;

choice! {
    /// When the bot uses a skill.
    pub enum SkillPurpose {
        Attack = "attack",
        Heal = "heal",
        Restore = "restore",
        Boost = "boost",
        Other = "other",
    }
}

record! {
    /// An action with a wind-up, a moment when it strikes, and a recovery.
    pub struct Skill {
        /// What players read.
        name: String,
        /// Words that modifiers and rules select it by. It also gets "projectile", "area", "channelled" or "charged" if
        /// it has that field.
        tags: Vec<String> = EMPTY => length(0, 32),
        /// The seconds before it strikes.
        wind_up: f32 = 0.2 => range(0, 60),
        /// The seconds after it strikes.
        recover: f32 = 0.2 => range(0, 60),
        /// The seconds from its start until it can be used again.
        cooldown: f32 = 0 => range(0, 3600),
        /// What it takes from the user's pools as it begins. Without that much, it cannot be used.
        costs: BTreeMap<Id, f32> = EMPTY => of("pool"),
        /// How near the user goes to a target's body, and how far away it can aim, in tiles.
        range: f32 = 1.2 => range(0, 32),
        /// How many tiles the user leaps towards its aim at the end of the wind-up, at most.
        leap: f32 = 0 => range(0, 32),
        /// The share of its speed at which a hero can be steered meanwhile, still facing its aim.
        move_speed: f32 = 0 => range(0, 1),
        /// Makes it strike again and again while it is held, as one cast that pays for each strike.
        channel: Option<Channel>,
        /// Makes it wait near the end of its wind-up while it is held, and grow stronger.
        charge: Option<Charge>,
        /// The ground that it strikes.
        area: Option<SkillArea>,
        /// What it shoots.
        projectile: Option<Missile>,
        /// The mean damage to each enemy hit.
        damage: f32 = 0 => range(0, 1e9),
        /// How far damage strays from the mean, as a share.
        spread: f32 = 0.15 => range(0, 1),
        /// The game's default if nil.
        damage_type: Option<Id> => of("damage_type"),
        /// The damage to poise.
        poise: f32 = 0 => range(0, 1e9),
        /// How many tiles it throws a body of a hero's size.
        knockback: f32 = 0 => range(0, 32),
        /// The seconds for which both sides of a blow freeze, which gives it weight. A target that was hit a moment
        /// ago freezes only for the share of its poise that the blow takes.
        hit_stop: f32 = 0.05 => range(0, 1),
        /// Whether the user plays its cast clip instead of its attack clip.
        cast: bool = false,
        /// What the user plays instead, if its model has this among its `gestures`.
        gesture: Option<String>,
        /// The colour of its flash and of its slot.
        color: Color = "#ffe9c8",
        /// A model whose icon stands for it.
        icon: Option<Id> => of("model"),
        /// What shows on the user as it begins.
        wind_up_visual: Option<Id> => of("visual"),
        /// What shows as it strikes, over its area or else on the user.
        visual: Option<Id> => of("visual"),
        /// The bot uses an "attack" on enemies, a "heal" below half life, a "restore" when it cannot pay for
        /// an attack, a "boost" in any fight, and never an "other".
        purpose: SkillPurpose = "attack",
        /// Called as it strikes.
        on_use: Option<Callback> => signature("fun(user: exile.Entity, aim: exile.Point)"),
        /// Called for each enemy that it damages.
        on_hit: Option<Callback> => signature("fun(target: exile.Entity, user: exile.Entity?)"),
    }

    /// How a skill is channelled. A monster goes on until it gets another order.
    pub struct Channel {
        /// The longest that it goes on.
        seconds: f32 = 30 => range(0, 3600),
        /// What each strike adds to the damage of the next, as a share.
        growth: f32 = 0 => range(0, 100),
        /// The most that they add together.
        max_growth: f32 = 1 => range(0, 1000),
        /// Whether a user that nobody steers moves towards its aim, at the skill's `move_speed`.
        advances: bool = false,
    }

    /// How a skill is charged. It strikes when it is let go, or is full. A monster and a trigger charge it fully.
    pub struct Charge {
        /// How long a full charge takes.
        seconds: f32 = 1 => range(0.05, 60),
        /// Multiplies its damage at full charge.
        power: f32 = 2 => range(0, 1000),
        /// Multiplies its radius at full charge.
        area: f32 = 1 => range(0.1, 4),
        /// What shows on the user again and again meanwhile.
        visual: Option<Id> => of("visual"),
    }

    /// A circle or a cone. Walls that block sight shelter what is behind them.
    pub struct SkillArea {
        /// In tiles.
        radius: f32 => range(0.1, 32),
        /// Its opening in degrees; 360 is a circle.
        angle: f32 = 360 => range(1, 360),
        /// Whether it lies around the aim instead of the user.
        at_aim: bool = false,
        /// Whether it shows on the ground during the wind-up.
        telegraph: bool = false,
    }

    /// The projectiles of a skill.
    pub struct Missile {
        /// What each looks like, flying along its x.
        model: Id => of("model"),
        /// What shows on each, such as a trail and a light.
        visual: Option<Id> => of("visual"),
        /// In tiles a second.
        speed: f32 = 10 => range(0.5, 200),
        /// How many tiles it flies.
        range: f32 = 9 => range(0.1, 64),
        /// In tiles.
        radius: f32 = 0.2 => range(0, 3),
        /// How many fly at once.
        count: u32 = 1 => range(1, 64),
        /// The degrees between neighbours.
        fan: f32 = 12 => range(0, 360),
        /// How many enemies it passes through.
        pierce: u32 = 0 => range(0, 1000),
        /// How often it then splits in two at an enemy.
        forks: u32 = 0 => range(0, 3),
        /// How often it then turns to another enemy within 5 tiles.
        chains: u32 = 0 => range(0, 32),
        /// The degrees a second by which it turns towards an enemy within 5 tiles.
        homing: f32 = 0 => range(0, 3600),
        /// Whether it flies back to its user at its end, through all enemies.
        returns: bool = false,
        /// Called where it ends.
        on_end: Option<Callback> => signature("fun(user: exile.Entity, at: exile.Point)"),
    }
}

impl Skill {
    /// The fields that give a skill a tag.
    pub const TAGS_BY_FIELD: [(&str, &str); 4] =
        [("projectile", "projectile"), ("area", "area"), ("channel", "channelled"), ("charge", "charged")];

    /// Whether it lasts while it is held.
    pub fn is_sustained(&self) -> bool {
        self.channel.is_some() || self.charge.is_some()
    }

    pub(crate) fn hit_stop_ticks(&self) -> u8 {
        (self.hit_stop / TICK).round() as u8
    }
}
