//! Custom properties, as the values that scripts see.

use exile_data::{Color, EMPTY, Value};
use serde::Deserialize;
use serde_json::Value as Json;
use std::collections::BTreeMap;

/// How deeply classes and lists may nest. With the event around them, they stay within the limit for script data.
const MAX_NESTING: usize = 16;

/// Properties by name. Nil stands for a property that is present but unset, which hides an inherited value.
#[derive(Clone, Default, Deserialize)]
#[serde(try_from = "Json")]
pub struct Properties(pub BTreeMap<String, Value>);

/// A value that is not of its type stays text, so that nothing typed is lost.
pub fn parse_typed(kind: &str, text: &str) -> Value {
    let value = match (kind, text.trim()) {
        ("int" | "float" | "object" | "bool" | "color", "") => Some(Value::Nil),
        ("int" | "float" | "object", digits) => {
            digits.parse().ok().filter(|number: &f64| number.is_finite()).map(Value::Number)
        }
        ("bool", "true" | "1") => Some(true.into()),
        ("bool", "false" | "0") => Some(false.into()),
        ("color", digits) => parse_color(digits),
        _ => None,
    };
    value.unwrap_or_else(|| text.into())
}

/// Tiled writes alpha first, and the game last.
fn parse_color(text: &str) -> Option<Value> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    let [alpha, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    let alpha = match digits.len() {
        6 => u8::MAX,
        8 => alpha,
        _ => return None,
    };
    Some(Color([red, green, blue, alpha]).to_string().as_str().into())
}

pub fn class_value(Properties(members): Properties) -> Value {
    if members.values().all(Value::is_nil) {
        return EMPTY;
    }
    Value::record(members.iter().map(|(name, value)| (name.as_str(), value.clone())))
}

/// An unset item is false, as a Lua list has no holes.
pub fn list_value(items: Vec<Value>) -> Value {
    Value::List(items.into_iter().map(|item| if item.is_nil() { false.into() } else { item }).collect())
}

impl TryFrom<Json> for Properties {
    type Error = String;

    fn try_from(json: Json) -> Result<Self, String> {
        match &json {
            Json::Array(entries) => {
                let named = |entry: &Json| {
                    Ok((entry["name"].as_str().unwrap_or_default().into(), parse_tagged(entry, 0)?))
                };
                entries.iter().map(named).collect::<Result<_, _>>().map(Self)
            }
            Json::Object(entries) => parse_members(entries, 0),
            Json::Null => Ok(Self::default()),
            _ => Err("a list of properties is expected".into()),
        }
    }
}

fn parse_members(entries: &serde_json::Map<String, Json>, depth: usize) -> Result<Properties, String> {
    let named = |(name, value): (&String, &Json)| Ok((name.clone(), parse_untagged(value, depth)?));
    entries.iter().map(named).collect::<Result<_, _>>().map(Properties)
}

/// Parses a `value` that has its `type` beside it.
fn parse_tagged(property: &Json, depth: usize) -> Result<Value, String> {
    match &property["value"] {
        Json::String(text) => Ok(parse_typed(property["type"].as_str().unwrap_or_default(), text)),
        other => parse_untagged(other, depth),
    }
}

/// JSON gives no types for the members of a class, so a colour is known there by its looks.
fn parse_untagged(json: &Json, depth: usize) -> Result<Value, String> {
    if depth > MAX_NESTING {
        return Err(format!("a property is nested more than {MAX_NESTING} deep"));
    }
    Ok(match json {
        Json::Null => Value::Nil,
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => number.as_f64().map(Value::Number).unwrap_or_default(),
        Json::String(text) if text.len() == "#aarrggbb".len() && text.starts_with('#') => {
            parse_typed("color", text)
        }
        Json::String(text) => text.as_str().into(),
        Json::Array(items) => {
            let item = |entry: &Json| match entry.get("value") {
                Some(_) => parse_tagged(entry, depth + 1),
                None => parse_untagged(entry, depth + 1),
            };
            list_value(items.iter().map(item).collect::<Result<_, _>>()?)
        }
        Json::Object(entries) => class_value(parse_members(entries, depth + 1)?),
    })
}
