//! Hosting the local game. It runs on the server's thread meanwhile, and the window draws what that reports.

use super::context::{Context, PLAYER};
use anyhow::{Result, ensure};
use exile_host::Autosave;
use exile_net::{InviteKey, ServerOptions, ServerReport, ServerThread};
use exile_sim::{Content, TICK, view::View};
use std::net::IpAddr;

pub struct Hosting {
    pub(super) server: ServerThread,
    /// The invitation as the player passes it on: a link, if browsers can join.
    pub(super) invitation: String,
    /// The last report that had a view.
    latest: ServerReport,
}

impl Hosting {
    /// Takes the autosave and the bot along, unless it fails. Each start has a new invitation, so that one which
    /// was passed on admits nobody later.
    pub(super) fn start(
        context: &mut Context,
        autosave: &mut Option<Autosave>,
        address: IpAddr,
    ) -> Result<Self> {
        ensure!(!context.host.is_replaying(), "a game that is rewound cannot be hosted; take control first");
        let mut on_usual_port = ServerOptions::on_loopback(InviteKey::random()?);
        on_usual_port.address.set_ip(address);
        on_usual_port.web_build.clone_from(&context.web_build);
        let mut on_any_port = on_usual_port.clone();
        on_any_port.address.set_port(0);
        let save_failure = autosave.as_ref().and_then(Autosave::last_error).map(String::from);

        let mut start =
            |options| ServerThread::start(&mut context.host, options, PLAYER, autosave, &mut context.bot);
        let server = start(on_usual_port).or_else(|_| start(on_any_port))?;
        log::info!("hosting; the invitation is {}", server.invitation());
        let invitation = server.invitation();
        let invitation = if context.web_build.is_some() { invitation.link() } else { invitation.to_string() };
        Ok(Self { server, invitation, latest: ServerReport { save_failure, ..ServerReport::default() } })
    }

    /// Takes in what the server's thread has done since the last frame.
    pub(super) fn poll(&mut self, context: &mut Context) {
        let mut report = self.server.take_report();
        context.printed.append(&mut report.printed);
        for diagnostics in report.diagnostics.drain(..) {
            context.report_script_error(diagnostics, false);
        }
        for error in report.errors.drain(..) {
            context.messages.report(Err(error));
        }
        if let Some((view, _)) = &report.view {
            context.feedback.handle_cues(&view.view(&context.host.rules().content));
            self.latest = report;
        }
    }

    /// Brings the game and the bot back, and returns the autosave.
    pub(super) fn stop(self, context: &mut Context) -> Result<Option<Autosave>> {
        let mut autosave = None;
        self.server.stop(&mut context.host, &mut autosave, &mut context.bot)?;
        Ok(autosave)
    }

    pub(super) fn view<'a>(&'a self, content: &'a Content) -> Option<View<'a>> {
        let (view, _) = self.latest.view.as_ref()?;
        Some(view.view(content))
    }

    pub(super) fn tick_fraction(&self) -> Option<f32> {
        let (_, tick_time) = self.latest.view.as_ref()?;
        Some((tick_time.elapsed().as_secs_f32() / TICK).min(1.0))
    }

    /// The name of each guest's hero, and whether that guest is away.
    pub(super) fn guests(&self) -> &[(String, bool)] {
        &self.latest.guests
    }

    pub(super) fn save_failure(&self) -> Option<&str> {
        self.latest.save_failure.as_deref()
    }
}
