//! The two ways in which a session begins: with an editor on standard input and output, or in a window that waits
//! for one.

use crate::{
    protocol::{Connection, Console, Incoming, Request, arguments},
    remote,
    session::{Intent, Session},
};
use anyhow::{Context, Result};
use exile_os::threads::spawn_thread;
use exile_script::debug::with_tracer;
use serde_json::json;
use std::{path::Path, rc::Rc};

/// The debugger of an editor on standard input and output.
pub struct Adapter(Rc<Session>);

/// Runs a program to which editors can attach.
pub fn run_attachable<T>(data_dir: &Path, run: impl FnOnce() -> Result<T>) -> Result<T> {
    let (connection, inlet) = Connection::new();
    let _listening = remote::listen(data_dir, inlet)?;
    with_tracer(Some(Rc::new(Session::new(connection))), run)
}

impl Adapter {
    pub fn on_standard_streams() -> Result<Self> {
        let (connection, inlet) = Connection::new();
        connection.outlet.connect(Some(Box::new(std::io::stdout())));
        spawn_thread("debugger", None, move || inlet.read_all(std::io::stdin().lock()))?;
        Ok(Self(Rc::new(Session::new(connection))))
    }

    /// Stands in for standard output.
    pub fn output(&self) -> Console {
        self.0.connection.outlet.console("stdout")
    }

    /// Stands in for standard error.
    pub fn log(&self) -> Console {
        self.0.connection.outlet.console("stderr")
    }

    /// Returns the command that the editor launches, once it has sent its settings. If it attaches to a window
    /// instead, this returns `None` when it has left.
    pub fn wait_for_launch<C>(
        &self,
        data_dir: Option<&Path>,
        parse: impl Fn(&[String]) -> Result<C>,
    ) -> Result<Option<C>> {
        let session = &self.0;
        let outlet = &session.connection.outlet;
        let mut answered = Vec::new();
        let mut launched: Option<(C, arguments::Launch)> = None;
        while !(session.is_active.get() && launched.is_some()) {
            match session.connection.wait() {
                Incoming::Request(request) if request.command == "launch" && launched.is_none() => {
                    let result = read_launch(&request, &parse).map_err(|error| format!("{error:#}"));
                    outlet.respond(&request, result.as_ref().map(|_| json!({})).map_err(String::clone));
                    launched = result.ok();
                }
                Incoming::Request(request) if request.command == "attach" && launched.is_none() => {
                    let connect =
                        |attach| remote::connect(attach, data_dir).map_err(|error| format!("{error:#}"));
                    let stream = request.parse().and_then(connect);
                    outlet.respond(&request, stream.as_ref().map(|_| json!({})).map_err(String::clone));
                    if let Ok(stream) = stream {
                        return remote::relay(&session.connection, stream, answered).map(|()| None);
                    }
                }
                incoming => {
                    if let Incoming::Request(request) = &incoming {
                        remember(&mut answered, request);
                    }
                    session.configure(incoming);
                }
            }
            if session.is_closed.get() {
                return Ok(None);
            }
        }
        Ok(launched.map(|(command, launch)| {
            session.is_active.set(launch.no_debug != Some(true));
            session.intent.replace(if launch.stop_on_entry == Some(true) {
                Intent::Entry
            } else {
                Intent::Continue
            });
            command
        }))
    }

    /// Runs the launched program, which returns its exit code. `terminate` must end it.
    pub fn run(self, terminate: impl Fn() + 'static, program: impl FnOnce() -> u8) {
        let session = self.0;
        let is_running = Rc::new(std::cell::Cell::new(true));
        let flag = is_running.clone();
        session.terminate.get_or_init(|| {
            Box::new(move || {
                if flag.get() {
                    terminate();
                }
            })
        });
        let code = with_tracer(Some(session.clone()), || {
            let code = program();
            is_running.set(false);
            session.stop_at_end();
            code
        });
        session.connection.outlet.event("exited", json!({ "exitCode": code }));
        session.connection.outlet.event("terminated", json!({}));
        while !session.is_closed.get() {
            session.configure(session.connection.wait());
        }
    }
}

fn read_launch<C>(
    request: &Request,
    parse: impl Fn(&[String]) -> Result<C>,
) -> Result<(C, arguments::Launch)> {
    let launch: arguments::Launch = request.parse().map_err(anyhow::Error::msg)?;
    let command = parse(&launch.args)?;
    if let Some(folder) = &launch.cwd {
        std::env::set_current_dir(folder).with_context(|| format!("cannot run in {}", folder.display()))?;
    }
    Ok((command, launch))
}

/// Keeps the latest of each setting, for a window that may be attached to.
fn remember(answered: &mut Vec<Request>, request: &Request) {
    if ["initialize", "setBreakpoints", "setExceptionBreakpoints", "configurationDone"]
        .contains(&&*request.command)
    {
        answered.retain(|old| {
            old.command != request.command || old.arguments["source"] != request.arguments["source"]
        });
        answered.push(request.clone());
    }
}
