//! A set of mods, loaded into one VM, as the rules of a game.

mod chains;
mod event_trace;
mod migrations;
mod quick_hash;
mod scripts;

use crate::{
    catalog::Catalog,
    loader::{ArtCache, load_rules},
    map_generation::generate,
    mods::{Mod, ModSet},
    vm::{Cutoff, EventHandler, EventHandlers, FunctionCost, Vm, compile_ahead, thread_time},
};
use chains::ChainTracker;
use exile_data::{Callback, Id, Problem, ZoneId};
use exile_map::MapLayout;
use exile_os::threads::Task;
use exile_sim::{Content, DataHolder, Game, content::Stage};
use std::{collections::BTreeSet, rc::Rc, sync::Arc};

/// The loaded scripts of a set of mods. The simulation calls them through `exile_sim::Scripts`.
pub struct Rules {
    pub(crate) vm: Vm,
    handlers: Rc<EventHandlers>,
    pub content: Arc<Content>,
    /// Takes the place of the game while that is lent to the VM.
    placeholder_game: Option<Game>,
    chains: ChainTracker,
    /// The art cache, for the next load.
    pub art: ArtCache,
}

impl Rules {
    /// Runs every mod's `init.lua` and checks the result. On failure, returns all that is wrong.
    pub fn load(mods: &ModSet, art: &ArtCache) -> Result<Self, Vec<Problem>> {
        let compiling = compile_ahead(mods);
        let loaded = load_rules(mods, art);
        if let Some(Err(panic)) = compiling.map(Task::join) {
            std::panic::resume_unwind(panic);
        }
        let (vm, content) = loaded?;
        let content = Arc::new(content);
        let mut handlers = vm.finish_loading();
        let order = |handler: &EventHandler| {
            let stage = handler.stage.as_ref().filter(|stage| content.stages.contains(stage));
            stage.map_or(Stage::DEFAULT_ORDER, |stage| content.stages.get(stage).order)
        };
        for handlers in handlers.values_mut() {
            handlers.sort_by(|a, b| order(a).total_cmp(&order(b)));
        }
        let handlers = Rc::new(handlers);
        Ok(Self {
            vm,
            handlers,
            placeholder_game: Some(Game::new(content.clone(), 0)),
            content,
            chains: ChainTracker::default(),
            art: art.clone(),
        })
    }

    pub fn catalog(&self) -> Rc<Catalog> {
        self.vm.catalog().clone()
    }

    pub fn mods(&self) -> &ModSet {
        &self.vm.mods
    }

    /// The problems since the last call. Each is given once.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.vm.take_problems()
    }

    /// The first problem since the last call, even one that has been given before.
    pub fn take_latest_problem(&mut self) -> Option<Problem> {
        self.vm.take_latest_problem()
    }

    /// Takes over the untaken problems of the rules that these replace.
    pub fn inherit_problems(&mut self, earlier: &mut Self) {
        for problem in earlier.take_problems() {
            self.vm.report(problem);
        }
        self.take_latest_problem();
    }

    /// The bytes that the VM holds once its garbage is collected.
    pub fn used_memory(&self) -> usize {
        let _ = self.vm.lua.gc_collect();
        self.vm.lua.used_memory()
    }

    pub fn layout(&self, zone: &Id, seed: u64) -> Result<MapLayout, Problem> {
        generate(&self.vm, &self.content, zone, seed)
    }

    /// Returns the cutoffs since the last call, and from now on repeats the `due` ones.
    pub fn exchange_cutoffs(&mut self, due: Vec<Cutoff>) -> Vec<Cutoff> {
        self.vm.watchdog.exchange_cutoffs(due)
    }

    /// Like `Scripts::flush_data`, for these holders alone.
    pub fn store_only(&mut self, game: &mut Game, holders: impl Iterator<Item = DataHolder>) {
        let wanted: BTreeSet<DataHolder> = holders.collect();
        self.vm.store_data(game, |holder| wanted.contains(holder));
    }

    /// Prepares for going on from another state, from which script data is then read anew.
    pub fn reset_script_data(&mut self) {
        self.vm.reset_play();
    }

    /// How long each function has run since the last call.
    pub fn take_costs(&mut self) -> Vec<FunctionCost> {
        self.vm.profiler.take()
    }

    /// Compiles every Lua file of a mod, also those that nothing has required yet.
    pub fn syntax_errors(&self, package: &Mod) -> Vec<Problem> {
        let scripts = package.files().filter(|file| file.path.to_lowercase().ends_with(".lua"));
        scripts.filter_map(|file| self.vm.compile(package.id(), &file.path, &file.text, None).err()).collect()
    }

    /// Like [`Self::with_game`], and records the function's part in a chain of handlers.
    fn with_game_tracked<T>(
        &mut self,
        function: &Callback,
        game: &mut Game,
        zone: ZoneId,
        run: impl FnOnce(&Vm) -> T,
    ) -> T {
        let before = game.queue.chained_len().map(|waiting| (waiting, thread_time()));
        let result = self.with_game(game, zone, run);
        if let Some((before, start)) = before
            && let Some(after) = game.queue.chained_len()
        {
            self.chains.record(function, after - before, thread_time() - start);
        }
        result
    }

    /// Moves the game into the VM's reach for one call. Lua functions outlive any borrow, so this
    /// is what lets them change the game without `unsafe`.
    pub(crate) fn with_game<T>(&mut self, game: &mut Game, zone: ZoneId, run: impl FnOnce(&Vm) -> T) -> T {
        let placeholder = self.placeholder_game.take().expect("handlers never nest");
        let lent = std::mem::replace(game, placeholder);
        let (lent, result) = self.vm.with_game(lent, zone, || run(&self.vm));
        self.placeholder_game = Some(std::mem::replace(game, lent));
        result
    }
}
