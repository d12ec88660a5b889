//! From the records of a save to a state. Whatever the game relies on is checked on the way.

use super::{
    SaveError, damaged,
    flat::{unfold, unfold_all},
    v1,
};
use crate::{
    Action, Actor, Body, Effects, Holder, Identity, Item, Kind, State, TICK, Vitals, Zone, effects::Active,
    entity::Row, minds::Mind, state::Player, talents::Talents,
};
use exile_data::{EntityId, Id, Value, ZoneId};
use exile_map::{Area, Fog, Grid, Layout, Poi};
use glam::Vec2;
use std::collections::{BTreeMap, BTreeSet};

/// What a list of saves says of one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct About {
    pub name: Option<String>,
    pub seconds_played: f64,
    pub zone: Id,
    /// What rules had shown to the hero.
    pub shown: BTreeMap<String, Value>,
    /// The id and version of each mod that was loaded.
    pub mods: Vec<(String, String)>,
    /// The version that each mod's data is at.
    pub data_versions: Vec<(String, String)>,
    /// The hero's definition.
    pub hero: Id,
}

pub fn about(v1::Save { mods, character, world }: v1::Save) -> Result<About, SaveError> {
    let zone = world.zones.iter().find(|zone| zone.id == world.hero_zone);
    Ok(About {
        hero: id(&character.hero.definition),
        name: character.hero.name,
        seconds_played: world.tick as f64 * f64::from(TICK),
        zone: zone.map(|zone| id(&zone.definition)).unwrap_or_default(),
        shown: unfold_all(character.shown)?,
        mods,
        data_versions: world.data_versions,
    })
}

fn id(text: &str) -> Id {
    text.into()
}

fn numbers<C: FromIterator<(Id, f32)>>(all: Vec<(String, f32)>) -> C {
    all.into_iter().map(|(name, number)| (id(&name), number)).collect()
}

pub fn expect(holds: bool, otherwise: &str) -> Result<(), SaveError> {
    if holds { Ok(()) } else { Err(damaged(otherwise)) }
}

fn point(point: [f32; 2]) -> Result<Vec2, SaveError> {
    expect(point.iter().all(|axis| axis.abs() <= 1e6), "a position is no number")?;
    Ok(point.into())
}

#[derive(Default)]
pub struct Reader {
    pub state: State,
    ids: BTreeSet<u32>,
}

pub fn state(v1::Save { character, world, .. }: v1::Save) -> Result<State, SaveError> {
    let mut reader = Reader::default();
    let state = &mut reader.state;
    // Random streams start afresh, and must not repeat what they gave before.
    state.seed = xxhash_rust::xxh3::xxh3_64_with_seed(&world.tick.to_le_bytes(), world.seed);
    (state.tick, state.last_entity, state.last_zone) = (world.tick, world.last_entity, world.last_zone);
    state.mod_versions = world.data_versions.into_iter().collect();
    reader.keep(Holder::World, world.data)?;

    let mut fogs = BTreeMap::new();
    for zone in world.zones {
        let id = ZoneId(zone.id);
        fogs.extend(reader.zone(zone)?.map(|fog| (id, fog)));
    }
    let (player, rows) = reader.character(character)?;
    let mut state = reader.state;
    let zone = state.zones.get_mut(&ZoneId(world.hero_zone)).ok_or_else(|| damaged("its hero is nowhere"))?;
    for row in rows {
        row.spawn(&mut zone.world);
    }
    state.add_player(Player { fogs, ..player });
    Ok(state)
}

impl Reader {
    /// The hero's row comes first.
    pub fn character(&mut self, saved: v1::Character) -> Result<(Player, Vec<Row>), SaveError> {
        expect(matches!(saved.hero.sort, v1::Sort::Hero(_)), "its character is no hero")?;
        let (hero, inventory) =
            (EntityId(saved.hero.id), saved.items.iter().map(|it| EntityId(it.id)).collect());
        let mut rows = vec![self.entity(saved.hero, None)?];
        for item in saved.items {
            rows.push(self.entity(item, Some(hero))?);
        }
        Ok((Player { hero, inventory, shown: unfold_all(saved.shown)?, ..Player::default() }, rows))
    }

    fn keep(&mut self, holder: Holder, data: v1::Named) -> Result<(), SaveError> {
        if !data.is_empty() {
            self.state.data.insert(holder, unfold_all(data)?);
        }
        Ok(())
    }

