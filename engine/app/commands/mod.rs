//! What each command does.

mod assets;

mod balance;
mod bench;
mod builds;
mod export;
mod headless;
mod join;
mod map_pictures;
mod maps;
mod modding;
mod report_page;

mod replays;
mod saves;
mod serve;
mod signals;
mod windowed;

use crate::{
    arguments::{Arguments, Command, PlayOptions},
    output, setup,
};
use anyhow::{Context, Result};
use clap::{CommandFactory, error::ErrorKind};
use std::sync::Arc;

pub fn run(Arguments { command, play, mut global }: Arguments) -> Result<()> {
    global.bundle = setup::read_bundle()?.map(Arc::new);
    if command.is_some() && play != PlayOptions::default() {
        Arguments::command()
            .error(ErrorKind::ArgumentConflict, "put a command's options after its name")
            .exit();
    }
    match command.unwrap_or(Command::Play(play)) {
        Command::Serve(serve) => serve::run(&global, serve),
        Command::Join(join) if join.no_window => join::as_bot(&global, &join),
        Command::Join(join) => windowed::join(&global, &join),
        Command::Save(command) => saves::run(&global, command),
        Command::Sim(sim) => headless::simulate(&global, &sim),
        Command::Campaign(campaign) => headless::campaign(&global, campaign),
        Command::Replay(replay) if replay.watch => windowed::watch(&global, &replay),
        Command::Replay(replay) => replays::verify(&global, &replay),
        Command::Balance(balance) => balance::run(&global, &balance),
        Command::Builds(builds) => builds::run(&global, &builds),
        Command::Eval(eval) => headless::evaluate(&global, &eval),
        Command::Dump { kind, id } => headless::dump(&global, &kind, id.as_deref()),
        Command::Map(map) => maps::run(&global, map),
        Command::Mod(command) => modding::run(&global, command),
        Command::Export(options) => export::run(&global, &options),
        Command::Assets(command) => assets::run(&global, command),
        Command::Debug => unreachable!("it runs the other commands, so it is none of them"),
        Command::Play(play) if play.debuggable => {
            let data_dir = global.open_data_dir().context("there is no data folder; give --data-dir")?;
            exile_debugger::run_attachable(&data_dir.0, || windowed::play(&global, play))
        }
        Command::Play(play) => windowed::play(&global, play),
        Command::Shot(shot) => windowed::shoot(&global, &shot),
        Command::Bench(bench) => bench::run(&global, bench),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "freeexile", &mut script);
            output::text(&String::from_utf8(script)?, global.json)
        }
    }
}
