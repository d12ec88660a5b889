//! Source locations from the names of Lua chunks.

use exile_data::SourceLocation;
use mlua::Function;

/// Splits a chunk's name, `=mod/file`. Rust functions and the engine's own Lua have no such name.
pub fn owner_and_file(chunk: &str) -> Option<(&str, &str)> {
    chunk.strip_prefix('=')?.split_once('/')
}

pub fn origin_of(chunk: &str, line: usize) -> Option<SourceLocation> {
    let (owner, file) = owner_and_file(chunk)?;
    Some(SourceLocation { owner: owner.into(), file: file.into(), line: line as u32 })
}

/// The line where a function is written.
pub fn origin_of_function(function: &Function) -> Option<SourceLocation> {
    let info = function.info();
    origin_of(&info.source?, info.line_defined?)
}
