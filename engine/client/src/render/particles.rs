//! Particles have no state: where each one is follows from its number and the time.

use super::curves::{HashRng, lerp_stops};
use crate::render::vfx::{ActiveVfx, VfxTiming};
use exile_sim::content::Particles;
use glam::{Vec2, Vec3, Vec4};
use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle {
    /// In tiles; z is up.
    pub position: Vec3,
    /// Where it was a moment ago.
    pub previous_position: Vec3,
    pub radius: f32,
    pub color: Vec4,
}

/// The particle with this number, unless it is dead.
pub fn evaluate_particle(
    spray: &Particles,
    showing: &ActiveVfx,
    number: u32,
    seconds: f32,
) -> Option<Particle> {
    let mut own = HashRng::new(showing.seed, number ^ spray.count << 16);
    let life = spray.seconds * if spray.count > 1 { own.range(0.6, 1.0) } else { 1.0 };
    let lives = match showing.timing {
        VfxTiming::Once(age) => Some(age / life).filter(|lives| *lives < 1.0)?,
        VfxTiming::Driven(progress) => progress.min(0.999),
        VfxTiming::Looping | VfxTiming::Weather => seconds / life + own.next_f32(),
    };
    let (age, mut luck) = (lives.fract(), HashRng::new(own.next_u32(), lives as u32));
    let (centre, facing) = (showing.sector.centre, showing.sector.direction);
    let offset = Vec2::from_angle(luck.next_f32() * TAU) * spray.spread * luck.next_f32().sqrt();
    let start = match showing.timing {
        // It keeps its place in the world, and comes round on the far side as the hero walks on.
        VfxTiming::Weather => {
            let side = 2.0 * spray.spread.max(0.5);
            centre
                + (Vec2::new(luck.next_f32(), luck.next_f32()) * side - centre).rem_euclid(Vec2::splat(side))
                - side / 2.0
        }
        _ => centre + facing * spray.ahead + offset,
    };
    let flight = Vec2::from_angle(luck.range(-0.5, 0.5) * spray.angle.to_radians()).rotate(facing)
        * spray.reach
        * luck.range(0.3, 1.0);
    let (rise, phase) = (spray.rise * luck.range(0.4, 1.0), luck.next_f32() * TAU);
    let at = |age: f32| {
        let sway = Vec2::new(1.0, -1.0) * (spray.sway * age * (age * 7.0 + phase).sin());
        (start + flight * age * (2.0 - age) + sway)
            .extend((spray.height + rise * age - spray.fall * age * age).max(0.0))
    };
    let radius = lerp_stops(&spray.sizes, age, |size| *size)
        * if spray.count > 1 { luck.range(0.6, 1.2) } else { 1.0 };
    let color = lerp_stops(&spray.colors, age, |color| color.rgba()) * showing.tint.extend(1.0);
    Some(Particle { position: at(age), previous_position: at(age - 0.05), radius, color })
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

    fn all(visual: &Visual, timing: VfxTiming, centre: Vec2) -> Vec<Particle> {
        let showing = ActiveVfx {
            visual,
            sector: Sector::around_body(centre, Vec2::X, 0.0),
            tint: Vec3::ONE,
            timing,
            seed: 3,
        };
        (0..9).filter_map(|number| evaluate_particle(&visual.particles[0], &showing, number, 40.0)).collect()
    }

    #[test]
    fn a_burst_dies_out_and_an_endless_spray_keeps_its_count() {
        let counts = [VfxTiming::Once(0.0), VfxTiming::Once(0.5), VfxTiming::Looping]
            .map(|it| all(&visual(), it, Vec2::ZERO).len());
        assert_eq!(counts, [9, 0, 9]);
    }

    #[test]
    fn weather_stays_where_it_is_as_the_hero_walks() {
        let [before, after] = [0.0, 1.0].map(|x| all(&visual(), VfxTiming::Weather, Vec2::new(x, 0.0)));
        for (before, after) in before.iter().zip(after) {
            let moved = (after.position - before.position).length();
            assert!(moved < 1e-4 || (moved - 12.0).abs() < 1e-4, "{moved}");
        }
    }
}
