//! One player at one window: each frame reloads, ticks, draws and then listens.

use crate::{
    company::Company,
    display::{Display, Moment},
    input::{InputListener, InputState},
    platform::window::{self, WindowPurpose},
    questions::Question,
    render::feedback::Feedback,
    sitting::Sitting,
    ui::pen::Pen,
    workbench::{WatchedMap, Workbench},
    workshop::Workshop,
};
use anyhow::{Context, Result};
use exile_assets::AtlasStore;
use exile_host::{Host, Stopwatch, TickClock};
use exile_script::{
    Diagnostics,
    interface::{Coop, Interface, UiAction},
};
use exile_sim::{Bot, Command, PlayerId, view::View};
use exile_storage::{DataDir, LoadedMods, ModListEntry, ModStatus, ModWatcher, Preferences};
use glam::UVec2;
use macroquad::window::next_frame;
use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

pub(crate) const PLAYER: PlayerId = PlayerId(0);

/// A game, and all that a window needs to show it.
pub struct Session {
    pub bot: Option<Bot>,
    pub preferences: Preferences,
    pub(crate) host: Host,
    pub(crate) store: AtlasStore,
    pub(crate) feedback: Feedback,
    /// Why atlases could not be baked in the last frame.
    pub(crate) art_failures: Vec<String>,
    pub(crate) interface: Interface,
    pub(crate) workshop: Workshop,
    pub(crate) sitting: Sitting,
    pub(crate) watcher: Option<ModWatcher>,
    pub(crate) company: Company,
    pub(crate) clock: TickClock,
    pub(crate) workbench: Option<Workbench>,
    /// Set from outside when the process is told to end. The game is then saved, and the window closes.
    pub must_stop: Arc<AtomicBool>,
    /// That of the rules that the interface was loaded with.
    interface_generation: u32,
}

pub fn play(mut session: Session, size: UVec2) -> Result<()> {
    let title = session.host.game().content.game_rules().name.clone();
    let game = async move {
        let played = session.run().await;
        let parted = session.part_company();
        let recorded = session.host.stop_recording();
        played.and(parted).and(recorded)
    };
    window::run(&title, size, WindowPurpose::Play, game)?.unwrap_or(Ok(()))
}

impl Session {
    pub fn new(host: Host, interface: Interface, store: AtlasStore) -> Self {
        let mut feedback = Feedback::default();
        host.view(PLAYER).iter().for_each(|view| feedback.handle_cues(view));
        Self {
            host,
            interface,
            watcher: None,
            bot: None,
            preferences: Preferences::default(),
            store,
            art_failures: Vec::new(),
            feedback,
            workshop: Workshop::default(),
            sitting: Sitting::default(),
            company: Company::default(),
            clock: TickClock::default(),
            workbench: None,
            must_stop: Arc::default(),
            interface_generation: 0,
        }
    }

    async fn run(&mut self) -> Result<()> {
        let (mut display, mut listener) = (Display::new(self, WindowPurpose::Play), InputListener::new());
        let (mut is_fullscreen, mut has_refused_to_close) = (false, false);
        let mut is_first_frame = true;
        let mut stopwatch = Stopwatch::start();
        self.brief_interface();
        self.warn_of_unknown_inputs();
        macroquad::input::prevent_quit();
        while !self.sitting.is_over {
            let must_stop = self.must_stop.load(Ordering::Relaxed) || window::is_lost();
            if must_stop || macroquad::input::is_quit_requested() {
                let parted = self.part_company();
                let saved = self.save_now().and(parted);
                if saved.is_ok() || must_stop || has_refused_to_close {
                    return saved;
                }
                has_refused_to_close = true;
                self.report(saved.context("close the window again to leave without saving"));
            }
            if std::mem::replace(&mut is_fullscreen, self.preferences.fullscreen) != is_fullscreen {
                macroquad::window::set_fullscreen(is_fullscreen);
            }
            let seconds = stopwatch.lap();
            self.reload_if_saved();
            let is_alone = self.company.coop().is_none();
            let is_waiting = self.workshop.mod_screen.is_open || self.has_dialog();
            let passed = if is_alone && is_waiting { 0.0 } else { seconds };
            let advanced = self.with_workbench(|session, bench| match bench {
                Some(bench) => session.advance(bench, &mut display, passed),
                None if session.company.coop() == Some(Coop::Host) => session.follow_server(),
                None => {
                    let due =
                        session.clock.advance(if is_alone && display.is_paused() { 0.0 } else { passed });
                    (0..due).for_each(|_| session.tick());
                    Ok(())
                }
            });
            self.report(advanced);
            self.save_if_due();
            let journalled = self.host.take_journal_error();
            self.report(journalled);
            let keys = self.listen(&mut listener, &mut display);
            self.frame(&mut display, &keys, seconds)?;
            next_frame().await;
            if std::mem::take(&mut is_first_frame) {
                // `tools/performance` times the start by this.
                log::debug!("the first frame is shown");
            }
        }
        Ok(())
    }

