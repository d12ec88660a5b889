//! Where the camera looks: at the middle of the free part of the screen, towards the aim, and with a boss in view.

use exile_script::interface::Rect;
use glam::Vec2;

/// How fast the camera follows, in 1 / seconds.
const EASING_RATE: f32 = 5.0;
/// The lead is at most this share of the free area's size.
const MAX_LEAD: f32 = 0.12;

/// What is to be in view. All of it is in logical pixels, and bodies are given from the point that the camera follows.
pub struct Subjects {
    pub window: Vec2,
    pub free_area: Rect,
    pub hero: Rect,
    pub boss: Option<Rect>,
    /// How far the camera would lead.
    pub lead: Vec2,
}

impl Subjects {
    /// Where the followed point is to be, from the middle of the window.
    fn wanted_shift(&self) -> Vec2 {
        let free = self.free_area;
        let limit = free.size() * MAX_LEAD;
        let mut position = free.centre() - self.lead.clamp(-limit, limit);
        if let Some(boss) = self.boss {
            let both = Rect { min: boss.min.min(self.hero.min), max: boss.max.max(self.hero.max) };
            position = position.lerp(free.centre() - both.centre(), 0.5);
            position = fitted(position, both, free);
        }
        fitted(position, self.hero, free) - self.window / 2.0
    }
}

/// The nearest position at which a body lies within an area. One that is too large for that is centred.
fn fitted(position: Vec2, body: Rect, area: Rect) -> Vec2 {
    let least = area.min - body.min;
    let most = area.max - body.max;
    Vec2::select(least.cmple(most), position.max(least).min(most), least.midpoint(most))
}

#[derive(Default)]
pub struct Framing {
    /// `None` until the first frame, which eases from nowhere.
    shift: Option<Vec2>,
}

impl Framing {
    /// Returns how far the followed point lies from the middle of the window.
    pub fn update(&mut self, subjects: &Subjects, seconds: f32) -> Vec2 {
        let wanted = subjects.wanted_shift();
        let eased = self.shift.unwrap_or(wanted).lerp(wanted, 1.0 - (-EASING_RATE * seconds).exp());
        *self.shift.insert(if eased.distance(wanted) < 0.5 { wanted } else { eased })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    fn subjects() -> Subjects {
        Subjects {
            window: vec2(1280.0, 720.0),
            free_area: Rect::new(0.0, 80.0, 1280.0, 540.0),
            hero: Rect::around(Vec2::ZERO, vec2(80.0, 120.0)),
            boss: None,
            lead: Vec2::ZERO,
        }
    }

    #[test]
    fn the_hero_is_in_the_middle_of_what_a_panel_leaves_and_the_lead_is_bounded() {
        let beside_a_bag = Subjects { free_area: Rect::new(0.0, 0.0, 840.0, 720.0), ..subjects() };
        assert_eq!(beside_a_bag.wanted_shift(), vec2(-220.0, 0.0));
        let leading = Subjects { lead: vec2(50.0, 1000.0), ..subjects() };
        assert!(leading.wanted_shift().abs_diff_eq(vec2(-50.0, -10.0 - 540.0 * MAX_LEAD), 0.01));
    }

    #[test]
    fn a_boss_on_any_side_stays_off_the_hud_and_one_too_far_for_that_never_pushes_the_hero_there() {
        for step in 0..16u8 {
            for (distance, fits) in [(290.0, true), (900.0, false)] {
                let direction = Vec2::from_angle(f32::from(step) * 0.4);
                let boss = Rect::around(direction * distance, vec2(240.0, 330.0));
                let subjects = Subjects { boss: Some(boss), lead: -direction * 500.0, ..subjects() };
                let position = subjects.window / 2.0 + subjects.wanted_shift();
                let room = subjects.free_area.grown(0.1);
                let is_inside =
                    |body: Rect| room.contains(body.min + position) && room.contains(body.max + position);
                assert!(is_inside(subjects.hero) && (is_inside(boss) || !fits), "{step} at {distance}");
            }
        }
    }
}
