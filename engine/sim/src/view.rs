//! What one player is shown. The renderer, the interface and the bot read this and never the state,
//! and it holds no entity that the hero does not see.

pub use crate::cues::{Cue, CueKind, DamageSource};

use crate::{
    Action, Actor, Body, Content, Effects, EntityKind, Game, Identity, Item, Menu, PlayerId, Sector,
    SimError, Stats, Vitals,
    content::{Input, ItemType},
    projectiles::Projectile,
    strikes::DelayedStrike,
};
use exile_data::{Color, EntityId, Id, Value, ZoneId};
use exile_map::{Fog, Grid, tile_of};
use glam::Vec2;
use std::collections::BTreeMap;

/// How far off remembered scenery is still listed; beyond the widest window and the minimap.
const VIEW_RANGE: f32 = 64.0;

pub struct View<'a> {
    pub content: &'a Content,
    pub tick: u64,
    pub zone: ZoneId,
    pub zone_definition: &'a Id,
    pub biome: &'a Id,
    pub grid: &'a Grid,
    pub fog: &'a Fog,
    pub marker: Option<Vec2>,
    pub hero: EntityView,
    /// All but the hero, in order of id.
    pub others: Vec<EntityView>,
    pub slots: Vec<Option<SkillSlotView>>,
    /// How much is in each of the hero's pools, and how much it holds.
    pub pools: Vec<(&'a Id, [f32; 2])>,
    pub can_dodge: bool,
    pub auto_target: Option<EntityId>,
    pub nearest_usable: Option<EntityId>,
    pub inventory: Vec<ItemView>,
    pub menu: Option<&'a Menu>,
    /// What rules show to everyone in the zone, and to this player alone.
    pub shown: [&'a BTreeMap<String, Value>; 2],
    /// What happened in sight during the last tick.
    pub cues: Vec<&'a Cue>,
}

#[derive(Clone, Debug)]
pub struct EntityView {
    pub id: EntityId,
    pub kind: EntityKind,
    pub definition: Id,
    pub name: String,
    pub body: Body,
    pub radius: f32,
    /// Whether it is on the heroes' side.
    pub friendly: bool,
    pub usable: bool,
    pub loot: Option<LootView>,
    pub creature: Option<CreatureView>,
    pub telegraph: Option<Telegraph>,
    /// A strike that waits has nothing to show but its telegraph.
    pub is_delayed_strike: bool,
}

#[derive(Clone, Debug)]
pub struct SkillSlotView {
    pub skill: Id,
    /// The seconds until it is ready.
    pub cooldown: f32,
    pub affordable: bool,
}

/// An item on the ground. How it is marked is its definition's, until a loot filter says otherwise.
#[derive(Clone, Debug)]
pub struct LootView {
    pub item: Item,
    pub color: Color,
    pub beam: bool,
    pub hidden: bool,
}

#[derive(Clone, Debug)]
pub struct CreatureView {
    /// Shares of the whole.
    pub life: f32,
    pub poise: f32,
    pub max_life: f32,
    pub size: f32,
    pub peaceful: bool,
    pub motion: Motion,
    pub invulnerable: bool,
    /// Each effect with its stacks.
    pub effects: Vec<(Id, u32)>,
}

/// What a creature is doing, and how far it has got, from 0 to 1. A skill strikes at 0.5.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Idle,
    /// With the tiles walked since it last stood.
    Walk(f32),
    Attack(f32),
    Cast(f32),
    Dodge(f32),
    Stagger(f32),
    /// With the seconds since it died.
    Dead(f32),
}

#[derive(Clone, Copy, Debug)]
pub struct Telegraph {
    pub sector: Sector,
    pub progress: f32,
    pub seconds_left: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ItemView {
    pub id: EntityId,
    pub definition: Id,
    pub name: String,
    pub item: Item,
}

fn fraction(part: f32, whole: f32) -> f32 {
    (part / whole.max(f32::EPSILON)).clamp(0.0, 1.0)
}

impl LootView {
    pub fn new(item: &Item, &ItemType { color, beam, .. }: &ItemType) -> Self {
        Self { item: item.clone(), color, beam, hidden: false }
    }
}

impl EntityView {
    pub fn is_alive(&self) -> bool {
        self.creature.as_ref().is_some_and(|creature| !matches!(creature.motion, Motion::Dead(_)))
    }

