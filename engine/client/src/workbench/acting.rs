//! What the workbench does to the session: running it at its pace, and carrying out wishes.

use super::{ToolAction, Workbench, transport::Transport};
use crate::{Session, display::Display, input::InputState, session::PLAYER};
use anyhow::{Context, Result};
use exile_data::{SourceLocation, ZoneId};
use exile_host::{Host, InitialState, ReloadChanges};
use exile_script::Rules;
use exile_sim::{Bot, Command, GameStart, NewHero};
use exile_storage::{LoadedMods, files};
use glam::Vec2;
use open_editor::EditorCallBuilder;
use std::{
    path::PathBuf,
    time::{Instant, SystemTime},
};

/// A far seek is spread over frames.
const MAX_TICKS_A_FRAME: u64 = 600;

/// The file of `--map`, which is in no mod.
pub struct WatchedMap {
    path: PathBuf,
    saved: Option<SystemTime>,
}

impl WatchedMap {
    pub fn new(path: PathBuf) -> Self {
        let mut map = Self { path, saved: None };
        map.has_changed();
        map
    }

    fn has_changed(&mut self) -> bool {
        let saved = self.path.metadata().and_then(|facts| facts.modified()).ok();
        saved.is_some() && std::mem::replace(&mut self.saved, saved) != saved
    }
}

impl Session {
    /// Runs the ticks that are due.
    pub(crate) fn advance(
        &mut self,
        bench: &mut Workbench,
        display: &mut Display,
        seconds: f32,
    ) -> Result<()> {
        let (transport, start) = (&mut bench.transport, Instant::now());
        if let Some(goal) = transport.seek_target.take() {
            self.host.seek_within(goal, MAX_TICKS_A_FRAME)?;
            transport.seek_target = (self.host.current_tick() < goal).then_some(goal);
            self.after_jump(transport, display);
        }
        if transport.start_new_loop(&mut self.host)? {
            self.after_jump(transport, display);
        }
        // The pause menu holds the player's game, and not a repetition.
        let is_held = transport.is_paused
            || transport.seek_target.is_some()
            || display.is_paused() && !self.host.is_replaying();
        let speed = if is_held { 0.0 } else { transport.speed };
        let due = self.clock.advance(seconds * speed.min(1.0)) * speed.max(1.0) as u32;
        for _ in 0..due + std::mem::take(&mut transport.steps) {
            if let Some(stretch) =
                transport.loop_range.as_ref().filter(|it| self.host.current_tick() >= it.ticks.end)
            {
                self.host.seek(stretch.ticks.start)?;
                self.after_jump(transport, display);
            }
            let was_repeating = self.host.is_replaying();
            if !was_repeating && std::mem::take(&mut transport.has_left_controls) {
                self.hand_back_controls(display);
            }
            transport.has_left_controls = was_repeating;
            self.tick();
            // Nobody expects to have the hero back in the middle of a fight.
            if was_repeating && !self.host.is_replaying() && transport.loop_range.is_none() {
                transport.is_paused = true;
                break;
            }
        }
        bench.timing.push(seconds, start.elapsed().as_secs_f32());
        Ok(())
    }

    fn after_jump(&mut self, transport: &mut Transport, display: &mut Display) {
        (self.feedback, transport.has_left_controls) = (Default::default(), true);
        display.renderer.light_map.reset();
    }

    fn hand_back_controls(&mut self, display: &mut Display) {
        self.host.queue_command(PLAYER, Command::Steer(Vec2::ZERO));
        self.bot.iter_mut().for_each(|bot| *bot = Bot::default());
        display.let_go();
    }

    pub(crate) fn reload_at(
        &mut self,
        bench: &mut Workbench,
        rules: Rules,
        is_same_change: bool,
    ) -> Result<ReloadChanges> {
        let changes = bench.transport.reload(&mut self.host, rules, is_same_change)?;
        let is_drawn_by_hand = self.view()?.content.zones.get(self.view()?.zone_definition).map.is_some();
        let is_stale =
            changes.stale_zones.iter().any(|(zone, _)| self.view().is_ok_and(|view| view.zone == *zone));
        if bench.transport.loop_range.is_some() {
            self.feedback = Default::default();
        } else if is_stale && (bench.tools.regenerates_on_edit || is_drawn_by_hand) {
            self.regenerate(bench, None)?;
            return Ok(ReloadChanges { stale_zones: Vec::new(), ..changes });
        }
        Ok(changes)
    }

