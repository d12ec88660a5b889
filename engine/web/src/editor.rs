//! The mod of the page's editor. It is a folder among the installed mods, so it reloads as any other does.

use crate::{
    bridge,
    messages::{ModProblem, ToPage},
    platform::FILES,
    store::DATA_DIR,
};
use anyhow::{Result, ensure};
use exile_client::modes::{Context, ModProblems};
use exile_data::Problem;
use exile_storage::{DataDir, files};
use std::{
    collections::BTreeMap,
    path::{Component, Path, PathBuf},
};

/// `web/src/draft.ts` has the same.
pub fn folder() -> PathBuf {
    DataDir(DATA_DIR.into()).mods_dir().join("draft")
}

pub fn replace_files(texts: &BTreeMap<String, String>) -> Result<()> {
    for path in texts.keys() {
        let is_plain = Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
        ensure!(is_plain, "{path:?} is no path within a mod");
    }
    FILES.remove_all(&folder());
    for (path, text) in texts {
        files::write_creating_dirs(&folder().join(path), text.as_bytes())?;
    }
    Ok(())
}

/// What the editor was last told.
#[derive(Default)]
pub struct StatusReporter(Option<ModProblems>);

impl StatusReporter {
    /// Makes the next report go out even if nothing has changed, as the answer to an edit.
    pub fn reset(&mut self) {
        self.0 = None;
    }

    pub fn report(&mut self, context: &Context) {
        if context.mods.watcher.as_ref().is_some_and(|watcher| watcher.is_pending()) {
            return;
        }
        let (id, status) = context.mods.problems_of(&folder());
        if self.0.as_ref() == Some(&status) {
            return;
        }
        let describe = |problem: &Problem| {
            let mut places = problem.origin.iter().chain(&problem.trace);
            match places.find(|place| id.is_none_or(|id| *place.owner == *id)) {
                Some(place) => ModProblem {
                    file: Some(place.file.to_string()),
                    line: Some(place.line).filter(|line| *line > 0),
                    message: problem.message.clone(),
                },
                None => ModProblem { file: None, line: None, message: problem.to_string() },
            }
        };
        let problems = status.problems.iter().map(describe).collect();
        bridge::send(&ToPage::ModStatus { is_running: status.is_running, problems }, &[]);
        self.0 = Some(status);
    }
}
