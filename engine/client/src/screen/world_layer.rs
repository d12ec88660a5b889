//! The lowest input layer: it turns what is left of the input into the hero's commands.

use super::interface_layer::InterfaceLayer;
use crate::input::{Controls, HeldInput, InputState, PointerTarget};
use exile_data::EntityId;
use exile_map::Camera;
use exile_script::interface::{Device, UiAction};
use exile_sim::view::View;
use glam::Vec2;

#[derive(Default)]
pub struct WorldLayer {
    pub controls: Controls,
    /// The entity under the pointer, unless the interface is between.
    pub hovered: Option<EntityId>,
    /// The ground that the player aims at, from the hero.
    pub aim: Vec2,
}

/// What reaches the world on one frame.
pub struct WorldInput<'a> {
    pub input: &'a InputState,
    pub held: &'a [HeldInput<'a>],
    /// The entity that is drawn under the pointer.
    pub picked: Option<EntityId>,
    pub seconds: f32,
    /// The logical pixels for each of the interface's.
    pub scale: f32,
    /// Whether the player has asked for keys to aim at the pointer.
    pub pointer_aim: bool,
}

impl WorldLayer {
    /// Returns the hero's commands, and then the interface's actions with its uses of skills aimed.
    pub fn update(
        &mut self,
        view: &View,
        camera: &Camera,
        frame: &WorldInput,
        interface: &mut InterfaceLayer,
    ) -> Vec<UiAction> {
        let mut input = frame.input.clone();
        if interface.output.steering != Vec2::ZERO {
            // The view halves the ground's depth, and the hero must go where the thumb points.
            input.sticks[0] = (interface.output.steering * Vec2::new(1.0, 2.0)).normalize();
        }
        let input = &input;
        let is_captured =
            interface.output.captures_pointer && (input.tap.is_none() || input.was_pressed("mouse_left"));
        let picked = frame.picked.and_then(|id| view.find(id));
        let target = PointerTarget::new(camera, input, &view.hero, picked, is_captured);
        self.hovered = target.hovered.map(|entity| entity.id);
        let is_in_window = input.pointer.cmpge(Vec2::ZERO).all() && input.pointer.cmple(camera.size).all();
        let is_aiming = !is_captured && (is_in_window || input.device != Device::Mouse);
        self.aim = if is_aiming { target.ground - view.hero.body.position } else { Vec2::ZERO };

        self.controls.pointer_aim = frame.pointer_aim && input.device == Device::Mouse;
        let commands = self.controls.commands(input, frame.held, &target, view, frame.seconds);
        let mut actions: Vec<UiAction> = commands.into_iter().map(UiAction::Send).collect();
        for action in interface.output.actions.drain(..) {
            match action {
                UiAction::UseSkill(slot, at) => {
                    let pointed = at.map(|at| PointerTarget {
                        ground: camera.screen_to_world(at * frame.scale),
                        hovered: None,
                        is_captured: false,
                    });
                    let target = pointed.as_ref().unwrap_or(&target);
                    actions.extend(
                        self.controls.use_skill(slot, view, target, at.is_some()).map(UiAction::Send),
                    );
                }
                UiAction::Press(input) => interface.pressed.push(input),
                other => actions.push(other),
            }
        }
        actions
    }
}
