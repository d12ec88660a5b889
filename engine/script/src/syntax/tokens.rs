//! A file's tokens, without spaces and comments.

use full_moon::{
    LuaVersion,
    tokenizer::{Lexer, LexerResult, StringLiteralQuoteType, Symbol, Token, TokenType},
};

pub struct Tokens(Vec<Token>);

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

    /// What a string literal holds, with its common escapes read.
    pub fn string(&self, index: usize) -> Option<String> {
        let TokenType::StringLiteral { literal, quote_type, .. } = self.0.get(index)?.token_type() else {
            return None;
        };
        if *quote_type == StringLiteralQuoteType::Brackets {
            return Some(literal.strip_prefix('\n').unwrap_or(literal).into());
        }
        let mut text = String::new();
        let mut letters = literal.chars();
        while let Some(letter) = letters.next() {
            let escaped = if letter == '\\' { letters.next() } else { None };
            text.push(match escaped {
                Some('n') => '\n',
                Some('t') => '\t',
                other => other.unwrap_or(letter),
            });
        }
        Some(text)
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
