//! The `.fxm` map file, as laid out in `docs/modders/maps.md`.

use crate::{Area, Grid, GridError, MapLayout, Poi, TileSet};
use exile_data::{BASE_MOD, Id};
use glam::IVec2;
use std::{collections::BTreeMap, fmt::Write};

const MAGIC: [u8; 2] = *b"FE";
const VERSION: u8 = 1;
const HEADER_BYTES: usize = 16;
const POI_BYTES: usize = 3;
const AREA_BYTES: usize = 5;
const NO_GATE: [u8; 2] = [255, 255];
/// The most tiles a side, points of interest or areas that a file holds.
const MAX_COUNT: usize = 255;
/// No valid file is longer.
pub const MAX_BYTES: usize =
    HEADER_BYTES + MAX_COUNT * (POI_BYTES + AREA_BYTES + MAX_COUNT) + u16::MAX as usize;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("it is not an .fxm map: those start with `FE`")]
    Magic,
    #[error("it is cut short: {0} bytes, where the header alone takes {HEADER_BYTES}")]
    NoHeader(usize),
    #[error("it has format version {0}, and this game reads version {VERSION}")]
    Version(u8),
    #[error("its size is {0}x{1}, but a map is 1 to {MAX_COUNT} tiles a side")]
    Size(usize, usize),
    #[error("it is cut short: {found} bytes, where its header calls for {expected}")]
    Short { found: usize, expected: usize },
    #[error("it goes on past the {0} bytes that its header calls for")]
    Long(usize),
    #[error("its list of names is damaged at {0:?}")]
    Trailer(String),
    #[error("it uses the {kind} `{id}`; load the mod `{}` with --mod", id.owner())]
    Missing { kind: &'static str, id: Id },
    #[error("it has the unknown biome code {0}")]
    Biome(u8),
    #[error("it has the unknown tile code {code} at {}, {}", at.x, at.y)]
    Tile { code: u8, at: IVec2 },
    #[error("{0}")]
    Placement(String),
    #[error(
        ".fxm holds at most {MAX_COUNT} {what}, and this map has {count}; a Tiled .tmx map has no such limit"
    )]
    TooLarge { what: &'static str, count: usize },
    #[error(".fxm holds no objects, and this map has one of the class `{0}`; keep it as .tmx")]
    Objects(String),
    #[error(transparent)]
    Grid(#[from] GridError),
}

pub fn read(bytes: &[u8], tiles: &TileSet) -> Result<MapLayout, Error> {
    if !MAGIC.starts_with(&bytes[..bytes.len().min(2)]) {
        return Err(Error::Magic);
    }
    let (header, body) = bytes.split_first_chunk::<HEADER_BYTES>().ok_or(Error::NoHeader(bytes.len()))?;
    if header[2] != VERSION {
        return Err(Error::Version(header[2]));
    }
    let word = |at: usize| usize::from(u16::from_le_bytes([header[at], header[at + 1]]));
    let width = word(4);
    let height = word(6);
    if [width, height].iter().any(|side| !(1..=MAX_COUNT).contains(side)) {
        return Err(Error::Size(width, height));
    }
    let poi_bytes = usize::from(header[12]) * POI_BYTES;
    let area_bytes = usize::from(header[13]) * AREA_BYTES;
    let expected = HEADER_BYTES + poi_bytes + area_bytes + width * height + word(14);
    if bytes.len() < expected {
        return Err(Error::Short { found: bytes.len(), expected });
    }
    if bytes.len() > expected {
        return Err(Error::Long(expected));
    }
    let (pois, body) = body.split_at(poi_bytes);
    let (areas, body) = body.split_at(area_bytes);
    let (codes, trailer) = body.split_at(width * height);

    let code_table = CodeTable::parse(&String::from_utf8_lossy(trailer), tiles)?;
    let point = |pair: &[u8]| IVec2::new(pair[0].into(), pair[1].into());
    let area = |entry: &[u8]| Area { min: point(entry), max: point(&entry[2..]), tier: entry[4] };
    let layout = MapLayout {
        biome: code_table.biomes.get(&header[3]).ok_or(Error::Biome(header[3]))?.clone(),
        grid: read_grid(IVec2::new(width as i32, height as i32), codes, &code_table, tiles)?,
        spawn: point(&header[8..]),
        gate: (header[10..12] != NO_GATE).then(|| point(&header[10..])),
        pois: pois.chunks(POI_BYTES).map(|entry| Poi { at: point(entry), kind: entry[2] }).collect(),
        areas: areas.chunks(AREA_BYTES).map(area).collect(),
        objects: Vec::new(),
    };
    layout.validate_placements().map_err(Error::Placement)?;
    Ok(layout)
}

fn read_grid(size: IVec2, codes: &[u8], code_table: &CodeTable, tiles: &TileSet) -> Result<Grid, Error> {
    let mut grid = Grid::new(size, &tiles.outside, tiles)?;
    let mut cells = [None; 256];
    for (index, (at, &code)) in grid.bounds().tiles().zip(codes).enumerate() {
        let cell = match cells[usize::from(code)] {
            Some(cell) => cell,
            None => {
                grid.find_or_add_cell(code_table.tiles.get(&code).ok_or(Error::Tile { code, at })?, tiles)?
            }
        };
        cells[usize::from(code)] = Some(cell);
        grid.cells_mut()[index] = cell;
    }
    Ok(grid)
}

/// What each code means in one file: the declared codes, overruled by the trailer.
struct CodeTable {
    tiles: BTreeMap<u8, Id>,
    biomes: BTreeMap<u8, Id>,
}

impl CodeTable {
    fn parse(trailer: &str, tile_set: &TileSet) -> Result<Self, Error> {
        let mut code_table = Self {
            tiles: tile_set.tiles.iter().filter_map(|(id, info)| Some((info.code?, id.clone()))).collect(),
            biomes: tile_set.biomes.iter().filter_map(|(id, code)| Some(((*code)?, id.clone()))).collect(),
        };
        for line in trailer.lines() {
            let damaged = || Error::Trailer(line.chars().take(40).collect());
            let [kind, code, id] = line.split(' ').collect::<Vec<_>>()[..] else { return Err(damaged()) };
            let (kind, is_known, table) = match kind {
                "tile" => ("tile", tile_set.tiles.contains_key(id), &mut code_table.tiles),
                "biome" => ("biome", tile_set.biomes.contains_key(id), &mut code_table.biomes),
                _ => return Err(damaged()),
            };
            table.insert(code.parse().map_err(|_| damaged())?, id.into());
            if !is_known {
                return Err(Error::Missing { kind, id: id.into() });
            }
        }
        Ok(code_table)
    }
}

pub fn write(layout: &MapLayout, tiles: &TileSet) -> Result<Vec<u8>, Error> {
    let grid = &layout.grid;
    let size = grid.size();
    let counts = [
        ("tiles a side", size.max_element() as usize),
        ("points of interest", layout.pois.len()),
        ("encounter areas", layout.areas.len()),
    ];
    if let Some((what, count)) = counts.into_iter().find(|(_, count)| *count > MAX_COUNT) {
        return Err(Error::TooLarge { what, count });
    }
    if let Some(object) = layout.objects.first() {
        return Err(Error::Objects(object.class.clone()));
    }
    layout.validate_placements().map_err(Error::Placement)?;

    // Only the base game's codes are left out of the trailer, since another player may have other mods.
    let fixed_code = |id: &Id, code: Option<u8>| code.filter(|_| id.owner() == BASE_MOD);
    let mut trailer = String::new();
    let mut add_to_trailer = |kind: &str, code: u8, id: &Id| {
        let _ = writeln!(trailer, "{kind} {code} {id}");
        code
    };
    let biome = fixed_code(&layout.biome, tiles.biomes.get(&layout.biome).copied().flatten())
        .unwrap_or_else(|| add_to_trailer("biome", 0, &layout.biome));
    let declared: Vec<_> = grid.legend().iter().map(|id| fixed_code(id, tiles.tiles.get(id)?.code)).collect();
    let mut spare_codes = (0..=u8::MAX).rev().filter(|code| !declared.contains(&Some(*code)));
    let mut codes = declared.clone();
    let mut body = Vec::new();
    for tile in grid.bounds().tiles() {
        // A legend is never longer than there are codes, so a spare code is left.
        let assign = || add_to_trailer("tile", spare_codes.next().unwrap_or_default(), grid.id(tile));
        body.push(*codes[usize::from(grid.cell(tile))].get_or_insert_with(assign));
    }

    let pair = |at: IVec2| [at.x as u8, at.y as u8];
    let mut bytes = [&MAGIC[..], &[VERSION, biome]].concat();
    bytes.extend([size.x as u16, size.y as u16].map(u16::to_le_bytes).concat());
    bytes.extend([pair(layout.spawn), layout.gate.map_or(NO_GATE, pair)].concat());
    bytes.extend([layout.pois.len() as u8, layout.areas.len() as u8]);
    bytes.extend((trailer.len() as u16).to_le_bytes());
    for poi in &layout.pois {
        bytes.extend(pair(poi.at).into_iter().chain([poi.kind]));
    }
    for area in &layout.areas {
        bytes.extend(pair(area.min).into_iter().chain(pair(area.max)).chain([area.tier]));
    }
    bytes.extend(body);
    bytes.extend(trailer.bytes());
    Ok(bytes)
}

/// Whether a file starts with the magic bytes and the version of this format.
pub fn is_map(bytes: &[u8]) -> bool {
    bytes.strip_prefix(&MAGIC).is_some_and(|rest| rest.first() == Some(&VERSION))
}
