//! Where the bot walks when no target is in sight. It plans over explored tiles only.

use crate::{command::Command, view::View};
use exile_map::{TileRect, centre_of, path, tile_of};
use glam::{IVec2, Vec2};
use pathfinding::prelude::dijkstra;
use rustc_hash::FxHashMap;

/// How many tiles ahead on its route the bot clicks.
const LOOKAHEAD_TILES: usize = 4;
/// For how many decisions the bot keeps to a route.
const MAX_ROUTE_AGE: u32 = 15;
/// How many plain steps the bot would rather take than one step on a tile with an `on_touch`.
const HAZARD_COST: f64 = 8.0;
/// Once everything is explored, the bot revisits ground that it has not seen for this many ticks.
const STALE_TICKS: u64 = 3600;

#[derive(Default)]
pub struct Explorer {
    /// The remaining route, last tile first.
    route: Vec<IVec2>,
    route_age: u32,
    /// The tick at which each tile was last visible.
    last_seen: FxHashMap<IVec2, u64>,
    /// The last enemy's tile, which the bot goes to look at if the enemy slips out of sight.
    last_enemy_tile: Option<IVec2>,
    /// The marker that the bot has already been to.
    reached_marker: Option<Vec2>,
}

impl Explorer {
    pub fn observe(&mut self, view: &View) {
        let around = TileRect::around(view.fog.eye(), view.fog.radius()).tiles();
        self.last_seen.extend(around.filter(|tile| view.fog.is_visible(*tile)).map(|tile| (tile, view.tick)));
        if let Some(tile) = self.last_enemy_tile
            && view.fog.is_visible(tile)
            && centre_of(tile).distance(view.fog.eye()) < 6.0
        {
            self.last_enemy_tile = None;
        }
        if view.marker.is_some_and(|marker| marker.distance(view.hero.body.position) < 2.5) {
            self.reached_marker = view.marker;
        }
    }

    /// Drops the route, so that the next one leads to an enemy's position.
    pub fn chase(&mut self, position: Vec2) {
        self.route.clear();
        self.last_enemy_tile = Some(tile_of(position));
    }

    pub fn next_step(&mut self, view: &View) -> Option<Command> {
        let here = tile_of(view.hero.body.position);
        if let Some(passed) = self.route.iter().position(|tile| tile.chebyshev_distance(here) <= 1) {
            self.route.truncate(passed + usize::from(self.route[passed] != here));
        }
        self.route_age += 1;
        if self.route.is_empty() || self.route_age > MAX_ROUTE_AGE {
            self.route = self.plan_route(view, here).unwrap_or_default();
            self.route_age = 0;
            self.route.reverse();
        }
        // The game's own paths ignore hazards, so near one the bot clicks tile by tile.
        let is_near_hazard = TileRect::single(here).grown(2).tiles().any(|tile| is_hazard(view, tile));
        let lookahead = if is_near_hazard { 2 } else { LOOKAHEAD_TILES };
        self.route
            .get(self.route.len().saturating_sub(lookahead))
            .map(|tile| Command::WalkTo(centre_of(*tile)))
    }

    /// A route to the last enemy, or else towards the marker, or else to unexplored or stale ground.
    fn plan_route(&mut self, view: &View, here: IVec2) -> Option<Vec<IVec2>> {
        let is_frontier =
            |tile: IVec2| path::NEIGHBOURS[..4].iter().any(|step| !view.fog.is_explored(tile + *step));
        let search = |is_goal: &dyn Fn(IVec2) -> bool| find_route(view, here, is_goal);
        if let Some(route) = self.last_enemy_tile.and_then(|enemy| search(&|tile| tile == enemy)) {
            return Some(route);
        }
        self.last_enemy_tile = None;
        if let Some(marker) = view.marker.filter(|_| view.marker != self.reached_marker) {
            let to_marker = |tile: IVec2| centre_of(tile).distance(marker);
            let frontier =
                self.last_seen.keys().filter(|tile| view.grid.is_unobstructed(**tile) && is_frontier(**tile));
            let best = frontier.map(|tile| to_marker(*tile)).fold(f32::MAX, f32::min);
            let towards = search(&|tile| to_marker(tile) < 2.0)
                .or_else(|| search(&|tile| is_frontier(tile) && to_marker(tile) <= best + 8.0));
            if towards.is_some() {
                return towards;
            }
        }
        let is_stale =
            |tile: IVec2| self.last_seen.get(&tile).is_none_or(|tick| tick + STALE_TICKS < view.tick);
        let route = search(&is_frontier).or_else(|| search(&is_stale));
        if route.is_none() {
            self.reached_marker = None;
        }
        route
    }
}

pub(super) fn is_hazard(view: &View, tile: IVec2) -> bool {
    view.fog.is_explored(tile) && view.content.tiles.get(view.grid.id(tile)).on_touch.is_some()
}

/// The cheapest known route to a goal, without the tile that it starts on.
fn find_route(view: &View, from: IVec2, is_goal: &dyn Fn(IVec2) -> bool) -> Option<Vec<IVec2>> {
    let legend = view.grid.legend().iter().map(|id| view.content.tiles.get(id));
    let costs: Vec<f64> =
        legend.map(|tile| tile.cost + if tile.on_touch.is_some() { HAZARD_COST } else { 0.0 }).collect();
    let is_open = |tile: IVec2| {
        let is_beside = tile.chebyshev_distance(from) <= 1;
        view.fog.is_explored(tile)
            && (view.grid.is_unobstructed(tile) || is_beside && view.grid.is_walkable(tile))
    };
    let successors = |&tile: &IVec2| {
        let costs = &costs;
        path::open_neighbours(tile, is_open).map(move |next| {
            let length = (next - tile).as_dvec2().length();
            let cost = length * costs[usize::from(view.grid.cell(next))] * 100.0;
            (next, cost as u64)
        })
    };
    let (route, _) = dijkstra(&from, successors, |tile| {
        *tile != from && view.grid.is_unobstructed(*tile) && is_goal(*tile)
    })?;
    Some(route[1..].to_vec())
}
