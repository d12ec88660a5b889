//! What the client gives the interface for one frame, and what it gets back.

use super::{
    draw_commands::DrawCommand,
    rect::Rect,
    shell::UiAction,
    touch::{Finger, TextField, TouchArea},
};
use exile_data::{EntityId, Id, choice};
use glam::Vec2;
use std::{collections::BTreeMap, sync::Arc};

choice! {
    /// What the player last touched.
    #[derive(Default)]
    pub enum Device {
        #[default]
        Mouse = "mouse",
        Gamepad = "gamepad",
        Touch = "touch",
    }
}

/// What is printed on the keys that type, by their names.
pub type KeyLabels = Arc<BTreeMap<String, String>>;

/// The client's input to a frame, apart from the view. Lengths are in the interface's pixels.
#[derive(Default)]
pub struct UiInput {
    pub size: Vec2,
    pub pointer: Vec2,
    /// Whether the left and the right button were clicked.
    pub clicks: [bool; 2],
    /// The keys and buttons that are down. A finger that is the pointer counts as the left button.
    pub held: Vec<String>,
    /// The notches that the wheel has turned downwards.
    pub scroll: f32,
    pub device: Device,
    pub is_map_large: bool,
    /// The music of the monster that is being fought.
    pub music: Option<Id>,
    pub is_title: bool,
    pub marker: Option<Vec2>,
    pub hero_point: Vec2,
    pub tile_length: f32,
    /// The finger on each pad that has one.
    pub fingers: Vec<(Id, Finger)>,
    pub typed: Vec<String>,
    pub key: Option<String>,
    pub key_labels: KeyLabels,
    pub seconds: f64,
    pub hovered: Option<EntityId>,
    /// The notices and their ages in seconds, oldest first.
    pub notices: Vec<(String, f32)>,
    /// The inputs that went down on this frame.
    pub pressed: Vec<Id>,
}

/// The result of one frame of the interface.
#[derive(Default)]
pub struct UiOutput {
    pub draw_commands: Vec<DrawCommand>,
    pub actions: Vec<UiAction>,
    /// The centre of each area that can be clicked.
    pub click_targets: Vec<Vec2>,
    /// From the bottom.
    pub touch_areas: Vec<TouchArea>,
    pub text_field: Option<TextField>,
    /// The direction on the screen in which the hero is to walk, or zero.
    pub steering: Vec2,
    /// Whether the pointer is over something that keeps clicks from the world.
    pub captures_pointer: bool,
    pub captures_wheel: bool,
    pub captures_keys: bool,
    /// The part of the screen in which the world is seen.
    pub free_area: Option<Rect>,
    /// The model and the size of the pointer.
    pub cursor: Option<(Id, f32)>,
    pub sounds: Vec<Id>,
    /// The loops that are to play, with their volumes.
    pub music: Vec<(Id, f32)>,
    pub has_focus: bool,
    pub is_paused: bool,
    pub was_clicked: bool,
    /// The text to put on the clipboard.
    pub copied_text: Option<String>,
}
