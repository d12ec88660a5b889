//! The menus that props offer.

use exile_data::{Id, Value, record};
use serde::{Deserialize, Serialize};

record! {
    /// A question to one player. It closes when the hero answers or walks away.
    #[derive(Serialize, Deserialize)]
    pub struct Menu {
        /// Its heading.
        title: String,
        /// A line below the heading.
        text: String = "",
        /// A model whose icon shows beside it.
        portrait: Option<Id> => of("model"),
        /// The answers.
        choices: Vec<Choice>,
    }

    /// One answer in a menu.
    #[derive(Serialize, Deserialize)]
    pub struct Choice {
        /// What players read.
        label: String,
        /// A remark beside it. Further lines go below.
        note: String = "",
        /// What the prop's `on_choice` receives.
        value: Value,
        /// Whether it is shown but cannot be picked.
        disabled: bool = false,
    }
}
