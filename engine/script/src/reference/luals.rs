//! Type definitions for lua-language-server.

use super::declarations::{events, parameters, sections, supporting_records, without_option};
use crate::{
    api::{ApiSection, DEFINITION_FUNCTIONS, Member, lua_type},
    catalog::Catalog,
};
use exile_data::{Field, Record, Shape};

const PREAMBLE: &str = "---@meta
-- Written by `freeexile mod types`; do not edit.

---As in Lua 5.3.
---@type table<string, function>
utf8 = {}

---The definition of an entity, whatever its kind.
---@class exile.Definition: exile.Monster, exile.Hero, exile.Prop, exile.ItemType";

/// The definitions for the engine and for the kinds, fields and events that the loaded mods declare.
pub fn luals(catalog: &Catalog) -> String {
    let mut lines = vec![PREAMBLE.to_owned()];
    for section in sections() {
        lines.extend(section_lines(&section, catalog));
    }
    for function in &DEFINITION_FUNCTIONS {
        lines.extend([
            String::new(),
            format!("---{}", function.doc),
            format!("---@class exile.{}", function.name),
        ]);
        let field = |(kind, record): (&String, &std::sync::Arc<Record>)| {
            format!("---@field {kind} {}", function.signature.replace('$', &format!("exile.{}", record.name)))
        };
        lines.extend(catalog.kinds.iter().map(field));
        lines.push(format!("exile.{} = {{}}", function.name));
    }
    for record in catalog.kinds.values() {
        lines.extend(class(record, "", |field| !field.is_required() && field.default.is_nil()));
        lines.push("---@field id string Its full id.".into());
        // Any field may be left to a parent or to the definition that is patched.
        lines.extend(class(record, "Fields", |_| true));
    }
    for (_, record) in events(catalog) {
        lines.extend(class(record, "", |field| !field.is_required() && field.default.is_nil()));
    }
    for record in supporting_records(catalog).values() {
        lines.extend(class(record, "", |field| !field.is_required()));
        let mut fields = catalog.kinds.values().flat_map(|kind| &kind.fields);
        if fields
            .any(|field| matches!(without_option(&field.shape), Shape::Record(nested) if nested.name == record.name))
        {
            lines.extend(class(record, "Fields", |_| true));
        }
    }
    lines.join("\n") + "\n"
}

fn class(record: &Record, suffix: &str, is_optional: fn(&Field) -> bool) -> Vec<String> {
    let is_top = record.field("extends").is_some();
    let head =
        [String::new(), format!("---{}", record.doc), format!("---@class exile.{}{suffix}", record.name)];
    let fields = record.fields.iter().map(|field| {
        let mark = if is_optional(field) { "?" } else { "" };
        let kind = lua_type(without_option(&field.shape));
        // A record within a definition is merged too, so it may be given in part.
        let is_merged =
            !suffix.is_empty() && is_top && matches!(without_option(&field.shape), Shape::Record(_));
        let kind = if is_merged { format!("{kind}|{kind}{suffix}") } else { kind };
        format!("---@field {}{mark} {kind} # {}", field.name, field.doc)
    });
    head.into_iter().chain(fields).collect()
}

fn function_type(member: &Member, first: &str) -> String {
    let own = parameters(member).map(|(name, kind)| format!("{name}: {kind}"));
    let mut all: Vec<String> = own.collect();
    if !first.is_empty() {
        all.insert(0, first.to_owned());
    }
    let answer =
        if member.return_type.is_empty() { String::new() } else { format!(": {}", member.return_type) };
    format!("fun({}){answer}", all.join(", "))
}

fn section_lines(section: &ApiSection, catalog: &Catalog) -> Vec<String> {
    let ApiSection { name, doc, is_class, members } = section;
    let (properties, functions): (Vec<&Member>, Vec<&Member>) =
        members.iter().copied().partition(|member| member.is_property);
    let table = if *is_class { name.trim_start_matches("exile.") } else { name };
    let mut lines = vec![String::new(), format!("---{doc}"), format!("---@class {name}")];
    lines.extend(
        properties
            .iter()
            .map(|member| format!("---@field {} {} # {}", member.name, member.return_type, member.doc)),
    );
    lines.push(format!("{}{table} = {{}}", if *is_class { "local " } else { "" }));
    for member in &functions {
        lines.extend([String::new(), format!("---{}", member.doc)]);
        lines.extend(parameters(member).map(|(name, kind)| format!("---@param {name} {kind}")));
        if !member.return_type.is_empty() {
            lines.push(format!("---@return {}", member.return_type));
        }
        if (*name, member.name) == ("exile", "on") {
            let overload = |(event, record): (&str, &std::sync::Arc<Record>)| {
                format!("---@overload fun(event: {event:?}, handler: fun(event: exile.{}))", record.name)
            };
            lines.extend(events(catalog).map(overload));
        }
        // An optional parameter before a required one needs an overload.
        let required: Vec<_> = parameters(member).filter(|(name, _)| !name.ends_with('?')).collect();
        if required.len() < member.parameters.len()
            && required.last() == parameters(member).last().as_ref()
            && !is_class
        {
            let list: Vec<String> = required.iter().map(|(name, kind)| format!("{name}: {kind}")).collect();
            lines.push(format!("---@overload fun({})", list.join(", ")));
        }
        let names: Vec<String> = parameters(member).map(|(name, _)| name.replace('?', "")).collect();
        lines.push(format!(
            "function {table}{}{}({}) end",
            if *is_class { ':' } else { '.' },
            member.name,
            names.join(", ")
        ));
    }
    if *name == "exile.Zone" {
        lines.extend([
            String::new(),
            "---The zone of the running handler.".into(),
            "---@class exile.World: exile.Zone".into(),
        ]);
        let either = |member: &&Member| {
            format!(
                "---@field {} ({})|({})",
                member.name,
                function_type(member, ""),
                function_type(member, "self: exile.Zone")
            )
        };
        lines.extend(functions.iter().map(either));
    }
    lines
}
