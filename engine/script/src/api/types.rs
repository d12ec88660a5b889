//! Shapes as Lua types.

use exile_data::Shape;

pub(crate) fn lua_type(shape: &Shape) -> String {
    let grouped = |shape: &Shape| {
        let name = lua_type(shape);
        if name.contains(['|', '(']) { format!("({name})") } else { name }
    };
    match shape {
        Shape::Data | Shape::Anything => "any".into(),
        Shape::Bool => "boolean".into(),
        Shape::Number { whole: true, .. } => "integer".into(),
        Shape::Number { .. } => "number".into(),
        Shape::Text | Shape::Color | Shape::Reference(_) | Shape::Name(_) => "string".into(),
        Shape::Choice(words) => words.iter().map(|word| format!("{word:?}")).collect::<Vec<_>>().join("|"),
        Shape::List { item, .. } => format!("{}[]", grouped(item)),
        Shape::Map { key, value } => format!("table<{}, {}>", lua_type(key), lua_type(value)),
        Shape::Record(record) => format!("exile.{}", record.name),
        Shape::Function(signature, _) => signature.clone(),
        Shape::Entity => "exile.Entity".into(),
        Shape::Zone => "exile.Zone".into(),
        Shape::Optional(shape) => format!("{}?", grouped(shape)),
    }
}

/// Whether an argument of this shape can be left out.
pub(crate) fn may_be_omitted(shape: &Shape) -> bool {
    match shape {
        Shape::Record(record) => record.fields.iter().all(|field| !field.is_required()),
        other => matches!(other, Shape::Optional(_) | Shape::Data),
    }
}
