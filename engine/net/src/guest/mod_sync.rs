//! Keeps a guest's mods the same as the host's. The manifest's hash comes over the encrypted connection, and
//! nothing is fetched or run that does not match it.

use super::status::GuestStatus;
use crate::{
    Digest,
    mods::{DownloadPlan, ModDownloader},
    protocol::seconds_to_ticks,
};
use anyhow::{Context, Result, anyhow, ensure};
use exile_os::threads::{self, Task};
use exile_script::{ArtCache, ModSet};
use exile_storage::LoadedMods;
use std::{
    collections::BTreeSet,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

/// How long the fetched manifest may differ from the announced one. The announcement of a reload can lag behind it.
const MISMATCH_TIMEOUT_TICKS: u32 = seconds_to_ticks(10);
/// How long to wait before fetching such a manifest again.
const REFETCH_TICKS: u32 = seconds_to_ticks(1);

enum SyncState {
    Idle,
    Planning(Task<Result<DownloadPlan>>),
    /// The number counts the ticks for which the plan has waited for its hash to be announced.
    Planned(Box<DownloadPlan>, u32),
    Downloading {
        digest: Digest,
        task: Task<Result<(ModSet, usize)>>,
        downloaded_bytes: Arc<AtomicU64>,
        total_bytes: u64,
    },
}

pub struct ModSync {
    downloader: ModDownloader,
    art: ArtCache,
    state: SyncState,
    /// The hash of the manifest that the server has announced.
    expected: Option<Digest>,
    /// The hash of the manifest whose mods are loaded.
    running: Option<Digest>,
    /// The hash of the last manifest whose download failed. Each is tried twice.
    failed: Option<Digest>,
    /// The ids of the mods that the player has agreed to.
    allowed: BTreeSet<String>,
    /// The ticks for which the fetched manifest has differed from the last announcement.
    mismatch_ticks: u32,
    pub files_fetched: usize,
}

fn join_task<T>(task: Task<Result<T>>) -> Result<T> {
    task.join().map_err(|_| anyhow!("fetching the mods broke off"))?
}

impl ModSync {
    /// Fetches the manifest at once, since HTTP can say why an invitation fails and the UDP connection cannot.
    pub fn new(downloader: ModDownloader, art: ArtCache) -> Result<Self> {
        Ok(Self {
            state: start_planning(&downloader)?,
            downloader,
            art,
            expected: None,
            running: None,
            failed: None,
            allowed: BTreeSet::new(),
            mismatch_ticks: 0,
            files_fetched: 0,
        })
    }

    pub fn set_expected(&mut self, digest: Digest) {
        self.expected = Some(digest);
        self.mismatch_ticks = 0;
    }

    pub fn clear_expected(&mut self) {
        self.expected = None;
    }

    pub fn is_current(&self) -> bool {
        self.expected.is_some() && self.expected == self.running
    }

    pub fn is_idle(&self) -> bool {
        matches!(self.state, SyncState::Idle)
    }

    pub fn status(&self) -> Option<GuestStatus> {
        match &self.state {
            SyncState::Planned(plan, _) if Some(plan.digest) == self.expected => {
                let needing_consent: Vec<_> = plan
                    .missing_mods()
                    .into_iter()
                    .filter(|missing| !self.allowed.contains(&missing.id))
                    .collect();
                (!needing_consent.is_empty()).then_some(GuestStatus::AwaitingConsent(needing_consent))
            }
            SyncState::Downloading { downloaded_bytes, total_bytes: total_bytes @ 1.., .. }
                if self.running.is_none() =>
            {
                Some(GuestStatus::Downloading(
                    downloaded_bytes.load(Ordering::Relaxed) as f32 / *total_bytes as f32,
                ))
            }
            _ => None,
        }
    }

    pub fn allow_download(&mut self) {
        if let Some(GuestStatus::AwaitingConsent(mods)) = self.status() {
            self.allowed.extend(mods.into_iter().map(|missing| missing.id));
        }
    }

    /// Runs one tick. Returns the host's mods when they have just been loaded.
    pub fn update(&mut self) -> Result<Option<LoadedMods>> {
        let is_awaiting_consent = matches!(self.status(), Some(GuestStatus::AwaitingConsent(_)));
        self.state = match std::mem::replace(&mut self.state, SyncState::Idle) {
            SyncState::Idle if self.expected.is_some() && !self.is_current() => {
                start_planning(&self.downloader)?
            }
            SyncState::Planning(task) if task.is_finished() => {
                SyncState::Planned(Box::new(join_task(task)?), 0)
            }
            SyncState::Planned(plan, _) if Some(plan.digest) == self.expected && !is_awaiting_consent => {
                start_download(&self.downloader, *plan)?
            }
            SyncState::Planned(plan, ticks) if !is_awaiting_consent && self.expected.is_some() => {
                self.mismatch_ticks += 1;
                ensure!(
                    self.mismatch_ticks < MISMATCH_TIMEOUT_TICKS,
                    "the mods on offer are not those that the host runs"
                );
                if ticks < REFETCH_TICKS { SyncState::Planned(plan, ticks + 1) } else { SyncState::Idle }
            }
            SyncState::Downloading { digest, task, .. } if task.is_finished() => {
                return self.load(digest, join_task(task));
            }
            waiting => waiting,
        };
        Ok(None)
    }

    fn load(&mut self, digest: Digest, download: Result<(ModSet, usize)>) -> Result<Option<LoadedMods>> {
        let (mods, count) = match download {
            Ok(download) => download,
            Err(error) if self.failed == Some(digest) => return Err(error),
            // The host may have edited its mods again meanwhile, and no longer have that file.
            Err(_) => {
                self.failed = Some(digest);
                return Ok(None);
            }
        };
        // A mod that the guest does not have itself was agreed to, now or on an earlier visit.
        let ids = mods.iter().map(|host_mod| host_mod.id().to_owned());
        self.allowed.extend(ids.filter(|id| !self.downloader.has_local_mod(id)));
        self.running = Some(digest);
        self.files_fetched += count;
        LoadedMods::from_set(mods, &self.art).map(Some).context("the host's mods do not load")
    }
}

fn start_download(downloader: &ModDownloader, plan: DownloadPlan) -> Result<SyncState> {
    let digest = plan.digest;
    let total_bytes = plan.missing_mods().iter().map(|missing| missing.bytes).sum();
    let downloader = downloader.clone();
    let downloaded_bytes = Arc::new(AtomicU64::new(0));
    let progress = downloaded_bytes.clone();
    let task =
        threads::spawn_future("mod download", async move { downloader.download(plan, &progress).await })?;
    Ok(SyncState::Downloading { digest, task, downloaded_bytes, total_bytes })
}

fn start_planning(downloader: &ModDownloader) -> Result<SyncState> {
    let downloader = downloader.clone();
    Ok(SyncState::Planning(threads::spawn_future("mod manifest", async move { downloader.plan().await })?))
}
