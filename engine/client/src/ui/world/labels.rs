//! The labels of items and of what can be used, and picking the entity under the pointer.

use super::bodies::{Bodies, Body};
use crate::{
    render::{FrameParams, art::AtlasCache},
    ui::{
        icons::Icons,
        pen::{Pen, faded},
        text,
    },
};
use exile_data::{Color, EntityId, Id};
use exile_script::interface::{Align, Interface, Label, Picture, Rect, Shadow};
use exile_text::{Face, Fonts};
use glam::Vec2;
use rustc_hash::FxHashMap;

/// The most labels at once. More would hide the land.
const MAX_LABELS: usize = 24;
/// How fast a label comes back once an enemy has left it, in 1 / seconds. It gives way at once.
const RETURN_RATE: f32 = 3.0;
/// A label that is fainter than this cannot be clicked.
const MIN_PICKED_OPACITY: f32 = 0.5;

/// A box of text that stands for an entity, in the interface's pixels.
struct WorldLabel {
    id: EntityId,
    area: Rect,
    /// Each line is placed from the middle of the box's top edge.
    lines: Vec<Label>,
    icon: Option<Id>,
    background: Color,
    border: Color,
}

#[derive(Default)]
pub struct WorldLabels {
    pub hides_loot: bool,
    labels: Vec<WorldLabel>,
    opacities: FxHashMap<EntityId, f32>,
}

impl WorldLabels {
    /// The entity whose label is under the pointer, or else the enemy or usable entity whose middle is nearest to it.
    pub fn pick(&self, bodies: &Bodies, pointer: Vec2) -> Option<EntityId> {
        let is_solid = |label: &&WorldLabel| self.opacities[&label.id] >= MIN_PICKED_OPACITY;
        let label = self.labels.iter().filter(is_solid).find(|label| label.area.contains(pointer));
        let under = bodies.all.iter().filter(|body| body.sprite.contains(pointer));
        let targets = under.filter(|body| body.entity.is_enemy() || body.entity.usable);
        let rank = |body: &&Body| {
            (!body.entity.is_enemy(), pointer.distance(body.sprite.centre()) as u32, body.entity.id)
        };
        label.map(|label| label.id).or(targets.min_by_key(rank).map(|body| body.entity.id))
    }

    /// `use_key` is the label of the key that uses things.
    pub fn lay_out(
        &mut self,
        frame: &FrameParams,
        bodies: &Bodies,
        interface: &Interface,
        hovered: Option<EntityId>,
        use_key: Option<&str>,
    ) {
        let view = frame.view;
        let mut wanted = Vec::new();
        for body in bodies.all.iter().filter(|body| body.entity.usable) {
            let is_hovered = hovered == Some(body.entity.id);
            let is_nearest = view.nearest_usable == Some(body.entity.id)
                && view.menu.is_none()
                && frame.style.labels.prompt;
            wanted.extend(match &body.entity.loot {
                Some(loot) if is_hovered || !loot.hidden && !self.hides_loot => {
                    loot_label(frame, body, interface)
                }
                None if is_hovered || is_nearest => {
                    Some(prop_label(frame, body, interface, is_nearest, use_key))
                }
                _ => None,
            });
        }
        wanted.sort_by(|a, b| b.area.size().y.total_cmp(&a.area.size().y));
        self.labels.clear();
        for mut label in wanted {
            if self.labels.len() >= MAX_LABELS && hovered != Some(label.id) {
                continue;
            }
            while let Some(other) = self.labels.iter().find(|other| other.area.overlaps(label.area)) {
                label.area = label.area.moved(Vec2::Y * (other.area.min.y - 1.0 - label.area.max.y));
            }
            self.labels.push(label);
        }

        let mut fighters: Vec<Rect> = bodies.enemies().map(Body::core).collect();
        if !fighters.is_empty() {
            fighters.push(bodies.hero);
        }
        let opacity = |label: &WorldLabel| {
            let last = self.opacities.get(&label.id).copied().unwrap_or(1.0);
            let is_in_the_way = fighters.iter().any(|fighter| fighter.overlaps(label.area));
            (label.id, if is_in_the_way { 0.0 } else { (last + RETURN_RATE * frame.delta_seconds).min(1.0) })
        };
        self.opacities = self.labels.iter().map(opacity).collect();
    }

