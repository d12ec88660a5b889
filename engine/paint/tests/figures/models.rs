//! Small models to test with, and random ones.

use exile_art::{Animation, Bone, BonePose, Clip, Form, Keyframe, Model, Part, Pose, Role};
use exile_paint::{Figure, Sprite};
use glam::{Vec2, Vec3, vec2};
use proptest::prelude::*;

pub const STILL: Pose = Pose { clip: Clip::Idle, frame: 0, heading: 0 };

pub fn paint(model: &Model, pose: Pose, zoom: f32) -> Sprite {
    Figure::from(model).paint(pose, zoom).0
}

pub fn animation(frames: u32, keys: Vec<Keyframe>) -> Animation {
    Animation { frames, keys, seconds: None, headings: None }
}

pub fn ball(at: Vec3, radius: f32) -> Part {
    Part { shape: Form::Ball, at, size: Some(Vec3::splat(radius)), ..Model::default().parts.remove(0) }
}

pub fn model_of(parts: impl Into<Vec<Part>>) -> Model {
    Model { parts: parts.into(), ..Model::default() }
}

pub fn bone(name: &str, parent: Option<&str>, at: Vec3) -> Bone {
    Bone { name: name.into(), parent: parent.map(Into::into), at, follows: None }
}

pub fn shifting(time: f32, bone: &str, shift: Vec3) -> Keyframe {
    Keyframe { time, bones: [(bone.into(), BonePose { turn: Vec3::ZERO, shift, scale: 1.0 })].into() }
}

pub fn project(point: Vec3) -> Vec2 {
    vec2((point.x - point.y) * 32.0, (point.x + point.y) * 16.0 - point.z * 39.19)
}

/// The pixels of a sprite, with the positions of their centres from the pivot.
pub fn pixels(sprite: &Sprite) -> impl Iterator<Item = (Vec2, &[u8])> {
    let position = |index: u32| vec2((index % sprite.width) as f32, (index / sprite.width) as f32) + 0.5;
    (0..).map(move |index| position(index) - Vec2::from(sprite.pivot)).zip(sprite.rgba.chunks(4))
}

pub fn area(sprite: &Sprite) -> f32 {
    pixels(sprite).map(|(_, pixel)| f32::from(pixel[3]) / 255.0).sum()
}

/// The ends of the range come up often, since they are what divides by zero.
pub fn number(low: f32, high: f32) -> impl Strategy<Value = f32> {
    prop_oneof![Just(low), Just(high), Just(low.max(0.0)), low..high, low.max(-0.5)..0.5]
}

pub fn vector(low: f32, high: f32) -> impl Strategy<Value = Vec3> {
    [number(low, high), number(low, high), number(low, high)].prop_map(Vec3::from)
}

pub fn bone_name() -> impl Strategy<Value = Option<String>> {
    prop::option::of(prop::sample::select(&["a", "b", "c", "d"]).prop_map(String::from))
}

pub fn any_part() -> impl Strategy<Value = Part> {
    use prop::option::weighted;
    use {Form::*, Role::*};
    let kind = (
        prop::sample::select(&[Ball, Box, Cylinder, Slab, Blade, Limb, Ring, Sheet]),
        prop::sample::select(&[Solid, Solid, Solid, Carve, Coat, Flame, Swirl]),
        bone_name(),
    );
    let point = || weighted(0.9, vector(-16.0, 16.0));
    let length = || weighted(0.9, number(0.0, 4.0));
    let points = (vector(-16.0, 16.0), point(), point(), point());
    let measures = (weighted(0.9, vector(0.001, 8.0)), length(), length(), length());
    (kind, points, measures).prop_map(
        |((shape, role, bone), (at, to, via, turn), (size, taper, radius, tip))| Part {
            shape,
            role,
            bone,
            at,
            to,
            via,
            turn,
            size,
            taper,
            radius,
            tip,
            ..ball(at, 1.0)
        },
    )
}

pub fn any_model() -> impl Strategy<Value = Model> {
    let joint = (bone_name(), bone_name(), vector(-16.0, 16.0), vector(-90.0, 90.0), number(0.0, 4.0));
    let looks = (any::<[bool; 2]>(), number(0.0, 0.2), number(0.0, 1.0));
    (prop::collection::vec(any_part(), 1..6), prop::collection::vec(joint, 4), looks).prop_map(
        |(parts, joints, ([palette, outline], rough, glow))| {
            let mut model = Model { palette, outline, ..model_of(parts) };
            let mut key = Keyframe { time: 0.0, bones: [].into() };
            for (name, (parent, follows, at, turn, scale)) in ["a", "b", "c", "d"].into_iter().zip(joints) {
                model.bones.push(Bone { name: name.into(), parent, at, follows });
                key.bones.insert(name.into(), BonePose { turn, shift: turn / 90.0, scale });
            }
            model.clips.insert(Clip::Idle, animation(2, vec![key]));
            for material in model.materials.values_mut() {
                material.glow = glow;
                material.blend = rough * glow;
                material.rough = rough;
            }
            model
        },
    )
}
