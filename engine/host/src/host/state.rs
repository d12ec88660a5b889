//! What a host consists of, and what can be read from it.

use crate::{initial_state::InitialState, journal::Journal};
use anyhow::Result;
use exile_script::{Catalog, Diagnostics, Rules};
use exile_sim::{Command, Game, Lineage, PlayerId, SaveFile, SimError, view::View};
use exile_storage::{GameKey, next_lineage};
use std::rc::Rc;

/// One running game, with its rules and its journal.
pub struct Host {
    pub(super) game: Game,
    pub(super) rules: Rules,
    pub(super) pending_commands: Vec<(PlayerId, Command)>,
    pub(super) generation: u32,
    pub(super) journal: Journal,
    /// The catalog of the last reload that came from outside. A rewound game may run under an older one.
    pub(super) latest_catalog: Option<Rc<Catalog>>,
    pub(super) save_origin: SaveOrigin,
}

/// What a save records about a game besides its state.
#[derive(Clone)]
pub(super) struct SaveOrigin {
    /// The key of the game that the save began in, whatever mods have been added since.
    pub game_key: Option<String>,
    /// The save's identity and revision. Rules run as soon as a save is opened, so opening it makes a new revision.
    pub lineage: Lineage,
}

impl SaveOrigin {
    pub(super) fn new(rules: &Rules, save: Option<&SaveFile>) -> Result<Self> {
        let summary = save.map(SaveFile::summary).transpose()?.unwrap_or_default();
        // A save that does not name its game may belong to a missing mod, so it gets no key while one is missing.
        let has_all_mods = summary.data_versions.iter().all(|(id, _)| rules.mods().get(id).is_some());
        Ok(Self {
            game_key: summary.game.or_else(|| has_all_mods.then(|| GameKey::new(rules).to_string())),
            lineage: next_lineage(save.and_then(SaveFile::lineage))?,
        })
    }
}

impl Host {
    pub(super) fn assemble(game: Game, rules: Rules, journal: Journal, save_origin: SaveOrigin) -> Self {
        Self {
            game,
            rules,
            pending_commands: Vec::new(),
            generation: 0,
            journal,
            latest_catalog: None,
            save_origin,
        }
    }

    /// Replaces this game by another, as the next generation.
    pub fn replace(&mut self, other: Self) {
        *self = Self { generation: self.generation + 1, ..other };
    }

    pub fn initial_state(&self) -> &InitialState {
        &self.journal.initial_state
    }

    pub fn view(&self, player: PlayerId) -> Result<View<'_>, SimError> {
        self.game.view(player)
    }

    /// The last tick that has run.
    pub fn current_tick(&self) -> u64 {
        self.game.state.tick
    }

    /// The whole game, for tools and tests. Code that plays or draws takes a [`Self::view`].
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn rules_mut(&mut self) -> &mut Rules {
        &mut self.rules
    }

    /// Ends the game, and gives its rules back for another.
    pub fn into_rules(mut self) -> Rules {
        self.rules.reset_script_data();
        self.rules
    }

    /// A number that grows whenever the rules are replaced, so that caches know when they are stale.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    /// The problems that scripts have had since the last call.
    pub fn take_diagnostics(&mut self) -> Option<Diagnostics> {
        let problems = self.rules.take_problems();
        (!problems.is_empty()).then(|| Diagnostics { problems, mods: self.rules.mods().clone() })
    }
}
