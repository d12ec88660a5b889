//! Going backwards: the past is replayed once to find where to stop, and once more to stop there.

use super::state::{Goal, Intent, Pass, Reason, Resume, Search, Session, Stop};
use crate::{breakpoints::Run, position::Position, watch::Watches};
use exile_script::debug::{History, without_clock};
use serde_json::json;
use std::{ops::RangeInclusive, rc::Rc};

/// The stretches that are searched grow by this factor, up to that many segments.
const GROWTH: u64 = 8;
const MAX_STRETCH: u64 = 1024;
/// A line that only filled a script's cache does not run again in the next replay, and the search is repeated.
const MAX_MISSES: u32 = 2;

impl Session {
    /// Stops the game, until the user lets it go on from the present.
    pub(super) fn stop_in_present(&self, mut stop: Stop) {
        without_clock(|| {
            let history = self.history.borrow().clone();
            if let Some(history) = &history {
                self.in_past(stop.position, || history.prepare());
            }
            while let (Resume::Backward(goal), Some(history)) = (self.serve(&stop), &history) {
                let has_moved = self.in_past(stop.position, || self.travel(&**history, goal, stop.position));
                if !self.is_active.get() {
                    break;
                }
                match self.reason_to_stop_again(&stop, has_moved) {
                    Some(reason) => stop.reason = reason,
                    None => break,
                }
            }
        });
        self.rearm_watches(&stop);
    }

    pub(super) fn stop_in_past(&self, stop: &Stop) {
        self.pass.replace(Pass::Past);
        match without_clock(|| self.serve(stop)) {
            Resume::Backward(goal) => self.end_replay(Some((goal, stop.position))),
            Resume::Forward if self.is_active.get() => self.rearm_watches(stop),
            Resume::Forward => self.end_replay(None),
        }
    }

    fn rearm_watches(&self, stop: &Stop) {
        let mut watches = self.watches.borrow_mut();
        watches.disarm();
        if let Some(vm) = stop.vm.filter(|vm| vm.is_recorded()) {
            watches.arm(vm, None);
        }
    }

    /// Whether the user, coming from the past, stops at the present.
    fn reason_to_stop_again(&self, stop: &Stop, has_moved: bool) -> Option<Reason> {
        let point = self.cursor.borrow().last_point;
        match (&stop.reason, stop.vm.zip(point)) {
            (Reason::Error(_), _) if self.stops_on_errors.get() => Some(stop.reason.clone()),
            (Reason::End, _) => Some(Reason::End),
            (Reason::HasChanged(..), _) if !self.watches.borrow().is_empty() => Some(stop.reason.clone()),
            (_, Some((vm, at))) if has_moved => self.reason_to_stop(vm, at, Run::Silent),
            _ => (!has_moved).then(|| stop.reason.clone()),
        }
    }

    /// Runs something with the present set aside.
    fn in_past<T>(&self, present: Position, run: impl FnOnce() -> T) -> T {
        let cursor = self.cursor.take();
        let was_unwinding = self.is_unwinding.get();
        self.present.set(Some(present));
        self.pass.replace(Pass::Over(None));
        let result = run();
        self.pass.replace(Pass::Present);
        self.present.set(None);
        self.is_unwinding.set(was_unwinding);
        self.cursor.replace(cursor);
        result
    }

    /// Lets the user move about the past, until that comes back to the present. Returns whether it was ever left.
    fn travel(&self, history: &dyn History, mut goal: Goal, present: Position) -> bool {
        let mut from = present;
        let mut misses = 0;
        loop {
            let found = self.search(history, &goal, from);
            let is_interrupted = self.connection.is_interrupted();
            self.announce(history, &goal, found.as_ref(), misses == 0);
            let (target, reason) = match found {
                Some((position, reason)) => (Some(position), reason),
                None if matches!(goal, Goal::Breakpoint) && !is_interrupted => (None, Reason::Entry),
                None if from == present => return false,
                None => (Some(from), Reason::Step),
            };
            let first = target.map_or(0, Position::segment);
            match self.replay(history, first..=present.segment(), Pass::Approach(target, reason)) {
                Pass::Over(Some(further)) => {
                    goal = further.0;
                    from = further.1;
                    misses = 0;
                }
                Pass::Approach(..) if misses < MAX_MISSES => misses += 1,
                Pass::Approach(..) => {
                    self.connection
                        .outlet
                        .say("That moment did not come again in a replay, so this is the present.");
                    self.intent.replace(Intent::Continue);
                    return false;
                }
                _ => return true,
            }
        }
    }

