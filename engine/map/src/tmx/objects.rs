//! From a map's objects to its places.

use super::{
    Error, VisibleLayer, geometry::MapGeometry, inheritance::ResolvedObject, loading::LoadedFiles, malformed,
};
use crate::{Area, MapLayout, MapObject, Poi, tile_of};
use exile_data::Value;
use glam::{DVec2, IVec2};

const MAX_OBJECTS: usize = 65_536;
/// Of the names, points and properties of all objects. Each has a copy of what it inherits.
const MAX_TOTAL_BYTES: usize = 128 << 20;

/// Returns what is wrong with each object that was left out.
/// `origin` has the file's coordinates of the grid's first tile.
pub fn read(
    sources: &LoadedFiles,
    layers: &[VisibleLayer],
    geometry: MapGeometry,
    origin: IVec2,
    layout: &mut MapLayout,
) -> Result<Vec<String>, Error> {
    if layers.iter().map(|shown| shown.layer.objects.len()).sum::<usize>() > MAX_OBJECTS {
        return Err(Error::TooLarge(format!("it has over {MAX_OBJECTS} objects")));
    }
    let mut spawn = None;
    let mut left_out = Vec::new();
    let mut weight = 0;
    for (drawn, offset) in
        layers.iter().flat_map(|it| it.layer.objects.iter().map(|drawn| (drawn, it.offset)))
    {
        let id = drawn.id.0;
        let resolved = match ResolvedObject::new(drawn, sources) {
            Ok(Some(resolved)) => resolved,
            Ok(None) => continue,
            Err(error) => {
                left_out.push(format!("object {id} cannot be read: {:.400}", error.to_string()));
                continue;
            }
        };
        // One without a class is a note, or something for another tool.
        if resolved.class().is_empty() {
            continue;
        }
        let outline = resolved.outline(geometry);
        let object = to_map_object(&resolved, &outline, offset - origin.as_dvec2());
        weight += size_of_val(&outline[..]) + approximate_size(&object);
        if weight > MAX_TOTAL_BYTES {
            return Err(Error::TooLarge(format!("its objects hold over {} MiB", MAX_TOTAL_BYTES >> 20)));
        }
        let class = object.class.clone();
        if let Err(flaw) = add_to_layout(object, layout, &mut spawn) {
            left_out.push(format!("object {id}, of the class `{class}`, {flaw}"));
        }
    }
    let grid = &layout.grid;
    let open = || grid.bounds().tiles().filter(|tile| grid.is_walkable(*tile));
    layout.spawn = spawn
        .or_else(|| open().min_by_key(|tile| tile.distance_squared(grid.size() / 2)))
        .ok_or_else(|| malformed("it has no tile that can be walked on"))?;
    Ok(left_out)
}

fn approximate_size(object: &MapObject) -> usize {
    let properties = object.properties.iter().map(|(name, value)| name.len() + value.approximate_size());
    object.class.len() + object.name.len() + properties.sum::<usize>()
}

fn to_map_object(resolved: &ResolvedObject, outline: &[DVec2], shift: DVec2) -> MapObject {
    let from = (outline.iter().copied().fold(DVec2::INFINITY, DVec2::min) + shift).as_vec2();
    let to = (outline.iter().copied().fold(DVec2::NEG_INFINITY, DVec2::max) + shift).as_vec2();
    let at = from.midpoint(to);
    MapObject {
        class: resolved.class(),
        name: resolved.name().into(),
        at,
        min: tile_of(from + 0.5).min(tile_of(at)),
        max: tile_of(to - 0.5).max(tile_of(at)),
        properties: resolved.properties(),
    }
}

fn add_to_layout(object: MapObject, layout: &mut MapLayout, spawn: &mut Option<IVec2>) -> Result<(), String> {
    let bounds = layout.grid.bounds();
    let at = tile_of(object.at);
    if !object.at.is_finite() || !bounds.contains(at) {
        return Err("is outside the map".into());
    }
    let min = object.min.max(bounds.min);
    let max = object.max.min(bounds.max);
    match object.class.as_str() {
        "spawn" if spawn.is_some() => return Err("is the second one".into()),
        "gate" if layout.gate.is_some() => return Err("is the second one".into()),
        "spawn" => *spawn = Some(at),
        "gate" => layout.gate = Some(at),
        "poi" => layout.pois.push(Poi { at, kind: integer_property(&object, "kind", 0, u8::MAX)? }),
        "pack" => layout.areas.push(Area { min, max, tier: integer_property(&object, "tier", 1, 3)? }),
        _ => layout.objects.push(MapObject { min, max, ..object }),
    }
    Ok(())
}

/// A property that is missing or empty is `least`.
fn integer_property(object: &MapObject, name: &str, least: u8, most: u8) -> Result<u8, String> {
    let found = match object.properties.get(name) {
        None => Some(least.into()),
        Some(Value::Text(text)) if text.trim().is_empty() => Some(least.into()),
        Some(Value::Text(text)) => text.trim().parse().ok(),
        Some(Value::Number(number)) => Some(*number),
        Some(_) => None,
    };
    let fits = |it: &f64| it.fract() == 0.0 && (f64::from(least)..=f64::from(most)).contains(it);
    found.filter(fits).map(|it| it as u8).ok_or_else(|| format!("needs a `{name}` from {least} to {most}"))
}
