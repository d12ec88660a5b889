//! The stack of a VM that waits, and its values as a tree that unfolds.

use super::{
    data_path::{DataPath, table_key},
    expressions::{data_path, evaluate, owner_at, upvalues_at},
};
use crate::vm::{
    Detail, Handle, ScriptResult, Stage, TableMode, Vm, is_identifier,
    tracer::{CodePoint, Suspended},
    with_key,
};
use exile_data::{EntityId, TableKey, Typed};
use exile_sim::DataHolder;
use mlua::{MultiValue, Value};
use std::{ops::Range, sync::Arc};

/// Something that unfolds, for as long as its [`Inspector`] lasts.
pub type Reference = usize;

pub struct Frame {
    pub name: String,
    pub at: CodePoint,
    level: usize,
}

pub struct Variable {
    pub name: String,
    pub value: String,
    pub kind: &'static str,
    pub children: Option<Reference>,
    /// How many of the children are numbered from 1.
    pub length: usize,
    /// An expression that gives the value, if one is known.
    pub code: Option<String>,
}

#[derive(Clone)]
enum Node {
    Locals(usize),
    Upvalues(usize),
    Game,
    Value(Value),
    /// The other mods' tables on a holder.
    DataOfOthers(DataHolder),
    /// Rows of a name and a text.
    Facts(Vec<(String, String)>),
}

/// A node, as one mod sees it.
#[derive(Clone)]
struct Branch {
    node: Node,
    owner: Arc<str>,
    code: Option<String>,
}

/// A child's name, and the child.
type Children = Vec<(String, Branch)>;

pub struct Inspector {
    vm: Vm,
    pub frames: Vec<Frame>,
    branches: Vec<Branch>,
}

impl Branch {
    fn child(&self, node: Node, code: Option<String>) -> Self {
        Self { node, owner: self.owner.clone(), code }
    }

    fn entry(&self, key: &TableKey, value: Value) -> Self {
        self.child(Node::Value(value), self.code.as_ref().map(|code| with_key(code, key)))
    }
}

impl Inspector {
    pub fn new(vm: Suspended) -> Self {
        let vm = Vm::of(vm.0);
        let frame = |(level, at)| {
            let name = vm.lua.inspect_stack(level, |debug| {
                match (debug.names().name, debug.source().line_defined) {
                    (Some(name), _) => name.into(),
                    (None, line) => format!("function of line {}", line.unwrap_or(1)),
                }
            });
            Frame { name: name.unwrap_or_default(), at, level }
        };
        Self { frames: vm.code_points().into_iter().map(frame).collect(), vm, branches: Vec::new() }
    }

    fn level(&self, frame: usize) -> Result<usize, String> {
        Ok(self.frames.get(frame).ok_or("there is no such frame")?.level)
    }

    /// The groups of variables that a frame has.
    pub fn scopes(&mut self, frame: usize) -> Result<Vec<Variable>, String> {
        let level = self.level(frame)?;
        let root = Branch { node: Node::Locals(level), owner: owner_at(&self.vm, level), code: None };
        let mut scopes = vec![
            ("Locals".into(), root.clone()),
            ("Upvalues".into(), root.child(Node::Upvalues(level), None)),
        ];
        if matches!(self.vm.stage(), Stage::Playing(_)) {
            let state =
                self.vm.data_table_of(DataHolder::World, root.owner.clone()).map_err(|error| error.0)?;
            scopes.push(("Mod state".into(), root.child(Node::Value(state), Some("exile.state".into()))));
            scopes.push(("Game".into(), root.child(Node::Game, None)));
        }
        Ok(scopes.into_iter().map(|(name, branch)| self.variable(name, branch, Detail::PREVIEW)).collect())
    }

