//! What lingers on screen after a cue: numbers, flashes, sparks and notices.

use exile_data::{Color, EntityId, ZoneId};
use exile_sim::{
    Sector,
    view::{CueKind, View},
};
use glam::Vec2;

const MOST_OF_A_SORT: usize = 256;
const MOST_NOTICES: usize = 4;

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
}

pub struct Impact {
    pub target: EntityId,
    pub at: Vec2,
    pub color: Color,
    pub seed: u32,
}

#[derive(Default)]
pub struct Feedback {
    zone: Option<ZoneId>,
    count: u32,
    pub words: Vec<Aged<Words>>,
    pub impacts: Vec<Aged<Impact>>,
    pub strikes: Vec<Aged<(Sector, Color)>>,
    pub notices: Vec<Aged<String>>,
    /// Where the hero was last sent by a click.
    pub destination: Vec<Aged<Vec2>>,
}

fn add<T>(list: &mut Vec<Aged<T>>, it: T, most: usize) {
    if list.len() >= most {
        list.remove(0);
    }
    list.push(Aged { it, age: 0.0 });
}

fn age<T>(list: &mut Vec<Aged<T>>, seconds: f32, lifetime: f32) {
    list.retain_mut(|aged| {
        aged.age += seconds;
        aged.age < lifetime
    });
}

impl Feedback {
    pub const WORDS_LIFE: f32 = 0.9;
    pub const IMPACT_LIFE: f32 = 0.35;
    pub const STRIKE_LIFE: f32 = 0.2;
    pub const DESTINATION_LIFE: f32 = 0.4;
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
                CueKind::Hit { target, amount, color } => {
                    add(&mut self.impacts, Impact { target, at, color, seed: self.count }, MOST_OF_A_SORT);
                    let color = if target == view.hero.id { Color([255, 80, 70, 255]) } else { color };
                    add(
                        &mut self.words,
                        Words { at, text: format!("{:.0}", amount.ceil()), color, drift },
                        MOST_OF_A_SORT,
                    );
                }
                CueKind::Strike { sector, color } => add(&mut self.strikes, (sector, color), MOST_OF_A_SORT),
                CueKind::Text { text, color } => {
                    add(&mut self.words, Words { at, text, color, drift: 0.0 }, MOST_OF_A_SORT)
                }
                CueKind::Notice { text, .. } => add(&mut self.notices, text, MOST_NOTICES),
            }
        }
    }

    pub fn mark_destination(&mut self, at: Vec2) {
        add(&mut self.destination, at, 1);
    }

    pub fn advance(&mut self, seconds: f32) {
        age(&mut self.words, seconds, Self::WORDS_LIFE);
        age(&mut self.impacts, seconds, Self::IMPACT_LIFE);
        age(&mut self.strikes, seconds, Self::STRIKE_LIFE);
        age(&mut self.notices, seconds, Self::NOTICE_LIFE);
        age(&mut self.destination, seconds, Self::DESTINATION_LIFE);
    }

    /// How white a creature flashes, from 0 to 1.
    pub fn flash(&self, id: EntityId) -> f32 {
        let latest = self.impacts.iter().rfind(|impact| impact.it.target == id);
        latest.map_or(0.0, |impact| (1.0 - impact.age / 0.12).max(0.0))
    }
}
