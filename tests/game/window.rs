//! Tests with a real window. `tools/test` runs them under Xvfb, one at a time.

use crate::harness::*;
use image::RgbImage;
use std::{
    fs::File,
    process::{Child, Command},
    time::{Duration, Instant},
};

/// A running game, which ends with the test.
pub struct Window<'a> {
    desk: &'a Desk,
    pub game: Child,
    log: &'static str,
    pub id: String,
}

/// The deadline only keeps a failure from hanging.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(Instant::now() < deadline, "{what} never happened");
        std::thread::sleep(Duration::from_millis(50));
    }
}

impl<'a> Window<'a> {
    /// In the hideout, with a throwaway hero.
    pub fn open(desk: &'a Desk, arguments: &[&str]) -> Self {
        Self::at_title(desk, &[&["--zone", "hideout"], arguments].concat())
    }

    pub fn at_title(desk: &'a Desk, arguments: &[&str]) -> Self {
        Self::start(desk, "log", &[&["play", "--seed", "1"], arguments].concat())
    }

    /// `log` names the file for what it says.
    pub fn start(desk: &'a Desk, log: &'static str, arguments: &[&str]) -> Self {
        Self::launch(desk, log, desk.command(arguments))
    }

    pub fn launch(desk: &'a Desk, log: &'static str, mut command: Command) -> Self {
        let find =
            || finish(Command::new("xdotool").args(["search", "--onlyvisible", "--name", "FreeExile"])).out;
        let others = find();
        let game = command
            .args(["--size", "800x600"])
            .stderr(File::create(desk.path(log)).unwrap())
            .spawn()
            .unwrap();
        let mut window = Self { desk, game, log, id: String::new() };
        let is_new = |id: &&str| others.lines().all(|other| other != *id);
        window.id = eventually("a window", || {
            assert!(window.game.try_wait().unwrap().is_none(), "the game ended: {}", window.log());
            find().lines().rfind(is_new).map(String::from)
        });
        window.xdotool(&format!("windowfocus {}", window.id));
        eventually("a first frame", || (window.share(|[red, ..]| red > 80) > 0.01).then_some(()));
        window
    }

    pub fn xdotool(&self, line: &str) {
        assert_eq!(finish(Command::new("xdotool").args(line.split(' '))).code, 0, "{line}");
    }

    /// Makes room for a second window.
    pub fn move_aside(&self) {
        self.xdotool(&format!("windowmove {} 900 0", self.id));
    }

    pub fn point(&self, x: u32, y: u32) {
        self.xdotool(&format!("mousemove --window {} {x} {y} sleep 0.4", self.id));
    }

    pub fn click(&self, x: u32, y: u32) {
        self.point(x, y);
        self.xdotool("click 1");
    }

    #[track_caller]
    pub fn press_until(&self, key: &str, words: &str) {
        eventually(words, || {
            self.xdotool(&format!("key {key} sleep 1"));
            self.log().contains(words).then_some(())
        });
    }

    pub fn wait_for_exit(&mut self) -> std::process::ExitStatus {
        eventually("the game's end", || self.game.try_wait().unwrap())
    }

    pub fn picture(&self) -> RgbImage {
        let path = self.desk.path("window.png");
        finish(Command::new("import").args(["-window", &self.id]).arg(&path));
        image::open(path).unwrap().into_rgb8()
    }

    /// The share of pixels that pass a test.
    pub fn share(&self, test: fn([u8; 3]) -> bool) -> f64 {
        let picture = self.picture();
        picture.pixels().filter(|pixel| test(pixel.0)).count() as f64 / picture.pixels().len() as f64
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.desk.path(self.log)).unwrap()
    }

    #[track_caller]
    pub fn expect_log(&self, words: &str) {
        eventually(words, || self.log().contains(words).then_some(()));
    }

    fn hero(&self) -> Option<[f64; 2]> {
        let log = self.log();
        let (x, y) = log.lines().rev().find_map(|line| line.strip_prefix("[spy] at\t")?.split_once('\t'))?;
        Some([x.parse().ok()?, y.parse().ok()?])
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        let _ = (self.game.kill(), self.game.wait());
    }
}

const SPY: &str = "exile.on('tick', function(event)
  local at = exile.heroes()[1].at
  if event.ticks % 6 == 0 then print('at', at.x, at.y) end
end)\n";

fn is_green([red, green, blue]: [u8; 3]) -> bool {
    green > 50 && green / 2 > red.max(blue)
}

