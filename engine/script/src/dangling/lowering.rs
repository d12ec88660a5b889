//! Builds a [`Graph`] from mods' entry files and all that those require.

use super::graph::{Atom, Call, Graph, IdLiteral, Node, Step};
use crate::mods::{INTERFACE_ENTRY, ModSet, RULES_ENTRY};
use exile_data::{Id, SourceLocation};
use full_moon::{
    LuaVersion,
    ast::{self, BinOp, Expression, Field, FunctionArgs, Prefix, Stmt, Suffix, Var},
    tokenizer::{Symbol, TokenReference, TokenType},
};
use std::collections::{BTreeMap, BTreeSet};

/// What mods have removed or replaced while loading.
#[derive(Default)]
pub struct Removed {
    /// The removed ids, full and bare.
    pub names: BTreeSet<String>,
    /// The code that can no longer run, by kind and id: a removed definition, or a named field that another mod has
    /// replaced.
    pub code: BTreeSet<(String, Id, Option<String>)>,
}

struct Lowering<'a> {
    mods: &'a ModSet,
    removed: &'a Removed,
    graph: Graph,
    files: BTreeMap<SourceLocation, usize>,
    pending_files: Vec<usize>,
    function: usize,
    /// The locals in scope, the innermost last.
    locals: Vec<(String, Node)>,
    is_in_condition: bool,
}

pub fn lower(mods: &ModSet, removed: &Removed) -> Graph {
    let mut lowering = Lowering {
        mods,
        removed,
        graph: Graph::default(),
        files: BTreeMap::new(),
        pending_files: Vec::new(),
        function: 0,
        locals: Vec::new(),
        is_in_condition: false,
    };
    for package in mods.iter() {
        for file in [RULES_ENTRY, INTERFACE_ENTRY].into_iter().filter_map(|entry| package.file(entry)) {
            let entry = lowering.file(SourceLocation {
                owner: package.id().into(),
                file: file.path.clone(),
                line: 0,
            });
            lowering.graph.entries.push(entry);
        }
    }
    while let Some(file) = lowering.pending_files.pop() {
        let text = mods.text_at(&lowering.graph.functions[file].origin).unwrap_or_default();
        lowering.function = file;
        lowering.block(full_moon::parse_fallible(text, LuaVersion::luau()).ast().nodes());
    }
    lowering.graph
}

fn token_text(token: &TokenReference) -> String {
    match token.token_type() {
        TokenType::StringLiteral { literal, .. } => literal.to_string(),
        _ => token.token().to_string(),
    }
}

fn literal(expression: &Expression) -> Option<String> {
    if let Expression::String(token) = expression { Some(token_text(token)) } else { None }
}

fn first_text(arguments: &FunctionArgs) -> Option<String> {
    match arguments {
        FunctionArgs::Parentheses { arguments, .. } => literal(arguments.iter().next()?),
        FunctionArgs::String(token) => Some(token_text(token)),
        _ => None,
    }
}

