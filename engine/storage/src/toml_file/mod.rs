//! TOML files that both the game and its players write. A bad entry costs only itself, and a change
//! touches nothing else: comments, order, unknown keys and bad entries all stay.

mod editing;
mod syntax;
mod values;

pub use values::StoredValues;

use crate::files;
use anyhow::{Context, Result};
use exile_data::Problem;
use serde::{Serialize, de::DeserializeOwned};
use std::path::Path;
use syntax::{IgnoredEntry, ValidText};
use toml::{Table, Value};

/// Every field of `T` needs a default. A missing file reads as an empty one.
pub(crate) fn read<T: DeserializeOwned>(path: &Path) -> Result<(T, Vec<Problem>)> {
    let read =
        || -> Result<(T, Vec<IgnoredEntry>)> { parse_leniently(&ValidText::new(&read_or_empty(path)?)?) };
    let (value, ignored) = read().with_context(|| format!("cannot read {}", path.display()))?;
    let problem =
        |IgnoredEntry { line, message }| Problem::new(format!("{}:{line}: {message}", path.display()));
    Ok((value, ignored.into_iter().map(problem).collect()))
}

/// Applies a change to the file's value. A file that cannot be read at all is left as it is.
pub(crate) fn edit<T: Serialize + DeserializeOwned>(path: &Path, change: impl FnOnce(&mut T)) -> Result<()> {
    let changed = || edit_text(&read_or_empty(path)?, change);
    let text = changed().with_context(|| format!("cannot read {}", path.display()))?;
    files::write_creating_dirs(path, text.as_bytes())
}

fn read_or_empty(path: &Path) -> Result<String> {
    if exile_os::files::exists(path) { files::read_text(path) } else { Ok(String::new()) }
}

fn edit_text<T: Serialize + DeserializeOwned>(text: &str, change: impl FnOnce(&mut T)) -> Result<String> {
    let valid = ValidText::new(text)?;
    let (mut value, _) = parse_leniently::<T>(&valid)?;
    // A new file lists the defaults too, to show what can be set.
    let before = if text.is_empty() { Table::new() } else { Table::try_from(&value)? };
    change(&mut value);
    let edited = editing::apply(&valid.text, &before, &Table::try_from(&value)?)?;
    let restored = syntax::restore(&edited.text, &edited.keys);
    Ok(if text.contains("\r\n") { restored.replace('\n', "\r\n") } else { restored })
}

fn parse_leniently<T: DeserializeOwned>(valid: &ValidText) -> Result<(T, Vec<IgnoredEntry>)> {
    let mut table: Table = valid.text.parse()?;
    let mut rejected = Vec::new();
    remove_invalid::<T>(&mut table, &[], &mut rejected);
    let document = toml_edit::Document::parse(&valid.text)?;
    let mut ignored = valid.ignored.clone();
    for (keys, reason) in rejected {
        let item = keys.iter().try_fold(document.as_item(), |item, key| item.get(key));
        let line = valid.line_at(item.and_then(toml_edit::Item::span).unwrap_or_default().start);
        ignored.push(IgnoredEntry {
            line,
            message: format!("a value of `{}` is ignored: {reason}", keys.join(".")),
        });
    }
    ignored.sort_by_key(|entry| entry.line);
    Ok((table.try_into()?, ignored))
}

/// Why `T` would reject a file that held only this value under these keys.
fn rejection_reason<T: DeserializeOwned>(keys: &[String], value: Value) -> Option<String> {
    let nest = |inner, key: &String| Value::Table(Table::from_iter([(key.clone(), inner)]));
    Some(keys.iter().rev().fold(value, nest).try_into::<T>().err()?.message().trim().to_owned())
}

/// Removes the smallest parts that `T` rejects from the table at `parents`, and lists their keys with the reasons.
fn remove_invalid<T: DeserializeOwned>(
    table: &mut Table,
    parents: &[String],
    rejected: &mut Vec<(Vec<String>, String)>,
) {
    table.retain(|key, value| {
        let keys = [parents, &[key.to_owned()]].concat();
        let Some(reason) = rejection_reason::<T>(&keys, value.clone()) else { return true };
        match value {
            Value::Table(inner) if rejection_reason::<T>(&keys, Table::new().into()).is_none() => {
                remove_invalid::<T>(inner, &keys, rejected);
                true
            }
            Value::Array(items) if rejection_reason::<T>(&keys, Value::Array(Vec::new())).is_none() => {
                items.retain(|item| {
                    let Some(reason) = rejection_reason::<T>(&keys, Value::Array(vec![item.clone()])) else {
                        return true;
                    };
                    rejected.push((keys.clone(), reason));
                    false
                });
                true
            }
            _ => {
                rejected.push((keys, reason));
                false
            }
        }
    });
}

#[cfg(test)]
mod tests;
