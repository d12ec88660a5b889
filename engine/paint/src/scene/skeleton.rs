//! Poses a model's bones: blends keyframes, then bends arms and legs to reach their hands and feet.

use crate::noise::smoothstep;
use exile_art::{Bone, BonePose, Clip, Keyframe, Model, Pose};
use glam::{Affine3A, EulerRot, Quat, Vec3};

const REST_POSE: BonePose = BonePose { turn: Vec3::ZERO, shift: Vec3::ZERO, scale: 1.0 };

pub fn rotation_from_degrees(degrees: Vec3) -> Quat {
    let radians = degrees.map(f32::to_radians);
    Quat::from_euler(EulerRot::ZYX, radians.z, radians.y, radians.x)
}

/// How far through its clip a frame is, from 0 to 1. Only a clip that does not loop has a frame at 1.
pub fn clip_progress(model: &Model, pose: Pose) -> f32 {
    let frames = model.frame_count(pose.clip);
    if pose.clip.is_looping() {
        (pose.frame % frames) as f32 / frames as f32
    } else {
        pose.frame.min(frames - 1) as f32 / (frames - 1).max(1) as f32
    }
}

/// How far through its keys a clip is when `progress` of its duration has passed. Each frame's pose is reached at
/// the moment when a sprite would change to it, so a blow lands at the same time either way.
pub fn frame_progress(model: &Model, clip: Clip, progress: f32) -> f32 {
    let frames = model.frame_count(clip) as f32;
    if clip.is_looping() {
        progress.rem_euclid(1.0)
    } else {
        (progress * frames / (frames - 1.0).max(1.0)).clamp(0.0, 1.0)
    }
}

/// For each bone, the transform from the rest pose to this pose.
pub fn pose_bones(model: &Model, pose: Pose) -> Vec<Affine3A> {
    LocalPose::of_frame(model, pose).solve(model)
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Joint {
    rotation: Quat,
    shift: Vec3,
    scale: f32,
}

/// How each bone differs from the rest pose, apart from its parent.
#[derive(Clone, Debug, PartialEq)]
pub struct LocalPose(Vec<Joint>);

impl Joint {
    fn new(BonePose { turn, shift, scale }: BonePose) -> Self {
        Self { rotation: rotation_from_degrees(turn), shift, scale }
    }

    /// Turns by the shortest way. A scale of 0 is a switch, so a bone appears and vanishes at once.
    fn towards(self, other: Self, weight: f32) -> Self {
        let scale = if self.scale * other.scale == 0.0 {
            if weight < 1.0 { self.scale } else { other.scale }
        } else {
            self.scale + (other.scale - self.scale) * weight
        };
        Self {
            rotation: self.rotation.slerp(other.rotation, weight),
            shift: self.shift.lerp(other.shift, weight),
            scale,
        }
    }
}

impl LocalPose {
    fn from_keys(
        model: &Model,
        clip: Clip,
        time: f32,
        joint: impl Fn(&KeyframeBlend, &str) -> Joint,
    ) -> Self {
        let keys = model.clip(clip).map_or(&[][..], |animation| &animation.keys);
        let blend = KeyframeBlend::at(keys, time, clip.is_looping());
        let joint_of =
            |bone: &Bone| blend.as_ref().map_or(Joint::new(REST_POSE), |blend| joint(blend, &bone.name));
        Self(model.bones.iter().map(joint_of).collect())
    }

    pub fn of_frame(model: &Model, pose: Pose) -> Self {
        Self::from_keys(model, pose.clip, clip_progress(model, pose), |blend, bone| blend.eased(bone))
    }

    /// The pose at any time from 0 to 1 of a clip.
    pub fn at_time(model: &Model, clip: Clip, time: f32) -> Self {
        let frames = model.frame_count(clip) - u32::from(!clip.is_looping());
        Self::from_keys(model, clip, time, |blend, bone| {
            // Keys on neighbouring frames are samples of one motion, which must not stop at each. Keys that lie
            // further apart may mean a whole turn, so they keep their angles.
            if blend.duration * frames as f32 <= 1.01 {
                let [from, to] = blend.bone_poses(bone).map(Joint::new);
                from.towards(to, blend.fraction)
            } else {
                blend.eased(bone)
            }
        })
    }

    /// A mix with another pose of the same model. Bones that only one of them shows follow the other pose.
    pub fn towards(&self, other: &Self, weight: f32) -> Self {
        let mix = |(from, to): (&Joint, &Joint)| {
            if from.scale * to.scale == 0.0 { *to } else { from.towards(*to, weight) }
        };
        Self(self.0.iter().zip(&other.0).map(mix).collect())
    }

    /// Lets the model's `legs` take a share of a walk whose steps go `radians` to the right of ahead. A leg bone that
    /// carries the upper body, as hips do, keeps its turn, so that a strike still points where it should.
    pub fn with_legs(mut self, model: &Model, walk: &Self, radians: f32, weight: f32) -> Self {
        let is_leg = |bone: &Bone| model.legs.contains(&bone.name);
        let to_direction = Quat::from_rotation_z(radians);
        for ((bone, joint), step) in model.bones.iter().zip(&mut self.0).zip(&walk.0) {
            if is_leg(bone) {
                let mut carried =
                    model.bones.iter().filter(|other| other.parent.as_ref() == Some(&bone.name));
                let rotation = if carried.all(is_leg) { step.rotation } else { joint.rotation };
                *joint =
                    joint.towards(Joint { rotation, shift: to_direction * step.shift, ..*joint }, weight);
            }
        }
        self
    }

    /// For each bone, the transform from the rest pose to this pose.
    pub fn solve(&self, model: &Model) -> Vec<Affine3A> {
        let earlier_bone =
            |name: &Option<String>, limit| model.bone_index(name.as_ref()).filter(|&index| index < limit);
        let mut posed: Vec<Affine3A> = Vec::with_capacity(model.bones.len());
        for (index, (bone, &Joint { rotation, shift, scale })) in model.bones.iter().zip(&self.0).enumerate()
        {
            let local =
                Affine3A::from_scale_rotation_translation(Vec3::splat(scale), rotation, bone.at + shift)
                    * Affine3A::from_translation(-bone.at);
            let parent = earlier_bone(&bone.parent, index);
            let followed = earlier_bone(&bone.follows, index);
            posed.push(followed.or(parent).map_or(local, |base| posed[base] * local));
            if followed.is_some()
                && let Some(lower) = parent
                && let Some(upper) = earlier_bone(&model.bones[lower].parent, lower)
            {
                solve_two_bone_ik(model, &mut posed, [upper, lower, index]);
            }
        }
        posed
    }
}

struct KeyframeBlend<'a> {
    from: &'a Keyframe,
    to: &'a Keyframe,
    /// The share of the clip between the two keys, and the share of that which has passed.
    duration: f32,
    fraction: f32,
}

