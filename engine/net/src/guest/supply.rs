//! Keeps a guest's mods the same as the host's. The manifest's hash comes over the encrypted connection, and
//! nothing is fetched or run that does not match it.

use super::GuestStatus;
use crate::{
    Digest,
    files::{DownloadPlan, ModDownloader},
};
use anyhow::{Context, Result, anyhow, ensure};
use exile_script::{ArtCache, ModSet};
use exile_storage::LoadedMods;
use std::{
    collections::BTreeSet,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    thread::{Builder, JoinHandle},
};

/// Ticks for which a manifest may be other than announced: the news of a reload may lag behind it.
const MISMATCH_TIMEOUT_TICKS: u32 = crate::seconds_to_ticks(10);
const REFETCH_TICKS: u32 = crate::seconds_to_ticks(1);

enum SyncState {
    Idle,
    Planning(JoinHandle<Result<DownloadPlan>>),
    /// With the ticks for which it has waited for its hash to be announced.
    Planned(Box<DownloadPlan>, u32),
    Downloading {
        digest: Digest,
        job: JoinHandle<Result<(ModSet, usize)>>,
        done: Arc<AtomicU64>,
        bytes: u64,
    },
}

pub struct ModSync {
    downloader: ModDownloader,
    art: ArtCache,
    state: SyncState,
    expected: Option<Digest>,
    running: Option<Digest>,
    /// That of the last mods that could not be fetched. They are tried once more.
    failed: Option<Digest>,
    /// The ids of the mods that the player has agreed to.
    allowed: BTreeSet<String>,
    /// The ticks since a manifest last was as announced.
    mismatch_ticks: u32,
    pub files_fetched: usize,
}

fn join_task<T>(job: JoinHandle<Result<T>>) -> Result<T> {
    job.join().map_err(|_| anyhow!("fetching the mods broke off"))?
}

impl ModSync {
    /// It looks at once, since HTTP can say why an invitation fails and the game's connection cannot.
    pub fn new(fetcher: ModDownloader, art: ArtCache) -> Result<Self> {
        let (stage, allowed) = (start_planning(&fetcher)?, BTreeSet::new());
        Ok(Self {
            downloader: fetcher,
            art,
            state: stage,
            expected: None,
            running: None,
            failed: None,
            allowed,
            mismatch_ticks: 0,
            files_fetched: 0,
        })
    }

    pub fn set_expected(&mut self, digest: Digest) {
        (self.expected, self.mismatch_ticks) = (Some(digest), 0);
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
            SyncState::Planned(offer, _) if Some(offer.digest) == self.expected => {
                let unasked: Vec<_> =
                    offer.missing_mods().into_iter().filter(|it| !self.allowed.contains(&it.id)).collect();
                (!unasked.is_empty()).then_some(GuestStatus::AwaitingConsent(unasked))
            }
            SyncState::Downloading { done, bytes: bytes @ 1.., .. } if self.running.is_none() => {
                Some(GuestStatus::Downloading(done.load(Ordering::Relaxed) as f32 / *bytes as f32))
            }
            _ => None,
        }
    }

    pub fn allow_download(&mut self) {
        if let Some(GuestStatus::AwaitingConsent(wanted)) = self.status() {
            self.allowed.extend(wanted.into_iter().map(|it| it.id));
        }
    }

    pub fn update(&mut self) -> Result<Option<LoadedMods>> {
        let is_asking = matches!(self.status(), Some(GuestStatus::AwaitingConsent(_)));
        self.state = match std::mem::replace(&mut self.state, SyncState::Idle) {
            SyncState::Idle if self.expected.is_some() && !self.is_current() => {
                start_planning(&self.downloader)?
            }
            SyncState::Planning(job) if job.is_finished() => SyncState::Planned(Box::new(join_task(job)?), 0),
            SyncState::Planned(offer, _) if Some(offer.digest) == self.expected && !is_asking => {
                let (digest, bytes) = (offer.digest, offer.missing_mods().iter().map(|it| it.bytes).sum());
                let (fetcher, done) = (self.downloader.clone(), Arc::new(AtomicU64::new(0)));
                let progress = done.clone();
                let job = Builder::new().spawn(move || fetcher.download(*offer, &progress))?;
                SyncState::Downloading { digest, job, done, bytes }
            }
            SyncState::Planned(offer, ticks) if !is_asking && self.expected.is_some() => {
                self.mismatch_ticks += 1;
                ensure!(
                    self.mismatch_ticks < MISMATCH_TIMEOUT_TICKS,
                    "the mods on offer are not those that the host runs"
                );
                if ticks < REFETCH_TICKS { SyncState::Planned(offer, ticks + 1) } else { SyncState::Idle }
            }
            SyncState::Downloading { digest, job, .. } if job.is_finished() => {
                return self.load(digest, join_task(job));
            }
            waiting => waiting,
        };
        Ok(None)
    }

    fn load(&mut self, digest: Digest, fetched: Result<(ModSet, usize)>) -> Result<Option<LoadedMods>> {
        let (mods, count) = match fetched {
            Ok(fetched) => fetched,
            // The host may have saved again meanwhile, and no longer have that file.
            Err(_) if self.failed.replace(digest) != Some(digest) => return Ok(None),
            Err(error) => return Err(error),
        };
        // A mod that the guest does not have itself was agreed to, now or on an earlier visit.
        self.allowed
            .extend(mods.iter().map(|it| it.id().to_owned()).filter(|id| !self.downloader.has_local_mod(id)));
        (self.running, self.files_fetched) = (Some(digest), self.files_fetched + count);
        LoadedMods::from_set(mods, &self.art).map(Some).context("the host's mods do not load")
    }
}

fn start_planning(fetcher: &ModDownloader) -> Result<SyncState> {
    let fetcher = fetcher.clone();
    Ok(SyncState::Planning(Builder::new().spawn(move || fetcher.plan())?))
}
