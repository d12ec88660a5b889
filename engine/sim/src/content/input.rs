//! Inputs, and the keys that they can be bound to.

use exile_data::{Id, choice, record};

const KEY_NAMES: &str = "a b c d e f g h i j k l m n o p q r s t u v w x y z 0 1 2 3 4 5 6 7 8 9 \
    f1 f2 f3 f4 f5 f6 up down left right space enter escape tab backspace insert delete home end \
    page_up page_down left_shift right_shift left_control right_control left_alt right_alt minus equal comma \
    period slash backslash semicolon apostrophe left_bracket right_bracket intl_backslash mouse_left mouse_right \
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
        Pointer = "pointer",
        Stand = "stand",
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
    /// Keys and buttons, and what they do.
    pub struct Input {
        /// What players read.
        name: String,
        /// Such as "w", "1", "space", "left_shift", "f1", "up", "mouse_right", "wheel_up" or "pad_a".
        /// A key is named by its place on a US keyboard. Players can rebind them.
        keys: Vec<String> => among(KEY_NAMES).length(1, 8),
        /// With "event", it fires the `input` event and nothing else. "pointer" walks to, attacks or uses what is
        /// under the pointer, and with "stand" held it attacks in place. In a game without them, the left button and Shift do that.
        does: InputAction = "event",
        /// With "skill": which of the hero's skills it uses, from 1.
        slot: Option<u8> => range(1, 32),
        /// With "skill", in place of `slot`: the skill itself, wherever the hero has it.
        skill: Option<Id> => of("skill"),
    }
}
