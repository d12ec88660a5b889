//! Being a guest in another player's game. The local game stands still meanwhile.

use super::{context::Context, prompts::Question};
use anyhow::Result;
use exile_net::{Guest, GuestOptions, GuestStatus, Invitation, LocalHero, VisitEnd};
use exile_script::{Rules, interface::UiAction};
use exile_sim::{SaveFile, view::View};
use exile_storage::{LoadedMods, Preferences, SaveSlot};
use std::{collections::BTreeMap, sync::Arc};

pub struct Visit {
    pub(super) guest: Guest,
    pub(super) address: String,
    /// The host's rules, once there is a view to show with them.
    pub(super) rules: Option<Rules>,
    /// Whether a hero without a save returns to the title screen, and not to the local game.
    pub(super) began_at_title: bool,
    /// The slot that the guest's progress is written to.
    slot: Option<Arc<SaveSlot>>,
    /// Whether the host's mods are fetched without asking.
    accepts_mods: bool,
    /// The player's own preferences, which come back after the visit.
    own_preferences: Preferences,
    /// The last change to each option and input, by its name.
    changed_settings: BTreeMap<String, UiAction>,
}

impl Visit {
    pub(super) fn new(
        context: &Context,
        invitation: &Invitation,
        hero: LocalHero,
        accepts_mods: bool,
        began_at_title: bool,
    ) -> Result<Self> {
        let rules = context.host.rules();
        let data_dir = context.data_dir.as_ref().map(|data_dir| data_dir.0.clone());
        let options = GuestOptions { mods: rules.mods().clone(), art: rules.art.clone(), data_dir };
        let slot = if let LocalHero::Saved { slot, .. } = &hero { slot.clone() } else { None };
        Ok(Self {
            guest: Guest::with_route((context.connect)(invitation)?, invitation.key, hero, options)?,
            address: invitation.address.clone(),
            rules: None,
            began_at_title,
            slot,
            accepts_mods,
            own_preferences: context.preferences.clone(),
            changed_settings: BTreeMap::new(),
        })
    }

    pub(super) fn view(&self) -> Option<View<'_>> {
        self.rules.as_ref()?;
        self.guest.view()
    }

    /// Notes a changed option or key, to ask about it at home.
    pub(super) fn record_setting(&mut self, action: UiAction) {
        let name = match &action {
            UiAction::SetOption(name, _) => name.clone(),
            UiAction::Bind(input, _) => input.to_string(),
            _ => return,
        };
        self.changed_settings.insert(name, action);
    }

    /// Runs one tick, and says so if the visit is over.
    pub(super) fn tick(&mut self, context: &mut Context) -> Option<VisitEnd> {
        if let Some(bot) = &mut context.bot {
            self.guest.run_bot(bot);
        }
        let was_awaiting_consent = self.is_awaiting_consent();
        self.guest.tick();
        if self.accepts_mods {
            self.guest.allow_download();
        } else if !was_awaiting_consent && self.is_awaiting_consent() {
            log::info!("the game waits for an answer: the host has mods that you lack");
        }
        for warning in self.guest.take_warnings() {
            context.messages.warn(&warning);
        }
        if let GuestStatus::Ended(end) = self.guest.status() {
            return Some(end);
        }
        if self.guest.view().is_some() {
            self.load_host_rules(context);
        }
        if let Some(view) = self.view() {
            context.feedback.handle_cues(&view);
        }
        None
    }

    fn is_awaiting_consent(&self) -> bool {
        matches!(self.guest.status(), GuestStatus::AwaitingConsent(_))
    }

    fn load_host_rules(&mut self, context: &mut Context) {
        let Some(LoadedMods { rules, interface, .. }) = self.guest.take_loaded() else { return };
        if self.rules.is_some() {
            context.messages.notice("reloaded: the host has changed its mods");
        } else {
            log::info!("joined the game at {}", self.address);
            context.clear_feedback();
        }
        self.rules = Some(rules);
        context.remote_generation += 1;
        context.set_interface(interface);
    }

    /// Ends the visit, and returns the hero's slot with its save. The save comes from memory, so that progress
    /// which the disk has refused is tried again at home.
    pub(super) fn leave(mut self, context: &mut Context) -> Option<(Arc<SaveSlot>, SaveFile)> {
        self.guest.leave();
        match self.guest.status() {
            GuestStatus::Ended(VisitEnd { reason, is_failure: true }) => context.messages.warn(&reason),
            GuestStatus::Ended(VisitEnd { reason, .. }) => log::info!("{reason}"),
            _ => {}
        }
        context.preferences = self.own_preferences;
        let is_change = |action: &UiAction| {
            let mut changed = context.preferences.clone();
            changed.apply(action);
            changed != context.preferences
        };
        let changes: Vec<UiAction> = self.changed_settings.into_values().filter(is_change).collect();
        if !changes.is_empty() {
            context.prompts.ask(Question::KeepSettings(changes));
        }
        context.remote_generation += 1;
        context.clear_feedback();
        self.slot.zip(self.guest.save().cloned())
    }
}
