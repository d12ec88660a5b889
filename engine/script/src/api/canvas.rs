//! The map that a zone's generator draws on.

use super::{
    arguments::{Coordinate, tile_at},
    binding::{Api, api},
};
use crate::vm::ScriptResult;
use exile_data::Id;
use exile_map::{
    Area, Poi,
    canvas::{Block, Disc, Noise, Outline, Route, Scatter, Smoothing, Spots, Trail},
};
use glam::IVec2;
use std::sync::LazyLock;

const MAX_PLACES: usize = 65_536;

fn push_limited<T>(places: &mut Vec<T>, place: T) -> ScriptResult<()> {
    if places.len() >= MAX_PLACES {
        return Err(format!("a map can have at most {MAX_PLACES} places of a sort").into());
    }
    places.push(place);
    Ok(())
}

pub static CANVAS: LazyLock<Api> = LazyLock::new(|| Api {
    name: "exile.Canvas",
    doc: "The map that a zone's `generate` draws. Strokes skip locked tiles and what is outside the map.",
    is_class: true,
    bindings: api! {
        /// In tiles.
        get width(vm) -> i32 {
            Ok(vm.canvas()?.layout.grid.size().x)
        }

        /// In tiles.
        get height(vm) -> i32 {
            Ok(vm.canvas()?.layout.grid.size().y)
        }

        /// The id of a tile.
        fn tile(vm, x: Coordinate, y: Coordinate) -> Id {
            Ok(vm.canvas()?.layout.grid.id(tile_at(x, y)).clone())
        }

        /// Whether a tile can be walked on.
        fn is_walkable(vm, x: Coordinate, y: Coordinate) -> bool {
            Ok(vm.canvas()?.layout.grid.is_walkable(tile_at(x, y)))
        }

        /// Paints one tile.
        fn set_tile(vm, x: Coordinate, y: Coordinate, id: Id => of("tile")) {
            Ok(vm.canvas()?.set(tile_at(x, y), &id)?)
        }

        /// Paints every tile.
        fn fill(vm, id: Id => of("tile")) {
            Ok(vm.canvas()?.fill(&id)?)
        }

        /// Paints a rectangle.
        fn block(vm, block: Block) {
            Ok(vm.canvas()?.block(&block)?)
        }

        /// Paints a round patch.
        fn disc(vm, disc: Disc) {
            Ok(vm.canvas()?.disc(&disc)?)
        }

        /// Paints a winding band.
        fn trail(vm, trail: Trail) {
            Ok(vm.canvas()?.trail(&trail)?)
        }

        /// Paints natural patches or veins all over the map.
        fn noise(vm, noise: Noise) {
            Ok(vm.canvas()?.noise(&noise)?)
        }

        /// Paints single tiles all over the map.
        fn scatter(vm, scatter: Scatter) {
            Ok(vm.canvas()?.scatter(&scatter)?)
        }

        /// Rounds the border between two tiles.
        fn smooth(vm, smoothing: Smoothing) {
            Ok(vm.canvas()?.smooth(&smoothing)?)
        }

        /// Paints a border around other tiles.
        fn outline(vm, outline: Outline) {
            Ok(vm.canvas()?.outline(&outline)?)
        }

        /// Makes sure that one tile can be walked to from another. False if locked tiles bar the way.
        fn route(vm, route: Route) -> bool {
            Ok(vm.canvas()?.route(&route)?)
        }

        /// Picks tiles that lie apart from each other.
        fn spots(vm, spots: Spots) -> Vec<IVec2> {
            Ok(vm.canvas()?.spots(&spots))
        }

        /// Protects every tile of these kinds, as they now lie, from later strokes.
        fn lock(vm, tiles: Vec<Id> => of("tile").length(1, 255)) {
            vm.canvas()?.lock(&tiles);
            Ok(())
        }

        /// Paints over all unlocked open ground that cannot be walked to from the start.
        fn fill_unreachable(vm, id: Id => of("tile")) {
            Ok(vm.canvas()?.fill_unreachable(&id)?)
        }

        /// Sets the tile where heroes arrive. It is the middle of the map until then.
        fn set_start(vm, at: IVec2) {
            vm.canvas()?.layout.spawn = at;
            Ok(())
        }

        /// Sets the tile that rules will find as `zone.gate`.
        fn set_gate(vm, at: IVec2) {
            vm.canvas()?.layout.gate = Some(at);
            Ok(())
        }

        /// Adds to `zone.pois`.
        fn add_poi(vm, poi: Poi) {
            push_limited(&mut vm.canvas()?.layout.pois, poi)
        }

        /// Adds to `zone.areas`.
        fn add_area(vm, area: Area) {
            push_limited(&mut vm.canvas()?.layout.areas, area)
        }
    },
});
