//! From keys and the pointer to commands.

use super::Keys;
use exile_data::{EntityId, Id};
use exile_map::Camera;
use exile_script::interface::{Device, Shell};
use exile_sim::{
    Command, Content,
    content::{Control, Input, Purpose},
    view::{Seen, View},
};
use glam::Vec2;

/// The seconds after which a click on the ground has become steering.
const HOLD: f32 = 0.2;
/// A skill that is ready within this many seconds is worth asking for.
const BUFFER: f32 = 0.13;

/// How far ahead a gamepad aims, in tiles.
const STICK_AIM: f32 = 4.5;

/// What the held left button began as.
#[derive(Clone, Copy, Default, PartialEq)]
enum Grip {
    #[default]
    Idle,
    Ground(f32),
    Enemy(EntityId),
    InPlace,
}

#[derive(Default)]
pub struct Controls {
    grip: Grip,
    steering: Vec2,
}

/// What the pointer is over.
pub struct Pointing<'a> {
    pub ground: Vec2,
    pub hovered: Option<&'a Seen>,
    /// The interface takes the pointer first.
    pub is_taken: bool,
}

/// An input that one of its keys holds down.
#[derive(Clone, Copy)]
pub struct Held<'a> {
    pub id: &'a Id,
    pub input: &'a Input,
    pub is_new: bool,
    pub is_button: bool,
}

impl<'a> Held<'a> {
    /// `pressed` are those that the interface pressed for the player.
    pub fn all(content: &'a Content, shell: &Shell, keys: &Keys, pressed: &[Id]) -> Vec<Self> {
        let held = |(id, input): (&'a Id, &'a Input)| {
            let bound = || shell.keys.get(id).into_iter().flatten();
            let key = bound().find(|key| keys.is_held(key));
            let is_new = pressed.contains(id) || bound().any(|key| keys.was_pressed(key));
            let is_button = key.is_some_and(|key| key.starts_with("mouse"));
            (is_new || key.is_some()).then_some(Self { id, input, is_new, is_button })
        };
        content.inputs.iter().filter_map(held).collect()
    }
}

/// The screen's diagonals are the world's axes.
fn on_ground(on_screen: Vec2) -> Vec2 {
    Vec2::new(on_screen.y + on_screen.x, on_screen.y - on_screen.x).normalize_or_zero()
}

impl Controls {
    pub fn commands(
        &mut self,
        keys: &Keys,
        held: &[Held],
        pointing: &Pointing,
        view: &View,
        seconds: f32,
    ) -> Vec<Command> {
        let mut commands = Vec::new();
        let click = self.follow_button(keys, pointing, view, seconds);
        let steering = self.wanted_steering(keys, held, pointing, view);
        if std::mem::replace(&mut self.steering, steering) != steering {
            commands.push(Command::Steer(steering));
        }
        commands.extend(click);
        let towards_pointer = pointing.ground - view.hero.body.at;
        for &Held { id, input, is_new, is_button } in held {
            let is_aimed = is_button || keys.sticks[1] != Vec2::ZERO;
            commands.extend(match input.does {
                _ if is_button && pointing.is_taken => None,
                Control::Skill => {
                    view.slot_of(input).and_then(|slot| self.use_skill(slot, view, pointing, is_aimed))
                }
                Control::Dodge if is_new => {
                    Some(Command::Dodge(if steering == Vec2::ZERO { towards_pointer } else { steering }))
                }
                Control::Use if is_new => match view.menu {
                    Some(menu) => {
                        Some(Command::Choose(menu.choices.iter().rposition(|choice| !choice.disabled)))
                    }
                    None => view.nearest_usable.map(Command::Interact),
                },
                Control::Event if is_new => Some(Command::Input { input: id.clone(), aim: pointing.ground }),
                _ => None,
            });
        }
        commands
    }

