//! The past of a game, for a debugger. The game may be stopped in the middle of a tick, so the past is replayed from
//! a copy of its journal, under rules of its own. Segment 0 is the game's opening, and each later one is a tick with
//! what came between it and the next.

use super::state::{Host, SaveOrigin};
use crate::journal::Journal;
use anyhow::{Result, bail};
use exile_script::{
    ArtCache, Rules,
    debug::{History, current_tracer},
};
use exile_sim::Game;
use std::{
    cell::{Cell, RefCell},
    ops::RangeInclusive,
    rc::Rc,
};

thread_local! {
    /// The history of the game that ran last.
    static LATEST: RefCell<Option<Rc<GameHistory>>> = const { RefCell::new(None) };
}

struct GameHistory {
    revision: u64,
    art: ArtCache,
    /// The tick at which the game opened.
    first_tick: Cell<u64>,
    /// How many entries have led to the state of the real game.
    present_cursor: Cell<usize>,
    /// The copy. A replay takes it out.
    journal: RefCell<Option<Journal>>,
    /// The rules at the copy's cursor, once they have been needed.
    rules: RefCell<Option<Rules>>,
}

/// Brings the debugger's copy of a journal up to date, if there is a debugger. `tick` is the last that has begun.
pub(super) fn publish(journal: &Journal, art: &ArtCache, tick: u64) {
    let Some(tracer) = current_tracer().filter(|_| !journal.is_copy) else { return };
    let known =
        LATEST.with_borrow(|latest| latest.clone().filter(|latest| latest.revision == journal.revision));
    let history = known.unwrap_or_else(|| {
        let copy = Journal::new(journal.initial_state.clone(), journal.initial_mods.clone(), tick);
        Rc::new(GameHistory {
            revision: journal.revision,
            art: art.clone(),
            first_tick: Cell::new(tick),
            present_cursor: Cell::new(0),
            journal: RefCell::new(Some(Journal { is_copy: true, keeps_entries: true, ..copy })),
            rules: RefCell::new(None),
        })
    });
    if let Some(copy) = &mut *history.journal.borrow_mut() {
        copy.entries.extend_from_slice(&journal.entries[copy.entries.len()..]);
        copy.head = journal.head.max(tick);
        if copy.keyframes.as_ref().map(|it| it.end()) != journal.keyframes.as_ref().map(|it| it.end()) {
            copy.keyframes.clone_from(&journal.keyframes);
        }
    }
    history.first_tick.set(journal.first_tick);
    history.present_cursor.set(journal.cursor);
    LATEST.set(Some(history.clone()));
    tracer.set_history(history);
}

impl Host {
    /// Tells a debugger that what runs next belongs to this tick.
    pub(super) fn begin_segment(&self, tick: u64) {
        let Some(tracer) = current_tracer() else { return };
        publish(&self.journal, &self.rules.art, tick);
        tracer.begin_segment(tick - self.journal.first_tick);
    }

    /// Tells a debugger of entries that have been added between ticks.
    pub(super) fn publish_history(&self) {
        publish(&self.journal, &self.rules.art, self.current_tick());
    }

    fn replay_opening(&mut self) -> Result<()> {
        self.use_rules_at(0)?;
        self.rules.reset_script_data();
        if let Some(tracer) = current_tracer() {
            tracer.begin_segment(0);
        }
        self.game = self.journal.initial_state.create_game(&mut self.rules)?.0;
        self.journal.checksums.clear();
        self.replay_between_ticks();
        Ok(())
    }

    fn replay_segments(&mut self, segments: RangeInclusive<u64>, is_wanted: &dyn Fn() -> bool) -> Result<()> {
        let first_tick = self.journal.first_tick;
        match segments.start() {
            0 => self.replay_opening()?,
            start => self.restore_keyframe(first_tick + start - 1)?,
        }
        while self.current_tick() < (first_tick + segments.end()).min(self.journal.head) && is_wanted() {
            self.step();
        }
        self.rules.take_problems();
        if let Some(divergence) = self.journal.divergence.take() {
            bail!(
                "this past is not what happened, so a script keeps state in a local or follows the order of `pairs`: {divergence}"
            );
        }
        self.take_journal_error()
    }
}

impl GameHistory {
    fn with_host(&self, run: impl FnOnce(&mut Host) -> Result<()>) -> Result<()> {
        let save_origin = SaveOrigin { game_key: None, lineage: exile_storage::next_lineage(None)? };
        let Some(mut journal) = self.journal.take() else { bail!("the past is being replayed already") };
        journal.first_tick = self.first_tick.get();
        let rules = self.rules.take().map(Ok).unwrap_or_else(|| {
            journal.cursor = self.present_cursor.get();
            journal.load_rules_at(journal.cursor, &self.art)
        });
        let rules = match rules {
            Ok(rules) => rules,
            Err(error) => {
                self.journal.replace(Some(journal));
                return Err(error);
            }
        };
        let game = Game::new(rules.content.clone(), 0);
        let mut host = Host::assemble(game, rules, journal, save_origin);
        let result = run(&mut host);
        self.journal.replace(Some(host.journal));
        self.rules.replace(Some(host.rules));
        result
    }
}

impl History for GameHistory {
    fn prepare(&self) {
        // A replay meets the same error, and reports it.
        let _ = self.with_host(|host| host.use_rules_at(self.present_cursor.get()));
    }

    fn replay(&self, segments: RangeInclusive<u64>, is_wanted: Rc<dyn Fn() -> bool>) -> Result<(), String> {
        self.with_host(|host| host.replay_segments(segments, &*is_wanted))
            .map_err(|error| format!("{error:#}"))
    }

    fn describe(&self, segment: u64) -> String {
        format!("tick {}", self.first_tick.get() + segment)
    }
}
