//! The debugger, through its protocol, and the tools for finding bugs without an editor.

mod breakpoints;
pub mod editor;
mod looking;
mod mod_tests;
mod printing;
mod protocol;
mod travel;
