//! Hosting the window's game. It runs on the server's thread meanwhile, and the window draws what that reports.

use super::Role;
use crate::{Session, session::PLAYER};
use anyhow::{Context, Result, ensure};
use exile_net::{InviteKey, ServerOptions, ServerReport, ServerThread};
use exile_sim::{Content, OwnedView, TICK, view::View};
use std::{net::IpAddr, time::Instant};

pub struct Hosting {
    pub server: ServerThread,
    /// The newest, and when its tick was due.
    view: Option<(OwnedView, Instant)>,
    /// The name of each guest's hero, and whether that guest is away.
    pub guests: Vec<(String, bool)>,
    pub save_failure: Option<String>,
}

impl Hosting {
    pub fn view<'a>(&'a self, content: &'a Content) -> Option<View<'a>> {
        Some(self.view.as_ref()?.0.view(content))
    }

    pub fn between_ticks(&self) -> Option<f32> {
        Some((self.view.as_ref()?.1.elapsed().as_secs_f32() / TICK).min(1.0))
    }
}

impl Session {
    /// Each time has a new invitation, so that one which was passed on admits nobody later.
    pub(super) fn begin_hosting(&mut self, on: IpAddr) -> Result<()> {
        ensure!(!self.host.is_replaying(), "a game that is rewound cannot be hosted; take control first");
        let mut terms = ServerOptions::on_loopback(InviteKey::random()?);
        terms.address.set_ip(on);
        let mut on_any_port = terms.clone();
        on_any_port.address.set_port(0);
        let save_failure = self.sitting.autosave.as_ref().and_then(|it| it.last_error()).map(String::from);
        let mut start = |terms| {
            ServerThread::start(&mut self.host, terms, PLAYER, &mut self.sitting.autosave, &mut self.bot)
        };
        let server = start(terms).or_else(|_| start(on_any_port))?;
        log::info!("hosting; the invitation is {}", server.invitation());
        let hosting = Hosting { server, view: None, guests: Vec::new(), save_failure };
        self.company.role = Role::Hosting(Box::new(hosting));
        self.brief_interface();
        Ok(())
    }

    /// Takes in what the server's thread has done since the last frame.
    pub(crate) fn follow_server(&mut self) -> Result<()> {
        let Role::Hosting(hosting) = &mut self.company.role else { return Ok(()) };
        let has_ended = hosting.server.is_finished();
        let ServerReport { view, printed, diagnostics: troubles, errors, guests, save_failure } =
            hosting.server.take_report();
        if let Some((copy, _)) = &view {
            self.feedback.handle_cues(&copy.view(&self.host.rules().content));
            hosting.view = view;
            hosting.guests = guests;
            hosting.save_failure = save_failure;
        }
        self.workshop.overhear(printed);
        for trouble in troubles {
            self.report_script_failure(trouble, false);
        }
        for error in errors {
            self.report(Err(error));
        }
        if has_ended { self.part_company() } else { Ok(()) }
    }

    pub(super) fn end_hosting(&mut self, hosting: Hosting) -> Result<()> {
        let stopped = hosting.server.stop(&mut self.host, &mut self.sitting.autosave, &mut self.bot);
        if stopped.is_err() {
            // What the window has is the game as it was when hosting began.
            self.go_to_title()?;
        }
        stopped.context("the game goes on from its last save")
    }
}
