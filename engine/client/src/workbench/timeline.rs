//! The bar along which the game is rewound, and its buttons.

use super::{
    BEFORE, ENEMY, NOW, ToolAction, seconds_of,
    transport::{SECOND, SPEEDS, Transport},
};
use egui::{
    self, Align2, Button, Color32, Context, FontId, PointerButton, Rect, Response, Sense, Stroke, Ui, pos2,
    vec2,
};
use exile_host::Host;

const RECENT: u64 = 60 * SECOND as u64;

fn clock(tick: u64) -> String {
    format!("{}:{:05.2}", tick / RECENT, seconds_of(tick % RECENT))
}

pub fn show(context: &Context, host: &Host, transport: &mut Transport, wishes: &mut Vec<ToolAction>) {
    let screen = context.screen_rect();
    let window = egui::Window::new("Timeline").title_bar(false).resizable(false);
    window.anchor(Align2::CENTER_BOTTOM, [0.0, -92.0]).show(context, |ui| {
        ui.set_width((screen.width() - 30.0).min(760.0));
        ui.horizontal_wrapped(|ui| buttons(ui, host, transport, wishes));
        bar(ui, host, transport);
        if let Some(divergence) = host.divergence() {
            ui.colored_label(ENEMY, format!("This is not what was recorded: {divergence}."));
        }
    });
}

fn buttons(ui: &mut Ui, host: &Host, transport: &mut Transport, wishes: &mut Vec<ToolAction>) {
    let mut is_clicked = |label: &str, help: &str| ui.button(label).on_hover_text(help).clicked();
    if is_clicked("-10 s", "F7; the arrow keys go by seconds") {
        transport.jump(host, -10 * SECOND);
    }
    if is_clicked("⏴", "One tick back (comma)") {
        transport.jump(host, -1);
    }
    transport.is_paused ^=
        is_clicked(if transport.is_paused { " Play " } else { "Pause" }, "F8, or Space while watching");
    if is_clicked("⏵", "One tick on (full stop)") {
        transport.step();
    }
    ui.separator();
    for speed in SPEEDS {
        ui.selectable_value(&mut transport.speed, speed, format!("{speed}x"));
    }
    ui.separator();
    if transport.loop_range.is_some() {
        transport.loop_range.take_if(|_| ui.button("End loop").clicked());
    } else {
        let button = ui.add_enabled(host.is_replaying(), Button::new("Loop from here"));
        if button.on_hover_text("Or drag along the bar with the right button").clicked() {
            transport.set_loop(host.current_tick(), *host.seek_range().end());
        }
    }
    let control = ui.add_enabled(host.is_replaying(), Button::new("Take control"));
    wishes.extend(
        control
            .on_hover_text("Enter. What came after is forgotten")
            .clicked()
            .then_some(ToolAction::TakeControl),
    );
    ui.checkbox(&mut transport.shows_all, "All").on_hover_text("The whole game, and not just a minute of it");
    ui.monospace(clock(host.current_tick())).on_hover_text(format!("Tick {}", host.current_tick()));
}

fn bar(ui: &mut Ui, host: &Host, transport: &mut Transport) {
    let (first, last) = host.seek_range().into_inner();
    transport.shows_all |= host.current_tick() + RECENT < last;
    let first = if transport.shows_all { first } else { first.max(last.saturating_sub(RECENT)) };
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
        .or(transport.loop_range.as_ref().map(|it| (it.ticks.start, it.ticks.end)));
    if let Some((one, other)) = marked {
        painter.rect_filled(between(one, other), 0.0, NOW.gamma_multiply(0.25));
    }
    let apart = [1, 5, 10, 30, 60, 300, 1800].map(|seconds| seconds * SECOND as u64);
    let apart = apart.into_iter().find(|ticks| length / *ticks as f32 <= 12.0).unwrap_or(length as u64);
    for tick in (first.next_multiple_of(apart)..=last).step_by(apart as usize) {
        painter.vline(x_of(tick), bar.bottom() - 7.0..=bar.bottom(), Stroke::new(1.0, Color32::GRAY));
        let (at, text) = (pos2(x_of(tick) + 3.0, bar.bottom()), clock(tick));
        painter.text(
            at,
            Align2::LEFT_BOTTOM,
            &text[..text.len() - 3],
            FontId::proportional(10.0),
            Color32::GRAY,
        );
    }
    for tick in host.reload_ticks(first..=last) {
        painter.circle_filled(pos2(x_of(tick), bar.top() + 5.0), 3.0, Color32::LIGHT_GREEN);
    }
    let takes = transport.loop_range.iter().flat_map(|it| [(&it.previous, BEFORE), (&it.current, NOW)]);
    for (tick, color) in takes.filter_map(|(take, color)| Some((take.as_ref()?.died_at?, color))) {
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
    pointed.into_iter().for_each(|tick| follow_pointer(&response, tick.min(last), host, transport));
}

fn follow_pointer(response: &Response, tick: u64, host: &Host, transport: &mut Transport) {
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
