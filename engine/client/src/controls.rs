//! From keys and the pointer to commands.

use crate::keys::Keys;
use exile_data::EntityId;
use exile_map::Camera;
use exile_sim::{
    Command,
    content::Control,
    view::{Seen, View},
};
use glam::Vec2;

/// The seconds after which a click on the ground has become steering.
const HOLD: f32 = 0.2;
/// A skill that is ready within this many seconds is worth asking for.
const BUFFER: f32 = 0.13;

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

impl Controls {
    pub fn commands(&mut self, keys: &Keys, pointing: &Pointing, view: &View, seconds: f32) -> Vec<Command> {
        let mut commands = Vec::new();
        let click = self.follow_button(keys, pointing, view, seconds);
        let steering = self.wanted_steering(keys, pointing, view);
        if std::mem::replace(&mut self.steering, steering) != steering {
            commands.push(Command::Steer(steering));
        }
        commands.extend(click);
        if view.menu.is_some() && keys.was_pressed("escape") {
            commands.push(Command::Choose(None));
        }
        let towards_pointer = pointing.ground - view.hero.body.at;
        for (id, input) in view.content.inputs.iter() {
            let Some(key) = keys.holding(input) else { continue };
            let (is_button, is_new) = (key.starts_with("mouse"), keys.pressing(input));
            commands.extend(match input.does {
                _ if is_button && pointing.is_taken => None,
                Control::Skill => {
                    view.slot_of(input).and_then(|slot| self.use_skill(slot, view, pointing, is_button))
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

    fn wanted_steering(&self, keys: &Keys, pointing: &Pointing, view: &View) -> Vec2 {
        let held = view.content.inputs.iter().filter(|(_, input)| keys.holding(input).is_some());
        // The keys go by the screen, whose diagonals are the world's axes.
        let direction = held.map(|(_, input)| match input.does {
            Control::Up => Vec2::NEG_ONE,
            Control::Down => Vec2::ONE,
            Control::Left => Vec2::new(-1.0, 1.0),
            Control::Right => Vec2::new(1.0, -1.0),
            _ => Vec2::ZERO,
        });
        let by_pointer =
            Some(pointing.ground - view.hero.body.at).filter(|way| way.length() > view.hero.radius);
        let by_pointer = by_pointer.filter(|_| matches!(self.grip, Grip::Ground(HOLD..)));
        direction.sum::<Vec2>().try_normalize().or(by_pointer.map(Vec2::normalize)).unwrap_or_default()
    }

    /// A button aims with the pointer. A key takes the enemy under it, or else the nearest.
    pub fn use_skill(
        &self,
        slot: usize,
        view: &View,
        pointing: &Pointing,
        is_button: bool,
    ) -> Option<Command> {
        let (id, _) = view.skills.get(slot).filter(|(_, cooldown)| *cooldown <= BUFFER)?;
        let skill = view.content.skills.get(id);
        let nearest = view.auto_target.and_then(|id| view.find(id)).filter(|_| !is_button);
        let enemy = pointing.hovered.filter(|seen| seen.is_enemy()).or(nearest);
        let is_aimed = skill.area.is_some() || skill.projectile.is_some();
        // A player who steers is not to be walked anywhere else.
        let target = enemy.filter(|_| is_aimed && self.steering == Vec2::ZERO).map(|seen| seen.id);
        Some(Command::Skill { slot, aim: enemy.map_or(pointing.ground, |seen| seen.body.at), target })
    }
}

impl<'a> Pointing<'a> {
    pub fn new(camera: &Camera, pointer: Vec2, hovered: Option<&'a Seen>, is_taken: bool) -> Self {
        Self { ground: camera.pick(pointer), hovered: hovered.filter(|_| !is_taken), is_taken }
    }
}
