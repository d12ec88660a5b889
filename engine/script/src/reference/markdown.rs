//! The reference page of the manual.

use super::declarations::{events, is_public, parameters, sections, supporting_records, without_option};
use crate::{
    api::{ApiSection, DEFINITION_FUNCTIONS, lua_type},
    catalog::Catalog,
};
use exile_data::{Field, Record, Shape, Value};

const HEAD: &str = "# Lua reference

Written by `freeexile mod reference` from the declarations that the game runs on. [Modding](modding.md) explains
how the parts fit. A `?` marks what may be nil or left out.

[Functions](#functions) · [Kinds](#kinds) · [Events](#events) · [Records](#records)

## Functions
";

pub fn markdown(catalog: &Catalog) -> String {
    let mut page = HEAD.to_owned();
    page += "\n### Definitions\n\n\
        Each of these has a function for every [kind](#kinds), as in `exile.define.monster`.\n\n";
    page += "| Function | Does |\n|---|---|\n";
    for function in &DEFINITION_FUNCTIONS {
        let signature =
            function.signature.trim_start_matches("fun").replace("$Fields", "table").replace('$', "table");
        page += &row(&[&format!("`exile.{}.KIND{signature}`", function.name), function.doc]);
    }
    page.extend(sections().iter().map(section));
    page += "\n## Kinds\n";
    page.extend(
        catalog.kinds.iter().filter(|(kind, _)| is_public(kind)).map(|(kind, record)| table(kind, record)),
    );
    page += "\n## Events\n\n\
        One with a `cancel` field is a hook: its handlers may change it, and the first to cancel ends it.\n";
    page.extend(
        events(catalog).filter(|(name, _)| is_public(name)).map(|(name, record)| table(name, record)),
    );
    page += "\n## Records\n";
    page.extend(supporting_records(catalog).iter().map(|(name, record)| table(name, record)));
    page
}

fn row(cells: &[&str]) -> String {
    format!("| {} |\n", cells.iter().map(|cell| cell.replace('|', "\\|")).collect::<Vec<_>>().join(" | "))
}

fn short(lua_type: &str) -> String {
    lua_type.replace("exile.", "")
}

fn section(section: &ApiSection) -> String {
    let name = if section.is_class { short(section.name) } else { section.name.into() };
    let mut text = format!("\n### {name}\n\n{}\n\n| Member | Does |\n|---|---|\n", section.doc);
    for member in &section.members {
        let list: Vec<String> = parameters(member).map(|(name, kind)| format!("{name}: {kind}")).collect();
        let call = if member.is_property { String::new() } else { format!("({})", list.join(", ")) };
        let answer =
            if member.return_type.is_empty() { String::new() } else { format!(": {}", member.return_type) };
        text += &row(&[&short(&format!("`{}{call}{answer}`", member.name)), member.doc]);
    }
    text
}

fn describe(shape: &Shape) -> String {
    match shape {
        Shape::Number { min, max, whole } if *min > -1e9 || *max < 1e9 => {
            let noun = if *whole { "integer" } else { "number" };
            if *max >= 1e9 { format!("{noun} from {min}") } else { format!("{noun} {min} to {max}") }
        }
        Shape::Color => "colour".into(),
        Shape::Name(kind) => format!("{kind} name"),
        Shape::Reference(kind) => format!("{kind} id"),
        Shape::Record(record) => format!("[{}](#{})", record.name, record.name.to_lowercase()),
        Shape::List { item, .. } => format!("list of {}", describe(item)),
        Shape::Map { key, value } => format!("{} by {}", describe(value), describe(key)),
        other => format!("`{}`", short(&lua_type(other))),
    }
}

fn table(heading: &str, record: &Record) -> String {
    let field = |field: &Field| {
        let default = match &field.default {
            _ if field.is_required() => "required".into(),
            Value::Nil => String::new(),
            value => format!("`{}`", value.to_json().to_string().replace('[', "{").replace(']', "}")),
        };
        row(&[&format!("`{}`", field.name), &describe(without_option(&field.shape)), &default, &field.doc])
    };
    let rows: String = record.fields.iter().map(field).collect();
    let head =
        if rows.is_empty() { "" } else { "\n| Field | Holds | Default | Meaning |\n|---|---|---|---|\n" };
    format!("\n### {heading}\n\n{}\n{head}{rows}", record.doc)
}
