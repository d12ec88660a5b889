//! One texture for the interface's letters, icons and plain colour, so that nearly all of it is one draw call.

use etagere::{AtlasAllocator, size2};
use exile_data::Color;
use glam::{UVec2, Vec2};
use image::{Rgba, RgbaImage, imageops};
use macroquad::{
    models::{Mesh, Vertex, draw_mesh},
    texture::{Image, Texture2D},
};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

const INITIAL_SIDE: u32 = 512;
const MAX_SIDE: u32 = 4096;

/// What a clipping shows, with its size in physical pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum UiSpriteKey {
    Glyph(super::font::FontFace, char, u16),
    /// An atlas's serial, and the page and corner of a region in it.
    Icon((u32, usize, [u32; 2]), u32),
}

/// A picture on the sheet. Its lengths are in pixels from the origin that its painter chose.
#[derive(Clone, Copy)]
pub struct UiSprite {
    pub min: Vec2,
    pub size: Vec2,
    uv_min: Vec2,
    uv_max: Vec2,
}

impl UiSprite {
    /// The place in the texture that far across it.
    pub fn uv(&self, share: Vec2) -> Vec2 {
        self.uv_min + (self.uv_max - self.uv_min) * share
    }
}

pub struct UiAtlas {
    texture: Texture2D,
    side: u32,
    allocator: AtlasAllocator,
    sprites: FxHashMap<UiSpriteKey, Option<UiSprite>>,
    /// Where it is plain white.
    pub white_uv: Vec2,
    /// Kept for its buffers.
    mesh: Mesh,
}

thread_local! {
    // It lives as long as the window, and must not be dropped after it.
    static SHEET: &'static RefCell<UiAtlas> = Box::leak(Box::new(RefCell::new(UiAtlas::new(INITIAL_SIDE))));
}

pub fn with<T>(work: impl FnOnce(&mut UiAtlas) -> T) -> T {
    SHEET.with(|sheet| work(&mut sheet.borrow_mut()))
}

impl UiAtlas {
    fn new(side: u32) -> Self {
        let mut sheet = Self {
            texture: Texture2D::from_rgba8(side as u16, side as u16, &RgbaImage::new(side, side)),
            side,
            allocator: AtlasAllocator::new(size2(side as i32, side as i32)),
            sprites: FxHashMap::default(),
            white_uv: Vec2::ZERO,
            mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None },
        };
        let white = sheet.insert(&RgbaImage::from_pixel(4, 4, Rgba([u8::MAX; 4])), Vec2::ZERO);
        sheet.white_uv = white.map_or(Vec2::ZERO, |white| white.uv(Vec2::splat(0.5)));
        sheet
    }

    fn insert(&mut self, picture: &RgbaImage, min: Vec2) -> Option<UiSprite> {
        let size = UVec2::from(picture.dimensions());
        // A clear rim keeps the filter from reaching a neighbour.
        let mut framed = RgbaImage::new(size.x + 2, size.y + 2);
        imageops::replace(&mut framed, picture, 1, 1);
        let (width, height) = (framed.width() as i32, framed.height() as i32);
        let corner = self.allocator.allocate(size2(width, height))?.rectangle.min;
        let image = Image { bytes: framed.into_raw(), width: width as u16, height: height as u16 };
        self.texture.update_part(&image, corner.x, corner.y, width, height);
        let first = Vec2::new(corner.x as f32, corner.y as f32) + 1.0;
        let [first, last] = [first, first + size.as_vec2()].map(|texel| texel / self.side as f32);
        Some(UiSprite { min, size: size.as_vec2(), uv_min: first, uv_max: last })
    }

    /// `paint` gives a picture and where its top left lies, and is asked once while there is room.
    pub fn get_or_insert(
        &mut self,
        subject: UiSpriteKey,
        paint: impl FnOnce() -> Option<(RgbaImage, Vec2)>,
    ) -> Option<UiSprite> {
        if let Some(known) = self.sprites.get(&subject) {
            return *known;
        }
        let clipping = paint().and_then(|(picture, min)| {
            loop {
                let (pasted, side) = (self.insert(&picture, min), self.side);
                if pasted.is_some() || picture.width().max(picture.height()) > MAX_SIDE / 2 {
                    return pasted;
                }
                // Setting the camera draws what still waits for the old texture.
                crate::platform::window::begin_overlay();
                *self = Self::new((side * 2).min(MAX_SIDE));
            }
        });
        self.sprites.insert(subject, clipping);
        clipping
    }

    /// A convex shape: each corner in logical pixels, with its colour and its place in the texture.
    pub fn draw_polygon(
        &mut self,
        corners: impl Iterator<Item = (Vec2, Color, Vec2)>,
        texture: Option<&Texture2D>,
    ) {
        let Mesh { vertices, indices, .. } = &mut self.mesh;
        vertices.clear();
        vertices
            .extend(corners.map(|(at, color, uv)| Vertex::new(at.x, at.y, 0.0, uv.x, uv.y, color.0.into())));
        indices.clear();
        indices.extend((2..vertices.len() as u16).flat_map(|last| [0, last - 1, last]));
        self.mesh.texture = Some(texture.unwrap_or(&self.texture).weak_clone());
        draw_mesh(&self.mesh);
    }

    /// Draws a clipping with its origin at a place, and that many logical pixels for each of its own.
    pub fn draw_sprite(&mut self, clipping: &UiSprite, origin: Vec2, scale: f32, color: Color) {
        let corner = |share: Vec2| {
            (origin + (clipping.min + clipping.size * share) * scale, color, clipping.uv(share))
        };
        self.draw_polygon([Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].into_iter().map(corner), None);
    }
}
