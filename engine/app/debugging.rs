//! `debug`, which runs another command under the debugger.

use crate::{
    arguments::{Arguments, Command, GlobalOptions, ModCommand, PlayOptions},
    commands, logging, output,
};
use anyhow::{Result, anyhow, bail, ensure};
use clap::Parser;
use exile_debugger::Adapter;
use std::io::Write;

/// `global` has the options of `debug` itself.
fn parse(words: &[String], global: &GlobalOptions) -> Result<Arguments> {
    let line = ["freeexile"].into_iter().chain(words.iter().map(String::as_str));
    let mut arguments =
        Arguments::try_parse_from(line).map_err(|error| anyhow!("{}", error.to_string().trim()))?;
    ensure!(
        arguments.command.is_none() || arguments.play == PlayOptions::default(),
        "put a command's options after its name"
    );
    arguments.global.mods.extend(global.mods.iter().cloned());
    arguments.global.data_dir = arguments.global.data_dir.or_else(|| global.data_dir.clone());
    arguments.play.debuggable = false;
    match &mut arguments.command {
        Some(Command::Replay(replay)) => replay.as_recorded = true,
        Some(Command::Play(play)) => play.debuggable = false,
        None
        | Some(
            Command::Sim(_)
            | Command::Campaign(_)
            | Command::Mod(ModCommand::Test(_) | ModCommand::Check { .. }),
        ) => {}
        Some(_) => bail!("the debugger launches play, sim, campaign, replay, mod test and mod check"),
    }
    Ok(arguments)
}

pub fn run(global: &GlobalOptions) -> Result<()> {
    let adapter = Adapter::on_standard_streams()?;
    logging::start(env_logger::Target::Pipe(Box::new(adapter.log())));
    output::redirect(adapter.output());
    let data_dir = global.open_data_dir().map(|data_dir| data_dir.0);
    let Some(arguments) = adapter.wait_for_launch(data_dir.as_deref(), |words| parse(words, global))? else {
        return Ok(());
    };
    let is_played = matches!(arguments.command, None | Some(Command::Play(_)));
    let terminate = move || {
        // A window saves its game on this signal. Other commands have nothing to lose.
        if !is_played || signal_hook::low_level::raise(signal_hook::consts::SIGTERM).is_err() {
            std::process::exit(0);
        }
    };
    let mut log = adapter.log();
    adapter.run(terminate, || {
        let Err(error) = commands::run(arguments) else { return 0 };
        // Writing to the editor cannot fail.
        let _ = log.write_all((logging::describe(&error) + "\n").as_bytes());
        1
    });
    Ok(())
}
