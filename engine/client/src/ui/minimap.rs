//! A map of the explored tiles around the hero, turned like the world. Its cost follows what it shows.

use super::{
    atlas,
    pen::{Pen, faded},
};
use exile_data::{Color, ZoneId};
use exile_map::{Camera, HALF_TILE, TileRect, tile_of};
use exile_sim::{EntityKind, view::View};
use glam::{IVec2, Vec2};
use macroquad::texture::{FilterMode, Image, Texture2D};

const SIDE: i32 = 256;
/// How far the hero may walk before the texture is centred again.
const RECENTRE_TILES: i32 = 8;
const BORDER_COLOR: Color = Color([110, 90, 56, 255]);
const MARKER_COLOR: Color = Color([240, 171, 252, 255]);

/// All that the texture depends on.
#[derive(PartialEq)]
struct MinimapKey {
    zone: ZoneId,
    tiles: TileRect,
    explored: u32,
    revision: u32,
    generation: u32,
}

pub struct Minimap {
    pub is_large: bool,
    image: Image,
    texture: Texture2D,
    texture_key: Option<MinimapKey>,
}

impl Minimap {
    pub fn new() -> Self {
        let image = Image::gen_image_color(SIDE as u16, SIDE as u16, macroquad::color::BLANK);
        let texture = Texture2D::from_image(&image);
        texture.set_filter(FilterMode::Nearest);
        Self { is_large: false, image, texture, texture_key: None }
    }

    pub fn draw(&mut self, pen: Pen, view: &View, hero: Vec2, generation: u32) {
        let small = Vec2::new(200.0, 132.0) * (pen.window.min_element() / 660.0).clamp(0.55, 1.0);
        // The pixels by which a step along an axis moves sideways.
        let (size, step) = if self.is_large { (pen.window * 0.9, 7.0) } else { (small, small.x / 64.0) };
        let min = if self.is_large {
            (pen.window - size) / 2.0
        } else {
            Vec2::new(pen.window.x - size.x - 12.0, 12.0)
        };
        let camera = Camera { centre: hero, size, zoom: step / HALF_TILE.x };
        let reach = ((size / HALF_TILE).element_sum() / 4.0 / camera.zoom) as i32 + RECENTRE_TILES + 1;
        let tiles =
            TileRect::single(tile_of(hero) / RECENTRE_TILES * RECENTRE_TILES).grown(reach.min(SIDE / 2 - 2));
        self.update_texture(
            view,
            MinimapKey {
                zone: view.zone,
                tiles,
                explored: view.fog.explored_count(),
                revision: view.grid.revision(),
                generation,
            },
        );

        pen.rectangle(min, size, Color([4, 5, 14, if self.is_large { 150 } else { 205 }]));
        let corner = |corner: Vec2| {
            (
                (min + size * corner) * pen.scale,
                Color::WHITE,
                (camera.screen_to_world(size * corner) - (tiles.min - 1).as_vec2()) / SIDE as f32,
            )
        };
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].into_iter().map(corner);
        atlas::with(|atlas| atlas.draw_polygon(corners, Some(&self.texture)));
        pen.border(min, size, BORDER_COLOR);

        let inset = |pixel: Vec2| pixel.clamp(Vec2::splat(5.0), size - 5.0);
        for entity in view.others.iter().chain([&view.hero]) {
            let (color, radius) = match entity.kind {
                EntityKind::Hero => (Some(Color::WHITE), 3.5),
                EntityKind::Monster => {
                    (entity.is_enemy().then_some(Color([239, 68, 68, 255])), 1.5 + 2.5 * entity.radius)
                }
                EntityKind::Prop => (view.content.props.get(&entity.definition).landmark, 3.0),
                EntityKind::Item => {
                    (entity.loot.as_ref().filter(|loot| !loot.hidden).map(|loot| loot.color), 1.5)
                }
                EntityKind::Projectile => (None, 0.0),
            };
            let pixel = camera.world_to_screen(entity.body.position, 0.0);
            if let Some(color) = color.filter(|_| inset(pixel) == pixel) {
                pen.diamond(min + pixel, radius, color);
            }
        }
        if let Some(marker) = view.marker {
            // A marker beyond the edge slides in along the line to the hero, so that it still points the way.
            let offset = camera.world_to_screen(marker, 0.0) - size / 2.0;
            let pixel = size / 2.0 + offset / (offset.abs() / (size / 2.0 - 6.0)).max_element().max(1.0);
            pen.diamond(min + pixel, 6.0, faded(MARKER_COLOR, 0.6 + 0.4 * (view.tick as f32 / 9.0).sin()));
        }
    }

    fn update_texture(&mut self, view: &View, key: MinimapKey) {
        if self.texture_key.as_ref() == Some(&key) {
            return;
        }
        let colors: Vec<Color> = view
            .grid
            .legend()
            .iter()
            .map(|id| view.content.tile_appearance(view.biome, id).map_color())
            .collect();
        let pixels = self.image.get_image_data_mut();
        pixels.fill([0; 4]);
        let tiles = key.tiles.intersection(view.grid.bounds().grown(1));
        for tile in tiles.tiles().filter(|tile| view.fog.is_explored(*tile)) {
            let IVec2 { x, y } = tile - key.tiles.min + 1;
            pixels[(y * SIDE + x) as usize] = colors[usize::from(view.grid.cell(tile))].0;
        }
        self.texture.update(&self.image);
        self.texture_key = Some(key);
    }
}
