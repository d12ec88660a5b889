//! Drives a running game through xdotool. The game describes each frame on its standard output, so a test waits for
//! a state and finds a widget by its label.

use crate::harness::{waiting::eventually, *};
use image::RgbImage;
use serde_json::Value as Json;
use std::{
    fs::File,
    io::{BufRead, BufReader},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Arc, Mutex},
    thread::JoinHandle,
};

/// A running game, which ends with the test.
pub struct Window<'a> {
    dir: &'a TestDir,
    pub game: Child,
    log: &'static str,
    pub id: String,
    last_frame: Arc<Mutex<Json>>,
    /// It ends when the game does.
    frame_reader: JoinHandle<()>,
}

/// Something that was drawn, in the window's pixels.
#[derive(Clone, Copy, Debug)]
pub struct Widget {
    pub x: i64,
    pub y: i64,
    pub width: f64,
}

/// The widgets of a frame that have this label, from the lowest layer up.
fn widgets_in(frame: &Json, label: &str) -> Vec<Widget> {
    let all = frame["widgets"].as_array().map(Vec::as_slice).unwrap_or_default();
    let parse = |widget: &Json| Widget {
        x: widget["x"].as_i64().unwrap(),
        y: widget["y"].as_i64().unwrap(),
        width: widget["width"].as_f64().unwrap(),
    };
    all.iter().filter(|widget| widget["label"] == label).map(parse).collect()
}

impl<'a> Window<'a> {
    /// Starts in the hideout, with a throwaway hero.
    pub fn open(dir: &'a TestDir, arguments: &[&str]) -> Self {
        Self::at_title(dir, &[&["--zone", "hideout"], arguments].concat())
    }

    pub fn at_title(dir: &'a TestDir, arguments: &[&str]) -> Self {
        Self::start(dir, "log", &[&["play", "--seed", "1"], arguments].concat())
    }

    /// `log` names the file for the game's standard error.
    pub fn start(dir: &'a TestDir, log: &'static str, arguments: &[&str]) -> Self {
        Self::launch(dir, log, dir.command(arguments))
    }

    pub fn launch(dir: &'a TestDir, log: &'static str, mut command: Command) -> Self {
        let list_windows = || {
            run_to_end(Command::new("xdotool").args(["search", "--onlyvisible", "--name", "FreeExile"])).out
        };
        let others = list_windows();
        command.args(["--size", "800x600"]).env("FREEEXILE_PROBE", "1").envs(STRICT_DRIVER);
        let mut game =
            command.stdout(Stdio::piped()).stderr(File::create(dir.path(log)).unwrap()).spawn().unwrap();

        let lines = BufReader::new(game.stdout.take().unwrap()).lines();
        let last_frame = Arc::new(Mutex::new(Json::Null));
        let shared = last_frame.clone();
        // The last line is cut off when the game is killed.
        let frames = lines.map_while(|line| serde_json::from_str(&line.ok()?).ok());
        let frame_reader = std::thread::spawn(move || {
            for frame in frames {
                *shared.lock().unwrap() = frame;
            }
        });
        let mut window = Self { dir, game, log, id: String::new(), last_frame, frame_reader };
        window.wait_for("a first frame", |frame| frame["frame"].as_u64());
        let is_new = |id: &&str| others.lines().all(|other| other != *id);
        window.id = eventually("a window", || list_windows().lines().rfind(is_new).map(String::from));
        window.focus();
        window
    }

    /// Waits until `find` gives a value for a frame.
    #[track_caller]
    fn wait_for<T>(&self, what: &str, mut find: impl FnMut(&Json) -> Option<T>) -> T {
        eventually(what, || {
            let found = find(&self.last_frame.lock().unwrap());
            assert!(
                found.is_some() || !self.frame_reader.is_finished(),
                "the game ended before {what}: {}",
                self.log()
            );
            found
        })
    }

    /// Waits until the game has read the input that was sent, and has drawn what came of it, or has ended.
    pub fn settle(&self) {
        // A frame may be under way, the next reads the input, and the one after that shows the result.
        const FRAMES: u64 = 4;
        let number = || self.last_frame.lock().unwrap()["frame"].as_u64().unwrap();
        let start = number();
        eventually("more frames", || {
            (number() >= start + FRAMES || self.frame_reader.is_finished()).then_some(())
        });
    }

    /// Runs an xdotool script, and lets the game take it in.
    pub fn xdotool(&self, script: &str) {
        assert_eq!(run_to_end(Command::new("xdotool").args(script.split(' '))).code, 0, "{script}");
        self.settle();
    }

    pub fn focus(&self) {
        self.xdotool(&format!("windowfocus {}", self.id));
    }

