//! Tests with a real window, real keys and real clicks. `tools/test` runs them under Xvfb, one at a time.

mod actors;
mod art;
mod basics;
mod coop;
mod debugging;
mod display;
mod driver;
mod keyboard;
mod playthrough;
mod resizing;
mod saves;
mod workbench;
