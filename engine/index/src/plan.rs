//! What a player asks for, and the steps that it takes.

use crate::{
    inventory::LocalCopy,
    listing::Offer,
    profiles::{LockFile, LockedMod},
};
use exile_script::Manifest;
use exile_storage::StoredValues;
use semver::VersionReq;

#[derive(Clone)]
pub enum Request {
    /// The newest version that fits, within the range if there is one.
    Install { id: String, range: Option<VersionReq> },
    /// These mods, or with none all that are on.
    Update(Vec<String>),
    /// This mod, and those that need it.
    Remove(String),
    /// The mods and settings of a lock file, and no others.
    UseLock(LockFile),
    /// The mods that a save was played with, and not those in `off`.
    UseExactly { mods: Vec<LockedMod>, off: Vec<String> },
}

#[derive(Clone, Debug)]
pub(crate) enum Origin {
    Index(Offer),
    /// An earlier change has replaced or removed it.
    Shelf(LocalCopy),
}

#[derive(Clone, Debug)]
pub(crate) struct Install {
    pub origin: Origin,
    /// The hash that its files must have.
    pub contents: Option<String>,
    pub replaces: Option<LocalCopy>,
}

#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub(crate) installs: Vec<Install>,
    pub(crate) removals: Vec<LocalCopy>,
    /// The mods that are only switched, each with whether it is then on.
    pub(crate) switches: Vec<(String, bool)>,
    pub(crate) settings: Option<StoredValues>,
    /// What the player may not expect, and should agree to.
    pub warnings: Vec<String>,
    /// Why it does less than was asked.
    pub notes: Vec<String>,
}

impl Install {
    pub fn manifest(&self) -> &Manifest {
        match &self.origin {
            Origin::Index(offer) => &offer.release.manifest,
            Origin::Shelf(copy) => &copy.manifest,
        }
    }
}

impl Plan {
    pub fn download_bytes(&self) -> u64 {
        let bytes = |install: &Install| {
            if let Origin::Index(offer) = &install.origin { offer.release.bytes } else { 0 }
        };
        self.installs.iter().map(bytes).sum()
    }

    /// A line for each step. There are none if all is as asked already.
    pub fn steps(&self) -> Vec<String> {
        let installs = self.installs.iter().map(|install| {
            let Manifest { id, version, .. } = install.manifest();
            match &install.replaces {
                Some(old) => format!("change {id} from {} to {version}", old.manifest.version),
                None => format!("install {id} {version}"),
            }
        });
        let removals =
            self.removals.iter().map(|copy| format!("remove {} {}", copy.manifest.id, copy.manifest.version));
        let switches = self
            .switches
            .iter()
            .map(|(id, is_on)| format!("switch {} {id}", if *is_on { "on" } else { "off" }));
        let settings = self.settings.as_ref().map(|_| "change the mods' settings".into());
        installs.chain(removals).chain(switches).chain(settings).collect()
    }
}
