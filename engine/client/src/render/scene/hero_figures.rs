//! The pictures of the hero that the interface shows. Their cells are drawn with the next frame's actors.

use super::appearance::Appearance;
use crate::render::{
    actors::{Action, ActorKey, ActorRenderer, ActorRequest},
    frame::FrameParams,
    gpu::Gpu,
    sprites::{SpriteQuad, SpriteTexture},
};
use exile_art::Clip;
use exile_data::{EntityId, Id};
use exile_script::interface::HeroFigure;
use glam::Vec2;
use macroquad::miniquad::TextureId;

const MAX_FIGURES: usize = 8;
/// The pixels at zoom 1 for a tile of height.
const TILE_HEIGHT: f32 = super::TILE_PIXELS.y;

pub enum HeroPicture {
    /// `scale` takes the lengths of the quads to the interface's pixels.
    Cell { texture: TextureId, texture_size: Vec2, quads: Vec<SpriteQuad>, scale: f32 },
    /// The hero is no actor, so this model's icon stands for it.
    Baked(Id),
}

#[derive(Default)]
pub struct HeroFigures {
    /// What the interface has drawn since the last frame, each with its zoom.
    wanted: Vec<(HeroFigure, f32)>,
    baked_model: Option<Id>,
}

fn key(index: usize) -> ActorKey {
    (EntityId(u32::MAX), index)
}

impl HeroFigures {
    pub fn request(&mut self, actors: &mut ActorRenderer, gpu: &mut Gpu, frame: &FrameParams) {
        for (index, (figure, zoom)) in self.wanted.drain(..).enumerate() {
            let mut hero = frame.view.hero.clone();
            if let (Some(creature), Some(effects)) = (&mut hero.creature, figure.effects) {
                creature.effects = effects.into_iter().map(|effect| (effect, 1)).collect();
            }
            let Some(appearance) = Appearance::for_entity(&hero, frame.view.content, &actors.meshes) else {
                continue;
            };
            let Some(models) = appearance.layers().next() else { continue };
            let source = actors.meshes.source(models[0]);
            self.baked_model = source.is_none().then(|| models[0].clone());
            let Some(idle_seconds) = source.and_then(|source| source.figure().rig().clip_seconds(Clip::Idle))
            else {
                continue;
            };
            let action = Action {
                clip: Clip::Idle,
                progress: (frame.seconds / idle_seconds).fract(),
                eighths: 1.0 + figure.turn / 45.0,
                steps: None,
            };
            let request = ActorRequest {
                key: key(index),
                models,
                colors: &appearance.colors,
                zoom,
                action,
                distance: None,
            };
            actors.request(gpu, &request);
        }
    }

    /// The figure as it was on the last frame. `pixel_ratio` is the physical pixels for each of the interface's.
    pub fn picture(
        &mut self,
        actors: &mut ActorRenderer,
        texture: &SpriteTexture,
        figure: &HeroFigure,
        pixel_ratio: f32,
    ) -> Option<HeroPicture> {
        let index = Some(self.wanted.len()).filter(|index| *index < MAX_FIGURES)?;
        let scale = figure.scale / TILE_HEIGHT;
        self.wanted.push((figure.clone(), scale * pixel_ratio));
        if let Some(model) = &self.baked_model {
            return Some(HeroPicture::Baked(model.clone()));
        }
        let (cell, _) = actors.cell(key(index))?;
        Some(HeroPicture::Cell {
            texture: texture.colors.colors,
            texture_size: texture.colors.size.as_vec2(),
            quads: cell.strips.into(),
            scale,
        })
    }
}
