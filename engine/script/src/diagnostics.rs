//! What went wrong in mods, as an error.

use crate::{ModSet, render};
use exile_data::Problem;
use std::fmt;

/// Problems, with the sources that they point into.
#[derive(Clone, Debug)]
pub struct Diagnostics {
    pub problems: Vec<Problem>,
    pub mods: ModSet,
}

/// Each problem with its file, line and excerpt.
impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reports: Vec<String> = self.problems.iter().map(|problem| render(problem, &self.mods)).collect();
        f.write_str(&reports.join("\n"))
    }
}

impl Diagnostics {
    pub fn merge(mut self, other: Self) -> Self {
        self.problems.extend(other.problems);
        self
    }

    pub fn log_as_failed_reload(&self) {
        log::error!(
            "reload failed: {}\n{self}",
            self.problems.first().map(ToString::to_string).unwrap_or_default()
        );
    }
}

impl std::error::Error for Diagnostics {}

impl From<Vec<Problem>> for Diagnostics {
    fn from(problems: Vec<Problem>) -> Self {
        Self { problems, mods: ModSet::default() }
    }
}
