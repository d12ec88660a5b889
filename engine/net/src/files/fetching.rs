//! Getting the host's mods: from the guest's own, from the cache, and last from the host. A file is known by its
//! hash alone, so no path from the host ever reaches the disk. All of this waits, and so runs on a thread.

use super::{Digest, File, MOST_BYTES, MOST_MANIFEST_BYTES, Manifest};
use crate::{Key, VERSION};
use anyhow::{Context, Result, anyhow, bail, ensure};
use exile_data::{Media, Value};
use exile_host::{Trouble, cache, files};
use exile_script::{Mod, ModSet};
use exile_sim::plain_name;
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
pub struct Fetcher {
    agent: Agent,
    server: SocketAddr,
    token: String,
    cache: Option<PathBuf>,
    own: ModSet,
}

/// A mod of which the guest lacks files.
#[derive(Clone, Debug, PartialEq)]
pub struct Wanted {
    pub id: String,
    pub name: String,
    pub version: String,
    pub files: usize,
    pub bytes: u64,
}

/// What the host runs, and those of its files that are at hand.
pub struct Offer {
    pub digest: Digest,
    manifest: Manifest,
    at_hand: BTreeMap<Digest, Arc<[u8]>>,
}

impl Offer {
    pub fn wanted(&self) -> Vec<Wanted> {
        let all = self.manifest.mods.iter().map(|it| {
            let missing = || it.files().filter(|file| !self.at_hand.contains_key(&file.sha256));
            let [name, version] = [&it.name, &it.version].map(|text| plain_name(text));
            Wanted {
                id: it.id.clone(),
                name,
                version,
                files: missing().count(),
                bytes: missing().map(|it| it.bytes).sum(),
            }
        });
        all.filter(|wanted| wanted.files > 0).collect()
    }

    fn assemble(&self) -> Result<ModSet> {
        let mut mods = Vec::new();
        for listed in &self.manifest.mods {
            let sources =
                listed.sources.iter().map(|file| (file.path.clone(), self.at_hand[&file.sha256].to_vec()));
            let media = listed.media.iter().map(|File { path, sha256, .. }| {
                let (bytes, revision) = (self.at_hand[sha256].clone(), xxhash_rust::xxh3::xxh3_64(&sha256.0));
                (path.clone(), Media { revision, read: Arc::new(move || Ok(bytes.to_vec().into())) })
            });
            let found = Mod::new(&format!("host/{}", plain_name(&listed.id)), sources)?.with_media(media);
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
        Ok(ModSet::new(mods).map_err(Trouble::from)?.with_settings(settings.collect()))
    }
}

impl Fetcher {
    pub fn new(server: SocketAddr, key: &Key, cache: Option<PathBuf>, own: ModSet) -> Self {
        let seconds = |count| Some(Duration::from_secs(count));
        // The token is for this host alone.
        let config = Agent::config_builder().proxy(None).max_redirects(0).http_status_as_error(false);
        let config = config
            .timeout_connect(seconds(5))
            .timeout_recv_response(seconds(10))
            .timeout_per_read(seconds(20));
        Self { agent: config.build().into(), server, token: key.token(), cache, own }
    }

    pub fn owns(&self, id: &str) -> bool {
        self.own.get(id).is_some()
    }

