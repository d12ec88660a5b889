//! `mod test`.

use super::{checking::load, junit};
use crate::{
    arguments::{GlobalOptions, TestOptions},
    output,
    overwriting::OutputKind,
};
use anyhow::{Result, ensure};
use exile_script::{
    debug::{Coverage, Tracer, current_tracer, is_tracing, with_tracer},
    render, testing,
};
use serde_json::{Value as Json, json};
use std::{rc::Rc, time::Instant};

/// The lines that never ran, such as "3, 8-12". A line without code does not end a run of them.
fn missed_lines<'a>(lines: impl Iterator<Item = (&'a u32, &'a u64)>) -> String {
    let lines: Vec<_> = lines.collect();
    let runs = lines.split(|(_, runs)| **runs > 0).filter_map(|run| Some((run.first()?.0, run.last()?.0)));
    let texts =
        runs.map(|(first, last)| if first == last { first.to_string() } else { format!("{first}-{last}") });
    texts.collect::<Vec<_>>().join(", ")
}

fn coverage_rows(coverage: &Coverage) -> Vec<Json> {
    let row = |(file, lines): (String, std::collections::BTreeMap<u32, u64>)| {
        let run = lines.values().filter(|runs| **runs > 0).count();
        json!({ "file": file, "lines": lines.len(), "run": run, "missed": missed_lines(lines.iter()) })
    };
    coverage.files().into_iter().map(row).collect()
}

pub fn run(global: &GlobalOptions, options: &TestOptions) -> Result<()> {
    let wants_coverage = options.coverage || options.lcov.is_some();
    ensure!(!(wants_coverage && is_tracing()), "coverage cannot be measured under the debugger");
    for (path, kind) in [(&options.lcov, OutputKind::Coverage), (&options.junit, OutputKind::TestResults)] {
        path.as_ref().map_or(Ok(()), |path| global.ensure_writable(path, kind))?;
    }
    let (target, rules) = with_tracer(None, || load(global, &options.path))?;
    let coverage = wants_coverage.then(|| Rc::new(Coverage::new(&target)));
    let tracer = coverage.clone().map(|coverage| coverage as Rc<dyn Tracer>).or_else(current_tracer);
    let mut cases = Vec::new();
    let mut printed = Ok(());
    let mut start = Instant::now();
    let report = |result: testing::TestResult| {
        if !global.json && printed.is_ok() {
            let verdict = if result.problems.is_empty() { "ok    " } else { "FAILED" };
            printed = output::line(format_args!("{verdict} {}: {}", result.file, result.name));
        }
        let reports: Vec<String> =
            result.problems.iter().map(|problem| render(problem, rules.mods())).collect();
        for report in &reports {
            log::error!("{report}");
        }
        let time = std::mem::replace(&mut start, Instant::now()).elapsed();
        cases.push(junit::Case { result, reports, time });
    };
    let only = options.only.as_deref().unwrap_or_default();
    with_tracer(tracer, || testing::run(rules.mods(), target.id(), &rules.art, only, report));
    printed?;
    ensure!(!cases.is_empty() || only.is_empty(), "no case has {only:?} in its file or its name");
    ensure!(
        !cases.is_empty(),
        "{} has no tests; put a file that calls `test.case` in its tests/ folder",
        target.location
    );

    if let Some(path) = &options.junit {
        global.write_output(path, OutputKind::TestResults, &junit::to_xml(target.id(), &cases)?)?;
    }
    if let Some((path, coverage)) = options.lcov.as_ref().zip(coverage.as_ref()) {
        global.write_output(path, OutputKind::Coverage, coverage.to_lcov(&target.location).as_bytes())?;
    }
    let failed = cases.iter().filter(|case| !case.reports.is_empty()).count();
    let passed = cases.len() - failed;
    let rows = coverage.as_deref().map(coverage_rows);
    if global.json {
        let case = |junit::Case { result, .. }: &junit::Case| {
            let problems: Vec<String> = result.problems.iter().map(ToString::to_string).collect();
            json!({ "file": result.file, "name": result.name, "problems": problems })
        };
        let mut summary =
            json!({ "passed": passed, "failed": failed, "cases": cases.iter().map(case).collect::<Json>() });
        if let Some(rows) = rows {
            summary["coverage"] = rows.into();
        }
        output::line(summary)?;
    } else {
        output::table(&rows.filter(|_| options.coverage).unwrap_or_default())?;
        output::line(format_args!("{passed} passed, {failed} failed"))?;
    }
    ensure!(failed == 0, "not all tests passed");
    Ok(())
}
