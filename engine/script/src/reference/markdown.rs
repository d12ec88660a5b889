//! The reference page of the manual.

use super::declarations::{events, is_public, parameters, sections, supporting_records, without_option};
use crate::{
    api::{ApiSection, DEFINITION_FUNCTIONS, lua_type},
    catalog::Catalog,
    mods::ModSet,
};
use exile_data::{BASE_MOD, Field, Record, Shape, Value};

const HEAD: &str = "# Lua reference

Written by `freeexile mod reference` from the declarations that the game runs on. [Modding](modding.md) explains
how the parts fit. A `?` marks what may be nil or left out. All of it is the engine's, except what is marked with the mod
that declares it, as in *(base)*. A [game of its own](games.md) has only the engine's.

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
    let engine = Catalog::new(ModSet::default());
    for (kind, record) in catalog.kinds.iter().filter(|(kind, _)| is_public(kind)) {
        page +=
            &table(kind, &with_declarers(kind, record, engine.kinds.get(kind).map(|own| &**own), catalog));
    }
    page += "\n## Events\n\n\
        One with a `cancel` field is a hook: its handlers may change it, and the first to cancel ends it.\n";
    for (name, record) in events(catalog).filter(|(name, _)| is_public(name)) {
        let doc =
            name.split_once(':').map_or(record.doc.to_string(), |(owner, _)| marked(&record.doc, owner));
        page += &table(name, &Record { doc: doc.as_str().into(), ..Record::clone(record) });
    }
    page += "\n## Records\n";
    page.extend(supporting_records(catalog).iter().map(|(name, record)| table(name, record)));
    page
}

fn marked(doc: &str, declarer: &str) -> String {
    format!("*({declarer})* {doc}")
}

/// Marks a kind that the engine lacks, or else the fields that were added to it. Their names tell who declared them.
fn with_declarers(kind: &str, record: &Record, engines: Option<&Record>, catalog: &Catalog) -> Record {
    let declarer = |name: &str| {
        let mut ids = catalog.mods.iter().rev().map(|package| package.id());
        ids.find(|id| name.starts_with(&(id.replace('-', "_") + "_"))).unwrap_or(BASE_MOD)
    };
    let mut record = record.clone();
    let Some(engines) = engines else {
        record.doc = marked(&record.doc, declarer(kind)).as_str().into();
        return record;
    };
    for field in &mut record.fields {
        if engines.fields.iter().all(|own| own.name != field.name) {
            field.doc = marked(&field.doc, declarer(&field.name)).as_str().into();
        }
    }
    record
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
