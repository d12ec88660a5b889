//! One running game with its rules.

use crate::{
    InitialState, ReloadChanges,
    journal::{Journal, JournalEvent, SourceDiff},
};
use anyhow::Result;
use exile_data::{EntityId, Value};
use exile_script::{Catalog, Diagnostics, ModSet, NewerData, Rules};
use exile_sim::{
    Bot, Character, Command, DataHolder, Game, GameStart, GameState, GuestHero, Lineage, NewHero, PlayerId,
    SaveFile, Scripts, SimError, view::View,
};
use exile_storage::{GameKey, next_lineage};
use std::{rc::Rc, sync::Arc};

pub struct Host {
    pub(crate) game: Game,
    pub(crate) rules: Rules,
    pub(crate) pending_commands: Vec<(PlayerId, Command)>,
    pub(crate) generation: u32,
    pub(crate) journal: Journal,
    /// That of the last reload that came from outside. A game that is rewound may be under an older one.
    pub(crate) latest_catalog: Option<Rc<Catalog>>,
    pub(crate) save_origin: SaveOrigin,
}

/// What a save says of a game beyond its state.
#[derive(Clone)]
pub(crate) struct SaveOrigin {
    /// The key of the game that it began in, whatever mods have come since.
    game_key: Option<String>,
    /// Rules run as soon as a save is opened, so each opening is a new revision.
    lineage: Lineage,
}

impl SaveOrigin {
    fn new(rules: &Rules, save: Option<&SaveFile>) -> Result<Self> {
        let about = save.map(SaveFile::summary).transpose()?.unwrap_or_default();
        // A save that does not name its game may be that of a mod which is missing, and is not claimed meanwhile.
        let has_all_mods = about.data_versions.iter().all(|(id, _)| rules.mods().get(id).is_some());
        Ok(Self {
            game_key: about.game.or_else(|| has_all_mods.then(|| GameKey::new(rules).to_string())),
            lineage: next_lineage(save.and_then(SaveFile::lineage))?,
        })
    }
}

impl Host {
    /// Starts a game with one player, `PlayerId(0)`.
    pub fn start(rules: Rules, seed: u64, start: GameStart) -> Result<Self> {
        Self::open(rules, InitialState::new(seed, start, NewHero::default()))
    }

    pub fn open(mut rules: Rules, opening: InitialState) -> Result<Self> {
        let (game, save) = opening.create_game(&mut rules)?;
        let provenance = SaveOrigin::new(&rules, save.as_ref())?;
        let mods = rules.mods().clone().with_settings(rules.catalog().used_settings());
        let journal = Journal::new(opening, mods, game.state.tick);
        Ok(Self {
            game,
            rules,
            pending_commands: Vec::new(),
            generation: 0,
            journal,
            latest_catalog: None,
            save_origin: provenance,
        })
    }

    pub fn initial_state(&self) -> &InitialState {
        &self.journal.initial_state
    }

    pub fn to_save_file(&mut self) -> Result<SaveFile> {
        self.rules.flush_data(&mut self.game);
        let save = self.game.save(self.rules.mods().versions())?;
        Ok(save.with_game(self.save_origin.game_key.clone()).with_lineage(self.save_origin.lineage))
    }

    /// The bytes of an `.fxs` file.
    pub fn save_bytes(&mut self) -> Result<Vec<u8>> {
        Ok(self.to_save_file()?.to_bytes()?)
    }

    /// The data that these mods are too old for, unless the game runs under those very versions already.
    pub fn newer_data(&self, mods: &ModSet) -> Vec<NewerData> {
        mods.newer_data(&mods.data_versions_in(&self.game), &self.rules.mods().versions())
    }

    /// The newest rules in a fresh VM, for another game.
    pub fn fresh_rules(&self) -> Result<Rules> {
        self.load_rules(self.latest_catalog().mods.clone())
    }

    pub(crate) fn load_rules(&self, mods: ModSet) -> Result<Rules> {
        Ok(Rules::load(&mods, &self.rules.art).map_err(|problems| Diagnostics { problems, mods })?)
    }

    /// That of the scripts as they were last saved. A game that is rewound may be under older ones.
    pub fn latest_catalog(&self) -> Rc<Catalog> {
        self.latest_catalog.clone().unwrap_or_else(|| self.rules.catalog())
    }

    /// Gives way to another game.
    pub fn replace(&mut self, other: Self) {
        *self = Self { generation: self.generation + 1, ..other };
    }

    pub fn add_player(&mut self, arrival: GuestHero) -> Result<PlayerId, SimError> {
        self.journal_input(JournalEvent::Admit(arrival.clone()));
        self.game.add_guest(&mut self.rules, &arrival)
    }

    pub fn set_away(&mut self, player: PlayerId, away: bool) -> Result<(), SimError> {
        self.journal_input(JournalEvent::Away(player, away));
        self.game.set_away(&mut self.rules, player, away)
    }

    pub fn remove_player(&mut self, player: PlayerId) -> Result<(), SimError> {
        self.journal_input(JournalEvent::Dismiss(player));
        self.game.remove_player(&mut self.rules, player)
    }

