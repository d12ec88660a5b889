//! One player at one window: each frame reloads, ticks, draws and then listens.

use crate::{
    display::{Display, Moment},
    feedback::Feedback,
    keys::Keys,
    overlay::pen::Pen,
    window::{self, Purpose},
    workshop::Workshop,
};
use anyhow::Result;
use exile_assets::Store;
use exile_host::{Clock, Host, Listing, Loaded, Preferences, Shelf, Standing, Trouble, Watcher};
use exile_script::interface::Interface;
use exile_sim::{Bot, Command, PlayerId, view::View};
use glam::UVec2;
use macroquad::{time, window::next_frame};

const PLAYER: PlayerId = PlayerId(0);

/// A game, and all that a window needs to show it.
pub struct Session {
    pub bot: Option<Bot>,
    pub preferences: Preferences,
    pub(crate) host: Host,
    pub(crate) store: Store,
    pub(crate) feedback: Feedback,
    /// Why atlases could not be baked in the last frame.
    pub(crate) art_failures: Vec<String>,
    interface: Interface,
    watcher: Option<Watcher>,
    workshop: Workshop,
    clock: Clock,
}

pub fn play(mut session: Session, size: UVec2) -> Result<()> {
    let title = session.host.game().content.rules().name.clone();
    let game = async move {
        let (mut display, listener) =
            (Display::new(&session, Purpose::Play), macroquad::input::utils::register_input_subscriber());
        loop {
            let seconds = time::get_frame_time();
            session.reload_if_saved();
            let is_paused = session.workshop.mod_screen.is_open;
            for _ in 0..session.clock.advance(if is_paused { 0.0 } else { seconds }) {
                session.tick();
            }
            session.frame(&mut display, &Keys::read(listener), seconds)?;
            next_frame().await;
        }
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
            clock: Clock::default(),
        }
    }

    /// Makes saves take effect, and fills the mod screen.
    pub fn watch(&mut self, watcher: Watcher, shelf: Option<Shelf>, listings: Vec<Listing>) {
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
                reports.failed(&format!("the mod `{id}` is left out; Escape shows all mods\n{trouble}"));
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
        let (view, unheard) = (self.host.view(PLAYER)?, Keys::unheard());
        let moment = Moment {
            view: &view,
            preferences: &self.preferences,
            between_ticks: self.clock.between_ticks(),
            seconds_since_last: seconds,
        };
        let commands = display.show(
            &moment,
            &mut self.feedback,
            &mut self.interface,
            if self.workshop.has_input() { &unheard } else { keys },
        );
        for command in &commands {
            if let Command::WalkTo(at) = command {
                self.feedback.mark_destination(view.content, *at);
            }
        }
        let (has_menu, pen) = (view.menu.is_some(), Pen::for_window(window::size()));
        commands.into_iter().for_each(|command| self.host.send(PLAYER, command));

        self.art_failures = std::mem::take(&mut display.renderer.art.failures);
        self.report_failures();
        self.workshop.listen(keys, &mut self.host, has_menu);
        self.workshop.update(seconds, &mut self.host, &mut self.interface);
        self.workshop.draw(pen, keys, &self.host, &mut self.preferences, seconds);
        display
            .renderer
            .art
            .baking()
            .into_iter()
            .for_each(|(name, share)| crate::workshop::draw_baking(pen, &name, share));
        Ok(())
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
