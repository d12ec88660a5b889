//! Repeatable randomness: hashes and smooth noise.

use glam::{Vec3A, Vec4};
use std::sync::LazyLock;

/// A number from 0 up to 1 that depends on nothing but the arguments.
pub fn hash(first: u32, second: u32) -> f32 {
    let mut bits =
        first.wrapping_mul(0x9e37_79b1) ^ second.wrapping_add(0x7f4a_7c15).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 16).wrapping_mul(0x7feb_352d);
    bits = (bits ^ bits >> 15).wrapping_mul(0x846c_a68b);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Eases from 0 at `from` to 1 at `to`. `to` may be less than `from`.
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

const LATTICE_LENGTH: usize = 2048;
const STEP_Y: usize = 67;
const STEP_Z: usize = 389;

/// The random values of all space, wrapped around one list. An entry holds the four corners of a square, so a cube takes two reads.
static LATTICE: LazyLock<[Vec4; LATTICE_LENGTH]> = LazyLock::new(|| {
    let corner = |index: usize| hash((index % LATTICE_LENGTH) as u32, 0);
    std::array::from_fn(|index| Vec4::from_array([0, 1, STEP_Y, STEP_Y + 1].map(|step| corner(index + step))))
});

pub struct NoiseSample {
    /// The value, from 0 to 1 and mostly near the middle.
    pub value: f32,
    pub gradient: Vec3A,
}

/// The cell of the lattice that holds a point, and the position within it. Adding 1.5 * 2^23 rounds a float and leaves the
/// whole number in its low bits, at a fraction of the cost of `floor` and a cast.
#[inline(always)]
fn lattice_cell(point: Vec3A) -> ([usize; 3], Vec3A) {
    const ROUNDER: f32 = 12_582_912.0;
    let rounded = point - 0.5 + ROUNDER;
    (rounded.to_array().map(|axis| axis.to_bits() as usize % LATTICE_LENGTH), point - (rounded - ROUNDER))
}

#[inline(always)]
pub fn noise(point: Vec3A) -> NoiseSample {
    let (cell, within) = lattice_cell(point);
    let eased = within * within * (3.0 - 2.0 * within);
    let index = cell[0] + cell[1] * STEP_Y + cell[2] * STEP_Z;

    let lattice = &*LATTICE;
    let floor = lattice[index % LATTICE_LENGTH];
    let rise = lattice[(index + STEP_Z) % LATTICE_LENGTH] - floor;
    let square = floor + rise * eased.z;
    let across = Vec4::new(1.0 - eased.x, eased.x, 1.0 - eased.x, eased.x);
    let down = Vec4::new(1.0 - eased.y, 1.0 - eased.y, eased.y, eased.y);
    let gradient = Vec3A::new(
        square.dot(down * Vec4::new(-1.0, 1.0, -1.0, 1.0)),
        square.dot(across * Vec4::new(-1.0, -1.0, 1.0, 1.0)),
        rise.dot(across * down),
    );
    NoiseSample { value: square.dot(across * down), gradient: gradient * 6.0 * within * (1.0 - within) }
}