    /// Draws the panels over the frame, and does what was asked in them.
    pub(crate) fn work_at(
        &mut self,
        bench: &mut Workbench,
        display: &mut Display,
        keys: &InputState,
        seconds: f32,
    ) {
        let mut wishes = Vec::new();
        bench.listen(&self.host, keys, display, seconds, &mut wishes);
        bench.draw(&self.host, display, keys, seconds, &self.workshop.profile(), &mut wishes);
        if bench.map.as_mut().is_some_and(WatchedMap::has_changed) {
            match self.regenerate(bench, None) {
                Ok(()) => self.workshop.reports.notice("reloaded the map"),
                Err(error) => self.workshop.reports.failed(&format!("reload failed: {error:#}")),
            }
        }
        for wish in wishes {
            let outcome = self.grant(bench, wish);
            self.report(outcome);
        }
    }

    fn grant(&mut self, bench: &mut Workbench, wish: ToolAction) -> Result<()> {
        match wish {
            ToolAction::Tune(knob, traced, value) => {
                let is_same_change = bench.tuner.continues_gesture(&knob);
                let loaded = bench.tuner.set(&self.host, knob, &traced, &value)?;
                self.take_tuned(bench, loaded, is_same_change)
            }
            ToolAction::Undo => {
                let loaded = bench.tuner.undo(&self.host)?;
                self.take_tuned(bench, loaded, false)
            }
            ToolAction::Edit(origin) => open_in_editor(&self.host, &origin),
            ToolAction::Console(line) => {
                bench.transport.loop_range = None;
                self.host.eval(&line).map(drop)
            }
            ToolAction::Regenerate(seed) => self.regenerate(bench, seed),
            ToolAction::TakeControl => {
                self.host.take_control();
                bench.transport = Transport { has_left_controls: true, ..Transport::default() };
                Ok(())
            }
        }
    }

    fn take_tuned(&mut self, bench: &mut Workbench, loaded: LoadedMods, is_same_change: bool) -> Result<()> {
        self.watcher.iter_mut().for_each(|watcher| watcher.mark_loaded(loaded.rules.mods()));
        let changes = self.reload_at(bench, loaded.rules, is_same_change)?;
        self.workshop.reports.reloaded(&changes);
        Ok(())
    }

    /// Begins the hero's zone anew. On the same seed, the designer stays in place with the whole map in view.
    fn regenerate(&mut self, bench: &mut Workbench, new_seed: Option<u64>) -> Result<()> {
        let (rules, view) = (self.host.fresh_rules()?, self.view()?);
        let (at, map_seed) =
            (view.hero.body.position, new_seed.unwrap_or(self.host.game().zone(view.zone)?.seed));
        let (seed, first, newcomer) = match self.host.initial_state().clone() {
            InitialState::New { seed, start, newcomer, .. } => (seed, Some(start), newcomer),
            InitialState::Saved(_) => (1, None, Some(NewHero::default())),
        };
        let start = match (first.filter(|_| view.zone == ZoneId(1)), &bench.map) {
            (Some(_), Some(map)) => GameStart::Map(Box::new(files::read_map(&map.path, &rules.content)?)),
            (first, _) => first.unwrap_or_else(|| GameStart::Zone(view.zone_definition.clone())),
        };
        self.change_game(Host::open(rules, InitialState::New { seed, map_seed, start, newcomer })?, false);
        bench.forget_game();
        self.host.eval("exile.world:reveal(hero)")?;
        if new_seed.is_none() {
            self.host.eval(&super::tools::teleport(at))?;
        }
        Ok(())
    }
}

impl Workbench {
    pub fn forget_game(&mut self) {
        self.transport = Transport { is_paused: self.transport.is_paused, ..Transport::default() };
    }
}

fn open_in_editor(host: &Host, origin: &SourceLocation) -> Result<()> {
    let path = exile_lab::source_path(&host.latest_catalog().mods, origin)?;
    let call = EditorCallBuilder::new().at_line(origin.line.max(1) as usize).wait_for_editor(false);
    call.open_file(&path)
        .with_context(|| format!("cannot open {}:{} with $VISUAL or $EDITOR", path.display(), origin.line))
}
