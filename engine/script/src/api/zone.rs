//! A running zone, as Lua sees it.

use super::{
    arguments::{Coordinate, tile_at, truncate_text},
    binding::{Api, RawValue, api},
};
use crate::vm::{ScriptResult, Vm};
use exile_data::{Color, EntityId, Id, Value, ZoneId, record, suggest};
use exile_map::{Area, FogState, Poi, path, sight};
use exile_sim::{
    DataHolder, EntityKind, Parcel, Release, Sector, SimError, Stats, TICK, Zone, view::CueKind,
};
use glam::{IVec2, Vec2};
use std::{cell::RefMut, sync::LazyLock};

record! {
    /// Which entities are wanted. An empty one matches all that are on the map.
    pub struct EntityFilter {
        /// Only of this kind.
        kind: Option<EntityKind>,
        /// Only those with this definition.
        id: Option<String>,
        /// Only creatures on the heroes' side, or only those against it.
        friendly: Option<bool>,
        /// Only those whose body comes `within` this point.
        near: Option<Vec2>,
        /// In tiles.
        within: f32 = 8 => range(0, 4096),
        /// Only creatures that are alive, or only those that are dead.
        alive: Option<bool>,
        /// Only the enemies of this creature.
        enemies_of: Option<EntityId>,
    }

    /// Whose a new monster is.
    pub struct Arrival {
        /// Makes it this creature's minion, which is awake.
        master: Option<EntityId>,
        /// Replaces its definition's side.
        faction: Option<Id> => of("faction"),
    }

    /// The cheapest way between two tiles.
    pub struct FoundPath {
        /// The sum of each step's length times the cost of the tile that it enters.
        cost: f64,
        /// Both ends included.
        tiles: Vec<IVec2>,
    }
}

fn zone(vm: &Vm, id: ZoneId) -> ScriptResult<RefMut<'_, Zone>> {
    RefMut::filter_map(vm.game()?, |game| game.zone_mut(id).ok()).map_err(|_| SimError::ZoneClosed.into())
}

