//! The loop as it goes now, beside how it went before the last change.

use super::{
    transport::{Transport, seconds_of},
    world_painter::WorldPainter,
};
use crate::theme::{BEFORE, NOW};
use egui::{Align2, Color32, Context, RichText, Sense, Shape, Stroke, Ui, pos2, vec2};
use exile_data::EntityId;
use exile_host::Host;
use exile_lab::Playthrough;
use std::{collections::BTreeMap, ops::Range};

const MAX_CAUSES: usize = 4;

/// The playthrough before the last change and the one after it, as far as they exist, with their colours.
pub fn playthroughs(transport: &Transport) -> Vec<(&Playthrough, Color32)> {
    let Some(range) = &transport.loop_range else { return Vec::new() };
    let both = [(&range.previous, BEFORE), (&range.current, NOW)];
    both.into_iter().filter_map(|(run, color)| Some((run.as_ref()?, color))).collect()
}

/// Draws the paths of the hero and the strongest enemy, and rings where everyone stood at this tick before the change.
pub fn draw_trails(world: &WorldPainter, transport: &Transport) {
    for (run, color) in playthroughs(transport) {
        draw_trail(world, run, run.hero, Stroke::new(2.0, color));
        if let Some((enemy, _)) = run.strongest_enemy {
            draw_trail(world, run, enemy, Stroke::new(1.0, color));
        }
    }
    let Some(previous) = transport.loop_range.as_ref().and_then(|range| range.previous.as_ref()) else {
        return;
    };
    let now = world.game.state.tick;
    for (id, trail) in &previous.trails {
        let Some(point) = trail.get(trail.partition_point(|point| point.tick < now)) else { continue };
        if point.tick < now + 8 && point.zone == world.zone_id && point.life > 0.0 {
            let radius = world.game.radius_of(*id).unwrap_or(0.35) + 0.1;
            world.circle(
                point.position,
                radius,
                Stroke::new(if *id == previous.hero { 3.0 } else { 1.0 }, BEFORE),
            );
        }
    }
}

fn draw_trail(world: &WorldPainter, run: &Playthrough, id: EntityId, stroke: Stroke) {
    let Some(trail) = run.trails.get(&id) else { return };
    let mut points: Vec<_> =
        trail.iter().filter(|point| point.zone == world.zone_id).map(|point| point.position).collect();
    points.dedup_by(|next, last| next.distance(*last) < 0.1);
    world.line(points, stroke);
}

pub fn show(context: &Context, host: &Host, transport: &mut Transport) {
    let Some(range) = &transport.loop_range else { return };
    let mut is_pinned = range.is_pinned;
    let runs = playthroughs(transport);
    let window = egui::Window::new("Outcome").resizable(false).pivot(Align2::LEFT_TOP);
    window.default_pos([10.0, 150.0]).show(context, |ui| {
        egui::Grid::new("outcome")
            .striped(true)
            .show(ui, |ui| table(ui, &runs, range.ticks.start, range.is_pinned));
        life_chart(ui, &runs, &range.ticks, host.current_tick());
        if range.previous.is_none() {
            ui.weak("Change a value or save a script to compare.");
        }
        ui.checkbox(&mut is_pinned, "Pin as baseline")
            .on_hover_text("Compare every later change with how it goes now");
    });
    transport.pin_baseline(is_pinned);
}

fn table(ui: &mut Ui, runs: &[(&Playthrough, Color32)], start: u64, is_pinned: bool) {
    let mut row = |name: RichText, cell: &dyn Fn(&Playthrough) -> String| {
        ui.label(name);
        for (run, color) in runs {
            ui.colored_label(*color, cell(run));
        }
        ui.end_row();
    };
    let is_newest = |run: &Playthrough| runs.last().is_some_and(|(last, _)| std::ptr::eq(*last, run));
    let life =
        |run: &Playthrough, id| run.last_life(id).map_or("-".into(), |life| format!("{:.0}%", life * 100.0));
    row("".into(), &|run| {
        if is_newest(run) {
            "now"
        } else if is_pinned {
            "baseline"
        } else {
            "before"
        }
        .into()
    });
    row("Result".into(), &|run| match (run.died_at, run.cleared_at) {
        (Some(tick), _) => format!("dies at {:.1} s", seconds_of(tick - start)),
        (_, Some(tick)) => format!("clears at {:.1} s", seconds_of(tick - start)),
        _ => "lives".into(),
    });
    row("Hero's life".into(), &|run| life(run, run.hero));
    if let Some((id, name)) = runs.iter().find_map(|(run, _)| run.strongest_enemy.as_ref()) {
        row(name.into(), &|run| life(run, *id));
    }
    row("Kills".into(), &|run| run.kills.to_string());

    let kinds: [(&str, DamageByCause); 2] =
        [("Damage taken", |run| &run.tally.damage_taken), ("Damage dealt", |run| &run.tally.damage_dealt)];
    for (title, damage) in kinds {
        // `sum` would print an empty total as -0.
        row(title.into(), &|run| {
            format!("{:.0}", damage(run).values().fold(0.0, |total, amount| total + amount))
        });
        for cause in main_causes(runs, damage) {
            let amount =
                |run: &Playthrough| format!("{:.0}", damage(run).get(cause).copied().unwrap_or_default());
            row(RichText::new(format!("  {cause}")).small(), &amount);
        }
    }
}

type DamageByCause = fn(&Playthrough) -> &BTreeMap<String, f64>;

/// The causes with the most damage in any of the runs.
fn main_causes<'a>(runs: &[(&'a Playthrough, Color32)], damage: DamageByCause) -> Vec<&'a String> {
    let mut amounts: Vec<(&String, &f64)> = runs.iter().flat_map(|(run, _)| damage(run)).collect();
    amounts.sort_by(|one, other| other.1.total_cmp(one.1));
    let mut causes = Vec::new();
    for (cause, _) in amounts {
        if causes.len() < MAX_CAUSES && !causes.contains(&cause) {
            causes.push(cause);
        }
    }
    causes
}

fn life_chart(ui: &mut Ui, runs: &[(&Playthrough, Color32)], ticks: &Range<u64>, now: u64) {
    let (response, painter) =
        ui.allocate_painter(vec2(ui.min_rect().width().max(200.0), 56.0), Sense::hover());
    let chart = response.on_hover_text("Life: thick for the hero, thin for the foe").rect;
    let x_of = |tick: u64| {
        chart.left()
            + chart.width() * tick.saturating_sub(ticks.start) as f32 / (ticks.end - ticks.start) as f32
    };
    let y_of = |life: f32| chart.bottom() - 2.0 - (chart.height() - 4.0) * life;
    painter.rect_filled(chart, 2.0, Color32::from_gray(30));
    for (run, color) in runs {
        let curve = |id: EntityId, width: f32| {
            let trail = run.trails.get(&id).map(Vec::as_slice).unwrap_or_default();
            let points = trail.iter().map(|point| pos2(x_of(point.tick), y_of(point.life)));
            painter.add(Shape::line(points.collect(), Stroke::new(width, *color)));
        };
        curve(run.hero, 2.5);
        if let Some((enemy, _)) = run.strongest_enemy {
            curve(enemy, 1.0);
        }
    }
    painter.vline(x_of(now), chart.y_range(), Stroke::new(1.0, Color32::WHITE));
}