    pub fn export_character(&mut self, player: PlayerId) -> Result<Character> {
        let hero = self.game.hero_of(player).ok_or(SimError::EntityGone)?;
        let holders = [&[hero], self.game.inventory(hero)?].concat().into_iter().map(DataHolder::Entity);
        self.rules.store_only(&mut self.game, holders);
        Ok(self.game.export_character(player)?)
    }

    /// Takes a command for the next tick. While the game repeats what was played before, it is dropped.
    pub fn queue_command(&mut self, player: PlayerId, command: Command) {
        if command.is_valid() {
            self.pending_commands.push((player, command));
        }
    }

    /// Lets a bot give a player's command for the next tick.
    pub fn run_bot(&mut self, player: PlayerId, bot: &mut Bot) {
        let view = (Bot::is_due(self.current_tick()) && !self.is_replaying())
            .then(|| self.view(player).ok())
            .flatten();
        for command in view.map(|view| bot.decide(&view)).unwrap_or_default() {
            self.queue_command(player, command);
        }
    }

    /// Whatever is played, is played under the newest scripts.
    pub fn tick(&mut self) {
        self.reload_if_stale();
        self.step();
    }

    pub fn view(&self, player: PlayerId) -> Result<View<'_>, SimError> {
        self.game.view(player)
    }

    /// The last tick that has run.
    pub fn current_tick(&self) -> u64 {
        self.game.state.tick
    }

    /// The whole game, for tools and tests. What plays or draws takes a [`Self::view`].
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn rules_mut(&mut self) -> &mut Rules {
        &mut self.rules
    }

    /// Grows with each reload, so that caches know when to look again.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    /// Goes on under other rules.
    pub fn reload(&mut self, rules: Rules) -> ReloadChanges {
        self.rules.flush_data(&mut self.game);
        let (changes, now) = (ReloadChanges::between(&self.rules, &rules, &self.game), self.current_tick());
        self.journal.branch(now);
        let [old, new] = [&self.rules, &rules].map(|rules| rules.catalog().used_mods());
        let revision = SourceDiff::between(&old, &new, &mut self.journal.edited_files);
        self.journal.append(now, JournalEvent::Reload(revision));
        self.latest_catalog = Some(rules.catalog());
        self.journal.has_stale_rules = false;
        self.swap_rules(rules);
        self.add_keyframe();
        changes
    }

    pub(crate) fn swap_rules(&mut self, mut rules: Rules) {
        self.rules.flush_data(&mut self.game);
        rules.inherit_problems(&mut self.rules);
        self.rules = rules;
        self.generation += 1;
        let content = self.rules.content.clone();
        self.game.reload(&mut self.rules, content);
    }

    /// Stores the game, and goes on from the stored bytes in a fresh VM. Nothing may come of this:
    /// it is how tests prove that no state hides outside the snapshot.
    pub fn relaunch(&mut self) -> Result<()> {
        self.rules.flush_data(&mut self.game);
        let mut rules = self.load_rules(self.rules.mods().clone())?;
        rules.inherit_problems(&mut self.rules);
        self.game = Game::from_state(rules.content.clone(), GameState::decode(&self.game.state.encode()?)?);
        self.rules = rules;
        Ok(())
    }

    pub fn state_hash(&mut self) -> Result<u64> {
        self.rules.flush_data(&mut self.game);
        Ok(self.game.state.hash()?)
    }

    /// Runs Lua as a handler in the first player's zone.
    pub fn eval(&mut self, code: &str) -> Result<Value> {
        self.journal_input(JournalEvent::Console(code.into()));
        self.run_console(code)
    }

    pub(crate) fn run_console(&mut self, code: &str) -> Result<Value> {
        let occupied = self.game.heroes().flat_map(|hero| self.game.zone_of(hero));
        let zone = occupied.chain(self.game.zone_ids()).next().ok_or(SimError::ZoneClosed)?;
        let mods = self.rules.mods().clone();
        Ok(self
            .rules
            .eval(&mut self.game, zone, code)
            .map_err(|problem| Diagnostics { problems: vec![problem], mods })?)
    }

    /// What each mod keeps on an entity, as of the last snapshot.
    pub fn script_data(&self, entity: EntityId) -> impl Iterator<Item = (&Arc<str>, &Value)> {
        self.game.state.data.get(&DataHolder::Entity(entity)).into_iter().flatten()
    }

    /// See [`Rules::completions`].
    pub fn completions(&mut self, line: &str) -> (usize, Vec<String>) {
        let zone = self.view(PlayerId(0)).map(|view| view.zone).unwrap_or_default();
        self.rules.completions(&mut self.game, zone, line)
    }

    /// What has gone wrong in scripts since this was last asked.
    pub fn take_diagnostics(&mut self) -> Option<Diagnostics> {
        let problems = self.rules.take_problems();
        (!problems.is_empty()).then(|| Diagnostics { problems, mods: self.rules.mods().clone() })
    }
}
