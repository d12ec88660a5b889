//! The options that several commands share.

use clap::Args;
use exile_storage::Bundle;
use std::{path::PathBuf, sync::Arc};

#[derive(Args, Clone)]
#[command(next_help_heading = "Options of every command")]
pub struct GlobalOptions {
    /// Load the mod in this folder or zip too; may be repeated
    #[arg(long = "mod", value_name = "PATH", global = true)]
    pub mods: Vec<PathBuf>,
    /// Play this game, which is installed or given by --mod, in place of the base game
    #[arg(long, value_name = "ID", global = true)]
    pub game: Option<String>,
    /// Where saves, settings and installed mods are kept
    #[arg(long, value_name = "DIR", global = true)]
    pub data_dir: Option<PathBuf>,
    /// Print the result as one JSON value
    #[arg(long, global = true)]
    pub json: bool,
    /// Replace a file that has been edited, or that is no earlier output
    #[arg(long, global = true)]
    pub force: bool,
    /// The game that was exported with this copy of the program.
    #[arg(skip)]
    pub bundle: Option<Arc<Bundle>>,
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
    /// Take on the challenge of this name, such as daily-365
    #[arg(long, value_name = "NAME", conflicts_with_all = ["zone", "map", "scenario", "seed"])]
    pub challenge: Option<String>,
    /// What all chance follows [default: 1, but random for `play` and `serve`]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// What sort of hero; the base game has melee, ranged and caster
    #[arg(long, value_name = "NAME")]
    pub style: Option<String>,
}

/// How well the bot plays.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum BotSkill {
    /// It reacts at once, and dodges all that it can
    #[default]
    Careful,
    /// It reacts after 300 ms, misses a third of its dodges, and builds sensibly but not perfectly
    Ordinary,
}

impl From<BotSkill> for exile_sim::BotMode {
    fn from(skill: BotSkill) -> Self {
        match skill {
            BotSkill::Careful => Self::Careful,
            BotSkill::Ordinary => Self::Ordinary,
        }
    }
}
