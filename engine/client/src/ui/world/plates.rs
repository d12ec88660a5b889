//! The bars and names above creatures. None lies on the hero, and none on another.

use super::bodies::{Bodies, Body};
use crate::{
    render::FrameParams,
    ui::{
        pen::{Pen, faded},
        text,
    },
};
use exile_data::{Color, EntityId};
use exile_script::interface::{Align, Label, PlateRule, Rect, Shadow};
use exile_sim::{EntityKind, view::CreatureView};
use exile_text::Fonts;
use glam::{Vec2, Vec3};

/// Returns the rectangles that it has drawn on.
pub fn draw_plates(
    pen: Pen,
    fonts: &Fonts,
    frame: &FrameParams,
    bodies: &Bodies,
    hovered: Option<EntityId>,
) -> Vec<Rect> {
    let view = frame.view;
    let style = &frame.style.plates;
    let mut creatures: Vec<(&Body, &CreatureView, Option<Color>)> = Vec::new();
    for body in bodies.all.iter().filter(|body| body.entity.is_alive() && body.entity.id != view.hero.id) {
        let Some(creature) = &body.entity.creature else { continue };
        let aura = creature.effects.iter().find_map(|(id, _)| view.content.effects.get(id).aura);
        let name_color = match body.entity.kind {
            EntityKind::Hero => Some(style.hero_name),
            _ => aura.map(|aura| Color::from_rgba(aura.rgb().lerp(Vec3::ONE, 0.35).extend(1.0))),
        };
        creatures.push((body, creature, name_color));
    }
    // Where plates meet, the first is drawn.
    creatures.sort_by_key(|(body, _, name_color)| (hovered != Some(body.entity.id), name_color.is_none()));

    let mut taken = vec![bodies.hero];
    let mut claim = |area: Rect| {
        let is_free = !taken.iter().any(|other| other.overlaps(area));
        if is_free {
            taken.push(area);
        }
        is_free
    };
    for (body, creature, name_color) in creatures {
        let entity = body.entity;
        let is_notable =
            entity.kind == EntityKind::Monster && view.content.monsters.get(&entity.definition).notable;
        let has_bar = match style.when {
            PlateRule::Always => true,
            PlateRule::Hurt => {
                !is_notable && (creature.life < 1.0 || name_color.is_some() || hovered == Some(entity.id))
            }
            PlateRule::Never => false,
        };
        let width = style.width * (0.65 + 0.9 * entity.radius);
        let bar = Rect::around(
            (body.overhead - Vec2::Y * (6.0 + style.height)).round(),
            Vec2::new(width, style.height),
        );
        if has_bar && claim(bar.grown(2.0)) {
            draw_bar(pen, frame, body, creature, bar);
        }
        if let Some(color) = name_color.filter(|_| style.when != PlateRule::Never && !is_notable) {
            let at = Vec2::new(bar.centre().x, bar.min.y - 4.0 - style.name_size / 2.0);
            let name = Label {
                align: Align::Center,
                shadow: Shadow::Outline,
                ..Label::new(&entity.name, at, style.name_size, color)
            };
            if claim(name.rect(fonts)) {
                text::draw(pen, fonts, &name);
            }
        }
    }
    taken
}

fn draw_bar(pen: Pen, frame: &FrameParams, body: &Body, creature: &CreatureView, bar: Rect) {
    let style = &frame.style.plates;
    let opacity = if creature.life < 1.0 { 1.0 } else { 0.6 };
    let life = faded(if body.entity.friendly { style.friend } else { style.enemy }, opacity);
    let dark = Color::from_rgba((life.rgb() * 0.55).extend(life.rgba().w));
    let Vec2 { x: width, y: height } = bar.size();
    pen.rectangle(bar.grown(1.0), faded(style.background, opacity));
    pen.gradient(Rect::new(bar.min.x, bar.min.y, width * creature.life, height), [life, life, dark, dark]);
    if creature.poise < 1.0 {
        pen.rectangle(
            Rect::new(bar.min.x, bar.max.y + 1.0, width * creature.poise, 1.0),
            faded(style.poise, opacity),
        );
    }
    let marks = creature.effects.iter().filter_map(|(id, _)| frame.view.content.effects.get(id).mark);
    for (mark, index) in marks.zip(0u8..8) {
        let centre = Vec2::new(bar.max.x + 6.0 + 8.0 * f32::from(index), bar.centre().y);
        pen.diamond(centre, 4.5, style.background);
        pen.diamond(centre, 3.2, mark);
    }
}
