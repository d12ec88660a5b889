//! The manifest and files that guests can download. They are held in memory, so no request names a path on disk.

use super::manifest::{HostManifest, MAX_TOTAL_BYTES, ManifestFile, ManifestMod};
use crate::{Digest, VERSION};
use anyhow::{Result, ensure};
use bytes::Bytes;
use exile_script::{Mod, ModSet};
use std::collections::BTreeMap;

/// A picture or sound, by mod id, path and revision.
type MediaKey = (String, String, u64);

pub struct PublishedMods {
    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    pub manifest: Bytes,
    /// The hash of the manifest.
    pub digest: Digest,
    pub files: BTreeMap<Digest, Bytes>,
    /// The hash of each media file, so that a reload need not read it again.
    media_digests: BTreeMap<MediaKey, Digest>,
}

#[derive(Default)]
struct FileCollector {
    files: BTreeMap<Digest, Bytes>,
    media_digests: BTreeMap<MediaKey, Digest>,
    total_bytes: u64,
}

impl PublishedMods {
    /// Every file of `mods` becomes downloadable, so they must hold only the files that they use.
    pub fn new(mods: &ModSet, previous: Option<&Self>) -> Result<Self> {
        let mut collector = FileCollector::default();
        let mut entries = Vec::new();
        for loaded_mod in mods.iter() {
            entries.push(collector.add_mod(loaded_mod, previous)?);
        }
        let settings = mods.settings().iter().map(|(id, value)| (id.to_string(), value.to_json())).collect();
        let manifest = HostManifest { version: VERSION.into(), mods: entries, settings };
        let (digest, manifest) = with_digest(serde_json::to_vec(&manifest)?);
        Ok(Self { manifest, digest, files: collector.files, media_digests: collector.media_digests })
    }

    fn find_media(&self, key: &MediaKey) -> Option<(Digest, Bytes)> {
        let digest = self.media_digests.get(key)?;
        Some((*digest, self.files.get(digest)?.clone()))
    }
}

impl FileCollector {
    fn add_mod(&mut self, loaded_mod: &Mod, previous: Option<&PublishedMods>) -> Result<ManifestMod> {
        let mut entry = ManifestMod {
            id: loaded_mod.id().into(),
            name: loaded_mod.manifest.name.clone(),
            version: loaded_mod.manifest.version.to_string(),
            sources: Vec::new(),
            media: Vec::new(),
        };
        for file in loaded_mod.files() {
            let (digest, bytes) = with_digest(file.text.clone().into());
            entry.sources.push(self.add_file(&file.path, digest, bytes)?);
        }
        for path in loaded_mod.media_paths() {
            let Some(media) = loaded_mod.media(path) else { continue };
            let key = (loaded_mod.id().to_owned(), path.to_owned(), media.revision);
            let contents = match previous.and_then(|previous| previous.find_media(&key)) {
                Some(unchanged) => Ok(unchanged),
                None => (media.read)().map(|bytes| with_digest(bytes.into())),
            };
            match contents {
                Ok((digest, bytes)) => {
                    self.media_digests.insert(key, digest);
                    entry.media.push(self.add_file(path, digest, bytes)?);
                }
                // The host plays without this file too.
                Err(error) => {
                    log::warn!("warning: guests do not get {}/{path}: {error}", loaded_mod.location)
                }
            }
        }
        Ok(entry)
    }

    fn add_file(&mut self, path: &str, sha256: Digest, bytes: Bytes) -> Result<ManifestFile> {
        let file = ManifestFile { path: path.into(), sha256, bytes: bytes.len() as u64 };
        self.total_bytes += file.bytes;
        ensure!(
            self.total_bytes <= MAX_TOTAL_BYTES,
            "the mods are larger than {} MiB together",
            MAX_TOTAL_BYTES >> 20
        );
        self.files.insert(sha256, bytes);
        Ok(file)
    }
}

fn with_digest(bytes: Vec<u8>) -> (Digest, Bytes) {
    (Digest::of(&bytes), Bytes::from(bytes))
}
