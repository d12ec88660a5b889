//! The looped stretch as it goes now, beside how it went before the last change.

use super::{BEFORE, NOW, overlays::WorldPainter, seconds_of, transport::Transport};
use egui::{Align2, Color32, Context, RichText, Sense, Shape, Stroke, Ui, pos2, vec2};
use exile_data::EntityId;
use exile_host::Host;
use exile_lab::Playthrough;
use std::{collections::BTreeSet, ops::Range};

const MAX_CAUSES: usize = 4;

fn playthroughs(transport: &Transport) -> Vec<(&Playthrough, Color32)> {
    let both = transport.loop_range.iter().flat_map(|it| [(&it.previous, BEFORE), (&it.current, NOW)]);
    both.filter_map(|(take, color)| Some((take.as_ref()?, color))).collect()
}

/// The paths of the hero and the foe, and rings where everyone stood at this moment before the change.
pub fn draw_trails(ground: &WorldPainter, transport: &Transport) {
    for (take, color) in playthroughs(transport) {
        let leads = [(Some(take.hero), 2.0), (take.strongest_enemy.as_ref().map(|foe| foe.0), 1.0)];
        for (trail, width) in
            leads.into_iter().filter_map(|(id, width)| Some((take.trails.get(&id?)?, width)))
        {
            let mut points: Vec<_> =
                trail.iter().filter(|it| it.zone == ground.zone_id).map(|it| it.position).collect();
            points.dedup_by(|next, last| next.distance(*last) < 0.1);
            ground.line(points, Stroke::new(width, color));
        }
    }
    let (now, previous) =
        (ground.game.state.tick, transport.loop_range.as_ref().and_then(|it| it.previous.as_ref()));
    for (id, trail) in previous.iter().flat_map(|take| &take.trails) {
        let sample = trail.get(trail.partition_point(|sample| sample.tick < now));
        if let Some(sample) =
            sample.filter(|it| it.tick < now + 8 && it.zone == ground.zone_id && it.life > 0.0)
        {
            let is_hero = previous.is_some_and(|take| take.hero == *id);
            let radius = ground.game.radius_of(*id).unwrap_or(0.35) + 0.1;
            ground.circle(sample.position, radius, Stroke::new(if is_hero { 3.0 } else { 1.0 }, BEFORE));
        }
    }
}

pub fn show(context: &Context, host: &Host, transport: &Transport) {
    let (takes, Some(stretch)) = (playthroughs(transport), &transport.loop_range) else { return };
    let window = egui::Window::new("Outcome").resizable(false).pivot(Align2::LEFT_TOP);
    window.default_pos([10.0, 150.0]).show(context, |ui| {
        egui::Grid::new("outcome").striped(true).show(ui, |ui| table(ui, &takes, stretch.ticks.start));
        curves(ui, &takes, &stretch.ticks, host.current_tick());
        if stretch.previous.is_none() {
            ui.weak("Change a value or save a script to compare.");
        }
    });
}

fn table(ui: &mut Ui, takes: &[(&Playthrough, Color32)], start: u64) {
    let mut row = |name: RichText, cell: &dyn Fn(&Playthrough) -> String| {
        ui.label(name);
        takes.iter().for_each(|(take, color)| drop(ui.colored_label(*color, cell(take))));
        ui.end_row();
    };
    let is_newest = |take: &Playthrough| takes.last().is_some_and(|(last, _)| std::ptr::eq(*last, take));
    let life = |take: &Playthrough, id| {
        take.last_life(id).map_or("-".into(), |life| format!("{:.0}%", life * 100.0))
    };
    row("".into(), &|take| if is_newest(take) { "now" } else { "before" }.into());
    row("Result".into(), &|take| match (take.died_at, take.cleared_at) {
        (Some(tick), _) => format!("dies at {:.1} s", seconds_of(tick - start)),
        (_, Some(tick)) => format!("clears at {:.1} s", seconds_of(tick - start)),
        _ => "lives".into(),
    });
    row("Hero's life".into(), &|take| life(take, take.hero));
    if let Some((id, name)) = takes.iter().find_map(|(take, _)| take.strongest_enemy.as_ref()) {
        row(name.into(), &|take| life(take, *id));
    }
    row("Kills".into(), &|take| take.kills.to_string());
    for (title, is_taken) in [("Damage taken", true), ("Damage dealt", false)] {
        let sums = |take: &Playthrough| {
            if is_taken { &take.tally.damage_taken } else { &take.tally.damage_dealt }.clone()
        };
        row(title.into(), &|take| format!("{:.0}", sums(take).values().fold(0.0, |sum, it| sum + it)));
        let mut causes: Vec<(String, f64)> = takes.iter().flat_map(|(take, _)| sums(take)).collect();
        causes.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut named = BTreeSet::new();
        for (cause, _) in causes.iter().filter(|(cause, _)| named.insert(cause)).take(MAX_CAUSES) {
            let amount =
                |take: &Playthrough| format!("{:.0}", sums(take).get(cause).copied().unwrap_or_default());
            row(RichText::new(format!("  {cause}")).small(), &amount);
        }
    }
}

/// Life over the stretch: thick for the hero, thin for the foe.
fn curves(ui: &mut Ui, takes: &[(&Playthrough, Color32)], ticks: &Range<u64>, now: u64) {
    let (response, painter) =
        ui.allocate_painter(vec2(ui.min_rect().width().max(200.0), 56.0), Sense::hover());
    let chart = response.on_hover_text("Life: thick for the hero, thin for the foe").rect;
    let x_of = |tick: u64| {
        chart.left()
            + chart.width() * tick.saturating_sub(ticks.start) as f32 / (ticks.end - ticks.start) as f32
    };
    painter.rect_filled(chart, 2.0, Color32::from_gray(30));
    for (take, color) in takes {
        let curve = |id: EntityId, width: f32| {
            let samples = take.trails.get(&id).into_iter().flatten();
            let points = samples
                .map(|it| pos2(x_of(it.tick), chart.bottom() - 2.0 - (chart.height() - 4.0) * it.life));
            painter.add(Shape::line(points.collect(), Stroke::new(width, *color)));
        };
        curve(take.hero, 2.5);
        take.strongest_enemy.iter().for_each(|foe| curve(foe.0, 1.0));
    }
    painter.vline(x_of(now), chart.y_range(), Stroke::new(1.0, Color32::WHITE));
}
