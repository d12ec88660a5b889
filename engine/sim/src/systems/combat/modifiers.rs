//! Reads stats from a creature's modifiers, and says where a value comes from.

use crate::{
    components::{Action, Actor, Effects, Loadout, ModifierOrigin, ModifierSource, ModifierStore, Vitals},
    content::{Condition, Form, MAX_VALUE, Party, Rule, Terms},
    error::SimError,
    game::Game,
};
use exile_data::{EMPTY, EntityId, Id, record};
use smallvec::SmallVec;
use std::collections::{BTreeMap, BTreeSet};

record! {
    /// What a stat is read for. Modifiers with tags, a skill or a condition on the target count only if it has them.
    pub struct Query {
        /// Tags beside those of the cast and the skill.
        tags: Vec<String> = EMPTY => length(0, 32),
        /// The cast, which brings its skill and that skill's tags.
        cast: Option<EntityId>,
        /// A skill, with its tags. Beside a cast, it is a helper that brings only its tags.
        skill: Option<Id> => of("skill"),
        /// Whom it is used on.
        target: Option<EntityId>,
        /// Counts each condition as its `average`, whatever holds now, and adds the tag "average". It is for estimates.
        on_average: bool = false,
    }

    /// One modifier's part in a value.
    pub struct Contribution {
        /// What it comes from, for players.
        source: String,
        /// The stat that it changes.
        stat: Id => of("stat"),
        /// How.
        form: Form,
        /// How much, with stacks counted.
        value: f32,
        /// Its conditions.
        when: Vec<Id> => of("condition"),
        /// False while one of them does not hold, so that it does not count.
        counts: bool,
    }
}

/// A [`Query`] with its cast looked up.
#[derive(Clone, Default)]
pub(crate) struct Scope<'a> {
    pub tags: SmallVec<[&'a [String]; 3]>,
    /// One more tag.
    pub word: Option<&'a str>,
    pub skill: Option<Id>,
    pub target: Option<EntityId>,
    /// Conditions read stats with this set, so that none can depend on itself.
    pub is_unconditional: bool,
    pub on_average: bool,
}

impl Scope<'_> {
    fn selects(&self, Rule { modifier, .. }: &Rule) -> bool {
        let has = |tag: &String| self.word == Some(tag) || self.tags.iter().any(|tags| tags.contains(tag));
        (modifier.skill.is_none() || modifier.skill == self.skill) && modifier.tags.iter().all(has)
    }
}

/// One creature's modifiers, ready to be read.
#[derive(Clone, Copy)]
pub(crate) struct StatReader<'a> {
    pub game: &'a Game,
    pub creature: EntityId,
    pub store: &'a ModifierStore,
}

