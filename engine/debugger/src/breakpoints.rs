//! Breakpoints on lines. They belong to a file, and are bound anew to each version of it that loads.

use crate::{
    protocol::arguments::SourceBreakpoint,
    sources::{FileKey, Sources},
};
use exile_script::debug::{ChunkId, CodePoint, Suspended, executable_lines};
use rustc_hash::FxHashMap;
use std::{cell::Cell, rc::Rc};

/// Which hits of a breakpoint count.
#[derive(Clone, Copy)]
enum HitRule {
    Between(u64, u64),
    Every(u64),
}

pub struct Breakpoint {
    pub id: u32,
    pub line: u32,
    /// What that line said, by which it is found again after an edit.
    text: String,
    condition: Option<String>,
    hit_rule: Option<HitRule>,
    log_message: Option<String>,
    hits: Cell<u64>,
    has_reported_error: Cell<bool>,
}

/// Why a line runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Run {
    Present,
    /// The user goes forward through the past.
    Past,
    /// Only the debugger looks.
    Silent,
}

#[derive(Default)]
pub struct Breakpoints {
    last_id: u32,
    by_file: FxHashMap<FileKey, Vec<Rc<Breakpoint>>>,
    /// The files on disk that stand for those in a replay, a zip or the built-in base game.
    stand_ins: FxHashMap<FileKey, FileKey>,
    bound: FxHashMap<(ChunkId, u32), Vec<Rc<Breakpoint>>>,
}

impl HitRule {
    fn parse(text: &str) -> Result<Self, String> {
        let wrong = || format!("`{text}` is no hit count; write 5, >= 5, < 5 or % 5");
        let (operator, count) =
            text.split_at(text.find(|letter: char| letter.is_ascii_digit()).ok_or_else(wrong)?);
        let count: u64 = count.trim().parse().map_err(|_| wrong())?;
        Ok(match operator.trim() {
            "" | "=" | "==" => Self::Between(count, count),
            ">=" => Self::Between(count, u64::MAX),
            ">" => Self::Between(count.saturating_add(1), u64::MAX),
            "<=" => Self::Between(0, count),
            "<" => Self::Between(0, count.saturating_sub(1)),
            "%" if count > 0 => Self::Every(count),
            _ => return Err(wrong()),
        })
    }

    fn accepts(self, hit: u64) -> bool {
        match self {
            Self::Between(first, last) => (first..=last).contains(&hit),
            Self::Every(count) => hit.is_multiple_of(count),
        }
    }
}

/// A log message with each `{expression}` replaced by its value.
fn fill_in(template: &str, vm: Suspended) -> String {
    let mut text = String::new();
    let mut rest = template;
    while let Some((before, inside)) = rest.split_once('{') {
        let mut depth = 1;
        let end = inside.find(|letter| {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            depth == 0
        });
        let Some(end) = end else { break };
        text += before;
        text += &vm.text_of(&inside[..end]).unwrap_or_else(|error| format!("<{error}>"));
        rest = &inside[end + 1..];
    }
    text + rest
}

/// The first line from this one on that has code.
fn next_with_code(lines: &[u32], line: u32) -> Option<u32> {
    lines.get(lines.partition_point(|other| *other < line)).copied()
}

impl Breakpoint {
    /// Whether it stops at its line now. What it has to say goes to `log`. Hits are counted in the present alone.
    pub fn stops(&self, vm: Suspended, run: Run, log: impl Fn(&str)) -> bool {
        if self.hit_rule.is_some() && run != Run::Present || self.log_message.is_some() && run == Run::Silent
        {
            return false;
        }
        let holds = self.condition.as_ref().map_or(Ok(true), |condition| vm.holds(condition));
        if let Err(error) = &holds
            && !self.has_reported_error.replace(true)
        {
            log(&format!(
                "The condition `{}` has failed, and then counts as false: {error}",
                self.condition.as_deref().unwrap_or_default()
            ));
        }
        if holds != Ok(true) {
            return false;
        }
        self.hits.update(|hits| hits + 1);
        if self.hit_rule.is_some_and(|rule| !rule.accepts(self.hits.get())) {
            return false;
        }
        if let Some(template) = &self.log_message {
            log(&fill_in(template, vm));
        }
        self.log_message.is_none()
    }

    /// Its line in a version of its file.
    fn line_in(&self, text: &str, lines: &[u32]) -> Option<u32> {
        let same: Vec<u32> = text
            .lines()
            .zip(1..)
            .filter(|(line, _)| line.trim() == self.text)
            .map(|(_, number)| number)
            .collect();
        next_with_code(lines, if let [only] = same[..] { only } else { self.line })
    }
}

impl Breakpoints {
    /// Replaces the breakpoints of a file that has this text. Returns each, or why it cannot be set.
    pub fn set(
        &mut self,
        file: FileKey,
        text: Result<String, String>,
        wanted: Vec<SourceBreakpoint>,
        sources: &Sources,
    ) -> Vec<Result<Rc<Breakpoint>, String>> {
        let script = text.and_then(|text| Ok((executable_lines(&text)?, text)));
        let mut create = |wanted: SourceBreakpoint| {
            let (lines, text) = script.as_ref().map_err(String::clone)?;
            let line = next_with_code(lines, wanted.line).ok_or("there is no code from this line on")?;
            let given = |text: Option<String>| text.filter(|text| !text.trim().is_empty());
            let condition = given(wanted.condition);
            if let Some(condition) = &condition {
                executable_lines(&format!("return {condition}"))
                    .map_err(|why| format!("the condition is wrong: {why}"))?;
            }
            self.last_id += 1;
            Ok(Rc::new(Breakpoint {
                id: self.last_id,
                line,
                text: text.lines().nth(line as usize - 1).unwrap_or_default().trim().into(),
                condition,
                hit_rule: given(wanted.hit_condition).as_deref().map(HitRule::parse).transpose()?,
                log_message: given(wanted.log_message),
                hits: Cell::new(0),
                has_reported_error: Cell::new(false),
            }))
        };
        let results: Vec<_> = wanted.into_iter().map(&mut create).collect();
        self.stand_ins.extend(file.in_mod().map(|in_mod| (in_mod, file.clone())));
        self.by_file.insert(file, results.iter().flatten().cloned().collect());
        self.bound.clear();
        for chunk in sources.ids() {
            self.bind(chunk, sources);
        }
        results
    }

    pub fn bind(&mut self, chunk: ChunkId, sources: &Sources) {
        let source = sources.get(chunk);
        let stand_in = self.stand_ins.get(&source.key_in_mod()).filter(|_| !source.is_on_disk());
        for breakpoint in
            source.keys().chain(stand_in.cloned()).filter_map(|key| self.by_file.get(&key)).flatten()
        {
            if let Some(line) = breakpoint.line_in(&source.text, &source.lines) {
                self.bound.entry((chunk, line)).or_default().push(breakpoint.clone());
            }
        }
    }

    pub fn at(&self, point: CodePoint) -> Vec<Rc<Breakpoint>> {
        self.bound.get(&(point.chunk, point.line)).cloned().unwrap_or_default()
    }
}
