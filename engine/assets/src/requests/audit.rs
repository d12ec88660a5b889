//! The automatic checks of submitted work.

use super::requirement::Requirement;
use crate::picture::{
    cleaning,
    grid::{GridSpec, SheetGrid},
    images,
};
use anyhow::{Result, bail};
use exile_art::Sound;
use exile_script::{Catalog, FileReference};
use glam::UVec2;
use image::RgbaImage;
use serde::Serialize;

const MAX_BYTES: usize = 8_000_000;
const MIN_SIDE: u32 = 16;
/// The share of a picture's fringe that may have a foreign colour.
const MAX_HALO: f32 = 0.2;

#[derive(Debug, Serialize)]
pub struct AuditResult {
    pub check: &'static str,
    /// Why the check failed; `None` if it passed.
    pub fault: Option<String>,
}

fn check(check: &'static str, passes: bool, fault: String) -> AuditResult {
    AuditResult { check, fault: (!passes).then_some(fault) }
}

pub fn audit(catalog: &Catalog, file: &FileReference, bytes: &[u8]) -> Vec<AuditResult> {
    let budget = check(
        "budget",
        bytes.len() <= MAX_BYTES,
        format!("it weighs {} bytes, and may weigh {MAX_BYTES}", bytes.len()),
    );
    let mut results = match (Requirement::for_file(catalog, file), images::decode(bytes)) {
        (Requirement::Sound(sound), _) => audit_sound(&sound, bytes),
        (_, Err(error)) => vec![check("format", false, format!("{error:#}"))],
        (requirement, Ok(picture)) => audit_image(catalog, file, &requirement, &picture),
    };
    results.push(budget);
    results
}

fn audit_sound(sound: &Sound, bytes: &[u8]) -> Vec<AuditResult> {
    match exile_sound::render(sound, Some(bytes)) {
        Ok(samples) => vec![
            AuditResult { check: "format", fault: None },
            check("level", samples.peak() > 0.001, "it is silent".into()),
        ],
        Err(error) => vec![check("format", false, error.to_string())],
    }
}

fn audit_image(
    catalog: &Catalog,
    file: &FileReference,
    requirement: &Requirement,
    picture: &RgbaImage,
) -> Vec<AuditResult> {
    let size = UVec2::from(picture.dimensions());
    let it_is = format!("it is {}x{}", size.x, size.y);
    let mut siblings = catalog.files.iter().filter(|sibling| {
        (sibling.kind, &sibling.id) == (file.kind, &file.id) && sibling.field != file.field
    });
    let sibling_size =
        siblings.find_map(|sibling| images::dimensions(&(sibling.media.as_ref()?.read)().ok()?).ok());
    let (fits, rule) = match (requirement, sibling_size) {
        (_, Some(sibling_size)) => (
            size == sibling_size,
            format!("the model's other pictures are {}x{}", sibling_size.x, sibling_size.y),
        ),
        (Requirement::Pattern, _) if size.x != size.y => (false, "ground must be square".into()),
        _ => (size.min_element() >= MIN_SIDE, format!("a side must be at least {MIN_SIDE}")),
    };
    let mut results = vec![
        check("size", fits, format!("{it_is}, but {rule}")),
        check(
            "power of two",
            sibling_size == Some(size) || size.x.is_power_of_two() && size.y.is_power_of_two(),
            format!("{it_is}; pad it with clear pixels"),
        ),
    ];
    if file.field == "file"
        && let Requirement::Sheet { grid: spec, headings } = requirement
    {
        results.push(AuditResult {
            check: "halo",
            fault: halo_fault(picture).map(|fault| format!("{fault}; `assets clean` removes that")),
        });
        results.push(AuditResult {
            check: "frames",
            fault: check_frames(&file.path, picture, spec, headings).err().map(|fault| fault.to_string()),
        });
    }
    results
}

fn halo_fault(picture: &RgbaImage) -> Option<String> {
    if cleaning::flat_background(picture).is_some() {
        return Some("it has a flat background".into());
    }
    let share = cleaning::halo_share(picture);
    (share > MAX_HALO).then(|| format!("{:.0}% of its edge has a foreign colour", share * 100.0))
}

fn check_frames(file: &str, picture: &RgbaImage, spec: &GridSpec, headings: &[usize]) -> Result<()> {
    let grid = SheetGrid::detect(picture, spec)?.warn_if_ambiguous(file);
    let cells = grid.frame_cells(picture, spec.columns, headings)?.warn_if_ambiguous(file);
    match cells.iter().position(|cell| !grid.is_drawn(picture, *cell)) {
        Some(index) => bail!("frame {} of {} is empty", index + 1, cells.len()),
        None => Ok(()),
    }
}
