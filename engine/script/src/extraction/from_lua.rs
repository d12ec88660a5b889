//! The texts that a mod's scripts spell out. What is joined to one, or formatted into it, becomes a hole.

use super::message::{Message, is_prose};
use crate::{
    mods::{Mod, SourceFile},
    syntax::Tokens,
};
use exile_data::SourceLocation;
use full_moon::tokenizer::Symbol;
use std::collections::BTreeSet;

/// No player reads what is given to these functions, or to these keys.
const UNREAD_CALLS: [&str; 10] =
    ["error", "assert", "print", "require", "gsub", "match", "gmatch", "find", "language", "setting"];
const UNREAD_KEYS: [&str; 3] = ["doc", "signature", "file"];
/// Stands for a hole until the holes are numbered.
const HOLE: char = '\0';

pub fn find(package: &Mod) -> Vec<Message> {
    package.scripts_in_play().flat_map(|file| Scanner::new(package.id(), file).scan()).collect()
}

struct Scanner {
    tokens: Tokens,
    origin: SourceLocation,
    /// For each opening bracket, the index of the one that closes it.
    closers: Vec<usize>,
    /// The literals that are part of a message already.
    used: BTreeSet<usize>,
    messages: Vec<Message>,
}

fn is_opener(symbol: Option<Symbol>) -> bool {
    matches!(symbol, Some(Symbol::LeftParen | Symbol::LeftBracket | Symbol::LeftBrace))
}

impl Scanner {
    fn new(mod_id: &str, file: &SourceFile) -> Self {
        let tokens = Tokens::parse(&file.text);
        let mut closers = vec![tokens.count(); tokens.count()];
        let mut open = Vec::new();
        for index in 0..tokens.count() {
            let symbol = tokens.symbol(index);
            if is_opener(symbol) {
                open.push(index);
            } else if matches!(symbol, Some(Symbol::RightParen | Symbol::RightBracket | Symbol::RightBrace))
                && let Some(opener) = open.pop()
            {
                closers[opener] = index;
            }
        }
        let origin = SourceLocation { owner: mod_id.into(), file: file.path.clone(), line: 0 };
        Self { tokens, origin, closers, used: BTreeSet::new(), messages: Vec::new() }
    }

    fn scan(mut self) -> Vec<Message> {
        let mut index = 0;
        while index < self.tokens.count() {
            let name = self.tokens.name(index).unwrap_or_default();
            let next = self.tokens.symbol(index + 1);
            if UNREAD_CALLS.contains(&name) && next == Some(Symbol::LeftParen) {
                index = self.closers[index + 1];
            } else if UNREAD_KEYS.contains(&name) && next == Some(Symbol::Equal) {
                let literals = self.chain(index + 2).1;
                self.used.extend(literals);
            } else if name == "plural" && next == Some(Symbol::LeftParen) {
                self.read_plural(index + 1);
            } else if name == "translate" && next == Some(Symbol::LeftParen) {
                self.read_translate(index + 1);
            } else if !matches!(
                self.tokens.symbol_before(index),
                Some(Symbol::Dot | Symbol::Colon | Symbol::TwoDots)
            ) {
                self.read_chain(index);
            }
            index += 1;
        }
        self.messages
    }

    fn add(&mut self, index: usize, message: Message) {
        let origin = SourceLocation { line: self.tokens.line(index), ..self.origin.clone() };
        self.messages.push(Message { origin, ..message });
    }

    /// The index at which each argument of a call or entry of a table begins.
    fn entries(&self, opener: usize) -> Vec<usize> {
        let mut starts = vec![opener + 1];
        let mut index = opener + 1;
        while index < self.closers[opener] {
            match self.tokens.symbol(index) {
                Some(Symbol::Comma) => starts.push(index + 1),
                symbol if is_opener(symbol) => index = self.closers[index],
                _ => {}
            }
            index += 1;
        }
        starts
    }

    fn read_plural(&mut self, opener: usize) {
        let [_, one, other, ..] = self.entries(opener)[..] else { return };
        if let (Some(text), plural @ Some(_)) = (self.tokens.string(one), self.tokens.string(other)) {
            self.used.extend([one, other]);
            self.add(one, Message { text, plural, ..Message::default() });
        }
    }

    /// What is given to `ui.translate` is a message, whatever it looks like.
    fn read_translate(&mut self, opener: usize) {
        let arguments = self.entries(opener);
        let context = arguments.get(1).and_then(|index| self.tokens.string(*index));
        let (text, literals) = self.chain(arguments[0]);
        self.used.extend(arguments.get(1));
        if !literals.is_empty() && text.contains(|letter: char| letter != HOLE) {
            self.used.extend(literals);
            self.add(arguments[0], Message { text: number_holes(&text), context, ..Message::default() });
        }
    }

