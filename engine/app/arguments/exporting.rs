//! The arguments of `export`.

use clap::{Args, ValueEnum};
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum ExportTarget {
    Linux,
    Windows,
    Web,
}

#[derive(Args)]
pub struct ExportOptions {
    /// The game's folder or zip [default: the game of --game, or else the base game, with the --mod ones]
    pub path: Option<PathBuf>,
    /// Where it is to run
    #[arg(long, visible_alias = "for", value_name = "PLATFORM")]
    pub target: ExportTarget,
    /// A folder that is new or empty, or that holds an earlier export
    #[arg(short, long, value_name = "DIR")]
    pub output: PathBuf,
    /// The unpacked FreeExile for that platform [default: the folder of this program]
    #[arg(long, value_name = "DIR")]
    pub runtime: Option<PathBuf>,
    /// What players see it called [default: the game's name]
    #[arg(long)]
    pub name: Option<String>,
    /// A square picture [default: the icon.png of the game or of the last mod]
    #[arg(long, value_name = "FILE")]
    pub icon: Option<PathBuf>,
}
