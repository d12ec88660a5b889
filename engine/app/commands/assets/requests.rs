//! `assets request`: each step, and the list of requests that it prints.

use super::target::TargetMod;
use crate::{
    arguments::{GlobalOptions, RequestCommand},
    output,
};
use anyhow::{Result, ensure};
use exile_assets::requests::{RequestBoard, RequestStage, Ticket};
use serde_json::json;

pub fn run(global: &GlobalOptions, target: &TargetMod, command: RequestCommand) -> Result<()> {
    let catalog = target.rules.catalog();
    let board = RequestBoard { folder: &target.folder, owner: target.source.id(), catalog: &catalog };
    let tickets = match command {
        RequestCommand::Scan => board.scan()?,
        RequestCommand::Dispatch { name, to } => vec![board.dispatch(&name, to)?],
        RequestCommand::Submit { name, file } => vec![board.submit(&name, &file)?],
        RequestCommand::Approve { name } => vec![board.approve(&name)?],
        RequestCommand::Report => board.tickets()?,
        RequestCommand::Audit { name } => return audit(global, &board, name),
    };
    if global.json {
        return output::line(json!(tickets));
    }
    for Ticket { name, stage, request } in &tickets {
        let priority = json!(request.priority);
        let artist = request.artist.as_deref().unwrap_or_default();
        let stage = stage.word();
        let priority = priority.as_str().unwrap_or_default();
        let line = format!(
            "{stage:11}  {priority:6}  {:7}  {name:24}  {:24}  {artist}",
            request.category, request.file
        );
        output::line(line.trim_end())?;
    }
    let count = |stage: RequestStage| {
        format!("{} {}", tickets.iter().filter(|ticket| ticket.stage == stage).count(), stage.word())
    };
    if tickets.len() == 1 { Ok(()) } else { output::line(RequestStage::ALL.map(count).join(", ")) }
}

fn audit(global: &GlobalOptions, board: &RequestBoard, name: Option<String>) -> Result<()> {
    let in_review = board
        .tickets()?
        .into_iter()
        .filter(|ticket| ticket.stage == RequestStage::Review)
        .map(|ticket| ticket.name);
    let names: Vec<String> = name.map_or_else(|| in_review.collect(), |name| vec![name]);
    let audits = names.iter().map(|name| board.audit(name)).collect::<Result<Vec<_>>>()?;
    if global.json {
        let rows =
            audits.iter().map(|(ticket, findings)| json!({ "name": ticket.name, "findings": findings }));
        output::line(json!(rows.collect::<Vec<_>>()))?;
    } else {
        for (ticket, findings) in &audits {
            output::line(&ticket.name)?;
            for finding in findings {
                let verdict = finding.fault.as_deref().unwrap_or("ok");
                output::line(format_args!("  {:12}  {verdict}", finding.check))?;
            }
        }
        output::line(format_args!("{} audited", audits.len()))?;
    }
    ensure!(
        audits.iter().all(|(ticket, _)| ticket.request.faults.is_empty()),
        "not all work passed its audit"
    );
    Ok(())
}
