//! A file's tokens, without spaces and comments.

use full_moon::{
    LuaVersion,
    tokenizer::{Lexer, LexerResult, Symbol, Token, TokenType},
};

pub struct Tokens(Vec<Token>);

impl Tokens {
    /// There are none if the text cannot be read.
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

    pub fn line(&self, place: usize) -> u32 {
        self.0[place].start_position().line() as u32
    }

    pub fn is_string(&self, place: usize) -> bool {
        self.0.get(place).is_some_and(|token| matches!(token.token_type(), TokenType::StringLiteral { .. }))
    }

    pub fn symbol(&self, place: usize) -> Option<Symbol> {
        match self.0.get(place)?.token_type() {
            TokenType::Symbol { symbol } => Some(*symbol),
            _ => None,
        }
    }

    pub fn symbol_before(&self, place: usize) -> Option<Symbol> {
        self.symbol(place.checked_sub(1)?)
    }

    pub fn name(&self, place: usize) -> Option<&str> {
        match self.0.get(place)?.token_type() {
            TokenType::Identifier { identifier } => Some(identifier),
            _ => None,
        }
    }

    /// The names of `a, b, c` or of `a.b.c` that begins here.
    pub fn names(&self, first: usize, separator: Symbol) -> Vec<&str> {
        let places = (first..).step_by(2);
        let joined = places.take_while(|place| *place == first || self.symbol(place - 1) == Some(separator));
        joined.map_while(|place| self.name(place)).collect()
    }

    /// The place of the bracket that opens the parameters of the `function` at this place.
    pub fn parameters_of(&self, function: usize) -> usize {
        let is_in_name = |place: &usize| {
            self.name(*place).is_some() || matches!(self.symbol(*place), Some(Symbol::Dot | Symbol::Colon))
        };
        function + 1 + (function + 1..).take_while(is_in_name).count()
    }
}
