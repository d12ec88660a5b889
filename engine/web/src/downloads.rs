//! Downloads from indexes of mods, through the page's `fetch`.

use crate::{bridge, messages::ToPage};
use anyhow::{Result, anyhow};
use exile_index::{Download, Fetch, Progress};
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    sync::Arc,
    task::Poll,
};

struct Slot {
    progress: Arc<Progress>,
    result: Option<Result<Vec<u8>>>,
}

thread_local! {
    static SLOTS: RefCell<BTreeMap<u32, Slot>> = RefCell::default();
    static LAST_NUMBER: Cell<u32> = const { Cell::new(0) };
}

pub struct PageFetcher;

/// Dropping it stops the download.
struct Pending(u32);

pub fn receive_progress(download: u32, bytes: u64) {
    SLOTS.with_borrow_mut(|slots| {
        if let Some(slot) = slots.get_mut(&download)
            && let Err(error) = slot.progress.advance(bytes)
        {
            slot.result = Some(Err(error));
        }
    });
}

pub fn receive_end(download: u32, error: Option<String>, body: Vec<u8>) {
    SLOTS.with_borrow_mut(|slots| {
        if let Some(slot) = slots.get_mut(&download) {
            slot.result = Some(error.map_or(Ok(body), |error| Err(anyhow!(error))));
        }
    });
}

impl Fetch for PageFetcher {
    fn get(&self, url: String, max_bytes: u64, progress: Arc<Progress>) -> Download {
        LAST_NUMBER.set(LAST_NUMBER.get() + 1);
        let pending = Pending(LAST_NUMBER.get());
        SLOTS.with_borrow_mut(|slots| slots.insert(pending.0, Slot { progress, result: None }));
        bridge::send(&ToPage::StartFetch { download: pending.0, url, max_bytes }, &[]);
        Box::pin(std::future::poll_fn(move |_| pending.take_result().map_or(Poll::Pending, Poll::Ready)))
    }
}

impl Pending {
    fn take_result(&self) -> Option<Result<Vec<u8>>> {
        SLOTS.with_borrow_mut(|slots| slots.get_mut(&self.0)?.result.take())
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        SLOTS.with_borrow_mut(|slots| slots.remove(&self.0));
        bridge::send(&ToPage::StopFetch { download: self.0 }, &[]);
    }
}
