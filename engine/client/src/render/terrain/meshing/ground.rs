//! The quads of the ground: flat tiles, blocks and pits, and the fringes where two kinds meet.

use super::builder::MeshBuilder;
use crate::render::{
    frame::depth_of,
    math::{bilerp, value_noise},
    terrain::{
        mesh::{self, Layer, Quad, Vertex, VertexKind},
        palette::TileStyle,
        resample::MIN_COVER,
    },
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
    /// The ground's brightness at a corner. It is darker by walls, and varies in broad patches that hide a
    /// pattern's repeat.
    fn corner_brightness(&self, corner: IVec2) -> f32 {
        let walls = CORNERS.iter().filter(|step| self.is_wall(corner - **step)).count();
        let mottle =
            value_noise(corner.as_vec2() / 4.3, 7) * 0.24 + value_noise(corner.as_vec2() / 1.4, 8) * 0.14;
        (0.8 + mottle) * (1.0 - WALL_SHADE * walls as f32)
    }

    /// The quad for the part of a tile's ground from `min` to `max`, in one style's pattern, with a cover at
    /// each corner.
    fn ground_quad(
        &self,
        tile: IVec2,
        (min, max): (Vec2, Vec2),
        style: &TileStyle,
        color: Vec3,
        covers: [f32; 4],
    ) -> Quad {
        let shades = CORNERS.map(|corner| self.corner_brightness(tile + corner));
        let in_pattern = tile.rem_euclid(IVec2::splat(style.pattern.repeat_tiles.max(1) as i32)).as_vec2();
        CORNERS.map(|corner| {
            let within = min + (max - min) * corner.as_vec2();
            let at = tile.as_vec2() + within;
            Vertex {
                pixel: Camera::world_to_iso(at),
                texel: mesh::encode_texel(
                    style.pattern.body.origin
                        + Camera::world_to_iso(in_pattern + within) * self.palette.texels_per_pixel,
                ),
                place: mesh::encode_place(at, VertexKind::Ground, false, 0.0),
                base: mesh::encode_color(
                    color * bilerp(shades, within),
                    bilerp(covers, corner.as_vec2()) * 128.0,
                ),
                edge: style.edge,
            }
        })
    }

    /// The quads of one style's fringe over a tile that is cut into `parts` a side. `cover` gives the cover at
    /// their corners, and each quad is trimmed to what can show on it.
    fn fringe_quads(
        &self,
        tile: IVec2,
        parts: i32,
        style: &TileStyle,
        color: Vec3,
        cover: impl Fn(Vec2) -> f32,
    ) -> Vec<Quad> {
        let part = |first: IVec2| {
            let in_tile = |in_part: Vec2| (first.as_vec2() + in_part) / parts as f32;
            let covers = CORNERS.map(|corner| cover(in_tile(corner.as_vec2())));
            let mut min = Vec2::MAX;
            let mut max = Vec2::MIN;
            for (corner, cover) in CORNERS.iter().zip(covers).filter(|(_, cover)| *cover > 0.0) {
                let reach = ((1.0 - MIN_COVER / cover) * 8.0).ceil() / 8.0;
                min = min.min(corner.as_vec2() - reach);
                max = max.max(corner.as_vec2() + reach);
            }
            let min = min.max(Vec2::ZERO);
            let max = max.min(Vec2::ONE);
            let trimmed = || CORNERS.map(|corner| bilerp(covers, min + (max - min) * corner.as_vec2()));
            (min.x < max.x)
                .then(|| self.ground_quad(tile, (in_tile(min), in_tile(max)), style, color, trimmed()))
        };
        TileRect { min: IVec2::ZERO, max: IVec2::splat(parts - 1) }.tiles().filter_map(part).collect()
    }

    pub fn add_ground(&mut self, tile: IVec2) {
        let style = self.style(tile);
        let flat = |color: Vec3| self.ground_quad(tile, (Vec2::ZERO, Vec2::ONE), style, color, [1.0; 4]);
        let top = flat(style.base);
        if style.height == 0.0 || style.blends {
            return self.add_quads(Layer::Ground, [top]);
        }
        let sides = flat(style.side);
        let lifted = |vertex: Vertex, by: f32| Vertex { pixel: vertex.pixel - Vec2::Y * by, ..vertex };
        let mut quads = vec![top.map(|vertex| lifted(vertex, style.height))];
        // A block shows its two near sides, and a pit its two far ones.
        let faces = if style.height > 0.0 {
            [(1, IVec2::X), (2, IVec2::Y)]
        } else {
            [(3, IVec2::NEG_X), (0, IVec2::NEG_Y)]
        };
        for (first, step) in
            faces.into_iter().filter(|(_, step)| self.style(tile + *step).height != style.height)
        {
            let dim = |vertex: Vertex| Vertex {
                base: vertex.base.map(|channel| if step.x == 0 { channel } else { channel / 4 * 3 }),
                edge: [0; 4],
                ..vertex
            };
            let [start, end, past_end, past_start] = [0, 1, 2, 3].map(|turn| dim(sides[(first + turn) % 4]));
            quads.push([
                lifted(start, style.height),
                lifted(end, style.height),
                Vertex { texel: past_end.texel, ..end },
                Vertex { texel: past_start.texel, ..start },
            ]);
        }
        if style.height > 0.0 && !self.grid.is_walkable(tile) {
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

    /// Lets neighbours of a higher rank spill over this tile. Over a sunken tile they also get a bank.
    pub fn add_fringes(&mut self, tile: IVec2) {
        let own = self.style(tile);
        let spills = |style: &&TileStyle| own.blends && style.blends && style.rank > own.rank;
        // A wall's foot is hidden by the wall itself, and the ground beside it is shaded already.
        let open = NEIGHBOURS
            .iter()
            .map(|step| tile + *step)
            .filter(|near| !self.is_wall(*near) && !self.is_wall(tile));
        let mut higher: Vec<&TileStyle> = open.map(|near| self.style(near)).filter(spills).collect();
        higher.sort_by_key(|style| style.rank);
        higher.dedup_by_key(|style| style.rank);
        let is_rich = self.palette.quality > Quality::Low;
        let cover = |style: &TileStyle, at: Vec2| {
            let is_of = |near: IVec2| self.style(near).rank == style.rank;
            let point = tile.as_vec2() + at;
            // A pit must be seen, however small, so fringes keep clear of the middle of a narrow one.
            let is_narrow =
                || [IVec2::X, IVec2::Y].iter().any(|step| is_of(tile + *step) && is_of(tile - *step));
            if TileRect::around(point, 0.25).tiles().any(is_of) {
                1.0
            } else if !is_rich || own.height < 0.0 && at == Vec2::splat(0.5) && is_narrow() {
                0.0
            } else {
                // A fringe reaches farthest into notches, and so turns the steps of the grid into curves.
                let near = TileRect::around(point, FRINGE_RADIUS).tiles().filter(|near| is_of(*near));
                let pull: f32 =
                    near.map(|near| (1.0 - centre_of(near).distance(point) / FRINGE_RADIUS).max(0.0)).sum();
                (pull * (0.3 + 1.15 * value_noise(point / 1.3, 9))).min(1.0)
            }
        };
        let parts = if is_rich || own.height < 0.0 { 2 } else { 1 };
        let mut quads = Vec::new();
        for style in higher.iter().filter(|style| style.height > own.height) {
            // The bank is the same outline, seen a little lower on the screen.
            let depth = ((style.height - own.height) / 6.0).min(0.95);
            let offset = Vec2::splat(0.5);
            let far_side = |at: Vec2| {
                let behind = if is_rich {
                    cover(style, at - offset)
                } else {
                    f32::from(u8::from(at.min_element() == 0.0))
                };
                cover(style, at) * (1.0 + depth * behind * 0.6)
            };
            let bank = self.fringe_quads(tile, parts, style, style.side * 0.7, far_side);
            quads.extend(bank.iter().map(|quad| quad.map(|vertex| Vertex { edge: [0; 4], ..vertex })));
        }
        quads.extend(
            higher
                .iter()
                .flat_map(|style| self.fringe_quads(tile, parts, style, style.base, |at| cover(style, at))),
        );
        self.add_quads(Layer::Fringe, quads);
    }
}
