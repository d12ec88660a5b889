//! The requests that can come whether the game runs or not.

use super::state::{Intent, Session};
use crate::{
    breakpoints::Breakpoints,
    protocol::{Incoming, Request, arguments},
    sources::{FileKey, read_script},
    watch::Watches,
};
use serde_json::{Value as Json, json};

pub const THREAD: u32 = 1;
const ERROR_FILTER: &str = "errors";
const MAX_BREAKPOINTS: usize = 1000;
const NEED_A_STOP: [&str; 13] = [
    "continue",
    "next",
    "stepIn",
    "stepOut",
    "stepBack",
    "reverseContinue",
    "stackTrace",
    "scopes",
    "variables",
    "evaluate",
    "exceptionInfo",
    "dataBreakpointInfo",
    "lastChange",
];

impl Session {
    /// Answers what has come while the game runs.
    pub fn poll(&self) {
        while let Some(incoming) = self.connection.poll() {
            self.configure(incoming);
        }
    }

    pub fn configure(&self, incoming: Incoming) {
        let Incoming::Request(request) = incoming else { return self.close() };
        let outlet = &self.connection.outlet;
        let result = self.answer(&request);
        let has_succeeded = result.is_ok();
        outlet.respond(&request, result);
        match &*request.command {
            "initialize" if has_succeeded => outlet.event("initialized", json!({})),
            "terminate" | "disconnect" => {
                outlet.event("terminated", json!({}));
                self.close();
            }
            _ => {}
        }
    }

    /// Forgets the editor's settings, and ends a program that it has launched.
    fn close(&self) {
        self.is_active.set(false);
        self.breakpoints.replace(Breakpoints::default());
        self.watches.take();
        self.intent.take();
        self.stops_on_errors.set(true);
        if let Some(terminate) = self.terminate.get().filter(|_| !self.is_closed.get()) {
            terminate();
        }
        self.is_closed.set(true);
    }

    fn answer(&self, request: &Request) -> Result<Json, String> {
        match &*request.command {
            "initialize" => return self.initialize(request.parse()?),
            "setBreakpoints" => return self.set_breakpoints(request.parse()?),
            "setDataBreakpoints" => return Ok(self.set_data_breakpoints(request.parse()?)),
            "threads" => return Ok(json!({ "threads": [{ "id": THREAD, "name": self.thread_name() }] })),
            "source" => return self.source_text(request.parse()?),
            "loadedSources" => {
                let sources = self.sources.borrow();
                return Ok(
                    json!({ "sources": sources.ids().map(|id| sources.to_json(id)).collect::<Json>() }),
                );
            }
            "setExceptionBreakpoints" => {
                let arguments::SetExceptionBreakpoints { filters } = request.parse()?;
                self.stops_on_errors.set(!filters.is_empty());
            }
            "configurationDone" => self.is_active.set(true),
            "pause" => _ = self.intent.replace(Intent::Pause),
            "terminate" | "disconnect" => {}
            "launch" | "attach" => return Err("a game is being debugged already".into()),
            command if NEED_A_STOP.contains(&command) => {
                return Err(format!("`{command}` needs a game that is stopped"));
            }
            command => return Err(format!("`{command}` is not supported")),
        }
        Ok(json!({}))
    }

    fn initialize(&self, arguments: arguments::Initialize) -> Result<Json, String> {
        if arguments.path_format.is_some_and(|format| format != "path") {
            return Err("only the `pathFormat` \"path\" is supported".into());
        }
        self.is_closed.set(false);
        self.first_line_number.set(arguments.lines_start_at1.unwrap_or(true).into());
        Ok(json!({
            "supportsConfigurationDoneRequest": true,
            "supportsConditionalBreakpoints": true,
            "supportsHitConditionalBreakpoints": true,
            "supportsLogPoints": true,
            "supportsDataBreakpoints": true,
            "supportsStepBack": true,
            "supportsEvaluateForHovers": true,
            "supportsExceptionInfoRequest": true,
            "supportsLoadedSourcesRequest": true,
            "supportsTerminateRequest": true,
            "exceptionBreakpointFilters": [{ "filter": ERROR_FILTER, "label": "Script errors", "default": true }],
        }))
    }

    fn thread_name(&self) -> String {
        match self.moment() {
            Some(moment) if self.is_in_present() => format!("Game, {moment}"),
            Some(moment) => format!("Game, {moment} (the past)"),
            None => "Game".into(),
        }
    }

    fn source_text(&self, arguments: arguments::SourceText) -> Result<Json, String> {
        let reference =
            arguments.source.and_then(|source| source.source_reference).or(arguments.source_reference);
        let sources = self.sources.borrow();
        Ok(json!({ "content": sources.by_reference(reference.unwrap_or(0))?.text, "mimeType": "text/x-lua" }))
    }

    fn set_breakpoints(&self, arguments: arguments::SetBreakpoints) -> Result<Json, String> {
        let mut wanted = arguments.breakpoints.unwrap_or_default();
        if wanted.len() > MAX_BREAKPOINTS {
            return Err(format!("a file has at most {MAX_BREAKPOINTS} breakpoints"));
        }
        for breakpoint in &mut wanted {
            breakpoint.line = breakpoint.line.saturating_add(1 - self.first_line_number.get());
        }
        let sources = self.sources.borrow();
        let (file, text) = match (arguments.source.source_reference, arguments.source.path) {
            (Some(reference @ 1..), _) => {
                let source = sources.by_reference(reference)?;
                (source.key_in_mod(), Ok(source.text.clone()))
            }
            (_, Some(path)) => {
                let text = read_script(&path);
                (FileKey::OnDisk(exile_os::files::canonicalize(&path).unwrap_or(path)), text)
            }
            _ => return Err("a source needs a `path` or a `sourceReference`".into()),
        };
        let results = self.breakpoints.borrow_mut().set(file, text, wanted, &sources);
        let breakpoints = results.into_iter().map(|result| match result {
            Ok(set) => json!({ "id": set.id, "verified": true, "line": self.line_number(set.line) }),
            Err(why) => json!({ "verified": false, "message": why }),
        });
        Ok(json!({ "breakpoints": breakpoints.collect::<Json>() }))
    }

    fn set_data_breakpoints(&self, arguments: arguments::SetDataBreakpoints) -> Json {
        let known = self.data_paths.borrow();
        let path_of = |wanted: &arguments::DataBreakpoint| {
            if wanted.condition.iter().chain(&wanted.hit_condition).any(|text| !text.is_empty()) {
                return Err("a data breakpoint can have no condition or hit count");
            }
            wanted
                .data_id
                .parse()
                .ok()
                .and_then(|id: usize| known.get(id).cloned())
                .ok_or("there is no such value")
        };
        let paths: Vec<_> = arguments.breakpoints.iter().take(MAX_BREAKPOINTS).map(path_of).collect();
        let breakpoints: Json = paths
            .iter()
            .map(|path| match path {
                Ok(_) => json!({ "verified": true }),
                Err(why) => json!({ "verified": false, "message": why }),
            })
            .collect();
        self.watches.replace(Watches::new(paths.into_iter().flatten()));
        json!({ "breakpoints": breakpoints })
    }
}
