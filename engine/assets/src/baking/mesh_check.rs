//! Checks that a mod's actors can be meshed, without a window.

use exile_art::Model;
use exile_data::{Id, Problem, Typed};
use exile_os::threads;
use exile_paint::Figure;
use exile_script::Catalog;

/// The default zoom in a window of 1280x720 uses meshes for this one.
const ZOOM: f32 = 2.0;

/// One problem for each actor that this mod defines, and that has too many triangles.
pub fn check_meshes(catalog: &Catalog, owner: &str) -> Vec<Problem> {
    let model = |id: &Id| Model::from_value(&catalog.definitions.get("model")?.get(id)?.peek());
    let check = |id: &Id| {
        let own = model(id)?;
        let wearer = own.worn_by.as_ref().and_then(model);
        let figure =
            Some(Figure { model: &own, wearer: wearer.as_ref() }).filter(|figure| figure.is_actor())?;
        let error = figure.mesh(ZOOM).err()?;
        let origin = catalog.history("model", id).pop().map(|change| change.origin);
        Some(Problem { origin, ..Problem::new(format!("model `{id}`: {error}")) })
    };
    let own_ids: Vec<&Id> = catalog.ids("model").filter(|id| id.owner() == owner).collect();
    threads::parallel_map(own_ids, check).into_iter().flatten().collect()
}
