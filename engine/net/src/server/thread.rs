//! A server on a thread of its own, so that a hidden or slow window holds up nobody.
//!
//! The window lends the thread its game. It then sends commands and reads copies of its player's view.

use super::{Server, ServerOptions};
use crate::Invitation;
use anyhow::{Context, Result, anyhow};
use exile_data::ZoneId;
use exile_host::{Autosave, DetachedGame, Host, ReloadChanges, Stopwatch, TickClock};
use exile_map::Grid;
use exile_script::{Diagnostics, ModSet, Rules};
use exile_sim::{Bot, Command, OwnedView, PlayerId, TICK};
use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::JoinHandle,
    time::{Duration, Instant},
};

/// The limits on nesting assume as much as the main thread has.
const STACK_BYTES: usize = 8 << 20;
const POLL_INTERVAL: Duration = Duration::from_millis(2);
/// Of each sort of message that waits for a window which does not look.
const MAX_MESSAGES: usize = 200;

type ServerJob = Box<dyn FnOnce(&mut ServerLoop) + Send>;

/// What the thread has to say since it was last asked.
#[derive(Default)]
pub struct ServerReport {
    /// The newest, with the cues of the ticks before it, and when its tick was due.
    pub view: Option<(OwnedView, Instant)>,
    pub printed: Vec<String>,
    pub diagnostics: Vec<Diagnostics>,
    pub errors: Vec<anyhow::Error>,
    /// As [`Server::guests`] and [`Server::save_failure`] were with that view.
    pub guests: Vec<(String, bool)>,
    pub save_failure: Option<String>,
}

pub struct ServerThread {
    invitation: Invitation,
    player: PlayerId,
    /// The thread closes the server when this is dropped.
    jobs: Option<Sender<ServerJob>>,
    report: Arc<Mutex<ServerReport>>,
    thread: Option<JoinHandle<Result<ThreadHandoff, mpsc::RecvError>>>,
}

/// All that goes to the thread and comes back.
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
    /// The last copy of the player's grid, with the zone, the revision and the generation that it is of.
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
    /// Takes the game of `host`, with what saves it and the bot that steers `player`, until [`Self::stop`].
    /// If it cannot listen, it takes nothing.
    pub fn start(
        host: &mut Host,
        terms: ServerOptions,
        player: PlayerId,
        autosave: &mut Option<Autosave>,
        bot: &mut Option<Bot>,
    ) -> Result<Self> {
        let server = Server::open(host, terms)?;
        let invitation = server.invitation();
        let report = Arc::<Mutex<ServerReport>>::default();
        let (jobs, inbox) = mpsc::channel();
        // The game follows by a channel, so that it is not lost with a thread that cannot be started.
        let (lend, borrow) = mpsc::channel();
        let shared = report.clone();
        let work = move || borrow.recv().map(|lent| run(lent, server, player, shared, &inbox));
        let thread = std::thread::Builder::new().name("server".into()).stack_size(STACK_BYTES).spawn(work)?;
        let lent = ThreadHandoff { game: host.detach_game()?, autosave: autosave.take(), bot: bot.take() };
        lend.send(lent).map_err(|_| anyhow!("the server broke off"))?;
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
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Takes a command for the next tick.
    pub fn send(&self, command: Command) {
        let player = self.player;
        self.post(Box::new(move |running| running.host.queue_command(player, command)));
    }

    /// Does something to the game between two ticks, and waits for the answer.
    pub fn call<T: Send + 'static>(&self, job: impl FnOnce(&mut Host) -> T + Send + 'static) -> Result<T> {
        self.call_loop(|running| job(&mut running.host))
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
        let lent = self.join().context("the server broke off")?;
        host.reattach_game(lent.game);
        *autosave = lent.autosave;
        *bot = lent.bot;
        Ok(())
    }

    fn join(&mut self) -> Option<ThreadHandoff> {
        self.jobs = None;
        self.thread.take()?.join().ok()?.ok()
    }

    fn post(&self, job: ServerJob) {
        if let Some(jobs) = &self.jobs {
            // A thread that has ended shows in `has_ended`.
            let _ = jobs.send(job);
        }
    }

    fn call_loop<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut ServerLoop) -> T + Send + 'static,
    ) -> Result<T> {
        let (answer, answered) = mpsc::channel();
        self.post(Box::new(move |running| drop(answer.send(job(running)))));
        answered.recv().context("the server broke off")
    }
}

/// Guests get their heroes and the game is saved, however the window ends.
impl Drop for ServerThread {
    fn drop(&mut self) {
        self.join();
    }
}

fn run(
    lent: ThreadHandoff,
    mut server: Server,
    player: PlayerId,
    report: Arc<Mutex<ServerReport>>,
    jobs: &Receiver<ServerJob>,
) -> ThreadHandoff {
    let rules = match lent.game.load_rules() {
        Ok(rules) => rules,
        Err(trouble) => {
            lock(&report).errors.push(trouble.into());
            return lent;
        }
    };
    if let Some(autosave) = lent.autosave {
        server.set_autosave(autosave);
    }
    let mut running =
        ServerLoop { host: lent.game.into_host(rules), server, player, bot: lent.bot, report, grid: None };
    let mut clock = TickClock::default();
    let mut stopwatch = Stopwatch::start();
    loop {
        match jobs.recv_timeout(POLL_INTERVAL) {
            Ok(job) => job(&mut running),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        running.server.poll_socket();
        let due = clock.advance(stopwatch.lap());
        let due_at = Instant::now() - Duration::from_secs_f32(clock.tick_fraction() * TICK);
        for _ in 0..due {
            running.tick(due_at);
        }
    }
    let ServerLoop { mut host, server, bot, .. } = running;
    let autosave = server.close(&mut host, "the host has ended the game");
    ThreadHandoff { game: host.into_detached(), autosave, bot }
}

impl ServerLoop {
    fn tick(&mut self, due_at: Instant) {
        if let Some(bot) = &mut self.bot {
            self.host.run_bot(self.player, bot);
        }
        let outcomes = [self.server.tick(&mut self.host), self.host.take_journal_error()];
        let view = self.copy_view();

        let mut report = lock(&self.report);
        if let Some(mut view) = view {
            if let Some((earlier, _)) = report.view.take() {
                view.prepend_cues_from(earlier);
            }
            report.view = Some((view, due_at));
        }
        extend_bounded(&mut report.errors, outcomes.into_iter().filter_map(Result::err));
        extend_bounded(&mut report.diagnostics, self.host.take_diagnostics());
        extend_bounded(&mut report.printed, self.host.rules_mut().take_printed());
        report.guests = self.server.guests().map(|(name, is_away)| (name.into(), is_away)).collect();
        report.save_failure = self.server.save_failure().map(String::from);
    }

    fn copy_view(&mut self) -> Option<OwnedView> {
        let view = self.host.view(self.player).ok()?;
        let wanted = (view.zone, view.grid.revision(), self.host.generation());
        self.grid.take_if(|(copied, _)| *copied != wanted);
        let (_, grid) = self.grid.get_or_insert_with(|| (wanted, Arc::new(view.grid.clone())));
        Some(OwnedView::new(view, grid.clone()))
    }
}