    /// Makes room for a second window.
    pub fn move_aside(&self) {
        self.xdotool(&format!("windowmove {} 900 0", self.id));
    }

    /// Presses keys, by their X11 names or codes, with spaces between.
    pub fn press(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    /// Types a text without spaces.
    pub fn type_text(&self, text: &str) {
        self.xdotool(&format!("type {text}"));
    }

    /// `mode` is "title", "playing", "designing", "hosting" or "visiting".
    #[track_caller]
    pub fn expect_mode(&self, mode: &str) {
        self.wait_for(&format!("the mode {mode}"), |frame| (frame["mode"] == mode).then_some(()));
    }

    /// Waits until an input layer has the keys, such as "Dialog", "Console" or "World".
    #[track_caller]
    pub fn expect_focus(&self, layer: &str) {
        self.wait_for(&format!("the focus on {layer}"), |frame| (frame["focus"] == layer).then_some(()));
    }

    /// Waits for the topmost widget with a label. Icons are `icon:` and a model, entities `entity:` and a
    /// definition, and sliders `slider:` and a field.
    #[track_caller]
    pub fn widget(&self, label: &str) -> Widget {
        self.wait_for(label, |frame| widgets_in(frame, label).pop())
    }

    /// Waits for the widget with a label that is nearest to the row of another.
    #[track_caller]
    pub fn widget_beside(&self, row: &str, label: &str) -> Widget {
        let row = self.widget(row);
        self.wait_for(label, |frame| {
            widgets_in(frame, label).into_iter().min_by_key(|widget| (widget.y - row.y).abs())
        })
    }

    /// Waits until some label ends in this text.
    #[track_caller]
    pub fn expect_text(&self, ending: &str) {
        let has_it = |widget: &Json| widget["label"].as_str().unwrap().ends_with(ending);
        self.wait_for(ending, |frame| frame["widgets"].as_array()?.iter().any(has_it).then_some(()));
    }

    #[track_caller]
    pub fn expect_no_widget(&self, label: &str) {
        self.wait_for(&format!("the end of {label}"), |frame| {
            widgets_in(frame, label).is_empty().then_some(())
        });
    }

    pub fn point_at(&self, widget: Widget) {
        self.xdotool(&format!("mousemove --window {} {} {}", self.id, widget.x, widget.y));
    }

    pub fn click_at(&self, widget: Widget) {
        self.point_at(widget);
        self.xdotool("click 1");
    }

    #[track_caller]
    pub fn click(&self, label: &str) {
        self.click_at(self.widget(label));
    }

    /// Hosts the game on loopback from the pause menu, and returns the invitation. Its dialog stays open.
    pub fn host(&self) -> String {
        self.press("Escape");
        self.click("Host");
        self.click("This computer");
        self.expect_mode("hosting");
        self.log().split_once("the invitation is ").unwrap().1.lines().next().unwrap().into()
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        eventually("the game's end", || self.game.try_wait().unwrap())
    }

    pub fn picture(&self) -> RgbImage {
        let path = self.dir.path("window.png");
        run_to_end(Command::new("import").args(["-window", &self.id]).arg(&path));
        image::open(path).unwrap().into_rgb8()
    }

    /// The share of pixels that pass a test.
    pub fn share(&self, test: fn([u8; 3]) -> bool) -> f64 {
        let picture = self.picture();
        picture.pixels().filter(|pixel| test(pixel.0)).count() as f64 / picture.pixels().len() as f64
    }

    pub fn log(&self) -> String {
        let log = std::fs::read_to_string(self.dir.path(self.log)).unwrap();
        log.split_inclusive('\n').filter(|line| !line.contains("force_gl_names_reuse")).collect()
    }

    #[track_caller]
    pub fn expect_log(&self, words: &str) {
        eventually(words, || self.log().contains(words).then_some(()));
    }
}

impl Widget {
    /// The point that many of its widths to the right of its centre.
    pub fn shifted(self, widths: f64) -> Self {
        Self { x: self.x + (self.width * widths) as i64, ..self }
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let frame = self.last_frame.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
            eprintln!("the last frame: {frame}\nthe log: {}", self.log());
        }
        // It may have ended by itself.
        let _ = self.game.kill();
        let _ = self.game.wait();
        if !std::thread::panicking() {
            expect_no_gl_error(&self.log());
        }
    }
}

/// Makes Mesa log each wrong call, and give the names of deleted objects to new ones, as most drivers do.
pub const STRICT_DRIVER: [(&str, &str); 2] = [("MESA_DEBUG", "1"), ("force_gl_names_reuse", "true")];

#[track_caller]
pub fn expect_no_gl_error(log: &str) {
    assert_eq!(log.lines().find(|line| line.contains("error: GL_")), None);
}
