//! The inspector's pages about what is selected: its state, its stats, its cooldowns and the mods' data on it.

use egui::{CollapsingHeader, Grid, Label, ScrollArea, Ui};
use exile_data::{BASE_MOD, EntityId, TableKey, Value};
use exile_host::Host;

/// The height is fixed, or the sliders below would move as effects come and go.
const HEIGHT: f32 = 124.0;
const MAX_CHARS: usize = 600;
const MAX_ENTRIES: usize = 200;

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    State,
    Stats,
    Cooldowns,
    Data,
}

#[derive(Default)]
pub struct Details {
    page: Page,
}

fn rows(ui: &mut Ui, rows: Vec<(String, String)>) {
    Grid::new("facts").num_columns(2).striped(true).show(ui, |ui| {
        for (name, value) in rows {
            ui.weak(name);
            ui.add(Label::new(value.chars().take(MAX_CHARS).collect::<String>()).wrap());
            ui.end_row();
        }
    });
}

fn stats(ui: &mut Ui, host: &Host, entity: EntityId) {
    for stat in host.game().inspect_stats(entity) {
        let heading = CollapsingHeader::new(format!("{}  {}", stat.id.name(), stat.value)).id_salt(&*stat.id);
        heading.show(ui, |ui| {
            for source in &stat.sources {
                ui.label(source);
            }
        });
    }
}

fn tree(ui: &mut Ui, host: &Host, name: &str, value: &Value, is_open: bool) {
    let entries: Vec<(TableKey, &Value)> = match value {
        Value::Map(map) => {
            map.iter().take(MAX_ENTRIES + 1).map(|(key, entry)| (key.clone(), entry)).collect()
        }
        Value::List(items) => (0..=MAX_ENTRIES).map(TableKey::index).zip(items).collect(),
        _ => Vec::new(),
    };
    if entries.is_empty() {
        let text = match value {
            Value::Entity(id) => {
                format!("{} (entity {})", host.game().name_of(*id).unwrap_or_else(|_| "gone".into()), id.0)
            }
            other => other.to_json().to_string(),
        };
        ui.label(format!("{name} = {text}").chars().take(MAX_CHARS).collect::<String>());
        return;
    }
    CollapsingHeader::new(name).default_open(is_open).show(ui, |ui| {
        for (key, entry) in entries.iter().take(MAX_ENTRIES) {
            tree(ui, host, &key.to_string(), entry, false);
        }
        if entries.len() > MAX_ENTRIES {
            ui.weak("and more");
        }
    });
}

impl Details {
    /// A tile has only its `facts`.
    pub fn show(&mut self, ui: &mut Ui, host: &Host, entity: Option<EntityId>, facts: Vec<(String, String)>) {
        ui.add_enabled_ui(entity.is_some(), |ui| {
            ui.horizontal(|ui| {
                let pages = [
                    (Page::State, "State"),
                    (Page::Stats, "Stats"),
                    (Page::Cooldowns, "Cooldowns"),
                    (Page::Data, "Data"),
                ];
                for (page, name) in pages {
                    ui.selectable_value(&mut self.page, page, name);
                }
            });
        });
        ScrollArea::vertical().max_height(HEIGHT).auto_shrink(false).show(ui, |ui| {
            match (self.page, entity) {
                (Page::Stats, Some(id)) => stats(ui, host, id),
                (Page::Cooldowns, Some(id)) => rows(ui, host.game().inspect_cooldowns(id)),
                (Page::Data, Some(id)) => {
                    for (owner, data) in host.script_data(id) {
                        // The base game keeps so much that it would hide the mod that is being worked on.
                        tree(
                            ui,
                            host,
                            owner,
                            data,
                            **owner != *BASE_MOD || host.script_data(id).count() == 1,
                        );
                    }
                }
                _ => rows(ui, facts),
            }
        });
    }
}
