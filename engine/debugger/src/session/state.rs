//! What a debugging session consists of. The past is replayed inside a stop, so no borrow may last across one.

use crate::{
    breakpoints::Breakpoints,
    position::{Cursor, Position, Step},
    protocol::{Connection, Request},
    sources::Sources,
    watch::Watches,
};
use exile_data::Problem;
use exile_script::debug::{CodePoint, DataPath, History, Suspended};
use std::{
    cell::{Cell, OnceCell, RefCell},
    collections::BTreeSet,
    rc::Rc,
};

/// Where to stop next, apart from breakpoints and errors.
#[derive(Clone, Default)]
pub enum Intent {
    #[default]
    Continue,
    /// At the first line of a file on disk.
    Entry,
    Pause,
    Step(Step),
}

#[derive(Clone)]
pub enum Reason {
    Entry,
    Pause,
    Step,
    /// A step has gone beyond the last line.
    End,
    Breakpoint(u32),
    /// The line that is about to run will make this change.
    WillChange(String),
    /// The line has just made this change.
    HasChanged(String, CodePoint),
    Error(Problem),
}

pub struct Stop<'a> {
    /// `None` for a mistake that the engine has found after the script returned.
    pub vm: Option<Suspended<'a>>,
    pub position: Position,
    pub reason: Reason,
}

/// What is looked for in the past.
#[derive(Clone)]
pub enum Goal {
    Step(Step),
    /// A breakpoint of any kind, or an error.
    Breakpoint,
    /// The last change of a value, for a request that waits for the answer.
    Change(DataPath, Request),
}

/// How a stop ends.
pub enum Resume {
    Forward,
    Backward(Goal),
}

/// One replay that looks for a goal.
pub struct Search {
    pub goal: Goal,
    pub before: Position,
    pub watches: Watches,
    /// Whether values are compared after each instruction, and not only after each call.
    pub is_exact: bool,
    pub found: Option<(Position, Reason)>,
    /// The last segment in which a value has changed, where the line is not known.
    pub changed_segment: Option<u64>,
}

/// What the lines that run are run for.
#[derive(Default)]
pub enum Pass {
    #[default]
    Present,
    Search(Box<Search>),
    /// A replay up to a position, or with `None` to the first line.
    Approach(Option<Position>, Reason),
    /// The user goes forward through the past.
    Past,
    /// The rest of a replay is of no interest. With a goal, the user wants to go back from that position.
    Over(Option<(Goal, Position)>),
}

pub struct Session {
    pub connection: Connection,
    /// Ends a program that was launched. A game that was attached to goes on.
    pub terminate: OnceCell<Box<dyn Fn()>>,
    /// Whether an editor is there and has sent its settings.
    pub is_active: Cell<bool>,
    pub is_closed: Cell<bool>,
    pub first_line_number: Cell<u32>,
    pub stops_on_errors: Cell<bool>,
    pub sources: RefCell<Sources>,
    pub breakpoints: RefCell<Breakpoints>,
    /// The places that the editor has asked about, by their ids.
    pub data_paths: RefCell<Vec<DataPath>>,
    pub watches: RefCell<Watches>,
    pub intent: RefCell<Intent>,
    pub cursor: RefCell<Cursor>,
    pub history: RefCell<Option<Rc<dyn History>>>,
    pub pass: RefCell<Pass>,
    /// Where the game is stopped, while its past is replayed.
    pub present: Cell<Option<Position>>,
    /// The first segment of interest in the replay that runs.
    pub first_segment: Cell<u64>,
    pub is_replay_wanted: Rc<Cell<bool>>,
    /// Whether no line has run since the last error, which is then only passed on.
    pub is_unwinding: Cell<bool>,
    pub seen_problems: RefCell<BTreeSet<Problem>>,
    pub has_warned_of_replay: Cell<bool>,
    /// The line of the last stop that had one.
    pub last_stop: Cell<Option<CodePoint>>,
}

impl Session {
    pub fn new(connection: Connection) -> Self {
        Self {
            connection,
            terminate: OnceCell::new(),
            is_active: Cell::new(false),
            is_closed: Cell::new(false),
            first_line_number: Cell::new(1),
            stops_on_errors: Cell::new(true),
            sources: RefCell::default(),
            breakpoints: RefCell::default(),
            data_paths: RefCell::default(),
            watches: RefCell::default(),
            intent: RefCell::default(),
            cursor: RefCell::default(),
            history: RefCell::default(),
            pass: RefCell::default(),
            present: Cell::new(None),
            first_segment: Cell::new(0),
            is_replay_wanted: Rc::default(),
            is_unwinding: Cell::new(false),
            seen_problems: RefCell::default(),
            has_warned_of_replay: Cell::new(false),
            last_stop: Cell::new(None),
        }
    }

    pub fn is_in_present(&self) -> bool {
        self.present.get().is_none()
    }

    /// A line's number as the editor counts.
    pub fn line_number(&self, line: u32) -> u32 {
        (line + self.first_line_number.get()).saturating_sub(1)
    }

    /// The current segment in words, such as "tick 12".
    pub fn moment(&self) -> Option<String> {
        Some(self.history.borrow().as_ref()?.describe(self.cursor.borrow().segment()?))
    }

    pub fn end_replay(&self, further: Option<(Goal, Position)>) {
        self.pass.replace(Pass::Over(further));
        self.is_replay_wanted.set(false);
    }
}
