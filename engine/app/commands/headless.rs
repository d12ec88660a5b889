//! `sim`, `campaign`, `eval` and `dump`.

use crate::{
    arguments::{CampaignOptions, EvalOptions, GlobalOptions, SimOptions},
    output, setup,
};
use anyhow::{Result, anyhow, ensure};
use exile_host::{Host, InitialState};
use exile_lab::{CampaignStage, Trial};
use exile_sim::{BotMode, GameStart, NewHero, TICKS_PER_SECOND};
use serde_json::{Value as Json, json};
use std::io::Read;

const MAX_CODE_BYTES: u64 = 8 << 20;

pub fn simulate(global: &GlobalOptions, sim: &SimOptions) -> Result<()> {
    let mut host = sim.start_options.start(sim.start_options.load(global)?.rules)?;
    if let Some(path) = sim.record.clone() {
        host.start_recording(super::replays::crash_safe_recorder(global, path)?)?;
    }
    let report = Trial { bot_mode: sim.skill.into(), max_ticks: sim.ticks, relaunch_every: sim.reload_every }
        .run(&mut host)?;
    host.stop_recording()?;
    let diagnostics = host.take_diagnostics();
    output::report(&report.to_json(diagnostics.as_ref()), global.json)?;
    match diagnostics {
        Some(diagnostics) => Err(diagnostics.into()),
        None => Ok(()),
    }
}

pub fn campaign(
    global: &GlobalOptions,
    CampaignOptions { style, seed, zones, minutes, skill, careless }: CampaignOptions,
) -> Result<()> {
    const TICKS_PER_MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;
    let hero = NewHero { style, mode: Some(exile_lab::Campaign::MODE.into()), ..NewHero::default() };
    let mut host = Host::open(global.load_rules()?, InitialState::new(seed, GameStart::Home, hero))?;
    let bot_mode = if careless { BotMode::Careless } else { skill.into() };
    let stages = exile_lab::Campaign {
        bot_mode,
        zones_to_clear: zones,
        max_ticks: u64::from(minutes) * TICKS_PER_MINUTE,
    }
    .run(&mut host)?;
    let in_minutes = |ticks: u64| (ticks * 10 / TICKS_PER_MINUTE) as f64 / 10.0;
    let row = |stage: &CampaignStage| {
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
    if global.json {
        result["stages"] = rows.into();
    } else {
        output::table(&rows)?;
    }
    output::report(&result, global.json)?;
    setup::ensure_no_script_errors(&mut host)
}

pub fn evaluate(global: &GlobalOptions, eval: &EvalOptions) -> Result<()> {
    let code = if eval.code == "-" { read_code()? } else { eval.code.clone() };
    let mut host = eval.start_options.start(eval.start_options.load(global)?.rules)?;
    output::line(host.eval(&code)?.to_json())?;
    setup::ensure_no_script_errors(&mut host)
}

fn read_code() -> Result<String> {
    let mut bytes = Vec::new();
    std::io::stdin().take(MAX_CODE_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_CODE_BYTES, "the code is longer than {} MiB", MAX_CODE_BYTES >> 20);
    exile_data::decode_text(&bytes).map_err(|_| anyhow!("the code is not UTF-8 text"))
}

pub fn dump(global: &GlobalOptions, kind: &str, id: Option<&str>) -> Result<()> {
    let rules = global.load_rules()?;
    let catalog = rules.catalog();
    let definitions = catalog.definitions_of(kind).map_err(|message| anyhow!(message))?;
    let result = match id {
        Some(id) => definitions[&setup::resolve_id(&rules, kind, id)?].to_json(),
        None => definitions.iter().map(|(id, definition)| (id.to_string(), definition.to_json())).collect(),
    };
    if global.json { output::line(result) } else { output::line(format_args!("{result:#}")) }
}
