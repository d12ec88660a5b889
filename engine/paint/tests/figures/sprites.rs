use crate::models::*;
use exile_art::{Bone, Clip, Form, Model, Part, Pose, Role};
use exile_data::Color;
use exile_paint::{Figure, MAX_SPRITE_SIDE, Sprite};
use glam::{Vec2, Vec3, vec2, vec3};
use proptest::prelude::*;

#[track_caller]
fn assert_centered(sprite: &Sprite, expected: Vec2) {
    let moment: Vec2 = pixels(sprite).map(|(position, pixel)| position * f32::from(pixel[3]) / 255.0).sum();
    let center = moment / area(sprite);
    assert!(center.distance(expected) < 0.3, "painted at {center}, expected at {expected}");
}

#[test]
fn a_part_lands_where_the_projection_puts_it() {
    let model = model_of([ball(vec3(1.0, 0.5, 1.0), 0.2)]);
    for (heading, world) in [(0, vec3(1.0, 0.5, 1.0)), (2, vec3(-0.5, 1.0, 1.0)), (4, vec3(-1.0, -0.5, 1.0))]
    {
        for zoom in [1.0, 1.7] {
            assert_centered(&paint(&model, Pose { heading, ..STILL }, zoom), project(world) * zoom);
        }
    }
}

#[test]
fn a_limb_is_a_ball_when_seen_from_its_end() {
    let start = vec3(0.0, 0.0, 1.0);
    let towards_viewer = vec3(0.612_37, 0.612_37, 0.5);
    let to = Some(start + towards_viewer);
    let limb = Part { shape: Form::Limb, to, radius: Some(0.3), tip: Some(0.1), ..ball(start, 0.3) };
    let [limb, ball] = [limb, ball(start, 0.3)].map(|part| area(&paint(&model_of([part]), STILL, 2.0)));
    assert!((limb / ball - 1.0).abs() < 0.01, "{limb} against {ball}");
}

#[test]
fn the_ground_and_later_carves_hide_a_part() {
    let whole = ball(Vec3::Z, 0.2);
    let carve = Part { role: Role::Carve, ..ball(Vec3::Z, 0.3) };
    let painted_area = |parts: &[Part]| area(&paint(&model_of(parts), STILL, 1.0));
    assert_eq!(painted_area(&[ball(Vec3::NEG_Z, 0.2)]), 0.0);
    assert_eq!(painted_area(&[whole.clone(), carve.clone()]), 0.0);
    assert_eq!(painted_area(&[carve, whole.clone()]), painted_area(&[whole]));
}

#[test]
fn a_loop_wraps_and_any_other_clip_holds_its_last_frame() {
    let keys = vec![shifting(0.0, "body", Vec3::ZERO), shifting(1.0, "body", Vec3::X)];
    let model = Model {
        bones: vec![bone("body", None, Vec3::ZERO)],
        clips: [Clip::Walk, Clip::Death].map(|clip| (clip, animation(3, keys.clone()))).into(),
        ..model_of([Part { bone: Some("body".into()), ..ball(Vec3::Z, 0.2) }])
    };
    for (clip, frame, x) in
        [(Clip::Walk, 3, 0.0), (Clip::Death, 1, 0.5), (Clip::Death, 9, 1.0), (Clip::Cast, 1, 0.0)]
    {
        assert_centered(&paint(&model, Pose { clip, frame, heading: 0 }, 1.0), project(vec3(x, 0.0, 1.0)));
    }
}

#[test]
fn a_knee_bends_forward_to_keep_its_foot_planted() {
    let knee = vec3(0.3, 0.0, 0.9);
    let foot = Bone { follows: Some("root".into()), ..bone("foot", Some("shin"), vec3(0.0, 0.0, 0.5)) };
    let root = bone("root", None, Vec3::ZERO);
    let thigh = bone("thigh", Some("root"), vec3(0.0, 0.0, 1.3));
    let crouch = animation(1, vec![shifting(0.0, "thigh", vec3(0.0, 0.0, -0.2))]);
    let model = Model {
        bones: vec![root, thigh, bone("shin", Some("thigh"), knee), foot],
        clips: [(Clip::Idle, crouch)].into(),
        ..model_of([Part { bone: Some("shin".into()), ..ball(knee, 0.1) }])
    };
    assert_eq!(model.validate(None).len(), 0);
    assert_centered(&paint(&model, STILL, 2.0), project(vec3(0.4, 0.0, 0.8)) * 2.0);
}

#[test]
fn a_palette_model_is_grey_but_for_its_accent() {
    let mut model = Model { palette: true, ..model_of([ball(Vec3::Z, 0.4)]) };
    for accent in [0.0, 1.0] {
        let material = model.materials.values_mut().next().unwrap();
        material.color = Color([128, 128, 128, 255]);
        material.accent = accent;
        material.gloss = 0.0;
        let sprite = paint(&model, STILL, 1.0);
        assert!(pixels(&sprite).all(|(_, pixel)| pixel[0] == pixel[2]));
        assert_eq!(pixels(&sprite).any(|(_, pixel)| pixel[1] > pixel[0]), accent > 0.0);
    }
}

