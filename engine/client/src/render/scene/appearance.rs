//! Which models an entity shows, in what colours and in what pose.

use crate::render::art::{FrameRegions, SpriteFrames};
use exile_art::Clip;
use exile_data::{Color, Id};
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

    pub fn for_entity(entity: &EntityView, content: &'a Content) -> Option<Self> {
        let id = &entity.definition;
        Some(match entity.kind {
            EntityKind::Hero | EntityKind::Monster => {
                let definition = content.creature(entity.kind, id)?;
                let creature = entity.creature.as_ref()?;
                let effects = || creature.effects.iter().map(|(id, _)| content.effects.get(id));
                Self {
                    model: definition.model,
                    attachments: definition
                        .attachments
                        .iter()
                        .chain(effects().flat_map(|effect| &effect.attachments))
                        .collect(),
                    tint: definition.tint,
                    dye: effects()
                        .map(|effect| &*effect.dye)
                        .rfind(|dye| !dye.is_empty())
                        .unwrap_or(definition.dye),
                    glow: effects()
                        .filter_map(|effect| effect.glow)
                        .next_back()
                        .or(definition.glow)
                        .filter(|_| entity.is_alive()),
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
            EntityKind::Projectile if entity.is_delayed_strike => return None,
            EntityKind::Projectile => Self::from_model(&content.skills.get(id).projectile.as_ref()?.model),
        })
    }

    pub fn current_frame(
        &self,
        entity: &EntityView,
        frames: &SpriteFrames,
        seconds: f32,
    ) -> Option<FrameRegions> {
        let (clip, progress) = match entity.creature.as_ref().map_or(Motion::Idle, |creature| creature.motion)
        {
            // Each entity has its own phase, so that a pack does not breathe in unison.
            Motion::Idle => (
                Clip::Idle,
                (seconds / frames.clip_seconds(Clip::Idle) + (entity.id.0 % 100) as f32 * 0.37).fract(),
            ),
            Motion::Walk(tiles) => (Clip::Walk, (tiles / (frames.stride * self.size)).fract()),
            Motion::Cast(progress) if frames.has_clip(Clip::Cast) => (Clip::Cast, progress),
            Motion::Attack(progress) | Motion::Cast(progress) => (Clip::Attack, progress),
            Motion::Dodge(progress) => (Clip::Dodge, progress),
            Motion::Stagger(progress) => (Clip::Hurt, progress),
            Motion::Dead(seconds) => (Clip::Death, seconds / frames.clip_seconds(Clip::Death)),
        };
        frames.frame_at(clip, progress, entity.body.facing.to_angle() / TAU * 8.0)
    }
}
