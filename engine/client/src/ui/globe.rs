//! A glass globe with a liquid that swirls and laps.

use super::{
    atlas::{self, UiSpriteKey},
    pen::{Pen, faded},
};
use exile_data::Color;
use exile_script::interface::Gauge;
use glam::{Vec2, Vec3, Vec4};
use image::{Rgba, RgbaImage};
use std::f32::consts::{PI, TAU};

const COLUMNS: u8 = 24;
const LIQUID_SIDE: u32 = 128;

pub fn draw(pen: Pen, gauge: &Gauge, seconds: f32) {
    let centre = Vec2::new(gauge.x, gauge.y);
    let opacity = gauge.color.rgba().w;
    // An ellipse that is shaded from its top to its bottom.
    let oval = |centre: Vec2, radii: Vec2, top: Vec4, bottom: Vec4| {
        let corner = |index: u8| {
            let direction = Vec2::from_angle(f32::from(index) / 48.0 * TAU);
            (
                centre + direction * radii,
                faded(Color::from_rgba(top.lerp(bottom, direction.y / 2.0 + 0.5)), opacity),
            )
        };
        pen.polygon((0..48).map(corner));
    };
    let radii = Vec2::splat(gauge.radius);
    if gauge.rim {
        oval(centre, radii + 5.0, Vec4::new(0.62, 0.52, 0.34, 1.0), Vec4::new(0.16, 0.12, 0.08, 1.0));
    }
    if gauge.rim || gauge.fill < 1.0 {
        let tint = (gauge.color.rgb() * 0.1 + 0.02).extend(1.0);
        oval(centre, radii + 1.0, Vec4::new(0.03, 0.025, 0.04, 1.0), tint);
    }
    draw_liquid(pen, gauge, seconds);
    let white = |alpha: f32| Vec3::ONE.extend(alpha);
    oval(centre - Vec2::Y * 0.55 * radii, Vec2::new(0.56, 0.34) * radii, white(0.26), white(0.0));
    oval(centre + Vec2::new(-0.42, -0.56) * radii, Vec2::new(0.1, 0.07) * radii, white(0.7), white(0.2));
}

/// Draws it in upright strips. Points are in radii from the middle.
fn draw_liquid(pen: Pen, gauge: &Gauge, seconds: f32) {
    let fill = gauge.fill.clamp(0.0, 1.0);
    let surface = |x: f32, fill: f32| {
        let waves = (x * 3.1 + seconds * 2.1).sin() * 0.03 + (x * 5.3 - seconds * 3.0).sin() * 0.016;
        let half_height = (1.0 - x * x).max(0.0).sqrt();
        (1.0 - 2.0 * fill + waves * (fill * (1.0 - fill) * 24.0).min(1.0)).clamp(-half_height, half_height)
    };
    let to_screen = |point: Vec2| Vec2::new(gauge.x, gauge.y) + point * gauge.radius;
    let opacity = gauge.color.rgba().w;
    let pale = Color::from_rgba(gauge.color.rgb().lerp(Vec3::ONE, 0.55).extend(opacity));
    let Some(liquid) =
        atlas::with(|atlas| atlas.get_or_insert(UiSpriteKey::Liquid, || Some((paint_liquid(), Vec2::ZERO))))
    else {
        return;
    };
    for column in 0..COLUMNS {
        let [left, right] =
            [column, column + 1].map(|edge| -(f32::from(edge) / f32::from(COLUMNS) * PI).cos());
        let strip = |top: &dyn Fn(f32) -> f32, bottom: &dyn Fn(f32) -> f32| {
            [(left, top(left)), (right, top(right)), (right, bottom(right)), (left, bottom(left))]
                .map(Vec2::from)
        };
        let level = |x: f32| surface(x, fill);
        let floor = |x: f32| surface(x, 0.0);
        let middle = |x: f32| level(x).max(0.1 * floor(x));
        if gauge.trail > fill {
            let trail = strip(&|x| surface(x, gauge.trail.min(1.0)), &level);
            pen.polygon(trail.map(|point| (to_screen(point), faded(pale, 0.4))));
        }
        // Two layers turn against each other. Their points stay within the picture at any angle.
        for (speed, zoom, alpha) in [(0.21, 0.46, 1.0), (-0.33, 0.3, 0.45)] {
            let corner = |point: Vec2| {
                let depth = (1.0 - point.length_squared()).max(0.0).sqrt();
                let color = (gauge.color.rgb() * (0.3 + 1.1 * depth)).min(Vec3::ONE).extend(opacity * alpha);
                let turned = Vec2::from_angle(seconds * speed).rotate(point);
                (to_screen(point) * pen.scale, Color::from_rgba(color), liquid.uv(0.5 + turned * zoom))
            };
            for half in [strip(&level, &middle), strip(&middle, &floor)] {
                atlas::with(|atlas| atlas.draw_polygon(half.into_iter().map(corner), None));
            }
        }
        if fill < 1.0 {
            let crest = strip(&level, &|x| (level(x) + 0.07).min(floor(x)));
            let is_in_liquid = |x: f32| f32::from(u8::from(level(x) > -floor(x)));
            let alphas = [0.8 * is_in_liquid(left), 0.8 * is_in_liquid(right), 0.0, 0.0];
            pen.polygon(
                crest.into_iter().zip(alphas).map(|(point, alpha)| (to_screen(point), faded(pale, alpha))),
            );
        }
    }
}

/// Marbled grey: waves whose coordinates are bent by further waves.
fn paint_liquid() -> RgbaImage {
    RgbaImage::from_fn(LIQUID_SIDE, LIQUID_SIDE, |x, y| {
        let mut point = Vec2::new(x as f32, y as f32) / LIQUID_SIDE as f32 * 7.0;
        for octave in [1.0, 1.9, 3.1, 4.7] {
            point += Vec2::new((point.y * octave + 1.3 * octave).sin(), (point.x * octave + 0.7).cos())
                * 0.62
                / octave;
        }
        let veins = 1.0 - (point.x + point.y).sin().abs();
        let light = ((0.5 + 0.14 * (point.x - point.y).cos() + 0.36 * veins * veins) * 255.0) as u8;
        Rgba([light, light, light, u8::MAX])
    })
}