pub static ZONE: LazyLock<Api> = LazyLock::new(|| Api {
    name: "exile.Zone",
    doc: "One running instance of a zone. Its methods work with a dot as well as a colon.",
    is_class: true,
    bindings: api! {
        /// False once it is closed; nothing else can be read then.
        get valid(vm, this: ZoneId) -> bool {
            Ok(vm.game()?.zone(this).is_ok())
        }

        /// The id of its definition.
        get id(vm, this: ZoneId) -> Id {
            Ok(zone(vm, this)?.definition.clone())
        }

        /// Its definition as it is now; nil if that was removed.
        get definition(vm, this: ZoneId) -> RawValue as "exile.ZonePlan" {
            let id = zone(vm, this)?.definition.clone();
            vm.definition("zone", &id).map(RawValue)
        }

        /// This mod's own data on it, kept like `exile.state`.
        get data(vm, this: ZoneId) -> RawValue as "table" {
            zone(vm, this)?;
            vm.data_table(DataHolder::Zone(this)).map(RawValue)
        }

        /// What its map was generated from.
        get seed(vm, this: ZoneId) -> f64 {
            Ok(zone(vm, this)?.seed as f64)
        }

        /// In tiles.
        get width(vm, this: ZoneId) -> i32 {
            Ok(zone(vm, this)?.layout.grid.size().x)
        }

        /// In tiles.
        get height(vm, this: ZoneId) -> i32 {
            Ok(zone(vm, this)?.layout.grid.size().y)
        }

        /// The id of its biome.
        get biome(vm, this: ZoneId) -> Id {
            Ok(zone(vm, this)?.layout.biome.clone())
        }

        /// The tile where heroes arrive.
        get start(vm, this: ZoneId) -> IVec2 {
            Ok(zone(vm, this)?.layout.spawn)
        }

        /// The tile of its gate, if it has one.
        get gate(vm, this: ZoneId) -> Option<IVec2> {
            Ok(zone(vm, this)?.layout.gate)
        }

        /// Its points of interest.
        get pois(vm, this: ZoneId) -> Vec<Poi> {
            Ok(zone(vm, this)?.layout.pois.clone())
        }

        /// Its encounter areas.
        get areas(vm, this: ZoneId) -> Vec<Area> {
            Ok(zone(vm, this)?.layout.areas.clone())
        }

        /// How many hostile monsters have died in it, minions aside.
        get kills(vm, this: ZoneId) -> u32 {
            Ok(zone(vm, this)?.kills)
        }

        /// The seconds for which it has had a hero in it.
        get time(vm, this: ZoneId) -> f64 {
            Ok(zone(vm, this)?.age as f64 * f64::from(TICK))
        }

        /// The id of a tile. Outside the map it is the game's `outside_tile`.
        fn tile(vm, this: ZoneId, x: Coordinate, y: Coordinate) -> Id {
            Ok(zone(vm, this)?.layout.grid.id(tile_at(x, y)).clone())
        }

        /// Changes a tile at once, and pushes out whatever it buries. Outside the map this is an error.
        fn set_tile(vm, this: ZoneId, x: Coordinate, y: Coordinate, id: Id => of("tile")) {
            Ok(vm.game()?.set_tile(this, tile_at(x, y), &id)?)
        }

        /// Whether a tile can be walked on.
        fn is_walkable(vm, this: ZoneId, x: Coordinate, y: Coordinate) -> bool {
            Ok(zone(vm, this)?.layout.grid.is_walkable(tile_at(x, y)))
        }

        /// Every tile with this id, row by row.
        fn find_tiles(vm, this: ZoneId, id: Id => of("tile")) -> Vec<IVec2> {
            Ok(zone(vm, this)?.layout.grid.find(&id).collect())
        }

        /// What a hero knows of a tile. Without a hero, the most that any hero knows.
        fn fog(vm, this: ZoneId, x: Coordinate, y: Coordinate, hero: Option<EntityId>) -> FogState {
            let mut game = vm.game()?;
            let tile = tile_at(x, y);
            game.update_fog();
            let heroes: Vec<EntityId> = hero.map_or_else(|| game.heroes().collect(), |hero| vec![hero]);
            let mut fog = FogState::Unexplored;
            for hero in heroes {
                fog = fog.max(game.fog_at(hero, this, tile)?);
            }
            Ok(fog)
        }

        /// Makes all of it explored for a hero.
        fn reveal(vm, this: ZoneId, hero: EntityId) {
            Ok(vm.game()?.reveal_zone(hero, this)?)
        }

        /// The cheapest way over its tiles, whatever stands on them; nil if there is none.
        fn find_path(vm, this: ZoneId, x0: Coordinate, y0: Coordinate, x1: Coordinate, y1: Coordinate)
            -> Option<FoundPath> {
            let cheapest = path::find(&zone(vm, this)?.layout.grid, tile_at(x0, y0), tile_at(x1, y1));
            Ok(cheapest.map(|path| FoundPath { cost: path.cost, tiles: path.tiles }))
        }

        /// How many steps along the axes lead from one tile to another; nil if none do. Asking about
        /// many tiles from the same one is fast.
        fn steps_between(vm, this: ZoneId, from: IVec2, to: IVec2) -> Option<u32> {
            Ok(zone(vm, this)?.steps_between(from, to))
        }

        /// Whether no tile between two points blocks sight.
        fn has_sight(vm, this: ZoneId, from: IVec2, to: IVec2) -> bool {
            let grid = &zone(vm, this)?.layout.grid;
            Ok(grid.bounds().contains(from) && grid.bounds().contains(to) && sight::has_line_of_sight(grid, from, to))
        }

        /// Adds a sleeping monster at the nearest spot with room for it.
        fn spawn(vm, this: ZoneId, monster: Id => of("monster"), at: Vec2, arrival: Arrival) -> EntityId {
            let mut game = vm.game()?;
            if let Some(master) = arrival.master {
                game.get::<Stats>(master)?;
            }
            let monster = game.spawn_monster(this, monster, at)?;
            if arrival.master.is_some() {
                game.set_master(monster, arrival.master)?;
            }
            if arrival.faction.is_some() {
                game.set_faction(monster, arrival.faction)?;
            }
            Ok(monster)
        }

        /// Adds a prop exactly there.
        fn place(vm, this: ZoneId, prop: Id => of("prop"), at: Vec2) -> EntityId {
            Ok(vm.game()?.spawn_prop(this, prop, at)?)
        }

        /// Lets a skill's area and projectiles strike for the monsters' side, in nobody's name. They come from the aim,
        /// unless `from` is given.
        fn unleash(vm, this: ZoneId, skill: Id => of("skill"), aim: Vec2, release: Release) {
            Ok(vm.game()?.unleash_in(this, skill, aim, &release)?)
        }

        /// Throws an item onto the ground near a point.
        fn drop(vm, this: ZoneId, item: Id => of("item"), at: Vec2, parcel: Parcel) -> EntityId {
            Ok(vm.game()?.drop_item(this, item, at, &parcel)?)
        }

        /// The entities that match, oldest first. Casts are listed only when that `kind` is asked for.
        fn entities(vm, this: ZoneId, filter: EntityFilter) -> Vec<EntityId> {
            let resolve = |id: &String| {
                filter.kind.map_or_else(|| resolve_any(vm, id), |kind| vm.resolve(kind.definition_kind(), id))
            };
            let wanted = filter.id.as_ref().map(resolve).transpose()?;
            let game = vm.game()?;
            let zone = game.zone(this)?;
            let mut entities = match filter.near {
                Some(at) => zone.entities_near(at, filter.within),
                None if filter.kind == Some(EntityKind::Cast) => zone.casts(),
                None => zone.entities(),
            };
            entities.retain(|id| {
                let kind = game.kind_of(*id).ok();
                let is_creature = matches!(kind, Some(EntityKind::Hero | EntityKind::Monster));
                let is_on_side = |side| game.get::<Stats>(*id).is_ok_and(|stats| stats.friendly == side);
                (filter.kind.is_none() || filter.kind == kind)
                    && (wanted.is_none() || wanted == game.definition_of(*id).ok())
                    && filter.friendly.is_none_or(is_on_side)
                    && filter.alive.is_none_or(|alive| is_creature && game.is_alive(*id) == alive)
                    && filter.enemies_of.is_none_or(|other| game.are_enemies(other, *id))
            });
            Ok(entities)
        }

        /// The heroes in it, in the order they joined the game.
        fn heroes(vm, this: ZoneId) -> Vec<EntityId> {
            Ok(vm.game()?.heroes_in(this).collect())
        }

        /// Publishes a value to the interface of everyone in it, as `view.shown[key]`. Nil takes it away.
        fn show(vm, this: ZoneId, key: String, value: Value) {
            Ok(vm.game()?.set_shown(this, None, key, value, || vm.calling_mod())?)
        }

        /// Tells everyone in it something, for a few seconds.
        fn notify(vm, this: ZoneId, text: String) {
            vm.game()?.push_cue(this, Vec2::ZERO, CueKind::Notice { text: truncate_text(&text), hero: None });
            Ok(())
        }

        /// Adds to a figure that `freeexile balance` reports, such as "rare items". It changes nothing in the game.
        fn tally(vm, this: ZoneId, name: String, amount: Option<f64>) {
            let kind = CueKind::Tally { name: truncate_text(&name), amount: amount.unwrap_or(1.0) };
            vm.game()?.push_cue(this, Vec2::ZERO, kind);
            Ok(())
        }

        /// Lets words rise from a point, for those who see it.
        fn float_text(vm, this: ZoneId, at: Vec2, text: String, color: Option<Color>) {
            let color = color.unwrap_or(Color::WHITE);
            vm.game()?.push_cue(this, at, CueKind::Text { text: truncate_text(&text), color });
            Ok(())
        }

        /// Plays a visual once, for those who see the point. Its marks have that radius, or 1.
        fn play(vm, this: ZoneId, visual: Id => of("visual"), at: Vec2, radius: Option<f32> => range(0.1, 32)) {
            let sector = Sector { radius: radius.unwrap_or(1.0), ..Sector::around_body(at, Vec2::X, 0.0) };
            vm.game()?.play_visual(this, Some(&visual), sector, Color::WHITE);
            Ok(())
        }

        /// Points heroes to where they should go next, on the minimap. The bot follows it too.
        fn set_marker(vm, this: ZoneId, at: Option<Vec2>) {
            zone(vm, this)?.marker = at;
            Ok(())
        }

        /// Notes a milestone, once. `freeexile sim` reports "gate_open" and ends at "cleared".
        fn reach(vm, this: ZoneId, milestone: String) {
            Ok(vm.game()?.reach_milestone(this, milestone, || vm.calling_mod())?)
        }

        /// Whether a milestone has been reached.
        fn has_reached(vm, this: ZoneId, milestone: String) -> bool {
            Ok(zone(vm, this)?.milestones.contains_key(&milestone))
        }

        /// Ends it, with all that is in it. It must have no hero.
        fn close(vm, this: ZoneId) {
            Ok(vm.game()?.close_zone(this)?)
        }
    },
});

/// The full id of whichever sort of entity has that name.
fn resolve_any(vm: &Vm, written: &str) -> Result<Id, String> {
    let kinds = [EntityKind::Monster, EntityKind::Prop, EntityKind::Item, EntityKind::Hero]
        .map(EntityKind::definition_kind);
    let catalog = vm.catalog();
    let mod_id = vm.calling_mod();
    kinds.iter().find_map(|kind| catalog.find(kind, written, &mod_id)).ok_or_else(|| {
        let hint = suggest(written, kinds.iter().flat_map(|kind| catalog.ids(kind)).map(|id| &**id));
        format!("there is no monster, prop, item or hero `{written}`{hint}")
    })
}
