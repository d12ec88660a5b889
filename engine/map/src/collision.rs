//! Collision of circles with tiles. Every displacement in the game goes through [`slide`].

use crate::{Grid, MAX_SIDE, TileRect, centre_of, tile_of};
use glam::{IVec2, Vec2};

/// The gap kept to a wall. It is larger than the rounding error of a coordinate on the largest map.
const SKIN: f32 = 0.002;
/// Smaller bodies are moved as if they had this radius, which bounds the steps of a move.
pub const MIN_RADIUS: f32 = 0.1;

/// The point of a solid tile that reaches deepest into the circle.
fn deepest_contact(grid: &Grid, centre: Vec2, radius: f32) -> Option<Vec2> {
    let mut deepest = (radius * radius, None);
    let TileRect { min, max } = TileRect::around(centre, radius);
    for y in min.y..max.y + 1 {
        for tile in (min.x..max.x + 1).map(|x| IVec2::new(x, y)).filter(|tile| !grid.is_walkable(*tile)) {
            let nearest = centre.clamp(tile.as_vec2(), tile.as_vec2() + 1.0);
            let distance = nearest.distance_squared(centre);
            if distance < deepest.0 {
                deepest = (distance, Some(nearest));
            }
        }
    }
    deepest.1
}

/// Whether all tiles under the box around a circle are walkable, so that nothing within it needs to slide.
pub fn is_area_open(grid: &Grid, centre: Vec2, radius: f32) -> bool {
    radius < 4.0
        && TileRect::around(centre, radius.max(MIN_RADIUS)).tiles().all(|tile| grid.is_walkable(tile))
}

/// Whether a body there touches walkable tiles alone.
pub fn fits(grid: &Grid, centre: Vec2, radius: f32) -> bool {
    grid.is_walkable(tile_of(centre)) && deepest_contact(grid, centre, radius.max(MIN_RADIUS)).is_none()
}

/// Pushes a body out of the walls that it overlaps. Returns `None` if it is wedged or buried.
fn depenetrate(grid: &Grid, mut centre: Vec2, radius: f32) -> Option<Vec2> {
    const MAX_WALLS: usize = 3;
    for _ in 0..=MAX_WALLS {
        let Some(contact) = deepest_contact(grid, centre, radius) else { return Some(centre) };
        centre = contact + (centre - contact).try_normalize()? * (radius + SKIN);
    }
    None
}

/// Where a body ends up after trying to move by `motion`, sliding along what blocks it.
pub fn slide(grid: &Grid, from: Vec2, radius: f32, motion: Vec2) -> Vec2 {
    let radius = radius.max(MIN_RADIUS);
    if motion == Vec2::ZERO || !motion.is_finite() {
        return from;
    }
    // Steps of half a radius can neither jump a wall nor the point where two walls meet.
    let motion = motion.clamp_length_max(MAX_SIDE as f32);
    let steps = (motion.length() * 2.0 / radius).ceil();
    let mut centre = from;
    for _ in 0..steps as u32 {
        match depenetrate(grid, centre + motion / steps, radius) {
            Some(next) if next != centre => centre = next,
            _ => break,
        }
    }
    centre
}

/// The nearest position to `wanted` with room for the body, for arrivals and for bodies caught by a
/// new wall. `None` if the whole map has none.
pub fn nearest_free_position(grid: &Grid, wanted: Vec2, radius: f32) -> Option<Vec2> {
    let radius = radius.max(MIN_RADIUS);
    let start = tile_of(wanted).clamp(IVec2::ZERO, grid.size() - 1);
    let find_room =
        |position: Vec2| depenetrate(grid, position, radius).filter(|position| fits(grid, *position, radius));
    if start == tile_of(wanted)
        && let Some(spot) = find_room(wanted)
    {
        return Some(spot);
    }
    (0..grid.size().max_element()).find_map(|distance| {
        let spots = ring(start, distance).filter(|tile| grid.is_walkable(*tile));
        let distance_to_wanted = |position: &Vec2| position.distance_squared(wanted);
        spots
            .filter_map(|tile| find_room(centre_of(tile)))
            .min_by(|a, b| distance_to_wanted(a).total_cmp(&distance_to_wanted(b)))
    })
}

/// The square ring of tiles at exactly this Chebyshev distance.
fn ring(centre: IVec2, distance: i32) -> impl Iterator<Item = IVec2> {
    (-distance..=distance).flat_map(move |y| {
        let stride = if y.abs() == distance { 1 } else { 2 * distance as usize };
        (-distance..=distance).step_by(stride).map(move |x| centre + IVec2::new(x, y))
    })
}

/// Whether a body can walk the straight line, meeting neither wall nor prop.
pub fn can_walk_straight(grid: &Grid, from: Vec2, to: Vec2, radius: f32) -> bool {
    const STEP: f32 = 0.25;
    let steps = (from.distance(to) / STEP).ceil().max(1.0);
    let ends = [tile_of(from), tile_of(to)];
    (1..=steps as u32).map(|step| from.lerp(to, step as f32 / steps)).all(|position| {
        // A body that already grazes a wall may go on along it.
        fits(grid, position, radius * 0.9)
            && (grid.is_unobstructed(tile_of(position)) || ends.contains(&tile_of(position)))
    })
}
