//! Saves and hashes of the state. Script data lives in the VM, so each of these flushes it into the state first.

use super::state::Host;
use anyhow::Result;
use exile_sim::{Game, GameState, SaveFile, Scripts};

impl Host {
    pub fn to_save_file(&mut self) -> Result<SaveFile> {
        self.rules.flush_data(&mut self.game);
        let save = self.game.save(self.rules.mods().versions())?;
        Ok(save.with_game(self.save_origin.game_key.clone()).with_lineage(self.save_origin.lineage))
    }

    /// The bytes of an `.fxs` file.
    pub fn save_bytes(&mut self) -> Result<Vec<u8>> {
        Ok(self.to_save_file()?.to_bytes()?)
    }

    pub fn state_hash(&mut self) -> Result<u64> {
        self.rules.flush_data(&mut self.game);
        Ok(self.game.state.hash()?)
    }

    /// Takes a snapshot, and continues from its bytes in a fresh VM. This must change nothing:
    /// it is how tests prove that no state hides outside the snapshot.
    pub fn relaunch(&mut self) -> Result<()> {
        self.rules.flush_data(&mut self.game);
        let mut rules = self.load_rules(self.rules.mods().clone())?;
        rules.inherit_problems(&mut self.rules);
        self.game = Game::from_state(rules.content.clone(), GameState::decode(&self.game.state.encode()?)?);
        self.rules = rules;
        Ok(())
    }
}
