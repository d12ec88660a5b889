//! Tiled's XML files. As their format asks, elements and attributes that are not known are ignored.

use super::{
    document::{Chunk, Layer, LayerData, Map, Number, Object, Point, Template, Tile, Tileset},
    properties::{self, Properties},
};
use crate::tmx::error::{Error, MAX_ELEMENTS, malformed, too_many_elements};
use exile_data::Value;
use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

const MAX_DEPTH: usize = 40;

pub struct XmlParser<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    /// How many elements are open.
    depth: usize,
    elements: usize,
}

type Element<'a> = BytesStart<'a>;
/// Reads a root element.
pub type ParseRoot<T> = fn(&mut XmlParser, &Element) -> Result<T, Error>;

/// `kind` is the name of the root element.
pub fn parse<T>(text: &str, kind: &str, parse_root: ParseRoot<T>) -> Result<T, Error> {
    let mut parser = XmlParser { text, reader: Reader::from_str(text), depth: 0, elements: 0 };
    parser.reader.expand_empty_elements(true);
    loop {
        match parser.next_event()? {
            Event::Start(root) if root.name().0 == kind.as_bytes() => return parse_root(&mut parser, &root),
            Event::Start(root) => {
                let root_name = String::from_utf8_lossy(root.name().0);
                return Err(malformed(format!("it is no Tiled {kind}, but a {root_name:.40}")));
            }
            Event::Eof => return Err(malformed(format!("it is no Tiled {kind}"))),
            _ => {}
        }
    }
}

impl<'a> XmlParser<'a> {
    fn error(&self, what: impl std::fmt::Display) -> Error {
        let before = self.text.bytes().take(self.reader.buffer_position());
        malformed(format!("line {}: {what}", before.filter(|byte| *byte == b'\n').count() + 1))
    }

    fn next_event(&mut self) -> Result<Event<'a>, Error> {
        let event = self.reader.read_event().map_err(|error| self.error(error))?;
        match event {
            Event::Start(_) if self.depth == MAX_DEPTH => {
                return Err(Error::TooLarge(format!("it is nested more than {MAX_DEPTH} deep")));
            }
            Event::Start(_) => self.depth += 1,
            Event::End(_) => self.depth = self.depth.saturating_sub(1),
            Event::Eof if self.depth > 0 => return Err(malformed("it is cut short")),
            _ => {}
        }
        Ok(event)
    }

    /// Reads to the end of the element that has just begun, and returns its text.
    /// `visit` is given each child, and may read that in turn or leave it.
    fn read_children(
        &mut self,
        mut visit: impl FnMut(&mut Self, &[u8], &Element) -> Result<(), Error>,
    ) -> Result<String, Error> {
        let own_depth = self.depth;
        let mut text = String::new();
        while self.depth >= own_depth {
            match self.next_event()? {
                Event::Start(child) if self.depth == own_depth + 1 => {
                    self.elements += 1;
                    if self.elements > MAX_ELEMENTS {
                        return Err(too_many_elements());
                    }
                    visit(self, child.name().0, &child)?;
                }
                Event::Text(part) if self.depth == own_depth => {
                    text.push_str(&part.unescape().map_err(|error| self.error(error))?);
                }
                Event::CData(part) if self.depth == own_depth => {
                    text.push_str(&String::from_utf8_lossy(&part));
                }
                _ => {}
            }
        }
        Ok(text)
    }

    fn attribute(&self, element: &Element, name: &str) -> Result<Option<String>, Error> {
        let attribute = element.try_get_attribute(name).map_err(|error| self.error(error))?;
        let value = attribute
            .map(|attribute| attribute.unescape_value())
            .transpose()
            .map_err(|error| self.error(error))?;
        Ok(value.map(Into::into))
    }

    fn text(&self, element: &Element, name: &str) -> Result<String, Error> {
        Ok(self.attribute(element, name)?.unwrap_or_default())
    }

    fn optional_number(&self, element: &Element, name: &str) -> Result<Option<Number>, Error> {
        let number = |text: String| {
            Number::parse(&text)
                .ok_or_else(|| self.error(format_args!("`{name}` is `{text:.40}`, and no number")))
        };
        self.attribute(element, name)?.map(number).transpose()
    }

    fn number(&self, element: &Element, name: &str) -> Result<Number, Error> {
        Ok(self.optional_number(element, name)?.unwrap_or_default())
    }
}

pub fn parse_map(xml: &mut XmlParser, element: &Element) -> Result<Map, Error> {
    let mut map = Map {
        orientation: xml.text(element, "orientation")?,
        width: xml.number(element, "width")?,
        height: xml.number(element, "height")?,
        tilewidth: xml.number(element, "tilewidth")?,
        tileheight: xml.number(element, "tileheight")?,
        infinite: xml.number(element, "infinite")?,
        ..Map::default()
    };
    xml.read_children(|xml, name, child| {
        match name {
            b"properties" => map.properties = parse_properties(xml)?,
            b"tileset" => map.tilesets.push(parse_tileset(xml, child)?),
            b"layer" | b"objectgroup" | b"group" => map.layers.push(parse_layer(xml, child)?),
            _ => {}
        }
        Ok(())
    })?;
    Ok(map)
}

pub fn parse_template(xml: &mut XmlParser, _: &Element) -> Result<Template, Error> {
    let mut template = Template::default();
    xml.read_children(|xml, name, child| {
        match name {
            b"tileset" => template.tileset = Some(parse_tileset(xml, child)?),
            b"object" => template.object = parse_object(xml, child)?,
            _ => {}
        }
        Ok(())
    })?;
    Ok(template)
}

