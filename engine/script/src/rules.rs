//! A set of mods, loaded into one VM, as the rules of a game.

use crate::{
    ArtCache, Catalog, Cutoff, FunctionCost, Mod, ModSet, api,
    chains::ChainTracker,
    entries,
    vm::{Budget, OnError, Outcome, ScriptError, Stage, Vm, convert::TableMode, thread_time},
};
use exile_data::{Callback, Id, Problem, Shape, Value, ZoneId};
use exile_map::MapLayout;
use exile_sim::{
    Content, DataHolder, Game, Scripts,
    events::{Event, InputEvent, MapObjectEvent, RequestEvent},
};
use mlua::MultiValue;
use std::{collections::BTreeSet, rc::Rc, sync::Arc};

/// The events that carry what a player or a map says. One bad one must not cost those that follow.
const EXTERNAL_EVENTS: [&str; 3] = [RequestEvent::NAME, MapObjectEvent::NAME, InputEvent::NAME];

pub struct Rules {
    pub(crate) vm: Vm,
    pub content: Arc<Content>,
    /// Stands in for the game while that is lent to the VM.
    placeholder_game: Option<Game>,
    chains: ChainTracker,
    /// For the next load.
    pub art: ArtCache,
}

impl Rules {
    /// Runs every mod's `init.lua` and checks the result. On failure, returns all that is wrong.
    pub fn load(mods: &ModSet, art: &ArtCache) -> Result<Self, Vec<Problem>> {
        let vm = run_entries(art.catalog(mods)?, mods.iter(), entries::RULES)?;
        vm.run_global_patches().map_err(lone)?;
        vm.catalog_mut().warnings.extend(mods.iter().filter_map(entries::missing_entry));
        let (finished, problems) = (vm.catalog_mut().finish(), vm.take_problems());
        let content = match finished {
            Ok(content) if problems.is_empty() => Arc::new(content),
            finished => return Err([problems, finished.err().unwrap_or_default()].concat()),
        };
        // From here on no function gets a slot, and no definition changes.
        vm.stage.set(Stage::Generating);
        Ok(Self {
            vm,
            placeholder_game: Some(Game::new(content.clone(), 0)),
            content,
            chains: ChainTracker::default(),
            art: art.clone(),
        })
    }

    pub fn catalog(&self) -> Rc<Catalog> {
        self.vm.catalog.borrow().clone()
    }

    pub fn mods(&self) -> &ModSet {
        &self.vm.mods
    }

    /// What has gone wrong since this was last asked. Each problem is given once.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.vm.take_problems()
    }

    /// Takes over the problems of the rules that these replace, where nobody has asked for them yet.
    pub fn inherit_problems(&mut self, earlier: &mut Self) {
        earlier.take_problems().into_iter().for_each(|problem| self.vm.report(problem));
    }

    /// The bytes that the VM holds once its garbage is collected.
    pub fn used_memory(&self) -> usize {
        let _ = self.vm.lua.gc_collect();
        self.vm.lua.used_memory()
    }

    pub fn layout(&self, zone: &Id, seed: u64) -> Result<MapLayout, Problem> {
        crate::generating::generate(&self.vm, &self.content, zone, seed)
    }

    /// Returns the cuts since this was last called, and from now on repeats those that are `due`.
    pub fn exchange_cutoffs(&mut self, due: Vec<Cutoff>) -> Vec<Cutoff> {
        self.vm.due_cutoffs.replace(due);
        self.vm.cutoffs.take()
    }

    /// Like [`Scripts::store`], for the data of those alone.
    pub fn store_only(&mut self, game: &mut Game, holders: impl Iterator<Item = DataHolder>) {
        let wanted: BTreeSet<DataHolder> = holders.collect();
        self.vm.store_data(game, |holder| wanted.contains(holder));
    }

    /// For going on from another state: script data is read from that anew.
    pub fn reset_script_data(&mut self) {
        self.vm.drop_data();
        self.vm.object_ids().reset_playing();
    }

    /// How long each function has run since this was last asked.
    pub fn take_costs(&mut self) -> Vec<FunctionCost> {
        self.vm.profiler.take()
    }

    /// Compiles every Lua file of a mod, also those that nothing has required yet.
    pub fn syntax_errors(&self, of: &Mod) -> Vec<Problem> {
        let scripts = of.files().filter(|file| file.path.to_lowercase().ends_with(".lua"));
        scripts.filter_map(|file| self.vm.compile(of.id(), &file.path, &file.text, None).err()).collect()
    }

    /// The same as [`Self::lend`], noting that function's part in any chain.
    fn with_game_tracked<T>(
        &mut self,
        function: &Callback,
        game: &mut Game,
        zone: ZoneId,
        run: impl FnOnce(&Vm) -> T,
    ) -> T {
        let before = game.queue.chained_len().map(|waiting| (waiting, thread_time()));
        let result = self.with_game(game, zone, run);
        if let (Some((before, start)), Some(after)) = (before, game.queue.chained_len()) {
            self.chains.record(function, after - before, thread_time() - start);
        }
        result
    }

    /// Moves the game into the VM's reach for one call. Lua functions outlive any borrow, so this
    /// is what lets them change the game without `unsafe`.
    pub(crate) fn with_game<T>(&mut self, game: &mut Game, zone: ZoneId, run: impl FnOnce(&Vm) -> T) -> T {
        let stand_in = self.placeholder_game.take().expect("handlers never nest");
        self.vm.game.replace(Some(std::mem::replace(game, stand_in)));
        let stage = self.vm.stage.replace(Stage::Playing(zone));
        let result = run(&self.vm);
        self.vm.stage.set(stage);
        self.placeholder_game = self.vm.game.take().map(|lent| std::mem::replace(game, lent));
        result
    }
}

