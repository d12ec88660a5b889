use crate::models::*;
use exile_art::{Clip, Form, Material, Model, Part, Role};
use exile_data::Color;
use exile_paint::{Camera, Figure, Mesh, TooManyTriangles, Vertex};
use glam::{Vec2, Vec3, Vec3Swizzles, vec3};
use proptest::prelude::*;

const ZOOM: f32 = 4.0;
const CENTER: Vec3 = vec3(0.0, 0.0, 1.0);

fn mesh(model: &Model, zoom: f32) -> Mesh {
    Figure::from(model).mesh(zoom).unwrap()
}

/// The vertex of the nearest triangle that faces the viewer at a pixel.
fn seen_at(mesh: &Mesh, pixel: Vec2) -> Option<Vertex> {
    let to_view = Camera::isometric(0, ZOOM).model_to_view;
    let hits = mesh.body.indices.chunks(3).filter_map(|indices| {
        let corners = [0, 1, 2].map(|corner| mesh.body.vertices[indices[corner] as usize]);
        let points = corners.map(|vertex| to_view.transform_point3(vertex.position));
        let weight = |corner: usize| {
            (points[(corner + 1) % 3].xy() - pixel).perp_dot(points[(corner + 2) % 3].xy() - pixel)
        };
        let weights = Vec3::from_array([0, 1, 2].map(weight));
        let depth = weights.dot(Vec3::from_array(points.map(|point| point.z))) / weights.element_sum();
        (weights.min_element() >= 0.0 && depth.is_finite()).then_some((depth, corners[0]))
    });
    hits.max_by(|first, second| first.0.total_cmp(&second.0)).map(|(_, vertex)| vertex)
}

/// The share of the painter's pixels where the mesh shows another of: nothing, magenta and green.
fn mismatch(model: &Model) -> f32 {
    let sprite = paint(model, STILL, ZOOM);
    let mesh = mesh(model, ZOOM);
    let samples: Vec<_> = pixels(&sprite).step_by(5).collect();
    let differs = |(position, pixel): &&(Vec2, &[u8])| {
        let painted = (pixel[3] > 127).then(|| pixel[1] > pixel[0]);
        painted != seen_at(&mesh, *position).map(|vertex| vertex.color[1] > vertex.color[0])
    };
    samples.iter().filter(differs).count() as f32
        / samples.iter().filter(|(_, pixel)| pixel[3] > 127).count() as f32
}

fn with_green(mut model: Model) -> Model {
    let green = Material { color: Color([0, 255, 0, 255]), ..model.materials["missing"].clone() };
    model.materials.insert("green".into(), green);
    model
}

fn shaped(shape: Form) -> Part {
    Part {
        shape,
        size: Some(vec3(0.4, 0.25, 0.5)),
        turn: Some(vec3(20.0, -35.0, 50.0)),
        taper: Some(0.6),
        to: Some(vec3(0.7, -0.4, 1.5)),
        via: Some(vec3(-0.3, -0.6, 1.6)),
        radius: Some(0.12),
        tip: Some(0.05),
        ..ball(CENTER, 1.0)
    }
}

#[test]
fn every_shape_covers_what_the_painter_paints() {
    use Form::*;
    for shape in [Ball, Box, Cylinder, Slab, Blade, Limb, Ring, Sheet] {
        let mismatch = mismatch(&model_of([shaped(shape)]));
        assert!(mismatch < 0.04, "{shape:?} differs in {mismatch} of its pixels");
    }
}

#[test]
fn carves_and_coats_lie_where_the_painter_has_them() {
    for shape in [Form::Ball, Form::Box, Form::Cylinder, Form::Limb] {
        for role in [Role::Carve, Role::Coat] {
            let modifier = Part { role, material: "green".into(), ..ball(vec3(0.15, 0.1, 1.2), 0.3) };
            let model = with_green(model_of([shaped(shape), modifier]));
            assert!(mesh(&model, ZOOM).body.vertices.iter().any(|vertex| vertex.color == [0, 255, 0]));
            let mismatch = mismatch(&model);
            assert!(mismatch < 0.06, "a {role:?} on a {shape:?} differs in {mismatch} of the pixels");
        }
    }
}

