//! What the session does as lines run, in the game and in its replays.

use super::state::{Goal, Intent, Pass, Reason, Search, Session, Stop};
use crate::{breakpoints::Run, position::Position, watch::Watches};
use exile_data::{Problem, SourceLocation};
use exile_script::debug::{Chunk, ChunkId, CodePoint, History, Suspended, Tracer};
use serde_json::json;
use std::rc::Rc;

const MAX_SEEN_PROBLEMS: usize = 10_000;

impl Session {
    /// Whether what runs now is the present, or a part of a replay that matters.
    fn is_of_interest(&self) -> bool {
        let cursor = self.cursor.borrow();
        self.is_in_present()
            || self.is_replay_wanted.get()
                && cursor.is_recorded()
                && cursor.segment() >= Some(self.first_segment.get())
    }

    /// Whether the user watches what runs, and not only the debugger.
    fn is_watched(&self) -> bool {
        self.is_active.get() && matches!(*self.pass.borrow(), Pass::Present | Pass::Past)
    }

    fn log(&self, text: &str, place: Option<(ChunkId, u32)>) {
        let past =
            self.moment().filter(|_| !self.is_in_present()).map(|moment| format!("({moment}, again) "));
        let mut event =
            json!({ "category": "stdout", "output": format!("{}{text}\n", past.unwrap_or_default()) });
        if let Some((chunk, line)) = place {
            event["source"] = self.sources.borrow().to_json(chunk);
            event["line"] = self.line_number(line).into();
        }
        self.connection.outlet.event("output", event);
    }

    fn breakpoint_at(&self, vm: Suspended, at: CodePoint, run: Run) -> Option<Reason> {
        let breakpoints = self.breakpoints.borrow().at(at);
        let stopping = breakpoints
            .iter()
            .filter(|it| it.stops(vm, run, |text| self.log(text, Some((at.chunk, at.line)))));
        // All of them must count their hits.
        stopping.map(|breakpoint| breakpoint.id).min().map(Reason::Breakpoint)
    }

    pub(super) fn reason_to_stop(&self, vm: Suspended, at: CodePoint, run: Run) -> Option<Reason> {
        self.breakpoint_at(vm, at, run).or_else(|| {
            let sources = self.sources.borrow();
            let source = sources.get(at.chunk);
            match &*self.intent.borrow() {
                Intent::Continue => None,
                Intent::Entry => source.is_on_disk().then_some(Reason::Entry),
                Intent::Pause => Some(Reason::Pause),
                Intent::Step(step) => self.cursor.borrow().ends(step, &source.owner).then_some(Reason::Step),
            }
        })
    }

    fn stop(&self, stop: Stop) {
        if self.is_in_present() { self.stop_in_present(stop) } else { self.stop_in_past(&stop) }
    }

    /// Compares the watched values with what they were before the last instruction, line or call.
    fn check_watches(&self, vm: Suspended) {
        if let Pass::Search(search) = &mut *self.pass.borrow_mut() {
            let cursor = self.cursor.borrow();
            match search.watches.changes(vm) {
                Some(change) if search.is_exact => {
                    search.found = Some((cursor.start_of_line(), Reason::WillChange(change)))
                }
                Some(_) => search.changed_segment = cursor.segment(),
                None => {}
            }
        } else if self.is_watched() {
            let Some(change) = self.watches.borrow_mut().changes(vm) else { return };
            let position = self.cursor.borrow().start_of_line();
            let Some(writer) = self.cursor.borrow().last_point else { return };
            self.stop(Stop { vm: Some(vm), position, reason: Reason::HasChanged(change, writer) });
        }
    }

    fn with_watches<T>(&self, run: impl FnOnce(&mut Watches, bool) -> T) -> T {
        match &mut *self.pass.borrow_mut() {
            Pass::Search(search) => run(&mut search.watches, search.is_exact),
            pass => run(&mut self.watches.borrow_mut(), matches!(pass, Pass::Present | Pass::Past)),
        }
    }

    fn watch_line(&self, vm: Suspended, at: CodePoint) {
        let (is_empty, is_exact) = self.with_watches(|watches, is_exact| (watches.is_empty(), is_exact));
        if is_empty || !self.cursor.borrow().is_recorded() {
            return;
        }
        // A test's call has others inside it, so its end comes too late.
        if is_exact || vm.is_test() {
            self.check_watches(vm);
        }
        self.with_watches(|watches, _| watches.arm(vm, Some(&self.sources.borrow().get(at.chunk).owner)));
    }

    fn search_at(
        &self,
        search: &mut Search,
        vm: Suspended,
        position: Position,
        at: CodePoint,
        error: Option<&Problem>,
    ) {
        if search.before.is_reached_by(position) {
            return self.is_replay_wanted.set(false);
        }
        let reason = match (&search.goal, error) {
            (Goal::Step(step), None) => self
                .cursor
                .borrow()
                .ends(step, &self.sources.borrow().get(at.chunk).owner)
                .then_some(Reason::Step),
            (Goal::Breakpoint, None) => self.breakpoint_at(vm, at, Run::Silent),
            (Goal::Breakpoint, Some(problem)) => {
                self.stops_on_errors.get().then(|| Reason::Error(problem.clone()))
            }
            _ => None,
        };
        if let Some(reason) = reason {
            search.found = Some((position, reason));
        }
    }

