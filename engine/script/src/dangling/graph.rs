//! Scripts, reduced to how texts, tables and functions move through them. Order and conditions are left out.

use exile_data::SourceLocation;
use std::sync::Arc;

/// A variable or the value of an expression.
pub type Node = usize;

/// One thing that a node may hold.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Atom {
    /// An index into [`Graph::texts`].
    Text(usize),
    /// Each constructor stands for all the tables that it makes.
    Table(Node),
    /// An index into [`Graph::functions`].
    Function(usize),
    /// A path into the sandbox's globals, such as `exile.get.skill`.
    Global(Arc<str>),
}

/// A literal that spells a removed id.
pub struct IdLiteral {
    pub text: String,
    pub origin: SourceLocation,
    pub function: usize,
}

pub struct Call {
    pub callee: Node,
    /// The name after the last dot or colon.
    pub member: Option<String>,
    /// Whether the call uses a colon. The first argument is then the object.
    pub is_method: bool,
    pub arguments: Vec<Node>,
    /// The first argument in the brackets, if it is a literal.
    pub first_text: Option<String>,
    pub result: Node,
    pub origin: SourceLocation,
}

/// One operation of a function. A field of `None` is a computed key, or an item of a list.
pub enum Step {
    Constant(Atom, Node),
    Copy {
        from: Node,
        to: Node,
    },
    Load {
        table: Node,
        field: Option<String>,
        to: Node,
    },
    LoadKeys {
        table: Node,
        to: Node,
    },
    Store {
        table: Node,
        field: Option<String>,
        key: Node,
        from: Node,
    },
    Call(Call),
    /// Runs a file.
    Require(usize),
    /// A condition asks about this value, perhaps whether such a definition exists.
    Probe(Node),
}

/// A function, or a file.
pub struct Function {
    pub origin: SourceLocation,
    pub parameters: Vec<Node>,
    pub rest: Node,
    pub result: Node,
    pub steps: Vec<Step>,
}

#[derive(Default)]
pub struct Graph {
    pub node_count: usize,
    pub texts: Vec<IdLiteral>,
    pub functions: Vec<Function>,
    /// The files that the engine runs.
    pub entries: Vec<usize>,
}

impl Graph {
    pub fn add_node(&mut self) -> Node {
        self.node_count += 1;
        self.node_count - 1
    }

    pub fn add_function(&mut self, origin: SourceLocation) -> usize {
        let function = Function {
            origin,
            parameters: Vec::new(),
            rest: self.add_node(),
            result: self.add_node(),
            steps: Vec::new(),
        };
        self.functions.push(function);
        self.functions.len() - 1
    }
}
