//! Finds the files and settings that the running mods use. Guests and replays get no others.

use super::Catalog;
use crate::mods::{Mod, ModSet, map_file};
use exile_data::{Definition, Id, Value, ValuePath};
use exile_map::tmx;
use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
};

/// Where in a mod its baked atlases are.
pub const ATLAS_FOLDER: &str = "assets";

/// The name of the atlas that holds a model.
pub fn model_atlas(id: &Id, model: &Definition) -> String {
    format!("{}.{}", id.owner(), model.text("atlas").map_or(id.name(), |shared| shared))
}

pub fn pattern_atlas(id: &Id) -> String {
    format!("{}.ground.{}", id.owner(), id.name())
}

impl Catalog {
    /// The mods with only what they use. They load to the same definitions.
    pub fn used_mods(&self) -> ModSet {
        self.used_mods.get_or_init(|| self.find_used_mods()).clone()
    }

    fn find_used_mods(&self) -> ModSet {
        let mut named = BTreeMap::<_, Vec<&str>>::new();
        for file in &self.files {
            named.entry(&*file.origin.owner).or_default().push(&file.path);
        }
        let maps = self.map_paths();
        let atlases = self.atlas_paths();
        let reduced = |package: &Mod| {
            let mut paths = package.reachable_scripts();
            if let Some(referenced) = named.get(package.id()) {
                paths.extend(referenced);
            }
            paths.extend(package.media_paths().filter(|path| atlases.contains(*path)));
            if let Some(maps) = maps.get(package.id()) {
                paths.extend(map_files(package, maps));
            }
            package.reduced_to(paths)
        };
        let mods = ModSet::new(self.mods.iter().map(reduced).collect());
        mods.expect("these manifests have been put in order before").with_settings(self.used_settings())
    }

    /// The values that a player has given to settings that are declared.
    pub fn used_settings(&self) -> BTreeMap<Id, Value> {
        let given = self.settings.iter().filter(|setting| self.mods.settings().contains_key(&setting.id));
        given.map(|setting| (setting.id.clone(), setting.value.clone())).collect()
    }

    /// The maps of zones, by the mod that names them.
    fn map_paths(&self) -> BTreeMap<String, BTreeSet<String>> {
        let mut maps = BTreeMap::<_, BTreeSet<_>>::new();
        for (id, zone) in self.definitions.get("zone").into_iter().flatten() {
            if let Value::Text(path) = zone.get("map") {
                let origin =
                    self.origin_of_field("zone", id, &ValuePath(vec!["map".into()])).unwrap_or_default();
                maps.entry(origin.owner.to_string()).or_default().insert(path.replace('\\', "/"));
            }
        }
        maps
    }

    /// The lower-case paths of the atlases that definitions use.
    fn atlas_paths(&self) -> BTreeSet<String> {
        let all = |kind| self.definitions.get(kind).into_iter().flatten();
        let models = all("model").map(|(id, model)| model_atlas(id, model));
        let names = models.chain(all("pattern").map(|(id, _)| pattern_atlas(id)));
        names.map(|name| format!("{ATLAS_FOLDER}/{name}.atlas").to_lowercase()).collect()
    }
}

/// The paths of these maps, and of their tilesets and templates.
fn map_files<'a>(owner: &'a Mod, maps: &BTreeSet<String>) -> Vec<&'a str> {
    let opened = RefCell::new(Vec::new());
    let open = |path: &std::path::Path| {
        let file = map_file(owner, path)?;
        opened.borrow_mut().push(&*file.path);
        Ok(file.text.clone())
    };
    for path in maps {
        tmx::visit_dependencies(path.as_ref(), &open);
    }
    opened.into_inner()
}
