//! Finds the ids that rules name in their code although a mod has removed them. Loading checks only definitions,
//! so such a rule would fail in the middle of play.
//!
//! A text that merely spells a removed id proves nothing: it may be of another kind, or only compared, or in code
//! that went with the definition. So texts are followed through the scripts, and one counts only if it reaches an
//! argument that takes such an id. Ids that are put together in play are not seen.

mod flow;
mod graph;
mod lowering;

use crate::{api::ApiSection, catalog::Catalog, reference::sections, rules::Rules};
use exile_data::{BASE_MOD, Problem, Shape, SourceLocation, TableKey, Value};
use exile_os::threads;
use flow::{Atoms, Flow};
use graph::{Atom, Call, Graph, Step};
use lowering::Removed;
use std::collections::{BTreeMap, BTreeSet};

/// The parser recurses, with large frames, as deep as Luau allows a script to nest.
const PARSER_STACK_BYTES: usize = 256 << 20;
const ENTITY_KINDS: [&str; 4] = ["monster", "prop", "item", "hero"];

impl Rules {
    /// A problem for each use of a removed id. Its culprit is the mod that removed the id.
    pub fn dangling_ids(&self) -> Vec<Problem> {
        let catalog = self.catalog();
        if catalog.removals().next().is_none() {
            return Vec::new();
        }
        let removed = collect_removed(&catalog);
        let mods = self.mods().clone();
        let lower = move || lowering::lower(&mods, &removed);
        let task = if threads::is_available() {
            threads::spawn_thread("parser", Some(PARSER_STACK_BYTES), lower)
        } else {
            threads::spawn("parser", lower)
        };
        let graph = match task {
            Ok(task) => task.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(error) => return vec![Problem::new(format!("cannot look for removed ids: {error}"))],
        };
        let registered = self.vm.callback_origins();
        let flow = Flow::solve(&graph, &registered);
        let mut search = DanglingIdSearch {
            catalog: &catalog,
            graph: &graph,
            flow: &flow,
            sections: &sections(),
            probed: BTreeSet::new(),
            problems: BTreeMap::new(),
        };
        search.run();
        search.problems.into_values().collect()
    }
}

fn collect_removed(catalog: &Catalog) -> Removed {
    let mut removed = Removed::default();
    for (kind, id) in catalog.removals() {
        removed.names.extend([id.to_string(), id.name().to_owned()]);
        removed.code.insert((kind.into(), id.clone(), None));
    }
    for (kind, id, change) in catalog.patches() {
        // The base game's patches wrap what they find.
        if let [TableKey::Text(field)] = &change.path.0[..]
            && ![id.owner(), BASE_MOD].contains(&&*change.origin.owner)
        {
            removed.code.insert((kind.into(), id.clone(), Some(field.to_string())));
        }
    }
    removed
}

/// Collects the declared return shapes of the functions in a definition.
fn collect_return_shapes<'a>(value: &'a Value, shapes: &mut BTreeMap<&'a SourceLocation, &'a Shape>) {
    match value {
        Value::Function(function) => {
            if let Some(shape) = &function.returns {
                shapes.insert(&function.origin, shape);
            }
        }
        Value::List(items) => {
            for item in items {
                collect_return_shapes(item, shapes);
            }
        }
        Value::Map(entries) => {
            for entry in entries.values() {
                collect_return_shapes(entry, shapes);
            }
        }
        _ => {}
    }
}

struct DanglingIdSearch<'a> {
    catalog: &'a Catalog,
    graph: &'a Graph,
    flow: &'a Flow<'a>,
    sections: &'a [ApiSection],
    /// The texts that a function looks up before it relies on them.
    probed: BTreeSet<(usize, &'a str)>,
    /// The problems found, one for each line and message.
    problems: BTreeMap<(SourceLocation, String), Problem>,
}

impl<'a> DanglingIdSearch<'a> {
    fn run(&mut self) {
        let steps = self.flow.live_steps();
        for step in &steps {
            if let Step::Probe(node) = step {
                let texts = self.texts(&self.flow.atoms_of(*node));
                self.probed
                    .extend(texts.into_iter().map(|literal| (literal.function, literal.text.as_str())));
            }
        }
        for step in steps {
            match step {
                Step::Call(call) => self.check_call(call),
                Step::Store { table, field: Some(field), from, .. }
                    if self.flow.atoms_of(*table).is_empty() =>
                {
                    self.check_hook_field(field, &self.flow.atoms_of(*from));
                }
                _ => {}
            }
        }
        let mut shapes = BTreeMap::new();
        for definition in self
            .catalog
            .definitions
            .values()
            .flat_map(BTreeMap::values)
            .filter(|definition| !definition.is_packed())
        {
            collect_return_shapes(definition, &mut shapes);
        }
        for function in self.flow.live.iter().map(|index| &self.graph.functions[*index]) {
            if let Some(shape) = shapes.get(&function.origin) {
                self.check(shape, &self.flow.atoms_of(function.result), &function.origin);
            }
        }
    }