#[test]
fn normals_point_out_of_a_ball() {
    let sprite = paint(&model_of([ball(Vec3::Z, 0.4)]), STILL, 2.0);
    let center = project(Vec3::Z) * 2.0;
    for ((position, color), surface) in
        pixels(&sprite).zip(sprite.surface.chunks(4)).filter(|((_, color), _)| color[3] == 255)
    {
        let expected = (position - center) / (0.4 * 45.25 * 2.0) * vec2(1.0, -1.0);
        let actual = vec2(surface[0].into(), surface[1].into()) / 127.5 - 1.0;
        assert!(actual.distance(expected) < 0.06, "{actual} against {expected} in {color:?}");
    }
}

#[test]
fn parts_blend_together_but_a_curve_does_not_swell() {
    let curve = Part {
        shape: Form::Limb,
        via: Some(vec3(0.0, 1.0, 2.0)),
        to: Some(vec3(0.0, 0.0, 3.0)),
        radius: Some(0.1),
        ..ball(Vec3::Z, 0.1)
    };
    let growth = |parts: &[Part]| {
        let mut model = model_of(parts);
        let hard = area(&paint(&model, STILL, 2.0));
        for material in model.materials.values_mut() {
            material.blend = 0.2;
        }
        area(&paint(&model, STILL, 2.0)) / hard
    };
    assert!(growth(&[ball(Vec3::Z, 0.15), ball(Vec3::Z * 1.36, 0.15)]) > 1.05);
    assert!(growth(&[curve]) < 1.02);
}

#[test]
fn a_shadow_falls_to_the_right_of_what_casts_it() {
    let model = model_of([ball(Vec3::Z * 2.0, 0.3)]);
    let shadow = Figure::from(&model).paint(STILL, 2.0).1.unwrap();
    assert!(area(&shadow) > 50.0 && shadow.pivot[0] < 0.0, "{:?}", shadow.pivot);
    assert!(Figure::from(&Model { shadow: false, ..model }).paint(STILL, 2.0).1.is_none());
}

#[test]
fn an_attachment_is_hidden_by_its_wearer_and_does_not_show_it() {
    let wearer = model_of([ball(Vec3::Z, 0.5)]);
    let worn = model_of([ball(vec3(0.6, 0.0, 1.2), 0.1)]);
    let shown = |heading| {
        area(&Figure { model: &worn, wearer: Some(&wearer) }.paint(Pose { heading, ..STILL }, 2.0).0)
    };
    assert!((shown(1) / area(&paint(&worn, STILL, 2.0)) - 1.0).abs() < 0.02);
    let behind = Model { parts: vec![ball(vec3(0.6, 0.0, 0.7), 0.1)], ..worn.clone() };
    assert_eq!(
        area(&Figure { model: &behind, wearer: Some(&wearer) }.paint(Pose { heading: 5, ..STILL }, 2.0).0),
        0.0
    );
}

#[test]
fn a_huge_model_is_cropped() {
    let sprite = paint(&Model { scale: 8.0, ..model_of([ball(Vec3::Z * 8.0, 8.0)]) }, STILL, 4.0);
    assert_eq!((sprite.width, sprite.height), (MAX_SPRITE_SIDE, MAX_SPRITE_SIDE));
}

#[test]
fn validation_errors_say_where_they_are() {
    let part = Part {
        shape: Form::Ring,
        material: "mising".into(),
        bone: Some("haed".into()),
        ..ball(Vec3::Z, 0.2)
    };
    let keys = vec![shifting(0.5, "head", Vec3::X), shifting(0.5, "tail", Vec3::X)];
    let model = Model {
        bones: vec![bone("head", Some("head"), Vec3::ZERO)],
        clips: [(Clip::Walk, animation(2, keys))].into(),
        ..model_of([part])
    };
    let errors = model.validate(None);
    let paths: Vec<String> = errors.iter().map(|error| error.path.to_string()).collect();
    let expected = [
        "bones[1].parent",
        "parts[1].bone",
        "parts[1].material",
        "parts[1].radius",
        "clips.walk.keys[2].time",
        "clips.walk.keys[2].bones.tail",
    ];
    assert_eq!(paths, expected);
    assert!(errors[2].message.contains("`missing`"), "{}", errors[2].message);
    assert_eq!(Model::default().validate(None).len(), 0);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: prop::test_runner::RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_model_paints_the_same_valid_sprite_twice(
        model in any_model(),
        frame: u32,
        heading: u8,
        zoom in prop::sample::select(&[-1.0, 0.0, 0.05, 0.1]),
    ) {
        let pose = Pose { clip: Clip::Idle, frame, heading };
        let sprite = paint(&model, pose, zoom);
        prop_assert!((1..=MAX_SPRITE_SIDE).contains(&sprite.width.max(sprite.height)));
        prop_assert_eq!(sprite.rgba.len() as u32, sprite.width * sprite.height * 4);
        prop_assert_eq!(sprite.surface.len(), sprite.rgba.len());
        prop_assert!(sprite == paint(&model, pose, zoom));
    }
}
