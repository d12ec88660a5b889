//! Patches and inheritance. Tables with keys merge entry by entry; anything else is replaced.

use super::{Catalog, Draft, EXTENDS, FieldChange, MAX_INHERITANCE_DEPTH};
use exile_data::{Id, Problem, SourceLocation, TableKey, Value, ValuePath};

/// A nil in `patch` stays in `target`, to hide what a parent would give.
pub(super) fn merge(target: &mut Value, patch: &Value) {
    match (target, patch) {
        (Value::Map(target), Value::Map(patch)) => {
            // All new keys at once, or each would move the rest of the list.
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
        map.iter_mut().map(|(_, entry)| entry).for_each(drop_nils);
    }
}

/// The patch that turns one value into the other; `None` if they are equal.
fn diff(before: &Value, after: &Value) -> Option<Value> {
    let (Value::Map(old), Value::Map(new)) = (before, after) else {
        return (before != after).then(|| after.clone());
    };
    let changed = old
        .keys()
        .chain(new.keys())
        .filter_map(|key| Some((key.clone(), diff(before.child(key), after.child(key))?)));
    Some(changed.collect()).filter(|map: &exile_data::ValueMap| !map.is_empty()).map(Value::Map)
}

fn collect_changes(
    origin: &SourceLocation,
    value: &Value,
    path: &mut ValuePath,
    changes: &mut Vec<FieldChange>,
) {
    let Value::Map(map) = value else {
        let (origin, path, value) = (origin.clone(), path.clone(), value.clone());
        return changes.push(FieldChange { origin, callers: Default::default(), path, value });
    };
    for (key, entry) in map {
        path.0.push(key.clone());
        collect_changes(origin, entry, path, changes);
        path.0.pop();
    }
}

impl Catalog {
    /// Completes the bare names in a value that a mod wrote.
    fn normalize(&self, kind: &str, value: &mut Value, writer: &str) {
        if let Ok(shape) = self.kind(kind) {
            shape.normalize(value, &|kind: &str, name: &str| {
                self.find(kind, name, writer).ok_or_else(String::new)
            });
        }
    }

    pub(crate) fn qualify_names(&mut self, kind: &str, id: &Id) {
        let Some(mut own) =
            self.draft_mut(kind, id).map(|draft| std::mem::take(&mut draft.fields).into_value())
        else {
            return;
        };
        self.normalize(kind, &mut own, id.owner());
        if let Some(draft) = self.draft_mut(kind, id) {
            draft.fields = own.into();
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
        let mut own = std::mem::take(&mut draft.fields).into_value();
        draft.original.get_or_insert_with(|| own.clone());
        merge(&mut own, &patch);
        draft.fields = own.into();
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

    /// Warns where a table patch is about to undo one by a mod that it knows nothing of. A patch
    /// function sees the earlier value, so it undoes nothing unawares.
    pub(crate) fn warn_of_conflicts(&mut self, kind: &str, id: &Id, patch: &Value, origin: &SourceLocation) {
        let (mut patch, mut changes) = (patch.clone(), Vec::new());
        self.normalize(kind, &mut patch, &origin.owner);
        collect_changes(origin, &patch, &mut ValuePath::default(), &mut changes);
        let clash = |change: &FieldChange| {
            let earlier =
                self.draft(kind, id)?.history.iter().rfind(|earlier| earlier.path == change.path)?;
            let (path, first, last) = (&change.path, &earlier.origin, &origin.owner);
            let message = format!(
                "`{path}` of the {kind} `{id}` is set by `{}` at {first} and by `{last}`, which wins",
                first.owner
            );
            let is_unaware = earlier.value != change.value && !self.mods.depends_on(last, &first.owner);
            is_unaware.then(|| Problem::at(origin.clone(), message))
        };
        let warnings: Vec<Problem> = changes.iter().filter_map(clash).collect();
        self.warnings.extend(warnings);
    }

    /// A definition and those it extends, itself first. A parent that is missing ends the list.
    pub(super) fn inheritance_chain(&self, kind: &str, id: &Id) -> Result<Vec<&Draft>, String> {
        let (mut names, mut drafts) = (vec![id.clone()], Vec::new());
        while let Some(draft) = names.last().and_then(|name| self.draft(kind, name)) {
            drafts.push(draft);
            let Value::Text(parent) = draft.fields.get(EXTENDS) else { break };
            let is_circle = names.iter().any(|name| **name == **parent);
            names.push((**parent).into());
            if is_circle {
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

    /// Every value that was given to a field of a definition or of those it extends, oldest first.
    pub fn history(&self, kind: &str, id: &Id) -> Vec<FieldChange> {
        let mut changes = Vec::new();
        let lineage =
            self.inheritance_chain(kind, id).unwrap_or_else(|_| self.draft(kind, id).into_iter().collect());
        for draft in lineage.into_iter().rev() {
            let first = changes.len();
            collect_changes(
                &draft.origin,
                draft.original.as_ref().unwrap_or(&draft.fields),
                &mut ValuePath::default(),
                &mut changes,
            );
            changes[first..].iter_mut().for_each(|change| change.callers = draft.callers.clone());
            changes.extend(draft.history.iter().cloned());
        }
        for change in &mut changes {
            change.origin = crate::report::narrow_to_field(change.origin.clone(), &change.path, &self.mods);
        }
        changes
    }

    /// The line that is to blame for a field.
    pub(crate) fn origin_of_field(&self, kind: &str, id: &Id, path: &ValuePath) -> Option<SourceLocation> {
        let overlaps = |change: &FieldChange| {
            change.path.0.iter().zip(&path.0).all(|(a, b): (&TableKey, &TableKey)| a == b)
        };
        let last = self.history(kind, id).into_iter().rfind(overlaps).filter(|_| !path.0.is_empty());
        let origin = last.map(|change| change.origin).or(Some(self.draft(kind, id)?.origin.clone()))?;
        Some(crate::report::narrow_to_field(origin, path, &self.mods))
    }
}
