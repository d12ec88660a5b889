//! The map as a guest knows it: what is explored, and the rim beyond that on which its picture depends.

use crate::wire::News;
use exile_data::Id;
use exile_map::{INFLUENCE, TileRect};
use exile_sim::view::View;
use std::collections::BTreeMap;

/// A map that is revealed at once goes out over several snapshots.
const MOST_EXPLORED_AT_ONCE: usize = 16_384;

pub struct Ground {
    legend: Vec<Id>,
    explored: Vec<u8>,
    explored_count: u32,
    cells: Vec<Option<u8>>,
    revision: u32,
}

/// From rising numbers to the gaps between them, which are small.
fn gaps() -> impl FnMut(usize) -> u32 {
    let mut last = 0;
    move |number| (number - std::mem::replace(&mut last, number)) as u32
}

impl Ground {
    pub fn new(View { grid, fog, .. }: &View) -> Self {
        Self {
            legend: Vec::new(),
            explored: vec![0; fog.explored_bits().len()],
            explored_count: 0,
            cells: vec![None; grid.size().element_product() as usize],
            revision: grid.revision(),
        }
    }

    pub fn update(&mut self, view: &View, news: &mut Vec<News>) {
        let (View { grid, fog, .. }, bounds) = (view, view.grid.bounds());
        if self.legend != grid.legend() {
            self.legend = grid.legend().to_vec();
            news.push(News::Legend(self.legend.clone()));
        }
        let explored = self.newly_explored(view);
        let rim = explored
            .iter()
            .flat_map(|bit| TileRect::single(fog.tile_of_bit(*bit as u32)).grown(INFLUENCE).tiles());
        let since = std::mem::replace(&mut self.revision, grid.revision());
        let changed = grid.chunks().tiles().take_while(|_| since != grid.revision());
        let changed = changed.filter(|chunk| grid.chunk_revision(*chunk) > since);
        let changed = changed.flat_map(|chunk| grid.chunk_tiles(chunk).tiles());

        let mut cells = BTreeMap::new();
        for (tile, is_due) in rim.map(|tile| (tile, true)).chain(changed.map(|tile| (tile, false))) {
            let (Some(index), now) = (bounds.index(tile), grid.cell(tile)) else { continue };
            if self.cells[index].map_or(is_due, |told| told != now) {
                self.cells[index] = Some(now);
                cells.insert(index, now);
            }
        }
        if !explored.is_empty() || !cells.is_empty() {
            let mut gap = gaps();
            let cells = cells.into_iter().map(|(index, cell)| (gap(index), cell)).collect();
            news.push(News::Ground { explored: explored.into_iter().map(gaps()).collect(), cells });
        }
    }

    fn newly_explored(&mut self, View { fog, .. }: &View) -> Vec<usize> {
        let mut bits = Vec::new();
        if self.explored_count == fog.explored_count() {
            return bits;
        }
        for (place, (told, now)) in self.explored.iter_mut().zip(fog.explored_bits()).enumerate() {
            if bits.len() >= MOST_EXPLORED_AT_ONCE {
                return bits;
            }
            let fresh = now & !std::mem::replace(told, *now);
            bits.extend(
                (0..8)
                    .take_while(|_| fresh != 0)
                    .filter(|bit| fresh & 1 << bit != 0)
                    .map(|bit| place * 8 + bit),
            );
        }
        self.explored_count = fog.explored_count();
        bits
    }
}
