//! A study as one HTML page that needs no other file and runs no script.

use super::{BalanceReport, tables};
use crate::commands::map_pictures;
use anyhow::Result;
use base64::{Engine, engine::general_purpose::STANDARD};
use exile_lab::{
    TrialOutcome,
    balance::{Metric, Run, TallyGroup},
};
use exile_map::MapLayout;
use exile_sim::PlayerId;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use std::collections::BTreeMap;

const COLORS: [&str; 8] =
    ["#e3b45a", "#62b8f0", "#e8786e", "#7ed492", "#c591f0", "#f09ac8", "#6fd6d0", "#c4c4a0"];
const MAX_NAMED: usize = 16;
const MAX_MAPS: usize = 6;
const BINS: usize = 30;

fn color(variant: usize) -> &'static str {
    COLORS[variant % COLORS.len()]
}

pub fn render(study: &BalanceReport) -> Result<String> {
    let titles = ["Damage taken, by source", "Damage dealt, by source", "Loot"];
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'";
                title { "Balance: " (study.title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { "Balance: " (study.title) }
                p {
                    "The bot played " (study.runs[0].len()) " seeds under each set of rules. A bar is the mean of a run, "
                    "and its whisker the 95% interval. Differences are from the first set, seed by seed; bold ones have p < 0.05."
                }
                (figure_table(study, &Metric::MAIN, false))
                h2 { "Seconds to clear" }
                (histograms(study))
                @for (group, title) in TallyGroup::ALL.into_iter().zip(titles) {
                    h2 { (title) }
                    @let measures = group.metrics(&study.runs);
                    (figure_table(study, &measures[..measures.len().min(MAX_NAMED)], group != TallyGroup::Counters))
                }
                h2 { "Deaths" }
                (deaths(study)?)
                h2 { "Outliers" }
                (outliers(study))
            }
        }
    };
    Ok(page.into_string())
}

fn figure_table(study: &BalanceReport, measures: &[Metric], has_one_scale: bool) -> Markup {
    let all: Vec<_> = measures.iter().map(|measure| (measure, measure.summarize(&study.runs))).collect();
    let highest = |place: usize| {
        let estimates = all[place].1.iter().filter_map(|figure| figure.estimate);
        let least = if measures[place].is_rate() { 1.0 } else { f64::MIN_POSITIVE };
        estimates.map(|it| it.interval.map_or(it.mean, |[_, high]| high)).fold(least, f64::max)
    };
    let highest_of_all = (0..all.len()).map(highest).fold(0.0, f64::max);
    html! {
        table {
            @for (place, (measure, figures)) in all.iter().enumerate() {
                @let top = if has_one_scale { highest_of_all } else { highest(place) };
                @let share = |value: f64| format!("{:.1}%", (value / top).clamp(0.0, 1.0) * 100.0);
                tbody { @for (variant, figure) in figures.iter().enumerate() { tr {
                    td { @if variant == 0 { (if let Metric::Named(_, name) = measure { name.clone() } else { measure.name().replace('_', " ") }) } }
                    @if figures.len() > 1 { td style={ "color:" (color(variant)) } { (study.variants[variant].label) } }
                    @if let Some(estimate) = figure.estimate {
                        td.chart { svg width="100%" height="14" {
                            rect width=(share(estimate.mean)) height="14" fill=(color(variant)) opacity="0.75" {}
                            @if let Some([low, high]) = estimate.interval {
                                line x1=(share(low)) x2=(share(high)) y1="7" y2="7" stroke="#fff" stroke-width="2" {}
                            }
                        } }
                        td.number { (tables::format_number(measure, estimate.mean)) }
                        td.number.dim { (tables::format_interval(measure, &estimate)) }
                    }
                    @if let Some(difference) = figure.difference {
                        td.number.significant[difference.is_significant()] { (tables::format_difference(measure, &difference)) }
                    }
                } } }
            }
        }
    }
}

