//! Validates a value against its shape: finds every error, fills in defaults and completes ids.

use crate::{Color, Id, Record, Shape, TableKey, Value, ValueMap, ValuePath, suggest};
use std::fmt;

/// Turns a name that a mod has written into the id of an existing definition.
pub trait IdResolver {
    /// The full id that `written` means, or a message saying that there is none.
    fn resolve(&self, kind: &str, written: &str) -> Result<Id, String>;
}

impl<F: Fn(&str, &str) -> Result<Id, String>> IdResolver for F {
    fn resolve(&self, kind: &str, written: &str) -> Result<Id, String> {
        self(kind, written)
    }
}

/// One way in which a value does not fit its shape.
#[derive(Clone, Debug, PartialEq)]
pub struct ShapeError {
    pub path: ValuePath,
    pub message: String,
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.path.0.is_empty() {
            f.write_str(&self.message)
        } else {
            write!(f, "`{}` {}", self.path, self.message)
        }
    }
}

impl Shape {
    /// Returns every error in `value`. If there is none, `value` is left complete and in
    /// normal form: defaults filled in, ids full, colours in lower case.
    pub fn check(&self, value: &mut Value, resolver: &dyn IdResolver) -> Vec<ShapeError> {
        let mut checker =
            ShapeChecker { resolver, path: ValuePath::default(), errors: Vec::new(), fills_defaults: true };
        checker.visit(self, value);
        checker.errors
    }

    /// Brings a partial value, such as a patch, into normal form and ignores its errors, which a later check finds.
    pub fn normalize(&self, value: &mut Value, resolver: &dyn IdResolver) {
        ShapeChecker { resolver, path: ValuePath::default(), errors: Vec::new(), fills_defaults: false }
            .visit(self, value);
    }
}

struct ShapeChecker<'a> {
    resolver: &'a dyn IdResolver,
    path: ValuePath,
    errors: Vec<ShapeError>,
    fills_defaults: bool,
}

impl ShapeChecker<'_> {
    fn report(&mut self, message: String) {
        self.errors.push(ShapeError { path: self.path.clone(), message });
    }

    fn with_key<T>(&mut self, key: TableKey, visit: impl FnOnce(&mut Self) -> T) -> T {
        self.path.0.push(key);
        let result = visit(self);
        self.path.0.pop();
        result
    }

    fn visit(&mut self, shape: &Shape, value: &mut Value) {
        match (shape, &mut *value) {
            (Shape::Anything, _)
            | (Shape::Optional(_), Value::Nil)
            | (Shape::Bool, Value::Bool(_))
            | (Shape::Text, Value::Text(_))
            | (Shape::Entity, Value::Entity(_))
            | (Shape::Zone, Value::Zone(_)) => {}
            (Shape::Function(_, returns), Value::Function(function)) => function.returns = returns.clone(),
            (Shape::Optional(inner), _) => self.visit(inner, value),
            (Shape::Data, Value::Map(map)) => {
                for (key, entry) in map {
                    self.with_key(key.clone(), |checker| checker.visit(shape, entry));
                }
            }
            (Shape::Data, Value::List(items)) => self.visit_items(shape, items),
            (Shape::Data, plain) if !matches!(plain, Value::Function(_)) => {}
            (Shape::Number { min, max, whole }, Value::Number(number))
                if min.is_infinite()
                    || (*min..=*max).contains(number) && (!whole || number.fract() == 0.0) => {}
            (Shape::Color, Value::Text(text)) if let Some(color) = Color::parse(text) => {
                *text = color.to_string().into();
            }
            (Shape::Choice(options), Value::Text(text)) => {
                if !options.iter().any(|option| **option == **text) {
                    let hint = suggest(text, options.iter().map(String::as_str));
                    self.report(format!("cannot be {text:?}{hint}"));
                }
            }
            (Shape::Reference(kind), Value::Text(text)) => match self.resolver.resolve(kind, text) {
                Ok(id) => *text = id.0,
                Err(message) => self.report(format!("is wrong: {message}")),
            },
            (Shape::Name(kind), Value::Text(text)) => match self.resolver.resolve(kind, text) {
                Ok(id) => *text = id.short().into(),
                Err(message) => self.report(format!("is wrong: {message}")),
            },
            (Shape::List { item, min, max }, Value::List(items)) => {
                if !(*min..=*max).contains(&items.len()) {
                    self.report(format!("must be {}, not of {}", shape.describe(), items.len()));
                }
                self.visit_items(item, items);
            }
            (Shape::Map { .. } | Shape::Record(_), Value::List(items))
                if items.is_empty() || is_keyed_by_number(shape) =>
            {
                let entries =
                    items.drain(..).enumerate().map(|(position, item)| (TableKey::index(position), item));
                *value = Value::Map(entries.collect());
                self.visit(shape, value);
            }
            (Shape::Map { key, value: entry }, Value::Map(map)) => self.visit_entries(key, entry, map),
            (Shape::Record(record), Value::Map(map)) => self.visit_fields(record, map),
            (Shape::Record(record), Value::Entity(_)) if record.name == "Point" => {
                self.report("must be a point, not an entity; use its `at`".into());
            }
            _ => self.report(format!("must be {}, not {}", shape.describe(), value.describe())),
        }
    }

    fn visit_items(&mut self, shape: &Shape, items: &mut [Value]) {
        for (position, item) in items.iter_mut().enumerate() {
            self.with_key(TableKey::index(position), |checker| checker.visit(shape, item));
        }
    }

    fn visit_entries(&mut self, key_shape: &Shape, entry_shape: &Shape, map: &mut ValueMap) {
        for (written, mut entry) in std::mem::take(map) {
            self.with_key(written.clone(), |checker| {
                let mut key = written.to_value();
                checker.visit(key_shape, &mut key);
                checker.visit(entry_shape, &mut entry);
                let key = if let Value::Text(full) = key { TableKey::Text(full) } else { written };
                let duplicate = map.insert(key.clone(), entry);
                if duplicate.is_some() {
                    checker.report(format!("gives `{key}` a second time"));
                }
            });
        }
    }

    fn visit_fields(&mut self, record: &Record, map: &mut ValueMap) {
        let mut has_unknown = false;
        for (key, entry) in map.iter_mut() {
            let name = if let TableKey::Text(name) = key { &**name } else { "" };
            self.with_key(key.clone(), |checker| match record.field(name) {
                Some(field) => checker.visit(&field.shape, entry),
                None => {
                    has_unknown = true;
                    let hint = suggest(name, record.fields.iter().map(|field| field.name.as_str()));
                    checker.report(format!("is not a known field{hint}"));
                }
            });
        }
        if !self.fills_defaults {
            return;
        }
        for field in record.fields.iter().filter(|field| field.is_required() || !field.default.is_nil()) {
            if map.keys().any(|key| matches!(key, TableKey::Text(name) if **name == *field.name)) {
                continue;
            }
            let key = TableKey::from(field.name.as_str());
            if !field.is_required() {
                let mut default = field.default.clone();
                self.with_key(key.clone(), |checker| checker.visit(&field.shape, &mut default));
                map.insert(key, default);
            } else if !has_unknown {
                // A misspelt field is one mistake, not two.
                self.with_key(key, |checker| {
                    checker.report(format!("is missing; give {}", field.shape.describe()))
                });
            }
        }
    }
}

