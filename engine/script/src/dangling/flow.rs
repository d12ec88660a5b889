//! Works out which functions of a [`Graph`] can run, and what each node may hold.

use super::graph::{Atom, Call, Graph, Node, Step};
use exile_data::{Id, SourceLocation};
use std::collections::{BTreeMap, BTreeSet};

/// Each pass carries a value at least one step further. Real scripts need a dozen.
const MAX_PASSES: usize = 64;
/// The most names in a global path, as in `exile.define.skill`.
const MAX_GLOBAL_DEPTH: usize = 3;

/// Something that holds atoms.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Cell {
    Node(Node),
    /// What was stored in a table under that name, or under a key that is not spelt out.
    Field(Node, Option<String>),
    Values(Node),
    Keys(Node),
    Exports(String),
    /// What has been handed to code that is not in the graph, and may be called from there.
    Escaped,
}

pub type Atoms = BTreeSet<Atom>;

pub struct Flow<'a> {
    graph: &'a Graph,
    /// The locations of the functions that were registered while the rules loaded.
    registered: &'a BTreeSet<SourceLocation>,
    replaced_elements: BTreeSet<String>,
    cells: BTreeMap<Cell, Atoms>,
    pub live: BTreeSet<usize>,
    has_changed: bool,
}

impl<'a> Flow<'a> {
    pub fn solve(graph: &'a Graph, registered: &'a BTreeSet<SourceLocation>) -> Self {
        let steps = graph.functions.iter().flat_map(|function| &function.steps);
        let replaced_elements = steps.filter_map(|step| match step {
            Step::Call(call) if call.member.as_deref() == Some("element") => {
                let name = call.first_text.as_ref()?;
                (name.split_once(':')?.0 != &*call.origin.owner).then(|| name.clone())
            }
            _ => None,
        });
        let mut flow = Self {
            graph,
            registered,
            replaced_elements: replaced_elements.collect(),
            cells: BTreeMap::new(),
            live: graph.entries.iter().copied().collect(),
            has_changed: true,
        };
        for _ in 0..MAX_PASSES {
            if !flow.has_changed {
                break;
            }
            flow.has_changed = false;
            for step in flow.live_steps() {
                flow.apply(step);
            }
            flow.mark_escaped_live();
        }
        flow
    }

