//! Blending through lists, and chance that depends on nothing but a place or a number.

use exile_map::tile_of;
use glam::{FloatExt, IVec2, Vec2};
use std::ops::{Add, Mul};

/// The blend that lies this far, from 0 to 1, through evenly spaced stops. There must be one.
pub fn lerp_stops<T, V: Add<Output = V> + Mul<f32, Output = V>>(
    stops: &[T],
    share: f32,
    value: impl Fn(&T) -> V,
) -> V {
    let place = share.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
    let [before, after] = [place.floor(), place.ceil()].map(|index| value(&stops[index as usize]));
    before * (1.0 - place.fract()) + after * place.fract()
}

pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// A run of numbers that always follows from the same seed.
pub struct HashRng(u32);

impl HashRng {
    pub fn new(first: u32, second: u32) -> Self {
        Self(first.wrapping_mul(0x9e37_79b1) ^ second.wrapping_mul(0x85eb_ca77).rotate_left(13))
    }

    /// `purpose` tells apart the runs of one tile.
    pub fn for_tile(tile: IVec2, purpose: u32) -> Self {
        Self::new(tile.x as u32 ^ purpose << 20, tile.y as u32)
    }

    pub fn next_u32(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9);
        let mixed = (self.0 ^ self.0 >> 16).wrapping_mul(0x21f0_aaad);
        let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x735a_2d97);
        mixed ^ mixed >> 15
    }

    /// From 0 to below 1.
    pub fn next_f32(&mut self) -> f32 {
        (self.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn range(&mut self, least: f32, most: f32) -> f32 {
        least.lerp(most, self.next_f32())
    }

    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.next_u32() as usize % items.len().max(1))
    }
}

/// A value within a square, from those at its top, right, bottom and left corners.
pub fn bilerp([top, right, bottom, left]: [f32; 4], at: Vec2) -> f32 {
    top.lerp(right, at.x).lerp(left.lerp(bottom, at.x), at.y)
}

/// Where a point lies within its unit square.
pub fn fract_in_tile(at: Vec2) -> Vec2 {
    at - tile_of(at).as_vec2()
}

/// Smooth hills from 0 to 1, one to each unit.
pub fn value_noise(at: Vec2, purpose: u32) -> f32 {
    let cell = tile_of(at);
    let corners = [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y]
        .map(|step| HashRng::for_tile(cell + step, purpose).next_f32());
    bilerp(corners, fract_in_tile(at).map(|share| smoothstep(0.0, 1.0, share)))
}
