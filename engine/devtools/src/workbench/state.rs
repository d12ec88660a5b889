//! The state of the workbench, and which input it keeps from the game.

use super::{
    frame_graph::FrameGraph, inspector::Inspector, overlays::Overlays, tools::Tools, transport::Transport,
    watched_map::WatchedMap,
};
use exile_client::{Capture, InputState, modes::Context};
use exile_host::Host;
use exile_lab::Tuner;
use std::path::PathBuf;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Inspect,
    Overlays,
    Tools,
}

#[derive(Default)]
pub struct Workbench {
    pub(super) is_open: bool,
    pub(super) map: Option<WatchedMap>,
    pub(super) transport: Transport,
    pub(super) inspector: Inspector,
    pub(super) overlays: Overlays,
    pub(super) tools: Tools,
    pub(super) frame_graph: FrameGraph,
    pub(super) tuner: Tuner,
    pub(super) tab: Tab,
    pub(super) has_pointer: bool,
    pub(super) has_keyboard: bool,
    /// The number of the game that `transport` belongs to.
    game_number: u32,
}

impl Workbench {
    pub fn new(is_open: bool, map: Option<PathBuf>) -> Self {
        Self { is_open, map: map.map(WatchedMap::new), ..Self::default() }
    }

    pub fn has_keyboard(&self) -> bool {
        self.has_keyboard
    }

    pub fn capture(&self, host: &Host, input: &InputState) -> Capture {
        let is_watching = self.is_watching(host);
        Capture {
            keys: is_watching || self.has_keyboard,
            mouse_buttons: is_watching || self.has_pointer || self.is_picking(host, input),
            wheel: self.has_pointer,
            text: self.has_keyboard,
            motion: false,
        }
    }

    /// Whether the hero is out of the player's hands, so that keys and clicks are for the panels.
    pub(super) fn is_watching(&self, host: &Host) -> bool {
        self.transport.is_paused || host.is_replaying()
    }

    /// Whether a click on the world selects or uses a tool.
    pub(super) fn is_picking(&self, host: &Host, input: &InputState) -> bool {
        self.is_open && (self.is_watching(host) || self.tools.is_armed() || input.is_held("left_control"))
    }

    /// Forgets the seek and the loop once another game has begun. A pause stays.
    pub(super) fn sync_with_game(&mut self, context: &Context) {
        if self.game_number != context.game_number() {
            self.game_number = context.game_number();
            self.transport = Transport { is_paused: self.transport.is_paused, ..Transport::default() };
        }
    }
}
