//! Finds which fields of its argument a function can access, from the function's text.

use super::tokens::Tokens;
use full_moon::tokenizer::Symbol;
use std::collections::BTreeSet;

/// The fields that the functions beginning on this line access. `None` unless the argument is only ever written as
/// `argument.field`.
pub fn accessed_fields(text: &str, line: u32) -> Option<BTreeSet<String>> {
    let tokens = Tokens::parse(text);
    let begins_here =
        |index: &usize| tokens.symbol(*index) == Some(Symbol::Function) && tokens.line(*index) == line;
    let functions: Vec<usize> = (0..tokens.count()).filter(begins_here).collect();
    let mut fields = BTreeSet::new();
    for function in &functions {
        fields.extend(accessed_fields_of(&tokens, *function)?);
    }
    (!functions.is_empty()).then_some(fields)
}

fn accessed_fields_of(tokens: &Tokens, function: usize) -> Option<Vec<String>> {
    let bracket = tokens.parameters_of(function);
    let is_method = (function..bracket).any(|index| tokens.symbol(index) == Some(Symbol::Colon));
    if is_method || tokens.symbol(bracket) != Some(Symbol::LeftParen) {
        return None;
    }
    if tokens.symbol(bracket + 1) == Some(Symbol::RightParen) {
        return Some(Vec::new());
    }
    let argument = tokens.name(bracket + 1)?;
    let mut fields = Vec::new();
    let mut depth = 1;
    for index in bracket + 2..tokens.count() {
        match tokens.symbol(index) {
            // Luau's `if` as an expression has no `end`, which only makes this read further than it needs to.
            Some(Symbol::Function | Symbol::If | Symbol::Do) => depth += 1,
            Some(Symbol::End) if depth == 1 => break,
            Some(Symbol::End) => depth -= 1,
            _ if tokens.name(index) == Some(argument) && tokens.symbol_before(index) != Some(Symbol::Dot) => {
                fields.push(tokens.names(index, Symbol::Dot).get(1)?.to_string());
            }
            _ => {}
        }
    }
    Some(fields)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_argument_that_goes_anywhere_else_reaches_all_fields() {
        let reached = |text: &str| accessed_fields(text, 1).map(|fields| Vec::from_iter(fields).join(" "));
        let plain =
            "f(function(it) if it.a then for _ in g(it.b.c) do end end\n it.d = other.it end) print(it)";
        assert_eq!(reached(plain).as_deref(), Some("a b d"));
        for text in [
            "f(function(it) g(it) end)",
            "f(function(it) it[key] = 1 end)",
            "f(function(it) if it.a then end\n return function() return it end end)",
            "f(function(...) end)",
            "function rules:patch() end",
            "f(print)",
        ] {
            assert_eq!(reached(text), None, "{text}");
        }
    }
}
