//! Tiled's three spaces: tiles, the pixels in which objects are placed, and the screen, on which layers are
//! moved, objects turned and the pictures of tiles drawn. On an orthogonal map the last two are the same.

use crate::tmx::{
    error::{Error, malformed},
    parse::document::Map,
};
use glam::DVec2;

#[derive(Clone, Copy)]
pub struct MapGeometry {
    pub is_isometric: bool,
    /// The size of one tile on the screen.
    pub tile_size: DVec2,
}

impl MapGeometry {
    pub fn new(map: &Map) -> Result<Self, Error> {
        let is_isometric = match map.orientation.as_str() {
            "isometric" => true,
            "orthogonal" | "" => false,
            other => return Err(Error::Orientation(other.into())),
        };
        let tile_size = DVec2::new(map.tilewidth.0, map.tileheight.0);
        if tile_size.min_element() < 1.0 {
            return Err(malformed("its `tilewidth` and `tileheight` must be at least 1"));
        }
        Ok(Self { is_isometric, tile_size })
    }

    /// On an isometric map, both axes are measured in heights of a tile.
    pub fn pixels_to_tiles(self, pixels: DVec2) -> DVec2 {
        pixels / if self.is_isometric { DVec2::splat(self.tile_size.y) } else { self.tile_size }
    }

    pub fn screen_to_tiles(self, offset: DVec2) -> DVec2 {
        let DVec2 { x, y } = offset / self.tile_size;
        if self.is_isometric { DVec2::new(y + x, y - x) } else { DVec2::new(x, y) }
    }

    fn tiles_to_screen(self, DVec2 { x, y }: DVec2) -> DVec2 {
        self.tile_size * if self.is_isometric { DVec2::new(x - y, x + y) / 2.0 } else { DVec2::new(x, y) }
    }

    /// Rotates offsets, which are in tiles, clockwise on the screen.
    pub fn rotate(self, offsets: &mut [DVec2], degrees: f64) {
        let quarters = degrees.rem_euclid(360.0) / 90.0;
        if quarters == 0.0 {
            return;
        }
        let rotation = DVec2::from_angle(degrees.to_radians());
        // A right angle must keep an object on the grid's lines.
        let rotation = if quarters.fract() == 0.0 { rotation.round() } else { rotation };
        for offset in offsets {
            *offset = self.screen_to_tiles(rotation.rotate(self.tiles_to_screen(*offset)));
        }
    }

    /// The corners of the ground under a tile's picture, in tiles from the point that it is aligned by.
    pub fn footprint(self, size: DVec2, alignment: &str) -> Vec<DVec2> {
        let anchor = match alignment {
            "topleft" => DVec2::new(0.0, 0.0),
            "top" => DVec2::new(0.5, 0.0),
            "topright" => DVec2::new(1.0, 0.0),
            "left" => DVec2::new(0.0, 0.5),
            "center" => DVec2::new(0.5, 0.5),
            "right" => DVec2::new(1.0, 0.5),
            "bottomleft" => DVec2::new(0.0, 1.0),
            "bottom" => DVec2::new(0.5, 1.0),
            "bottomright" => DVec2::new(1.0, 1.0),
            _ if self.is_isometric => DVec2::new(0.5, 1.0),
            _ => DVec2::new(0.0, 1.0),
        };
        if !self.is_isometric {
            return corners(self.screen_to_tiles(-anchor * size), self.screen_to_tiles(size));
        }
        // An isometric picture stands upright, on the largest diamond that fits at its foot.
        let foot = self.screen_to_tiles((DVec2::new(0.5, 1.0) - anchor) * size);
        corners(foot, -DVec2::splat((size / self.tile_size).min_element()))
    }
}

pub fn corners(first: DVec2, size: DVec2) -> Vec<DVec2> {
    [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::ONE].map(|corner| first + corner * size).into()
}
