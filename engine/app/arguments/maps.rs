//! The arguments of `map`.

use clap::Subcommand;
use std::path::PathBuf;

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
