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
    FrameParams,
    gpu::{BlendMode, Buffer, Gpu, Pipeline, PipelineDesc},
};
use crate::render::art::AtlasCache;
use atlas::TerrainAtlas;
use cache::ChunkCache;
use cover::OcclusionGrid;
use exile_data::ZoneId;
use exile_map::{Camera, Overhang};
use exile_storage::Quality;
use glam::{IVec2, Vec2};
use macroquad::miniquad::TextureId;
use mesh::{LAYER_COUNT, Layer, MeshQuad, Quad};
use palette::TilePalette;
use std::{cmp::Reverse, ops::Range};

/// This keeps grid, fog, cache and buffers within 8 MiB on maps of up to 1,024 tiles a side.
const CACHE_BYTES: usize = 5 << 19;
/// How far the camera may stray, in pixels at zoom 1, before the quads on the GPU are chosen anew.
const CAMERA_SLACK: f32 = 64.0;

/// What the quads on the GPU were chosen for.
#[derive(Clone, Copy, PartialEq)]
struct GatheredArea {
    centre: Vec2,
    extent: Vec2,
    revision: u32,
    explored: u32,
}

pub struct TerrainRenderer {
    /// For the ground and for what lies: each at low quality, and above it.
    pipelines: [[Pipeline; 2]; 2],
    walls: Pipeline,
    atlas: TerrainAtlas,
    palette: TilePalette,
    /// What the palette was made for: the editions of rules and art, the kinds of tile, and the scale.
    palette_key: Option<(ZoneId, Quality, [u32; 2], usize, f32)>,
    /// The same for meshes, with the edition of the atlas.
    mesh_key: Option<(ZoneId, Quality, [u32; 2])>,
    pub cache: ChunkCache,
    gathered: Option<GatheredArea>,
    occlusion: OcclusionGrid,
    /// What stands, while it is sorted.
    standing: Vec<MeshQuad>,
    staged: Vec<Quad>,
    layer_ranges: [Range<usize>; LAYER_COUNT],
    buffer: Buffer,
}

impl TerrainRenderer {
    pub fn new(gpu: &mut Gpu) -> Self {
        let mut pipeline = |name, defines, fragment, layering| {
            let (vertex, attributes) = (include_str!("../shaders/terrain.vert"), &mesh::ATTRIBUTES);
            gpu.create_pipeline(&PipelineDesc {
                name,
                defines,
                vertex,
                fragment,
                attributes,
                is_instanced: false,
                blend_mode: layering,
            })
        };
        let (standing, richness) = (include_str!("../shaders/standing.frag"), ["", "#define RICH"]);
        Self {
            pipelines: [
                richness.map(|defines| {
                    pipeline("ground", defines, include_str!("../shaders/ground.frag"), BlendMode::Opaque)
                }),
                richness.map(|defines| {
                    pipeline("fringes", defines, include_str!("../shaders/fringe.frag"), BlendMode::Blended)
                }),
            ],
            walls: pipeline("walls", "", standing, BlendMode::BlendedWithDepth),
            atlas: TerrainAtlas::new(gpu),
            palette: TilePalette::default(),
            palette_key: None,
            mesh_key: None,
            cache: ChunkCache::new(CACHE_BYTES),
            gathered: None,
            occlusion: OcclusionGrid::default(),
            standing: Vec::new(),
            staged: Vec::new(),
            layer_ranges: Default::default(),
            buffer: gpu.create_buffer(size_of::<Quad>()),
        }
    }

    /// How far terrain reaches beyond its tiles.
    pub fn overhang(&self) -> Overhang {
        self.palette.overhang
    }

    pub fn texel_size(&self) -> Vec2 {
        self.atlas.size.as_vec2().recip()
    }

