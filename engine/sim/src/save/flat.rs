//! Converts between script data and the tokens of a save. It also serves as `#[serde(with)]` for untrusted data.

use super::{
    SaveError,
    error::damaged,
    records::{Data, Named, Token},
};
use exile_data::{EntityId, MAX_DEPTH, TableKey, Value, ZoneId};
use std::collections::BTreeMap;

pub fn flatten(value: &Value) -> Data {
    fn write(value: &Value, tokens: &mut Data) {
        match value {
            Value::Nil | Value::Function(_) => tokens.push(Token::Nil),
            Value::Bool(flag) => tokens.push(Token::Bool(*flag)),
            Value::Number(number) => tokens.push(Token::Number(*number)),
            Value::Text(text) => tokens.push(Token::Text(text.to_string())),
            Value::Entity(id) => tokens.push(Token::Entity(id.0)),
            Value::Zone(id) => tokens.push(Token::Zone(id.0)),
            Value::List(items) => {
                tokens.push(Token::List(items.len() as u32));
                for item in items {
                    write(item, tokens);
                }
            }
            Value::Map(map) => {
                tokens.push(Token::Map(map.len() as u32));
                for (key, entry) in map {
                    write(&key.to_value(), tokens);
                    write(entry, tokens);
                }
            }
        }
    }
    let mut tokens = Data::new();
    write(value, &mut tokens);
    tokens
}

pub fn unflatten(data: Data) -> Result<Value, SaveError> {
    fn read(tokens: &mut impl Iterator<Item = Token>, depth: usize) -> Option<Value> {
        let token = tokens.next()?;
        if depth > MAX_DEPTH + 1 {
            return None;
        }
        let mut inner = || read(tokens, depth + 1);
        Some(match token {
            Token::Nil => Value::Nil,
            Token::Bool(flag) => Value::Bool(flag),
            Token::Number(number) => Value::Number(number),
            Token::Text(text) => Value::Text(text.into()),
            Token::Entity(id) => Value::Entity(EntityId(id)),
            Token::Zone(id) => Value::Zone(ZoneId(id)),
            Token::List(count) => Value::List((0..count).map(|_| inner()).collect::<Option<_>>()?),
            Token::Map(count) => {
                let entry = |_| match inner()? {
                    Value::Number(number) => Some((TableKey::Number(number.into()), inner()?)),
                    Value::Text(text) => Some((TableKey::Text(text), inner()?)),
                    _ => None,
                };
                Value::Map((0..count).map(entry).collect::<Option<_>>()?)
            }
        })
    }
    read(&mut data.into_iter(), 0).ok_or_else(|| damaged("a mod's data is cut short or nested too deeply"))
}

pub fn serialize<S: serde::Serializer>(value: &Value, serializer: S) -> Result<S::Ok, S::Error> {
    serde::Serialize::serialize(&flatten(value), serializer)
}

pub fn deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
    unflatten(serde::Deserialize::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}

pub fn flatten_all<'a, K: ToString + 'a>(entries: impl IntoIterator<Item = (&'a K, &'a Value)>) -> Named {
    entries.into_iter().map(|(name, value)| (name.to_string(), flatten(value))).collect()
}

pub fn unflatten_all<K: From<String> + Ord>(entries: Named) -> Result<BTreeMap<K, Value>, SaveError> {
    entries.into_iter().map(|(name, data)| Ok((name.into(), unflatten(data)?))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn data_as_deep_as_scripts_may_keep_comes_back_and_deeper_is_refused() {
        let leaf = Value::record([("hero", Value::Entity(EntityId(7))), ("name", "Лада".into())]);
        let deep = (1..MAX_DEPTH).fold(leaf, |inner, _| Value::List(vec![inner, 0.5.into()]));
        assert_eq!(unflatten(flatten(&deep)).unwrap(), deep);
        assert!(unflatten((0..1_000_000).map(|_| Token::List(1)).collect()).is_err());
        assert!(unflatten(vec![Token::List(u32::MAX)]).is_err());
    }
}
