//! The cells of a sprite sheet.

use exile_art::Image;
use glam::UVec2;
use image::{GenericImageView, RgbaImage};

/// What a definition or a command states about a sheet's grid.
#[derive(Clone, Copy, Debug, Default)]
pub struct GridSpec {
    /// The size of a frame; `None` for the whole picture.
    pub frame: Option<UVec2>,
    pub margin: Option<u32>,
    pub spacing: Option<u32>,
    /// How many cells of each row hold frames.
    pub columns: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SheetGrid {
    pub frame: UVec2,
    pub margin: u32,
    pub spacing: u32,
    /// How many cells there are across and down.
    pub cells: UVec2,
}

impl From<&Image> for GridSpec {
    fn from(image: &Image) -> Self {
        let frame = image.frame.as_deref().map(UVec2::from_slice);
        Self { frame, margin: image.margin, spacing: image.spacing, columns: image.columns }
    }
}

impl SheetGrid {
    pub fn corner(&self, cell: UVec2) -> UVec2 {
        cell * (self.frame + self.spacing) + self.margin
    }

    /// The cells in reading order, with `columns` taken from each row.
    pub fn cells_by_row(&self, columns: u32) -> impl Iterator<Item = UVec2> + use<> {
        (0..self.cells.y).flat_map(move |y| (0..columns).map(move |x| UVec2::new(x, y)))
    }

    pub fn is_drawn(&self, picture: &RgbaImage, cell: UVec2) -> bool {
        let corner = self.corner(cell);
        picture.view(corner.x, corner.y, self.frame.x, self.frame.y).pixels().any(|(.., pixel)| pixel[3] > 0)
    }
}
