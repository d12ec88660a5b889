//! Getting exact versions, as a lock file or a save lists them. What is on this computer comes before an index.

use crate::{
    inventory::{Inventory, LocalCopy, contents_hash},
    listing::Listing,
    plan::{Install, Origin, Plan},
    profiles::LockedMod,
};
use anyhow::{Result, bail};
use exile_storage::ModSource;

fn is_copy_of(copy: &LocalCopy, wanted: &LockedMod) -> bool {
    let has_contents =
        |hash: &String| contents_hash(&ModSource::from_path(&copy.path)).is_ok_and(|own| own == *hash);
    copy.manifest.id == wanted.id
        && copy.manifest.version == wanted.version
        && wanted.contents.as_ref().is_none_or(has_contents)
}

/// Also gives the mods that are nowhere to be found, each as its id and version.
pub fn plan_exact(
    inventory: &Inventory,
    shelf: &[LocalCopy],
    listing: &Listing,
    mods: &[LockedMod],
    off: &[String],
) -> Result<(Plan, Vec<String>)> {
    let mut plan = Plan::default();
    let mut missing = Vec::new();
    for wanted in mods.iter().filter(|wanted| !inventory.provided.contains_key(&wanted.id)) {
        let LockedMod { id, version, contents } = wanted;
        let copies = inventory.installed.get(id).map_or(&[][..], Vec::as_slice);
        let fitting = copies.iter().position(|copy| is_copy_of(copy, wanted));
        // These would load in its place.
        let count =
            fitting.unwrap_or(copies.partition_point(|copy| copy.manifest.version >= *version).max(1));
        let in_the_way = &copies[..count.min(copies.len())];
        if let Some(folder) = in_the_way.iter().find(|copy| copy.is_folder) {
            bail!(
                "`{id}` {version} is wanted, and the folder {} differs from it; move that away first",
                folder.path.display()
            );
        }
        if let Some(newer) =
            in_the_way.first().map(|copy| &copy.manifest.version).filter(|old| *old > version)
        {
            plan.warnings.push(format!(
                "`{id}` would go back from {newer} to {version}, which may not read what {newer} saved"
            ));
        }
        if fitting.is_some() {
            plan.removals.extend(in_the_way.iter().cloned());
            plan.switches.extend((!inventory.is_on(id)).then(|| (id.clone(), true)));
            continue;
        }
        let shelved = shelf.iter().find(|copy| is_copy_of(copy, wanted)).cloned().map(Origin::Shelf);
        let offered =
            || listing.offers(id).iter().find(|offer| offer.release.manifest.version == *version).cloned();
        let Some(origin) = shelved.or_else(|| offered().map(Origin::Index)) else {
            missing.push(format!("`{id}` {version}"));
            continue;
        };
        plan.installs.push(Install {
            origin,
            contents: contents.clone(),
            replaces: in_the_way.first().cloned(),
        });
        plan.removals.extend(in_the_way.iter().skip(1).cloned());
    }
    let is_switched =
        |id: &&String| inventory.is_on(id) && inventory.manifest(id).is_some_and(|it| !it.is_game());
    plan.switches.extend(off.iter().filter(is_switched).map(|id| (id.clone(), false)));
    Ok((plan, missing))
}
