//! What each command does.

mod assets;
mod authoring;
mod balance;
mod bench;
mod headless;
mod join;
mod map_pictures;
mod maps;
mod modding;
mod packing;
mod replays;
mod serve;
mod signals;
mod windowed;

pub use balance::is_table_of_runs;

use crate::{
    arguments::{Arguments, Command, PlayOptions},
    output,
};
use anyhow::Result;
use clap::{CommandFactory, error::ErrorKind};

pub fn run(Arguments { command, play, common }: Arguments) -> Result<()> {
    if command.is_some() && play != PlayOptions::default() {
        Arguments::command()
            .error(ErrorKind::ArgumentConflict, "put a command's options after its name")
            .exit();
    }
    match command.unwrap_or(Command::Play(play)) {
        Command::Serve(serve) => serve::run(&common, serve),
        Command::Join(join) if join.no_window => join::as_bot(&common, &join),
        Command::Join(join) => windowed::join(&common, &join),
        Command::Sim(sim) => headless::simulate(&common, &sim),
        Command::Campaign(campaign) => headless::campaign(&common, campaign),
        Command::Replay(replay) if replay.watch => windowed::watch(&common, &replay),
        Command::Replay(replay) => replays::verify(&common, &replay.file),
        Command::Balance(balance) => balance::run(&common, &balance),
        Command::Eval(eval) => headless::evaluate(&common, &eval),
        Command::Dump { kind, id } => headless::dump(&common, &kind, id.as_deref()),
        Command::Map(map) => maps::run(&common, map),
        Command::Mod(tool) => modding::run(&common, tool),
        Command::Assets(tool) => assets::run(&common, tool),
        Command::Play(play) => windowed::play(&common, play),
        Command::Shot(shot) => windowed::shoot(&common, &shot),
        Command::Bench(bench) => bench::run(&common, bench),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "freeexile", &mut script);
            output::text(&String::from_utf8(script)?, common.json)
        }
    }
}
