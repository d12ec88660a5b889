//! The numbers, texts and booleans that a Lua file spells out, and changing one of them in place.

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
    /// The keys that lead to it, as far out as they are spelt out.
    pub keys: Vec<TableKey>,
    /// The line of each call or table that is open around it.
    pub enclosing_lines: Vec<u32>,
    bytes: Range<usize>,
}

struct Bracket {
    line: u32,
    /// What the table stands under, as far as that is known. `None` for a call.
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
        TokenType::StringLiteral { literal, .. } => Some(literal.as_str().into()),
        TokenType::Symbol { symbol: symbol @ (Symbol::True | Symbol::False) } => {
            Some((*symbol == Symbol::True).into())
        }
        _ => None,
    }
}

/// The keys of a value that begins after these tokens. `None` in the middle of an expression.
fn keys_after(before: &[Token], open: &[Bracket]) -> Option<Vec<TableKey>> {
    let back = |steps: usize| before.len().checked_sub(steps).map(|place| &before[place]);
    let table = open.last().filter(|bracket| bracket.keys.is_some());
    let outer = table.and_then(|table| table.keys.clone()).unwrap_or_default();
    let key = match (symbol(back(1))?, table) {
        // In `size or 2`, it is what `size` falls back to.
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

/// In order. Those that are only part of an expression are left out.
pub fn find_all(text: &str) -> Vec<Literal> {
    let code = text.trim_start_matches('\u{feff}');
    let LexerResult::Ok(mut tokens) = Lexer::new(code, LuaVersion::luau()).collect() else {
        return Vec::new();
    };
    tokens.retain(|token| !token.token_type().is_trivia());
    let (mut literals, mut open, skipped) = (Vec::new(), Vec::<Bracket>::new(), text.len() - code.len());
    for (place, token) in tokens.iter().enumerate() {
        let line = token.start_position().line() as u32;
        match symbol(Some(token)) {
            Some(Symbol::LeftBrace) => {
                let keys = Some(keys_after(&tokens[..place], &open).unwrap_or_default());
                open.push(Bracket { line, keys, items: 0 });
            }
            Some(Symbol::LeftParen) => open.push(Bracket { line, keys: None, items: 0 }),
            Some(Symbol::RightBrace | Symbol::RightParen) => drop(open.pop()),
            Some(Symbol::Comma | Symbol::Semicolon) => {
                open.last_mut().into_iter().for_each(|it| it.items += 1)
            }
            _ => {}
        }
        let (first, value) = match value_of(token).filter(|_| !continues_expression(tokens.get(place + 1))) {
            Some(Value::Number(number)) if symbol(tokens[..place].last()) == Some(Symbol::Minus) => {
                (place - 1, Value::Number(-number))
            }
            Some(value) => (place, value),
            None => continue,
        };
        if let Some(keys) = keys_after(&tokens[..first], &open) {
            let bytes =
                skipped + tokens[first].start_position().bytes()..skipped + token.end_position().bytes();
            literals.push(Literal {
                value,
                line,
                keys,
                enclosing_lines: open.iter().map(|it| it.line).collect(),
                bytes,
            });
        }
    }
    literals
}

/// The text with another value for the literal at that place in [`all_in`]. No other byte changes.
pub fn replace(text: &str, place: usize, value: &Value) -> Option<String> {
    let bytes = find_all(text).get(place)?.bytes.clone();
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
        let found = find_all(text)
            .into_iter()
            .map(|it| format!("{}={}@{}", ValuePath(it.keys), it.value.to_json(), it.line));
        assert_eq!(
            found.collect::<Vec<_>>(),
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
