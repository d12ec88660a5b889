//! Spreads rectangles over pages whose sides are powers of two.

use anyhow::{Result, ensure};
use etagere::{AtlasAllocator, size2};
use glam::UVec2;

/// The pixels between two rectangles: enough to leave a clear one even at a quarter of the size.
pub const GAP: u32 = 6;
const MIN_PAGE_SIDE: u32 = 64;
/// Only this many of the latest pages take more rectangles, so frames that are shown together stay together.
const OPEN_PAGES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub page: usize,
    pub corner: UVec2,
}

#[derive(Debug)]
pub struct Packing {
    /// The size of each page.
    pub pages: Vec<UVec2>,
    /// One placement for each size that was given, in the same order.
    pub placements: Vec<Placement>,
}

/// Packs one page in shelves, with gaps. Even sizes give even corners, which the smaller levels of detail need.
struct PagePacker(AtlasAllocator);

impl PagePacker {
    fn new(size: UVec2) -> Self {
        // A rectangle at the right or bottom edge needs no gap after it.
        let size = (size + GAP).as_ivec2();
        Self(AtlasAllocator::new(size2(size.x, size.y)))
    }

    fn allocate(&mut self, size: UVec2) -> Option<UVec2> {
        let size = (size + GAP).as_ivec2();
        let corner = self.0.allocate(size2(size.x, size.y))?.rectangle.min;
        Some(UVec2::new(corner.x as u32, corner.y as u32))
    }
}

/// Fills pages in the order given, then shrinks each page to the smallest size that holds its rectangles.
pub fn pack(sizes: &[UVec2], side: u32) -> Result<Packing> {
    let mut pages = Vec::new();
    let mut placements = Vec::new();
    for &size in sizes {
        ensure!(
            size.max_element() <= side,
            "a picture of {}x{} does not fit a page of {side}",
            size.x,
            size.y
        );
        placements.push(place(&mut pages, size, side));
    }
    let pages = (0..pages.len()).map(|page| shrink(page, side, sizes, &mut placements)).collect();
    Ok(Packing { pages, placements })
}

/// Puts a rectangle on an open page, or else on a new one.
fn place(pages: &mut Vec<PagePacker>, size: UVec2, side: u32) -> Placement {
    let first_open = pages.len().saturating_sub(OPEN_PAGES);
    for (page, packer) in pages.iter_mut().enumerate().skip(first_open) {
        if let Some(corner) = packer.allocate(size) {
            return Placement { page, corner };
        }
    }
    let mut packer = PagePacker::new(UVec2::splat(side));
    let corner = packer.allocate(size).expect("it fits an empty page");
    pages.push(packer);
    Placement { page: pages.len() - 1, corner }
}

/// Packs one page again, tallest rectangle first, in the smallest size that works. Returns that size.
fn shrink(page: usize, side: u32, sizes: &[UVec2], placements: &mut [Placement]) -> UVec2 {
    let mut members: Vec<usize> = (0..sizes.len()).filter(|&index| placements[index].page == page).collect();
    members.sort_by_key(|&index| std::cmp::Reverse(sizes[index].y));
    let area: u32 = members.iter().map(|&index| sizes[index].element_product()).sum();
    let widths = (MIN_PAGE_SIDE.ilog2()..=side.ilog2()).map(|power| 1 << power);
    let candidates = widths.flat_map(|width| [UVec2::new(width, width / 2), UVec2::splat(width)]);
    for size in candidates.filter(|size| size.element_product() >= area && size.y >= MIN_PAGE_SIDE) {
        let mut packer = PagePacker::new(size);
        let corners: Option<Vec<_>> = members.iter().map(|&index| packer.allocate(sizes[index])).collect();
        if let Some(corners) = corners {
            for (&index, corner) in members.iter().zip(corners) {
                placements[index].corner = corner;
            }
            return size;
        }
    }
    UVec2::splat(side)
}
