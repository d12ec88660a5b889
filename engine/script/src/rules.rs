//! A set of mods, loaded into one VM, as the rules of a game.

use crate::{
    ArtCache, Catalog, Cost, Cut, Mod, ModSet, api,
    chains::Chains,
    entries,
    vm::{Allowance, Failure, OnError, Outcome, Stage, Vm, convert::Form, thread_time},
};
use exile_data::{Callback, Id, Problem, Shape, Value, ZoneId};
use exile_map::Layout;
use exile_sim::{
    Content, Game, Holder, Scripts,
    events::{Event, InputEvent, MapObjectEvent, RequestEvent},
};
use mlua::MultiValue;
use std::{collections::BTreeSet, rc::Rc, sync::Arc};

/// The events that carry what a player or a map says. One bad one must not cost those that follow.
const FROM_OUTSIDE: [&str; 3] = [RequestEvent::NAME, MapObjectEvent::NAME, InputEvent::NAME];

pub struct Rules {
    pub(crate) vm: Vm,
    pub content: Arc<Content>,
    /// Stands in for the game while that is lent to the VM.
    stand_in: Option<Game>,
    chains: Chains,
    /// For the next load.
    pub art: ArtCache,
}

impl Rules {
    /// Runs every mod's `init.lua` and checks the result. On failure, returns all that is wrong.
    pub fn load(mods: &ModSet, art: &ArtCache) -> Result<Self, Vec<Problem>> {
        let vm = run_entries(art.catalog(mods)?, mods.iter(), entries::RULES)?;
        vm.run_final_patches().map_err(lone)?;
        vm.draft().warnings.extend(mods.iter().filter_map(entries::missing_entry));
        let (finished, problems) = (vm.draft().finish(), vm.take_problems());
        let content = match finished {
            Ok(content) if problems.is_empty() => Arc::new(content),
            finished => return Err([problems, finished.err().unwrap_or_default()].concat()),
        };
        // From here on no function gets a slot, and no definition changes.
        vm.stage.set(Stage::Generating);
        Ok(Self {
            vm,
            stand_in: Some(Game::new(content.clone(), 0)),
            content,
            chains: Chains::default(),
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
    pub fn memory(&self) -> usize {
        let _ = self.vm.lua.gc_collect();
        self.vm.lua.used_memory()
    }

    pub fn layout(&self, zone: &Id, seed: u64) -> Result<Layout, Problem> {
        crate::generating::generate(&self.vm, &self.content, zone, seed)
    }

    /// Returns the cuts since this was last called, and from now on repeats those that are `due`.
    pub fn exchange_cuts(&mut self, due: Vec<Cut>) -> Vec<Cut> {
        self.vm.due_cuts.replace(due);
        self.vm.cuts.take()
    }

    /// Like [`Scripts::store`], for the data of those alone.
    pub fn store_only(&mut self, game: &mut Game, holders: impl Iterator<Item = Holder>) {
        let wanted: BTreeSet<Holder> = holders.collect();
        self.vm.store(game, |holder| wanted.contains(holder));
    }

    /// For going on from another state: script data is read from that anew.
    pub fn forget_data(&mut self) {
        self.vm.drop_data();
        self.vm.identities().forget_play();
    }

    /// How long each function has run since this was last asked.
    pub fn take_costs(&mut self) -> Vec<Cost> {
        self.vm.profile.take()
    }

    /// Compiles every Lua file of a mod, also those that nothing has required yet.
    pub fn syntax_errors(&self, of: &Mod) -> Vec<Problem> {
        let scripts = of.files().filter(|file| file.path.to_lowercase().ends_with(".lua"));
        scripts.filter_map(|file| self.vm.compile(of.id(), &file.path, &file.text, None).err()).collect()
    }

    /// The same as [`Self::lend`], noting that function's part in any chain.
    fn lend_to<T>(
        &mut self,
        function: &Callback,
        game: &mut Game,
        zone: ZoneId,
        run: impl FnOnce(&Vm) -> T,
    ) -> T {
        let before = game.queue.chained().map(|waiting| (waiting, thread_time()));
        let result = self.lend(game, zone, run);
        if let (Some((before, start)), Some(after)) = (before, game.queue.chained()) {
            self.chains.note(function, after - before, thread_time() - start);
        }
        result
    }

    /// Moves the game into the VM's reach for one call. Lua functions outlive any borrow, so this
    /// is what lets them change the game without `unsafe`.
    pub(crate) fn lend<T>(&mut self, game: &mut Game, zone: ZoneId, run: impl FnOnce(&Vm) -> T) -> T {
        let stand_in = self.stand_in.take().expect("handlers never nest");
        self.vm.game.replace(Some(std::mem::replace(game, stand_in)));
        let stage = self.vm.stage.replace(Stage::Playing(zone));
        let result = run(&self.vm);
        self.vm.stage.set(stage);
        self.stand_in = self.vm.game.take().map(|lent| std::mem::replace(game, lent));
        result
    }
}

fn lone(failure: Failure) -> Vec<Problem> {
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
    let grant = || vm.within(Allowance::LOADING, || vm.grant_requests());
    vm.run_entries(mods, entry, grant)?;
    Ok(vm)
}

/// Gives one handler its own copy of an event. Returns what it made of a hook.
fn handle(
    vm: &Vm,
    handler: &Callback,
    event: &Value,
    hook: Option<&Shape>,
    on_error: OnError,
) -> Outcome<Option<Value>> {
    let copy = vm.write(event, Form::Copy)?;
    let (true, Some(shape)) = (vm.run(handler, &copy, on_error), hook) else { return Ok(None) };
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
        Some(flaw) => Err(crate::vm::convert::within("event", flaw).to_string().into()),
        None => Ok(Some(changed)),
    }
}

/// Whether an event is about an entity that an earlier handler removed.
fn is_moot(vm: &Vm, event: &Value, shape: &Shape) -> bool {
    let (Shape::Record(record), Ok(game)) = (shape, vm.game()) else { return false };
    let mut subjects = record.fields.iter().filter(|field| field.shape == Shape::Entity);
    subjects.any(|field| matches!(event.get(&field.name), Value::Entity(id) if !game.exists(*id)))
}

impl Scripts for Rules {
    fn generate(&mut self, _: &mut Game, zone: &Id, seed: u64) -> Result<Layout, Problem> {
        self.layout(zone, seed)
    }

    fn call(&mut self, game: &mut Game, zone: ZoneId, function: &Callback, arguments: &[Value]) {
        self.lend_to(function, game, zone, |vm| {
            match arguments.iter().map(|value| vm.write(value, Form::Copy)).collect::<Outcome<MultiValue>>() {
                Ok(arguments) => drop(vm.run(function, arguments, OnError::Stop)),
                Err(failure) => vm.stop(function.slot, Problem::at(function.origin.clone(), failure.0)),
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
        let on_error = if FROM_OUTSIDE.contains(&name) { OnError::CallAgain } else { OnError::Stop };
        for handler in handlers.iter().filter(|it| age.is_multiple_of(it.period)).map(|it| &it.run) {
            let is_over = self.lend_to(handler, game, zone, |vm| {
                if is_moot(vm, &event, &kind.shape) || vm.game().is_ok_and(|game| game.zone(zone).is_err()) {
                    return true;
                }
                match handle(vm, handler, &event, kind.is_hook.then_some(&kind.shape), on_error) {
                    Ok(changed) => event = changed.unwrap_or(std::mem::take(&mut event)),
                    Err(failure) => vm.stop(handler.slot, Problem::at(handler.origin.clone(), failure.0)),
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
            game.state.disabled.extend(culprit.iter().map(|function| function.slot));
            self.vm
                .report(Problem { origin: culprit.map(|function| function.origin), ..Problem::new(message) });
        }
    }

    fn migrate(&mut self, game: &mut Game) {
        self.run_migrations(game);
    }

    fn forget(&mut self, holders: &[Holder]) {
        holders.iter().for_each(|holder| self.vm.forget(holder));
    }

    fn store(&mut self, game: &mut Game) {
        self.vm.store(game, |_| true);
    }

    fn store_some(&mut self, game: &mut Game, holders: &[Holder]) {
        self.store_only(game, holders.iter().copied());
    }
}
