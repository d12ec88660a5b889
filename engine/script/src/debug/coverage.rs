//! Counts how often each line of one mod runs.

use crate::{
    mods::Mod,
    vm::{
        executable_lines,
        tracer::{Chunk, ChunkId, CodePoint, Suspended, Tracer},
    },
};
use std::{cell::RefCell, collections::BTreeMap, fmt::Write};

pub struct Coverage {
    owner: String,
    /// Each file's path, and the runs of its lines.
    files: RefCell<Vec<(String, BTreeMap<u32, u64>)>>,
}

impl Coverage {
    /// It covers every Lua file but the tests and the art, whose result is cached.
    pub fn new(package: &Mod) -> Self {
        let files = package.scripts_in_play().filter_map(|file| {
            let lines = executable_lines(&file.text).ok()?;
            Some((file.path.to_string(), lines.into_iter().map(|line| (line, 0)).collect()))
        });
        Self { owner: package.id().into(), files: RefCell::new(files.collect()) }
    }

    /// Each file's path, and the runs of those of its lines that have code.
    pub fn files(&self) -> Vec<(String, BTreeMap<u32, u64>)> {
        self.files.borrow().clone()
    }

    /// A tracefile of LCOV, whose paths begin with `folder`.
    pub fn to_lcov(&self, folder: &str) -> String {
        let mut text = format!("TN:{}\n", self.owner.replace('-', "_"));
        for (path, lines) in self.files.borrow().iter() {
            // Writing to a string cannot fail.
            let _ = writeln!(text, "SF:{}", format!("{folder}/{path}").replace(char::is_control, " "));
            text.extend(lines.iter().map(|(line, runs)| format!("DA:{line},{runs}\n")));
            let run = lines.values().filter(|runs| **runs > 0).count();
            let _ = writeln!(text, "LF:{}\nLH:{run}\nend_of_record", lines.len());
        }
        text
    }
}

impl Tracer for Coverage {
    fn traces(&self, owner: &str) -> bool {
        owner == self.owner
    }

    fn chunk_loaded(&self, chunk: Chunk) -> ChunkId {
        let index = self.files.borrow().iter().position(|(path, _)| path == chunk.file);
        index.map_or(ChunkId::MAX, |index| index as ChunkId)
    }

    fn line(&self, _: Suspended, at: CodePoint) {
        if let Some((_, lines)) = self.files.borrow_mut().get_mut(at.chunk as usize) {
            *lines.entry(at.line).or_default() += 1;
        }
    }
}
