//! Problems as people read them: with the file, the line and its text.

use crate::ModSet;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use exile_data::{Problem, SourceLocation, TableKey, ValuePath};

const MAX_EXCERPT_BYTES: usize = 400;

pub fn render(problem: &Problem, mods: &ModSet) -> String {
    let Some(origin) = &problem.origin else { return format!("error: {}", problem.message) };
    if *origin.owner == *crate::console::CONSOLE {
        return format!("error: line {}: {}", origin.line, problem.message);
    }
    let path_of = |origin: &SourceLocation| {
        format!("{}/{}", mods.get(&origin.owner).map_or(&*origin.owner, |found| &found.location), origin.file)
    };
    let title = format!("{} (mod `{}`)", problem.message, origin.owner);
    let line = mods.text_at(origin).and_then(|text| text.lines().nth((origin.line as usize).checked_sub(1)?));
    let Some(line) = line.filter(|line| line.len() <= MAX_EXCERPT_BYTES) else {
        return format!("error: {}:{}: {title}", path_of(origin), origin.line);
    };
    let words =
        line.len() - line.trim_start().len()..line.trim_end().len().max(line.len() - line.trim_start().len());
    let snippet = Snippet::source(line).line_start(origin.line as usize).path(path_of(origin));
    let group = Group::with_title(Level::ERROR.primary_title(title))
        .element(snippet.annotation(AnnotationKind::Primary.span(words)));
    let callers = problem.trace.iter().filter(|caller| *caller != origin);
    let notes =
        callers.map(|caller| Level::NOTE.message(format!("called from {}:{}", path_of(caller), caller.line)));
    Renderer::plain().render(&[group.elements(notes)])
}

/// Moves an origin from the call that gave a table to the line of a field in it, if the source
/// spells that field out before the next statement begins.
pub(crate) fn narrow_to_field(mut origin: SourceLocation, path: &ValuePath, mods: &ModSet) -> SourceLocation {
    let Some(text) = mods.text_at(&origin) else { return origin };
    let lines = text.lines().zip(1..).skip((origin.line as usize).saturating_sub(1));
    let first = origin.line;
    let mut statement =
        lines.take_while(|(line, number)| *number == first || !line.trim_start().starts_with("exile."));
    let mut current = statement.next();
    for key in &path.0 {
        let TableKey::Text(key) = key else { continue };
        let name = key.rsplit(':').next().unwrap_or(key);
        let mut rest = statement.clone();
        if let Some(found) = current.into_iter().chain(&mut rest).find(|(line, _)| assigns(line, name)) {
            (origin.line, current, statement) = (found.1, Some(found), rest);
        }
    }
    origin
}

fn assigns(line: &str, name: &str) -> bool {
    line.match_indices(name).any(|(start, _)| {
        let is_word = !line[..start].ends_with(|letter: char| letter.is_alphanumeric() || letter == '_');
        is_word && line[start + name.len()..].trim_start_matches(['"', '\'', ']', ' ']).starts_with('=')
    })
}
