//! Particles have no state: each one's position follows from its number and the time.

use crate::render::{
    math::{HashRng, lerp_stops},
    vfx::{ActiveVfx, VfxTiming},
};
use exile_sim::content::Particles;
use glam::{Vec2, Vec3, Vec4};
use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle {
    /// The position in tiles; z is up.
    pub position: Vec3,
    /// The position a moment ago, which gives a spark its direction.
    pub previous_position: Vec3,
    pub radius: f32,
    pub color: Vec4,
}

/// The particle with this number, unless it is dead.
pub fn evaluate_particle(
    emitter: &Particles,
    vfx: &ActiveVfx,
    number: u32,
    seconds: f32,
) -> Option<Particle> {
    let mut particle_rng = HashRng::new(vfx.seed, number ^ emitter.count << 16);
    let life = emitter.seconds * if emitter.count > 1 { particle_rng.range(0.6, 1.0) } else { 1.0 };
    let lives = match vfx.timing {
        VfxTiming::Once(age) => Some(age / life).filter(|lives| *lives < 1.0)?,
        VfxTiming::Driven(progress) => progress.min(0.999),
        VfxTiming::Looping | VfxTiming::Weather => seconds / life + particle_rng.next_f32(),
    };
    let age = lives.fract();
    let mut rng = HashRng::new(particle_rng.next_u32(), lives as u32);
    let centre = vfx.sector.centre;
    let facing = vfx.sector.direction;
    let offset = Vec2::from_angle(rng.next_f32() * TAU) * emitter.spread * rng.next_f32().sqrt();
    let start = match vfx.timing {
        // Weather keeps its place in the world, and wraps around to the far side as the hero walks on.
        VfxTiming::Weather => {
            let side = 2.0 * emitter.spread.max(0.5);
            centre + (Vec2::new(rng.next_f32(), rng.next_f32()) * side - centre).rem_euclid(Vec2::splat(side))
                - side / 2.0
        }
        _ => centre + facing * emitter.ahead + offset,
    };
    let flight = Vec2::from_angle(rng.range(-0.5, 0.5) * emitter.angle.to_radians()).rotate(facing)
        * emitter.reach
        * rng.range(0.3, 1.0);
    let rise = emitter.rise * rng.range(0.4, 1.0);
    let phase = rng.next_f32() * TAU;
    let position_at = |age: f32| {
        let sway = Vec2::new(1.0, -1.0) * (emitter.sway * age * (age * 7.0 + phase).sin());
        (start + flight * age * (2.0 - age) + sway)
            .extend((emitter.height + rise * age - emitter.fall * age * age).max(0.0))
    };
    let radius = lerp_stops(&emitter.sizes, age, |size| *size)
        * if emitter.count > 1 { rng.range(0.6, 1.2) } else { 1.0 };
    let color = lerp_stops(&emitter.colors, age, |color| color.rgba()) * vfx.tint.extend(1.0);
    Some(Particle { position: position_at(age), previous_position: position_at(age - 0.05), radius, color })
}

#[cfg(test)]
mod tests {
    use super::*;
    use exile_data::{Typed, Value};
    use exile_sim::{Sector, content::Visual};

    fn visual() -> Visual {
        let emitter =
            [("colors", ["#ff0000", "#0000ff00"].into()), ("count", 9.0.into()), ("spread", 6.0.into())];
        let mut value = Value::record([("particles", [Value::record(emitter)].into())]);
        assert_eq!(Visual::shape().check(&mut value, &|_: &str, name: &str| Ok(name.into())), []);
        Visual::from_value(&value).unwrap()
    }

    fn all(visual: &Visual, timing: VfxTiming, centre: Vec2) -> Vec<Particle> {
        let vfx = ActiveVfx {
            visual,
            sector: Sector::around_body(centre, Vec2::X, 0.0),
            tint: Vec3::ONE,
            timing,
            seed: 3,
        };
        (0..9).filter_map(|number| evaluate_particle(&visual.particles[0], &vfx, number, 40.0)).collect()
    }

    #[test]
    fn a_burst_dies_out_and_an_endless_spray_keeps_its_count() {
        let counts = [VfxTiming::Once(0.0), VfxTiming::Once(0.5), VfxTiming::Looping]
            .map(|timing| all(&visual(), timing, Vec2::ZERO).len());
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
