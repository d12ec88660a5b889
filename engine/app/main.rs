//! The `freeexile` command.
#![windows_subsystem = "windows"]

mod allocations;
mod arguments;
mod built_in;
mod commands;
#[cfg(windows)]
mod console;
mod csv_format;
mod output;
mod overwriting;
mod setup;

use arguments::Arguments;
use clap::FromArgMatches;
use exile_script::Diagnostics;
use std::{io::Write, process::ExitCode};

fn main() -> ExitCode {
    #[cfg(windows)]
    console::attach();
    allocations::return_large_blocks();
    let matches = arguments::command_with_examples().get_matches();
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let mut logger = env_logger::Builder::from_env(
        env_logger::Env::default().default_filter_or("info,renet=off,renetcode=off,symphonia=off"),
    );
    logger.format(|line, record| writeln!(line, "{}", record.args())).init();
    exit_code(commands::run(arguments)).into()
}

fn exit_code(result: anyhow::Result<()>) -> u8 {
    let Err(error) = result else { return 0 };
    let message = match error.downcast_ref::<Diagnostics>() {
        Some(diagnostics) => diagnostics.to_string(),
        None => format!("error: {error:#}"),
    };
    #[cfg(windows)]
    console::show_if_unseen(&message);
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(std::io::stderr(), "{message}");
    1
}
