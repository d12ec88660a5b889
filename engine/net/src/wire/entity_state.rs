//! An entity as snapshots carry it. Values are quantised, so that a change too small to see is not sent.

use super::id_hash::{IdHash, IdTable};
use crate::protocol::truncate_text;
use exile_data::EntityId;
use exile_sim::{
    Body, Content, EntityKind, Sector, TICK,
    view::{CreatureView, EntityView, Motion, Telegraph, Walk},
};
use glam::{IVec2, Vec2};
use std::f32::consts::TAU;

/// The largest coordinate that 24 bits hold, in millimetres.
const MAX_COORDINATE: i32 = (1 << 23) - 1;

const SPEED_STEPS_PER_TILE: f32 = 8.0;

// The bits of `EntityState::flags`.
const FRIENDLY: u8 = 1;
const USABLE: u8 = 2;
const DELAYED_STRIKE: u8 = 4;
const INVULNERABLE: u8 = 8;
const PEACEFUL: u8 = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct EntityState {
    pub id: EntityId,
    /// The position in millimetres. A tile is one metre wide.
    pub at: IVec2,
    /// The facing, in 256ths of a turn.
    pub heading: u8,
    /// The kind of motion, and the speed of its walk.
    pub clip: [u8; 2],
    /// The skill that it is using, if that has a gesture.
    pub skill: Option<IdHash>,
    pub progress: u8,
    pub life: u16,
    pub poise: u8,
    pub flags: u8,
    pub effects: Vec<(IdHash, u32)>,
    /// The telegraphed area, and the telegraph's whole duration in ticks.
    pub telegraph: Option<(Sector, u16)>,
    /// The low bits of the tick at which the telegraph strikes.
    pub strike_tick: u16,
    /// The kind, the definition, and the name if it differs from the definition's.
    pub identity: Option<(EntityKind, IdHash, Option<String>)>,
    /// A creature's maximum life and its size.
    pub max_life_and_size: Option<[f32; 2]>,
}

/// Returns the clip and the progress.
fn encode_motion(motion: Motion) -> (u8, u8) {
    let quantise = |progress: f32| (progress * 255.0).round() as u8;
    match motion {
        Motion::Idle => (0, 0),
        Motion::Attack(progress) => (1, quantise(progress)),
        Motion::Cast(progress) => (2, quantise(progress)),
        Motion::Dodge(progress) => (3, quantise(progress)),
        Motion::Stagger(progress) => (4, quantise(progress)),
        // The guest counts a corpse's time on from whole seconds.
        Motion::Dead(seconds) => (5, seconds.min(3.0) as u8),
    }
}

fn encode_flags(entity: &EntityView) -> u8 {
    let creature = entity.creature.as_ref();
    let flags = [
        (FRIENDLY, entity.friendly),
        (USABLE, entity.usable),
        (DELAYED_STRIKE, entity.is_delayed_strike),
        (INVULNERABLE, creature.is_some_and(|creature| creature.invulnerable)),
        (PEACEFUL, creature.is_some_and(|creature| creature.peaceful)),
    ];
    flags.into_iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| flag).sum()
}

fn to_ticks(seconds: f32) -> u16 {
    (seconds / TICK).round() as u16
}

