//! The arguments of `mod`.

use clap::{Args, Subcommand};
use exile_index::IndexAddress;
use std::path::PathBuf;

/// What `mod new --game` holds if no folder follows it. The option shares its name, and so its type, with `--game ID`.
pub const NO_PATH: &str = ".";

#[derive(Subcommand)]
pub enum ModCommand {
    /// Make a working mod, with a test and an editor set-up
    New {
        /// A folder that does not exist yet; its name gives the id
        #[arg(required_unless_present = "game")]
        path: Option<PathBuf>,
        /// Make a game of its own, and no mod for the base game
        #[arg(long, value_name = "PATH", num_args = 0..=1, default_missing_value = NO_PATH)]
        game: Option<String>,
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
    /// Write an index of the zips in a folder, for players to install from
    Index {
        /// The folder, which gets index.json, index.html and the mods' icons
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// List, add and remove the indexes that are used when no --index is given
    Indexes {
        /// Add this one
        #[arg(long, value_name = "URL")]
        add: Vec<IndexAddress>,
        /// Remove this one
        #[arg(long, value_name = "URL")]
        remove: Vec<IndexAddress>,
    },
    /// List the mods in the indexes
    Search {
        /// Only those that have all of these in their id, name, description or authors
        words: Vec<String>,
        /// Use this index, on the web or in a folder, in place of the added ones; may be repeated
        #[arg(long = "index", value_name = "URL")]
        indexes: Vec<IndexAddress>,
    },
    /// Install a mod from an index with all that it needs, or check and install a folder or a zip
    Install {
        /// Its id, its id and a version as in frostbite@1.2.0, or its folder or zip
        #[arg(value_name = "MOD")]
        name: PathBuf,
        #[command(flatten)]
        options: IndexOptions,
    },
    /// Bring installed mods to the newest versions that fit together
    Update {
        /// [default: all that are on]
        #[arg(value_name = "ID")]
        ids: Vec<String>,
        #[command(flatten)]
        options: IndexOptions,
    },
    /// Move an installed mod, and the mods that need it, to replaced-mods/
    Remove {
        /// Its id
        id: String,
        #[command(flatten)]
        options: IndexOptions,
    },
    /// Take back the last install, update, removal or change of profile
    Undo,
    /// Keep named sets of mods, and share them as lock files
    #[command(subcommand)]
    Profile(ProfileCommand),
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

#[derive(Args)]
pub struct IndexOptions {
    /// Use this index, on the web or in a folder, in place of the added ones; may be repeated
    #[arg(long = "index", value_name = "URL")]
    pub indexes: Vec<IndexAddress>,
    /// Answer yes to any question
    #[arg(short, long)]
    pub yes: bool,
}

#[derive(Subcommand)]
pub enum ProfileCommand {
    /// List the profiles and their lock files
    List,
    /// Keep the mods that are on, with their versions and settings, under a name
    Save {
        /// Letters, digits, spaces, _ and -
        name: String,
        #[command(flatten)]
        options: IndexOptions,
    },
    /// Switch to exactly the mods of a profile, and fetch those that are missing
    Use {
        /// A profile's name, or a .lock file
        name: PathBuf,
        #[command(flatten)]
        options: IndexOptions,
    },
    /// Delete a profile; its mods stay
    Delete {
        /// Its name
        name: String,
    },
}
