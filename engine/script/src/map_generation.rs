//! A zone's map: from its generator, or from its Tiled file. Neither sees anything of the game, so the
//! zone and the seed decide the map.

use crate::{
    mods::map_file,
    vm::{Budget, Handle, Vm},
};
use exile_data::{Callback, Id, Problem, SourceLocation, ValuePath};
use exile_map::{MapLayout, canvas::MapCanvas, tmx};
use exile_sim::Content;
use glam::IVec2;

pub fn generate(vm: &Vm, content: &Content, id: &Id, seed: u64) -> Result<MapLayout, Problem> {
    let zone = content.zones.get(id);
    let (layout, origin, advice) = match (&zone.map, &zone.generate) {
        (Some(path), _) => {
            let origin =
                vm.catalog().origin_of_field("zone", id, &ValuePath(vec!["map".into()])).unwrap_or_default();
            (load_tiled_map(vm, content, id, path, &origin)?, origin, "move the object `spawn`")
        }
        (None, Some(generator)) => (
            run_generator(vm, content, id, seed, generator)?,
            generator.origin.clone(),
            "a map starts solid, so paint some ground",
        ),
        (None, None) => return Err(Problem::new(format!("there is no zone `{id}`"))),
    };
    let blame = |message: String| Problem::at(origin.clone(), format!("zone `{id}`, seed {seed}: {message}"));
    layout.validate_placements().map_err(blame)?;
    if !layout.grid.is_walkable(layout.spawn) {
        let IVec2 { x, y } = layout.spawn;
        return Err(blame(format!("the start at {x}, {y} cannot be walked on; {advice}")));
    }
    Ok(layout)
}

fn run_generator(
    vm: &Vm,
    content: &Content,
    id: &Id,
    seed: u64,
    generator: &Callback,
) -> Result<MapLayout, Problem> {
    let zone = content.zones.get(id);
    let blame = |message: String| {
        Problem::at(generator.origin.clone(), format!("zone `{id}`, seed {seed}: {message}"))
    };
    // Zones that share a generator must not share a map.
    let zone_seed =
        id.bytes().fold(seed, |zone_seed, byte| (zone_seed ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    let canvas = MapCanvas::new(
        IVec2::new(zone.width, zone.height),
        zone.biome.clone(),
        zone_seed,
        content.tile_set.clone(),
    );
    let map = Handle::Canvas.to_lua();
    let definition = vm.definition("zone", id).map_err(|error| blame(error.0))?;

    let canvas = canvas.map_err(|error| blame(error.to_string()))?;
    let (canvas, outcome) = vm
        .with_canvas(canvas, || vm.with_budget(Budget::GENERATOR, || vm.call(generator, (map, definition))));
    outcome.map(|_| canvas.layout)
}

/// The map and its tilesets are looked up in the mod that named the map.
fn load_tiled_map(
    vm: &Vm,
    content: &Content,
    id: &Id,
    path: &str,
    origin: &SourceLocation,
) -> Result<MapLayout, Problem> {
    let problem = |what: String| Problem::at(origin.clone(), format!("zone `{id}`: {what}"));
    let owner = vm.mods.get(&origin.owner).ok_or_else(|| problem(format!("no mod has {path}")))?;
    let open = |path: &std::path::Path| Ok(map_file(owner, path)?.text.clone());
    let tmx::ImportedMap { layout, skipped_objects } =
        tmx::read(path.replace('\\', "/").as_ref(), &open, &content.tiled_dictionary(id, &origin.owner))
            .map_err(|error| problem(format!("cannot read {path}: {error}")))?;
    if !skipped_objects.is_empty() {
        vm.report(problem(format!("{path}: {}", tmx::describe_skipped(&skipped_objects))));
    }
    Ok(MapLayout { biome: content.zones.get(id).biome.clone(), ..layout })
}
