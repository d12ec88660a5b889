//! The definitions that the engine itself reads, typed and frozen.

mod appearance;
mod creatures;
mod definitions;
mod entity_kind;
mod game;
mod input;
mod props;
mod registry;
mod skills;
mod stats;
mod terrain;
mod validation;
mod visuals;

pub use appearance::TileAppearance;
pub use creatures::{CreatureDefinition, DamageType, Effect, Hero, Monster};
pub use definitions::Content;
pub use entity_kind::EntityKind;
pub use game::{GameRules, Language, PluralText};
pub use input::{Input, InputAction, is_key_name};
pub use props::{ItemType, Prop};
pub use registry::{Definitions, Registry};
pub use skills::{Missile, Skill, SkillArea, SkillPurpose};
pub use stats::{Attribute, Pool, Stat};
pub use terrain::{Biome, Litter, Scenario, Tile, TileLook, ZonePlan};
pub use validation::Conflict;
pub use visuals::{CreatureVisuals, GameVisuals, Glow, GroundMark, ParticleShape, Particles, Visual};
