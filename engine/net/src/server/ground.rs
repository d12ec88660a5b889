//! The map as a guest knows it: what is explored, and the rim beyond that on which its picture depends.

use crate::wire::ReliableUpdate;
use exile_data::Id;
use exile_map::{TILE_INFLUENCE_RADIUS, TileRect};
use exile_sim::view::View;
use std::collections::BTreeMap;

/// A map that is revealed at once goes out over several snapshots.
const MAX_EXPLORED_PER_UPDATE: usize = 16_384;

pub struct SentTiles {
    legend: Vec<Id>,
    explored: Vec<u8>,
    explored_count: u32,
    cells: Vec<Option<u8>>,
    revision: u32,
}

/// From rising numbers to the gaps between them, which are small.
fn gap_encoder() -> impl FnMut(usize) -> u32 {
    let mut last = 0;
    move |number| (number - std::mem::replace(&mut last, number)) as u32
}

impl SentTiles {
    pub fn new(View { grid, fog, .. }: &View) -> Self {
        Self {
            legend: Vec::new(),
            explored: vec![0; fog.explored_bits().len()],
            explored_count: 0,
            cells: vec![None; grid.size().element_product() as usize],
            revision: grid.revision(),
        }
    }

    pub fn update(&mut self, view: &View, news: &mut Vec<ReliableUpdate>) {
        let (View { grid, fog, .. }, bounds) = (view, view.grid.bounds());
        if self.legend != grid.legend() {
            self.legend = grid.legend().to_vec();
            news.push(ReliableUpdate::Legend(self.legend.clone()));
        }
        let explored = self.take_newly_explored(view);
        let rim = explored.iter().flat_map(|bit| {
            TileRect::single(fog.tile_of_bit(*bit as u32)).grown(TILE_INFLUENCE_RADIUS).tiles()
        });
        let since = std::mem::replace(&mut self.revision, grid.revision());
        let changed = grid.chunk_bounds().tiles().take_while(|_| since != grid.revision());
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
            let mut gap = gap_encoder();
            let cells = cells.into_iter().map(|(index, cell)| (gap(index), cell)).collect();
            news.push(ReliableUpdate::Tiles {
                explored: explored.into_iter().map(gap_encoder()).collect(),
                cells,
            });
        }
    }

    fn take_newly_explored(&mut self, View { fog, .. }: &View) -> Vec<usize> {
        let mut bits = Vec::new();
        if self.explored_count == fog.explored_count() {
            return bits;
        }
        for (place, (told, now)) in self.explored.iter_mut().zip(fog.explored_bits()).enumerate() {
            if bits.len() >= MAX_EXPLORED_PER_UPDATE {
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
