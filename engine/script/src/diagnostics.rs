//! Problems in mods as an error, and their text with file, line and excerpt.

use crate::mods::{CONSOLE, ModSet};
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use exile_data::{Problem, SourceLocation};
use std::fmt;

const MAX_EXCERPT_BYTES: usize = 400;

/// Problems, with the sources that they point into.
#[derive(Clone, Debug)]
pub struct Diagnostics {
    pub problems: Vec<Problem>,
    pub mods: ModSet,
}

/// Shows each problem with its file, line and excerpt.
impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reports: Vec<String> = self.problems.iter().map(|problem| render(problem, &self.mods)).collect();
        f.write_str(&reports.join("\n"))
    }
}

impl Diagnostics {
    pub fn merge(mut self, other: Self) -> Self {
        self.problems.extend(other.problems);
        self
    }

    pub fn log_as_failed_reload(&self) {
        log::error!(
            "reload failed: {}\n{self}",
            self.problems.first().map(ToString::to_string).unwrap_or_default()
        );
    }
}

impl std::error::Error for Diagnostics {}

impl From<Vec<Problem>> for Diagnostics {
    fn from(problems: Vec<Problem>) -> Self {
        Self { problems, mods: ModSet::default() }
    }
}

/// Formats a problem with its file, its line and the text of that line.
pub fn render(problem: &Problem, mods: &ModSet) -> String {
    let Some(origin) = &problem.origin else { return format!("error: {}", problem.message) };
    if *origin.owner == *CONSOLE {
        return format!("error: line {}: {}", origin.line, problem.message);
    }
    let path_of = |origin: &SourceLocation| {
        format!(
            "{}/{}",
            mods.get(&origin.owner).map_or(&*origin.owner, |package| &package.location),
            origin.file
        )
    };
    let title = format!("{} (mod `{}`)", problem.message, origin.owner);
    let line = mods.text_at(origin).and_then(|text| text.lines().nth((origin.line as usize).checked_sub(1)?));
    let Some(line) = line.filter(|line| line.len() <= MAX_EXCERPT_BYTES) else {
        return format!("error: {}:{}: {title}", path_of(origin), origin.line);
    };
    let indent = line.len() - line.trim_start().len();
    let span = indent..line.trim_end().len().max(indent);
    let snippet = Snippet::source(line).line_start(origin.line as usize).path(path_of(origin));
    let group = Group::with_title(Level::ERROR.primary_title(title))
        .element(snippet.annotation(AnnotationKind::Primary.span(span)));
    let callers = problem.trace.iter().filter(|caller| *caller != origin);
    let notes =
        callers.map(|caller| Level::NOTE.message(format!("called from {}:{}", path_of(caller), caller.line)));
    Renderer::plain().render(&[group.elements(notes)])
}
