//! The command line. The doc comments of its types are the `--help` text.

mod assets;
mod bench;
mod coop;
mod designing;
mod examples;
mod exporting;
mod headless;
mod maps;
mod modding;
mod parsers;
mod root;
mod saves;
mod shared;
mod windowed;

pub use assets::{AssetsCommand, BatchOptions, RequestCommand};
pub use bench::{BenchCommand, FrameBenchOptions, SoakOptions};
pub use coop::{JoinOptions, ServeOptions};
pub use designing::{BalanceOptions, BuildsOptions, ReplayOptions, Sweep};
pub use examples::command_with_examples;
pub use exporting::{ExportOptions, ExportTarget};
pub use headless::{CampaignOptions, EvalOptions, SimOptions};
pub use maps::MapCommand;
pub use modding::{IndexOptions, ModCommand, NO_PATH, ProfileCommand, TestOptions};
pub use root::{Arguments, Command};
pub use saves::SaveCommand;
pub use shared::{GlobalOptions, StartOptions};
pub use windowed::{PlayOptions, ShotOptions};
