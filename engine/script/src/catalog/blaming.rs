//! Which mod is the cause of a problem that shows in another's code. That one is left out, and the other loads.

use super::{Catalog, removal_notice};
use exile_data::{Id, Origin};
use std::sync::Arc;

impl Catalog {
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
        let origin = self.blame(kind, id, &flaws.first()?.path)?;
        Some(self.author_at(kind, id, &origin))
    }

    /// A definition that one mod's function makes for another is that other's doing.
    pub(super) fn author_at(&self, kind: &str, id: &Id, line: &Origin) -> Arc<str> {
        let draft = self.draft(kind, id).filter(|draft| draft.origin.owner == line.owner);
        draft.and_then(|draft| draft.callers.last()).unwrap_or(line).owner.clone()
    }
}
