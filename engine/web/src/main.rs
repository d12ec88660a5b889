//! The game in a browser. The page in `web/` loads it, and does for it all that needs a browser's API.

mod atlases;
mod base_game;
mod bridge;
mod downloads;
mod editor;
mod input;
mod logging;
mod messages;
mod network;
mod page;
mod platform;
mod start;
mod store;
mod trial;

use messages::ToPage;

fn main() {
    logging::install();
    platform::install();
    if let Err(error) = start::run() {
        bridge::send(&ToPage::Closed { error: Some(format!("{error:#}")) }, &[]);
    }
}
