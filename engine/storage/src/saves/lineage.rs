//! Draws a saved hero's identity and revisions. This is here so that outside randomness stays out of the simulation.

use anyhow::{Result, anyhow};
use exile_sim::Lineage;

/// A new revision of that hero, or with `None` a new hero.
pub fn next_lineage(previous: Option<Lineage>) -> Result<Lineage> {
    let draw =
        || exile_os::random_u64().map_err(|error| anyhow!("the system gives no random numbers: {error}"));
    let identity = previous.map_or_else(draw, |previous| Ok(previous.identity))?;
    Ok(Lineage { identity, revision: draw()? })
}