#[test]
#[ignore = "needs a display"]
fn the_hero_moves_and_a_saved_palette_repaints_the_running_game() {
    let desk = Desk::new();
    desk.write_mod("spy", SPY);
    let window = Window::open(&desk, &["--mod", "spy"]);
    let [x, y] = eventually("a position", || window.hero());

    window.xdotool("keydown s sleep 0.4 keyup s");
    eventually("walking down the screen", || window.hero().filter(|now| now[0] > x && now[1] > y));
    window.xdotool("sleep 0.5");
    let [x, y] = window.hero().unwrap();
    window.click(300, 320);
    eventually("walking to a click", || window.hero().filter(|now| now[1] - now[0] > y - x + 1.0));

    assert!(window.share(is_green) < 0.005);
    let palette = "exile.patch.biome('bleached_bone_canyon', { tiles = { floor = { base = '#00c000' } } })";
    desk.write("spy/init.lua", format!("{SPY}{palette}"));
    eventually("a green floor", || (window.share(is_green) > 0.05).then_some(()));
    window.expect_log("reloaded spy/init.lua; changed biome base:bleached_bone_canyon");

    desk.write("spy/init.lua", format!("{SPY}exile.patch.biome("));
    window.expect_log("reload failed: spy/init.lua:5");
    eventually("the message", || (window.share(|pixel| pixel == [252, 165, 165]) > 0.0).then_some(()));
    assert!(window.share(is_green) > 0.005, "the last good scripts must keep running");
}

#[test]
#[ignore = "needs a display"]
fn a_click_on_the_interface_does_not_move_the_hero() {
    let desk = Desk::new();
    desk.write_mod(
        "spy",
        &format!("{SPY}exile.on('request', function(event) print('heard', event.name) end)"),
    );
    let button = "ui.element('button', function()
        if ui.is_clicked({ x = 250, y = 300, width = 100, height = 100 }) then ui.request('hello') end
      end)";
    desk.write("spy/interface.lua", button);
    let window = Window::open(&desk, &["--mod", "spy"]);
    let start = eventually("a position", || window.hero());
    window.click(300, 350);
    window.expect_log("heard\thello");
    let lines = window.log().lines().count();
    eventually("more ticks", || (window.log().lines().count() > lines + 5).then_some(()));
    assert_eq!(window.hero(), Some(start));
}

#[test]
#[ignore = "needs a display"]
fn terrain_keeps_its_counts_at_every_size_and_on_a_huge_map() {
    let desk = Desk::new();
    for options in
        ["--size 852x393", "--size 390x844", "--size 1920x1080", "--size 852x393 --tiles 1024x1024"]
    {
        let figures = desk.run(&format!("bench terrain --json {options}")).json();
        let figure = |name: &str| figures[name].as_u64().unwrap();
        assert!(
            (1..=3).contains(&figure("draw_calls")) && figure("cache_bytes") <= 8 << 20,
            "{options}: {figures}"
        );
        assert!(
            figure("steady_frames") > 0 && figure("allocations") + figure("rebuilds") == 0,
            "{options}: {figures}"
        );
        assert_eq!(figure("evictions") > 0, options.contains("1024"), "{options}: {figures}");
    }
}

#[test]
#[ignore = "needs a display"]
fn a_shot_has_its_size_and_shows_nothing_of_the_unexplored() {
    let desk = Desk::new();
    let dark_share = |options: &str| {
        assert_eq!(
            desk.run(&format!("shot --zone weeping_wood --size 1000x700 --zoom 0.5 -o a.png{options}")).code,
            0
        );
        let picture = image::open(desk.path("a.png")).unwrap().into_rgba8();
        assert_eq!(picture.dimensions(), (1000, 700));
        // Above the lit circle and between the corners of the interface.
        let strip = image::imageops::crop_imm(&picture, 300, 130, 400, 60).to_image();
        strip.pixels().filter(|pixel| pixel.0 == [2, 6, 23, 255]).count() as f64 / (400.0 * 60.0)
    };
    assert_eq!(dark_share(""), 1.0);
    assert!(dark_share(" --reveal") < 0.9);
}

#[test]
#[ignore = "needs a display"]
fn the_console_completes_runs_and_recalls() {
    let desk = Desk::new();
    let window = Window::open(&desk, &[]);
    window.xdotool("key F12 sleep 0.5 type print(hero.max_l");
    window.xdotool("key Tab type +1)");
    window.xdotool("key Return");
    window.expect_log("] 141");
    window.xdotool("key Up BackSpace BackSpace type 2)");
    window.xdotool("key Return");
    window.expect_log("] 142");
}

#[test]
#[ignore = "needs a display"]
fn a_dropped_mod_appears_and_the_mod_screen_sets_it_and_switches_it_off() {
    let desk = Desk::new();
    let window = Window::open(&desk, &[]);
    let lua = "print('size', exile.setting('size', { label = 'Size', default = 3 }))
        exile.patch.biome('bleached_bone_canyon', { tiles = { floor = { base = '#00c000' } } })";
    desk.write("paint/mod.toml", manifest("paint"));
    desk.write("paint/init.lua", lua);
    std::fs::rename(desk.path("paint"), desk.path("data/mods/paint")).unwrap();
    eventually("a green floor", || (window.share(is_green) > 0.05).then_some(()));

    window.xdotool("key F10");
    window.click(100, 120);
    window.click(762, 136);
    window.expect_log("size\t4");
    window.click(266, 120);
    window.xdotool("sleep 0.5 key Escape");
    eventually("a plain floor", || {
        (window.share(|[red, ..]| red > 80) > 0.1 && window.share(is_green) < 0.005).then_some(())
    });
    assert_eq!(desk.run("mod list --json").json()[1]["state"], "off");
}
