//! The frame of a report's HTML page, which needs no other file and runs no script.

use maud::{DOCTYPE, Markup, PreEscaped, html};

pub const COLORS: [&str; 8] =
    ["#e3b45a", "#62b8f0", "#e8786e", "#7ed492", "#c591f0", "#f09ac8", "#6fd6d0", "#c4c4a0"];

pub fn document(title: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(include_str!("report_page.css"))) }
            }
            body {
                h1 { (title) }
                (body)
            }
        }
    };
    page.into_string()
}
