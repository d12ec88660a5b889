//! The requests that look into a stopped game.

use super::state::{Reason, Session, Stop};
use crate::protocol::{Request, arguments};
use exile_script::debug::{ChunkId, DataPath, Inspector, Variable};
use serde_json::{Value as Json, json};

/// One answer has at most this many children of a value. A list is asked for in pages.
const MAX_CHILDREN: usize = 2000;
const NO_VM: &str = "the script has returned already; step back to see its variables";

/// A stop, and the values that have been handed out in it. Frames and values are numbered from 1.
pub struct Inspection<'a> {
    session: &'a Session,
    stop: &'a Stop<'a>,
    inspector: Option<Inspector>,
}

fn index(id: usize) -> usize {
    id.wrapping_sub(1)
}

fn variable_json(variable: Variable, value_field: &str) -> Json {
    let mut json = json!({
        "name": variable.name,
        value_field: variable.value,
        "type": variable.kind,
        "variablesReference": variable.children.map_or(0, |reference| reference + 1),
    });
    if variable.length > 0 {
        json["indexedVariables"] = variable.length.into();
    }
    if let Some(code) = variable.code {
        json["evaluateName"] = code.into();
    }
    json
}

impl<'a> Inspection<'a> {
    pub fn new(session: &'a Session, stop: &'a Stop<'a>) -> Self {
        let mut inspector = stop.vm.map(Inspector::new);
        if let (Some(inspector), Reason::HasChanged(_, writer)) = (&mut inspector, &stop.reason)
            && let Some(frame) = inspector.frames.iter_mut().find(|frame| frame.at.depth == writer.depth)
            && frame.at.chunk == writer.chunk
        {
            frame.at = *writer;
        }
        Self { session, stop, inspector }
    }

    fn inspector(&mut self) -> Result<&mut Inspector, String> {
        self.inspector.as_mut().ok_or_else(|| NO_VM.into())
    }

    /// `None` for a request of another kind.
    pub fn answer(&mut self, request: &Request) -> Option<Result<Json, String>> {
        Some(match &*request.command {
            "stackTrace" => request.parse().map(|arguments| self.stack_trace(&arguments)),
            "scopes" => request.parse().and_then(|arguments| self.scopes(&arguments)),
            "variables" => request.parse().and_then(|arguments| self.variables(&arguments)),
            "evaluate" => request.parse().and_then(|arguments| self.evaluate(&arguments)),
            "dataBreakpointInfo" => request.parse().map(|place| self.data_breakpoint_info(&place)),
            "exceptionInfo" => self.exception_info(),
            _ => return None,
        })
    }

    /// The name, the file and the line of each frame.
    pub fn frames(&self) -> Vec<(String, ChunkId, u32)> {
        if let Some(inspector) = &self.inspector {
            return inspector
                .frames
                .iter()
                .map(|frame| (frame.name.clone(), frame.at.chunk, frame.at.line))
                .collect();
        }
        let Reason::Error(problem) = &self.stop.reason else {
            let last = self.session.last_stop.get();
            return last.iter().map(|at| ("(returned)".into(), at.chunk, at.line)).collect();
        };
        let sources = self.session.sources.borrow();
        let frame = |origin| Some(("(returned)".into(), sources.find(origin)?, origin.line.max(1)));
        problem.origin.iter().filter_map(frame).collect()
    }

    fn stack_trace(&self, arguments: &arguments::StackTrace) -> Json {
        let sources = self.session.sources.borrow();
        let frames = self.frames();
        let levels = arguments.levels.filter(|levels| *levels > 0).unwrap_or(MAX_CHILDREN);
        let wanted = frames.iter().zip(1..).skip(arguments.start_frame.unwrap_or(0)).take(levels);
        let frame = |((name, chunk, line), id): (&(String, ChunkId, u32), usize)| {
            json!({
                "id": id,
                "name": format!("{}: {name}", sources.get(*chunk).owner),
                "source": sources.to_json(*chunk),
                "line": self.session.line_number(*line),
                "column": 1,
            })
        };
        json!({ "stackFrames": wanted.map(frame).collect::<Json>(), "totalFrames": frames.len() })
    }

    fn scopes(&mut self, arguments: &arguments::Scopes) -> Result<Json, String> {
        let scopes =
            self.inspector.as_mut().map_or(Ok(Vec::new()), |it| it.scopes(index(arguments.frame_id)))?;
        let scope = |scope: Variable| {
            let reference = scope.children.map_or(0, |reference| reference + 1);
            json!({ "name": scope.name, "variablesReference": reference, "expensive": false })
        };
        Ok(json!({ "scopes": scopes.into_iter().map(scope).collect::<Json>() }))
    }

    fn variables(&mut self, arguments: &arguments::Variables) -> Result<Json, String> {
        let start = arguments.start.unwrap_or(0);
        let count = arguments.count.filter(|count| *count > 0).unwrap_or(usize::MAX).min(MAX_CHILDREN + 1);
        let numbered = arguments.filter.as_ref().map(|filter| filter == "indexed");
        let range = start..start.saturating_add(count);
        let children = self.inspector()?.children(index(arguments.variables_reference), numbered, range)?;
        let mut variables: Vec<Json> =
            children.into_iter().map(|child| variable_json(child, "value")).collect();
        if let Some(surplus) = variables.get_mut(MAX_CHILDREN) {
            *surplus = json!({ "name": "...", "value": "more entries; name one in a watch", "variablesReference": 0 });
        }
        Ok(json!({ "variables": variables }))
    }

    fn evaluate(&mut self, arguments: &arguments::Evaluate) -> Result<Json, String> {
        let frame = arguments.frame_id.map_or(0, index);
        Ok(variable_json(self.inspector()?.evaluate(frame, &arguments.expression)?, "result"))
    }

    pub fn data_path(&mut self, place: &arguments::Place) -> Result<DataPath, String> {
        let inspector = self.inspector()?;
        match place.variables_reference.filter(|reference| *reference > 0) {
            Some(reference) => inspector.path_of_child(index(reference), &place.name),
            None => inspector.path_of_expression(place.frame_id.map_or(0, index), &place.name),
        }
    }

    fn data_breakpoint_info(&mut self, place: &arguments::Place) -> Json {
        match self.data_path(place) {
            Ok(path) => {
                let mut known = self.session.data_paths.borrow_mut();
                let info = json!({ "dataId": known.len().to_string(), "description": path.to_string(), "accessTypes": ["write"] });
                known.push(path);
                info
            }
            Err(why) => json!({ "dataId": null, "description": why }),
        }
    }

    fn exception_info(&self) -> Result<Json, String> {
        let Reason::Error(problem) = &self.stop.reason else {
            return Err("this stop is not at an error".into());
        };
        Ok(json!({ "exceptionId": "Script error", "description": problem.message, "breakMode": "always" }))
    }
}
