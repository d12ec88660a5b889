//! Draws on the floor of the hero's zone, in world coordinates.

use crate::theme::ENEMY;
use egui::{Align2, Color32, Context, FontId, LayerId, Painter, Pos2, Shape, Stroke, vec2};
use exile_client::PLAYER;
use exile_data::{EntityId, ZoneId};
use exile_host::Host;
use exile_map::{Camera, Overhang, TileRect};
use exile_sim::{Game, Zone};
use glam::{IVec2, Vec2};
use std::f32::consts::TAU;

pub struct WorldPainter<'a> {
    pub game: &'a Game,
    pub zone_id: ZoneId,
    pub zone: &'a Zone,
    pub hero: EntityId,
    pub camera: Camera,
    painter: Painter,
}

impl<'a> WorldPainter<'a> {
    pub fn new(context: &Context, host: &'a Host, camera: Camera) -> Option<Self> {
        let game = host.game();
        let painter = context.layer_painter(LayerId::background());
        let hero = game.hero_of(PLAYER)?;
        let zone_id = game.zone_of(hero).ok()?;
        Some(Self { game, zone_id, zone: game.zone(zone_id).ok()?, hero, camera, painter })
    }

    fn to_screen(&self, position: Vec2) -> Pos2 {
        self.camera.world_to_screen(position, 0.0).to_array().into()
    }

    fn project(&self, points: impl IntoIterator<Item = Vec2>) -> Vec<Pos2> {
        points.into_iter().map(|point| self.to_screen(point)).collect()
    }

    pub fn line(&self, points: impl IntoIterator<Item = Vec2>, stroke: Stroke) {
        // As one path, egui would draw a spike across the screen wherever it turns back.
        let points = self.project(points);
        self.painter.extend(points.array_windows().map(|ends| Shape::line_segment(*ends, stroke)));
    }

    pub fn circle(&self, centre: Vec2, radius: f32, stroke: Stroke) {
        let points = (0..32).map(|step| centre + Vec2::from_angle(step as f32 / 32.0 * TAU) * radius);
        self.painter.add(Shape::closed_line(self.project(points), stroke));
    }

    pub fn block(&self, tiles: TileRect, fill: Color32, stroke: Stroke) {
        let min = tiles.min.as_vec2();
        let max = (tiles.max + 1).as_vec2();
        self.painter.add(Shape::convex_polygon(
            self.project([min, min.with_x(max.x), max, min.with_y(max.y)]),
            fill,
            stroke,
        ));
    }

    pub fn label(&self, position: Vec2, text: &str, color: Color32) {
        let position = self.to_screen(position) + vec2(0.0, 14.0);
        let font = FontId::proportional(12.0);
        self.painter.text(
            position + vec2(1.0, 1.0),
            Align2::CENTER_CENTER,
            text,
            font.clone(),
            Color32::BLACK,
        );
        self.painter.text(position, Align2::CENTER_CENTER, text, font, color);
    }

    /// The tiles on the screen.
    pub fn tiles(&self) -> impl Iterator<Item = IVec2> {
        let bounds =
            self.camera.visible_tile_bounds(Overhang::default()).intersection(self.zone.layout.grid.bounds());
        bounds
            .tiles()
            .filter(|tile| self.camera.is_rect_visible(TileRect::single(*tile), Overhang::default()))
    }

    /// The entities on the screen, with their positions.
    pub fn entities(&self) -> impl Iterator<Item = (EntityId, Vec2)> {
        let all = self.zone.entities().into_iter().filter_map(|id| Some((id, self.game.position(id).ok()?)));
        all.filter(|(_, position)| {
            self.camera.is_point_visible(*position, Overhang { up: 64.0, down: 64.0, sideways: 64.0 })
        })
    }

    pub fn creatures(&self) -> impl Iterator<Item = (EntityId, Vec2)> {
        self.entities().filter(|(id, _)| self.game.is_alive(*id))
    }

    pub fn color_of(&self, id: EntityId) -> Color32 {
        if self.game.are_enemies(self.hero, id) { ENEMY } else { Color32::LIGHT_GREEN }
    }
}
