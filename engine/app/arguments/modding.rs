//! The arguments of `mod`.

use clap::{Args, Subcommand};
use std::path::PathBuf;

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
    Test(TestOptions),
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
    /// Gather a mod's texts into a gettext template, for translators
    Extract {
        /// Its folder or zip [default: the base game]
        path: Option<PathBuf>,
        /// [default: ID.pot]
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Print the API's type definitions for lua-language-server
    Types,
    /// Print the API's reference, as Markdown
    Reference,
}

#[derive(Args)]
pub struct TestOptions {
    /// Its folder or zip
    pub path: PathBuf,
    /// Run only the cases whose file or name contains this
    #[arg(long, value_name = "TEXT")]
    pub only: Option<String>,
    /// List the lines that no test ran
    #[arg(long)]
    pub coverage: bool,
    /// Write how often each line ran, as LCOV
    #[arg(long, value_name = "FILE")]
    pub lcov: Option<PathBuf>,
    /// Write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
}
