//! The items that a player's heroes share. They lie in the save of the hero who was played last, so that one atomic
//! write covers a hero and the stash together, and are handed over when another is opened.

use super::{
    game_key::GameKey,
    lineage::next_lineage,
    slot::{self, SaveSlot},
    slots::SaveSlots,
};
use anyhow::{Context, Result};
use exile_sim::SaveFile;
use std::path::{Path, PathBuf};

fn holds_shared_items(folder: &Path, game: &GameKey) -> bool {
    slot::read_newest_whole(folder).is_ok_and(|mut save| {
        save.summary().is_ok_and(|summary| game.owns(&summary))
            && !save.take_shared_items(game.shared_places()).is_empty()
    })
}

/// The receiver's save counts first, so a crash between the two renames leaves the items twice, and never loses them.
fn hand_over(from: PathBuf, to: &SaveSlot, save: &mut SaveFile, game: &GameKey) -> Result<()> {
    let from = SaveSlot::try_lock(from)?.context("its hero is being played in another window")?;
    let mut giver = slot::read_newest_whole(from.folder())?;
    let mut receiver = save.clone();
    receiver.add_shared_items(giver.take_shared_items(game.shared_places()))?;
    // With new revisions, a host that still holds either hero does not put its copy in their place.
    let [giver, receiver] = [giver, receiver].map(|save| -> Result<SaveFile> {
        let lineage = next_lineage(save.lineage())?;
        Ok(save.with_lineage(lineage))
    });
    let receiver = receiver?;
    let emptied = from.stage(&giver?)?;
    to.stage(&receiver)?.commit()?;
    *save = receiver;
    to.sync_and_prune()?;
    emptied.commit()?;
    from.sync_and_prune()
}

impl SaveSlots {
    /// The folders of the other heroes who hold shared items, deleted ones too.
    fn holders(&self, receiver: &SaveSlot, game: &GameKey) -> Vec<PathBuf> {
        if game.shared_places().is_empty() {
            return Vec::new();
        }
        let mut folders = self.all_folders();
        folders.retain(|folder| folder != receiver.folder() && holds_shared_items(folder, game));
        folders
    }

    /// Moves the shared items into a slot's save. Returns the save if that has changed it, and a report for each hero
    /// whose items had to stay.
    pub fn gather_shared_items(
        &self,
        slot: &SaveSlot,
        mut save: SaveFile,
        game: &GameKey,
    ) -> (Option<SaveFile>, Vec<String>) {
        let lineage = save.lineage();
        let mut reports = Vec::new();
        for holder in self.holders(slot, game) {
            if let Err(error) = hand_over(holder, slot, &mut save, game) {
                reports.push(format!("The shared stash stays with another hero for now: {error:#}"));
            }
        }
        ((save.lineage() != lineage).then_some(save), reports)
    }

    /// Restores a backup of a hero. What was in the shared stash then comes back, and what is in it now stays.
    pub fn restore(&self, number: u32, backup: u32, game: &GameKey) -> Result<()> {
        let slot = self.open(number)?;
        let mut restored = slot.read_backup(backup)?;
        if let Ok(newest) = slot::read_newest_whole(slot.folder()) {
            // Items that cannot be gathered stay where they are, and come when the hero is next opened.
            let mut newest = self.gather_shared_items(&slot, newest.clone(), game).0.unwrap_or(newest);
            let earlier = restored.clone().take_shared_items(game.shared_places());
            restored.add_shared_items(newest.take_shared_items(game.shared_places()).without(&earlier))?;
        }
        slot.restore(restored)
    }
}
