//! The labels, names and bars above entities, and picking the entity under the pointer.

use super::pen::{FontFace, Pen, faded};
use crate::render::{DrawnEntity, FrameParams, feedback::Feedback};
use exile_data::{Color, EntityId};
use exile_map::tile_of;
use exile_script::interface::{Align, Interface};
use exile_sim::{
    EntityKind,
    view::{CreatureView, EntityView, View},
};
use glam::Vec2;

const LABEL_SIZE: f32 = 13.0;
const LABEL_HEIGHT: f32 = 19.0;
/// The most loot labels at once. More would hide the fight.
const MAX_LABELS: usize = 24;
const BACKGROUND_COLOR: Color = Color([8, 7, 12, 215]);
const HERO_NAME_COLOR: Color = Color([150, 220, 255, 255]);
const CAPTION_COLOR: Color = Color([232, 223, 204, 255]);

/// A box of text that stands for an entity, in the interface's pixels.
struct Label {
    id: EntityId,
    min: Vec2,
    size: Vec2,
    text: String,
    color: Color,
}

#[derive(Default)]
pub struct Nameplates {
    pub hides_loot_labels: bool,
    labels: Vec<Label>,
}

impl Nameplates {
    /// The entity whose label is under the pointer, or else the enemy or usable entity whose middle is nearest
    /// to it.
    pub fn pick(
        &self,
        pen: Pen,
        view: &View,
        drawn_entities: &[DrawnEntity],
        pointer: Vec2,
    ) -> Option<EntityId> {
        let is_within = |point: Vec2, min: Vec2, max: Vec2| point.cmpge(min).all() && point.cmple(max).all();
        let label = self
            .labels
            .iter()
            .find(|label| is_within(pointer / pen.scale, label.min, label.min + label.size));
        let under = drawn_entities
            .iter()
            .filter(|drawn| is_within(pointer, drawn.min, drawn.max))
            .filter_map(|drawn| {
                let entity = view.find(drawn.id).filter(|entity| entity.is_enemy() || entity.usable)?;
                Some((!entity.is_enemy(), pointer.distance(drawn.min.midpoint(drawn.max)) as u32, drawn.id))
            });
        label.map(|label| label.id).or(under.min().map(|(.., id)| id))
    }

    #[expect(clippy::too_many_arguments, reason = "each is a separate source of what is written")]
    pub fn draw(
        &mut self,
        pen: Pen,
        frame: &FrameParams,
        drawn_entities: &[DrawnEntity],
        feedback: &Feedback,
        hovered: Option<EntityId>,
        interface: &Interface,
        use_key: Option<&str>,
    ) {
        let view = frame.view;
        let entities = || {
            drawn_entities.iter().filter_map(|drawn| Some((view.find(drawn.id)?, drawn.overhead / pen.scale)))
        };
        let monsters =
            || entities().filter(|(entity, _)| entity.kind == EntityKind::Monster && entity.is_alive());
        let other_heroes =
            || entities().filter(|(entity, _)| entity.kind == EntityKind::Hero && entity.id != view.hero.id);
        self.labels.clear();
        for (entity, top) in entities().filter(|(entity, _)| entity.usable) {
            if let Some((text, color)) =
                self.caption(view, entity, hovered == Some(entity.id), interface, use_key)
            {
                self.add_label(entity.id, top, text, color);
            }
        }
        for (entity, top) in monsters().chain(other_heroes()) {
            if let Some(creature) = &entity.creature {
                draw_bars(pen, view, entity, creature, top);
            }
        }
        for (entity, top) in other_heroes() {
            let size =
                Vec2::new(FontFace::Serif.text_width(&entity.name, LABEL_SIZE) + 8.0, LABEL_HEIGHT - 2.0);
            pen.rectangle(top - Vec2::Y * 21.0 - size / 2.0, size, BACKGROUND_COLOR);
        }
        for label in &self.labels {
            pen.rectangle(label.min, label.size, BACKGROUND_COLOR);
            pen.border(
                label.min,
                label.size,
                faded(label.color, if hovered == Some(label.id) { 1.0 } else { 0.35 }),
            );
        }
        for label in &self.labels {
            pen.plain_text(
                FontFace::Serif,
                &label.text,
                label.min + label.size / 2.0,
                LABEL_SIZE,
                label.color,
                Align::Center,
            );
        }
        for (entity, top) in monsters() {
            let mut effects = entity.creature.iter().flat_map(|creature| &creature.effects);
            if let Some(aura) = effects.find_map(|(id, _)| view.content.effects.get(id).aura) {
                pen.shadowed_text(
                    &entity.name,
                    top - Vec2::Y * 21.0,
                    12.0,
                    Color::from_rgba(aura.rgb().lerp(glam::Vec3::ONE, 0.35).extend(1.0)),
                    Align::Center,
                );
            }
        }
        for (entity, top) in other_heroes() {
            pen.shadowed_text(&entity.name, top - Vec2::Y * 21.0, LABEL_SIZE, HERO_NAME_COLOR, Align::Center);
        }
        for floating in feedback
            .floating_texts
            .iter()
            .filter(|floating| view.fog.is_visible(tile_of(floating.value.position)))
        {
            let fraction = floating.age / Feedback::TEXT_LIFETIME;
            let from = frame.camera.world_to_screen(floating.value.position, 2.2) / pen.scale;
            let position = from + Vec2::new(floating.value.drift * fraction, -42.0 * fraction.sqrt());
            let size = if floating.value.is_large { 26.0 } else { 16.0 };
            pen.shadowed_text(
                &interface.translate(&floating.value.text),
                position,
                size,
                faded(floating.value.color, (1.0 - fraction) * 3.0),
                Align::Center,
            );
        }
    }

