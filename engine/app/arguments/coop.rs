//! The options of `serve` and `join`.

use super::{
    parsers::{parse_quality, parse_window_size},
    shared::StartOptions,
};
use clap::Args;
use exile_net::{DEFAULT_PORT, ServerOptions};
use exile_storage::Quality;
use glam::UVec2;
use std::{net::SocketAddr, path::PathBuf};

#[derive(Args)]
pub struct ServeOptions {
    #[command(flatten)]
    pub start_options: StartOptions,
    /// Where to listen, for UDP and TCP: 0.0.0.0 for other computers, with :PORT if not the usual one
    #[arg(long, value_name = "ADDRESS", value_parser = parse_address, default_value = "127.0.0.1")]
    pub listen: SocketAddr,
    /// The side of an interest cell, in tiles; a guest hears of three by three of them
    #[arg(long, value_name = "N", default_value_t = ServerOptions::DEFAULT_CELL_SIZE, value_parser = clap::value_parser!(u16).range(4..=1024))]
    pub cell: u16,
    /// Stop when a zone reaches this milestone, such as `cleared`
    #[arg(long, value_name = "MILESTONE")]
    pub until: Option<String>,
    /// Stop after this long, which is a failure if --until was not reached
    #[arg(long, value_name = "N")]
    pub seconds: Option<u32>,
    /// Begin a new world, and leave the saved one as it is
    #[arg(long)]
    pub new_world: bool,
    /// Open the saved world even if a mod is older than its data
    #[arg(long)]
    pub accept_older_mods: bool,
    /// Write a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
pub struct JoinOptions {
    /// As the host gave it, such as 192.168.1.20:27431/ and 32 letters and digits
    pub invitation: String,
    /// Bring the hero of this saved game [default: the last played, or a new one]
    #[arg(long, value_name = "N", conflicts_with_all = ["name", "style"])]
    pub slot: Option<u32>,
    /// Bring a throwaway hero of this name
    #[arg(long)]
    pub name: Option<String>,
    /// Bring a throwaway hero of this sort; the base game has melee, ranged and caster
    #[arg(long, value_name = "NAME")]
    pub style: Option<String>,
    /// Fetch the host's mods without asking
    #[arg(long)]
    pub accept_mods: bool,
    /// Let the bot play, with a throwaway hero unless --slot names one
    #[arg(long)]
    pub bot: bool,
    /// Let it play without a display, until the host ends the game
    #[arg(long, requires = "bot")]
    pub no_window: bool,
    /// The size of the window [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = parse_window_size, conflicts_with = "no_window")]
    pub size: Option<UVec2>,
    /// low, medium or high [default: as set in the game]
    #[arg(long, value_name = "Q", value_parser = parse_quality, conflicts_with = "no_window")]
    pub quality: Option<Quality>,
}

fn parse_address(text: &str) -> Result<SocketAddr, String> {
    let bare = || text.trim_matches(['[', ']']).parse().map(|ip| SocketAddr::new(ip, DEFAULT_PORT));
    text.parse()
        .or_else(|_| bare())
        .map_err(|_| "give an IP address, such as 0.0.0.0 or 0.0.0.0:27431".into())
}
