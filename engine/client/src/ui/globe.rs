//! A glass globe with a liquid that swirls and laps. A shader draws it on one quad, since a software renderer pays
//! several times over for the thin triangles of a circle.

use super::{
    atlas::{self, QUAD_CORNERS, UiSpriteKey},
    pen::Pen,
};
use crate::platform::window;
use exile_script::interface::Gauge;
use glam::Vec2;
use image::{Rgba, RgbaImage};
use macroquad::{
    material::{self, Material, MaterialParams},
    miniquad::{
        BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource, UniformDesc, UniformType,
    },
};

const LIQUID_SIDE: u32 = 128;
const RIM_WIDTH: f32 = 5.0;
/// The vectors of `globe.frag`.
const UNIFORMS: [&str; 4] = ["liquid", "turns", "levels", "lengths"];

thread_local! {
    // The material is leaked, since it must not be dropped after the window has closed.
    static MATERIAL: &'static Material = Box::leak(Box::new(create_material()));
}

fn create_material() -> Material {
    let source = ShaderSource::Glsl {
        vertex: include_str!("shaders/globe.vert"),
        fragment: include_str!("shaders/globe.frag"),
    };
    let over =
        BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    let params = MaterialParams {
        pipeline_params: PipelineParams { color_blend: Some(over), ..Default::default() },
        uniforms: UNIFORMS.map(|name| UniformDesc::new(name, UniformType::Float4)).into(),
        ..Default::default()
    };
    material::load_material(source, params).unwrap_or_else(|error| {
        window::abort(format!("the graphics driver refuses the shader for globes: {error}"))
    })
}

pub fn draw(pen: Pen, gauge: &Gauge, seconds: f32) {
    let paint = || Some((paint_liquid(), Vec2::ZERO));
    let Some(liquid) = atlas::with(|atlas| atlas.get_or_insert(UiSpriteKey::Liquid, paint)) else { return };
    let radius = gauge.radius.max(0.5);
    let fill = gauge.fill.clamp(0.0, 1.0);
    let rim = if gauge.rim { 1.0 + RIM_WIDTH / radius } else { 0.0 };
    let back = if gauge.rim || fill < 1.0 { 1.0 + 1.0 / radius } else { 0.0 };
    let middle = liquid.uv(Vec2::splat(0.5));
    // Two layers turn against each other. Their points stay within the picture at any angle.
    let [first, second] =
        [(0.21, 0.46), (-0.33, 0.3)].map(|(speed, zoom)| Vec2::from_angle(seconds * speed) * zoom);
    let values = [
        [middle.x, middle.y, liquid.uv(Vec2::ONE).x - liquid.uv(Vec2::ZERO).x, 0.0],
        [first.x, first.y, second.x, second.y],
        [fill, gauge.trail.clamp(fill, 1.0), seconds, 0.0],
        [rim, back, radius * pen.density(), 0.0],
    ];
    MATERIAL.with(|material| {
        for (name, value) in UNIFORMS.into_iter().zip(values) {
            material.set_uniform(name, value);
        }
        material::gl_use_material(material);
    });
    let reach = rim.max(1.0) + 2.0 / radius;
    let corner = |fraction: Vec2| {
        let point = (fraction * 2.0 - 1.0) * reach;
        ((Vec2::new(gauge.x, gauge.y) + point * radius) * pen.scale, gauge.color, point)
    };
    atlas::with(|atlas| atlas.draw_polygon(QUAD_CORNERS.into_iter().map(corner), None));
    material::gl_use_default_material();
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
