//! Fog and light as two small textures that wrap around the world, so their cost follows the view.

use super::{gpu::Gpu, math::smoothstep};
use exile_map::{Fog, Grid, TileRect, centre_of, tile_of};
use glam::{IVec2, UVec2, Vec2, Vec3};
use macroquad::miniquad::{FilterMode, TextureId};

const SIDE: i32 = 128;
/// The most tiles that the window may show from the camera. It leaves room for tall things beyond.
pub const MAX_VIEW_RADIUS: f32 = 54.0;
/// The brightness of an explored tile that is out of sight: 55% darkness.
const EXPLORED_BRIGHTNESS: f32 = 0.45;
/// The share of the sight radius at which light begins to fade: 6.8 tiles of 8.5.
const FADE_START: f32 = 0.8;
/// The rate at which a tile's fog follows a change, in 1 / seconds.
const FOG_EASING_RATE: f32 = 11.0;

pub struct PointLight {
    pub position: Vec2,
    pub radius: f32,
    pub color: Vec3,
}

pub struct Lighting<'a> {
    pub fog: &'a Fog,
    pub grid: &'a Grid,
    /// Where the hero is drawn, which lies between two ticks.
    pub eye: Vec2,
    /// The positions of the other heroes, who each carry a torch.
    pub other_heroes: Vec<Vec2>,
    pub near_color: Vec3,
    pub far_color: Vec3,
    pub point_lights: &'a [PointLight],
    /// How explored an unexplored tile looks.
    pub unexplored: f32,
}

/// The light on a sprite, by source.
pub struct SpriteShading {
    pub ambient: Vec3,
    pub torch: Vec3,
    pub point_lights: Vec3,
    /// The directions to the torch and to the point lights. One is shorter than 1 for a light that is nearly
    /// overhead.
    pub directions: [Vec2; 2],
}

/// How explored and how visible a tile looks, each easing towards 0 or 1.
#[derive(Clone, Copy, Default)]
struct FogCell {
    explored: f32,
    visible: f32,
}

pub struct LightMap {
    /// The light at each tile's top corner, for the ground. Alpha is how visible that tile is.
    pub corners: TextureId,
    /// The light at each tile's centre, for what stands on it. Alpha is how explored it is.
    pub centres: TextureId,
    cells: Vec<FogCell>,
    /// The sum of the point lights at each corner.
    point_light: Vec<Vec3>,
    /// The tiles whose cells are up to date.
    window: Option<TileRect>,
    texels: Vec<[u8; 4]>,
}

fn wrapped_index(tile: IVec2) -> usize {
    ((tile.y & (SIDE - 1)) * SIDE + (tile.x & (SIDE - 1))) as usize
}

fn encode_texel(light: Vec3, alpha: f32) -> [u8; 4] {
    (light * 127.5).extend(alpha * 255.0).to_array().map(|channel| channel as u8)
}

impl Lighting<'_> {
    fn nearest_eye(&self, point: Vec2) -> Vec2 {
        let nearer = |best: Vec2, eye: &Vec2| {
            if eye.distance_squared(point) < best.distance_squared(point) { *eye } else { best }
        };
        self.other_heroes.iter().fold(self.eye, nearer)
    }

    fn light_at(&self, point: Vec2, cell: FogCell, point_light: Vec3) -> Vec3 {
        let remembered = self.far_color * EXPLORED_BRIGHTNESS;
        if cell.visible == 0.0 {
            return (remembered + point_light * EXPLORED_BRIGHTNESS) * cell.explored;
        }
        let eye_distance = point.distance(self.nearest_eye(point)) / self.fog.radius().max(1.0);
        let lit = cell.visible * (1.0 - smoothstep(FADE_START, 1.0, eye_distance));
        let torch = (self.near_color * 1.14)
            .lerp(self.far_color.lerp(self.near_color, 0.28) * 0.8, smoothstep(0.15, 0.9, eye_distance));
        let base = remembered.lerp(torch, lit);
        // Point lights count most where it is dark, so that they bleach nothing that is bright.
        let headroom = (1.5 - base.max_element()).clamp(0.0, 1.0);
        (base + point_light * headroom * (EXPLORED_BRIGHTNESS + (1.0 - EXPLORED_BRIGHTNESS) * lit))
            * cell.explored
    }
}

impl PointLight {
    fn light_at(&self, point: Vec2) -> Vec3 {
        let falloff = (1.0 - point.distance(self.position) / self.radius).max(0.0);
        self.color * falloff * falloff
    }
}

impl LightMap {
    pub fn new(gpu: &mut Gpu) -> Self {
        let area = (SIDE * SIDE) as usize;
        Self {
            corners: gpu.create_texture(UVec2::splat(SIDE as u32), FilterMode::Linear),
            centres: gpu.create_texture(UVec2::splat(SIDE as u32), FilterMode::Nearest),
            cells: vec![FogCell::default(); area],
            point_light: vec![Vec3::ZERO; area],
            window: None,
            texels: vec![[0; 4]; 2 * area],
        }
    }

    /// Makes the next update show the fog as it is, without easing, as in a new zone.
    pub fn reset(&mut self) {
        self.window = None;
    }

