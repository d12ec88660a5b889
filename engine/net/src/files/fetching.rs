//! Getting the host's mods: from the guest's own, from the cache, and last from the host. A file is known by its
//! hash alone, so no path from the host ever reaches the disk. All of this waits, and so runs on a thread.

use super::{Digest, HostManifest, MAX_MANIFEST_BYTES, MAX_TOTAL_BYTES, ManifestFile};
use crate::{InviteKey, VERSION};
use anyhow::{Context, Result, anyhow, bail, ensure};
use exile_data::{Media, Value};
use exile_script::{Diagnostics, Mod, ModSet};
use exile_sim::sanitize_name;
use exile_storage::{cache, files};
use std::{
    collections::{BTreeMap, BTreeSet, btree_map::Entry},
    net::SocketAddr,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};
use ureq::{Agent, http::StatusCode};

#[derive(Clone)]
pub struct ModDownloader {
    agent: Agent,
    server: SocketAddr,
    token: String,
    cache_dir: Option<PathBuf>,
    local_mods: ModSet,
}

/// A mod of which the guest lacks files.
#[derive(Clone, Debug, PartialEq)]
pub struct MissingMod {
    pub id: String,
    pub name: String,
    pub version: String,
    pub files: usize,
    pub bytes: u64,
}

/// What the host runs, and those of its files that are at hand.
pub struct DownloadPlan {
    pub digest: Digest,
    manifest: HostManifest,
    available: BTreeMap<Digest, Arc<[u8]>>,
}

impl DownloadPlan {
    pub fn missing_mods(&self) -> Vec<MissingMod> {
        let all = self.manifest.mods.iter().map(|it| {
            let missing = || it.files().filter(|file| !self.available.contains_key(&file.sha256));
            let [name, version] = [&it.name, &it.version].map(|text| sanitize_name(text));
            MissingMod {
                id: it.id.clone(),
                name,
                version,
                files: missing().count(),
                bytes: missing().map(|it| it.bytes).sum(),
            }
        });
        all.filter(|wanted| wanted.files > 0).collect()
    }

    fn build_mod_set(&self) -> Result<ModSet> {
        let mut mods = Vec::new();
        for listed in &self.manifest.mods {
            let sources =
                listed.sources.iter().map(|file| (file.path.clone(), self.available[&file.sha256].to_vec()));
            let media = listed.media.iter().map(|ManifestFile { path, sha256, .. }| {
                let (bytes, revision) =
                    (self.available[sha256].clone(), xxhash_rust::xxh3::xxh3_64(&sha256.0));
                (path.clone(), Media { revision, read: Arc::new(move || Ok(bytes.to_vec().into())) })
            });
            let found = Mod::new(&format!("host/{}", sanitize_name(&listed.id)), sources)?.with_media(media);
            mods.push(found);
        }
        let setting = |value: &serde_json::Value| {
            let number = value.as_f64().map(Value::Number);
            number
                .or(value.as_bool().map(Value::Bool))
                .or(value.as_str().map(Value::from))
                .unwrap_or_default()
        };
        let settings = self.manifest.settings.iter().map(|(id, value)| (id.as_str().into(), setting(value)));
        Ok(ModSet::new(mods).map_err(Diagnostics::from)?.with_settings(settings.collect()))
    }
}

impl ModDownloader {
    pub fn new(server: SocketAddr, key: &InviteKey, cache: Option<PathBuf>, own: ModSet) -> Self {
        let seconds = |count| Some(Duration::from_secs(count));
        // The token is for this host alone.
        let config = Agent::config_builder().proxy(None).max_redirects(0).http_status_as_error(false);
        let config = config
            .timeout_connect(seconds(5))
            .timeout_recv_response(seconds(10))
            .timeout_per_read(seconds(20));
        Self {
            agent: config.build().into(),
            server,
            token: key.bearer_token(),
            cache_dir: cache,
            local_mods: own,
        }
    }

    pub fn has_local_mod(&self, id: &str) -> bool {
        self.local_mods.get(id).is_some()
    }

    /// `None` if it is still the one with that hash.
    fn http_get(&self, path: &str, known: Option<Digest>, most_bytes: u64) -> Result<Option<Vec<u8>>> {
        let server = self.server;
        let request = self.agent.get(format!("http://{server}/{path}"));
        let mut request = request.header("Authorization", format!("Bearer {}", self.token));
        if let Some(known) = known {
            request = request.header("If-None-Match", format!("\"{known}\""));
        }
        let mut response =
            request.call().map_err(|error| anyhow!("no game answers at {server} ({error})"))?;
        match response.status() {
            StatusCode::OK => {
                Ok(Some(response.body_mut().with_config().limit(most_bytes + 1).read_to_vec()?))
            }
            StatusCode::NOT_MODIFIED => Ok(None),
            StatusCode::UNAUTHORIZED => bail!("the host does not know this invitation; ask for a new one"),
            other => bail!("{server} answers with {other}"),
        }
    }

