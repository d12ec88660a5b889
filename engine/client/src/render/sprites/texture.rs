//! The one texture that holds every sprite on the GPU, so that one call draws them all. It is handed out in
//! square blocks, and grows as they are taken.

use crate::render::gpu::{BlendMode, Gpu, Pipeline, Program, RenderTarget};
use etagere::{AllocId, AtlasAllocator, size2};
use glam::{UVec2, Vec2};
use macroquad::miniquad::{UniformDesc, UniformType, VertexFormat};

const MAX_BLOCK_SIDE: u32 = 2048;
const MAX_SIDE: u32 = 8192;
/// A large body is shown in up to this many strips, each only as wide as it must be, since a software renderer pays
/// for every pixel of a quad. It shades whole blocks along each edge, so lower strips would gain nothing.
pub const STRIPS: usize = 6;
const MIN_STRIP_HEIGHT: f32 = 48.0;

/// The strips for a body of so many texels from top to bottom.
pub fn strip_count(height: f32) -> usize {
    ((height / MIN_STRIP_HEIGHT) as usize).clamp(1, STRIPS)
}

/// A sprite in the texture. Its lengths are in pixels at zoom 1, from the model's origin.
#[derive(Clone, Copy, Default)]
pub struct SpriteQuad {
    pub min: Vec2,
    pub size: Vec2,
    /// Its left, top, right and bottom in the texture. They are texels, which stay right as it grows.
    pub texels: [f32; 4],
}

impl SpriteQuad {
    /// The middles of the first and the last texel of the rectangle around these strips.
    pub fn texel_bounds<'a>(strips: impl Iterator<Item = &'a Self>) -> [Vec2; 2] {
        let corners = strips.flat_map(|strip| strip.texels.as_chunks().0).map(|corner| Vec2::from(*corner));
        let [min, max] = corners.fold([Vec2::MAX, Vec2::MIN], |[min, max], at| [min.min(at), max.max(at)]);
        [min + 0.5, max - 0.5]
    }
}

pub struct SpriteTexture {
    pub colors: RenderTarget,
    /// The normals, roughness and glow, at half the size.
    pub surfaces: RenderTarget,
    pub block_side: u32,
    max_side: u32,
    /// The corners of the blocks that nobody has taken.
    free_blocks: Vec<UVec2>,
    copy: Pipeline,
}

/// The blocks of one owner, and what is allocated in them.
#[derive(Default)]
pub struct Blocks(Vec<(UVec2, AtlasAllocator)>);

/// An allocated rectangle.
#[derive(Clone, Copy)]
pub struct Slot {
    pub corner: UVec2,
    block: usize,
    id: AllocId,
}

impl SpriteTexture {
    pub fn new(gpu: &mut Gpu) -> Self {
        let max_side = gpu.max_texture_size().min(MAX_SIDE);
        let block_side = MAX_BLOCK_SIDE.min(max_side / 2);
        let program = Program {
            name: "growing",
            header: "precision highp float;",
            vertex: include_str!("../shaders/copy.vert"),
            fragment: include_str!("../shaders/copy.frag"),
            uniforms: vec![UniformDesc::new("share", UniformType::Float2)],
            images: &["source"],
        };
        // A block of pages and one of cells hold most fights. A software renderer keeps the whole texture in memory.
        let size = UVec2::new(2, 1) * block_side;
        Self {
            colors: gpu.create_target(size, false),
            surfaces: gpu.create_target(size / 2, false),
            block_side,
            max_side,
            free_blocks: [UVec2::X, UVec2::ZERO].map(|block| block * block_side).into(),
            copy: gpu.create_offscreen_pipeline(
                &program,
                &[("corner", VertexFormat::Float2)],
                BlendMode::Opaque,
            ),
        }
    }

    /// The most blocks that one owner may take, which leaves the other as many.
    pub fn max_blocks_each(&self) -> usize {
        (self.max_side / self.block_side).pow(2) as usize / 2
    }

    fn take_block(&mut self, gpu: &mut Gpu) -> Option<UVec2> {
        if self.free_blocks.is_empty() {
            self.grow(gpu);
        }
        self.free_blocks.pop()
    }

    /// Adds a row of blocks or, at the full height, a column.
    fn grow(&mut self, gpu: &mut Gpu) {
        let old = self.colors.size;
        let [outwards, along] = if old.y + self.block_side <= self.max_side {
            [UVec2::Y, UVec2::X]
        } else {
            [UVec2::X, UVec2::Y]
        };
        let new = old + outwards * self.block_side;
        if new.max_element() > self.max_side {
            return;
        }
        let blocks = 0..old.dot(along) / self.block_side;
        self.free_blocks.extend(blocks.map(|block| old * outwards + along * block * self.block_side));
        for (target, size) in [(&mut self.colors, new), (&mut self.surfaces, new / 2)] {
            let larger = gpu.create_target(size, false);
            gpu.with_target(&larger, UVec2::ZERO, |gpu| {
                gpu.draw_geometry(
                    &self.copy,
                    gpu.unit_quad(),
                    &[target.colors],
                    &(old.as_vec2() / new.as_vec2()),
                );
            });
            gpu.delete_target(target);
            *target = larger;
        }
        // Mesa's Zink loses a page that is uploaded while the copy is still queued.
        gpu.finish();
    }
}

impl Blocks {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Takes one more block, unless there are `limit` already. Returns whether it did.
    pub fn grow(&mut self, gpu: &mut Gpu, texture: &mut SpriteTexture, limit: usize) -> bool {
        if self.0.len() >= limit.min(texture.max_blocks_each()) {
            return false;
        }
        let Some(corner) = texture.take_block(gpu) else { return false };
        let side = texture.block_side as i32;
        self.0.push((corner, AtlasAllocator::new(size2(side, side))));
        true
    }

    /// Even sizes give even corners, which the surfaces need.
    pub fn allocate(&mut self, size: UVec2) -> Option<Slot> {
        self.0.iter_mut().enumerate().find_map(|(block, (corner, allocator))| {
            let allocation = allocator.allocate(size2(size.x as i32, size.y as i32))?;
            let within = UVec2::new(allocation.rectangle.min.x as u32, allocation.rectangle.min.y as u32);
            Some(Slot { corner: *corner + within, block, id: allocation.id })
        })
    }

    pub fn free(&mut self, slot: Slot) {
        self.0[slot.block].1.deallocate(slot.id);
    }
}
