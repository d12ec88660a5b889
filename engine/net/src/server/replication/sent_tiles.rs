//! The part of a map that a guest has been sent: the explored tiles, and the rim of tiles that affect their picture.

use crate::wire::ReliableUpdate;
use exile_data::Id;
use exile_map::{Grid, TILE_INFLUENCE_RADIUS, TileRect};
use exile_sim::view::View;
use std::collections::BTreeMap;

/// A map that is revealed at once goes out over several snapshots.
const MAX_EXPLORED_PER_UPDATE: usize = 16_384;

pub struct SentTiles {
    legend: Vec<Id>,
    explored: Vec<u8>,
    explored_count: u32,
    /// Each tile's cell as it was sent, or `None` if it has not been.
    cells: Vec<Option<u8>>,
    /// The grid's revision at the last update.
    revision: u32,
}

/// Turns rising indices into the gaps between them, which take fewer bytes.
fn gap_encoder() -> impl FnMut(usize) -> u32 {
    let mut previous = 0;
    move |index| {
        let gap = index - previous;
        previous = index;
        gap as u32
    }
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

    pub fn update(&mut self, view: &View, updates: &mut Vec<ReliableUpdate>) {
        let View { grid, fog, .. } = view;
        if self.legend != grid.legend() {
            self.legend = grid.legend().to_vec();
            updates.push(ReliableUpdate::Legend(self.legend.clone()));
        }
        let explored = self.take_newly_explored(view);
        let mut cells = BTreeMap::new();
        for bit in &explored {
            for tile in TileRect::single(fog.tile_of_bit(*bit as u32)).grown(TILE_INFLUENCE_RADIUS).tiles() {
                if let Some(index) = grid.bounds().index(tile) {
                    self.update_cell(index, grid.cell(tile), &mut cells);
                }
            }
        }
        self.update_changed_chunks(grid, &mut cells);
        if !explored.is_empty() || !cells.is_empty() {
            let mut gap = gap_encoder();
            let cells = cells.into_iter().map(|(index, cell)| (gap(index), cell)).collect();
            updates.push(ReliableUpdate::Tiles {
                explored: explored.into_iter().map(gap_encoder()).collect(),
                cells,
            });
        }
    }

    fn update_cell(&mut self, index: usize, cell: u8, changed: &mut BTreeMap<usize, u8>) {
        if self.cells[index] != Some(cell) {
            self.cells[index] = Some(cell);
            changed.insert(index, cell);
        }
    }

    /// Finds the tiles that have changed since they were sent. Tiles that were never sent stay hidden.
    fn update_changed_chunks(&mut self, grid: &Grid, changed: &mut BTreeMap<usize, u8>) {
        let sent_revision = self.revision;
        if sent_revision == grid.revision() {
            return;
        }
        self.revision = grid.revision();
        for chunk in grid.chunk_bounds().tiles().filter(|chunk| grid.chunk_revision(*chunk) > sent_revision) {
            for tile in grid.chunk_tiles(chunk).tiles() {
                if let Some(index) = grid.bounds().index(tile)
                    && self.cells[index].is_some()
                {
                    self.update_cell(index, grid.cell(tile), changed);
                }
            }
        }
    }

    /// Returns the fog bits that have yet to be sent, and marks them as sent.
    fn take_newly_explored(&mut self, View { fog, .. }: &View) -> Vec<usize> {
        let mut bits = Vec::new();
        if self.explored_count == fog.explored_count() {
            return bits;
        }
        for (byte_index, (sent, current)) in self.explored.iter_mut().zip(fog.explored_bits()).enumerate() {
            if bits.len() >= MAX_EXPLORED_PER_UPDATE {
                return bits;
            }
            let new_bits = current & !*sent;
            *sent = *current;
            if new_bits != 0 {
                bits.extend((0..8).filter(|bit| new_bits & 1 << bit != 0).map(|bit| byte_index * 8 + bit));
            }
        }
        self.explored_count = fog.explored_count();
        bits
    }
}
