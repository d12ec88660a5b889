//! A definition as it would be if loading ended now, which is what a patch function is given.

use super::{
    Catalog, EXTENDS,
    merge::{drop_nils, merge},
};
use exile_data::{Id, TableKey, Value, ValueMap};

/// The inheritance chain of a definition, with the number of changes that each link has had. A missing parent comes
/// last, with `None`.
pub(crate) struct DefinitionRevision(Vec<(Id, Option<usize>)>);

impl Catalog {
    pub(crate) fn preview(&self, kind: &str, id: &Id) -> Result<Value, String> {
        let mut value = self
            .with_inherited_fields(kind, id)
            .map_err(|message| format!("`{EXTENDS}` of `{id}` {message}"))?;
        self.kind(kind)?.check(&mut value, &|kind: &str, name: &str| self.find_for(id, kind, name));
        Ok(value)
    }

    /// Like [`Self::preview`], for the given fields alone.
    pub(crate) fn preview_fields(&self, kind: &str, id: &Id, keys: &[TableKey]) -> Value {
        let chain = self.inheritance_chain(kind, id).unwrap_or_default();
        let mut fields = ValueMap::new();
        for key in keys {
            let mut value = Value::Nil;
            for draft in chain.iter().rev() {
                if let Value::Map(own) = &*draft.fields
                    && let Some(given) = own.get(key)
                {
                    merge(&mut value, given);
                }
            }
            drop_nils(&mut value);
            let field = self.kinds.get(kind).and_then(|record| record.field(&key.to_string()));
            if let Some(field) = field {
                if value.is_nil() {
                    value = field.default.clone();
                }
                field.shape.check(&mut value, &|kind: &str, name: &str| self.find_for(id, kind, name));
            }
            if !value.is_nil() {
                fields.insert(key.clone(), value);
            }
        }
        Value::Map(fields)
    }

    fn find_for(&self, user: &Id, kind: &str, name: &str) -> Result<Id, String> {
        self.find(kind, name, user.owner()).ok_or_else(String::new)
    }

    pub(crate) fn revision(&self, kind: &str, id: &Id) -> DefinitionRevision {
        let mut links = Vec::new();
        let mut next = Some(id.clone());
        for draft in self.inheritance_chain(kind, id).unwrap_or_default() {
            if let Some(id) = next {
                links.push((id, Some(draft.history.len())));
            }
            next = if let Value::Text(parent) = draft.fields.get(EXTENDS) {
                Some((**parent).into())
            } else {
                None
            };
        }
        if let Some(missing) = next {
            links.push((missing, None));
        }
        DefinitionRevision(links)
    }

    /// The fields that have changed since a revision. `None` if the whole definition may have changed. Removals are
    /// not noticed.
    pub(crate) fn fields_changed_since(
        &self,
        kind: &str,
        revision: &DefinitionRevision,
    ) -> Option<Vec<TableKey>> {
        let mut keys = Vec::new();
        for (id, changes) in &revision.0 {
            for change in self.draft(kind, id)?.history.get((*changes)?..)? {
                keys.push(change.path.0.first()?.clone());
            }
        }
        keys.sort();
        keys.dedup();
        Some(keys)
    }
}
