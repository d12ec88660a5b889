//! A file's tokens, without spaces and comments.

use full_moon::{
    LuaVersion,
    tokenizer::{Lexer, LexerResult, Symbol, Token, TokenType},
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
