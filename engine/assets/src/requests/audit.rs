//! The automatic checks of submitted work.

use super::needs::Requirement;
use crate::{
    cleaning,
    grid::{GridSpec, SheetGrid},
    images,
};
use anyhow::{Result, bail};
use exile_script::{Catalog, FileReference};
use exile_sound::Sound;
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
    /// `None` if it passed.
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
    let mut findings = match (Requirement::for_file(catalog, file), images::decode(bytes)) {
        (Requirement::Sound(sound), _) => audit_sound(&sound, bytes),
        (_, Err(error)) => vec![check("format", false, format!("{error:#}"))],
        (need, Ok(picture)) => audit_image(catalog, file, &need, &picture),
    };
    findings.push(budget);
    findings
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
    need: &Requirement,
    picture: &RgbaImage,
) -> Vec<AuditResult> {
    let size = UVec2::from(picture.dimensions());
    let it_is = format!("it is {}x{}", size.x, size.y);
    let mut siblings = catalog
        .files
        .iter()
        .filter(|it| (it.kind, &it.id) == (file.kind, &file.id) && it.field != file.field);
    let other = siblings.find_map(|it| images::dimensions(&(it.media.as_ref()?.read)().ok()?).ok());
    let (fits, rule) = match (need, other) {
        (_, Some(other)) => {
            (size == other, format!("the model's other pictures are {}x{}", other.x, other.y))
        }
        (Requirement::Pattern, _) if size.x != size.y => (false, "ground must be square".into()),
        _ => (size.min_element() >= MIN_SIDE, format!("a side must be at least {MIN_SIDE}")),
    };
    let mut findings = vec![
        check("size", fits, format!("{it_is}, but {rule}")),
        check(
            "power of two",
            other == Some(size) || size.x.is_power_of_two() && size.y.is_power_of_two(),
            format!("{it_is}; pad it with clear pixels"),
        ),
    ];
    if let (Requirement::Sheet { grid: cutting, headings }, "file") = (need, file.field) {
        let halo = match (cleaning::flat_background(picture), cleaning::halo_share(picture)) {
            (Some(_), _) => Some("it has a flat background".to_owned()),
            (_, share) => {
                (share > MAX_HALO).then(|| format!("{:.0}% of its edge has a foreign colour", share * 100.0))
            }
        };
        findings.push(AuditResult {
            check: "halo",
            fault: halo.map(|fault| format!("{fault}; `assets clean` removes that")),
        });
        findings.push(AuditResult {
            check: "frames",
            fault: check_frames(&file.path, picture, cutting, headings).err().map(|fault| fault.to_string()),
        });
    }
    findings
}

fn check_frames(file: &str, picture: &RgbaImage, cutting: &GridSpec, headings: &[usize]) -> Result<()> {
    let grid = SheetGrid::detect(picture, cutting)?.warn_if_ambiguous(file);
    let cells = grid.frame_cells(picture, cutting.columns, headings)?.warn_if_ambiguous(file);
    match cells.iter().position(|cell| !grid.is_drawn(picture, *cell)) {
        Some(index) => bail!("frame {} of {} is empty", index + 1, cells.len()),
        None => Ok(()),
    }
}