    pub fn draw(&self, pen: Pen, fonts: &Fonts, atlases: &mut AtlasCache, hovered: Option<EntityId>) {
        let mut icons = Icons::default();
        for label in &self.labels {
            let opacity = self.opacities[&label.id].powi(2);
            if opacity == 0.0 {
                continue;
            }
            let area = label.area;
            pen.rectangle(area, faded(label.background, opacity));
            pen.border(
                area,
                faded(if hovered == Some(label.id) { Color::WHITE } else { label.border }, opacity),
            );
            if let Some(model) = &label.icon {
                let size = area.size().y;
                let color = faded(Color::WHITE, opacity);
                let picture = Picture {
                    model: model.clone(),
                    x: area.min.x + size / 2.0 + 3.0,
                    y: area.centre().y,
                    size,
                    color,
                    turn: 0.0,
                };
                icons.draw(pen, atlases, &picture);
            }
            for line in &label.lines {
                let color = faded(line.color, opacity);
                text::draw(
                    pen,
                    fonts,
                    &Label { x: area.centre().x + line.x, y: area.min.y + line.y, color, ..line.clone() },
                );
            }
        }
    }
}

/// A box of this size, just above an entity.
fn above(body: &Body, size: Vec2) -> Rect {
    let min = (body.overhead - Vec2::new(size.x / 2.0, size.y + 4.0)).round();
    Rect { min, max: min + size.round() }
}

fn loot_label(frame: &FrameParams, body: &Body, interface: &Interface) -> Option<WorldLabel> {
    let style = &frame.style.labels;
    let entity = body.entity;
    let marking = interface.marking(entity.id)?;
    let words =
        if marking.count > 1 { format!("{} {}", marking.count, entity.name) } else { entity.name.clone() };
    let size = (style.size * marking.size).round();
    let height = (size * 1.5).round();
    let icon_width = if marking.icon { height - 4.0 } else { 0.0 };
    let background = marking.background.unwrap_or(style.background);
    let at = Vec2::new(icon_width / 2.0, height / 2.0);
    let line = Label {
        face: style.face,
        align: Align::Center,
        shadow: if background.rgba().w < 0.5 { Shadow::Outline } else { Shadow::None },
        ..Label::new(words, at, size, marking.text_color.unwrap_or(marking.color))
    };
    Some(WorldLabel {
        id: entity.id,
        area: above(body, Vec2::new(line.rect(&interface.fonts()).size().x + icon_width + size, height)),
        lines: vec![line],
        icon: marking.icon.then(|| frame.view.content.items.get(&entity.definition).model.clone()),
        background,
        border: marking.border.unwrap_or(faded(marking.color, 0.35)),
    })
}

/// Its name, and below that of the nearest prop what using it does.
fn prop_label(
    frame: &FrameParams,
    body: &Body,
    interface: &Interface,
    is_nearest: bool,
    use_key: Option<&str>,
) -> WorldLabel {
    let style = &frame.style.labels;
    let entity = body.entity;
    let step = style.size * 1.35;
    let line = |words: String, row: f32, color: Color| Label {
        face: style.face,
        align: Align::Center,
        ..Label::new(words, Vec2::Y * (3.0 + (row + 0.5) * step), style.size, color)
    };
    let mut lines = vec![Label { face: Face::Display, ..line(entity.name.clone(), 0.0, style.title) }];
    if is_nearest {
        let key = use_key.map_or(String::new(), |key| format!("[{key}]  "));
        let prompt = interface.translate(&frame.view.content.props.get(&entity.definition).prompt);
        lines.push(line(key + &prompt, 1.0, style.action));
    }
    let width = lines.iter().map(|line| line.rect(&interface.fonts()).size().x).fold(0.0, f32::max);
    WorldLabel {
        id: entity.id,
        area: above(body, Vec2::new(width + 18.0, lines.len() as f32 * step + 6.0)),
        lines,
        icon: None,
        background: style.background,
        border: faded(style.title, 0.35),
    }
}
