//! The command line. Its doc comments are the `--help` text.

mod assets;
mod bench;
mod coop;
mod designing;
mod examples;

pub use assets::{AssetsCommand, BatchOptions, RequestCommand};
pub use bench::{BenchCommand, FrameBenchOptions, SoakOptions};
pub use coop::{JoinOptions, ServeOptions};
pub use designing::{BalanceOptions, ReplayOptions, Sweep};
pub use examples::command_with_examples;

use clap::{Args, Parser, Subcommand};
use exile_storage::Quality;
use glam::UVec2;
use std::{num::NonZeroU64, path::PathBuf};

/// A dark isometric action RPG, ruled by live Lua. With no command, it plays.
#[derive(Parser)]
#[command(name = "freeexile", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayOptions,
    #[command(flatten)]
    pub common: GlobalOptions,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Options of every command")]
pub struct GlobalOptions {
    /// Load the mod in this folder or zip too; may be repeated
    #[arg(long = "mod", value_name = "PATH", global = true)]
    pub mods: Vec<PathBuf>,
    /// Where saves, settings and installed mods are kept
    #[arg(long, value_name = "DIR", global = true)]
    pub data_dir: Option<PathBuf>,
    /// Print the result as one JSON value
    #[arg(long, global = true)]
    pub json: bool,
    /// Replace a file that has been edited, or that is no earlier output
    #[arg(long, global = true)]
    pub force: bool,
}

#[derive(Args, Clone, Default, PartialEq)]
pub struct StartOptions {
    /// Go straight into this zone with a throwaway hero
    #[arg(long, value_name = "ID", conflicts_with = "map")]
    pub zone: Option<String>,
    /// Go straight into this .fxm or Tiled map with a throwaway hero
    #[arg(long, value_name = "FILE")]
    pub map: Option<PathBuf>,
    /// Begin as this scenario says: its id, or a .lua file that returns its fields
    #[arg(long, value_name = "ID", conflicts_with_all = ["zone", "map"])]
    pub scenario: Option<String>,
    /// What all chance follows [default: 1, but random for `play` and `serve`]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// What sort of hero; the base game has melee, ranged and caster
    #[arg(long, value_name = "NAME")]
    pub style: Option<String>,
}

