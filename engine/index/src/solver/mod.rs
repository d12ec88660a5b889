//! Chooses a version of each mod so that all manifests agree, with PubGrub.

mod explanation;
mod problem;

pub use problem::{Choices, Problem};

use anyhow::{Result, bail};
use exile_script::Manifest;
use problem::{ABSENT, ROOT};
use pubgrub::PubGrubError;
use std::collections::BTreeMap;

/// The mods that are to be there, by id.
pub fn solve<'a>(problem: &Problem<'a>) -> Result<BTreeMap<&'a str, &'a Manifest>> {
    let solution = match pubgrub::resolve(problem, ROOT, ABSENT) {
        Ok(solution) => solution,
        Err(PubGrubError::NoSolution(tree)) => bail!(explanation::explain(problem, &tree)),
        Err(_) => bail!("these mods' dependencies are too tangled to solve"),
    };
    let present = solution.iter().filter_map(|(id, version)| Some((*id, problem.manifest(id, *version)?)));
    let chosen: BTreeMap<&str, &Manifest> = present.collect();
    ensure_no_circle(&chosen)?;
    Ok(chosen)
}

fn ensure_no_circle(chosen: &BTreeMap<&str, &Manifest>) -> Result<()> {
    let mut waiting = chosen.clone();
    loop {
        let is_ready =
            |manifest: &&Manifest| manifest.predecessors().all(|other| !waiting.contains_key(other));
        let ready: Vec<&Manifest> = waiting.values().copied().filter(is_ready).collect();
        if ready.is_empty() {
            break;
        }
        for manifest in ready {
            waiting.remove(&*manifest.id);
        }
    }
    let ids: Vec<&str> = waiting.into_keys().take(8).collect();
    if ids.is_empty() {
        Ok(())
    } else {
        bail!("some of these mods depend on each other in a circle: {}", ids.join(", "))
    }
}
