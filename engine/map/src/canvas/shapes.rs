//! Strokes with a shape: blocks, discs and winding trails.

use super::MapCanvas;
use crate::{GridError, MAX_SIDE, TileRect, centre_of};
use exile_data::{EMPTY, Id, record};
use glam::{IVec2, Vec2};

record! {
    /// A rectangle of tiles.
    pub struct Block {
        /// Its first tile.
        min: IVec2,
        /// Its last tile.
        max: IVec2,
        /// What to paint.
        tile: Id => of("tile"),
        /// The only tiles to paint over; any, if empty.
        over: Vec<Id> = EMPTY => of("tile"),
    }

    /// A round patch of tiles.
    pub struct Disc {
        /// Its middle tile.
        at: IVec2,
        /// In tiles.
        radius: f32 => range(0, 4096),
        /// How far its edge strays, as a share of the radius.
        rough: f32 = 0 => range(0, 1),
        /// What to paint.
        tile: Id => of("tile"),
        /// The only tiles to paint over; any, if empty.
        over: Vec<Id> = EMPTY => of("tile"),
    }

    /// An unbroken band of tiles between two places.
    pub struct Trail {
        /// Its first tile.
        from: IVec2,
        /// Its last tile.
        to: IVec2,
        /// In tiles.
        width: f32 = 2 => range(1.5, 64),
        /// How many tiles it strays from the straight line, at most.
        wind: f32 = 0 => range(0, 256),
        /// How much its width varies, as a share.
        rough: f32 = 0 => range(0, 1),
        /// What to paint.
        tile: Id => of("tile"),
        /// The only tiles to paint over; any, if empty.
        over: Vec<Id> = EMPTY => of("tile"),
    }
}

impl MapCanvas {
    pub fn block(&mut self, block: &Block) -> Result<(), GridError> {
        let brush = self.brush(&block.tile, &block.over)?;
        self.paint_where(&brush, TileRect { min: block.min, max: block.max }, |_, _| true);
        Ok(())
    }

    pub fn disc(&mut self, disc: &Disc) -> Result<(), GridError> {
        let brush = self.brush(&disc.tile, &disc.over)?;
        let edge = self.noise_field(1.0);
        let reach = TileRect::around(centre_of(disc.at), disc.radius * (1.0 + disc.rough));
        self.paint_where(&brush, reach, |tile, _| {
            let offset = (tile - disc.at).as_vec2();
            // The edge depends on the direction alone, so the disc stays in one piece.
            let direction = offset.normalize_or_zero();
            offset.length() <= disc.radius * (1.0 + disc.rough * edge.get_noise_2d(direction.x, direction.y))
        });
        Ok(())
    }

    pub fn trail(&mut self, trail: &Trail) -> Result<(), GridError> {
        const BEND_LENGTH: f32 = 12.0;
        const MIN_RADIUS: f32 = 0.75;
        let brush = self.brush(&trail.tile, &trail.over)?;
        let bends = self.noise_field(BEND_LENGTH);
        let widths = self.noise_field(BEND_LENGTH / 3.0);
        let near_map =
            |tile: IVec2| centre_of(tile.clamp(IVec2::splat(-MAX_SIDE), IVec2::splat(2 * MAX_SIDE)));
        let from = near_map(trail.from);
        let to = near_map(trail.to);
        let length = from.distance(to).ceil().max(1.0);
        let normal = (to - from).normalize_or_zero().perp();
        let mut last = from;
        for along in (0..=length as u32).map(|step| step as f32) {
            let pinned_ends = libm::sinf(along / length * std::f32::consts::PI).max(0.0).sqrt();
            let next = from.lerp(to, along / length)
                + normal * trail.wind * pinned_ends * bends.get_noise_2d(along, 0.0);
            let radius =
                (trail.width / 2.0 * (1.0 + trail.rough * widths.get_noise_2d(along, 0.0))).max(MIN_RADIUS);
            let reach = TileRect::around(last.midpoint(next), radius + last.distance(next) / 2.0);
            self.paint_where(&brush, reach, |tile, _| {
                distance_to_segment(centre_of(tile), last, next) <= radius
            });
            last = next;
        }
        Ok(())
    }
}

fn distance_to_segment(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = (point - from).dot(to - from) / from.distance_squared(to).max(f32::EPSILON);
    point.distance(from.lerp(to, along.clamp(0.0, 1.0)))
}
