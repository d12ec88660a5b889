//! From a map's objects to its places.

use super::{Error, damaged};
use crate::{Area, Layout, MapObject, Poi, tile_of};
use exile_data::{Color, Value};
use glam::{IVec2, Vec2};
use tiled::{Layer, Map, Object, ObjectShape, Orientation, PropertyValue};

const MOST_OBJECTS: usize = 65_536;

/// `origin` has the file's coordinates of the grid's first tile.
pub fn read(map: &Map, layers: &[Layer], origin: IVec2, layout: &mut Layout) -> Result<(), Error> {
    let all = layers.iter().filter_map(|layer| layer.as_object_layer()).flat_map(|layer| layer.objects());
    let mut spawn = None;
    for (count, drawn) in all.filter(|drawn| drawn.visible).enumerate() {
        if count >= MOST_OBJECTS {
            return Err(Error::TooLarge(format!("it has over {MOST_OBJECTS} objects")));
        }
        let (object, bounds) = (convert(map, &drawn, origin), layout.grid.bounds());
        let flaw = |what: &str| {
            Error::Place(format!("object {}, of the class `{}`, {what}", drawn.id(), object.class))
        };
        let number = |name: &str, least: u8, most: u8| {
            let found = match object.properties.get(name) {
                None => Some(least.into()),
                Some(Value::Number(number)) => Some(*number),
                Some(Value::Text(text)) => text.trim().parse().ok(),
                Some(_) => None,
            };
            let fits = |it: &f64| it.fract() == 0.0 && (f64::from(least)..=f64::from(most)).contains(it);
            found
                .filter(fits)
                .map(|it| it as u8)
                .ok_or_else(|| flaw(&format!("needs a `{name}` from {least} to {most}")))
        };
        let (at, min, max) = (tile_of(object.at), object.min.max(bounds.min), object.max.min(bounds.max));
        match object.class.as_str() {
            // A note, or something for another tool.
            "" => {}
            _ if !bounds.contains(at) => return Err(flaw("is outside the map")),
            "spawn" if spawn.replace(at).is_some() => return Err(flaw("is the second one")),
            "gate" if layout.gate.replace(at).is_some() => return Err(flaw("is the second one")),
            "spawn" | "gate" => {}
            "poi" => layout.pois.push(Poi { at, kind: number("kind", 0, u8::MAX)? }),
            "pack" => layout.areas.push(Area { min, max, tier: number("tier", 1, 3)? }),
            _ => layout.objects.push(MapObject { min, max, ..object }),
        }
    }
    let (grid, middle) = (&layout.grid, layout.spawn);
    let open = || grid.bounds().tiles().filter(|tile| grid.is_walkable(*tile));
    layout.spawn = spawn
        .or_else(|| open().min_by_key(|tile| tile.distance_squared(middle)))
        .ok_or_else(|| damaged("it has no tile that can be walked on"))?;
    layout.check_places().map_err(Error::Place)
}

fn convert(map: &Map, drawn: &Object, origin: IVec2) -> MapObject {
    // On an isometric map, both axes are measured in heights of a tile.
    let is_isometric = map.orientation == Orientation::Isometric;
    let unit =
        Vec2::new(if is_isometric { map.tile_height } else { map.tile_width } as f32, map.tile_height as f32);
    let (from, to) = match &drawn.shape {
        // A tile that is placed as an object stands on its position.
        _ if drawn.tile_data().is_some() && is_isometric => (-unit, Vec2::ZERO),
        _ if drawn.tile_data().is_some() => (-unit.with_x(0.0), unit.with_y(0.0)),
        ObjectShape::Rect { width, height }
        | ObjectShape::Ellipse { width, height }
        | ObjectShape::Capsule { width, height } => (Vec2::ZERO, Vec2::new(*width, *height)),
        ObjectShape::Polygon { points } | ObjectShape::Polyline { points } => {
            let points = points.iter().copied().map(Vec2::from);
            points.fold((Vec2::ZERO, Vec2::ZERO), |(from, to), point| (from.min(point), to.max(point)))
        }
        _ => (Vec2::ZERO, Vec2::ZERO),
    };
    let [from, to] =
        [from, to].map(|corner| (Vec2::new(drawn.x, drawn.y) + corner) / unit - origin.as_vec2());
    let at = from.midpoint(to);
    let of_tile = drawn.get_tile().and_then(|tile| Some(tile.get_tile()?.user_type.clone()));
    let class = Some(drawn.user_type.clone()).filter(|class| !class.is_empty()).or(of_tile);
    MapObject {
        class: class.unwrap_or_default().trim().to_lowercase(),
        name: drawn.name.trim().into(),
        at,
        min: tile_of(from + 0.5).min(tile_of(at)),
        max: tile_of(to - 0.5).max(tile_of(at)),
        properties: drawn
            .properties
            .iter()
            .filter_map(|(name, it)| Some((name.clone(), plain(it)?)))
            .collect(),
    }
}

fn plain(property: &PropertyValue) -> Option<Value> {
    Some(match property {
        PropertyValue::BoolValue(flag) => (*flag).into(),
        PropertyValue::IntValue(number) => (*number).into(),
        PropertyValue::ObjectValue(id) => f64::from(*id).into(),
        // By way of its digits, 0.1 stays 0.1.
        PropertyValue::FloatValue(number) => {
            number.to_string().parse::<f64>().ok().filter(|it| it.is_finite())?.into()
        }
        PropertyValue::ColorValue(it) => {
            Color([it.red, it.green, it.blue, it.alpha]).to_string().as_str().into()
        }
        PropertyValue::StringValue(text) | PropertyValue::FileValue(text) => text.as_str().into(),
        PropertyValue::ListValue(_) | PropertyValue::ClassValue { .. } => return None,
    })
}