    /// Some of a value's children. With `numbered`, only those that are numbered from 1, or only the others.
    pub fn children(
        &mut self,
        reference: Reference,
        numbered: Option<bool>,
        range: Range<usize>,
    ) -> Result<Vec<Variable>, String> {
        let branch = self.branches.get(reference).ok_or("there is no such value")?;
        let mut children = self.unfold(branch).map_err(|error| error.0)?;
        let length = if let Node::Value(Value::Table(table)) = &branch.node { table.raw_len() } else { 0 };
        let is_numbered = |name: &str| {
            let index = name.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')?.parse().ok());
            index.is_some_and(|index: usize| (1..=length).contains(&index))
        };
        children.retain(|(name, _)| numbered.is_none_or(|wanted| wanted == is_numbered(name)));
        let wanted = children.into_iter().skip(range.start).take(range.len());
        Ok(wanted.map(|(name, branch)| self.variable(name, branch, Detail::PREVIEW)).collect())
    }

    pub fn evaluate(&mut self, frame: usize, code: &str) -> Result<Variable, String> {
        let level = self.level(frame)?;
        let vm = &self.vm;
        let describe = |results: MultiValue| {
            let texts = results.iter().map(|value| vm.describe(value, Detail::FULL));
            Ok((
                texts.collect::<ScriptResult<Vec<_>>>()?.join(", "),
                results.front().cloned().unwrap_or_default(),
            ))
        };
        let (text, first) = evaluate(vm, level, code, describe).map_err(|error| error.0)?;
        let branch = Branch { node: Node::Value(first), owner: owner_at(vm, level), code: Some(code.into()) };
        let variable = self.variable(code.into(), branch, Detail::PREVIEW);
        Ok(if text.is_empty() { variable } else { Variable { value: text, ..variable } })
    }

    /// The place in a mod's data that an expression reads.
    pub fn path_of_expression(&self, frame: usize, code: &str) -> Result<DataPath, String> {
        data_path(&self.vm, self.level(frame)?, code).map_err(|error| error.0)
    }

    /// The place in a mod's data of a value's child.
    pub fn path_of_child(&self, reference: Reference, name: &str) -> Result<DataPath, String> {
        let branch = self.branches.get(reference).ok_or("there is no such value")?;
        let as_entry = || {
            let Node::Value(Value::Table(table)) = &branch.node else { return None };
            let (key, _) =
                self.vm.sorted_entries(table).into_iter().find(|(key, _)| self.key_name(key) == name)?;
            DataPath::find(&self.vm, table, Some(table_key(&key)?))
        };
        let as_table = || {
            let (_, child) = self.unfold(branch).ok()?.into_iter().rfind(|(other, _)| other == name)?;
            let Node::Value(Value::Table(table)) = child.node else { return None };
            DataPath::find(&self.vm, &table, None)
        };
        as_entry().or_else(as_table).ok_or_else(|| format!("`{name}` is in no mod's `exile.state` or `data`"))
    }

    fn variable(&mut self, name: String, branch: Branch, detail: Detail) -> Variable {
        let mut variable = Variable {
            name,
            value: String::new(),
            kind: "",
            children: None,
            length: 0,
            code: branch.code.clone(),
        };
        let mut unfolds = true;
        match &branch.node {
            Node::Value(value) => {
                variable.value = self.vm.describe(value, detail).unwrap_or_else(|error| error.0);
                variable.length = value.as_table().map_or(0, mlua::Table::raw_len);
                variable.kind = match Handle::from_lua(value) {
                    Some(handle) => handle.api().name,
                    None if value.is_integer() => "number",
                    None => value.type_name(),
                };
                unfolds =
                    value.as_table().map_or(Handle::from_lua(value).is_some(), |table| !table.is_empty());
                // An empty scope must still have a reference.
                unfolds |= branch.code.as_deref() == Some("exile.state");
            }
            Node::Facts(rows) => {
                if let [(name, text)] = &rows[..]
                    && name.is_empty()
                {
                    variable.value = text.clone();
                    unfolds = false;
                }
            }
            _ => {}
        }
        if unfolds {
            variable.children = Some(self.branches.len());
            self.branches.push(branch);
        }
        variable
    }

    fn key_name(&self, key: &Value) -> String {
        let name = key.as_string().map(|name| name.to_string_lossy()).filter(|name| is_identifier(name));
        name.unwrap_or_else(|| format!("[{}]", self.vm.describe(key, Detail::FULL).unwrap_or_default()))
    }

