//! Maps of the explored tiles, turned like the world. Their cost follows what they show.

use super::{
    atlas::{self, QUAD_CORNERS},
    pen::{Pen, faded},
};
use crate::render::FrameParams;
use exile_data::{Color, ZoneId};
use exile_map::{Camera, HALF_TILE, TileRect, tile_of};
use exile_script::interface::{MapView, Rect};
use exile_sim::{EntityKind, view::View};
use glam::{IVec2, Vec2};
use macroquad::texture::{Image, Texture2D};

/// The texels along a tile's side. The outermost ones hold the line where the ground ends.
const TEXELS_PER_TILE: i32 = 4;
/// The most tiles that a map shows from its middle.
const MAX_REACH: i32 = 112;
/// How far a map's middle may move before its texture is centred again.
const RECENTRE_TILES: i32 = 8;
const MAX_MAPS: usize = 2;
const DARK: Color = Color([4, 5, 14, 205]);

/// All that a texture depends on.
#[derive(PartialEq)]
struct TextureKey {
    zone: ZoneId,
    tiles: TileRect,
    explored: u32,
    revision: u32,
    generation: u32,
    ground: f32,
    edge: Color,
}

struct MapTexture {
    key: TextureKey,
    /// The tiles that it covers: those that are explored. `None` if there are none.
    picture: Option<(TileRect, Texture2D)>,
}

#[derive(Default)]
pub struct Maps {
    pub is_large: bool,
    /// In the order in which maps are drawn.
    textures: Vec<MapTexture>,
    drawn_count: usize,
}

impl Maps {
    pub fn begin_frame(&mut self) {
        self.textures.truncate(std::mem::take(&mut self.drawn_count));
    }

    /// Draws the minimap or the large map of a game that places none of its own.
    pub fn draw_default(&mut self, pen: Pen, frame: &FrameParams) {
        let size = Vec2::new(200.0, 132.0) * (pen.window.min_element() / 660.0).clamp(0.55, 1.0);
        let corner = Rect::new(pen.window.x - size.x - 12.0, 12.0, size.x, size.y);
        let (area, scale, ground) =
            if self.is_large { (pen.screen(), 7.0, 0.25) } else { (corner, size.x / 64.0, 1.0) };
        if !self.is_large {
            pen.rectangle(area.grown(1.0), DARK);
        }
        let Vec2 { x: width, y: height } = area.size();
        let map =
            MapView { x: area.min.x, y: area.min.y, width, height, scale, hero: None, ground, opacity: 1.0 };
        self.draw(pen, frame, &map, None);
    }

    /// `clip` is the clip that holds, and that holds again afterwards.
    pub fn draw(&mut self, pen: Pen, frame: &FrameParams, map: &MapView, clip: Option<Rect>) {
        if self.drawn_count >= MAX_MAPS {
            return;
        }
        let area = Rect::new(map.x, map.y, map.width, map.height);
        let zoom = map.scale / HALF_TILE.x;
        let from_middle = map.hero.map_or(Vec2::ZERO, |hero| hero - area.centre());
        let centre = frame.position(&frame.view.hero) - Camera::iso_to_world(from_middle / zoom);
        let camera = Camera { centre, size: area.size(), zoom };
        let to_screen = |point: Vec2| area.min + camera.world_to_screen(point, 0.0);

        pen.clip(Some(clip.map_or(area, |clip| clip.intersection(area))));
        if let Some((tiles, texture)) = self.update_texture(frame, &camera, map.ground) {
            let corner = |fraction: Vec2| {
                let point = tiles.min.as_vec2() + (tiles.max - tiles.min + 1).as_vec2() * fraction;
                (to_screen(point) * pen.scale, faded(Color::WHITE, map.opacity), fraction)
            };
            atlas::with(|atlas| atlas.draw_polygon(QUAD_CORNERS.into_iter().map(corner), Some(texture)));
        }
        draw_marks(pen, frame, map, area, to_screen);
        pen.clip(clip);
    }

