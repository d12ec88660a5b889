//! The picture of one layer of an entity: an actor's cell, or a frame of a baked atlas.

use super::appearance::{Appearance, ClipTimings};
use crate::render::{
    actors::{Action, ActorKey, ActorRenderer, ActorRequest, Cell},
    art::{ArtKind, AtlasCache},
    frame::FrameParams,
    gpu::Gpu,
    sprites::{SpriteBatch, SpriteQuad},
};
use exile_art::Clip;
use exile_data::Id;
use exile_sim::view::EntityView;

pub struct Picture {
    pub body: SpriteQuad,
    pub shadow: Option<SpriteQuad>,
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
        let seconds = |clip| rig.clip_seconds(clip).unwrap_or(1.0);
        let timings = ClipTimings {
            stride: rig.stride,
            idle_seconds: seconds(Clip::Idle),
            death_seconds: seconds(Clip::Death),
            has_cast: rig.clips.contains_key(&Clip::Cast),
        };
        let request = ActorRequest {
            key: (entity.id, layer),
            models,
            size: appearance.size,
            action: appearance.action(entity, &timings, frame.seconds),
            distance: entity.body.position.distance(frame.view.hero.body.position),
        };
        actors.request(gpu, frame, &request);
    }
}

pub fn of_actor(actors: &mut ActorRenderer, key: ActorKey) -> Option<Picture> {
    let (Cell { body, shadow }, top) = actors.cell(key)?;
    Some(Picture { body, shadow, top })
}

pub fn baked(
    atlases: &mut AtlasCache,
    sprites: &mut SpriteBatch,
    gpu: &mut Gpu,
    model: &Id,
    action: impl Fn(&ClipTimings) -> Action,
) -> Option<Picture> {
    let (loaded, frames) = atlases.get(ArtKind::Model, model);
    let Action { clip, progress, eighths } = action(&ClipTimings {
        stride: frames.stride,
        idle_seconds: frames.clip_seconds(Clip::Idle),
        death_seconds: frames.clip_seconds(Clip::Death),
        has_cast: frames.has_clip(Clip::Cast),
    });
    let regions = frames.frame_at(clip, progress, eighths)?;
    let mut quad_of = |region| sprites.pages.sprite_quad(gpu, &mut sprites.texture, &loaded, &region);
    let body = quad_of(regions.body)?;
    let top = frames.variants().next().map_or(body.min.y, |idle| -idle.body.pivot[1] / idle.body.scale);
    Some(Picture { body, shadow: regions.shadow.and_then(quad_of), top })
}
