//! The definitions that the engine itself reads, typed and frozen.

mod creatures;
mod skills;
mod stats;
mod terrain;
mod things;
mod visuals;

pub use creatures::{CreatureDefinition, DamageType, Effect, Hero, Monster};
pub use skills::{Missile, Skill, SkillArea, SkillPurpose};
pub use stats::{Attribute, Pool, Stat};
pub use terrain::{Biome, Litter, Scenario, Tile, TileAppearance, TileLook, ZonePlan};
pub use things::{GameRules, Glow, Input, InputAction, ItemType, Language, Prop, is_key_name};
pub use visuals::{CreatureVisuals, GameVisuals, GroundMark, ParticleShape, Particles, Visual};

use crate::EntityKind;
use exile_data::{
    Callback, Definition, Id, Shape, ShapeError, SourceLocation, TableKey, Typed, Value, ValuePath,
};
use exile_map::{
    TileInfo, TileSet, TileTraits,
    tmx::{Legend, NameResolver},
};
use rustc_hash::FxHashMap;
use std::{collections::BTreeMap, sync::Arc};

/// Checked definitions by kind and id, with the kinds and fields that mods declare.
pub type Definitions = BTreeMap<String, BTreeMap<Id, Arc<Definition>>>;

/// What is wrong between definitions that are each in order.
#[derive(Debug)]
pub struct Conflict {
    pub kind: &'static str,
    pub id: Option<Id>,
    pub flaw: ShapeError,
}

#[derive(Debug)]
pub struct Registry<T> {
    entries: FxHashMap<Id, T>,
    ids: Vec<Id>,
    placeholder: T,
}

impl<T: Typed> Registry<T> {
    pub fn new(definitions: &Definitions, kind: &str) -> Self {
        let values = definitions.get(kind).into_iter().flatten();
        let entries: FxHashMap<Id, T> =
            values.filter_map(|(id, value)| Some((id.clone(), T::from_value(value)?))).collect();
        let mut ids: Vec<Id> = entries.keys().cloned().collect();
        ids.sort();
        let mut blank = placeholder_value(&T::shape());
        T::shape().check(&mut blank, &|_: &str, name: &str| Ok(name.into()));
        let placeholder = T::from_value(&blank).expect("a blank value fits its own shape");
        Self { entries, ids, placeholder }
    }
}

impl<T> Registry<T> {
    /// A removed definition reads as a harmless placeholder, so what uses it can wait for its return.
    pub fn get(&self, id: &Id) -> &T {
        self.entries.get(id).unwrap_or(&self.placeholder)
    }

    pub fn contains(&self, id: &Id) -> bool {
        self.entries.contains_key(id)
    }

    pub fn ids(&self) -> &[Id] {
        &self.ids
    }

    /// In order of id.
    pub fn iter(&self) -> impl Iterator<Item = (&Id, &T)> {
        self.ids.iter().map(|id| (id, self.get(id)))
    }
}

/// The least that fits a shape. Its functions are in no VM, and calling them does nothing.
fn placeholder_value(shape: &Shape) -> Value {
    match shape {
        Shape::Record(record) => {
            let required = record.fields.iter().filter(|field| field.is_required());
            Value::record(required.map(|field| (field.name.as_str(), placeholder_value(&field.shape))))
        }
        Shape::Number { min, max, .. } => 1f64.clamp(*min, *max).into(),
        Shape::Text | Shape::Reference(_) => "?".into(),
        Shape::Color => "#ff00ff".into(),
        Shape::Choice(words) => words[0].as_str().into(),
        Shape::Function(..) => Value::Function(
            Callback { slot: u32::MAX, origin: SourceLocation::default(), returns: None }.into(),
        ),
        Shape::List { item, min, .. } => Value::List(vec![placeholder_value(item); *min]),
        _ => exile_data::EMPTY,
    }
}

