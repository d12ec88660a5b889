//! Actors, which are drawn from meshes, in a real window.

use super::driver::Window;
use crate::harness::{waiting::eventually, *};
use image::RgbaImage;

/// A green rod that points forward. It stands in the hideout.
const ROD: &str = "exile.define.model('rod', {
  materials = { paint = { color = '#10f010', glow = 1 } },
  bones = { { name = 'arm' } },
  parts = { { shape = 'limb', material = 'paint', bone = 'arm', at = { 0, 0, 2 }, to = { 1.5, 0, 2 }, radius = 0.1 } },
  clips = {
    idle = { frames = 2, seconds = 4, keys = { { time = 0 }, { time = 0.5, bones = { arm = { turn = { 0, 0, 90 } } } } } },
    walk = { frames = 2 },
  },
})
exile.define.prop('rod', { name = 'Rod', model = 'rod' })
exile.on('hero_created', function(event) event.hero.zone:place('rod', { x = 16, y = 17 }) end)\n";

fn is_green([red, green, blue]: [u8; 3]) -> bool {
    green > 110 && green / 2 > red.max(blue)
}

fn is_blue([red, green, blue]: [u8; 3]) -> bool {
    blue > 110 && blue / 3 > red.max(green)
}

fn shot(dir: &TestDir, options: &str) -> RgbaImage {
    let output = dir.run(&format!("shot --size 800x600 --mod rods -o a.png {options}"));
    assert!(output.code == 0 && !output.err.contains("baked"), "{}", output.err);
    dir.picture("a.png")
}

/// The width and the number of the pixels that pass a test.
fn extent(picture: &RgbaImage, test: fn([u8; 3]) -> bool) -> (u32, usize) {
    let passing = picture.enumerate_pixels().filter(|(.., pixel)| test([pixel[0], pixel[1], pixel[2]]));
    let columns: Vec<u32> = passing.map(|(x, ..)| x).collect();
    (columns.iter().max().zip(columns.iter().min()).map_or(0, |(max, min)| max - min), columns.len())
}

#[test]
#[ignore = "needs a display"]
fn high_quality_shows_poses_between_frames_and_the_others_round_them() {
    let dir = TestDir::new();
    // An entity has a phase of its own, so the whole clip is sampled.
    dir.write_mod("rods", &format!("{ROD} exile.patch.hero('exile', {{ speed = 0 }})"));
    let widths = |quality: &str| {
        [0, 45, 90, 135].map(|tick| {
            extent(&shot(&dir, &format!("--zoom 1.5 --quality {quality} --tick {tick}")), is_green).0
        })
    };
    // In one frame the rod points at the viewer, and in the other it lies across the screen.
    let is_between = |width: &u32| (25..105).contains(width);
    let [rounded, smooth] = ["medium", "high"].map(widths);
    assert!(rounded.iter().all(|width| *width > 0 && !is_between(width)), "{rounded:?}");
    assert!(smooth.iter().any(is_between), "{smooth:?}");
}

#[test]
#[ignore = "needs a display"]
fn an_enlarged_actor_is_sharper_than_an_enlarged_sprite() {
    let dir = TestDir::new();
    let ball = "exile.patch.model('rod', function(rod)
      rod.parts = { { shape = 'ball', material = 'paint', at = { 0, 0, 0.3 }, size = { 0.2, 0.2, 0.2 } },
        { shape = 'box', material = 'blue', role = 'coat', at = { 1, -1, 0 }, size = { 1.414, 1.414, 1.414 }, turn = { 0, 0, 45 } } }
      rod.materials.blue = { color = '#1010f0', glow = 1 }
    end)
    exile.patch.prop('rod', { size = 4 })";
    // The coat's edge runs down the ball's middle. A blurred one has a band of neither colour.
    let sharp_rows = |more: &str| {
        dir.write_mod("rods", &format!("{ROD}{ball}\n{more}"));
        assert_eq!(dir.run("shot --size 800x600 --zoom 2 --mod rods -o a.png").code, 0);
        let colors: Vec<[u8; 3]> =
            dir.picture("a.png").pixels().map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
        colors.windows(3).filter(|run| is_green(run[0]) && is_blue(run[2])).count()
    };
    let meshed = sharp_rows("");
    let baked = sharp_rows("exile.patch.model('rod', function(rod) rod.clips = {} end)");
    assert!(meshed > 40 && meshed > 3 * baked, "{meshed} rows against {baked}");
}

