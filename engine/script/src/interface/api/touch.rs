//! The part of the `ui` table for touch screens.

use crate::{
    api::{Binding, api},
    catalog::Catalog,
    interface::{
        context::UiContext,
        draw_commands::Panel,
        touch::{Finger, TextField, TouchPad},
    },
};
use glam::Vec2;
use std::cell::RefCell;

pub fn bindings() -> Vec<Binding<RefCell<UiContext>>> {
    api! {
        context ui;

        /// Offers a rectangle to a finger, and returns the finger that holds it, wherever that has moved since. Each pad
        /// has its own finger, which is not the pointer. Later buttons, pads and solid panels cover it. With
        /// `passes_taps`, a finger that is lifted without a drag also clicks what lies beneath.
        fn touch_pad(vm, name: String, area: Panel, passes_taps: Option<bool>) -> Option<Finger> {
            vm.expect_drawing()?;
            let name = Catalog::new_id(&name, &vm.calling_mod())?;
            let mut context = ui.borrow_mut();
            let finger = context.fingers.iter().find(|(pad, _)| *pad == name).map(|(_, finger)| *finger);
            context.add_touch_area(area.rect(), Some(TouchPad { name, passes_taps: passes_taps == Some(true) }));
            Ok(finger)
        }

        /// Walks the hero in a direction on the screen, for this frame.
        fn steer(vm, direction: Vec2) {
            vm.expect_drawing()?;
            ui.borrow_mut().output.steering = direction.normalize_or_zero();
            Ok(())
        }

        /// Says that a rectangle is a field with this text, so that a tap on it brings up a phone's keyboard. What is
        /// typed arrives in `view.typed`. Only the last field of a frame counts.
        fn text_field(vm, area: Panel, text: String) {
            vm.expect_drawing()?;
            let field = TextField { min: Vec2::new(area.x, area.y), size: Vec2::new(area.width, area.height), text };
            let mut context = ui.borrow_mut();
            if !context.is_covered(field.min + field.size / 2.0) {
                context.output.text_field = Some(field);
            }
            Ok(())
        }
    }
}
