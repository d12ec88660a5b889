//! The modes of a window, and what each shows and steers.

use super::{
    context::{Context, PLAYER},
    hosting::Hosting,
    visiting::Visit,
};
use anyhow::Result;
use exile_host::{Autosave, Host};
use exile_net::ServerThread;
use exile_script::{
    Rules,
    interface::{Coop, SavedGame},
};
use exile_sim::{Command, view::View};

pub enum Mode {
    /// The title screen, over a game at home that nobody steers or saves.
    Title { saves: Vec<SavedGame> },
    /// A game alone. It has no autosave in a screenshot, or when it could not be loaded again after a visit.
    Playing { autosave: Option<Autosave> },
    /// A game alone that is never saved. It can be rewound, and the workbench sets its pace.
    Designing,
    /// The local game runs on the server's thread, which also saves it.
    Hosting(Box<Hosting>),
    /// The hero is a guest in another player's game.
    Visiting(Box<Visit>),
    /// The game is saved, and the window is about to close.
    Closing,
}

/// The window's own game, on whichever thread it runs.
pub enum LiveGame<'a> {
    Local(&'a mut Host),
    Hosted(&'a ServerThread),
}

impl LiveGame<'_> {
    /// Runs a job on the game between two ticks.
    pub fn call<T: Send + 'static>(
        &mut self,
        job: impl FnOnce(&mut Host) -> T + Send + 'static,
    ) -> Result<T> {
        match self {
            Self::Local(host) => Ok(job(host)),
            Self::Hosted(server) => server.call(job),
        }
    }
}

impl Mode {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Title { .. } => "title",
            Self::Playing { .. } => "playing",
            Self::Designing => "designing",
            Self::Hosting(_) => "hosting",
            Self::Visiting(_) => "visiting",
            Self::Closing => "closing",
        }
    }

    pub fn is_title(&self) -> bool {
        matches!(self, Self::Title { .. })
    }

    pub fn coop(&self) -> Option<Coop> {
        match self {
            Self::Hosting(_) => Some(Coop::Host),
            Self::Visiting(_) => Some(Coop::Guest),
            _ => None,
        }
    }

    /// The view of the server or of the other player's game, or else of the local game.
    pub fn view<'a>(&'a self, local: &'a Host) -> Result<View<'a>> {
        let remote = match self {
            Self::Hosting(hosting) => hosting.view(&local.rules().content),
            Self::Visiting(visit) => visit.view(),
            _ => None,
        };
        match remote {
            Some(view) => Ok(view),
            None => Ok(local.view(PLAYER)?),
        }
    }

    /// The host's rules, from when a guest has arrived.
    pub fn remote_rules(&self) -> Option<&Rules> {
        match self {
            Self::Visiting(visit) => visit.rules.as_ref(),
            _ => None,
        }
    }

    /// The rules that go with [`Self::view`].
    pub fn rules<'a>(&'a self, local: &'a Host) -> &'a Rules {
        self.remote_rules().unwrap_or(local.rules())
    }

    /// How far it is from the last tick to the next, from 0 to 1.
    pub fn tick_fraction(&self, context: &Context) -> f32 {
        let of_server = if let Self::Hosting(hosting) = self { hosting.tick_fraction() } else { None };
        of_server.unwrap_or(context.clock.tick_fraction())
    }

    pub fn live_game<'a>(&'a self, local: &'a mut Host) -> LiveGame<'a> {
        match self {
            Self::Hosting(hosting) => LiveGame::Hosted(&hosting.server),
            _ => LiveGame::Local(local),
        }
    }

    pub(super) fn send(&mut self, local: &mut Host, command: Command) {
        match self {
            Self::Title { .. } | Self::Closing => {}
            Self::Playing { .. } | Self::Designing => local.queue_command(PLAYER, command),
            Self::Hosting(hosting) => hosting.server.send(command),
            Self::Visiting(visit) => visit.guest.send(command),
        }
    }
}
