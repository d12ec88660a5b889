//! Interpolation, and noise that depends only on a position or a seed.

use exile_map::tile_of;
use glam::{FloatExt, IVec2, Vec2};
use std::ops::{Add, Mul};

/// Interpolates through evenly spaced stops, with `fraction` from 0 to 1. There must be at least one stop.
pub fn lerp_stops<T, V: Add<Output = V> + Mul<f32, Output = V>>(
    stops: &[T],
    fraction: f32,
    value: impl Fn(&T) -> V,
) -> V {
    let position = fraction.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
    let [before, after] = [position.floor(), position.ceil()].map(|index| value(&stops[index as usize]));
    before * (1.0 - position.fract()) + after * position.fract()
}

pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let fraction = ((value - from) / (to - from)).clamp(0.0, 1.0);
    fraction * fraction * (3.0 - 2.0 * fraction)
}

/// A small generator whose numbers depend only on its seed.
pub struct HashRng(u32);

impl HashRng {
    pub fn new(first: u32, second: u32) -> Self {
        Self(first.wrapping_mul(0x9e37_79b1) ^ second.wrapping_mul(0x85eb_ca77).rotate_left(13))
    }

    /// `salt` gives one tile several independent generators.
    pub fn for_tile(tile: IVec2, salt: u32) -> Self {
        Self::new(tile.x as u32 ^ salt << 20, tile.y as u32)
    }

    pub fn next_u32(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9);
        let mixed = (self.0 ^ self.0 >> 16).wrapping_mul(0x21f0_aaad);
        let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x735a_2d97);
        mixed ^ mixed >> 15
    }

    /// A number from 0 to below 1.
    pub fn next_f32(&mut self) -> f32 {
        (self.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn range(&mut self, min: f32, max: f32) -> f32 {
        min.lerp(max, self.next_f32())
    }

    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.next_u32() as usize % items.len().max(1))
    }
}

/// Interpolates within a unit square, from the values at its top, right, bottom and left corners.
pub fn bilerp([top, right, bottom, left]: [f32; 4], point: Vec2) -> f32 {
    top.lerp(right, point.x).lerp(left.lerp(bottom, point.x), point.y)
}

/// Where a point lies within its unit square.
fn fract_in_tile(point: Vec2) -> Vec2 {
    point - tile_of(point).as_vec2()
}

/// Smooth noise from 0 to 1, with one random value at each whole coordinate.
pub fn value_noise(point: Vec2, salt: u32) -> f32 {
    let cell = tile_of(point);
    let corners = [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y]
        .map(|step| HashRng::for_tile(cell + step, salt).next_f32());
    bilerp(corners, fract_in_tile(point).map(|fraction| smoothstep(0.0, 1.0, fraction)))
}