#[derive(Args, Default, PartialEq)]
pub struct PlayOptions {
    #[command(flatten)]
    pub place: StartOptions,
    /// The size of the window [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = parse_window_size)]
    pub size: Option<UVec2>,
    /// low, medium or high [default: as set in the game]
    #[arg(long, value_name = "Q", value_parser = parse_quality)]
    pub quality: Option<Quality>,
    /// Let the bot play, with a hero that is not saved
    #[arg(long)]
    pub bot: bool,
    /// Open the designer's workbench, and save nothing
    #[arg(long)]
    pub design: bool,
    /// Write the replay here, and not to the data folder
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play in a window; saved scripts take effect at once
    Play(PlayOptions),
    /// Host a game for others, without a window, and print its invitation
    Serve(ServeOptions),
    /// Play in another's game
    Join(JoinOptions),
    /// Let the bot play one zone, without a window
    Sim(SimOptions),
    /// Let the bot play a new hero through zone after zone, without a window
    Campaign(CampaignOptions),
    /// Play a recording again: to verify it without a window, or to watch it
    Replay(ReplayOptions),
    /// Let the bot play many seeds, and report how it fares under one set of rules or several
    Balance(BalanceOptions),
    /// Run Lua at tick 0 and print what it returns, as JSON
    Eval(EvalOptions),
    /// Print definitions after all patches
    Dump {
        /// Such as monster, tile or gate
        kind: String,
        /// Only this one
        id: Option<String>,
    },
    /// Generate, check and convert map files
    #[command(subcommand)]
    Map(MapCommand),
    /// Tools for modders
    #[command(subcommand)]
    Mod(ModCommand),
    /// Bake models, prepare pictures, and keep track of art requests
    #[command(subcommand)]
    Assets(AssetsCommand),
    /// Take a screenshot after the bot has played for a while
    Shot(ShotOptions),
    /// Measure speed
    #[command(subcommand)]
    Bench(BenchCommand),
    /// Print a script with which a shell completes these commands
    Completions {
        /// Which shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
#[command(group = clap::ArgGroup::new("where").args(["zone", "map", "scenario"]).required(true))]
pub struct SimOptions {
    #[command(flatten)]
    pub place: StartOptions,
    /// Stop after this many ticks; there are 60 in a second
    #[arg(long, value_name = "N", default_value_t = 72_000)]
    pub ticks: u64,
    /// Store the game, load it and start a fresh Lua VM this often, which must change nothing
    #[arg(long, value_name = "N")]
    pub reload_every: Option<NonZeroU64>,
    /// Write a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
pub struct CampaignOptions {
    /// What sort of hero; the base game has melee, ranged and caster
    #[arg(long, value_name = "NAME")]
    pub style: Option<String>,
    /// What all chance follows
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Stop after clearing this many zones
    #[arg(long, value_name = "N", default_value_t = 9)]
    pub zones: usize,
    /// Stop after this many minutes of the game
    #[arg(long, value_name = "N", default_value_t = 240)]
    pub minutes: u32,
    /// Never dodge, equip or spend points
    #[arg(long)]
    pub careless: bool,
}

#[derive(Args)]
pub struct EvalOptions {
    #[command(flatten)]
    pub place: StartOptions,
    /// A Lua chunk or expression; `-` reads it from standard input
    pub code: String,
}

#[derive(Subcommand)]
pub enum MapCommand {
    /// Write a zone's map as .fxm or .tmx, or a picture of it as .png
    Gen {
        /// The zone whose generator runs
        #[arg(long, value_name = "ID")]
        zone: String,
        /// What the map follows
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
        /// Draw this many seeds, from --seed on, side by side in one .png
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=400))]
        seeds: Option<u32>,
        /// Its extension decides the format
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
    /// Check and describe a map
    Info {
        /// An .fxm map, or a Tiled one in XML or JSON
        file: PathBuf,
    },
    /// Write a map as .fxm, .tmx or .png
    Convert {
        /// An .fxm map, or a Tiled one in XML or JSON
        input: PathBuf,
        /// Its extension decides the format
        output: PathBuf,
    },
}

#[derive(Subcommand)]
pub enum ModCommand {
    /// Make a working mod, with a test and an editor set-up
    New {
        /// A folder that does not exist yet; its name gives the id
        path: PathBuf,
    },
    /// Load a mod, compile all its files, and try its zones and the game's first second
    Check {
        /// Its folder or zip
        path: PathBuf,
    },
    /// Run a mod's tests/*.lua, without a window
    Test {
        /// Its folder or zip
        path: PathBuf,
    },
    /// Check a mod and make a zip of it
    Pack {
        /// Its folder
        path: PathBuf,
        /// [default: ID-VERSION.zip]
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Check a mod and add it to the installed ones
    Install {
        /// Its folder or zip
        path: PathBuf,
    },
    /// List the mods that `play` would load, and those that it would not
    List,
    /// Write out the built-in base game, to read or edit
    Unpack {
        /// From scripts/ in the working directory, the game loads and watches it
        #[arg(default_value = "scripts")]
        path: PathBuf,
    },
    /// Show who gave each field of a definition its value
    Why {
        /// Such as monster
        kind: String,
        /// Such as base:bone_hound
        id: String,
    },
    /// Print the API's type definitions for lua-language-server
    Types,
    /// Print the API's reference, as Markdown
    Reference,
}

#[derive(Args)]
pub struct ShotOptions {
    #[command(flatten)]
    pub place: StartOptions,
    /// The size of the picture
    #[arg(long, value_name = "WxH", value_parser = parse_window_size, default_value = "1280x720")]
    pub size: UVec2,
    /// How many ticks the bot plays first
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub tick: u64,
    /// Lift the fog from the terrain
    #[arg(long)]
    pub reveal: bool,
    /// How large things are; at 1 a tile is 64 pixels wide [default: fits the lit circle]
    #[arg(long, value_name = "Z", value_parser = parse_zoom)]
    pub zoom: Option<f32>,
    /// low, medium or high
    #[arg(long, value_name = "Q", value_parser = parse_quality, default_value = "high")]
    pub quality: Quality,
    /// A .png file
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
}

fn parse_quality(text: &str) -> Result<Quality, String> {
    Quality::ALL
        .into_iter()
        .find(|it| it.name().eq_ignore_ascii_case(text))
        .ok_or("give low, medium or high".into())
}

fn parse_size(text: &str, least: u32, most: u32) -> Result<UVec2, String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (least..=most).contains(side));
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or(format!("give a width and a height from {least} to {most}, as in 1280x720"))
}

fn parse_window_size(text: &str) -> Result<UVec2, String> {
    parse_size(text, 64, 8192)
}

fn parse_map_size(text: &str) -> Result<UVec2, String> {
    parse_size(text, 16, exile_map::MAX_SIDE as u32)
}

fn parse_zoom(text: &str) -> Result<f32, String> {
    text.parse().ok().filter(|zoom| (0.25..=4.0).contains(zoom)).ok_or("give a number from 0.25 to 4".into())
}
