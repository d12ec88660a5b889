//! Where the entities of a frame are on the screen, for all that must not hide them.

use crate::{render::DrawnEntity, ui::pen::Pen};
use exile_script::interface::Rect;
use exile_sim::view::{EntityView, View};
use glam::Vec2;

/// A sprite's rectangle has empty margins, and weapons reach into them. This much of it is body.
const BODY_SHARE: Vec2 = Vec2::new(0.6, 0.85);

/// In the interface's pixels.
pub struct Body<'a> {
    pub entity: &'a EntityView,
    pub overhead: Vec2,
    pub sprite: Rect,
}

impl Body<'_> {
    pub fn core(&self) -> Rect {
        Rect::around(self.sprite.centre(), self.sprite.size() * BODY_SHARE)
    }
}

pub struct Bodies<'a> {
    pub all: Vec<Body<'a>>,
    /// The core of the player's hero.
    pub hero: Rect,
}

impl<'a> Bodies<'a> {
    pub fn new(pen: Pen, view: &'a View, drawn_entities: &[DrawnEntity]) -> Self {
        let body = |drawn: &DrawnEntity| {
            let sprite = Rect { min: drawn.min / pen.scale, max: drawn.max / pen.scale };
            Some(Body { entity: view.find(drawn.id)?, overhead: drawn.overhead / pen.scale, sprite })
        };
        let all: Vec<Body> = drawn_entities.iter().filter_map(body).collect();
        let hero = all.iter().find(|body| body.entity.id == view.hero.id).map(Body::core).unwrap_or_default();
        Self { all, hero }
    }

    pub fn enemies(&self) -> impl Iterator<Item = &Body<'a>> {
        self.all.iter().filter(|body| body.entity.is_enemy())
    }
}