impl EntityState {
    pub fn from_view(entity: &EntityView, content: &Content, tick: u64) -> Self {
        let creature = entity.creature.as_ref();
        let (clip, progress) = encode_motion(creature.map_or(Motion::Idle, |creature| creature.motion));
        let walk = creature.and_then(|creature| creature.walk);
        let speed = walk.map_or(0, |walk| (walk.speed * SPEED_STEPS_PER_TILE).ceil() as u8);
        let skill = creature.and_then(|creature| creature.skill.as_ref());
        let millimetres = (entity.body.position * 1000.0).round().as_ivec2();
        let effects = creature.map_or(&[][..], |creature| &creature.effects);
        // An item's name is sent in its reliable update.
        let has_own_name = entity.kind != EntityKind::Item
            && entity.name != content.name_and_radius(entity.kind, &entity.definition).0;
        let own_name = has_own_name.then(|| entity.name.clone());
        Self {
            id: entity.id,
            at: millimetres.clamp(IVec2::splat(-MAX_COORDINATE), IVec2::splat(MAX_COORDINATE)),
            heading: (entity.body.facing.to_angle() / TAU * 256.0).round() as i32 as u8,
            clip: [clip, speed],
            skill: skill.filter(|id| content.skills.get(id).gesture.is_some()).map(|id| IdHash::new(id)),
            progress,
            life: creature.map_or(0, |creature| (creature.life * 65535.0).ceil() as u16),
            poise: creature.map_or(0, |creature| (creature.poise * 32.0).round() as u8),
            flags: encode_flags(entity),
            effects: effects.iter().map(|(id, stacks)| (IdHash::new(id), *stacks)).collect(),
            telegraph: entity.telegraph.map(|Telegraph { sector, progress, seconds_left }| {
                (sector, to_ticks(seconds_left / (1.0 - progress).max(1e-4)))
            }),
            strike_tick: entity
                .telegraph
                .map_or(0, |telegraph| (tick as u16).wrapping_add(to_ticks(telegraph.seconds_left))),
            identity: Some((entity.kind, IdHash::new(&entity.definition), own_name)),
            max_life_and_size: creature.map(|creature| [creature.max_life, creature.size]),
        }
    }

    /// The position in tiles.
    pub fn position(&self) -> Vec2 {
        self.at.as_vec2() / 1000.0
    }

    fn motion(&self) -> Motion {
        let progress = f32::from(self.progress) / 255.0;
        match self.clip[0] {
            1 => Motion::Attack(progress),
            2 => Motion::Cast(progress),
            3 => Motion::Dodge(progress),
            4 => Motion::Stagger(progress),
            5 => Motion::Dead(self.progress.into()),
            _ => Motion::Idle,
        }
    }

    /// The guest counts the tiles from positions.
    fn walk(&self) -> Option<Walk> {
        let [_, speed] = self.clip;
        (speed > 0).then_some(Walk { tiles: 0.0, speed: f32::from(speed) / SPEED_STEPS_PER_TILE })
    }

    fn has_flag(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    /// Rebuilds the entity's view, without the details of an item: those come in a reliable update.
    pub fn to_view(&self, content: &Content, ids: &IdTable, tick: u64) -> Option<EntityView> {
        let (kind, definition, own_name) = self.identity.as_ref()?;
        let definition = ids.get(*definition);
        let (name, radius) = content.name_and_radius(*kind, &definition);
        let position = self.position();
        let facing = Vec2::from_angle(f32::from(self.heading) / 256.0 * TAU);
        let is_creature = matches!(kind, EntityKind::Hero | EntityKind::Monster);
        Some(EntityView {
            id: self.id,
            kind: *kind,
            name: truncate_text(own_name.as_deref().unwrap_or(name)),
            definition,
            body: Body { position, previous_position: position, facing },
            radius,
            friendly: self.has_flag(FRIENDLY),
            usable: self.has_flag(USABLE),
            loot: None,
            creature: if is_creature { self.creature_view(ids) } else { None },
            telegraph: self.telegraph_view(tick),
            is_delayed_strike: self.has_flag(DELAYED_STRIKE),
        })
    }

    fn creature_view(&self, ids: &IdTable) -> Option<CreatureView> {
        let [max_life, size] = self.max_life_and_size?;
        Some(CreatureView {
            life: f32::from(self.life) / 65535.0,
            poise: (f32::from(self.poise) / 32.0).min(1.0),
            max_life,
            size: if (0.1..=4.0).contains(&size) { size } else { 1.0 },
            peaceful: self.has_flag(PEACEFUL),
            motion: self.motion(),
            skill: self.skill.map(|hash| ids.get(hash)),
            walk: self.walk(),
            invulnerable: self.has_flag(INVULNERABLE),
            effects: self.effects.iter().map(|(hash, stacks)| (ids.get(*hash), *stacks)).collect(),
        })
    }

    fn telegraph_view(&self, tick: u64) -> Option<Telegraph> {
        let (sector, duration) = self.telegraph.filter(|(sector, _)| sector.is_valid())?;
        let ticks_left = f32::from(self.strike_tick.wrapping_sub(tick as u16));
        Some(Telegraph {
            sector,
            progress: (1.0 - ticks_left / f32::from(duration.max(1))).max(0.0),
            seconds_left: ticks_left * TICK,
        })
    }
}
