//! Kinds, fields and events that mods declare. They are checked just like the engine's own.

use super::{Catalog, EXTENDS, EventSchema};
use exile_data::{BASE_MOD, EMPTY, Field, Id, Record, Shape, Typed, Value, choice, is_valid_name, record};
use exile_sim::content::Modifier;
use glam::Vec2;
use std::{collections::BTreeMap, sync::Arc};

choice! {
    pub enum FieldType {
        Boolean = "boolean",
        Number = "number",
        Integer = "integer",
        Text = "text",
        Color = "color",
        Choice = "choice",
        Id = "id",
        Function = "function",
        List = "list",
        Map = "map",
        Record = "record",
        Point = "point",
        Entity = "entity",
        Zone = "zone",
        Data = "data",
        Modifier = "modifier",
    }
}

record! {
    /// What a field may hold.
    pub struct FieldSpec {
        /// The sort of value.
        holds: FieldType,
        /// What it is for.
        doc: String = "",
        /// Its value when none is given.
        default: Value,
        /// Whether it may be nil.
        optional: bool = false,
        /// The least number.
        min: f64 = -1e12,
        /// The greatest number.
        max: f64 = 1e12,
        /// The kind that an id, or each key of a map, must name. A choice of a kind holds its ids, the base game's without
        /// their prefix.
        of: Option<String>,
        /// The words of a choice.
        choices: Vec<String> = EMPTY,
        /// The LuaLS type of a function.
        signature: String = "function",
        /// A `FieldSpec` for what a function returns. Bare ids in that are then its own mod's, and a
        /// wrong answer is its own failure: the caller gets nil.
        returns: Value,
        /// A `FieldSpec` for each entry of a list or map.
        each: Value,
        /// A `FieldSpec` for each field of a record, by name.
        fields: BTreeMap<String, Value> = EMPTY,
    }

    /// The fields of a new kind or event.
    pub struct RecordSpec {
        /// What it is for.
        doc: String = "",
        /// By name.
        fields: BTreeMap<String, FieldSpec> = EMPTY,
    }
}

/// `gate` gives `Gate`, and `base:run_over` gives `BaseRunOver`.
fn class_name(words: &str) -> String {
    let capitalised = |word: &str| {
        word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect::<String>()
    };
    words.split([':', '_', '-']).map(capitalised).collect()
}

fn parse_nested_spec(name: &str, value: &Value) -> Result<FieldSpec, String> {
    let mut value = value.clone();
    match FieldSpec::shape().check(&mut value, &|_: &str, name: &str| Ok(name.into())).first() {
        Some(flaw) => Err(format!("in the declaration of `{name}`: {flaw}")),
        None => FieldSpec::from_value(&value).ok_or_else(String::new),
    }
}

/// All mods share one namespace for kinds and fields. The prefix avoids clashes with other mods and with later
/// releases.
fn expect_prefix(what: &str, name: &str, mod_id: &str) -> Result<(), String> {
    let prefix = mod_id.replace('-', "_") + "_";
    if mod_id == BASE_MOD || name.starts_with(&prefix) {
        return Ok(());
    }
    Err(format!("the name of a mod's {what} begins with the mod's id; call this one `{prefix}{name}`"))
}

impl Catalog {
    fn build_shape(&self, class: &str, name: &str, spec: &FieldSpec, mod_id: &str) -> Result<Shape, String> {
        let each = || {
            self.build_shape(class, name, &parse_nested_spec(&format!("{name}.each"), &spec.each)?, mod_id)
                .map(Box::new)
        };
        let reference = spec.of.clone().map(Shape::Reference);
        let number = |whole| Shape::Number { min: spec.min, max: spec.max, whole };
        let shape = match spec.holds {
            FieldType::Boolean => Shape::Bool,
            FieldType::Number => number(false),
            FieldType::Integer => number(true),
            FieldType::Text => Shape::Text,
            FieldType::Color => Shape::Color,
            FieldType::Choice if let Some(kind) = &spec.of => Shape::Name(kind.clone()),
            FieldType::Choice if spec.choices.is_empty() => {
                return Err(format!("`{name}` is a choice, so it needs `choices`"));
            }
            FieldType::Choice => Shape::Choice(spec.choices.clone()),
            FieldType::Id => {
                reference.ok_or(format!("`{name}` is an id, so it needs `of`, the kind that it names"))?
            }
            FieldType::Function if spec.returns.is_nil() => Shape::Function(spec.signature.clone(), None),
            FieldType::Function => {
                let returns = self.build_shape(
                    class,
                    name,
                    &parse_nested_spec(&format!("{name}.returns"), &spec.returns)?,
                    mod_id,
                )?;
                Shape::Function(spec.signature.clone(), Some(Arc::new(returns)))
            }
            FieldType::List => Shape::list(*each()?),
            FieldType::Map => Shape::Map { key: Box::new(reference.unwrap_or(Shape::Text)), value: each()? },
            FieldType::Record => {
                let inner =
                    spec.fields.iter().map(|(name, spec)| Ok((name.clone(), parse_nested_spec(name, spec)?)));
                let spec =
                    RecordSpec { doc: spec.doc.clone(), fields: inner.collect::<Result<_, String>>()? };
                Shape::Record(Arc::new(self.build_record(
                    format!("{class}{}", class_name(name)),
                    &spec,
                    mod_id,
                )?))
            }
            FieldType::Point => Vec2::shape(),
            FieldType::Entity => Shape::Entity,
            FieldType::Zone => Shape::Zone,
            FieldType::Data => Shape::Data,
            FieldType::Modifier => Modifier::shape(),
        };
        Ok(if spec.optional { Shape::Optional(Box::new(shape)) } else { shape })
    }

