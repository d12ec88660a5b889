//! [`Content`] holds a registry for each kind of definition that the simulation reads.

use super::{
    Biome, Condition, CreatureDefinition, DamageType, Definitions, Effect, EntityKind, Faction, GameRules,
    Hero, Input, ItemType, Language, Monster, Pool, Prop, Registry, Scenario, Skill, Stage, Stat, Tile,
    Visual, ZonePlan, stat_index::StatIndex,
};
use exile_data::{Id, Shape, Typed};
use exile_map::{
    TileInfo, TileSet, TileTraits,
    tmx::{Legend, NameResolver},
};
use std::sync::Arc;

macro_rules! content {
    ($($field:ident: $type:ty = $kind:literal,)*) => {
        #[derive(Debug)]
        pub struct Content {
            $(pub $field: Registry<$type>,)*
            pub tile_set: Arc<TileSet>,
            pub(crate) stat_index: StatIndex,
            /// The ids of the loaded mods and of the console.
            loaded_mods: Vec<String>,
        }

        impl Content {
            /// The name and shape of each kind that the simulation reads.
            pub fn kinds() -> Vec<(&'static str, Shape)> {
                vec![$(($kind, <$type>::shape())),*]
            }

            pub fn new(definitions: &Definitions, loaded_mods: Vec<String>) -> Self {
                let mut content = Self {
                    $($field: Registry::new(definitions, $kind),)*
                    tile_set: Arc::default(),
                    stat_index: StatIndex::default(),
                    loaded_mods,
                };
                content.tile_set = Arc::new(content.build_tile_set());
                let Self { stats, heroes, monsters, effects, pools, conditions, .. } = &content;
                content.stat_index = StatIndex::new(stats, heroes, monsters, effects, pools, conditions);
                content
            }
        }
    };
}

content! {
    games: GameRules = "game",
    tiles: Tile = "tile",
    biomes: Biome = "biome",
    zones: ZonePlan = "zone",
    legends: Legend = "legend",
    scenarios: Scenario = "scenario",
    heroes: Hero = "hero",
    monsters: Monster = "monster",
    skills: Skill = "skill",
    effects: Effect = "effect",
    stats: Stat = "stat",
    conditions: Condition = "condition",
    stages: Stage = "stage",
    factions: Faction = "faction",
    pools: Pool = "pool",
    damage_types: DamageType = "damage_type",
    props: Prop = "prop",
    items: ItemType = "item",
    inputs: Input = "input",
    languages: Language = "language",
    visuals: Visual = "visual",
}

impl Content {
    pub fn game_rules(&self) -> &GameRules {
        self.games.first()
    }

    /// Whether a mod is loaded. The bonuses and timers of a missing mod wait for its return.
    pub fn is_loaded(&self, mod_id: &str) -> bool {
        self.loaded_mods.iter().any(|loaded| loaded == mod_id)
    }

    /// The definition of a hero or a monster. `None` for other kinds.
    pub fn creature(&self, kind: EntityKind, id: &Id) -> Option<CreatureDefinition<'_>> {
        match kind {
            EntityKind::Hero => Some(self.heroes.get(id).as_creature()),
            EntityKind::Monster => Some(self.monsters.get(id).as_creature()),
            _ => None,
        }
    }

    /// The name that a definition gives its entities, and the radius of their bodies.
    pub fn name_and_radius(&self, kind: EntityKind, id: &Id) -> (&str, f32) {
        match (self.creature(kind, id), kind) {
            (Some(creature), _) => (creature.name, creature.radius),
            (_, EntityKind::Prop) => (&self.props.get(id).name, self.props.get(id).radius),
            (_, EntityKind::Item) => (&self.items.get(id).name, 0.0),
            _ => (&self.skills.get(id).name, 0.0),
        }
    }

    /// Resolves the names in a Tiled map that belongs to the mod `owner`.
    pub fn tiled_dictionary<'a>(&'a self, zone: &Id, owner: &'a str) -> NameResolver<'a> {
        let legends = self.legends.iter().map(|(_, legend)| legend).collect();
        NameResolver { tiles: &self.tile_set, legends, default_biome: &self.zones.get(zone).biome, owner }
    }

    fn build_tile_set(&self) -> TileSet {
        let info = |tile: &Tile| {
            let Tile { walkable, blocks_sight, cost, speed, code, .. } = *tile;
            let has_touch_handler = tile.on_touch.is_some();
            TileInfo { code, traits: TileTraits { walkable, blocks_sight, cost, speed, has_touch_handler } }
        };
        TileSet {
            tiles: self.tiles.iter().map(|(id, tile)| (id.clone(), info(tile))).collect(),
            biomes: self.biomes.iter().map(|(id, biome)| (id.clone(), biome.code)).collect(),
            outside: self.game_rules().outside_tile.clone(),
        }
    }
}