    /// A line is about to run, or an error has been raised in it.
    fn arrive(&self, vm: Suspended, at: CodePoint, error: Option<&Problem>) {
        let position = self.cursor.borrow_mut().advance(at, error.is_some());
        let mut reached = None;
        match &mut *self.pass.borrow_mut() {
            Pass::Search(search) => return self.search_at(search, vm, position, at, error),
            Pass::Approach(target, reason) if target.is_none_or(|target| target == position) => {
                reached = Some(error.map_or(reason.clone(), |problem| Reason::Error(problem.clone())));
            }
            Pass::Approach(target, _) => {
                return self
                    .is_replay_wanted
                    .set(target.is_some_and(|target| !target.is_reached_by(position)));
            }
            Pass::Over(_) => return,
            Pass::Present | Pass::Past => {}
        }
        if reached.is_none() {
            if self.present.get().is_some_and(|present| present.is_reached_by(position)) {
                return self.end_replay(None);
            }
            self.poll();
            let run = if self.is_in_present() { Run::Present } else { Run::Past };
            reached = match error {
                _ if !self.is_active.get() => None,
                Some(problem) => self.stops_on_errors.get().then(|| Reason::Error(problem.clone())),
                None => self.reason_to_stop(vm, at, run),
            };
        }
        if let Some(reason) = reached {
            self.stop(Stop { vm: Some(vm), position, reason });
        }
    }
}

impl Tracer for Session {
    fn traces(&self, _: &str) -> bool {
        true
    }

    fn chunk_loaded(&self, chunk: Chunk) -> ChunkId {
        let (id, is_new) = self.sources.borrow_mut().add(chunk);
        if is_new {
            self.breakpoints.borrow_mut().bind(id, &self.sources.borrow());
        }
        id
    }

    fn line(&self, vm: Suspended, at: CodePoint) {
        self.is_unwinding.set(false);
        if self.is_of_interest() {
            self.watch_line(vm, at);
        }
        // A stop at a change may have ended the replay.
        if self.is_of_interest() {
            self.arrive(vm, at, None);
        }
    }

    fn begin_call(&self, vm: Suspended) -> bool {
        let is_recorded = vm.is_recorded();
        self.cursor.borrow_mut().begin_call(is_recorded);
        let is_approach = matches!(*self.pass.borrow(), Pass::Approach(..));
        let is_exact = self.with_watches(|watches, is_exact| {
            watches.disarm();
            !watches.is_empty() && (is_exact || is_approach)
        });
        is_exact && is_recorded && (self.is_of_interest() || vm.is_test())
    }

    fn end_call(&self, vm: Suspended) {
        if self.is_of_interest() && self.cursor.borrow().is_recorded() {
            self.check_watches(vm);
        }
        self.with_watches(|watches, _| watches.disarm());
        self.cursor.borrow_mut().end_call();
    }

    fn instruction(&self, vm: Suspended, at: CodePoint) {
        if self.is_of_interest() {
            self.check_watches(vm);
            self.cursor.borrow_mut().last_point = Some(at);
        }
    }

    fn error(&self, vm: Suspended, at: CodePoint, problem: &Problem) {
        if !self.is_unwinding.replace(true) && self.is_of_interest() {
            self.arrive(vm, at, Some(problem));
        }
    }

    fn problem(&self, problem: &Problem) {
        if !self.is_in_present() {
            return;
        }
        let mut seen = self.seen_problems.borrow_mut();
        let is_new = seen.len() < MAX_SEEN_PROBLEMS && seen.insert(problem.clone());
        drop(seen);
        if is_new && !self.is_unwinding.get() && self.is_active.get() && self.stops_on_errors.get() {
            let position = self.cursor.borrow().position();
            self.stop_in_present(Stop { vm: None, position, reason: Reason::Error(problem.clone()) });
        }
    }

    fn print(&self, text: &str, origin: &SourceLocation) -> bool {
        if self.is_watched() && self.is_of_interest() {
            let chunk = self.sources.borrow().find(origin);
            self.log(text, chunk.map(|chunk| (chunk, origin.line)));
        }
        // The log of a launched program goes to the editor too.
        self.is_in_present() && (self.terminate.get().is_none() || !self.is_active.get())
    }

    fn set_history(&self, history: Rc<dyn History>) {
        self.history.replace(Some(history));
    }

    fn begin_segment(&self, segment: u64) {
        self.cursor.borrow_mut().begin_segment(segment);
        let is_search = matches!(*self.pass.borrow(), Pass::Search(_));
        if self.is_in_present() {
            self.poll();
        } else if is_search && self.connection.is_interrupted() {
            self.is_replay_wanted.set(false);
        }
    }
}
