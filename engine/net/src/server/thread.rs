//! A server on a thread of its own, so that a hidden or slow window delays nobody.
//!
//! The window hands its game to the thread. It then sends commands and reads copies of its player's view.

use super::{options::ServerOptions, state::Server};
use crate::Invitation;
use anyhow::{Context, Result, anyhow};
use exile_data::ZoneId;
use exile_host::{Autosave, DetachedGame, Host, ReloadChanges, Stopwatch, TickClock};
use exile_map::Grid;
use exile_os::{
    threads::{self, Task},
    time::Instant,
};
use exile_script::{Diagnostics, ModSet, Rules};
use exile_sim::{Bot, Command, OwnedView, PlayerId, TICK};
use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    time::Duration,
};

/// The engine's limits on nesting assume a stack as large as the main thread's.
const STACK_BYTES: usize = 8 << 20;
const POLL_INTERVAL: Duration = Duration::from_millis(2);
/// How many messages of each kind are kept for a window that does not take its report.
const MAX_MESSAGES: usize = 200;

type ServerJob = Box<dyn FnOnce(&mut ServerLoop) + Send>;

/// What the thread has produced since the last [`ServerThread::take_report`].
#[derive(Default)]
pub struct ServerReport {
    /// The newest view, including the cues of skipped ticks, and the time at which its tick was due.
    pub view: Option<(OwnedView, Instant)>,
    pub printed: Vec<String>,
    pub diagnostics: Vec<Diagnostics>,
    pub errors: Vec<anyhow::Error>,
    /// [`Server::guests`] at the time of the view.
    pub guests: Vec<(String, bool)>,
    /// [`Server::save_failure`] at the time of the view.
    pub save_failure: Option<String>,
}

/// The window's handle to the server's thread.
pub struct ServerThread {
    invitation: Invitation,
    player: PlayerId,
    /// The thread closes the server when this is dropped.
    jobs: Option<Sender<ServerJob>>,
    report: Arc<Mutex<ServerReport>>,
    thread: Option<Task<Result<ThreadHandoff, mpsc::RecvError>>>,
}

/// The state that moves to the thread when it starts, and back when it stops.
struct ThreadHandoff {
    game: DetachedGame,
    autosave: Option<Autosave>,
    bot: Option<Bot>,
}

struct ServerLoop {
    host: Host,
    server: Server,
    player: PlayerId,
    bot: Option<Bot>,
    report: Arc<Mutex<ServerReport>>,
    /// The last copy of the player's grid, with the zone, the revision and the generation at which it was made.
    grid: Option<((ZoneId, u32, u32), Arc<Grid>)>,
}

fn lock(report: &Mutex<ServerReport>) -> MutexGuard<'_, ServerReport> {
    report.lock().unwrap_or_else(PoisonError::into_inner)
}

fn extend_bounded<T>(list: &mut Vec<T>, more: impl IntoIterator<Item = T>) {
    list.extend(more);
    list.drain(..list.len().saturating_sub(MAX_MESSAGES));
}

impl ServerThread {
    /// Takes the game of `host`, its autosave and the bot that steers `player`, until [`Self::stop`].
    /// If the server cannot listen, nothing is taken.
    pub fn start(
        host: &mut Host,
        options: ServerOptions,
        player: PlayerId,
        autosave: &mut Option<Autosave>,
        bot: &mut Option<Bot>,
    ) -> Result<Self> {
        let server = Server::open(host, options)?;
        let invitation = server.invitation();
        let report = Arc::<Mutex<ServerReport>>::default();
        let (jobs, job_receiver) = mpsc::channel();
        // The game is sent through a channel afterwards, so that it is not lost if the thread cannot be started.
        let (handoff_sender, handoff_receiver) = mpsc::channel();
        let shared_report = report.clone();
        let work = move || {
            handoff_receiver.recv().map(|handoff| run(handoff, server, player, shared_report, &job_receiver))
        };
        let thread = threads::spawn_thread("server", Some(STACK_BYTES), work)?;
        let handoff = ThreadHandoff { game: host.detach_game()?, autosave: autosave.take(), bot: bot.take() };
        handoff_sender.send(handoff).map_err(|_| anyhow!("the server broke off"))?;
        Ok(Self { invitation, player, jobs: Some(jobs), report, thread: Some(thread) })
    }

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    pub fn take_report(&self) -> ServerReport {
        std::mem::take(&mut lock(&self.report))
    }

    /// Whether the thread has ended by itself. Its report says why.
    pub fn is_finished(&self) -> bool {
        self.thread.as_ref().is_none_or(Task::is_finished)
    }

    /// Queues a command for the next tick.
    pub fn send(&self, command: Command) {
        let player = self.player;
        self.post(Box::new(move |server_loop| server_loop.host.queue_command(player, command)));
    }

