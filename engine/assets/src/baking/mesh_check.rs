//! Checks that a mod's actors can be meshed, without a window.

use super::recipes::AtlasRecipes;
use exile_data::{Id, Problem};
use exile_os::threads;
use exile_script::Catalog;

/// The default zoom in a window of 1280x720 uses meshes for this one.
const ZOOM: f32 = 2.0;

/// One problem for each actor that this mod defines, and that has too many triangles or names a bone that a glTF
/// file lacks. A file that cannot be used is reported with the mod's other media.
pub fn check_meshes(catalog: &Catalog, owner: &str) -> Vec<Problem> {
    let recipes = AtlasRecipes::new(catalog);
    let check = |id: &Id| {
        let source = recipes.model(id)?;
        let figure = source.figure();
        let flaws =
            if figure.rig().mesh.is_some() { source.model.validate(figure.wearer) } else { Vec::new() };
        let error = match flaws.first() {
            Some(flaw) => flaw.to_string(),
            None => Some(figure).filter(|figure| figure.is_actor())?.mesh(ZOOM).err()?.to_string(),
        };
        let origin = catalog.history("model", id).pop().map(|change| change.origin);
        Some(Problem { origin, ..Problem::new(format!("model `{id}`: {error}")) })
    };
    let own_ids: Vec<&Id> = catalog.ids("model").filter(|id| id.owner() == owner).collect();
    threads::parallel_map(own_ids, check).into_iter().flatten().collect()
}
