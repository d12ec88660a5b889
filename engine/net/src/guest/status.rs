//! The stages of a visit, as a window shows them.

use crate::MissingMod;

#[derive(Clone, Debug, PartialEq)]
pub enum GuestStatus {
    Connecting,
    /// Nothing is downloaded until [`crate::Guest::allow_download`] is called.
    AwaitingConsent(Vec<MissingMod>),
    /// The number is the progress, from 0 to 1.
    Downloading(f32),
    Playing,
    Reconnecting,
    Ended(VisitEnd),
}

/// Why a visit has ended.
#[derive(Clone, Debug, PartialEq)]
pub struct VisitEnd {
    pub reason: String,
    pub is_failure: bool,
}

impl VisitEnd {
    pub(super) fn left_voluntarily() -> Self {
        Self { reason: "you have left the game".into(), is_failure: false }
    }
}
