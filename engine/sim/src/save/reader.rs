//! Builds a state from the records of a save, and checks whatever the game relies on.

use super::{
    SaveError,
    combat::{read_cast, read_modifier, read_numbers, read_point, read_strike},
    error::{damaged, ensure},
    flat::{unflatten, unflatten_all},
    records,
};
use crate::{
    components::{
        Action, ActiveEffect, Actor, Ai, Body, DelayedStrike, Effects, EntityRow, Identity, Item, Loadout,
        Projectile, SkillUse, Vitals,
    },
    content::{Allegiance, EntityKind, Modifier},
    state::{Character, DataHolder, GameState, Player, Zone},
};
use exile_data::{EntityId, Id, ZoneId};
use exile_map::{Area, Fog, Grid, MapLayout, Poi};
use std::collections::{BTreeMap, BTreeSet};

fn id(text: &str) -> Id {
    text.into()
}

#[derive(Default)]
pub struct SaveReader {
    pub state: GameState,
    /// The ids of the entities that have been read.
    ids: BTreeSet<u32>,
}

pub fn read_state(records::Save { character, world, .. }: records::Save) -> Result<GameState, SaveError> {
    let mut reader = SaveReader::default();
    let state = &mut reader.state;
    // Random streams start afresh, and must not repeat what they gave before.
    state.seed = xxhash_rust::xxh3::xxh3_64_with_seed(&world.tick.to_le_bytes(), world.seed);
    state.tick = world.tick;
    state.last_entity = world.last_entity;
    state.last_zone = world.last_zone;
    state.mod_versions = world.data_versions.into_iter().collect();
    state.is_homecoming = world.is_homecoming;
    for (owner, hero) in world.hero_before_visit {
        state.hero_before_visit.insert(owner, Character(hero.into_vec()));
    }
    reader.read_data(DataHolder::World, world.data)?;

    let mut fogs = BTreeMap::new();
    for zone in world.zones {
        let id = ZoneId(zone.id);
        if let Some(fog) = reader.read_zone(zone)? {
            fogs.insert(id, fog);
        }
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
    /// Returns the player, and the rows of its hero and items. The hero's row comes first.
    pub fn read_character(
        &mut self,
        saved: records::Character,
    ) -> Result<(Player, Vec<EntityRow>), SaveError> {
        ensure(matches!(saved.hero.sort, records::Sort::Hero(_)), "its character is no hero")?;
        let hero = EntityId(saved.hero.id);
        let inventory = saved.items.iter().map(|item| EntityId(item.id)).collect();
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

    /// Adds the zone to the state, and returns the hero's fog in it.
    fn read_zone(&mut self, saved: records::Zone) -> Result<Option<Fog>, SaveError> {
        let mut zone = Zone::new(id(&saved.definition), saved.seed, read_layout(saved.map)?);
        let fog = Fog::from_explored_bits(&zone.layout.grid, saved.explored);
        zone.age = saved.age;
        zone.kills = saved.kills;
        zone.marker = saved.marker.map(read_point).transpose()?;
        zone.milestones = saved.milestones.into_iter().collect();
        zone.shown = unflatten_all(saved.shown)?;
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

    fn read_entity(
        &mut self,
        saved: records::Entity,
        carrier: Option<EntityId>,
    ) -> Result<EntityRow, SaveError> {
        let is_new = self.ids.insert(saved.id);
        ensure(is_new && saved.id <= self.state.last_entity, "two entities have one number")?;
        let places = [saved.body.is_some(), carrier.is_some(), matches!(saved.sort, records::Sort::Cast(_))];
        ensure(
            places.iter().filter(|is_there| **is_there).count() == 1,
            "an entity is nowhere, or in two places",
        )?;
        self.read_data(DataHolder::Entity(EntityId(saved.id)), saved.data)?;
        let entity_id = EntityId(saved.id);
        let body = saved.body.map(read_body).transpose()?;
        let row = |kind| EntityRow {
            body,
            ..EntityRow::new(Identity {
                id: entity_id,
                kind,
                definition: id(&saved.definition),
                name: saved.name,
            })
        };
        Ok(match saved.sort {
            records::Sort::Item { count, level, place, shown } => {
                let place = place.map(Into::into);
                let shown = unflatten_all(shown)?.into();
                EntityRow {
                    item: Some(Item { count, level, carrier, owner: None, place, shown }),
                    ..row(EntityKind::Item)
                }
            }
            _ if carrier.is_some() => return Err(damaged("its hero carries what is no item")),
            records::Sort::Hero(saved) => read_creature(saved, false, row(EntityKind::Hero))?,
            records::Sort::Monster { creature: saved, home, asleep } => EntityRow {
                ai: Some(Ai::new(entity_id, read_point(home)?)),
                ..read_creature(saved, asleep, row(EntityKind::Monster))?
            },
            records::Sort::Prop => row(EntityKind::Prop),
            records::Sort::Cast(saved) => {
                EntityRow { cast: Some(read_cast(saved)?), ..row(EntityKind::Cast) }
            }
            records::Sort::Projectile { strike: saved, flown, has_hit } => {
                ensure(flown >= 0.0, "a projectile has flown backwards")?;
                ensure(body.is_some_and(|body| body.facing.length() <= 1.01), "a projectile is too fast")?;
                let has_hit = has_hit.into_iter().map(EntityId).collect();
                let (forked, chained, is_returning) = saved.course;
                let projectile = Some(Projectile {
                    forked,
                    chained,
                    is_returning,
                    strike: read_strike(saved)?,
                    distance_flown: flown,
                    already_hit: has_hit,
                });
                EntityRow { projectile, ..row(EntityKind::Projectile) }
            }
            records::Sort::DelayedStrike { strike: saved, seconds, left } => {
                ensure(seconds.is_finite() && left.is_finite(), "a strike waits for ever")?;
                EntityRow {
                    delayed_strike: Some(DelayedStrike {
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

fn read_body([position, facing]: [[f32; 2]; 2]) -> Result<Body, SaveError> {
    Ok(Body { facing: read_point(facing)?, ..Body::new(read_point(position)?) })
}

fn read_action(saved: records::Action, skill_use: Option<records::SkillUse>) -> Action {
    match saved {
        records::Action::Skill { skill, aim, seconds, has_struck } => {
            let mut action = SkillUse { seconds, has_struck, ..SkillUse::new(id(&skill), aim.into(), None) };
            if let Some(records::SkillUse { cast, speed, sustained }) = skill_use {
                action = SkillUse { cast: cast.map(EntityId), speed, sustained, ..action };
            }
            Action::Skill(action)
        }
        records::Action::Dodge { direction, progress } => {
            Action::Dodge { direction: direction.into(), progress }
        }
        records::Action::Stagger { progress } => Action::Stagger { progress },
    }
}

fn read_creature(saved: records::Creature, asleep: bool, row: EntityRow) -> Result<EntityRow, SaveError> {
    let effect =
        |records::Effect { id: name, stacks, seconds_left, source, since_pulse, cast }| ActiveEffect {
            cast: cast.map(EntityId),
            id: id(&name),
            stacks,
            seconds_left,
            since_pulse,
            source: source.map(EntityId),
        };
    let death = saved.dead_for.map(|seconds| Action::Dead { seconds });
    let action =
        death.or(saved.action.map(|action| read_action(action, saved.skill_use))).unwrap_or_default();
    let mut actor = Actor { action, asleep, cooldowns: read_numbers(saved.cooldowns), ..Actor::default() };
    // A swing or dodge with invalid numbers is dropped. It is no reason to refuse the save.
    if !actor.is_valid() {
        actor.action = Action::Idle;
    }
    let vitals = Vitals { life: saved.life, poise: saved.poise, ..Vitals::FULL };
    let mut bonuses = BTreeMap::new();
    for (name, stats) in saved.bonuses {
        bonuses
            .insert(id(&name), stats.iter().map(|(stat, value)| Modifier::added(id(stat), *value)).collect());
    }
    for (name, modifiers) in saved.modifiers {
        bonuses.insert(id(&name), modifiers.into_iter().map(read_modifier).collect::<Result<_, _>>()?);
    }
    let loadout = Loadout {
        bonuses,
        allegiance: saved
            .side
            .map(|(friendly, faction)| Allegiance { friendly, faction: faction.as_deref().map(id) }),
        master: saved.master.map(EntityId),
        summoned_by: saved.summoned_by.map(EntityId),
        slots: saved.slots.into_iter().map(|(slot, skill)| (slot, skill.as_deref().map(id))).collect(),
        pool_offsets: read_numbers(saved.spent),
    };
    Ok(EntityRow {
        vitals: Some(vitals),
        actor: Some(actor),
        effects: Some(Effects(saved.effects.into_iter().map(effect).collect())),
        loadout: Some(loadout),
        ..row
    })
}

fn read_layout(map: records::Map) -> Result<MapLayout, SaveError> {
    let legend = map.legend.iter().map(|tile| id(tile)).collect();
    let grid = Grid::from_cells(map.size.into(), legend, map.cells)
        .ok_or_else(|| damaged("a map has wrong tiles"))?;
    let areas = map.areas.into_iter().map(|(min, max, tier)| Area { min: min.into(), max: max.into(), tier });
    let layout = MapLayout {
        objects: Vec::new(),
        grid,
        biome: id(&map.biome),
        spawn: map.spawn.into(),
        gate: map.gate.map(Into::into),
        pois: map.pois.into_iter().map(|(at, kind)| Poi { at: at.into(), kind }).collect(),
        areas: areas.collect(),
    };
    layout.validate_placements().map_err(damaged)?;
    Ok(layout)
}
