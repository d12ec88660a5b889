//! Fractal noise and Voronoi cells that tile. Points are given as fractions of the pattern's side.

use crate::noise::hash;
use glam::{IVec2, Vec2};

/// A square of random numbers that wraps around.
struct WrappingGrid<T> {
    count: i32,
    entries: Vec<T>,
}

impl<T: Copy> WrappingGrid<T> {
    /// The grid gets a border on every side, so that neighbours are found without wrapping each of them.
    fn new(count: u32, entry: impl Fn(u32) -> T) -> Self {
        let wrapped = |line: u32| (line + count - 1) % count;
        let row = |y: u32| (0..count + 2).map(move |x| wrapped(y) * count + wrapped(x));
        Self { count: count as i32, entries: (0..count + 2).flat_map(row).map(entry).collect() }
    }

    /// The cell that holds a point, and where in it the point lies.
    fn locate(&self, point: Vec2) -> (IVec2, Vec2) {
        let positive = point + 8.0;
        let scaled = (positive - positive.as_ivec2().as_vec2()) * self.count as f32;
        let cell = scaled.as_ivec2().clamp(IVec2::ZERO, IVec2::splat(self.count - 1));
        (cell, scaled - cell.as_vec2())
    }

    fn get(&self, cell: IVec2) -> T {
        self.entries[((cell.y + 1) * (self.count + 2) + cell.x + 1) as usize]
    }
}

/// Smooth noise from 0 to 1, with finer and fainter octaves on top.
pub struct FractalNoise {
    octaves: Vec<WrappingGrid<f32>>,
}

impl FractalNoise {
    pub fn new(count: u32, octaves: u32, seed: u32) -> Self {
        let counts = (0..octaves).map(|octave| (count << octave) + octave).filter(|&count| count <= 400);
        let grid =
            |count| WrappingGrid::new(count, |index| hash(index, seed.wrapping_mul(331).wrapping_add(count)));
        Self { octaves: counts.map(grid).collect() }
    }

    pub fn sample(&self, point: Vec2) -> f32 {
        let mut sum = 0.0;
        let mut total = 0.0;
        let mut weight = 1.0;
        for grid in &self.octaves {
            let (cell, within) = grid.locate(point + weight);
            let eased = within * within * (3.0 - 2.0 * within);
            let column = |x| Vec2::new(grid.get(cell + IVec2::new(x, 0)), grid.get(cell + IVec2::new(x, 1)));
            sum += column(0).lerp(column(1), eased.x).dot(Vec2::new(1.0 - eased.y, eased.y)) * weight;
            total += weight;
            weight *= 0.58;
        }
        sum / total
    }
}

/// The plane, divided among scattered sites.
pub struct Voronoi {
    sites: WrappingGrid<(Vec2, u32)>,
}

/// The cell in which a point lies. Lengths are in cells.
pub struct VoronoiCell {
    /// The vector from the site to the point.
    pub offset: Vec2,
    /// How far the point is from the next cell.
    pub edge_distance: f32,
    id: u32,
}

impl VoronoiCell {
    /// A number from 0 to 1 that is the same all over the cell.
    pub fn random(&self, salt: u32) -> f32 {
        hash(self.id, salt)
    }
}

impl Voronoi {
    pub fn new(count: u32, jitter: f32, seed: u32) -> Self {
        let site = |index: u32| {
            let id = index.wrapping_add(seed.wrapping_mul(20_011));
            ((Vec2::new(hash(id, 101), hash(id, 102)) - 0.5) * jitter * 0.9 + 0.5, id)
        };
        Self { sites: WrappingGrid::new(count, site) }
    }

    pub fn cell_at(&self, point: Vec2) -> VoronoiCell {
        let (cell, within) = self.sites.locate(point);
        let sites: [(Vec2, u32); 9] = std::array::from_fn(|index| {
            let step = IVec2::new(index as i32 % 3 - 1, index as i32 / 3 - 1);
            let (site, id) = self.sites.get(cell + step);
            (within - site - step.as_vec2(), id)
        });
        let mut nearest = sites[0];
        for site in sites {
            if site.0.length_squared() < nearest.0.length_squared() {
                nearest = site;
            }
        }
        let (offset, id) = nearest;
        let others = sites.iter().filter(|(other, _)| *other != offset);
        let to_border = |(other, _): &(Vec2, u32)| {
            (other.length_squared() - offset.length_squared()) / (2.0 * other.distance_squared(offset).sqrt())
        };
        VoronoiCell { offset, edge_distance: others.map(to_border).fold(1.0, f32::min), id }
    }
}
