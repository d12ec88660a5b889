//! The part of the `ui` table that acts: on the hero, the saved games and the player's options.

use crate::{
    api::{Binding, api},
    catalog::Catalog,
    interface::{
        context::UiContext,
        shell::{Coop, Options, SavedGame, UiAction},
    },
    vm::{ScriptResult, Vm},
};
use exile_data::{Id, Typed, Value};
use exile_sim::{Command, NewHero, content::is_key_name};
use std::cell::RefCell;

const MAX_ACTIONS: usize = 64;
const MAX_REMEMBERED_BYTES: usize = 1024;

fn push_action(vm: &Vm, ui: &RefCell<UiContext>, action: UiAction) -> ScriptResult<()> {
    vm.expect_drawing()?;
    let mut context = ui.borrow_mut();
    if context.output.actions.len() - context.first_action >= MAX_ACTIONS {
        return Err(format!("an element can do at most {MAX_ACTIONS} things in a frame").into());
    }
    context.output.actions.push(action);
    Ok(())
}

fn push_title_action(vm: &Vm, ui: &RefCell<UiContext>, action: UiAction) -> ScriptResult<()> {
    let is_title = ui.borrow().is_title;
    if is_title {
        push_action(vm, ui, action)
    } else {
        Err("do this on the title screen; see `ui.leave_game`".into())
    }
}

fn take_focus(vm: &Vm, ui: &RefCell<UiContext>) -> ScriptResult<()> {
    let output = &mut ui.borrow_mut().output;
    output.has_focus = true;
    output.click_targets.clear();
    vm.expect_drawing()
}

