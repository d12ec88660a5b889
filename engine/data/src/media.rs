//! A picture or sound in a mod. Mods are read again after every edit, so these bytes are read only when needed.

use std::{borrow::Cow, fmt, io, sync::Arc};

#[derive(Clone)]
pub struct Media {
    /// The revision changes whenever the bytes may have.
    pub revision: u64,
    pub read: Arc<dyn Fn() -> io::Result<Cow<'static, [u8]>> + Send + Sync>,
}

impl PartialEq for Media {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

impl fmt::Debug for Media {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Media({:x})", self.revision)
    }
}