    fn read_chain(&mut self, first: usize) {
        let (text, literals) = self.chain(first);
        if literals.first().is_none_or(|literal| self.used.contains(literal)) {
            return;
        }
        self.used.extend(literals);
        if is_prose(&text) {
            self.add(first, Message { text: number_holes(&text), ..Message::default() });
        }
    }

    /// The text of the operands that `..` joins from here on, and the indices of its literals.
    fn chain(&self, mut index: usize) -> (String, Vec<usize>) {
        let mut text = String::new();
        let mut literals = Vec::new();
        while let Some(end) = self.operand_end(index) {
            let is_formatted = self.tokens.symbol(index) == Some(Symbol::LeftParen)
                && self.tokens.name(index + 4) == Some("format")
                && self.closers[index] == index + 2;
            let literal = if is_formatted { Some(index + 1) } else { (end == index + 1).then_some(index) };
            match literal.and_then(|literal| Some((literal, self.tokens.string(literal)?))) {
                Some((literal, words)) => {
                    literals.push(literal);
                    text += &with_holes(&words);
                }
                None => text.push(HOLE),
            }
            if self.tokens.symbol(end) != Some(Symbol::TwoDots) {
                break;
            }
            index = end + 1;
        }
        (text, literals)
    }

    /// The index after a value with its fields, its calls and its arithmetic. `None` if no value begins here.
    fn operand_end(&self, mut index: usize) -> Option<usize> {
        use Symbol::*;
        loop {
            index += usize::from(matches!(self.tokens.symbol(index), Some(Hash | Minus)));
            index = match self.tokens.symbol(index) {
                Some(LeftParen) => self.closers[index] + 1,
                None if index < self.tokens.count() => index + 1,
                _ => return None,
            };
            loop {
                match self.tokens.symbol(index) {
                    Some(Dot | Colon) => index += 2,
                    Some(LeftParen | LeftBracket) => index = self.closers[index] + 1,
                    _ => break,
                }
            }
            if !matches!(self.tokens.symbol(index), Some(Plus | Minus | Star | Slash | Percent | Caret)) {
                return Some(index);
            }
            index += 1;
        }
    }
}

/// Turns the conversions of `string.format` into holes.
fn with_holes(format: &str) -> String {
    let mut text = String::new();
    let mut rest = format;
    while let Some((before, after)) = rest.split_once('%') {
        text += before;
        let conversion =
            after.trim_start_matches(|letter: char| letter.is_ascii_digit() || "+-.".contains(letter));
        let (letter, remainder) = match conversion.strip_prefix(['s', 'd', 'f', 'g']) {
            Some(remainder) => (HOLE, remainder),
            None => ('%', after.strip_prefix('%').unwrap_or(after)),
        };
        text.push(letter);
        rest = remainder;
    }
    text + rest
}

/// Holes that touch become one, since nothing would tell them apart.
fn number_holes(text: &str) -> String {
    let mut numbered = String::new();
    let mut count = 0;
    let mut previous = None;
    for letter in text.chars() {
        if letter != HOLE {
            numbered.push(letter);
        } else if previous != Some(HOLE) {
            count += 1;
            numbered += &format!("{{{count}}}");
        }
        previous = Some(letter);
    }
    numbered
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(lua: &str, expected: &[&str]) {
        let messages = Scanner::new("test", &SourceFile { path: "init.lua".into(), text: lua.into() }).scan();
        let describe = |message: Message| {
            let parts = [message.context, Some(message.text), message.plural];
            parts.into_iter().flatten().collect::<Vec<_>>().join("|")
        };
        assert_eq!(messages.into_iter().map(describe).collect::<Vec<_>>(), expected, "{lua}");
    }

    #[test]
    fn joined_and_formatted_texts_get_holes() {
        check(
            "say('Level ' .. sheet.level + 1 .. ' of ' .. #all[3]:get('Deep down'))",
            &["Level {1} of {2}", "Deep down"],
        );
        check("x = count .. ' left'", &["{1} left"]);
        check("x = ('About %+d%% %s'):format(a, b) .. ' more'", &["About {1}% {2} more"]);
        check(
            "x = string.format('%d%s life', a, b) or 'Say \\\"no\\\"\\n' or [[Up 10% now]]",
            &["{1} life", "Say \"no\"\n", "Up 10% now"],
        );
    }

    #[test]
    fn plurals_and_contexts_are_found_and_ids_and_errors_are_not() {
        check("exile.plural(#f(a, b), '{1} point', '{1} points')", &["{1} point|{1} points"]);
        check("ui.translate('Back', 'body part') ui.translate('damage')", &["body part|Back", "damage"]);
        check(
            "error('No such ' .. id) t = { doc = 'What it is.', 'base:' .. id, '#ffeedd', 'icon_bag', 'RMB' }",
            &[],
        );
    }
}
