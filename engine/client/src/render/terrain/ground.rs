//! One chunk's tiles as quads.

use super::{
    Layer,
    atlas::{LEAST_COVER, Picture},
    palette::{Entry, Palette},
};
use exile_map::{Camera, Grid, TileRect, centre_of, path::NEIGHBOURS};
use exile_paint::PATTERN_TILES;
use glam::{FloatExt, IVec2, Vec2, Vec3};
use macroquad::miniquad::VertexFormat;

pub const LAYERS: usize = 3;
/// A tile's corners: top, right, bottom, left.
const CORNERS: [IVec2; 4] = [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y];
/// How much each wall at a corner darkens the ground there.
const WALL_SHADE: f32 = 0.17;

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Vertex {
    pixel: Vec2,
    texel: [u16; 2],
    place: [u16; 4],
    base: [u8; 4],
    edge: [u8; 4],
}

pub const ATTRIBUTES: [(&str, VertexFormat); 5] = [
    ("pixel", VertexFormat::Float2),
    ("texel", VertexFormat::Short2),
    ("place", VertexFormat::Short4),
    ("base", VertexFormat::Byte4),
    ("edge", VertexFormat::Byte4),
];

pub type Quad = [Vertex; 4];

#[derive(Default)]
pub struct Mesh {
    pub layers: [Vec<Quad>; LAYERS],
}

impl Mesh {
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.layers.iter().map(|quads| quads.capacity() * size_of::<Quad>()).sum::<usize>()
    }
}

pub fn touches(quad: &Quad, min: Vec2, max: Vec2) -> bool {
    let bounds =
        quad.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), it| (low.min(it.pixel), high.max(it.pixel)));
    bounds.0.cmple(max).all() && bounds.1.cmpge(min).all()
}

fn hash(tile: IVec2) -> u32 {
    let mixed = (tile.x as u32).wrapping_mul(0x9e37_79b1) ^ (tile.y as u32).wrapping_mul(0x85eb_ca77);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 12
}

/// A value within a square, from those at its corners.
fn blend([top, right, bottom, left]: [f32; 4], at: Vec2) -> f32 {
    top.lerp(right, at.x).lerp(left.lerp(bottom, at.x), at.y)
}

struct Builder<'a> {
    grid: &'a Grid,
    palette: &'a Palette,
    mesh: Mesh,
}

pub fn build(grid: &Grid, palette: &Palette, chunk: IVec2) -> Mesh {
    let mut builder = Builder { grid, palette, mesh: Mesh::default() };
    for tile in grid.chunk_tiles(chunk).tiles() {
        // Nobody ever sees the inside of a cliff, so it is left to the darkness.
        if !builder.is_wall(tile)
            || NEIGHBOURS.iter().any(|step| !builder.is_wall(tile + *step))
            || builder.is_walkable(tile)
        {
            let picture = builder.picture(tile);
            if !picture.is_some_and(|picture| picture.hides_ground) {
                builder.ground(tile);
                builder.fringes(tile);
            }
            picture.into_iter().for_each(|picture| builder.stand(tile, picture));
        }
    }
    builder.mesh.layers.iter_mut().for_each(Vec::shrink_to_fit);
    builder.mesh
}