pub fn parse_tileset(xml: &mut XmlParser, element: &Element) -> Result<Tileset, Error> {
    let mut tileset = Tileset {
        firstgid: xml.number(element, "firstgid")?,
        source: xml.text(element, "source")?,
        name: xml.text(element, "name")?,
        tilewidth: xml.number(element, "tilewidth")?,
        tileheight: xml.number(element, "tileheight")?,
        objectalignment: xml.text(element, "objectalignment")?,
        ..Tileset::default()
    };
    xml.read_children(|xml, name, child| {
        if name == b"tile" {
            tileset.tiles.push(parse_tile(xml, child)?);
        }
        Ok(())
    })?;
    Ok(tileset)
}

fn parse_tile(xml: &mut XmlParser, element: &Element) -> Result<Tile, Error> {
    let mut tile = Tile {
        id: xml.number(element, "id")?,
        r#type: xml.text(element, "type")?,
        class: xml.text(element, "class")?,
        width: xml.number(element, "width")?,
        height: xml.number(element, "height")?,
        ..Tile::default()
    };
    xml.read_children(|xml, name, child| {
        match name {
            b"properties" => tile.properties = parse_properties(xml)?,
            b"image" => {
                tile.imagewidth = xml.number(child, "width")?;
                tile.imageheight = xml.number(child, "height")?;
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(tile)
}

fn parse_layer(xml: &mut XmlParser, element: &Element) -> Result<Layer, Error> {
    let mut layer = Layer {
        name: xml.text(element, "name")?,
        visible: xml.optional_number(element, "visible")?,
        offsetx: xml.number(element, "offsetx")?,
        offsety: xml.number(element, "offsety")?,
        x: xml.number(element, "x")?,
        y: xml.number(element, "y")?,
        width: xml.optional_number(element, "width")?,
        height: xml.optional_number(element, "height")?,
        ..Layer::default()
    };
    xml.read_children(|xml, name, child| {
        match name {
            b"data" => {
                layer.encoding = xml.text(child, "encoding")?;
                layer.compression = xml.text(child, "compression")?;
                layer.data = parse_data(xml, &mut layer.chunks)?;
            }
            b"object" => layer.objects.push(parse_object(xml, child)?),
            b"layer" | b"objectgroup" | b"group" => layer.layers.push(parse_layer(xml, child)?),
            _ => {}
        }
        Ok(())
    })?;
    Ok(layer)
}

/// Parses the content of a `data` or of a `chunk`. Returns `None` if it has no tiles of its own.
fn parse_data(xml: &mut XmlParser, chunks: &mut Vec<Chunk>) -> Result<Option<LayerData>, Error> {
    let mut gids = Vec::new();
    let text = xml.read_children(|xml, name, child| {
        match name {
            b"tile" => {
                // Cells have a limit of their own.
                xml.elements -= 1;
                gids.push(xml.number(child, "gid")?.to_gid());
            }
            b"chunk" => {
                let chunk = Chunk {
                    x: xml.number(child, "x")?,
                    y: xml.number(child, "y")?,
                    width: xml.number(child, "width")?,
                    height: xml.number(child, "height")?,
                    data: parse_data(xml, chunks)?,
                };
                chunks.push(chunk);
            }
            _ => {}
        }
        Ok(())
    })?;
    if gids.is_empty() {
        Ok((!text.trim().is_empty()).then_some(LayerData::Text(text)))
    } else {
        Ok(Some(LayerData::Gids(gids)))
    }
}

fn parse_object(xml: &mut XmlParser, element: &Element) -> Result<Object, Error> {
    let mut object = Object {
        id: xml.number(element, "id")?,
        template: xml.text(element, "template")?,
        name: xml.text(element, "name")?,
        r#type: xml.text(element, "type")?,
        class: xml.text(element, "class")?,
        x: xml.number(element, "x")?,
        y: xml.number(element, "y")?,
        width: xml.number(element, "width")?,
        height: xml.number(element, "height")?,
        rotation: xml.optional_number(element, "rotation")?,
        visible: xml.optional_number(element, "visible")?,
        gid: xml.number(element, "gid")?,
        ..Object::default()
    };
    xml.read_children(|xml, name, child| {
        match name {
            b"properties" => object.properties = parse_properties(xml)?,
            b"point" => object.point = Number(1.0),
            b"polygon" | b"polyline" => {
                let points: Option<_> =
                    xml.text(child, "points")?.split_whitespace().map(parse_point).collect();
                object.polygon = points.ok_or_else(|| xml.error("`points` must be pairs of numbers"))?;
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(object)
}

fn parse_point(pair: &str) -> Option<Point> {
    let (x, y) = pair.split_once(',')?;
    Some(Point { x: Number::parse(x)?, y: Number::parse(y)? })
}

fn parse_properties(xml: &mut XmlParser) -> Result<Properties, Error> {
    let mut properties = Properties::default();
    xml.read_children(|xml, name, child| {
        if name == b"property" {
            properties.0.insert(xml.text(child, "name")?, parse_property(xml, child)?);
        }
        Ok(())
    })?;
    Ok(properties)
}

fn parse_property(xml: &mut XmlParser, element: &Element) -> Result<Value, Error> {
    let kind = xml.text(element, "type")?;
    let value = xml.attribute(element, "value")?;
    let mut members = Properties::default();
    let mut items = Vec::new();
    // A text of several lines stands in the element, and not in its attribute.
    let lines = xml.read_children(|xml, name, child| {
        match name {
            b"properties" => members = parse_properties(xml)?,
            b"item" => items.push(parse_property(xml, child)?),
            _ => {}
        }
        Ok(())
    })?;
    Ok(match kind.as_str() {
        "class" => properties::class_value(members),
        "list" => properties::list_value(items),
        _ => properties::parse_typed(&kind, &value.unwrap_or_else(|| lines.replace("\r\n", "\n"))),
    })
}
