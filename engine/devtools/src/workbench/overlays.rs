//! What the simulation knows of the ground and the creatures, drawn over them.

use super::world_painter::WorldPainter;
use crate::theme::{BEFORE, ENEMY, NOW};
use egui::{Color32, Stroke, Ui};
use exile_map::{CHUNK_SIZE, FogState, Overhang, TileRect, centre_of};
use exile_sim::EntityKind;
use glam::IVec2;

/// An overlay's name, its help, and how it is drawn.
type Overlay = (&'static str, &'static str, fn(&WorldPainter));

const OVERLAYS: [Overlay; 6] = [
    ("Collision", "Red blocks walking, violet sight too, and paths avoid amber", collision),
    ("Paths", "The way that each walker has planned", paths),
    ("Sight", "The tiles in the hero's sight, and how near each sleeper notices", sight),
    ("Chunks", "Each with the revision of its last change", chunks),
    ("Encounter areas", "With the start, the gate and the points of interest", areas_and_points),
    ("Monster intent", "What each creature is doing, and at what", intents),
];

#[derive(Default)]
pub struct Overlays {
    shown: [bool; OVERLAYS.len()],
    pub shows_frame_graph: bool,
}

impl Overlays {
    pub fn show(&mut self, ui: &mut Ui) {
        for (is_shown, (name, help, _)) in self.shown.iter_mut().zip(OVERLAYS) {
            ui.checkbox(is_shown, name);
            ui.weak(help);
        }
        ui.checkbox(&mut self.shows_frame_graph, "Frame and script time");
    }

    pub fn draw(&self, world: &WorldPainter) {
        for ((.., draw), is_shown) in OVERLAYS.into_iter().zip(self.shown) {
            if is_shown {
                draw(world);
            }
        }
    }
}

fn collision(world: &WorldPainter) {
    let grid = &world.zone.layout.grid;
    let is_at_edge =
        |tile: &IVec2| TileRect::single(*tile).grown(1).tiles().any(|near| grid.is_walkable(near));
    for tile in world.tiles().filter(|tile| !grid.is_unobstructed(*tile)).filter(is_at_edge) {
        let color = match grid.traits(tile) {
            traits if traits.walkable => NOW,
            traits if traits.blocks_sight => Color32::from_rgb(200, 120, 255),
            _ => ENEMY,
        };
        world.block(
            TileRect::single(tile),
            color.gamma_multiply(0.2),
            Stroke::new(1.0, color.gamma_multiply(0.7)),
        );
    }
    for (id, at) in world.entities().filter(|(id, _)| world.game.kind_of(*id) != Ok(EntityKind::Item)) {
        world.circle(at, world.game.radius_of(id).unwrap_or_default(), Stroke::new(1.5, world.color_of(id)));
    }
}

fn paths(world: &WorldPainter) {
    for (id, at) in world.creatures() {
        let path = world.game.intent_of(id).map(|intent| intent.path).unwrap_or_default();
        let stroke = Stroke::new(1.5, world.color_of(id));
        for waypoint in &path {
            world.circle(*waypoint, 0.08, stroke);
        }
        world.line([at].into_iter().chain(path), stroke);
    }
}

fn sight(world: &WorldPainter) {
    let WorldPainter { game, hero, zone_id, .. } = *world;
    for tile in world.tiles().filter(|tile| game.fog_at(hero, zone_id, *tile) == Ok(FogState::Visible)) {
        world.block(
            TileRect::single(tile),
            BEFORE.gamma_multiply(0.1),
            Stroke::new(0.5, BEFORE.gamma_multiply(0.4)),
        );
    }
    for (id, at) in
        world.creatures().filter(|(id, _)| game.get::<exile_sim::Actor>(*id).is_ok_and(|actor| actor.asleep))
    {
        let notice = game.definition_of(id).map_or(0.0, |monster| game.content.monsters.get(&monster).notice);
        world.circle(at, notice, Stroke::new(1.0, ENEMY.gamma_multiply(0.5)));
        world.circle(at, 0.15, Stroke::new(2.0, ENEMY));
    }
}

fn chunks(world: &WorldPainter) {
    let grid = &world.zone.layout.grid;
    for chunk in world.camera.visible_chunks(grid, Overhang::default()) {
        let tiles = TileRect { min: chunk * CHUNK_SIZE, max: (chunk + 1) * CHUNK_SIZE - 1 }
            .intersection(grid.bounds());
        world.block(tiles, Color32::TRANSPARENT, Stroke::new(1.5, Color32::WHITE));
        let name = format!("chunk {}, {}; revision {}", chunk.x, chunk.y, grid.chunk_revision(chunk));
        world.label(centre_of(tiles.min + 1), &name, Color32::WHITE);
    }
}

fn areas_and_points(world: &WorldPainter) {
    let layout = &world.zone.layout;
    let areas = layout
        .areas
        .iter()
        .map(|area| (TileRect { min: area.min, max: area.max }, format!("tier {}", area.tier), ENEMY));
    let pois =
        layout.pois.iter().map(|poi| (TileRect::single(poi.at), format!("poi of kind {}", poi.kind), NOW));
    let ends = [(Some(layout.spawn), "start"), (layout.gate, "gate")];
    let ends = ends.into_iter().filter_map(|(at, name)| Some((TileRect::single(at?), name.into(), BEFORE)));
    for (tiles, name, color) in areas
        .chain(pois)
        .chain(ends)
        .filter(|(tiles, ..)| world.camera.is_rect_visible(*tiles, Overhang::default()))
    {
        world.block(tiles, color.gamma_multiply(0.12), Stroke::new(1.5, color));
        world.label(centre_of(tiles.min).midpoint(centre_of(tiles.max)), &name, color);
    }
}

fn intents(world: &WorldPainter) {
    for (id, at) in world.creatures() {
        let Ok(intent) = world.game.intent_of(id) else { continue };
        let color = world.color_of(id);
        world.line([at].into_iter().chain(intent.goal), Stroke::new(1.0, color.gamma_multiply(0.7)));
        world.label(at, &intent.description, color);
    }
}
