//! Pathfinding: A* over eight neighbours, cutting no corners.

use crate::{Grid, TileRect, centre_of, collision, tile_of};
use glam::{IVec2, Vec2};
use pathfinding::prelude::astar;
use std::f64::consts::SQRT_2;

/// Costs are scaled by this and rounded to integers, so that sums are exact and ties break alike everywhere.
const COST_UNITS: f64 = (1 << 24) as f64;

/// The extra cost of a tile under a prop. Such tiles are costly instead of blocked, so that a body can step up to a
/// prop and away from it.
const OBSTACLE_COST: f64 = 6.0;

pub const NEIGHBOURS: [IVec2; 8] = [
    IVec2::X,
    IVec2::Y,
    IVec2::NEG_X,
    IVec2::NEG_Y,
    IVec2::ONE,
    IVec2::new(-1, 1),
    IVec2::NEG_ONE,
    IVec2::new(1, -1),
];

#[derive(Clone, Debug, PartialEq)]
pub struct TilePath {
    /// The tiles in order, including both ends.
    pub tiles: Vec<IVec2>,
    /// The sum of each step's length times the cost of the tile it enters.
    pub cost: f64,
}

/// The tiles one step away. A diagonal step needs both tiles beside it to be open.
pub fn open_neighbours(from: IVec2, is_open: impl Fn(IVec2) -> bool) -> impl Iterator<Item = IVec2> {
    let sides = [0, 1, 2, 3].map(|side| is_open(from + NEIGHBOURS[side]));
    let is_allowed = move |direction: &usize| match direction.checked_sub(4) {
        None => sides[*direction],
        Some(side) => sides[side] && sides[(side + 1) % 4] && is_open(from + NEIGHBOURS[*direction]),
    };
    (0..8).filter(is_allowed).map(move |direction| from + NEIGHBOURS[direction])
}

fn step_cost(grid: &Grid, from: IVec2, to: IVec2) -> f64 {
    grid.traits(to).cost * if from.x == to.x || from.y == to.y { 1.0 } else { SQRT_2 }
}

/// Returns the path. If there is none, the error is the tile nearest to the goal among the `limit` that were tried.
fn search(
    grid: &Grid,
    from: IVec2,
    to: IVec2,
    is_open: &impl Fn(IVec2) -> bool,
    obstacle_cost: f64,
    limit: usize,
) -> Result<TilePath, IVec2> {
    let goal_distance = |tile: IVec2| tile.as_i64vec2().distance_squared(to.as_i64vec2());
    let mut nearest = from;
    let mut tried = 0;
    let successors = |&tile: &IVec2| {
        tried += 1;
        if goal_distance(tile) < goal_distance(nearest) {
            nearest = tile;
        }
        let next = open_neighbours(tile, is_open).take(if tried <= limit { NEIGHBOURS.len() } else { 0 });
        next.map(move |next| {
            let beside = [next, tile.with_x(next.x), tile.with_y(next.y)];
            let is_obstructed = obstacle_cost > 0.0
                && beside.iter().any(|near| *near != tile && !grid.is_unobstructed(*near));
            let cost = step_cost(grid, tile, next) + if is_obstructed { obstacle_cost } else { 0.0 };
            (next, (cost * COST_UNITS).ceil() as u64)
        })
    };
    let heuristic = |tile: &IVec2| {
        let span = (to - *tile).abs().as_dvec2();
        ((span.max_element() + span.min_element() * (SQRT_2 - 1.0)) * grid.min_cost() * COST_UNITS) as u64
    };
    let (tiles, _) = astar(&from, successors, heuristic, |tile| *tile == to).ok_or(nearest)?;
    let cost = tiles.windows(2).fold(0.0, |sum, pair| sum + step_cost(grid, pair[0], pair[1]));
    Ok(TilePath { tiles, cost })
}

/// The cheapest path over the tiles alone, whatever stands on them.
pub fn find(grid: &Grid, from: IVec2, to: IVec2) -> Option<TilePath> {
    let is_open = |tile| grid.is_walkable(tile);
    if !is_open(from) || !is_open(to) {
        return None;
    }
    search(grid, from, to, &is_open, 0.0, usize::MAX).ok()
}

/// Returns the waypoints that take a body to `goal` in straight lines, or as near to it as it can get, last
/// point first. At most `limit` tiles are tried, which bounds the cost on a huge map.
pub fn plan_walk(grid: &Grid, from: Vec2, goal: Vec2, radius: f32, limit: usize) -> Vec<Vec2> {
    let clearance = (radius - 0.5).ceil() as i32;
    let start = tile_of(from);
    let end = tile_of(goal);
    let is_open =
        |tile: IVec2| TileRect::single(tile).grown(clearance).tiles().all(|near| grid.is_walkable(near));
    let path = search(grid, start, end, &is_open, OBSTACLE_COST, limit)
        .or_else(|nearest| search(grid, start, nearest, &is_open, OBSTACLE_COST, limit));
    let Ok(TilePath { tiles, .. }) = path else { return Vec::new() };
    let mut points: Vec<Vec2> = tiles.iter().copied().map(centre_of).collect();
    if tiles.last() == Some(&end) {
        let last = points.len() - 1;
        points[last] = collision::slide(grid, points[last], radius, goal - points[last]);
    }
    straighten(grid, from, &points, radius)
}

/// Drops the points that a straight line can skip without crossing costlier ground.
fn straighten(grid: &Grid, from: Vec2, points: &[Vec2], radius: f32) -> Vec<Vec2> {
    const MAX_SKIP: usize = 12;
    let cost = |point: Vec2| grid.traits(tile_of(point)).cost;
    let mut waypoints = Vec::new();
    let mut anchor = from;
    let mut next = 0;
    while next < points.len() {
        let can_skip_to = |last: &usize| {
            let max_cost = points[next..=*last].iter().copied().map(cost).fold(1.0, f64::max);
            let samples = 2 * (last - next + 1);
            collision::can_walk_straight(grid, anchor, points[*last], radius)
                && (1..samples)
                    .all(|n| cost(anchor.lerp(points[*last], n as f32 / samples as f32)) <= max_cost)
        };
        let last = (next + 1..points.len()).take(MAX_SKIP).take_while(can_skip_to).last().unwrap_or(next);
        anchor = points[last];
        next = last + 1;
        waypoints.push(anchor);
    }
    waypoints.reverse();
    waypoints
}

/// The number of straight steps from one tile to every other.
pub struct DistanceField {
    bounds: TileRect,
    steps: Vec<u32>,
}

impl DistanceField {
    pub fn new(grid: &Grid, start: IVec2) -> Self {
        let bounds = grid.bounds();
        let mut steps = vec![u32::MAX; grid.size().element_product() as usize];
        let mut queue = std::collections::VecDeque::from([(start, 0)]);
        while let Some((tile, distance)) = queue.pop_front() {
            if let Some(index) =
                bounds.index(tile).filter(|index| steps[*index] == u32::MAX && grid.is_walkable(tile))
            {
                steps[index] = distance;
                queue.extend(NEIGHBOURS[..4].iter().map(|step| (tile + *step, distance + 1)));
            }
        }
        Self { bounds, steps }
    }

    /// Returns `None` for a tile that cannot be walked to.
    pub fn get(&self, tile: IVec2) -> Option<u32> {
        self.bounds.index(tile).map(|index| self.steps[index]).filter(|steps| *steps != u32::MAX)
    }
}
