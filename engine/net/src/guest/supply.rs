//! Keeps a guest's mods the same as the host's. The manifest's hash comes over the encrypted connection, and
//! nothing is fetched or run that does not match it.

use super::Status;
use crate::{
    Digest,
    files::{Fetcher, Offer},
};
use anyhow::{Context, Result, anyhow, ensure};
use exile_host::Loaded;
use exile_script::{ArtCache, ModSet};
use std::{
    collections::BTreeSet,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    thread::{Builder, JoinHandle},
};

/// Ticks for which a manifest may be other than announced: the news of a reload may lag behind it.
const PATIENCE: u32 = crate::seconds(10);
const BETWEEN_LOOKS: u32 = crate::seconds(1);

enum Stage {
    Idle,
    Looking(JoinHandle<Result<Offer>>),
    /// With the ticks for which it has waited for its hash to be announced.
    Offered(Box<Offer>, u32),
    Fetching {
        digest: Digest,
        job: JoinHandle<Result<(ModSet, usize)>>,
        done: Arc<AtomicU64>,
        bytes: u64,
    },
}

pub struct Supply {
    fetcher: Fetcher,
    art: ArtCache,
    stage: Stage,
    expected: Option<Digest>,
    running: Option<Digest>,
    /// That of the last mods that could not be fetched. They are tried once more.
    failed: Option<Digest>,
    /// The ids of the mods that the player has agreed to.
    allowed: BTreeSet<String>,
    /// The ticks since a manifest last was as announced.
    mismatched_for: u32,
    pub files_fetched: usize,
}

fn outcome<T>(job: JoinHandle<Result<T>>) -> Result<T> {
    job.join().map_err(|_| anyhow!("fetching the mods broke off"))?
}

impl Supply {
    /// It looks at once, since HTTP can say why an invitation fails and the game's connection cannot.
    pub fn new(fetcher: Fetcher, art: ArtCache) -> Result<Self> {
        let (stage, allowed) = (look(&fetcher)?, BTreeSet::new());
        Ok(Self {
            fetcher,
            art,
            stage,
            expected: None,
            running: None,
            failed: None,
            allowed,
            mismatched_for: 0,
            files_fetched: 0,
        })
    }

    pub fn expect(&mut self, digest: Digest) {
        (self.expected, self.mismatched_for) = (Some(digest), 0);
    }

    pub fn forget_expected(&mut self) {
        self.expected = None;
    }

    pub fn is_current(&self) -> bool {
        self.expected.is_some() && self.expected == self.running
    }

    pub fn is_idle(&self) -> bool {
        matches!(self.stage, Stage::Idle)
    }

    pub fn status(&self) -> Option<Status> {
        match &self.stage {
            Stage::Offered(offer, _) if Some(offer.digest) == self.expected => {
                let unasked: Vec<_> =
                    offer.wanted().into_iter().filter(|it| !self.allowed.contains(&it.id)).collect();
                (!unasked.is_empty()).then_some(Status::Asking(unasked))
            }
            Stage::Fetching { done, bytes: bytes @ 1.., .. } if self.running.is_none() => {
                Some(Status::Fetching(done.load(Ordering::Relaxed) as f32 / *bytes as f32))
            }
            _ => None,
        }
    }

    pub fn allow(&mut self) {
        if let Some(Status::Asking(wanted)) = self.status() {
            self.allowed.extend(wanted.into_iter().map(|it| it.id));
        }
    }

    pub fn advance(&mut self) -> Result<Option<Loaded>> {
        let is_asking = matches!(self.status(), Some(Status::Asking(_)));
        self.stage = match std::mem::replace(&mut self.stage, Stage::Idle) {
            Stage::Idle if self.expected.is_some() && !self.is_current() => look(&self.fetcher)?,
            Stage::Looking(job) if job.is_finished() => Stage::Offered(Box::new(outcome(job)?), 0),
            Stage::Offered(offer, _) if Some(offer.digest) == self.expected && !is_asking => {
                let (digest, bytes) = (offer.digest, offer.wanted().iter().map(|it| it.bytes).sum());
                let (fetcher, done) = (self.fetcher.clone(), Arc::new(AtomicU64::new(0)));
                let progress = done.clone();
                let job = Builder::new().spawn(move || fetcher.fetch(*offer, &progress))?;
                Stage::Fetching { digest, job, done, bytes }
            }
            Stage::Offered(offer, ticks) if !is_asking && self.expected.is_some() => {
                self.mismatched_for += 1;
                ensure!(self.mismatched_for < PATIENCE, "the mods on offer are not those that the host runs");
                if ticks < BETWEEN_LOOKS { Stage::Offered(offer, ticks + 1) } else { Stage::Idle }
            }
            Stage::Fetching { digest, job, .. } if job.is_finished() => {
                return self.load(digest, outcome(job));
            }
            waiting => waiting,
        };
        Ok(None)
    }

    fn load(&mut self, digest: Digest, fetched: Result<(ModSet, usize)>) -> Result<Option<Loaded>> {
        let (mods, count) = match fetched {
            Ok(fetched) => fetched,
            // The host may have saved again meanwhile, and no longer have that file.
            Err(_) if self.failed.replace(digest) != Some(digest) => return Ok(None),
            Err(error) => return Err(error),
        };
        // A mod that the guest does not have itself was agreed to, now or on an earlier visit.
        self.allowed.extend(mods.iter().map(|it| it.id().to_owned()).filter(|id| !self.fetcher.owns(id)));
        (self.running, self.files_fetched) = (Some(digest), self.files_fetched + count);
        Loaded::of(mods, &self.art).map(Some).context("the host's mods do not load")
    }
}

fn look(fetcher: &Fetcher) -> Result<Stage> {
    let fetcher = fetcher.clone();
    Ok(Stage::Looking(Builder::new().spawn(move || fetcher.offer())?))
}
