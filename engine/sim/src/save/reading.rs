//! From the records of a save to a state. Whatever the game relies on is checked on the way.

use super::{
    Character, SaveError, damaged,
    flat::{unflatten, unflatten_all},
    records,
};
use crate::{
    Action, Actor, Body, DataHolder, Effects, EntityKind, GameState, Identity, Item, Vitals, Zone,
    effects::ActiveEffect,
    entity::Row,
    minds::Ai,
    projectiles::Projectile,
    state::Player,
    strikes::{DelayedStrike, Strike},
    talents::Loadout,
};
use exile_data::{EntityId, Id, ZoneId};
use exile_map::{Area, Fog, Grid, MapLayout, Poi};
use glam::Vec2;
use std::collections::{BTreeMap, BTreeSet};

fn id(text: &str) -> Id {
    text.into()
}

fn read_numbers<C: FromIterator<(Id, f32)>>(all: Vec<(String, f32)>) -> C {
    all.into_iter().map(|(name, number)| (id(&name), number)).collect()
}

pub fn ensure(holds: bool, otherwise: &str) -> Result<(), SaveError> {
    if holds { Ok(()) } else { Err(damaged(otherwise)) }
}

fn read_point(point: [f32; 2]) -> Result<Vec2, SaveError> {
    ensure(point.iter().all(|axis| axis.abs() <= 1e6), "a position is no number")?;
    Ok(point.into())
}

#[derive(Default)]
pub struct SaveReader {
    pub state: GameState,
    ids: BTreeSet<u32>,
}

pub fn read_state(records::Save { character, world, .. }: records::Save) -> Result<GameState, SaveError> {
    let mut reader = SaveReader::default();
    let state = &mut reader.state;
    // Random streams start afresh, and must not repeat what they gave before.
    state.seed = xxhash_rust::xxh3::xxh3_64_with_seed(&world.tick.to_le_bytes(), world.seed);
    (state.tick, state.last_entity, state.last_zone) = (world.tick, world.last_entity, world.last_zone);
    state.mod_versions = world.data_versions.into_iter().collect();
    state.is_homecoming = world.is_homecoming;
    state.hero_before_visit = world
        .hero_before_visit
        .into_iter()
        .map(|(owner, hero)| (owner, Character(hero.into_vec())))
        .collect();
    reader.read_data(DataHolder::World, world.data)?;

    let mut fogs = BTreeMap::new();
    for zone in world.zones {
        let id = ZoneId(zone.id);
        fogs.extend(reader.read_zone(zone)?.map(|fog| (id, fog)));
    }
    let Some(character) = character else { return Ok(reader.state) };
    let (player, rows) = reader.read_character(character)?;
    let mut state = reader.state;
    let zone = state.zones.get_mut(&ZoneId(world.hero_zone)).ok_or_else(|| damaged("its hero is nowhere"))?;
    for row in rows {
        row.spawn(&mut zone.world);
    }
    state.add_player(Player { fogs, ..player });
    Ok(state)
}

impl SaveReader {
    /// The hero's row comes first.
    pub fn read_character(&mut self, saved: records::Character) -> Result<(Player, Vec<Row>), SaveError> {
        ensure(matches!(saved.hero.sort, records::Sort::Hero(_)), "its character is no hero")?;
        let (hero, inventory) =
            (EntityId(saved.hero.id), saved.items.iter().map(|it| EntityId(it.id)).collect());
        let mut rows = vec![self.read_entity(saved.hero, None)?];
        for item in saved.items {
            rows.push(self.read_entity(item, Some(hero))?);
        }
        let shown = unflatten_all(saved.shown)?;
        let mod_versions = saved.data_versions.into_iter().collect();
        Ok((Player { hero, inventory, shown, mod_versions, ..Player::default() }, rows))
    }

    fn read_data(&mut self, holder: DataHolder, data: records::Named) -> Result<(), SaveError> {
        if !data.is_empty() {
            self.state.data.insert(holder, unflatten_all(data)?);
        }
        Ok(())
    }

    /// Adds the zone, and returns what the hero has seen of it.
    fn read_zone(&mut self, saved: records::Zone) -> Result<Option<Fog>, SaveError> {
        let mut zone = Zone::new(id(&saved.definition), saved.seed, read_layout(saved.map)?);
        let fog = Fog::from_explored_bits(&zone.layout.grid, saved.explored);
        (zone.age, zone.kills, zone.marker) =
            (saved.age, saved.kills, saved.marker.map(read_point).transpose()?);
        (zone.milestones, zone.shown) = (saved.milestones.into_iter().collect(), unflatten_all(saved.shown)?);
        for (age, name, event) in saved.timers {
            let event = unflatten(event)?;
            zone.timer_bytes.add(&id(&name), &event);
            zone.timers.entry(age).or_default().push((id(&name), event));
        }
        for entity in saved.entities {
            ensure(!matches!(entity.sort, records::Sort::Hero(_)), "it has a hero without a player")?;
            self.read_entity(entity, None)?.spawn(&mut zone.world);
        }
        self.read_data(DataHolder::Zone(ZoneId(saved.id)), saved.data)?;
        let is_new = self.state.zones.insert(ZoneId(saved.id), zone).is_none();
        ensure(is_new && saved.id <= self.state.last_zone, "two zones have one number")?;
        Ok(fog)
    }

