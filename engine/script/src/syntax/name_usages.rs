//! How a file uses each name on each line. This tells a test of whether a global exists from relying on it.

use full_moon::tokenizer::Symbol;

use super::tokens::Tokens;
use rustc_hash::{FxHashMap, FxHashSet};

/// One way to use a name. Where a line uses a name in several ways, the last variant counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Eq, Ord)]
pub enum Usage {
    /// `name(...)` or `name[key]`.
    #[default]
    Call,
    /// `return name`.
    Result,
    /// Passed on or stored.
    Value,
    /// `name.field`.
    Library,
    /// `function name()`.
    Declaration,
    /// `local name = name`.
    Import,
    /// `if name then`, `name or other`, `name == nil` or `type(name)`.
    Probe,
}

#[derive(Default)]
pub struct NameUsages {
    /// The usages by line and name. A name may have one field, as in `os.time`.
    usages: FxHashMap<(u32, String), Usage>,
    locals: FxHashSet<String>,
}

impl Tokens {
    fn begins_call(&self, index: usize) -> bool {
        use Symbol::*;
        matches!(self.symbol(index), Some(LeftParen | LeftBrace | LeftBracket | Colon))
            || self.is_string(index)
    }

    /// Whether the expression of these tokens is only asked for its truth or its type.
    fn is_probe(&self, mut first: usize, mut end: usize) -> bool {
        use Symbol::*;
        while self.symbol_before(first) == Some(LeftParen) && self.symbol(end) == Some(RightParen) {
            if let Some(callee) = first.checked_sub(2).and_then(|index| self.name(index)) {
                return callee == "type";
            }
            first -= 1;
            end += 1;
        }
        let is_truth = |symbol| matches!(symbol, Some(Nil | True | False));
        match (self.symbol_before(first), self.symbol(end)) {
            (Some(Not), _) => true,
            (Some(TwoEqual | TildeEqual), _) => is_truth(self.symbol_before(first - 1)),
            (_, Some(TwoEqual | TildeEqual)) => is_truth(self.symbol(end + 1)),
            (Some(If | ElseIf | While | And | Or), Some(Then | Do)) => true,
            (
                Some(If | ElseIf | While | Until | And | Or | Equal | Comma | Return | LeftParen | LeftBrace),
                Some(And | Or),
            ) => true,
            _ => false,
        }
    }
}

impl NameUsages {
    pub fn parse(text: &str) -> Self {
        let tokens = Tokens::parse(text);
        let mut mentions = Self::default();
        for index in 0..tokens.count() {
            match tokens.symbol(index) {
                Some(Symbol::Local | Symbol::For) => mentions.record_locals(&tokens, index + 1),
                Some(Symbol::Function) => mentions.record_function(&tokens, index),
                _ if matches!(tokens.symbol_before(index), Some(Symbol::Dot | Symbol::Colon)) => {}
                _ => mentions.record_path(&tokens, index),
            }
        }
        mentions
    }

    pub fn usage(&self, line: u32, name: &str) -> Usage {
        self.usages.get(&(line, name.to_owned())).copied().unwrap_or_default()
    }

    /// Every local and parameter of the file.
    pub fn locals(&self) -> impl Iterator<Item = &str> {
        self.locals.iter().map(String::as_str)
    }

    /// Records the usage of the `path` that begins at `first`. A usage of `_G.name` counts for `name`.
    fn record(&mut self, tokens: &Tokens, first: usize, path: &[&str], usage: Usage) {
        let line = tokens.line(first);
        let mut add = |name: String, usage: Usage| {
            let known = self.usages.entry((line, name)).or_default();
            *known = usage.max(*known);
        };
        match path.strip_prefix(&["_G"]).unwrap_or(path) {
            [] => {}
            [name] => add(name.to_string(), usage),
            [name, field, ..] => {
                add(name.to_string(), Usage::Library);
                add(format!("{name}.{field}"), usage);
            }
        }
    }

    fn record_path(&mut self, tokens: &Tokens, first: usize) {
        let path = tokens.names(first, Symbol::Dot);
        let end = first + (2 * path.len()).saturating_sub(1);
        let usage = match tokens.symbol_before(first) {
            _ if path.is_empty() => return,
            Some(Symbol::Function) => Usage::Declaration,
            _ if tokens.begins_call(end) => Usage::Call,
            _ if tokens.is_probe(first, end) => Usage::Probe,
            Some(Symbol::Return) => Usage::Result,
            _ => Usage::Value,
        };
        self.record(tokens, first, &path, usage);
    }

    /// Records the names of a `local` or a `for`, and the imports among them, as in `local os = os`.
    fn record_locals(&mut self, tokens: &Tokens, first: usize) {
        let names = tokens.names(first, Symbol::Comma);
        self.locals.extend(names.iter().map(|name| name.to_string()));
        let start = first + 2 * names.len();
        if tokens.symbol_before(start) != Some(Symbol::Equal) {
            return;
        }
        let mut depth = 0;
        let mut values_left = names.len();
        for index in start..tokens.count() {
            match tokens.symbol(index) {
                Some(Symbol::LeftParen | Symbol::LeftBrace | Symbol::LeftBracket) => depth += 1,
                Some(Symbol::RightParen | Symbol::RightBrace | Symbol::RightBracket) => depth -= 1,
                Some(Symbol::Comma) if depth == 0 && values_left > 1 => values_left -= 1,
                Some(Symbol::Local | Symbol::For | Symbol::Function) => return,
                Some(Symbol::Equal) if depth == 0 => return,
                _ => {}
            }
            let begins_value =
                index == start || matches!(tokens.symbol_before(index), Some(Symbol::Comma | Symbol::Or));
            if depth != 0 || !begins_value {
                continue;
            }
            let path = tokens.names(index, Symbol::Dot);
            if let [name] | ["_G", name] = path[..]
                && names.contains(&name)
                && !tokens.begins_call(index + 2 * path.len() - 1)
            {
                self.record(tokens, index, &path, Usage::Import);
            }
        }
    }

    fn record_function(&mut self, tokens: &Tokens, function: usize) {
        if tokens.symbol_before(function) == Some(Symbol::Local) {
            self.locals.extend(tokens.name(function + 1).map(String::from));
        }
        let parameters = tokens.names(tokens.parameters_of(function) + 1, Symbol::Comma);
        self.locals.extend(parameters.into_iter().map(String::from));
    }
}
