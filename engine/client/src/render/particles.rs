//! Particles have no state: where each one is follows from its number and the time.

use super::curves::{Luck, through};
use crate::showing::{Showing, Timing};
use exile_sim::content::Particles;
use glam::{Vec2, Vec3, Vec4};
use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle {
    /// In tiles; z is up.
    pub at: Vec3,
    /// Where it was a moment ago.
    pub before: Vec3,
    pub radius: f32,
    pub color: Vec4,
}

/// The particle with this number, unless it is dead.
pub fn particle(spray: &Particles, showing: &Showing, number: u32, seconds: f32) -> Option<Particle> {
    let mut own = Luck::new(showing.seed, number ^ spray.count << 16);
    let life = spray.seconds * if spray.count > 1 { own.between(0.6, 1.0) } else { 1.0 };
    let lives = match showing.timing {
        Timing::Once(age) => Some(age / life).filter(|lives| *lives < 1.0)?,
        Timing::Driven(progress) => progress.min(0.999),
        Timing::Endless | Timing::Weather => seconds / life + own.share(),
    };
    let (age, mut luck) = (lives.fract(), Luck::new(own.bits(), lives as u32));
    let (centre, facing) = (showing.sector.centre, showing.sector.direction);
    let offset = Vec2::from_angle(luck.share() * TAU) * spray.spread * luck.share().sqrt();
    let start = match showing.timing {
        // It keeps its place in the world, and comes round on the far side as the hero walks on.
        Timing::Weather => {
            let side = 2.0 * spray.spread.max(0.5);
            centre + (Vec2::new(luck.share(), luck.share()) * side - centre).rem_euclid(Vec2::splat(side))
                - side / 2.0
        }
        _ => centre + facing * spray.ahead + offset,
    };
    let flight = Vec2::from_angle(luck.between(-0.5, 0.5) * spray.angle.to_radians()).rotate(facing)
        * spray.reach
        * luck.between(0.3, 1.0);
    let (rise, phase) = (spray.rise * luck.between(0.4, 1.0), luck.share() * TAU);
    let at = |age: f32| {
        let sway = Vec2::new(1.0, -1.0) * (spray.sway * age * (age * 7.0 + phase).sin());
        (start + flight * age * (2.0 - age) + sway)
            .extend((spray.height + rise * age - spray.fall * age * age).max(0.0))
    };
    let radius =
        through(&spray.sizes, age, |size| *size) * if spray.count > 1 { luck.between(0.6, 1.2) } else { 1.0 };
    let color = through(&spray.colors, age, |color| color.rgba()) * showing.tint.extend(1.0);
    Some(Particle { at: at(age), before: at(age - 0.05), radius, color })
}

#[cfg(test)]
mod tests {
    use super::*;
    use exile_data::{Typed, Value};
    use exile_sim::{Sector, content::Visual};

    fn visual() -> Visual {
        let spray =
            [("colors", ["#ff0000", "#0000ff00"].into()), ("count", 9.0.into()), ("spread", 6.0.into())];
        let mut value = Value::record([("particles", [Value::record(spray)].into())]);
        assert_eq!(Visual::shape().check(&mut value, &|_: &str, name: &str| Ok(name.into())), []);
        Visual::from_value(&value).unwrap()
    }

    fn all(visual: &Visual, timing: Timing, centre: Vec2) -> Vec<Particle> {
        let showing =
            Showing { visual, sector: Sector::about(centre, Vec2::X, 0.0), tint: Vec3::ONE, timing, seed: 3 };
        (0..9).filter_map(|number| particle(&visual.particles[0], &showing, number, 40.0)).collect()
    }

    #[test]
    fn a_burst_dies_out_and_an_endless_spray_keeps_its_count() {
        let counts = [Timing::Once(0.0), Timing::Once(0.5), Timing::Endless]
            .map(|it| all(&visual(), it, Vec2::ZERO).len());
        assert_eq!(counts, [9, 0, 9]);
    }

    #[test]
    fn weather_stays_where_it_is_as_the_hero_walks() {
        let [before, after] = [0.0, 1.0].map(|x| all(&visual(), Timing::Weather, Vec2::new(x, 0.0)));
        for (before, after) in before.iter().zip(after) {
            let moved = (after.at - before.at).length();
            assert!(moved < 1e-4 || (moved - 12.0).abs() < 1e-4, "{moved}");
        }
    }
}
