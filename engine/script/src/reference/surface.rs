//! The API as a set of small facts, which later releases must keep. A compatible change adds facts and removes
//! none.

use super::declarations::{events, is_public, output_shapes, sections, without_option};
use crate::{
    api::{DEFINITION_FUNCTIONS, lua_type, may_be_omitted},
    catalog::Catalog,
};
use exile_data::Shape;
use std::collections::BTreeSet;

/// Each fact is a path, a word and perhaps values, between tabs.
struct Facts<'a>(BTreeSet<String>, &'a Catalog);

#[derive(Clone, Copy, PartialEq)]
enum Author {
    Script,
    Engine,
}

pub fn surface(catalog: &Catalog) -> BTreeSet<String> {
    let mut facts = Facts(
        DEFINITION_FUNCTIONS.iter().map(|function| format!("exile.{}\texists", function.name)).collect(),
        catalog,
    );
    for section in sections() {
        for member in &section.members {
            let path = format!("{}.{}", section.name, member.name);
            facts.add(&path, if member.is_property { "is read" } else { "is called" });
            if !member.return_type.is_empty() {
                facts.add(&path, &format!("gives\t{}", member.return_type));
            }
            for ((_, shape), position) in
                member.parameters.iter().filter(|(name, _)| *name != "this").zip(1..)
            {
                facts.add_input(&format!("{path}.{position}"), shape, !may_be_omitted(shape));
            }
        }
    }
    for (kind, record) in catalog.kinds.iter().filter(|(kind, _)| is_public(kind)) {
        facts.add_shape(&format!("kind {kind}"), &Shape::Record(record.clone()), Author::Script);
        for id in catalog.ids(kind).filter(|id| is_public(id)) {
            facts.add(&format!("id {kind} {id}"), "exists");
        }
    }
    for (name, record) in events(catalog).filter(|(name, _)| is_public(name)) {
        facts.add_shape(&format!("event {name}"), &Shape::Record(record.clone()), Author::Engine);
    }
    for shape in output_shapes() {
        facts.add_shape(&format!("record {}", lua_type(&shape)), &shape, Author::Engine);
    }
    facts.0
}

impl Facts<'_> {
    fn add(&mut self, path: &str, fact: &str) {
        self.0.insert(format!("{path}\t{fact}"));
    }

    fn add_input(&mut self, path: &str, shape: &Shape, is_required: bool) {
        if is_required {
            self.add(path, "required");
        }
        self.add_shape(path, shape, Author::Script);
    }

    fn add_shape(&mut self, path: &str, shape: &Shape, author: Author) {
        match without_option(shape) {
            Shape::Record(record) => {
                self.add(path, "table");
                for field in &record.fields {
                    let path = format!("{path}.{}", field.name);
                    if author == Author::Engine {
                        self.add_shape(&path, &field.shape, author);
                        continue;
                    }
                    if !field.default.is_nil() {
                        self.add(&path, &format!("default\t{}", field.default.to_json()));
                    }
                    self.add_input(&path, &field.shape, field.is_required());
                }
            }
            Shape::List { item, min, max } => {
                self.add(path, &format!("list\t{min}\t{}", (*max).min(u32::MAX as usize)));
                self.add_shape(&format!("{path}[]"), item, author);
            }
            Shape::Map { value, .. } => self.add_shape(&format!("{path}{{}}"), value, author),
            Shape::Choice(words) => {
                for word in words {
                    self.add(path, &format!("choice\t{word}"));
                }
            }
            Shape::Name(kind) => {
                for id in self.1.ids(kind) {
                    self.add(path, &format!("choice\t{}", id.short()));
                }
            }
            number @ Shape::Number { min, max, .. } => {
                self.add(path, &format!("{}\t{min}\t{max}", lua_type(number)))
            }
            Shape::Reference(kind) => self.add(path, &format!("id\t{kind}")),
            Shape::Color => self.add(path, "color"),
            other => self.add(path, &lua_type(other)),
        }
    }
}
