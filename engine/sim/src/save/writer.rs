//! Builds the records of a save from a running game.

use super::{
    combat::{write_cast, write_modifier, write_numbers, write_strike},
    flat::{flatten, flatten_all},
    records,
};
use crate::{
    components::{
        Action, ActiveEffect, Actor, Body, Cast, DelayedStrike, Effects, Identity, Item, Loadout, Projectile,
        SkillUse, Vitals,
    },
    content::EntityKind,
    error::SimError,
    game::Game,
    state::{DataHolder, Player, Zone},
};
use exile_data::{EntityId, Id, ZoneId};
use exile_map::MapLayout;

pub fn write_character(game: &Game, hero: EntityId) -> Result<records::Character, SimError> {
    let player = game.player(hero)?;
    Ok(records::Character {
        hero: write_entity(game, hero)?,
        items: player.inventory.iter().map(|item| write_entity(game, *item)).collect::<Result<_, _>>()?,
        shown: flatten_all(&player.shown),
        data_versions: player.mod_versions.clone().into_iter().collect(),
    })
}

/// The records of the world, and of the character of the player who owns it, if there is one.
pub fn write_save(game: &Game, mods: records::Versions) -> Result<records::Save, SimError> {
    let state = &game.state;
    let player = state.players.values().find(|player| player.guest.is_none());
    let zones = state.zones.iter().map(|(id, zone)| write_zone(game, *id, zone, player));
    let before_visit =
        state.hero_before_visit.iter().map(|(owner, hero)| (owner.clone(), hero.0.clone().into()));
    let world = records::World {
        tick: state.tick,
        seed: state.seed,
        last_entity: state.last_entity,
        last_zone: state.last_zone,
        data_versions: state.mod_versions.clone().into_iter().collect(),
        data: write_data(game, DataHolder::World),
        zones: zones.collect::<Result<_, _>>()?,
        hero_zone: player.map(|player| game.zone_of(player.hero)).transpose()?.unwrap_or_default().0,
        is_homecoming: state.is_homecoming,
        hero_before_visit: before_visit.collect(),
    };
    let character = player.map(|player| write_character(game, player.hero)).transpose()?;
    Ok(records::Save { mods, world, character, game: None, lineage: None, saved_at: None })
}

fn write_data(game: &Game, holder: DataHolder) -> records::Named {
    flatten_all(game.state.data.get(&holder).into_iter().flatten())
}

fn write_zone(
    game: &Game,
    id: ZoneId,
    zone: &Zone,
    player: Option<&Player>,
) -> Result<records::Zone, SimError> {
    // Guests are kept in their own saves. The loot that lay there for them alone is anyone's after a load.
    let entities = zone.entities().into_iter().filter(|id| game.kind_of(*id) != Ok(EntityKind::Hero));
    let entities = entities.chain(zone.select::<&Cast>(|_| true));
    let fog = player.and_then(|player| player.fogs.get(&id));
    let timers = zone.timers.iter().flat_map(|(age, due)| due.iter().map(move |timer| (age, timer)));
    Ok(records::Zone {
        id: id.0,
        definition: zone.definition.to_string(),
        seed: zone.seed,
        map: write_map(&zone.layout),
        explored: fog.map_or(Vec::new(), |fog| fog.explored_bits().to_vec()),
        age: zone.age,
        kills: zone.kills,
        milestones: zone.milestones.clone().into_iter().collect(),
        marker: zone.marker.map(Into::into),
        timers: timers.map(|(age, (name, event))| (*age, name.to_string(), flatten(event))).collect(),
        shown: flatten_all(&zone.shown),
        data: write_data(game, DataHolder::Zone(id)),
        entities: entities.map(|id| write_entity(game, id)).collect::<Result<_, _>>()?,
    })
}

