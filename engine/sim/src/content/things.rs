//! Props, items, controls, and the few choices that make the engine one game.

use super::GameVisuals;
use exile_data::{Callback, Color, EMPTY, Id, choice, record};
use std::collections::BTreeMap;

const KEY_NAMES: &str = "a b c d e f g h i j k l m n o p q r s t u v w x y z 0 1 2 3 4 5 6 7 8 9 \
    f1 f2 f3 f4 f5 f6 up down left right space enter escape tab backspace insert delete home end \
    page_up page_down left_shift right_shift left_control right_control left_alt right_alt minus equal comma \
    period slash backslash semicolon apostrophe left_bracket right_bracket intl_backslash mouse_right \
    mouse_middle wheel_up wheel_down pad_a pad_b pad_x pad_y pad_lb pad_rb pad_lt pad_rt pad_ls pad_rs \
    pad_back pad_start pad_up pad_down pad_left pad_right";

/// Whether an input can have the key of that name.
pub fn is_key_name(name: &str) -> bool {
    KEY_NAMES.split_whitespace().any(|key| key == name)
}

choice! {
    /// What an input does.
    pub enum InputAction {
        Event = "event",
        Up = "up",
        Down = "down",
        Left = "left",
        Right = "right",
        Skill = "skill",
        Dodge = "dodge",
        Use = "use",
        Labels = "labels",
        Map = "map",
        ZoomIn = "zoom_in",
        ZoomOut = "zoom_out",
    }
}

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

    /// A coloured circle.
    pub struct Glow {
        /// Its alpha is its strength.
        color: Color,
        /// In tiles.
        radius: f32 => range(0.1, 32),
    }

    /// Something that stands still: scenery, a chest, a portal, a person to talk to.
    pub struct Prop {
        /// What players read.
        name: String,
        /// What it looks like.
        model: Id => of("model"),
        /// Multiplies the model's colours.
        tint: Color = "#ffffff",
        /// Recolours the model by its brightness, from dark to light; alpha is how much.
        dye: Vec<Color> = EMPTY => length(0, 8),
        /// A shine along the model's outline; alpha is its strength.
        glow: Option<Color>,
        /// Multiplies the model's size.
        size: f32 = 1 => range(0.1, 4),
        /// The radius of its footprint; with 0, bodies pass through it.
        radius: f32 = 0 => range(0, 3),
        /// The light that it casts.
        light: Option<Glow>,
        /// What shows on it while it is in sight.
        visual: Option<Id> => of("visual"),
        /// A turning dashed ring on the ground.
        ring: Option<Glow>,
        /// Its colour on the minimap, and that of the rune ring when it is the nearest to use.
        landmark: Option<Color>,
        /// Whether it shows only while in sight, as a person does.
        npc: bool = false,
        /// The verb that offers `on_use` to the player.
        prompt: String = "Use",
        /// Called when a hero uses it.
        on_use: Option<Callback> => signature("fun(prop: exile.Entity, hero: exile.Entity)"),
        /// Called when a hero picks from a menu that it offered.
        on_choice: Option<Callback> => signature("fun(prop: exile.Entity, hero: exile.Entity, value: any)"),
    }

    /// Something that drops and is carried.
    pub struct ItemType {
        /// What players read.
        name: String,
        /// What it looks like on the ground.
        model: Id => of("model"),
        /// The colour of its label and beam.
        color: Color = "#d8d8d8",
        /// Whether a beam of light marks it.
        beam: bool = true,
        /// What shows on it on the ground, in place of the game's visual for a beam.
        visual: Option<Id> => of("visual"),
        /// Whether carried ones merge, if they are alike in level, name, shown values and every mod's data.
        stackable: bool = false,
        /// Whether walking near it picks it up.
        magnetic: bool = false,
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

    /// Keys and buttons, and what they do.
    pub struct Input {
        /// What players read.
        name: String,
        /// Such as "w", "1", "space", "left_shift", "f1", "up", "mouse_right", "wheel_up" or "pad_a".
        /// A key is named by its place on a US keyboard. Players can rebind them.
        keys: Vec<String> => among(KEY_NAMES).length(1, 8),
        /// With "event", it fires the `input` event and nothing else.
        does: InputAction = "event",
        /// With "skill": which of the hero's skills it uses, from 1.
        slot: Option<u8> => range(1, 32),
        /// With "skill", in place of `slot`: the skill itself, wherever the hero has it.
        skill: Option<Id> => of("skill"),
    }
}