    pub fn update(&mut self, gpu: &mut Gpu, lighting: &Lighting, visible_tiles: TileRect, seconds: f32) {
        let middle = (visible_tiles.min + visible_tiles.max) / 2;
        let window = visible_tiles.grown(3).intersection(TileRect::single(middle).grown(SIDE / 2 - 1));
        self.ease_fog(lighting.fog, window, 1.0 - (-FOG_EASING_RATE * seconds).exp());
        for light in lighting.point_lights {
            for corner in TileRect::around(light.position, light.radius).intersection(window).tiles() {
                self.point_light[wrapped_index(corner)] += light.light_at(corner.as_vec2());
            }
        }
        for tile in window.grown(-2).tiles() {
            let index = wrapped_index(tile);
            let cell = self.cells[wrapped_index(tile)];
            let around = [IVec2::NEG_X, IVec2::NEG_Y, IVec2::NEG_ONE]
                .map(|step| self.cells[wrapped_index(tile + step)]);
            // A corner is as unexplored as the darkest tile at it, so none of that tile shows.
            let explored = around.iter().fold(cell.explored, |lowest, cell| lowest.min(cell.explored));
            let explored =
                if explored > 0.0 { explored * self.frontier_fade(lighting.grid, tile) } else { 0.0 };
            let visible = around.iter().fold(cell.visible, |sum, cell| sum + cell.visible) / 4.0;
            let corner = FogCell { explored: explored.max(lighting.unexplored), visible: visible * visible };
            let point_light = self.point_light[index];
            self.texels[index] =
                encode_texel(lighting.light_at(tile.as_vec2(), corner, point_light), cell.visible);
            let cell = FogCell { explored: cell.explored.max(lighting.unexplored), ..cell };
            let point_light = point_light.max(self.point_light[wrapped_index(tile + 1)]);
            self.texels[index + self.cells.len()] =
                encode_texel(lighting.light_at(centre_of(tile), cell, point_light), cell.explored);
        }
        for (texture, texels) in
            [self.corners, self.centres].into_iter().zip(self.texels.chunks(self.cells.len()))
        {
            gpu.write_texture(texture, UVec2::ZERO, UVec2::splat(SIDE as u32), texels.as_flattened());
        }
    }

    /// A factor that is less than 1 at a corner near unexplored open ground. It rounds off the steps of the
    /// fog's edge.
    fn frontier_fade(&self, grid: &Grid, corner: IVec2) -> f32 {
        let known = |tile: IVec2| match self.cells[wrapped_index(tile)].explored {
            explored if explored < 1.0 && !grid.traits(tile).blocks_sight => explored,
            _ => 1.0,
        };
        smoothstep(7.0, 15.0, TileRect { min: corner - 2, max: corner + 1 }.tiles().map(known).sum())
    }

    fn ease_fog(&mut self, fog: &Fog, window: TileRect, fraction: f32) {
        let known = self.window.replace(window);
        for tile in window.tiles() {
            let fraction = if known.is_some_and(|known| known.contains(tile)) { fraction } else { 1.0 };
            let approach = |now: f32, is_set: bool| {
                let goal = f32::from(u8::from(is_set));
                if (goal - now).abs() < 0.01 { goal } else { now + (goal - now) * fraction }
            };
            let cell = &mut self.cells[wrapped_index(tile)];
            *cell = FogCell {
                explored: approach(cell.explored, fog.is_explored(tile)),
                visible: approach(cell.visible, fog.is_visible(tile)),
            };
            self.point_light[wrapped_index(tile)] = Vec3::ZERO;
        }
    }

    /// The light on something that stands at a point.
    pub fn sample(&self, lighting: &Lighting, point: Vec2) -> Vec3 {
        let tile = tile_of(point);
        let within = point - point.floor();
        let row = |y: i32| {
            self.point_light[wrapped_index(tile + IVec2::new(0, y))]
                .lerp(self.point_light[wrapped_index(tile + IVec2::new(1, y))], within.x)
        };
        lighting.light_at(point, self.cells[wrapped_index(tile)], row(0).lerp(row(1), within.y))
    }

    pub fn sprite_shading(&self, lighting: &Lighting, point: Vec2) -> SpriteShading {
        let cell = self.cells[wrapped_index(tile_of(point))];
        let base = lighting.light_at(point, cell, Vec3::ZERO);
        let total = self.sample(lighting, point);
        // Sprites are baked with light, so the scene's colour tints them only partly.
        let even = base.lerp(Vec3::splat(base.max_element()), 0.45);
        let eye_distance = point.distance(lighting.nearest_eye(point)) / lighting.fog.radius().max(1.0);
        let directed = 0.5 * cell.visible * (1.0 - smoothstep(FADE_START, 1.0, eye_distance));
        let direction = |to: Vec2| (to - point) / (to.distance(point) + 0.5);
        let weighted = lighting
            .point_lights
            .iter()
            .map(|light| (direction(light.position), light.light_at(point).max_element()));
        let (to_lights, weight) = weighted.fold((Vec2::ZERO, 1e-3), |sum, (direction, weight)| {
            (sum.0 + direction * weight, sum.1 + weight)
        });
        SpriteShading {
            ambient: even * (1.0 - directed * 0.55),
            torch: base * directed * 0.68,
            point_lights: ((total - base) * 1.5).min(Vec3::splat(0.6)),
            // The torch is held a little to the viewer's side, or its bearer would be lit from above alone.
            directions: [direction(lighting.nearest_eye(point) + 0.45), to_lights / weight],
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.cells) + size_of_val(&*self.point_light) + 2 * size_of_val(&*self.texels)
    }
}
