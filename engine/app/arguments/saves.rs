//! The options of `save`.

use clap::Subcommand;
use std::path::PathBuf;

#[derive(Subcommand)]
pub enum SaveCommand {
    /// List the saved games, the latest first
    List,
    /// Copy a saved game to a new file in this folder, for another computer or a browser
    Export {
        /// Its number in `save list`
        slot: u32,
    },
    /// Give an exported game a new slot
    Import {
        /// An .fxs file
        file: PathBuf,
    },
}
