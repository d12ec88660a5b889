//! What the page and the game tell each other. `web/src/messages.ts` has the same. Each message may come with bytes.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use std::{collections::BTreeMap, path::PathBuf};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum ToGame {
    /// A file or folder of the data folder, as the browser has kept it. These come before `Start`.
    Stored {
        path: PathBuf,
        modified: Option<f64>,
    },
    /// A file of an exported game. These come before `Start` too.
    Bundled {
        name: String,
    },
    Start(StartOptions),
    Atlas {
        name: String,
    },
    /// A file that the player has dropped or chosen.
    OpenFile {
        name: String,
    },
    /// All files of the editor's mod.
    EditMod {
        files: BTreeMap<String, String>,
    },
    /// Saves the game, and hands over all that the store lacks.
    Save,
    ExportReplay,
    /// An edit at the end of a field of text.
    Text {
        removed: usize,
        inserted: String,
    },
    Paste {
        text: String,
    },
    /// The buttons that are down, by the names that scripts bind.
    Gamepad {
        buttons: Vec<String>,
        sticks: [[f32; 2]; 2],
    },
    /// Asks for this many frames of sound.
    Mix {
        frames: usize,
    },
    Sim {
        request: u32,
        options: SimOptions,
    },
    Datagram {
        socket: u32,
    },
    Response {
        request: u32,
        status: u16,
        error: Option<String>,
    },
    /// That many more bytes of a download from an index have come.
    FetchProgress {
        download: u32,
        bytes: u64,
    },
    Fetched {
        download: u32,
        error: Option<String>,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StartOptions {
    pub purpose: Purpose,
    /// A number that differs from build to build.
    pub build: u64,
    /// The names of the atlases on the server.
    pub atlases: Vec<String>,
    pub sample_rate: u32,
    /// Whether installed mods are left out, after one may have stopped the game.
    pub is_without_mods: bool,
    pub is_touch_screen: bool,
    /// Whether each frame is described, for the tests.
    pub is_probed: bool,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Purpose {
    Play,
    Join {
        invitation: String,
    },
    /// A new hero under the editor's mod, with nothing kept.
    TryMod,
    /// The replay that was last opened.
    Replay,
}

#[derive(Deserialize)]
pub struct SimOptions {
    pub zone: String,
    pub seed: Option<u64>,
    pub ticks: Option<u64>,
    pub style: Option<String>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum ToPage {
    Log {
        level: &'static str,
        text: String,
        is_printed: bool,
    },
    /// Changes that belong together. The bytes are those of the written files, one after another.
    Store {
        changes: Vec<Change>,
    },
    FetchAtlas {
        name: String,
    },
    Frame {
        mode: &'static str,
        is_loading: bool,
        is_paused: bool,
        is_typing: bool,
        text_field: Option<TextField>,
    },
    Probe {
        frame: Json,
    },
    /// The bytes are 32-bit floats, left and right in turn.
    Samples,
    Download {
        name: String,
    },
    ModStatus {
        is_running: bool,
        problems: Vec<ModProblem>,
    },
    /// The page is to start again with [`Purpose::Replay`].
    WatchReplay,
    SimResult {
        request: u32,
        result: Result<Json, String>,
    },
    OpenSocket {
        socket: u32,
        address: String,
        token: String,
    },
    Datagram {
        socket: u32,
    },
    CloseSocket {
        socket: u32,
    },
    Request {
        request: u32,
        url: String,
        headers: Vec<(&'static str, String)>,
        max_bytes: u64,
    },
    StartFetch {
        download: u32,
        url: String,
        max_bytes: u64,
    },
    StopFetch {
        download: u32,
    },
    Closed {
        error: Option<String>,
    },
}

/// Paths are within the data folder, and times are in milliseconds since 1970.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Change {
    File { path: PathBuf, modified: f64, length: usize },
    Folder { path: PathBuf },
    Removed { path: PathBuf },
}

/// In CSS pixels from the canvas's corner.
#[derive(Serialize)]
pub struct TextField {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    pub text: String,
}

#[derive(Serialize)]
pub struct ModProblem {
    pub file: Option<String>,
    pub line: Option<u32>,
    pub message: String,
}
