//! The options of `bench`.

use super::{
    parsers::{parse_map_size, parse_quality, parse_window_size, parse_zoom},
    shared::StartOptions,
};
use clap::{Args, Subcommand};
use exile_storage::Quality;
use glam::UVec2;

#[derive(Subcommand)]
pub enum BenchCommand {
    /// Pan over an explored map at zoom 1 for 500 frames, and compare with one full-screen quad
    Terrain {
        /// The size of the window
        #[arg(long, value_name = "WxH", value_parser = parse_window_size, default_value = "1920x1080")]
        size: UVec2,
        /// The size of the map in tiles
        #[arg(long, value_name = "WxH", value_parser = parse_map_size, default_value = "120x90")]
        tiles: UVec2,
        /// The zone whose map is repeated to that size [default: the largest]
        #[arg(long, value_name = "ID")]
        zone: Option<String>,
        /// low, medium or high
        #[arg(long, value_name = "Q", value_parser = parse_quality, default_value = "low")]
        quality: Quality,
    },
    /// Time whole frames of a fight, with the fog lifted
    Frame(FrameBenchOptions),
    /// Time the frames about a gate's opening and an autosave, as the bot plays [default: in the largest zone]
    Stutter {
        #[command(flatten)]
        start_options: StartOptions,
        /// The size of the window
        #[arg(long, value_name = "WxH", value_parser = parse_window_size, default_value = "1280x720")]
        size: UVec2,
        /// low, medium or high
        #[arg(long, value_name = "Q", value_parser = parse_quality, default_value = "high")]
        quality: Quality,
    },
    /// Time a saved palette until it is on screen
    Reload {
        /// Save a change to the hero's model instead
        #[arg(long)]
        model: bool,
        /// How many other mods are loaded, each with 20 definitions
        #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u32).range(0..=1000))]
        other_mods: u32,
        /// The size of the window
        #[arg(long, value_name = "WxH", value_parser = parse_window_size, default_value = "1280x720")]
        size: UVec2,
        /// low, medium or high
        #[arg(long, value_name = "Q", value_parser = parse_quality, default_value = "high")]
        quality: Quality,
    },
    /// Time seeks within the last minute of a game that the bot has played [default: in the largest zone]
    Rewind(StartOptions),
    /// Time the same balance runs on one thread and on two [default: in the largest zone]
    Balance(StartOptions),
    /// Time tile queries, culling, fog, generating and the bot's play [default: in the largest zone]
    Core(StartOptions),
    /// Time ticks of a fight, without a window
    Sim {
        /// How many monsters are awake
        #[arg(long, value_name = "N", default_value_t = 2000, value_parser = clap::value_parser!(u32).range(0..=20_000))]
        monsters: u32,
        /// About how many projectiles are in flight
        #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u32).range(0..=15_000))]
        projectiles: u32,
        /// The size of the map about the fight [default: just large enough]
        #[arg(long, value_name = "WxH", value_parser = parse_map_size)]
        tiles: Option<UVec2>,
    },
    /// Time the ticks of each skill's best build in its trials, and give the heaviest
    Builds {
        /// How many rounds the search has
        #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u32).range(0..=1000))]
        rounds: u32,
    },
    /// Time what recording adds to each second of a game in which a mod holds data that does not change
    Recording {
        /// How many rows of three fields the mod holds
        #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(0..=200_000))]
        rows: u32,
    },
    /// Count the bytes that four bots are sent over loopback, until they clear a zone or for three minutes [default: in the largest zone]
    Net(StartOptions),
    /// Time a server's ticks and watch its memory, with guests in a crowd of monsters
    Soak(SoakOptions),
    /// Let the bot play on through random reloads, saves and loads; fails if a script does or it gets stuck
    Endurance {
        /// For how many minutes of the game
        #[arg(long, value_name = "N", default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..=100_000))]
        minutes: u32,
        /// What all chance follows
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
    },
    /// Time loading 10 mods and 100, with 100 definitions each
    Mods,
    /// Time how soon hostile handlers are stopped
    Sandbox,
}

#[derive(Args)]
pub struct FrameBenchOptions {
    /// The size of the window
    #[arg(long, value_name = "WxH", value_parser = parse_window_size, default_value = "1280x720")]
    pub size: UVec2,
    /// How many monsters are in view
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = clap::value_parser!(u32).range(0..=5000))]
    pub monsters: u32,
    /// How many more, of five kinds not yet seen, appear at once early in the measurement
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u32).range(0..=500))]
    pub arrivals: u32,
    /// How many rare items are in the hero's stash
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u32).range(0..=5000))]
    pub items: u32,
    /// low, medium or high
    #[arg(long, value_name = "Q", value_parser = parse_quality, default_value = "high")]
    pub quality: Quality,
    /// How large things are; at 1 a tile is 64 pixels wide
    #[arg(long, value_name = "Z", value_parser = parse_zoom, default_value_t = 1.0)]
    pub zoom: f32,
    /// At high quality, draw every actor's pose anew in each frame, however slow that is
    #[arg(long)]
    pub smooth: bool,
    /// The size of the map about the fight [default: just large enough]
    #[arg(long, value_name = "WxH", value_parser = parse_map_size)]
    pub tiles: Option<UVec2>,
}

#[derive(Args)]
pub struct SoakOptions {
    /// How many guests there are
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u8).range(1..=8))]
    pub guests: u8,
    /// How many monsters are awake about them
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(0..=5000))]
    pub monsters: u32,
    /// For how many minutes of the game
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=1440))]
    pub minutes: u32,
}
