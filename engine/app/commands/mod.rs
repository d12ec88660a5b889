//! What each command does.

mod headless;
mod maps;
mod modding;
mod windowed;

use crate::arguments::{Arguments, Command, Play};
use anyhow::Result;
use clap::{CommandFactory, error::ErrorKind};

pub fn run(Arguments { command, play, common }: Arguments) -> Result<()> {
    if command.is_some() && play != Play::default() {
        Arguments::command()
            .error(ErrorKind::ArgumentConflict, "put a command's options after its name")
            .exit();
    }
    match command.unwrap_or(Command::Play(play)) {
        Command::Sim(sim) => headless::simulate(&common, &sim),
        Command::Eval(eval) => headless::evaluate(&common, &eval),
        Command::Dump { kind, id } => headless::dump(&common, &kind, id.as_deref()),
        Command::Map(map) => maps::run(&common, map),
        Command::Mod(tool) => modding::run(&common, tool),
        Command::Play(play) => windowed::play(&common, play),
        Command::Shot(shot) => windowed::shoot(&common, &shot),
        Command::Bench(bench) => windowed::bench(&common, bench),
    }
}
