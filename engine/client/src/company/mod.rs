//! Playing with others: hosting the window's game, or leaving it for a while to be a guest in another's.

mod dialog;
mod sheet;

use crate::{Session, session::PLAYER};
use anyhow::{Context, Result, ensure};
use dialog::Dialog;
use exile_host::{Host, Loaded, Opening, Slot};
use exile_net::{Ending, Guest, Home, Invitation, Key, Server, Status, Terms, Traveller};
use exile_script::{Rules, interface::Coop};
use exile_sim::{Command, view::View};
use std::{net::IpAddr, sync::Arc};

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
    Hosting(Box<Server>),
    Visiting(Box<Visit>),
}

/// The window's own game stands still meanwhile.
struct Visit {
    guest: Guest,
    address: String,
    /// The host's, once there is a view to show with them.
    rules: Option<Rules>,
    /// Where the guest's progress is written.
    slot: Option<Arc<Slot>>,
    accepts_mods: bool,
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
            || matches!(&self.role, Role::Visiting(visit) if visit.guest.status() != Status::Playing)
    }

    fn arrived(&self) -> Option<(&Guest, &Rules)> {
        let Role::Visiting(visit) = &self.role else { return None };
        Some((&visit.guest, visit.rules.as_ref()?))
    }

    pub fn view<'a>(&'a self, own: &'a Host) -> Result<View<'a>> {
        self.arrived().and_then(|(guest, _)| guest.view()).map_or_else(|| Ok(own.view(PLAYER)?), Ok)
    }

    pub fn rules<'a>(&'a self, own: &'a Host) -> &'a Rules {
        self.arrived().map_or(own.rules(), |(_, rules)| rules)
    }

    /// Grows whenever [`Self::rules`] are others.
    pub fn generation(&self, own: &Host) -> u32 {
        own.generation() + self.changes
    }

    pub fn send(&mut self, own: &mut Host, command: Command) {
        match &mut self.role {
            Role::Visiting(visit) => visit.guest.send(command),
            _ => own.send(PLAYER, command),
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
    pub(crate) fn tick(&mut self) {
        if let Role::Visiting(_) = self.company.role {
            return self.tick_as_guest();
        }
        if let Some(bot) = &mut self.bot {
            self.host.consult(PLAYER, bot);
        }
        if let Role::Hosting(server) = &mut self.company.role {
            let published = server.tick(&mut self.host);
            self.report(published);
        } else {
            self.host.tick();
        }
        self.host.game().view_without_others(PLAYER).iter().for_each(|view| self.feedback.absorb(view));
    }

    fn tick_as_guest(&mut self) {
        let Role::Visiting(visit) = &mut self.company.role else { return };
        self.bot.iter_mut().for_each(|bot| visit.guest.consult(bot));
        visit.guest.tick();
        if visit.accepts_mods {
            visit.guest.allow();
        }
        visit.guest.take_warnings().iter().for_each(|warning| self.workshop.reports.warn(warning));
        if let Status::Over(ending) = visit.guest.status() {
            let returned = self.part_company();
            self.report(returned);
            self.company.dialog = Some(Dialog::Over(ending));
            return;
        }
        let loaded = visit.guest.view().is_some().then(|| visit.guest.take_loaded()).flatten();
        if let Some(Loaded { rules, interface, .. }) = loaded {
            if visit.rules.replace(rules).is_some() {
                self.workshop.reports.notice("reloaded: the host has changed its mods");
            } else {
                log::info!("joined the game at {}", visit.address);
                (self.sitting.has_changed_game, self.feedback) = (true, Default::default());
            }
            self.company.changes += 1;
            self.adopt_interface(interface);
        }
        self.company
            .arrived()
            .and_then(|(guest, _)| guest.view())
            .iter()
            .for_each(|it| self.feedback.absorb(it));
    }

    /// Each time has a new invitation, so that one which was passed on admits nobody later.
    fn begin_hosting(&mut self, on: IpAddr) -> Result<()> {
        ensure!(!self.host.is_repeating(), "a game that is rewound cannot be hosted; take control first");
        let mut terms = Terms::on_loopback(Key::random()?);
        terms.address.set_ip(on);
        let mut on_any_port = terms.clone();
        on_any_port.address.set_port(0);
        let server = Server::open(&self.host, terms).or_else(|_| Server::open(&self.host, on_any_port))?;
        log::info!("hosting; the invitation is {}", server.invitation());
        self.company.role = Role::Hosting(Box::new(server));
        self.brief_interface();
        Ok(())
    }

    /// Takes the hero of the window's game, or else `stand_in`, to another player's.
    pub fn visit(
        &mut self,
        invitation: &Invitation,
        stand_in: Option<Traveller>,
        accepts_mods: bool,
    ) -> Result<()> {
        self.save_now()?;
        let slot = self.sitting.slot();
        let traveller = match stand_in {
            Some(traveller) => traveller,
            None => Traveller::Saved { save: self.host.save()?.into(), slot: slot.clone() },
        };
        let (rules, folder) = (self.host.rules(), self.sitting.shelf.as_ref().map(|shelf| shelf.0.clone()));
        let home = Home { mods: rules.mods().clone(), art: rules.art.clone(), folder };
        let (guest, address) = (Guest::new(invitation, traveller, home)?, invitation.address.clone());
        // The game at home has the hero as it set out, and must not be saved over what becomes of it.
        self.sitting.stop_saving();
        self.company.role =
            Role::Visiting(Box::new(Visit { guest, address, rules: None, slot, accepts_mods }));
        (self.company.dialog, self.workshop.mod_screen.is_open) = (None, false);
        Ok(())
    }

    /// Ends the hosting or the visit, once everyone has their progress.
    pub(crate) fn part_company(&mut self) -> Result<()> {
        self.company.dialog = None;
        match std::mem::take(&mut self.company.role) {
            Role::Alone => return Ok(()),
            Role::Hosting(server) => server.close(&mut self.host, "the host has ended the game"),
            Role::Visiting(visit) => self.come_home(*visit)?,
        }
        self.brief_interface();
        Ok(())
    }

    fn come_home(&mut self, Visit { mut guest, slot, .. }: Visit) -> Result<()> {
        guest.leave();
        if let Status::Over(Ending { reason, is_failure }) = guest.status() {
            if is_failure { self.workshop.reports.warn(&reason) } else { log::info!("{reason}") }
        }
        self.bot.take_if(|_| self.sitting.is_title);
        self.company.changes += 1;
        (self.sitting.has_changed_game, self.feedback) = (true, Default::default());
        let Some(slot) = slot else { return Ok(()) };
        let open = || Host::open(self.host.fresh_rules()?, Opening::Saved(slot.read()?.0));
        let host = open().context("your game cannot be loaded again, and is not saved from here on")?;
        self.take_up(host, Some(slot));
        Ok(())
    }
}