fn lone(failure: ScriptError) -> Vec<Problem> {
    vec![Problem::new(failure.0)]
}

/// Runs one file of each of these mods, in order, in a fresh VM that adds to the catalog.
pub(crate) fn run_entries<'a>(
    catalog: Catalog,
    mods: impl Iterator<Item = &'a Mod>,
    entry: &str,
) -> Result<Vm, Vec<Problem>> {
    let vm = Vm::new(catalog.mods.clone(), api::install).map_err(lone)?;
    vm.catalog.replace(Rc::new(catalog));
    let grant = || vm.with_budget(Budget::LOADING, || vm.apply_requests());
    vm.run_entries(mods, entry, grant)?;
    Ok(vm)
}

/// Gives one handler its own copy of an event. Returns what it made of a hook.
fn run_event_handler(
    vm: &Vm,
    handler: &Callback,
    event: &Value,
    hook: Option<&Shape>,
    on_error: OnError,
) -> Outcome<Option<Value>> {
    let copy = vm.write(event, TableMode::Copy)?;
    let (true, Some(shape)) = (vm.run_handler(handler, &copy, on_error), hook) else { return Ok(None) };
    let mut changed = vm.read("event", &copy)?;
    let was_given =
        |text: &str| matches!(event, Value::Map(all) if all.values().any(|it| *it == text.into()));
    let resolver =
        |kind: &str, written: &str| match vm.catalog.borrow().resolve(kind, written, &handler.origin.owner) {
            // The engine may itself name a definition that a reload has removed.
            Err(_) if was_given(written) => Ok(written.into()),
            resolved => resolved,
        };
    match shape.check(&mut changed, &resolver).into_iter().next() {
        Some(flaw) => Err(crate::vm::convert::prefix_path("event", flaw).to_string().into()),
        None => Ok(Some(changed)),
    }
}

/// Whether an event is about an entity that an earlier handler removed.
fn is_stale(vm: &Vm, event: &Value, shape: &Shape) -> bool {
    let (Shape::Record(record), Ok(game)) = (shape, vm.game()) else { return false };
    let mut subjects = record.fields.iter().filter(|field| field.shape == Shape::Entity);
    subjects.any(|field| matches!(event.get(&field.name), Value::Entity(id) if !game.exists(*id)))
}

impl Scripts for Rules {
    fn generate(&mut self, _: &mut Game, zone: &Id, seed: u64) -> Result<MapLayout, Problem> {
        self.layout(zone, seed)
    }

    fn call(&mut self, game: &mut Game, zone: ZoneId, function: &Callback, arguments: &[Value]) {
        self.with_game_tracked(function, game, zone, |vm| {
            match arguments
                .iter()
                .map(|value| vm.write(value, TableMode::Copy))
                .collect::<Outcome<MultiValue>>()
            {
                Ok(arguments) => drop(vm.run_handler(function, arguments, OnError::Disable)),
                Err(failure) => vm.disable(function.slot, Problem::at(function.origin.clone(), failure.0)),
            }
        });
    }

    fn listens_to(&self, event: &str) -> bool {
        self.vm.handlers.borrow().contains_key(event)
    }

    fn emit(&mut self, game: &mut Game, zone: ZoneId, name: &str, mut event: Value) -> Value {
        let (catalog, vm) = (self.catalog(), self.vm.clone());
        let handlers = vm.handlers.borrow();
        let (Some(handlers), Some(kind)) = (handlers.get(name), catalog.events.get(name)) else {
            return event;
        };
        let age = game.zone(zone).map_or(0, |zone| zone.age);
        let on_error = if EXTERNAL_EVENTS.contains(&name) { OnError::KeepEnabled } else { OnError::Disable };
        for handler in handlers.iter().filter(|it| age.is_multiple_of(it.period)).map(|it| &it.callback) {
            let is_over = self.with_game_tracked(handler, game, zone, |vm| {
                if is_stale(vm, &event, &kind.shape) || vm.game().is_ok_and(|game| game.zone(zone).is_err()) {
                    return true;
                }
                match run_event_handler(vm, handler, &event, kind.is_hook.then_some(&kind.shape), on_error) {
                    Ok(changed) => event = changed.unwrap_or(std::mem::take(&mut event)),
                    Err(failure) => vm.disable(handler.slot, Problem::at(handler.origin.clone(), failure.0)),
                }
                kind.is_hook && *event.get("cancel") == Value::Bool(true)
            });
            if is_over {
                break;
            }
        }
        event
    }

    fn is_overtime(&self) -> bool {
        self.chains.is_overtime()
    }

    fn end_chains(&mut self, game: &mut Game, ran_away: bool) {
        let culprit = std::mem::take(&mut self.chains).culprit();
        if ran_away {
            let message = "stopped because handlers keep setting each other off within one tick";
            game.state.disabled_callbacks.extend(culprit.iter().map(|function| function.slot));
            self.vm
                .report(Problem { origin: culprit.map(|function| function.origin), ..Problem::new(message) });
        }
    }

    fn migrate(&mut self, game: &mut Game) {
        self.run_migrations(game);
    }

    fn drop_data(&mut self, holders: &[DataHolder]) {
        holders.iter().for_each(|holder| self.vm.drop_data_of(holder));
    }

    fn flush_data(&mut self, game: &mut Game) {
        self.vm.store_data(game, |_| true);
    }

    fn flush_data_of(&mut self, game: &mut Game, holders: &[DataHolder]) {
        self.store_only(game, holders.iter().copied());
    }
}
