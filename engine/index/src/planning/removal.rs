//! Removing a mod, with the mods that cannot load without it.

use crate::{inventory::Inventory, plan::Plan};
use anyhow::{Result, ensure};
use exile_data::suggest;
use std::collections::BTreeSet;

pub fn plan_removal(inventory: &Inventory, id: &str) -> Result<Plan> {
    let hint = suggest(id, inventory.installed.keys().map(String::as_str));
    ensure!(inventory.installed.contains_key(id), "`{id}` is not installed{hint}");
    let mut plan = Plan::default();
    let mut removed = BTreeSet::from([id]);
    let mut waiting = vec![id];
    while let Some(needed) = waiting.pop() {
        plan.removals.extend(inventory.installed[needed].iter().cloned());
        if inventory.provided.contains_key(needed) {
            continue;
        }
        for (other, copies) in &inventory.installed {
            if copies[0].manifest.dependencies.contains_key(needed) && removed.insert(other) {
                plan.warnings.push(format!("`{other}` needs `{needed}`, and would be removed too"));
                waiting.push(other);
            }
        }
    }
    Ok(plan)
}