    fn read_cache(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.cache_dir.as_ref()?.join(name);
        files::read(&path).ok().inspect(|_| cache::touch(&path))
    }

    fn write_cache(&self, name: &str, bytes: &[u8]) {
        if let Some(Err(error)) =
            self.cache_dir.as_ref().map(|cache| files::write_creating_dirs(&cache.join(name), bytes))
        {
            log::warn!("warning: {error:#}");
        }
    }

    fn manifest_cache_name(&self) -> String {
        format!("{}.json", Digest::of(self.server.to_string().as_bytes()))
    }

    /// What this host needs stays, so that the next visit fetches nothing.
    fn trim_cache(&self, manifest: &HostManifest) {
        let files = manifest.mods.iter().flat_map(|it| it.files()).map(|file| file.sha256.to_string());
        let in_use: BTreeSet<String> = files.chain([self.manifest_cache_name()]).collect();
        if let Some(folder) = &self.cache_dir {
            cache::trim(folder, |name| in_use.contains(name));
        }
    }

    pub fn plan(&self) -> Result<DownloadPlan> {
        let name = self.manifest_cache_name();
        let known = self.read_cache(&name);
        let fresh = self.http_get("manifest", known.as_deref().map(Digest::of), MAX_MANIFEST_BYTES)?;
        fresh.iter().for_each(|bytes| self.write_cache(&name, bytes));
        let bytes = fresh.or(known).unwrap_or_default();
        let manifest = parse_manifest(&bytes)?;

        let texts = self.local_mods.iter().flat_map(Mod::files).map(|file| file.text.as_bytes());
        let own_texts: BTreeMap<Digest, &[u8]> = texts.map(|text| (Digest::of(text), text)).collect();
        let mut at_hand = BTreeMap::new();
        for (listed, file) in manifest.mods.iter().flat_map(|it| it.files().map(move |file| (it, file))) {
            let is_right = |bytes: &Vec<u8>| Digest::of(bytes) == file.sha256;
            let own_media =
                || (self.local_mods.get(&listed.id)?.media(&file.path)?.read)().ok().map(Vec::from);
            let found = own_texts.get(&file.sha256).map(|text| text.to_vec());
            let found = found.or_else(|| self.read_cache(&file.sha256.to_string()).filter(is_right));
            let found =
                found.or_else(|| own_media().filter(is_right)).filter(|it| it.len() as u64 == file.bytes);
            at_hand.extend(found.map(|bytes| (file.sha256, bytes.into())));
        }
        Ok(DownloadPlan { digest: Digest::of(&bytes), manifest, available: at_hand })
    }

    /// Returns the mods, and how many files came from the host. `progress` counts their bytes.
    pub fn download(&self, mut offer: DownloadPlan, progress: &Arc<AtomicU64>) -> Result<(ModSet, usize)> {
        let mut fetched = 0;
        for file in offer.manifest.mods.iter().flat_map(|it| it.files()) {
            let (name, failure) = (file.sha256.to_string(), || format!("cannot fetch {:?}", file.path));
            if let Entry::Vacant(place) = offer.available.entry(file.sha256) {
                ensure!(Arc::strong_count(progress) > 1, "nobody waits for the mods any longer");
                let bytes =
                    self.http_get(&format!("files/{name}"), None, file.bytes).with_context(failure)?;
                let bytes = bytes.filter(|bytes| Digest::of(bytes) == file.sha256);
                let bytes =
                    bytes.context("it is not the file that the manifest names").with_context(failure)?;
                self.write_cache(&name, &bytes);
                place.insert(bytes.into());
                progress.fetch_add(file.bytes, Ordering::Relaxed);
                fetched += 1;
            }
            ensure!(
                offer.available[&file.sha256].len() as u64 == file.bytes,
                "the host's manifest has a wrong size"
            );
        }
        self.trim_cache(&offer.manifest);
        Ok((offer.build_mod_set()?, fetched))
    }
}

/// What a guest that has no file at all would be asked about.
pub fn check_manifest(bytes: &[u8]) -> Result<Vec<MissingMod>> {
    Ok(DownloadPlan {
        digest: Digest::of(bytes),
        manifest: parse_manifest(bytes)?,
        available: BTreeMap::new(),
    }
    .missing_mods())
}

fn parse_manifest(bytes: &[u8]) -> Result<HostManifest> {
    #[derive(serde::Deserialize)]
    struct VersionOnly {
        version: String,
    }
    let VersionOnly { version } =
        serde_json::from_slice(bytes).context("what answers there is no FreeExile game")?;
    ensure!(version == VERSION, crate::version_mismatch_message(&version, VERSION));
    let manifest: HostManifest = serde_json::from_slice(bytes).context("the host's manifest is damaged")?;
    let total =
        manifest.mods.iter().flat_map(|it| it.files()).fold(0, |sum, file| file.bytes.saturating_add(sum));
    ensure!(total <= MAX_TOTAL_BYTES, "the host's mods are larger than {} MiB", MAX_TOTAL_BYTES >> 20);
    Ok(manifest)
}