fn histograms(study: &BalanceReport) -> Markup {
    let times = |runs: &[Run]| runs.iter().filter_map(|run| Metric::Seconds.value(run)).collect::<Vec<f64>>();
    let all: Vec<f64> = study.runs.iter().flat_map(|runs| times(runs)).collect();
    let (least, most) = (
        all.iter().copied().fold(f64::MAX, f64::min).floor(),
        all.iter().copied().fold(0.0, f64::max).ceil() + 1.0,
    );
    let count = |runs: &Vec<Run>| {
        let mut bins = [0; BINS];
        times(runs)
            .iter()
            .for_each(|time| bins[((time - least) / (most - least) * BINS as f64) as usize] += 1);
        bins
    };
    let counts: Vec<[usize; BINS]> = study.runs.iter().map(count).collect();
    let tallest = counts.iter().flatten().copied().max().unwrap_or_default();
    html! {
        @if all.is_empty() { p { "No run cleared." } } @else {
            @for (variant, bins) in counts.iter().enumerate() { figure {
                svg viewBox="0 0 420 118" width="420" {
                    @for (place, count) in bins.iter().enumerate() {
                        @let height = 100.0 * *count as f32 / tallest as f32;
                        rect x=(place * 14) y=(100.0 - height) width="13" height=(height) fill=(color(variant)) { title { (count) " runs" } }
                    }
                    line x2="420" y1="100" y2="100" stroke="#555" {}
                    text y="115" { (least) " s" }
                    text x="420" y="115" text-anchor="end" { (most) " s" }
                }
                figcaption { (study.variants[variant].label) }
            } }
        }
    }
}

struct DeathMap<'a> {
    layout: MapLayout,
    picture: String,
    /// Each with its variant.
    deaths: Vec<(usize, &'a Run)>,
}

/// The first few maps that anyone died on.
fn death_maps(study: &BalanceReport) -> Result<Vec<DeathMap<'_>>> {
    let all =
        study.runs.iter().enumerate().flat_map(|(variant, runs)| runs.iter().map(move |run| (variant, run)));
    let mut scenes = BTreeMap::<u64, DeathMap>::new();
    for (variant, run) in all.filter(|(_, run)| run.report.outcome == TrialOutcome::Died) {
        if !scenes.contains_key(&run.map_hash) && scenes.len() < MAX_MAPS {
            let host = study.variants[variant].start(run.seed)?;
            let layout = host.game().zone(host.view(PlayerId(0))?.zone)?.layout.clone();
            let picture = STANDARD.encode(map_pictures::encode_png(&map_pictures::preview(
                &layout,
                &host.game().content,
                480,
            ))?);
            scenes.insert(run.map_hash, DeathMap { layout, picture, deaths: Vec::new() });
        }
        scenes.get_mut(&run.map_hash).into_iter().for_each(|scene| scene.deaths.push((variant, run)));
    }
    Ok(scenes.into_values().collect())
}

fn deaths(study: &BalanceReport) -> Result<Markup> {
    let (scenes, mut killers) = (death_maps(study)?, BTreeMap::<&str, usize>::new());
    study
        .runs
        .iter()
        .flatten()
        .filter_map(tables::killer)
        .for_each(|killer| *killers.entry(killer).or_default() += 1);
    let mut killers: Vec<_> = killers.into_iter().collect();
    killers.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    Ok(html! {
        @if scenes.is_empty() { p { "Nobody died." } }
        @if scenes.len() > 1 { p { "These are the first maps with a death. --map-seed plays every run on one." } }
        @for DeathMap { layout, picture, deaths } in &scenes { figure {
            @let size = layout.grid.size();
            svg viewBox={ "0 0 " (size.x) " " (size.y) } width=(if scenes.len() == 1 { 900 } else { 300 }) {
                image href={ "data:image/png;base64," (picture) } width=(size.x) height=(size.y) {}
                @for (variant, run) in deaths {
                    @let radius = size.max_element() as f32 / if scenes.len() == 1 { 130.0 } else { 45.0 };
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

fn outliers(study: &BalanceReport) -> Markup {
    html! {
        table { @for notable in study.outlier_replays() { tr {
            td { (notable.outlier.reason) }
            td style={ "color:" (color(notable.variant)) } { (study.variants[notable.variant].label) }
            td.number { "seed " (notable.outlier.run.seed) }
            td { code { (study.command_to_watch(&notable).unwrap_or_default()) } }
        } } }
        @if study.replays.is_none() { p { "--replays DIR writes these as replays." } }
    }
}
