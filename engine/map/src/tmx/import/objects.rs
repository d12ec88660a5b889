//! Turns a map's objects into the layout's spawn, gate, points of interest, areas and script objects.

use super::{geometry::MapGeometry, inheritance::ResolvedObject, layers::VisibleLayer};
use crate::{
    Area, MapLayout, MapObject, Poi, tile_of,
    tmx::{
        error::{Error, malformed},
        parse::loader::LoadedFiles,
    },
};
use exile_data::Value;
use glam::{DVec2, IVec2};

const MAX_OBJECTS: usize = 65_536;
/// The limit on the names, points and properties of all objects. Each object has a copy of what it inherits.
const MAX_TOTAL_BYTES: usize = 128 << 20;

/// Returns what is wrong with each object that was left out.
/// `origin` has the file's coordinates of the grid's first tile.
pub fn read(
    files: &LoadedFiles,
    layers: &[VisibleLayer],
    geometry: MapGeometry,
    origin: IVec2,
    layout: &mut MapLayout,
) -> Result<Vec<String>, Error> {
    if layers.iter().map(|visible| visible.layer.objects.len()).sum::<usize>() > MAX_OBJECTS {
        return Err(Error::TooLarge(format!("it has over {MAX_OBJECTS} objects")));
    }
    let mut spawn = None;
    let mut skipped = Vec::new();
    let mut total_bytes = 0;
    for (raw_object, offset) in layers
        .iter()
        .flat_map(|visible| visible.layer.objects.iter().map(|raw_object| (raw_object, visible.offset)))
    {
        let id = raw_object.id.0;
        let resolved = match ResolvedObject::new(raw_object, files) {
            Ok(Some(resolved)) => resolved,
            Ok(None) => continue,
            Err(error) => {
                skipped.push(format!("object {id} cannot be read: {:.400}", error.to_string()));
                continue;
            }
        };
        // An object without a class is a note, or something for another tool.
        if resolved.class().is_empty() {
            continue;
        }
        let outline = resolved.outline(geometry);
        let object = to_map_object(&resolved, &outline, offset - origin.as_dvec2());
        total_bytes += size_of_val(&outline[..]) + approximate_size(&object);
        if total_bytes > MAX_TOTAL_BYTES {
            return Err(Error::TooLarge(format!("its objects hold over {} MiB", MAX_TOTAL_BYTES >> 20)));
        }
        let class = object.class.clone();
        if let Err(reason) = add_to_layout(object, layout, &mut spawn) {
            skipped.push(format!("object {id}, of the class `{class}`, {reason}"));
        }
    }
    let grid = &layout.grid;
    let walkable_tiles = || grid.bounds().tiles().filter(|tile| grid.is_walkable(*tile));
    layout.spawn = spawn
        .or_else(|| walkable_tiles().min_by_key(|tile| tile.distance_squared(grid.size() / 2)))
        .ok_or_else(|| malformed("it has no tile that can be walked on"))?;
    Ok(skipped)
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

/// A property that is missing or empty counts as `min`.
fn integer_property(object: &MapObject, name: &str, min: u8, max: u8) -> Result<u8, String> {
    let number = match object.properties.get(name) {
        None => Some(min.into()),
        Some(Value::Text(text)) if text.trim().is_empty() => Some(min.into()),
        Some(Value::Text(text)) => text.trim().parse().ok(),
        Some(Value::Number(number)) => Some(*number),
        Some(_) => None,
    };
    let fits = |number: &f64| number.fract() == 0.0 && (f64::from(min)..=f64::from(max)).contains(number);
    number
        .filter(fits)
        .map(|number| number as u8)
        .ok_or_else(|| format!("needs a `{name}` from {min} to {max}"))
}