fn write_map(MapLayout { grid, biome, spawn, gate, pois, areas, .. }: &MapLayout) -> records::Map {
    records::Map {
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

fn write_entity(game: &Game, id: EntityId) -> Result<records::Entity, SimError> {
    let identity = game.get::<Identity>(id)?;
    let sort = match identity.kind {
        EntityKind::Hero => records::Sort::Hero(write_creature(game, id)?),
        EntityKind::Monster => records::Sort::Monster {
            creature: write_creature(game, id)?,
            home: game.home_of(id)?.into(),
            asleep: game.get::<Actor>(id)?.asleep,
        },
        EntityKind::Item => {
            let Item { count, level, ref place, ref shown, .. } = *game.get::<Item>(id)?;
            records::Sort::Item {
                count,
                level,
                place: place.as_deref().map(Into::into),
                shown: flatten_all(&**shown),
            }
        }
        EntityKind::Prop => records::Sort::Prop,
        EntityKind::Projectile => write_projectile(game, id)?,
        EntityKind::Cast => records::Sort::Cast(write_cast(&*game.get::<Cast>(id)?)),
    };
    Ok(records::Entity {
        id: id.0,
        definition: identity.definition.to_string(),
        name: identity.name.clone(),
        body: game.get::<Body>(id).ok().map(|body| [body.position.into(), body.facing.into()]),
        sort,
        data: write_data(game, DataHolder::Entity(id)),
    })
}

/// The record of a projectile or of a delayed strike.
fn write_projectile(game: &Game, id: EntityId) -> Result<records::Sort, SimError> {
    if let Ok(delayed) = game.get::<DelayedStrike>(id) {
        let DelayedStrike { delay: seconds, seconds_left: left, .. } = *delayed;
        return Ok(records::Sort::DelayedStrike { strike: write_strike(&delayed.strike), seconds, left });
    }
    let projectile = game.get::<Projectile>(id)?;
    let has_hit = projectile.already_hit.iter().map(|target| target.0).collect();
    Ok(records::Sort::Projectile {
        strike: records::Strike {
            course: (projectile.forked, projectile.chained, projectile.is_returning),
            ..write_strike(&projectile.strike)
        },
        flown: projectile.distance_flown,
        has_hit,
    })
}

fn write_action(action: &Action) -> Option<records::Action> {
    match *action {
        Action::Idle | Action::Dead { .. } => None,
        Action::Skill(SkillUse { ref skill, aim, seconds, has_struck, .. }) => {
            Some(records::Action::Skill { skill: skill.to_string(), aim: aim.into(), seconds, has_struck })
        }
        Action::Dodge { direction, progress } => {
            Some(records::Action::Dodge { direction: direction.into(), progress })
        }
        Action::Stagger { progress } => Some(records::Action::Stagger { progress }),
    }
}

fn write_creature(game: &Game, id: EntityId) -> Result<records::Creature, SimError> {
    let vitals = game.get::<Vitals>(id)?;
    let actor = game.get::<Actor>(id)?;
    let loadout = game.get::<Loadout>(id)?;
    let effect =
        |&ActiveEffect { ref id, stacks, seconds_left, source, since_pulse, cast }: &ActiveEffect| {
            records::Effect {
                since_pulse,
                cast: cast.map(|cast| cast.0),
                id: id.to_string(),
                stacks,
                seconds_left,
                source: source.map(|source| source.0),
            }
        };
    let (plain, others): (Vec<_>, Vec<_>) =
        loadout.bonuses.iter().partition(|(_, bonus)| bonus.iter().all(|it| it.is_plain_addition()));
    let bonuses = plain
        .iter()
        .map(|(name, bonus)| (name.to_string(), write_numbers(bonus.iter().map(|it| (&it.stat, &it.value)))));
    let modifiers =
        others.iter().map(|(name, bonus)| (name.to_string(), bonus.iter().map(write_modifier).collect()));
    let skill_use = match actor.action {
        Action::Skill(SkillUse { cast, speed, sustained, .. }) => {
            Some(records::SkillUse { cast: cast.map(|cast| cast.0), speed, sustained })
        }
        _ => None,
    };
    Ok(records::Creature {
        life: vitals.life,
        poise: vitals.poise,
        dead_for: if let Action::Dead { seconds } = actor.action { Some(seconds) } else { None },
        action: write_action(&actor.action),
        effects: game.get::<Effects>(id)?.0.iter().map(effect).collect(),
        bonuses: bonuses.collect(),
        modifiers: modifiers.collect(),
        side: loadout
            .allegiance
            .as_ref()
            .map(|side| (side.friendly, side.faction.as_ref().map(Id::to_string))),
        master: loadout.master.map(|master| master.0),
        summoned_by: loadout.summoned_by.map(|cast| cast.0),
        skill_use,
        slots: loadout.slots.iter().map(|(slot, skill)| (*slot, skill.as_ref().map(Id::to_string))).collect(),
        spent: write_numbers(&loadout.pool_offsets),
        cooldowns: write_numbers(actor.cooldowns.iter().map(|(skill, seconds)| (skill, seconds))),
    })
}
