//! What the simulation knows of the ground and the creatures, drawn over them.

use super::{BEFORE, ENEMY, NOW, point};
use crate::session::PLAYER;
use egui::{Align2, Color32, Context, FontId, LayerId, Painter, Pos2, Shape, Stroke, Ui, vec2};
use exile_data::{EntityId, ZoneId};
use exile_host::Host;
use exile_map::{CHUNK_SIZE, Camera, FogState, Overhang, TileRect, centre_of};
use exile_sim::{EntityKind, Game, Zone};
use glam::{IVec2, Vec2};
use std::f32::consts::TAU;

/// The hero's zone, and a way to draw on its floor.
pub struct WorldPainter<'a> {
    pub game: &'a Game,
    pub zone_id: ZoneId,
    zone: &'a Zone,
    hero: EntityId,
    camera: Camera,
    painter: Painter,
}

impl<'a> WorldPainter<'a> {
    pub fn new(context: &Context, host: &'a Host, camera: Camera) -> Option<Self> {
        let (game, painter) = (host.game(), context.layer_painter(LayerId::background()));
        let hero = game.hero_of(PLAYER)?;
        let zone_id = game.zone_of(hero).ok()?;
        Some(Self { game, zone_id, zone: game.zone(zone_id).ok()?, hero, camera, painter })
    }

    fn project(&self, points: impl IntoIterator<Item = Vec2>) -> Vec<Pos2> {
        points.into_iter().map(|at| point(self.camera.world_to_screen(at, 0.0))).collect()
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
        let (min, max) = (tiles.min.as_vec2(), (tiles.max + 1).as_vec2());
        self.painter.add(Shape::convex_polygon(
            self.project([min, min.with_x(max.x), max, min.with_y(max.y)]),
            fill,
            stroke,
        ));
    }

    fn label(&self, at: Vec2, text: &str, color: Color32) {
        let (at, font) =
            (point(self.camera.world_to_screen(at, 0.0)) + vec2(0.0, 14.0), FontId::proportional(12.0));
        self.painter.text(at + vec2(1.0, 1.0), Align2::CENTER_CENTER, text, font.clone(), Color32::BLACK);
        self.painter.text(at, Align2::CENTER_CENTER, text, font, color);
    }

    fn tiles(&self) -> impl Iterator<Item = IVec2> {
        let near =
            self.camera.visible_tile_bounds(Overhang::default()).intersection(self.zone.layout.grid.bounds());
        near.tiles().filter(|tile| self.camera.is_rect_visible(TileRect::single(*tile), Overhang::default()))
    }

    fn entities(&self) -> impl Iterator<Item = (EntityId, Vec2)> {
        let placed =
            self.zone.entities().into_iter().filter_map(|id| Some((id, self.game.position(id).ok()?)));
        placed.filter(|(_, at)| {
            self.camera.is_point_visible(*at, Overhang { up: 64.0, down: 64.0, sideways: 64.0 })
        })
    }

    fn creatures(&self) -> impl Iterator<Item = (EntityId, Vec2)> {
        self.entities().filter(|(id, _)| self.game.is_alive(*id))
    }

    fn color_of(&self, id: EntityId) -> Color32 {
        if self.game.are_enemies(self.hero, id) { ENEMY } else { Color32::LIGHT_GREEN }
    }
}

type Overlay = (&'static str, &'static str, fn(&WorldPainter));

const OVERLAYS: [Overlay; 6] = [
    ("Collision", "Red blocks walking, violet sight too, and paths avoid amber", collision),
    ("Paths", "The way that each walker has planned", paths),
    ("Sight", "The tiles in the hero's sight, and how near each sleeper notices", sight),
    ("Chunks", "Each with the revision of its last change", chunks),
    ("Encounter areas", "With the start, the gate and the points of interest", places),
    ("Monster intent", "What each creature is doing, and at what", intents),
];

#[derive(Default)]
pub struct Overlays {
    shown: [bool; OVERLAYS.len()],
    pub time: bool,
}

impl Overlays {
    pub fn show(&mut self, ui: &mut Ui) {
        for (is_shown, (name, help, _)) in self.shown.iter_mut().zip(OVERLAYS) {
            ui.checkbox(is_shown, name);
            ui.weak(help);
        }
        ui.checkbox(&mut self.time, "Frame and script time");
    }

    pub fn draw(&self, ground: &WorldPainter) {
        OVERLAYS
            .iter()
            .zip(self.shown)
            .filter(|(_, is_shown)| *is_shown)
            .for_each(|((.., draw), _)| draw(ground));
    }
}

