//! Which model an entity shows, and in what pose.

use exile_data::{Color, Id};
use exile_paint::{Clip, Model, Pose};
use exile_sim::{
    Content, Kind,
    view::{Motion, Seen},
};
use std::f32::consts::TAU;

/// The seconds that an idle clip and a death take.
const IDLE_TIME: f32 = 1.4;
const DEATH_TIME: f32 = 0.6;

pub struct Appearance<'a> {
    pub model: &'a Id,
    pub tint: Color,
    pub size: f32,
}

impl<'a> Appearance<'a> {
    pub fn of(seen: &Seen, content: &'a Content) -> Option<Self> {
        let (id, size) =
            (&seen.definition, seen.creature.as_ref().map_or(1.0, |creature| creature.stats.size));
        Some(match seen.kind {
            Kind::Hero => {
                Self { model: &content.heroes.get(id).model, tint: content.heroes.get(id).tint, size }
            }
            Kind::Monster => {
                Self { model: &content.monsters.get(id).model, tint: content.monsters.get(id).tint, size }
            }
            Kind::Prop => {
                let prop = content.props.get(id);
                Self { model: &prop.model, tint: prop.tint, size: prop.size }
            }
            Kind::Item => Self { model: &content.items.get(id).model, tint: Color::WHITE, size },
            Kind::Projectile => {
                Self { model: &content.skills.get(id).projectile.as_ref()?.model, tint: Color::WHITE, size }
            }
        })
    }

    pub fn pose(&self, seen: &Seen, model: &Model, seconds: f32) -> Pose {
        let (clip, progress) = match seen.creature.as_ref().map_or(Motion::Idle, |creature| creature.motion) {
            // Each has a phase of its own, so that a pack does not breathe as one.
            Motion::Idle => (Clip::Idle, (seconds / IDLE_TIME + seen.id.0 as f32 * 0.37).fract()),
            Motion::Walk(tiles) => (Clip::Walk, (tiles / (model.stride * self.size)).fract()),
            Motion::Cast(progress) if model.clips.contains_key(&Clip::Cast) => (Clip::Cast, progress),
            Motion::Attack(progress) | Motion::Cast(progress) => (Clip::Attack, progress),
            Motion::Dodge(progress) => (Clip::Dodge, progress),
            Motion::Stagger(progress) => (Clip::Hurt, progress),
            Motion::Dead(seconds) => (Clip::Death, seconds / DEATH_TIME),
        };
        let frames = model.frames(clip);
        let heading = (seen.body.facing.to_angle() / TAU * 8.0).round().rem_euclid(8.0) as u8;
        Pose { clip, frame: ((progress * frames as f32) as u32).min(frames - 1), heading }
    }
}
