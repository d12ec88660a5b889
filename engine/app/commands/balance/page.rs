//! A balance report as one HTML page.

use super::{report::BalanceReport, tables};
use crate::commands::{
    map_pictures,
    report_page::{COLORS, document},
};
use anyhow::Result;
use base64::{Engine, engine::general_purpose::STANDARD};
use exile_lab::{
    TrialOutcome,
    balance::{Metric, Run, TallyGroup},
};
use exile_map::MapLayout;
use exile_sim::PlayerId;
use maud::{Markup, html};
use std::collections::BTreeMap;

const MAX_NAMED: usize = 16;
const MAX_MAPS: usize = 6;
const BINS: usize = 30;

fn color(variant: usize) -> &'static str {
    COLORS[variant % COLORS.len()]
}

pub fn render(report: &BalanceReport) -> Result<String> {
    let titles = ["Damage taken, by source", "Damage dealt, by source", "Loot"];
    let body = html! {
        p {
            "The bot played " (report.runs[0].len()) " seeds under each set of rules. A bar is the mean of a run, "
            "and its whisker the 95% interval. Differences are from the first set, seed by seed; bold ones have p < 0.05."
        }
        (figure_table(report, &Metric::MAIN, false))
        h2 { "Seconds to clear" }
        (histograms(report))
        @for (group, title) in TallyGroup::ALL.into_iter().zip(titles) {
            h2 { (title) }
            @let metrics = group.metrics(&report.runs);
            (figure_table(report, &metrics[..metrics.len().min(MAX_NAMED)], group != TallyGroup::Counters))
        }
        h2 { "Deaths" }
        (deaths(report)?)
        h2 { "Outliers" }
        (outliers(report))
    };
    Ok(document(&format!("Balance: {}", report.title), body))
}

fn figure_table(report: &BalanceReport, metrics: &[Metric], has_one_scale: bool) -> Markup {
    let all: Vec<_> = metrics.iter().map(|metric| (metric, metric.summarize(&report.runs))).collect();
    let highest = |index: usize| {
        let estimates = all[index].1.iter().filter_map(|figure| figure.estimate);
        let min = if metrics[index].is_rate() { 1.0 } else { f64::MIN_POSITIVE };
        estimates
            .map(|estimate| estimate.interval.map_or(estimate.mean, |[_, high]| high))
            .fold(min, f64::max)
    };
    let highest_of_all = (0..all.len()).map(highest).fold(0.0, f64::max);
    html! {
        table {
            @for (index, (metric, summaries)) in all.iter().enumerate() {
                @let top = if has_one_scale { highest_of_all } else { highest(index) };
                @let percentage = |value: f64| format!("{:.1}%", (value / top).clamp(0.0, 1.0) * 100.0);
                tbody { @for (variant, figure) in summaries.iter().enumerate() { tr {
                    td { @if variant == 0 { (if let Metric::Named(_, name) = metric { name.clone() } else { metric.name().replace('_', " ") }) } }
                    @if summaries.len() > 1 { td style={ "color:" (color(variant)) } { (report.variants[variant].label) } }
                    @if let Some(estimate) = figure.estimate {
                        td.chart { svg width="100%" height="14" {
                            rect width=(percentage(estimate.mean)) height="14" fill=(color(variant)) opacity="0.75" {}
                            @if let Some([low, high]) = estimate.interval {
                                line x1=(percentage(low)) x2=(percentage(high)) y1="7" y2="7" stroke="#fff" stroke-width="2" {}
                            }
                        } }
                        td.number { (tables::format_number(metric, estimate.mean)) }
                        td.number.dim { (tables::format_interval(metric, &estimate)) }
                    }
                    @if let Some(difference) = figure.difference {
                        td.number.significant[difference.is_significant()] { (tables::format_difference(metric, &difference)) }
                    }
                } } }
            }
        }
    }
}