    fn follow_button(
        &mut self,
        keys: &Keys,
        pointing: &Pointing,
        view: &View,
        seconds: f32,
    ) -> Option<Command> {
        let enemy = pointing.hovered.filter(|seen| seen.is_enemy());
        if keys.was_pressed("mouse_left") {
            self.grip = match (enemy, pointing.hovered) {
                _ if pointing.is_taken => Grip::Idle,
                _ if keys.is_held("left_shift") || keys.is_held("right_shift") => Grip::InPlace,
                (Some(enemy), _) => Grip::Enemy(enemy.id),
                (None, Some(thing)) if thing.usable => {
                    self.grip = Grip::Idle;
                    return Some(Command::Interact(thing.id));
                }
                _ => {
                    self.grip = Grip::Ground(0.0);
                    return Some(Command::WalkTo(pointing.ground));
                }
            };
        }
        match self.grip {
            _ if !keys.is_held("mouse_left") => self.grip = Grip::Idle,
            Grip::Ground(held) => self.grip = Grip::Ground(held + seconds),
            Grip::InPlace => return Some(Command::Skill { slot: 0, aim: pointing.ground, target: None }),
            Grip::Enemy(id) => {
                // Holding on goes from one enemy to the next under the pointer, and never walks off.
                let target = view.find(id).filter(|seen| seen.is_enemy()).or(enemy)?;
                self.grip = Grip::Enemy(target.id);
                return Some(Command::Skill { slot: 0, aim: target.body.at, target: Some(target.id) });
            }
            Grip::Idle => {}
        }
        None
    }

    fn wanted_steering(&self, keys: &Keys, held: &[Held], pointing: &Pointing, view: &View) -> Vec2 {
        let direction = held.iter().map(|held| match held.input.does {
            Control::Up => Vec2::NEG_Y,
            Control::Down => Vec2::Y,
            Control::Left => Vec2::NEG_X,
            Control::Right => Vec2::X,
            _ => Vec2::ZERO,
        });
        let by_pointer =
            Some(pointing.ground - view.hero.body.at).filter(|way| way.length() > view.hero.radius);
        let by_pointer = by_pointer.filter(|_| matches!(self.grip, Grip::Ground(HOLD..)));
        on_ground(direction.sum::<Vec2>() + keys.sticks[0])
            .try_normalize()
            .or(by_pointer.map(Vec2::normalize))
            .unwrap_or_default()
    }

    /// A button aims with the pointer, and a stick with itself. A key takes the enemy under it, or else the nearest.
    pub fn use_skill(
        &self,
        slot: usize,
        view: &View,
        pointing: &Pointing,
        is_pointed: bool,
    ) -> Option<Command> {
        let ready = view.slots.get(slot)?.as_ref().filter(|it| it.cooldown <= BUFFER && it.affordable)?;
        let skill = view.content.skills.get(&ready.skill);
        let nearest = view.auto_target.and_then(|id| view.find(id)).filter(|_| !is_pointed);
        let enemy = pointing.hovered.filter(|seen| seen.is_enemy()).or(nearest);
        let is_aimed = skill.purpose == Purpose::Attack;
        // A player who steers is not to be walked anywhere else.
        let target = enemy.filter(|_| is_aimed && self.steering == Vec2::ZERO).map(|seen| seen.id);
        Some(Command::Skill { slot, aim: enemy.map_or(pointing.ground, |seen| seen.body.at), target })
    }
}

impl<'a> Pointing<'a> {
    pub fn new(camera: &Camera, keys: &Keys, hero: &Seen, hovered: Option<&'a Seen>, is_taken: bool) -> Self {
        let has_pointer = keys.device == Device::Mouse || keys.is_held("mouse_left");
        if has_pointer && !is_taken {
            return Self { ground: camera.pick(keys.pointer), hovered, is_taken };
        }
        let ahead = keys.sticks.iter().rev().find_map(|stick| on_ground(*stick).try_normalize());
        Self { ground: hero.body.at + ahead.unwrap_or(hero.body.facing) * STICK_AIM, hovered: None, is_taken }
    }
}
