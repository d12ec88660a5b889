//! Terrain in three draw calls: the ground, what lies on it, and what stands on it.

mod atlas;
mod cache;
mod cover;
mod ground;
mod mesh;
mod palette;
mod pictures;
mod standing;

use super::{
    Frame,
    gpu::{Buffer, Gpu, Layering, Pipeline, Program},
};
use crate::art::Art;
use atlas::TerrainAtlas;
use cache::ChunkCache;
use cover::Cover;
use exile_data::ZoneId;
use exile_host::Quality;
use exile_map::{Camera, Overhang};
use glam::{IVec2, Vec2};
use macroquad::miniquad::TextureId;
use mesh::{LAYERS, Layer, Piece, Quad};
use palette::Palette;
use std::{cmp::Reverse, ops::Range};

/// This keeps grid, fog, cache and buffers within 8 MiB on maps of up to 1,024 tiles a side.
const CACHE_BYTES: usize = 5 << 19;
/// How far the camera may stray, in pixels at zoom 1, before the quads on the GPU are chosen anew.
const SLACK: f32 = 64.0;

/// What the quads on the GPU were chosen for.
#[derive(Clone, Copy, PartialEq)]
struct Selection {
    centre: Vec2,
    extent: Vec2,
    revision: u32,
    explored: u32,
}

pub struct Terrain {
    /// For the ground and for what lies: each at low quality, and above it.
    pipelines: [[Pipeline; 2]; 2],
    walls: Pipeline,
    atlas: TerrainAtlas,
    palette: Palette,
    /// What the palette was made for: the editions of rules and art, the kinds of tile, and the scale.
    colored_for: Option<(ZoneId, Quality, [u32; 2], usize, f32)>,
    /// The same for meshes, with the edition of the atlas.
    built_for: Option<(ZoneId, Quality, [u32; 2])>,
    pub cache: ChunkCache,
    selection: Option<Selection>,
    cover: Cover,
    /// What stands, while it is sorted.
    standing: Vec<Piece>,
    staged: Vec<Quad>,
    runs: [Range<usize>; LAYERS],
    buffer: Buffer,
}

impl Terrain {
    pub fn new(gpu: &mut Gpu) -> Self {
        let mut pipeline = |name, defines, fragment, layering| {
            let (vertex, attributes) = (include_str!("../shaders/terrain.vert"), &mesh::ATTRIBUTES);
            gpu.pipeline(&Program {
                name,
                defines,
                vertex,
                fragment,
                attributes,
                is_instanced: false,
                layering,
            })
        };
        let (standing, richness) = (include_str!("../shaders/standing.frag"), ["", "#define RICH"]);
        Self {
            pipelines: [
                richness.map(|defines| {
                    pipeline("ground", defines, include_str!("../shaders/ground.frag"), Layering::Opaque)
                }),
                richness.map(|defines| {
                    pipeline("fringes", defines, include_str!("../shaders/fringe.frag"), Layering::Blended)
                }),
            ],
            walls: pipeline("walls", "", standing, Layering::BlendedByDepth),
            atlas: TerrainAtlas::new(gpu),
            palette: Palette::default(),
            colored_for: None,
            built_for: None,
            cache: ChunkCache::new(CACHE_BYTES),
            selection: None,
            cover: Cover::default(),
            standing: Vec::new(),
            staged: Vec::new(),
            runs: Default::default(),
            buffer: gpu.buffer(size_of::<Quad>()),
        }
    }

    /// How far terrain reaches beyond its tiles.
    pub fn overhang(&self) -> Overhang {
        self.palette.overhang
    }

    pub fn texel_size(&self) -> Vec2 {
        self.atlas.size.as_vec2().recip()
    }

    pub fn update(&mut self, gpu: &mut Gpu, art: &mut Art, frame: &Frame) {
        let Frame { view, camera, quality, generation, paint_scale, .. } = *frame;
        let colored_for =
            Some((view.zone, quality, [generation, art.edition], view.grid.legend().len(), paint_scale));
        if std::mem::replace(&mut self.colored_for, colored_for) != colored_for {
            self.palette = Palette::new(gpu, art, &mut self.atlas, frame);
        }
        self.atlas.fit_filter(gpu, camera.zoom * frame.pixel_ratio);
        let built_for = Some((view.zone, quality, [generation, self.atlas.edition]));
        if std::mem::replace(&mut self.built_for, built_for) != built_for {
            self.cache.clear();
            self.selection = None;
        }
        let wanted = Selection {
            centre: Camera::flatten(camera.centre),
            extent: camera.size / 2.0 / camera.zoom,
            revision: view.grid.revision(),
            explored: view.fog.explored_count(),
        };
        let still_serves = |chosen: Selection| {
            Selection { centre: wanted.centre, ..chosen } == wanted
                && (chosen.centre - wanted.centre).abs().max_element() <= SLACK
        };
        if !self.selection.is_some_and(still_serves) {
            self.select(gpu, frame, wanted);
        }
    }