    /// Says what a search has found, where the stop will not.
    fn announce(
        &self,
        history: &dyn History,
        goal: &Goal,
        found: Option<&(Position, Reason)>,
        is_first: bool,
    ) {
        let outlet = &self.connection.outlet;
        let since = history.describe(0);
        let text = match (goal, found) {
            (_, None) if self.connection.is_interrupted() => "The search was stopped.".into(),
            (Goal::Change(path, _), None) => format!("No script has changed {path} since {since}."),
            (Goal::Step(_), None) => format!("No earlier line of this mod has run since {since}."),
            (Goal::Breakpoint, None) => {
                format!(
                    "This is the beginning, {since}. No breakpoint without a hit count was met on the way."
                )
            }
            (
                Goal::Change(..),
                Some((position @ Position { mark: Some(mark), .. }, Reason::WillChange(change))),
            ) => {
                let sources = self.sources.borrow();
                let source = sources.get(mark.at.chunk);
                let when = history.describe(position.segment());
                format!("At {when}, {}/{}:{} changed {change}.", source.owner, source.file, mark.at.line)
            }
            (_, Some((_, Reason::WillChange(change)))) => format!("This line is about to change {change}"),
            _ => return,
        };
        match goal {
            Goal::Change(_, request) if is_first => {
                outlet.respond(request, Ok(json!({ "result": text, "variablesReference": 0 })));
            }
            _ => outlet.say(&text),
        }
    }

    /// The last position before another that meets a goal.
    fn search(&self, history: &dyn History, goal: &Goal, before: Position) -> Option<(Position, Reason)> {
        let watches = match goal {
            Goal::Step(_) => Watches::default(),
            Goal::Breakpoint => self.watches.borrow().clone(),
            Goal::Change(path, _) => Watches::new([path.clone()]),
        };
        let mut last = before.segment();
        let mut length = 1;
        while !self.connection.is_interrupted() {
            let first = last.saturating_sub(length - 1);
            let is_exact = length == 1;
            let search = Search {
                goal: goal.clone(),
                before,
                watches: watches.clone(),
                is_exact,
                found: None,
                changed_segment: None,
            };
            let Pass::Search(search) = self.replay(history, first..=last, Pass::Search(Box::new(search)))
            else {
                break;
            };
            let is_latest =
                |segment: &u64| search.found.as_ref().is_none_or(|(found, _)| found.segment() <= *segment);
            if self.connection.is_interrupted() {
                break;
            } else if let Some(segment) = search.changed_segment.filter(is_latest) {
                last = segment;
                length = 1;
            } else if search.found.is_some() || first == 0 {
                return search.found;
            } else {
                last = first - 1;
                length = (length * GROWTH).min(MAX_STRETCH);
            }
        }
        None
    }

    /// Returns what has become of the pass.
    fn replay(&self, history: &dyn History, segments: RangeInclusive<u64>, pass: Pass) -> Pass {
        self.cursor.take();
        self.is_unwinding.set(false);
        self.first_segment.set(*segments.start());
        self.pass.replace(pass);
        self.is_replay_wanted.set(true);
        let is_wanted = self.is_replay_wanted.clone();
        if let Err(why) = history.replay(segments, Rc::new(move || is_wanted.get()))
            && !self.has_warned_of_replay.replace(true)
        {
            self.connection.outlet.say(&format!("Warning: {why}."));
        }
        self.pass.replace(Pass::Over(None))
    }
}