    /// `None` if it is still the one with that hash.
    fn get(&self, path: &str, known: Option<Digest>, most_bytes: u64) -> Result<Option<Vec<u8>>> {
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

    fn cached(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.cache.as_ref()?.join(name);
        files::read(&path).ok().inspect(|_| cache::touch(&path))
    }

    fn keep(&self, name: &str, bytes: &[u8]) {
        if let Some(Err(error)) =
            self.cache.as_ref().map(|cache| files::write_within(&cache.join(name), bytes))
        {
            log::warn!("warning: {error:#}");
        }
    }

    fn manifest_name(&self) -> String {
        format!("{}.json", Digest::of(self.server.to_string().as_bytes()))
    }

    /// What this host needs stays, so that the next visit fetches nothing.
    fn trim_cache(&self, manifest: &Manifest) {
        let files = manifest.mods.iter().flat_map(|it| it.files()).map(|file| file.sha256.to_string());
        let in_use: BTreeSet<String> = files.chain([self.manifest_name()]).collect();
        if let Some(folder) = &self.cache {
            cache::trim(folder, |name| in_use.contains(name));
        }
    }

    pub fn offer(&self) -> Result<Offer> {
        let name = self.manifest_name();
        let known = self.cached(&name);
        let fresh = self.get("manifest", known.as_deref().map(Digest::of), MOST_MANIFEST_BYTES)?;
        fresh.iter().for_each(|bytes| self.keep(&name, bytes));
        let bytes = fresh.or(known).unwrap_or_default();
        let manifest = read_manifest(&bytes)?;

        let texts = self.own.iter().flat_map(Mod::files).map(|file| file.text.as_bytes());
        let own_texts: BTreeMap<Digest, &[u8]> = texts.map(|text| (Digest::of(text), text)).collect();
        let mut at_hand = BTreeMap::new();
        for (listed, file) in manifest.mods.iter().flat_map(|it| it.files().map(move |file| (it, file))) {
            let is_right = |bytes: &Vec<u8>| Digest::of(bytes) == file.sha256;
            let own_media = || (self.own.get(&listed.id)?.media(&file.path)?.read)().ok().map(Vec::from);
            let found = own_texts.get(&file.sha256).map(|text| text.to_vec());
            let found = found.or_else(|| self.cached(&file.sha256.to_string()).filter(is_right));
            let found =
                found.or_else(|| own_media().filter(is_right)).filter(|it| it.len() as u64 == file.bytes);
            at_hand.extend(found.map(|bytes| (file.sha256, bytes.into())));
        }
        Ok(Offer { digest: Digest::of(&bytes), manifest, at_hand })
    }

    /// Returns the mods, and how many files came from the host. `progress` counts their bytes.
    pub fn fetch(&self, mut offer: Offer, progress: &Arc<AtomicU64>) -> Result<(ModSet, usize)> {
        let mut fetched = 0;
        for file in offer.manifest.mods.iter().flat_map(|it| it.files()) {
            let (name, failure) = (file.sha256.to_string(), || format!("cannot fetch {:?}", file.path));
            if let Entry::Vacant(place) = offer.at_hand.entry(file.sha256) {
                ensure!(Arc::strong_count(progress) > 1, "nobody waits for the mods any longer");
                let bytes = self.get(&format!("files/{name}"), None, file.bytes).with_context(failure)?;
                let bytes = bytes.filter(|bytes| Digest::of(bytes) == file.sha256);
                let bytes =
                    bytes.context("it is not the file that the manifest names").with_context(failure)?;
                self.keep(&name, &bytes);
                place.insert(bytes.into());
                progress.fetch_add(file.bytes, Ordering::Relaxed);
                fetched += 1;
            }
            ensure!(
                offer.at_hand[&file.sha256].len() as u64 == file.bytes,
                "the host's manifest has a wrong size"
            );
        }
        self.trim_cache(&offer.manifest);
        Ok((offer.assemble()?, fetched))
    }
}

/// What a guest that has no file at all would be asked about.
pub fn check_manifest(bytes: &[u8]) -> Result<Vec<Wanted>> {
    Ok(Offer { digest: Digest::of(bytes), manifest: read_manifest(bytes)?, at_hand: BTreeMap::new() }
        .wanted())
}

fn read_manifest(bytes: &[u8]) -> Result<Manifest> {
    #[derive(serde::Deserialize)]
    struct OfAnyVersion {
        version: String,
    }
    let OfAnyVersion { version } =
        serde_json::from_slice(bytes).context("what answers there is no FreeExile game")?;
    ensure!(version == VERSION, crate::mismatch(&version, VERSION));
    let manifest: Manifest = serde_json::from_slice(bytes).context("the host's manifest is damaged")?;
    let total =
        manifest.mods.iter().flat_map(|it| it.files()).fold(0, |sum, file| file.bytes.saturating_add(sum));
    ensure!(total <= MOST_BYTES, "the host's mods are larger than {} MiB", MOST_BYTES >> 20);
    Ok(manifest)
}
