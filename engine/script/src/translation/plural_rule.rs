//! The expression of C with which gettext's `Plural-Forms` picks a form for a number.

const MAX_BYTES: usize = 400;
/// From the one that binds least. Within a level, longer operators come first.
const OPERATORS: [&[&str]; 6] =
    [&["||"], &["&&"], &["==", "!="], &["<=", ">=", "<", ">"], &["+", "-"], &["*", "/", "%"]];

pub struct PluralRule(String);

impl PluralRule {
    /// `None` if the text is no such expression.
    pub fn parse(text: &str) -> Option<Self> {
        let rule = Self(text.split_whitespace().collect());
        rule.evaluate(1).map(|_| rule)
    }

    /// The index of the form for a number.
    pub fn form(&self, number: u64) -> usize {
        self.evaluate(number).unwrap_or(0) as usize
    }

    fn evaluate(&self, number: u64) -> Option<u64> {
        let mut evaluator =
            Evaluator { rest: Some(&*self.0).filter(|text| text.len() <= MAX_BYTES)?, number };
        evaluator.conditional().filter(|_| evaluator.rest.is_empty())
    }
}

/// Reads and evaluates in one pass. No operator has an effect, so both sides of each are evaluated.
struct Evaluator<'a> {
    rest: &'a str,
    number: u64,
}

impl Evaluator<'_> {
    fn take(&mut self, token: &str) -> Option<()> {
        self.rest = self.rest.strip_prefix(token)?;
        Some(())
    }

    fn conditional(&mut self) -> Option<u64> {
        let condition = self.binary(0)?;
        if self.take("?").is_none() {
            return Some(condition);
        }
        let if_true = self.conditional()?;
        self.take(":")?;
        let if_false = self.conditional()?;
        Some(if condition != 0 { if_true } else { if_false })
    }

    fn binary(&mut self, level: usize) -> Option<u64> {
        let Some(operators) = OPERATORS.get(level) else { return self.operand() };
        let mut left = self.binary(level + 1)?;
        while let Some(operator) = operators.iter().find(|operator| self.rest.starts_with(**operator)) {
            self.take(operator)?;
            let right = self.binary(level + 1)?;
            left = match *operator {
                "||" => (left != 0 || right != 0).into(),
                "&&" => (left != 0 && right != 0).into(),
                "==" => (left == right).into(),
                "!=" => (left != right).into(),
                "<=" => (left <= right).into(),
                ">=" => (left >= right).into(),
                "<" => (left < right).into(),
                ">" => (left > right).into(),
                "+" => left.wrapping_add(right),
                "-" => left.wrapping_sub(right),
                "*" => left.wrapping_mul(right),
                "/" => left.checked_div(right).unwrap_or(0),
                _ => left.checked_rem(right).unwrap_or(0),
            };
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<u64> {
        if self.take("n").is_some() {
            return Some(self.number);
        } else if self.take("!").is_some() {
            return Some((self.operand()? == 0).into());
        } else if self.take("(").is_some() {
            let value = self.conditional()?;
            return self.take(")").map(|()| value);
        }
        let length = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, rest) = self.rest.split_at(length);
        self.rest = rest;
        digits.parse().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_of_real_languages_pick_their_forms() {
        let russian = "(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2)";
        let arabic = "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5";
        for (rule, expected) in [
            ("0", [0, 0, 0, 0, 0, 0, 0]),
            ("n != 1", [1, 0, 1, 1, 1, 1, 1]),
            ("!(n <= 1) + n / 0", [0, 0, 1, 1, 1, 1, 1]),
            (russian, [2, 0, 1, 2, 2, 0, 1]),
            (arabic, [0, 1, 2, 3, 4, 4, 5]),
        ] {
            let rule = PluralRule::parse(rule).unwrap();
            assert_eq!([0, 1, 2, 5, 11, 21, 102].map(|number| rule.form(number)), expected);
        }
    }

    #[test]
    fn what_is_no_rule_is_refused() {
        for text in ["", "EXPRESSION", "n ?", "(n", "n = 1", "ế", &"(".repeat(100_000)] {
            assert!(PluralRule::parse(text).is_none());
        }
    }
}
