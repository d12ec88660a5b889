//! Poses a model's bones: blends keyframes, then bends arms and legs to reach their hands and feet.

use crate::noise::smoothstep;
use exile_art::{BonePose, Keyframe, Model, Pose};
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

/// For each bone, the transform from the rest pose to this pose.
pub fn pose_bones(model: &Model, pose: Pose) -> Vec<Affine3A> {
    let keys = model.clips.get(&pose.clip).map_or(&[][..], |animation| &animation.keys);
    let blend = KeyframeBlend::at(keys, clip_progress(model, pose), pose.clip.is_looping());
    let earlier_bone =
        |name: &Option<String>, limit| model.bone_index(name.as_ref()).filter(|&index| index < limit);

    let mut posed: Vec<Affine3A> = Vec::with_capacity(model.bones.len());
    for (index, bone) in model.bones.iter().enumerate() {
        let BonePose { turn, shift, scale } =
            blend.as_ref().map_or(REST_POSE, |blend| blend.bone_pose(&bone.name));
        let rotation = rotation_from_degrees(turn);
        let local = Affine3A::from_scale_rotation_translation(Vec3::splat(scale), rotation, bone.at + shift)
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

struct KeyframeBlend<'a> {
    from: &'a Keyframe,
    to: &'a Keyframe,
    weight: f32,
}

impl<'a> KeyframeBlend<'a> {
    fn at(keys: &'a [Keyframe], time: f32, loops: bool) -> Option<Self> {
        let first = keys.first()?;
        let last = keys.last()?;
        let (from, start, to, end) = match keys.iter().position(|key| key.time > time) {
            Some(0) if loops => (last, last.time - 1.0, first, first.time),
            None if loops => (last, last.time, first, first.time + 1.0),
            Some(0) => return Some(Self { from: first, to: first, weight: 0.0 }),
            None => return Some(Self { from: last, to: last, weight: 0.0 }),
            Some(next) => (&keys[next - 1], keys[next - 1].time, &keys[next], keys[next].time),
        };
        Some(Self { from, to, weight: smoothstep(start, end, time) })
    }

    fn bone_pose(&self, bone: &str) -> BonePose {
        let [from, to] = [self.from, self.to].map(|key| key.bones.get(bone).unwrap_or(&REST_POSE));
        BonePose {
            turn: from.turn.lerp(to.turn, self.weight),
            shift: from.shift.lerp(to.shift, self.weight),
            scale: from.scale + (to.scale - from.scale) * self.weight,
        }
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
