//! Which pose an actor shows: one of its clip's frames, or one that turns and blends smoothly.

use exile_art::{Clip, Model, Pose};
use exile_paint::{LocalPose, frame_progress};

/// The seconds over which one clip fades into the next.
const FADE_SECONDS: f32 = 0.12;
/// A strike or a flinch must show at once, so it fades in faster.
const QUICK_FADE_SECONDS: f32 = 0.05;
/// The seconds in which a turning actor closes about two thirds of the gap to its heading.
const TURN_SECONDS: f32 = 0.04;

/// What an actor is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Action {
    pub clip: Clip,
    /// The share of the clip that has passed.
    pub progress: f32,
    /// The heading, in eighths of a turn.
    pub eighths: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ActorPose {
    pub bones: LocalPose,
    pub eighths: f32,
    /// How far flames and swirls are through their loop.
    pub wisp_progress: f32,
}

/// The memory of one smoothly drawn actor.
pub struct Animator {
    pub pose: ActorPose,
    clip: Clip,
    /// The pose that the last clip ended in, and the seconds since.
    fade: Option<(LocalPose, f32)>,
}

/// The signed difference between two headings, by the shorter way.
fn turn_between(from: f32, to: f32) -> f32 {
    (to - from + 4.0).rem_euclid(8.0) - 4.0
}

impl Action {
    /// A missing clip shows the first idle frame.
    fn within(self, rig: &Model) -> Self {
        if rig.clips.contains_key(&self.clip) {
            self
        } else {
            Self { clip: Clip::Idle, progress: 0.0, ..self }
        }
    }

    fn nearest_heading(self, allowed: Option<&Vec<u8>>) -> u8 {
        let distance = |heading: &u8| turn_between(f32::from(*heading), self.eighths).abs();
        let nearest = allowed
            .into_iter()
            .flatten()
            .copied()
            .min_by(|first, second| distance(first).total_cmp(&distance(second)));
        nearest.unwrap_or(self.eighths.round().rem_euclid(8.0) as u8)
    }

    /// The frame and heading that are nearest.
    pub fn rounded(self, rig: &Model) -> Pose {
        let Self { clip, progress, .. } = self.within(rig);
        let frames = rig.frame_count(clip);
        let headings = rig.clips.get(&clip).and_then(|animation| animation.headings.as_ref());
        let heading = self.nearest_heading(headings.or(rig.headings.as_ref()));
        Pose { clip, frame: ((progress * frames as f32) as u32).min(frames - 1), heading }
    }

    fn exact(self, rig: &Model) -> ActorPose {
        let Self { clip, progress, eighths } = self.within(rig);
        let time = frame_progress(rig, clip, progress);
        // A model that names few headings looks right only in those.
        let few_headings = rig.headings.as_ref().filter(|headings| (1..8).contains(&headings.len()));
        let eighths = few_headings.map_or(eighths, |headings| self.nearest_heading(Some(headings)).into());
        ActorPose { bones: LocalPose::at_time(rig, clip, time), eighths, wisp_progress: time }
    }
}

impl ActorPose {
    pub fn of_frame(rig: &Model, pose: Pose) -> Self {
        let progress = pose.frame as f32 / rig.frame_count(pose.clip) as f32;
        Self {
            bones: LocalPose::of_frame(rig, pose),
            eighths: pose.heading.into(),
            wisp_progress: frame_progress(rig, pose.clip, progress),
        }
    }
}

impl Animator {
    pub fn new(rig: &Model, action: Action) -> Self {
        Self { pose: action.exact(rig), clip: action.clip, fade: None }
    }

    pub fn advance(&mut self, rig: &Model, action: Action, seconds: f32) {
        let mut pose = action.exact(rig);
        if action.clip != self.clip {
            self.clip = action.clip;
            self.fade = Some((self.pose.bones.clone(), 0.0));
        }
        let duration = if action.clip.is_looping() { FADE_SECONDS } else { QUICK_FADE_SECONDS };
        self.fade =
            self.fade.take().map(|(from, age)| (from, age + seconds)).filter(|(_, age)| *age < duration);
        if let Some((from, age)) = &self.fade {
            pose.bones = from.towards(&pose.bones, age / duration);
        }
        let gap = turn_between(self.pose.eighths, pose.eighths) * (-seconds / TURN_SECONDS).exp();
        // The turn must end, or a still actor would be drawn anew for ever.
        if gap.abs() > 0.01 && rig.headings.as_ref().is_none_or(|headings| headings.len() == 8) {
            pose.eighths -= gap;
        }
        self.pose = pose;
    }
}
