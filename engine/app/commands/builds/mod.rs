//! `builds`: a search for strong builds, and the report on it.

mod page;
mod words;

use crate::{
    arguments::{BuildsOptions, GlobalOptions},
    output,
    overwriting::OutputKind,
    setup,
};
use anyhow::Result;
use exile_lab::builds::{ChoiceRecord, Findings, Measurement, Search};
use exile_os::threads::{Pool, core_count};
use serde_json::{Value as Json, json};
use std::time::{Duration, Instant};
use words::{names, skill_name, summary};

pub fn run(global: &GlobalOptions, options: &BuildsOptions) -> Result<()> {
    if let Some(path) = &options.html {
        global.ensure_writable(path, OutputKind::Report)?;
    }
    let rules = global.load_rules()?;
    let skills = options.only.iter().map(|name| Ok(setup::resolve_id(&rules, "skill", name)?.to_string()));
    let threads = options.threads.map_or_else(core_count, usize::from);
    let search = Search {
        mods: rules.mods().clone(),
        art: rules.art.clone(),
        seed: options.seed,
        time: Duration::from_secs_f64(options.minutes * 60.0),
        rounds: options.rounds,
        skills: skills.collect::<Result<_>>()?,
        threads,
    };
    let start = Instant::now();
    let bar = output::progress_bar(search.time.as_secs() as usize);
    let findings =
        Pool::new(Some(threads))?.install(|| search.run(|| bar.set_position(start.elapsed().as_secs())))?;
    bar.finish_and_clear();

    if global.json {
        output::line(to_json(&findings))?
    } else {
        print(&findings)?
    }
    if let Some(path) = &options.html {
        global.write_output(path, OutputKind::Report, page::render(&findings).as_bytes())?;
    }
    Ok(())
}

fn tenths(seconds: f64) -> f64 {
    (seconds * 10.0).round() / 10.0
}

fn to_json(findings: &Findings) -> Json {
    let build = |measurement: &Measurement| {
        let mut row = json!({ "skill": measurement.build.skill, "seconds": tenths(measurement.seconds()) });
        for (name, seconds) in &measurement.trials {
            row[format!("{name}_seconds")] = tenths(*seconds).into();
        }
        for (sort, ids) in &measurement.build.picks {
            row[sort] = json!(ids);
        }
        row["deaths"] = measurement.deaths.into();
        row["code"] = measurement.code.as_str().into();
        row
    };
    let choice = |ChoiceRecord { sort, id, tried, wanted, leading, .. }: &ChoiceRecord| json!({ "sort": sort, "id": id, "tried": tried, "wanted": wanted, "leading": leading });
    json!({
        "builds": findings.builds.iter().map(build).collect::<Json>(),
        "plain_seconds": tenths(findings.plain.seconds()),
        "within_twice": findings.within_twice(),
        "unwanted": findings.unwanted().map(choice).collect::<Json>(),
        "everywhere": findings.everywhere().map(choice).collect::<Json>(),
        "choices": findings.choices.iter().map(choice).collect::<Json>(),
        "played": findings.played,
        "fresh_seeds": findings.fresh_seeds,
    })
}

fn print(findings: &Findings) -> Result<()> {
    let row = |measurement: &Measurement| {
        let mut row =
            json!({ "skill": skill_name(findings, measurement), "seconds": tenths(measurement.seconds()) });
        for (name, seconds) in &measurement.trials {
            row[name] = tenths(*seconds).into();
        }
        row["deaths"] = measurement.deaths.into();
        let supports = measurement.build.picks.get("supports").map_or(&[][..], Vec::as_slice);
        row["supports"] = names(findings, "supports", supports).into();
        row
    };
    output::table(&findings.builds.iter().map(row).collect::<Vec<_>>())?;
    output::line(format_args!("\n{}\n", summary(findings)))?;
    let ids =
        |choices: &mut dyn Iterator<Item = &ChoiceRecord>| choices.map(|it| it.id.as_str()).collect::<Json>();
    let lists = json!({
        "wanted by most": ids(&mut findings.everywhere()),
        "wanted by none": ids(&mut findings.unwanted()),
        "too little tried": findings.untried().count(),
    });
    output::report(&lists, false)
}
