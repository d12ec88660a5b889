//! The arguments of `assets`.

use super::parsers::parse_size;
use clap::{Args, Subcommand};
use exile_assets::{
    grid::GridSpec,
    images::{Encoding, LOSSY_QUALITY, MAX_SIDE},
};
use glam::UVec2;
use std::path::PathBuf;

#[derive(Subcommand)]
pub enum AssetsCommand {
    /// Bake the models and patterns that have changed into assets/
    ///
    /// It works on the last --mod, or else the mod in the working directory, or else the base game in scripts/.
    Bake {
        /// Only the atlases of these models or patterns
        #[arg(value_name = "ID", conflicts_with = "verify")]
        ids: Vec<String>,
        /// Bake nothing; fail if an atlas is stale or a budget is missed
        #[arg(long)]
        verify: bool,
        /// Bake those that have not changed too
        #[arg(long, conflicts_with = "verify")]
        all: bool,
    },
    /// Draw a contact sheet: one model's headings and clips, or several models or patterns side by side
    Sheet {
        /// The ids of models or patterns
        #[arg(required = true, value_name = "ID")]
        ids: Vec<String>,
        /// The heading that is shown, in eighths of a turn; 1 faces the viewer
        #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..8))]
        heading: u8,
        /// A .png file
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
    /// Write a model as glTF, with its bones and clips, to go on with it in Blender
    Export {
        /// The id of a model of parts
        id: String,
        /// A .glb file
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
    /// Clean sprite sheets, derive their maps, and write the Lua that makes models of them
    Import {
        #[command(flatten)]
        batch: BatchOptions,
        #[command(flatten)]
        grid: GridOptions,
    },
    /// Remove flat backgrounds and halos
    Clean(BatchOptions),
    /// Derive normal, roughness and emissive maps
    Maps(BatchOptions),
    /// Pack pictures into pages whose sides are powers of two, with maps, levels and a manifest
    Pack {
        #[command(flatten)]
        batch: BatchOptions,
        #[command(flatten)]
        grid: GridOptions,
        /// The largest side of a page
        #[arg(long, value_name = "N", default_value_t = 2048, value_parser = parse_page_side)]
        side: u32,
    },
    /// Write three levels of detail: 100%, 50% and 25%
    Lod {
        #[command(flatten)]
        batch: BatchOptions,
        /// Fail if the smallest level has over 40% of the original's bytes
        #[arg(long)]
        verify: bool,
    },
    /// Write mipmaps, down to 16 pixels
    Mips(BatchOptions),
    /// Write WebP, keeping alpha
    Compress {
        #[command(flatten)]
        batch: BatchOptions,
        #[command(flatten)]
        compression: CompressionOptions,
        /// Fail if lossy output has over 50% of the original's bytes
        #[arg(long, conflicts_with = "lossless")]
        verify: bool,
    },
    /// Write a sound as WAV
    Sound {
        /// Its id
        id: String,
        /// A .wav file
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
    /// Ask for the pictures and sounds that a mod lacks, and follow the work
    ///
    /// It works on the last --mod, or else the mod in the working directory, or else the base game in scripts/.
    #[command(subcommand)]
    Request(RequestCommand),
}

#[derive(Args)]
pub struct BatchOptions {
    /// A PNG, WebP or JPEG, or a folder of them
    #[arg(value_name = "IN")]
    pub input: PathBuf,
    /// The folder for the results
    #[arg(short, long, value_name = "DIR")]
    pub output: PathBuf,
}

#[derive(Args)]
pub struct GridOptions {
    /// The size of one frame [default: the whole picture]
    #[arg(long, value_name = "WxH", value_parser = |text: &str| parse_size(text, 4, MAX_SIDE))]
    frame: Option<UVec2>,
    /// The pixels around the frames [default: as the picture shows]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=1024))]
    margin: Option<u32>,
    /// The pixels between two frames [default: as the picture shows]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=1024))]
    spacing: Option<u32>,
}

impl GridOptions {
    pub fn spec(&self) -> GridSpec {
        GridSpec { frame: self.frame, margin: self.margin, spacing: self.spacing, columns: None }
    }
}

#[derive(Args)]
pub struct CompressionOptions {
    /// From 1 to 100
    #[arg(long, value_name = "N", default_value_t = LOSSY_QUALITY, value_parser = clap::value_parser!(u8).range(1..=100))]
    quality: u8,
    /// Keep every pixel as it is
    #[arg(long, conflicts_with = "quality")]
    lossless: bool,
}

#[derive(Subcommand)]
pub enum RequestCommand {
    /// Open a request in the inbox for each file that is missing
    Scan,
    /// Mark a request as in progress
    Dispatch {
        /// The request's name
        name: String,
        /// Who works on it
        #[arg(long, value_name = "ARTIST")]
        to: Option<String>,
    },
    /// Hand in work for review
    Submit {
        /// The request's name
        name: String,
        /// The picture or sound
        file: PathBuf,
    },
    /// Check work in review: size, power of two, halo, frames and budget
    Audit {
        /// The request's name [default: all in review]
        name: Option<String>,
    },
    /// Put work that passes its audit into the mod
    Approve {
        /// The request's name
        name: String,
    },
    /// List all requests by stage
    Report,
}

impl CompressionOptions {
    pub fn encoding(&self) -> Encoding {
        if self.lossless { Encoding::Lossless } else { Encoding::Lossy(self.quality) }
    }
}

fn parse_page_side(text: &str) -> Result<u32, String> {
    let is_side = |side: &u32| side.is_power_of_two() && (64..=MAX_SIDE).contains(side);
    text.parse().ok().filter(is_side).ok_or(format!("give a power of two from 64 to {MAX_SIDE}"))
}
