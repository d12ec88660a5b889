//! A study as text, JSON and CSV.

use super::BalanceReport;
use crate::output;
use anyhow::Result;
use exile_lab::{
    TrialOutcome,
    balance::{Difference, Estimate, Metric, MetricSummary, Run, TallyGroup},
};
use serde_json::{Value as Json, json};

/// Of each group, in the text. The other forms have all.
const MAX_NAMED: usize = 6;

pub fn format_number(measure: &Metric, value: f64) -> String {
    match value.abs() {
        _ if measure.is_rate() => format!("{:.1}%", value * 100.0),
        100.0.. => format!("{value:.0}"),
        10.0.. => format!("{value:.1}"),
        _ => format!("{value:.2}"),
    }
}

pub fn format_interval(measure: &Metric, estimate: &Estimate) -> String {
    estimate
        .interval
        .map(|[low, high]| format!("{} to {}", format_number(measure, low), format_number(measure, high)))
        .unwrap_or_default()
}

pub fn format_difference(measure: &Metric, Difference { estimate, p_value: p }: &Difference) -> String {
    let (sign, p) = (
        if estimate.mean < 0.0 { "" } else { "+" },
        if *p < 0.001 { "p < 0.001".into() } else { format!("p = {p:.3}") },
    );
    format!("{sign}{}, {p}", format_number(measure, estimate.mean))
}

pub fn print(study: &BalanceReport) -> Result<()> {
    let named = |group: TallyGroup| {
        [Metric::Total(group)].into_iter().chain(group.metrics(&study.runs).into_iter().take(MAX_NAMED))
    };
    let main = Metric::MAIN.into_iter().filter(|measure| !matches!(measure, Metric::Total(_)));
    let mut rows = Vec::new();
    for measure in main.chain(TallyGroup::ALL.into_iter().flat_map(named)) {
        let name =
            format!("{}{}", if matches!(measure, Metric::Named(..)) { "  " } else { "" }, measure.name());
        for (place, MetricSummary { estimate, difference: found }) in
            measure.summarize(&study.runs).into_iter().enumerate()
        {
            // Gold and rings do not add up.
            let is_heading = measure == Metric::Total(TallyGroup::Counters);
            let (estimate, found) = (estimate.filter(|_| !is_heading), found.filter(|_| !is_heading));
            let mut row = json!({ "figure": if place == 0 { &name } else { "" } });
            let is_compared = study.variants.len() > 1;
            if is_compared {
                row["rules"] = if is_heading { "" } else { &study.variants[place].label }.into();
            }
            row["mean"] = estimate.map(|it| format_number(&measure, it.mean)).unwrap_or_default().into();
            row["95% interval"] =
                estimate.map(|it| format_interval(&measure, &it)).unwrap_or_default().into();
            if is_compared {
                let words = |it: Difference| {
                    format_difference(&measure, &it) + if it.is_significant() { ", significant" } else { "" }
                };
                row["difference"] = found.map(words).unwrap_or_default().into();
            }
            rows.extend((place == 0 || !is_heading).then_some(row));
        }
    }
    output::line(format_args!("{} runs of {}\n", study.runs[0].len(), study.title))?;
    output::table(&rows)?;
    let notables = study.outlier_replays();
    let outliers = notables.iter().map(|notable| {
        let mut row = json!({ "outlier": notable.outlier.reason, "rules": study.variants[notable.variant].label, "seed": notable.outlier.run.seed });
        study.command_to_watch(notable).into_iter().for_each(|command| row["to watch it"] = command.into());
        row
    });
    output::line("")?;
    output::table(&outliers.collect::<Vec<_>>())?;
    if study.replays.is_none() { output::line("--replays DIR writes these as replays.") } else { Ok(()) }
}

fn estimate_to_json(estimate: &Estimate) -> Json {
    let [low, high] = [0, 1].map(|end| estimate.interval.map(|ends| ends[end]));
    json!({ "mean": estimate.mean, "low": low, "high": high, "count": estimate.count })
}

fn figure_to_json(figure: &MetricSummary) -> Json {
    let mut all = figure.estimate.as_ref().map_or(Json::Null, estimate_to_json);
    if let Some(difference) = figure.difference {
        all["difference"] = estimate_to_json(&difference.estimate);
        (all["difference"]["p"], all["difference"]["significant"]) =
            (difference.p_value.into(), difference.is_significant().into());
    }
    all
}

