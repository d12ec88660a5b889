//! Spawning, teleporting, revealing and regenerating. All but the last are lines for the console, so that
//! they are in the journal.

use super::ToolAction;
use crate::session::PLAYER;
use egui::{ComboBox, Ui};
use exile_data::Id;
use exile_host::Host;
use glam::Vec2;

/// Each kind that can be put down, and the zone's method for it.
const SPAWNABLE: [(&str, &str); 3] = [("monster", "spawn"), ("prop", "place"), ("item", "drop")];

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Inspect,
    Teleport,
    Spawn(usize),
}

#[derive(Default)]
pub struct Tools {
    pub regenerates_on_edit: bool,
    tool: Tool,
    chosen: [Option<Id>; SPAWNABLE.len()],
}

fn in_lua(at: Vec2) -> String {
    format!("{{ x = {:.2}, y = {:.2} }}", at.x, at.y)
}

pub fn teleport(to: Vec2) -> String {
    format!("hero:teleport({})", in_lua(to))
}

impl Tools {
    pub fn is_armed(&self) -> bool {
        self.tool != Tool::Inspect
    }

    /// The line that a click on the ground stands for.
    pub fn command_at(&self, at: Vec2) -> Option<String> {
        match self.tool {
            Tool::Inspect => None,
            Tool::Teleport => Some(teleport(at)),
            Tool::Spawn(sort) => Some(format!(
                "exile.world:{}('{}', {})",
                SPAWNABLE[sort].1,
                &**self.chosen[sort].as_ref()?,
                in_lua(at)
            )),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, host: &Host, wishes: &mut Vec<ToolAction>) {
        let catalog = host.latest_catalog();
        ui.label("A click on the ground");
        ui.radio_value(&mut self.tool, Tool::Inspect, "plays or inspects");
        ui.radio_value(&mut self.tool, Tool::Teleport, "teleports the hero");
        for (sort, (kind, _)) in SPAWNABLE.into_iter().enumerate() {
            let Some(first) = catalog.ids(kind).next() else { continue };
            let chosen = self.chosen[sort].get_or_insert_with(|| first.clone());
            ui.horizontal(|ui| {
                ui.radio_value(&mut self.tool, Tool::Spawn(sort), format!("spawns the {kind}"));
                ComboBox::from_id_salt(kind).selected_text(&**chosen).height(360.0).show_ui(ui, |ui| {
                    for id in catalog.ids(kind) {
                        if ui.selectable_value(chosen, id.clone(), &**id).clicked() {
                            self.tool = Tool::Spawn(sort);
                        }
                    }
                });
            });
        }
        ui.separator();
        ui.horizontal(|ui| {
            for (name, line) in
                [("Reveal the map", "exile.world:reveal(hero)"), ("Restore the hero", "hero:revive()")]
            {
                wishes.extend(ui.button(name).clicked().then(|| ToolAction::Console(line.into())));
            }
        });
        ui.separator();
        let seed = host.view(PLAYER).and_then(|view| host.game().zone(view.zone)).map_or(0, |zone| zone.seed);
        ui.label("Begin this zone anew, with a fresh hero");
        ui.horizontal(|ui| {
            wishes.extend(
                ui.button(format!("On its seed, {seed}")).clicked().then_some(ToolAction::Regenerate(None)),
            );
            wishes.extend(
                ui.button("On the next")
                    .clicked()
                    .then_some(ToolAction::Regenerate(Some(seed.wrapping_add(1)))),
            );
        });
        ui.checkbox(&mut self.regenerates_on_edit, "Whenever a save changes its map");
    }
}
