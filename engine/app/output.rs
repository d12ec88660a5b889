//! Results on standard output.

use anyhow::Result;
use exile_debugger::Console;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value as Json, json};
use std::{
    io::{ErrorKind, IsTerminal, Write},
    sync::OnceLock,
};

/// The editor's console, while standard output carries a debugger's messages.
static CONSOLE: OnceLock<Console> = OnceLock::new();

pub fn redirect(console: Console) {
    CONSOLE.get_or_init(|| console);
}

pub fn line(text: impl std::fmt::Display) -> Result<()> {
    let written = match CONSOLE.get() {
        Some(console) => console.clone().write_all(format!("{text}\n").as_bytes()),
        None => writeln!(std::io::stdout(), "{text}"),
    };
    match written {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}

/// Prints a whole file's text, as it is or as a JSON string.
pub fn text(text: &str, as_json: bool) -> Result<()> {
    if as_json { line(json!(text)) } else { line(text.trim_end()) }
}

/// Whether a person is there to answer.
pub fn can_ask() -> bool {
    std::io::stdin().is_terminal() && std::io::stderr().is_terminal()
}

pub fn ask(question: &str) -> Result<bool> {
    write!(std::io::stderr(), "{question} [y/N] ")?;
    let mut answer = String::new();
    std::io::stdin().read_line(&mut answer)?;
    Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"))
}

/// A progress bar, which shows only if standard error is a terminal.
pub fn progress_bar(steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {elapsed} {wide_msg}");
    ProgressBar::new(steps as u64).with_style(style.expect("the template is well formed"))
}

/// Moves the bar to the end of a step. Without a terminal it logs a line instead.
pub fn finish_step(bar: &ProgressBar, position: usize, name: &str) {
    bar.set_position(position as u64);
    if bar.is_hidden() {
        log::info!("{:>3}% {name}", position as u64 * 100 / bar.length().unwrap_or_default().max(1));
    }
}

/// Prints an object as JSON, or for people as one field to a line.
pub fn report(result: &Json, as_json: bool) -> Result<()> {
    let Some(fields) = result.as_object().filter(|_| !as_json) else { return line(result) };
    let width = fields.keys().map(String::len).max().unwrap_or_default();
    for (name, value) in fields {
        line(format_args!("{name:width$}  {}", plain_text(value)))?;
    }
    Ok(())
}

/// Prints objects that have the same fields as a table, with the fields' names as its heading.
pub fn table(rows: &[Json]) -> Result<()> {
    let rows: Vec<_> = rows.iter().filter_map(Json::as_object).collect();
    let heading = rows.first().map(|row| row.keys().cloned().collect());
    // A name from a mod must not send control codes to the terminal.
    let cell = |value| plain_text(value).replace(char::is_control, " ");
    let cells: Vec<Vec<String>> =
        heading.into_iter().chain(rows.iter().map(|row| row.values().map(cell).collect())).collect();
    let width = |column: usize| cells.iter().map(|row| row[column].chars().count()).max().unwrap_or_default();
    for row in &cells {
        let padded = row.iter().enumerate().map(|(column, cell)| format!("{cell:0$}  ", width(column)));
        line(padded.collect::<String>().trim_end())?;
    }
    Ok(())
}

/// Prints the bytes of each file before and after, their totals, and then a summary.
pub fn byte_table(rows: &[(String, [usize; 2])], mut summary: Json, as_json: bool) -> Result<()> {
    let total = [0, 1].map(|side| rows.iter().map(|(_, bytes)| bytes[side]).sum::<usize>());
    if as_json {
        let row = |(name, [before, after]): &(String, [usize; 2])| json!({ "name": name, "before": before, "after": after });
        summary["files"] = rows.iter().map(row).collect();
        summary["before"] = total[0].into();
        summary["after"] = total[1].into();
    } else if !rows.is_empty() {
        let width = rows.iter().map(|(name, _)| name.chars().count()).fold("total".len(), usize::max);
        line(format_args!("{:width$}  {:>11}  {:>11}", "bytes", "before", "after"))?;
        for (name, [before, after]) in rows.iter().chain([&("total".into(), total)]) {
            let percentage = if *before == 0 {
                String::new()
            } else {
                format!("  {:>4.0}%", *after as f64 * 100.0 / *before as f64)
            };
            line(format_args!("{name:width$}  {before:>11}  {after:>11}{percentage}"))?;
        }
    }
    measurements(summary, as_json)
}

/// Prints measurements, rounded to three decimals.
pub fn measurements(mut result: Json, as_json: bool) -> Result<()> {
    if let Some(fields) = result.as_object_mut() {
        for value in fields.values_mut().filter(|value| value.is_f64()) {
            *value = value.as_f64().map(|number| (number * 1000.0).round() / 1000.0).into();
        }
    }
    report(&result, as_json)
}

fn plain_text(value: &Json) -> String {
    let parts: Vec<String> = match value {
        Json::String(text) => return text.clone(),
        Json::Null => Vec::new(),
        Json::Array(items) => items.iter().map(plain_text).collect(),
        Json::Object(fields) => {
            fields.iter().map(|(name, value)| format!("{name} {}", plain_text(value))).collect()
        }
        other => return other.to_string(),
    };
    if parts.is_empty() { "none".into() } else { parts.join(", ") }
}
