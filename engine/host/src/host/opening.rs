//! Begins a game.

use super::{
    history,
    state::{Host, SaveOrigin},
};
use crate::{initial_state::InitialState, journal::Journal};
use anyhow::Result;
use exile_script::{Rules, debug::current_tracer};
use exile_sim::{GameStart, NewHero};

impl Host {
    /// Starts a game with one player, `PlayerId(0)`.
    pub fn start(rules: Rules, seed: u64, start: GameStart) -> Result<Self> {
        Self::open(rules, InitialState::new(seed, start, NewHero::default()))
    }

    /// Under a debugger, the game can be rewound.
    pub fn open(mut rules: Rules, initial_state: InitialState) -> Result<Self> {
        let mods = rules.mods().clone().with_settings(rules.catalog().used_settings());
        let mut journal = Journal::new(initial_state, mods, 0);
        let tracer = current_tracer();
        if let Some(tracer) = &tracer {
            history::publish(&journal, &rules.art, 0);
            tracer.begin_segment(0);
        }
        let (game, save) = journal.initial_state.create_game(&mut rules)?;
        let save_origin = SaveOrigin::new(&rules, save.as_ref())?;
        journal.begin_at(game.state.tick);
        let mut host = Self::assemble(game, rules, journal, save_origin);
        if tracer.is_some() {
            host.enable_rewind();
            host.publish_history();
        }
        Ok(host)
    }
}
