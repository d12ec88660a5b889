//! Reads gettext's `.po` files into a language.

use super::{plural_rule::PluralRule, template::Template};
use exile_data::{Problem, SourceLocation};
use exile_sim::content::{Language, PluralText};
use ferrocat_po::{PoFile, PoItem, parse_po};
use std::collections::BTreeSet;

const MAX_PROBLEMS: usize = 20;

/// Adds a file's translations to a language. Those that are empty, fuzzy or obsolete are left out, as gettext does.
pub fn merge_po_file(language: &mut Language, text: &str, file: &SourceLocation) -> Result<(), Vec<Problem>> {
    let at = |line: usize, message: String| {
        Problem::at(SourceLocation { line: line as u32, ..file.clone() }, message)
    };
    if let Some((line, cause)) =
        text.lines().zip(1..).find_map(|(text, line)| Some((line, line_flaw(text.trim())?)))
    {
        return Err(vec![at(line, cause.into())]);
    }
    let catalog = parse_po(text).map_err(|error| {
        vec![at(error.position().map_or(0, |position| position.line()), error.message().into())]
    })?;
    let forms = read_plural_forms(&catalog, language).map_err(|cause| {
        vec![at(
            text.lines().position(|line| line.contains("Plural-Forms")).map_or(0, |index| index + 1),
            cause,
        )]
    })?;

    // The library gives no lines, so each entry takes that of the next `msgid`. The first may be the header's.
    let id_lines: Vec<usize> = text
        .lines()
        .zip(1..)
        .filter(|(text, _)| text.split_whitespace().next() == Some("msgid"))
        .map(|(_, line)| line)
        .collect();
    let entries: Vec<&PoItem> = catalog.items.iter().filter(|entry| !entry.obsolete).collect();
    let lines = &id_lines[id_lines.len().saturating_sub(entries.len())..];
    let mut seen = BTreeSet::new();
    let mut problems = Vec::new();
    for (index, entry) in entries.into_iter().enumerate() {
        let is_new = seen.insert((&entry.msgctxt, &entry.msgid));
        let added =
            if is_new { add_entry(language, entry, forms) } else { Err("is in the file twice".into()) };
        if let Err(cause) = added
            && problems.len() < MAX_PROBLEMS
        {
            problems.push(at(lines.get(index).copied().unwrap_or(0), format!("{:?} {cause}", entry.msgid)));
        }
    }
    if problems.is_empty() { Ok(()) } else { Err(problems) }
}

/// The library skips a line that it does not know, which would lose a translation without a word.
fn line_flaw(line: &str) -> Option<&'static str> {
    if line.is_empty() || line.starts_with('#') {
        return None;
    }
    let (keyword, quoted) = line.split_at(line.find('"').unwrap_or(line.len()));
    let is_form = |word: &str| {
        let index = word.strip_prefix("msgstr[").and_then(|rest| rest.strip_suffix(']'));
        index.is_some_and(|index| index.parse::<u8>().is_ok())
    };
    let keyword = keyword.trim_end();
    if quoted.is_empty() && line.starts_with("msg")
        || quoted.len() == 1
        || !quoted.is_empty() && !quoted.ends_with('"')
    {
        Some("a text must stand between two straight quotes, on one line")
    } else if !["", "msgid", "msgid_plural", "msgctxt", "msgstr"].contains(&keyword) && !is_form(keyword) {
        Some("a line of a .po file begins with msgid, msgid_plural, msgctxt, msgstr, a quote or #")
    } else {
        None
    }
}

/// Sets the language's rule, and returns its number of forms. `None` if the file has no such header, or only the
/// template's blanks.
fn read_plural_forms(catalog: &PoFile, language: &mut Language) -> Result<Option<usize>, String> {
    let header = catalog.headers.iter().find(|header| header.key.eq_ignore_ascii_case("Plural-Forms"));
    let Some(header) = header.filter(|header| !header.value.contains("INTEGER")) else { return Ok(None) };
    let setting = |name: &str| {
        let mut pairs = header.value.split(';').filter_map(|pair| pair.split_once('='));
        pairs.find(|(key, _)| key.trim() == name).map(|(_, value)| value.trim())
    };
    const MALFORMED: &str = "Plural-Forms must be like \"nplurals=2; plural=(n != 1);\"";
    let count = setting("nplurals").and_then(|count| count.parse::<usize>().ok()).ok_or(MALFORMED)?;
    let expression = setting("plural").ok_or(MALFORMED)?;
    let rule = PluralRule::parse(expression).ok_or(MALFORMED)?;
    if let Some(number) = (0..=1000).find(|number| rule.form(*number) >= count) {
        return Err(format!(
            "Plural-Forms gives the form {} for {number}, but nplurals is {count}",
            rule.form(number)
        ));
    }
    language.plural_rule = expression.into();
    Ok(Some(count))
}

fn add_entry(language: &mut Language, entry: &PoItem, form_count: Option<usize>) -> Result<(), String> {
    let forms: Vec<String> = entry.msgstr.iter().map(|form| form.to_string()).collect();
    if forms.iter().all(String::is_empty) || entry.flags.iter().any(|flag| flag == "fuzzy") {
        return Ok(());
    }
    let Some(other) = &entry.msgid_plural else {
        check_holes(&entry.msgid, &forms[0], false)?;
        let texts = match &entry.msgctxt {
            Some(context) => language.contexts.entry(context.clone()).or_default(),
            None => &mut language.texts,
        };
        texts.insert(entry.msgid.clone(), forms[0].clone());
        return Ok(());
    };
    let count = form_count.ok_or("has plural forms, so the file's header needs Plural-Forms")?;
    let given = forms.iter().filter(|form| !form.is_empty()).count();
    if given != count || forms.len() != count {
        return Err(format!("has {given} forms, but nplurals is {count}"));
    }
    for form in &forms {
        check_holes(other, form, true)?;
    }
    language.plurals.push(PluralText {
        one: entry.msgid.clone(),
        other: other.clone(),
        context: entry.msgctxt.clone(),
        forms,
    });
    Ok(())
}

/// A plural form may leave the number out, which is in the first hole.
fn check_holes(source: &str, translation: &str, is_plural: bool) -> Result<(), String> {
    let wanted = Template::new(source).digits();
    let given = Template::new(translation).digits();
    if let Some(digit) = given.difference(&wanted).next() {
        return Err(format!("has no {{{digit}}}, but its translation has"));
    }
    match wanted.difference(&given).find(|digit| !is_plural || **digit != '1') {
        Some(digit) => Err(format!("has {{{digit}}}, but its translation lacks it")),
        None => Ok(()),
    }
}
