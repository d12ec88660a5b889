//! The files of one mod, from a folder, a zip or the program itself: read to run the mod, or packed to pass it on.

mod archive;
mod entry;
mod folder;
mod index;
mod media;
mod package;
mod reading;
mod source;
mod withheld;

pub(crate) use entry::MAX_ENTRIES;
pub use entry::{MAX_MOD_BYTES, ModFiles};
pub use package::ModPackage;
pub use source::ModSource;
pub use withheld::REQUESTS_FOLDER;
