//! Joins the main loop: it acts on the page's messages before each frame, and reports after it.

use crate::{
    atlases, bridge, downloads,
    editor::{self, StatusReporter},
    input::PageInput,
    messages::{Change, TextField, ToGame, ToPage},
    network,
    platform::{self, FILES},
    store::{DATA_DIR, Store},
    trial,
};
use anyhow::{Context, Result};
use exile_client::{
    Client, Embedder, FrameReport, InputState,
    modes::{Mode, files as brought_files, transitions},
};
use exile_host::{Recorder, Recording};
use exile_os::files as os;
use exile_script::interface::Device;
use exile_sound::SampleSource;
use exile_storage::{DataDir, files};
use std::path::{Path, PathBuf};

/// What the game writes here is handed to the browser as a download. Messages name it, as they would a desktop's.
pub const DOWNLOADS_DIR: &str = "Downloads";
/// Where a file that the player has opened lies, until the next one.
const OPENED_DIR: &str = "/opened";

pub fn opened_replay() -> PathBuf {
    DataDir(DATA_DIR.into()).replays_dir().join("opened.fxr")
}

pub struct Page {
    store: Store,
    samples: SampleSource,
    input: PageInput,
    editor: StatusReporter,
    /// The device that the interface is laid out for until the player uses any.
    first_device: Option<Device>,
}

impl Page {
    pub fn new(store: Store, samples: SampleSource, is_touch_screen: bool) -> Self {
        Self {
            store,
            samples,
            input: PageInput::default(),
            editor: StatusReporter::default(),
            first_device: is_touch_screen.then_some(Device::Touch),
        }
    }

    fn handle(&mut self, client: &mut Client, message: ToGame, bytes: Vec<u8>) -> Result<()> {
        let Client { mode, context } = client;
        match message {
            ToGame::Stored { .. } | ToGame::Bundled { .. } | ToGame::Start(_) => {}
            ToGame::Atlas { name } => atlases::receive(&name, &bytes)?,
            ToGame::OpenFile { name } => self.open_file(client, &name, &bytes)?,
            ToGame::EditMod { files } => {
                editor::replace_files(&files)?;
                platform::report_changes(&[]);
                self.editor.reset();
            }
            ToGame::Save => {
                let saved = transitions::save_now(mode, context);
                self.hand_over_changes(true)?;
                saved?;
            }
            ToGame::ExportReplay => {
                let path =
                    context.recorder.as_ref().and_then(Recorder::path).context("no game has begun yet")?;
                send_download(&path)?;
            }
            ToGame::Text { removed, inserted } => self.input.edit(removed, &inserted),
            ToGame::Paste { text } => self.input.paste(&text),
            ToGame::Gamepad { buttons, sticks } => self.input.set_gamepad(buttons, sticks),
            ToGame::Mix { frames } => {
                let bytes: Vec<u8> =
                    self.samples.take(frames).into_iter().flat_map(f32::to_le_bytes).collect();
                bridge::send(&ToPage::Samples, &bytes);
            }
            ToGame::Sim { request, options } => {
                let result =
                    trial::run(options, &context.host.rules().art).map_err(|error| format!("{error:#}"));
                bridge::send(&ToPage::SimResult { request, result }, &[]);
            }
            ToGame::FetchProgress { download, bytes } => downloads::receive_progress(download, bytes),
            ToGame::Fetched { download, error } => downloads::receive_end(download, error, bytes),
            ToGame::Datagram { socket } => network::receive_datagram(socket, bytes),
            ToGame::Response { request, status, error } => {
                network::receive_response(request, status, error, bytes)
            }
        }
        Ok(())
    }

    fn open_file(&mut self, Client { mode, context }: &mut Client, name: &str, bytes: &[u8]) -> Result<()> {
        let path = Path::new(OPENED_DIR).join(Path::new(name).file_name().context("the file has no name")?);
        FILES.remove_all(Path::new(OPENED_DIR));
        files::write_creating_dirs(&path, bytes)?;
        if !files::has_extension(&path, &["fxr"]) {
            return brought_files::open(mode, context, &path);
        }
        Recording::read(&path)?;
        anyhow::ensure!(!matches!(mode, Mode::Visiting(_)), "go home before you watch a replay");
        transitions::save_now(mode, context)?;
        files::write_creating_dirs(&opened_replay(), bytes)?;
        self.hand_over_changes(true)?;
        bridge::send(&ToPage::WatchReplay, &[]);
        Ok(())
    }

    fn hand_over_changes(&mut self, is_urgent: bool) -> Result<()> {
        let (changes, bytes) = self.store.take_changes(&FILES, is_urgent)?;
        let is_about_mods = |change: &Change| {
            let (Change::File { path, .. } | Change::Folder { path } | Change::Removed { path }) = change;
            path.starts_with("mods") || path == Path::new("mods.toml")
        };
        if changes.iter().any(is_about_mods) {
            platform::report_changes(&[]);
        }
        if !changes.is_empty() {
            bridge::send(&ToPage::Store { changes }, &bytes);
        }
        Ok(())
    }
}

fn send_download(path: &Path) -> Result<()> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into();
    bridge::send(&ToPage::Download { name }, &files::read(path)?);
    Ok(())
}

fn send_downloads() -> Result<()> {
    for entry in os::read_dir(Path::new(DOWNLOADS_DIR)).unwrap_or_default() {
        send_download(&entry.path)?;
        os::remove_file(&entry.path)?;
    }
    Ok(())
}

impl Embedder for Page {
    fn begin_frame(&mut self, client: &mut Client) -> bool {
        while let Some((message, bytes)) = bridge::receive() {
            let handled = self.handle(client, message, bytes);
            client.context.messages.report(handled);
        }
        atlases::is_waiting()
    }

    fn add_input(&mut self, client: &Client, input: &mut InputState) {
        input.device = self.first_device.take().unwrap_or(input.device);
        self.input.add_to(input, client.context.preferences.gamepad);
    }

    fn end_frame(&mut self, Client { mode, context }: &mut Client, report: FrameReport) {
        context.messages.report(self.hand_over_changes(false));
        context.messages.report(send_downloads());
        self.editor.report(context);
        let text_field = report.text_field.map(|field| TextField {
            x: field.min.x,
            y: field.min.y,
            width: field.size.x,
            height: field.size.y,
            text: field.text,
        });
        let is_loading = atlases::is_waiting();
        bridge::send(
            &ToPage::Frame {
                mode: mode.name(),
                is_loading,
                is_paused: report.is_paused,
                is_typing: report.is_typing,
                text_field,
            },
            &[],
        );
    }

    fn close(&mut self, result: &Result<()>) {
        let handed_over = self.hand_over_changes(true);
        let error = result.as_ref().err().or(handed_over.as_ref().err()).map(|error| format!("{error:#}"));
        bridge::send(&ToPage::Closed { error }, &[]);
    }
}
