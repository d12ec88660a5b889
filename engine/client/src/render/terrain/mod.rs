//! Terrain in three draw calls: the ground, what lies on it, and what stands on it.

mod atlas;
mod cache;
mod mesh;
mod meshing;
mod occlusion;
mod outline;
mod palette;
mod resample;

use super::{
    art::AtlasCache,
    frame::FrameParams,
    gpu::{BlendMode, Buffer, Gpu, Pipeline, PipelineDesc},
};
use atlas::TerrainAtlas;
use cache::ChunkCache;
use exile_data::ZoneId;
use exile_map::{Camera, Overhang};
use exile_storage::Quality;
use glam::{IVec2, Vec2};
use macroquad::miniquad::TextureId;
use mesh::{LAYER_COUNT, Layer, MeshQuad, Quad};
use occlusion::OcclusionGrid;
use palette::TilePalette;
use std::{cmp::Reverse, ops::Range};

/// This keeps grid, fog, cache and buffers within 8 MiB on maps of up to 1,024 tiles a side.
const CACHE_BYTES: usize = 5 << 19;
/// How far the camera may move, in pixels at zoom 1, before the quads on the GPU are gathered again.
const CAMERA_SLACK: f32 = 64.0;

/// The area and the state of the map that the quads on the GPU were gathered for.
#[derive(Clone, Copy, PartialEq)]
struct GatheredArea {
    centre: Vec2,
    extent: Vec2,
    revision: u32,
    /// The number of explored tiles. `None` where the others show too.
    explored: Option<u32>,
}

/// All that the palette depends on.
#[derive(PartialEq)]
struct PaletteKey {
    zone: ZoneId,
    quality: Quality,
    generation: u32,
    art_revision: u32,
    tile_kinds: usize,
    raster_scale: f32,
}

/// All that the meshes depend on, apart from their tiles.
#[derive(PartialEq)]
struct MeshKey {
    zone: ZoneId,
    quality: Quality,
    generation: u32,
    atlas_revision: u32,
}

pub struct TerrainRenderer {
    /// The pipelines for the ground and for what lies on it, each for low quality and for higher ones.
    pipelines: [[Pipeline; 2]; 2],
    walls: Pipeline,
    atlas: TerrainAtlas,
    palette: TilePalette,
    palette_key: Option<PaletteKey>,
    mesh_key: Option<MeshKey>,
    pub cache: ChunkCache,
    gathered: Option<GatheredArea>,
    occlusion: OcclusionGrid,
    /// A scratch list for sorting the standing quads.
    standing: Vec<MeshQuad>,
    staged: Vec<Quad>,
    layer_ranges: [Range<usize>; LAYER_COUNT],
    /// Whether any gathered ground ripples. Where none does, the plain shader gives the same picture for less.
    has_waves: bool,
    buffer: Buffer,
}

