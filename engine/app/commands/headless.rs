//! `sim`, `eval` and `dump`.

use crate::{
    arguments::{Common, Eval, Sim},
    output, setup,
};
use anyhow::{Result, anyhow, ensure};
use exile_host::Trial;
use serde_json::json;
use std::io::Read;

const LONGEST_CODE: u64 = 8 << 20;

pub fn simulate(common: &Common, sim: &Sim) -> Result<()> {
    let mut host = sim.place.start(common.rules()?)?;
    let report = Trial { most_ticks: sim.ticks, relaunch_every: sim.reload_every }.run(&mut host)?;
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

pub fn evaluate(common: &Common, eval: &Eval) -> Result<()> {
    let code = if eval.code == "-" { read_code()? } else { eval.code.clone() };
    let mut host = eval.place.start(common.rules()?)?;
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
