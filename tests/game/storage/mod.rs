//! Files on disk: saves, settings, the watcher, and failures of the disk.

mod failures;
mod saves;
mod settings;
mod watching;
