//! Draws the commands that the interface's scripts have listed.

use super::{atlas, icons::Icons, pen::Pen};
use crate::{
    platform::window,
    render::{HeroPicture, Renderer},
};
use exile_data::Color;
use exile_script::interface::{Circle, DrawCommand, Gauge, HeroFigure, Line, Panel, Picture};
use glam::{Vec2, Vec4};
use macroquad::texture::Texture2D;
use std::f32::consts::TAU;

pub fn draw(pen: Pen, commands: &[DrawCommand], renderer: &mut Renderer) {
    let mut icons = Icons::default();
    for command in commands {
        match command {
            DrawCommand::Panel(panel) => draw_panel(pen, panel),
            DrawCommand::Label(label) => pen.shadowed_text(
                &label.text,
                Vec2::new(label.x, label.y),
                label.size,
                label.color,
                label.align,
            ),
            DrawCommand::Picture(picture) => icons.draw(pen, &mut renderer.atlases, picture),
            DrawCommand::Hero(figure) => draw_hero(pen, renderer, &mut icons, figure),
            DrawCommand::Line(line) => draw_line(pen, line),
            DrawCommand::Circle(circle) => draw_circle(pen, circle),
            DrawCommand::Gauge(gauge) => draw_gauge(pen, gauge),
        }
    }
}

fn draw_hero(pen: Pen, renderer: &mut Renderer, icons: &mut Icons, figure: &HeroFigure) {
    match renderer.hero_picture(figure, pen.scale * window::pixel_ratio()) {
        Some(HeroPicture::Cell { texture, texture_size, quads, scale }) => {
            let feet = pen.snap(Vec2::new(figure.x, figure.y)) * pen.scale;
            let texture = Texture2D::from_miniquad_texture(texture);
            for quad in quads {
                let [left, top, right, bottom] = quad.texels;
                let corner = |fraction: Vec2| {
                    let texel = Vec2::new(left, top) + Vec2::new(right - left, bottom - top) * fraction;
                    (
                        feet + (quad.min + quad.size * fraction) * scale * pen.scale,
                        Color::WHITE,
                        texel / texture_size,
                    )
                };
                let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].into_iter().map(corner);
                atlas::with(|atlas| atlas.draw_polygon(corners, Some(&texture)));
            }
        }
        Some(HeroPicture::Baked(model)) => {
            let size = 2.0 * figure.scale;
            let picture = Picture { model, x: figure.x, y: figure.y - size * 0.4, size, color: Color::WHITE };
            icons.draw(pen, &mut renderer.atlases, &picture);
        }
        None => {}
    }
}

fn draw_panel(pen: Pen, panel: &Panel) {
    let min = Vec2::new(panel.x, panel.y);
    let size = Vec2::new(panel.width, panel.height);
    if panel.color.0[3] > 0 || panel.fade.is_some() {
        pen.gradient(min, size, panel.color, panel.fade.unwrap_or(panel.color));
    }
    if let Some(border) = panel.border {
        pen.border(min, size, border);
    }
}

fn draw_line(pen: Pen, &Line { from, to, width, color }: &Line) {
    let half_width = (to - from).normalize_or_zero().perp() * width / 2.0;
    let corners = [from + half_width, to + half_width, to - half_width, from - half_width];
    pen.polygon(corners.into_iter().map(|corner| (corner, color)));
}

fn draw_circle(pen: Pen, &Circle { x, y, radius, color, fade, corners, turn }: &Circle) {
    let centre = Vec2::new(x, y);
    let edge = fade.unwrap_or(color);
    let direction =
        |corner: u8| Vec2::from_angle(turn.to_radians() + f32::from(corner) / f32::from(corners) * TAU);
    let rim = (0..=corners).map(|corner| (centre + direction(corner) * radius, edge));
    pen.polygon([(centre, color)].into_iter().chain(rim));
}

fn draw_gauge(pen: Pen, gauge: &Gauge) {
    const CORNERS: u32 = 56;
    let centre = Vec2::new(gauge.x, gauge.y);
    let radius = gauge.radius;
    // A disc that is cut off above `level`, shaded from `top` to `bottom`.
    let disc = |centre: Vec2, radius: f32, level: f32, top: Vec4, bottom: Vec4| {
        let half_width = (1.0 - level * level).max(0.0).sqrt();
        let corner = |index: u32| {
            let direction = Vec2::from_angle(index as f32 / CORNERS as f32 * TAU);
            let direction = if direction.y < level {
                Vec2::new(direction.x.clamp(-half_width, half_width), level)
            } else {
                direction
            };
            (centre + direction * radius, Color::from_rgba(top.lerp(bottom, direction.y / 2.0 + 0.5)))
        };
        pen.polygon((0..CORNERS).map(corner));
    };
    let liquid = gauge.color.rgba();
    let glass = Vec4::new(0.05, 0.04, 0.06, 1.0);
    disc(centre, radius + 5.0, -1.0, Vec4::new(0.62, 0.52, 0.34, 1.0), Vec4::new(0.16, 0.12, 0.08, 1.0));
    disc(centre, radius + 1.5, -1.0, glass, glass);
    disc(
        centre,
        radius,
        1.0 - 2.0 * gauge.fill.clamp(0.0, 1.0),
        liquid,
        liquid * Vec4::new(0.3, 0.3, 0.3, 1.0),
    );
    disc(
        centre - Vec2::new(0.16, 0.36) * radius,
        radius * 0.52,
        -1.0,
        Vec4::new(1.0, 1.0, 1.0, 0.3),
        Vec4::new(1.0, 1.0, 1.0, 0.0),
    );
}