    /// Gathers the quads about the screen from the chunks' meshes into the one buffer.
    fn select(&mut self, gpu: &mut Gpu, frame: &Frame, selection: Selection) {
        let grid = frame.view.grid;
        let camera = Camera { size: frame.camera.size + 2.0 * SLACK * frame.camera.zoom, ..frame.camera };
        let chunks = || camera.chunks(grid, self.palette.overhang);
        self.cache.provide(
            chunks(),
            |chunk| grid.chunk_revision(chunk),
            |chunk| mesh::build(grid, &self.palette, chunk),
        );

        let (min, max) =
            (selection.centre - selection.extent - SLACK, selection.centre + selection.extent + SLACK);
        let (fog, cache, outlines) = (frame.view.fog, &self.cache, &self.atlas.outlines);
        let pieces = |layer: Layer| {
            // The side of a pit may begin at the next tile's corner. An unexplored wall would poke out of the dark.
            let corners = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE];
            let is_wanted = move |Piece { quad, outline }: &&Piece| {
                let (low, high) = mesh::bounds(quad);
                let mut tiles =
                    corners.iter().take(if layer == Layer::Standing || outline.is_some() { 1 } else { 4 });
                low.cmple(max).all()
                    && high.cmpge(min).all()
                    && tiles.any(|back| fog.is_explored(mesh::tile_of(quad) - back))
            };
            let meshes = chunks().filter_map(|chunk| cache.peek(chunk));
            meshes.flat_map(move |mesh| &mesh.layers[layer as usize]).filter(is_wanted)
        };
        self.standing.clear();
        self.standing.extend(pieces(Layer::Standing));
        self.standing.sort_unstable_by_key(|it| Reverse((it.quad[0].place[3], it.quad[0].pixel.x as i32)));
        self.cover.reset(min, max, self.atlas.scale);
        self.staged.clear();
        let mut stage = |piece: &Piece, stands: bool, staged: &mut Vec<Quad>| match piece.outline {
            Some(outline) => self.cover.put(&piece.quad, &outlines[usize::from(outline)], stands, staged),
            None if self.cover.hides(&piece.quad) => {}
            None => staged.push(piece.quad),
        };
        self.standing.iter().for_each(|piece| stage(piece, true, &mut self.staged));
        // They were found nearest first, and soft edges blend farthest first.
        self.staged.reverse();
        self.runs[Layer::Standing as usize] = 0..self.staged.len();
        for layer in [Layer::Ground, Layer::Fringe, Layer::Scatter, Layer::Shadow] {
            let start = self.staged.len();
            pieces(layer).for_each(|piece| stage(piece, false, &mut self.staged));
            self.runs[layer as usize] = start..self.staged.len();
        }
        gpu.write_buffer(&mut self.buffer, &self.staged);
        self.selection = Some(selection);
    }

    pub fn draw_ground(&self, gpu: &mut Gpu, light: TextureId, quality: Quality) {
        let lying = self.runs[Layer::Fringe as usize].start..self.runs[Layer::Shadow as usize].end;
        for (pipelines, run) in self.pipelines.iter().zip([self.runs[Layer::Ground as usize].clone(), lying])
        {
            gpu.draw_quads(
                &pipelines[usize::from(quality > Quality::Low)],
                &self.buffer,
                [self.atlas.texture, light, light],
                run,
            );
        }
    }

    pub fn draw_standing(&self, gpu: &mut Gpu, light: TextureId) {
        let run = self.runs[Layer::Standing as usize].clone();
        gpu.draw_quads(&self.walls, &self.buffer, [self.atlas.texture, light, light], run);
    }

    /// The meshes in the cache, and those about the screen both here and on the GPU.
    pub fn bytes(&self) -> usize {
        let lists =
            self.staged.capacity() * size_of::<Quad>() + self.standing.capacity() * size_of::<Piece>();
        self.cache.bytes + self.cover.bytes() + lists + self.buffer.bytes
    }
}
