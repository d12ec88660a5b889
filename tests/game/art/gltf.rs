//! Models from glTF files, and ours as glTF.

use crate::harness::{pictures::*, *};
use base64::{Engine, prelude::BASE64_STANDARD};
use exile_art::{Clip, Model, Pose};
use exile_assets::{AtlasRecipes, export_model};
use exile_data::Media;
use exile_paint::{Figure, LocalPose};
use exile_script::Catalog;
use glam::{Affine3A, Vec3};
use image::{Rgba, RgbaImage};
use rand::{RngExt, SeedableRng};
use serde_json::{Value as Json, json};
use std::{rc::Rc, sync::Arc};

/// A catalog whose mod has this `init.lua`, and the file `it.glb`.
fn catalog(lua: &str, file: Vec<u8>) -> Rc<Catalog> {
    let media = Media {
        revision: xxhash_rust::xxh3::xxh3_64(&file),
        read: Arc::new(move || Ok(file.clone().into())),
    };
    let loaded = load_mods([mod_of("test", &[("init.lua", lua)]).with_media([("it.glb".into(), media)])]);
    loaded.unwrap_or_else(|diagnostics| panic!("{diagnostics}")).rules.catalog()
}

fn import(file: &[u8], clips: &[(&str, &str)]) -> Result<(Model, Vec<&'static str>), String> {
    let clips = clips.iter().map(|(own, theirs)| (own.to_string(), theirs.to_string())).collect();
    let gltf = exile_art::Gltf { file: String::new(), clips, turn: 0.0, bone: None };
    let definition = Model { parts: Vec::new(), materials: Default::default(), ..Model::default() };
    let imported = exile_assets::import_model(&definition, &gltf, file, None);
    imported.map(|(model, notes)| (model, notes.into_iter().collect())).map_err(|error| format!("{error:#}"))
}

fn data_uri(bytes: &[u8]) -> String {
    format!("data:application/octet-stream;base64,{}", BASE64_STANDARD.encode(bytes))
}

