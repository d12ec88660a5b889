//! The options of `play` and `shot`.

use super::{
    parsers::{parse_quality, parse_window_size, parse_zoom},
    shared::StartOptions,
};
use clap::Args;
use exile_storage::Quality;
use glam::UVec2;
use std::path::PathBuf;

#[derive(Args, Default, PartialEq)]
pub struct PlayOptions {
    #[command(flatten)]
    pub start_options: StartOptions,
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
    /// Let the mouse stand in for a finger, to try a phone's controls
    #[arg(long)]
    pub touch: bool,
    /// Let an editor on this computer attach its debugger
    #[arg(long)]
    pub debuggable: bool,
    /// Write the replay here, and not to the data folder
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
pub struct ShotOptions {
    #[command(flatten)]
    pub start_options: StartOptions,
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
