//! The choices that make the engine one game, and its translations.

use super::GameVisuals;
use exile_data::{EMPTY, Id, record};
use std::collections::BTreeMap;

record! {
    /// Where the engine starts. There is exactly one.
    pub struct GameRules {
        /// The window's title.
        name: String,
        /// What each player controls.
        hero: Id => of("hero"),
        /// Where a new game begins.
        home: Id => of("zone"),
        /// The zone whose rules apply to a map that is loaded from a file.
        map_zone: Id => of("zone"),
        /// What lies beyond every map.
        outside_tile: Id => of("tile"),
        /// The type of damage that names none.
        damage_type: Id => of("damage_type"),
        /// Whether its interface draws a title screen. Without one, the game that was saved last goes on.
        title_screen: bool = false,
        /// The places, as items are `put` in them, that all of a player's heroes share. Their items go to the hero who is opened.
        shared_places: Vec<String> = EMPTY,
        /// The visuals of what names none.
        visuals: GameVisuals = EMPTY,
    }

    /// A step in the handling of an event, which a handler joins through `exile.on`.
    pub struct Stage {
        /// What it is for.
        about: String = "",
        /// Lower stages run first. Handlers that join none run at 100.
        order: f32,
    }

    /// A translation of what players read, whichever mod wrote it.
    pub struct Language {
        /// Its name in itself.
        name: String,
        /// The path in the mod of a gettext `.po` file, which fills the fields below. A patch's file adds to the earlier ones.
        file: Option<String>,
        /// Each text with its translation. `{1}` to `{9}` stand for any words, which are translated in turn.
        texts: BTreeMap<String, String> = EMPTY,
        /// Further `texts` for each context that is given to `ui.translate`.
        contexts: BTreeMap<String, BTreeMap<String, String>> = EMPTY,
        /// The texts that change with a number.
        plurals: Vec<PluralText> = EMPTY,
        /// Which form of a plural the number `n` takes, from 0, as gettext writes it.
        plural_rule: String = "n != 1",
        /// Whether each text that is shown without a translation is logged, once.
        logs_missing: bool = false,
    }

    /// A text that changes with the number in its `{1}`.
    pub struct PluralText {
        /// The text for one.
        one: String,
        /// The text for any other number.
        other: String,
        /// Its context.
        context: Option<String>,
        /// Its translations, in the order of the language's `plural_rule`.
        forms: Vec<String> => length(1, 16),
    }
}

impl Stage {
    pub const DEFAULT_ORDER: f32 = 100.0;
}

impl Language {
    /// A language with no texts yet.
    pub fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            file: None,
            texts: BTreeMap::new(),
            contexts: BTreeMap::new(),
            plurals: Vec::new(),
            plural_rule: "n != 1".into(),
            logs_missing: false,
        }
    }
}
