//! The quads of what stands and lies on tiles: walls, obstacles, their shadows, and scatter.

use super::builder::MeshBuilder;
use crate::render::{
    frame::depth_of,
    math::{HashRng, value_noise},
    terrain::{
        atlas::{AtlasRect, TileSprite},
        mesh::{self, Layer, Vertex, VertexKind},
        palette::TERRACE_HEIGHT,
    },
};
use exile_map::{Camera, HALF_TILE, TileRect, centre_of, path::NEIGHBOURS};
use exile_storage::Quality;
use glam::{IVec2, Vec2, Vec3};

/// The brightness of the rows behind a cliff's face.
const BACK_ROW_BRIGHTNESS: [f32; 2] = [0.62, 0.3];
/// Black, with the cover that makes it three quarters opaque; see `fringe.frag`.
const SHADOW_COLOR: [u8; 4] = [0, 0, 0, 14];

/// A sprite at its place in the world, before it becomes a quad.
struct PlacedTileSprite<'a> {
    sprite: &'a TileSprite,
    /// The tile that it takes its fog and light from.
    anchor: IVec2,
    position: Vec2,
    lift: f32,
    brightness: f32,
}

impl<'a> MeshBuilder<'a> {
    /// Chooses a tile's sprite: a low one where a tall one would hide open ground.
    fn choose_sprite(&self, tile: IVec2, reach: i32) -> Option<&'a TileSprite> {
        let style = self.style(tile);
        let mut behind = TileRect { min: IVec2::splat(-reach), max: IVec2::ZERO }
            .tiles()
            .filter(|step| (step.x - step.y).abs() <= 1);
        let is_low = !style.low_models.is_empty()
            && behind.any(|step| step != IVec2::ZERO && self.grid.is_walkable(tile + step));
        HashRng::for_tile(tile, 3).choose(if is_low { &style.low_models } else { &style.models })
    }

    /// Adds what stands on a tile, and returns whether that hides the tile's ground.
    pub fn add_standing(&mut self, tile: IVec2) -> bool {
        let Some(sprite) = self.choose_sprite(tile, 2) else { return false };
        let placement =
            PlacedTileSprite { sprite, anchor: tile, position: centre_of(tile), lift: 0.0, brightness: 1.0 };
        self.add_upright_sprite(tile, &placement);
        let falls_on_ground = [IVec2::X, IVec2::NEG_Y, IVec2::new(1, -1), IVec2::Y]
            .iter()
            .any(|step| !self.is_wall(tile + *step));
        if let Some(shadow) = sprite.shadow.filter(|_| self.palette.quality > Quality::Low && falls_on_ground)
        {
            self.add_flat_sprite(Layer::Shadow, &shadow, placement.position, [SHADOW_COLOR, [0; 4]], false);
        }
        sprite.hides_ground
    }

    /// A cliff goes on for a row or two behind its face. Those rows belong to the nearest tile of the
    /// face and show with it, so they tell nothing of what lies beyond.
    pub fn add_cliff_back_row(&mut self, tile: IVec2) {
        let rows = self.palette.quality as i32;
        let faces = TileRect::single(tile).grown(rows).tiles().filter(|near| !self.is_buried(*near));
        // Of two faces that are equally near, take the one on the viewer's side.
        let Some(anchor) = faces.min_by_key(|near| ((*near - tile).length_squared(), -near.element_sum()))
        else {
            return;
        };
        let Some(sprite) = self.choose_sprite(tile, 3) else { return };
        let row = (anchor - tile).abs().max_element();
        let is_behind = anchor.element_sum() > tile.element_sum();
        let lift = if is_behind {
            TERRACE_HEIGHT * row as f32 * HashRng::for_tile(tile, 4).range(0.4, 1.0)
        } else {
            0.0
        };
        self.add_upright_sprite(
            tile,
            &PlacedTileSprite {
                sprite,
                anchor,
                position: centre_of(tile),
                lift,
                brightness: BACK_ROW_BRIGHTNESS[row as usize - 1],
            },
        );
    }

    fn add_upright_sprite(
        &mut self,
        tile: IVec2,
        &PlacedTileSprite { sprite, anchor, position, lift, brightness }: &PlacedTileSprite,
    ) {
        let style = self.style(tile);
        let scale = self.palette.texels_per_pixel;
        // A sprite that can be walked over lies behind whoever stands on it. It has one depth throughout, so
        // that it sorts as a whole.
        let depth = depth_of(position) + if self.grid.is_walkable(tile) { -0.75 } else { 0.0 };
        let place = mesh::encode_place(anchor.as_vec2(), VertexKind::Standing, !sprite.uses_palette, depth);
        let origin = ((Camera::world_to_iso(position) - Vec2::Y * lift) * scale).round();
        let (top, bottom) = sprite.body.bounds;
        let brightness = brightness * HashRng::for_tile(tile, 5).range(0.88, 1.1);
        let [red, green, blue, _] =
            style.edge.map(|channel| (f32::from(channel) * brightness.min(1.0)) as u8);
        let vertex = |offset: Vec2| {
            let up = (bottom.y - offset.y) / (bottom.y - top.y).max(1.0);
            let color = if sprite.uses_palette {
                style.side.lerp(style.base, 0.6 + 0.4 * up)
            } else {
                Vec3::splat(0.5)
            };
            let side = (offset.x / scale / HALF_TILE.x).clamp(-1.0, 0.99);
            Vertex {
                pixel: (origin + offset) / scale,
                texel: mesh::encode_texel(sprite.body.origin + offset),
                place,
                base: mesh::encode_color(color * brightness, 128.0 + side * 128.0),
                edge: [red, green, blue, style.edge[3] & 0xf0],
            }
        };
        self.add_sprite(Layer::Standing, &sprite.body, vertex);
    }

    /// Adds a sprite that lies on the ground, lit like the ground beneath it.
    fn add_flat_sprite(
        &mut self,
        layer: Layer,
        rect: &AtlasRect,
        position: Vec2,
        [base, edge]: [[u8; 4]; 2],
        has_own_colors: bool,
    ) {
        let scale = self.palette.texels_per_pixel;
        let origin = (Camera::world_to_iso(position) * scale).round();
        let place = mesh::encode_place(position, VertexKind::Lying, has_own_colors, 0.0);
        self.add_sprite(layer, rect, |offset| Vertex {
            pixel: (origin + offset) / scale,
            texel: mesh::encode_texel(rect.origin + offset),
            place,
            base,
            edge,
        });
    }

    pub fn add_scatter(&mut self, tile: IVec2) {
        let style = self.style(tile);
        let mut rng = HashRng::for_tile(tile, 6);
        let is_blocked = |near: IVec2| !self.grid.is_walkable(near) && self.style(near).height >= 0.0;
        let by_wall = !style.scatter.is_empty() && NEIGHBOURS.iter().any(|step| is_blocked(tile + *step));
        for (scatter, salt) in style.scatter.iter().zip(10..) {
            // Things grow and gather in patches.
            let chance =
                scatter.chances[usize::from(by_wall)] * (0.2 + 1.6 * value_noise(tile.as_vec2() / 3.5, salt));
            let roll = rng.next_f32();
            let position = tile.as_vec2() + Vec2::new(rng.range(0.15, 0.85), rng.range(0.15, 0.85));
            let Some(sprite) = rng.choose(&scatter.sprites).filter(|_| roll < chance) else { continue };
            let color =
                if sprite.uses_palette { scatter.base } else { Vec3::splat(0.5) } * rng.range(0.8, 1.05);
            if let Some(shadow) = &sprite.shadow {
                self.add_flat_sprite(Layer::Scatter, shadow, position, [SHADOW_COLOR, [0; 4]], false);
            }
            let colors = [mesh::encode_color(color, 255.0), scatter.edge];
            self.add_flat_sprite(Layer::Scatter, &sprite.body, position, colors, !sprite.uses_palette);
        }
    }
}
