//! Diagnostics for scripts, with their source locations.

use serde::{Deserialize, Serialize};
use std::{fmt, sync::Arc};

/// A line in a mod's file.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SourceLocation {
    /// The mod's id.
    pub owner: Arc<str>,
    /// The path from the mod's folder, with forward slashes.
    pub file: Arc<str>,
    /// Lines count from 1, and 0 stands for the whole file.
    pub line: u32,
}

impl fmt::Display for SourceLocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.owner, self.file)?;
        if self.line > 0 { write!(f, ":{}", self.line) } else { Ok(()) }
    }
}

/// One diagnostic: a mistake in a mod.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub origin: Option<SourceLocation>,
    pub message: String,
    /// The calls that led to the problem, innermost first.
    pub trace: Vec<SourceLocation>,
    /// The mod that caused the problem, if that is known. It need not be the mod of `origin`.
    pub culprit: Option<Arc<str>>,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    pub fn at(origin: SourceLocation, message: impl Into<String>) -> Self {
        Self { origin: Some(origin), ..Self::new(message) }
    }

    /// Whether that mod is at fault: the culprit, or else the mod of the origin.
    pub fn blames(&self, mod_id: &str) -> bool {
        let culprit = self.culprit.as_ref().or(self.origin.as_ref().map(|origin| &origin.owner));
        culprit.is_some_and(|culprit| **culprit == *mod_id)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.origin {
            Some(origin) => write!(f, "{origin}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for Problem {}

/// The tail of a message about an unknown name: the most similar known name, or else the choices if they are few.
pub fn suggest<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const MAX_LISTED: usize = 16;
    const MAX_COMPARED_LENGTH: usize = 160;
    let mut known: Vec<&str> = known.into_iter().collect();
    known.sort_unstable();
    let bare_name = |name: &str| name.rsplit(':').next().unwrap_or_default().to_lowercase();
    let written_name = bare_name(written);
    let nearest = known
        .iter()
        .filter(|_| written_name.len() <= MAX_COMPARED_LENGTH)
        .map(|name| (strsim::osa_distance(&written_name, &bare_name(name)), name))
        .min()
        .filter(|(distance, _)| *distance <= (written_name.len() + 1) / 3);
    match nearest {
        Some((_, name)) => format!("; did you mean `{name}`?"),
        None if (1..=MAX_LISTED).contains(&known.len()) => format!("; choose from {}", known.join(", ")),
        None => String::new(),
    }
}
