//! Reading one file of an index, and how far that has come.

use crate::address::{IndexAddress, encode_path};
use anyhow::{Context, Result, ensure};
use std::{
    io::Read,
    pin::Pin,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
};

pub type Download = Pin<Box<dyn Future<Output = Result<Vec<u8>>> + Send>>;

/// A platform's way to the web.
pub trait Fetch: Send + Sync {
    /// Fails on any answer but a whole body of at most `max_bytes`. It reports the bytes as they come.
    fn get(&self, url: String, max_bytes: u64, progress: Arc<Progress>) -> Download;
}

/// Shared between a job and whoever shows it.
#[derive(Default)]
pub struct Progress {
    done: AtomicU64,
    total: AtomicU64,
    is_cancelled: AtomicBool,
}

impl Progress {
    pub(crate) fn begin(&self, total: u64) {
        self.done.store(0, Relaxed);
        self.total.store(total, Relaxed);
    }

    /// Fails once the job is cancelled.
    pub fn advance(&self, bytes: u64) -> Result<()> {
        self.done.fetch_add(bytes, Relaxed);
        ensure!(!self.is_cancelled.load(Relaxed), "it was cancelled");
        Ok(())
    }

    /// The bytes that have come, and those of all downloads. The second is 0 while it is not known.
    pub fn bytes(&self) -> [u64; 2] {
        [self.done.load(Relaxed), self.total.load(Relaxed)]
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }
}

pub(crate) fn too_long(max_bytes: u64) -> String {
    format!(
        "it is longer than the {max_bytes} bytes that it may have, so it has been altered or its index is out of date"
    )
}

pub(crate) fn read_limited(mut reader: impl Read, max_bytes: u64, progress: &Progress) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut piece = vec![0; 1 << 16];
    loop {
        let length = reader.read(&mut piece)?;
        if length == 0 {
            return Ok(bytes);
        }
        bytes.extend(&piece[..length]);
        ensure!(bytes.len() as u64 <= max_bytes, too_long(max_bytes));
        progress.advance(length as u64)?;
    }
}

pub(crate) async fn read_file(
    fetcher: &dyn Fetch,
    index: &IndexAddress,
    path: &str,
    max_bytes: u64,
    progress: &Arc<Progress>,
) -> Result<Vec<u8>> {
    match index {
        IndexAddress::Web(folder) => {
            let url = format!("{folder}{}", encode_path(path));
            fetcher
                .get(url.clone(), max_bytes, progress.clone())
                .await
                .with_context(|| format!("cannot fetch {url}"))
        }
        IndexAddress::Folder(folder) => {
            let path = folder.join(path);
            let read = || {
                ensure!(
                    exile_os::files::is_dir(folder),
                    "there is no such folder; an address on the web begins with https://"
                );
                // A pipe would never end.
                ensure!(exile_os::files::is_file(&path), "there is no such file");
                read_limited(exile_os::files::open(&path)?, max_bytes, progress)
            };
            read().with_context(|| format!("cannot read {}", path.display()))
        }
    }
}
