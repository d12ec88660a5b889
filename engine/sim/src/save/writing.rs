//! From a running game to the records of a save.

use super::{
    flat::{flatten, flatten_all},
    v1,
};
use crate::{
    Action, Actor, Body, Effects, Game, Holder, Identity, Item, Kind, PlayerId, Refusal, Vitals, Zone,
    effects::Active, state::Player, talents::Talents,
};
use exile_data::{EntityId, Id, ZoneId};
use exile_map::Layout;

pub fn character(game: &Game, hero: EntityId) -> Result<v1::Character, Refusal> {
    let player = game.player(hero)?;
    Ok(v1::Character {
        hero: entity(game, hero)?,
        items: player.inventory.iter().map(|item| entity(game, *item)).collect::<Result<_, _>>()?,
        shown: flatten_all(&player.shown),
    })
}

pub fn save(game: &Game, mods: Vec<(String, String)>) -> Result<v1::Save, Refusal> {
    let (state, hero) = (&game.state, game.hero_of(PlayerId(0)).ok_or(Refusal::EntityGone)?);
    let (player, character) = (game.player(hero)?, character(game, hero)?);
    let zones = state.zones.iter().map(|(id, it)| zone(game, *id, it, player));
    let world = v1::World {
        tick: state.tick,
        seed: state.seed,
        last_entity: state.last_entity,
        last_zone: state.last_zone,
        data_versions: state.mod_versions.clone().into_iter().collect(),
        data: data(game, Holder::World),
        zones: zones.collect::<Result<_, _>>()?,
        hero_zone: game.zone_of(hero)?.0,
    };
    Ok(v1::Save { mods, character, world })
}

fn data(game: &Game, holder: Holder) -> v1::Named {
    flatten_all(game.state.data.get(&holder).into_iter().flatten())
}

fn numbers<'a>(all: impl IntoIterator<Item = (&'a Id, &'a f32)>) -> Vec<(String, f32)> {
    all.into_iter().map(|(id, number)| (id.to_string(), *number)).collect()
}

fn zone(game: &Game, id: ZoneId, zone: &Zone, player: &Player) -> Result<v1::Zone, Refusal> {
    let lasts = |id: &EntityId| {
        matches!(game.kind_of(*id), Ok(Kind::Monster | Kind::Prop | Kind::Item))
            && !game.belongs_to_another(*id, player.hero)
    };
    let timers = zone.timers.iter().flat_map(|(age, due)| due.iter().map(move |timer| (age, timer)));
    Ok(v1::Zone {
        id: id.0,
        definition: zone.definition.to_string(),
        seed: zone.seed,
        map: map(&zone.layout),
        explored: player.fogs.get(&id).map_or(Vec::new(), |fog| fog.explored_bits().to_vec()),
        age: zone.age,
        kills: zone.kills,
        milestones: zone.milestones.clone().into_iter().collect(),
        marker: zone.marker.map(Into::into),
        timers: timers.map(|(age, (name, event))| (*age, name.to_string(), flatten(event))).collect(),
        shown: flatten_all(&zone.shown),
        data: data(game, Holder::Zone(id)),
        entities: zone
            .entities()
            .into_iter()
            .filter(lasts)
            .map(|id| entity(game, id))
            .collect::<Result<_, _>>()?,
    })
}

fn map(Layout { grid, biome, spawn, gate, pois, areas, .. }: &Layout) -> v1::Map {
    v1::Map {
        size: grid.size().into(),
        biome: biome.to_string(),
        legend: grid.legend().iter().map(Id::to_string).collect(),
        cells: grid.bounds().tiles().map(|tile| grid.cell(tile)).collect(),
        spawn: (*spawn).into(),
        gate: gate.map(Into::into),
        pois: pois.iter().map(|poi| (poi.at.into(), poi.kind)).collect(),
        areas: areas.iter().map(|area| (area.min.into(), area.max.into(), area.tier)).collect(),
    }
}

fn entity(game: &Game, id: EntityId) -> Result<v1::Entity, Refusal> {
    let identity = game.get::<Identity>(id)?;
    let sort = match identity.kind {
        Kind::Hero => v1::Sort::Hero(creature(game, id)?),
        Kind::Monster => v1::Sort::Monster {
            creature: creature(game, id)?,
            home: game.home_of(id)?.into(),
            asleep: game.get::<Actor>(id)?.asleep,
        },
        Kind::Item => {
            let Item { count, level, ref place, ref shown, .. } = *game.get::<Item>(id)?;
            v1::Sort::Item {
                count,
                level,
                place: place.as_deref().map(Into::into),
                shown: flatten_all(&**shown),
            }
        }
        Kind::Prop | Kind::Projectile => v1::Sort::Prop,
    };
    Ok(v1::Entity {
        id: id.0,
        definition: identity.definition.to_string(),
        name: identity.name.clone(),
        body: game.get::<Body>(id).ok().map(|body| [body.at.into(), body.facing.into()]),
        sort,
        data: data(game, Holder::Entity(id)),
    })
}

fn creature(game: &Game, id: EntityId) -> Result<v1::Creature, Refusal> {
    let (vitals, actor, talents) =
        (game.get::<Vitals>(id)?, game.get::<Actor>(id)?, game.get::<Talents>(id)?);
    let effect = |&Active { ref id, stacks, seconds_left, source, .. }: &Active| v1::Effect {
        id: id.to_string(),
        stacks,
        seconds_left,
        source: source.map(|source| source.0),
    };
    Ok(v1::Creature {
        life: vitals.life,
        poise: vitals.poise,
        dead_for: if let Action::Dead { seconds } = actor.action { Some(seconds) } else { None },
        effects: game.get::<Effects>(id)?.0.iter().map(effect).collect(),
        bonuses: talents.bonuses.iter().map(|(name, stats)| (name.to_string(), numbers(stats))).collect(),
        slots: talents.slots.iter().map(|(slot, skill)| (*slot, skill.as_ref().map(Id::to_string))).collect(),
        spent: numbers(&talents.spent),
        cooldowns: numbers(actor.cooldowns.iter().map(|(skill, seconds)| (skill, seconds))),
    })
}
