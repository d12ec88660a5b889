//! Terrain in up to four draw calls: the ground, what lies on it, what stands on it, and the soft edges of that.

mod atlas;
mod cache;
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
use exile_data::ZoneId;
use exile_host::Quality;
use exile_map::{Camera, Overhang};
use glam::{IVec2, Vec2};
use macroquad::miniquad::TextureId;
use mesh::{LAYERS, Layer, Quad};
use palette::Palette;
use std::ops::Range;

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
    /// For the ground, what lies and what stands: each at low quality, and above it.
    pipelines: [[Pipeline; 2]; 3],
    edges: Pipeline,
    atlas: TerrainAtlas,
    palette: Palette,
    /// What the palette was made for: the editions of rules and art, the kinds of tile, and the scale.
    colored_for: Option<(ZoneId, Quality, [u32; 2], usize, f32)>,
    /// The same for meshes, with the edition of the atlas.
    built_for: Option<(ZoneId, Quality, [u32; 2])>,
    pub cache: ChunkCache,
    selection: Option<Selection>,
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
                ["#define SOLID 0.5", "#define SOLID 0.9"]
                    .map(|defines| pipeline("walls", defines, standing, Layering::OpaqueByDepth)),
            ],
            edges: pipeline("edges", "#define SOLID 0.9\n#define EDGES", standing, Layering::BlendedByDepth),
            atlas: TerrainAtlas::new(gpu),
            palette: Palette::default(),
            colored_for: None,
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
        let order = |quad: &Quad| (std::cmp::Reverse(quad[0].place[3]), quad[0].pixel.x as i32);
        self.staged[self.runs[Layer::Standing as usize].clone()].sort_unstable_by_key(order);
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

    pub fn draw_standing(&self, gpu: &mut Gpu, light: TextureId, quality: Quality) {
        let edges = (quality == Quality::High).then_some(&self.edges);
        for pipeline in [&self.pipelines[2][usize::from(edges.is_some())]].into_iter().chain(edges) {
            gpu.draw_quads(
                pipeline,
                &self.buffer,
                [self.atlas.texture, light, light],
                self.runs[Layer::Standing as usize].clone(),
            );
        }
    }

    /// The meshes in the cache, and those about the screen both here and on the GPU.
    pub fn bytes(&self) -> usize {
        self.cache.bytes + self.staged.capacity() * size_of::<Quad>() + self.buffer.bytes
    }
}
