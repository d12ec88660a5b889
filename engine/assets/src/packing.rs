//! Finding room for rectangles on pages whose sides are powers of two, by MaxRects.

use anyhow::{Result, ensure};
use binpack2d::{
    Dimension,
    maxrects::{Heuristic, MaxRectsBin},
};
use glam::UVec2;

/// Leaves a clear pixel between neighbours even at a quarter of the size.
pub const GAP: u32 = 6;
const MIN_PAGE_SIDE: u32 = 64;
/// Only this many of the latest pages take more, so frames that are shown together stay together.
const OPEN_PAGES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub page: usize,
    pub corner: UVec2,
}

#[derive(Debug)]
pub struct Packing {
    pub pages: Vec<UVec2>,
    /// In the order of the sizes that were given.
    pub placements: Vec<Placement>,
}

struct Bin(MaxRectsBin);

impl Bin {
    /// What lies at the far edges needs no gap after it.
    fn new(size: UVec2) -> Self {
        Self(MaxRectsBin::new((size.x + GAP) as i32, (size.y + GAP) as i32))
    }

    fn insert(&mut self, size: UVec2) -> Option<UVec2> {
        let padded = Dimension::new((size.x + GAP) as i32, (size.y + GAP) as i32);
        let room = self.0.insert(&padded, Heuristic::BottomLeftRule)?;
        Some(UVec2::new(room.x() as u32, room.y() as u32))
    }
}

/// Fills pages in the order given, then shrinks each to the least that holds its share.
pub fn pack(sizes: &[UVec2], side: u32) -> Result<Packing> {
    let (mut pages, mut places) = (Vec::<Bin>::new(), Vec::new());
    for &size in sizes {
        ensure!(
            size.max_element() <= side,
            "a picture of {}x{} does not fit a page of {side}",
            size.x,
            size.y
        );
        let first_open = pages.len().saturating_sub(OPEN_PAGES);
        let found = (first_open..pages.len())
            .find_map(|page| Some(Placement { page, corner: pages[page].insert(size)? }));
        places.push(found.unwrap_or_else(|| {
            let mut page = Bin::new(UVec2::splat(side));
            let corner = page.insert(size).expect("it fits an empty page");
            pages.push(page);
            Placement { page: pages.len() - 1, corner }
        }));
    }
    let pages = (0..pages.len()).map(|page| shrink(page, side, sizes, &mut places)).collect();
    Ok(Packing { pages, placements: places })
}

fn shrink(page: usize, side: u32, sizes: &[UVec2], places: &mut [Placement]) -> UVec2 {
    let mut members: Vec<usize> = (0..sizes.len()).filter(|&index| places[index].page == page).collect();
    members.sort_by_key(|&index| std::cmp::Reverse(sizes[index].y));
    let area: u32 = members.iter().map(|&index| sizes[index].element_product()).sum();
    let sides = (MIN_PAGE_SIDE.ilog2()..=side.ilog2()).map(|power| 1 << power);
    let smaller = sides.flat_map(|width| [UVec2::new(width, width / 2), UVec2::splat(width)]);
    for size in smaller.filter(|size| size.element_product() >= area && size.y >= MIN_PAGE_SIDE) {
        let mut trial = Bin::new(size);
        if let Some(corners) =
            members.iter().map(|&index| trial.insert(sizes[index])).collect::<Option<Vec<_>>>()
        {
            members.iter().zip(corners).for_each(|(&index, corner)| places[index].corner = corner);
            return size;
        }
    }
    UVec2::splat(side)
}
