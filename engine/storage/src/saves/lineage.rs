//! Drawing a saved hero's identity and revisions. Chance from outside stays out of the simulation.

use anyhow::{Result, anyhow};
use exile_sim::Lineage;

/// A new revision of that hero, or with `None` a new hero.
pub fn next_lineage(earlier: Option<Lineage>) -> Result<Lineage> {
    let draw = || getrandom::u64().map_err(|error| anyhow!("the system gives no random numbers: {error}"));
    let identity = earlier.map_or_else(draw, |earlier| Ok(earlier.identity))?;
    Ok(Lineage { identity, revision: draw()? })
}
