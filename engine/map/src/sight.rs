//! Line of sight between the centres of tiles. It is the same in both directions.

use crate::Grid;
use glam::IVec2;
use std::cmp::Ordering;

/// Whether nothing between the two tiles blocks sight. The tiles themselves do not count.
#[inline]
pub fn has_line_of_sight(grid: &Grid, from: IVec2, to: IVec2) -> bool {
    let blocks = |tile: IVec2| grid.traits(tile).blocks_sight;
    let span = (to - from).abs().as_i64vec2();
    let sign = (to - from).signum();
    let across = IVec2::new(sign.x, 0);
    let down = IVec2::new(0, sign.y);
    // The error is negative while the line leaves the tile by its side, and zero where it leaves by the corner.
    let mut error = span.y - span.x;
    let mut tile = from;
    while tile != to {
        match error.cmp(&0) {
            Ordering::Less => {
                tile += across;
                error += 2 * span.y;
            }
            Ordering::Greater => {
                tile += down;
                error -= 2 * span.x;
            }
            Ordering::Equal if blocks(tile + across) && blocks(tile + down) => return false,
            Ordering::Equal => {
                tile += sign;
                error += 2 * (span.y - span.x);
            }
        }
        if tile != to && blocks(tile) {
            return false;
        }
    }
    true
}