    fn update_texture(
        &mut self,
        frame: &FrameParams,
        camera: &Camera,
        ground: f32,
    ) -> &Option<(TileRect, Texture2D)> {
        let view = frame.view;
        let reach = ((camera.size / HALF_TILE).element_sum() / 4.0 / camera.zoom) as i32 + RECENTRE_TILES + 1;
        let middle = tile_of(camera.centre) / RECENTRE_TILES * RECENTRE_TILES;
        let key = TextureKey {
            zone: view.zone,
            tiles: TileRect::single(middle).grown(reach.min(MAX_REACH)).intersection(view.grid.bounds()),
            explored: view.fog.explored_count(),
            revision: view.grid.revision(),
            generation: frame.generation,
            ground,
            edge: frame.style.map.edge,
        };
        let index = self.drawn_count;
        self.drawn_count += 1;
        if self.textures.get(index).is_none_or(|texture| texture.key != key) {
            let picture = paint(view, &key).map(|(tiles, image)| (tiles, Texture2D::from_image(&image)));
            self.textures.truncate(index);
            self.textures.push(MapTexture { key, picture });
        }
        &self.textures[index].picture
    }
}

fn paint(view: &View, key: &TextureKey) -> Option<(TileRect, Image)> {
    let is_open = |tile: IVec2| view.grid.traits(tile).walkable || !view.grid.traits(tile).blocks_sight;
    let shown = || key.tiles.tiles().filter(|tile| view.fog.is_explored(*tile) && is_open(*tile));
    let (min, max) = shown().map(|tile| (tile, tile)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
    let tiles = TileRect { min, max }.grown(1);
    let size = (tiles.max - tiles.min + 1) * TEXELS_PER_TILE;
    let color_of = |id| faded(view.content.tile_appearance(view.biome, id).map_color(), key.ground);
    let colors: Vec<Color> = view.grid.legend().iter().map(color_of).collect();
    // Clear texels have the line's colour, so that the filter gives it no dark fringe.
    let mut texels = vec![faded(key.edge, 0.0).0; size.element_product() as usize];
    for tile in shown() {
        let is_edge = |step: IVec2| {
            let other = tile + step;
            view.grid.traits(tile).walkable
                && view.fog.is_explored(other)
                && !view.grid.traits(other).walkable
        };
        let [left, top, right, bottom] = [IVec2::NEG_X, IVec2::NEG_Y, IVec2::X, IVec2::Y].map(is_edge);
        let ground = colors[usize::from(view.grid.cell(tile))];
        let last = TEXELS_PER_TILE - 1;
        for IVec2 { x, y } in (TileRect { min: IVec2::ZERO, max: IVec2::splat(last) }).tiles() {
            let is_line = left && x == 0 || top && y == 0 || right && x == last || bottom && y == last;
            let texel = (tile - tiles.min) * TEXELS_PER_TILE + IVec2::new(x, y);
            texels[(texel.y * size.x + texel.x) as usize] = if is_line { key.edge.0 } else { ground.0 };
        }
    }
    Some((tiles, Image { bytes: texels.into_flattened(), width: size.x as u16, height: size.y as u16 }))
}

fn draw_marks(pen: Pen, frame: &FrameParams, map: &MapView, area: Rect, to_screen: impl Fn(Vec2) -> Vec2) {
    let view = frame.view;
    let style = &frame.style.map;
    let factor = (map.scale / 3.0).sqrt().clamp(0.8, 1.6);
    let mark = |position: Vec2, radius: f32, color: Color| {
        pen.diamond(position, radius * factor + 1.5, faded(DARK, map.opacity));
        pen.diamond(position, radius * factor, faded(color, map.opacity));
    };
    for entity in view.others.iter().chain([&view.hero]) {
        let (color, radius) = match entity.kind {
            EntityKind::Hero => (Some(style.hero), 3.5),
            EntityKind::Monster => (entity.is_enemy().then_some(style.enemy), 1.2 + 2.5 * entity.radius),
            EntityKind::Prop => (view.content.props.get(&entity.definition).landmark, 3.0),
            EntityKind::Item => {
                (entity.loot.as_ref().filter(|loot| loot.beam && !loot.hidden).map(|loot| loot.color), 2.0)
            }
            EntityKind::Projectile | EntityKind::Cast => (None, 0.0),
        };
        let position = to_screen(frame.position(entity));
        if let Some(color) = color.filter(|_| area.contains(position)) {
            mark(position, radius, color);
        }
    }
    if let Some(marker) = view.marker {
        // A marker beyond the edge slides in along the line to the middle, so that it still points the way.
        let offset = to_screen(marker) - area.centre();
        let room = (area.size() / 2.0 - 8.0).max(Vec2::ONE);
        let pulse = 0.7 + 0.3 * (frame.seconds * 6.0).sin();
        mark(
            area.centre() + offset / (offset.abs() / room).max_element().max(1.0),
            5.0,
            faded(style.marker, pulse),
        );
    }
}