    fn caption(
        &self,
        view: &View,
        entity: &EntityView,
        is_hovered: bool,
        interface: &Interface,
        use_key: Option<&str>,
    ) -> Option<(String, Color)> {
        if let Some(loot) = &entity.loot {
            let is_labelled = !loot.hidden && !self.hides_loot_labels && self.labels.len() < MAX_LABELS;
            let count = if loot.item.count > 1 { format!("{} ", loot.item.count) } else { String::new() };
            return (is_hovered || is_labelled).then(|| (count + &entity.name, loot.color));
        }
        if view.nearest_usable != Some(entity.id) || view.menu.is_some() {
            return is_hovered.then(|| (entity.name.clone(), CAPTION_COLOR));
        }
        let key = use_key.map_or(String::new(), |key| format!("[{key}]  "));
        let prompt = interface.translate(&view.content.props.get(&entity.definition).prompt);
        Some((format!("{key}{prompt}: {}", entity.name), CAPTION_COLOR))
    }

    fn add_label(&mut self, id: EntityId, top: Vec2, text: String, color: Color) {
        let size = Vec2::new(FontFace::Serif.text_width(&text, LABEL_SIZE) + 16.0, LABEL_HEIGHT);
        let mut min = top - Vec2::new(size.x / 2.0, size.y + 4.0);
        let overlaps = |min: Vec2, other: &Label| {
            min.cmplt(other.min + other.size).all() && other.min.cmplt(min + size).all()
        };
        while let Some(other) = self.labels.iter().find(|other| overlaps(min, other)) {
            min.y = other.min.y - size.y - 1.0;
        }
        self.labels.push(Label { id, min, size, text, color });
    }
}

fn draw_bars(pen: Pen, view: &View, entity: &EntityView, creature: &CreatureView, top: Vec2) {
    let width = 26.0 + 36.0 * entity.radius;
    let min = (top - Vec2::new(width / 2.0, 10.0)).round();
    let life_color = if entity.friendly { Color([90, 190, 110, 255]) } else { Color([205, 48, 44, 255]) };
    let opacity = if creature.life < 1.0 { 1.0 } else { 0.55 };
    pen.rectangle(min - 1.0, Vec2::new(width + 2.0, 8.0), faded(BACKGROUND_COLOR, opacity));
    pen.rectangle(min, Vec2::new(width * creature.life, 4.0), faded(life_color, opacity));
    pen.rectangle(
        min + Vec2::Y * 5.0,
        Vec2::new(width * creature.poise, 1.0),
        faded(Color([232, 200, 96, 255]), opacity),
    );
    let marks = creature.effects.iter().filter_map(|(id, _)| view.content.effects.get(id).mark);
    for (mark, index) in marks.zip(0..) {
        pen.diamond(min + Vec2::new(width + 7.0 + 9.0 * index as f32, 3.0), 4.0, mark);
    }
}
