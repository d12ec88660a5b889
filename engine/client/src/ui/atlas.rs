//! One texture for the interface's glyphs, icons and plain colour, so that nearly all of it is one draw call.

use crate::platform::window;
use etagere::{AtlasAllocator, size2};
use exile_data::Color;
use exile_script::interface::{Rect, Shadow};
use glam::{UVec2, Vec2};
use image::{Rgba, RgbaImage, imageops};
use macroquad::{
    models::{Mesh, Vertex, draw_mesh},
    texture::{Image, Texture2D},
};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

const INITIAL_SIDE: u32 = 1024;
const MAX_SIDE: u32 = 4096;
/// From the top left, clockwise.
pub const QUAD_CORNERS: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

/// An atlas's serial, and the page and corner of a region in it.
pub type RegionKey = (u32, usize, [u32; 2]);

/// What a sprite of the atlas shows. Sizes are in physical pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum UiSpriteKey {
    /// `shift` counts the parts of a pixel by which it is moved to the right.
    Glyph {
        font: u64,
        glyph: u16,
        size: u16,
        shift: u8,
        shadow: Shadow,
    },
    /// An icon without its empty margin.
    Icon(RegionKey, u32),
    /// An icon with its whole square.
    Square(RegionKey, u32),
    Liquid,
}

/// An image in the atlas. Its lengths are in pixels from the image's own origin.
#[derive(Clone, Copy)]
pub struct UiSprite {
    pub min: Vec2,
    pub size: Vec2,
    uv_min: Vec2,
    uv_max: Vec2,
}

impl UiSprite {
    /// The texture coordinate at a fraction of the way across the sprite.
    pub fn uv(&self, fraction: Vec2) -> Vec2 {
        self.uv_min + (self.uv_max - self.uv_min) * fraction
    }
}

pub struct UiAtlas {
    texture: Texture2D,
    side: u32,
    allocator: AtlasAllocator,
    sprites: FxHashMap<UiSpriteKey, Option<UiSprite>>,
    /// A texture coordinate at which the atlas is plain white.
    pub white_uv: Vec2,
    /// A scratch mesh, kept for its buffers.
    mesh: Mesh,
}

thread_local! {
    // The atlas is leaked, since its texture must not be dropped after the window has closed.
    static ATLAS: &'static RefCell<UiAtlas> = Box::leak(Box::new(RefCell::new(UiAtlas::new(INITIAL_SIDE))));
}

pub fn with<T>(work: impl FnOnce(&mut UiAtlas) -> T) -> T {
    ATLAS.with(|atlas| work(&mut atlas.borrow_mut()))
}

impl UiAtlas {
    fn new(side: u32) -> Self {
        let mut atlas = Self {
            texture: Texture2D::from_rgba8(side as u16, side as u16, &RgbaImage::new(side, side)),
            side,
            allocator: AtlasAllocator::new(size2(side as i32, side as i32)),
            sprites: FxHashMap::default(),
            white_uv: Vec2::ZERO,
            mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None },
        };
        let white = atlas.insert(&RgbaImage::from_pixel(4, 4, Rgba([u8::MAX; 4])), Vec2::ZERO);
        atlas.white_uv = white.map_or(Vec2::ZERO, |white| white.uv(Vec2::splat(0.5)));
        atlas
    }

    fn insert(&mut self, image: &RgbaImage, min: Vec2) -> Option<UiSprite> {
        let size = UVec2::from(image.dimensions());
        // Transparent padding keeps the filter from reaching a neighbour.
        let mut padded = RgbaImage::new(size.x + 2, size.y + 2);
        imageops::replace(&mut padded, image, 1, 1);
        let width = padded.width() as i32;
        let height = padded.height() as i32;
        let corner = self.allocator.allocate(size2(width, height))?.rectangle.min;
        let image = Image { bytes: padded.into_raw(), width: width as u16, height: height as u16 };
        self.texture.update_part(&image, corner.x, corner.y, width, height);
        let first = Vec2::new(corner.x as f32, corner.y as f32) + 1.0;
        let [uv_min, uv_max] = [first, first + size.as_vec2()].map(|texel| texel / self.side as f32);
        Some(UiSprite { min, size: size.as_vec2(), uv_min, uv_max })
    }

    /// Finds a sprite, or else adds it. `paint` gives the image and the offset of its top left corner. It is
    /// called again only after the atlas has filled up and been replaced.
    pub fn get_or_insert(
        &mut self,
        key: UiSpriteKey,
        paint: impl FnOnce() -> Option<(RgbaImage, Vec2)>,
    ) -> Option<UiSprite> {
        if let Some(cached) = self.sprites.get(&key) {
            return *cached;
        }
        let sprite = paint().and_then(|(image, min)| self.insert_or_grow(&image, min));
        self.sprites.insert(key, sprite);
        sprite
    }

    /// Replaces a full atlas with an empty and larger one, unless the image is too large to be worth that.
    fn insert_or_grow(&mut self, image: &RgbaImage, min: Vec2) -> Option<UiSprite> {
        loop {
            let sprite = self.insert(image, min);
            if sprite.is_some() || image.width().max(image.height()) > MAX_SIDE / 2 {
                return sprite;
            }
            // Setting the camera flushes the batch that still uses the old texture.
            window::begin_overlay();
            *self = Self::new((self.side * 2).min(MAX_SIDE));
        }
    }

    /// Draws a fan of triangles about the first corner. Each has a position in logical pixels, a colour and a texture
    /// coordinate.
    pub fn draw_polygon(
        &mut self,
        corners: impl Iterator<Item = (Vec2, Color, Vec2)>,
        texture: Option<&Texture2D>,
    ) {
        let Mesh { vertices, indices, .. } = &mut self.mesh;
        vertices.clear();
        vertices.extend(corners.map(|(position, color, uv)| {
            Vertex::new(position.x, position.y, 0.0, uv.x, uv.y, color.0.into())
        }));
        indices.clear();
        indices.extend((2..vertices.len() as u16).flat_map(|last| [0, last - 1, last]));
        self.mesh.texture = Some(texture.unwrap_or(&self.texture).weak_clone());
        draw_mesh(&self.mesh);
    }

    /// Draws a part of a sprite, given as fractions of it, onto a rectangle in logical pixels.
    pub fn draw_part(&mut self, sprite: &UiSprite, part: Rect, onto: Rect, color: Color) {
        let corner = |fraction: Vec2| {
            (onto.min + onto.size() * fraction, color, sprite.uv(part.min + part.size() * fraction))
        };
        self.draw_polygon(QUAD_CORNERS.into_iter().map(corner), None);
    }
}