#[test]
#[ignore = "needs a display"]
fn a_saved_actor_is_meshed_anew_and_nothing_is_baked() {
    let dir = TestDir::new();
    dir.write_mod("rods", ROD);
    let window = Window::open(&dir, &["--mod", "rods"]);
    eventually("a green rod", || (window.share(is_green) > 0.0005).then_some(()));
    dir.write_mod("rods", &ROD.replace("#10f010", "#1010f0"));
    eventually("a blue rod", || {
        (window.share(is_blue) > 0.0005 && window.share(is_green) < 0.0001).then_some(())
    });
    assert!(!window.log().contains("baked"), "{}", window.log());
}

#[test]
#[ignore = "needs a display"]
fn an_effect_dresses_and_recolours_the_hero_in_the_world_and_in_the_interface() {
    let dir = TestDir::new();
    let lua = "exile.define.model('orb', { worn_by = 'base:hero', materials = { paint = { color = '#10f010', glow = 1 } },
      parts = { { shape = 'ball', material = 'paint', at = { 0, 0, 2.2 }, size = { 0.3, 0.3, 0.3 } } } })
    exile.define.effect('orb', { name = 'Orb', attachments = { orb = 'orb' } })
    exile.define.effect('blue', { name = 'Blue', colors = { paint = '#1010f0' } })
    exile.on('hero_created', function(event) event.hero:add_effect('orb') end)";
    dir.write_mod("rods", lua);
    let plain = shot(&dir, "--zoom 1.5");
    assert!(extent(&plain, is_green).1 > 800);

    dir.write(
        "rods/interface.lua",
        "ui.element('figure', function() ui.hero({ x = 120, y = 400, scale = 100, effects = { 'orb', 'blue' } }) end)",
    );
    let blue_before = extent(&plain, is_blue).1 as f64 / 480_000.0;
    let window = Window::open(&dir, &["--mod", "rods"]);
    eventually("a green orb in the world and a blue one in the interface", || {
        (window.share(is_green) > 0.0005 && window.share(is_blue) > blue_before + 0.002).then_some(())
    });
}

#[test]
#[ignore = "needs a display"]
fn a_gltf_actor_shows_its_texture_and_reloads_on_save() {
    let dir = TestDir::new();
    let lua = "exile.define.model('banner', { gltf = { file = 'it.gltf', clips = { attack = 'walk' }, turn = 45 }, headings = { 0 } })
    exile.define.prop('banner', { name = 'Banner', model = 'banner' })
    exile.on('hero_created', function(event) event.hero.zone:place('banner', { x = 16, y = 17 }) end)";
    dir.write_mod("rods", lua);
    let mut file = crate::art::gltf::banner();
    dir.write("rods/it.gltf", file.to_string());
    let window = Window::open(&dir, &["--mod", "rods"]);
    eventually("both halves", || (window.share(is_green).min(window.share(is_blue)) > 0.002).then_some(()));
    file["materials"][0]["emissiveFactor"] = serde_json::json!([0, 0, 1]);
    file["materials"][0]["pbrMetallicRoughness"]["baseColorFactor"] = serde_json::json!([0, 0, 1, 1]);
    dir.write("rods/it.gltf", file.to_string());
    eventually("no green half", || {
        (window.share(is_blue) > 0.002 && window.share(is_green) < 0.0001).then_some(())
    });
}
