//! The platform that this process runs on.

use crate::{native::NativePlatform, platform::Platform};
use std::sync::OnceLock;

static PLATFORM: OnceLock<Box<dyn Platform>> = OnceLock::new();

/// Replaces the operating system for the rest of the process.
///
/// # Panics
/// If anything in this crate has been used already: files and times of two platforms must not mix.
pub fn install(platform: impl Platform + 'static) {
    let result = PLATFORM.set(Box::new(platform));
    assert!(result.is_ok(), "a platform is in use already");
}

pub(crate) fn platform() -> &'static dyn Platform {
    PLATFORM.get_or_init(|| Box::new(NativePlatform::new())).as_ref()
}
