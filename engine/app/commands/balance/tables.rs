//! A balance report as text, JSON and CSV.

use super::report::BalanceReport;
use crate::{
    csv_format::{self, FIRST_COLUMNS},
    output,
};
use anyhow::Result;
use exile_lab::{
    TrialOutcome,
    balance::{Difference, Estimate, Metric, MetricSummary, Run, TallyGroup},
};
use serde_json::{Value as Json, json};

/// The most metrics of each group that the text shows. JSON and CSV have all of them.
const MAX_NAMED: usize = 6;

pub fn format_number(metric: &Metric, value: f64) -> String {
    match value.abs() {
        _ if metric.is_rate() => format!("{:.1}%", value * 100.0),
        100.0.. => format!("{value:.0}"),
        10.0.. => format!("{value:.1}"),
        _ => format!("{value:.2}"),
    }
}

pub fn format_interval(metric: &Metric, estimate: &Estimate) -> String {
    estimate
        .interval
        .map(|[low, high]| format!("{} to {}", format_number(metric, low), format_number(metric, high)))
        .unwrap_or_default()
}

pub fn format_difference(metric: &Metric, Difference { estimate, p_value: p }: &Difference) -> String {
    let sign = if estimate.mean < 0.0 { "" } else { "+" };
    let p = if *p < 0.001 { "p < 0.001".into() } else { format!("p = {p:.3}") };
    format!("{sign}{}, {p}", format_number(metric, estimate.mean))
}

pub fn print(report: &BalanceReport) -> Result<()> {
    let named = |group: TallyGroup| {
        [Metric::Total(group)].into_iter().chain(group.metrics(&report.runs).into_iter().take(MAX_NAMED))
    };
    let main = Metric::MAIN.into_iter().filter(|metric| !matches!(metric, Metric::Total(_)));
    let mut rows = Vec::new();
    for metric in main.chain(TallyGroup::ALL.into_iter().flat_map(named)) {
        let name =
            format!("{}{}", if matches!(metric, Metric::Named(..)) { "  " } else { "" }, metric.name());
        for (index, MetricSummary { estimate, difference }) in
            metric.summarize(&report.runs).into_iter().enumerate()
        {
            // Gold and rings do not add up.
            let is_heading = metric == Metric::Total(TallyGroup::Counters);
            let estimate = estimate.filter(|_| !is_heading);
            let difference = difference.filter(|_| !is_heading);
            let mut row = json!({ "figure": if index == 0 { &name } else { "" } });
            let is_compared = report.variants.len() > 1;
            if is_compared {
                row["rules"] = if is_heading { "" } else { &report.variants[index].label }.into();
            }
            row["mean"] =
                estimate.map(|estimate| format_number(&metric, estimate.mean)).unwrap_or_default().into();
            row["95% interval"] =
                estimate.map(|estimate| format_interval(&metric, &estimate)).unwrap_or_default().into();
            if is_compared {
                let describe = |difference: Difference| {
                    format_difference(&metric, &difference)
                        + if difference.is_significant() { ", significant" } else { "" }
                };
                row["difference"] = difference.map(describe).unwrap_or_default().into();
            }
            if index == 0 || !is_heading {
                rows.push(row);
            }
        }
    }
    output::line(format_args!("{} runs of {}\n", report.runs[0].len(), report.title))?;
    output::table(&rows)?;
    let replays = report.outlier_replays();
    let outliers = replays.iter().map(|outlier| {
        let mut row = json!({ "outlier": outlier.outlier.reason, "rules": report.variants[outlier.variant].label, "seed": outlier.outlier.run.seed });
        if let Some(command) = report.command_to_watch(outlier) { row["to watch it"] = command.into(); }
        row
    });
    output::line("")?;
    output::table(&outliers.collect::<Vec<_>>())?;
    if report.replays.is_none() { output::line("--replays DIR writes these as replays.") } else { Ok(()) }
}

