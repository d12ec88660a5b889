//! The `freeexile` command.
#![windows_subsystem = "windows"]

mod allocations;
mod arguments;
mod built_in;
mod commands;
#[cfg(windows)]
mod console;
mod csv_format;
mod debugging;
mod logging;
mod output;
mod overwriting;
mod setup;

use arguments::{Arguments, Command};
use clap::FromArgMatches;
use std::{io::Write, process::ExitCode};

fn main() -> ExitCode {
    #[cfg(windows)]
    console::attach();
    allocations::return_large_blocks();
    let matches = arguments::command_with_examples().get_matches();
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let result = if matches!(arguments.command, Some(Command::Debug)) {
        debugging::run(&arguments.global)
    } else {
        logging::start(env_logger::Target::Stderr);
        commands::run(arguments)
    };
    exit_code(result).into()
}

fn exit_code(result: anyhow::Result<()>) -> u8 {
    let Err(error) = result else { return 0 };
    let message = logging::describe(&error);
    #[cfg(windows)]
    console::show_if_unseen(&message);
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(std::io::stderr(), "{message}");
    1
}
