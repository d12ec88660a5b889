//! Art, quality and sound in a real window.

use super::driver::Window;
use crate::harness::{pictures::*, waiting::eventually, *};

const PLACE: &str = "exile.define.prop('orb', { name = 'Orb', model = 'orb', size = 2 })
exile.on('hero_created', function(event) event.hero.zone:place('orb', { x = 16, y = 17 }) end)\n";

fn is_green([red, green, blue]: [u8; 3]) -> bool {
    green > 70 && green / 2 > red.max(blue)
}

fn is_blue([red, green, blue]: [u8; 3]) -> bool {
    blue > 90 && blue / 3 > red.max(green)
}

fn is_magenta([red, green, blue]: [u8; 3]) -> bool {
    red.min(blue) > 70 && green < red.min(blue) / 4
}

fn share_in_shot(dir: &TestDir, options: &str, test: fn([u8; 3]) -> bool) -> f64 {
    let output = dir.run(&format!("shot --size 800x600 -o a.png {options}"));
    assert_eq!(output.code, 0, "{}", output.err);
    dir.picture("a.png").pixels().filter(|pixel| test([pixel[0], pixel[1], pixel[2]])).count() as f64
        / 480_000.0
}

#[test]
#[ignore = "needs a display"]
fn a_mods_model_is_baked_on_first_load_again_on_save_and_then_never() {
    let dir = TestDir::new();
    dir.write_mod("orbs", &format!("{ORB}{PLACE}"));
    let window = Window::open(&dir, &["--mod", "orbs"]);
    eventually("a green orb", || (window.share(is_green) > 0.003).then_some(()));
    dir.write_mod("orbs", &format!("{}{PLACE}", ORB.replace("#20e020", "#1010f0")));
    eventually("a blue orb", || {
        (window.share(is_blue) > 0.003 && window.share(is_green) < 0.001).then_some(())
    });
    let is_atlas =
        |entry: &std::fs::DirEntry| entry.path().extension().is_some_and(|extension| extension == "atlas");
    let atlases = || dir.path("data/cache").read_dir().map(|all| all.flatten().filter(is_atlas).count());
    eventually("an atlas of each colour", || (atlases().ok()? == 2).then_some(()));
    assert!(!window.log().contains("baked base."), "{}", window.log());
    drop(window);
    assert!(!dir.run("shot --mod orbs -o a.png").err.contains("baked"));
}

#[test]
#[ignore = "needs a display"]
fn a_missing_picture_is_a_placeholder_and_a_saved_one_shows_at_once() {
    let dir = TestDir::new();
    dir.write_mod(
        "orbs",
        &format!("exile.define.model('orb', {{ image = {{ file = 'orb.png' }} }})\n{PLACE}"),
    );
    let window = Window::open(&dir, &["--mod", "orbs"]);
    eventually("a placeholder", || (window.share(is_magenta) > 0.005).then_some(()));
    for (color, test) in [([20, 220, 20], is_green as fn(_) -> _), ([20, 20, 240], is_blue)] {
        dir.write("orbs/orb.png", png(&discs([128, 128], 128, color)));
        eventually("the picture", || (window.share(test) > 0.005).then_some(()));
    }
    dir.write("orbs/orb.png", "half saved");
    window.expect_log("cannot use orb.png");
    assert!(window.share(is_blue) > 0.002, "the last good picture must stay");
}

#[test]
#[ignore = "needs a display"]
fn dyes_visuals_and_lights_reach_the_screen_at_every_quality() {
    let dir = TestDir::new();
    for lua in [
        "exile.patch.hero('exile', { dye = { '#00a000', '#00ff00' } })",
        "exile.define.visual('v', { particles = { { shape = 'chip', colors = { '#00ff00' }, sizes = { 0.8 }, height = 2 } } })
        exile.patch.hero('exile', { visuals = { always = 'v' } })",
        "exile.define.visual('v', { marks = { { colors = { '#00ff00' }, center = 1, edge = 1, cover = 1 } } })
        exile.patch.hero('exile', { visuals = { always = 'v' } })",
        "exile.patch.biome('bleached_bone_canyon', { light = '#202020', ambient = '#202020' })
        exile.patch.prop('campfire', { light = { color = '#00ff00', radius = 6 } })",
    ] {
        dir.write_mod("green", lua);
        for quality in ["low", "high"] {
            assert!(share_in_shot(&dir, &format!("--mod green --quality {quality}"), is_green) > 0.001, "{quality}: {lua}");
        }
    }
    assert!(share_in_shot(&dir, "--quality medium", is_green) < 0.0003);
}

#[test]
#[ignore = "needs a display"]
fn two_hundred_monsters_are_one_call_and_only_their_atlases_are_held() {
    let figures = TestDir::new().run("bench frame --monsters 200 --size 640x360 --zoom 0.5 --json").json();
    assert_eq!(
        (&figures["monsters_drawn"], &figures["monster_draw_calls"]),
        (&200.into(), &1.into()),
        "{figures}"
    );
    let figure = |name: &str| figures[name].as_u64().unwrap();
    assert!((1..=8).contains(&figure("draw_calls")) && figure("allocations") < 5000, "{figures}");
    assert!((1..15_000_000).contains(&figure("atlas_bytes")), "{figures}");
}

#[test]
#[ignore = "needs a display"]
fn options_are_kept_with_what_else_their_file_holds_and_silence_is_one_line() {
    let dir = TestDir::new();
    dir.write("data/settings.toml", "\u{feff}music_volume = 40\r\nlater = true\r\n");
    let window = Window::open(&dir, &[]);
    window.press("Escape");
    window.click("Settings");
    window.click("Display");
    window.click_at(window.widget_beside("Quality", "‹"));
    let saved = || String::from_utf8(dir.read("data/settings.toml")).unwrap();
    eventually("a lower quality", || saved().contains("quality = \"medium\"").then_some(()));
    assert!(saved().contains("music_volume = 40") && saved().contains("later = true"), "{}", saved());
    assert!(window.log().lines().count() <= 1, "{}", window.log());
}

#[test]
#[ignore = "needs a display"]
fn a_thousand_clipped_globes_show_their_fill_and_take_little_memory() {
    let dir = TestDir::new();
    dir.write_mod("globes", "");
    let lua = "ui.element('globes', function() for number = 1, 1000 do
        ui.clip({ x = 0, y = 0, width = 300 + number % 2, height = 600 })
        ui.gauge({ x = 300, y = 250, radius = number == 1 and 200 or 1, fill = 0.5, color = '#00ff00' })
      end end)";
    dir.write("globes/interface.lua", lua);
    let window = Window::open(&dir, &["--mod", "globes"]);
    eventually("a green globe", || (window.share(is_green) > 0.01).then_some(()));
    let picture = window.picture();
    assert_eq!(
        [(250, 320), (250, 180), (350, 320)].map(|(x, y)| is_green(picture.get_pixel(x, y).0)),
        [true, false, false]
    );
    let status = std::fs::read_to_string(format!("/proc/{}/status", window.game.id())).unwrap();
    let resident = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
    assert!(resident.trim_end_matches("kB").trim().parse::<u32>().unwrap() < 500_000, "{resident}");
}
