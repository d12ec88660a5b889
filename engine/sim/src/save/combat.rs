//! The records of what fights leave under way, in both directions: casts, strikes and modifiers.

use super::{
    SaveError,
    error::{damaged, ensure},
    records,
};
use crate::{
    components::{Cast, Strike, Volley},
    content::{Allegiance, Form, Modifier},
};
use exile_data::{EntityId, Id, Typed};
use glam::Vec2;

/// Saved areas are limited to what one tick can work through.
const MAX_AREA: f32 = 64.0;

pub fn read_point(point: [f32; 2]) -> Result<Vec2, SaveError> {
    ensure(point.iter().all(|axis| axis.abs() <= 1e6), "a position is no number")?;
    Ok(point.into())
}

pub fn read_numbers<C: FromIterator<(Id, f32)>>(entries: Vec<(String, f32)>) -> C {
    entries.into_iter().map(|(name, number)| (name.as_str().into(), number)).collect()
}

pub fn write_numbers<'a>(entries: impl IntoIterator<Item = (&'a Id, &'a f32)>) -> Vec<(String, f32)> {
    entries.into_iter().map(|(id, number)| (id.to_string(), *number)).collect()
}

fn write_flight(volley: Volley) -> Option<records::Flight> {
    let Volley { pierce, forks, chains, homing, returns, .. } = volley;
    let is_plain = Volley { projectiles: 0, ..volley } == Volley::default();
    (!is_plain).then_some(records::Flight { pierce, forks, chains, homing, returns })
}

fn read_volley(projectiles: i32, flight: Option<records::Flight>) -> Result<Volley, SaveError> {
    let mut volley = Volley { projectiles, ..Volley::default() };
    if let Some(records::Flight { pierce, forks, chains, homing, returns }) = flight {
        ensure(homing.is_finite(), "a projectile's turning is no number")?;
        volley = Volley { projectiles, pierce, forks, chains, homing, returns };
    }
    Ok(volley.plus(Volley::default()))
}

pub fn write_strike(strike: &Strike) -> records::Strike {
    records::Strike {
        source: strike.source.0,
        cast: strike.cast.map(|cast| cast.0),
        friendly: strike.allegiance.friendly,
        faction: strike.allegiance.faction.as_ref().map(Id::to_string),
        power: strike.power,
        area: strike.area,
        projectiles: strike.volley.projectiles.max(0).unsigned_abs(),
        fewer_projectiles: strike.volley.projectiles.min(0).unsigned_abs(),
        flight: write_flight(strike.volley),
        speed: (strike.speed != 1.0).then_some(strike.speed),
        from: strike.from.into(),
        facing: strike.facing.into(),
        aim: strike.aim.into(),
        course: Default::default(),
    }
}

pub fn read_strike(saved: records::Strike) -> Result<Strike, SaveError> {
    let speed = saved.speed.unwrap_or(1.0);
    ensure(
        ![saved.power, saved.area, speed].iter().any(|it| it.is_nan()),
        "a strike's strength is no number",
    )?;
    let projectiles =
        0i32.saturating_add_unsigned(saved.projectiles).saturating_sub_unsigned(saved.fewer_projectiles);
    Ok(Strike {
        source: EntityId(saved.source),
        cast: saved.cast.map(EntityId),
        allegiance: Allegiance { friendly: saved.friendly, faction: saved.faction.as_deref().map(Id::from) },
        power: saved.power,
        area: saved.area.clamp(0.0, MAX_AREA),
        volley: read_volley(projectiles, saved.flight)?,
        speed: speed.clamp(0.1, 4.0),
        from: read_point(saved.from)?,
        facing: read_point(saved.facing)?.clamp_length_max(1.001),
        aim: read_point(saved.aim)?,
    })
}

pub fn write_cast(cast: &Cast) -> records::Cast {
    records::Cast {
        user: cast.user.0,
        parent: cast.parent.map(|parent| parent.0),
        depth: cast.depth,
        origin: cast.origin.map(Into::into),
        strikes: cast.strikes,
        charge: cast.charge,
        costs: write_numbers(&cast.costs),
        power: cast.power,
        area: cast.area,
        projectiles: cast.volley.projectiles,
        flight: write_flight(cast.volley),
    }
}

pub fn read_cast(saved: records::Cast) -> Result<Cast, SaveError> {
    let numbers = saved.costs.iter().map(|(_, cost)| *cost).chain([saved.power, saved.area, saved.charge]);
    ensure(numbers.into_iter().all(f32::is_finite), "a cast's strength is no number")?;
    Ok(Cast {
        user: EntityId(saved.user),
        parent: saved.parent.map(EntityId),
        depth: saved.depth,
        origin: saved.origin.map(read_point).transpose()?,
        strikes: saved.strikes,
        charge: saved.charge.clamp(0.0, 1.0),
        costs: read_numbers(saved.costs),
        power: saved.power.max(0.0),
        area: saved.area.clamp(0.0, MAX_AREA),
        volley: read_volley(saved.projectiles, saved.flight)?,
    })
}

pub fn write_modifier(modifier: &Modifier) -> records::Modifier {
    records::Modifier {
        stat: modifier.stat.to_string(),
        form: modifier.form.word().into(),
        value: modifier.value,
        tags: modifier.tags.clone(),
        skill: modifier.skill.as_ref().map(Id::to_string),
        when: modifier.when.as_ref().map(Id::to_string),
        source: modifier.source.clone(),
    }
}

pub fn read_modifier(saved: records::Modifier) -> Result<Modifier, SaveError> {
    ensure(saved.value.is_finite(), "a modifier's value is no number")?;
    Ok(Modifier {
        stat: saved.stat.as_str().into(),
        form: Form::from_value(&saved.form.as_str().into())
            .ok_or_else(|| damaged("a modifier has no form"))?,
        value: saved.value,
        tags: saved.tags,
        skill: saved.skill.as_deref().map(Id::from),
        when: saved.when.as_deref().map(Id::from),
        source: saved.source,
    })
}
