//! Transfers the host's mods to guests over HTTP: a manifest, and files that are named by their hashes.

mod download;
mod manifest;
mod plan;
mod publish;

pub use download::ModDownloader;
pub use plan::{DownloadPlan, MissingMod, check_manifest};
pub use publish::PublishedMods;
