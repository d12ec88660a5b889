//! What lingers on screen after a cue: numbers, flashes, visuals and notices.

use exile_data::{Color, EntityId, Id, ZoneId};
use exile_sim::{
    Content, Sector,
    view::{CueKind, View},
};
use glam::Vec2;

const MAX_PER_LIST: usize = 256;
const MAX_NOTICES: usize = 4;
/// The length of a footstep, in tiles.
const STEP_LENGTH: f32 = 1.4;
/// A hit adds to its target's number if that has changed this lately, and has shown for less than the longer time.
const MERGE_SECONDS: [f32; 2] = [0.45, 1.6];
/// A visual is not shown again so soon, in seconds, and so near, in tiles. Its copies would add up to white.
const MIN_VISUAL_GAP: (f32, f32) = (0.1, 0.7);
const SHAKE_TILES: f32 = 0.09;
/// How much of the shake's strength is lost in a second.
const SHAKE_DECAY: f32 = 4.0;

/// A value with its age in seconds.
pub struct Aged<T> {
    pub value: T,
    pub age: f32,
}

pub enum FloatingContent {
    Damage { target: EntityId, amount: f32, is_critical: bool },
    Words(String),
}

/// Its age counts from its last change.
pub struct FloatingText {
    pub position: Vec2,
    pub content: FloatingContent,
    pub color: Color,
    pub seconds_shown: f32,
    /// How far it has stepped aside for others, in the interface's pixels. `None` until it is first drawn.
    pub offset: Option<Vec2>,
}

/// A visual that plays once.
#[derive(Clone)]
pub struct OneShotVfx {
    pub visual: Id,
    pub sector: Sector,
    pub color: Color,
    pub seed: u32,
    seconds: f32,
}

#[derive(Default)]
pub struct Feedback {
    zone: Option<ZoneId>,
    sequence: u32,
    /// How many steps the hero has taken since last standing.
    steps: u32,
    /// How hard the screen shakes; it dies away.
    shake_strength: f32,
    flashes: Vec<Aged<EntityId>>,
    pub floating_texts: Vec<Aged<FloatingText>>,
    pub visuals: Vec<Aged<OneShotVfx>>,
    /// The visuals whose sounds have yet to be played.
    pub pending_sounds: Vec<OneShotVfx>,
    pub notices: Vec<Aged<String>>,
}

fn push_bounded<T>(list: &mut Vec<Aged<T>>, value: T, max: usize) {
    if list.len() >= max {
        list.remove(0);
    }
    list.push(Aged { value, age: 0.0 });
}

fn age_and_expire<T>(list: &mut Vec<Aged<T>>, seconds: f32, lifetime: impl Fn(&T) -> f32) {
    list.retain_mut(|aged| {
        aged.age += seconds;
        aged.age < lifetime(&aged.value)
    });
}

impl Feedback {
    pub const TEXT_LIFETIME: f32 = 0.9;
    const FLASH_LIFETIME: f32 = 0.12;
    const NOTICE_LIFETIME: f32 = 6.0;

    /// Handles the cues of the tick that has just run.
    pub fn handle_cues(&mut self, view: &View) {
        if self.zone != Some(view.zone) {
            *self = Self { zone: Some(view.zone), ..Self::default() };
        }
        for cue in &view.cues {
            let position = cue.position;
            match cue.kind.clone() {
                CueKind::Hit { target, amount, color, critical, .. } => {
                    push_bounded(&mut self.flashes, target, MAX_PER_LIST);
                    self.add_damage(position, color, target, amount, critical);
                }
                CueKind::Visual { visual, sector, color } => {
                    self.play(view.content, Some(&visual), sector, color)
                }
                CueKind::Text { text, color } => self.add_text(position, color, FloatingContent::Words(text)),
                CueKind::Notice { text, .. } => push_bounded(&mut self.notices, text, MAX_NOTICES),
                CueKind::Tally { .. } => {}
            }
        }
        self.play_footsteps(view);
    }

    fn add_text(&mut self, position: Vec2, color: Color, content: FloatingContent) {
        let text = FloatingText { position, content, color, seconds_shown: 0.0, offset: None };
        push_bounded(&mut self.floating_texts, text, MAX_PER_LIST);
    }

    fn add_damage(&mut self, position: Vec2, color: Color, target: EntityId, amount: f32, is_critical: bool) {
        for floating in self.floating_texts.iter_mut().rev() {
            let is_open = floating.age < MERGE_SECONDS[0] && floating.value.seconds_shown < MERGE_SECONDS[1];
            if let FloatingContent::Damage { target: other, amount: sum, is_critical: was_critical } =
                &mut floating.value.content
                && *other == target
                && is_open
            {
                if amount > *sum {
                    floating.value.color = color;
                }
                *sum += amount;
                *was_critical |= is_critical;
                floating.age = 0.0;
                return;
            }
        }
        self.add_text(position, color, FloatingContent::Damage { target, amount, is_critical });
    }

