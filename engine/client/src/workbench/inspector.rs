//! What was clicked: its state, and the definitions behind it.

use super::{ToolAction, knobs::DefinitionEditor, overlays::WorldPainter};
use crate::{display::Display, session::PLAYER};
use egui::{Color32, ComboBox, Stroke, Ui};
use exile_data::{EntityId, Id, Typed};
use exile_host::Host;
use exile_map::{TileRect, tile_of};
use exile_sim::{EntityKind, view::View};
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
}

fn definition_of(host: &Host, id: EntityId) -> Option<(&'static str, Id)> {
    let kind = match host.game().kind_of(id).ok()? {
        EntityKind::Hero => "hero",
        EntityKind::Monster => "monster",
        EntityKind::Prop => "prop",
        EntityKind::Item => "item",
        EntityKind::Projectile => "skill",
    };
    Some((kind, host.game().definition_of(id).ok()?))
}

impl Selection {
    /// The first is its own.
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
                let data = host
                    .script_data(id)
                    .map(|(owner, data)| (format!("data of {owner}"), data.to_json().to_string()));
                (name, host.game().inspect(id).into_iter().chain(data).collect())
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
    /// A body that is drawn under the pointer, or else one that stands there unseen, or else the tile.
    pub fn pick(&mut self, host: &Host, display: &Display, pointer: Vec2) {
        let (Ok(view), at) = (host.view(PLAYER), display.camera.screen_to_world(pointer)) else { return };
        let under = display
            .renderer
            .drawn_entities
            .iter()
            .filter(|it| pointer.cmpge(it.min).all() && pointer.cmple(it.max).all());
        let drawn = under.min_by_key(|it| {
            (!host.game().is_alive(it.id), pointer.distance(it.min.midpoint(it.max)) as u32)
        });
        let unseen = || host.game().zone(view.zone).ok()?.entities_near(at, 0.2).first().copied();
        let subject =
            drawn.map(|it| it.id).or_else(unseen).map_or(Selection::Tile(tile_of(at)), Selection::Entity);
        self.selection = Some(subject);
        self.editor = subject
            .definitions(host, &view)
            .into_iter()
            .next()
            .map(|(kind, id)| DefinitionEditor::new(kind, id));
    }

    pub fn highlight(&self, ground: &WorldPainter) {
        let (game, stroke) = (ground.game, Stroke::new(2.0, Color32::WHITE));
        match self.selection {
            Some(Selection::Tile(at)) => ground.block(TileRect::single(at), Color32::TRANSPARENT, stroke),
            Some(Selection::Entity(id)) if game.zone_of(id) == Ok(ground.zone_id) => {
                let radius = game.radius_of(id).unwrap_or_default() + 0.2;
                game.position(id).into_iter().for_each(|at| ground.circle(at, radius, stroke));
            }
            _ => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, host: &Host, wishes: &mut Vec<ToolAction>) {
        match (self.selection, host.view(PLAYER)) {
            (Some(subject), Ok(view)) => self.show_selection(ui, subject, host, &view),
            _ => drop(ui.weak("Click a creature, a thing or a tile. While you play, hold Ctrl for that.")),
        }
        ui.separator();
        self.browse(ui, host);
        if let Some(next) =
            self.editor.as_mut().and_then(|sheet| sheet.show(ui, &host.latest_catalog(), wishes))
        {
            self.editor = Some(next);
        }
    }

    fn show_selection(&mut self, ui: &mut Ui, subject: Selection, host: &Host, view: &View) {
        const LONGEST_FACT: usize = 600;
        let (title, facts) = subject.facts(host, view);
        ui.heading(title);
        ui.horizontal_wrapped(|ui| {
            for (kind, id) in subject.definitions(host, view) {
                let is_open = self.editor.as_ref().is_some_and(|sheet| sheet.kind == kind && sheet.id == id);
                if ui.selectable_label(is_open, id.name()).on_hover_text(kind).clicked() {
                    self.editor = Some(DefinitionEditor::new(kind, id));
                }
            }
        });
        // Its height is fixed, or the sliders below would move as effects come and go.
        egui::CollapsingHeader::new("State").default_open(true).show(ui, |ui| {
            egui::ScrollArea::vertical().max_height(104.0).auto_shrink(false).show(ui, |ui| {
                egui::Grid::new("facts").num_columns(2).striped(true).show(ui, |ui| {
                    for (name, value) in facts {
                        ui.weak(name);
                        ui.add(egui::Label::new(value.chars().take(LONGEST_FACT).collect::<String>()).wrap());
                        ui.end_row();
                    }
                });
            });
        });
    }

    fn browse(&mut self, ui: &mut Ui, host: &Host) {
        let catalog = host.latest_catalog();
        let (kind, id) = self
            .editor
            .as_ref()
            .map_or(("any kind".into(), Id::default()), |it| (it.kind.clone(), it.id.clone()));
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
