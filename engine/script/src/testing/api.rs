//! The `test` table.

use super::{
    context::{Setup, TestCase, TestContext},
    harness::Driver,
    screen::{Gesture, PLAYER},
};
use crate::{
    api::{Api, api},
    vm::{ScriptResult, Vm},
};
use exile_data::{Callback, EntityId, Id, Value};
use exile_sim::{Command, Menu, NewHero, TICKS_PER_SECOND, content::InputAction, view::View};
use glam::Vec2;
use std::sync::LazyLock;

const MAX_ORDER_TICKS: u32 = 60 * TICKS_PER_SECOND;

fn run_command(vm: &Vm, test: &TestContext, command: Command) -> ScriptResult<()> {
    test.advance(vm, MAX_ORDER_TICKS, Driver::Command(command))
}

fn skill_command(vm: &Vm, test: &TestContext, skill: &Id, enemy: Option<EntityId>) -> ScriptResult<Command> {
    test.advance(vm, 1, Driver::None)?;
    let game = vm.game()?;
    let view = game.view(PLAYER)?;
    let slot = view.slot_with(skill).ok_or_else(|| format!("`{skill}` is in none of the hero's slots"))?;
    let ahead = view.hero.body.position + view.hero.body.facing;
    Ok(Command::Skill { slot, aim: enemy.map_or(Ok(ahead), |enemy| game.position(enemy))?, target: enemy })
}

fn input_command(view: &View, id: Id, aim: Option<Vec2>) -> ScriptResult<Command> {
    let input = view.content.inputs.get(&id);
    let body = view.hero.body;
    let aim = aim.unwrap_or(body.position + body.facing);
    match input.does {
        InputAction::Event => Ok(Command::Input { input: id, aim }),
        InputAction::Dodge => Ok(Command::Dodge(aim - body.position)),
        InputAction::Skill => Ok(Command::Skill {
            slot: view.slot_of(input).ok_or("the hero has no skill for that input")?,
            aim,
            target: None,
        }),
        other => Err(format!("a test cannot press an input that does {:?}", other.word()).into()),
    }
}

fn format_value(value: &Value) -> String {
    if value.is_nil() { "nil".into() } else { value.to_json().to_string() }
}

fn seconds_to_ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

