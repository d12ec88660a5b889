//! The numbers, texts and booleans that a Lua file spells out, and changing one of them in place.

use super::tokens::string_of;
use exile_data::{Color, TableKey, Value};
use full_moon::{
    LuaVersion,
    tokenizer::{Lexer, LexerResult, Symbol, Token, TokenType},
};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Literal {
    pub value: Value,
    pub line: u32,
    /// The table keys that lead to the literal, as far out as they are spelt out.
    pub keys: Vec<TableKey>,
    /// The line of each call or table that encloses the literal.
    pub enclosing_lines: Vec<u32>,
    bytes: Range<usize>,
}

struct Bracket {
    line: u32,
    /// The keys that lead to the table, as far as they are known. `None` for a call.
    keys: Option<Vec<TableKey>>,
    items: usize,
}

fn symbol(token: Option<&Token>) -> Option<Symbol> {
    match token?.token_type() {
        TokenType::Symbol { symbol } => Some(*symbol),
        _ => None,
    }
}

fn value_of(token: &Token) -> Option<Value> {
    match token.token_type() {
        TokenType::Number { text } => text.parse::<f64>().ok().map(Value::Number),
        TokenType::StringLiteral { .. } => Some(string_of(token)?.as_str().into()),
        TokenType::Symbol { symbol: symbol @ (Symbol::True | Symbol::False) } => {
            Some((*symbol == Symbol::True).into())
        }
        _ => None,
    }
}

/// The keys of a value that begins after these tokens. `None` in the middle of an expression.
fn keys_after(before: &[Token], open: &[Bracket]) -> Option<Vec<TableKey>> {
    let back = |steps: usize| before.len().checked_sub(steps).map(|index| &before[index]);
    let table = open.last().filter(|bracket| bracket.keys.is_some());
    let outer = table.and_then(|table| table.keys.clone()).unwrap_or_default();
    let key = match (symbol(back(1))?, table) {
        // In `size or 2`, the literal is the default of `size`.
        (Symbol::Equal | Symbol::Or, _) => match back(2)?.token_type() {
            TokenType::Identifier { identifier } => identifier.as_str().into(),
            _ => match value_of(back(3)?)? {
                Value::Number(index) => TableKey::Number(index.into()),
                Value::Text(name) => TableKey::Text(name),
                _ => return None,
            },
        },
        (Symbol::LeftBrace | Symbol::Comma | Symbol::Semicolon, Some(table)) => TableKey::index(table.items),
        (Symbol::LeftParen | Symbol::Comma, None) => return Some(Vec::new()),
        _ => return None,
    };
    Some([outer, vec![key]].concat())
}

fn continues_expression(next: Option<&Token>) -> bool {
    use Symbol::*;
    symbol(next).is_some_and(|next| {
        matches!(
            next,
            Plus | Minus
                | Star
                | Slash
                | DoubleSlash
                | Percent
                | Caret
                | TwoDots
                | And
                | Or
                | TwoEqual
                | TildeEqual
                | LessThan
                | LessThanEqual
                | GreaterThan
                | GreaterThanEqual
        )
    })
}

/// Whether two values are equal, or spell one colour.
pub fn is_same(one: &Value, other: &Value) -> bool {
    let color = |value: &Value| if let Value::Text(text) = value { Color::parse(text) } else { None };
    one == other || color(one).is_some_and(|one| Some(one) == color(other))
}

/// The literals of a file, in order. Literals that are only part of an expression are left out.
pub fn find_all(text: &str) -> Vec<Literal> {
    let code = text.trim_start_matches('\u{feff}');
    let LexerResult::Ok(mut tokens) = Lexer::new(code, LuaVersion::luau()).collect() else {
        return Vec::new();
    };
    tokens.retain(|token| !token.token_type().is_trivia());
    let bom_bytes = text.len() - code.len();
    let mut literals = Vec::new();
    let mut open = Vec::<Bracket>::new();
    for (index, token) in tokens.iter().enumerate() {
        let line = token.start_position().line() as u32;
        match symbol(Some(token)) {
            Some(Symbol::LeftBrace) => {
                let keys = Some(keys_after(&tokens[..index], &open).unwrap_or_default());
                open.push(Bracket { line, keys, items: 0 });
            }
            Some(Symbol::LeftParen) => open.push(Bracket { line, keys: None, items: 0 }),
            Some(Symbol::RightBrace | Symbol::RightParen) => {
                open.pop();
            }
            Some(Symbol::Comma | Symbol::Semicolon) => {
                if let Some(bracket) = open.last_mut() {
                    bracket.items += 1;
                }
            }
            _ => {}
        }
        let (first, value) = match value_of(token).filter(|_| !continues_expression(tokens.get(index + 1))) {
            Some(Value::Number(number)) if symbol(tokens[..index].last()) == Some(Symbol::Minus) => {
                (index - 1, Value::Number(-number))
            }
            Some(value) => (index, value),
            None => continue,
        };
        if let Some(keys) = keys_after(&tokens[..first], &open) {
            let bytes =
                bom_bytes + tokens[first].start_position().bytes()..bom_bytes + token.end_position().bytes();
            literals.push(Literal {
                value,
                line,
                keys,
                enclosing_lines: open.iter().map(|bracket| bracket.line).collect(),
                bytes,
            });
        }
    }
    literals
}

/// The text with another value for the literal at that index of [`find_all`]. No other byte changes.
pub fn replace(text: &str, index: usize, value: &Value) -> Option<String> {
    let bytes = find_all(text).get(index)?.bytes.clone();
    let old = text.get(bytes.clone())?;
    let new = match value {
        Value::Text(new) => {
            let quote = if old.starts_with('\'') { '\'' } else { '"' };
            format!(
                "{quote}{}{quote}",
                new.replace('\\', "\\\\").replace(quote, &format!("\\{quote}")).replace('\n', "\\n")
            )
        }
        Value::Number(_) | Value::Bool(_) => value.describe(),
        _ => return None,
    };
    Some([&text[..bytes.start], &new, &text[bytes.end..]].concat())
}

#[cfg(test)]
mod tests {
    use super::*;
    use exile_data::ValuePath;

    #[test]
    fn literals_are_found_under_their_keys_and_parts_of_expressions_are_not() {
        let text = "f('a', { life = 9, -- speed = 1\n area = { radius = -1.5, 2 * 3 }, sizes = { 4, 5 }, ['b:c'] = true, d = e - 1 })";
        let described = find_all(text).into_iter().map(|literal| {
            format!("{}={}@{}", ValuePath(literal.keys), literal.value.to_json(), literal.line)
        });
        assert_eq!(
            described.collect::<Vec<_>>(),
            ["=\"a\"@1", "life=9@1", "area.radius=-1.5@2", "sizes[1]=4@2", "sizes[2]=5@2", "b:c=true@2"]
        );
    }

    #[test]
    fn replacing_keeps_every_other_byte() {
        let text = "\u{feff}-- Tàng\r\nf({ name = 'é', life  =  -9 --[[ 9 ]] })\r\n";
        assert_eq!(replace(text, 1, &0.25.into()).unwrap(), text.replace("-9 ", "0.25 "));
        assert_eq!(replace(text, 0, &"it's".into()).unwrap(), text.replace("'é'", "'it\\'s'"));
    }
}
