//! Which mod is the cause of a problem that shows in another's code. That one is left out, and the other loads.

use super::{Catalog, Change, merging::merge, removal_notice};
use exile_data::{Flaw, Id, Key, Origin, Value};
use std::sync::Arc;

/// The patch that sets just that field.
fn as_patch(change: &Change) -> Value {
    let nest = |inner, key: &Key| Value::Map([(key.clone(), inner)].into_iter().collect());
    change.path.0.iter().rev().fold(change.value.clone(), nest)
}

impl Catalog {
    /// The line that brought a flaw in. Later patches that add to the same list, or scale the same number,
    /// only pass it on.
    pub(super) fn blame_for(&self, kind: &str, id: &Id, flaw: &Flaw) -> Option<Origin> {
        let mut changes = self.history(kind, id);
        changes.retain(|change| !change.path.0.is_empty() && flaw.path.0.starts_with(&change.path.0));
        let field = changes.last().map(|last| last.path.clone());
        let has_flaw = |change: &&Change| {
            Some(&change.path) == field.as_ref() && self.is_flawed_after(kind, id, change, flaw)
        };
        let earlier = changes.iter().rev().skip(1).take_while(has_flaw).last();
        match earlier {
            Some(first) => Some(crate::report::narrow(first.origin.clone(), &flaw.path, &self.mods)),
            None => self.blame(kind, id, &flaw.path),
        }
    }

    /// Whether the definition would have that flaw with the field as this change left it.
    fn is_flawed_after(&self, kind: &str, id: &Id, change: &Change, flaw: &Flaw) -> bool {
        let (Ok(shape), Ok(mut value)) = (self.kind(kind), self.inherited(kind, id)) else { return false };
        merge(&mut value, &as_patch(change));
        // A number may have been scaled since, and an entry may have moved in its list.
        let is_same = |found: &Flaw| match (&change.value, found.path == change.path) {
            (Value::Number(_), true) => true,
            _ => found.path.0.starts_with(&change.path.0) && found.message == flaw.message,
        };
        let resolve = |kind: &str, name: &str| self.resolve(kind, name, id.owner());
        !change.value.is_nil() && shape.check(&mut value, &resolve).iter().any(is_same)
    }

    /// The mod whose removal the message tells of, unless the line at fault had reason to know of it.
    pub(crate) fn remover_in(&self, message: &str, user: &Origin) -> Option<Arc<str>> {
        let removal = self.removed.values().find(|origin| message.ends_with(&removal_notice(origin)))?;
        (!self.mods.builds_on(&user.owner, &removal.owner)).then(|| removal.owner.clone())
    }

    /// A mod that builds on the patching one has to give it definitions that it can work with.
    pub(crate) fn culprit_of_failed_patch(&self, kind: &str, id: &Id, patcher: &str) -> Option<Arc<str>> {
        let builder =
            || (id.owner() != patcher && self.mods.builds_on(id.owner(), patcher)).then(|| id.owner().into());
        self.spoiler_of(kind, id).or_else(builder)
    }

    /// The mod that has left a definition in a state that no patch function need expect.
    fn spoiler_of(&self, kind: &str, id: &Id) -> Option<Arc<str>> {
        // What it names may yet be defined.
        let any_name = |_: &str, name: &str| Ok(name.into());
        let flaws = self.kind(kind).ok()?.check(&mut self.inherited(kind, id).ok()?, &any_name);
        let origin = self.blame_for(kind, id, flaws.first()?)?;
        Some(self.author_at(kind, id, &origin))
    }

    /// A definition that one mod's function makes for another is that other's doing.
    pub(super) fn author_at(&self, kind: &str, id: &Id, line: &Origin) -> Arc<str> {
        let draft = self.draft(kind, id).filter(|draft| draft.origin.owner == line.owner);
        draft.and_then(|draft| draft.callers.last()).unwrap_or(line).owner.clone()
    }
}