    fn build_field(&self, class: &str, name: &str, spec: &FieldSpec, mod_id: &str) -> Result<Field, String> {
        let shape = self.build_shape(class, name, spec, mod_id)?;
        let mut default = spec.default.clone();
        // A default may name what its mod has yet to define.
        let resolver = |kind: &str, written: &str| {
            self.find(kind, written, mod_id)
                .or(Id::candidates(written, mod_id).next())
                .ok_or_else(String::new)
        };
        match shape.check(&mut default, &resolver).first() {
            Some(flaw) if !spec.default.is_nil() => Err(format!("the default of `{name}` {flaw}")),
            _ => Ok(Field { name: name.into(), doc: spec.doc.clone(), shape, default }),
        }
    }

    fn build_record(&self, class: String, spec: &RecordSpec, mod_id: &str) -> Result<Record, String> {
        let fields = spec.fields.iter().map(|(name, field)| self.build_field(&class, name, field, mod_id));
        Ok(Record { fields: fields.collect::<Result<_, _>>()?, doc: spec.doc.clone(), name: class })
    }

    pub(crate) fn declare_kind(&mut self, name: &str, spec: &RecordSpec, mod_id: &str) -> Result<(), String> {
        if !is_valid_name(name) || name.contains('-') {
            return Err(format!("the name of a kind is 1 to 64 of a-z, 0-9 and `_`, which {name:?} is not"));
        }
        if self.kinds.contains_key(name) {
            return Err(format!("there is a kind `{name}` already; add to it with `exile.declare.field`"));
        }
        expect_prefix("kind", name, mod_id)?;
        if let Some(taken) = ["id", EXTENDS].into_iter().find(|taken| spec.fields.contains_key(*taken)) {
            return Err(format!("every kind has the field `{taken}` already"));
        }
        let record = self.build_record(class_name(name), spec, mod_id)?;
        self.add_kind(name, record);
        Ok(())
    }

    pub(crate) fn declare_field(
        &mut self,
        kind: &str,
        name: &str,
        spec: &FieldSpec,
        mod_id: &str,
    ) -> Result<(), String> {
        self.kind(kind)?;
        let mut record = (*self.kinds[kind]).clone();
        let field = self.build_field(&record.name, name, spec, mod_id)?;
        if name == "id" || record.field(name).is_some() {
            return Err(format!("a {kind} has the field `{name}` already"));
        }
        expect_prefix("field", name, mod_id)?;
        if field.is_required() {
            return Err(format!(
                "`{name}` needs a `default` or `optional = true`, as other mods' definitions lack it"
            ));
        }
        record.fields.insert(record.fields.len() - 1, field);
        // Prevalidated definitions lack the new field's default, so they must be validated again.
        for id in self.ids(kind).cloned().collect::<Vec<_>>() {
            self.draft_mut(kind, &id);
        }
        self.kinds.insert(kind.into(), Arc::new(record));
        Ok(())
    }

    pub(crate) fn declare_event(
        &mut self,
        written: &str,
        spec: &RecordSpec,
        mod_id: &str,
    ) -> Result<(), String> {
        let name = Self::new_id(written, mod_id)?;
        if self.events.contains_key(&name) {
            return Err(format!("there is an event `{written}` already"));
        }
        let record = self.build_record(format!("{}Event", class_name(&name)), spec, mod_id)?;
        self.events.insert(name, EventSchema { shape: Shape::Record(Arc::new(record)), is_hook: false });
        Ok(())
    }
}
