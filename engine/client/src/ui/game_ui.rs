//! The mods' interface, kept in step with the running rules and the player's preferences.

use anyhow::Result;
use exile_script::{
    Diagnostics, Rules,
    interface::{Coop, Interface, SavedGame, ShellState},
};
use exile_storage::Preferences;

pub struct GameUi {
    pub interface: Interface,
    /// The generation of the rules that the interface was loaded with.
    generation: u32,
    /// The preferences as the interface last heard them.
    preferences: Option<Preferences>,
}

impl GameUi {
    pub fn new(interface: Interface, generation: u32) -> Self {
        Self { interface, generation, preferences: None }
    }

    /// Loads the interface anew if the rules have changed, as they may on rewinding or on coming home.
    /// After a failure the old interface stays until the rules change again.
    pub fn sync_rules(&mut self, rules: &Rules, generation: u32) -> Result<()> {
        if self.generation == generation {
            return Ok(());
        }
        self.generation = generation;
        let loaded = Interface::load(rules);
        let interface = loaded.map_err(|problems| Diagnostics { problems, mods: rules.mods().clone() })?;
        *self = Self::new(interface, generation);
        Ok(())
    }

    /// Tells the interface of what has changed around the game.
    pub fn sync_shell(
        &mut self,
        preferences: &Preferences,
        coop: Option<Coop>,
        saves: &[SavedGame],
        has_other_games: bool,
    ) {
        let shell = self.interface.shell();
        let is_same = shell.coop == coop && shell.saves == saves && shell.has_other_games == has_other_games;
        if is_same && self.preferences.as_ref() == Some(preferences) {
            return;
        }
        self.preferences = Some(preferences.clone());
        self.interface.set_shell(ShellState {
            saves: saves.to_vec(),
            coop,
            has_other_games,
            ..preferences.to_shell_state()
        });
    }

    pub fn is_key_bound(&self, key: &str) -> bool {
        self.interface.shell().keys.values().flatten().any(|bound| bound == key)
    }
}
