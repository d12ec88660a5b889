//! What a host serves over TCP: its mods, WebSockets for guests in browsers, and the browser build itself.

mod requests;
mod server;
mod web_build;
mod websocket;

pub use server::HttpServer;