impl<'a> KeyframeBlend<'a> {
    fn at(keys: &'a [Keyframe], time: f32, loops: bool) -> Option<Self> {
        let first = keys.first()?;
        let last = keys.last()?;
        let (from, start, to, end) = match keys.iter().position(|key| key.time > time) {
            Some(0) if loops => (last, last.time - 1.0, first, first.time),
            None if loops => (last, last.time, first, first.time + 1.0),
            Some(0) => return Some(Self { from: first, to: first, duration: 0.0, fraction: 0.0 }),
            None => return Some(Self { from: last, to: last, duration: 0.0, fraction: 0.0 }),
            Some(next) => (&keys[next - 1], keys[next - 1].time, &keys[next], keys[next].time),
        };
        Some(Self {
            from,
            to,
            duration: end - start,
            fraction: ((time - start) / (end - start)).clamp(0.0, 1.0),
        })
    }

    fn bone_poses(&self, bone: &str) -> [BonePose; 2] {
        [self.from, self.to].map(|key| *key.bones.get(bone).unwrap_or(&REST_POSE))
    }

    fn eased(&self, bone: &str) -> Joint {
        let [from, to] = self.bone_poses(bone);
        let weight = smoothstep(0.0, 1.0, self.fraction);
        Joint::new(BonePose {
            turn: from.turn.lerp(to.turn, weight),
            shift: from.shift.lerp(to.shift, weight),
            scale: from.scale + (to.scale - from.scale) * weight,
        })
    }
}

/// Bends a limb towards its hand or foot, and pulls that back if it is out of reach.
fn solve_two_bone_ik(model: &Model, posed: &mut [Affine3A], chain: [usize; 3]) {
    let [upper, lower, end] = chain;
    let [root, joint, tip] = chain.map(|bone| posed[upper].transform_point3(model.bones[bone].at));
    let target = posed[end].transform_point3(model.bones[end].at);
    let Some(aim) = (target - root).try_normalize() else { return };

    let upper_length = root.distance(joint);
    let lower_length = joint.distance(tip);
    let span = root.distance(target).min(upper_length + lower_length).max(1e-4);
    let along = (span * span + upper_length * upper_length - lower_length * lower_length) / (2.0 * span);
    let along = along.min(upper_length).max(-upper_length);
    let swing = rotation_between(tip - root, aim);
    let outward = (swing * (joint - root)).reject_from_normalized(aim).normalize_or_zero();
    let new_joint = root + aim * along + outward * (upper_length * upper_length - along * along).sqrt();
    let new_tip = root + aim * span;

    let unbent = posed[upper];
    let move_bone = |[start, finish]: [Vec3; 2], [new_start, new_finish]: [Vec3; 2]| {
        let turn = rotation_between(swing * (finish - start), new_finish - new_start) * swing;
        Affine3A::from_rotation_translation(turn, new_start) * Affine3A::from_translation(-start) * unbent
    };
    posed[upper] = move_bone([root, joint], [root, new_joint]);
    posed[lower] = move_bone([joint, tip], [new_joint, new_tip]);
    posed[end] = Affine3A::from_translation(new_tip - target) * posed[end];
}

fn rotation_between(from: Vec3, to: Vec3) -> Quat {
    match (from.try_normalize(), to.try_normalize()) {
        (Some(from), Some(to)) => Quat::from_rotation_arc(from, to),
        _ => Quat::IDENTITY,
    }
}
