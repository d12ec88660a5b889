//! The findings of a search in words, for the terminal and the page alike.

use exile_lab::builds::{Findings, Measurement};

pub fn skill_name<'a>(findings: &'a Findings, measurement: &'a Measurement) -> &'a str {
    findings.skill_names.get(&measurement.build.skill).unwrap_or(&measurement.build.skill)
}

pub fn names(findings: &Findings, sort: &str, ids: &[String]) -> String {
    ids.iter().map(|id| findings.name_of(sort, id)).collect::<Vec<_>>().join(", ")
}

pub fn summary(findings: &Findings) -> String {
    let seeds = match findings.fresh_seeds {
        0 => "There was no time to measure the best again, so their times are too good".into(),
        count => format!("The times are the means of {count} further seeds"),
    };
    format!(
        "Builds that the bot played: {}. Main skills within twice the best time: {}. The best build is {:.1} times as \
         fast as the same gear without supports and keystones. {seeds}.",
        findings.played,
        findings.within_twice(),
        findings.plain.seconds() / findings.builds[0].seconds(),
    )
}