fn estimate_to_json(estimate: &Estimate) -> Json {
    let [low, high] = [0, 1].map(|end| estimate.interval.map(|ends| ends[end]));
    json!({ "mean": estimate.mean, "low": low, "high": high, "count": estimate.count })
}

fn figure_to_json(summary: &MetricSummary) -> Json {
    let mut all = summary.estimate.as_ref().map_or(Json::Null, estimate_to_json);
    if let Some(difference) = summary.difference {
        all["difference"] = estimate_to_json(&difference.estimate);
        all["difference"]["p"] = difference.p_value.into();
        all["difference"]["significant"] = difference.is_significant().into();
    }
    all
}

pub fn json(report: &BalanceReport) -> Json {
    let blank = |label| json!({ "label": label, "damage_taken_by": {}, "damage_dealt_by": {}, "loot": {}, "outliers": [] });
    let mut variants: Vec<Json> = report.variants.iter().map(|variant| blank(&variant.label)).collect();
    for metric in Metric::MAIN
        .into_iter()
        .chain(TallyGroup::ALL.into_iter().flat_map(|group| group.metrics(&report.runs)))
    {
        for (variant, summary) in variants.iter_mut().zip(metric.summarize(&report.runs)) {
            let holder = match &metric {
                Metric::Named(TallyGroup::Counters, _) => &mut variant["loot"],
                Metric::Named(group, _) => &mut variant[format!("{}_by", group.name())],
                _ => variant,
            };
            holder[metric.name()] = figure_to_json(&summary);
        }
    }
    for outlier in report.outlier_replays() {
        let replay = outlier.replay.map(|path| path.display().to_string());
        let entry =
            json!({ "why": outlier.outlier.reason, "seed": outlier.outlier.run.seed, "replay": replay });
        if let Some(outliers) = variants[outlier.variant]["outliers"].as_array_mut() {
            outliers.push(entry);
        }
    }
    json!({ "runs": report.runs[0].len(), "clear_rate": variants[0]["clear_rate"]["mean"], "rules": variants })
}

pub fn killer(run: &Run) -> Option<&str> {
    run.report.tally.last_damage_cause.as_deref().filter(|_| run.report.outcome == TrialOutcome::Died)
}

/// Keeps a spreadsheet from taking a cell for a formula.
fn escape_formula(cell: &str) -> String {
    let is_risky = cell.starts_with(['\t', '\r']) || cell.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{cell}", if is_risky { "'" } else { "" })
}

pub fn csv(report: &BalanceReport) -> Result<Vec<u8>> {
    let named = TallyGroup::ALL.into_iter().flat_map(|group| group.metrics(&report.runs));
    let metrics: Vec<Metric> =
        [Metric::Kills, Metric::Total(TallyGroup::DamageTaken), Metric::Total(TallyGroup::DamageDealt)]
            .into_iter()
            .chain(named)
            .collect();
    let title = |metric: &Metric| match metric {
        Metric::Named(group, name) => format!("{}: {name}", group.name()),
        other => other.name().into(),
    };
    let mut writer = csv_format::writer();
    writer.write_record(FIRST_COLUMNS.map(String::from).into_iter().chain(metrics.iter().map(title)))?;
    for (variant, run) in report
        .variants
        .iter()
        .zip(&report.runs)
        .flat_map(|(variant, runs)| runs.iter().map(move |run| (variant, run)))
    {
        let outcome = run.report.outcome.name().into();
        let killer = escape_formula(killer(run).unwrap_or_default());
        let first_cells = [
            escape_formula(&variant.label),
            run.seed.to_string(),
            outcome,
            run.report.ticks.to_string(),
            killer,
        ];
        let amount =
            |metric: &Metric| ((metric.value(run).unwrap_or_default() * 100.0).round() / 100.0).to_string();
        writer.write_record(first_cells.into_iter().chain(metrics.iter().map(amount)))?;
    }
    Ok(writer.into_inner()?)
}
