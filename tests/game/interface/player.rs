//! Drives the interface without a window.

use crate::harness::*;
use exile_script::interface::{Align, DrawCommand, Interface, Label, UiAction, UiInput, UiOutput};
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

/// An estimate of a text's width. The real font is narrower.
fn text_width(text: &str, size: f32) -> f32 {
    text.chars().count() as f32 * size * 0.55
}

/// A game and its interface, which a test works by labels and pictures as a player would.
pub struct Player {
    pub game: Game,
    pub interface: Interface,
    pub preferences: Preferences,
    pub screen: UiInput,
    /// The actions that the interface asked for, apart from commands and key presses.
    pub actions: Vec<UiAction>,
}

impl Player {
    pub fn new(LoadedMods { rules, interface, .. }: LoadedMods, size: Vec2) -> Self {
        let screen = UiInput { size, pointer: Vec2::NEG_ONE, ..UiInput::default() };
        let game = Game::start(rules, 1, GameStart::Home);
        Self { game, interface, preferences: Preferences::default(), screen, actions: Vec::new() }
    }

    pub fn with_example(name: &str) -> Self {
        let example = ModSource::from_path(&Path::new(ROOT).join("mods").join(name)).read().unwrap();
        Self::new(load_mods([example]).unwrap(), vec2(1280.0, 720.0))
    }

    /// Draws the interface once, carries out its actions, and runs one tick.
    pub fn frame(&mut self) -> UiOutput {
        self.screen.seconds += 0.1;
        let mut view = self.game.0.view(PLAYER).unwrap();
        self.interface.filter_and_translate(&mut view);
        let mut output = self.interface.draw(&view, &self.screen, text_width);
        self.screen.clicks = [false; 2];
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
        self.interface.set_shell(self.preferences.to_shell_state());
        self.actions.push(action);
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

    /// Clicks the topmost label with exactly this text.
    #[track_caller]
    pub fn click(&mut self, text: &str) {
        let label = self
            .labels()
            .into_iter()
            .rfind(|label| label.text == text)
            .unwrap_or_else(|| panic!("no {text:?}"));
        self.click_at(vec2(label.x, label.y));
    }

    pub fn tap_picture(&mut self, model: &str) {
        let position_of = |command| match command {
            DrawCommand::Picture(picture) if picture.model.name() == model => {
                Some(vec2(picture.x, picture.y))
            }
            _ => None,
        };
        self.frame();
        let position = self.frame().draw_commands.into_iter().rev().find_map(position_of).unwrap();
        self.click_at(position);
    }

    /// Asserts that every label is legible and on the screen, and that every click target is too.
    #[track_caller]
    pub fn expect_to_fit(&mut self, what: &str) {
        let size = self.screen.size;
        for Label { text, x, y, size: height, align, .. } in self.labels() {
            let width = text_width(&text, height);
            let left = match align {
                Align::Center => x - width * 0.5,
                Align::Right => x - width,
                _ => x,
            };
            let fits = left >= 0.0
                && left + width <= size.x
                && (0.0..size.y).contains(&y)
                && (height >= 8.0 || text.is_empty());
            assert!(fits, "{what} at {size}: {text:?} is at {left}, {y} with size {height}");
        }
        let targets = self.frame().click_targets;
        assert!(
            targets.iter().all(|position| position.cmpgt(Vec2::ZERO).all() && position.cmplt(size).all()),
            "{what} at {size}"
        );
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

    pub fn position_of(&mut self, text: &str) -> Vec2 {
        self.wait();
        let label = self.labels().into_iter().rfind(|label| label.text == text).expect(text);
        vec2(label.x, label.y)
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
