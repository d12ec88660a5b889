//! Which mod is the cause of a problem that shows in another's code. That one is left out, and the other loads.

use super::{Catalog, FieldChange, merging::merge, removal_notice};
use exile_data::{Id, ShapeError, SourceLocation, TableKey, Value};
use std::sync::Arc;

/// The patch that sets just that field.
fn as_patch(change: &FieldChange) -> Value {
    let nest = |inner, key: &TableKey| Value::Map([(key.clone(), inner)].into_iter().collect());
    change.path.0.iter().rev().fold(change.value.clone(), nest)
}

impl Catalog {
    /// The line that brought a flaw in. Later patches that add to the same list, or scale the same number,
    /// only pass it on.
    pub(super) fn origin_of_flaw(&self, kind: &str, id: &Id, flaw: &ShapeError) -> Option<SourceLocation> {
        let mut changes = self.history(kind, id);
        changes.retain(|change| !change.path.0.is_empty() && flaw.path.0.starts_with(&change.path.0));
        let field = changes.last().map(|last| last.path.clone());
        let has_flaw = |change: &&FieldChange| {
            Some(&change.path) == field.as_ref() && self.is_flawed_after(kind, id, change, flaw)
        };
        let earlier = changes.iter().rev().skip(1).take_while(has_flaw).last();
        match earlier {
            Some(first) => Some(crate::report::narrow_to_field(first.origin.clone(), &flaw.path, &self.mods)),
            None => self.origin_of_field(kind, id, &flaw.path),
        }
    }

    /// Whether the definition would have that flaw with the field as this change left it.
    fn is_flawed_after(&self, kind: &str, id: &Id, change: &FieldChange, flaw: &ShapeError) -> bool {
        let (Ok(shape), Ok(mut value)) = (self.kind(kind), self.with_inherited_fields(kind, id)) else {
            return false;
        };
        merge(&mut value, &as_patch(change));
        // A number may have been scaled since, and an entry may have moved in its list.
        let is_same = |found: &ShapeError| match (&change.value, found.path == change.path) {
            (Value::Number(_), true) => true,
            _ => found.path.0.starts_with(&change.path.0) && found.message == flaw.message,
        };
        let resolve = |kind: &str, name: &str| self.resolve(kind, name, id.owner());
        !change.value.is_nil() && shape.check(&mut value, &resolve).iter().any(is_same)
    }

    /// The mod whose removal the message tells of, unless the line at fault had reason to know of it.
    pub(crate) fn removal_culprit(&self, message: &str, user: &SourceLocation) -> Option<Arc<str>> {
        let removal = self.removed.values().find(|origin| message.ends_with(&removal_notice(origin)))?;
        (!self.mods.depends_on(&user.owner, &removal.owner)).then(|| removal.owner.clone())
    }

    /// A mod that builds on the patching one has to give it definitions that it can work with.
    pub(crate) fn culprit_of_failed_patch(&self, kind: &str, id: &Id, patcher: &str) -> Option<Arc<str>> {
        let builder = || {
            (id.owner() != patcher && self.mods.depends_on(id.owner(), patcher)).then(|| id.owner().into())
        };
        self.culprit_of_invalid_definition(kind, id).or_else(builder)
    }

    /// The mod that has left a definition in a state that no patch function need expect.
    fn culprit_of_invalid_definition(&self, kind: &str, id: &Id) -> Option<Arc<str>> {
        // What it names may yet be defined.
        let any_name = |_: &str, name: &str| Ok(name.into());
        let flaws = self.kind(kind).ok()?.check(&mut self.with_inherited_fields(kind, id).ok()?, &any_name);
        let origin = self.origin_of_flaw(kind, id, flaws.first()?)?;
        Some(self.author_at(kind, id, &origin))
    }

    /// A definition that one mod's function makes for another is that other's doing.
    pub(super) fn author_at(&self, kind: &str, id: &Id, line: &SourceLocation) -> Arc<str> {
        let draft = self.draft(kind, id).filter(|draft| draft.origin.owner == line.owner);
        draft.and_then(|draft| draft.callers.last()).unwrap_or(line).owner.clone()
    }
}
