//! The part of the `ui` table that a mod calls while it loads: its elements and loot filters.

use crate::{
    api::{Binding, api},
    interface::context::{Element, Layer, UiContext},
};
use exile_data::{Callback, Id, suggest};
use std::cell::RefCell;

pub fn bindings() -> Vec<Binding<RefCell<UiContext>>> {
    api! {
        context ui;

        /// Adds an element, which draws itself on every frame, over those before it in its layer. That is "overlay"
        /// unless it is given. Another mod's full id replaces that mod's element, and with nil removes it. It draws on
        /// the title screen only if `on_title` is true.
        fn element(
            vm,
            name: String,
            draw: Option<Callback> => signature("fun(view: exile.Summary)"),
            on_title: Option<bool>,
            layer: Option<Layer>
        ) {
            vm.expect_loading("ui.element")?;
            let owner = vm.calling_mod();
            let id = Id::candidates(&name, &owner).next().unwrap_or_default();
            let elements = &mut ui.borrow_mut().elements;
            match (elements.iter().position(|element| element.id == id), draw) {
                (Some(index), Some(draw)) => {
                    let old = &elements[index];
                    let on_title = on_title.unwrap_or(old.on_title);
                    elements[index] = Element { id, draw, on_title, layer: layer.unwrap_or(old.layer) };
                }
                (Some(index), None) => {
                    elements.remove(index);
                }
                (None, Some(draw)) if id.owner() == &*owner => {
                    let layer = layer.unwrap_or(Layer::Overlay);
                    elements.push(Element { id, draw, on_title: on_title == Some(true), layer });
                }
                _ => {
                    let hint = suggest(&name, elements.iter().map(|element| &*element.id));
                    return Err(format!("there is no element `{name}`{hint}").into());
                }
            }
            elements.sort_by_key(|element| element.layer);
            Ok(())
        }

        /// Adds a function that decides how an item on the ground is marked, by changing the table that it is
        /// given. Filters run in the order of their mods, once for each item.
        fn loot_filter(vm, filter: Callback => signature("fun(drop: exile.GroundItem)")) {
            vm.expect_loading("ui.loot_filter")?;
            ui.borrow_mut().loot_filters.push(filter);
            Ok(())
        }
    }
}
