//! Collects the host's files: from the guest's own mods, from the cache, and last from the host. Files are named by
//! hash alone, so no path from the host reaches the disk. A route may block, so callers run it in the background.

use super::{
    manifest::{HostManifest, MAX_MANIFEST_BYTES, ManifestFile},
    plan::DownloadPlan,
};
use crate::{
    Digest, InviteKey,
    transport::{HttpRequest, Route},
};
use anyhow::{Context, Result, anyhow, bail, ensure};
use exile_script::{Mod, ModSet};
use exile_storage::{cache, files};
use std::{
    collections::{BTreeMap, BTreeSet, btree_map::Entry},
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

#[derive(Clone)]
pub struct ModDownloader {
    route: Arc<dyn Route>,
    token: String,
    cache_dir: Option<PathBuf>,
    local_mods: ModSet,
}

impl ModDownloader {
    pub fn new(
        route: Arc<dyn Route>,
        key: &InviteKey,
        cache_dir: Option<PathBuf>,
        local_mods: ModSet,
    ) -> Self {
        Self { route, token: key.bearer_token(), cache_dir, local_mods }
    }

    pub fn has_local_mod(&self, id: &str) -> bool {
        self.local_mods.get(id).is_some()
    }

    /// Fetches the manifest, and finds the files that need no download.
    pub async fn plan(&self) -> Result<DownloadPlan> {
        let mut plan = DownloadPlan::from_manifest(&self.fetch_manifest().await?)?;
        let texts = self.local_mods.iter().flat_map(Mod::files).map(|file| file.text.as_bytes());
        let local_texts: BTreeMap<Digest, &[u8]> = texts.map(|text| (Digest::of(text), text)).collect();
        for entry in &plan.manifest.mods {
            for file in entry.files() {
                let local_text = local_texts.get(&file.sha256).map(|text| text.to_vec());
                if let Some(bytes) = local_text.or_else(|| self.find_on_disk(&entry.id, file))
                    && bytes.len() as u64 == file.bytes
                {
                    plan.available.insert(file.sha256, bytes.into());
                }
            }
        }
        Ok(plan)
    }

    /// Downloads the missing files, and returns the mods and the number of downloads.
    /// `progress` counts the downloaded bytes. Dropping its other owner cancels the download.
    pub async fn download(
        &self,
        mut plan: DownloadPlan,
        progress: &Arc<AtomicU64>,
    ) -> Result<(ModSet, usize)> {
        let mut download_count = 0;
        for file in plan.manifest.files() {
            if let Entry::Vacant(slot) = plan.available.entry(file.sha256) {
                ensure!(Arc::strong_count(progress) > 1, "nobody waits for the mods any longer");
                let bytes =
                    self.fetch_file(file).await.with_context(|| format!("cannot fetch {:?}", file.path))?;
                slot.insert(bytes.into());
                progress.fetch_add(file.bytes, Ordering::Relaxed);
                download_count += 1;
            }
            ensure!(
                plan.available[&file.sha256].len() as u64 == file.bytes,
                "the host's manifest has a wrong size"
            );
        }
        self.trim_cache(&plan.manifest);
        Ok((plan.build_mod_set()?, download_count))
    }

    /// Looks for a file in the cache, and then among the media of the guest's own copy of the mod.
    fn find_on_disk(&self, mod_id: &str, file: &ManifestFile) -> Option<Vec<u8>> {
        let has_right_hash = |bytes: &Vec<u8>| Digest::of(bytes) == file.sha256;
        if let Some(cached) = self.read_cache(&file.sha256.to_string()).filter(has_right_hash) {
            return Some(cached);
        }
        let media = self.local_mods.get(mod_id)?.media(&file.path)?;
        (media.read)().ok().map(Vec::from).filter(has_right_hash)
    }

    async fn fetch_manifest(&self) -> Result<Vec<u8>> {
        let name = self.manifest_cache_name();
        let cached = self.read_cache(&name);
        let fresh = self.http_get("manifest", cached.as_deref().map(Digest::of), MAX_MANIFEST_BYTES).await?;
        if let Some(bytes) = &fresh {
            self.write_cache(&name, bytes);
        }
        Ok(fresh.or(cached).unwrap_or_default())
    }

    async fn fetch_file(&self, file: &ManifestFile) -> Result<Vec<u8>> {
        let name = file.sha256.to_string();
        let body = self.http_get(&format!("files/{name}"), None, file.bytes).await?;
        let verified = body.filter(|bytes| Digest::of(bytes) == file.sha256);
        let bytes = verified.context("it is not the file that the manifest names")?;
        self.write_cache(&name, &bytes);
        Ok(bytes)
    }

    /// Returns `None` if the body still has the hash `etag`.
    async fn http_get(&self, path: &str, etag: Option<Digest>, max_bytes: u64) -> Result<Option<Vec<u8>>> {
        let server = self.route.address();
        let mut headers = vec![("Authorization", format!("Bearer {}", self.token))];
        headers.extend(etag.map(|etag| ("If-None-Match", format!("\"{etag}\""))));
        let response = self.route.get(HttpRequest { path: path.into(), headers, max_bytes }).await;
        let response = response.map_err(|error| anyhow!("no game answers at {server} ({error})"))?;
        match response.status {
            200 => Ok(Some(response.body)),
            304 => Ok(None),
            401 => bail!("the host does not know this invitation; ask for a new one"),
            other => bail!("{server} answers with the status {other}"),
        }
    }

    fn read_cache(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.cache_dir.as_ref()?.join(name);
        let bytes = files::read(&path).ok()?;
        cache::touch(&path);
        Some(bytes)
    }

    fn write_cache(&self, name: &str, bytes: &[u8]) {
        let Some(cache_dir) = &self.cache_dir else { return };
        if let Err(error) = files::write_creating_dirs(&cache_dir.join(name), bytes) {
            log::warn!("warning: {error:#}");
        }
    }

    fn manifest_cache_name(&self) -> String {
        format!("{}.json", Digest::of(self.route.address().as_bytes()))
    }

    /// Keeps this host's files, so that the next visit downloads nothing.
    fn trim_cache(&self, manifest: &HostManifest) {
        let Some(cache_dir) = &self.cache_dir else { return };
        let mut in_use: BTreeSet<String> = manifest.files().map(|file| file.sha256.to_string()).collect();
        in_use.insert(self.manifest_cache_name());
        cache::trim(cache_dir, |name| in_use.contains(name));
    }
}
