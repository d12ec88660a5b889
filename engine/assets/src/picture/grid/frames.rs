//! Finds the cells of a sheet that hold a model's frames.

use super::{guess::Guess, layout::SheetGrid};
use anyhow::{Result, ensure};
use glam::UVec2;
use image::RgbaImage;

impl SheetGrid {
    /// The cell of each frame. `headings` has the number of frames that each heading needs.
    pub fn frame_cells(
        &self,
        picture: &RgbaImage,
        columns: Option<u32>,
        headings: &[usize],
    ) -> Result<Guess<Vec<UVec2>>> {
        let count: usize = headings.iter().sum();
        let across = columns.unwrap_or(self.cells.x);
        ensure!(
            across <= self.cells.x,
            "it has {} columns of frames, and `columns` is {across}",
            self.cells.x
        );
        let in_reading_order: Vec<UVec2> = self.cells_by_row(across).take(count).collect();
        let held = in_reading_order.len();
        ensure!(held == count, "it has {held} frames, and the model's headings and clips need {count}");
        if columns.is_some() || self.cells.y == 1 {
            return Ok(Guess::certain(in_reading_order));
        }
        let drawn: Vec<UVec2> =
            self.cells_by_row(across).filter(|cell| self.is_drawn(picture, *cell)).collect();
        let has_unread = drawn.last().is_some_and(|last| (last.y * across + last.x) as usize >= count);
        if !has_unread {
            return Ok(Guess::certain(in_reading_order));
        }
        // Rows may end early, whether each holds a heading or a clip.
        let rows: Vec<&[UVec2]> = drawn.chunk_by(|a, b| a.y == b.y).collect();
        let are_flush = rows.iter().all(|row| row[row.len() - 1].x as usize == row.len() - 1);
        if drawn.len() == count && are_flush {
            return Ok(Guess::certain(drawn));
        }
        let longest = headings.iter().copied().max().unwrap_or_default();
        let has_row_per_heading = rows.len() == headings.len() && longest <= across as usize;
        if has_row_per_heading {
            let heading_cells = |(row, count): (&&[UVec2], &usize)| {
                let y = row[0].y;
                (0..*count as u32).map(move |x| UVec2::new(x, y))
            };
            let by_rows: Vec<UVec2> = rows.iter().zip(headings).flat_map(heading_cells).collect();
            let are_alike = rows.iter().all(|row| row.len() == rows[0].len());
            if are_alike || rows.iter().zip(headings).all(|(row, count)| row.len() <= *count) {
                let ambiguity = format!(
                    "its rows are longer than the {longest} frames of a heading, and each heading is given a row; \
                     state `columns = {longest}` for that, or `columns = {across}` to read it like lines of text"
                );
                let has_spare = by_rows != in_reading_order && rows[0].len() > longest;
                return Ok(Guess { value: by_rows, ambiguity: has_spare.then_some(ambiguity) });
            }
        }
        let ambiguity = format!(
            "{} frames are drawn and the model needs {count}, which are read like lines of text; \
             state in `columns` how many of each row's {across} to take",
            drawn.len()
        );
        Ok(Guess { value: in_reading_order, ambiguity: (count > 1).then_some(ambiguity) })
    }
}