pub static TEST: LazyLock<Api<TestContext>> = LazyLock::new(|| Api {
    name: "test",
    doc: "What a file in `tests/` has beside `exile`. The player's actions let time pass until they are done.",
    is_class: false,
    bindings: api! {
        context test;

        /// Adds a test. Its body runs in a fresh game, in which `exile.world` is the hero's zone.
        fn case(vm, name: String, setup: Setup, body: Callback => signature("fun()")) {
            vm.expect_loading("test.case")?;
            test.cases.borrow_mut().push(TestCase { name, setup, body });
            Ok(())
        }

        /// The first player's hero.
        get hero(vm) -> EntityId {
            Ok(vm.game()?.hero_of(PLAYER).ok_or("there is no hero")?)
        }

        /// The menu that is open.
        get menu(vm) -> Option<Menu> {
            Ok(vm.game()?.view(PLAYER)?.menu.cloned())
        }

        /// The text that the interface drew when time last passed, on a window of 1280 by 720.
        get labels(vm) -> Vec<String> {
            Ok(test.harness.borrow().as_ref().ok_or("there is no test running")?.screen.labels())
        }

        /// What rules have published under a key with `show`.
        fn shown(vm, key: String) -> Value {
            let game = vm.game()?;
            let [for_all, for_hero] = game.view(PLAYER)?.shown;
            Ok(for_hero.get(&key).or(for_all.get(&key)).cloned().unwrap_or_default())
        }

        /// Does what is queued, such as damage and travel, and lets time pass.
        /// Read `data` tables anew afterwards.
        fn advance(vm, seconds: Option<f32> => range(0, 3600)) {
            test.advance(vm, seconds_to_ticks(seconds.unwrap_or_default()), Driver::None)
        }

        /// Lets the bot play.
        fn play(vm, seconds: f32 => range(0, 3600)) {
            test.advance(vm, seconds_to_ticks(seconds), Driver::Bot)
        }

        /// The player clicks on the ground.
        fn walk_to(vm, to: Vec2) {
            run_command(vm, test, Command::WalkTo(to))
        }

        /// The player clicks on a prop or an item, which the hero must be able to see.
        fn r#use(vm, thing: EntityId) {
            test.advance(vm, 1, Driver::None)?;
            if !vm.game()?.view(PLAYER)?.find(thing).is_some_and(|entity| entity.usable) {
                return Err("the hero does not see that, or it has no use".into());
            }
            run_command(vm, test, Command::Interact(thing))
        }

        /// The player uses one of the hero's skills, on an enemy or else straight ahead.
        fn use_skill(vm, skill: Id => of("skill"), enemy: Option<EntityId>) {
            run_command(vm, test, skill_command(vm, test, &skill, enemy)?)
        }

        /// The player holds a skill's button for that long, as for one that is channelled or charged, and lets go.
        fn hold(vm, skill: Id => of("skill"), seconds: f32 => range(0, 3600), enemy: Option<EntityId>) {
            test.advance(vm, seconds_to_ticks(seconds), Driver::Hold(skill_command(vm, test, &skill, enemy)?))
        }

        /// The player answers the open menu, counting from 1.
        fn choose(vm, choice: u32 => range(1, 1e9)) {
            let index = choice as usize - 1;
            let menu = vm.game()?.view(PLAYER)?.menu.cloned();
            if menu.ok_or("no menu is open")?.choices.get(index).is_none_or(|choice| choice.disabled) {
                return Err(format!("the menu has no choice {choice} that can be picked").into());
            }
            run_command(vm, test, Command::Choose(Some(index)))
        }

        /// The player presses an input that fires an event, uses a skill or dodges. The interface hears it too, so
        /// it opens panels. The pointer is at `aim`, or else just ahead of the hero.
        fn press(vm, input: Id => of("input"), aim: Option<Vec2>) {
            let pressed = input_command(&vm.game()?.view(PLAYER)?, input.clone(), aim)?;
            test.advance(vm, 0, Driver::Gesture(Gesture::Press(input)))?;
            run_command(vm, test, pressed)
        }

        /// The player clicks the topmost label that reads exactly so, as it is in `labels`.
        fn click(vm, label: String) {
            test.advance(vm, 0, Driver::Gesture(Gesture::Click { label, is_right: false }))
        }

        /// Like `click`, with the right button.
        fn right_click(vm, label: String) {
            test.advance(vm, 0, Driver::Gesture(Gesture::Click { label, is_right: true }))
        }

        /// The player types into the interface. A line break is Enter.
        fn r#type(vm, text: String) {
            test.advance(vm, 0, Driver::Gesture(Gesture::Type(text)))
        }

        /// The scripts start afresh, as when a file is saved: locals are lost, and `scripts_reloaded` fires.
        fn reload(vm) {
            test.advance(vm, 0, Driver::Reload(None))
        }

        /// Takes all that this mod's data holds now as saved by that older version, and loads it. The migrations
        /// since then run.
        fn upgrade_from(vm, version: String) {
            let owner = vm.calling_mod();
            let current = &vm.mods.get(&owner).ok_or("only a mod has versions")?.manifest.version;
            let older = semver::Version::parse(&version).map_err(|_| format!("{version:?} is no version, such as \"1.0.0\""))?;
            if older >= *current {
                return Err(format!("{older} is not older than this mod, which is {current}").into());
            }
            test.advance(vm, 0, Driver::Reload(Some((owner, older.to_string()))))
        }

        /// The interface calls `ui.request`.
        fn request(vm, name: String, data: Value) {
            run_command(vm, test, Command::Request { name, data })
        }

        /// A guest joins with a throwaway hero, which is returned.
        fn join(vm, name: Option<String>, style: Option<String>) -> EntityId {
            test.advance(vm, 0, Driver::Join(NewHero { name, style, ..NewHero::default() }))?;
            Ok(vm.game()?.heroes().last().ok_or("there is no hero")?)
        }

        /// The guest who plays that hero leaves.
        fn leave(vm, hero: EntityId) {
            let guest = vm.game()?.player_of(hero).filter(|player| *player != PLAYER);
            test.advance(vm, 0, Driver::Leave(guest.ok_or("that is no guest's hero")?))
        }

        /// Fails unless both are the same; tables are compared by what they hold.
        fn equal(_vm, found: Value, expected: Value) {
            if found != expected {
                return Err(format!("expected {}, found {}", format_value(&expected), format_value(&found)).into());
            }
            Ok(())
        }

        /// Fails unless two numbers are within a margin of each other, 0.01 by default.
        fn near(_vm, found: f64, expected: f64, margin: Option<f64>) {
            let is_near = (found - expected).abs() <= margin.unwrap_or(0.01);
            if is_near { Ok(()) } else { Err(format!("expected about {expected}, found {found}").into()) }
        }
    },
});
