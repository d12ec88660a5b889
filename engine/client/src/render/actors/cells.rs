//! The pictures of actors in the sprite texture. Those that were shown longest ago make room for new ones.

use super::layout::{LIGHT_MAP_SCALE, Layout, SHADOW_SHRINK};
use crate::render::{
    gpu::Gpu,
    sprites::{Blocks, STRIPS, Slot, SpriteQuad, SpriteTexture},
};
use exile_art::Pose;
use exile_data::EntityId;
use glam::{UVec2, Vec2};
use lru::LruCache;
use rustc_hash::FxBuildHasher;

/// The cache takes another block once the cells of the last frames cover half of it. A lower share means only that
/// its free room is in pieces.
const RECENT_FRAMES: u64 = 120;
/// The most pixels that are kept for later frames, at zoom 1. Only a frame that shows more takes more.
const MAX_KEPT_PIXELS: f32 = 2.9e6;

/// An entity, and which of its figures: an attachment that was made for another wearer is one of its own.
pub type ActorKey = (EntityId, usize);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum CellKey {
    /// A frame that every actor of one look shares. A look is a hash of its meshes and its zoom.
    Shared { look: u64, pose: Pose },
    /// The latest pose of a smoothly drawn actor.
    Own(ActorKey),
}

/// Where an actor's picture lies.
#[derive(Clone, Copy)]
pub struct Cell {
    pub strips: [SpriteQuad; STRIPS],
    pub shadow: Option<SpriteQuad>,
}

/// A cell whose pixels are yet to be drawn.
pub struct Fill {
    pub layout: Layout,
    pub body_corner: UVec2,
    pub shadow_corner: Option<UVec2>,
}

struct Entry {
    cell: Cell,
    slots: [Option<Slot>; 2],
    pixels: u32,
    last_used_frame: u64,
}

pub struct CellCache {
    entries: LruCache<CellKey, Entry, FxBuildHasher>,
    blocks: Blocks,
    frame: u64,
    max_kept_pixels: f32,
}

/// The quad between two corners of a cell. `origin` is the model's, and all three are measured within the cell.
fn quad(slot: Slot, [min, max]: [Vec2; 2], origin: Vec2, texels_per_pixel: Vec2) -> SpriteQuad {
    let [first, last] = [min, max].map(|corner| slot.corner.as_vec2() + corner);
    SpriteQuad {
        min: (min - origin) / texels_per_pixel,
        size: (max - min) / texels_per_pixel,
        texels: [first.x, first.y, last.x, last.y],
    }
}

impl CellCache {
    pub fn new() -> Self {
        Self {
            entries: LruCache::unbounded_with_hasher(FxBuildHasher),
            blocks: Blocks::default(),
            frame: 0,
            max_kept_pixels: 0.0,
        }
    }

    pub fn next_frame(&mut self, zoom: f32) {
        self.frame += 1;
        self.max_kept_pixels = MAX_KEPT_PIXELS * zoom * zoom;
    }

    /// A cell that this frame may show, which it therefore keeps.
    pub fn get(&mut self, key: CellKey) -> Option<Cell> {
        let entry = self.entries.get_mut(&key)?;
        entry.last_used_frame = self.frame;
        Some(entry.cell)
    }

    pub fn remove(&mut self, key: CellKey) {
        for slot in self.entries.pop(&key).into_iter().flat_map(|entry| entry.slots).flatten() {
            self.blocks.free(slot);
        }
    }

    pub fn clear(&mut self) {
        while let Some((&key, _)) = self.entries.peek_lru() {
            self.remove(key);
        }
    }

    /// Finds room for a cell. `None` if this frame's other cells fill the largest texture.
    pub fn insert(
        &mut self,
        gpu: &mut Gpu,
        texture: &mut SpriteTexture,
        key: CellKey,
        layout: Layout,
    ) -> Option<Fill> {
        self.remove(key);
        let body_slot = self.allocate(gpu, texture, layout.body.size)?;
        let shadow_slot =
            layout.has_shadow().then(|| self.allocate(gpu, texture, layout.shadow_size())).flatten();
        let shrink = SHADOW_SHRINK as f32;
        let shadow_corners = [Vec2::splat(0.5), layout.shadow_size().as_vec2() - 0.5];
        let shadow_scale = LIGHT_MAP_SCALE * layout.zoom / shrink;
        let cell = Cell {
            strips: layout
                .strips
                .map(|corners| quad(body_slot, corners, layout.body.origin, Vec2::splat(layout.zoom))),
            shadow: shadow_slot
                .map(|slot| quad(slot, shadow_corners, layout.light_map.origin / shrink, shadow_scale)),
        };
        self.entries.put(
            key,
            Entry {
                cell,
                slots: [Some(body_slot), shadow_slot],
                pixels: layout.body.size.element_product(),
                last_used_frame: self.frame,
            },
        );
        Some(Fill {
            layout,
            body_corner: body_slot.corner,
            shadow_corner: shadow_slot.map(|slot| slot.corner),
        })
    }

    fn is_crowded(&self, texture: &SpriteTexture) -> bool {
        let recent =
            self.entries.iter().take_while(|(_, entry)| self.frame - entry.last_used_frame < RECENT_FRAMES);
        let pixels: u64 = recent.map(|(_, entry)| u64::from(entry.pixels)).sum();
        let room = self.blocks.count() as u64 * u64::from(texture.block_side).pow(2);
        2 * pixels > room && (room as f32) < self.max_kept_pixels
    }

    fn allocate(&mut self, gpu: &mut Gpu, texture: &mut SpriteTexture, size: UVec2) -> Option<Slot> {
        let mut is_crowded = None;
        loop {
            if let Some(slot) = self.blocks.allocate(size) {
                return Some(slot);
            }
            let oldest = self
                .entries
                .peek_lru()
                .filter(|(_, entry)| entry.last_used_frame < self.frame)
                .map(|(key, _)| *key);
            let needs_block = oldest.is_none() || *is_crowded.get_or_insert_with(|| self.is_crowded(texture));
            if needs_block && self.blocks.grow(gpu, texture, usize::MAX) {
                is_crowded = None;
            } else {
                self.remove(oldest?);
            }
        }
    }
}
