//! What the workbench does to the session: running it at its pace, and carrying out wishes.

use super::{Wish, Workbench, transport::Transport};
use crate::{Session, display::Display, input::Keys, session::PLAYER};
use anyhow::{Context, Result};
use exile_data::{Origin, ZoneId};
use exile_host::{Changes, Host, Loaded, Opening, files};
use exile_script::Rules;
use exile_sim::{Bot, Command, Newcomer, Start};
use glam::Vec2;
use open_editor::EditorCallBuilder;
use std::{
    path::PathBuf,
    time::{Instant, SystemTime},
};

/// A far seek is spread over frames.
const MOST_TICKS_A_FRAME: u64 = 600;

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
        if let Some(goal) = transport.goal.take() {
            self.host.seek_within(goal, MOST_TICKS_A_FRAME)?;
            transport.goal = (self.host.now() < goal).then_some(goal);
            self.after_jump(transport, display);
        }
        if transport.complete_take(&mut self.host)? {
            self.after_jump(transport, display);
        }
        // The pause menu holds the player's game, and not a repetition.
        let is_held = transport.is_paused
            || transport.goal.is_some()
            || display.is_paused() && !self.host.is_repeating();
        let speed = if is_held { 0.0 } else { transport.speed };
        let due = self.clock.advance(seconds * speed.min(1.0)) * speed.max(1.0) as u32;
        for _ in 0..due + std::mem::take(&mut transport.steps) {
            if let Some(stretch) = transport.stretch.as_ref().filter(|it| self.host.now() >= it.ticks.end) {
                self.host.seek(stretch.ticks.start)?;
                self.after_jump(transport, display);
            }
            let was_repeating = self.host.is_repeating();
            if !was_repeating && std::mem::take(&mut transport.has_left_controls) {
                self.hand_back_controls(display);
            }
            transport.has_left_controls = was_repeating;
            self.tick();
            // Nobody expects to have the hero back in the middle of a fight.
            if was_repeating && !self.host.is_repeating() && transport.stretch.is_none() {
                transport.is_paused = true;
                break;
            }
        }
        bench.timing.note(seconds, start.elapsed().as_secs_f32());
        Ok(())
    }

    fn after_jump(&mut self, transport: &mut Transport, display: &mut Display) {
        (self.feedback, transport.has_left_controls) = (Default::default(), true);
        display.renderer.light.reset();
    }

    fn hand_back_controls(&mut self, display: &mut Display) {
        self.host.send(PLAYER, Command::Steer(Vec2::ZERO));
        self.bot.iter_mut().for_each(|bot| *bot = Bot::default());
        display.let_go();
    }

    pub(crate) fn reload_at(
        &mut self,
        bench: &mut Workbench,
        rules: Rules,
        is_same_change: bool,
    ) -> Result<Changes> {
        let changes = bench.transport.reload(&mut self.host, rules, is_same_change)?;
        let is_drawn_by_hand = self.view()?.content.zones.get(self.view()?.zone_definition).map.is_some();
        let is_stale =
            changes.stale_zones.iter().any(|(zone, _)| self.view().is_ok_and(|view| view.zone == *zone));
        if bench.transport.stretch.is_some() {
            self.feedback = Default::default();
        } else if is_stale && (bench.tools.redraws_on_save || is_drawn_by_hand) {
            self.regenerate(bench, None)?;
            return Ok(Changes { stale_zones: Vec::new(), ..changes });
        }
        Ok(changes)
    }

    /// Draws the panels over the frame, and does what was asked in them.
    pub(crate) fn work_at(
        &mut self,
        bench: &mut Workbench,
        display: &mut Display,
        keys: &Keys,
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

    fn grant(&mut self, bench: &mut Workbench, wish: Wish) -> Result<()> {
        match wish {
            Wish::Tune(knob, traced, value) => {
                let is_same_change = bench.tuner.is_continuing(&knob);
                let loaded = bench.tuner.set(&self.host, knob, &traced, &value)?;
                self.take_tuned(bench, loaded, is_same_change)
            }
            Wish::Undo => {
                let loaded = bench.tuner.undo(&self.host)?;
                self.take_tuned(bench, loaded, false)
            }
            Wish::Edit(origin) => open_in_editor(&self.host, &origin),
            Wish::Console(line) => {
                bench.transport.stretch = None;
                self.host.eval(&line).map(drop)
            }
            Wish::Regenerate(seed) => self.regenerate(bench, seed),
            Wish::TakeControl => {
                self.host.take_control();
                bench.transport = Transport { has_left_controls: true, ..Transport::default() };
                Ok(())
            }
        }
    }

    fn take_tuned(&mut self, bench: &mut Workbench, loaded: Loaded, is_same_change: bool) -> Result<()> {
        self.watcher.iter_mut().for_each(|watcher| watcher.expect(loaded.rules.mods()));
        let changes = self.reload_at(bench, loaded.rules, is_same_change)?;
        self.workshop.reports.reloaded(&changes);
        Ok(())
    }

    /// Begins the hero's zone anew. On the same seed, the designer stays in place with the whole map in view.
    fn regenerate(&mut self, bench: &mut Workbench, new_seed: Option<u64>) -> Result<()> {
        let (rules, view) = (self.host.fresh_rules()?, self.view()?);
        let (at, map_seed) = (view.hero.body.at, new_seed.unwrap_or(self.host.game().zone(view.zone)?.seed));
        let (seed, first, newcomer) = match self.host.opening().clone() {
            Opening::New { seed, start, newcomer, .. } => (seed, Some(start), newcomer),
            Opening::Saved(_) => (1, None, Some(Newcomer::default())),
        };
        let start = match (first.filter(|_| view.zone == ZoneId(1)), &bench.map) {
            (Some(_), Some(map)) => Start::Map(Box::new(files::read_map(&map.path, &rules.content)?)),
            (first, _) => first.unwrap_or_else(|| Start::Zone(view.zone_definition.clone())),
        };
        self.change_game(Host::open(rules, Opening::New { seed, map_seed, start, newcomer })?, false);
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

fn open_in_editor(host: &Host, origin: &Origin) -> Result<()> {
    let path = exile_host::file_of(&host.newest_catalog().mods, origin)?;
    let call = EditorCallBuilder::new().at_line(origin.line.max(1) as usize).wait_for_editor(false);
    call.open_file(&path)
        .with_context(|| format!("cannot open {}:{} with $VISUAL or $EDITOR", path.display(), origin.line))
}
