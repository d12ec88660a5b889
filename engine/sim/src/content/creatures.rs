//! Heroes, monsters, effects and types of damage.

use super::{CreatureVisuals, Modifier};
use exile_data::{Callback, Color, EMPTY, Id, record};
use std::collections::BTreeMap;

/// The fields that the definitions of heroes and monsters have in common.
#[derive(Clone, Copy)]
pub struct CreatureDefinition<'a> {
    pub name: &'a str,
    pub model: &'a Id,
    pub tint: Color,
    pub dye: &'a [Color],
    pub glow: Option<Color>,
    pub attachments: &'a BTreeMap<String, Id>,
    pub visuals: &'a CreatureVisuals,
    pub size: f32,
    pub radius: f32,
    pub life: f32,
    pub speed: f32,
    pub poise: f32,
    pub poise_seconds: f32,
    pub stagger_seconds: f32,
    pub skills: &'a [Id],
}

macro_rules! creatures {
    ($($(#[doc = $doc:literal])+ pub struct $name:ident { $($own_fields:tt)* })*) => {$(
        record! {
            $(#[doc = $doc])+
            pub struct $name {
                /// What players read.
                name: String,
                /// What it looks like.
                model: Id => of("model"),
                /// Multiplies the model's colours.
                tint: Color = "#ffffff",
                /// Recolours the model by its brightness, from dark to light; alpha is how much.
                dye: Vec<Color> = EMPTY => length(0, 8),
                /// A shine along the model's outline; alpha is its strength.
                glow: Option<Color>,
                /// The models that it wears, by a name for the place, such as `weapon`.
                attachments: BTreeMap<String, Id> = EMPTY => of("model"),
                /// What shows as it wakes, is hurt and dies.
                visuals: CreatureVisuals = EMPTY,
                /// Multiplies the model's size.
                size: f32 = 1 => range(0.1, 4),
                /// The radius of its body, in tiles.
                radius: f32 = 0.35 => range(0.1, 3),
                /// The damage that kills it, before stats. The base game multiplies a monster's by the level of its
                /// zone: see `monster_life` of the kind `balance`.
                life: f32 => range(1, 1e9),
                /// In tiles a second.
                speed: f32 = 3 => range(0, 60),
                /// The poise damage that staggers it.
                poise: f32 = 30 => range(1, 1e9),
                /// How long it must go unhurt for its poise to return, and how long that then takes.
                poise_seconds: f32 = 2 => range(0.05, 3600),
                /// How long a stagger lasts.
                stagger_seconds: f32 = 0.6 => range(0, 60),
                /// What it can do. A hero's are its slots, in order.
                skills: Vec<Id> = EMPTY => of("skill").length(0, 32),
                /// Its own values of stats.
                stats: BTreeMap<Id, f32> = EMPTY => of("stat"),
                /// What it has beside them.
                modifiers: Vec<Modifier> = EMPTY => length(0, 256),
                $($own_fields)*
            }
        }

        impl $name {
            pub fn as_creature(&self) -> CreatureDefinition<'_> {
                let Self { tint, glow, size, radius, life, speed, poise, poise_seconds, stagger_seconds, .. } = *self;
                let Self { name, model, dye, attachments, visuals, skills, .. } = self;
                CreatureDefinition {
                    name, model, tint, dye, glow, attachments, visuals,
                    size, radius, life, speed, poise, poise_seconds, stagger_seconds, skills,
                }
            }
        }
    )*};
}

creatures! {
    /// A creature that a player controls.
    pub struct Hero {
        /// How far it sees, in tiles.
        sight: f32 = 8.5 => range(1, 32),
        /// How near an enemy must be to be aimed at without the pointer.
        auto_target: f32 = 7.5 => range(0, 32),
        /// How near it must come to a magnetic item, in tiles.
        magnet: f32 = 1.4 => range(0, 32),
        /// How far a dodge goes, in tiles.
        dodge_distance: f32 = 3.7 => range(0, 32),
        /// How long a dodge takes.
        dodge_seconds: f32 = 0.42 => range(0.05, 10),
        /// The share of a dodge, from its start, in which nothing hurts it.
        dodge_safety: f32 = 0.5 => range(0, 1),
        /// The seconds from the end of one dodge to the next.
        dodge_cooldown: f32 = 0.35 => range(0, 3600),
    }

    /// A creature that scripts control. It sleeps until it notices a hero or is hurt.
    pub struct Monster {
        /// How near, in tiles, a hero who sees it must come to wake it.
        notice: f32 = 7 => range(0, 32),
        /// How far it looks for an enemy that is no hero. It sees the heroes who see it.
        sight: f32 = 8 => range(0, 32),
        /// The seconds for which its corpse stays, and can be revived.
        corpse_seconds: f32 = 8 => range(0, 1e6),
        /// Whether it fights on the heroes' side. Heroes walk through it, and its death is no kill.
        friendly: bool = false,
        /// The side that it fights on, in place of `friendly`.
        faction: Option<Id> => of("faction"),
        /// Whether its name is always shown.
        notable: bool = false,
        /// A loop that plays while it is fought.
        music: Option<Id> => of("sound"),
        /// Gives it orders while it is awake and not busy. `enemy` is the nearest that it may attack.
        think: Option<Callback> => signature("fun(monster: exile.Entity, enemy: exile.Entity?)"),
        /// The seconds between thoughts.
        think_interval: f32 = 0.25 => range(0.05, 3600),
    }
}

record! {
    /// A lasting change to a creature. A multiplier of 1.2 adds 20% for each stack.
    pub struct Effect {
        /// What players read.
        name: String,
        /// The most stacks that one creature can have.
        max_stacks: u32 = 1 => range(1, 100_000),
        /// Multiplies life.
        life: f32 = 1 => range(0, 1000),
        /// Multiplies the damage of skills.
        damage: f32 = 1 => range(0, 1000),
        /// Multiplies damage taken.
        damage_taken: f32 = 1 => range(0, 1000),
        /// Multiplies walking speed.
        speed: f32 = 1 => range(0, 10),
        /// Multiplies the speed of skills.
        action_speed: f32 = 1 => range(0, 10),
        /// Multiplies poise.
        poise: f32 = 1 => range(0, 1000),
        /// Multiplies the model's size, but not the body's.
        size: f32 = 1 => range(0.1, 4),
        /// Added to stats for each stack.
        stats: BTreeMap<Id, f32> = EMPTY => of("stat"),
        /// They count once for each stack.
        modifiers: Vec<Modifier> = EMPTY => length(0, 256),
        /// Whether its bearer neither takes nor deals damage, and is nobody's enemy.
        peaceful: bool = false,
        /// Whether no hero sees a monster that bears it.
        hidden: bool = false,
        /// The colour of a ring on the ground, which also makes the bearer's name show.
        aura: Option<Color>,
        /// What shows on its bearer, in place of the game's visual for an aura.
        visual: Option<Id> => of("visual"),
        /// Replaces its bearer's.
        dye: Vec<Color> = EMPTY => length(0, 8),
        /// Replaces its bearer's.
        glow: Option<Color>,
        /// Recolour the materials of these names in its bearer's model and attachments, if that is an actor.
        colors: BTreeMap<String, Color> = EMPTY => length(0, 8),
        /// Replace what its bearer wears in these places.
        attachments: BTreeMap<String, Id> = EMPTY => of("model"),
        /// The colour of a status mark.
        mark: Option<Color>,
        /// Called every `pulse_interval`, with the effect's own id last.
        on_pulse: Option<Callback>
            => signature("fun(bearer: exile.Entity, stacks: integer, source: exile.Entity?, effect: string?)"),
        /// In seconds.
        pulse_interval: f32 = 1 => range(0.05, 3600),
    }

    /// A kind of damage. Rules give it meaning in the `damaging` hook.
    pub struct DamageType {
        /// What players read.
        name: String,
        /// The colour of its numbers and sparks.
        color: Color = "#ffffff",
        /// What shows where it lands; the game's if nil.
        visual: Option<Id> => of("visual"),
    }
}
