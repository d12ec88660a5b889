//! Which models an entity shows, in what colours and in what pose.

use crate::render::art::{FrameRegions, SpriteFrames};
use exile_data::{Color, Id};
use exile_paint::Clip;
use exile_sim::{
    Content, EntityKind,
    view::{EntityView, Motion},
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
    fn from_model(model: &'a Id) -> Self {
        Self { model, attachments: BTreeMap::new(), tint: Color::WHITE, dye: &[], glow: None, size: 1.0 }
    }

    pub fn for_entity(seen: &EntityView, content: &'a Content) -> Option<Self> {
        let id = &seen.definition;
        Some(match seen.kind {
            EntityKind::Hero | EntityKind::Monster => {
                let (build, creature) = (content.creature(seen.kind, id)?, seen.creature.as_ref()?);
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
            EntityKind::Prop => {
                let prop = content.props.get(id);
                Self {
                    tint: prop.tint,
                    dye: &prop.dye,
                    glow: prop.glow,
                    size: prop.size,
                    ..Self::from_model(&prop.model)
                }
            }
            EntityKind::Item => Self::from_model(&content.items.get(id).model),
            EntityKind::Projectile if seen.is_delayed_strike => return None,
            EntityKind::Projectile => Self::from_model(&content.skills.get(id).projectile.as_ref()?.model),
        })
    }

    pub fn current_frame(
        &self,
        seen: &EntityView,
        frames: &SpriteFrames,
        seconds: f32,
    ) -> Option<FrameRegions> {
        let (clip, progress) = match seen.creature.as_ref().map_or(Motion::Idle, |creature| creature.motion) {
            // Each has a phase of its own, so that a pack does not breathe as one.
            Motion::Idle => (
                Clip::Idle,
                (seconds / frames.clip_seconds(Clip::Idle) + (seen.id.0 % 100) as f32 * 0.37).fract(),
            ),
            Motion::Walk(tiles) => (Clip::Walk, (tiles / (frames.stride * self.size)).fract()),
            Motion::Cast(progress) if frames.has_clip(Clip::Cast) => (Clip::Cast, progress),
            Motion::Attack(progress) | Motion::Cast(progress) => (Clip::Attack, progress),
            Motion::Dodge(progress) => (Clip::Dodge, progress),
            Motion::Stagger(progress) => (Clip::Hurt, progress),
            Motion::Dead(seconds) => (Clip::Death, seconds / frames.clip_seconds(Clip::Death)),
        };
        frames.frame_at(clip, progress, seen.body.facing.to_angle() / TAU * 8.0)
    }
}
