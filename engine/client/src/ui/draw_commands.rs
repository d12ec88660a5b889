//! Draws the commands that the interface's scripts have listed.

use super::{
    atlas::{self, QUAD_CORNERS},
    globe,
    icons::Icons,
    minimap::Maps,
    pen::Pen,
    text,
};
use crate::{
    platform::window,
    render::{FrameParams, HeroPicture, Renderer},
};
use exile_script::interface::{Circle, DrawCommand, HeroFigure, Line, Panel, Picture};
use exile_text::Fonts;
use glam::Vec2;
use macroquad::texture::Texture2D;

/// Macroquad keeps 400 kB for each batch that has ever been queued at once, so the queue is drawn after this many.
const MAX_QUEUED_BATCH_ENDS: u32 = 8;

/// What commands are drawn with.
pub struct Painter<'a> {
    pub pen: Pen,
    pub fonts: &'a Fonts,
    pub renderer: &'a mut Renderer,
    /// The frame of the world, and the textures of its maps. A dialog has neither.
    pub world: Option<(&'a FrameParams<'a>, &'a mut Maps)>,
}

impl Painter<'_> {
    pub fn draw(&mut self, commands: &[DrawCommand]) {
        let pen = self.pen;
        let mut icons = Icons::default();
        let mut clip = None;
        let mut batch_ends = 0;
        for command in commands {
            if ends_batch(command) {
                batch_ends += 1;
                if batch_ends % MAX_QUEUED_BATCH_ENDS == 0 {
                    window::begin_overlay();
                }
            }
            let atlases = &mut self.renderer.atlases;
            match command {
                DrawCommand::Panel(panel) => draw_panel(pen, panel),
                DrawCommand::Label(label) => text::draw(pen, self.fonts, label),
                DrawCommand::Picture(picture) => icons.draw(pen, atlases, picture),
                DrawCommand::Frame(frame) => icons.draw_frame(pen, atlases, frame),
                DrawCommand::Texture(texture) => icons.draw_texture(pen, atlases, texture),
                DrawCommand::Hero(figure) => draw_hero(pen, self.renderer, &mut icons, figure),
                DrawCommand::Line(line) => draw_line(pen, line),
                DrawCommand::Circle(circle) => draw_circle(pen, circle),
                DrawCommand::Gauge(gauge) => {
                    globe::draw(pen, gauge, self.world.as_ref().map_or(0.0, |(frame, _)| frame.seconds));
                }
                DrawCommand::Map(map) => {
                    if let Some((frame, maps)) = &mut self.world {
                        maps.draw(pen, frame, map, clip);
                    }
                }
                DrawCommand::Clip(area) => {
                    clip = *area;
                    pen.clip(clip);
                }
            }
        }
    }
}

fn ends_batch(command: &DrawCommand) -> bool {
    matches!(
        command,
        DrawCommand::Clip(_) | DrawCommand::Gauge(_) | DrawCommand::Hero(_) | DrawCommand::Map(_)
    )
}

fn draw_hero(pen: Pen, renderer: &mut Renderer, icons: &mut Icons, figure: &HeroFigure) {
    match renderer.hero_picture(figure, pen.density()) {
        Some(HeroPicture::Cell { texture, texture_size, quads, scale }) => {
            let feet = pen.snap(Vec2::new(figure.x, figure.y)) * pen.scale;
            let texture = Texture2D::from_miniquad_texture(texture);
            for quad in quads {
                let [left, top, right, bottom] = quad.texels;
                let corner = |fraction: Vec2| {
                    let texel = Vec2::new(left, top) + Vec2::new(right - left, bottom - top) * fraction;
                    (
                        feet + (quad.min + quad.size * fraction) * scale * pen.scale,
                        figure.color,
                        texel / texture_size,
                    )
                };
                atlas::with(|atlas| atlas.draw_polygon(QUAD_CORNERS.into_iter().map(corner), Some(&texture)));
            }
        }
        Some(HeroPicture::Baked(model)) => {
            let size = 2.0 * figure.scale;
            let picture = Picture {
                model,
                x: figure.x,
                y: figure.y - size * 0.4,
                size,
                color: figure.color,
                turn: 0.0,
            };
            icons.draw(pen, &mut renderer.atlases, &picture);
        }
        None => {}
    }
}

fn draw_panel(pen: Pen, panel: &Panel) {
    match panel.fade {
        Some(fade) if panel.sideways => pen.gradient(panel.rect(), [panel.color, fade, fade, panel.color]),
        Some(fade) => pen.gradient(panel.rect(), [panel.color, panel.color, fade, fade]),
        None => pen.rectangle(panel.rect(), panel.color),
    }
    if let Some(border) = panel.border {
        pen.border(panel.rect(), border);
    }
}

fn draw_line(pen: Pen, &Line { from, to, width, color }: &Line) {
    let half_width = (to - from).normalize_or_zero().perp() * width / 2.0;
    pen.polygon(
        [from + half_width, to + half_width, to - half_width, from - half_width]
            .map(|corner| (corner, color)),
    );
}

fn draw_circle(pen: Pen, &Circle { x, y, radius, color, fade, corners, turn, span, hole }: &Circle) {
    let centre = Vec2::new(x, y);
    let edge = fade.unwrap_or(color);
    let count = (f32::from(corners) * span / 360.0).ceil().max(1.0);
    let direction = |corner: u8| Vec2::from_angle((turn + f32::from(corner) / count * span).to_radians());
    if hole == 0.0 {
        let rim = (0..=count as u8).map(|corner| (centre + direction(corner) * radius, edge));
        return pen.polygon([(centre, color)].into_iter().chain(rim));
    }
    for corner in 0..count as u8 {
        let [from, to] = [corner, corner + 1].map(direction);
        pen.polygon([
            (centre + from * hole, color),
            (centre + from * radius, edge),
            (centre + to * radius, edge),
            (centre + to * hole, color),
        ]);
    }
}
