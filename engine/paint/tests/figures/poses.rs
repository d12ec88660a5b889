use crate::models::*;
use exile_art::{BonePose, Clip, Keyframe, Model, Pose};
use exile_paint::{LocalPose, frame_progress};
use glam::{Vec3, vec3};

/// A model of one bone, with a key at each of these times: its turn about z, and its scale.
fn keyed(clip: Clip, frames: u32, keys: &[(f32, f32, f32)]) -> Model {
    let key = |&(time, degrees, scale): &(f32, f32, f32)| Keyframe {
        time,
        bones: [("arm".into(), BonePose { turn: vec3(0.0, 0.0, degrees), shift: Vec3::ZERO, scale })].into(),
    };
    let clips = [(clip, animation(frames, keys.iter().map(key).collect()))].into();
    Model { bones: vec![bone("arm", None, Vec3::ZERO)], clips, ..Model::default() }
}

fn tip(model: &Model, pose: &LocalPose) -> Vec3 {
    pose.solve(model)[0].transform_point3(Vec3::X)
}

fn degrees_at(model: &Model, time: f32) -> f32 {
    tip(model, &LocalPose::at_time(model, Clip::Attack, time)).truncate().to_angle().to_degrees().round()
}

#[test]
fn keys_on_neighbouring_frames_are_joined_evenly_by_the_shortest_way() {
    let model = keyed(Clip::Attack, 3, &[(0.0, 20.0, 1.0), (0.5, 340.0, 1.0), (1.0, 300.0, 1.0)]);
    assert_eq!([0.125, 0.25, 0.5, 0.625].map(|time| degrees_at(&model, time)), [10.0, 0.0, -20.0, -30.0]);
}

#[test]
fn keys_that_lie_far_apart_keep_their_whole_turn() {
    let model = keyed(Clip::Attack, 9, &[(0.0, 0.0, 1.0), (1.0, 340.0, 1.0)]);
    assert_eq!(degrees_at(&model, 0.5), 170.0);
}

#[test]
fn a_hidden_bone_appears_at_its_key_and_does_not_grow() {
    let model = keyed(Clip::Attack, 3, &[(0.0, 0.0, 0.0), (0.5, 0.0, 1.0), (1.0, 0.0, 1.0)]);
    let length_at = |time| tip(&model, &LocalPose::at_time(&model, Clip::Attack, time)).length();
    assert_eq!([0.2, 0.49, 0.5].map(length_at), [0.0, 0.0, 1.0]);
}

#[test]
fn a_smooth_clip_reaches_each_frame_when_a_sprite_would_change_to_it() {
    for clip in [Clip::Walk, Clip::Attack] {
        let model = keyed(clip, 6, &[(0.0, 0.0, 1.0), (0.4, 80.0, 1.0), (0.9, 10.0, 1.0)]);
        for frame in 0..6 {
            let smooth = LocalPose::at_time(&model, clip, frame_progress(&model, clip, frame as f32 / 6.0));
            let stepped = LocalPose::of_frame(&model, Pose { clip, frame, heading: 0 });
            assert!(tip(&model, &smooth).abs_diff_eq(tip(&model, &stepped), 1e-4), "{clip:?} {frame}");
        }
    }
}
