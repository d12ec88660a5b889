//! Where in a sheet its frames lie: the margin and the spacing of its grid.
//! What a definition leaves open is read from the picture. Where that could be read two ways, it is said.

mod placing;

use anyhow::{Result, bail, ensure};
use glam::UVec2;
use image::{GenericImageView, RgbaImage};

/// Of a margin or a spacing that is not stated.
const MAX_GAP: u32 = 64;
const MAX_NAMED: usize = 6;

/// What a definition or a command says of a sheet.
#[derive(Clone, Copy, Debug, Default)]
pub struct GridSpec {
    /// The whole picture, if `None`.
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

/// A reading of a sheet, and what else the sheet might mean.
pub struct Guess<T> {
    pub value: T,
    pub ambiguity: Option<String>,
}

impl<T> Guess<T> {
    fn certain(taken: T) -> Self {
        Self { value: taken, ambiguity: None }
    }

    /// Warns of the doubt.
    pub fn warn_if_ambiguous(self, file: &str) -> T {
        if let Some(doubt) = self.ambiguity {
            log::warn!("warning: {file} is ambiguous: {doubt}");
        }
        self.value
    }
}

impl From<&exile_paint::Image> for GridSpec {
    fn from(image: &exile_paint::Image) -> Self {
        let frame = image.frame.as_deref().map(UVec2::from_slice);
        Self { frame, margin: image.margin, spacing: image.spacing, columns: image.columns }
    }
}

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
                within.is_some_and(|it| it / pitch < grid.cells[axis] && it % pitch < grid.frame[axis])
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
    /// `None` if not even one cell fits.
    fn fit(size: UVec2, frame: UVec2, margin: u32, spacing: u32) -> Option<Self> {
        let cells = (size + spacing).saturating_sub(UVec2::splat(margin)) / (frame + spacing);
        (cells.min_element() > 0).then_some(Self { frame, margin, spacing, cells })
    }

    pub fn corner(&self, cell: UVec2) -> UVec2 {
        cell * (self.frame + self.spacing) + self.margin
    }

    /// Just past the last cell.
    fn end(&self) -> UVec2 {
        self.corner(self.cells - 1) + self.frame
    }

    /// Whether it ends as tools end a sheet: with its margin, or with a spacing after the last cell too.
    fn fills(&self, size: UVec2) -> bool {
        let rest = size - self.end();
        [self.margin, self.spacing + self.margin, self.spacing]
            .into_iter()
            .any(|gap| rest == UVec2::splat(gap))
    }

    fn describe(&self) -> String {
        format!("`margin = {}, spacing = {}`", self.margin, self.spacing)
    }

    /// Those with the same margin all round come first, as most sheets have that.
    fn describe_candidates(grids: &[Self], size: UVec2) -> String {
        let mut grids = grids.to_vec();
        grids.sort_by_key(|grid| grid.end() + grid.margin != size);
        let named = grids.iter().take(MAX_NAMED).map(Self::describe);
        named.chain((grids.len() > MAX_NAMED).then(|| "others".into())).collect::<Vec<_>>().join(" or ")
    }

    pub fn detect(picture: &RgbaImage, cutting: &GridSpec) -> Result<Guess<Self>> {
        let size = UVec2::from(picture.dimensions());
        let margin = cutting.margin.unwrap_or_default();
        let frame = cutting.frame.unwrap_or(size.saturating_sub(UVec2::splat(2 * margin)).max(UVec2::ONE));
        let misfit = format!(
            "it is {}x{}, which is no whole number of frames of {}x{}",
            size.x, size.y, frame.x, frame.y
        );
        let Some(stated) = Self::fit(size, frame, margin, cutting.spacing.unwrap_or_default()) else {
            bail!(misfit)
        };
        let blank = BlankLines::scan(picture);
        if cutting.margin.is_some() || cutting.spacing.is_some() {
            let fits = stated.fills(size) || blank.surround(&stated);
            ensure!(fits, "{misfit} with {}", stated.describe());
            return Ok(Guess::certain(stated));
        }
        let end = stated.end();
        let is_padded =
            picture.enumerate_pixels().all(|(x, y, pixel)| pixel[3] == 0 || x < end.x && y < end.y);
        let is_sound = is_padded && !blank.are_crossed(&stated);
        if is_sound && end == size {
            return Ok(Guess::certain(stated));
        }
        let (crossed, clean): (Vec<_>, Vec<_>) =
            Self::candidates_with_gaps(size, frame, &blank).partition(|grid| blank.are_crossed(grid));
        let (exact, loose): (Vec<_>, Vec<_>) = clean.into_iter().partition(|grid| grid.fills(size));
        // Frames that touch within a margin.
        let touching: Vec<_> = crossed.into_iter().filter(|grid| grid.fills(size)).collect();
        // Clear padding leaves room for many grids, so it takes an exact fit to doubt one that cuts no drawing.
        let others = match () {
            () if is_sound || !exact.is_empty() => &exact,
            () if !touching.is_empty() => &touching,
            () => &loose,
        };
        let named = Self::describe_candidates(others, size);
        match (&others[..], is_padded) {
            ([only], false) if only.fills(size) => Ok(Guess::certain(*only)),
            ([only], true) if !is_sound && !exact.is_empty() => Ok(Guess::certain(*only)),
            (_, true) if others.is_empty() => {
                let is_usual = |axis: usize| end[axis] == size[axis] || size[axis].is_power_of_two();
                let doubt =
                    format!("{misfit}, and the rest is taken for padding; state `margin = 0` if it is");
                Ok(Guess { value: stated, ambiguity: (!is_usual(0) || !is_usual(1)).then_some(doubt) })
            }
            (_, true) => {
                let doubt = format!(
                    "it is read with {}, but may have {named}; state which it has",
                    stated.describe()
                );
                Ok(Guess { value: stated, ambiguity: Some(doubt) })
            }
            (_, false) if others.is_empty() => bail!(misfit),
            (_, false) => bail!("{misfit}; it may have {named}, so state which it has"),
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

    /// Its cells like lines of text, with so many in each.
    pub fn cells_by_row(&self, columns: u32) -> impl Iterator<Item = UVec2> + use<> {
        (0..self.cells.y).flat_map(move |y| (0..columns).map(move |x| UVec2::new(x, y)))
    }

    pub fn is_drawn(&self, picture: &RgbaImage, cell: UVec2) -> bool {
        let corner = self.corner(cell);
        picture.view(corner.x, corner.y, self.frame.x, self.frame.y).pixels().any(|(.., pixel)| pixel[3] > 0)
    }
}
