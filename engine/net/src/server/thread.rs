//! A server on a thread of its own, so that a hidden or slow window holds up nobody.
//!
//! The window lends the thread its game. It then sends commands and reads copies of its player's view.

use super::{Server, Terms};
use crate::Invitation;
use anyhow::{Context, Result, anyhow};
use exile_data::ZoneId;
use exile_host::{Autosave, Changes, Clock, Host, Parked, Stopwatch, Trouble};
use exile_map::Grid;
use exile_script::{ModSet, Rules};
use exile_sim::{Bot, Command, PlayerId, TICK, ViewCopy};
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
const BETWEEN_SOCKET_READS: Duration = Duration::from_millis(2);
/// Of each sort of message that waits for a window which does not look.
const MAX_MESSAGES: usize = 200;

type Job = Box<dyn FnOnce(&mut Running) + Send>;

/// What the thread has to say since it was last asked.
#[derive(Default)]
pub struct Report {
    /// The newest, with the cues of the ticks before it, and when its tick was due.
    pub view: Option<(ViewCopy, Instant)>,
    pub printed: Vec<String>,
    pub troubles: Vec<Trouble>,
    pub errors: Vec<anyhow::Error>,
    /// As [`Server::guests`] and [`Server::save_failure`] were with that view.
    pub guests: Vec<(String, bool)>,
    pub save_failure: Option<String>,
}

pub struct ServerThread {
    invitation: Invitation,
    player: PlayerId,
    /// The thread closes the server when this is dropped.
    jobs: Option<Sender<Job>>,
    report: Arc<Mutex<Report>>,
    thread: Option<JoinHandle<Result<Lent, mpsc::RecvError>>>,
}

/// All that goes to the thread and comes back.
struct Lent {
    game: Parked,
    autosave: Option<Autosave>,
    bot: Option<Bot>,
}

struct Running {
    host: Host,
    server: Server,
    player: PlayerId,
    bot: Option<Bot>,
    report: Arc<Mutex<Report>>,
    /// The last copy of the player's grid, with the zone, the revision and the generation that it is of.
    grid: Option<((ZoneId, u32, u32), Arc<Grid>)>,
}

fn lock(report: &Mutex<Report>) -> MutexGuard<'_, Report> {
    report.lock().unwrap_or_else(PoisonError::into_inner)
}

fn add_bounded<T>(list: &mut Vec<T>, more: impl IntoIterator<Item = T>) {
    list.extend(more);
    list.drain(..list.len().saturating_sub(MAX_MESSAGES));
}

impl ServerThread {
    /// Takes the game of `host`, with what saves it and the bot that steers `player`, until [`Self::stop`].
    /// If it cannot listen, it takes nothing.
    pub fn start(
        host: &mut Host,
        terms: Terms,
        player: PlayerId,
        autosave: &mut Option<Autosave>,
        bot: &mut Option<Bot>,
    ) -> Result<Self> {
        let server = Server::open(host, terms)?;
        let invitation = server.invitation();
        let report = Arc::<Mutex<Report>>::default();
        let (jobs, inbox) = mpsc::channel();
        // The game follows by a channel, so that it is not lost with a thread that cannot be started.
        let (lend, borrow) = mpsc::channel();
        let shared = report.clone();
        let work = move || borrow.recv().map(|lent| run(lent, server, player, shared, &inbox));
        let thread = std::thread::Builder::new().name("server".into()).stack_size(STACK_BYTES).spawn(work)?;
        let lent = Lent { game: host.lend()?, autosave: autosave.take(), bot: bot.take() };
        lend.send(lent).map_err(|_| anyhow!("the server broke off"))?;
        Ok(Self { invitation, player, jobs: Some(jobs), report, thread: Some(thread) })
    }

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    pub fn take_report(&self) -> Report {
        std::mem::take(&mut lock(&self.report))
    }

    /// Whether the thread has ended by itself. Its report says why.
    pub fn has_ended(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Takes a command for the next tick.
    pub fn send(&self, command: Command) {
        let player = self.player;
        self.post(Box::new(move |running| running.host.send(player, command)));
    }

    /// Does something to the game between two ticks, and waits for the answer.
    pub fn call<T: Send + 'static>(&self, job: impl FnOnce(&mut Host) -> T + Send + 'static) -> Result<T> {
        self.ask(|running| job(&mut running.host))
    }

    pub fn reload(&self, mods: ModSet) -> Result<Changes> {
        self.ask(move |Running { host, server, .. }| {
            let rules =
                Rules::load(&mods, &host.rules().art).map_err(|problems| Trouble { problems, mods })?;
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
        host.take_back(lent.game);
        *autosave = lent.autosave;
        *bot = lent.bot;
        Ok(())
    }

    fn join(&mut self) -> Option<Lent> {
        self.jobs = None;
        self.thread.take()?.join().ok()?.ok()
    }

    fn post(&self, job: Job) {
        if let Some(jobs) = &self.jobs {
            // A thread that has ended shows in `has_ended`.
            let _ = jobs.send(job);
        }
    }

    fn ask<T: Send + 'static>(&self, job: impl FnOnce(&mut Running) -> T + Send + 'static) -> Result<T> {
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
    lent: Lent,
    mut server: Server,
    player: PlayerId,
    report: Arc<Mutex<Report>>,
    jobs: &Receiver<Job>,
) -> Lent {
    let rules = match lent.game.rules() {
        Ok(rules) => rules,
        Err(trouble) => {
            lock(&report).errors.push(trouble.into());
            return lent;
        }
    };
    if let Some(autosave) = lent.autosave {
        server.save_with(autosave);
    }
    let mut running =
        Running { host: lent.game.resume(rules), server, player, bot: lent.bot, report, grid: None };
    let mut clock = Clock::default();
    let mut stopwatch = Stopwatch::start();
    loop {
        match jobs.recv_timeout(BETWEEN_SOCKET_READS) {
            Ok(job) => job(&mut running),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        running.server.read_socket();
        let due = clock.advance(stopwatch.lap());
        let due_at = Instant::now() - Duration::from_secs_f32(clock.between_ticks() * TICK);
        for _ in 0..due {
            running.tick(due_at);
        }
    }
    let Running { mut host, server, bot, .. } = running;
    let autosave = server.close(&mut host, "the host has ended the game");
    Lent { game: host.park(), autosave, bot }
}

impl Running {
    fn tick(&mut self, due_at: Instant) {
        if let Some(bot) = &mut self.bot {
            self.host.consult(self.player, bot);
        }
        let outcomes = [self.server.tick(&mut self.host), self.host.check_journal()];
        let view = self.copy_view();

        let mut report = lock(&self.report);
        if let Some(mut view) = view {
            if let Some((earlier, _)) = report.view.take() {
                view.keep_cues_of(earlier);
            }
            report.view = Some((view, due_at));
        }
        add_bounded(&mut report.errors, outcomes.into_iter().filter_map(Result::err));
        add_bounded(&mut report.troubles, self.host.take_trouble());
        add_bounded(&mut report.printed, self.host.rules_mut().take_printed());
        report.guests = self.server.guests().map(|(name, is_away)| (name.into(), is_away)).collect();
        report.save_failure = self.server.save_failure().map(String::from);
    }

    fn copy_view(&mut self) -> Option<ViewCopy> {
        let view = self.host.view(self.player).ok()?;
        let wanted = (view.zone, view.grid.revision(), self.host.generation());
        self.grid.take_if(|(copied, _)| *copied != wanted);
        let (_, grid) = self.grid.get_or_insert_with(|| (wanted, Arc::new(view.grid.clone())));
        Some(ViewCopy::new(view, grid.clone()))
    }
}
