//! The problems of one VM. Each is reported once, and no line or mod can drown out the others.

use exile_data::{Problem, SourceLocation};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

const MAX_PER_MOD: usize = 200;
/// A line that fails again and again may word it differently each time.
const MAX_PER_LINE: usize = 16;

#[derive(Default)]
pub struct ProblemLog {
    pending: Vec<Problem>,
    seen: BTreeSet<Problem>,
    per_mod: BTreeMap<Arc<str>, usize>,
    per_line: BTreeMap<SourceLocation, usize>,
    /// The first problem since this was last taken, even one that has been reported before.
    pub latest: Option<Problem>,
}

impl ProblemLog {
    pub fn add(&mut self, problem: Problem) {
        self.latest.get_or_insert_with(|| problem.clone());
        let owner = problem.origin.as_ref().map(|origin| origin.owner.clone()).unwrap_or_default();
        if self.is_full(&owner) || self.seen.contains(&problem) {
            return;
        }
        *self.per_mod.entry(owner).or_default() += 1;
        self.seen.insert(problem.clone());
        self.pending.push(problem);
    }

    /// Adds the failure of a function that will be called again.
    pub fn add_recurring(&mut self, problem: Problem) {
        self.latest.get_or_insert_with(|| problem.clone());
        let count = self.per_line.entry(problem.origin.clone().unwrap_or_default()).or_default();
        if *count < MAX_PER_LINE && !self.seen.contains(&problem) {
            *count += 1;
            self.add(problem);
        }
    }

    pub fn pending_count(&self) -> usize {
        self.pending.len()
    }

    pub fn blame_since(&mut self, count: usize, culprit: &Arc<str>) {
        for problem in self.pending.iter_mut().skip(count) {
            problem.culprit.get_or_insert_with(|| culprit.clone());
        }
    }

    pub fn is_full(&self, owner: &str) -> bool {
        self.per_mod.get(owner).is_some_and(|count| *count >= MAX_PER_MOD)
    }

    pub fn take(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.pending)
    }
}
