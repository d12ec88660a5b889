//! An export for the web: the browser's site with the game's files, name and icon. `web/tools/build.js` writes the site.

use super::{folder::Files, game::ExportedGame};
use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_STANDARD};
use maud::html;
use serde_json::{Value as Json, json};
use sha2::{Digest, Sha256};
use std::path::Path;

const PAGE: &str = "index.html";
const WORKER: &str = "service_worker.js";
/// The worker's first line is this, and then the hash of each file that it keeps for playing offline.
const SITE_PREFIX: &str = "self.site = ";
const WRONG_SITE: &str = "the runtime's web/ is not of this version of FreeExile";

pub fn read_runtime(folder: &Path) -> Result<Files> {
    let site = [folder.join("web"), folder.into()].into_iter().find(|site| site.join(WORKER).is_file());
    let site = site.with_context(|| {
        format!("{} has no web/; unpack FreeExile's archive, and give --runtime", folder.display())
    })?;
    let mut files = Files::new();
    for entry in walkdir::WalkDir::new(&site) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(&site)?.to_string_lossy().replace('\\', "/");
            files.insert(name, std::fs::read(entry.path())?);
        }
    }
    Ok(files)
}

fn integrity(bytes: &[u8]) -> Json {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes))).into()
}

/// Also returns the file that starts the game.
pub fn add_game(mut files: Files, game: &ExportedGame) -> Result<(Files, String)> {
    let mut take_text = |name: &str| String::from_utf8(files.remove(name)?).ok();
    let (page, worker) = take_text(PAGE).zip(take_text(WORKER)).context(WRONG_SITE)?;
    let (site, worker) =
        worker.strip_prefix(SITE_PREFIX).and_then(|rest| rest.split_once(";\n")).context(WRONG_SITE)?;
    let mut site: Json = serde_json::from_str(site).context(WRONG_SITE)?;
    let kept = site.get_mut("integrities").and_then(Json::as_object_mut).context(WRONG_SITE)?;
    let is_used = |url: &str| {
        let stem = url.trim_start_matches("files/").rsplit_once('-').map_or(url, |(stem, _)| stem);
        game.atlases.contains(&format!("{stem}.atlas"))
    };
    let is_replaced = |url: &str| {
        url.ends_with(".atlas") && !is_used(url)
            || url.ends_with(".webmanifest")
            || game.icon.is_some() && url.starts_with("files/icon-")
    };
    kept.retain(|url, _| !is_replaced(url));
    files.retain(|url, _| !is_replaced(url));

    let own_icons = [192, 512]
        .map(|side| kept.keys().find(|url| url.starts_with(&format!("files/icon-{side}-"))).cloned());
    let mut add = |name: &str, bytes: Vec<u8>| {
        let url = format!("files/{:.12}-{name}", exile_index::sha256(&bytes));
        kept.insert(url.clone(), integrity(&bytes));
        files.insert(url.clone(), bytes);
        url
    };
    let mut icons = Vec::new();
    for (side, own) in [192, 512].into_iter().zip(own_icons) {
        let url = game.icon_png(side)?.map(|png| add("icon.png", png)).or(own).context(WRONG_SITE)?;
        icons.push((side, url));
    }
    let listed = icons
        .iter()
        .map(|(side, url)| json!({ "src": format!("../{url}"), "sizes": format!("{side}x{side}") }));
    let manifest = json!({ "name": game.name, "start_url": "../", "scope": "../", "display": "fullscreen", "icons": listed.collect::<Json>() });
    let links = html! {
        link rel="icon" href=(icons[0].1);
        link rel="apple-touch-icon" href=(icons[0].1);
        link rel="manifest" href=(add("app.webmanifest", manifest.to_string().into()));
        @for (name, bytes) in &game.files {
            link rel="bundled" href=(add(name, bytes.clone())) data-name=(name) data-bytes=(bytes.len());
        }
    };

    let is_replaced = |line: &&str| {
        ["icon\"", "rel=\"manifest\"", "name=\"description\""].iter().any(|mark| line.contains(mark))
    };
    let page = page.lines().filter(|line| !is_replaced(line)).collect::<Vec<_>>().join("\n");
    let page = page.replace("</head>", &(links.into_string() + "</head>"));
    let page = page.replace(">FreeExile<", &format!(">{}<", html! { (game.name) }.into_string()));
    site["pageIntegrity"] = integrity(page.as_bytes());
    files.insert(WORKER.into(), format!("{SITE_PREFIX}{site};\n{worker}").into());
    files.insert(PAGE.into(), page.into());
    Ok((files, PAGE.into()))
}
