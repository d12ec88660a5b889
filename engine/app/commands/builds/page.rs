//! The findings of a search as one HTML page.

use super::words::{names, skill_name, summary};
use crate::commands::report_page::{COLORS, document};
use exile_lab::builds::{ChoiceRecord, Findings, Measurement};
use maud::{Markup, html};

/// The chart of times ends at this multiple of the best.
const MAX_RATIO: f64 = 5.0;

pub fn render(findings: &Findings) -> String {
    let mut sorts: Vec<&str> = findings.choices.iter().map(|choice| choice.sort.as_str()).collect();
    sorts.dedup();
    let body = html! {
        p { (summary(findings)) }
        h2 { "The best build of each skill" }
        p {
            "Seconds for "
            @for (index, (name, _)) in findings.plain.trials.iter().enumerate() {
                @if index > 0 { " and " }
                span style={ "color:" (COLORS[index % COLORS.len()]) } { "the " (name) }
            }
            ". Shorter is better, and the line is at twice the best."
        }
        table {
            @for build in &findings.builds { (build_row(findings, build, skill_name(findings, build))) }
            (build_row(findings, &findings.plain, "The best, plain"))
        }
        h2 { "What most builds want" }
        (name_list(findings.everywhere()))
        h2 { "What no build wants" }
        (name_list(findings.unwanted()))
        p { (findings.untried().count()) " more were played too seldom to tell." }
        @for sort in sorts {
            h2 { "Best builds with each of the " (sort.replace('_', " ")) }
            (usage_chart(findings, sort))
        }
    };
    document("Builds", body)
}

fn build_row(findings: &Findings, build: &Measurement, title: &str) -> Markup {
    let share = |seconds: f64| seconds / (findings.builds[0].seconds() * MAX_RATIO) * 100.0;
    let starts =
        build.trials.iter().scan(0.0, |sum, (_, seconds)| Some(std::mem::replace(sum, *sum + seconds)));
    html! { tbody { tr {
        td { (title) }
        td.chart { svg width="100%" height="16" {
            @for (index, ((name, seconds), start)) in build.trials.iter().zip(starts).enumerate() {
                rect x={ (format!("{:.1}%", share(start))) } width={ (format!("{:.1}%", share(*seconds))) } y="2" height="12" fill=(COLORS[index % COLORS.len()]) {
                    title { (name) (format!(": {seconds:.1} s")) }
                }
            }
            @let twice = format!("{:.1}%", 200.0 / MAX_RATIO);
            line x1=(twice) x2=(twice) y1="0" y2="16" stroke="#e2dccd" {}
        } }
        td.number { (format!("{:.0} s", build.seconds())) }
        td.number { @if build.deaths > 0 { (build.deaths) " ☠" } }
        td { details {
            summary { (names(findings, "supports", build.build.picks.get("supports").map_or(&[], Vec::as_slice))) }
            @for (sort, ids) in build.build.picks.iter().filter(|(sort, ids)| *sort != "supports" && !ids.is_empty()) {
                div { span.dim { (sort.replace('_', " ")) ": " } (names(findings, sort, ids)) }
            }
            code.dim { (build.code) }
        } }
    } } }
}

fn name_list<'a>(choices: impl Iterator<Item = &'a ChoiceRecord>) -> Markup {
    let names: Vec<String> =
        choices.map(|it| format!("{} ({})", it.name, it.sort.replace('_', " "))).collect();
    html! { div { @if names.is_empty() { "Nothing." } @else { (names.join(", ")) } } }
}

fn usage_chart(findings: &Findings, sort: &str) -> Markup {
    let mut choices: Vec<&ChoiceRecord> =
        findings.choices.iter().filter(|choice| choice.sort == sort).collect();
    choices.sort_by_key(|choice| std::cmp::Reverse((choice.wanted, choice.leading)));
    let width = |count: u32| format!("{:.1}%", f64::from(count) * 100.0 / findings.builds.len() as f64);
    html! { table { @for choice in choices { tr {
        td { (choice.name) }
        td.chart { svg width="100%" height="14" {
            rect width=(width(choice.wanted)) y="2" height="10" fill="#6b5c38" {}
            rect width=(width(choice.leading)) y="2" height="10" fill=(COLORS[0]) {}
        } }
        td.number { (choice.wanted) " builds" }
        td.number { (choice.leading) " of the first " (Findings::LEADING) }
        td.number.dim { "played " (choice.tried) " times" }
    } } } }
}