impl StatReader<'_> {
    /// The sums for the stat with this index. The base value is among what is added.
    pub fn terms(&self, stat: usize, scope: &Scope) -> Terms {
        let mut terms = Terms::NONE;
        let mut base = None;
        for ModifierSource { set, stacks, .. } in &self.store.sources {
            let Some(rules) = set.get(stat) else { continue };
            base = base.or(rules.base);
            if *stacks == 1.0 {
                terms.merge(&rules.constant_terms);
            } else {
                for rule in &rules.constant {
                    terms.add(&rule.modifier, *stacks);
                }
            }
            for rule in rules.selective.iter().filter(|rule| scope.selects(rule)) {
                let times = self.times(rule, scope);
                if times > 0.0 {
                    terms.add(&rule.modifier, times * stacks);
                }
            }
        }
        terms.added += base.unwrap_or(self.game.content.stats.at(stat).default);
        terms
    }

    fn value(&self, stat: usize, scope: &Scope) -> f32 {
        let terms = self.terms(stat, scope);
        if self.game.content.stats.at(stat).is_percent() { terms.percent() } else { terms.amount() }
    }

    /// How often a rule's conditions let it count.
    fn times(&self, rule: &Rule, scope: &Scope) -> f32 {
        let conditions = &self.game.content.conditions;
        let count = |id: &Id| match scope {
            Scope { is_unconditional: true, .. } => 0.0,
            Scope { on_average: true, .. } if conditions.contains(id) => conditions.get(id).average,
            _ => self.condition_count(id, scope.target),
        };
        rule.conditions().map(count).product()
    }

    /// 0 for a condition that does not hold, and otherwise 1 or what its `per` makes of it.
    pub fn condition_count(&self, id: &Id, target: Option<EntityId>) -> f32 {
        let conditions = &self.game.content.conditions;
        let Some(condition) = conditions.index_of(id).map(|index| conditions.at(index)) else { return 0.0 };
        let needs_target = condition.of == Party::Target || condition.within.is_some();
        if needs_target && target.is_none() {
            return 0.0;
        }
        let is_near = condition.within.zip(target).is_none_or(|(within, target)| {
            self.game.distance_to_edge(self.creature, target).is_ok_and(|distance| distance <= within)
        });
        let amount = match target.filter(|_| condition.of == Party::Target) {
            Some(target) => self.game.with_reader(target, |reader| reader.measure(condition)).ok().flatten(),
            None => self.measure(condition),
        };
        match amount.filter(|_| is_near) {
            amount if condition.negated => f32::from(amount.is_none()),
            Some(amount) => condition.per.map_or(1.0, |per| (amount / per + 1e-3).floor().min(MAX_VALUE)),
            None => 0.0,
        }
    }

    /// The stacks, or the amount in the pool or of the stat, if this creature meets the condition.
    fn measure(&self, condition: &Condition) -> Option<f32> {
        let Self { game, creature, .. } = *self;
        let plain = |stat: &Id| self.stat(stat, &Scope { is_unconditional: true, ..Scope::default() });
        let life = || game.get::<Vitals>(creature).map_or(0.0, |vitals| vitals.life);
        let is_moving = || {
            let actor = game.get::<Actor>(creature);
            actor.is_ok_and(|actor| {
                actor.distance_walked > 0.0 || matches!(actor.action, Action::Dodge { .. })
            })
        };
        let holds = condition.life_below.is_none_or(|share| life() < share)
            && condition.life_from.is_none_or(|share| life() >= share)
            && condition.moving.is_none_or(|moving| is_moving() == moving);
        let mut amounts = SmallVec::<[f32; 3]>::new();
        if !condition.effects.is_empty() {
            let effects = game.get::<Effects>(creature).ok()?;
            amounts.push(condition.effects.iter().map(|effect| effects.stacks(effect) as f32).sum());
        }
        if let Some(id) = &condition.pool {
            let pool = game.content.pools.get(id);
            let share = game.get::<Loadout>(creature).ok()?.pool_share(id, pool);
            amounts.push(if share + 1e-4 >= condition.pool_from { share * plain(&pool.max) } else { 0.0 });
        }
        amounts.extend(condition.stat.as_ref().map(plain));
        (holds && amounts.iter().all(|amount| *amount > 0.0)).then(|| amounts.first().copied().unwrap_or(1.0))
    }

    pub fn stat(&self, stat: &Id, scope: &Scope) -> f32 {
        self.game.content.stats.index_of(stat).map_or(0.0, |index| self.value(index, scope))
    }

    /// The indexes of the stats that any query could find to be other than 0.
    fn given_stats(&self) -> BTreeSet<usize> {
        let stats = &self.game.content.stats;
        let given = self.store.sources.iter().flat_map(|source| source.set.iter().map(|(index, _)| *index));
        given.chain((0..stats.ids().len()).filter(|index| stats.at(*index).default != 0.0)).collect()
    }

    /// The base value, if it is not 0, and every modifier that the scope selects.
    pub fn contributions(&self, stat: usize, scope: &Scope) -> Result<Vec<Contribution>, SimError> {
        let content = &self.game.content;
        let own_name = self.game.creature_definition(self.creature)?.name;
        let mut base = content.stats.at(stat).default;
        let mut contributions = Vec::new();
        for ModifierSource { origin, set, stacks } in &self.store.sources {
            let Some(rules) = set.get(stat) else { continue };
            base = rules.base.unwrap_or(base);
            let origin_name = match origin {
                ModifierOrigin::Definition => own_name,
                ModifierOrigin::Effect(id) => &content.effects.get(id).name,
                ModifierOrigin::Bonus(name, _) => name.name(),
            };
            for rule in rules.constant.iter().chain(rules.selective.iter().filter(|rule| scope.selects(rule)))
            {
                let modifier = &rule.modifier;
                let times = self.times(rule, scope);
                let is_repeated = times > 0.0 && modifier.form != Form::Override;
                contributions.push(Contribution {
                    source: modifier.source.as_deref().unwrap_or(origin_name).into(),
                    stat: modifier.stat.clone(),
                    form: modifier.form,
                    value: modifier.value * if is_repeated { times * stacks } else { 1.0 },
                    when: rule.conditions().cloned().collect(),
                    counts: times > 0.0,
                });
            }
        }
        let own = Contribution {
            source: own_name.into(),
            stat: content.stats.ids()[stat].clone(),
            form: Form::Added,
            value: base,
            when: Vec::new(),
            counts: true,
        };
        Ok((base != 0.0).then_some(own).into_iter().chain(contributions).collect())
    }
}