fn histograms(report: &BalanceReport) -> Markup {
    let times = |runs: &[Run]| runs.iter().filter_map(|run| Metric::Seconds.value(run)).collect::<Vec<f64>>();
    let all: Vec<f64> = report.runs.iter().flat_map(|runs| times(runs)).collect();
    let min = all.iter().copied().fold(f64::MAX, f64::min).floor();
    let max = all.iter().copied().fold(0.0, f64::max).ceil() + 1.0;
    let count = |runs: &Vec<Run>| {
        let mut bins = [0; BINS];
        for time in times(runs) {
            bins[((time - min) / (max - min) * BINS as f64) as usize] += 1;
        }
        bins
    };
    let counts: Vec<[usize; BINS]> = report.runs.iter().map(count).collect();
    let tallest = counts.iter().flatten().copied().max().unwrap_or_default();
    html! {
        @if all.is_empty() { p { "No run cleared." } } @else {
            @for (variant, bins) in counts.iter().enumerate() { figure {
                svg viewBox="0 0 420 118" width="420" {
                    @for (index, count) in bins.iter().enumerate() {
                        @let height = 100.0 * *count as f32 / tallest as f32;
                        rect x=(index * 14) y=(100.0 - height) width="13" height=(height) fill=(color(variant)) { title { (count) " runs" } }
                    }
                    line x2="420" y1="100" y2="100" stroke="#555" {}
                    text y="115" { (min) " s" }
                    text x="420" y="115" text-anchor="end" { (max) " s" }
                }
                figcaption { (report.variants[variant].label) }
            } }
        }
    }
}

struct DeathMap<'a> {
    layout: MapLayout,
    picture: String,
    /// The runs that died on it, each with the index of its variant.
    deaths: Vec<(usize, &'a Run)>,
}

/// The first few maps that anyone died on.
fn death_maps(report: &BalanceReport) -> Result<Vec<DeathMap<'_>>> {
    let all =
        report.runs.iter().enumerate().flat_map(|(variant, runs)| runs.iter().map(move |run| (variant, run)));
    let mut maps = BTreeMap::<u64, DeathMap>::new();
    for (variant, run) in all.filter(|(_, run)| run.report.outcome == TrialOutcome::Died) {
        if !maps.contains_key(&run.map_hash) && maps.len() < MAX_MAPS {
            let host = report.variants[variant].start(run.seed)?;
            let layout = host.game().zone(host.view(PlayerId(0))?.zone)?.layout.clone();
            let preview = map_pictures::preview(&layout, &host.game().content, 480);
            let picture = STANDARD.encode(map_pictures::encode_png(&preview)?);
            maps.insert(run.map_hash, DeathMap { layout, picture, deaths: Vec::new() });
        }
        if let Some(map) = maps.get_mut(&run.map_hash) {
            map.deaths.push((variant, run));
        }
    }
    Ok(maps.into_values().collect())
}

fn deaths(report: &BalanceReport) -> Result<Markup> {
    let maps = death_maps(report)?;
    let mut killers = BTreeMap::<&str, usize>::new();
    for killer in report.runs.iter().flatten().filter_map(tables::killer) {
        *killers.entry(killer).or_default() += 1;
    }
    let mut killers: Vec<_> = killers.into_iter().collect();
    killers.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    Ok(html! {
        @if maps.is_empty() { p { "Nobody died." } }
        @if maps.len() > 1 { p { "These are the first maps with a death. --map-seed plays every run on one." } }
        @for DeathMap { layout, picture, deaths } in &maps { figure {
            @let size = layout.grid.size();
            svg viewBox={ "0 0 " (size.x) " " (size.y) } width=(if maps.len() == 1 { 900 } else { 300 }) {
                image href={ "data:image/png;base64," (picture) } width=(size.x) height=(size.y) {}
                @for (variant, run) in deaths {
                    @let radius = size.max_element() as f32 / if maps.len() == 1 { 130.0 } else { 45.0 };
                    circle cx=(run.report.final_position.x) cy=(run.report.final_position.y) r=(radius) fill=(color(*variant)) stroke="#000" stroke-width=(radius / 4.0) opacity="0.85" {
                        title { "seed " (run.seed) ": " (tables::killer(run).unwrap_or_default()) }
                    }
                }
            }
            figcaption { (deaths.len()) " died on the map of seed " (deaths[0].1.map_seed) }
        } }
        table { @for (killer, count) in killers.iter().take(MAX_NAMED) { tr { td { (killer) } td.number { (count) " last blows" } } } }
    })
}

fn outliers(report: &BalanceReport) -> Markup {
    html! {
        table { @for entry in report.outlier_replays() { tr {
            td { (entry.outlier.reason) }
            td style={ "color:" (color(entry.variant)) } { (report.variants[entry.variant].label) }
            td.number { "seed " (entry.outlier.run.seed) }
            td { code { (report.command_to_watch(&entry).unwrap_or_default()) } }
        } } }
        @if report.replays.is_none() { p { "--replays DIR writes these as replays." } }
    }
}