#[test]
fn blending_and_roughness_shape_a_mesh_as_they_do_a_sprite() {
    let plain = model_of([ball(vec3(0.2, -0.2, 1.0), 0.3), ball(vec3(-0.2, 0.2, 1.0), 0.3)]);
    for (blend, rough) in [(0.3, 0.0), (0.0, 0.15)] {
        let mut model = plain.clone();
        let material = model.materials.get_mut("missing").unwrap();
        *material = Material { blend, rough, grain: Vec3::splat(2.0), ..material.clone() };
        assert!(mesh(&model, ZOOM) != mesh(&plain, ZOOM));
        let mismatch = mismatch(&model);
        assert!(mismatch < 0.06, "blend {blend} and rough {rough} differ in {mismatch} of the pixels");
    }
}

#[test]
fn a_larger_zoom_gets_more_triangles_and_buried_parts_get_none() {
    let outer = ball(CENTER, 0.5);
    let count = |parts: &[Part], zoom| mesh(&model_of(parts), zoom).body.count();
    let alone = std::slice::from_ref(&outer);
    assert!(count(alone, 8.0) > 4 * count(alone, 1.0));
    assert_eq!(count(&[outer.clone(), ball(CENTER, 0.3)], 2.0), count(alone, 2.0));
}

#[test]
fn only_a_moving_model_in_its_own_colours_is_an_actor() {
    let still = Model::default();
    let moving = Model { clips: [(Clip::Walk, animation(2, Vec::new()))].into(), ..still.clone() };
    assert!(Figure::from(&moving).is_actor() && Figure { model: &still, wearer: Some(&moving) }.is_actor());
    assert!(!Figure::from(&still).is_actor() && !Figure::from(&Model { palette: true, ..moving }).is_actor());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: prop::test_runner::RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_model_gives_the_same_valid_mesh_twice(model in any_model(), zoom in prop::sample::select(&[-1.0, 0.1, 1.0])) {
        let first = mesh(&model, zoom);
        for triangles in [&first.body, &first.shadow] {
            prop_assert!(triangles.indices.iter().all(|index| (*index as usize) < triangles.vertices.len()));
            prop_assert!(triangles.vertices.iter().all(|vertex| vertex.position.is_finite() && vertex.sky.is_finite() && vertex.bone <= 4));
        }
        prop_assert!(first == mesh(&model, zoom));
    }
}

mod slow {
    use super::*;

    #[test]
    fn the_most_parts_are_meshed_coarsely_but_endless_carving_is_refused() {
        let spread = |index: usize| {
            vec3((index % 13) as f32, (index / 13 % 13) as f32, (index / 169) as f32 + 1.0) * 0.5
        };
        let rings: Vec<Part> =
            (0..2000).map(|index| Part { at: spread(index), ..shaped(Form::Ring) }).collect();
        assert!(mesh(&model_of(rings), 1.0).body.count() > 2000);

        let sheet = |index: usize| Part {
            shape: Form::Box,
            size: Some(vec3(4.0, 4.0, 0.001)),
            ..ball(CENTER + Vec3::Z * index as f32 * 0.003, 1.0)
        };
        let pillar = |index: usize| Part {
            role: Role::Carve,
            shape: Form::Box,
            size: Some(vec3(0.1, 0.1, 8.0)),
            ..ball(vec3((index % 12) as f32 - 5.5, (index / 12) as f32 - 5.5, 0.0) * 0.6, 1.0)
        };
        let sieve: Vec<Part> = (0..400).map(sheet).chain((0..144).map(pillar)).collect();
        assert_eq!(Figure::from(&model_of(sieve)).mesh(1.0).err(), Some(TooManyTriangles));
    }
}
