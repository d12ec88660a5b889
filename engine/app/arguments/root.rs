//! The program's own arguments, and the list of its commands.

use super::{
    assets::AssetsCommand,
    bench::BenchCommand,
    coop::{JoinOptions, ServeOptions},
    designing::{BalanceOptions, BuildsOptions, ReplayOptions},
    exporting::ExportOptions,
    headless::{CampaignOptions, EvalOptions, SimOptions},
    maps::MapCommand,
    modding::ModCommand,
    saves::SaveCommand,
    shared::GlobalOptions,
    windowed::{PlayOptions, ShotOptions},
};
use clap::{Parser, Subcommand};

/// A dark isometric action RPG, ruled by live Lua. With no command, it plays.
#[derive(Parser)]
#[command(name = "freeexile", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayOptions,
    #[command(flatten)]
    pub global: GlobalOptions,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play in a window; saved scripts take effect at once
    Play(PlayOptions),
    /// Host a game for others, without a window, and print its invitation
    Serve(ServeOptions),
    /// Play in another's game
    Join(JoinOptions),
    /// List, export and import saved games
    #[command(subcommand)]
    Save(SaveCommand),
    /// Let the bot play one zone, without a window
    Sim(SimOptions),
    /// Let the bot play a new hero through zone after zone, without a window
    Campaign(CampaignOptions),
    /// Play a recording again: to verify it without a window, or to watch it
    Replay(ReplayOptions),
    /// Let the bot play many seeds, and report how it fares under one set of rules or several
    Balance(BalanceOptions),
    /// Let the bot search for strong builds, and report what they want and what none wants
    Builds(BuildsOptions),
    /// Debug Lua from an editor: speak the Debug Adapter Protocol on standard input and output
    Debug,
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
    /// Install, update, make and test mods
    #[command(subcommand)]
    Mod(ModCommand),
    /// Turn a game, or the base game with mods, into a folder that runs by itself
    Export(ExportOptions),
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
