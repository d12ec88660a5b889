//! A player made of rules of thumb. It reads the same view and sends the same commands as a
//! person, and knows no content by name, so it plays mods too.

mod fighting;
mod roaming;

use crate::{
    Command, Kind, TICKS_PER_SECOND,
    props::REACH,
    view::{Seen, View},
};
use exile_data::{EntityId, ZoneId};
use roaming::Roaming;
use std::collections::BTreeMap;

/// It looks and decides every 100 ms, about as fast as a practised person.
const REACTION_TICKS: u64 = 6;
/// The decisions it spends on something that does not yield before leaving it for a while.
const PATIENCE: u32 = 80;
const ENGAGEMENT: f32 = 7.0;
const SULK_TICKS: u64 = 900;
/// The decisions for which it reaches for an item beside it. Rules get to make room in that time.
const MAX_GRABS: u32 = 15;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Manner {
    #[default]
    Careful,
    /// It never dodges, and rules should not equip it.
    Careless,
}

#[derive(Default)]
pub struct Bot {
    manner: Manner,
    zone: Option<ZoneId>,
    roaming: Roaming,
    /// For all that it has gone after: how much life that had, and for how many decisions it has not yielded.
    pursuits: BTreeMap<EntityId, (f32, u32)>,
    /// What it has given up on, and until which tick.
    shunned: BTreeMap<EntityId, u64>,
    /// How often it has reached for each item.
    grabs: BTreeMap<EntityId, u32>,
}

impl Bot {
    pub fn new(manner: Manner) -> Self {
        Self { manner, ..Self::default() }
    }

    /// Whether it would decide anything on this tick, which saves building a view.
    pub fn is_due(tick: u64) -> bool {
        tick.is_multiple_of(REACTION_TICKS)
    }

    /// Its commands for the next tick.
    pub fn decide(&mut self, view: &View) -> Vec<Command> {
        // Rules must know that a bot plays before it does anything that they would keep it from.
        let is_planning = self.zone != Some(view.zone)
            || view.menu.is_some()
            || view.tick.is_multiple_of(TICKS_PER_SECOND.into());
        let plan = is_planning.then_some(Command::Plan { careless: self.manner == Manner::Careless });
        plan.into_iter().chain(self.act(view)).collect()
    }

    fn act(&mut self, view: &View) -> Option<Command> {
        if self.zone != Some(view.zone) {
            *self = Self { zone: Some(view.zone), ..Self::new(self.manner) };
        }
        if !view.hero.is_alive() {
            return None;
        }
        self.shunned.retain(|_, until| *until > view.tick);
        self.roaming.remember(view);
        if let Some(menu) = view.menu {
            return Some(Command::Choose(menu.choices.iter().rposition(|choice| !choice.disabled)));
        }
        fighting::evade(view)
            .filter(|_| self.manner == Manner::Careful)
            .or_else(|| fighting::heal(view))
            .or_else(|| self.fight(view))
            .or_else(|| self.gather(view))
            .or_else(|| self.roaming.next_step(view))
    }

    fn fight(&mut self, view: &View) -> Option<Command> {
        let is_peaceful = |seen: &Seen| seen.creature.as_ref().is_some_and(|creature| creature.peaceful);
        let target =
            self.pursue(view, |seen| seen.is_enemy() && !is_peaceful(seen) && !is_peaceful(&view.hero))?;
        // A far enemy is walked to over known ground, like any other goal.
        fighting::attack(
            view,
            Some(target).filter(|it| it.body.at.distance(view.hero.body.at) <= ENGAGEMENT)?,
        )
    }

    fn gather(&mut self, view: &View) -> Option<Command> {
        let is_marked = |seen: &Seen| view.marker.is_some_and(|marker| marker.distance(seen.body.at) < 0.5);
        let item = self.pursue(view, |seen| seen.kind == Kind::Item);
        if let Some(item) =
            item.filter(|item| item.body.at.distance(view.hero.body.at) <= REACH + item.radius)
        {
            let grabs = self.grabs.entry(item.id).or_default();
            *grabs += 1;
            if *grabs >= MAX_GRABS {
                self.shunned.insert(item.id, u64::MAX);
            }
        }
        let target = item.or_else(|| self.pursue(view, |seen| seen.usable && is_marked(seen)))?;
        Some(Command::Interact(target.id))
    }

    /// The nearest that is wanted and not given up on.
    fn pursue<'a>(&mut self, view: &'a View, wanted: impl Fn(&Seen) -> bool) -> Option<&'a Seen> {
        let distance = |seen: &Seen| seen.body.at.distance(view.hero.body.at) - seen.radius;
        let candidates =
            view.others.iter().filter(|seen| wanted(seen) && !self.shunned.contains_key(&seen.id));
        let target = candidates.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let life = target.creature.as_ref().map_or(0.0, |creature| creature.life);
        let (before, tries) = self.pursuits.entry(target.id).or_default();
        (*before, *tries) = (life, if life < *before { 0 } else { *tries + 1 });
        if *tries >= PATIENCE {
            self.shunned.insert(target.id, view.tick + SULK_TICKS);
            self.pursuits.remove(&target.id);
        }
        if target.creature.is_some() {
            self.roaming.interrupt(target.body.at);
        }
        Some(target)
    }
}
