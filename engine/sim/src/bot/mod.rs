//! A player made of rules of thumb. It reads the same view and sends the same commands as a
//! person, and knows no content by name, so it plays mods too.

mod attention;
mod decisions;
mod explorer;
mod fighting;

pub use decisions::{Bot, BotMode};
