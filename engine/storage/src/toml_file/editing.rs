//! Applies the difference between two tables to a TOML text, and keeps every comment.

use anyhow::Result;
use std::collections::BTreeSet;
use toml::{Table, Value};
use toml_edit::{Array, DocumentMut, Item, RawString, TableLike};

/// The value of an entry until its line is taken out of the text. Removing the entry would take its comments too.
const REMOVED: &str = "\u{fdd1}";

#[derive(Default)]
pub struct EditedToml {
    pub text: String,
    /// The keys that were given a value.
    pub keys: BTreeSet<String>,
}

pub fn apply(text: &str, before: &Table, after: &Table) -> Result<EditedToml> {
    let mut document: DocumentMut = text.parse()?;
    let mut edited = EditedToml::default();
    // Comments of a file that has nothing else would count as its end, and move below what is added.
    if document.is_empty() {
        edited.text = text.lines().map(|line| format!("{line}\n")).collect();
        document = DocumentMut::new();
    }
    edit_table(document.as_item_mut(), before, after, &mut edited.keys)?;
    for line in document.to_string().lines() {
        let kept = match line.split_once(REMOVED) {
            Some((_, rest)) => rest.find('#').map(|comment| &rest[comment..]),
            None => Some(line),
        };
        if let Some(line) = kept {
            edited.text += line;
            edited.text.push('\n');
        }
    }
    Ok(edited)
}

fn edit_table(item: &mut Item, before: &Table, after: &Table, keys: &mut BTreeSet<String>) -> Result<()> {
    let is_inline = item.is_inline_table();
    let Some(table) = item.as_table_like_mut() else { return Ok(()) };
    for key in before.keys().filter(|key| !after.contains_key(*key)) {
        if is_inline || !table.get(key).is_some_and(Item::is_value) {
            table.remove(key);
        } else {
            set(table, key, &REMOVED.into())?;
        }
    }
    for (key, new) in after.iter().filter(|(key, new)| before.get(*key) != Some(new)) {
        keys.insert(key.clone());
        let old = before.get(key);
        match (old, new, table.get_mut(key)) {
            (_, Value::Table(new), Some(inner)) if inner.is_table_like() => {
                edit_table(inner, old.and_then(Value::as_table).unwrap_or(&Table::new()), new, keys)?;
            }
            (_, Value::Table(new), _) if !is_inline => {
                let mut inner = toml_edit::table();
                edit_table(&mut inner, &Table::new(), new, keys)?;
                table.remove(key);
                table.insert(key, inner);
            }
            (
                Some(Value::Array(old)),
                Value::Array(new),
                Some(Item::Value(toml_edit::Value::Array(list))),
            ) if keeps_order(old, new) => {
                edit_list(list, old, new)?;
            }
            _ => set(table, key, new)?,
        }
    }
    Ok(())
}

fn set(table: &mut dyn TableLike, key: &str, new: &Value) -> Result<()> {
    let mut new: toml_edit::Value = new.to_string().parse()?;
    match table.get_mut(key) {
        Some(Item::Value(old)) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        _ => {
            new.decor_mut().clear();
            table.insert(key, Item::Value(new));
        }
    }
    Ok(())
}

/// Whether removing and inserting items is enough to turn one list into the other.
fn keeps_order(old: &[Value], new: &[Value]) -> bool {
    old.iter().filter(|item| new.contains(item)).eq(new.iter().filter(|item| old.contains(item)))
}

fn decor_text(decor: Option<&RawString>) -> String {
    decor.and_then(RawString::as_str).unwrap_or_default().to_owned()
}

/// Removes and inserts items. The parser attaches the comment behind an item to the next item, or to the list's end.
fn edit_list(list: &mut Array, old: &[Value], new: &[Value]) -> Result<()> {
    for index in (0..list.len()).rev() {
        let mut item = list.get(index).cloned().unwrap_or_else(|| false.into());
        let surroundings = decor_text(item.decor().prefix()) + &decor_text(item.decor().suffix());
        item.decor_mut().clear();
        let value: Value = item.to_string().parse()?;
        if !old.contains(&value) || new.contains(&value) {
            continue;
        }
        list.remove(index);
        let following = gap_before(list, index);
        if surroundings.contains('#') {
            set_gap_before(
                list,
                index,
                format!("{surroundings}{}", following.trim_start_matches([' ', '\n'])),
            );
        } else if index < list.len() && !following.contains('#') {
            set_gap_before(list, index, surroundings);
        }
    }
    for (index, item) in new.iter().enumerate().filter(|(_, item)| !old.contains(item)) {
        let index = index.min(list.len());
        let gap = gap_before(list, index);
        let item: toml_edit::Value = item.to_string().parse()?;
        let (own_gap, next_gap) = match gap.rfind('\n') {
            Some(end) => (gap.clone(), gap[end..].to_owned()),
            None if index == list.len() => (if index == 0 { "" } else { " " }.to_owned(), gap),
            None => (gap, " ".to_owned()),
        };
        list.insert_formatted(index, item.decorated(own_gap, ""));
        set_gap_before(list, index + 1, next_gap);
    }
    Ok(())
}

fn gap_before(list: &Array, index: usize) -> String {
    decor_text(list.get(index).map_or(Some(list.trailing()), |item| item.decor().prefix()))
}

fn set_gap_before(list: &mut Array, index: usize, gap: String) {
    match list.get_mut(index) {
        Some(item) => item.decor_mut().set_prefix(gap),
        None => list.set_trailing(gap),
    }
}
