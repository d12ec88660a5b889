//! What the mod screen remembers from frame to frame.

use exile_index::{Listing, LockFile, Offer};

const MAX_FOUND: usize = 200;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum ModPage {
    #[default]
    Installed,
    Find,
    Indexes,
    Profiles,
    Games,
}

/// What the mod screen shows of the data folder. It is read again after each action.
#[derive(Default)]
pub struct StoredMods {
    pub indexes: Vec<String>,
    pub profiles: Vec<(String, Result<LockFile, String>)>,
    pub last_change: Option<Vec<String>>,
}

#[derive(Default)]
pub struct ModScreen {
    pub page: ModPage,
    /// The index of the row whose details show.
    pub selected: usize,
    /// The text in the page's field.
    pub typed: String,
    /// What has just been done.
    pub notice: String,
    pub stored: Option<StoredMods>,
    /// Whether the indexes have been asked for their lists since the screen opened.
    pub has_asked: bool,
    listing: Option<Listing>,
    /// The last query, and what it found.
    found: Option<(String, Vec<Offer>)>,
}

impl ModScreen {
    pub fn at(page: ModPage) -> Self {
        Self { page, ..Self::default() }
    }

    pub fn set_listing(&mut self, listing: Listing) {
        self.listing = Some(listing);
        self.found = None;
    }

    pub fn forget_listing(&mut self) {
        self.listing = None;
        self.found = None;
        self.has_asked = false;
    }

    /// Searches again if the query has changed.
    pub fn search(&mut self) {
        if let Some(listing) = &self.listing
            && self.found.as_ref().is_none_or(|(query, _)| *query != self.typed)
        {
            let offers = listing.search(&self.typed).into_iter().take(MAX_FOUND).cloned().collect();
            self.found = Some((self.typed.clone(), offers));
        }
    }

    /// `None` until the indexes have answered.
    pub fn found(&self) -> Option<&[Offer]> {
        self.found.as_ref().map(|(_, offers)| &offers[..])
    }
}
