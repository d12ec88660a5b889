//! What was clicked: its state, and the definitions behind it.

use super::{
    action::ToolAction, definition_editor::DefinitionEditor, details::Details, world_painter::WorldPainter,
};
use egui::{Color32, ComboBox, Stroke, Ui};
use exile_client::{Display, PLAYER};
use exile_data::{EntityId, Id, Typed};
use exile_host::Host;
use exile_map::{TileRect, tile_of};
use exile_sim::view::View;
use glam::{IVec2, Vec2};

#[derive(Clone, Copy)]
enum Selection {
    Entity(EntityId),
    Tile(IVec2),
}

#[derive(Default)]
pub struct Inspector {
    selection: Option<Selection>,
    editor: Option<DefinitionEditor>,
    details: Details,
}

fn definition_of(host: &Host, id: EntityId) -> Option<(&'static str, Id)> {
    let kind = host.game().kind_of(id).ok()?.definition_kind();
    Some((kind, host.game().definition_of(id).ok()?))
}

impl Selection {
    /// The definitions behind the selection, its own first.
    fn definitions(self, host: &Host, view: &View) -> Vec<(&'static str, Id)> {
        match self {
            Self::Entity(id) => {
                definition_of(host, id).into_iter().chain(host.game().skills_and_effects_of(id)).collect()
            }
            Self::Tile(at) => {
                vec![
                    ("tile", view.grid.id(at).clone()),
                    ("biome", view.biome.clone()),
                    ("zone", view.zone_definition.clone()),
                ]
            }
        }
    }

    fn facts(self, host: &Host, view: &View) -> (String, Vec<(String, String)>) {
        match self {
            Self::Entity(id) => {
                let name = host.game().name_of(id).unwrap_or_else(|_| "Not here at this moment".into());
                (name, host.game().inspect(id))
            }
            Self::Tile(at) => {
                let facts = [
                    ("fog", view.fog.state(at).to_value().to_json().as_str().unwrap_or_default().to_owned()),
                    (
                        "under a prop",
                        (view.grid.is_walkable(at) && !view.grid.is_unobstructed(at)).to_string(),
                    ),
                ];
                (format!("Tile {}, {}", at.x, at.y), facts.map(|(name, value)| (name.into(), value)).into())
            }
        }
    }
}

impl Inspector {
    /// Selects a body that is drawn under the pointer, or else one that stands there unseen, or else the tile.
    pub fn pick(&mut self, host: &Host, display: &Display, pointer: Vec2) {
        let Ok(view) = host.view(PLAYER) else { return };
        let at = display.camera.screen_to_world(pointer);
        let under = display
            .drawn_entities()
            .iter()
            .filter(|drawn| pointer.cmpge(drawn.min).all() && pointer.cmple(drawn.max).all());
        let drawn = under.min_by_key(|drawn| {
            (!host.game().is_alive(drawn.id), pointer.distance(drawn.min.midpoint(drawn.max)) as u32)
        });
        let unseen = || host.game().zone(view.zone).ok()?.entities_near(at, 0.2).first().copied();
        let selection = drawn
            .map(|drawn| drawn.id)
            .or_else(unseen)
            .map_or(Selection::Tile(tile_of(at)), Selection::Entity);
        self.selection = Some(selection);
        self.editor = selection
            .definitions(host, &view)
            .into_iter()
            .next()
            .map(|(kind, id)| DefinitionEditor::new(kind, id));
    }

    pub fn selected_entity(&self) -> Option<EntityId> {
        if let Some(Selection::Entity(id)) = self.selection { Some(id) } else { None }
    }

    pub fn highlight(&self, world: &WorldPainter) {
        let game = world.game;
        let stroke = Stroke::new(2.0, Color32::WHITE);
        match self.selection {
            Some(Selection::Tile(at)) => world.block(TileRect::single(at), Color32::TRANSPARENT, stroke),
            Some(Selection::Entity(id)) if game.zone_of(id) == Ok(world.zone_id) => {
                let radius = game.radius_of(id).unwrap_or_default() + 0.2;
                if let Ok(position) = game.position(id) {
                    world.circle(position, radius, stroke);
                }
            }
            _ => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, host: &Host, actions: &mut Vec<ToolAction>) {
        match (self.selection, host.view(PLAYER)) {
            (Some(selection), Ok(view)) => self.show_selection(ui, selection, host, &view),
            _ => {
                ui.weak("Click a creature, a thing or a tile. While you play, hold Ctrl for that.");
            }
        }
        ui.separator();
        self.browse(ui, host);
        let Some(editor) = &mut self.editor else { return };
        let linked = editor.show(ui, &host.latest_catalog(), actions);
        if let Some(linked) = linked {
            *editor = linked;
        }
    }

    fn show_selection(&mut self, ui: &mut Ui, selection: Selection, host: &Host, view: &View) {
        let (title, facts) = selection.facts(host, view);
        ui.heading(title);
        ui.horizontal_wrapped(|ui| {
            for (kind, id) in selection.definitions(host, view) {
                let is_open =
                    self.editor.as_ref().is_some_and(|editor| editor.kind == kind && editor.id == id);
                if ui.selectable_label(is_open, id.name()).on_hover_text(kind).clicked() {
                    self.editor = Some(DefinitionEditor::new(kind, id));
                }
            }
        });
        let entity = if let Selection::Entity(id) = selection { Some(id) } else { None };
        self.details.show(ui, host, entity, facts);
    }

    fn browse(&mut self, ui: &mut Ui, host: &Host) {
        let catalog = host.latest_catalog();
        let (kind, id) = self
            .editor
            .as_ref()
            .map_or(("any kind".into(), Id::default()), |editor| (editor.kind.clone(), editor.id.clone()));
        ui.horizontal(|ui| {
            ComboBox::from_id_salt("kind").selected_text(&kind).height(360.0).show_ui(ui, |ui| {
                for (other, first) in
                    catalog.kind_names().filter_map(|kind| Some((kind, catalog.ids(kind).next()?)))
                {
                    if ui.selectable_label(other == kind, other).clicked() {
                        self.editor = Some(DefinitionEditor::new(other, first.clone()));
                    }
                }
            });
            ComboBox::from_id_salt("id").selected_text(&*id).width(220.0).height(360.0).show_ui(ui, |ui| {
                for other in catalog.ids(&kind) {
                    if ui.selectable_label(*other == id, &**other).clicked() {
                        self.editor = Some(DefinitionEditor::new(&kind, other.clone()));
                    }
                }
            });
        });
    }
}