    /// Runs `job` on the game between two ticks, and waits for its result.
    pub fn call<T: Send + 'static>(&self, job: impl FnOnce(&mut Host) -> T + Send + 'static) -> Result<T> {
        self.call_loop(|server_loop| job(&mut server_loop.host))
    }

    pub fn reload(&self, mods: ModSet) -> Result<ReloadChanges> {
        self.call_loop(move |ServerLoop { host, server, .. }| {
            let rules =
                Rules::load(&mods, &host.rules().art).map_err(|problems| Diagnostics { problems, mods })?;
            Ok(server.reload(host, rules))
        })?
    }

    /// Closes the server, and gives back what [`Self::start`] took.
    pub fn stop(
        mut self,
        host: &mut Host,
        autosave: &mut Option<Autosave>,
        bot: &mut Option<Bot>,
    ) -> Result<()> {
        let handoff = self.join().context("the server broke off")?;
        host.reattach_game(handoff.game);
        *autosave = handoff.autosave;
        *bot = handoff.bot;
        Ok(())
    }

    fn join(&mut self) -> Option<ThreadHandoff> {
        self.jobs = None;
        self.thread.take()?.join().ok()?.ok()
    }

    fn post(&self, job: ServerJob) {
        if let Some(jobs) = &self.jobs {
            // Sending fails only if the thread has ended, which `is_finished` reports.
            let _ = jobs.send(job);
        }
    }

    fn call_loop<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut ServerLoop) -> T + Send + 'static,
    ) -> Result<T> {
        let (result_sender, result_receiver) = mpsc::channel();
        self.post(Box::new(move |server_loop| {
            let _ = result_sender.send(job(server_loop));
        }));
        result_receiver.recv().context("the server broke off")
    }
}

/// Guests get their heroes and the game is saved, however the window ends.
impl Drop for ServerThread {
    fn drop(&mut self) {
        self.join();
    }
}

fn run(
    handoff: ThreadHandoff,
    mut server: Server,
    player: PlayerId,
    report: Arc<Mutex<ServerReport>>,
    jobs: &Receiver<ServerJob>,
) -> ThreadHandoff {
    let rules = match handoff.game.load_rules() {
        Ok(rules) => rules,
        Err(diagnostics) => {
            lock(&report).errors.push(diagnostics.into());
            return handoff;
        }
    };
    if let Some(autosave) = handoff.autosave {
        server.set_autosave(autosave);
    }
    let mut server_loop = ServerLoop {
        host: handoff.game.into_host(rules),
        server,
        player,
        bot: handoff.bot,
        report,
        grid: None,
    };
    let mut clock = TickClock::default();
    let mut stopwatch = Stopwatch::start();
    loop {
        match jobs.recv_timeout(POLL_INTERVAL) {
            Ok(job) => job(&mut server_loop),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        server_loop.server.poll_socket();
        let due_ticks = clock.advance(stopwatch.lap());
        let due_at = Instant::now() - Duration::from_secs_f32(clock.tick_fraction() * TICK);
        for _ in 0..due_ticks {
            server_loop.tick(due_at);
        }
    }
    let ServerLoop { mut host, server, bot, .. } = server_loop;
    let autosave = server.close(&mut host, "the host has ended the game");
    ThreadHandoff { game: host.into_detached(), autosave, bot }
}

impl ServerLoop {
    fn tick(&mut self, due_at: Instant) {
        if let Some(bot) = &mut self.bot {
            self.host.run_bot(self.player, bot);
        }
        let results = [self.server.tick(&mut self.host), self.host.take_journal_error()];
        let view = self.copy_view();

        let mut report = lock(&self.report);
        if let Some(mut view) = view {
            if let Some((earlier, _)) = report.view.take() {
                view.prepend_cues_from(earlier);
            }
            report.view = Some((view, due_at));
        }
        extend_bounded(&mut report.errors, results.into_iter().filter_map(Result::err));
        extend_bounded(&mut report.diagnostics, self.host.take_diagnostics());
        extend_bounded(&mut report.printed, self.host.rules_mut().take_printed());
        report.guests = self.server.guests().map(|(name, is_away)| (name.into(), is_away)).collect();
        report.save_failure = self.server.save_failure().map(String::from);
    }

    fn copy_view(&mut self) -> Option<OwnedView> {
        let view = self.host.view(self.player).ok()?;
        let version = (view.zone, view.grid.revision(), self.host.generation());
        if self.grid.as_ref().is_some_and(|(copied, _)| *copied != version) {
            self.grid = None;
        }
        let (_, grid) = self.grid.get_or_insert_with(|| (version, Arc::new(view.grid.clone())));
        Some(OwnedView::new(view, grid.clone()))
    }
}
