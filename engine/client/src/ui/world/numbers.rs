//! The numbers and words that rise from creatures. Each finds a place of its own, off the hero.

use crate::{
    render::{
        FrameParams,
        feedback::{Feedback, FloatingContent},
    },
    ui::{
        pen::{Pen, faded},
        text,
    },
};
use exile_data::Color;
use exile_map::tile_of;
use exile_script::interface::{Align, Interface, Label, Rect, Shadow};
use glam::Vec2;

/// In tiles.
const START_HEIGHT: f32 = 2.3;
/// In the interface's pixels.
const RISE: f32 = 30.0;
/// More numbers than this cannot be read, and hide the fight.
const MAX_SHOWN: usize = 14;
/// The places that a number tries, in multiples of its own size.
const PLACES: [(f32, f32); 9] = [
    (0.0, 0.0),
    (0.0, -1.1),
    (-1.2, -0.3),
    (1.2, -0.3),
    (-1.1, -1.4),
    (1.1, -1.4),
    (0.0, -2.2),
    (-2.2, 0.2),
    (2.2, 0.2),
];

/// `taken` is what must stay free: the hero and the plates.
pub fn draw_numbers(
    pen: Pen,
    frame: &FrameParams,
    feedback: &mut Feedback,
    interface: &Interface,
    mut taken: Vec<Rect>,
) {
    let style = &frame.style.numbers;
    let fonts = interface.fonts();
    let reserved = taken.len();
    // Numbers that have their places keep them, and the newest of the others choose first.
    let mut texts: Vec<_> = feedback.floating_texts.iter_mut().rev().collect();
    texts.sort_by_key(|floating| floating.value.offset.is_none());
    for floating in texts {
        let (words, size, color) = match &floating.value.content {
            FloatingContent::Damage { .. } if !style.visible => continue,
            &FloatingContent::Damage { target, amount, is_critical } => (
                format!("{:.0}", amount.ceil()),
                if is_critical { style.critical_size } else { style.size },
                if target == frame.view.hero.id { style.hurt } else { floating.value.color },
            ),
            FloatingContent::Words(words) => (interface.translate(words), style.size, floating.value.color),
        };
        if taken.len() - reserved >= MAX_SHOWN || !frame.view.fog.is_visible(tile_of(floating.value.position))
        {
            continue;
        }
        let rise = RISE * (floating.value.seconds_shown / Feedback::TEXT_LIFETIME).min(1.0).sqrt();
        let at =
            frame.camera.world_to_screen(floating.value.position, START_HEIGHT) / pen.scale - Vec2::Y * rise;
        let color = faded(color, (1.0 - floating.age / Feedback::TEXT_LIFETIME) * 3.0);
        let label = Label {
            face: style.face,
            align: Align::Center,
            shadow: Shadow::Outline,
            fade: Some(Color::from_rgba((color.rgb() * 0.72).extend(color.rgba().w))),
            ..Label::new(words, at, size, color)
        };
        let area = label.rect(&fonts);
        let step = area.size().max(Vec2::X * size * 1.6);
        let mut offsets =
            floating.value.offset.into_iter().chain(PLACES.map(|place| Vec2::from(place) * step));
        let Some(offset) =
            offsets.find(|offset| !taken.iter().any(|other| other.overlaps(area.moved(*offset))))
        else {
            continue;
        };
        floating.value.offset = Some(offset);
        taken.push(area.moved(offset));
        text::draw(pen, &fonts, &Label { x: at.x + offset.x, y: at.y + offset.y, ..label });
    }
}