fn is_keyed_by_number(shape: &Shape) -> bool {
    matches!(shape, Shape::Map { key, .. } if matches!(**key, Shape::Number { .. }))
}

#[cfg(test)]
mod tests {
    use crate::*;

    record! {
        /// A test subject.
        pub struct Beast {
            /// Required.
            name: String,
            /// Bounded.
            life: f32 = 10 => range(1, 100),
            /// A colour.
            tint: Color = "#FFF",
            /// References.
            prey: Vec<Id> = EMPTY => of("beast"),
        }
    }

    fn check(value: &mut Value) -> Vec<String> {
        let only_hare = |kind: &str, name: &str| match name {
            "hare" => Ok(Id::new("base", name)),
            _ => Err(format!("there is no {kind} `{name}`")),
        };
        Beast::shape().check(value, &only_hare).iter().map(ToString::to_string).collect()
    }

    #[test]
    fn fills_defaults_and_completes_ids() {
        let mut value = Value::record([("name", "Fox".into()), ("prey", ["hare"].into())]);
        assert!(check(&mut value).is_empty());
        let expected =
            Beast { name: "Fox".into(), life: 10.0, tint: Color::WHITE, prey: vec!["base:hare".into()] };
        assert_eq!(Beast::from_value(&value), Some(expected.clone()));
        assert_eq!(expected.to_value(), value);
    }

    #[test]
    fn reports_every_error_with_its_path() {
        let fields = [("nmae", "Fox".into()), ("life", f64::NAN.into()), ("prey", ["hare", "elk"].into())];
        assert_eq!(
            check(&mut Value::record(fields)),
            [
                "`life` must be a number from 1 to 100, not NaN",
                "`nmae` is not a known field; did you mean `name`?",
                "`prey[2]` is wrong: there is no beast `elk`",
            ]
        );
    }

    #[test]
    fn refuses_a_map_where_a_list_belongs() {
        let mut value = Value::record([("prey", Value::record([("first", "hare".into())]))]);
        assert_eq!(
            check(&mut value),
            ["`prey` must be a list, not a table with keys", "`name` is missing; give text"]
        );
    }
}
