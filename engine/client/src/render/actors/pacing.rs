//! How many actors are drawn smoothly at high quality. It starts with the hero alone, and follows the frame rate.

/// The frames whose times decide each step.
const WINDOW_FRAMES: usize = 20;
/// Frames are fast below this many seconds, which a display of 60 Hz allows, and slow above the second.
const FAST_SECONDS: f32 = 1.0 / 57.0;
const SLOW_SECONDS: f32 = 1.0 / 50.0;
const FIRST_STEP: usize = 4;
/// The windows that pass before a number that was too slow is tried again. They double each time.
const FIRST_WAIT: u32 = 16;

#[derive(Default)]
pub struct Pacing {
    /// How many actors besides the hero may be smooth.
    pub smooth_actors: usize,
    times: Vec<f32>,
    wait: u32,
    setbacks: u32,
}

impl Pacing {
    /// Records a frame that showed `actors` besides the hero.
    pub fn record(&mut self, seconds: f32, actors: usize) {
        self.times.push(seconds);
        if self.times.len() < WINDOW_FRAMES {
            return;
        }
        // The upper quartile ignores a single hitch, such as a zone's loading.
        self.times.sort_by(f32::total_cmp);
        let typical = self.times[WINDOW_FRAMES * 3 / 4];
        self.times.clear();
        if typical > SLOW_SECONDS && self.smooth_actors.min(actors) > 0 {
            self.smooth_actors = self.smooth_actors.min(actors) / 2;
            self.wait = FIRST_WAIT << self.setbacks.min(5);
            self.setbacks += 1;
        } else if self.wait > 0 {
            self.wait -= 1;
        } else if typical < FAST_SECONDS && self.smooth_actors <= actors {
            self.smooth_actors = (self.smooth_actors * 2).max(FIRST_STEP);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The number of smooth actors on each of 6,000 frames, where a frame costs `base` and each actor `each` ms.
    fn run(base: f32, each: f32) -> Vec<usize> {
        let mut pacing = Pacing::default();
        let frame = |_| {
            let smooth = pacing.smooth_actors.min(200);
            pacing.record((base + each * smooth as f32).max(16.7) / 1000.0, 200);
            smooth
        };
        (0..6000).map(frame).collect()
    }

    #[test]
    fn a_fast_renderer_soon_draws_everyone_smoothly_and_a_slow_one_never_tries() {
        assert!(run(2.0, 0.02)[150..].iter().all(|smooth| *smooth == 200));
        assert!(run(25.0, 4.0).iter().all(|smooth| *smooth == 0));
    }

    #[test]
    fn a_middling_renderer_is_seldom_asked_for_too_much() {
        let counts = run(8.0, 0.25);
        let too_many = counts.iter().filter(|smooth| **smooth > 48).count();
        assert!(too_many < counts.len() / 50, "{too_many} slow frames");
        assert!(counts[150..].iter().all(|smooth| *smooth >= 32));
    }
}