macro_rules! content {
    ($($field:ident: $type:ty = $kind:literal,)*) => {
        #[derive(Debug)]
        pub struct Content {
            $(pub $field: Registry<$type>,)*
            pub tile_set: Arc<TileSet>,
            /// The stats that change a number of the engine's.
            pub changing_stats: Vec<Id>,
            /// The loaded mods and the console. The bonuses of any other wait for its return.
            pub writers: Vec<String>,
        }

        impl Content {
            /// The name and shape of each kind that the simulation reads.
            pub fn kinds() -> Vec<(&'static str, Shape)> {
                vec![$(($kind, <$type>::shape())),*]
            }

            pub fn new(definitions: &Definitions, writers: Vec<String>) -> Self {
                let mut content =
                    Self { $($field: Registry::new(definitions, $kind),)* tile_set: Arc::default(), changing_stats: Vec::new(), writers };
                content.tile_set = Arc::new(content.build_tile_set());
                let changing = content.stats.iter().filter(|(_, stat)| stat.adds.or(stat.raises).is_some());
                content.changing_stats = changing.map(|(id, _)| id.clone()).collect();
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
        self.games.iter().next().map_or(&self.games.placeholder, |(_, rules)| rules)
    }

    /// `None` for what is no creature.
    pub fn creature(&self, kind: EntityKind, id: &Id) -> Option<CreatureDefinition<'_>> {
        match kind {
            EntityKind::Hero => Some(self.heroes.get(id).build()),
            EntityKind::Monster => Some(self.monsters.get(id).build()),
            _ => None,
        }
    }

    /// What a definition calls its entities, and the radius of their bodies.
    pub fn name_and_radius(&self, kind: EntityKind, id: &Id) -> (&str, f32) {
        match (self.creature(kind, id), kind) {
            (Some(build), _) => (build.name, build.radius),
            (_, EntityKind::Prop) => (&self.props.get(id).name, self.props.get(id).radius),
            (_, EntityKind::Item) => (&self.items.get(id).name, 0.0),
            _ => (&self.skills.get(id).name, 0.0),
        }
    }

    /// For reading a Tiled map of the mod `writer`.
    pub fn tiled_dictionary<'a>(&'a self, zone: &Id, writer: &'a str) -> NameResolver<'a> {
        let legends = self.legends.iter().map(|(_, legend)| legend).collect();
        NameResolver {
            tiles: &self.tile_set,
            legends,
            default_biome: &self.zones.get(zone).biome,
            owner: writer,
        }
    }

    fn build_tile_set(&self) -> TileSet {
        let info = |tile: &Tile| {
            let Tile { walkable, blocks_sight, cost, speed, code, .. } = *tile;
            let feels_touch = tile.on_touch.is_some();
            TileInfo {
                code,
                traits: TileTraits { walkable, blocks_sight, cost, speed, has_touch_handler: feels_touch },
            }
        };
        TileSet {
            tiles: self.tiles.iter().map(|(id, tile)| (id.clone(), info(tile))).collect(),
            biomes: self.biomes.iter().map(|(id, biome)| (id.clone(), biome.code)).collect(),
            outside: self.game_rules().outside_tile.clone(),
        }
    }

    /// What works, but probably not as it was meant to.
    pub fn warnings(&self) -> Vec<Conflict> {
        let mut inputs: Vec<(&Id, &Input)> = self.inputs.iter().collect();
        inputs.sort_by_key(|(id, _)| id.owner() != exile_data::BASE_MOD);
        let mut owners = BTreeMap::new();
        let keys = inputs.into_iter().flat_map(|(id, input)| input.keys.iter().map(move |key| (id, key)));
        let shared = keys.filter_map(|(id, key)| {
            let owner: &Id = owners.entry(key).or_insert(id);
            let flaw = ShapeError {
                path: ValuePath(vec!["keys".into()]),
                message: format!("has {key:?}, and so has `{owner}`"),
            };
            (owner != id).then(|| Conflict { kind: "input", id: Some(id.clone()), flaw })
        });
        shared.collect()
    }

    pub fn conflicts(&self) -> Vec<Conflict> {
        let mut conflicts = duplicate_codes("tile", self.tiles.iter().map(|(id, tile)| (id, tile.code)));
        conflicts.extend(duplicate_codes("biome", self.biomes.iter().map(|(id, biome)| (id, biome.code))));
        for (id, _) in self.zones.iter().filter(|(_, plan)| plan.generate.is_none() && plan.map.is_none()) {
            let flaw = ShapeError {
                path: ValuePath(vec!["generate".into()]),
                message: "is missing, and so is `map`".into(),
            };
            conflicts.push(Conflict { kind: "zone", id: Some(id.clone()), flaw });
        }
        for (id, input) in self.inputs.iter() {
            let named = usize::from(input.slot.is_some()) + usize::from(input.skill.is_some());
            if named != usize::from(input.does == InputAction::Skill) {
                let message = "must be \"skill\" if, and only if, one of `slot` and `skill` is given".into();
                let flaw = ShapeError { path: ValuePath(vec!["does".into()]), message };
                conflicts.push(Conflict { kind: "input", id: Some(id.clone()), flaw });
            }
        }
        let message = match &self.games.ids[..] {
            [_] => return conflicts,
            [] => "no mod defines a game; one must call `exile.define.game`".into(),
            [first, ..] => format!("is a second game beside `{first}`; patch or remove that one"),
        };
        let flaw = ShapeError { path: ValuePath::default(), message };
        conflicts.push(Conflict { kind: "game", id: self.games.ids.last().cloned(), flaw });
        conflicts
    }
}

fn duplicate_codes<'a>(
    kind: &'static str,
    codes: impl Iterator<Item = (&'a Id, Option<u8>)>,
) -> Vec<Conflict> {
    let mut codes: Vec<(&Id, u8)> = codes.filter_map(|(id, code)| Some((id, code?))).collect();
    // A clash with the base game is the other mod's to mend.
    codes.sort_by_key(|(id, _)| id.owner() != exile_data::BASE_MOD);
    let mut owners = BTreeMap::new();
    let clash = |(id, code): (&'a Id, u8)| {
        let owner: &Id = owners.entry(code).or_insert(id);
        let message = format!("is {code}, which `{owner}` has already; a {kind} needs no code");
        let flaw = ShapeError { path: ValuePath(vec![TableKey::from("code")]), message };
        (owner != id).then(|| Conflict { kind, id: Some(id.clone()), flaw })
    };
    codes.into_iter().filter_map(clash).collect()
}