    fn play_footsteps(&mut self, &View { content, ref hero, .. }: &View) {
        let walked = hero.creature.as_ref().and_then(|creature| creature.walk).map_or(0.0, |walk| walk.tiles);
        let steps = (walked / STEP_LENGTH) as u32;
        let has_stepped = steps > self.steps;
        self.steps = steps;
        if has_stepped {
            let visual = &content.heroes.get(&hero.definition).visuals.step;
            let sector = Sector::around_body(hero.body.position, hero.body.facing, hero.radius);
            self.play(content, visual.as_ref(), sector, Color::WHITE);
        }
    }

    fn play(&mut self, content: &Content, visual: Option<&Id>, sector: Sector, color: Color) {
        let Some((id, visual)) = visual.map(|id| (id, content.visuals.get(id))) else { return };
        let seconds = visual.particles.iter().map(|emitter| emitter.seconds).fold(visual.seconds, f32::max);
        self.sequence = self.sequence.wrapping_add(1);
        self.shake_strength = self.shake_strength.max(visual.shake);
        let one_shot = OneShotVfx { visual: id.clone(), sector, color, seed: self.sequence, seconds };
        if self.pending_sounds.len() < MAX_PER_LIST {
            self.pending_sounds.push(one_shot.clone());
        }
        let is_twin = |other: &Aged<OneShotVfx>| {
            other.value.visual == *id
                && other.value.sector.direction.dot(sector.direction) > 0.9
                && other.value.sector.centre.distance(sector.centre) < MIN_VISUAL_GAP.1
        };
        let is_repeat =
            self.visuals.iter().rev().take_while(|other| other.age < MIN_VISUAL_GAP.0).any(is_twin);
        if !is_repeat {
            push_bounded(&mut self.visuals, one_shot, MAX_PER_LIST);
        }
    }

    /// Shows where a click has sent the hero, in place of the last such mark.
    pub fn mark_destination(&mut self, content: &Content, position: Vec2) {
        let visual = content.game_rules().visuals.destination.as_ref();
        self.visuals.retain(|one_shot| Some(&one_shot.value.visual) != visual);
        self.play(content, visual, Sector::around_body(position, Vec2::X, 0.0), Color::WHITE);
    }

    /// How far the shake moves the camera, in tiles.
    pub fn shake_offset(&self) -> Vec2 {
        Vec2::from_angle(self.shake_strength * 61.0) * self.shake_strength * SHAKE_TILES
    }

    pub fn advance(&mut self, seconds: f32) {
        self.shake_strength = (self.shake_strength - seconds * SHAKE_DECAY).max(0.0);
        for floating in &mut self.floating_texts {
            floating.value.seconds_shown += seconds;
        }
        age_and_expire(&mut self.floating_texts, seconds, |_| Self::TEXT_LIFETIME);
        age_and_expire(&mut self.flashes, seconds, |_| Self::FLASH_LIFETIME);
        age_and_expire(&mut self.visuals, seconds, |one_shot| one_shot.seconds);
        age_and_expire(&mut self.notices, seconds, |_| Self::NOTICE_LIFETIME);
    }

    /// How white a creature flashes, from 0 to 1.
    pub fn flash_strength(&self, id: EntityId) -> f32 {
        self.flashes
            .iter()
            .rfind(|flash| flash.value == id)
            .map_or(0.0, |flash| 1.0 - flash.age / Self::FLASH_LIFETIME)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quick_hits_on_one_target_add_up_until_its_number_has_shown_for_long_enough() {
        let mut feedback = Feedback::default();
        for hit in 0..7 {
            feedback.advance(0.3);
            feedback.add_damage(Vec2::ZERO, Color::WHITE, EntityId(1), 10.0, hit == 2);
        }
        feedback.add_damage(Vec2::ZERO, Color::WHITE, EntityId(2), 3.0, false);
        let numbers = feedback.floating_texts.iter().map(|floating| match floating.value.content {
            FloatingContent::Damage { target, amount, is_critical } => (target.0, amount, is_critical),
            FloatingContent::Words(_) => panic!("no words were added"),
        });
        assert_eq!(numbers.collect::<Vec<_>>(), [(1, 60.0, true), (1, 10.0, false), (2, 3.0, false)]);
    }
}
