//! Finds the mod that caused a problem which shows in another mod's code. The culprit is left out, and the other
//! mod loads.

use super::{Catalog, FieldChange, history::narrow_to_field, merge::merge, removal_notice};
use exile_data::{Id, ShapeError, SourceLocation, TableKey, Value};
use std::sync::Arc;

/// The patch that makes only this change.
fn as_patch(change: &FieldChange) -> Value {
    let nest = |inner, key: &TableKey| Value::Map([(key.clone(), inner)].into_iter().collect());
    change.path.0.iter().rev().fold(change.value.clone(), nest)
}

impl Catalog {
    /// The line that introduced a flaw. Later patches that add to the same list, or scale the same number, only
    /// pass it on.
    pub(super) fn origin_of_flaw(&self, kind: &str, id: &Id, flaw: &ShapeError) -> Option<SourceLocation> {
        let mut changes = self.history(kind, id);
        changes.retain(|change| !change.path.0.is_empty() && flaw.path.0.starts_with(&change.path.0));
        let field = changes.last().map(|last| last.path.clone());
        let has_flaw = |change: &&FieldChange| {
            Some(&change.path) == field.as_ref() && self.is_flawed_after(kind, id, change, flaw)
        };
        let earlier = changes.iter().rev().skip(1).take_while(has_flaw).last();
        match earlier {
            Some(first) => Some(narrow_to_field(first.origin.clone(), &flaw.path, &self.mods)),
            None => self.origin_of_field(kind, id, &flaw.path),
        }
    }

    /// Whether the definition would have that flaw with the field as this change left it.
    fn is_flawed_after(&self, kind: &str, id: &Id, change: &FieldChange, flaw: &ShapeError) -> bool {
        let Ok(shape) = self.kind(kind) else { return false };
        let Ok(mut value) = self.with_inherited_fields(kind, id) else { return false };
        merge(&mut value, &as_patch(change));
        // A number may have been scaled since, and an entry may have moved in its list.
        let is_same = |other: &ShapeError| {
            let is_same_number = matches!(change.value, Value::Number(_)) && other.path == change.path;
            is_same_number || (other.path.0.starts_with(&change.path.0) && other.message == flaw.message)
        };
        let resolve = |kind: &str, name: &str| self.resolve(kind, name, id.owner());
        !change.value.is_nil() && shape.check(&mut value, &resolve).iter().any(is_same)
    }

    /// The mod that made the removal which the message names, unless the user of the id depends on that mod.
    pub(crate) fn removal_culprit(&self, message: &str, user: &SourceLocation) -> Option<Arc<str>> {
        let removal = self.removed.values().find(|origin| message.ends_with(&removal_notice(origin)))?;
        (!self.mods.depends_on(&user.owner, &removal.owner)).then(|| removal.owner.clone())
    }

    /// The mod to blame when a patch function fails on a definition. A mod that depends on the patching mod must
    /// give it definitions that it can work with.
    pub(crate) fn culprit_of_failed_patch(&self, kind: &str, id: &Id, patcher: &str) -> Option<Arc<str>> {
        let dependent = || {
            (id.owner() != patcher && self.mods.depends_on(id.owner(), patcher)).then(|| id.owner().into())
        };
        self.culprit_of_invalid_definition(kind, id).or_else(dependent)
    }

    /// The mod that left a definition invalid, which no patch function has to expect.
    fn culprit_of_invalid_definition(&self, kind: &str, id: &Id) -> Option<Arc<str>> {
        // The ids that the definition names may still be defined later.
        let any_name = |_: &str, name: &str| Ok(name.into());
        let flaws = self.kind(kind).ok()?.check(&mut self.with_inherited_fields(kind, id).ok()?, &any_name);
        let origin = self.origin_of_flaw(kind, id, flaws.first()?)?;
        Some(self.author_at(kind, id, &origin))
    }

    /// The mod responsible for a line of a definition. If one mod's function defines something for another mod,
    /// that is the calling mod.
    pub(super) fn author_at(&self, kind: &str, id: &Id, line: &SourceLocation) -> Arc<str> {
        let draft = self.draft(kind, id).filter(|draft| draft.origin.owner == line.owner);
        draft.and_then(|draft| draft.callers.last()).unwrap_or(line).owner.clone()
    }
}
