//! Playing with others: hosting the window's game, or leaving it for a while to be a guest in another's.

mod dialog;
mod hosting;
mod visiting;

use crate::{Session, session::PLAYER};
use anyhow::Result;
use dialog::Dialog;
use exile_host::{Host, ReloadChanges};
use exile_net::{Guest, GuestStatus, ServerThread};
use exile_script::{
    Rules,
    interface::{Coop, UiAction},
};
use exile_sim::{Command, view::View};
use hosting::Hosting;
use visiting::Visit;

#[derive(Default)]
pub struct Company {
    role: Role,
    dialog: Option<Dialog>,
    /// Grows whenever a visit changes the rules that are shown.
    changes: u32,
}

#[derive(Default)]
enum Role {
    #[default]
    Alone,
    Hosting(Box<Hosting>),
    Visiting(Box<Visit>),
}

/// The window's own game, wherever it runs.
pub enum LiveGame<'a> {
    Here(&'a mut Host),
    Lent(&'a ServerThread),
}

impl LiveGame<'_> {
    /// Does something to the game between two ticks.
    pub fn call<T: Send + 'static>(
        &mut self,
        job: impl FnOnce(&mut Host) -> T + Send + 'static,
    ) -> Result<T> {
        match self {
            Self::Here(host) => Ok(job(host)),
            Self::Lent(server) => server.call(job),
        }
    }
}

impl Company {
    pub fn coop(&self) -> Option<Coop> {
        match self.role {
            Role::Alone => None,
            Role::Hosting(_) => Some(Coop::Host),
            Role::Visiting(_) => Some(Coop::Guest),
        }
    }

    /// Whether a dialog has the keys and the pointer.
    pub fn has_input(&self) -> bool {
        self.dialog.is_some()
            || matches!(&self.role, Role::Visiting(visit) if visit.guest.status() != GuestStatus::Playing)
    }

    fn arrived(&self) -> Option<(&Guest, &Rules)> {
        let Role::Visiting(visit) = &self.role else { return None };
        Some((&visit.guest, visit.rules.as_ref()?))
    }

    pub fn view<'a>(&'a self, own: &'a Host) -> Result<View<'a>> {
        let from_elsewhere = match &self.role {
            Role::Hosting(hosting) => hosting.view(&own.rules().content),
            _ => self.arrived().and_then(|(guest, _)| guest.view()),
        };
        from_elsewhere.map_or_else(|| Ok(own.view(PLAYER)?), Ok)
    }

    /// How far it is from the last tick to the next, if the window does not keep that time itself.
    pub fn between_ticks(&self) -> Option<f32> {
        if let Role::Hosting(hosting) = &self.role { hosting.between_ticks() } else { None }
    }

    pub fn rules<'a>(&'a self, own: &'a Host) -> &'a Rules {
        self.arrived().map_or(own.rules(), |(_, rules)| rules)
    }

    /// Grows whenever [`Self::rules`] are others.
    pub fn generation(&self, own: &Host) -> u32 {
        own.generation() + self.changes
    }

    pub fn live_game<'a>(&'a self, own: &'a mut Host) -> LiveGame<'a> {
        match &self.role {
            Role::Hosting(hosting) => LiveGame::Lent(&hosting.server),
            _ => LiveGame::Here(own),
        }
    }

    pub fn send(&mut self, own: &mut Host, command: Command) {
        match &mut self.role {
            Role::Alone => own.queue_command(PLAYER, command),
            Role::Hosting(hosting) => hosting.server.send(command),
            Role::Visiting(visit) => visit.guest.send(command),
        }
    }

    pub fn reload(&mut self, own: &mut Host, rules: Rules) -> Result<ReloadChanges> {
        let Role::Hosting(hosting) = &self.role else { return Ok(own.reload(rules)) };
        let changes = hosting.server.reload(rules.mods().clone())?;
        own.mirror_rules(rules);
        Ok(changes)
    }

    /// Why a server or a visit could not save the game.
    pub fn save_failure(&self) -> Option<&str> {
        match &self.role {
            Role::Alone => None,
            Role::Hosting(hosting) => hosting.save_failure.as_deref(),
            Role::Visiting(visit) => visit.guest.save_failure(),
        }
    }

    /// Notes a setting that was changed on a visit, to ask about it at home.
    pub fn note_setting(&mut self, act: UiAction) {
        if let Role::Visiting(visit) = &mut self.role {
            visit.note_setting(act);
        }
    }

    pub fn open_dialog(&mut self, wanted: Coop) {
        self.dialog = Some(match self.coop().unwrap_or(wanted) {
            Coop::Host => Dialog::Hosting { has_copied: false },
            Coop::Guest => Dialog::Joining { typed: String::new(), fault: None },
        });
    }
}

impl Session {
    /// A game that is hosted ticks on its own thread instead.
    pub(crate) fn tick(&mut self) {
        match self.company.role {
            Role::Alone => self.tick_alone(),
            Role::Hosting(_) => {}
            Role::Visiting(_) => self.tick_as_guest(),
        }
    }

    fn tick_alone(&mut self) {
        if let Some(bot) = &mut self.bot {
            self.host.run_bot(PLAYER, bot);
        }
        self.host.tick();
        if let Ok(view) = self.host.game().view_without_others(PLAYER) {
            self.feedback.handle_cues(&view);
        }
    }

    /// Ends the hosting or the visit, once everyone has their progress.
    pub(crate) fn part_company(&mut self) -> Result<()> {
        self.company.dialog = None;
        let parted = match std::mem::take(&mut self.company.role) {
            Role::Alone => return Ok(()),
            Role::Hosting(hosting) => self.end_hosting(*hosting),
            Role::Visiting(visit) => self.come_home(*visit),
        };
        self.brief_interface();
        parted
    }
}