pub fn bindings() -> Vec<Binding<RefCell<UiContext>>> {
    api! {
        context ui;

        /// Answers the open menu with a choice, counted from 1. Nil closes it.
        fn choose(vm, choice: Option<u32> => range(1, 1e9)) {
            push_action(vm, ui, UiAction::Send(Command::Choose(choice.map(|choice| choice as usize - 1))))
        }

        /// Uses the skill in a slot, counted from 1, towards the ground at a point of the screen, or else on the
        /// nearest enemy.
        fn use_skill(vm, slot: u8 => range(1, 32), at: Option<glam::Vec2> => range(-1e5, 1e5)) {
            push_action(vm, ui, UiAction::UseSkill(usize::from(slot) - 1, at))
        }

        /// Does what a key of an input would, as for a button on the screen.
        fn press(vm, input: Id => of("input")) {
            push_action(vm, ui, UiAction::Press(input))
        }

        /// Asks the rules for something; they hear it as the `request` event.
        fn request(vm, name: String, data: Value) {
            push_action(vm, ui, UiAction::Send(Command::Request { name, data }))
        }

        /// Says that a panel is open on this frame, so that a gamepad moves the pointer and not the hero. It
        /// steps to what can be clicked from here on.
        fn focus(vm) {
            take_focus(vm, ui)
        }

        /// Like `focus`, and for this frame also keeps all keys from the hero and, unless in co-op, stops time.
        fn pause(vm) {
            ui.borrow_mut().output.is_paused = true;
            take_focus(vm, ui)
        }

        /// The saves of this game, the latest first. They are listed on the title screen alone.
        get saves(vm) -> Vec<SavedGame> {
            Ok(ui.borrow().shell.saves.clone())
        }

        /// On the title screen, begins a game in a new slot. Rules get the style, the look and the mode, each of up to
        /// 40 letters, with `hero_created`.
        fn new_game(vm, name: Option<String>, style: Option<String>, look: Option<String>, mode: Option<String>) {
            push_title_action(vm, ui, UiAction::NewGame(NewHero { name, style, look, mode }))
        }

        /// On the title screen, begins a game that is recorded but not saved, and in which all chance follows the
        /// name. Rules get that with `hero_created`.
        fn new_challenge(vm, name: String, style: Option<String>) {
            push_title_action(vm, ui, UiAction::NewChallenge(name, NewHero { style, ..NewHero::default() }))
        }

        /// The whole days since 1970 began, in UTC.
        get today(vm) -> u32 {
            let since = exile_os::time::system_time().duration_since(std::time::UNIX_EPOCH).unwrap_or_default();
            Ok((since.as_secs() / 86_400) as u32)
        }

        /// On the title screen, goes on with a saved game.
        fn load_game(vm, slot: u32) {
            push_title_action(vm, ui, UiAction::LoadGame(slot))
        }

        /// On the title screen, moves a saved game to the folder `deleted`.
        fn delete_game(vm, slot: u32) {
            push_title_action(vm, ui, UiAction::DeleteGame(slot))
        }

        /// On the title screen, and on a frame with a click or a key, copies a saved game to the player's downloads.
        fn export_game(vm, slot: u32) {
            push_title_action(vm, ui, UiAction::ExportGame(slot))
        }

        /// Whether the game runs in a browser, where it can neither host nor close its window.
        get in_browser(vm) -> bool {
            Ok(cfg!(target_family = "wasm"))
        }

        /// On the title screen, asks for the `backups` of a saved game. They are in `saves` from the next frame on.
        fn list_backups(vm, slot: u32) {
            push_title_action(vm, ui, UiAction::ListBackups(slot))
        }

        /// On the title screen, makes a backup the latest save of its slot. The one that it replaces becomes a backup.
        fn restore_game(vm, slot: u32, backup: u32) {
            push_title_action(vm, ui, UiAction::RestoreGame { slot, backup })
        }

        /// Saves, and goes to the title screen.
        fn leave_game(vm) {
            push_action(vm, ui, UiAction::LeaveGame)
        }

        /// Saves, and closes the window.
        fn quit(vm) {
            push_action(vm, ui, UiAction::Quit)
        }

        /// "host" while others can join this game, "guest" in another player's, and else nil.
        get coop(vm) -> Option<Coop> {
            Ok(ui.borrow().shell.coop)
        }

        /// Opens the engine's screen for hosting this game, which has the invitation.
        fn open_hosting(vm) {
            push_action(vm, ui, UiAction::OpenHosting)
        }

        /// Opens the engine's screen for taking this hero to another player's game. On the title screen, call
        /// `load_game` or `new_game` first.
        fn open_joining(vm) {
            push_action(vm, ui, UiAction::OpenJoining)
        }

        /// Opens the engine's mod screen.
        fn open_mods(vm) {
            push_action(vm, ui, UiAction::OpenMods)
        }

        /// Whether another game is installed.
        get has_other_games(vm) -> bool {
            Ok(ui.borrow().shell.has_other_games)
        }

        /// Opens the mod screen at its list of games.
        fn open_games(vm) {
            push_action(vm, ui, UiAction::OpenGames)
        }

        /// On the title screen, and on a frame with a click or a key, has the engine offer to fetch and switch to
        /// the mods that a save was played with.
        fn use_mods_of(vm, slot: u32) {
            push_title_action(vm, ui, UiAction::UseModsOf(slot))
        }

        /// How the player has set the game.
        get options(vm) -> Options {
            Ok(ui.borrow().shell.options.clone())
        }

        /// Changes one of the `options`, and keeps it. In another player's game, this and `bind` work only on a frame
        /// with a click or a key, and the player is asked at home whether to keep the change.
        fn set_option(vm, name: String, value: Value) {
            ui.borrow().shell.options.with(&name, &value)?;
            push_action(vm, ui, UiAction::SetOption(name, value))
        }

        /// An input's keys, as the player has bound them.
        fn keys(vm, input: Id => of("input")) -> Vec<String> {
            Ok(ui.borrow().shell.keys.get(&input).cloned().unwrap_or_default())
        }

        /// Gives an input other keys, or with nil its own again, and keeps that.
        fn bind(vm, input: Id => of("input"), keys: Option<Vec<String>> => length(0, 8)) {
            match keys.iter().flatten().find(|key| !is_key_name(key)) {
                Some(key) => Err(format!("there is no key {key:?}").into()),
                None => push_action(vm, ui, UiAction::Bind(input, keys)),
            }
        }

        /// Keeps a boolean, number or short text for this mod with the player's options, or in another player's game
        /// until the visit ends. Nil forgets it.
        fn remember(vm, name: String, value: Value) {
            let is_plain = matches!(value, Value::Nil | Value::Bool(_) | Value::Number(_) | Value::Text(_));
            if !is_plain || value.approximate_size() > MAX_REMEMBERED_BYTES {
                return Err("only a boolean, a number or a short text can be remembered".into());
            }
            push_action(vm, ui, UiAction::Remember(Catalog::new_id(&name, &vm.calling_mod())?, value))
        }

        /// What this mod has remembered under a name.
        fn recall(vm, name: String) -> Value {
            let name = Catalog::new_id(&name, &vm.calling_mod())?;
            Ok(ui.borrow().shell.remembered.get(&name).map(Typed::to_value).unwrap_or_default())
        }
    }
}
