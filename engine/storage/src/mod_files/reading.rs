//! Reads a mod to run it: its sources at once, and its media on demand.

use super::{
    entry::{FileLocation, IndexEntry, ModFiles},
    index::FileIndex,
    media,
    source::ModSource,
};
use crate::files;
use anyhow::{Result, bail};
use exile_data::{Media, Problem};
use exile_map::tmx;
use exile_script::Mod;
use std::sync::Arc;

/// The limit on all of a mod's Lua and Tiled files together.
const MAX_SOURCE_BYTES: u64 = 32 << 20;

impl ModSource {
    pub fn read(&self) -> Result<Mod, Problem> {
        let to_problem =
            |cause| Problem::new(format!("cannot read the mod at {}: {cause:#}", self.location()));
        let mut index = FileIndex::new(self).map_err(to_problem)?;
        let entries = std::mem::take(&mut index.entries);
        let withheld: Vec<_> =
            entries.iter().filter_map(|entry| Some((entry.path.clone(), entry.withheld?))).collect();
        let (sources, others): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(|entry| files::is_source(entry.path.as_ref()));
        let mut unreadable = Vec::new();
        let mut all_media = Vec::new();
        let texts = read_sources(&mut index, sources, &mut all_media, &mut unreadable).map_err(to_problem)?;
        let unknown_reason: Arc<str> =
            format!("the game reads no such file; {}", files::MEDIA_FORMATS_HINT).into();
        for entry in others {
            let is_unknown = !matches!(entry.location, FileLocation::Unreadable(_))
                && !files::is_media(entry.path.as_ref());
            if is_unknown {
                unreadable.push((entry.path, unknown_reason.clone()));
                continue;
            }
            match media::open(&mut index, entry.location) {
                Ok(media) => all_media.push((entry.path, media)),
                Err(cause) => unreadable.push((entry.path, cause.to_string().into())),
            }
        }
        let location = format!("{}/{}", self.location(), index.prefix);
        let game_mod = Mod::new(location.trim_end_matches('/'), texts)?;
        Ok(game_mod.with_media(all_media).with_unreadable(unreadable).with_withheld(withheld))
    }
}

/// Whether a text looks like the JSON that Aseprite and TexturePacker write beside a sheet.
fn is_sheet_data(text: &str) -> bool {
    text.contains("\"frames\"") && text.contains("\"frame\"") && !tmx::may_be_tiled(text)
}

/// A file that does not fit or cannot be read is added to `unreadable`. It is an error only if the mod cannot do without it.
fn read_sources(
    index: &mut FileIndex,
    mut sources: Vec<IndexEntry>,
    all_media: &mut Vec<(String, Media)>,
    unreadable: &mut Vec<(String, Arc<str>)>,
) -> Result<ModFiles> {
    // The files that are likeliest to be used come first, so that stray files do not use up the limit.
    sources.sort_by_cached_key(|entry| {
        let is_shared = files::has_extension(entry.path.as_ref(), &tmx::SHARED_EXTENSIONS);
        (!Mod::is_entry(&entry.path), entry.withheld.is_some(), is_shared, index.stated_size(entry))
    });
    let mut texts = ModFiles::new();
    let mut bytes_left = MAX_SOURCE_BYTES;
    for entry in sources {
        let is_shared = files::has_extension(entry.path.as_ref(), &tmx::SHARED_EXTENSIONS);
        let reason = match index.read(&entry, &mut bytes_left) {
            Ok(Some(bytes)) if is_shared && is_sheet_data(&files::decode_lossily(&bytes)) => {
                let revision = xxhash_rust::xxh3::xxh3_64(&bytes);
                all_media
                    .push((entry.path, Media { revision, read: Arc::new(move || Ok(bytes.clone().into())) }));
                continue;
            }
            Ok(Some(bytes)) if is_shared && !tmx::may_be_tiled(&files::decode_lossily(&bytes)) => {
                "it is neither a Tiled file nor the JSON of a sprite sheet".into()
            }
            Ok(Some(bytes)) => {
                texts.push((entry.path, bytes));
                continue;
            }
            Ok(None) => {
                format!("with it, the mod's scripts and maps are over {} MiB", MAX_SOURCE_BYTES >> 20)
            }
            Err(cause) => cause.to_string(),
        };
        if Mod::is_entry(&entry.path) {
            bail!("{}: {reason}", entry.path);
        }
        unreadable.push((entry.path, reason.into()));
    }
    Ok(texts)
}
