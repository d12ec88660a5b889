//! Moments in a game's history, named so that a replay finds them again.
//!
//! A count of all lines would not do, since a script's caches make a fresh VM run lines that an old one skips.

use exile_script::debug::CodePoint;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// A stretch of a segment in which the engine neither calls the rules nor gets a call back. The first number is the
/// segment's.
pub type Phase = (u64, u64);

/// One run of a line, or one error in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub at: CodePoint,
    is_error: bool,
    /// How often the same has happened before in its phase.
    occurrence: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub phase: Phase,
    /// `None` is the end of the phase.
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, PartialEq)]
enum CallId {
    Recorded(Phase),
    /// A call that is in no history, such as the drawing of a frame.
    Unrecorded(u64),
}

/// Where a step begins. Within its call it ends at no greater depth, and outside it in the same mod.
#[derive(Clone)]
pub struct Step {
    call: Option<CallId>,
    pub max_depth: u32,
    owner: Rc<str>,
}

/// Follows a game, or a replay of it.
#[derive(Default)]
pub struct Cursor {
    /// `None` before the first segment.
    phase: Option<Phase>,
    /// The calls from the engine that have not returned. Only a test has others inside it.
    open_calls: Vec<CallId>,
    unrecorded_calls: u64,
    /// Grows with each phase, so that `occurrences` need not be cleared.
    stamp: u64,
    occurrences: FxHashMap<(CodePoint, bool), (u64, u32)>,
    last_mark: Option<Mark>,
    /// The last line or instruction.
    pub last_point: Option<CodePoint>,
}

impl Step {
    pub const ANY_DEPTH: u32 = u32::MAX;
}

impl Position {
    pub fn segment(self) -> u64 {
        self.phase.0
    }

    /// Whether a replay that has got to `current` is at this position or beyond it.
    pub fn is_reached_by(self, current: Self) -> bool {
        current == self || current.phase > self.phase
    }
}

impl Cursor {
    pub fn segment(&self) -> Option<u64> {
        self.phase.map(|(segment, _)| segment)
    }

    pub fn begin_segment(&mut self, segment: u64) {
        self.begin_phase(Some((segment, 0)));
    }

    fn begin_phase(&mut self, phase: Option<Phase>) {
        self.phase = phase;
        self.stamp += 1;
        self.last_mark = None;
    }

    fn begin_next_phase(&mut self) {
        self.begin_phase(self.phase.map(|(segment, number)| (segment, number + 1)));
    }

    pub fn begin_call(&mut self, is_recorded: bool) {
        if is_recorded {
            self.begin_next_phase();
        }
        self.unrecorded_calls += 1;
        let id = self
            .phase
            .filter(|_| is_recorded)
            .map_or(CallId::Unrecorded(self.unrecorded_calls), CallId::Recorded);
        self.open_calls.push(id);
    }

    pub fn end_call(&mut self) {
        if self.is_recorded() {
            self.begin_next_phase();
        }
        self.open_calls.pop();
    }

    /// Whether the running call is part of the history.
    pub fn is_recorded(&self) -> bool {
        self.open_calls.last().is_some_and(|call| matches!(call, CallId::Recorded(_)))
    }

    pub fn advance(&mut self, at: CodePoint, is_error: bool) -> Position {
        self.last_point = Some(at);
        if self.is_recorded() {
            let (stamp, count) = self.occurrences.entry((at, is_error)).or_default();
            *count = if *stamp == self.stamp { *count + 1 } else { 0 };
            *stamp = self.stamp;
            self.last_mark = Some(Mark { at, is_error, occurrence: *count });
        }
        self.position()
    }

    pub fn position(&self) -> Position {
        Position {
            phase: self.phase.unwrap_or_default(),
            mark: self.last_mark.filter(|_| self.is_recorded()),
        }
    }

    /// The beginning of the line that the last instruction belongs to.
    pub fn start_of_line(&self) -> Position {
        let mark_of = |at| {
            let (stamp, occurrence) = *self.occurrences.get(&(at, false))?;
            (stamp == self.stamp).then_some(Mark { at, is_error: false, occurrence })
        };
        Position { mark: self.last_point.and_then(mark_of).or(self.last_mark), ..self.position() }
    }

    /// A step over the current line, which is in that mod.
    pub fn step(&self, owner: Rc<str>) -> Step {
        Step {
            call: self.open_calls.last().copied(),
            max_depth: self.last_point.map_or(0, |point| point.depth),
            owner,
        }
    }

    /// Whether a step ends at the current line, which is in that mod.
    pub fn ends(&self, step: &Step, owner: &str) -> bool {
        match step.call.filter(|call| self.open_calls.contains(call)) {
            Some(call) if self.open_calls.last() == Some(&call) => {
                self.last_point.is_some_and(|point| point.depth <= step.max_depth)
            }
            // A step into a test's `advance` ends in the mod's first handler.
            Some(_) => step.max_depth == Step::ANY_DEPTH && *step.owner == *owner,
            None => *step.owner == *owner,
        }
    }
}