fn collision(ground: &WorldPainter) {
    let grid = &ground.zone.layout.grid;
    let is_at_edge =
        |tile: &IVec2| TileRect::single(*tile).grown(1).tiles().any(|near| grid.is_walkable(near));
    for tile in ground.tiles().filter(|tile| !grid.is_unobstructed(*tile)).filter(is_at_edge) {
        let color = match grid.traits(tile) {
            traits if traits.walkable => NOW,
            traits if traits.blocks_sight => Color32::from_rgb(200, 120, 255),
            _ => ENEMY,
        };
        ground.block(
            TileRect::single(tile),
            color.gamma_multiply(0.2),
            Stroke::new(1.0, color.gamma_multiply(0.7)),
        );
    }
    for (id, at) in ground.entities().filter(|(id, _)| ground.game.kind_of(*id) != Ok(EntityKind::Item)) {
        ground.circle(
            at,
            ground.game.radius_of(id).unwrap_or_default(),
            Stroke::new(1.5, ground.color_of(id)),
        );
    }
}

fn paths(ground: &WorldPainter) {
    for (id, at) in ground.creatures() {
        let (way, stroke) = (
            ground.game.intent_of(id).map(|it| it.path).unwrap_or_default(),
            Stroke::new(1.5, ground.color_of(id)),
        );
        way.iter().for_each(|turn| ground.circle(*turn, 0.08, stroke));
        ground.line([at].into_iter().chain(way), stroke);
    }
}

fn sight(ground: &WorldPainter) {
    let WorldPainter { game, hero, zone_id, .. } = *ground;
    for tile in ground.tiles().filter(|tile| game.fog_at(hero, zone_id, *tile) == Ok(FogState::Visible)) {
        ground.block(
            TileRect::single(tile),
            BEFORE.gamma_multiply(0.1),
            Stroke::new(0.5, BEFORE.gamma_multiply(0.4)),
        );
    }
    for (id, at) in
        ground.creatures().filter(|(id, _)| game.get::<exile_sim::Actor>(*id).is_ok_and(|it| it.asleep))
    {
        let notice = game.definition_of(id).map_or(0.0, |monster| game.content.monsters.get(&monster).notice);
        ground.circle(at, notice, Stroke::new(1.0, ENEMY.gamma_multiply(0.5)));
        ground.circle(at, 0.15, Stroke::new(2.0, ENEMY));
    }
}

fn chunks(ground: &WorldPainter) {
    let grid = &ground.zone.layout.grid;
    for chunk in ground.camera.visible_chunks(grid, Overhang::default()) {
        let tiles = TileRect { min: chunk * CHUNK_SIZE, max: (chunk + 1) * CHUNK_SIZE - 1 }
            .intersection(grid.bounds());
        ground.block(tiles, Color32::TRANSPARENT, Stroke::new(1.5, Color32::WHITE));
        let name = format!("chunk {}, {}; revision {}", chunk.x, chunk.y, grid.chunk_revision(chunk));
        ground.label(centre_of(tiles.min + 1), &name, Color32::WHITE);
    }
}

fn places(ground: &WorldPainter) {
    let layout = &ground.zone.layout;
    let areas = layout
        .areas
        .iter()
        .map(|area| (TileRect { min: area.min, max: area.max }, format!("tier {}", area.tier), ENEMY));
    let pois =
        layout.pois.iter().map(|poi| (TileRect::single(poi.at), format!("poi of kind {}", poi.kind), NOW));
    let ends = [(Some(layout.spawn), "start"), (layout.gate, "gate")];
    let ends = ends.into_iter().filter_map(|(at, name)| Some((TileRect::single(at?), name.into(), BEFORE)));
    for (tiles, name, color) in
        areas.chain(pois).chain(ends).filter(|it| ground.camera.is_rect_visible(it.0, Overhang::default()))
    {
        ground.block(tiles, color.gamma_multiply(0.12), Stroke::new(1.5, color));
        ground.label(centre_of(tiles.min).midpoint(centre_of(tiles.max)), &name, color);
    }
}

fn intents(ground: &WorldPainter) {
    for (id, at) in ground.creatures() {
        let (Ok(intent), color) = (ground.game.intent_of(id), ground.color_of(id)) else { continue };
        ground.line([at].into_iter().chain(intent.goal), Stroke::new(1.0, color.gamma_multiply(0.7)));
        ground.label(at, &intent.description, color);
    }
}
