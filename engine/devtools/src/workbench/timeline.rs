//! The bar along which the game is rewound, and its buttons.

use super::{
    action::ToolAction,
    comparison,
    transport::{SECOND, SPEEDS, Transport, seconds_of},
};
use crate::theme::{ENEMY, NOW};
use egui::{
    self, Align2, Button, Color32, Context, FontId, PointerButton, Rect, Response, RichText, Sense, Stroke,
    Ui, pos2, vec2,
};
use exile_host::Host;

const MINUTE: u64 = 60 * SECOND as u64;

fn format_time(tick: u64) -> String {
    format!("{}:{:05.2}", tick / MINUTE, seconds_of(tick % MINUTE))
}

pub fn show(context: &Context, host: &Host, transport: &mut Transport, actions: &mut Vec<ToolAction>) {
    let screen = context.screen_rect();
    let window = egui::Window::new("Timeline").title_bar(false).resizable(false);
    window.anchor(Align2::CENTER_BOTTOM, [0.0, -92.0]).show(context, |ui| {
        ui.set_width((screen.width() - 30.0).min(760.0));
        ui.horizontal_wrapped(|ui| buttons(ui, host, transport, actions));
        bar(ui, host, transport);
        latest_error(ui, host, transport);
        if let Some(divergence) = host.divergence() {
            ui.colored_label(ENEMY, format!("This is not what was recorded: {divergence}."));
        }
    });
}

fn buttons(ui: &mut Ui, host: &Host, transport: &mut Transport, actions: &mut Vec<ToolAction>) {
    let mut is_clicked = |label: &str, help: &str| ui.button(label).on_hover_text(help).clicked();
    if is_clicked("-10 s", "F7; the arrow keys go by seconds") {
        transport.jump(host, -10 * SECOND);
    }
    if is_clicked("◀", "One tick back (comma)") {
        transport.jump(host, -1);
    }
    transport.is_paused ^=
        is_clicked(if transport.is_paused { " Play " } else { "Pause" }, "F8, or Space while watching");
    if is_clicked("▶", "One tick on (full stop)") {
        transport.step();
    }
    ui.separator();
    for speed in SPEEDS {
        ui.selectable_value(&mut transport.speed, speed, format!("{speed}x"));
    }
    ui.separator();
    if transport.loop_range.is_some() {
        if ui.button("End loop").clicked() {
            transport.loop_range = None;
        }
    } else {
        let button = ui.add_enabled(host.is_replaying(), Button::new("Loop from here"));
        if button.on_hover_text("Or drag along the bar with the right button").clicked() {
            transport.set_loop(host.current_tick(), *host.seek_range().end());
        }
    }
    let control = ui.add_enabled(host.is_replaying(), Button::new("Take control"));
    if control.on_hover_text("Enter. What came after is forgotten").clicked() {
        actions.push(ToolAction::TakeControl);
    }
    ui.checkbox(&mut transport.shows_all, "All").on_hover_text("The whole game, and not just a minute of it");
    ui.monospace(format_time(host.current_tick())).on_hover_text(format!("Tick {}", host.current_tick()));
}

/// A button for the last error, which may be further back than the bar shows.
fn latest_error(ui: &mut Ui, host: &Host, transport: &mut Transport) {
    let Some((tick, error)) = host.error_ticks(host.seek_range()).last() else { return };
    let label = RichText::new(format!("Error at {}: {error}", format_time(tick))).color(ENEMY);
    if ui.add(Button::new(label).truncate()).on_hover_text("Rewinds to just before it").clicked() {
        transport.seek(host, tick.saturating_sub(1));
    }
}

fn bar(ui: &mut Ui, host: &Host, transport: &mut Transport) {
    let (first, last) = host.seek_range().into_inner();
    transport.shows_all |= host.current_tick() + MINUTE < last;
    let first = if transport.shows_all { first } else { first.max(last.saturating_sub(MINUTE)) };
    let length = (last - first).max(1) as f32;
    let (response, painter) = ui.allocate_painter(vec2(ui.available_width(), 30.0), Sense::click_and_drag());
    let bar = response.rect;
    let x_of = |tick: u64| bar.left() + bar.width() * tick.saturating_sub(first) as f32 / length;
    let between = |one: u64, other: u64| {
        Rect::from_x_y_ranges(x_of(one.min(other))..=x_of(one.max(other)), bar.y_range())
    };
    let pointed = response
        .interact_pointer_pos()
        .map(|at| first + (((at.x - bar.left()) / bar.width()).clamp(0.0, 1.0) * length) as u64);

    painter.rect_filled(bar, 3.0, Color32::from_gray(42));
    let marked = transport
        .anchor
        .zip(pointed)
        .or(transport.loop_range.as_ref().map(|range| (range.ticks.start, range.ticks.end)));
    if let Some((one, other)) = marked {
        painter.rect_filled(between(one, other), 0.0, NOW.gamma_multiply(0.25));
    }
    let spacings = [1, 5, 10, 30, 60, 300, 1800].map(|seconds| seconds * SECOND as u64);
    let spacing = spacings.into_iter().find(|ticks| length / *ticks as f32 <= 12.0).unwrap_or(length as u64);
    for tick in (first.next_multiple_of(spacing)..=last).step_by(spacing as usize) {
        painter.vline(x_of(tick), bar.bottom() - 7.0..=bar.bottom(), Stroke::new(1.0, Color32::GRAY));
        let text = format_time(tick);
        painter.text(
            pos2(x_of(tick) + 3.0, bar.bottom()),
            Align2::LEFT_BOTTOM,
            &text[..text.len() - 3],
            FontId::proportional(10.0),
            Color32::GRAY,
        );
    }
    for tick in host.reload_ticks(first..=last) {
        painter.circle_filled(pos2(x_of(tick), bar.top() + 5.0), 3.0, Color32::LIGHT_GREEN);
    }
    for (run, color) in comparison::playthroughs(transport) {
        let Some(tick) = run.died_at else { continue };
        painter.text(
            pos2(x_of(tick), bar.top() + 9.0),
            Align2::CENTER_CENTER,
            "☠",
            FontId::proportional(14.0),
            color,
        );
    }
    painter.vline(
        x_of(host.current_tick()).min(bar.right() - 1.0),
        bar.y_range(),
        Stroke::new(2.0, Color32::WHITE),
    );
    for (tick, error) in host.error_ticks(first..=last) {
        let mark = Rect::from_center_size(pos2(x_of(tick), bar.top() + 8.0), vec2(12.0, 16.0));
        painter.rect_filled(mark.shrink2(vec2(2.0, 1.0)), 2.0, ENEMY);
        painter.text(mark.center(), Align2::CENTER_CENTER, "!", FontId::proportional(12.0), Color32::WHITE);
        let response = ui.interact(mark, response.id.with(tick), Sense::click_and_drag());
        if response.on_hover_text(format!("{error}\nClick to rewind to just before it.")).clicked() {
            transport.seek(host, tick.saturating_sub(1));
        }
    }
    if let Some(tick) = pointed {
        handle_drag(&response, tick.min(last), host, transport);
    }
}

/// The left button seeks, and the right one marks a loop.
fn handle_drag(response: &Response, tick: u64, host: &Host, transport: &mut Transport) {
    let is_down = |button| response.ctx.input(|input| input.pointer.button_down(button));
    if is_down(PointerButton::Secondary) {
        transport.is_paused = true;
        transport.anchor.get_or_insert(tick);
    } else if let Some(anchor) = transport.anchor.take() {
        transport.set_loop(anchor, tick);
    } else if tick != host.current_tick() {
        transport.seek(host, tick);
    }
}
