//! One step for each notch of the wheel, whatever a system counts in and however the frames fall.

/// What miniquad reports for one notch: X11's button, macOS's line, a browser's pixels, or Windows's `WHEEL_DELTA`.
const NOTCH: f32 = cfg_select! {
    target_os = "linux" => { 1.0 }
    target_os = "macos" => { 10.0 }
    target_family = "wasm" => { 100.0 }
    _ => { 120.0 }
};
/// A wheel that spins freely must not go on scrolling long after it has stopped.
const MAX_PENDING_STEPS: f32 = 12.0;

pub fn notches(reported: f32) -> f32 {
    reported / NOTCH
}

#[derive(Default)]
pub struct Wheel {
    /// The upward turn that has not become steps yet. A touchpad gives fractions.
    pending_notches: f32,
}

impl Wheel {
    pub fn turn(&mut self, notches: f32) {
        let left_over = if self.pending_notches * notches < 0.0 { 0.0 } else { self.pending_notches };
        self.pending_notches = (left_over + notches).clamp(-MAX_PENDING_STEPS, MAX_PENDING_STEPS);
    }

    /// The key of this frame's step. A key goes down once in a frame, so further steps wait for the next.
    pub fn next_step(&mut self) -> Option<&'static str> {
        let step = self.pending_notches.trunc().clamp(-1.0, 1.0);
        self.pending_notches -= step;
        (step != 0.0).then_some(if step > 0.0 { "wheel_up" } else { "wheel_down" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The steps of some frames, each with its turns, and of the still frames after them.
    fn steps(frames: &[&[f32]]) -> Vec<&'static str> {
        let mut wheel = Wheel::default();
        let mut steps = Vec::new();
        for turns in frames {
            for notches in *turns {
                wheel.turn(*notches);
            }
            steps.extend(wheel.next_step());
        }
        steps.extend(std::iter::from_fn(|| wheel.next_step()));
        steps
    }

    #[test]
    fn each_whole_notch_is_one_step() {
        assert_eq!(steps(&[&[1.0, 1.0, 1.0]]), ["wheel_up"; 3]);
        assert_eq!(steps(&[&[-0.125][..]; 17]), ["wheel_down"; 2]);
        assert_eq!(steps(&[&[0.75], &[-1.0]]), ["wheel_down"]);
        assert_eq!(steps(&[&[1000.0]]).len(), MAX_PENDING_STEPS as usize);
    }
}
