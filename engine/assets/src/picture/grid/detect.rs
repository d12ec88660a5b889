//! Detects the margin and the spacing of a sheet where its definition leaves them open.

use super::{
    guess::Guess,
    layout::{GridSpec, SheetGrid},
};
use anyhow::{Result, bail, ensure};
use glam::UVec2;
use image::RgbaImage;

/// The largest margin or spacing that is detected.
const MAX_GAP: u32 = 64;
/// The most candidate grids that a message lists.
const MAX_LISTED: usize = 6;

/// For each column of pixels, and for each row, whether it is clear or of one colour throughout.
struct BlankLines([Vec<bool>; 2]);

impl BlankLines {
    fn scan(picture: &RgbaImage) -> Self {
        let mut columns = vec![true; picture.width() as usize];
        let mut rows = vec![true; picture.height() as usize];
        let are_alike = |a: &image::Rgba<u8>, b: &image::Rgba<u8>| a == b || a[3] == 0 && b[3] == 0;
        for (x, y, pixel) in picture.enumerate_pixels() {
            columns[x as usize] &= are_alike(pixel, picture.get_pixel(x, 0));
            rows[y as usize] &= are_alike(pixel, picture.get_pixel(0, y));
        }
        Self([columns, rows])
    }

    /// Whether nothing is drawn around or between the grid's cells.
    fn surround(&self, grid: &SheetGrid) -> bool {
        self.0.iter().enumerate().all(|(axis, lines)| {
            let pitch = grid.frame[axis] + grid.spacing;
            let is_in_cell = |line: u32| {
                let within = line.checked_sub(grid.margin);
                within.is_some_and(|offset| {
                    offset / pitch < grid.cells[axis] && offset % pitch < grid.frame[axis]
                })
            };
            lines.iter().zip(0..).all(|(is_blank, line)| *is_blank || is_in_cell(line))
        })
    }

    /// Whether a drawing runs across the border of two cells that touch.
    fn are_crossed(&self, grid: &SheetGrid) -> bool {
        let is_crossed = |(axis, lines): (usize, &Vec<bool>)| {
            let mut borders =
                (1..grid.cells[axis]).map(|cell| (grid.margin + cell * grid.frame[axis]) as usize);
            borders.any(|line| !lines[line - 1] && !lines[line])
        };
        grid.spacing == 0 && self.0.iter().enumerate().any(is_crossed)
    }
}

impl SheetGrid {
    /// The grid of as many cells as fit; `None` if not even one does.
    fn fit(size: UVec2, frame: UVec2, margin: u32, spacing: u32) -> Option<Self> {
        let cells = (size + spacing).saturating_sub(UVec2::splat(margin)) / (frame + spacing);
        (cells.min_element() > 0).then_some(Self { frame, margin, spacing, cells })
    }

    /// The position just past the last cell.
    fn end(&self) -> UVec2 {
        self.corner(self.cells - 1) + self.frame
    }

    /// Whether the grid ends as tools end a sheet: with its margin, or with a spacing after the last cell too.
    fn fills(&self, size: UVec2) -> bool {
        let rest = size - self.end();
        [self.margin, self.spacing + self.margin, self.spacing]
            .into_iter()
            .any(|gap| rest == UVec2::splat(gap))
    }

    fn describe(&self) -> String {
        format!("`margin = {}, spacing = {}`", self.margin, self.spacing)
    }

    /// Grids with the same margin on all sides come first, as most sheets have that.
    fn describe_candidates(grids: &[Self], size: UVec2) -> String {
        let mut grids = grids.to_vec();
        grids.sort_by_key(|grid| grid.end() + grid.margin != size);
        let mut names: Vec<String> = grids.iter().take(MAX_LISTED).map(Self::describe).collect();
        if grids.len() > MAX_LISTED {
            names.push("others".into());
        }
        names.join(" or ")
    }

    pub fn detect(picture: &RgbaImage, spec: &GridSpec) -> Result<Guess<Self>> {
        let size = UVec2::from(picture.dimensions());
        let margin = spec.margin.unwrap_or_default();
        let frame = spec.frame.unwrap_or(size.saturating_sub(UVec2::splat(2 * margin)).max(UVec2::ONE));
        let misfit = format!(
            "it is {}x{}, which is no whole number of frames of {}x{}",
            size.x, size.y, frame.x, frame.y
        );
        let Some(stated) = Self::fit(size, frame, margin, spec.spacing.unwrap_or_default()) else {
            bail!(misfit)
        };
        let blank = BlankLines::scan(picture);
        if spec.margin.is_some() || spec.spacing.is_some() {
            let fits = stated.fills(size) || blank.surround(&stated);
            ensure!(fits, "{misfit} with {}", stated.describe());
            return Ok(Guess::certain(stated));
        }
        let end = stated.end();
        let is_padded =
            picture.enumerate_pixels().all(|(x, y, pixel)| pixel[3] == 0 || x < end.x && y < end.y);
        let is_stated_clean = is_padded && !blank.are_crossed(&stated);
        if is_stated_clean && end == size {
            return Ok(Guess::certain(stated));
        }
        let (crossed, clean): (Vec<_>, Vec<_>) =
            Self::candidates_with_gaps(size, frame, &blank).partition(|grid| blank.are_crossed(grid));
        let (exact, loose): (Vec<_>, Vec<_>) = clean.into_iter().partition(|grid| grid.fills(size));
        // These grids have a margin, and frames that touch.
        let touching: Vec<_> = crossed.into_iter().filter(|grid| grid.fills(size)).collect();
        // Clear padding leaves room for many grids, so only an exact fit casts doubt on a grid that cuts no drawing.
        let candidates = if is_stated_clean || !exact.is_empty() {
            &exact
        } else if !touching.is_empty() {
            &touching
        } else {
            &loose
        };
        let named = Self::describe_candidates(candidates, size);
        match &candidates[..] {
            [only] if !is_padded && only.fills(size) => Ok(Guess::certain(*only)),
            [only] if is_padded && !is_stated_clean && !exact.is_empty() => Ok(Guess::certain(*only)),
            [] if is_padded => {
                let is_usual = |axis: usize| end[axis] == size[axis] || size[axis].is_power_of_two();
                let ambiguity =
                    format!("{misfit}, and the rest is taken for padding; state `margin = 0` if it is");
                Ok(Guess { value: stated, ambiguity: (!is_usual(0) || !is_usual(1)).then_some(ambiguity) })
            }
            _ if is_padded => {
                let ambiguity = format!(
                    "it is read with {}, but may have {named}; state which it has",
                    stated.describe()
                );
                Ok(Guess { value: stated, ambiguity: Some(ambiguity) })
            }
            [] => bail!(misfit),
            _ => bail!("{misfit}; it may have {named}, so state which it has"),
        }
    }

    /// The grids with a margin or a spacing in which nothing is drawn.
    fn candidates_with_gaps(size: UVec2, frame: UVec2, blank: &BlankLines) -> impl Iterator<Item = Self> {
        let gaps = (0..=MAX_GAP).flat_map(|margin| (0..=MAX_GAP).map(move |spacing| (margin, spacing)));
        let grids = gaps.skip(1).filter_map(move |(margin, spacing)| Self::fit(size, frame, margin, spacing));
        // A lone cell has no spacing.
        let distinct = grids.filter(|grid| grid.spacing == 0 || grid.cells != UVec2::ONE);
        distinct.filter(|grid| blank.surround(grid))
    }
}
