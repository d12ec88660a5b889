//! The mods that run, as all that can be fetched. It is in memory, so no request ever names a path on disk.

use super::{Digest, HostManifest, MAX_TOTAL_BYTES, ManifestFile, ManifestMod};
use anyhow::{Result, ensure};
use exile_script::ModSet;
use hyper::body::Bytes;
use std::collections::BTreeMap;

pub struct PublishedMods {
    pub manifest: Bytes,
    pub digest: Digest,
    pub files: BTreeMap<Digest, Bytes>,
    /// By mod, path and revision, which spares reading them again at each reload.
    media_digests: BTreeMap<(String, String, u64), Digest>,
}

impl PublishedMods {
    /// All of these mods can be fetched, so they must hold only what they use.
    pub fn new(mods: &ModSet, earlier: Option<&Self>) -> Result<Self> {
        let (mut files, mut media, mut listed, mut total) = (BTreeMap::new(), BTreeMap::new(), Vec::new(), 0);
        let hashed = |bytes: Vec<u8>| (Digest::of(&bytes), Bytes::from(bytes));
        let mut add = |path: &str, (sha256, bytes): (Digest, Bytes)| {
            let file = ManifestFile { path: path.into(), sha256, bytes: bytes.len() as u64 };
            total += file.bytes;
            ensure!(
                total <= MAX_TOTAL_BYTES,
                "the mods are larger than {} MiB together",
                MAX_TOTAL_BYTES >> 20
            );
            files.insert(sha256, bytes);
            Ok(file)
        };
        for found in mods.iter() {
            let sources = found.files().map(|file| add(&file.path, hashed(file.text.clone().into())));
            let (sources, mut own_media) = (sources.collect::<Result<_>>()?, Vec::new());
            for (path, it) in found.media_paths().filter_map(|path| Some((path, found.media(path)?))) {
                let key = (found.id().to_owned(), path.to_owned(), it.revision);
                let file = match earlier
                    .and_then(|earlier| earlier.files.get_key_value(earlier.media_digests.get(&key)?))
                {
                    Some((digest, bytes)) => (*digest, bytes.clone()),
                    None => match (it.read)() {
                        Ok(bytes) => hashed(bytes.into()),
                        // The host plays without it too.
                        Err(error) => {
                            log::warn!("warning: guests do not get {}/{path}: {error}", found.location);
                            continue;
                        }
                    },
                };
                media.insert(key, file.0);
                own_media.push(add(path, file)?);
            }
            let (name, version) = (found.manifest.name.clone(), found.manifest.version.to_string());
            listed.push(ManifestMod { id: found.id().into(), name, version, sources, media: own_media });
        }
        let settings = mods.settings().iter().map(|(id, value)| (id.to_string(), value.to_json())).collect();
        let (digest, manifest) = hashed(serde_json::to_vec(&HostManifest {
            version: crate::VERSION.into(),
            mods: listed,
            settings,
        })?);
        Ok(Self { manifest, digest, files, media_digests: media })
    }
}
