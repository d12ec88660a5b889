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
        /// The visuals of what names none.
        visuals: GameVisuals = EMPTY,
    }

    /// A translation of what players read, whichever mod wrote it.
    pub struct Language {
        /// Its name in itself.
        name: String,
        /// Each text with its translation. `{1}` to `{9}` stand for any words, which are translated in turn.
        texts: BTreeMap<String, String> = EMPTY,
        /// Whether each text that is shown without a translation is logged, once.
        logs_missing: bool = false,
    }
}