    /// Adds the zone, and returns what the hero has seen of it.
    fn zone(&mut self, saved: v1::Zone) -> Result<Option<Fog>, SaveError> {
        let mut zone = Zone::new(id(&saved.definition), saved.seed, layout(saved.map)?);
        let fog = Fog::remembering(&zone.layout.grid, saved.explored);
        (zone.age, zone.kills, zone.marker) = (saved.age, saved.kills, saved.marker.map(point).transpose()?);
        (zone.milestones, zone.shown) = (saved.milestones.into_iter().collect(), unfold_all(saved.shown)?);
        for (age, name, event) in saved.timers {
            let event = unfold(event)?;
            zone.timer_bytes += event.weight();
            zone.timers.entry(age).or_default().push((id(&name), event));
        }
        for entity in saved.entities {
            expect(!matches!(entity.sort, v1::Sort::Hero(_)), "it has a hero without a player")?;
            self.entity(entity, None)?.spawn(&mut zone.world);
        }
        self.keep(Holder::Zone(ZoneId(saved.id)), saved.data)?;
        let is_new = self.state.zones.insert(ZoneId(saved.id), zone).is_none();
        expect(is_new && saved.id <= self.state.last_zone, "two zones have one number")?;
        Ok(fog)
    }

    fn entity(&mut self, saved: v1::Entity, carrier: Option<EntityId>) -> Result<Row, SaveError> {
        expect(
            self.ids.insert(saved.id) && saved.id <= self.state.last_entity,
            "two entities have one number",
        )?;
        expect(saved.body.is_some() != carrier.is_some(), "an entity is nowhere, or in two places")?;
        self.keep(Holder::Entity(EntityId(saved.id)), saved.data)?;
        let body =
            |[at, facing]: [[f32; 2]; 2]| Ok(Body { facing: point(facing)?, ..Body::standing(point(at)?) });
        let (number, body) = (EntityId(saved.id), saved.body.map(body).transpose()?);
        let row = |kind| Row {
            body,
            ..Row::new(Identity { id: number, kind, definition: id(&saved.definition), name: saved.name })
        };
        Ok(match saved.sort {
            v1::Sort::Item { count, level, place, shown } => {
                let (place, shown) = (place.map(Into::into), unfold_all(shown)?.into());
                Row {
                    item: Some(Item { count, level, carrier, owner: None, place, shown }),
                    ..row(Kind::Item)
                }
            }
            _ if carrier.is_some() => return Err(damaged("its hero carries what is no item")),
            v1::Sort::Hero(saved) => creature(saved, false, row(Kind::Hero)),
            v1::Sort::Monster { creature: saved, home, asleep } => Row {
                mind: Some(Mind::new(number, point(home)?)),
                ..creature(saved, asleep, row(Kind::Monster))
            },
            v1::Sort::Prop => row(Kind::Prop),
        })
    }
}

fn creature(saved: v1::Creature, asleep: bool, row: Row) -> Row {
    let effect = |v1::Effect { id: name, stacks, seconds_left, source }| Active {
        id: id(&name),
        stacks,
        seconds_left,
        since_pulse: 0.0,
        source: source.map(EntityId),
    };
    let (mut vitals, action) =
        (Vitals::FULL, saved.dead_for.map_or(Action::Free, |seconds| Action::Dead { seconds }));
    (vitals.life, vitals.poise) = (saved.life, saved.poise);
    let talents = Talents {
        bonuses: saved.bonuses.into_iter().map(|(name, stats)| (id(&name), numbers(stats))).collect(),
        slots: saved.slots.into_iter().map(|(slot, skill)| (slot, skill.as_deref().map(id))).collect(),
        spent: numbers(saved.spent),
    };
    Row {
        vitals: Some(vitals),
        actor: Some(Actor { action, asleep, cooldowns: numbers(saved.cooldowns), ..Actor::default() }),
        effects: Some(Effects(saved.effects.into_iter().map(effect).collect())),
        talents: Some(talents),
        ..row
    }
}

fn layout(map: v1::Map) -> Result<Layout, SaveError> {
    let legend = map.legend.iter().map(|tile| id(tile)).collect();
    let layout = Layout {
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
    layout.check_places().map_err(damaged)?;
    Ok(layout)
}
