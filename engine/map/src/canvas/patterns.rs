//! Strokes over the whole map: noise, scatter, smoothing and outlines.

use super::MapCanvas;
use crate::{GridError, path::NEIGHBOURS};
use exile_data::{EMPTY, Id, record};
use glam::IVec2;
use rand::RngExt;

record! {
    /// Natural patches of a tile.
    pub struct Noise {
        /// About how many tiles a patch is across.
        scale: f32 = 6 => range(0.5, 1024),
        /// The share of the map that patches take.
        share: f32 => range(0, 1),
        /// Makes thin winding veins instead of patches.
        veins: bool = false,
        /// What to paint.
        tile: Id => of("tile"),
        /// The only tiles to paint over; any, if empty.
        over: Vec<Id> = EMPTY => of("tile"),
    }

    /// Single tiles at random.
    pub struct Scatter {
        /// The chance for each tile.
        chance: f32 => range(0, 1),
        /// What to paint.
        tile: Id => of("tile"),
        /// The only tiles to paint over; any, if empty.
        over: Vec<Id> = EMPTY => of("tile"),
    }

    /// Rounds the border between two tiles, as caves are made.
    pub struct Smoothing {
        /// One tile.
        tile: Id => of("tile"),
        /// The other.
        other: Id => of("tile"),
        /// Each pass rounds further.
        passes: u32 = 1 => range(1, 16),
    }

    /// A border along other tiles.
    pub struct Outline {
        /// The tiles to go around.
        around: Vec<Id> => of("tile").length(1, 255),
        /// The chance for each bordering tile.
        chance: f32 = 1 => range(0, 1),
        /// What to paint.
        tile: Id => of("tile"),
        /// The only tiles to paint over; any, if empty.
        over: Vec<Id> = EMPTY => of("tile"),
    }
}

impl MapCanvas {
    pub fn noise(&mut self, noise: &Noise) -> Result<(), GridError> {
        const SAMPLES: usize = 512;
        let brush = self.brush(&noise.tile, &noise.over)?;
        let field = self.noise_field(noise.scale);
        let level = |tile: IVec2| {
            let value = field.get_noise_2d(tile.x as f32, tile.y as f32);
            if noise.veins { value.abs() } else { value }
        };
        // The threshold comes from a sample of this very field, so the share holds on every seed.
        let size = self.layout.grid.size();
        let mut sample = [0.0; SAMPLES]
            .map(|_| level(IVec2::new(self.rng.random_range(0..size.x), self.rng.random_range(0..size.y))));
        sample.sort_by(f32::total_cmp);
        let threshold = sample.get((noise.share * SAMPLES as f32) as usize).copied().unwrap_or(f32::INFINITY);
        self.paint_where(&brush, self.bounds(), |tile, _| noise.share > 0.0 && level(tile) < threshold);
        Ok(())
    }

    pub fn scatter(&mut self, scatter: &Scatter) -> Result<(), GridError> {
        let brush = self.brush(&scatter.tile, &scatter.over)?;
        self.paint_where(&brush, self.bounds(), |_, rng| rng.random::<f32>() < scatter.chance);
        Ok(())
    }

    pub fn smooth(&mut self, smoothing: &Smoothing) -> Result<(), GridError> {
        const MAJORITY: usize = 5;
        let pair = [&smoothing.tile, &smoothing.other];
        self.brush(pair[1], &[])?;
        let brushes = [self.brush(pair[0], &[pair[1].clone()])?, self.brush(pair[1], &[pair[0].clone()])?];
        for _ in 0..smoothing.passes {
            let before = self.layout.grid.clone();
            for brush in &brushes {
                let alike = |tile: IVec2| {
                    NEIGHBOURS.iter().filter(|step| before.cell(tile + **step) == brush.cell).count()
                };
                self.paint_where(brush, self.bounds(), |tile, _| alike(tile) >= MAJORITY);
            }
        }
        Ok(())
    }

    pub fn outline(&mut self, outline: &Outline) -> Result<(), GridError> {
        let brush = self.brush(&outline.tile, &outline.over)?;
        let is_listed = self.cell_mask(&outline.around);
        let before = self.layout.grid.clone();
        let is_inner = |tile: IVec2| is_listed[usize::from(before.cell(tile))];
        self.paint_where(&brush, self.bounds(), |tile, rng| {
            !is_inner(tile)
                && NEIGHBOURS.iter().any(|step| is_inner(tile + *step))
                && rng.random::<f32>() < outline.chance
        });
        Ok(())
    }
}
