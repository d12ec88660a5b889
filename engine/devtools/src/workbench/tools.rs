//! Spawning, teleporting, revealing and regenerating. All but the last are lines for the console, so that
//! they are in the journal.

use super::action::ToolAction;
use egui::{ComboBox, Ui};
use exile_client::PLAYER;
use exile_data::Id;
use exile_host::Host;
use glam::Vec2;

/// Each kind that can be spawned, and the zone's method for it.
const SPAWNABLE: [(&str, &str); 3] = [("monster", "spawn"), ("prop", "place"), ("item", "drop")];

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Inspect,
    Teleport,
    /// With an index into `SPAWNABLE`.
    Spawn(usize),
}

#[derive(Default)]
pub struct Tools {
    pub regenerates_on_edit: bool,
    tool: Tool,
    chosen: [Option<Id>; SPAWNABLE.len()],
}

fn lua_point(position: Vec2) -> String {
    format!("{{ x = {:.2}, y = {:.2} }}", position.x, position.y)
}

pub fn teleport(to: Vec2) -> String {
    format!("hero:teleport({})", lua_point(to))
}

impl Tools {
    pub fn is_armed(&self) -> bool {
        self.tool != Tool::Inspect
    }

    /// The line of Lua that a click on the ground stands for.
    pub fn command_at(&self, position: Vec2) -> Option<String> {
        match self.tool {
            Tool::Inspect => None,
            Tool::Teleport => Some(teleport(position)),
            Tool::Spawn(index) => Some(format!(
                "exile.world:{}('{}', {})",
                SPAWNABLE[index].1,
                &**self.chosen[index].as_ref()?,
                lua_point(position)
            )),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, host: &Host, actions: &mut Vec<ToolAction>) {
        let catalog = host.latest_catalog();
        ui.label("A click on the ground");
        ui.radio_value(&mut self.tool, Tool::Inspect, "plays or inspects");
        ui.radio_value(&mut self.tool, Tool::Teleport, "teleports the hero");
        for (index, (kind, _)) in SPAWNABLE.into_iter().enumerate() {
            let Some(first) = catalog.ids(kind).next() else { continue };
            let chosen = self.chosen[index].get_or_insert_with(|| first.clone());
            ui.horizontal(|ui| {
                ui.radio_value(&mut self.tool, Tool::Spawn(index), format!("spawns the {kind}"));
                ComboBox::from_id_salt(kind).selected_text(&**chosen).height(360.0).show_ui(ui, |ui| {
                    for id in catalog.ids(kind) {
                        if ui.selectable_value(chosen, id.clone(), &**id).clicked() {
                            self.tool = Tool::Spawn(index);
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
                if ui.button(name).clicked() {
                    actions.push(ToolAction::Console(line.into()));
                }
            }
        });
        ui.separator();
        let seed = host.view(PLAYER).and_then(|view| host.game().zone(view.zone)).map_or(0, |zone| zone.seed);
        ui.label("Begin this zone anew, with a fresh hero");
        ui.horizontal(|ui| {
            if ui.button(format!("On its seed, {seed}")).clicked() {
                actions.push(ToolAction::Regenerate(None));
            }
            if ui.button("On the next").clicked() {
                actions.push(ToolAction::Regenerate(Some(seed.wrapping_add(1))));
            }
        });
        ui.checkbox(&mut self.regenerates_on_edit, "Whenever a save changes its map");
    }
}