impl<'a> Builder<'a> {
    fn entry(&self, tile: IVec2) -> &'a Entry {
        &self.palette.entries[usize::from(self.grid.cell(tile))]
    }

    fn is_wall(&self, tile: IVec2) -> bool {
        self.grid.traits(tile).blocks_sight
    }

    fn is_walkable(&self, tile: IVec2) -> bool {
        self.grid.is_walkable(tile)
    }

    /// How light the ground is at a corner: mottled, and darker by walls.
    fn shade(&self, corner: IVec2) -> f32 {
        let walls = CORNERS.iter().filter(|step| self.is_wall(corner - **step)).count();
        (0.94 + 0.12 * (hash(corner) % 256) as f32 / 255.0) * (1.0 - WALL_SHADE * walls as f32)
    }

    /// The part of a tile's ground from `min` to `max`, in one entry's pattern, with a cover
    /// at each of its corners.
    fn patch(
        &self,
        tile: IVec2,
        (min, max): (Vec2, Vec2),
        entry: &Entry,
        color: Vec3,
        covers: [f32; 4],
    ) -> Quad {
        let shades = CORNERS.map(|corner| self.shade(tile + corner));
        let first_texel = entry.pattern
            + tile.rem_euclid(IVec2::splat(PATTERN_TILES as i32)).as_vec2() * self.palette.texels_per_tile;
        CORNERS.map(|corner| {
            let within = min + (max - min) * corner.as_vec2();
            let at = tile.as_vec2() + within;
            Vertex {
                pixel: Camera::flatten(at),
                texel: (first_texel + within * self.palette.texels_per_tile).as_u16vec2().into(),
                place: light_place(at, 0, 0),
                base: (color * 255.0 * blend(shades, within))
                    .extend(blend(covers, corner.as_vec2()) * 128.0)
                    .to_array()
                    .map(|it| it as u8),
                edge: entry.edge,
            }
        })
    }

    /// One entry's fringe over a tile that is cut into `parts` a side. `cover` is asked about the
    /// corners of those, and each quad is only as large as what can show on it.
    fn fringe(
        &self,
        tile: IVec2,
        parts: i32,
        entry: &Entry,
        color: Vec3,
        cover: impl Fn(Vec2) -> f32,
    ) -> Vec<Quad> {
        let part = |first: IVec2| {
            let in_tile = |in_part: Vec2| (first.as_vec2() + in_part) / parts as f32;
            let covers = CORNERS.map(|corner| cover(in_tile(corner.as_vec2())));
            let (mut min, mut max) = (Vec2::MAX, Vec2::MIN);
            for (corner, cover) in CORNERS.iter().zip(covers).filter(|(_, cover)| *cover > 0.0) {
                let reach = ((1.0 - LEAST_COVER / cover) * 8.0).ceil() / 8.0;
                (min, max) = (min.min(corner.as_vec2() - reach), max.max(corner.as_vec2() + reach));
            }
            let (min, max) = (min.max(Vec2::ZERO), max.min(Vec2::ONE));
            let trimmed = || CORNERS.map(|corner| blend(covers, min + (max - min) * corner.as_vec2()));
            (min.x < max.x).then(|| self.patch(tile, (in_tile(min), in_tile(max)), entry, color, trimmed()))
        };
        TileRect { min: IVec2::ZERO, max: IVec2::splat(parts - 1) }.tiles().filter_map(part).collect()
    }

    fn ground(&mut self, tile: IVec2) {
        let entry = self.entry(tile);
        let flat = |color: Vec3| self.patch(tile, (Vec2::ZERO, Vec2::ONE), entry, color, [1.0; 4]);
        let top = flat(entry.base);
        if entry.height == 0.0 || entry.blends {
            return self.mesh.layers[Layer::Ground as usize].push(top);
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
            faces.into_iter().filter(|(_, step)| self.entry(tile + *step).height != entry.height)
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
        if entry.height > 0.0 && !self.is_walkable(tile) {
            let place = standing_place(tile, 0.0);
            self.mesh.layers[Layer::Standing as usize]
                .extend(quads.iter().map(|quad| quad.map(|vertex| Vertex { place, ..vertex })));
        } else {
            self.mesh.layers[Layer::Ground as usize].extend(quads);
        }
    }

    /// Lets higher neighbours spill over this tile. Over a sunk one they have a bank.
    fn fringes(&mut self, tile: IVec2) {
        let own = self.entry(tile);
        let spills = |entry: &&Entry| own.blends && entry.blends && entry.rank > own.rank;
        // A wall's foot is hidden by the wall itself, and the ground beside it is shaded already.
        let open = NEIGHBOURS
            .iter()
            .map(|step| tile + *step)
            .filter(|near| !self.is_wall(*near) && !self.is_wall(tile));
        let mut higher: Vec<&Entry> = open.map(|near| self.entry(near)).filter(spills).collect();
        higher.sort_by_key(|entry| entry.rank);
        higher.dedup_by_key(|entry| entry.rank);
        let cover = |entry: &Entry, at: Vec2| {
            let mut touching = TileRect::around(tile.as_vec2() + at, 0.25).tiles();
            f32::from(u8::from(touching.any(|near| self.entry(near).rank == entry.rank)))
        };
        // A pit must be seen, however small, so its fringes keep clear of its middle.
        let (parts, mut quads) = (if own.height < 0.0 { 2 } else { 1 }, Vec::new());
        for entry in higher.iter().filter(|entry| entry.height > own.height) {
            let depth = 1.0 + ((entry.height - own.height) / 6.0).min(0.95);
            let far_side = |at: Vec2| if at.min_element() == 0.0 { cover(entry, at) * depth } else { 0.0 };
            let bank = self.fringe(tile, parts, entry, entry.side * 0.7, far_side);
            quads.extend(bank.iter().map(|quad| quad.map(|vertex| Vertex { edge: [0; 4], ..vertex })));
        }
        quads.extend(
            higher
                .iter()
                .flat_map(|entry| self.fringe(tile, parts, entry, entry.base, |at| cover(entry, at))),
        );
        self.mesh.layers[Layer::Fringe as usize].extend(quads);
    }

    fn picture(&self, tile: IVec2) -> Option<&'a Picture> {
        let entry = self.entry(tile);
        let behind = [
            IVec2::NEG_X,
            IVec2::NEG_Y,
            IVec2::NEG_ONE,
            IVec2::splat(-2),
            IVec2::new(-2, -1),
            IVec2::new(-1, -2),
        ];
        let is_low = !entry.low_models.is_empty() && behind.iter().any(|step| self.is_walkable(tile + *step));
        let pictures = if is_low { &entry.low_models } else { &entry.models };
        pictures.get(hash(tile) as usize % pictures.len().max(1))
    }

    fn stand(&mut self, tile: IVec2, picture: &Picture) {
        let entry = self.entry(tile);
        // What can be walked over lies behind whoever stands on it.
        let place = standing_place(tile, if self.is_walkable(tile) { -0.75 } else { 0.0 });
        let (origin, height) =
            (Camera::flatten(centre_of(tile)), picture.bands[2].1.y - picture.bands[0].0.y);
        let vertex = |offset: Vec2| {
            let up = (picture.bands[2].1.y - offset.y) / height.max(1.0);
            let color =
                entry.side.lerp(entry.base, 0.6 + 0.4 * up) * (0.9 + 0.2 * (hash(-tile) % 64) as f32 / 63.0);
            Vertex {
                pixel: origin + offset / self.palette.texels_per_pixel,
                texel: (picture.origin + offset).round().as_u16vec2().into(),
                place,
                base: (color * 255.0).extend(0.0).to_array().map(|channel| channel as u8),
                edge: [entry.edge[0], entry.edge[1], entry.edge[2], entry.edge[3] & 0xf0],
            }
        };
        let quads =
            picture.bands.map(|(min, max)| [min, max.with_y(min.y), max, min.with_y(max.y)].map(vertex));
        self.mesh.layers[Layer::Standing as usize].extend(quads);
    }
}

/// Lit by its own tile, and at one depth throughout, so that it sorts against a sprite as a whole.
fn standing_place(tile: IVec2, bias: f32) -> [u16; 4] {
    let nearness = crate::render::nearness(centre_of(tile)) + bias;
    light_place(tile.as_vec2(), 1, (nearness * 8.0) as u16)
}

fn light_place(at: Vec2, stands: u16, nearness: u16) -> [u16; 4] {
    let [x, y] = ((at + 1.0) * 16.0).round().as_u16vec2().into();
    [x, y, stands, nearness]
}

/// The tile that a quad belongs to.
pub fn tile_of(quad: &Quad) -> IVec2 {
    IVec2::new(quad[0].place[0].into(), quad[0].place[1].into()) / 16 - 1
}