    fn texts(&self, atoms: &Atoms) -> Vec<&'a graph::IdLiteral> {
        let text =
            |atom: &Atom| if let Atom::Text(index) = atom { Some(&self.graph.texts[*index]) } else { None };
        atoms.iter().filter_map(text).collect()
    }

    fn check_call(&mut self, call: &Call) {
        let callees = self.flow.atoms_of(call.callee);
        let arguments: Vec<Atoms> = call.arguments[usize::from(call.is_method)..]
            .iter()
            .map(|node| self.flow.atoms_of(*node))
            .collect();
        let nothing = Atoms::new();
        let argument = |position: usize| arguments.get(position).unwrap_or(&nothing);
        // The class of an entity or a zone is not known here, but the names of their methods are.
        let is_of_a_class = callees
            .iter()
            .all(|callee| matches!(callee, Atom::Global(path) if path.starts_with("exile.world.")));
        let is_called = |path: &str| callees.contains(&Atom::Global(path.into()));

        for kind in self.catalog.kind_names().filter(|kind| is_called(&format!("exile.get.{kind}"))) {
            self.check_id(&[kind], argument(0), &call.origin);
        }
        if is_called("exile.emit")
            && let Some(Ok(event)) =
                call.first_text.as_ref().map(|name| self.catalog.resolve_event(name, &call.origin.owner))
        {
            self.check(&self.catalog.events[&event].shape, argument(1), &call.origin);
        }
        let Some(name) = call.member.as_deref() else { return };
        for section in self.sections {
            let fits =
                if section.is_class { is_of_a_class } else { is_called(&format!("{}.{name}", section.name)) };
            for member in section.members.iter().filter(|member| fits && member.name == name) {
                let parameters = member.parameters.iter().filter(|(name, _)| *name != "this");
                for ((_, shape), atoms) in parameters.zip(&arguments) {
                    self.check(shape, atoms, &call.origin);
                }
            }
        }
        // These take an id of whichever kind the entity has.
        match name {
            "become" if is_of_a_class => self.check_id(&ENTITY_KINDS, argument(0), &call.origin),
            "entities" if is_of_a_class => {
                self.check_id(&ENTITY_KINDS, &self.flow.field(argument(0), "id"), &call.origin)
            }
            _ => {}
        }
    }

    /// Checks an assignment to a field of a hook, such as `event.damage_type = "fire"`.
    fn check_hook_field(&mut self, name: &str, atoms: &Atoms) {
        for text in self.texts(atoms) {
            for hook in self.catalog.events.values().filter(|event| event.is_hook) {
                if let Shape::Record(record) = &hook.shape
                    && let Some(Shape::Reference(kind)) = record.field(name).map(|field| &field.shape)
                {
                    self.check_text(&[kind], text, &text.origin);
                }
            }
        }
    }

    fn check(&mut self, shape: &Shape, atoms: &Atoms, user: &SourceLocation) {
        match shape {
            _ if atoms.is_empty() => {}
            Shape::Reference(kind) => self.check_id(&[kind], atoms, user),
            Shape::Optional(inner) => self.check(inner, atoms, user),
            Shape::List { item, .. } => self.check(item, &self.flow.values(atoms), user),
            Shape::Map { key, value } => {
                self.check(key, &self.flow.keys(atoms), user);
                self.check(value, &self.flow.values(atoms), user);
            }
            Shape::Record(record) => {
                for field in &record.fields {
                    self.check(&field.shape, &self.flow.field(atoms, &field.name), user);
                }
            }
            _ => {}
        }
    }

    fn check_id(&mut self, kinds: &[&str], atoms: &Atoms, user: &SourceLocation) {
        for text in self.texts(atoms) {
            self.check_text(kinds, text, user);
        }
    }

    /// `user` is the line that hands the text to the engine, for an id of any of those kinds.
    fn check_text(&mut self, kinds: &[&str], text: &graph::IdLiteral, user: &SourceLocation) {
        let exists = |kind: &&str| self.catalog.find(kind, &text.text, &user.owner).is_some();
        if kinds.iter().any(exists) || self.probed.contains(&(text.function, text.text.as_str())) {
            return;
        }
        for kind in kinds {
            let Some(removal) = self
                .catalog
                .mods
                .candidates(&text.text, &user.owner)
                .into_iter()
                .find_map(|id| self.catalog.removal(kind, id))
            else {
                continue;
            };
            let message = format!("a rule uses the {kind} `{}`, which was removed at {removal}", text.text);
            let problem = Problem {
                culprit: Some(removal.owner.clone()),
                ..Problem::at(text.origin.clone(), &message)
            };
            self.problems.entry((text.origin.clone(), message)).or_insert(problem);
        }
    }
}