    pub fn live_steps(&self) -> Vec<&'a Step> {
        self.live.iter().flat_map(|function| &self.graph.functions[*function].steps).collect()
    }

    fn get(&self, cell: &Cell) -> Atoms {
        self.cells.get(cell).cloned().unwrap_or_default()
    }

    pub fn atoms_of(&self, node: Node) -> Atoms {
        self.get(&Cell::Node(node))
    }

    fn of_tables(&self, atoms: &Atoms, cell: impl Fn(Node) -> Cell) -> Atoms {
        let parts =
            |atom: &Atom| if let Atom::Table(table) = atom { self.get(&cell(*table)) } else { Atoms::new() };
        atoms.iter().flat_map(parts).collect()
    }

    pub fn keys(&self, tables: &Atoms) -> Atoms {
        self.of_tables(tables, Cell::Keys)
    }

    pub fn values(&self, tables: &Atoms) -> Atoms {
        self.of_tables(tables, Cell::Values)
    }

    pub fn field(&self, tables: &Atoms, name: &str) -> Atoms {
        let mut atoms = self.of_tables(tables, |table| Cell::Field(table, Some(name.into())));
        atoms.extend(self.of_tables(tables, |table| Cell::Field(table, None)));
        atoms.extend(tables.iter().filter_map(|atom| match atom {
            Atom::Global(path) if path.split('.').count() < MAX_GLOBAL_DEPTH => {
                Some(Atom::Global(format!("{path}.{name}").into()))
            }
            _ => None,
        }));
        atoms
    }

    fn add(&mut self, cell: Cell, atoms: Atoms) {
        if atoms.is_empty() {
            return;
        }
        let held = self.cells.entry(cell).or_default();
        let before = held.len();
        held.extend(atoms);
        self.has_changed |= held.len() > before;
    }

    fn copy(&mut self, from: Node, to: Cell) {
        self.add(to, self.atoms_of(from));
    }

    fn mark_live(&mut self, function: usize) {
        self.has_changed |= self.live.insert(function);
    }

    fn store(&mut self, table: Node, field: Option<&String>, key: Option<Node>, from: Node) {
        for atom in self.atoms_of(table) {
            let Atom::Table(table) = atom else { continue };
            self.copy(from, Cell::Field(table, field.cloned()));
            self.copy(from, Cell::Values(table));
            if let Some(key) = key {
                self.copy(key, Cell::Keys(table));
            }
        }
    }

    fn apply(&mut self, step: &Step) {
        match step {
            Step::Constant(atom, node) => self.add(Cell::Node(*node), [atom.clone()].into()),
            Step::Copy { from, to } => self.copy(*from, Cell::Node(*to)),
            Step::Load { table, field, to } => {
                let tables = self.atoms_of(*table);
                let atoms =
                    field.as_ref().map_or_else(|| self.values(&tables), |name| self.field(&tables, name));
                self.add(Cell::Node(*to), atoms);
            }
            Step::LoadKeys { table, to } => self.add(Cell::Node(*to), self.keys(&self.atoms_of(*table))),
            Step::Store { table, field, key, from } => self.store(*table, field.as_ref(), Some(*key), *from),
            Step::Call(call) => self.call(call, call.callee, &call.arguments),
            Step::Require(file) => self.mark_live(*file),
            Step::Probe(_) => {}
        }
    }

    fn call(&mut self, call: &Call, callee: Node, arguments: &[Node]) {
        for atom in self.atoms_of(callee) {
            match atom {
                Atom::Function(index) => {
                    let function = &self.graph.functions[index];
                    self.mark_live(index);
                    for (position, argument) in arguments.iter().enumerate() {
                        self.copy(
                            *argument,
                            Cell::Node(*function.parameters.get(position).unwrap_or(&function.rest)),
                        );
                    }
                    self.copy(function.result, Cell::Node(call.result));
                }
                Atom::Global(path) => self.call_global(call, &path, arguments),
                Atom::Text(_) | Atom::Table(_) => {}
            }
        }
    }

    fn call_global(&mut self, call: &Call, path: &str, arguments: &[Node]) {
        let result = Cell::Node(call.result);
        let name = call.first_text.clone().unwrap_or_default();
        let is_replaced = || {
            let own = Id::candidates(&name, &call.origin.owner).next().unwrap_or_default();
            own.owner() == &*call.origin.owner && self.replaced_elements.contains(&*own)
        };
        match (path, arguments) {
            ("pairs" | "ipairs" | "exile.sorted_pairs" | "assert", [first, ..]) => self.copy(*first, result),
            ("table.insert", [table, .., item]) => self.store(*table, None, None, *item),
            ("exile.try", [callee, rest @ ..]) => self.call(call, *callee, rest),
            ("exile.import", _) => self.add(result, self.get(&Cell::Exports(name))),
            ("exile.export", [table]) => {
                self.copy(*table, Cell::Exports(call.origin.owner.to_string()));
                self.copy(*table, Cell::Escaped);
            }
            ("exile.on" | "exile.every", [_, handler]) => {
                let mut added = self.atoms_of(*handler);
                let is_registered =
                    |index: usize| self.registered.contains(&self.graph.functions[index].origin);
                added.retain(|atom| matches!(atom, Atom::Function(index) if is_registered(*index)));
                self.add(Cell::Escaped, added);
            }
            // A function under `pcall` is expected to fail, so it is not followed.
            ("pcall" | "xpcall", _) => {}
            ("ui.element", _) if is_replaced() => {}
            _ => {
                if let Some(first) =
                    arguments.first().filter(|_| path.starts_with("exile.define.") || path == "setmetatable")
                {
                    self.copy(*first, result);
                }
                for argument in arguments {
                    self.copy(*argument, Cell::Escaped);
                }
            }
        }
    }

    fn mark_escaped_live(&mut self) {
        let escaped = self.get(&Cell::Escaped);
        self.add(Cell::Escaped, self.values(&escaped));
        for atom in escaped {
            if let Atom::Function(function) = atom {
                self.mark_live(function);
            }
        }
    }
}
