//! An entity as it goes over the wire: rounded, so that what looks the same is the same.

use exile_data::{EntityId, Id};
use exile_sim::{
    Body, Content, EntityKind, Sector, TICK,
    view::{CreatureView, EntityView, Motion, Telegraph},
};
use glam::{IVec2, Vec2};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// In millimetres; what 24 bits hold.
const MAX_COORDINATE: i32 = (1 << 23) - 1;

const FRIENDLY: u8 = 1;
const USABLE: u8 = 2;
const WAITING: u8 = 4;
const INVULNERABLE: u8 = 8;
const PEACEFUL: u8 = 16;

/// The hash of a definition's id. Unlike a place in a list, it holds while one side has reloaded and the other not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct IdHash([u8; 4]);

impl IdHash {
    pub fn new(id: &str) -> Self {
        Self((xxhash_rust::xxh3::xxh3_64(id.as_bytes()) as u32).to_le_bytes())
    }
}

pub struct IdTable(FxHashMap<IdHash, Id>);

impl IdTable {
    pub fn new(content: &Content) -> Self {
        let Content { heroes, monsters, props, items, skills, effects, visuals, .. } = content;
        let lists = [
            heroes.ids(),
            monsters.ids(),
            props.ids(),
            items.ids(),
            skills.ids(),
            effects.ids(),
            visuals.ids(),
        ];
        Self(lists.into_iter().flatten().map(|id| (IdHash::new(id), id.clone())).collect())
    }

    /// One that is unknown reads as a definition that was removed.
    pub fn get(&self, name: IdHash) -> Id {
        self.0.get(&name).cloned().unwrap_or_default()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct EntityState {
    pub id: EntityId,
    /// In millimetres, a tile being a metre.
    pub at: IVec2,
    /// In 256ths of a turn.
    pub heading: u8,
    pub clip: u8,
    pub progress: u8,
    pub life: u16,
    pub poise: u8,
    pub flags: u8,
    pub effects: Vec<(IdHash, u32)>,
    /// With the ticks that it lasts in all.
    pub telegraph: Option<(Sector, u16)>,
    /// The low bits of the tick at which that strikes.
    pub due: u16,
    /// With a name only where that is not the definition's.
    pub identity: Option<(EntityKind, IdHash, Option<String>)>,
    /// A creature's full life and size.
    pub bulk: Option<[f32; 2]>,
}

fn encode_motion(motion: Motion) -> (u8, u8) {
    let part = |progress: f32| (progress * 255.0).round() as u8;
    match motion {
        Motion::Idle => (0, 0),
        // The guest counts the steps from the positions, and a corpse's time on from the whole seconds.
        Motion::Walk(_) => (1, 0),
        Motion::Attack(progress) => (2, part(progress)),
        Motion::Cast(progress) => (3, part(progress)),
        Motion::Dodge(progress) => (4, part(progress)),
        Motion::Stagger(progress) => (5, part(progress)),
        Motion::Dead(seconds) => (6, seconds.min(3.0) as u8),
    }
}

impl EntityState {
    pub fn from_view(seen: &EntityView, content: &Content, tick: u64) -> Self {
        let (creature, ticks) = (seen.creature.as_ref(), |seconds: f32| (seconds / TICK).round() as u16);
        let (clip, progress) = encode_motion(creature.map_or(Motion::Idle, |it| it.motion));
        let flags = [
            (FRIENDLY, seen.friendly),
            (USABLE, seen.usable),
            (WAITING, seen.is_delayed_strike),
            (INVULNERABLE, creature.is_some_and(|it| it.invulnerable)),
            (PEACEFUL, creature.is_some_and(|it| it.peaceful)),
        ];
        // An item's name comes with the news of it.
        let is_named = seen.kind != EntityKind::Item
            && seen.name != content.name_and_radius(seen.kind, &seen.definition).0;
        Self {
            id: seen.id,
            at: (seen.body.position * 1000.0)
                .round()
                .as_ivec2()
                .clamp(IVec2::splat(-MAX_COORDINATE), IVec2::splat(MAX_COORDINATE)),
            heading: (seen.body.facing.to_angle() / TAU * 256.0).round() as i32 as u8,
            clip,
            progress,
            life: creature.map_or(0, |it| (it.life * 65535.0).ceil() as u16),
            poise: creature.map_or(0, |it| (it.poise * 32.0).round() as u8),
            flags: flags.into_iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| flag).sum(),
            effects: creature
                .iter()
                .flat_map(|it| &it.effects)
                .map(|(id, count)| (IdHash::new(id), *count))
                .collect(),
            telegraph: seen
                .telegraph
                .map(|it| (it.sector, ticks(it.seconds_left / (1.0 - it.progress).max(1e-4)))),
            due: seen.telegraph.map_or(0, |it| (tick as u16).wrapping_add(ticks(it.seconds_left))),
            identity: Some((seen.kind, IdHash::new(&seen.definition), is_named.then(|| seen.name.clone()))),
            bulk: creature.map(|it| [it.max_life, it.size]),
        }
    }

    pub fn position(&self) -> Vec2 {
        self.at.as_vec2() / 1000.0
    }

    fn motion(&self) -> Motion {
        let progress = f32::from(self.progress) / 255.0;
        match self.clip {
            1 => Motion::Walk(0.0),
            2 => Motion::Attack(progress),
            3 => Motion::Cast(progress),
            4 => Motion::Dodge(progress),
            5 => Motion::Stagger(progress),
            6 => Motion::Dead(self.progress.into()),
            _ => Motion::Idle,
        }
    }

    /// Without what the news say of an item.
    pub fn to_view(&self, content: &Content, names: &IdTable, tick: u64) -> Option<EntityView> {
        let (kind, name, own_name) = self.identity.as_ref()?;
        let (definition, has) = (names.get(*name), |flag: u8| self.flags & flag != 0);
        let ((name, radius), at) = (content.name_and_radius(*kind, &definition), self.position());
        let creature = self.bulk.filter(|_| matches!(kind, EntityKind::Hero | EntityKind::Monster));
        let left = f32::from(self.due.wrapping_sub(tick as u16));
        Some(EntityView {
            id: self.id,
            kind: *kind,
            name: own_name.as_deref().unwrap_or(name).chars().take(300).collect(),
            definition,
            body: Body {
                position: at,
                previous_position: at,
                facing: Vec2::from_angle(f32::from(self.heading) / 256.0 * TAU),
            },
            radius,
            friendly: has(FRIENDLY),
            usable: has(USABLE),
            loot: None,
            creature: creature.map(|[max_life, size]| CreatureView {
                life: f32::from(self.life) / 65535.0,
                poise: (f32::from(self.poise) / 32.0).min(1.0),
                max_life,
                size: if (0.1..=4.0).contains(&size) { size } else { 1.0 },
                peaceful: has(PEACEFUL),
                motion: self.motion(),
                invulnerable: has(INVULNERABLE),
                effects: self.effects.iter().map(|(name, stacks)| (names.get(*name), *stacks)).collect(),
            }),
            telegraph: self.telegraph.filter(|(sector, _)| sector.is_valid()).map(|(sector, ticks)| {
                Telegraph {
                    sector,
                    progress: (1.0 - left / f32::from(ticks.max(1))).max(0.0),
                    seconds_left: left * TICK,
                }
            }),
            is_delayed_strike: has(WAITING),
        })
    }
}
