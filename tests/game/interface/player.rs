//! Drives the interface without a window.

use super::legibility;
use crate::harness::*;
use exile_data::Value;
use exile_script::interface::{
    DrawCommand, Interface, Label, SavedGame, ShellState, UiAction, UiInput, UiOutput,
};
use exile_sim::GameStart;
use exile_storage::{LoadedMods, ModSource, Preferences};
use glam::{Vec2, vec2};
use std::path::Path;

/// A phone on its side, a phone upright, and a desktop window.
pub const SIZES: [Vec2; 3] = [vec2(852.0, 393.0), vec2(390.0, 844.0), vec2(1280.0, 720.0)];

/// A mod that gives the hero a few rare items.
pub const RICH: &str = "exile.on('hero_created', function(event)
  for _, id in ipairs({ 'cuirass', 'longbow', 'sabre', 'gravewind', 'map' }) do
    exile.import('base').roll_item(event.hero:give(id, { level = 9 }), 'rare')
  end
end)";

/// A game and its interface, which a test works by labels and pictures as a player would.
pub struct Player {
    pub game: Game,
    pub interface: Interface,
    pub preferences: Preferences,
    pub screen: UiInput,
    pub saves: Vec<SavedGame>,
    /// The actions that the interface asked for, apart from commands and key presses.
    pub actions: Vec<UiAction>,
}

impl Player {
    pub fn new(LoadedMods { rules, interface, .. }: LoadedMods, size: Vec2) -> Self {
        let screen = UiInput { size, pointer: Vec2::NEG_ONE, ..UiInput::default() };
        let game = Game::start(rules, 1, GameStart::Home);
        Self {
            game,
            interface,
            preferences: Preferences::default(),
            screen,
            saves: Vec::new(),
            actions: Vec::new(),
        }
    }

    pub fn with_example(name: &str) -> Self {
        let example = ModSource::from_path(&Path::new(ROOT).join("mods").join(name)).read().unwrap();
        Self::new(load_mods([example]).unwrap(), vec2(1280.0, 720.0))
    }

    /// Draws the interface once, carries out its actions, and runs one tick.
    pub fn frame(&mut self) -> UiOutput {
        self.screen.seconds += 0.1;
        if self.interface.shell().saves.len() != self.saves.len() {
            self.sync_shell();
        }
        let mut view = self.game.0.view(PLAYER).unwrap();
        self.interface.filter_and_translate(&mut view);
        let mut output = self.interface.draw(&view, &self.screen);
        self.screen.clicks = [false; 2];
        self.screen.scroll = 0.0;
        self.screen.pressed.clear();
        self.screen.key = None;
        self.screen.typed.clear();
        assert_eq!(texts(&self.interface.take_problems()), [""; 0]);
        for action in std::mem::take(&mut output.actions) {
            match action {
                UiAction::Send(command) => self.game.0.queue_command(PLAYER, command),
                UiAction::Press(input) => self.screen.pressed.push(input),
                other => self.apply(other),
            }
        }
        self.game.run(1);
        output
    }

    pub fn apply(&mut self, action: UiAction) {
        self.preferences.apply(&action);
        self.sync_shell();
        self.actions.push(action);
    }

    fn sync_shell(&mut self) {
        self.interface
            .set_shell(ShellState { saves: self.saves.clone(), ..self.preferences.to_shell_state() });
    }

    /// Sets one of the options that the base game's interface stores itself.
    pub fn remember(&mut self, name: &str, value: Value) {
        self.apply(UiAction::Remember(format!("base:{name}").as_str().into(), value));
    }

    pub fn labels(&mut self) -> Vec<Label> {
        self.frame();
        let mut labels = Vec::new();
        for command in self.frame().draw_commands {
            if let DrawCommand::Label(label) = command {
                labels.push(label);
            }
        }
        labels
    }

    /// Whether any label contains these words.
    pub fn shows(&mut self, words: &str) -> bool {
        self.labels().iter().any(|label| label.text.contains(words))
    }

    pub fn press(&mut self, input: &str) {
        self.screen.pressed.push(format!("base:{input}").as_str().into());
        self.frame();
    }