impl TerrainRenderer {
    pub fn new(gpu: &mut Gpu) -> Self {
        let mut pipeline = |name, defines, fragment, blend_mode| {
            let vertex = include_str!("../shaders/terrain.vert");
            let attributes = &mesh::ATTRIBUTES;
            gpu.create_pipeline(&PipelineDesc {
                name,
                defines,
                vertex,
                fragment,
                attributes,
                is_instanced: false,
                blend_mode,
            })
        };
        let standing = include_str!("../shaders/standing.frag");
        let richness = ["", "#define RICH"];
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
            has_waves: false,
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

    pub fn update(&mut self, gpu: &mut Gpu, atlases: &mut AtlasCache, frame: &FrameParams) {
        let FrameParams { view, camera, quality, generation, .. } = *frame;
        let raster_scale = frame.raster_scale();
        let palette_key = Some(PaletteKey {
            zone: view.zone,
            quality,
            generation,
            art_revision: atlases.revision,
            tile_kinds: view.grid.legend().len(),
            raster_scale,
        });
        if self.palette_key != palette_key {
            self.palette_key = palette_key;
            self.palette = TilePalette::new(gpu, atlases, &mut self.atlas, frame);
        }
        self.atlas.update_filter(gpu, camera.zoom * frame.pixel_ratio);
        let mesh_key =
            Some(MeshKey { zone: view.zone, quality, generation, atlas_revision: self.atlas.revision });
        if self.mesh_key != mesh_key {
            self.mesh_key = mesh_key;
            self.cache.clear();
            self.gathered = None;
        }
        let wanted = GatheredArea {
            centre: Camera::world_to_iso(camera.centre),
            extent: camera.size / 2.0 / camera.zoom,
            revision: view.grid.revision(),
            explored: (frame.style.unexplored == 0.0).then(|| view.fog.explored_count()),
        };
        let is_still_valid = |gathered: GatheredArea| {
            GatheredArea { centre: wanted.centre, ..gathered } == wanted
                && (gathered.centre - wanted.centre).abs().max_element() <= CAMERA_SLACK
        };
        if !self.gathered.is_some_and(is_still_valid) {
            self.gather_quads(gpu, frame, wanted);
        }
    }

    /// Gathers the quads on and near the screen from the chunks' meshes into one buffer.
    fn gather_quads(&mut self, gpu: &mut Gpu, frame: &FrameParams, area: GatheredArea) {
        let grid = frame.view.grid;
        let camera =
            Camera { size: frame.camera.size + 2.0 * CAMERA_SLACK * frame.camera.zoom, ..frame.camera };
        let chunks = || camera.visible_chunks(grid, self.palette.overhang);
        self.cache.update(
            chunks(),
            |chunk| grid.chunk_revision(chunk),
            |chunk| meshing::build_chunk(grid, &self.palette, chunk),
        );

        let min = area.centre - area.extent - CAMERA_SLACK;
        let max = area.centre + area.extent + CAMERA_SLACK;
        let fog = frame.view.fog;
        let cache = &self.cache;
        let outlines = &self.atlas.outlines;
        let quads_of = |layer: Layer| {
            // The side of a pit may begin at the next tile's corner. An unexplored wall would poke out of the dark.
            let corners = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE];
            let is_wanted = move |MeshQuad { quad, outline }: &&MeshQuad| {
                let (low, high) = mesh::bounds(quad);
                let mut tiles =
                    corners.iter().take(if layer == Layer::Standing || outline.is_some() { 1 } else { 4 });
                low.cmple(max).all()
                    && high.cmpge(min).all()
                    && (area.explored.is_none()
                        || tiles.any(|back| fog.is_explored(mesh::tile_of(quad) - back)))
            };
            let meshes = chunks().filter_map(|chunk| cache.peek(chunk));
            meshes.flat_map(move |mesh| &mesh.layers[layer as usize]).filter(is_wanted)
        };
        self.standing.clear();
        self.standing.extend(quads_of(Layer::Standing));
        self.standing.sort_unstable_by_key(|mesh_quad| {
            Reverse((mesh_quad.quad[0].place[3], mesh_quad.quad[0].pixel.x as i32))
        });
        self.occlusion.reset(min, max, self.atlas.scale);
        self.staged.clear();
        let mut stage = |mesh_quad: &MeshQuad, occludes: bool, staged: &mut Vec<Quad>| match mesh_quad.outline
        {
            Some(outline) => self.occlusion.add_visible_strips(
                &mesh_quad.quad,
                &outlines[usize::from(outline)],
                occludes,
                staged,
            ),
            None if self.occlusion.is_occluded(&mesh_quad.quad) => {}
            None => staged.push(mesh_quad.quad),
        };
        for mesh_quad in &self.standing {
            stage(mesh_quad, true, &mut self.staged);
        }
        // The standing quads were staged nearest first, but soft edges must blend farthest first.
        self.staged.reverse();
        self.layer_ranges[Layer::Standing as usize] = 0..self.staged.len();
        for layer in [Layer::Ground, Layer::Fringe, Layer::Scatter, Layer::Shadow] {
            let start = self.staged.len();
            for mesh_quad in quads_of(layer) {
                stage(mesh_quad, false, &mut self.staged);
            }
            self.layer_ranges[layer as usize] = start..self.staged.len();
        }
        let ground = &self.staged[self.layer_ranges[Layer::Ground as usize].clone()];
        self.has_waves = ground.as_flattened().iter().any(mesh::Vertex::ripples);
        gpu.write_buffer(&mut self.buffer, &self.staged);
        self.gathered = Some(area);
    }

    pub fn draw_ground(&self, gpu: &mut Gpu, light_map: TextureId, quality: Quality) {
        let lying =
            self.layer_ranges[Layer::Fringe as usize].start..self.layer_ranges[Layer::Shadow as usize].end;
        let ground = self.layer_ranges[Layer::Ground as usize].clone();
        for (pipelines, (range, has_use_for_rich)) in
            self.pipelines.iter().zip([(ground, self.has_waves), (lying, true)])
        {
            gpu.draw_quads(
                &pipelines[usize::from(quality > Quality::Low && has_use_for_rich)],
                &self.buffer,
                [self.atlas.texture, light_map, light_map],
                range,
            );
        }
    }

    pub fn draw_standing(&self, gpu: &mut Gpu, light_map: TextureId) {
        let range = self.layer_ranges[Layer::Standing as usize].clone();
        gpu.draw_quads(&self.walls, &self.buffer, [self.atlas.texture, light_map, light_map], range);
    }

    /// The bytes of the cached meshes and of the gathered quads, both here and on the GPU.
    pub fn bytes(&self) -> usize {
        let lists =
            self.staged.capacity() * size_of::<Quad>() + self.standing.capacity() * size_of::<MeshQuad>();
        self.cache.bytes + self.occlusion.bytes() + lists + self.buffer.bytes
    }
}
