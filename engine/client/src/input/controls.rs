//! Turns keys and the pointer into commands.

use super::InputState;
use exile_data::{EntityId, Id};
use exile_map::Camera;
use exile_script::interface::{Device, ShellState};
use exile_sim::{
    Command, Content,
    content::{Input, InputAction, SkillPurpose},
    view::{EntityView, View},
};
use glam::Vec2;

/// The seconds after which a click on the ground has become steering.
const HOLD_SECONDS: f32 = 0.2;
/// A skill that is ready within this many seconds is worth asking for.
const SKILL_BUFFER_SECONDS: f32 = 0.13;

const LEFT_BUTTON: &str = "mouse_left";

/// How far ahead a gamepad aims, in tiles.
const STICK_AIM_DISTANCE: f32 = 4.5;

/// What the held key of the pointer was first pressed on.
#[derive(Clone, Copy, Default, PartialEq)]
enum MouseHold {
    #[default]
    Idle,
    Ground(f32),
    Enemy(EntityId),
    InPlace,
}

#[derive(Default)]
pub struct Controls {
    /// Whether skills go towards the pointer from where the hero stands.
    pub pointer_aim: bool,
    /// Whether the left button went down on a panel or used something, so that it does no more until it is let go.
    is_left_spent: bool,
    mouse_hold: MouseHold,
    steering: Vec2,
}

/// What the pointer is over.
pub struct PointerTarget<'a> {
    pub ground: Vec2,
    pub hovered: Option<&'a EntityView>,
    /// Whether the interface has the pointer, so that the world does not get it.
    pub is_captured: bool,
}

/// An input whose key is down.
#[derive(Clone, Copy)]
pub struct HeldInput<'a> {
    pub id: &'a Id,
    pub input: &'a Input,
    pub is_new: bool,
    pub is_mouse_button: bool,
    is_left_button: bool,
}

impl<'a> HeldInput<'a> {
    /// Every input that is down. `pressed` are the inputs that the interface pressed for the player.
    pub fn all(content: &'a Content, shell: &ShellState, keys: &InputState, pressed: &[Id]) -> Vec<Self> {
        let held = |(id, input): (&'a Id, &'a Input)| {
            // A finger counts as the left button, but always does what the pointer does.
            let is_heard = |key: &&String| keys.device != Device::Touch || *key != LEFT_BUTTON;
            let bound = || shell.keys.get(id).into_iter().flatten().filter(is_heard);
            let key = bound().find(|key| keys.is_held(key));
            let is_new = pressed.contains(id) || bound().any(|key| keys.was_pressed(key));
            let is_mouse_button = key.is_some_and(|key| key.starts_with("mouse"));
            let is_left_button = key.is_some_and(|key| key == LEFT_BUTTON);
            (is_new || key.is_some()).then_some(Self { id, input, is_new, is_mouse_button, is_left_button })
        };
        content.inputs.iter().filter_map(held).collect()
    }
}

/// The key that walks to, attacks or uses what is under the pointer.
#[derive(Clone, Copy)]
struct PointerButton {
    is_new: bool,
    is_held: bool,
    /// Whether the key for attacking in place is held too.
    is_standing: bool,
}

impl PointerButton {
    fn new(keys: &InputState, held: &[HeldInput], content: &Content) -> Self {
        let is_defined = |action| content.inputs.iter().any(|(_, input)| input.does == action);
        let find = |action| held.iter().find(|held| held.input.does == action);
        let has_shift = keys.is_held("left_shift") || keys.is_held("right_shift");
        let is_standing =
            if is_defined(InputAction::Stand) { find(InputAction::Stand).is_some() } else { has_shift };
        if keys.device == Device::Touch || !is_defined(InputAction::Pointer) {
            return Self {
                is_new: keys.was_pressed(LEFT_BUTTON),
                is_held: keys.is_held(LEFT_BUTTON),
                is_standing,
            };
        }
        let bound = find(InputAction::Pointer);
        Self { is_new: bound.is_some_and(|bound| bound.is_new), is_held: bound.is_some(), is_standing }
    }
}

/// The screen's diagonals are the world's axes.
fn screen_to_world_direction(on_screen: Vec2) -> Vec2 {
    Vec2::new(on_screen.y + on_screen.x, on_screen.y - on_screen.x).normalize_or_zero()
}

impl Controls {
    pub fn commands(
        &mut self,
        keys: &InputState,
        held: &[HeldInput],
        pointer: &PointerTarget,
        view: &View,
        seconds: f32,
    ) -> Vec<Command> {
        let mut commands = Vec::new();
        let button = PointerButton::new(keys, held, view.content);
        let click = self
            .handle_pointer_button(button, pointer, view, seconds)
            .or(self.use_by_click(keys, button, pointer));
        let steering = self.wanted_steering(keys, held, pointer, view);
        if self.steering != steering {
            commands.push(Command::Steer(steering));
        }
        self.steering = steering;
        commands.extend(click);
        let towards_pointer = pointer.ground - view.hero.body.position;
        for &HeldInput { id, input, is_new, is_mouse_button, is_left_button } in held {
            let is_aimed = is_mouse_button || self.pointer_aim || keys.sticks[1] != Vec2::ZERO;
            commands.extend(match input.does {
                _ if is_mouse_button && pointer.is_captured || is_left_button && self.is_left_spent => None,
                InputAction::Skill => {
                    view.slot_of(input).and_then(|slot| self.use_skill(slot, view, pointer, is_aimed))
                }
                InputAction::Dodge if is_new => {
                    Some(Command::Dodge(if steering == Vec2::ZERO { towards_pointer } else { steering }))
                }
                InputAction::Use if is_new => match view.menu {
                    Some(menu) => {
                        Some(Command::Choose(menu.choices.iter().rposition(|choice| !choice.disabled)))
                    }
                    None => view.nearest_usable.map(Command::Interact),
                },
                InputAction::Event if is_new => {
                    Some(Command::Input { input: id.clone(), aim: pointer.ground })
                }
                _ => None,
            });
        }
        commands
    }