    pub fn click_at(&mut self, position: Vec2) {
        self.screen.pointer = position;
        self.screen.clicks = [true, false];
        self.frame();
        self.screen.pointer = Vec2::NEG_ONE;
    }

    /// Clicks the topmost label with exactly this text, or its translation.
    #[track_caller]
    pub fn click(&mut self, text: &str) {
        let position = self.position_of(text);
        self.click_at(position);
    }

    /// Clicks the label with this text that is in the row of another.
    #[track_caller]
    pub fn click_beside(&mut self, row: &str, text: &str) {
        let y = self.position_of(row).y;
        let label = self.labels().into_iter().rfind(|label| label.text == text && (label.y - y).abs() < 4.0);
        let label = label.unwrap_or_else(|| panic!("no {text:?} beside {row:?}"));
        self.click_at(vec2(label.x, label.y));
    }

    pub fn scroll_at(&mut self, position: Vec2, notches: f32) {
        self.screen.pointer = position;
        self.screen.scroll = notches;
        self.frame();
        self.screen.pointer = Vec2::NEG_ONE;
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.screen.held = vec!["mouse_left".into()];
        self.screen.clicks = [true, false];
        for position in [from, from.midpoint(to), to] {
            self.screen.pointer = position;
            self.frame();
        }
        self.screen.held.clear();
        self.wait();
        self.screen.pointer = Vec2::NEG_ONE;
    }

    pub fn type_text(&mut self, text: &str) {
        self.screen.typed = text.chars().map(String::from).collect();
        self.frame();
    }

    #[track_caller]
    pub fn tap_picture(&mut self, model: &str) {
        let position = self.pictures(model).pop().unwrap_or_else(|| panic!("no {model}"));
        self.click_at(position);
    }

    /// What cannot be read or reached, once all has come to rest.
    pub fn flaws(&mut self) -> Vec<String> {
        self.frame();
        self.frame();
        self.flaws_of_next_frame()
    }

    pub fn flaws_of_next_frame(&mut self) -> Vec<String> {
        let size = self.screen.size;
        let output = self.frame();
        let mut flaws = legibility::flaws(&output.draw_commands, &self.interface.fonts(), size);
        let is_outside = |position: &&Vec2| position.cmple(Vec2::ZERO).any() || position.cmpge(size).any();
        flaws.extend(output.click_targets.iter().filter(is_outside).map(|at| format!("a button is at {at}")));
        flaws
    }

    #[track_caller]
    pub fn expect_to_fit(&mut self, what: &str) {
        assert_eq!(self.flaws(), [""; 0], "{what} at {}", self.screen.size);
    }

    pub fn with(lua: &str, size: Vec2) -> Self {
        Self::new(load(lua).unwrap(), size)
    }

    /// Lets enough time pass that the next click is no double click.
    pub fn wait(&mut self) {
        for _ in 0..8 {
            self.frame();
        }
    }

    pub fn pictures(&mut self, model: &str) -> Vec<Vec2> {
        self.wait();
        let mut positions = Vec::new();
        for command in self.frame().draw_commands {
            if let DrawCommand::Picture(picture) = command
                && picture.model.name() == model
            {
                positions.push(vec2(picture.x, picture.y));
            }
        }
        positions
    }

    #[track_caller]
    pub fn position_of(&mut self, text: &str) -> Vec2 {
        self.wait();
        let text = self.interface.translate(text);
        let shown = legibility::shown_labels(&self.frame().draw_commands, &self.interface.fonts());
        let Some(found) = shown.iter().rfind(|shown| shown.label.text == text) else {
            panic!("no {text:?} in {:?}", shown.iter().map(|shown| &shown.label.text).collect::<Vec<_>>());
        };
        found.visible.centre()
    }

    pub fn right_click_at(&mut self, position: Vec2) {
        self.screen.pointer = position;
        self.screen.clicks = [false, true];
        self.frame();
        self.wait();
    }

    pub fn double_click_at(&mut self, position: Vec2) {
        self.click_at(position);
        self.frame();
        self.click_at(position);
        self.wait();
    }
}