impl Game {
    pub(crate) fn with_reader<T>(
        &self,
        creature: EntityId,
        read: impl FnOnce(StatReader) -> T,
    ) -> Result<T, SimError> {
        Ok(read(StatReader { game: self, creature, store: &*self.get::<ModifierStore>(creature)? }))
    }

    /// The scope of a skill that strikes, as part of a cast if there is one.
    pub(crate) fn skill_scope(&self, skill: Option<&Id>, cast: Option<EntityId>) -> Scope<'_> {
        let begun_by = cast.and_then(|cast| self.skill_of_cast(cast));
        let skills = begun_by.iter().chain(skill.filter(|skill| Some(*skill) != begun_by.as_ref()));
        let tags = skills.map(|skill| &self.content.skills.get(skill).tags[..]).collect();
        Scope { tags, skill: begun_by.or(skill.cloned()), ..Scope::default() }
    }

    pub(crate) fn query_scope<'a>(&'a self, query: Option<&'a Query>) -> Scope<'a> {
        let Some(query) = query else { return Scope::default() };
        let mut scope = Scope { target: query.target, ..self.skill_scope(query.skill.as_ref(), query.cast) };
        scope.tags.push(&query.tags);
        scope.on_average = query.on_average;
        scope.word = query.on_average.then_some("average");
        scope
    }

    /// A stat that scripts defined: the creature's own value, with its modifiers.
    pub fn stat(&self, creature: EntityId, stat: &Id, query: Option<&Query>) -> Result<f32, SimError> {
        self.with_reader(creature, |reader| reader.stat(stat, &self.query_scope(query)))
    }

    /// Every stat of a creature that is not 0.
    pub fn stats(&self, creature: EntityId, query: Option<&Query>) -> Result<BTreeMap<Id, f32>, SimError> {
        let stats = &self.content.stats;
        let scope = self.query_scope(query);
        self.with_reader(creature, |reader| {
            let values = reader.given_stats().into_iter().map(|index| (index, reader.value(index, &scope)));
            let shown = values.filter(|(_, value)| *value != 0.0 && value.is_finite());
            shown.map(|(index, value)| (stats.ids()[index].clone(), value)).collect()
        })
    }

    pub fn given_stats(&self, creature: EntityId) -> Result<Vec<Id>, SimError> {
        let ids = self.content.stats.ids();
        self.with_reader(creature, |reader| {
            reader.given_stats().into_iter().map(|index| ids[index].clone()).collect()
        })
    }

    pub fn explain_stat(
        &self,
        creature: EntityId,
        stat: &Id,
        query: Option<&Query>,
    ) -> Result<Vec<Contribution>, SimError> {
        let Some(index) = self.content.stats.index_of(stat) else { return Ok(Vec::new()) };
        self.with_reader(creature, |reader| reader.contributions(index, &self.query_scope(query)))?
    }
}
