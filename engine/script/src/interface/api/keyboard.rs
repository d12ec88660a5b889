//! The part of the `ui` table that knows the player's keyboard and clipboard.

use crate::{
    api::{Binding, api},
    interface::context::UiContext,
};
use std::cell::RefCell;

pub fn bindings() -> Vec<Binding<RefCell<UiContext>>> {
    api! {
        context ui;

        /// What the player's keyboard has on a key that types, such as "Z" for "w" in France. Keys are named by
        /// their place on a US keyboard. Nil for other keys, and where the system does not tell.
        fn key_label(vm, key: String) -> Option<String> {
            Ok(ui.borrow().key_labels.get(&key).cloned())
        }

        /// For this frame, keeps the keys from the hero without a pause, as while the player types into a field.
        fn take_keys(vm) {
            vm.expect_drawing()?;
            ui.borrow_mut().output.captures_keys = true;
            Ok(())
        }

        /// Puts a text on the clipboard, if on this frame the player has clicked something or typed "copy" or "cut".
        fn copy(vm, text: String) {
            vm.expect_drawing()?;
            ui.borrow_mut().output.copied_text = Some(text);
            Ok(())
        }
    }
}
