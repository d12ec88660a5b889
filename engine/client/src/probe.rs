//! A line of JSON for each frame, by which window tests wait for a state and find a widget by its label.

use crate::{input::Layer, modes::Mode, platform::window, ui::widgets::Widget};
use serde_json::{Value, json};

/// `focus` is the layer that had the keys. Positions are in physical pixels, as the window system counts them.
pub fn describe_frame(number: u64, mode: &Mode, focus: Option<Layer>, widgets: &[Widget]) -> Value {
    let describe = |widget: &Widget| {
        let centre = (widget.centre * window::pixel_ratio()).as_ivec2();
        json!({ "label": widget.label, "x": centre.x, "y": centre.y, "width": widget.width * window::pixel_ratio() })
    };
    json!({
        "frame": number,
        "mode": mode.name(),
        "focus": focus.map(|layer| format!("{layer:?}")),
        "widgets": widgets.iter().map(describe).collect::<Vec<_>>(),
    })
}