    /// Gives it the designer's workbench, which is shown at once if `is_open`. `map` is watched for saves.
    pub fn design(&mut self, is_open: bool, map: Option<PathBuf>) {
        self.sitting.is_designing = true;
        let bench = self.workbench.insert(Workbench::default());
        (bench.is_open, bench.map) = (is_open, map.map(WatchedMap::new));
    }

    /// Says something on screen and in the log.
    pub fn warn(&mut self, text: &str) {
        self.workshop.reports.warn(text);
    }

    /// The title screen has none, and neither has a game with others.
    fn with_workbench<T>(&mut self, work: impl FnOnce(&mut Self, Option<&mut Workbench>) -> T) -> T {
        let mut bench = self.workbench.take_if(|_| !self.sitting.is_title && self.company.coop().is_none());
        let result = work(self, bench.as_mut());
        self.workbench = self.workbench.take().or(bench);
        result
    }

    /// Rewinding and coming home may bring other scripts.
    fn follow_rules(&mut self) -> Result<()> {
        let (rules, generation) = (self.company.rules(&self.host), self.company.generation(&self.host));
        if std::mem::replace(&mut self.interface_generation, generation) != generation {
            let trouble = |problems| Diagnostics { problems, mods: rules.mods().clone() };
            let interface = Interface::load(rules).map_err(trouble)?;
            self.adopt_interface(interface);
        }
        Ok(())
    }

    /// That of the rules that now run.
    pub(crate) fn adopt_interface(&mut self, interface: Interface) {
        (self.interface, self.interface_generation) = (interface, self.company.generation(&self.host));
        self.brief_interface();
    }

    /// Makes saves take effect, and fills the mod screen.
    pub fn watch(&mut self, watcher: ModWatcher, shelf: Option<DataDir>, listings: Vec<ModListEntry>) {
        self.sitting.shelf = shelf.clone();
        (self.watcher, self.workshop.mod_screen.shelf) = (Some(watcher), shelf);
        self.list(listings);
    }

    fn list(&mut self, listings: Vec<ModListEntry>) {
        let Workshop { mod_screen, reports, .. } = &mut self.workshop;
        for ModListEntry { id, status: standing, .. } in &listings {
            let is_known = mod_screen
                .listings
                .iter()
                .any(|old| old.id == *id && matches!(old.status, ModStatus::Broken(_)));
            if let (ModStatus::Broken(trouble), false) = (standing, is_known) {
                reports.failed(&format!("the mod `{id}` is left out; F10 shows all mods\n{trouble}"));
            }
        }
        (mod_screen.listings, mod_screen.failures) = (listings, Vec::new());
    }

    pub(crate) fn reload_if_saved(&mut self) {
        let watcher = self.watcher.as_mut().filter(|_| self.company.coop() != Some(Coop::Guest));
        let Some(survey) = watcher.and_then(ModWatcher::poll) else { return };
        match survey.load(self.host.rules().mods(), &self.host.rules().art) {
            Ok(loaded) => {
                self.sitting.questions.retain(|question| !matches!(question, Question::Reload { .. }));
                match self.newer_data(loaded.rules.mods()) {
                    newer if newer.is_empty() => self.reload(loaded),
                    newer => self.ask(Question::Reload { newer, loaded: Box::new(loaded) }),
                }
            }
            Err(trouble) => self.workshop.reports.reload_failed(&trouble),
        }
    }

    pub(crate) fn reload(&mut self, LoadedMods { rules, interface, mod_list: listings }: LoadedMods) {
        let changes = self.with_workbench(|session, bench| match (bench, &mut session.sitting.autosave) {
            (Some(bench), _) => session.reload_at(bench, rules, false),
            (None, Some(autosave)) => Ok(autosave.reload(&mut session.host, rules)),
            (None, None) => session.company.reload(&mut session.host, rules),
        });
        match changes {
            Ok(changes) => self.workshop.reports.reloaded(&changes),
            Err(error) => return self.workshop.reports.failed(&format!("reload failed: {error:#}")),
        }
        self.adopt_interface(interface);
        self.list(listings);
    }

    /// Whether one of the engine's dialogs has the keys and the pointer.
    pub(crate) fn has_dialog(&self) -> bool {
        !self.sitting.questions.is_empty() || self.company.has_input()
    }

