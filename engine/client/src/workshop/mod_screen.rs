//! Switching mods on and off, their settings and their errors. It only writes `mods.toml`; the
//! watcher then reloads, as after any other save.

use super::{
    BAD, DIM, GOOD, LINE, PLAIN, columns,
    pane::{GOLD, Pane, ROW},
    write_lines,
};
use crate::{input::InputState, ui::pen::Pen};
use anyhow::Result;
use exile_data::{Color, Problem, Value};
use exile_script::{Catalog, Setting, interface::Align};
use exile_storage::{DataDir, ModListEntry, ModStatus};
use glam::Vec2;

#[derive(Default)]
pub struct ModScreen {
    pub is_open: bool,
    pub shelf: Option<DataDir>,
    pub listings: Vec<ModListEntry>,
    /// What has failed in play since the last reload.
    pub failures: Vec<Problem>,
    selected: usize,
    /// The first row that shows, of the list and of the settings.
    scrolled: [usize; 2],
}

impl ModScreen {
    pub fn draw(&mut self, pen: Pen, keys: &InputState, catalog: &Catalog) -> Result<()> {
        if !self.is_open {
            return Ok(());
        }
        let whole @ Pane { size, .. } = Pane::window(pen, keys, Vec2::new(900.0, 540.0), "Mods");
        self.is_open =
            !whole.part(size - Vec2::new(92.0, 38.0), Vec2::new(76.0, 26.0)).button("Close", PLAIN);
        let folder = self.shelf.as_ref().map_or(String::new(), |shelf| {
            format!("Drop a mod's folder or zip into {}", shelf.mods_dir().display())
        });
        whole.part(Vec2::new(16.0, size.y - 38.0), Vec2::new(size.x - 120.0, ROW)).text(
            &folder,
            12.0,
            DIM,
            Align::Left,
        );

        let (split, height) = (size.x * 0.38, size.y - 96.0);
        self.draw_list(whole.part(Vec2::new(16.0, 50.0), Vec2::new(split - 24.0, height)))?;
        self.draw_details(
            whole.part(Vec2::new(split + 12.0, 50.0), Vec2::new(size.x - split - 28.0, height)),
            catalog,
        )
    }

    fn draw_list(&mut self, pane: Pane) -> Result<()> {
        for (place, row) in pane.rows(self.listings.len(), &mut self.scrolled[0]) {
            let ModListEntry { id, parsed: found, status: standing } = &self.listings[place];
            if row.is_clicked() {
                (self.selected, self.scrolled[1]) = (place, 0);
            }
            row.pen.rectangle(
                row.min,
                row.size,
                Color([227, 194, 126, if place == self.selected { 40 } else { 8 }]),
            );
            let name = found.as_ref().map_or(id, |found| &found.manifest.name);
            let color = if self.errors(&self.listings[place]).is_empty() { PLAIN } else { BAD };
            row.part(Vec2::X * 8.0, row.size - Vec2::X * 76.0).text(name, 15.0, color, Align::Left);
            let switch = row.part(Vec2::X * (row.size.x - 62.0), row.size.with_x(62.0));
            let (label, color) = match standing {
                ModStatus::Required => ("Always", DIM),
                ModStatus::Enabled => ("On", GOOD),
                ModStatus::Disabled => ("Off", DIM),
                ModStatus::Replaced(_) => ("Spare", DIM),
                ModStatus::Broken(_) => ("Broken", BAD),
            };
            match self.shelf.as_ref().filter(|_| {
                found.is_some() && !matches!(standing, ModStatus::Required | ModStatus::Replaced(_))
            }) {
                Some(shelf) if switch.button(label, color) => shelf.edit_mod_config(|choices| {
                    if !choices.disabled.remove(id) {
                        choices.disabled.insert(id.clone());
                    }
                })?,
                Some(_) => {}
                None => switch.text(label, 14.0, color, Align::Center),
            }
        }
        Ok(())
    }

    fn errors(&self, listing: &ModListEntry) -> Vec<String> {
        let is_its =
            |problem: &&Problem| problem.origin.as_ref().is_some_and(|origin| *origin.owner == listing.id);
        match &listing.status {
            ModStatus::Broken(trouble) => trouble.problems.iter().map(ToString::to_string).collect(),
            _ => self.failures.iter().filter(is_its).map(ToString::to_string).collect(),
        }
    }

    fn draw_details(&mut self, pane: Pane, catalog: &Catalog) -> Result<()> {
        let Some(listing) = self.listings.get(self.selected).or(self.listings.first()) else { return Ok(()) };
        let manifest = listing.parsed.as_ref().map(|found| &found.manifest);
        let title = manifest.map_or(listing.id.clone(), |it| format!("{} {}", it.name, it.version));
        pane.part(Vec2::ZERO, pane.size.with_y(24.0)).text(&title, 18.0, GOLD, Align::Left);

        let about =
            manifest.iter().flat_map(|it| [(it.description.clone(), PLAIN), (it.authors.join(", "), DIM)]);
        let warnings = catalog
            .warnings
            .iter()
            .filter(|it| it.origin.as_ref().is_some_and(|origin| *origin.owner == listing.id));
        let errors = self.errors(listing).into_iter().map(|error| (error, BAD));
        let texts: Vec<(String, Color)> = about
            .chain(errors)
            .chain(warnings.map(|it| (it.to_string(), GOLD)))
            .filter(|(text, _)| !text.is_empty())
            .collect();
        let wrapped = texts.iter().flat_map(|(text, color)| {
            textwrap::wrap(text, columns(pane.size.x)).into_iter().map(|line| (line, *color))
        });
        let lines: Vec<_> = wrapped.take((pane.size.y * 0.6 / LINE) as usize).collect();
        write_lines(pane.pen, pane.min + Vec2::Y * 32.0, lines.iter().map(|(line, color)| (&**line, *color)));

        let settings: Vec<&Setting> =
            catalog.settings.iter().filter(|setting| setting.id.owner() == listing.id).collect();
        let top = Vec2::Y * (44.0 + lines.len() as f32 * LINE);
        for (place, row) in pane.part(top, pane.size - top).rows(settings.len(), &mut self.scrolled[1]) {
            if let (Some(clicks), Some(shelf)) =
                (row.stepper(&settings[place].spec.label, &shown(&settings[place].value)), &self.shelf)
            {
                shelf.edit_mod_config(|choices| {
                    choices.settings.set(&settings[place].id, &settings[place].stepped(clicks))
                })?;
            }
        }
        Ok(())
    }
}

fn shown(value: &Value) -> String {
    match value {
        Value::Bool(flag) => if *flag { "Yes" } else { "No" }.into(),
        Value::Text(word) => word.to_string(),
        number => number.describe(),
    }
}
