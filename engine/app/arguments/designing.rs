//! The options of `replay`, `balance` and `builds`.

use super::{
    parsers::parse_window_size,
    shared::{BotSkill, StartOptions},
};
use clap::Args;
use exile_data::Value;
use glam::UVec2;
use std::path::PathBuf;

const MAX_SWEEP_VALUES: usize = 50;

#[derive(Args)]
pub struct ReplayOptions {
    /// An .fxr file; load the mods that it needs with --mod
    pub file: PathBuf,
    /// Use the mods' scripts that the file carries, and not those at hand
    #[arg(long)]
    pub as_recorded: bool,
    /// Show it in a window, with the designer's workbench
    #[arg(long)]
    pub watch: bool,
    /// The size of that window [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = parse_window_size, requires = "watch")]
    pub size: Option<UVec2>,
}

#[derive(Args)]
#[command(group = clap::ArgGroup::new("where").args(["zone", "map", "scenario", "challenge"]).required(true))]
pub struct BalanceOptions {
    #[command(flatten)]
    pub start_options: StartOptions,
    /// How well the bot plays
    #[arg(long, value_enum, default_value_t)]
    pub skill: BotSkill,
    /// How many seeds, from --seed on
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub runs: u32,
    /// End a run after this many ticks
    #[arg(long, value_name = "N", default_value_t = 72_000)]
    pub ticks: u64,
    /// Play all runs on the map of this seed
    #[arg(long, value_name = "N")]
    pub map_seed: Option<u64>,
    /// Play the same seeds with these mods in place of the --mod ones; may be repeated, and may be another base game
    #[arg(long, value_name = "PATH")]
    pub against: Vec<PathBuf>,
    /// Play the same seeds with each value of one number: monster.bone_hound.life=20,40,80 or =20..80:4
    #[arg(long, value_name = "KIND.ID.FIELD=VALUES", value_parser = parse_sweep, conflicts_with = "against")]
    pub sweep: Option<Sweep>,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Write a row for each run
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Write a page with charts and death maps
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Write replays of the outliers into this folder
    #[arg(long, value_name = "DIR")]
    pub replays: Option<PathBuf>,
}

#[derive(Args)]
pub struct BuildsOptions {
    /// What the gear, the map and the search follow
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Search for about this long
    #[arg(long, value_name = "N", default_value_t = 5.0, value_parser = parse_minutes)]
    pub minutes: f64,
    /// Change each skill's build this often instead, which gives the same result on every run
    #[arg(long, value_name = "N", conflicts_with = "minutes")]
    pub rounds: Option<u32>,
    /// Search only for this main skill; may be repeated
    #[arg(long, value_name = "ID")]
    pub only: Vec<String>,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Write a page with charts
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
}

fn parse_minutes(text: &str) -> Result<f64, String> {
    let minutes = text.parse().ok().filter(|minutes| (0.0..=100_000.0).contains(minutes));
    minutes.ok_or("give a number from 0 to 100000".into())
}

#[derive(Clone)]
pub struct Sweep {
    pub kind: String,
    pub id: String,
    pub fields: Vec<String>,
    /// Numbers; for a setting also switches and choices.
    pub values: Vec<Value>,
}

impl Sweep {
    /// The kind that stands for the settings of mods, which have no fields.
    pub const SETTING: &str = "setting";
}

fn parse_sweep(text: &str) -> Result<Sweep, String> {
    const NO_FIELD: &str = "name a kind, an id and a field, as in monster.bone_hound.life";
    let (name, values) =
        text.split_once('=').ok_or("give a field and its values, as in monster.bone_hound.life=20,40,80")?;
    let parts: Vec<&str> =
        name.split(['.', '[', ']']).map(str::trim).filter(|part| !part.is_empty()).collect();
    let [kind, id, fields @ ..] = &parts[..] else { return Err(NO_FIELD.into()) };
    if fields.is_empty() && *kind != Sweep::SETTING {
        return Err(NO_FIELD.into());
    }
    let number = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|number: &f64| number.is_finite())
            .ok_or(format!("`{text}` is no number"))
    };
    let wrong_count = || format!("a sweep has 2 to {MAX_SWEEP_VALUES} values");
    let listed = |text: &str| match (number(text), text.trim()) {
        (Err(_), word) if *kind == Sweep::SETTING => {
            Ok(word.parse().map_or_else(|_| word.into(), Value::Bool))
        }
        (number, _) => number.map(Value::Number),
    };
    let values: Vec<Value> = match values.split_once("..") {
        None => values.split(',').map(listed).collect::<Result<_, _>>()?,
        Some((first, rest)) => {
            let (last, count) = rest.split_once(':').unwrap_or((rest, "5"));
            let first = number(first)?;
            let last = number(last)?;
            let count = count.trim().parse().map_err(|_| wrong_count())?;
            let value = |step: u8| first + (last - first) * f64::from(step) / f64::from(count - 1);
            (0..count).map(|step| Value::Number((value(step) * 1e6).round() / 1e6)).collect()
        }
    };
    if !(2..=MAX_SWEEP_VALUES).contains(&values.len()) {
        return Err(wrong_count());
    }
    let fields = fields.iter().map(ToString::to_string).collect();
    Ok(Sweep { kind: kind.to_string(), id: id.to_string(), fields, values })
}