    pub(crate) fn view(&self) -> Result<View<'_>> {
        self.company.view(&self.host)
    }

    pub(crate) fn frame(&mut self, display: &mut Display, keys: &InputState, seconds: f32) -> Result<()> {
        let followed = self.follow_rules();
        self.report(followed);
        display.follow(self.company.rules(&self.host), self.company.generation(&self.host));
        if std::mem::take(&mut self.sitting.has_changed_game) {
            display.start_afresh();
        }
        let (coop, unheard) = (self.company.coop(), InputState::empty());
        let (dialog_keys, keys) = if self.has_dialog() { (keys, &unheard) } else { (&unheard, keys) };
        let bench = self.workbench.as_ref().filter(|_| !self.sitting.is_title && coop.is_none());
        let (all_keys, left) = (keys, bench.map(|bench| bench.pass_on(&self.host, keys)));
        let keys = left.as_ref().unwrap_or(keys);
        self.feedback.advance(seconds);
        let mut view = self.company.view(&self.host)?;
        self.interface.filter_and_translate(&mut view);
        let moment = Moment {
            view: &view,
            preferences: &self.preferences,
            is_title: self.sitting.is_title && coop.is_none(),
            between_ticks: self.company.between_ticks().unwrap_or(self.clock.tick_fraction()),
            seconds_since_last: seconds,
        };
        let acts = display.show(
            &moment,
            &mut self.feedback,
            &mut self.interface,
            if self.workshop.has_input() { &unheard } else { keys },
        );
        for act in &acts {
            if let UiAction::Send(Command::WalkTo(at)) = act {
                self.feedback.mark_destination(view.content, *at);
            }
        }
        let is_escape_taken = self.interface.shell().keys.values().flatten().any(|key| key == "escape");
        // The click that opens the mod screen must not land on it too.
        let keys = if acts.iter().any(|act| matches!(act, UiAction::OpenMods)) { &unheard } else { all_keys };
        self.carry_out(acts, !keys.held.is_empty() || keys.tap.is_some());
        let left = if self.workshop.has_input() { &unheard } else { keys };
        self.with_workbench(|session, bench| match bench {
            Some(bench) => session.work_at(bench, display, left, seconds),
            None if left.was_pressed("f9") && coop.is_some() => {
                session.workshop.reports.notice("The workbench is for a game without others.")
            }
            None if left.was_pressed("f9") && !session.sitting.is_title => session
                .workshop
                .reports
                .notice("The workbench needs a game that is not saved; start with --design."),
            None => {}
        });

        let pen = Pen::for_window(window::size(), &self.preferences);
        self.art_failures = std::mem::take(&mut display.renderer.atlases.failures);
        self.report_failures();
        // The console and the mod screen belong to the game at home.
        if coop != Some(Coop::Guest) {
            self.workshop.listen(keys, &mut self.company.live_game(&mut self.host), is_escape_taken);
        }
        self.workshop.update(seconds, &mut self.company.live_game(&mut self.host), &mut self.interface);
        let answered = match self.sitting.questions.is_empty() {
            true => self.converse(pen, dialog_keys),
            false => self.put_question(pen, dialog_keys),
        };
        self.report(answered);
        self.workshop.draw(pen, keys, &self.host, seconds);
        display
            .renderer
            .atlases
            .bake_progress()
            .into_iter()
            .for_each(|(name, share)| crate::workshop::draw_baking(pen, &name, share));
        Ok(())
    }

    pub(crate) fn report(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome {
            let prefix = if error.is::<Diagnostics>() { "" } else { "error: " };
            self.workshop.reports.failed(&format!("{prefix}{error:#}"));
        }
    }

    fn report_failures(&mut self) {
        self.art_failures
            .iter()
            .for_each(|failure| self.workshop.reports.failed(&format!("error: {failure}")));
        let problems = self.interface.take_problems();
        let mods = || self.company.rules(&self.host).mods().clone();
        let of_interface = (!problems.is_empty()).then(|| Diagnostics { problems, mods: mods() });
        if let Some(trouble) = self.host.take_diagnostics() {
            self.report_script_failure(trouble, !self.host.game().state.has_guests);
        }
        if let Some(trouble) = of_interface {
            self.report_script_failure(trouble, true);
        }
    }

    pub(crate) fn report_script_failure(&mut self, trouble: Diagnostics, may_be_stopped: bool) {
        let fate = if may_be_stopped { ", and may be stopped until its file is saved" } else { "" };
        self.workshop.reports.failed(&format!("a script failed{fate}\n{trouble}"));
        self.workshop.mod_screen.failures.extend(trouble.problems);
    }
}