    /// Whatever else the left button is bound to, a click on a label, a prop or a person uses that.
    fn use_by_click(
        &mut self,
        keys: &InputState,
        button: PointerButton,
        pointer: &PointerTarget,
    ) -> Option<Command> {
        self.is_left_spent &= keys.is_held(LEFT_BUTTON);
        if !keys.was_pressed(LEFT_BUTTON) {
            return None;
        }
        let usable = pointer.hovered.filter(|entity| entity.usable && !button.is_new);
        self.is_left_spent = pointer.is_captured || usable.is_some();
        usable.map(|entity| Command::Interact(entity.id))
    }

    fn handle_pointer_button(
        &mut self,
        button: PointerButton,
        pointer: &PointerTarget,
        view: &View,
        seconds: f32,
    ) -> Option<Command> {
        let enemy = pointer.hovered.filter(|entity| entity.is_enemy());
        if button.is_new {
            self.mouse_hold = match (enemy, pointer.hovered) {
                _ if pointer.is_captured => MouseHold::Idle,
                _ if button.is_standing => MouseHold::InPlace,
                (Some(enemy), _) => MouseHold::Enemy(enemy.id),
                (None, Some(entity)) if entity.usable => {
                    self.mouse_hold = MouseHold::Idle;
                    return Some(Command::Interact(entity.id));
                }
                _ => {
                    self.mouse_hold = MouseHold::Ground(0.0);
                    return Some(Command::WalkTo(pointer.ground));
                }
            };
        }
        match self.mouse_hold {
            _ if !button.is_held => self.mouse_hold = MouseHold::Idle,
            MouseHold::Ground(held) => self.mouse_hold = MouseHold::Ground(held + seconds),
            MouseHold::InPlace => {
                return Some(Command::Skill { slot: 0, aim: pointer.ground, target: None });
            }
            MouseHold::Enemy(id) => {
                // While the button is held, the attack goes from one enemy to the next under the pointer, and
                // the hero never walks off.
                let target = view.find(id).filter(|entity| entity.is_enemy()).or(enemy)?;
                self.mouse_hold = MouseHold::Enemy(target.id);
                return Some(Command::Skill { slot: 0, aim: target.body.position, target: Some(target.id) });
            }
            MouseHold::Idle => {}
        }
        None
    }

    fn wanted_steering(
        &self,
        keys: &InputState,
        held: &[HeldInput],
        pointer: &PointerTarget,
        view: &View,
    ) -> Vec2 {
        let direction = held.iter().map(|held| match held.input.does {
            InputAction::Up => Vec2::NEG_Y,
            InputAction::Down => Vec2::Y,
            InputAction::Left => Vec2::NEG_X,
            InputAction::Right => Vec2::X,
            _ => Vec2::ZERO,
        });
        let by_pointer = Some(pointer.ground - view.hero.body.position)
            .filter(|offset| offset.length() > view.hero.radius);
        let by_pointer = by_pointer.filter(|_| matches!(self.mouse_hold, MouseHold::Ground(HOLD_SECONDS..)));
        screen_to_world_direction(direction.sum::<Vec2>() + keys.sticks[0])
            .try_normalize()
            .or(by_pointer.map(Vec2::normalize))
            .unwrap_or_default()
    }

    /// The command for a skill slot. A mouse button aims with the pointer, and a stick with its direction. A
    /// key aims at the enemy under the pointer, or else at the nearest.
    pub fn use_skill(
        &self,
        slot: usize,
        view: &View,
        pointer: &PointerTarget,
        is_pointed: bool,
    ) -> Option<Command> {
        let ready = view.slots.get(slot)?.as_ref().filter(|it| {
            it.cooldown <= SKILL_BUFFER_SECONDS && it.affordable || view.sustained_slot() == Some(slot)
        })?;
        let skill = view.content.skills.get(&ready.skill);
        let nearest = view.auto_target.and_then(|id| view.find(id)).filter(|_| !is_pointed);
        let enemy = pointer.hovered.filter(|entity| entity.is_enemy()).or(nearest);
        let is_aimed = skill.purpose == SkillPurpose::Attack;
        // A player who steers gets no target, since that would walk the hero somewhere else.
        let target = enemy
            .filter(|_| is_aimed && !self.pointer_aim && self.steering == Vec2::ZERO)
            .map(|entity| entity.id);
        Some(Command::Skill {
            slot,
            aim: enemy.map_or(pointer.ground, |entity| entity.body.position),
            target,
        })
    }
}

impl<'a> PointerTarget<'a> {
    pub fn new(
        camera: &Camera,
        keys: &InputState,
        hero: &EntityView,
        hovered: Option<&'a EntityView>,
        is_captured: bool,
    ) -> Self {
        let has_pointer = keys.device == Device::Mouse || keys.is_held("mouse_left");
        if has_pointer && !is_captured {
            return Self { ground: camera.screen_to_world(keys.pointer), hovered, is_captured };
        }
        let ahead =
            keys.sticks.iter().rev().find_map(|stick| screen_to_world_direction(*stick).try_normalize());
        Self {
            ground: hero.body.position + ahead.unwrap_or(hero.body.facing) * STICK_AIM_DISTANCE,
            hovered: None,
            is_captured,
        }
    }
}