/// A banner 2 metres tall that faces the front, green on its left and blue on its right. Its top follows the joint
/// `top`, which `Armature|Walk` turns a quarter about the upright. The point `grip` is half a metre ahead of that.
pub fn banner() -> Json {
    let half = std::f32::consts::FRAC_1_SQRT_2;
    let arrays: [(&str, Vec<f32>); 8] = [
        (
            "VEC3",
            [[-1., 0., 0.], [1., 0., 0.], [1., 2., 0.], [-1., 0., 0.], [1., 2., 0.], [-1., 2., 0.]].concat(),
        ),
        ("VEC3", [0., 0., 1.].repeat(6)),
        ("VEC2", [[1., 0.], [0., 0.], [0., 1.], [1., 0.], [0., 1.], [1., 1.]].concat()),
        ("VEC4", [0., 1., 0., 0.].repeat(6)),
        ("VEC4", [0., 0., 1., 0., 1., 1.].iter().flat_map(|top| [1. - top, *top, 0., 0.]).collect()),
        (
            "MAT4",
            [0., -2.]
                .iter()
                .flat_map(|y| glam::Mat4::from_translation(Vec3::Y * *y).to_cols_array())
                .collect(),
        ),
        ("SCALAR", vec![0., 1.]),
        ("VEC4", vec![0., 0., 0., 1., 0., half, 0., half]),
    ];
    let mut bytes = Vec::new();
    let mut accessors = Vec::new();
    for ((kind, numbers), width) in arrays.iter().zip([3, 3, 2, 4, 4, 16, 1, 4]) {
        let count = numbers.len() / width;
        accessors.push(json!({ "bufferView": 0, "byteOffset": bytes.len(), "componentType": 5126, "count": count, "type": kind,
            "min": [-1, 0, 0], "max": [1, 2, 0] }));
        bytes.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
    }
    let texture = RgbaImage::from_fn(2, 2, |x, _| Rgba([[16, 240, 16, 255], [16, 16, 240, 255]][x as usize]));
    json!({
        "asset": { "version": "2.0" },
        "scenes": [{ "nodes": [0, 3] }],
        "nodes": [
            { "name": "root", "children": [1] },
            { "name": "top", "translation": [0, 2, 0], "children": [2] },
            { "name": "grip", "translation": [0, 0, 0.5] },
            { "mesh": 0, "skin": 0 },
        ],
        "skins": [{ "joints": [0, 1], "inverseBindMatrices": 5 }],
        "meshes": [{ "primitives": [{ "material": 0,
            "attributes": { "POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2, "JOINTS_0": 3, "WEIGHTS_0": 4 } }] }],
        "materials": [{ "name": "cloth", "emissiveFactor": [1, 1, 1], "emissiveTexture": { "index": 0 },
            "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 }, "metallicFactor": 0 } }],
        "textures": [{ "source": 0, "sampler": 0 }],
        "samplers": [{ "magFilter": 9728 }],
        "images": [{ "uri": data_uri(&png(&texture)) }],
        "animations": [{ "name": "Armature|Walk", "samplers": [{ "input": 6, "output": 7 }],
            "channels": [{ "sampler": 0, "target": { "node": 1, "path": "rotation" } }] }],
        "accessors": accessors,
        "bufferViews": [{ "buffer": 0, "byteLength": bytes.len() }],
        "buffers": [{ "byteLength": bytes.len(), "uri": data_uri(&bytes) }],
    })
}

#[test]
fn skins_clips_points_and_textures_keep_their_places() {
    let (model, _) = import(banner().to_string().as_bytes(), &[("death", "walk")]).unwrap();
    let bones = LocalPose::at_time(&model, Clip::Death, 1.0).solve(&model);
    let vertices = &model.mesh.as_ref().unwrap().primitives[0].vertices;
    // Its left turns to its back at the top, and stays at the foot.
    assert!(vertices[1].posed(&bones).0.abs_diff_eq([0.0, -1.0, 0.0].into(), 0.01));
    assert!(vertices[2].posed(&bones).0.abs_diff_eq([-1.0, 0.0, 2.0].into(), 0.01));
    let grip: Affine3A = bones[model.bone_index(Some(&"grip".into())).unwrap()];
    assert!(grip.transform_point3(Vec3::X).abs_diff_eq(Vec3::new(0.0, -1.5, 2.0), 0.01));

    let (front, _) = Figure::from(&model).paint(Pose::STANDING, 1.0);
    let pixel = |share: f32| {
        front.rgba.as_chunks::<4>().0
            [(front.height / 2 * front.width + (front.width as f32 * share) as u32) as usize]
    };
    assert!(pixel(0.3)[2] > 200 && pixel(0.7)[1] > 200, "{:?} {:?}", pixel(0.3), pixel(0.7));
    assert_eq!(Figure::from(&model).paint(Pose { heading: 5, ..Pose::STANDING }, 1.0).0.width, 1);
}

#[test]
fn an_exported_model_comes_back_with_its_shape_and_its_motion() {
    let exported = export_model(&rules("").catalog(), &"base:bone_legionary".into()).unwrap();
    let lua = "exile.define.model('copy', { gltf = { file = 'it.glb' }, outline = true })";
    let recipes = AtlasRecipes::new(&catalog(lua, exported));
    let [own, copy] =
        ["base:bone_legionary", "test:copy"].map(|id| &*recipes.model(&id.into()).unwrap().model);
    assert!(Figure::from(copy).is_actor() && own.named_clips().eq(copy.named_clips()));
    for (clip, time) in [(Clip::Idle, 0.0), (Clip::Walk, 0.25), (Clip::Attack, 0.5), (Clip::Death, 1.0)] {
        let [first, second] = [own, copy].map(|model| LocalPose::at_time(model, clip, time).solve(model));
        for (bone, transform) in own.bones.iter().zip(first) {
            let probe = bone.at + 0.1;
            let moved =
                second[copy.bone_index(Some(&bone.name)).unwrap()].transform_point3(probe * own.scale);
            assert!(
                moved.distance(transform.transform_point3(probe) * own.scale) < 0.03,
                "{} in {clip:?}",
                bone.name
            );
        }
    }
    let [first, second] = [own, copy].map(|model| {
        Figure::from(model).paint(Pose::STANDING, 2.0).0.rgba.chunks(4).filter(|pixel| pixel[3] > 200).count()
            as f32
    });
    assert!((first / second - 1.0).abs() < 0.1, "{first} pixels against {second}");
}

#[test]
fn what_is_not_supported_is_named_with_its_remedy() {
    let edited = |pointer: &str, key: &str, value: Json| {
        let mut file = banner();
        file.pointer_mut(pointer).unwrap()[key] = value;
        import(file.to_string().as_bytes(), &[])
    };
    for (pointer, key, value, cause) in [
        ("", "extensionsRequired", json!(["KHR_draco_mesh_compression"]), "switch off compression"),
        ("/buffers/0", "uri", json!("../secret.bin"), "glTF Binary (.glb)"),
        ("/images/0", "uri", json!("skin.png"), "glTF Binary (.glb)"),
        ("/accessors/0", "count", json!(1u64 << 40), "decimate it"),
        ("/nodes/0", "scale", json!([100, 100, 100]), "scale it down"),
        ("/nodes/2", "children", json!([0]), "two parents"),
        ("/scenes/0", "nodes", json!([0]), "no triangles"),
    ] {
        let error = edited(pointer, key, value).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    let (_, notes) = edited("/meshes/0/primitives/0", "targets", json!([{ "POSITION": 0 }])).unwrap();
    assert!(notes.concat().contains("shape keys are left out"));
    assert!(
        import(banner().to_string().as_bytes(), &[("walk", "Armature|Wakl")])
            .unwrap_err()
            .contains("did you mean")
    );

    let lua = "exile.define.model('it', { gltf = { file = 'it.glb' } })
      exile.define.model('hat', { worn_by = 'it', materials = { a = { color = '#ffffff' } },
        parts = { { shape = 'ball', material = 'a', bone = 'grap', size = { 1, 1, 1 } } } })";
    let problems = exile_assets::check_meshes(&catalog(lua, banner().to_string().into()), "test");
    assert!(texts(&problems).concat().contains("did you mean `grip`"), "{problems:?}");
}

#[test]
fn no_damage_to_a_file_makes_the_import_panic() {
    fn pointers(value: &Json, path: String, all: &mut Vec<String>) {
        let keys: Vec<String> = match value {
            Json::Object(fields) => fields.keys().cloned().collect(),
            Json::Array(items) => (0..items.len()).map(|index| index.to_string()).collect(),
            _ => Vec::new(),
        };
        for key in keys {
            pointers(value.pointer(&format!("/{key}")).unwrap(), format!("{path}/{key}"), all);
        }
        all.push(path);
    }
    let mut sound = banner();
    sound["samplers"][0] = json!({ "magFilter": 9729 });
    let mut all = Vec::new();
    pointers(&sound, String::new(), &mut all);
    let values = [
        json!(0),
        json!(1),
        json!(3),
        json!(99),
        json!(u32::MAX),
        json!(-1e30),
        json!("x"),
        json!([]),
        json!({}),
        json!(null),
    ];
    let mut rng = rand_pcg::Pcg32::seed_from_u64(1);
    let mut accepted = 0;
    for pointer in &all {
        for value in &values {
            let mut file = sound.clone();
            *file.pointer_mut(pointer).unwrap() = value.clone();
            if let Ok((model, _)) = import(file.to_string().as_bytes(), &[]) {
                accepted += 1;
                Figure::from(&model).mesh(1.0).unwrap();
                Figure::from(&model)
                    .paint(Pose { clip: Clip::Walk, frame: rng.random_range(0..9), heading: 1 }, 0.2);
            }
        }
    }
    assert!(accepted > 100 && accepted < all.len() * values.len() / 2, "{accepted}");
}
