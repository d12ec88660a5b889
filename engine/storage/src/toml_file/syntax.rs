//! Hides the lines that are not TOML behind a comment sign, and brings them back afterwards.

use anyhow::{Result, bail};
use std::collections::BTreeSet;
use toml_edit::{Document, TomlError};

/// The start of a hidden line. Its second character is a noncharacter, which no text holds.
const HIDDEN_PREFIX: &str = "#\u{fdd0}";
/// A file with more bad lines is not a settings file at all.
const MAX_BAD_LINES: usize = 200;
/// How many lines with a closing bracket or quote are tried as the end of one entry.
const MAX_ENDS_TRIED: usize = 64;

/// An entry that was left out.
#[derive(Clone)]
pub struct IgnoredEntry {
    pub line: usize,
    pub message: String,
}

/// A text that parses, with the same lines as the text that it came from.
pub struct ValidText {
    pub text: String,
    pub ignored: Vec<IgnoredEntry>,
}

fn syntax_error(text: &str) -> Option<TomlError> {
    Document::parse(text).err()
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1
}

/// How many of these lines make up the entry that the first begins, if that is TOML.
fn entry_length(lines: &[String]) -> Option<usize> {
    let closes = |line: &str| ["]", "}", "\"\"\"", "'''"].iter().any(|delimiter| line.contains(delimiter));
    let longest = if lines[0].contains(['[', '{', '"', '\'']) { lines.len() } else { 1 };
    let mut ends =
        (1..=longest).filter(|length| *length == 1 || closes(&lines[length - 1])).take(MAX_ENDS_TRIED);
    ends.find(|length| syntax_error(&lines[..*length].concat()).is_none())
}

impl ValidText {
    pub fn new(text: &str) -> Result<Self> {
        let mut valid = Self { text: text.replace("\r\n", "\n"), ignored: Vec::new() };
        if syntax_error(&valid.text).is_none() {
            return Ok(valid);
        }
        // The parser finds an unclosed list or text only at a later, innocent line. So each entry is tried alone.
        let mut lines: Vec<String> = valid.text.lines().map(|line| format!("{line}\n")).collect();
        let mut entries = Vec::new();
        let mut start = 0;
        while start < lines.len() {
            let length = entry_length(&lines[start..]).unwrap_or(1);
            let entry = start..start + length;
            if let Some(error) = syntax_error(&lines[entry.clone()].concat()) {
                valid.hide(&mut lines[entry.clone()], start, &error)?;
            }
            start = entry.end;
            entries.push(entry);
        }
        // What is left are entries that repeat an earlier one.
        valid.text = lines.concat();
        while let Some(error) = syntax_error(&valid.text) {
            let line = line_at(&valid.text, error.span().unwrap_or_default().start) - 1;
            let Some(entry) = entries.iter().find(|entry| entry.contains(&line)) else { bail!(error) };
            valid.hide(&mut lines[entry.clone()], entry.start, &error)?;
            valid.text = lines.concat();
        }
        Ok(valid)
    }

    pub fn line_at(&self, offset: usize) -> usize {
        line_at(&self.text, offset)
    }

    fn hide(&mut self, entry: &mut [String], start: usize, error: &TomlError) -> Result<()> {
        const MAX_QUOTED: usize = 60;
        if self.ignored.len() >= MAX_BAD_LINES {
            bail!("more than {MAX_BAD_LINES} of its lines are not TOML");
        }
        let quoted: String =
            entry[0].trim().chars().filter(|letter| !letter.is_control()).take(MAX_QUOTED).collect();
        let message = format!("`{quoted}` is ignored: {}", error.message().trim());
        self.ignored.push(IgnoredEntry { line: start + 1, message });
        for line in entry {
            // Even a comment cannot hold control characters.
            let codes: String = line.trim_end_matches('\n').bytes().map(|byte| format!("{byte} ")).collect();
            *line = format!("{HIDDEN_PREFIX}{codes}\n");
        }
        Ok(())
    }
}

/// Brings hidden lines back. A line whose key has been given a valid value meanwhile becomes a comment.
pub fn restore(text: &str, written_keys: &BTreeSet<String>) -> String {
    let restored = |line: &str| {
        let Some(codes) = line.trim_start().strip_prefix(HIDDEN_PREFIX) else { return format!("{line}\n") };
        let bytes: Vec<u8> = codes.split(' ').filter_map(|code| code.parse().ok()).collect();
        let line = String::from_utf8_lossy(&bytes);
        let key = line.split('=').next().unwrap_or_default().trim().trim_matches(['"', '\'']);
        if written_keys.contains(key) { format!("# {line}\n") } else { format!("{line}\n") }
    };
    text.lines().map(restored).collect()
}
