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
const SHAKE_TILES: f32 = 0.09;
/// How much of the shake's strength is lost in a second.
const SHAKE_DECAY: f32 = 4.0;

/// A value with its age in seconds.
pub struct Aged<T> {
    pub value: T,
    pub age: f32,
}

pub struct FloatingText {
    pub position: Vec2,
    pub text: String,
    pub color: Color,
    /// The sideways speed in pixels a second, which spreads out numbers from one spot.
    pub drift: f32,
    pub is_large: bool,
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
            self.sequence = self.sequence.wrapping_add(1);
            let position = cue.position;
            let drift = (self.sequence % 5) as f32 * 14.0 - 28.0;
            match cue.kind.clone() {
                CueKind::Hit { target, amount, color, critical, .. } => {
                    push_bounded(&mut self.flashes, target, MAX_PER_LIST);
                    let color = if target == view.hero.id { Color([255, 80, 70, 255]) } else { color };
                    push_bounded(
                        &mut self.floating_texts,
                        FloatingText {
                            position,
                            text: format!("{:.0}", amount.ceil()),
                            color,
                            drift,
                            is_large: critical,
                        },
                        MAX_PER_LIST,
                    );
                }
                CueKind::Visual { visual, sector, color } => {
                    self.play(view.content, Some(&visual), sector, color)
                }
                CueKind::Text { text, color } => push_bounded(
                    &mut self.floating_texts,
                    FloatingText { position, text, color, drift: 0.0, is_large: false },
                    MAX_PER_LIST,
                ),
                CueKind::Notice { text, .. } => push_bounded(&mut self.notices, text, MAX_NOTICES),
                CueKind::Tally { .. } => {}
            }
        }
        self.play_footsteps(view);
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
        push_bounded(&mut self.visuals, one_shot, MAX_PER_LIST);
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
