//! The quads of the ground: flat tiles, blocks and pits, and the fringes where two kinds meet.

use super::{
    mesh::{self, Layer, MeshBuilder, Quad, Vertex, VertexKind},
    palette::TileStyle,
    pictures::MIN_COVER,
};
use crate::render::{
    curves::{bilerp, value_noise},
    depth_of,
};
use exile_map::{Camera, TileRect, centre_of, path::NEIGHBOURS};
use exile_storage::Quality;
use glam::{IVec2, Vec2, Vec3};

/// A tile's corners: top, right, bottom, left.
const CORNERS: [IVec2; 4] = [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y];
/// How much each wall at a corner darkens the ground there.
const WALL_SHADE: f32 = 0.16;
/// How far from its centre a tile pulls a fringe out, in tiles.
const FRINGE_RADIUS: f32 = 1.5;

impl MeshBuilder<'_> {
    /// How light the ground is at a corner: darker by walls, and in broad patches that hide a pattern's repeat.
    fn corner_brightness(&self, corner: IVec2) -> f32 {
        let walls = CORNERS.iter().filter(|step| self.is_wall(corner - **step)).count();
        let mottle =
            value_noise(corner.as_vec2() / 4.3, 7) * 0.24 + value_noise(corner.as_vec2() / 1.4, 8) * 0.14;
        (0.8 + mottle) * (1.0 - WALL_SHADE * walls as f32)
    }

    /// The part of a tile's ground from `min` to `max`, in one entry's pattern, with a cover
    /// at each of its corners.
    fn ground_quad(
        &self,
        tile: IVec2,
        (min, max): (Vec2, Vec2),
        entry: &TileStyle,
        color: Vec3,
        covers: [f32; 4],
    ) -> Quad {
        let shades = CORNERS.map(|corner| self.corner_brightness(tile + corner));
        let in_pattern = tile.rem_euclid(IVec2::splat(entry.pattern.repeat_tiles.max(1) as i32)).as_vec2();
        CORNERS.map(|corner| {
            let within = min + (max - min) * corner.as_vec2();
            let at = tile.as_vec2() + within;
            Vertex {
                pixel: Camera::world_to_iso(at),
                texel: mesh::encode_texel(
                    entry.pattern.body.origin
                        + Camera::world_to_iso(in_pattern + within) * self.palette.texels_per_pixel,
                ),
                place: mesh::encode_place(at, VertexKind::Ground, false, 0.0),
                base: mesh::encode_color(
                    color * bilerp(shades, within),
                    bilerp(covers, corner.as_vec2()) * 128.0,
                ),
                edge: entry.edge,
            }
        })
    }

    /// One entry's fringe over a tile that is cut into `parts` a side. `cover` is asked about the
    /// corners of those, and each quad is only as large as what can show on it.
    fn fringe_quads(
        &self,
        tile: IVec2,
        parts: i32,
        entry: &TileStyle,
        color: Vec3,
        cover: impl Fn(Vec2) -> f32,
    ) -> Vec<Quad> {
        let part = |first: IVec2| {
            let in_tile = |in_part: Vec2| (first.as_vec2() + in_part) / parts as f32;
            let covers = CORNERS.map(|corner| cover(in_tile(corner.as_vec2())));
            let (mut min, mut max) = (Vec2::MAX, Vec2::MIN);
            for (corner, cover) in CORNERS.iter().zip(covers).filter(|(_, cover)| *cover > 0.0) {
                let reach = ((1.0 - MIN_COVER / cover) * 8.0).ceil() / 8.0;
                (min, max) = (min.min(corner.as_vec2() - reach), max.max(corner.as_vec2() + reach));
            }
            let (min, max) = (min.max(Vec2::ZERO), max.min(Vec2::ONE));
            let trimmed = || CORNERS.map(|corner| bilerp(covers, min + (max - min) * corner.as_vec2()));
            (min.x < max.x)
                .then(|| self.ground_quad(tile, (in_tile(min), in_tile(max)), entry, color, trimmed()))
        };
        TileRect { min: IVec2::ZERO, max: IVec2::splat(parts - 1) }.tiles().filter_map(part).collect()
    }

    pub fn add_ground(&mut self, tile: IVec2) {
        let entry = self.style(tile);
        let flat = |color: Vec3| self.ground_quad(tile, (Vec2::ZERO, Vec2::ONE), entry, color, [1.0; 4]);
        let top = flat(entry.base);
        if entry.height == 0.0 || entry.blends {
            return self.add_quads(Layer::Ground, [top]);
        }
        let sides = flat(entry.side);
        let lifted = |vertex: Vertex, by: f32| Vertex { pixel: vertex.pixel - Vec2::Y * by, ..vertex };
        let mut quads = vec![top.map(|vertex| lifted(vertex, entry.height))];
        // A block shows its two near sides, and a pit its two far ones.
        let faces = if entry.height > 0.0 {
            [(1, IVec2::X), (2, IVec2::Y)]
        } else {
            [(3, IVec2::NEG_X), (0, IVec2::NEG_Y)]
        };
        for (first, step) in
            faces.into_iter().filter(|(_, step)| self.style(tile + *step).height != entry.height)
        {
            let dim = |vertex: Vertex| Vertex {
                base: vertex.base.map(|it| if step.x == 0 { it } else { it / 4 * 3 }),
                edge: [0; 4],
                ..vertex
            };
            let [a, b, c, d] = [0, 1, 2, 3].map(|turn| dim(sides[(first + turn) % 4]));
            quads.push([
                lifted(a, entry.height),
                lifted(b, entry.height),
                Vertex { texel: c.texel, ..b },
                Vertex { texel: d.texel, ..a },
            ]);
        }
        if entry.height > 0.0 && !self.grid.is_walkable(tile) {
            let place =
                mesh::encode_place(tile.as_vec2(), VertexKind::Block, false, depth_of(centre_of(tile)));
            self.add_quads(
                Layer::Standing,
                quads.iter().map(|quad| quad.map(|vertex| Vertex { place, ..vertex })),
            );
        } else {
            self.add_quads(Layer::Ground, quads);
        }
    }

    /// Lets higher neighbours spill over this tile. Over a sunk one they have a bank.
    pub fn add_fringes(&mut self, tile: IVec2) {
        let own = self.style(tile);
        let spills = |entry: &&TileStyle| own.blends && entry.blends && entry.rank > own.rank;
        // A wall's foot is hidden by the wall itself, and the ground beside it is shaded already.
        let open = NEIGHBOURS
            .iter()
            .map(|step| tile + *step)
            .filter(|near| !self.is_wall(*near) && !self.is_wall(tile));
        let mut higher: Vec<&TileStyle> = open.map(|near| self.style(near)).filter(spills).collect();
        higher.sort_by_key(|entry| entry.rank);
        higher.dedup_by_key(|entry| entry.rank);
        let is_rich = self.palette.quality > Quality::Low;
        let cover = |entry: &TileStyle, at: Vec2| {
            let is_of = |near: IVec2| self.style(near).rank == entry.rank;
            let point = tile.as_vec2() + at;
            // A pit must be seen, however small, so fringes keep clear of the middle of a narrow one.
            let is_narrow =
                || [IVec2::X, IVec2::Y].iter().any(|step| is_of(tile + *step) && is_of(tile - *step));
            if TileRect::around(point, 0.25).tiles().any(is_of) {
                1.0
            } else if !is_rich || own.height < 0.0 && at == Vec2::splat(0.5) && is_narrow() {
                0.0
            } else {
                // It reaches farthest into notches, and so turns the steps of the grid into curves.
                let near = TileRect::around(point, FRINGE_RADIUS).tiles().filter(|near| is_of(*near));
                let pull: f32 =
                    near.map(|near| (1.0 - centre_of(near).distance(point) / FRINGE_RADIUS).max(0.0)).sum();
                (pull * (0.3 + 1.15 * value_noise(point / 1.3, 9))).min(1.0)
            }
        };
        let (parts, mut quads) = (if is_rich || own.height < 0.0 { 2 } else { 1 }, Vec::new());
        for entry in higher.iter().filter(|entry| entry.height > own.height) {
            // The bank is the same outline, seen a little lower on the screen.
            let (depth, drop) = (((entry.height - own.height) / 6.0).min(0.95), Vec2::splat(0.5));
            let far_side = |at: Vec2| {
                let behind = if is_rich {
                    cover(entry, at - drop)
                } else {
                    f32::from(u8::from(at.min_element() == 0.0))
                };
                cover(entry, at) * (1.0 + depth * behind * 0.6)
            };
            let bank = self.fringe_quads(tile, parts, entry, entry.side * 0.7, far_side);
            quads.extend(bank.iter().map(|quad| quad.map(|vertex| Vertex { edge: [0; 4], ..vertex })));
        }
        quads.extend(
            higher
                .iter()
                .flat_map(|entry| self.fringe_quads(tile, parts, entry, entry.base, |at| cover(entry, at))),
        );
        self.add_quads(Layer::Fringe, quads);
    }
}
