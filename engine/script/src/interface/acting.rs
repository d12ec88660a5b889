//! The part of the `ui` table that acts: on the hero, the saved games and the player's options.

use super::{Coop, Options, SavedGame, UiAction, drawing::expect_drawing};
use crate::{
    Catalog,
    api::{Member, api},
    vm::{Outcome, Vm},
};
use exile_data::{Id, Typed, Value};
use exile_sim::{Command, NewHero, content::is_key_name};

const MAX_ACTIONS: usize = 64;
const MAX_REMEMBERED_BYTES: usize = 1024;

fn push_action(vm: &Vm, act: UiAction) -> Outcome<()> {
    expect_drawing(vm)?;
    let mut frame = vm.frame.borrow_mut();
    if frame.output.actions.len() - frame.first_action >= MAX_ACTIONS {
        return Err(format!("an element can do at most {MAX_ACTIONS} things in a frame").into());
    }
    frame.output.actions.push(act);
    Ok(())
}

fn push_title_action(vm: &Vm, wanted: UiAction) -> Outcome<()> {
    let is_title = vm.frame.borrow().is_title;
    if is_title {
        push_action(vm, wanted)
    } else {
        Err("do this on the title screen; see `ui.leave_game`".into())
    }
}

fn take_focus(vm: &Vm) -> Outcome<()> {
    let drawing = &mut vm.frame.borrow_mut().output;
    drawing.has_focus = true;
    drawing.click_targets.clear();
    expect_drawing(vm)
}

pub fn members() -> Vec<Member> {
    api! {
        /// Answers the open menu with a choice, counted from 1. Nil closes it.
        fn choose(vm, choice: Option<u32> => range(1, 1e9)) {
            push_action(vm, UiAction::Send(Command::Choose(choice.map(|choice| choice as usize - 1))))
        }

        /// Uses the skill in a slot, counted from 1, on the nearest enemy.
        fn use_skill(vm, slot: u8 => range(1, 32)) {
            push_action(vm, UiAction::UseSkill(usize::from(slot) - 1))
        }

        /// Does what a key of an input would, as for a button on the screen.
        fn press(vm, input: Id => of("input")) {
            push_action(vm, UiAction::Press(input))
        }

        /// Asks the rules for something; they hear it as the `request` event.
        fn request(vm, name: String, data: Value) {
            push_action(vm, UiAction::Send(Command::Request { name, data }))
        }

        /// Says that a panel is open on this frame, so that a gamepad moves the pointer and not the hero. It
        /// steps to what can be clicked from here on.
        fn focus(vm) {
            take_focus(vm)
        }

        /// Like `focus`, and for this frame also keeps all keys from the hero and, unless in co-op, stops time.
        fn pause(vm) {
            vm.frame.borrow_mut().output.is_paused = true;
            take_focus(vm)
        }

        /// The saves of this game, the latest first. They are listed on the title screen alone.
        get saves(vm) -> Vec<SavedGame> {
            Ok(vm.frame.borrow().shell.saves.clone())
        }

        /// On the title screen, begins a game in a new slot. Rules get the style with `hero_created`.
        fn new_game(vm, name: Option<String>, style: Option<String>) {
            push_title_action(vm, UiAction::NewGame(NewHero { name, style }))
        }

        /// On the title screen, goes on with a saved game.
        fn load_game(vm, slot: u32) {
            push_title_action(vm, UiAction::LoadGame(slot))
        }

        /// On the title screen, moves a saved game to the folder `deleted`.
        fn delete_game(vm, slot: u32) {
            push_title_action(vm, UiAction::DeleteGame(slot))
        }

        /// On the title screen, asks for the `backups` of a saved game. They are in `saves` from the next frame on.
        fn list_backups(vm, slot: u32) {
            push_title_action(vm, UiAction::ListBackups(slot))
        }

        /// On the title screen, makes a backup the latest save of its slot. The one that it replaces becomes a backup.
        fn restore_game(vm, slot: u32, backup: u32) {
            push_title_action(vm, UiAction::RestoreGame { slot, backup })
        }

        /// Saves, and goes to the title screen.
        fn leave_game(vm) {
            push_action(vm, UiAction::LeaveGame)
        }

        /// Saves, and closes the window.
        fn quit(vm) {
            push_action(vm, UiAction::Quit)
        }

        /// "host" while others can join this game, "guest" in another player's, and else nil.
        get coop(vm) -> Option<Coop> {
            Ok(vm.frame.borrow().shell.coop)
        }

        /// Opens the engine's screen for hosting this game, which has the invitation.
        fn open_hosting(vm) {
            push_action(vm, UiAction::OpenHosting)
        }

        /// Opens the engine's screen for taking this hero to another player's game. On the title screen, call
        /// `load_game` or `new_game` first.
        fn open_joining(vm) {
            push_action(vm, UiAction::OpenJoining)
        }

        /// Opens the engine's mod screen.
        fn open_mods(vm) {
            push_action(vm, UiAction::OpenMods)
        }

        /// How the player has set the game.
        get options(vm) -> Options {
            Ok(vm.frame.borrow().shell.options.clone())
        }

        /// Changes one of the `options`, and keeps it. In another player's game, this and `bind` work only on a frame
        /// with a click or a key, and the player is asked at home whether to keep the change.
        fn set_option(vm, name: String, value: Value) {
            vm.frame.borrow().shell.options.with(&name, &value)?;
            push_action(vm, UiAction::SetOption(name, value))
        }

        /// An input's keys, as the player has bound them.
        fn keys(vm, input: Id => of("input")) -> Vec<String> {
            Ok(vm.frame.borrow().shell.keys.get(&input).cloned().unwrap_or_default())
        }

        /// Gives an input other keys, or with nil its own again, and keeps that.
        fn bind(vm, input: Id => of("input"), keys: Option<Vec<String>> => length(0, 8)) {
            match keys.iter().flatten().find(|key| !is_key_name(key)) {
                Some(key) => Err(format!("there is no key {key:?}").into()),
                None => push_action(vm, UiAction::Bind(input, keys)),
            }
        }

        /// Keeps a boolean, number or short text for this mod with the player's options, or in another player's game
        /// until the visit ends. Nil forgets it.
        fn remember(vm, name: String, value: Value) {
            let is_plain = matches!(value, Value::Nil | Value::Bool(_) | Value::Number(_) | Value::Text(_));
            if !is_plain || value.approximate_size() > MAX_REMEMBERED_BYTES {
                return Err("only a boolean, a number or a short text can be remembered".into());
            }
            push_action(vm, UiAction::Remember(Catalog::new_id(&name, &vm.calling_mod())?, value))
        }

        /// What this mod has remembered under a name.
        fn recall(vm, name: String) -> Value {
            let name = Catalog::new_id(&name, &vm.calling_mod())?;
            Ok(vm.frame.borrow().shell.remembered.get(&name).map(Typed::to_value).unwrap_or_default())
        }
    }
}
