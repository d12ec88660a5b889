//! What lingers on screen after a cue: numbers, flashes, visuals and notices.

use exile_data::{Color, EntityId, Id, ZoneId};
use exile_sim::{
    Content, Sector,
    view::{CueKind, Motion, View},
};
use glam::Vec2;

const MOST_OF_A_SORT: usize = 256;
const MOST_NOTICES: usize = 4;
/// In tiles.
const STEP_LENGTH: f32 = 1.4;
const SHAKE: f32 = 0.09;
/// How much of a tremor is gone after a second.
const CALMING: f32 = 4.0;

/// Something with its age in seconds.
pub struct Aged<T> {
    pub it: T,
    pub age: f32,
}

pub struct Words {
    pub at: Vec2,
    pub text: String,
    pub color: Color,
    /// Sideways pixels a second, so that numbers from one spot part.
    pub drift: f32,
    pub is_large: bool,
}

/// A visual that plays once.
#[derive(Clone)]
pub struct Played {
    pub visual: Id,
    pub sector: Sector,
    pub color: Color,
    pub seed: u32,
    seconds: f32,
}

#[derive(Default)]
pub struct Feedback {
    zone: Option<ZoneId>,
    count: u32,
    /// How many steps the hero has taken since last standing.
    steps: u32,
    /// How hard the screen shakes; it dies away.
    tremor: f32,
    flashes: Vec<Aged<EntityId>>,
    pub words: Vec<Aged<Words>>,
    pub visuals: Vec<Aged<Played>>,
    /// Those whose sounds have yet to be played.
    pub unheard: Vec<Played>,
    pub notices: Vec<Aged<String>>,
}

fn add<T>(list: &mut Vec<Aged<T>>, it: T, most: usize) {
    if list.len() >= most {
        list.remove(0);
    }
    list.push(Aged { it, age: 0.0 });
}

fn age<T>(list: &mut Vec<Aged<T>>, seconds: f32, lifetime: impl Fn(&T) -> f32) {
    list.retain_mut(|aged| {
        aged.age += seconds;
        aged.age < lifetime(&aged.it)
    });
}

impl Feedback {
    pub const WORDS_LIFE: f32 = 0.9;
    const FLASH_LIFE: f32 = 0.12;
    const NOTICE_LIFE: f32 = 6.0;

    /// Takes in the cues of the tick that has just run.
    pub fn absorb(&mut self, view: &View) {
        if self.zone != Some(view.zone) {
            *self = Self { zone: Some(view.zone), ..Self::default() };
        }
        for cue in &view.cues {
            self.count = self.count.wrapping_add(1);
            let (at, drift) = (cue.at, (self.count % 5) as f32 * 14.0 - 28.0);
            match cue.kind.clone() {
                CueKind::Hit { target, amount, color, critical, .. } => {
                    add(&mut self.flashes, target, MOST_OF_A_SORT);
                    let color = if target == view.hero.id { Color([255, 80, 70, 255]) } else { color };
                    add(
                        &mut self.words,
                        Words { at, text: format!("{:.0}", amount.ceil()), color, drift, is_large: critical },
                        MOST_OF_A_SORT,
                    );
                }
                CueKind::Visual { visual, sector, color } => {
                    self.play(view.content, Some(&visual), sector, color)
                }
                CueKind::Text { text, color } => add(
                    &mut self.words,
                    Words { at, text, color, drift: 0.0, is_large: false },
                    MOST_OF_A_SORT,
                ),
                CueKind::Notice { text, .. } => add(&mut self.notices, text, MOST_NOTICES),
                CueKind::Tally { .. } => {}
            }
        }
        self.follow_steps(view);
    }

    fn follow_steps(&mut self, &View { content, ref hero, .. }: &View) {
        let walked = hero
            .creature
            .as_ref()
            .map_or(0.0, |it| if let Motion::Walk(tiles) = it.motion { tiles } else { 0.0 });
        let steps = (walked / STEP_LENGTH) as u32;
        if std::mem::replace(&mut self.steps, steps) < steps {
            let (visual, about) = (
                &content.heroes.get(&hero.definition).visuals.step,
                Sector::about(hero.body.at, hero.body.facing, hero.radius),
            );
            self.play(content, visual.as_ref(), about, Color::WHITE);
        }
    }

    fn play(&mut self, content: &Content, visual: Option<&Id>, sector: Sector, color: Color) {
        let Some((id, visual)) = visual.map(|id| (id, content.visuals.get(id))) else { return };
        let seconds = visual.particles.iter().map(|spray| spray.seconds).fold(visual.seconds, f32::max);
        self.count = self.count.wrapping_add(1);
        self.tremor = self.tremor.max(visual.shake);
        let played = Played { visual: id.clone(), sector, color, seed: self.count, seconds };
        self.unheard.extend((self.unheard.len() < MOST_OF_A_SORT).then(|| played.clone()));
        add(&mut self.visuals, played, MOST_OF_A_SORT);
    }

    /// Shows where a click has sent the hero, in place of the last such mark.
    pub fn mark_destination(&mut self, content: &Content, at: Vec2) {
        let visual = content.rules().visuals.destination.as_ref();
        self.visuals.retain(|played| Some(&played.it.visual) != visual);
        self.play(content, visual, Sector::about(at, Vec2::X, 0.0), Color::WHITE);
    }

    /// How far the camera is thrown, in tiles.
    pub fn shake(&self) -> Vec2 {
        Vec2::from_angle(self.tremor * 61.0) * self.tremor * SHAKE
    }

    pub fn advance(&mut self, seconds: f32) {
        self.tremor = (self.tremor - seconds * CALMING).max(0.0);
        age(&mut self.words, seconds, |_| Self::WORDS_LIFE);
        age(&mut self.flashes, seconds, |_| Self::FLASH_LIFE);
        age(&mut self.visuals, seconds, |played| played.seconds);
        age(&mut self.notices, seconds, |_| Self::NOTICE_LIFE);
    }

    /// How white a creature flashes, from 0 to 1.
    pub fn flash(&self, id: EntityId) -> f32 {
        self.flashes
            .iter()
            .rfind(|flash| flash.it == id)
            .map_or(0.0, |flash| 1.0 - flash.age / Self::FLASH_LIFE)
    }
}
