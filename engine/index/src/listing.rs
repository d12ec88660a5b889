//! What all of a player's indexes offer together.

use crate::{address::IndexAddress, format::Release};
use std::collections::BTreeMap;

#[derive(Clone, Debug)]
pub struct Offer {
    pub index: IndexAddress,
    pub release: Release,
}

/// Each mod's releases, the newest first.
#[derive(Default)]
pub struct Listing(BTreeMap<String, Vec<Offer>>);

impl Listing {
    /// A mod comes from the first index that lists it, so a later one cannot slip in a higher version.
    pub(crate) fn add(&mut self, index: &IndexAddress, mut releases: Vec<Release>) {
        releases.retain(|release| !self.0.contains_key(&release.manifest.id));
        releases.sort_by(|first, second| second.manifest.version.cmp(&first.manifest.version));
        for release in releases {
            self.0
                .entry(release.manifest.id.clone())
                .or_default()
                .push(Offer { index: index.clone(), release });
        }
    }

    pub fn offers(&self, id: &str) -> &[Offer] {
        self.0.get(id).map_or(&[], Vec::as_slice)
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// The newest release of each mod that has all these words in its id, name, description or authors. A pre-release
    /// stands for a mod only if it has no other.
    pub fn search(&self, query: &str) -> Vec<&Offer> {
        let query = query.to_lowercase();
        let is_found = |offer: &&Offer| {
            let it = &offer.release.manifest;
            let text =
                format!("{} {} {} {}", it.id, it.name, it.description, it.authors.join(" ")).to_lowercase();
            query.split_whitespace().all(|word| text.contains(word))
        };
        let newest = self.0.values().filter_map(|offers| {
            offers.iter().find(|offer| offer.release.manifest.version.pre.is_empty()).or(offers.first())
        });
        newest.filter(is_found).collect()
    }
}
