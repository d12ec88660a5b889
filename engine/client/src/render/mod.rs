//! Draws the world in up to six calls: ground, fringes, shadows, decals, standing terrain and sprites.
//! Only the last two have depth, one value for each whole thing.

mod appearance;
mod curves;
mod decals;
mod dyes;
pub mod gpu;
mod light;
mod pages;
mod particles;
pub mod pixels;
mod scene;
mod sprites;
mod terrain;

pub use light::WIDEST_REACH;

use crate::{
    art::Art,
    feedback::Feedback,
    showing::{Showing, Timing},
};
use decals::Decals;
use exile_assets::{BAKED_ZOOM, LEVELS};
use exile_data::{EntityId, ZoneId};
use exile_host::Quality;
use exile_map::Camera;
use exile_sim::{
    Kind,
    content::Glow,
    view::{Seen, View},
};
use glam::Vec2;
use gpu::{DARKNESS, Gpu, Uniforms};
use light::{Lamp, LightMap, Lighting};
use scene::Scene;
use sprites::Sprites;
use terrain::Terrain;

/// Beyond these, which come first, lamps are left out.
const MOST_LAMPS: usize = 96;

/// All that one picture depends on, beside the art.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub view: &'a View<'a>,
    pub camera: Camera,
    pub quality: Quality,
    /// Physical pixels for each logical one.
    pub pixel_ratio: f32,
    /// The physical pixels that pictures should have for each pixel at zoom 1.
    pub paint_scale: f32,
    /// The generation of the rules.
    pub generation: u32,
    /// How far it is from the last tick to the next, from 0 to 1.
    pub between_ticks: f32,
    pub seconds: f32,
    pub seconds_since_last: f32,
}

impl Frame<'_> {
    pub fn position(&self, seen: &Seen) -> Vec2 {
        seen.body.before.lerp(seen.body.at, self.between_ticks)
    }

    fn snap(&self, pixel: Vec2) -> Vec2 {
        pixels::snap(&self.camera, self.pixel_ratio, pixel)
    }
}

/// The smallest level of detail that is stretched by no more than the quality allows.
fn level_of_detail(scale: f32, quality: Quality) -> usize {
    let stretch = if quality == Quality::Low { 1.4 } else { 1.05 };
    (0..LEVELS).rfind(|level| BAKED_ZOOM / (1 << level) as f32 * stretch >= scale).unwrap_or(0)
}

/// Where an entity was drawn, in logical pixels.
#[derive(Clone, Copy)]
pub struct Placed {
    pub id: EntityId,
    /// Above its head, at one height whatever its pose.
    pub crown: Vec2,
    pub min: Vec2,
    pub max: Vec2,
}

/// What is nearer covers what is farther. The margin keeps the map's rim above 0.
fn nearness(at: Vec2) -> f32 {
    at.element_sum() + 8.0
}

pub struct Renderer {
    pub gpu: Gpu,
    pub art: Art,
    pub terrain: Terrain,
    pub light: LightMap,
    pub placed: Vec<Placed>,
    /// The calls in which the last frame drew bodies.
    pub sprite_calls: u32,
    sprites: Sprites,
    decals: Decals,
    lamps: Vec<Lamp>,
    /// That of the last frame.
    pub zone: Option<ZoneId>,
}

impl Renderer {
    pub fn new(art: Art) -> Self {
        let mut gpu = Gpu::new();
        let (terrain, light) = (Terrain::new(&mut gpu), LightMap::new(&mut gpu));
        let (sprites, decals) = (Sprites::new(&mut gpu, art.is_patient), Decals::new(&mut gpu));
        let (placed, lamps) = (Vec::new(), Vec::with_capacity(MOST_LAMPS));
        Self { gpu, art, terrain, light, placed, sprite_calls: 0, sprites, decals, lamps, zone: None }
    }

    pub fn draw(
        &mut self,
        frame: &Frame,
        showings: &[Showing],
        feedback: &Feedback,
        hovered: Option<EntityId>,
    ) {
        let is_new_zone = self.zone != Some(frame.view.zone);
        if is_new_zone {
            self.art.forget_uses();
        }
        self.art.collect();
        self.prepare_terrain(frame, showings);
        self.sprites.pages.update(
            &mut self.gpu,
            level_of_detail(frame.paint_scale, frame.quality),
            frame.quality > Quality::Low,
        );
        self.sprites.dyes.tidy();
        self.placed.clear();
        let light = (&self.light, &lighting(frame, &self.lamps));
        let Self { gpu, art, sprites, placed, .. } = self;
        Scene { frame, art, feedback, hovered, light, gpu, sprites, decals: &mut self.decals.list, placed }
            .compose(showings);
        if is_new_zone {
            self.art.drop_unused();
        }
        self.submit(frame.quality, true);
    }

