//! The shape of a skill's area.

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// A cone or a circle on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sector {
    pub centre: Vec2,
    pub direction: Vec2,
    pub radius: f32,
    /// Half of the opening, in radians. Pi makes a circle.
    pub half_angle: f32,
}

impl Sector {
    /// A circle a little wider than a body, for visuals.
    pub fn around_body(centre: Vec2, direction: Vec2, body_radius: f32) -> Self {
        Self { centre, direction, radius: body_radius + 0.4, half_angle: std::f32::consts::PI }
    }

    /// Whether the numbers are in range. A sector from another machine must be checked.
    pub fn is_valid(&self) -> bool {
        let has_valid_shape = (0.0..=1024.0).contains(&self.radius) && (0.0..=3.2).contains(&self.half_angle);
        has_valid_shape && self.centre.length() < 1e6 && self.direction.length() < 1.01
    }

    pub fn overlaps_circle(&self, position: Vec2, radius: f32) -> bool {
        let offset = position - self.centre;
        let angle = self.direction.angle_to(offset.normalize_or(self.direction));
        let ray = Vec2::from_angle(angle.clamp(-self.half_angle, self.half_angle)).rotate(self.direction);
        offset.distance(ray * offset.dot(ray).clamp(0.0, self.radius)) <= radius + 1e-4
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    #[test]
    fn a_cone_touches_bodies_that_reach_into_it() {
        let cone =
            Sector { centre: Vec2::ZERO, direction: Vec2::X, radius: 2.0, half_angle: 45f32.to_radians() };
        for (position, radius, expected) in [
            (vec2(1.5, 1.0), 0.0, true),
            (vec2(2.3, 0.0), 0.2, false),
            (vec2(2.3, 0.0), 0.4, true),
            (vec2(0.0, 1.0), 0.6, false),
            (vec2(0.0, 1.0), 0.8, true),
            (vec2(-1.0, 0.0), 0.9, false),
            (Vec2::ZERO, 0.1, true),
        ] {
            assert_eq!(cone.overlaps_circle(position, radius), expected, "{position} {radius}");
        }
    }
}
