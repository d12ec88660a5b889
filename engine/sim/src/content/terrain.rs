//! Tiles, the biomes that colour them and the zones made of them.

use exile_data::{Callback, Color, EMPTY, Id, record};
use std::collections::BTreeMap;

record! {
    /// A kind of ground or obstacle.
    pub struct Tile {
        /// Its number in map files. Without one, a file names the tile by its id.
        code: Option<u8>,
        /// Whether bodies can stand on it.
        walkable: bool = true,
        /// Whether it hides what lies behind it and stops projectiles.
        blocks_sight: bool = false,
        /// What paths pay to enter it.
        cost: f64 = 1 => range(0.01, 1000),
        /// Multiplies the speed of walking on it.
        speed: f32 = 1 => range(0.05, 10),
        /// Its main colour.
        base: Color,
        /// The colour of its sides and of the foot of what stands on it.
        side: Color = "#000000",
        /// The colour of its details; alpha is their strength.
        edge: Color = "#00000000",
        /// In pixels at zoom 1; a negative one is sunk. With `models`, they give it its height instead.
        height: f32 = 0 => range(-32, 64),
        /// The texture of its ground.
        pattern: Option<Id> => of("pattern"),
        /// What stands on it: one of these, chosen by its position.
        models: Vec<Id> = EMPTY => of("model").length(0, 32),
        /// What stands on it instead where open ground lies behind, so that the fight stays in view.
        low_models: Vec<Id> = EMPTY => of("model").length(0, 32),
        /// The small things that are strewn over it.
        scatter: Vec<Litter> = EMPTY => length(0, 8),
        /// What shows on it while it is in sight.
        visual: Option<Id> => of("visual"),
        /// Whether its border with neighbours that blend too is ragged instead of straight.
        blend: bool = true,
        /// How much its details shine in the dark.
        glow: f32 = 0 => range(0, 1),
        /// How much its pattern ripples.
        ripple: f32 = 0 => range(0, 1),
        /// Called for a creature that steps on it, and again every `touch_interval`.
        on_touch: Option<Callback> => signature("fun(creature: exile.Entity, at: exile.Point)"),
        /// In seconds.
        touch_interval: f32 = 1 => range(0.05, 3600),
        /// Called when the area of a skill covers it, or a projectile flies into it.
        on_struck: Option<Callback> => signature("fun(striker: exile.Entity, at: exile.Point)"),
    }

    /// Small things that lie on the ground and are in nobody's way.
    pub struct Litter {
        /// One of these is chosen for each place.
        models: Vec<Id> => of("model").length(1, 32),
        /// The share of tiles that have one.
        chance: f32 = 0.1 => range(0, 1),
        /// The share where a wall or obstacle is next to the tile, if it differs.
        by_walls: Option<f32> => range(0, 1),
        /// Their main colour; the tile's if nil.
        base: Option<Color>,
        /// The colour of their details; the tile's if nil.
        edge: Option<Color>,
    }

    /// How a biome changes the look of a tile. Each field replaces the tile's own.
    pub struct TileLook {
        /// The main colour.
        base: Option<Color>,
        /// The colour of the sides.
        side: Option<Color>,
        /// The colour of details.
        edge: Option<Color>,
        /// The texture of the ground.
        pattern: Option<Id> => of("pattern"),
        /// What stands on it.
        models: Option<Vec<Id>> => of("model").length(0, 32),
        /// What stands on it before open ground.
        low_models: Option<Vec<Id>> => of("model").length(0, 32),
        /// What is strewn over it.
        scatter: Option<Vec<Litter>> => length(0, 8),
    }

    /// A palette and a light.
    pub struct Biome {
        /// What players read.
        name: String,
        /// Its number in map files. Without one, a file names the biome by its id.
        code: Option<u8>,
        /// The tiles that look different here.
        tiles: BTreeMap<Id, TileLook> = EMPTY => of("tile"),
        /// The light at the hero's feet.
        light: Color = "#ffe6c4",
        /// The light at the edge of sight.
        ambient: Color = "#8290b8",
        /// What drifts about the hero, such as dust or fireflies. Its sound is the ambience.
        weather: Option<Id> => of("visual"),
    }

    /// A place that heroes can enter. Each opening of it is a new instance.
    pub struct ZonePlan {
        /// What players read.
        name: String,
        /// In tiles.
        width: i32 = 64 => range(1, 2048),
        /// In tiles.
        height: i32 = 64 => range(1, 2048),
        /// Its palette.
        biome: Id => of("biome"),
        /// Draws the map, which starts solid. `math.random` follows the zone's seed here.
        generate: Option<Callback> => signature("fun(map: exile.Canvas, zone: exile.ZonePlan)"),
        /// The path of a Tiled map in the mod, in XML or JSON, which takes the place of `generate`, `width` and `height`.
        map: Option<String>,
    }

    /// A fixed beginning for `--scenario`. Rules declare what else it can say, and act on that in
    /// `zone_opened` and `hero_created`.
    pub struct Scenario {
        /// Where it begins.
        zone: Id => of("zone"),
        /// What sort of hero, unless `--style` says.
        style: Option<String>,
    }
}
