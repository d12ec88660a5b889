//! The stages that a VM goes through, and the context that each of them has. The contexts are private here, and
//! each is handed out only in its own stage.

use super::error::ScriptResult;
use exile_data::{Callback, Id, SourceLocation, Value, ZoneId};
use exile_map::canvas::MapCanvas;
use exile_sim::Game;
use rand::SeedableRng;
use rand_pcg::Pcg32;
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell, RefMut};

/// What scripts are being run for, which decides what they may do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Stage {
    #[default]
    Loading,
    /// The rules are loaded, and no script is running.
    Idle,
    Generating,
    /// A rule is running in this zone.
    Playing(ZoneId),
    Drawing,
}

/// What a VM is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Art,
    Rules,
    Interface,
    Test,
}

#[derive(Clone, Debug)]
pub struct EventHandler {
    pub callback: Callback,
    /// The handler runs only when the zone's age in ticks is a multiple of this.
    pub period: u64,
    pub stage: Option<Id>,
}

/// A request of a mod, which is applied once all of that mod's definitions are known.
#[derive(Clone, Debug)]
pub enum LoadRequest {
    QualifyNames { kind: String, id: Id },
    Patch { kind: String, written: String, patch: Value },
    Remove { kind: String, written: String },
    AddHandler { written: String, handler: Callback, stage: Option<String> },
    AddTickHandler(EventHandler),
}

impl LoadRequest {
    /// The kind of definition that the request concerns, or an empty text.
    pub fn kind(&self) -> &str {
        match self {
            Self::QualifyNames { kind, .. } | Self::Patch { kind, .. } | Self::Remove { kind, .. } => kind,
            Self::AddHandler { .. } | Self::AddTickHandler(_) => "",
        }
    }
}

/// The handlers of each event, in the order that they run.
pub type EventHandlers = FxHashMap<Id, Vec<EventHandler>>;

/// What mods have asked for while they load.
#[derive(Default)]
pub struct LoadContext {
    /// The requests of the mod that is loading.
    pub requests: Vec<(SourceLocation, LoadRequest)>,
    /// The `patch_all` functions with their kinds. They run after the last mod has loaded.
    pub global_patches: Vec<(SourceLocation, String, Callback)>,
    pub handlers: EventHandlers,
}

/// What the `exile` table has while the interface draws. The `ui` table owns a context of its own.
pub struct DrawContext {
    pub rng: Pcg32,
}

impl Default for DrawContext {
    fn default() -> Self {
        Self { rng: Pcg32::seed_from_u64(0) }
    }
}

/// The current stage, and the context of each. The contexts are not fields of [`Stage`], since the stage is read
/// while one of them is borrowed, and a generator may run while the game is lent.
#[derive(Default)]
pub struct Stages {
    current: Cell<Stage>,
    loading: RefCell<LoadContext>,
    /// The map, for as long as a generator runs.
    canvas: RefCell<Option<MapCanvas>>,
    /// The game, for as long as a rule runs.
    game: RefCell<Option<Game>>,
    drawing: RefCell<DrawContext>,
}

impl Stages {
    pub fn current(&self) -> Stage {
        self.current.get()
    }

    /// `what` names the Lua function that needs the context, for the message.
    pub fn loading(&self, what: &str) -> ScriptResult<RefMut<'_, LoadContext>> {
        self.expect_loading(what)?;
        Ok(self.loading.borrow_mut())
    }

    pub fn expect_loading(&self, what: &str) -> ScriptResult<()> {
        match self.current() {
            Stage::Loading => Ok(()),
            _ => {
                Err(format!("`{what}` works only while scripts load; call it at the top level of a file")
                    .into())
            }
        }
    }

    /// Ends loading, and gives up its context.
    pub fn finish_loading(&self, next: Stage) -> LoadContext {
        self.current.set(next);
        self.loading.take()
    }

    pub fn reopen_loading(&self) {
        self.current.set(Stage::Loading);
    }

    pub fn canvas(&self) -> ScriptResult<RefMut<'_, MapCanvas>> {
        let finished = |_| "a map can be drawn on only while its `generate` runs".into();
        RefMut::filter_map(self.canvas.borrow_mut(), Option::as_mut).map_err(finished)
    }

    /// Runs a generator on a canvas, and gives the canvas back.
    pub fn with_canvas<T>(&self, canvas: MapCanvas, run: impl FnOnce() -> T) -> (MapCanvas, T) {
        self.canvas.replace(Some(canvas));
        let outer = self.current.replace(Stage::Generating);
        let result = run();
        self.current.set(outer);
        (self.canvas.take().expect("only this function takes the canvas"), result)
    }

    pub fn current_zone(&self) -> ScriptResult<ZoneId> {
        match self.current() {
            Stage::Playing(zone) => Ok(zone),
            Stage::Loading => {
                Err("there is no game yet while scripts load; do this in a handler, see `exile.on`".into())
            }
            Stage::Generating => {
                Err("a generator sees only its map, so that a seed always gives the same one".into())
            }
            Stage::Idle => Err("there is no game".into()),
            Stage::Drawing => {
                Err("the interface sees only its `view`; rules publish to it with `show`".into())
            }
        }
    }

    pub fn game(&self) -> ScriptResult<RefMut<'_, Game>> {
        self.current_zone()?;
        Ok(self.lent_game().ok_or("there is no game")?)
    }

    /// The game for the VM's own bookkeeping, which also goes on under a generator that a rule has started.
    pub fn lent_game(&self) -> Option<RefMut<'_, Game>> {
        RefMut::filter_map(self.game.borrow_mut(), Option::as_mut).ok()
    }

    /// Runs a rule in a zone of a game, and gives the game back.
    pub fn with_game<T>(&self, game: Game, zone: ZoneId, run: impl FnOnce() -> T) -> (Game, T) {
        self.game.replace(Some(game));
        let outer = self.current.replace(Stage::Playing(zone));
        let result = run();
        self.current.set(outer);
        (self.game.take().expect("only this function takes the game"), result)
    }

    /// Moves the running rule to another zone.
    pub fn set_zone(&self, zone: ZoneId) -> ScriptResult<()> {
        self.current_zone()?;
        self.current.set(Stage::Playing(zone));
        Ok(())
    }

    pub fn drawing(&self) -> ScriptResult<RefMut<'_, DrawContext>> {
        self.expect_drawing()?;
        Ok(self.drawing.borrow_mut())
    }

    pub fn expect_drawing(&self) -> ScriptResult<()> {
        if self.current() == Stage::Drawing {
            Ok(())
        } else {
            Err("do this inside an element; see `ui.element`".into())
        }
    }
}
