//! A zone's map: from its generator, or from its Tiled file. Neither sees anything of the game, so the
//! zone and the seed decide the map.

use crate::{
    api::handles::Handle,
    mods::{Mod, SourceFile, normalize_path},
    vm::{Budget, Stage, Vm},
};
use exile_data::{Callback, Id, Problem, SourceLocation, ValuePath, suggest};
use exile_map::{MapLayout, canvas::MapCanvas, tmx};
use exile_sim::Content;
use glam::IVec2;

pub fn generate(vm: &Vm, content: &Content, id: &Id, seed: u64) -> Result<MapLayout, Problem> {
    let plan = content.zones.get(id);
    let (layout, origin, advice) = match (&plan.map, &plan.generate) {
        (Some(path), _) => {
            let origin = vm
                .catalog
                .borrow()
                .origin_of_field("zone", id, &ValuePath(vec!["map".into()]))
                .unwrap_or_default();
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
    let plan = content.zones.get(id);
    let blame = |message: String| {
        Problem::at(generator.origin.clone(), format!("zone `{id}`, seed {seed}: {message}"))
    };
    // Zones that share a generator must not share a map.
    let mixed = id.bytes().fold(seed, |mixed, byte| (mixed ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    let canvas = MapCanvas::new(
        IVec2::new(plan.width, plan.height),
        plan.biome.clone(),
        mixed,
        content.tile_set.clone(),
    );
    let map = Handle::Canvas.to_lua();
    let definition = vm.definition("zone", id).map_err(|failure| blame(failure.0))?;

    vm.canvas.replace(Some(canvas.map_err(|error| blame(error.to_string()))?));
    vm.object_ids().reset_generating();
    let stage = vm.stage.replace(Stage::Generating);
    let outcome = vm.with_budget(Budget::GENERATOR, || vm.call(generator, (map, definition)));
    vm.stage.set(stage);
    let layout = vm.canvas.take().expect("only this function takes the canvas").layout;
    outcome.map(|_| layout)
}

/// The file is one of the mod that named it, and so is each tileset that it names.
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
    let tmx::ImportedMap { layout, skipped_objects: left_out } =
        tmx::read(path.replace('\\', "/").as_ref(), &open, &content.tiled_dictionary(id, &origin.owner))
            .map_err(|error| problem(format!("cannot read {path}: {error}")))?;
    if !left_out.is_empty() {
        vm.report(problem(format!("{path}: {}", tmx::describe_skipped(&left_out))));
    }
    Ok(MapLayout { biome: content.zones.get(id).biome.clone(), ..layout })
}

/// A map, tileset or template of a mod.
pub(crate) fn map_file<'a>(owner: &'a Mod, path: &std::path::Path) -> Result<&'a SourceFile, String> {
    let inside = normalize_path(&path.to_string_lossy()).ok_or("it is outside the mod")?;
    owner.file(&inside).ok_or_else(|| match owner.why_unreadable(&inside) {
        Some(reason) => reason.into(),
        None if owner.media(&inside).is_some() => "it is no Tiled file".into(),
        None => {
            let maps = owner.files().map(|file| &*file.path).filter(|it| !it.ends_with(".lua"));
            format!("the mod has no such file{}", suggest(&inside, maps))
        }
    })
}
