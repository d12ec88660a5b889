//! The bot's priorities, and its choice of a target.

use super::{
    attention::{Attention, Stimulus},
    explorer::Explorer,
    fighting,
};
use crate::{
    command::Command,
    content::EntityKind,
    systems::INTERACT_RANGE,
    timestep::TICKS_PER_SECOND,
    view::{EntityView, View},
};
use exile_data::{EntityId, ZoneId};
use std::collections::BTreeMap;

/// The bot decides every 100 ms, about as fast as a practised person.
const REACTION_TICKS: u64 = 6;
/// How many decisions the bot spends on a target without progress before it ignores the target for a while.
const MAX_FRUITLESS_DECISIONS: u32 = 80;
/// The bot attacks enemies within this many tiles.
const ENGAGE_RANGE: f32 = 7.0;
/// How long the bot ignores a target that it has given up on.
const IGNORE_TICKS: u64 = 900;
/// How often the bot tries to pick up an item beside it. Rules get to make room in that time.
const MAX_PICKUP_ATTEMPTS: u32 = 15;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum BotMode {
    #[default]
    Careful,
    /// The bot reacts after 300 ms and misses a third of its dodges, and rules should build it less than perfectly.
    Ordinary,
    /// The bot never dodges, and rules should not equip it.
    Careless,
}

/// The bot's progress against one target.
#[derive(Default)]
struct Pursuit {
    /// The target's life at the last decision.
    life: f32,
    /// The decisions since that life last fell.
    fruitless_decisions: u32,
}

#[derive(Default)]
pub struct Bot {
    mode: BotMode,
    zone: Option<ZoneId>,
    attention: Attention,
    explorer: Explorer,
    pursuits: BTreeMap<EntityId, Pursuit>,
    /// The targets that the bot has given up on, and until which tick.
    ignored_until: BTreeMap<EntityId, u64>,
    /// How often the bot has tried to pick up each item.
    pickup_attempts: BTreeMap<EntityId, u32>,
}

impl Bot {
    pub fn new(mode: BotMode) -> Self {
        Self { mode, attention: Attention::new(mode == BotMode::Ordinary), ..Self::default() }
    }

    /// Whether the bot decides on this tick. On other ticks the caller need not build a view.
    pub fn is_due(tick: u64) -> bool {
        tick.is_multiple_of(REACTION_TICKS)
    }

    /// The bot's commands for the next tick.
    pub fn decide(&mut self, view: &View) -> Vec<Command> {
        // The rules must know that a bot plays before it does anything that they would keep it from.
        let is_planning = self.zone != Some(view.zone)
            || view.menu.is_some()
            || view.tick.is_multiple_of(TICKS_PER_SECOND.into());
        let mut commands = Vec::new();
        if is_planning {
            commands.push(Command::Plan {
                careless: self.mode == BotMode::Careless,
                ordinary: self.mode == BotMode::Ordinary,
            });
        }
        if let Some(command) = self.next_command(view) {
            commands.push(command);
        }
        commands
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
        let heal = fighting::heal(view);
        let step_aside = fighting::leave_harmful_ground(view);
        let own =
            [heal.as_ref().map(|_| Stimulus::LowLife), step_aside.as_ref().map(|_| Stimulus::HarmfulGround)];
        self.attention.observe(view, own.into_iter().flatten());
        self.evade(view)
            .or(heal.filter(|_| self.attention.has_noticed(Stimulus::LowLife)))
            .or(step_aside.filter(|_| self.attention.has_noticed(Stimulus::HarmfulGround)))
            .or_else(|| self.fight(view))
            .or_else(|| self.gather(view))
            .or_else(|| self.explorer.next_step(view))
    }

    fn evade(&mut self, view: &View) -> Option<Command> {
        if self.mode == BotMode::Careless {
            return None;
        }
        let dodge = fighting::evade(view, |threat| self.attention.has_noticed(Stimulus::Telegraph(threat)))?;
        self.attention.makes_dodge().then_some(dodge)
    }

    fn fight(&mut self, view: &View) -> Option<Command> {
        let is_peaceful =
            |entity: &EntityView| entity.creature.as_ref().is_some_and(|creature| creature.peaceful);
        // The view lists entities in order of id.
        let noticed = view.others.iter().filter(|it| self.attention.has_noticed(Stimulus::Enemy(it.id)));
        let enemies: Vec<EntityId> =
            noticed.filter(|it| it.is_enemy() && !is_peaceful(it)).map(|it| it.id).collect();
        let target = self.pick_target(view, |entity| {
            enemies.binary_search(&entity.id).is_ok() && !is_peaceful(&view.hero)
        })?;
        // The explorer walks to a far enemy over known ground, like to any other goal.
        let is_in_range = target.body.position.distance(view.hero.body.position) <= ENGAGE_RANGE;
        if is_in_range { fighting::attack(view, target) } else { None }
    }

    fn gather(&mut self, view: &View) -> Option<Command> {
        let is_marked = |entity: &EntityView| {
            view.marker.is_some_and(|marker| marker.distance(entity.body.position) < 0.5)
        };
        let item = self.pick_target(view, |entity| entity.kind == EntityKind::Item);
        if let Some(item) = item
            && item.body.position.distance(view.hero.body.position) <= INTERACT_RANGE + item.radius
        {
            let attempts = self.pickup_attempts.entry(item.id).or_default();
            *attempts += 1;
            if *attempts >= MAX_PICKUP_ATTEMPTS {
                self.ignored_until.insert(item.id, u64::MAX);
            }
        }
        let target = item.or_else(|| self.pick_target(view, |entity| entity.usable && is_marked(entity)))?;
        Some(Command::Interact(target.id))
    }

    /// The nearest entity that `filter` accepts and that the bot has not given up on.
    fn pick_target<'a>(
        &mut self,
        view: &'a View,
        filter: impl Fn(&EntityView) -> bool,
    ) -> Option<&'a EntityView> {
        let distance =
            |entity: &EntityView| entity.body.position.distance(view.hero.body.position) - entity.radius;
        let candidates = view
            .others
            .iter()
            .filter(|entity| filter(entity) && !self.ignored_until.contains_key(&entity.id));
        let target = candidates.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let life = target.creature.as_ref().map_or(0.0, |creature| creature.life);
        let pursuit = self.pursuits.entry(target.id).or_default();
        pursuit.fruitless_decisions = if life < pursuit.life { 0 } else { pursuit.fruitless_decisions + 1 };
        pursuit.life = life;
        if pursuit.fruitless_decisions >= MAX_FRUITLESS_DECISIONS {
            self.ignored_until.insert(target.id, view.tick + IGNORE_TICKS);
            self.pursuits.remove(&target.id);
        }
        if target.creature.is_some() {
            self.explorer.chase(target.body.position);
        }
        Some(target)
    }
}
