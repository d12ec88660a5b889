//! The `ui` table.

mod actions;
mod drawing;
mod keyboard;
mod touch;

use super::context::UiContext;
use crate::api::Api;
use std::{cell::RefCell, sync::LazyLock};

pub(crate) static UI: LazyLock<Api<RefCell<UiContext>>> = LazyLock::new(|| Api {
    name: "ui",
    doc: "The screen, as `interface.lua` sees it. Of `exile`, only `get`, `ids` and the helpers work there.",
    is_class: false,
    bindings: [drawing::bindings(), actions::bindings(), keyboard::bindings(), touch::bindings()]
        .into_iter()
        .flatten()
        .collect(),
});
