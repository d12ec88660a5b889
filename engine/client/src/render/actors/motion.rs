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
    /// What its legs do meanwhile, if it strikes on the move. A rounded pose leaves that out.
    pub steps: Option<Steps>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Steps {
    pub clip: Clip,
    pub progress: f32,
    /// How far to the right of its heading it goes. `None` while it is held still, as by a blow.
    pub radians: Option<f32>,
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
    /// The latest steps during a strike, and their share of the legs' pose.
    steps: Option<(Steps, f32)>,
}

/// The signed difference between two headings, by the shorter way.
fn turn_between(from: f32, to: f32) -> f32 {
    (to - from + 4.0).rem_euclid(8.0) - 4.0
}

impl Action {
    /// A missing clip shows the first idle frame.
    fn within(self, rig: &Model) -> Self {
        if rig.clip(self.clip).is_some() { self } else { Self { clip: Clip::Idle, progress: 0.0, ..self } }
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
        let headings = rig.clip(clip).and_then(|animation| animation.headings.as_ref());
        let heading = self.nearest_heading(headings.or(rig.headings.as_ref()));
        Pose { clip, frame: ((progress * frames as f32) as u32).min(frames - 1), heading }
    }

    fn exact(self, rig: &Model) -> ActorPose {
        let Self { clip, progress, eighths, .. } = self.within(rig);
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
        Self { pose: action.exact(rig), clip: action.clip, fade: None, steps: None }
    }

    /// Legs fade into their steps and out again, and keep their direction while the body is held still.
    fn advance_steps(&mut self, action: Action, seconds: f32) {
        let change = seconds / FADE_SECONDS;
        let was_walking = matches!(self.clip, Clip::Walk | Clip::Run);
        self.steps = match (action.steps, self.steps) {
            (Some(steps), Some((last, weight))) => {
                Some((Steps { radians: steps.radians.or(last.radians), ..steps }, (weight + change).min(1.0)))
            }
            (Some(steps), None) => Some((steps, if was_walking { 1.0 } else { change.min(1.0) })),
            (None, Some((last, weight))) if action.clip.has_blow() && weight > change => {
                Some((last, weight - change))
            }
            (None, _) => None,
        };
    }

    pub fn advance(&mut self, rig: &Model, action: Action, seconds: f32) {
        let mut pose = action.exact(rig);
        self.advance_steps(action, seconds);
        if let Some((Steps { clip, progress, radians }, weight)) = self.steps {
            let walk = LocalPose::at_time(rig, clip, progress);
            pose.bones = pose.bones.with_legs(rig, &walk, radians.unwrap_or(0.0), weight);
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use exile_art::{Animation, Bone, BonePose, Keyframe};
    use glam::Vec3;

    const FRAME: f32 = 1.0 / 60.0;

    /// A model of one bone, which its walk lifts by a tile.
    fn rig() -> Model {
        let lifted = BonePose { turn: Vec3::ZERO, shift: Vec3::Z, scale: 1.0 };
        let keys = vec![Keyframe { time: 0.0, bones: [("root".into(), lifted)].into() }];
        let walk = Animation { frames: 8, seconds: None, headings: None, keys };
        let death = Animation { frames: 4, seconds: None, headings: Some(vec![1, 5]), keys: Vec::new() };
        let bones = vec![Bone { name: "root".into(), parent: None, at: Vec3::ZERO, follows: None }];
        Model { bones, clips: [(Clip::Walk, walk), (Clip::Death, death)].into(), ..Model::default() }
    }

    fn action(clip: Clip, progress: f32, eighths: f32) -> Action {
        Action { clip, progress, eighths, steps: None }
    }

    #[test]
    fn a_rounded_pose_has_a_frame_and_a_heading_that_its_clip_has() {
        let rounded = |clip, progress, eighths| action(clip, progress, eighths).rounded(&rig());
        assert_eq!(rounded(Clip::Walk, 0.3, -0.7), Pose { clip: Clip::Walk, frame: 2, heading: 7 });
        assert_eq!(rounded(Clip::Death, 9.0, -2.0), Pose { clip: Clip::Death, frame: 3, heading: 5 });
        assert_eq!(rounded(Clip::Gesture(0), 0.6, 3.9), Pose { clip: Clip::Idle, frame: 0, heading: 4 });
    }

    #[test]
    fn a_new_clip_fades_in_and_a_turn_takes_the_short_way_and_then_both_rest() {
        let rig = rig();
        let mut animator = Animator::new(&rig, action(Clip::Idle, 0.0, 3.5));
        let target = action(Clip::Walk, 0.0, -3.5);
        animator.advance(&rig, target, FRAME);
        let height = animator.pose.bones.solve(&rig)[0].translation.z;
        assert!((0.05..0.3).contains(&height), "{height}");
        assert!((3.6..4.2).contains(&animator.pose.eighths.rem_euclid(8.0)), "{}", animator.pose.eighths);
        for _ in 0..30 {
            animator.advance(&rig, target, FRAME);
        }
        assert_eq!(animator.pose, target.exact(&rig));
    }

    #[test]
    fn legs_step_the_way_that_a_striking_body_goes_and_come_to_rest_when_it_stops() {
        let mut rig = Model { legs: vec!["foot".into()], ..rig() };
        rig.bones.push(Bone { name: "foot".into(), parent: None, at: Vec3::ZERO, follows: None });
        let ahead = BonePose { turn: Vec3::ZERO, shift: Vec3::X, scale: 1.0 };
        rig.clips.get_mut(&Clip::Walk).unwrap().keys[0].bones.insert("foot".into(), ahead);
        rig.clips.insert(Clip::Attack, rig.clips[&Clip::Death].clone());
        let standing = action(Clip::Attack, 0.5, 0.0);
        let mut animator = Animator::new(&rig, standing);
        let mut places_after = |radians: Option<Option<f32>>| {
            let steps = radians.map(|radians| Steps { clip: Clip::Walk, progress: 0.0, radians });
            for _ in 0..20 {
                animator.advance(&rig, Action { steps, ..standing }, FRAME);
            }
            let bones = animator.pose.bones.solve(&rig);
            [0, 1].map(|bone| Vec3::from(bones[bone].translation).round())
        };
        assert_eq!(places_after(Some(Some(std::f32::consts::FRAC_PI_2))), [Vec3::ZERO, Vec3::Y]);
        assert_eq!(places_after(Some(None)), [Vec3::ZERO, Vec3::Y]);
        assert_eq!(places_after(None), [Vec3::ZERO; 2]);
    }

    #[test]
    fn a_model_with_few_headings_snaps_to_them() {
        let rig = Model { headings: Some(vec![0, 4]), ..rig() };
        let mut animator = Animator::new(&rig, action(Clip::Walk, 0.0, 1.2));
        assert_eq!(animator.pose.eighths, 0.0);
        animator.advance(&rig, action(Clip::Walk, 0.0, 2.4), FRAME);
        assert_eq!(animator.pose.eighths, 4.0);
    }
}