    fn read_entity(&mut self, saved: records::Entity, carrier: Option<EntityId>) -> Result<Row, SaveError> {
        ensure(
            self.ids.insert(saved.id) && saved.id <= self.state.last_entity,
            "two entities have one number",
        )?;
        ensure(saved.body.is_some() != carrier.is_some(), "an entity is nowhere, or in two places")?;
        self.read_data(DataHolder::Entity(EntityId(saved.id)), saved.data)?;
        let body = |[at, facing]: [[f32; 2]; 2]| {
            Ok(Body { facing: read_point(facing)?, ..Body::new(read_point(at)?) })
        };
        let (number, body) = (EntityId(saved.id), saved.body.map(body).transpose()?);
        let row = |kind| Row {
            body,
            ..Row::new(Identity { id: number, kind, definition: id(&saved.definition), name: saved.name })
        };
        Ok(match saved.sort {
            records::Sort::Item { count, level, place, shown } => {
                let (place, shown) = (place.map(Into::into), unflatten_all(shown)?.into());
                Row {
                    item: Some(Item { count, level, carrier, owner: None, place, shown }),
                    ..row(EntityKind::Item)
                }
            }
            _ if carrier.is_some() => return Err(damaged("its hero carries what is no item")),
            records::Sort::Hero(saved) => read_creature(saved, false, row(EntityKind::Hero)),
            records::Sort::Monster { creature: saved, home, asleep } => Row {
                mind: Some(Ai::new(number, read_point(home)?)),
                ..read_creature(saved, asleep, row(EntityKind::Monster))
            },
            records::Sort::Prop => row(EntityKind::Prop),
            records::Sort::Projectile { strike: saved, flown, has_hit } => {
                ensure(flown >= 0.0, "a projectile has flown backwards")?;
                ensure(body.is_some_and(|body| body.facing.length() <= 1.01), "a projectile is too fast")?;
                let has_hit = has_hit.into_iter().map(EntityId).collect();
                let projectile = Some(Projectile {
                    strike: read_strike(saved)?,
                    distance_flown: flown,
                    already_hit: has_hit,
                });
                Row { projectile, ..row(EntityKind::Projectile) }
            }
            records::Sort::DelayedStrike { strike: saved, seconds, left } => {
                ensure(seconds.is_finite() && left.is_finite(), "a strike waits for ever")?;
                Row {
                    fuse: Some(DelayedStrike {
                        strike: read_strike(saved)?,
                        delay: seconds,
                        seconds_left: left,
                    }),
                    ..row(EntityKind::Projectile)
                }
            }
        })
    }
}

/// Its reach and its count are held to what one tick can work through.
fn read_strike(saved: records::Strike) -> Result<Strike, SaveError> {
    const MAX_AREA: f32 = 64.0;
    const MAX_PROJECTILES: u32 = 1024;
    ensure(!saved.power.is_nan() && !saved.area.is_nan(), "a strike's strength is no number")?;
    Ok(Strike {
        source: EntityId(saved.source),
        friendly: saved.friendly,
        power: saved.power,
        area: saved.area.clamp(0.0, MAX_AREA),
        projectiles: saved.projectiles.min(MAX_PROJECTILES),
        from: read_point(saved.from)?,
        facing: read_point(saved.facing)?.clamp_length_max(1.001),
        aim: read_point(saved.aim)?,
    })
}

fn read_action(saved: records::Action) -> Action {
    match saved {
        records::Action::Skill { skill, aim, seconds, has_struck } => {
            Action::Skill { skill: id(&skill), aim: aim.into(), seconds, has_struck }
        }
        records::Action::Dodge { direction, progress } => {
            Action::Dodge { direction: direction.into(), progress }
        }
        records::Action::Stagger { progress } => Action::Stagger { progress },
    }
}

fn read_creature(saved: records::Creature, asleep: bool, row: Row) -> Row {
    let effect = |records::Effect { id: name, stacks, seconds_left, source, since_pulse }| ActiveEffect {
        id: id(&name),
        stacks,
        seconds_left,
        since_pulse,
        source: source.map(EntityId),
    };
    let death = saved.dead_for.map(|seconds| Action::Dead { seconds });
    let action = death.or(saved.action.map(read_action)).unwrap_or_default();
    let mut actor = Actor { action, asleep, cooldowns: read_numbers(saved.cooldowns), ..Actor::default() };
    // A swing or dodge with wild numbers is not worth the save.
    if !actor.is_valid() {
        actor.action = Action::Idle;
    }
    let mut vitals = Vitals::FULL;
    vitals.life = saved.life;
    vitals.poise = saved.poise;
    let talents = Loadout {
        bonuses: saved.bonuses.into_iter().map(|(name, stats)| (id(&name), read_numbers(stats))).collect(),
        slots: saved.slots.into_iter().map(|(slot, skill)| (slot, skill.as_deref().map(id))).collect(),
        pools_spent: read_numbers(saved.spent),
    };
    Row {
        vitals: Some(vitals),
        actor: Some(actor),
        effects: Some(Effects(saved.effects.into_iter().map(effect).collect())),
        talents: Some(talents),
        ..row
    }
}

fn read_layout(map: records::Map) -> Result<MapLayout, SaveError> {
    let legend = map.legend.iter().map(|tile| id(tile)).collect();
    let layout = MapLayout {
        objects: Vec::new(),
        grid: Grid::from_cells(map.size.into(), legend, map.cells)
            .ok_or_else(|| damaged("a map has wrong tiles"))?,
        biome: id(&map.biome),
        spawn: map.spawn.into(),
        gate: map.gate.map(Into::into),
        pois: map.pois.into_iter().map(|(at, kind)| Poi { at: at.into(), kind }).collect(),
        areas: map
            .areas
            .into_iter()
            .map(|(min, max, tier)| Area { min: min.into(), max: max.into(), tier })
            .collect(),
    };
    layout.validate_placements().map_err(damaged)?;
    Ok(layout)
}
