//! A file's tokens, without spaces and comments.

use full_moon::{
    LuaVersion,
    tokenizer::{Lexer, LexerResult, StringLiteralQuoteType, Symbol, Token, TokenType},
};

pub struct Tokens(Vec<Token>);

/// What a string literal holds. `None` for another token, and for a literal that is no valid text.
pub(super) fn string_of(token: &Token) -> Option<String> {
    let TokenType::StringLiteral { literal, quote_type, .. } = token.token_type() else { return None };
    if *quote_type == StringLiteralQuoteType::Brackets {
        return Some(literal.strip_prefix('\n').unwrap_or(literal).into());
    }
    let mut bytes = Vec::new();
    let mut rest = literal.as_str();
    while let Some((plain, escape)) = rest.split_once('\\') {
        bytes.extend(plain.bytes());
        rest = read_escape(escape, &mut bytes)?;
    }
    bytes.extend(rest.bytes());
    String::from_utf8(bytes).ok()
}

/// Adds what the escape after a backslash stands for, and returns the text that follows it.
fn read_escape<'a>(text: &'a str, bytes: &mut Vec<u8>) -> Option<&'a str> {
    let letter = text.chars().next()?;
    let mut rest = &text[letter.len_utf8()..];
    match letter {
        '0'..='9' => {
            let digits;
            (digits, rest) = text.split_at(text.bytes().take(3).take_while(u8::is_ascii_digit).count());
            bytes.push(digits.parse().ok()?);
        }
        'x' => {
            let digits;
            (digits, rest) = rest.split_at_checked(2)?;
            bytes.push(u8::from_str_radix(digits, 16).ok()?);
        }
        'u' => {
            let digits;
            (digits, rest) = rest.strip_prefix('{')?.split_once('}')?;
            bytes.extend(char::from_u32(u32::from_str_radix(digits, 16).ok()?)?.to_string().bytes());
        }
        'z' => rest = rest.trim_ascii_start(),
        // These are the control codes from 7 on.
        _ => match "abtnvfr".find(letter) {
            Some(place) => bytes.push(7 + place as u8),
            None => bytes.extend(letter.to_string().bytes()),
        },
    }
    Some(rest)
}

impl Tokens {
    /// A text that does not lex gives no tokens.
    pub fn parse(text: &str) -> Self {
        let LexerResult::Ok(mut tokens) = Lexer::new(text, LuaVersion::luau()).collect() else {
            return Self(Vec::new());
        };
        tokens.retain(|token| !token.token_type().is_trivia());
        Self(tokens)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn line(&self, index: usize) -> u32 {
        self.0[index].start_position().line() as u32
    }

    pub fn is_string(&self, index: usize) -> bool {
        self.0.get(index).is_some_and(|token| matches!(token.token_type(), TokenType::StringLiteral { .. }))
    }

    pub fn string(&self, index: usize) -> Option<String> {
        string_of(self.0.get(index)?)
    }

    pub fn symbol(&self, index: usize) -> Option<Symbol> {
        match self.0.get(index)?.token_type() {
            TokenType::Symbol { symbol } => Some(*symbol),
            _ => None,
        }
    }

    pub fn symbol_before(&self, index: usize) -> Option<Symbol> {
        self.symbol(index.checked_sub(1)?)
    }

    pub fn name(&self, index: usize) -> Option<&str> {
        match self.0.get(index)?.token_type() {
            TokenType::Identifier { identifier } => Some(identifier),
            _ => None,
        }
    }

    /// The names of the `a, b, c` or `a.b.c` that begins at `first`.
    pub fn names(&self, first: usize, separator: Symbol) -> Vec<&str> {
        let indices = (first..).step_by(2);
        let joined = indices.take_while(|index| *index == first || self.symbol(index - 1) == Some(separator));
        joined.map_while(|index| self.name(index)).collect()
    }

    /// The index of the bracket that opens the parameters of the `function` at this index.
    pub fn parameters_of(&self, function: usize) -> usize {
        let is_in_name = |index: &usize| {
            self.name(*index).is_some() || matches!(self.symbol(*index), Some(Symbol::Dot | Symbol::Colon))
        };
        function + 1 + (function + 1..).take_while(is_in_name).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_string_holds_what_lua_reads_from_it() {
        let lua = mlua::Lua::new();
        for code in
            [r#""a\"b\\n\n\t\r\a\v""#, r"'\u{2026}\xc3\xa9\195\1692\9'", "'a\\z  \n b\\\nc'", "[[\n\\n]]"]
        {
            assert_eq!(Tokens::parse(code).string(0), Some(lua.load(code).eval().unwrap()), "{code}");
        }
        assert_eq!(Tokens::parse(r"'\255'").string(0), None);
    }
}
