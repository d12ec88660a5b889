//! Applies what a mod asked for while its files ran: patches, removals and handlers.

use crate::vm::{EventHandler, LoadRequest, ScriptResult, TableMode, Vm, with_id};
use exile_data::{Callback, Id, Problem, SourceLocation, Value};

impl Vm {
    /// Applies the queued requests: first the new definitions, then the rest in order.
    pub fn apply_requests(&self) {
        loop {
            let mut requests = std::mem::take(&mut self.load_context().requests);
            if requests.is_empty() {
                return;
            }
            requests.sort_by_key(|(_, request)| !matches!(request, LoadRequest::QualifyNames { .. }));
            for (origin, request) in requests {
                if self.is_report_limit_reached(&origin.owner) {
                    continue;
                }
                if let Err(error) = self.apply_request(request, &origin) {
                    let culprit = self.catalog().removal_culprit(&error.0, &origin);
                    self.report(Problem { culprit, ..Problem::at(origin, error.0) });
                }
            }
        }
    }

    fn apply_request(&self, request: LoadRequest, origin: &SourceLocation) -> ScriptResult<()> {
        let mut catalog = self.catalog_mut();
        match request {
            LoadRequest::QualifyNames { kind, id } => catalog.qualify_names(&kind, &id),
            LoadRequest::Remove { kind, written } => {
                let id = catalog.resolve(&kind, &written, &origin.owner)?;
                catalog.remove(&kind, id, origin.clone());
            }
            LoadRequest::AddHandler { written, handler, stage } => {
                let stage = stage.map(|stage| catalog.resolve("stage", &stage, &origin.owner)).transpose()?;
                let event = catalog.resolve_event(&written, &origin.owner)?;
                self.load_context().handlers.entry(event).or_default().push(EventHandler {
                    callback: handler,
                    period: 1,
                    stage,
                });
            }
            LoadRequest::AddTickHandler(handler) => {
                self.load_context().handlers.entry("tick".into()).or_default().push(handler)
            }
            LoadRequest::Patch { kind, written, patch } => {
                let id = catalog.resolve(&kind, &written, &origin.owner)?;
                if let Value::Function(patch) = patch {
                    let before = catalog.preview(&kind, &id)?;
                    drop(catalog);
                    return self.run_patch_function(&kind, &id, before, &patch, origin);
                }
                catalog.warn_of_conflicts(&kind, &id, &patch, origin);
                catalog.patch(&kind, &id, patch, origin);
            }
        }
        Ok(())
    }

    fn run_patch_function(
        &self,
        kind: &str,
        id: &Id,
        before: Value,
        patch: &Callback,
        origin: &SourceLocation,
    ) -> ScriptResult<()> {
        let copy = self.write(&with_id(before.clone(), id), TableMode::Draft)?;
        if let Err(problem) = self.call(patch, &copy) {
            self.report_failed_patch(kind, id, patch, problem);
            return Ok(());
        }
        let mut after = self.read("definition", &copy)?;
        if let Value::Map(fields) = &mut after {
            fields.remove(&"id".into());
        }
        self.catalog_mut().patch_from_diff(kind, id, &before, after, origin);
        Ok(())
    }

    pub(super) fn report_failed_patch(&self, kind: &str, id: &Id, patch: &Callback, problem: Problem) {
        if !problem.origin.as_ref().is_some_and(|origin| self.is_report_limit_reached(&origin.owner)) {
            let culprit = self.catalog().culprit_of_failed_patch(kind, id, &patch.origin.owner);
            self.report(Problem { culprit, ..problem });
        }
    }
}