    fn unfold(&self, branch: &Branch) -> ScriptResult<Children> {
        let named = |variables: Vec<(String, Value)>| {
            let child =
                |(name, value): (String, Value)| (name.clone(), branch.child(Node::Value(value), Some(name)));
            variables.into_iter().map(child).collect()
        };
        let entry = |(key, value): (Value, Value)| {
            let child = match table_key(&key) {
                Some(key) => branch.entry(&key, value),
                None => branch.child(Node::Value(value), None),
            };
            (self.key_name(&key), child)
        };
        Ok(match &branch.node {
            Node::Locals(level) => named(self.vm.locals(*level)?),
            Node::Upvalues(level) => named(upvalues_at(&self.vm, *level)?),
            Node::Game => self.unfold_game(branch)?,
            Node::Value(Value::Table(table)) => {
                self.vm.sorted_entries(table).into_iter().map(entry).collect()
            }
            Node::Value(value) => {
                Handle::from_lua(value).map_or(Vec::new(), |it| self.unfold_handle(branch, it))
            }
            Node::DataOfOthers(holder) => self.unfold_data(branch, *holder)?,
            Node::Facts(rows) => {
                let row = |(name, text): &(String, String)| {
                    (name.clone(), branch.child(Node::Facts(vec![(String::new(), text.clone())]), None))
                };
                rows.iter().map(row).collect()
            }
        })
    }

    fn unfold_game(&self, branch: &Branch) -> ScriptResult<Children> {
        let (tick, heroes): (u64, Vec<EntityId>) = {
            let game = self.vm.game()?;
            (game.state.tick, game.heroes().collect())
        };
        let world = Handle::Zone(self.vm.current_zone()?).to_lua();
        let heroes = self.vm.write(&heroes.to_value(), TableMode::Copy)?;
        Ok(vec![
            ("tick".into(), branch.child(Node::Value(Value::Number(tick as f64)), None)),
            ("world".into(), branch.child(Node::Value(world), Some("exile.world".into()))),
            ("heroes".into(), branch.child(Node::Value(heroes), Some("exile.heroes()".into()))),
            ("state of other mods".into(), branch.child(Node::DataOfOthers(DataHolder::World), None)),
        ])
    }

    fn unfold_data(&self, branch: &Branch, holder: DataHolder) -> ScriptResult<Children> {
        let mut children = Vec::new();
        for package in self.vm.mods.iter().filter(|package| package.id() != &*branch.owner) {
            let owner: Arc<str> = package.id().into();
            let table = self.vm.data_table_of(holder, owner.clone())?;
            if table.as_table().is_some_and(|table| !table.is_empty()) {
                children.push((owner.to_string(), Branch { node: Node::Value(table), owner, code: None }));
            }
        }
        Ok(children)
    }

    /// The members that an entity, a zone or the map has.
    fn unfold_handle(&self, branch: &Branch, handle: Handle) -> Children {
        let holder = match handle {
            Handle::Entity(id) => Some(DataHolder::Entity(id)),
            Handle::Zone(id) => Some(DataHolder::Zone(id)),
            Handle::Canvas => None,
        };
        let mut children = Vec::new();
        for member in handle.api().section().members.into_iter().filter(|member| member.is_property) {
            let value = handle.property(&self.vm, member.name).and_then(|value| match holder {
                Some(holder) if member.name == "data" => self.vm.data_table_of(holder, branch.owner.clone()),
                _ => Ok(value),
            });
            if let Some(value) = value.ok().filter(|value| !value.is_nil()) {
                children.push((member.name.into(), branch.entry(&member.name.into(), value)));
            }
        }
        if let Some(holder) = holder.filter(|_| children.iter().any(|(name, _)| name == "data")) {
            children.push(("data of other mods".into(), branch.child(Node::DataOfOthers(holder), None)));
        }
        if let (Handle::Entity(id), Ok(game)) = (handle, self.vm.game()) {
            let stats =
                game.inspect_stats(id).into_iter().map(|stat| (stat.id.to_string(), stat.to_string()));
            for (name, rows) in [("stats", stats.collect()), ("cooldowns", game.inspect_cooldowns(id))] {
                if !rows.is_empty() {
                    children.push((name.into(), branch.child(Node::Facts(rows), None)));
                }
            }
        }
        children
    }
}
