//! Terrain in three draw calls: the ground, the fringes between its kinds, and what stands on it.

mod atlas;
mod cache;
mod mesh;
mod palette;

use super::{
    Frame,
    gpu::{Buffer, Gpu, Layering, Program},
};
use atlas::TerrainAtlas;
use cache::ChunkCache;
use exile_data::ZoneId;
use exile_map::{Camera, Overhang};
use glam::{IVec2, Vec2};
use macroquad::miniquad::{Pipeline, TextureId};
use mesh::{LAYERS, Quad};
use palette::Palette;
use std::ops::Range;

/// This keeps grid, fog, cache and buffers within 8 MiB on maps of up to 1,024 tiles a side.
const CACHE_BYTES: usize = 5 << 19;
/// How far the camera may stray, in pixels at zoom 1, before the quads on the GPU are chosen anew.
const SLACK: f32 = 64.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    Ground,
    Fringe,
    Standing,
}

/// What the quads on the GPU were chosen for.
#[derive(Clone, Copy, PartialEq)]
struct Selection {
    centre: Vec2,
    extent: Vec2,
    revision: u32,
    explored: u32,
}

pub struct Terrain {
    pipelines: [Pipeline; LAYERS],
    atlas: TerrainAtlas,
    palette: Palette,
    /// The zone, the generation of the rules and the edition of the atlas that meshes were built for.
    built_for: Option<(ZoneId, u32, u32)>,
    pub cache: ChunkCache,
    selection: Option<Selection>,
    staged: Vec<Quad>,
    runs: [Range<usize>; LAYERS],
    buffer: Buffer,
}

impl Terrain {
    pub fn new(gpu: &mut Gpu) -> Self {
        let fragments = [
            (include_str!("../shaders/ground.frag"), Layering::Opaque),
            (include_str!("../shaders/fringe.frag"), Layering::Blended),
            (include_str!("../shaders/standing.frag"), Layering::OpaqueByDepth),
        ];
        let vertex = include_str!("../shaders/terrain.vert");
        let program = |(fragment, layering)| Program {
            vertex,
            fragment,
            attributes: &mesh::ATTRIBUTES,
            is_instanced: false,
            layering,
        };
        Self {
            pipelines: fragments.map(|fragment| gpu.pipeline(&program(fragment))),
            atlas: TerrainAtlas::new(gpu),
            palette: Palette::default(),
            built_for: None,
            cache: ChunkCache::new(CACHE_BYTES),
            selection: None,
            staged: Vec::new(),
            runs: Default::default(),
            buffer: gpu.buffer(size_of::<Quad>()),
        }
    }

    /// How far terrain reaches beyond its tiles.
    pub fn overhang(&self) -> Overhang {
        self.palette.overhang
    }

    pub fn update(&mut self, gpu: &mut Gpu, frame: &Frame) {
        let (view, camera) = (frame.view, &frame.camera);
        self.atlas.keep_current(frame.art, frame.paint_scale, view.biome);
        let built_for = Some((view.zone, frame.generation, self.atlas.edition));
        if self.built_for != built_for {
            self.cache.clear();
        }
        if self.built_for != built_for || self.palette.entries.len() != view.grid.legend().len() {
            self.palette = Palette::new(gpu, &mut self.atlas, frame);
            (self.built_for, self.selection) = (built_for, None);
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
        // The side of a block may begin at the next tile's corner.
        let is_known = |quad: &Quad| {
            [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE]
                .iter()
                .any(|back| frame.view.fog.is_explored(mesh::tile_of(quad) - back))
        };
        self.staged.clear();
        for (layer, run) in self.runs.iter_mut().enumerate() {
            let start = self.staged.len();
            let quads =
                chunks().filter_map(|chunk| self.cache.peek(chunk)).flat_map(|mesh| &mesh.layers[layer]);
            self.staged.extend(quads.filter(|quad| is_known(quad) && mesh::touches(quad, min, max)));
            *run = start..self.staged.len();
        }
        // Nearest first, so that what is hidden fails the depth test before it is shaded.
        self.staged[self.runs[Layer::Standing as usize].clone()].reverse();
        gpu.write_buffer(&mut self.buffer, &self.staged);
        self.selection = Some(selection);
    }

    pub fn draw(&self, gpu: &mut Gpu, layer: Layer, light: TextureId) {
        let run = self.runs[layer as usize].clone();
        gpu.draw_quads(&self.pipelines[layer as usize], &self.buffer, [self.atlas.texture, light], run);
    }

    /// The meshes in the cache, and those about the screen both here and on the GPU.
    pub fn bytes(&self) -> usize {
        self.cache.bytes + self.staged.capacity() * size_of::<Quad>() + self.buffer.bytes
    }
}
