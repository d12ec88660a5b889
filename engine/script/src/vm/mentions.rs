//! How a file uses each name on each line. It tells asking whether a global exists from relying on it.

use crate::tokens::Tokens;
use full_moon::tokenizer::Symbol;
use rustc_hash::{FxHashMap, FxHashSet};

/// Where a line uses a name in several ways, the last of these counts.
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
    /// By line, and by a name or a name with one field, as in `os.time`.
    usages: FxHashMap<(u32, String), Usage>,
    locals: FxHashSet<String>,
}

impl Tokens {
    fn begins_call(&self, place: usize) -> bool {
        use Symbol::*;
        matches!(self.symbol(place), Some(LeftParen | LeftBrace | LeftBracket | Colon))
            || self.is_string(place)
    }

    /// Whether the expression of these tokens is only asked for its truth or its type.
    fn is_probe(&self, mut first: usize, mut end: usize) -> bool {
        use Symbol::*;
        while self.symbol_before(first) == Some(LeftParen) && self.symbol(end) == Some(RightParen) {
            if let Some(callee) = first.checked_sub(2).and_then(|place| self.name(place)) {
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
        for place in 0..tokens.count() {
            match tokens.symbol(place) {
                Some(Symbol::Local | Symbol::For) => mentions.record_locals(&tokens, place + 1),
                Some(Symbol::Function) => mentions.record_function(&tokens, place),
                _ if matches!(tokens.symbol_before(place), Some(Symbol::Dot | Symbol::Colon)) => {}
                _ => mentions.record_path(&tokens, place),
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

    /// `path` begins at `first`. What is said of `_G.name` holds for `name`.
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

    /// The names of a `local` or a `for`, and those of them that are given their own name.
    fn record_locals(&mut self, tokens: &Tokens, first: usize) {
        let names = tokens.names(first, Symbol::Comma);
        self.locals.extend(names.iter().map(|name| name.to_string()));
        let start = first + 2 * names.len();
        if tokens.symbol_before(start) != Some(Symbol::Equal) {
            return;
        }
        let mut depth = 0;
        let mut values_left = names.len();
        for place in start..tokens.count() {
            match tokens.symbol(place) {
                Some(Symbol::LeftParen | Symbol::LeftBrace | Symbol::LeftBracket) => depth += 1,
                Some(Symbol::RightParen | Symbol::RightBrace | Symbol::RightBracket) => depth -= 1,
                Some(Symbol::Comma) if depth == 0 && values_left > 1 => values_left -= 1,
                Some(Symbol::Local | Symbol::For | Symbol::Function) => return,
                Some(Symbol::Equal) if depth == 0 => return,
                _ => {}
            }
            let begins_value =
                place == start || matches!(tokens.symbol_before(place), Some(Symbol::Comma | Symbol::Or));
            if depth != 0 || !begins_value {
                continue;
            }
            let path = tokens.names(place, Symbol::Dot);
            if let [name] | ["_G", name] = path[..]
                && names.contains(&name)
                && !tokens.begins_call(place + 2 * path.len() - 1)
            {
                self.record(tokens, place, &path, Usage::Import);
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
