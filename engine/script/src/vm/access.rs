//! What the API can reach in each stage. Lua may call any function at any time, so these are the checked doors.

use super::{
    Vm,
    error::ScriptResult,
    stage::{EventHandlers, LoadContext, LoadRequest, Role, Stage},
};
use crate::catalog::{ART_KINDS, Catalog};
use exile_data::ZoneId;
use exile_map::canvas::MapCanvas;
use exile_sim::Game;
use std::{
    cell::{Ref, RefMut},
    rc::Rc,
};

const MAX_REQUESTS: usize = 500_000;

impl Vm {
    pub fn stage(&self) -> Stage {
        self.stages.current()
    }

    pub fn catalog(&self) -> Ref<'_, Rc<Catalog>> {
        self.catalog.borrow()
    }

    /// The catalog for the loader. Panics once loading has ended.
    pub fn catalog_mut(&self) -> RefMut<'_, Catalog> {
        assert_eq!(self.stage(), Stage::Loading, "definitions change only while scripts load");
        RefMut::map(self.catalog.borrow_mut(), Rc::make_mut)
    }

    /// The loader's queues. Panics once loading has ended.
    pub fn load_context(&self) -> RefMut<'_, LoadContext> {
        self.stages.loading("the loader").expect("scripts are loading")
    }

    /// `what` names the Lua function that is being called, for the message.
    pub fn expect_loading(&self, what: &str) -> ScriptResult<()> {
        self.stages.expect_loading(what)
    }

    /// Fails unless the calling script may change the catalog. `kind` is the kind of definition at hand, or empty.
    pub fn expect_editing(&self, what: &str, kind: &str) -> ScriptResult<()> {
        self.before_change(true)?;
        match self.role.get() {
            Role::Interface | Role::Test => {
                Err(format!("`{what}` is for rules; call it from init.lua").into())
            }
            Role::Art if !ART_KINDS.contains(&kind) => {
                Err(format!("art.lua is for models and patterns; move this `{what}` to init.lua").into())
            }
            Role::Art | Role::Rules => self.expect_loading(what),
        }
    }

    pub fn is_art(&self) -> bool {
        self.role.get() == Role::Art
    }

    pub fn is_test(&self) -> bool {
        self.role.get() == Role::Test
    }

    pub fn is_interface(&self) -> bool {
        self.role.get() == Role::Interface
    }

    /// The catalog, if [`Self::expect_editing`] allows it.
    pub fn editable_catalog(&self, what: &str, kind: &str) -> ScriptResult<RefMut<'_, Catalog>> {
        self.expect_editing(what, kind)?;
        Ok(self.catalog_mut())
    }

    /// Queues a request until the calling mod's files have run.
    pub fn queue_request(&self, what: &str, request: LoadRequest) -> ScriptResult<()> {
        self.expect_editing(what, request.kind())?;
        let origin = self.caller();
        let requests = &mut self.load_context().requests;
        if requests.len() >= MAX_REQUESTS {
            return Err(
                format!("a mod can have at most {MAX_REQUESTS} definitions, patches and handlers").into()
            );
        }
        requests.push((origin, request));
        Ok(())
    }

    /// Ends loading, and returns the handlers that mods added. From here on no function gets a slot, and no
    /// definition changes.
    pub fn finish_loading(&self) -> EventHandlers {
        let next = if self.role.get() == Role::Interface { Stage::Drawing } else { Stage::Idle };
        self.stages.finish_loading(next).handlers
    }

    /// Lets a VM with loaded rules load a file of tests as well.
    pub fn reopen_for_tests(&self) {
        self.role.set(Role::Test);
        self.stages.reopen_loading();
    }

    pub fn canvas(&self) -> ScriptResult<RefMut<'_, MapCanvas>> {
        self.stages.canvas()
    }

    /// Runs a generator on a canvas, and gives the canvas back.
    pub fn with_canvas<T>(&self, canvas: MapCanvas, run: impl FnOnce() -> T) -> (MapCanvas, T) {
        self.sandbox.object_ids.reset_generating();
        self.stages.with_canvas(canvas, run)
    }

    pub fn game(&self) -> ScriptResult<RefMut<'_, Game>> {
        self.stages.game()
    }

    /// Runs a rule in a zone of a game, and gives the game back.
    pub fn with_game<T>(&self, game: Game, zone: ZoneId, run: impl FnOnce() -> T) -> (Game, T) {
        self.stages.with_game(game, zone, run)
    }

    pub fn current_zone(&self) -> ScriptResult<ZoneId> {
        self.stages.current_zone()
    }

    pub fn set_current_zone(&self, zone: ZoneId) -> ScriptResult<()> {
        self.stages.set_zone(zone)
    }

    pub fn expect_drawing(&self) -> ScriptResult<()> {
        self.stages.expect_drawing()
    }
}
