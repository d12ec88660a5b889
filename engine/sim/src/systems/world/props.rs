//! Using props, and the menus that they offer.

use crate::{components::Identity, content::EntityKind, error::SimError, game::Game, state::Menu};
use exile_data::{EntityId, Typed};

/// How near a hero goes to use or take something.
pub(crate) const INTERACT_RANGE: f32 = 1.0;
/// How near something must be to be offered to the player, and for its menu to stay open.
pub(crate) const PROMPT_RANGE: f32 = 2.6;

impl Game {
    pub fn open_menu(&mut self, hero: EntityId, prop: EntityId, menu: Menu) -> Result<(), SimError> {
        if self.kind_of(prop)? != EntityKind::Prop {
            return Err(SimError::EntityIsNot("a prop"));
        }
        self.player_mut(hero)?.menu = Some((prop, menu));
        Ok(())
    }

    /// Answers the open menu, or with `None` closes it.
    pub(crate) fn answer_menu(&mut self, hero: EntityId, index: Option<usize>) -> Result<(), SimError> {
        let player = self.player_mut(hero)?;
        let Some(index) = index else {
            player.menu = None;
            return Ok(());
        };
        let Some((prop, menu)) = &mut player.menu else { return Ok(()) };
        if menu.choices.get(index).is_none_or(|choice| choice.disabled) {
            return Ok(());
        }
        let prop = *prop;
        let choice = menu.choices.swap_remove(index);
        player.menu = None;
        let content = self.content.clone();
        let arguments = [prop.to_value(), hero.to_value(), choice.value];
        self.queue_call(prop, &content.props.get(&self.definition_of(prop)?).on_choice, arguments);
        Ok(())
    }

    pub(crate) fn close_distant_menus(&mut self) {
        let open =
            self.state.players.values().filter_map(|player| Some((player.hero, player.menu.as_ref()?.0)));
        let is_near = |hero, prop| {
            self.is_alive(hero)
                && self.distance_to_edge(hero, prop).is_ok_and(|distance| distance <= PROMPT_RANGE)
        };
        let far: Vec<EntityId> =
            open.filter(|(hero, prop)| !is_near(*hero, *prop)).map(|(hero, _)| hero).collect();
        for player in self.state.players.values_mut().filter(|player| far.contains(&player.hero)) {
            player.menu = None;
        }
    }

    pub(crate) fn is_usable(&self, id: EntityId) -> bool {
        self.get::<Identity>(id).is_ok_and(|identity| match identity.kind {
            EntityKind::Prop => self.content.props.get(&identity.definition).on_use.is_some(),
            kind => kind == EntityKind::Item,
        })
    }

    /// The entity that the use key would act on.
    pub(crate) fn nearest_usable(&self, hero: EntityId) -> Option<EntityId> {
        let position = self.position(hero).ok()?;
        self.nearest(position, self.visible_near(hero, PROMPT_RANGE).filter(|id| self.is_usable(*id)))
    }

    /// Picks up an item, or uses a prop.
    pub(crate) fn interact(&mut self, hero: EntityId, target: EntityId) -> Result<(), SimError> {
        self.face(hero, self.position(target)?)?;
        if self.kind_of(target)? == EntityKind::Item {
            self.queue_pickup(hero, target);
            return Ok(());
        }
        let content = self.content.clone();
        let on_use = &content.props.get(&self.definition_of(target)?).on_use;
        self.queue_call(target, on_use, [target.to_value(), hero.to_value()]);
        Ok(())
    }
}
