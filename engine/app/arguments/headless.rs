//! The options of `sim`, `campaign` and `eval`.

use super::shared::{BotSkill, StartOptions};
use clap::Args;
use std::{num::NonZeroU64, path::PathBuf};

#[derive(Args)]
#[command(group = clap::ArgGroup::new("where").args(["zone", "map", "scenario", "challenge"]).required(true))]
pub struct SimOptions {
    #[command(flatten)]
    pub start_options: StartOptions,
    /// How well the bot plays
    #[arg(long, value_enum, default_value_t)]
    pub skill: BotSkill,
    /// Stop after this many ticks; there are 60 in a second
    #[arg(long, value_name = "N", default_value_t = exile_lab::Trial::DEFAULT_TICKS)]
    pub ticks: u64,
    /// Store the game, load it and start a fresh Lua VM this often, which must change nothing
    #[arg(long, value_name = "N")]
    pub reload_every: Option<NonZeroU64>,
    /// Write a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
pub struct CampaignOptions {
    /// What sort of hero; the base game has melee, ranged and caster
    #[arg(long, value_name = "NAME")]
    pub style: Option<String>,
    /// What all chance follows
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Stop after clearing this many zones
    #[arg(long, value_name = "N", default_value_t = 9)]
    pub zones: usize,
    /// Stop after this many minutes of the game
    #[arg(long, value_name = "N", default_value_t = 600)]
    pub minutes: u32,
    /// How well the bot plays
    #[arg(long, value_enum, default_value_t)]
    pub skill: BotSkill,
    /// Never dodge, equip or spend points
    #[arg(long, conflicts_with = "skill")]
    pub careless: bool,
}

#[derive(Args)]
pub struct EvalOptions {
    #[command(flatten)]
    pub start_options: StartOptions,
    /// A Lua chunk or expression; `-` reads it from standard input
    pub code: String,
}
