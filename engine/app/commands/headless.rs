//! `sim`, `campaign`, `eval` and `dump`.

use crate::{
    arguments::{Campaign, Common, Eval, Place, Sim},
    output, setup,
};
use anyhow::{Result, anyhow, ensure};
use exile_host::{Stage, Trial};
use exile_sim::{Manner, TICKS_PER_SECOND};
use serde_json::{Value as Json, json};
use std::io::Read;

const LONGEST_CODE: u64 = 8 << 20;

pub fn simulate(common: &Common, sim: &Sim) -> Result<()> {
    let mut host = sim.place.start(sim.place.load(common)?.rules)?;
    if let Some(path) = sim.record.clone() {
        host.record(super::replays::recorder(common, path)?)?;
    }
    let report = Trial { most_ticks: sim.ticks, relaunch_every: sim.reload_every }.run(&mut host)?;
    host.end_recording()?;
    let trouble = host.take_trouble();
    let errors: Vec<String> = trouble.iter().flat_map(|it| &it.problems).map(ToString::to_string).collect();
    let result = json!({
        "outcome": report.outcome.word(),
        "ticks": report.ticks,
        "kills": report.kills,
        "gate_open_tick": report.gate_open_tick,
        "script_errors": errors,
        "state_hash": format!("{:016x}", report.state_hash),
    });
    output::report(&result, common.json)?;
    trouble.map_or(Ok(()), |trouble| Err(trouble.into()))
}

pub fn campaign(common: &Common, Campaign { style, seed, zones, minutes, careless }: Campaign) -> Result<()> {
    const TICKS_A_MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;
    let mut host = Place { style, seed: Some(seed), ..Place::default() }.start(common.rules()?)?;
    let manner = if careless { Manner::Careless } else { Manner::Careful };
    let stages =
        exile_host::Campaign { manner, clears: zones, most_ticks: u64::from(minutes) * TICKS_A_MINUTE }
            .run(&mut host)?;
    let in_minutes = |ticks: u64| (ticks * 10 / TICKS_A_MINUTE) as f64 / 10.0;
    let row = |stage: &Stage| {
        json!({
            "zone": &*stage.zone,
            "cleared": stage.is_cleared,
            "minutes": in_minutes(stage.ticks),
            "deaths": stage.deaths,
            "summary": stage.summary.to_json(),
        })
    };
    let rows: Vec<Json> = stages.iter().map(row).collect();
    let mut result = json!({
        "cleared": stages.iter().filter(|stage| stage.is_cleared).count(),
        "minutes": in_minutes(stages.iter().map(|stage| stage.ticks).sum()),
        "deaths": stages.iter().map(|stage| stage.deaths).sum::<u32>(),
    });
    if common.json {
        result["stages"] = rows.into();
    } else {
        output::table(&rows)?;
    }
    output::report(&result, common.json)?;
    host.take_trouble().map_or(Ok(()), |trouble| Err(trouble.into()))
}

pub fn evaluate(common: &Common, eval: &Eval) -> Result<()> {
    let code = if eval.code == "-" { read_code()? } else { eval.code.clone() };
    let mut host = eval.place.start(eval.place.load(common)?.rules)?;
    output::line(host.eval(&code)?.to_json())?;
    host.take_trouble().map_or(Ok(()), |trouble| Err(trouble.into()))
}

fn read_code() -> Result<String> {
    let mut bytes = Vec::new();
    std::io::stdin().take(LONGEST_CODE + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= LONGEST_CODE, "the code is longer than {} MiB", LONGEST_CODE >> 20);
    let (code, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_damaged, "the code is not UTF-8 text");
    Ok(code.into_owned())
}

pub fn dump(common: &Common, kind: &str, id: Option<&str>) -> Result<()> {
    let rules = common.rules()?;
    let catalog = rules.catalog();
    let all = catalog.all(kind).map_err(|message| anyhow!(message))?;
    let result = match id {
        Some(id) => all[&setup::resolve(&rules, kind, id)?].to_json(),
        None => all.iter().map(|(id, definition)| (id.to_string(), definition.to_json())).collect(),
    };
    if common.json { output::line(result) } else { output::line(format_args!("{result:#}")) }
}
