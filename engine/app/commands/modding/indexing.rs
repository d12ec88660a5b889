//! `mod index`: the list of a folder's zips, their icons, and a page to browse them.

use crate::{arguments::GlobalOptions, output, overwriting::OutputKind};
use anyhow::{Context, Result, ensure};
use exile_assets::images::{self, Encoding};
use exile_data::BASE_MOD;
use exile_index::{INDEX_FILE, Release, encode_path};
use exile_script::{LIBRARIES, Manifest, Mod};
use exile_storage::{Bundle, ModSource, files};
use glam::UVec2;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use serde_json::json;
use std::{collections::BTreeMap, path::Path};

const PAGE_FILE: &str = "index.html";
const ICON_SIDE: u32 = 128;

/// The mod's `icon.png`, fitted into a square.
fn icon(game_mod: &Mod) -> Result<Option<Vec<u8>>> {
    let Some(media) = game_mod.media(Bundle::ICON) else { return Ok(None) };
    let picture = images::decode(&(media.read)()?).context("cannot use its icon.png")?;
    let size = UVec2::from(picture.dimensions());
    let fitted = (size * ICON_SIDE / size.max_element()).max(UVec2::ONE);
    Encoding::Png.encode(&images::resize(&picture, fitted)).map(Some)
}

fn read_release(path: &Path, name: &str) -> Result<(Release, Option<Vec<u8>>)> {
    let game_mod = ModSource::from_path(path).read()?;
    ensure!(
        game_mod.id() != BASE_MOD,
        "a mod with the id `base` cannot be installed; give it its own, and `game = true`"
    );
    let icon = icon(&game_mod)?;
    let bytes = std::fs::read(path)?;
    let release = Release {
        picture: icon
            .as_ref()
            .map(|_| format!("pictures/{}-{}.png", game_mod.id(), game_mod.manifest.version)),
        manifest: game_mod.manifest,
        file: name.into(),
        bytes: bytes.len() as u64,
        sha256: exile_index::sha256(&bytes),
    };
    Ok((release, icon))
}

pub fn write(global: &GlobalOptions, folder: &Path) -> Result<()> {
    let entries =
        folder.read_dir().with_context(|| format!("cannot read the folder {}", folder.display()))?;
    let mut found = BTreeMap::new();
    for entry in entries {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') || !path.is_file() || !files::has_extension(&path, &["zip"]) {
            continue;
        }
        let (release, icon) = read_release(&path, &name).with_context(|| format!("cannot list {name}"))?;
        let Manifest { id, version, .. } = release.manifest.clone();
        if let Some((twin, _)) = found.insert((id.clone(), version.clone()), (release, icon)) {
            anyhow::bail!("{} and {name} both hold `{id}` {version}; keep one", twin.file);
        }
    }
    let releases: Vec<Release> = found.values().map(|(release, _)| release.clone()).collect();
    let list = exile_index::write_index(&releases)?;
    exile_index::parse_index(&list).context("players could not use this index")?;
    warn_of_missing_dependencies(&releases);
    warn_of_changed_releases(folder, &releases);

    let mut outputs = vec![(folder.join(PAGE_FILE), OutputKind::IndexPage, page(&releases).into_bytes())];
    for (release, icon) in found.into_values() {
        outputs.extend(
            release.picture.zip(icon).map(|(path, icon)| (folder.join(path), OutputKind::Picture, icon)),
        );
    }
    outputs.push((folder.join(INDEX_FILE), OutputKind::Index, list));
    for (path, kind, bytes) in &outputs {
        global.ensure_replaceable(path, *kind, Some(bytes))?;
    }
    for (path, kind, bytes) in &outputs {
        files::write_creating_dirs(path, &kind.sealed(bytes))?;
    }
    let names: Vec<String> =
        releases.iter().map(|it| format!("{} {}", it.manifest.id, it.manifest.version)).collect();
    output::report(
        &json!({ "file": folder.join(INDEX_FILE).to_string_lossy(), "releases": names }),
        global.json,
    )
}

fn warn_of_changed_releases(folder: &Path, releases: &[Release]) {
    let earlier = files::read(&folder.join(INDEX_FILE)).and_then(|bytes| exile_index::parse_index(&bytes));
    let name = |release: &Release| format!("`{}` {}", release.manifest.id, release.manifest.version);
    let hashes: BTreeMap<_, _> = earlier.into_iter().flatten().map(|old| (name(&old), old.sha256)).collect();
    for release in releases.iter().filter(|new| hashes.get(&name(new)).is_some_and(|old| *old != new.sha256))
    {
        log::warn!(
            "warning: {} has changed since it was listed; raise its version, or players get no update and their lock files fail",
            name(release)
        );
    }
}

fn warn_of_missing_dependencies(releases: &[Release]) {
    let mut by_id = BTreeMap::<&str, Vec<_>>::new();
    for Release { manifest, .. } in releases {
        by_id.entry(&manifest.id).or_default().push(&manifest.version);
    }
    for Release { manifest, .. } in releases {
        for (id, range) in &manifest.dependencies {
            let is_listed = by_id
                .get(&**id)
                .into_iter()
                .flatten()
                .any(|version| exile_script::is_in_range(version, range));
            if !is_listed && id != BASE_MOD && LIBRARIES.iter().all(|library| library.id != id) {
                log::warn!(
                    "warning: `{}` {} needs `{id}` {range}, which is not in this index",
                    manifest.id,
                    manifest.version
                );
            }
        }
    }
}

/// `versions` are one mod's, the oldest first.
fn card(versions: &[Release]) -> Markup {
    let newest = &versions[versions.len() - 1];
    let manifest = &newest.manifest;
    html! {
        article id=(manifest.id) {
            @if let Some(picture) = &newest.picture { img src=(encode_path(picture)) alt=""; }
            h2 { (manifest.name) " " small { (manifest.version) @if manifest.game { ", a game" } } }
            p { (manifest.description) }
            p.dim {
                (manifest.authors.join(", ")) " " (manifest.license) " "
                @if manifest.homepage.starts_with("https://") { a href=(manifest.homepage) rel="noreferrer" { "Home page" } }
            }
            @if !manifest.dependencies.is_empty() {
                p.dim { "Needs:" @for (id, range) in &manifest.dependencies { " " a href={ "#" (id) } { (id) } " " (range) } }
            }
            p { code { "freeexile mod install " (manifest.id) } }
            p.dim {
                @for release in versions.iter().rev() {
                    a href=(encode_path(&release.file)) { (release.manifest.version) }
                    " (" (release.bytes.div_ceil(1000)) " kB) "
                }
            }
        }
    }
}

fn page(releases: &[Release]) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src 'self' file:; style-src 'unsafe-inline'";
                title { "Mods for FreeExile" }
                style { (PreEscaped(include_str!("index_page.css"))) }
            }
            body {
                h1 { "Mods for FreeExile" }
                p {
                    "In the game, open Mods, then Indexes, and add this page's address. On a command line, run "
                    code { "freeexile mod indexes --add ADDRESS" } "."
                }
                @for versions in releases.chunk_by(|first, second| first.manifest.id == second.manifest.id) { (card(versions)) }
            }
        }
    };
    page.into_string()
}
