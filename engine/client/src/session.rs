//! One player at one window: each frame reloads, ticks, draws and then listens.

use crate::{
    display::{Display, Moment},
    feedback::Feedback,
    input::{Keys, Listener},
    overlay::pen::Pen,
    sitting::Sitting,
    window::{self, Purpose},
    workshop::Workshop,
};
use anyhow::{Context, Result};
use exile_assets::Store;
use exile_host::{Clock, Host, Listing, Loaded, Preferences, Shelf, Standing, Trouble, Watcher};
use exile_script::interface::{Act, Interface};
use exile_sim::{Bot, Command, PlayerId, view::View};
use glam::UVec2;
use macroquad::{time, window::next_frame};

pub(crate) const PLAYER: PlayerId = PlayerId(0);

/// A game, and all that a window needs to show it.
pub struct Session {
    pub bot: Option<Bot>,
    pub preferences: Preferences,
    pub(crate) host: Host,
    pub(crate) store: Store,
    pub(crate) feedback: Feedback,
    /// Why atlases could not be baked in the last frame.
    pub(crate) art_failures: Vec<String>,
    pub(crate) interface: Interface,
    pub(crate) workshop: Workshop,
    pub(crate) sitting: Sitting,
    watcher: Option<Watcher>,
    clock: Clock,
}

pub fn play(mut session: Session, size: UVec2) -> Result<()> {
    let title = session.host.game().content.rules().name.clone();
    let game = async move {
        let (mut display, mut listener) = (Display::new(&session, Purpose::Play), Listener::new());
        let (mut is_fullscreen, mut has_refused_to_close) = (false, false);
        session.brief_interface();
        macroquad::input::prevent_quit();
        while !session.sitting.is_over {
            if macroquad::input::is_quit_requested() {
                let saved = session.save_now();
                if saved.is_ok() || std::mem::replace(&mut has_refused_to_close, true) {
                    return saved;
                }
                session.report(saved.context("close the window again to leave without saving"));
            }
            if std::mem::replace(&mut is_fullscreen, session.preferences.fullscreen) != is_fullscreen {
                macroquad::window::set_fullscreen(is_fullscreen);
            }
            let seconds = time::get_frame_time();
            session.reload_if_saved();
            let is_paused = session.workshop.mod_screen.is_open || display.is_paused();
            for _ in 0..session.clock.advance(if is_paused { 0.0 } else { seconds }) {
                session.tick();
            }
            let outcome = session.save_if_due();
            session.report(outcome);
            session.frame(&mut display, &listener.read(), seconds)?;
            next_frame().await;
        }
        Ok(())
    };
    window::run(&title, size, Purpose::Play, game)?.unwrap_or(Ok(()))
}

impl Session {
    pub fn new(host: Host, interface: Interface, store: Store) -> Self {
        let mut feedback = Feedback::default();
        host.view(PLAYER).iter().for_each(|view| feedback.absorb(view));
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
            clock: Clock::default(),
        }
    }

    /// Makes saves take effect, and fills the mod screen.
    pub fn watch(&mut self, watcher: Watcher, shelf: Option<Shelf>, listings: Vec<Listing>) {
        self.sitting.shelf = shelf.clone();
        (self.watcher, self.workshop.mod_screen.shelf) = (Some(watcher), shelf);
        self.list(listings);
    }

    fn list(&mut self, listings: Vec<Listing>) {
        let Workshop { mod_screen, reports, .. } = &mut self.workshop;
        for Listing { id, standing, .. } in &listings {
            let is_known = mod_screen
                .listings
                .iter()
                .any(|old| old.id == *id && matches!(old.standing, Standing::Broken(_)));
            if let (Standing::Broken(trouble), false) = (standing, is_known) {
                reports.failed(&format!("the mod `{id}` is left out; F10 shows all mods\n{trouble}"));
            }
        }
        (mod_screen.listings, mod_screen.failures) = (listings, Vec::new());
    }

    pub(crate) fn reload_if_saved(&mut self) {
        let Some(survey) = self.watcher.as_mut().and_then(Watcher::poll) else { return };
        match survey.load(self.host.rules().mods(), &self.host.rules().art) {
            Ok(Loaded { rules, interface, listings }) => {
                self.interface = interface;
                self.workshop.reports.reloaded(&self.host.reload(rules));
                self.list(listings);
                self.brief_interface();
            }
            Err(trouble) => self.workshop.reports.reload_failed(&trouble),
        }
    }

    pub(crate) fn tick(&mut self) {
        if let Some(bot) = &mut self.bot {
            self.host.consult(PLAYER, bot);
        }
        self.host.tick();
        self.host.view(PLAYER).iter().for_each(|view| self.feedback.absorb(view));
    }

    pub(crate) fn view(&self) -> Result<View<'_>> {
        Ok(self.host.view(PLAYER)?)
    }

    pub(crate) fn frame(&mut self, display: &mut Display, keys: &Keys, seconds: f32) -> Result<()> {
        display.follow(&self.host);
        self.feedback.advance(seconds);
        let (mut view, unheard) = (self.host.view(PLAYER)?, Keys::unheard());
        self.interface.dress(&mut view);
        let moment = Moment {
            view: &view,
            preferences: &self.preferences,
            is_title: self.sitting.is_title,
            between_ticks: self.clock.between_ticks(),
            seconds_since_last: seconds,
        };
        let acts = display.show(
            &moment,
            &mut self.feedback,
            &mut self.interface,
            if self.workshop.has_input() { &unheard } else { keys },
        );
        for act in &acts {
            if let Act::Send(Command::WalkTo(at)) = act {
                self.feedback.mark_destination(view.content, *at);
            }
        }
        let is_escape_taken =
            view.menu.is_some() || self.interface.shell().keys.values().flatten().any(|key| key == "escape");
        // The click that opens the mod screen must not land on it too.
        let keys = if acts.iter().any(|act| matches!(act, Act::OpenMods)) { &unheard } else { keys };
        for act in acts {
            let outcome = self.carry_out(act);
            self.report(outcome);
        }
        if std::mem::take(&mut self.sitting.has_changed_game) {
            display.start_afresh();
        }

        let pen = Pen::for_window(window::size(), &self.preferences);
        self.art_failures = std::mem::take(&mut display.renderer.art.failures);
        self.report_failures();
        self.workshop.listen(keys, &mut self.host, is_escape_taken);
        self.workshop.update(seconds, &mut self.host, &mut self.interface);
        self.workshop.draw(pen, keys, &self.host, seconds);
        display
            .renderer
            .art
            .baking()
            .into_iter()
            .for_each(|(name, share)| crate::workshop::draw_baking(pen, &name, share));
        Ok(())
    }

    fn report(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.workshop.reports.failed(&format!("error: {error:#}"));
        }
    }

    fn report_failures(&mut self) {
        self.art_failures
            .iter()
            .for_each(|failure| self.workshop.reports.failed(&format!("error: {failure}")));
        let problems = self.interface.take_problems();
        let of_interface =
            (!problems.is_empty()).then(|| Trouble { problems, mods: self.host.rules().mods().clone() });
        for trouble in self.host.take_trouble().iter().chain(&of_interface) {
            self.workshop
                .reports
                .failed(&format!("a script failed, and is stopped until the next save\n{trouble}"));
            self.workshop.mod_screen.failures.extend(trouble.problems.clone());
        }
    }
}
