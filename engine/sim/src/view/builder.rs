//! Builds a player's view from the game.

use super::{CreatureView, EntityView, ItemView, LootView, Motion, SkillSlotView, Telegraph, View, Walk};
use crate::{
    components::{
        Action, Actor, Body, DelayedStrike, Effects, Identity, Item, Projectile, SkillUse, Stats, Strike,
        Vitals,
    },
    content::Skill,
    cues::{Cue, CueKind},
    error::SimError,
    game::Game,
    sector::Sector,
    state::PlayerId,
};
use exile_data::{EntityId, Id};
use exile_map::tile_of;

/// How far off remembered scenery is still listed. It is beyond the widest window and the minimap.
const VIEW_RANGE: f32 = 64.0;

fn fraction(part: f32, whole: f32) -> f32 {
    (part / whole.max(f32::EPSILON)).clamp(0.0, 1.0)
}

impl Game {
    pub fn view(&self, player: PlayerId) -> Result<View<'_>, SimError> {
        let view = self.view_without_others(player)?;
        let others = self.visible_near(view.hero.id, VIEW_RANGE).filter(|other| *other != view.hero.id);
        Ok(View { others: others.map(|other| self.entity_view(other)).collect::<Result<_, _>>()?, ..view })
    }

    /// The cues in a hero's sight during the last tick.
    pub fn cues_for(&self, hero: EntityId) -> Result<impl Iterator<Item = &Cue>, SimError> {
        let zone = self.zone_of(hero)?;
        let fog = self.player(hero)?.fogs.get(&zone).ok_or(SimError::ZoneClosed)?;
        Ok(self.zone(zone)?.cues.iter().filter(move |cue| match cue.kind {
            CueKind::Notice { hero: only, .. } => only.is_none_or(|only| only == hero),
            CueKind::Tally { .. } => false,
            _ => fog.is_visible(tile_of(cue.position)),
        }))
    }

    /// The view of an item, wherever it is.
    pub fn item_view(&self, id: EntityId) -> Result<ItemView, SimError> {
        let definition = self.definition_of(id)?;
        let name = self.name_of(id)?;
        Ok(ItemView { id, definition, name, item: Item::clone(&*self.get::<Item>(id)?) })
    }

    pub fn view_without_others(&self, player: PlayerId) -> Result<View<'_>, SimError> {
        let hero = self.hero_of(player).ok_or(SimError::EntityGone)?;
        let player = self.player(hero)?;
        let zone_id = self.zone_of(hero)?;
        let actor = self.get::<Actor>(hero)?;
        let zone = self.zone(zone_id)?;
        let fog = player.fogs.get(&zone_id).ok_or(SimError::ZoneClosed)?;
        let slot = |skill: Id| SkillSlotView {
            cooldown: actor.cooldown(&skill),
            affordable: self.can_afford(hero, &skill),
            skill,
        };
        let pools = self.content.pools.ids().iter().filter_map(|id| Some((id, self.pool(hero, id).ok()?)));
        let effects = self.get::<Effects>(hero)?;
        let timed_effects =
            effects.0.iter().filter_map(|active| Some((active.id.clone(), active.seconds_left?)));
        Ok(View {
            content: &self.content,
            tick: self.state.tick,
            zone: zone_id,
            zone_definition: &zone.definition,
            biome: &zone.layout.biome,
            grid: &zone.layout.grid,
            fog,
            marker: player.marker.or(zone.marker),
            hero: self.entity_view(hero)?,
            others: Vec::new(),
            slots: self.slots_of(hero)?.into_iter().map(|skill| skill.map(slot)).collect(),
            pools: pools.collect(),
            effect_seconds: timed_effects.collect(),
            can_dodge: actor.dodge_cooldown == 0.0,
            auto_target: self.auto_target(hero),
            nearest_usable: self.nearest_usable(hero),
            inventory: self.carried.get(hero, &player.inventory, |id| self.item_view(id))?,
            menu: player.menu.as_ref().map(|(_, menu)| menu),
            shown: [&zone.shown, &player.shown],
            cues: self.cues_for(hero)?.collect(),
        })
    }

    pub fn entity_view(&self, id: EntityId) -> Result<EntityView, SimError> {
        let identity = self.get::<Identity>(id)?;
        let creature = self.creature_view(id).ok();
        let is_friendly_strike =
            self.get::<Projectile>(id).is_ok_and(|projectile| projectile.strike.allegiance.friendly)
                || self.get::<DelayedStrike>(id).is_ok_and(|delayed| delayed.strike.allegiance.friendly);
        let item = self.get::<Item>(id).ok();
        let loot = item.map(|item| LootView::new(&item, self.content.items.get(&identity.definition)));
        Ok(EntityView {
            id,
            kind: identity.kind,
            definition: identity.definition.clone(),
            name: self.name_of(id)?,
            body: *self.get::<Body>(id)?,
            radius: self.radius_of(id)?,
            friendly: is_friendly_strike || self.get::<Stats>(id).is_ok_and(|stats| stats.friendly),
            usable: self.is_usable(id),
            loot,
            creature,
            telegraph: self.telegraph_of(id),
            is_delayed_strike: self.get::<DelayedStrike>(id).is_ok(),
        })
    }

    fn telegraph_of(&self, id: EntityId) -> Option<Telegraph> {
        if let Ok(delayed) = self.get::<DelayedStrike>(id) {
            let skill = self.content.skills.get(&self.definition_of(id).ok()?);
            return Some(Telegraph {
                sector: telegraphed_sector(skill, &delayed.strike)?,
                progress: 1.0 - delayed.seconds_left / delayed.delay,
                seconds_left: delayed.seconds_left,
            });
        }
        let Action::Skill(SkillUse {
            skill: ref skill_id, aim, cast, seconds, speed, has_struck: false, ..
        }) = self.get::<Actor>(id).ok()?.action
        else {
            return None;
        };
        let skill = self.content.skills.get(skill_id);
        skill.area.as_ref().filter(|area| area.telegraph)?;
        let action_speed = self.get::<Stats>(id).ok()?.action_speed * speed;
        Some(Telegraph {
            sector: telegraphed_sector(skill, &self.new_strike(id, skill_id, aim, cast).ok()?)?,
            progress: fraction(seconds, skill.wind_up),
            seconds_left: (skill.wind_up - seconds) / action_speed.max(f32::EPSILON),
        })
    }

    fn creature_view(&self, id: EntityId) -> Result<CreatureView, SimError> {
        let actor = self.get::<Actor>(id)?;
        let stats = *self.get::<Stats>(id)?;
        let motion = match actor.action {
            Action::Idle => Motion::Idle,
            Action::Dodge { progress, .. } => Motion::Dodge(progress),
            Action::Stagger { progress } => Motion::Stagger(progress),
            Action::Dead { seconds } => Motion::Dead(seconds),
            Action::Skill(SkillUse { ref skill, seconds, .. }) => {
                let skill = self.content.skills.get(skill);
                let wind_up = fraction(seconds, skill.wind_up);
                let recovery = fraction(seconds - skill.wind_up, skill.recover);
                let progress = (wind_up + recovery) / 2.0;
                if skill.cast { Motion::Cast(progress) } else { Motion::Attack(progress) }
            }
        };
        let skill = match &actor.action {
            Action::Skill(action) => Some(action.skill.clone()),
            _ => None,
        };
        let speed = if actor.distance_walked > 0.0 { self.walking_speed(id)? } else { 0.0 };
        let walk = (speed > 0.0).then_some(Walk { tiles: actor.distance_walked, speed });
        let Vitals { life, poise, .. } = *self.get::<Vitals>(id)?;
        let effects = self.get::<Effects>(id)?;
        Ok(CreatureView {
            life,
            poise,
            max_life: stats.life,
            size: stats.size,
            peaceful: stats.peaceful,
            motion,
            skill,
            walk,
            invulnerable: self.is_invulnerable(id),
            effects: effects.0.iter().map(|active| (active.id.clone(), active.stacks)).collect(),
        })
    }
}

/// The ground that a strike covers, if its skill shows a telegraph.
fn telegraphed_sector(skill: &Skill, strike: &Strike) -> Option<Sector> {
    if skill.area.as_ref()?.telegraph { strike.sector(skill) } else { None }
}
