//! The automatic checks of submitted work.

use super::needs::Need;
use crate::{
    cleaning,
    grid::{Cutting, Grid},
    images,
};
use anyhow::{Result, bail};
use exile_script::{Catalog, NamedFile};
use exile_sound::Sound;
use glam::UVec2;
use image::RgbaImage;
use serde::Serialize;

const MOST_BYTES: usize = 8_000_000;
const SMALLEST_SIDE: u32 = 16;
/// The share of a picture's fringe that may have a foreign colour.
const MOST_HALO: f32 = 0.2;

#[derive(Debug, Serialize)]
pub struct Finding {
    pub check: &'static str,
    /// `None` if it passed.
    pub fault: Option<String>,
}

fn check(check: &'static str, passes: bool, fault: String) -> Finding {
    Finding { check, fault: (!passes).then_some(fault) }
}

pub fn audit(catalog: &Catalog, file: &NamedFile, bytes: &[u8]) -> Vec<Finding> {
    let budget = check(
        "budget",
        bytes.len() <= MOST_BYTES,
        format!("it weighs {} bytes, and may weigh {MOST_BYTES}", bytes.len()),
    );
    let mut findings = match (Need::of(catalog, file), images::decode(bytes)) {
        (Need::Sound(sound), _) => of_sound(&sound, bytes),
        (_, Err(error)) => vec![check("format", false, format!("{error:#}"))],
        (need, Ok(picture)) => of_picture(catalog, file, &need, &picture),
    };
    findings.push(budget);
    findings
}

fn of_sound(sound: &Sound, bytes: &[u8]) -> Vec<Finding> {
    match exile_sound::render(sound, Some(bytes)) {
        Ok(samples) => vec![
            Finding { check: "format", fault: None },
            check("level", samples.peak() > 0.001, "it is silent".into()),
        ],
        Err(error) => vec![check("format", false, error.to_string())],
    }
}

fn of_picture(catalog: &Catalog, file: &NamedFile, need: &Need, picture: &RgbaImage) -> Vec<Finding> {
    let size = UVec2::from(picture.dimensions());
    let it_is = format!("it is {}x{}", size.x, size.y);
    let mut siblings = catalog
        .files
        .iter()
        .filter(|it| (it.kind, &it.id) == (file.kind, &file.id) && it.field != file.field);
    let other = siblings.find_map(|it| images::size_of(&(it.media.as_ref()?.read)().ok()?).ok());
    let (fits, rule) = match (need, other) {
        (_, Some(other)) => {
            (size == other, format!("the model's other pictures are {}x{}", other.x, other.y))
        }
        (Need::Ground, _) if size.x != size.y => (false, "ground must be square".into()),
        _ => (size.min_element() >= SMALLEST_SIDE, format!("a side must be at least {SMALLEST_SIDE}")),
    };
    let mut findings = vec![
        check("size", fits, format!("{it_is}, but {rule}")),
        check(
            "power of two",
            other == Some(size) || size.x.is_power_of_two() && size.y.is_power_of_two(),
            format!("{it_is}; pad it with clear pixels"),
        ),
    ];
    if let (Need::Sheet { cutting, headings }, "file") = (need, file.field) {
        let halo = match (cleaning::flat_background(picture), cleaning::halo(picture)) {
            (Some(_), _) => Some("it has a flat background".to_owned()),
            (_, share) => {
                (share > MOST_HALO).then(|| format!("{:.0}% of its edge has a foreign colour", share * 100.0))
            }
        };
        findings.push(Finding {
            check: "halo",
            fault: halo.map(|fault| format!("{fault}; `assets clean` removes that")),
        });
        findings.push(Finding {
            check: "frames",
            fault: check_frames(&file.path, picture, cutting, headings).err().map(|fault| fault.to_string()),
        });
    }
    findings
}

fn check_frames(file: &str, picture: &RgbaImage, cutting: &Cutting, headings: &[usize]) -> Result<()> {
    let grid = Grid::of(picture, cutting)?.accept(file);
    let cells = grid.place(picture, cutting.columns, headings)?.accept(file);
    match cells.iter().position(|cell| !grid.is_drawn(picture, *cell)) {
        Some(index) => bail!("frame {} of {} is empty", index + 1, cells.len()),
        None => Ok(()),
    }
}
