//! Which line gave each field of a definition its value.

use super::{Catalog, FieldChange, merge::collect_changes};
use crate::mods::ModSet;
use exile_data::{Id, SourceLocation, TableKey, ValuePath};

impl Catalog {
    /// Every value that was given to a field of a definition or of those it extends, oldest first.
    pub fn history(&self, kind: &str, id: &Id) -> Vec<FieldChange> {
        let mut changes = Vec::new();
        let chain =
            self.inheritance_chain(kind, id).unwrap_or_else(|_| self.draft(kind, id).into_iter().collect());
        for draft in chain.into_iter().rev() {
            let first = changes.len();
            collect_changes(
                &draft.origin,
                draft.original.as_ref().unwrap_or(&draft.fields),
                &mut ValuePath::default(),
                &mut changes,
            );
            for change in &mut changes[first..] {
                change.callers = draft.callers.clone();
            }
            changes.extend(draft.history.iter().cloned());
        }
        for change in &mut changes {
            change.origin = narrow_to_field(change.origin.clone(), &change.path, &self.mods);
        }
        changes
    }

    /// The line that last set a field.
    pub(crate) fn origin_of_field(&self, kind: &str, id: &Id, path: &ValuePath) -> Option<SourceLocation> {
        let overlaps = |change: &FieldChange| {
            change.path.0.iter().zip(&path.0).all(|(a, b): (&TableKey, &TableKey)| a == b)
        };
        let last = self.history(kind, id).into_iter().rfind(overlaps).filter(|_| !path.0.is_empty());
        let origin = last.map(|change| change.origin).or(Some(self.draft(kind, id)?.origin.clone()))?;
        Some(narrow_to_field(origin, path, &self.mods))
    }
}

/// Moves an origin from the call that gave a table to the line of a field in it, if the source
/// spells that field out before the next statement begins.
pub(crate) fn narrow_to_field(mut origin: SourceLocation, path: &ValuePath, mods: &ModSet) -> SourceLocation {
    let Some(text) = mods.text_at(&origin) else { return origin };
    let lines = text.lines().zip(1..).skip((origin.line as usize).saturating_sub(1));
    let first = origin.line;
    let mut statement =
        lines.take_while(|(line, number)| *number == first || !line.trim_start().starts_with("exile."));
    let mut current = statement.next();
    for key in &path.0 {
        let TableKey::Text(key) = key else { continue };
        let name = key.rsplit(':').next().unwrap_or(key);
        let mut rest = statement.clone();
        if let Some(assignment) = current.into_iter().chain(&mut rest).find(|(line, _)| assigns(line, name)) {
            origin.line = assignment.1;
            current = Some(assignment);
            statement = rest;
        }
    }
    origin
}

fn assigns(line: &str, name: &str) -> bool {
    line.match_indices(name).any(|(start, _)| {
        let is_word = !line[..start].ends_with(|letter: char| letter.is_alphanumeric() || letter == '_');
        is_word && line[start + name.len()..].trim_start_matches(['"', '\'', ']', ' ']).starts_with('=')
    })
}
