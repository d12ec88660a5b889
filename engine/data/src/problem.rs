//! Mistakes in scripts, and where they were made.

use serde::{Deserialize, Serialize};
use std::{fmt, sync::Arc};

/// A line in a mod's file.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SourceLocation {
    pub owner: Arc<str>,
    /// Relative to the mod's folder, with forward slashes.
    pub file: Arc<str>,
    /// From 1; 0 stands for the whole file.
    pub line: u32,
}

impl fmt::Display for SourceLocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.owner, self.file)?;
        if self.line > 0 { write!(f, ":{}", self.line) } else { Ok(()) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub origin: Option<SourceLocation>,
    pub message: String,
    /// The calls that led to it, innermost first.
    pub trace: Vec<SourceLocation>,
    /// The mod without which it would not have happened, where that is known. It need not be the origin's.
    pub culprit: Option<Arc<str>>,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    pub fn at(origin: SourceLocation, message: impl Into<String>) -> Self {
        Self { origin: Some(origin), ..Self::new(message) }
    }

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

/// The tail of a message about an unknown name: the likely one, or else the choices if they are few.
pub fn suggest<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const MAX_LISTED: usize = 16;
    const MAX_COMPARED_LENGTH: usize = 160;
    let mut known: Vec<&str> = known.into_iter().collect();
    known.sort_unstable();
    let short = |name: &str| name.rsplit(':').next().unwrap_or_default().to_lowercase();
    let typed = short(written);
    let nearest = known
        .iter()
        .filter(|_| typed.len() <= MAX_COMPARED_LENGTH)
        .map(|name| (strsim::osa_distance(&typed, &short(name)), name))
        .min()
        .filter(|(distance, _)| *distance <= (typed.len() + 1) / 3);
    match nearest {
        Some((_, name)) => format!("; did you mean `{name}`?"),
        None if (1..=MAX_LISTED).contains(&known.len()) => format!("; choose from {}", known.join(", ")),
        None => String::new(),
    }
}
