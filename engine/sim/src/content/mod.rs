//! The definitions that the engine itself reads, typed and frozen.

mod appearance;
mod creatures;
mod definitions;
mod entity_kind;
mod factions;
mod game;
mod input;
mod modifier_set;
mod modifiers;
mod props;
mod registry;
mod skills;
mod stat_index;
mod stats;
mod terrain;
mod validation;
mod visuals;

pub use appearance::TileAppearance;
pub use creatures::{CreatureDefinition, DamageType, Effect, Hero, Monster};
pub use definitions::Content;
pub use entity_kind::EntityKind;
pub use factions::Faction;
pub(crate) use factions::{Allegiance, Side};
pub use game::{GameRules, Language, PluralText, Stage};
pub use input::{Input, InputAction, is_key_name};
pub(crate) use modifier_set::{MAX_VALUE, ModifierSet, Rule, Terms};
pub use modifiers::{Condition, Form, Modifier, Party};
pub use props::{ItemType, Prop};
pub use registry::{Definitions, Registry};
pub use skills::{Channel, Charge, Missile, Skill, SkillArea, SkillPurpose};
pub use stats::{Attribute, Pool, Stat};
pub use terrain::{Biome, Litter, Scenario, Tile, TileLook, ZonePlan};
pub use validation::Conflict;
pub use visuals::{CreatureVisuals, GameVisuals, Glow, GroundMark, ParticleShape, Particles, Visual};