    /// Whether it stays in view on ground that is merely explored.
    pub fn is_scenery(&self, content: &Content) -> bool {
        self.kind == EntityKind::Prop && !content.props.get(&self.definition).npc
    }

    pub fn is_enemy(&self) -> bool {
        self.is_alive() && !self.friendly
    }
}

impl View<'_> {
    /// The slot of the hero's that an input uses, from 0.
    pub fn slot_of(&self, input: &Input) -> Option<usize> {
        let slot = input.slot.map(|slot| usize::from(slot) - 1).filter(|slot| *slot < self.slots.len());
        slot.or_else(|| self.slot_with(input.skill.as_ref()?))
    }

    pub fn slot_with(&self, skill: &Id) -> Option<usize> {
        self.slots.iter().position(|slot| slot.as_ref().is_some_and(|slot| slot.skill == *skill))
    }

    pub fn find(&self, id: EntityId) -> Option<&EntityView> {
        let place = self.others.binary_search_by_key(&id, |seen| seen.id);
        place.ok().map(|place| &self.others[place]).or((id == self.hero.id).then_some(&self.hero))
    }
}

impl Game {
    pub fn view(&self, player: PlayerId) -> Result<View<'_>, SimError> {
        let view = self.view_without_others(player)?;
        let others = self.visible_near(view.hero.id, VIEW_RANGE).filter(|other| *other != view.hero.id);
        Ok(View { others: others.map(|other| self.entity_view(other)).collect::<Result<_, _>>()?, ..view })
    }

    /// What happened in a hero's sight during the last tick.
    pub fn cues_for(&self, hero: EntityId) -> Result<impl Iterator<Item = &Cue>, SimError> {
        let zone = self.zone_of(hero)?;
        let fog = self.player(hero)?.fogs.get(&zone).ok_or(SimError::ZoneClosed)?;
        Ok(self.zone(zone)?.cues.iter().filter(move |cue| match cue.kind {
            CueKind::Notice { hero: only, .. } => only.is_none_or(|only| only == hero),
            CueKind::Tally { .. } => false,
            _ => fog.is_visible(tile_of(cue.position)),
        }))
    }

    /// An item, wherever it is.
    pub fn item_view(&self, id: EntityId) -> Result<ItemView, SimError> {
        let (definition, name) = (self.definition_of(id)?, self.name_of(id)?);
        Ok(ItemView { id, definition, name, item: Item::clone(&*self.get::<Item>(id)?) })
    }

    pub fn view_without_others(&self, player: PlayerId) -> Result<View<'_>, SimError> {
        let hero = self.hero_of(player).ok_or(SimError::EntityGone)?;
        let (player, id, actor) = (self.player(hero)?, self.zone_of(hero)?, self.get::<Actor>(hero)?);
        let (zone, fog) = (self.zone(id)?, player.fogs.get(&id).ok_or(SimError::ZoneClosed)?);
        let slot = |skill: Id| SkillSlotView {
            cooldown: actor.cooldown(&skill),
            affordable: self.can_afford(hero, &skill),
            skill,
        };
        Ok(View {
            content: &self.content,
            tick: self.state.tick,
            zone: id,
            zone_definition: &zone.definition,
            biome: &zone.layout.biome,
            grid: &zone.layout.grid,
            fog,
            marker: player.marker.or(zone.marker),
            hero: self.entity_view(hero)?,
            others: Vec::new(),
            slots: self.slots_of(hero)?.into_iter().map(|skill| skill.map(slot)).collect(),
            pools: self
                .content
                .pools
                .iter()
                .filter_map(|(id, _)| Some((id, self.pool(hero, id).ok()?)))
                .collect(),
            can_dodge: actor.dodge_cooldown == 0.0,
            auto_target: self.auto_target(hero),
            nearest_usable: self.nearest_usable(hero),
            inventory: player.inventory.iter().map(|id| self.item_view(*id)).collect::<Result<_, _>>()?,
            menu: player.menu.as_ref().map(|(_, menu)| menu),
            shown: [&zone.shown, &player.shown],
            cues: self.cues_for(hero)?.collect(),
        })
    }

    pub fn entity_view(&self, id: EntityId) -> Result<EntityView, SimError> {
        let (identity, creature) = (self.get::<Identity>(id)?, self.creature_view(id).ok());
        let is_friendly_shot = self.get::<Projectile>(id).is_ok_and(|shot| shot.strike.friendly)
            || self.get::<DelayedStrike>(id).is_ok_and(|fuse| fuse.strike.friendly);
        let loot = self
            .get::<Item>(id)
            .ok()
            .map(|item| LootView::new(&item, self.content.items.get(&identity.definition)));
        Ok(EntityView {
            id,
            kind: identity.kind,
            definition: identity.definition.clone(),
            name: self.name_of(id)?,
            body: *self.get::<Body>(id)?,
            radius: self.radius_of(id)?,
            friendly: is_friendly_shot || self.get::<Stats>(id).is_ok_and(|stats| stats.friendly),
            usable: self.is_usable(id),
            loot,
            creature,
            telegraph: self.telegraph_of(id),
            is_delayed_strike: self.get::<DelayedStrike>(id).is_ok(),
        })
    }

    fn telegraph_of(&self, id: EntityId) -> Option<Telegraph> {
        let (skill, strike, progress, seconds_left) = if let Ok(fuse) = self.get::<DelayedStrike>(id) {
            (
                self.content.skills.get(&self.definition_of(id).ok()?),
                fuse.strike,
                1.0 - fuse.seconds_left / fuse.delay,
                fuse.seconds_left,
            )
        } else {
            let Action::Skill { ref skill, aim, seconds, has_struck: false } =
                self.get::<Actor>(id).ok()?.action
            else {
                return None;
            };
            let (skill, pace) = (self.content.skills.get(skill), self.get::<Stats>(id).ok()?.action_speed);
            let seconds_left = (skill.wind_up - seconds) / pace.max(f32::EPSILON);
            (skill, self.new_strike(id, aim).ok()?, fraction(seconds, skill.wind_up), seconds_left)
        };
        let sector =
            strike.sector(skill).filter(|_| skill.area.as_ref().is_some_and(|area| area.telegraph))?;
        Some(Telegraph { sector, progress, seconds_left })
    }

    fn creature_view(&self, id: EntityId) -> Result<CreatureView, SimError> {
        let (actor, stats) = (self.get::<Actor>(id)?, *self.get::<Stats>(id)?);
        let motion = match actor.action {
            Action::Idle if actor.distance_walked > 0.0 => Motion::Walk(actor.distance_walked),
            Action::Idle => Motion::Idle,
            Action::Dodge { progress, .. } => Motion::Dodge(progress),
            Action::Stagger { progress } => Motion::Stagger(progress),
            Action::Dead { seconds } => Motion::Dead(seconds),
            Action::Skill { ref skill, seconds, .. } => {
                let skill = self.content.skills.get(skill);
                let (progress, recovery) =
                    (fraction(seconds, skill.wind_up), fraction(seconds - skill.wind_up, skill.recover));
                if skill.cast {
                    Motion::Cast((progress + recovery) / 2.0)
                } else {
                    Motion::Attack((progress + recovery) / 2.0)
                }
            }
        };
        let Vitals { life, poise, .. } = *self.get::<Vitals>(id)?;
        Ok(CreatureView {
            life,
            poise,
            max_life: stats.life,
            size: stats.size,
            peaceful: stats.peaceful,
            motion,
            invulnerable: self.is_invulnerable(id),
            effects: self
                .get::<Effects>(id)?
                .0
                .iter()
                .map(|active| (active.id.clone(), active.stacks))
                .collect(),
        })
    }
}
