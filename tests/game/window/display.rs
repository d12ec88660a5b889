//! Scaled, odd and large windows, old graphics drivers and an unsteady clock.

use super::driver::{STRICT_DRIVER, Window, expect_no_gl_error};
use crate::harness::{waiting::eventually, *};
use image::{RgbaImage, imageops};
use std::process::Command;

/// The desktop has this `Xft.dpi` until the value is dropped.
struct Scaling;

impl Scaling {
    fn set(dpi: &str) -> Self {
        let mut xprop = Command::new("xprop");
        xprop.args(["-root", "-format", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER"]);
        assert_eq!(run_to_end(xprop.arg(format!("Xft.dpi:\t{dpi}\n"))).code, 0);
        Self
    }
}

impl Drop for Scaling {
    fn drop(&mut self) {
        let _ = Command::new("xprop").args(["-root", "-remove", "RESOURCE_MANAGER"]).status();
    }
}

fn try_shot(dir: &TestDir, options: &str, environment: &[(&str, &str)]) -> Output {
    let line = format!("shot -o a.png {options}");
    run_to_end(dir.command(&line.split(' ').collect::<Vec<_>>()).envs(environment.iter().copied()))
}

fn shot(dir: &TestDir, options: &str, environment: &[(&str, &str)]) -> RgbaImage {
    let output = try_shot(dir, options, environment);
    assert_eq!(output.code, 0, "{}", output.err);
    expect_no_gl_error(&output.err);
    image::open(dir.path("a.png")).unwrap().into_rgba8()
}

/// The share of pixels that differ by more than rounding.
fn difference(one: &RgbaImage, other: &RgbaImage) -> f64 {
    assert_eq!(one.dimensions(), other.dimensions());
    let differs = |(a, b): &(&image::Rgba<u8>, &image::Rgba<u8>)| (0..3).any(|at| a[at].abs_diff(b[at]) > 2);
    one.pixels().zip(other.pixels()).filter(differs).count() as f64 / one.pixels().len() as f64
}

#[test]
#[ignore = "needs a display"]
fn a_shot_is_the_same_at_every_scaling() {
    let dir = TestDir::new();
    let plain = shot(&dir, "--size 800x600", &[]);
    for dpi in ["192", "120", "0"] {
        let _scaling = Scaling::set(dpi);
        assert_eq!(difference(&shot(&dir, "--size 800x600", &[]), &plain), 0.0, "at {dpi}");
    }
}

#[test]
#[ignore = "needs a display"]
fn the_first_window_is_scaled_as_far_as_the_screen_allows() {
    let dir = TestDir::new();
    for (dpi, size) in [("144", (1200, 900)), ("384", (1440, 1080)), ("nonsense", (800, 600))] {
        let _scaling = Scaling::set(dpi);
        assert_eq!(Window::open(&dir, &[]).picture().dimensions(), size, "at {dpi}");
    }
}

#[test]
#[ignore = "needs a display"]
fn an_overlay_lies_on_the_hero_at_every_scaling() {
    let dir = TestDir::new();
    for (dpi, scale) in [("96", 1.0), ("144", 1.5)] {
        let _scaling = Scaling::set(dpi);
        let window = Window::open(&dir, &["--design", "--quality", "low"]);
        let scaled = |length: f32| (length * scale) as u32;
        window.click("Overlays");
        window.click("Collision");
        // The left of the ring about the hero's feet, which the panel does not cover.
        let is_ring = |[red, green, blue]: [u8; 3]| green > 200 && red < 170 && blue < 170;
        eventually("the hero's ring", || {
            let picture = window.picture();
            let hero = window.widget("entity:base:exile");
            let left = hero.x as u32 - scaled(20.0);
            let by_feet =
                imageops::crop_imm(&picture, left, hero.y as u32 + scaled(15.0), scaled(15.0), scaled(40.0));
            by_feet.to_image().pixels().any(|pixel| is_ring(pixel.0)).then_some(())
        });
    }
}

#[test]
#[ignore = "needs a display"]
fn an_odd_window_shows_the_same_pixels_as_an_even_one() {
    let dir = TestDir::new();
    let [even, odd] =
        ["800x600", "801x601"].map(|size| shot(&dir, &format!("--zoom 1.5 --size {size}"), &[]));
    let middle = |picture, x: u32, y: u32| imageops::crop_imm(picture, 300 + x, 200 + y, 200, 200).to_image();
    let shifted =
        [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(x, y)| difference(&middle(&even, 0, 0), &middle(&odd, x, y)));
    assert!(shifted.iter().any(|share| *share < 0.002), "{shifted:?}");
}

#[test]
#[ignore = "needs a display"]
fn terrain_beyond_its_baked_size_has_no_doubled_pixels() {
    let picture = shot(&TestDir::new(), "--zoom 4 --size 800x600", &[]);
    // Unfiltered, three columns in eight repeat their neighbour, and the others change all the more.
    let change = |x: u32| -> u32 {
        (150..450)
            .map(|y| u32::from(picture.get_pixel(x, y)[0].abs_diff(picture.get_pixel(x + 1, y)[0])))
            .sum()
    };
    let mut changes: Vec<u32> = (200..328).map(change).collect();
    changes.sort_unstable();
    assert!(changes[32] * 2 > changes[96], "{changes:?}");
}

#[test]
#[ignore = "needs a display"]
fn a_clock_that_steps_back_hides_neither_the_world_nor_the_workbench() {
    let dir = TestDir::new();
    dir.write("clock", "+0");
    dir.write_mod("spy", "exile.on('tick', function() print('tick') end)");
    let mut command = dir.command(&["play", "--zone", "hideout", "--design", "--mod", "spy"]);
    command
        .env("LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1")
        .env("FAKETIME_TIMESTAMP_FILE", "clock");
    command.env("FAKETIME_CACHE_DURATION", "1").env("FAKETIME_DONT_FAKE_MONOTONIC", "1");
    let window = Window::launch(&dir, "log", command);
    let lit_shares = || {
        let ticks = window.log().matches("tick").count();
        eventually("more ticks", || (window.log().matches("tick").count() > ticks + 180).then_some(()));
        let picture = window.picture();
        // The ground left of the hero, and the same behind the panel.
        [200, 450].map(|x| {
            let ground = imageops::crop_imm(&picture, x, 250, 100, 100).to_image();
            ground.pixels().filter(|pixel| pixel[0] > 80).count() as f64 / 10_000.0
        })
    };
    let before = lit_shares();
    dir.write("clock", "-1h");
    for [world, panel] in [before, lit_shares()] {
        assert!(world > 0.3 && panel < 0.05, "{world} and {panel} are lit");
    }
    assert!(!window.log().contains("LD_PRELOAD"), "{}", window.log());
}

#[test]
#[ignore = "needs a display"]
fn opengl_2_draws_the_same_picture_or_says_what_it_lacks() {
    let dir = TestDir::new();
    let old = ("MESA_GL_VERSION_OVERRIDE", "2.1");
    let fight = "--zone weeping_wood --tick 600 --size 800x600 --quality medium";
    // OpenGL 2 interpolates what is flat elsewhere, which rounds a few pixels otherwise.
    let differing = difference(&shot(&dir, fight, &[old]), &shot(&dir, fight, &[]));
    assert!(differing < 0.001, "{differing}");
    let lacking = ("MESA_EXTENSION_OVERRIDE", "-GL_ARB_draw_instanced");
    try_shot(&dir, fight, &[old, lacking]).expect_error("without GL_ARB_draw_instanced");
    let without_shaders = ("MESA_EXTENSION_OVERRIDE", "-GL_ARB_ES2_compatibility");
    for environment in [&[(old.0, "2.0")][..], &[(old.0, "1.4")], &[old, without_shaders]] {
        let output = try_shot(&dir, "--size 400x300", environment);
        assert!(output.code == 1 && output.err.contains("the game needs OpenGL 3, or 2.1"), "{}", output.err);
    }
}

/// In the hideout the sprites' texture grows, which deletes the old one in the middle of a frame.
#[test]
#[ignore = "needs a display"]
fn a_driver_that_reuses_names_draws_the_same_picture() {
    let dir = TestDir::new();
    let [plain, reusing] = [&[("force_gl_names_reuse", "false")][..], &STRICT_DRIVER]
        .map(|environment| shot(&dir, "--size 1280x720", environment));
    assert!(plain == reusing, "{} differ", difference(&plain, &reusing));
}