pub fn json(study: &BalanceReport) -> Json {
    let blank = |label| json!({ "label": label, "damage_taken_by": {}, "damage_dealt_by": {}, "loot": {}, "outliers": [] });
    let mut variants: Vec<Json> = study.variants.iter().map(|variant| blank(&variant.label)).collect();
    for measure in Metric::MAIN
        .into_iter()
        .chain(TallyGroup::ALL.into_iter().flat_map(|group| group.metrics(&study.runs)))
    {
        for (variant, figure) in variants.iter_mut().zip(measure.summarize(&study.runs)) {
            let holder = match &measure {
                Metric::Named(TallyGroup::Counters, _) => &mut variant["loot"],
                Metric::Named(group, _) => &mut variant[format!("{}_by", group.name())],
                _ => variant,
            };
            holder[measure.name()] = figure_to_json(&figure);
        }
    }
    for notable in study.outlier_replays() {
        let replay = notable.replay.map(|path| path.display().to_string());
        let entry =
            json!({ "why": notable.outlier.reason, "seed": notable.outlier.run.seed, "replay": replay });
        variants[notable.variant]["outliers"]
            .as_array_mut()
            .into_iter()
            .for_each(|all| all.push(entry.clone()));
    }
    json!({ "runs": study.runs[0].len(), "clear_rate": variants[0]["clear_rate"]["mean"], "rules": variants })
}

pub fn killer(run: &Run) -> Option<&str> {
    run.report.tally.last_damage_cause.as_deref().filter(|_| run.report.outcome == TrialOutcome::Died)
}

/// A spreadsheet takes a cell that begins with one of these for a formula.
fn escape_formula(cell: &str) -> String {
    let is_risky = cell.starts_with(['\t', '\r']) || cell.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{cell}", if is_risky { "'" } else { "" })
}

const FIRST_COLUMNS: [&str; 5] = ["rules", "seed", "outcome", "ticks", "killed_by"];

fn csv_writer() -> csv::Writer<Vec<u8>> {
    // The mark tells spreadsheets that it is UTF-8. With every text quoted, no other separator can split one.
    csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::from("\u{feff}"))
}

/// Whether it is written as [`csv`] writes. CSV has no room for a seal, but a spreadsheet saves it otherwise, and
/// a note or a formula is no number.
pub fn is_table_of_runs(bytes: &[u8]) -> bool {
    let mut writer = csv_writer();
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(bytes);
    for (number, row) in reader.records().enumerate() {
        let Ok(row) = row else { return false };
        let is_sound = match number {
            0 => row.iter().take(FIRST_COLUMNS.len()).eq(FIRST_COLUMNS),
            _ => row.iter().skip(FIRST_COLUMNS.len()).all(|amount| amount.parse::<f64>().is_ok()),
        };
        if !is_sound || writer.write_record(&row).is_err() {
            return false;
        }
    }
    writer.into_inner().is_ok_and(|written| written == bytes)
}

pub fn csv(study: &BalanceReport) -> Result<Vec<u8>> {
    let named = TallyGroup::ALL.into_iter().flat_map(|group| group.metrics(&study.runs));
    let measures: Vec<Metric> =
        [Metric::Kills, Metric::Total(TallyGroup::DamageTaken), Metric::Total(TallyGroup::DamageDealt)]
            .into_iter()
            .chain(named)
            .collect();
    let title = |measure: &Metric| match measure {
        Metric::Named(group, name) => format!("{}: {name}", group.name()),
        other => other.name().into(),
    };
    let mut writer = csv_writer();
    writer.write_record(FIRST_COLUMNS.map(String::from).into_iter().chain(measures.iter().map(title)))?;
    for (variant, run) in
        study.variants.iter().zip(&study.runs).flat_map(|(it, runs)| runs.iter().map(move |run| (it, run)))
    {
        let (outcome, killer) =
            (run.report.outcome.name().into(), escape_formula(killer(run).unwrap_or_default()));
        let facts = [
            escape_formula(&variant.label),
            run.seed.to_string(),
            outcome,
            run.report.ticks.to_string(),
            killer,
        ];
        let amount =
            |measure: &Metric| ((measure.value(run).unwrap_or_default() * 100.0).round() / 100.0).to_string();
        writer.write_record(facts.into_iter().chain(measures.iter().map(amount)))?;
    }
    Ok(writer.into_inner()?)
}
