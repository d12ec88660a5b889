//! The icons of models, as textures for the interface.

use super::pen::Pen;
use crate::art::{Art, Sort};
use exile_assets::contact::Scissors;
use exile_data::Id;
use exile_script::interface::Picture;
use glam::{UVec2, Vec2};
use macroquad::texture::Texture2D;
use rustc_hash::FxHashMap;

/// Beyond this many, all are dropped and those in use are made again.
const MOST_ICONS: usize = 1024;

struct Icon {
    texture: Texture2D,
    /// In sides of its square, from the middle.
    min: Vec2,
    size: Vec2,
}

/// By model and side in physical pixels. Each is resized to that, which no filter on the GPU does as well.
#[derive(Default)]
pub struct Icons {
    made: FxHashMap<(Id, u32), Option<Icon>>,
    art_edition: u32,
}

impl Icons {
    pub fn draw(&mut self, pen: Pen, art: &mut Art, picture: &Picture) {
        if std::mem::replace(&mut self.art_edition, art.edition) != art.edition
            || self.made.len() > MOST_ICONS
        {
            self.made.clear();
        }
        let side = ((picture.size * pen.scale * macroquad::window::screen_dpi_scale()) as u32)
            .next_multiple_of(4)
            .min(512);
        let icon =
            self.made.entry((picture.model.clone(), side)).or_insert_with(|| make(art, &picture.model, side));
        if let Some(Icon { texture, min, size }) = icon {
            let corner = |corner: Vec2| {
                (
                    Vec2::new(picture.x, picture.y) + (*min + *size * corner) * picture.size,
                    picture.color,
                    corner,
                )
            };
            pen.polygon([Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].into_iter().map(corner), Some(texture));
        }
    }
}

/// A model without an icon shows as it stands.
fn make(art: &mut Art, model: &Id, side: u32) -> Option<Icon> {
    let (baked, frames) = art.find(Sort::Model, model);
    let region = frames.icon.or_else(|| {
        let body = frames.variants().next()?.body;
        let size = UVec2::from(body.size).as_vec2();
        Some(exile_assets::manifest::Region { pivot: (size / 2.0).into(), scale: size.max_element(), ..body })
    })?;
    let layer = Scissors::new(&baked.atlas).cut(&region, side as f32 / region.scale).ok()?;
    let (size, side) = (UVec2::from(layer.picture.dimensions()), side as f32);
    let texture = Texture2D::from_rgba8(size.x as u16, size.y as u16, &layer.picture);
    Some(Icon { texture, min: layer.corner.as_vec2() / side, size: size.as_vec2() / side })
}