    pub fn update(&mut self, gpu: &mut Gpu, art: &mut AtlasCache, frame: &FrameParams) {
        let FrameParams { view, camera, quality, generation, raster_scale: paint_scale, .. } = *frame;
        let colored_for =
            Some((view.zone, quality, [generation, art.revision], view.grid.legend().len(), paint_scale));
        if std::mem::replace(&mut self.palette_key, colored_for) != colored_for {
            self.palette = TilePalette::new(gpu, art, &mut self.atlas, frame);
        }
        self.atlas.update_filter(gpu, camera.zoom * frame.pixel_ratio);
        let built_for = Some((view.zone, quality, [generation, self.atlas.revision]));
        if std::mem::replace(&mut self.mesh_key, built_for) != built_for {
            self.cache.clear();
            self.gathered = None;
        }
        let wanted = GatheredArea {
            centre: Camera::world_to_iso(camera.centre),
            extent: camera.size / 2.0 / camera.zoom,
            revision: view.grid.revision(),
            explored: view.fog.explored_count(),
        };
        let still_serves = |chosen: GatheredArea| {
            GatheredArea { centre: wanted.centre, ..chosen } == wanted
                && (chosen.centre - wanted.centre).abs().max_element() <= CAMERA_SLACK
        };
        if !self.gathered.is_some_and(still_serves) {
            self.gather_quads(gpu, frame, wanted);
        }
    }

    /// Gathers the quads about the screen from the chunks' meshes into the one buffer.
    fn gather_quads(&mut self, gpu: &mut Gpu, frame: &FrameParams, selection: GatheredArea) {
        let grid = frame.view.grid;
        let camera =
            Camera { size: frame.camera.size + 2.0 * CAMERA_SLACK * frame.camera.zoom, ..frame.camera };
        let chunks = || camera.visible_chunks(grid, self.palette.overhang);
        self.cache.update(
            chunks(),
            |chunk| grid.chunk_revision(chunk),
            |chunk| mesh::build(grid, &self.palette, chunk),
        );

        let (min, max) = (
            selection.centre - selection.extent - CAMERA_SLACK,
            selection.centre + selection.extent + CAMERA_SLACK,
        );
        let (fog, cache, outlines) = (frame.view.fog, &self.cache, &self.atlas.outlines);
        let pieces = |layer: Layer| {
            // The side of a pit may begin at the next tile's corner. An unexplored wall would poke out of the dark.
            let corners = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE];
            let is_wanted = move |MeshQuad { quad, outline }: &&MeshQuad| {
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
        self.occlusion.reset(min, max, self.atlas.scale);
        self.staged.clear();
        let mut stage = |piece: &MeshQuad, stands: bool, staged: &mut Vec<Quad>| match piece.outline {
            Some(outline) => self.occlusion.add_visible_strips(
                &piece.quad,
                &outlines[usize::from(outline)],
                stands,
                staged,
            ),
            None if self.occlusion.is_occluded(&piece.quad) => {}
            None => staged.push(piece.quad),
        };
        self.standing.iter().for_each(|piece| stage(piece, true, &mut self.staged));
        // They were found nearest first, and soft edges blend farthest first.
        self.staged.reverse();
        self.layer_ranges[Layer::Standing as usize] = 0..self.staged.len();
        for layer in [Layer::Ground, Layer::Fringe, Layer::Scatter, Layer::Shadow] {
            let start = self.staged.len();
            pieces(layer).for_each(|piece| stage(piece, false, &mut self.staged));
            self.layer_ranges[layer as usize] = start..self.staged.len();
        }
        gpu.write_buffer(&mut self.buffer, &self.staged);
        self.gathered = Some(selection);
    }

    pub fn draw_ground(&self, gpu: &mut Gpu, light: TextureId, quality: Quality) {
        let lying =
            self.layer_ranges[Layer::Fringe as usize].start..self.layer_ranges[Layer::Shadow as usize].end;
        for (pipelines, run) in
            self.pipelines.iter().zip([self.layer_ranges[Layer::Ground as usize].clone(), lying])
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
        let run = self.layer_ranges[Layer::Standing as usize].clone();
        gpu.draw_quads(&self.walls, &self.buffer, [self.atlas.texture, light, light], run);
    }

    /// The meshes in the cache, and those about the screen both here and on the GPU.
    pub fn bytes(&self) -> usize {
        let lists =
            self.staged.capacity() * size_of::<Quad>() + self.standing.capacity() * size_of::<MeshQuad>();
        self.cache.bytes + self.occlusion.bytes() + lists + self.buffer.bytes
    }
}
