//! The binary, as a user or a script runs it.

mod commands;
mod overwriting;
