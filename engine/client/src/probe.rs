//! A line of JSON for each frame, by which window tests wait for a state and find a widget by its label.

use crate::{input::Layer, modes::Client, platform::window, ui::widgets::Widget};
use exile_map::Camera;
use serde_json::{Value, json};

/// `focus` is the layer that had the keys. Positions are in physical pixels, as the window system counts them.
pub fn describe_frame(
    number: u64,
    client: &Client,
    focus: Option<Layer>,
    widgets: &[Widget],
    camera: &Camera,
) -> Value {
    let describe = |widget: &Widget| {
        let centre = (widget.centre * window::pixel_ratio()).as_ivec2();
        json!({ "label": widget.label, "x": centre.x, "y": centre.y, "width": widget.width * window::pixel_ratio() })
    };
    json!({
        "frame": number,
        "mode": client.mode.name(),
        "camera": { "x": camera.centre.x, "y": camera.centre.y, "zoom": camera.zoom },
        "focus": focus.map(|layer| format!("{layer:?}")),
        "widgets": widgets.iter().map(describe).collect::<Vec<_>>(),
    })
}
