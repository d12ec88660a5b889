//! One chunk's tiles as quads.

use super::{
    Layer,
    atlas::{LEAST_COVER, Picture, Subject, TerrainAtlas},
};
use crate::render::{Frame, gpu::Gpu};
use exile_data::Id;
use exile_map::{Camera, Grid, HALF_TILE, Overhang, centre_of, path::NEIGHBOURS};
use exile_paint::PATTERN_TILES;
use exile_sim::content::Look;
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

/// How the tiles of one zone look, by their place in its legend.
#[derive(Default)]
pub struct Palette {
    pub entries: Vec<Entry>,
    pub overhang: Overhang,
    texels_per_pixel: f32,
    texels_per_tile: f32,
}

pub struct Entry {
    base: Vec3,
    side: Vec3,
    edge: [u8; 4],
    /// That of its ground; a model brings its own.
    height: f32,
    blends: bool,
    /// Of two that blend, the higher spills over the lower.
    rank: (i32, u8, usize),
    pattern: Vec2,
    models: Vec<Picture>,
    low_models: Vec<Picture>,
}

impl Palette {
    pub fn new(gpu: &mut Gpu, atlas: &mut TerrainAtlas, frame: &Frame) -> Self {
        let looks: Vec<Look> =
            frame.view.grid.legend().iter().map(|id| frame.view.content.look(frame.view.biome, id)).collect();
        let models = looks
            .iter()
            .flat_map(|look| look.models.iter().chain(look.low_models))
            .cloned()
            .map(Subject::Model);
        atlas.provide(
            gpu,
            frame.art,
            looks.iter().map(|look| Subject::Pattern(look.pattern.cloned())).chain(models).collect(),
        );
        let pictures = |ids: &[Id]| ids.iter().map(|id| atlas.picture(&Subject::Model(id.clone()))).collect();
        let entry = |(place, look): (usize, &Look)| {
            let [red, green, blue] =
                (look.edge.rgb() * f32::from(look.edge.0[3])).to_array().map(|channel| channel as u8);
            let height = if look.models.is_empty() { look.tile.height } else { 0.0 };
            Entry {
                base: look.base.rgb(),
                side: look.side.rgb(),
                edge: [
                    red,
                    green,
                    blue,
                    ((look.tile.glow * 15.0) as u8) << 4 | (look.tile.ripple * 15.0) as u8,
                ],
                height,
                blends: look.tile.blend && height <= 0.0,
                rank: (height as i32, look.tile.code.unwrap_or(u8::MAX), place),
                pattern: atlas.picture(&Subject::Pattern(look.pattern.cloned())).origin,
                models: pictures(look.models),
                low_models: pictures(look.low_models),
            }
        };
        let entries: Vec<Entry> = looks.iter().enumerate().map(entry).collect();
        let bands = entries
            .iter()
            .flat_map(|entry| entry.models.iter().chain(&entry.low_models))
            .flat_map(|picture| picture.bands);
        let reach = bands.fold(Vec2::ZERO, |reach, (min, max)| reach.max(-min).max(max)) / atlas.scale;
        let tallest = entries.iter().map(|entry| entry.height.abs()).fold(reach.y, f32::max);
        let overhang = Overhang { up: tallest, down: 2.0 * HALF_TILE.y, sideways: reach.x };
        Self {
            entries,
            overhang,
            texels_per_pixel: atlas.scale,
            texels_per_tile: (atlas.pattern_side() / PATTERN_TILES) as f32,
        }
    }
}

fn hash(tile: IVec2) -> u32 {
    let mixed = (tile.x as u32).wrapping_mul(0x9e37_79b1) ^ (tile.y as u32).wrapping_mul(0x85eb_ca77);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 12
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
    /// at each corner of the tile.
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
            let mix = |[top, right, bottom, left]: [f32; 4]| {
                top.lerp(right, within.x).lerp(left.lerp(bottom, within.x), within.y)
            };
            Vertex {
                pixel: Camera::flatten(at),
                texel: (first_texel + within * self.palette.texels_per_tile).as_u16vec2().into(),
                place: light_place(at, 0, 0),
                base: (color * 255.0 * mix(shades)).extend(mix(covers) * 128.0).to_array().map(|it| it as u8),
                edge: entry.edge,
            }
        })
    }

    /// As much of a tile as a fringe with these covers can show on.
    fn fringe(&self, tile: IVec2, entry: &Entry, color: Vec3, covers: [f32; 4]) -> Quad {
        let mut bounds = (Vec2::ONE, Vec2::ZERO);
        for (corner, cover) in CORNERS.iter().zip(covers).filter(|(_, cover)| *cover > 0.0) {
            let reach = ((1.0 - LEAST_COVER / cover) * 16.0).ceil() / 16.0;
            bounds = (bounds.0.min(corner.as_vec2() - reach), bounds.1.max(corner.as_vec2() + reach));
        }
        self.patch(tile, (bounds.0.max(Vec2::ZERO), bounds.1.min(Vec2::ONE)), entry, color, covers)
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
        let covers = |entry: &Entry, corner: IVec2| {
            f32::from(u8::from(
                CORNERS.iter().any(|step| self.entry(tile + corner - *step).rank == entry.rank),
            ))
        };
        let mut quads = Vec::new();
        for entry in higher.iter().filter(|entry| entry.height > own.height) {
            let bank = 1.0 + ((entry.height - own.height) / 9.0).min(0.95);
            let deepened =
                |corner: IVec2| covers(entry, corner) * if corner == IVec2::ONE { 1.0 } else { bank };
            let quad = self.fringe(tile, entry, entry.side * 0.7, CORNERS.map(deepened));
            quads.push(quad.map(|vertex| Vertex { edge: [0; 4], ..vertex }));
        }
        let spill = |entry: &&Entry| {
            self.fringe(tile, entry, entry.base, CORNERS.map(|corner| covers(entry, corner)))
        };
        quads.extend(higher.iter().map(spill));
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
