//! Which models an entity shows, in what colours and in what pose.

use crate::art::{Frames, Shown};
use exile_data::{Color, Id};
use exile_paint::Clip;
use exile_sim::{
    Content, Kind,
    view::{Motion, Seen},
};
use std::{collections::BTreeMap, f32::consts::TAU};

pub struct Appearance<'a> {
    pub model: &'a Id,
    pub attachments: BTreeMap<&'a String, &'a Id>,
    pub tint: Color,
    pub dye: &'a [Color],
    pub glow: Option<Color>,
    pub size: f32,
}

impl<'a> Appearance<'a> {
    fn plain(model: &'a Id) -> Self {
        Self { model, attachments: BTreeMap::new(), tint: Color::WHITE, dye: &[], glow: None, size: 1.0 }
    }

    pub fn of(seen: &Seen, content: &'a Content) -> Option<Self> {
        let id = &seen.definition;
        Some(match seen.kind {
            Kind::Hero | Kind::Monster => {
                let (build, creature) = (content.build(seen.kind, id)?, seen.creature.as_ref()?);
                let effects = || creature.effects.iter().map(|(id, _)| content.effects.get(id));
                Self {
                    model: build.model,
                    attachments: build
                        .attachments
                        .iter()
                        .chain(effects().flat_map(|effect| &effect.attachments))
                        .collect(),
                    tint: build.tint,
                    dye: effects()
                        .map(|effect| &*effect.dye)
                        .rfind(|dye| !dye.is_empty())
                        .unwrap_or(build.dye),
                    glow: effects()
                        .filter_map(|effect| effect.glow)
                        .next_back()
                        .or(build.glow)
                        .filter(|_| seen.is_alive()),
                    size: creature.size,
                }
            }
            Kind::Prop => {
                let prop = content.props.get(id);
                Self {
                    tint: prop.tint,
                    dye: &prop.dye,
                    glow: prop.glow,
                    size: prop.size,
                    ..Self::plain(&prop.model)
                }
            }
            Kind::Item => Self::plain(&content.items.get(id).model),
            Kind::Projectile if seen.is_waiting => return None,
            Kind::Projectile => Self::plain(&content.skills.get(id).projectile.as_ref()?.model),
        })
    }

    pub fn frame(&self, seen: &Seen, frames: &Frames, seconds: f32) -> Option<Shown> {
        let (clip, progress) = match seen.creature.as_ref().map_or(Motion::Idle, |creature| creature.motion) {
            // Each has a phase of its own, so that a pack does not breathe as one.
            Motion::Idle => {
                (Clip::Idle, (seconds / frames.seconds(Clip::Idle) + (seen.id.0 % 100) as f32 * 0.37).fract())
            }
            Motion::Walk(tiles) => (Clip::Walk, (tiles / (frames.stride * self.size)).fract()),
            Motion::Cast(progress) if frames.has(Clip::Cast) => (Clip::Cast, progress),
            Motion::Attack(progress) | Motion::Cast(progress) => (Clip::Attack, progress),
            Motion::Dodge(progress) => (Clip::Dodge, progress),
            Motion::Stagger(progress) => (Clip::Hurt, progress),
            Motion::Dead(seconds) => (Clip::Death, seconds / frames.seconds(Clip::Death)),
        };
        frames.at(clip, progress, seen.body.facing.to_angle() / TAU * 8.0)
    }
}
