//! The quads of what stands and lies on tiles: walls, obstacles, their shadows, and scatter.

use super::{
    atlas::{AtlasRect, TileSprite},
    mesh::{self, Layer, MeshBuilder, Vertex, VertexKind},
};
use crate::render::{
    curves::{HashRng, value_noise},
    depth_of,
};
use exile_map::{Camera, HALF_TILE, TileRect, centre_of, path::NEIGHBOURS};
use exile_storage::Quality;
use glam::{IVec2, Vec2, Vec3};

/// How far a cliff rises with each row behind its face, in pixels at zoom 1.
const TERRACE_HEIGHT: f32 = 9.0;
pub const MAX_LIFT: f32 = 2.0 * TERRACE_HEIGHT;
/// How bright those rows are.
const BACK_ROW_BRIGHTNESS: [f32; 2] = [0.62, 0.3];
/// Black, with the cover that makes it three quarters opaque; see `fringe.frag`.
const SHADOW_COLOR: [u8; 4] = [0, 0, 0, 14];

/// One picture at one place, before it is a quad.
struct PlacedTileSprite<'a> {
    sprite: &'a TileSprite,
    /// The tile whose fog and light it has.
    anchor: IVec2,
    position: Vec2,
    lift: f32,
    brightness: f32,
}

impl<'a> MeshBuilder<'a> {
    /// Low where it would hide open ground.
    fn choose_sprite(&self, tile: IVec2, reach: i32) -> Option<&'a TileSprite> {
        let entry = self.style(tile);
        let mut behind = TileRect { min: IVec2::splat(-reach), max: IVec2::ZERO }
            .tiles()
            .filter(|step| (step.x - step.y).abs() <= 1);
        let is_low = !entry.low_models.is_empty()
            && behind.any(|step| step != IVec2::ZERO && self.grid.is_walkable(tile + step));
        HashRng::for_tile(tile, 3).choose(if is_low { &entry.low_models } else { &entry.models })
    }

    /// Returns whether what stands there hides the tile's ground.
    pub fn add_standing(&mut self, tile: IVec2) -> bool {
        let Some(picture) = self.choose_sprite(tile, 2) else { return false };
        let stand = PlacedTileSprite {
            sprite: picture,
            anchor: tile,
            position: centre_of(tile),
            lift: 0.0,
            brightness: 1.0,
        };
        self.add_upright_sprite(tile, &stand);
        let falls_on_ground = [IVec2::X, IVec2::NEG_Y, IVec2::new(1, -1), IVec2::Y]
            .iter()
            .any(|step| !self.is_wall(tile + *step));
        if let Some(shadow) =
            picture.shadow.filter(|_| self.palette.quality > Quality::Low && falls_on_ground)
        {
            self.add_flat_sprite(Layer::Shadow, &shadow, stand.position, [SHADOW_COLOR, [0; 4]], false);
        }
        picture.hides_ground
    }

    /// A cliff goes on for a row or two behind its face. Those rows belong to the nearest tile of the
    /// face and show with it, so they tell nothing of what lies beyond.
    pub fn add_cliff_back_row(&mut self, tile: IVec2) {
        let rows = self.palette.quality as i32;
        let faces = TileRect::single(tile).grown(rows).tiles().filter(|near| !self.is_buried(*near));
        // Of two that are as near, the one on the viewer's side.
        let Some(anchor) = faces.min_by_key(|near| ((*near - tile).length_squared(), -near.element_sum()))
        else {
            return;
        };
        let Some(picture) = self.choose_sprite(tile, 3) else { return };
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
                sprite: picture,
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
        &PlacedTileSprite { sprite: picture, anchor, position: at, lift, brightness: light }: &PlacedTileSprite,
    ) {
        let (entry, scale) = (self.style(tile), self.palette.texels_per_pixel);
        // What can be walked over lies behind whoever stands on it. One depth for the whole picture
        // makes it sort against a sprite as a whole.
        let depth = depth_of(at) + if self.grid.is_walkable(tile) { -0.75 } else { 0.0 };
        let place = mesh::encode_place(anchor.as_vec2(), VertexKind::Standing, !picture.uses_palette, depth);
        let (origin, (top, bottom)) =
            (((Camera::world_to_iso(at) - Vec2::Y * lift) * scale).round(), picture.body.bounds);
        let light = light * HashRng::for_tile(tile, 5).range(0.88, 1.1);
        let [red, green, blue, _] = entry.edge.map(|channel| (f32::from(channel) * light.min(1.0)) as u8);
        let vertex = |offset: Vec2| {
            let up = (bottom.y - offset.y) / (bottom.y - top.y).max(1.0);
            let color = if picture.uses_palette {
                entry.side.lerp(entry.base, 0.6 + 0.4 * up)
            } else {
                Vec3::splat(0.5)
            };
            let side = (offset.x / scale / HALF_TILE.x).clamp(-1.0, 0.99);
            Vertex {
                pixel: (origin + offset) / scale,
                texel: mesh::encode_texel(picture.body.origin + offset),
                place,
                base: mesh::encode_color(color * light, 128.0 + side * 128.0),
                edge: [red, green, blue, entry.edge[3] & 0xf0],
            }
        };
        self.add_sprite(Layer::Standing, &picture.body, vertex);
    }

    /// A picture that lies on the ground, with the light of the place where it lies.
    fn add_flat_sprite(
        &mut self,
        layer: Layer,
        placed: &AtlasRect,
        at: Vec2,
        [base, edge]: [[u8; 4]; 2],
        has_own_colors: bool,
    ) {
        let scale = self.palette.texels_per_pixel;
        let (origin, place) = (
            (Camera::world_to_iso(at) * scale).round(),
            mesh::encode_place(at, VertexKind::Lying, has_own_colors, 0.0),
        );
        self.add_sprite(layer, placed, |offset| Vertex {
            pixel: (origin + offset) / scale,
            texel: mesh::encode_texel(placed.origin + offset),
            place,
            base,
            edge,
        });
    }

    pub fn add_scatter(&mut self, tile: IVec2) {
        let (entry, mut luck) = (self.style(tile), HashRng::for_tile(tile, 6));
        let is_blocked = |near: IVec2| !self.grid.is_walkable(near) && self.style(near).height >= 0.0;
        let by_wall = !entry.scatter.is_empty() && NEIGHBOURS.iter().any(|step| is_blocked(tile + *step));
        for (strewn, number) in entry.scatter.iter().zip(10..) {
            // Things grow and gather in patches.
            let chance = strewn.chances[usize::from(by_wall)]
                * (0.2 + 1.6 * value_noise(tile.as_vec2() / 3.5, number));
            let (roll, at) =
                (luck.next_f32(), tile.as_vec2() + Vec2::new(luck.range(0.15, 0.85), luck.range(0.15, 0.85)));
            let Some(picture) = luck.choose(&strewn.sprites).filter(|_| roll < chance) else { continue };
            let color =
                if picture.uses_palette { strewn.base } else { Vec3::splat(0.5) } * luck.range(0.8, 1.05);
            if let Some(shadow) = &picture.shadow {
                self.add_flat_sprite(Layer::Scatter, shadow, at, [SHADOW_COLOR, [0; 4]], false);
            }
            let colors = [mesh::encode_color(color, 255.0), strewn.edge];
            self.add_flat_sprite(Layer::Scatter, &picture.body, at, colors, !picture.uses_palette);
        }
    }
}
