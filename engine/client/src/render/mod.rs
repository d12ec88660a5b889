//! Draws the world in five calls: ground, fringes, decals, standing terrain, sprites. Only standing
//! terrain and sprites have depth, one value for each whole thing.

mod appearance;
mod decals;
mod gallery;
pub mod gpu;
mod light;
mod scene;
mod sprites;
mod terrain;

pub use light::WIDEST_REACH;

use crate::{art::Art, feedback::Feedback};
use decals::Decals;
use exile_data::{EntityId, ZoneId};
use exile_map::Camera;
use exile_sim::{
    Kind,
    view::{Seen, View},
};
use glam::Vec2;
use gpu::{DARKNESS, Gpu, Uniforms};
use light::{Lamp, LightMap, Lighting};
use scene::Scene;
use sprites::Sprites;
use terrain::{Layer, Terrain};

/// All that one picture depends on.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub view: &'a View<'a>,
    pub art: &'a Art,
    pub camera: Camera,
    /// Physical pixels for each logical one.
    pub pixel_ratio: f32,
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

    /// The nearest physical pixel. On those, nothing shimmers or blurs as the camera moves.
    fn snap(&self, pixel: Vec2) -> Vec2 {
        let scale = self.camera.zoom * self.pixel_ratio;
        (pixel * scale).round() / scale
    }
}

/// Where an entity was drawn, in logical pixels.
#[derive(Clone, Copy)]
pub struct Placed {
    pub id: EntityId,
    pub foot: Vec2,
    pub min: Vec2,
    pub max: Vec2,
}

/// What is nearer covers what is farther. The margin keeps the map's rim above 0.
fn nearness(at: Vec2) -> f32 {
    at.element_sum() + 8.0
}

pub struct Renderer {
    pub gpu: Gpu,
    pub terrain: Terrain,
    pub light: LightMap,
    pub sprites: Sprites,
    pub placed: Vec<Placed>,
    decals: Decals,
    lamps: Vec<Lamp>,
    zone: Option<ZoneId>,
}

impl Renderer {
    pub fn new() -> Self {
        let mut gpu = Gpu::new();
        let (terrain, light) = (Terrain::new(&mut gpu), LightMap::new(&mut gpu));
        let (sprites, decals) = (Sprites::new(&mut gpu), Decals::new(&mut gpu));
        Self { gpu, terrain, light, sprites, placed: Vec::new(), decals, lamps: Vec::new(), zone: None }
    }

    pub fn draw(&mut self, frame: &Frame, feedback: &Feedback, hovered: Option<EntityId>) {
        self.prepare_terrain(frame);
        self.sprites.gallery.update(&mut self.gpu, frame.art, frame.paint_scale);
        self.placed.clear();
        let light = (&self.light, &lighting(frame, &self.lamps));
        let (gpu, sprites, decals, placed) =
            (&mut self.gpu, &mut self.sprites, &mut self.decals.list, &mut self.placed);
        Scene { frame, feedback, hovered, light, gpu, sprites, decals, placed }.compose();
        self.submit(true);
    }

    /// Terrain and fog without any entity, for the benchmark.
    pub fn draw_terrain(&mut self, frame: &Frame, with_standing: bool) {
        self.prepare_terrain(frame);
        self.submit(with_standing);
    }

    fn prepare_terrain(&mut self, frame: &Frame) {
        let Frame { view, camera, seconds, .. } = *frame;
        if self.zone.replace(view.zone) != Some(view.zone) {
            self.light.reset();
        }
        let scale = Vec2::new(2.0, -2.0) * camera.zoom / camera.size;
        self.gpu.uniforms = Uniforms {
            centre: frame.snap(Camera::flatten(camera.centre)),
            scale,
            darkness: DARKNESS,
            seconds,
        };
        self.terrain.update(&mut self.gpu, frame);
        self.lamps.clear();
        self.lamps.extend(view.others.iter().filter_map(|seen| lamp(frame, seen)));
        let shown = camera.tile_bounds(self.terrain.overhang());
        self.light.update(&mut self.gpu, &lighting(frame, &self.lamps), shown, frame.seconds_since_last);
    }

    fn submit(&mut self, with_standing: bool) {
        let (gpu, light) = (&mut self.gpu, self.light.corners);
        gpu.begin();
        self.terrain.draw(gpu, Layer::Ground, light);
        self.terrain.draw(gpu, Layer::Fringe, light);
        self.decals.draw(gpu, light);
        if with_standing {
            self.terrain.draw(gpu, Layer::Standing, self.light.centres);
        }
        self.sprites.draw(gpu);
        gpu.end();
    }
}

fn lighting<'a>(frame: &Frame<'a>, lamps: &'a [Lamp]) -> Lighting<'a> {
    let (view, biome) = (frame.view, frame.view.content.biomes.get(frame.view.biome));
    Lighting {
        fog: view.fog,
        eye: frame.position(&view.hero),
        near: biome.light.rgb(),
        far: biome.ambient.rgb(),
        lamps,
    }
}

fn lamp(frame: &Frame, seen: &Seen) -> Option<Lamp> {
    let (content, at) = (frame.view.content, frame.position(seen));
    let (color, radius) = match seen.kind {
        Kind::Prop => {
            content.props.get(&seen.definition).light.as_ref().map(|glow| (glow.color.rgba(), glow.radius))?
        }
        Kind::Projectile => Some(content.skills.get(&seen.definition))
            .filter(|skill| skill.cast)
            .map(|skill| (skill.color.rgba() * 0.7, 2.5))?,
        _ => return None,
    };
    let phase = frame.seconds + seen.id.0 as f32;
    let flicker = 1.0 + 0.06 * (phase * 9.0).sin() + 0.04 * (phase * 23.0).sin();
    Some(Lamp { at, radius, color: color.truncate() * color.w * 1.5 * flicker })
}