    /// Terrain and fog without any entity, for the benchmark.
    pub fn draw_terrain(&mut self, frame: &Frame, with_standing: bool) {
        self.prepare_terrain(frame, &[]);
        self.submit(frame.quality, with_standing);
    }

    fn prepare_terrain(&mut self, frame: &Frame, showings: &[Showing]) {
        let Frame { view, camera, seconds, .. } = *frame;
        if self.zone.replace(view.zone) != Some(view.zone) {
            self.light.reset();
        }
        self.terrain.update(&mut self.gpu, &mut self.art, frame);
        self.gpu.uniforms = Uniforms {
            centre: pixels::centre(&camera, frame.pixel_ratio),
            scale: Vec2::new(2.0, -2.0) * camera.zoom / camera.size,
            eye: frame.position(&view.hero),
            darkness: DARKNESS,
            seconds,
            texel_size: self.terrain.texel_size(),
        };
        let shown = camera.tile_bounds(self.terrain.overhang());
        let of_props = view.others.iter().filter(|seen| seen.kind == Kind::Prop).filter_map(|seen| {
            let light = view.content.props.get(&seen.definition).light.as_ref()?;
            Some(lamp(light, seen.body.at, flicker(seconds, seen.id.0)))
        });
        let of_visuals = showings.iter().filter_map(|showing| {
            let strength = match showing.timing {
                Timing::Once(age) => Some(1.0 - age / showing.visual.seconds).filter(|left| *left > 0.0)?,
                Timing::Driven(progress) => progress,
                Timing::Endless | Timing::Weather => flicker(seconds, showing.seed),
            };
            let plain = lamp(showing.visual.light.as_ref()?, showing.sector.centre, strength);
            Some(Lamp { color: plain.color * showing.tint, ..plain })
        });
        let reaches =
            |lamp: &Lamp| !exile_map::TileRect::around(lamp.at, lamp.radius).intersection(shown).is_empty();
        self.lamps.clear();
        self.lamps.extend(of_props.chain(of_visuals).filter(reaches).take(MOST_LAMPS));
        self.light.update(&mut self.gpu, &lighting(frame, &self.lamps), shown, frame.seconds_since_last);
    }

    fn submit(&mut self, quality: Quality, with_standing: bool) {
        let gpu = &mut self.gpu;
        gpu.begin();
        self.terrain.draw_ground(gpu, self.light.corners, quality);
        self.sprites.draw_shadows(gpu);
        self.decals.draw(gpu, self.light.corners);
        if with_standing {
            self.terrain.draw_standing(gpu, self.light.centres);
        }
        let before = gpu.draw_calls;
        self.sprites.draw(gpu, quality);
        self.sprite_calls = gpu.draw_calls - before;
        gpu.end();
    }
}

fn lighting<'a>(frame: &Frame<'a>, lamps: &'a [Lamp]) -> Lighting<'a> {
    let (view, biome) = (frame.view, frame.view.content.biomes.get(frame.view.biome));
    let near = biome.light.rgb() * (1.0 + (flicker(frame.seconds * 0.6, 0) - 1.0) * 0.15);
    Lighting {
        fog: view.fog,
        grid: view.grid,
        eye: frame.position(&view.hero),
        comrades: view
            .others
            .iter()
            .filter(|seen| seen.kind == exile_sim::Kind::Hero)
            .map(|seen| frame.position(seen))
            .collect(),
        near,
        far: biome.ambient.rgb(),
        lamps,
    }
}

fn flicker(seconds: f32, seed: u32) -> f32 {
    let phase = seconds + (seed % 97) as f32;
    1.0 + 0.06 * (phase * 9.0).sin() + 0.04 * (phase * 23.0).sin()
}

fn lamp(light: &Glow, at: Vec2, strength: f32) -> Lamp {
    Lamp { at, radius: light.radius, color: light.color.rgb() * light.color.rgba().w * 1.5 * strength }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_level_of_detail_follows_the_zoom() {
        let levels =
            |quality| [0.4, 0.625, 1.0, 1.6875, 2.5, 4.0].map(|scale| level_of_detail(scale, quality));
        assert_eq!(levels(Quality::High), [2, 2, 1, 0, 0, 0]);
        assert_eq!(levels(Quality::Low), [2, 2, 1, 1, 0, 0]);
    }
}
