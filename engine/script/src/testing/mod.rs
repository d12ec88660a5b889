//! Runs a mod's `tests/*.lua`. A test has a VM of its own, so it lives on while the game's is
//! replaced: each case runs straight and then with reloads, and both must end in the same state.

mod actions;

pub(crate) use actions::TEST;

use crate::{
    ArtCache, ModSet, Rules, api,
    interface::Interface,
    vm::{Budget, Role, ScriptError, Stage},
};
use exile_data::{Callback, EMPTY, Id, Problem, SourceLocation, Value, record, suggest};
use exile_sim::{Bot, DataHolder, Game, GameStart, GameState, NewHero, Scripts};
use std::collections::BTreeMap;

record! {
    /// The game that a test begins in.
    pub struct Setup {
        /// Where, with a throwaway hero; at home if nil.
        zone: Option<Id> => of("zone"),
        /// How it begins, in place of a zone.
        scenario: Option<Id> => of("scenario"),
        /// What the player chose for the hero, as the `hero_created` event gets it.
        style: Option<String>,
        /// What all chance follows.
        seed: u32 = 1,
        /// Settings that differ from their defaults, by name.
        settings: BTreeMap<String, Value> = EMPTY,
    }
}

#[derive(Clone)]
pub(crate) struct TestCase {
    name: String,
    setup: Setup,
    body: Callback,
}

/// The game's own rules, while a test drives it.
pub(crate) struct TestHarness {
    rules: Rules,
    interface: Interface,
    /// The text that the interface drew when time last passed.
    labels: Vec<String>,
    bot: Bot,
    reloads: bool,
    /// How often time has passed.
    advance_count: u32,
}

pub struct TestResult {
    pub file: String,
    pub name: String,
    pub problems: Vec<Problem>,
}

/// Runs every test of one of the mods, and tells `report` of each as it ends.
pub fn run(mods: &ModSet, owner: &str, art: &ArtCache, mut report: impl FnMut(TestResult)) {
    let files = mods.get(owner).into_iter().flat_map(|found| found.files());
    for file in files.filter(|file| file.path.to_lowercase().starts_with(crate::entries::TESTS_FOLDER)) {
        let suite = TestFile {
            mods,
            art,
            origin: SourceLocation { owner: owner.into(), file: file.path.clone(), line: 0 },
        };
        let verdict =
            |name: &str, problems| TestResult { file: file.path.to_string(), name: name.into(), problems };
        match suite.load(mods) {
            Ok((_, cases)) => {
                for (place, case) in cases.iter().enumerate() {
                    report(verdict(&case.name, suite.run_case(place, case).err().unwrap_or_default()));
                }
            }
            Err(problems) => report(verdict("(loading)", problems)),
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
        let (table, other) =
            (if *holder == DataHolder::World { "exile.state" } else { "data" }, other.child(key));
        Some(format!("; `{table}.{key}` of `{owner}` ends as {} and as {}", value.to_json(), other.to_json()))
    })
}

/// One file of tests.
struct TestFile<'a> {
    mods: &'a ModSet,
    art: &'a ArtCache,
    origin: SourceLocation,
}

impl TestFile<'_> {
    /// The tests' VM has all mods loaded too, so that definitions and modules work in it.
    fn load(&self, mods: &ModSet) -> Result<(Rules, Vec<TestCase>), Vec<Problem>> {
        let tester = Rules::load(mods, self.art)?;
        let vm = &tester.vm;
        vm.role.set(Role::Test);
        vm.stage.set(Stage::Loading);
        let globals = || {
            let globals = vm.scratch_environment()?;
            globals.raw_set("test", api::create_table(vm, &TEST, Vec::new())?)?;
            Ok(globals)
        };
        let globals = globals().map_err(|failure: ScriptError| vec![Problem::new(failure.0)])?;
        let text = mods.text_at(&self.origin).unwrap_or_default();
        let run = || {
            vm.protected_call(&vm.compile(&self.origin.owner, &self.origin.file, text, Some(globals))?, ())
        };
        vm.with_budget(Budget::LOADING, run).map_err(|problem| vec![problem])?;
        let cases = vm.cases.take();
        Ok((tester, cases))
    }

    fn run_case(&self, place: usize, case: &TestCase) -> Result<(), Vec<Problem>> {
        const HIDDEN: &str = "it passes straight through, but not when the scripts are reloaded on the \
            way, so some state hides in a Lua local or follows the order of `pairs`; keep it in \
            `exile.state` or a `data` table";
        let own = |name: &str| Id::candidates(name, &self.origin.owner).next().unwrap_or_default();
        let mods = self.mods.clone().with_settings(
            case.setup.settings.iter().map(|(name, value)| (own(name), value.clone())).collect(),
        );
        let straight = self.run_once(&mods, place, false)?;
        let (hint, problems) = match self.run_once(&mods, place, true) {
            Ok(reloaded) if reloaded.hash().ok() == straight.hash().ok() => return Ok(()),
            Ok(reloaded) => (first_difference(&straight, &reloaded).unwrap_or_default(), Vec::new()),
            Err(problems) => (String::new(), problems),
        };
        Err([vec![Problem::at(case.body.origin.clone(), format!("{HIDDEN}{hint}"))], problems].concat())
    }

    /// Returns the state at the end.
    fn run_once(&self, mods: &ModSet, place: usize, relaunches: bool) -> Result<GameState, Vec<Problem>> {
        let (mut tester, cases) = self.load(mods)?;
        let here = |cause: &dyn std::fmt::Display| vec![Problem::at(self.origin.clone(), cause.to_string())];
        let case =
            cases.get(place).ok_or_else(|| here(&"the file has other cases under this case's settings"))?;
        let (mut rules, catalog) = (Rules::load(mods, self.art)?, tester.catalog());
        for (id, value) in mods.settings() {
            let unknown =
                || format!("does not exist{}", suggest(id, catalog.settings.iter().map(|it| &*it.id)));
            let setting = catalog.settings.iter().find(|it| it.id == *id);
            if let Some(flaw) = setting.map_or_else(|| Some(unknown()), |it| it.spec.validation_error(value))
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
        let zone = game
            .start(
                &mut rules,
                start,
                case.setup.seed.into(),
                NewHero { name: None, style: case.setup.style.clone() },
            )
            .and_then(|player| Ok(game.view(player)?.zone))
            .map_err(|refusal| here(&refusal))?;
        rules.flush_data(&mut game);

        tester.vm.bench.replace(Some(Box::new(TestHarness {
            interface: Interface::load(&rules)?,
            labels: Vec::new(),
            rules,
            bot: Bot::default(),
            reloads: relaunches,
            advance_count: 0,
        })));
        let outcome = tester.with_game(&mut game, zone, |vm| {
            let catch_up =
                || actions::advance(vm, 0, actions::Driver::None).map_err(|failure| Problem::new(failure.0));
            catch_up()?;
            vm.with_budget(Budget::TEST, || vm.call(&case.body, ()))?;
            catch_up()
        });
        // A rule that failed is the likelier cause of whatever the test then found.
        let mut problems = tester.vm.bench.take().map_or(Vec::new(), |mut bench| {
            [bench.rules.take_problems(), bench.interface.take_problems()].concat()
        });
        problems.extend(tester.take_problems().into_iter().chain(outcome.err()));
        if problems.is_empty() { Ok(game.state) } else { Err(problems) }
    }
}
