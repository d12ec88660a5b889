//! A result that the picture may not settle.

/// The likeliest reading of a sheet, and a message if it could also be read another way.
pub struct Guess<T> {
    pub value: T,
    pub ambiguity: Option<String>,
}

impl<T> Guess<T> {
    pub(super) fn certain(value: T) -> Self {
        Self { value, ambiguity: None }
    }

    pub fn warn_if_ambiguous(self, file: &str) -> T {
        if let Some(ambiguity) = self.ambiguity {
            log::warn!("warning: {file} is ambiguous: {ambiguity}");
        }
        self.value
    }
}
