//! Patches and inheritance. Tables with keys merge entry by entry; anything else is replaced.

use super::{Catalog, Draft, EXTENDS, FieldChange};
use exile_data::{Id, Problem, SourceLocation, TableKey, Value, ValueMap, ValuePath};

const MAX_INHERITANCE_DEPTH: usize = 32;

/// Merges `patch` into `target`. A nil in `patch` stays in `target`, to hide an inherited value.
pub(super) fn merge(target: &mut Value, patch: &Value) {
    match (target, patch) {
        (Value::Map(target), Value::Map(patch)) => {
            // The map is a sorted list, so inserting new keys one by one would shift it each time.
            let new = patch.keys().filter(|key| !target.contains_key(key));
            target.extend(new.map(|key| (key.clone(), Value::Nil)).collect::<Vec<_>>());
            for (key, entry) in patch {
                merge(&mut target[key], entry);
            }
        }
        (target, patch) => *target = patch.clone(),
    }
}

pub(super) fn drop_nils(value: &mut Value) {
    if let Value::Map(map) = value {
        map.retain(|_, entry| !entry.is_nil());
        for (_, entry) in map.iter_mut() {
            drop_nils(entry);
        }
    }
}

/// The patch that turns one value into the other; `None` if they are equal.
fn diff(before: &Value, after: &Value) -> Option<Value> {
    match (before, after) {
        (Value::Map(old), Value::Map(new)) => {
            let diff_entry = |key: &TableKey| Some((key.clone(), diff(before.child(key), after.child(key))?));
            let changed: ValueMap = old.keys().chain(new.keys()).filter_map(diff_entry).collect();
            (!changed.is_empty()).then_some(Value::Map(changed))
        }
        _ => (before != after).then(|| after.clone()),
    }
}

/// Adds one change for each leaf of `value`.
pub(super) fn collect_changes(
    origin: &SourceLocation,
    value: &Value,
    path: &mut ValuePath,
    changes: &mut Vec<FieldChange>,
) {
    let Value::Map(map) = value else {
        changes.push(FieldChange {
            origin: origin.clone(),
            callers: Default::default(),
            path: path.clone(),
            value: value.clone(),
        });
        return;
    };
    for (key, entry) in map {
        path.0.push(key.clone());
        collect_changes(origin, entry, path, changes);
        path.0.pop();
    }
}

impl Catalog {
    /// Completes the bare names in a value that a mod wrote.
    fn normalize(&self, kind: &str, value: &mut Value, mod_id: &str) {
        if let Ok(shape) = self.kind(kind) {
            shape.normalize(value, &|kind: &str, name: &str| {
                self.find(kind, name, mod_id).ok_or_else(String::new)
            });
        }
    }

    pub(crate) fn qualify_names(&mut self, kind: &str, id: &Id) {
        let Some(draft) = self.draft_mut(kind, id) else { return };
        let mut fields = std::mem::take(&mut draft.fields).into_value();
        self.normalize(kind, &mut fields, id.owner());
        if let Some(draft) = self.draft_mut(kind, id) {
            draft.fields = fields.into();
        }
    }

    pub(super) fn draft_mut(&mut self, kind: &str, id: &Id) -> Option<&mut Draft> {
        let draft = std::sync::Arc::make_mut(self.drafts.get_mut(kind)?.get_mut(id)?);
        draft.checked = None;
        Some(draft)
    }

    pub(crate) fn patch(&mut self, kind: &str, id: &Id, mut patch: Value, origin: &SourceLocation) {
        self.normalize(kind, &mut patch, &origin.owner);
        let mut changes = Vec::new();
        collect_changes(origin, &patch, &mut ValuePath::default(), &mut changes);
        let Some(draft) = self.draft_mut(kind, id) else { return };
        let mut fields = std::mem::take(&mut draft.fields).into_value();
        draft.original.get_or_insert_with(|| fields.clone());
        merge(&mut fields, &patch);
        draft.fields = fields.into();
        draft.history.extend(changes);
    }

    /// Records what a patch function did to the copy that it was given.
    pub(crate) fn patch_from_diff(
        &mut self,
        kind: &str,
        id: &Id,
        before: &Value,
        mut after: Value,
        origin: &SourceLocation,
    ) {
        self.normalize(kind, &mut after, &origin.owner);
        if let Some(patch) = diff(before, &after) {
            self.patch(kind, id, patch, origin);
        }
    }

    /// Warns if a table patch overrides a patch by a mod that its own mod does not depend on. Patch functions need
    /// no warning, since they see the earlier value.
    pub(crate) fn warn_of_conflicts(&mut self, kind: &str, id: &Id, patch: &Value, origin: &SourceLocation) {
        let mut patch = patch.clone();
        let mut changes = Vec::new();
        self.normalize(kind, &mut patch, &origin.owner);
        collect_changes(origin, &patch, &mut ValuePath::default(), &mut changes);
        let conflict = |change: &FieldChange| {
            let earlier =
                self.draft(kind, id)?.history.iter().rfind(|earlier| earlier.path == change.path)?;
            let path = &change.path;
            let first = &earlier.origin;
            let last = &origin.owner;
            let message = format!(
                "`{path}` of the {kind} `{id}` is set by `{}` at {first} and by `{last}`, which wins",
                first.owner
            );
            let is_unaware = earlier.value != change.value && !self.mods.depends_on(last, &first.owner);
            is_unaware.then(|| Problem::at(origin.clone(), message))
        };
        let warnings: Vec<Problem> = changes.iter().filter_map(conflict).collect();
        self.warnings.extend(warnings);
    }

    /// A definition and its ancestors, the definition first. A missing parent ends the list.
    pub(super) fn inheritance_chain(&self, kind: &str, id: &Id) -> Result<Vec<&Draft>, String> {
        let mut names = vec![id.clone()];
        let mut drafts = Vec::new();
        while let Some(draft) = names.last().and_then(|name| self.draft(kind, name)) {
            drafts.push(draft);
            let Value::Text(parent) = draft.fields.get(EXTENDS) else { break };
            let is_cycle = names.iter().any(|name| **name == **parent);
            names.push((**parent).into());
            if is_cycle {
                return Err(format!("goes in a circle: {}", names.join(" -> ")));
            }
            if names.len() > MAX_INHERITANCE_DEPTH {
                return Err(format!("goes more than {MAX_INHERITANCE_DEPTH} deep"));
            }
        }
        Ok(drafts)
    }

    /// A definition with what it inherits, unchecked.
    pub(super) fn with_inherited_fields(&self, kind: &str, id: &Id) -> Result<Value, String> {
        let mut value = Value::Nil;
        for draft in self.inheritance_chain(kind, id)?.into_iter().rev() {
            merge(&mut value, &draft.fields);
        }
        drop_nils(&mut value);
        Ok(value)
    }
}
