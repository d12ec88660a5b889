//! Fog and light as two small textures that wrap around the world, so their cost follows the view.

use super::gpu::Gpu;
use exile_map::{Fog, TileRect, centre_of, tile_of};
use glam::{IVec2, UVec2, Vec2, Vec3};
use macroquad::miniquad::{FilterMode, TextureId};

const SIDE: i32 = 128;
/// How many tiles from the camera a window may reach, which leaves room for tall things beyond it.
pub const WIDEST_REACH: f32 = 54.0;
/// What is left of the light on an explored tile under 55% of darkness.
const REMEMBERED: f32 = 0.45;
/// The share of the sight radius at which light begins to fade: 6.8 tiles of 8.5.
const FADE_FROM: f32 = 0.8;
/// The rate at which a tile's fog follows a change, in 1 / seconds.
const EASING: f32 = 11.0;

pub struct Lamp {
    pub at: Vec2,
    pub radius: f32,
    pub color: Vec3,
}

pub struct Lighting<'a> {
    pub fog: &'a Fog,
    /// Where the hero is drawn, which lies between two ticks.
    pub eye: Vec2,
    pub near: Vec3,
    pub far: Vec3,
    pub lamps: &'a [Lamp],
}

/// How explored and how visible a tile looks, each easing towards 0 or 1.
#[derive(Clone, Copy, Default)]
struct Cell {
    explored: f32,
    visible: f32,
}

pub struct LightMap {
    /// The light at each tile's top corner, for the ground. Alpha is how visible that tile is.
    pub corners: TextureId,
    /// The light at each tile's centre, for what stands on it. Alpha is how explored it is.
    pub centres: TextureId,
    cells: Vec<Cell>,
    /// The lamplight at each corner.
    lamplight: Vec<Vec3>,
    /// The tiles whose cells are up to date.
    window: Option<TileRect>,
    texels: Vec<[u8; 4]>,
}

fn slot(tile: IVec2) -> usize {
    ((tile.y & (SIDE - 1)) * SIDE + (tile.x & (SIDE - 1))) as usize
}

fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

fn texel(light: Vec3, alpha: f32) -> [u8; 4] {
    (light * 127.5).extend(alpha * 255.0).to_array().map(|channel| channel as u8)
}

impl Lighting<'_> {
    fn at(&self, point: Vec2, cell: Cell, lamplight: Vec3) -> Vec3 {
        let remembered = self.far * REMEMBERED;
        if cell.visible == 0.0 {
            return (remembered + lamplight * REMEMBERED) * cell.explored;
        }
        let share = point.distance(self.eye) / self.fog.radius().max(1.0);
        let lit = cell.visible * (1.0 - smoothstep(FADE_FROM, 1.0, share));
        let own = (self.near * 1.08).lerp(self.far.lerp(self.near, 0.35) * 0.66, smoothstep(0.1, 0.9, share));
        let plain = remembered.lerp(own, lit);
        // Lamps tell most where it is dark, and bleach nothing where it is not.
        let headroom = (1.5 - plain.max_element()).clamp(0.0, 1.0);
        (plain + lamplight * headroom * (REMEMBERED + (1.0 - REMEMBERED) * lit)) * cell.explored
    }
}

impl LightMap {
    pub fn new(gpu: &mut Gpu) -> Self {
        let area = (SIDE * SIDE) as usize;
        Self {
            corners: gpu.texture(UVec2::splat(SIDE as u32), FilterMode::Linear),
            centres: gpu.texture(UVec2::splat(SIDE as u32), FilterMode::Nearest),
            cells: vec![Cell::default(); area],
            lamplight: vec![Vec3::ZERO; area],
            window: None,
            texels: vec![[0; 4]; 2 * area],
        }
    }

    /// Makes the next update show the fog as it is, without easing, as in a new zone.
    pub fn reset(&mut self) {
        self.window = None;
    }

    pub fn update(&mut self, gpu: &mut Gpu, lighting: &Lighting, shown: TileRect, seconds: f32) {
        let middle = (shown.min + shown.max) / 2;
        let window = shown.grown(2).intersection(TileRect::single(middle).grown(SIDE / 2 - 1));
        self.ease(lighting.fog, window, 1.0 - (-EASING * seconds).exp());
        for lamp in lighting.lamps {
            for corner in TileRect::around(lamp.at, lamp.radius).intersection(window).tiles() {
                let falloff = (1.0 - corner.as_vec2().distance(lamp.at) / lamp.radius).max(0.0);
                self.lamplight[slot(corner)] += lamp.color * falloff * falloff;
            }
        }
        for tile in window.grown(-1).tiles() {
            let (index, cell) = (slot(tile), self.cells[slot(tile)]);
            let around =
                [IVec2::NEG_X, IVec2::NEG_Y, IVec2::NEG_ONE].map(|step| self.cells[slot(tile + step)]);
            // A corner is as unexplored as the darkest tile at it, so none of that tile shows.
            let explored = around.iter().fold(cell.explored, |least, cell| least.min(cell.explored));
            let visible = around.iter().fold(cell.visible, |sum, cell| sum + cell.visible) / 4.0;
            let corner = Cell { explored, visible: visible * visible };
            let lamplight = self.lamplight[index];
            self.texels[index] = texel(lighting.at(tile.as_vec2(), corner, lamplight), cell.visible);
            let lamplight = lamplight.max(self.lamplight[slot(tile + 1)]);
            self.texels[index + self.cells.len()] =
                texel(lighting.at(centre_of(tile), cell, lamplight), cell.explored);
        }
        for (texture, texels) in
            [self.corners, self.centres].into_iter().zip(self.texels.chunks(self.cells.len()))
        {
            gpu.write_texture(texture, UVec2::ZERO, UVec2::splat(SIDE as u32), texels.as_flattened());
        }
    }

    fn ease(&mut self, fog: &Fog, window: TileRect, share: f32) {
        let known = self.window.replace(window);
        for tile in window.tiles() {
            let share = if known.is_some_and(|known| known.contains(tile)) { share } else { 1.0 };
            let approach = |now: f32, is: bool| {
                let goal = f32::from(u8::from(is));
                if (goal - now).abs() < 0.01 { goal } else { now + (goal - now) * share }
            };
            let cell = &mut self.cells[slot(tile)];
            *cell = Cell {
                explored: approach(cell.explored, fog.is_explored(tile)),
                visible: approach(cell.visible, fog.is_visible(tile)),
            };
            self.lamplight[slot(tile)] = Vec3::ZERO;
        }
    }

    /// The light on something that stands at a point.
    pub fn sample(&self, lighting: &Lighting, point: Vec2) -> Vec3 {
        let (tile, within) = (tile_of(point), point - point.floor());
        let row = |y: i32| {
            self.lamplight[slot(tile + IVec2::new(0, y))]
                .lerp(self.lamplight[slot(tile + IVec2::new(1, y))], within.x)
        };
        lighting.at(point, self.cells[slot(tile)], row(0).lerp(row(1), within.y))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.cells) + size_of_val(&*self.lamplight) + 2 * size_of_val(&*self.texels)
    }
}
