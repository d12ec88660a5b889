//! The picture of one layer of an entity: an actor's cell, or a frame of a baked atlas.

use super::{action::action_of, appearance::Appearance};
use crate::render::{
    actors::{Action, ActorKey, ActorRenderer, ActorRequest, Cell},
    art::{ArtKind, AtlasCache},
    frame::FrameParams,
    gpu::Gpu,
    sprites::{STRIPS, SpriteBatch, SpriteQuad},
};
use exile_art::Model;
use exile_data::Id;
use exile_sim::view::EntityView;

/// Sizes are rounded to one part in this many, so that actors of like size share cells.
const SIZE_STEPS: f32 = 20.0;

pub struct Picture {
    /// The parts of the body, and of its shadow. Some may be empty.
    pub quads: [SpriteQuad; STRIPS],
    pub shadow: [SpriteQuad; STRIPS],
    /// The y of its highest point as it stands, in pixels at zoom 1.
    pub top: f32,
}

/// Asks for a cell for each of an entity's layers that is drawn from meshes.
pub fn request_actors(
    actors: &mut ActorRenderer,
    gpu: &mut Gpu,
    frame: &FrameParams,
    entity: &EntityView,
    appearance: &Appearance,
) {
    for (layer, models) in appearance.layers().enumerate() {
        let Some(source) = actors.meshes.source(models[0]) else { continue };
        let rig = source.figure().rig();
        let hero = &frame.view.hero;
        let request = ActorRequest {
            key: (entity.id, layer),
            models,
            colors: &appearance.colors,
            zoom: frame.screen_scale * (appearance.size * SIZE_STEPS).round().max(1.0) / SIZE_STEPS,
            action: action_of(entity, rig, frame),
            distance: (entity.id != hero.id).then(|| entity.body.position.distance(hero.body.position)),
        };
        actors.request(gpu, &request);
    }
}

pub fn of_actor(actors: &mut ActorRenderer, key: ActorKey) -> Option<Picture> {
    let (Cell { strips, shadow }, top) = actors.cell(key)?;
    let shadow = std::array::from_fn(|strip| shadow.filter(|_| strip == 0).unwrap_or_default());
    Some(Picture { quads: strips, shadow, top })
}

pub fn baked(
    atlases: &mut AtlasCache,
    sprites: &mut SpriteBatch,
    gpu: &mut Gpu,
    model: &Id,
    action: impl Fn(&Model) -> Action,
) -> Option<Picture> {
    let (loaded, frames) = atlases.get(ArtKind::Model, model);
    let Action { clip, progress, eighths, .. } = action(&frames.rig);
    let regions = frames.frame_at(clip, progress, eighths)?;
    let mut strips_of = |region| sprites.pages.sprite_strips(gpu, &mut sprites.texture, &loaded, &region);
    let idle = frames.variants().next().map_or(regions.body, |idle| idle.body);
    Some(Picture {
        quads: strips_of(regions.body)?,
        shadow: regions.shadow.and_then(strips_of).unwrap_or_default(),
        top: -idle.pivot[1] / idle.scale,
    })
}
