//! Runs a mod's `tests/*.lua`. A test has a VM of its own, so it lives on while the game's is
//! replaced: each case runs straight and then with reloads, and both must end in the same state.

mod api;
mod context;
mod harness;
mod screen;

pub(crate) use api::TEST;

use crate::{
    api::create_table,
    debug::{History, current_tracer, with_tracer},
    loader::ArtCache,
    mods::{ModSet, TESTS_FOLDER},
    rules::Rules,
    vm::{Budget, ScriptError},
};
use context::{TestCase, TestContext};
use exile_data::{Id, Problem, SourceLocation, Value, suggest};
use exile_sim::{DataHolder, Game, GameStart, GameState, NewHero, Scripts};
use harness::{Driver, TestHarness};
use std::{ops::RangeInclusive, rc::Rc};

pub struct TestResult {
    pub file: String,
    pub name: String,
    pub problems: Vec<Problem>,
}

/// Runs those tests of one of the mods whose file or name contains `only`, and tells `report` of each as it ends.
pub fn run(mods: &ModSet, owner: &str, art: &ArtCache, only: &str, mut report: impl FnMut(TestResult)) {
    let Some(package) = mods.get(owner) else { return };
    for file in package.files().filter(|file| file.path.to_lowercase().starts_with(TESTS_FOLDER)) {
        let test_file = TestFile {
            mods: mods.clone(),
            art: art.clone(),
            origin: SourceLocation { owner: owner.into(), file: file.path.clone(), line: 0 },
        };
        let result =
            |name: &str, problems| TestResult { file: file.path.to_string(), name: name.into(), problems };
        match test_file.load(mods) {
            Ok((_, context)) => {
                for (index, case) in context.cases.take().iter().enumerate() {
                    if file.path.contains(only) || case.name.contains(only) {
                        report(result(&case.name, test_file.run_case(index, case).err().unwrap_or_default()));
                    }
                }
            }
            Err(problems) => report(result("(loading)", problems)),
        }
    }
}

/// Names a piece of script data that two games disagree on, if there is one.
fn first_difference(straight: &GameState, reloaded: &GameState) -> Option<String> {
    let mut tables =
        straight.data.iter().flat_map(|(holder, all)| all.iter().map(move |table| (holder, table)));
    tables.find_map(|(holder, (owner, one))| {
        let other = reloaded.data.get(holder).and_then(|all| all.get(owner)).unwrap_or(&Value::Nil);
        let Value::Map(fields) = one else { return None };
        let (key, value) = fields.iter().find(|(key, value)| other.child(key) != *value)?;
        let table = if *holder == DataHolder::World { "exile.state" } else { "data" };
        let other = other.child(key);
        Some(format!("; `{table}.{key}` of `{owner}` ends as {} and as {}", value.to_json(), other.to_json()))
    })
}

/// One file of tests.
#[derive(Clone)]
struct TestFile {
    mods: ModSet,
    art: ArtCache,
    origin: SourceLocation,
}

/// A case that a debugger runs again from its beginning. Its segments are its ticks.
struct CaseHistory {
    file: TestFile,
    mods: ModSet,
    index: usize,
}

impl History for CaseHistory {
    fn replay(&self, segments: RangeInclusive<u64>, is_wanted: Rc<dyn Fn() -> bool>) -> Result<(), String> {
        let may_run = Box::new(move |tick| tick <= *segments.end() && is_wanted());
        // The case fails as it did before, or because it was ended.
        let _ = self.file.run_once(&self.mods, self.index, false, may_run);
        Ok(())
    }

    fn describe(&self, segment: u64) -> String {
        format!("tick {segment}")
    }
}

impl TestFile {
    /// The tests' VM has all mods loaded too, so that definitions and modules work in it.
    fn load(&self, mods: &ModSet) -> Result<(Rules, Rc<TestContext>), Vec<Problem>> {
        let tester = Rules::load(mods, &self.art)?;
        let vm = &tester.vm;
        vm.reopen_for_tests();
        let context = Rc::new(TestContext::default());
        let globals = || {
            let globals = vm.scratch_environment()?;
            globals.raw_set("test", create_table(vm, &api::TEST, context.clone(), Vec::new())?)?;
            Ok(globals)
        };
        let globals = globals().map_err(ScriptError::into_problems)?;
        let text = mods.text_at(&self.origin).unwrap_or_default();
        let run = || {
            vm.protected_call(&vm.compile(&self.origin.owner, &self.origin.file, text, Some(globals))?, ())
        };
        vm.with_budget(Budget::LOADING, run).map_err(|problem| vec![problem])?;
        Ok((tester, context))
    }