impl Lowering<'_> {
    fn file(&mut self, origin: SourceLocation) -> usize {
        *self.files.entry(origin.clone()).or_insert_with(|| {
            let file = self.graph.add_function(origin);
            self.pending_files.push(file);
            file
        })
    }

    fn origin(&self, token: &TokenReference) -> SourceLocation {
        let line = token.token().start_position().line() as u32;
        SourceLocation { line, ..self.graph.functions[self.function].origin.clone() }
    }

    fn add(&mut self, step: Step) {
        self.graph.functions[self.function].steps.push(step);
    }

    /// Adds a step that fills a new node, and returns the node.
    fn add_with_result(&mut self, step: impl FnOnce(Node) -> Step) -> Node {
        let node = self.graph.add_node();
        self.add(step(node));
        node
    }

    fn declare(&mut self, name: &TokenReference) -> Node {
        let node = self.graph.add_node();
        self.locals.push((token_text(name), node));
        node
    }

    fn block(&mut self, block: &ast::Block) {
        let outer = self.locals.len();
        for statement in block.stmts() {
            self.statement(statement);
        }
        if let Some(ast::LastStmt::Return(last)) = block.last_stmt()
            && let Some(&from) = self.expressions(last.returns()).first()
        {
            self.add(Step::Copy { from, to: self.graph.functions[self.function].result });
        }
        self.locals.truncate(outer);
    }

    fn branch(&mut self, condition: &Expression, block: &ast::Block) {
        self.condition(condition);
        self.block(block);
    }

    fn condition(&mut self, condition: &Expression) -> Node {
        let outer = std::mem::replace(&mut self.is_in_condition, true);
        let node = self.expression(condition);
        self.is_in_condition = outer;
        node
    }

    fn statement(&mut self, statement: &Stmt) {
        match statement {
            Stmt::LocalAssignment(assignment) => {
                let mut values = self.expressions(assignment.expressions()).into_iter();
                for name in assignment.names() {
                    let to = self.declare(name);
                    if let Some(from) = values.next() {
                        self.add(Step::Copy { from, to });
                    }
                }
            }
            Stmt::Assignment(assignment) => {
                for (target, from) in
                    assignment.variables().iter().zip(self.expressions(assignment.expressions()))
                {
                    self.assign(target, from);
                }
            }
            Stmt::LocalFunction(function) => {
                let to = self.declare(function.name());
                let from = self.closure(function.body(), false);
                self.add(Step::Copy { from, to });
            }
            Stmt::FunctionDeclaration(declaration) => self.declaration(declaration),
            Stmt::FunctionCall(call) => {
                self.chain(call.prefix(), &call.suffixes().collect::<Vec<_>>());
            }
            Stmt::If(branches) => {
                self.branch(branches.condition(), branches.block());
                for other in branches.else_if().into_iter().flatten() {
                    self.branch(other.condition(), other.block());
                }
                if let Some(block) = branches.else_block() {
                    self.block(block);
                }
            }
            Stmt::While(while_loop) => self.branch(while_loop.condition(), while_loop.block()),
            Stmt::Repeat(repeat_loop) => self.branch(repeat_loop.until(), repeat_loop.block()),
            Stmt::Do(do_block) => self.block(do_block.block()),
            Stmt::NumericFor(for_loop) => {
                self.expressions([for_loop.start(), for_loop.end()]);
                let outer = self.locals.len();
                self.declare(for_loop.index_variable());
                self.block(for_loop.block());
                self.locals.truncate(outer);
            }
            Stmt::GenericFor(for_loop) => self.iteration(for_loop),
            _ => {}
        }
    }

    /// `pairs` and its like give their table, so the loop is over that.
    fn iteration(&mut self, for_loop: &ast::GenericFor) {
        let sources = self.expressions(for_loop.expressions());
        let outer = self.locals.len();
        let variables: Vec<Node> = for_loop.names().iter().map(|name| self.declare(name)).collect();
        for table in sources {
            self.add(Step::LoadKeys { table, to: variables[0] });
            if let Some(&to) = variables.get(1) {
                self.add(Step::Load { table, field: None, to });
            }
        }
        self.block(for_loop.block());
        self.locals.truncate(outer);
    }

    fn declaration(&mut self, declaration: &ast::FunctionDeclaration) {
        let from = self.closure(declaration.body(), declaration.name().method_name().is_some());
        let names: Vec<&TokenReference> =
            declaration.name().names().iter().chain(declaration.name().method_name()).collect();
        let mut table = self.variable(names[0]);
        let Some((last, between)) = names[1..].split_last() else {
            return self.add(Step::Copy { from, to: table });
        };
        for name in between {
            table = self.add_with_result(|to| Step::Load { table, field: Some(token_text(name)), to });
        }
        let key = self.graph.add_node();
        self.add(Step::Store { table, field: Some(token_text(last)), key, from });
    }

    fn assign(&mut self, target: &Var, from: Node) {
        match target {
            Var::Name(name) => {
                let to = self.variable(name);
                self.add(Step::Copy { from, to });
            }
            Var::Expression(target) => {
                let suffixes: Vec<&Suffix> = target.suffixes().collect();
                if let Some((Suffix::Index(index), before)) = suffixes.split_last() {
                    let table = self.chain(target.prefix(), before);
                    let (field, key) = self.index(index);
                    self.add(Step::Store { table, field, key, from });
                }
            }
            _ => {}
        }
    }

    fn closure(&mut self, body: &ast::FunctionBody, has_self: bool) -> Node {
        let function = self.graph.add_function(self.origin(body.parameters_parentheses().tokens().0));
        let outer_function = std::mem::replace(&mut self.function, function);
        let was_in_condition = std::mem::take(&mut self.is_in_condition);
        let outer_locals = self.locals.len();
        if has_self {
            self.locals.push(("self".into(), self.graph.add_node()));
        }
        for parameter in body.parameters() {
            if let ast::Parameter::Name(name) = parameter {
                self.declare(name);
            }
        }
        self.graph.functions[function].parameters =
            self.locals[outer_locals..].iter().map(|(_, node)| *node).collect();
        self.block(body.block());
        self.locals.truncate(outer_locals);
        self.is_in_condition = was_in_condition;
        self.function = outer_function;
        self.add_with_result(|node| Step::Constant(Atom::Function(function), node))
    }

    fn variable(&mut self, name: &TokenReference) -> Node {
        let name = token_text(name);
        match self.locals.iter().rfind(|(other, _)| *other == name) {
            Some((_, node)) => *node,
            None => self.add_with_result(|node| Step::Constant(Atom::Global(name.into()), node)),
        }
    }

    fn text(&mut self, token: &TokenReference) -> Node {
        let text = token_text(token);
        if !self.removed.names.contains(&text) {
            return self.graph.add_node();
        }
        let atom = Atom::Text(self.graph.texts.len());
        self.graph.texts.push(IdLiteral { text, origin: self.origin(token), function: self.function });
        self.add_with_result(|node| Step::Constant(atom, node))
    }

    fn expressions<'e>(&mut self, expressions: impl IntoIterator<Item = &'e Expression>) -> Vec<Node> {
        expressions.into_iter().map(|expression| self.expression(expression)).collect()
    }

    fn expression(&mut self, expression: &Expression) -> Node {
        match expression {
            Expression::String(token) => self.text(token),
            Expression::Var(Var::Name(name)) => self.variable(name),
            Expression::Var(Var::Expression(variable)) => {
                self.chain(variable.prefix(), &variable.suffixes().collect::<Vec<_>>())
            }
            Expression::FunctionCall(call) => self.chain(call.prefix(), &call.suffixes().collect::<Vec<_>>()),
            Expression::Function(function) => self.closure(function.body(), false),
            Expression::TableConstructor(table) => self.table(table, None),
            Expression::Parentheses { expression, .. } => self.expression(expression),
            Expression::BinaryOperator { lhs, binop, rhs } => self.operation(lhs, binop, rhs),
            Expression::UnaryOperator { expression, .. } => {
                self.expression(expression);
                self.graph.add_node()
            }
            Expression::Symbol(token)
                if *token.token_type() == (TokenType::Symbol { symbol: Symbol::Ellipsis }) =>
            {
                self.graph.functions[self.function].rest
            }
            _ => self.graph.add_node(),
        }
    }

    fn operation(&mut self, left: &Expression, operator: &BinOp, right: &Expression) -> Node {
        let left =
            if matches!(operator, BinOp::And(_)) { self.condition(left) } else { self.expression(left) };
        let right = self.expression(right);
        let to = self.graph.add_node();
        let steps = match operator {
            BinOp::And(_) => vec![Step::Copy { from: right, to }],
            BinOp::Or(_) => vec![Step::Copy { from: left, to }, Step::Copy { from: right, to }],
            _ => Vec::new(),
        };
        self.graph.functions[self.function].steps.extend(steps);
        to
    }

    /// `defines` is the kind and the id of the definition whose fields these are.
    fn table(&mut self, constructor: &ast::TableConstructor, defines: Option<&(String, Id)>) -> Node {
        let table = self.add_with_result(|node| Step::Constant(Atom::Table(node), node));
        for entry in constructor.fields() {
            let (field, key, value) = match entry {
                Field::NameKey { key, value, .. } => (Some(token_text(key)), self.text(key), &**value),
                Field::ExpressionKey { key, value, .. } => (literal(key), self.expression(key), &**value),
                Field::NoKey(value) => (None, self.graph.add_node(), value),
                _ => continue,
            };
            if !defines.is_some_and(|definition| self.is_removed(definition, field.clone())) {
                let from = self.expression(value);
                self.add(Step::Store { table, field, key, from });
            }
        }
        table
    }

    fn is_removed(&self, (kind, id): &(String, Id), field: Option<String>) -> bool {
        self.removed.code.contains(&(kind.clone(), id.clone(), field))
    }

    fn index(&mut self, index: &ast::Index) -> (Option<String>, Node) {
        match index {
            ast::Index::Dot { name, .. } => (Some(token_text(name)), self.graph.add_node()),
            ast::Index::Brackets { expression, .. } => (literal(expression), self.expression(expression)),
            _ => (None, self.graph.add_node()),
        }
    }

    /// A name, and the fields and calls that follow it.
    fn chain(&mut self, prefix: &Prefix, suffixes: &[&Suffix]) -> Node {
        let (mut node, mut path) = match prefix {
            Prefix::Name(name) => (self.variable(name), vec![token_text(name)]),
            Prefix::Expression(expression) => (self.expression(expression), vec![String::new()]),
            _ => return self.graph.add_node(),
        };
        for suffix in suffixes {
            match suffix {
                Suffix::Index(index) => {
                    let (field, key) = self.index(index);
                    if self.is_in_condition {
                        self.add(Step::Probe(key));
                    }
                    path.push(field.clone().unwrap_or_default());
                    node = self.add_with_result(|to| Step::Load { table: node, field, to });
                }
                Suffix::Call(call) => {
                    node = self.call(node, &path, call);
                    path = vec![String::new()];
                }
                _ => {}
            }
        }
        node
    }

    /// `path` is the names that led to `target`.
    fn call(&mut self, target: Node, path: &[String], call: &ast::Call) -> Node {
        let (method, written) = match call {
            ast::Call::AnonymousCall(arguments) => (None, &**arguments),
            ast::Call::MethodCall(method) => (Some(token_text(method.name())), method.args()),
            _ => return self.graph.add_node(),
        };
        let first_text = first_text(written);
        let owner = self.graph.functions[self.function].origin.owner.clone();
        let mut defines = None;
        let mut is_removed = false;
        match (&path.iter().map(String::as_str).collect::<Vec<_>>()[..], &first_text) {
            (["require"], Some(name)) => return self.require(&owner, name),
            (["exile", function @ ("define" | "patch"), kind], Some(name)) => {
                let definition = Id::candidates(name, &owner).next().map(|id| (kind.to_string(), id));
                is_removed = definition.as_ref().is_some_and(|definition| self.is_removed(definition, None));
                defines = definition.filter(|_| *function == "define");
            }
            _ => {}
        }
        let (token, mut arguments) = match written {
            FunctionArgs::Parentheses { parentheses, arguments } => {
                let wanted = arguments.iter().take(if is_removed { 1 } else { usize::MAX });
                let nodes = wanted.map(|argument| match argument {
                    Expression::TableConstructor(table) => self.table(table, defines.as_ref()),
                    other => self.expression(other),
                });
                (parentheses.tokens().0, nodes.collect())
            }
            FunctionArgs::String(token) => (token, vec![self.text(token)]),
            FunctionArgs::TableConstructor(table) => {
                (table.braces().tokens().0, vec![self.table(table, None)])
            }
            _ => return self.graph.add_node(),
        };
        let is_method = method.is_some();
        let mut callee = target;
        if is_method {
            callee = self.add_with_result(|to| Step::Load { table: target, field: method.clone(), to });
            arguments.insert(0, target);
        }
        let member = method.or_else(|| path[1..].last().cloned());
        let origin = self.origin(token);
        self.add_with_result(|result| {
            Step::Call(Call { callee, member, is_method, arguments, first_text, result, origin })
        })
    }

    fn require(&mut self, owner: &str, name: &str) -> Node {
        let Some(file) = self.mods.get(owner).and_then(|package| package.module(name)) else {
            return self.graph.add_node();
        };
        let file = self.file(SourceLocation { owner: owner.into(), file: file.path.clone(), line: 0 });
        self.add(Step::Require(file));
        self.graph.functions[file].result
    }
}
