//! The reasons for which a save cannot be read or written.

/// The newest version of the format, which is the one that is written.
pub(super) const VERSION: u32 = 2;

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("it was saved by a newer FreeExile, in format {0}; this one reads up to {VERSION}")]
    Newer(u32),
    /// The file is as it was written, so the likely cause is a field that a later release has added.
    #[error("it was saved by a newer FreeExile, or by another program: {0}")]
    Unknown(String),
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("the game cannot be saved: {0}")]
    Unwritable(String),
}

pub(super) fn damaged(cause: impl ToString) -> SaveError {
    SaveError::Damaged(cause.to_string())
}

pub(super) fn unwritable(cause: impl ToString) -> SaveError {
    SaveError::Unwritable(cause.to_string())
}

/// Fails with [`SaveError::Damaged`] unless the condition holds.
pub(super) fn ensure(condition: bool, message: &str) -> Result<(), SaveError> {
    if condition { Ok(()) } else { Err(damaged(message)) }
}