    fn run_case(&self, index: usize, case: &TestCase) -> Result<(), Vec<Problem>> {
        const HIDDEN_STATE: &str = "it passes straight through, but not when the scripts are reloaded on the \
            way, so some state hides in a Lua local or follows the order of `pairs`; keep it in \
            `exile.state` or a `data` table";
        let full_id = |name: &str| Id::candidates(name, &self.origin.owner).next().unwrap_or_default();
        let mods = self.mods.clone().with_settings(
            case.setup.settings.iter().map(|(name, value)| (full_id(name), value.clone())).collect(),
        );
        if let Some(tracer) = current_tracer() {
            tracer.set_history(Rc::new(CaseHistory { file: self.clone(), mods: mods.clone(), index }));
        }
        let run = |reloads| self.run_once(&mods, index, reloads, Box::new(|_| true));
        let straight = run(false)?;
        let (hint, problems) = match with_tracer(None, || run(true)) {
            Ok(reloaded) if reloaded.hash().ok() == straight.hash().ok() => return Ok(()),
            Ok(reloaded) => (first_difference(&straight, &reloaded).unwrap_or_default(), Vec::new()),
            Err(problems) => (String::new(), problems),
        };
        Err([vec![Problem::at(case.body.origin.clone(), format!("{HIDDEN_STATE}{hint}"))], problems].concat())
    }

    /// Runs a case, and returns the game's state at its end.
    fn run_once(
        &self,
        mods: &ModSet,
        index: usize,
        reloads: bool,
        may_run: Box<dyn Fn(u64) -> bool>,
    ) -> Result<GameState, Vec<Problem>> {
        let (mut tester, context) = self.load(mods)?;
        let cases = context.cases.take();
        let file_problem =
            |cause: &dyn std::fmt::Display| vec![Problem::at(self.origin.clone(), cause.to_string())];
        let case = cases
            .get(index)
            .ok_or_else(|| file_problem(&"the file has other cases under this case's settings"))?;
        let mut rules = Rules::load(mods, &self.art)?;
        let catalog = tester.catalog();
        for (id, value) in mods.settings() {
            let unknown = || {
                format!("does not exist{}", suggest(id, catalog.settings.iter().map(|setting| &*setting.id)))
            };
            let setting = catalog.settings.iter().find(|setting| setting.id == *id);
            if let Some(flaw) =
                setting.map_or_else(|| Some(unknown()), |setting| setting.spec.validation_error(value))
            {
                return Err(vec![Problem::at(
                    case.body.origin.clone(),
                    format!("the setting `{id}` {flaw}"),
                )]);
            }
        }
        let mut game = Game::new(rules.content.clone(), case.setup.seed.into());
        let start = match (case.setup.zone.clone(), case.setup.scenario.clone()) {
            (None, None) => GameStart::Home,
            (Some(zone), None) => GameStart::Zone(zone),
            (None, Some(scenario)) => GameStart::Scenario(scenario),
            (Some(_), Some(_)) => {
                let why = "a scenario has its own zone; give `zone` or `scenario`, and not both";
                return Err(vec![Problem::at(case.body.origin.clone(), why)]);
            }
        };
        if let Some(tracer) = current_tracer() {
            tracer.begin_segment(0);
        }
        let zone = game
            .start(
                &mut rules,
                start,
                case.setup.seed.into(),
                NewHero { style: case.setup.style.clone(), ..NewHero::default() },
            )
            .and_then(|player| Ok(game.view(player)?.zone))
            .map_err(|error| file_problem(&error))?;
        rules.flush_data(&mut game);

        context.harness.replace(Some(TestHarness::new(rules, reloads, may_run)?));
        let outcome = tester.with_game(&mut game, zone, |vm| {
            let catch_up = || context.advance(vm, 0, Driver::None).map_err(|error| Problem::new(error.0));
            catch_up()?;
            vm.with_budget(Budget::TEST, || vm.call(&case.body, ()))?;
            catch_up()
        });
        // A rule that failed is the likelier cause of whatever the test then found.
        let harness = context.harness.take();
        let mut problems = harness.map(TestHarness::into_problems).unwrap_or_default();
        problems.extend(tester.take_problems());
        if let Err(problem) = outcome {
            problems.push(problem);
        }
        if problems.is_empty() { Ok(game.state) } else { Err(problems) }
    }
}
