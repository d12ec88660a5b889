//! The interface of a test's game, worked by keys and labels as a player would.

use crate::{
    interface::{Align, DrawCommand, Interface, Label, UiAction, UiInput},
    rules::Rules,
    vm::ScriptResult,
};
use exile_data::{Id, Problem, suggest};
use exile_sim::{Command, Game, PlayerId};
use glam::Vec2;

pub const PLAYER: PlayerId = PlayerId(0);

const SIZE: Vec2 = Vec2::new(1280.0, 720.0);
const FRAME_SECONDS: f64 = 0.2;
/// The frames after an input, in which panels open and a double click runs out.
const SETTLING_FRAMES: usize = 4;

/// What the player does with the interface.
#[derive(Clone)]
pub enum Gesture {
    Press(Id),
    Click { label: String, is_right: bool },
    Type(String),
}

pub struct Screen {
    interface: Interface,
    seconds: f64,
    /// The text of the last frame, each with a point on it unless it is scrolled out of sight.
    labels: Vec<(String, Option<Vec2>)>,
}

fn point_on(label: &Label) -> Vec2 {
    let inwards = match label.align {
        Align::Left => 2.0,
        Align::Center => 0.0,
        Align::Right => -2.0,
    };
    Vec2::new(label.x + inwards, label.y)
}

impl Screen {
    pub fn load(rules: &Rules) -> Result<Self, Vec<Problem>> {
        Ok(Self { interface: Interface::load(rules)?, seconds: 0.0, labels: Vec::new() })
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.interface.take_problems()
    }

    pub fn labels(&self) -> Vec<String> {
        self.labels.iter().map(|(text, _)| text.clone()).collect()
    }

    /// Draws a frame without input, and drops what it asks for.
    pub fn draw(&mut self, game: &Game) -> ScriptResult<()> {
        self.frame(game, UiInput { pointer: Vec2::NEG_ONE, ..UiInput::default() })?;
        Ok(())
    }

    fn frame(&mut self, game: &Game, input: UiInput) -> ScriptResult<Vec<UiAction>> {
        let mut view = game.view(PLAYER)?;
        self.interface.filter_and_translate(&mut view);
        let output = self.interface.draw(&view, &UiInput { size: SIZE, seconds: self.seconds, ..input });
        let mut clip = None;
        self.labels.clear();
        for command in output.draw_commands {
            match command {
                DrawCommand::Clip(area) => clip = area,
                DrawCommand::Label(label) => {
                    let point =
                        Some(point_on(&label)).filter(|point| clip.is_none_or(|clip| clip.contains(*point)));
                    self.labels.push((label.text, point));
                }
                _ => {}
            }
        }
        Ok(output.actions)
    }

    fn find(&self, wanted: &str) -> ScriptResult<Vec2> {
        let in_sight = || self.labels.iter().filter(|(_, point)| point.is_some());
        let missing = || {
            format!("no label reads {wanted:?}{}", suggest(wanted, in_sight().map(|(text, _)| text.as_str())))
        };
        Ok(in_sight().rfind(|(text, _)| text == wanted).and_then(|(_, point)| *point).ok_or_else(missing)?)
    }

    /// Makes a gesture, lets the interface come to rest, and returns the commands that it has sent.
    pub fn perform(&mut self, game: &Game, gesture: &Gesture) -> ScriptResult<Vec<Command>> {
        let idle = || UiInput { pointer: Vec2::NEG_ONE, ..UiInput::default() };
        let mut input = match gesture {
            Gesture::Press(input) => {
                let key = game.content.inputs.get(input).keys.first().cloned();
                UiInput { pressed: vec![input.clone()], key, ..idle() }
            }
            Gesture::Type(text) => {
                let stroke = |letter| if letter == '\n' { "enter".into() } else { String::from(letter) };
                UiInput { typed: text.chars().map(stroke).collect(), ..idle() }
            }
            Gesture::Click { label, is_right } => {
                // A panel that the rules have just opened may still be sliding in.
                for _ in 0..SETTLING_FRAMES {
                    self.seconds += FRAME_SECONDS;
                    self.draw(game)?;
                }
                UiInput { pointer: self.find(label)?, clicks: [!is_right, *is_right], ..idle() }
            }
        };
        let mut commands = Vec::new();
        for _ in 0..=SETTLING_FRAMES {
            self.seconds += FRAME_SECONDS;
            for action in self.frame(game, std::mem::replace(&mut input, idle()))? {
                match action {
                    UiAction::Send(command) => commands.push(command),
                    UiAction::Press(pressed) => input.pressed.push(pressed),
                    UiAction::Remember(name, value) => self.interface.remember(name, &value),
                    _ => {}
                }
            }
        }
        Ok(commands)
    }
}
