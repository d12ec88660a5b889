//! A player made of rules of thumb. It reads the same view and sends the same commands as a
//! person, and knows no content by name, so it plays mods too.

mod fighting;
mod roaming;

use crate::{
    Command, EntityKind, TICKS_PER_SECOND,
    props::INTERACT_RANGE,
    view::{EntityView, View},
};
use exile_data::{EntityId, ZoneId};
use roaming::Explorer;
use std::collections::BTreeMap;

/// It looks and decides every 100 ms, about as fast as a practised person.
const REACTION_TICKS: u64 = 6;
/// The decisions it spends on something that does not yield before leaving it for a while.
const MAX_FRUITLESS_DECISIONS: u32 = 80;
const ENGAGE_RANGE: f32 = 7.0;
const IGNORE_TICKS: u64 = 900;
/// The decisions for which it reaches for an item beside it. Rules get to make room in that time.
const MAX_PICKUP_ATTEMPTS: u32 = 15;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum BotMode {
    #[default]
    Careful,
    /// It never dodges, and rules should not equip it.
    Careless,
}

#[derive(Default)]
pub struct Bot {
    mode: BotMode,
    zone: Option<ZoneId>,
    explorer: Explorer,
    /// For all that it has gone after: how much life that had, and for how many decisions it has not yielded.
    pursuits: BTreeMap<EntityId, (f32, u32)>,
    /// What it has given up on, and until which tick.
    ignored_until: BTreeMap<EntityId, u64>,
    /// How often it has reached for each item.
    pickup_attempts: BTreeMap<EntityId, u32>,
}

impl Bot {
    pub fn new(manner: BotMode) -> Self {
        Self { mode: manner, ..Self::default() }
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
        let plan = is_planning.then_some(Command::Plan { careless: self.mode == BotMode::Careless });
        plan.into_iter().chain(self.next_command(view)).collect()
    }

    fn next_command(&mut self, view: &View) -> Option<Command> {
        if self.zone != Some(view.zone) {
            *self = Self { zone: Some(view.zone), ..Self::new(self.mode) };
        }
        if !view.hero.is_alive() {
            return None;
        }
        self.ignored_until.retain(|_, until| *until > view.tick);
        self.explorer.observe(view);
        if let Some(menu) = view.menu {
            return Some(Command::Choose(menu.choices.iter().rposition(|choice| !choice.disabled)));
        }
        fighting::evade(view)
            .filter(|_| self.mode == BotMode::Careful)
            .or_else(|| fighting::heal(view))
            .or_else(|| self.fight(view))
            .or_else(|| self.gather(view))
            .or_else(|| self.explorer.next_step(view))
    }

    fn fight(&mut self, view: &View) -> Option<Command> {
        let is_peaceful =
            |seen: &EntityView| seen.creature.as_ref().is_some_and(|creature| creature.peaceful);
        let target =
            self.pick_target(view, |seen| seen.is_enemy() && !is_peaceful(seen) && !is_peaceful(&view.hero))?;
        // A far enemy is walked to over known ground, like any other goal.
        fighting::attack(
            view,
            Some(target).filter(|it| it.body.position.distance(view.hero.body.position) <= ENGAGE_RANGE)?,
        )
    }

    fn gather(&mut self, view: &View) -> Option<Command> {
        let is_marked =
            |seen: &EntityView| view.marker.is_some_and(|marker| marker.distance(seen.body.position) < 0.5);
        let item = self.pick_target(view, |seen| seen.kind == EntityKind::Item);
        if let Some(item) = item.filter(|item| {
            item.body.position.distance(view.hero.body.position) <= INTERACT_RANGE + item.radius
        }) {
            let grabs = self.pickup_attempts.entry(item.id).or_default();
            *grabs += 1;
            if *grabs >= MAX_PICKUP_ATTEMPTS {
                self.ignored_until.insert(item.id, u64::MAX);
            }
        }
        let target = item.or_else(|| self.pick_target(view, |seen| seen.usable && is_marked(seen)))?;
        Some(Command::Interact(target.id))
    }

    /// The nearest that is wanted and not given up on.
    fn pick_target<'a>(
        &mut self,
        view: &'a View,
        wanted: impl Fn(&EntityView) -> bool,
    ) -> Option<&'a EntityView> {
        let distance = |seen: &EntityView| seen.body.position.distance(view.hero.body.position) - seen.radius;
        let candidates =
            view.others.iter().filter(|seen| wanted(seen) && !self.ignored_until.contains_key(&seen.id));
        let target = candidates.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let life = target.creature.as_ref().map_or(0.0, |creature| creature.life);
        let (before, tries) = self.pursuits.entry(target.id).or_default();
        (*before, *tries) = (life, if life < *before { 0 } else { *tries + 1 });
        if *tries >= MAX_FRUITLESS_DECISIONS {
            self.ignored_until.insert(target.id, view.tick + IGNORE_TICKS);
            self.pursuits.remove(&target.id);
        }
        if target.creature.is_some() {
            self.explorer.chase(target.body.position);
        }
        Some(target)
    }
}
