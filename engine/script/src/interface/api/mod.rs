//! The `ui` table.

mod actions;
mod drawing;
mod elements;
mod keyboard;
mod pointer;
mod text;
mod touch;
mod world;

use super::context::UiContext;
use crate::api::Api;
use std::{cell::RefCell, sync::LazyLock};

pub(crate) static UI: LazyLock<Api<RefCell<UiContext>>> = LazyLock::new(|| Api {
    name: "ui",
    doc: "The screen, as `interface.lua` sees it. Of `exile`, only `get`, `ids`, `export`, `import` and the helpers work there.",
    is_class: false,
    bindings: [
        elements::bindings(),
        drawing::bindings(),
        text::bindings(),
        pointer::bindings(),
        world::bindings(),
        actions::bindings(),
        keyboard::bindings(),
        touch::bindings(),
    ]
    .into_iter()
    .flatten()
    .collect(),
});
