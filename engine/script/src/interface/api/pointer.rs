//! The part of the `ui` table that tests the pointer, and gives it a shape.

use crate::{
    api::{Binding, api},
    interface::{context::UiContext, draw_commands::Panel},
};
use exile_data::Id;
use std::cell::RefCell;

pub fn bindings() -> Vec<Binding<RefCell<UiContext>>> {
    api! {
        context ui;

        /// Whether the pointer is over a rectangle, with no solid panel of a later element between.
        fn is_hovered(_vm, area: Panel) -> bool {
            Ok(ui.borrow().is_hovered(area.rect()))
        }

        /// Whether a rectangle was clicked or tapped on this frame. It keeps the pointer from the world, and a
        /// gamepad can step to it.
        fn is_clicked(_vm, area: Panel) -> bool {
            Ok(ui.borrow_mut().take_click(area.rect(), 0))
        }

        /// Like `is_clicked`, for the right button, or a gamepad's X. Fingers have none, so use it only as a shortcut.
        fn is_right_clicked(_vm, area: Panel) -> bool {
            Ok(ui.borrow_mut().take_click(area.rect(), 1))
        }

        /// The notches by which the wheel, or a gamepad's right stick, has turned downwards over a rectangle. The first
        /// to ask gets them, and they do not zoom.
        fn scrolled(_vm, area: Panel) -> f32 {
            let context = &mut *ui.borrow_mut();
            let is_over = context.is_hovered(area.rect());
            context.output.captures_wheel |= is_over;
            Ok(if is_over { std::mem::take(&mut context.scroll) } else { 0.0 })
        }

        /// For this frame, draws a model's icon in place of the system's pointer, with its middle at the pointer's tip.
        fn cursor(vm, model: Id => of("model"), size: f32 => range(8, 256)) {
            vm.expect_drawing()?;
            ui.borrow_mut().output.cursor = Some((model, size));
            Ok(())
        }
    }
}
