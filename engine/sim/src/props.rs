//! Using props, and the menus that they offer.

use crate::{EntityKind, Game, Identity, SimError};
use exile_data::{EntityId, Id, Typed, Value, record};
use serde::{Deserialize, Serialize};

/// How near a hero goes to use or take something.
pub(crate) const INTERACT_RANGE: f32 = 1.0;
/// How near something must be to be offered to the player, and for its menu to stay open.
pub(crate) const PROMPT_RANGE: f32 = 2.6;

record! {
    /// A question to one player. It closes when the hero answers or walks away.
    #[derive(Serialize, Deserialize)]
    pub struct Menu {
        /// Its heading.
        title: String,
        /// A line below the heading.
        text: String = "",
        /// A model whose icon shows beside it.
        portrait: Option<Id> => of("model"),
        /// The answers.
        choices: Vec<Choice>,
    }

    /// One answer in a menu.
    #[derive(Serialize, Deserialize)]
    pub struct Choice {
        /// What players read.
        label: String,
        /// A remark beside it. Further lines go below.
        note: String = "",
        /// What the prop's `on_choice` receives.
        value: Value,
        /// Whether it is shown but cannot be picked.
        disabled: bool = false,
    }
}

impl Game {
    pub fn open_menu(&mut self, hero: EntityId, prop: EntityId, menu: Menu) -> Result<(), SimError> {
        if self.kind_of(prop)? != EntityKind::Prop {
            return Err(SimError::EntityIsNot("a prop"));
        }
        self.player_mut(hero)?.menu = Some((prop, menu));
        Ok(())
    }

    /// Answers the open menu, or with `None` closes it.
    pub(crate) fn answer_menu(&mut self, hero: EntityId, place: Option<usize>) -> Result<(), SimError> {
        let is_refused = |(_, menu): &mut (EntityId, Menu)| {
            place.is_some_and(|place| menu.choices.get(place).is_none_or(|choice| choice.disabled))
        };
        let answered = self.player_mut(hero)?.menu.take_if(|open| !is_refused(open));
        if let (Some((prop, mut menu)), Some(place)) = (answered, place) {
            let content = self.content.clone();
            let arguments = [prop.to_value(), hero.to_value(), menu.choices.swap_remove(place).value];
            self.queue_call(prop, &content.props.get(&self.definition_of(prop)?).on_choice, arguments);
        }
        Ok(())
    }

    pub(crate) fn close_distant_menus(&mut self) {
        let open = self.state.players.values().filter_map(|it| Some((it.hero, it.menu.as_ref()?.0)));
        let is_near = |hero, prop| {
            self.is_alive(hero) && self.distance_to_edge(hero, prop).is_ok_and(|gap| gap <= PROMPT_RANGE)
        };
        let far: Vec<EntityId> = open.filter(|(hero, prop)| !is_near(*hero, *prop)).map(|it| it.0).collect();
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

    /// What the use key would act on.
    pub(crate) fn nearest_usable(&self, hero: EntityId) -> Option<EntityId> {
        self.nearest(
            self.position(hero).ok()?,
            self.visible_near(hero, PROMPT_RANGE).filter(|id| self.is_usable(*id)),
        )
    }

    pub(crate) fn interact(&mut self, hero: EntityId, target: EntityId) -> Result<(), SimError> {
        self.face(hero, self.position(target)?)?;
        if self.kind_of(target)? == EntityKind::Item {
            self.queue_pickup(hero, target);
            return Ok(());
        }
        let content = self.content.clone();
        self.queue_call(
            target,
            &content.props.get(&self.definition_of(target)?).on_use,
            [target.to_value(), hero.to_value()],
        );
        Ok(())
    }
}
