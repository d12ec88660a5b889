//! Carries out what the panels ask for: tuning, undoing, console lines and regenerating the zone.

use super::{action::ToolAction, state::Workbench, tools, transport::Transport, watched_map::WatchedMap};
use anyhow::{Context as _, Result};
use exile_client::{PLAYER, modes::Context};
use exile_data::{SourceLocation, ZoneId};
use exile_host::{Host, InitialState, ReloadChanges};
use exile_script::Rules;
use exile_sim::{GameStart, NewHero};
use exile_storage::{LoadedMods, files};
use open_editor::EditorCallBuilder;

impl Workbench {
    pub(super) fn handle_action(&mut self, context: &mut Context, action: ToolAction) -> Result<()> {
        match action {
            ToolAction::Tune(tunable, traced, value) => {
                let is_same_change = self.tuner.continues_gesture(&tunable);
                let loaded = self.tuner.set(&context.host, tunable, &traced, &value)?;
                self.apply_tuning(context, loaded, is_same_change)?;
            }
            ToolAction::Undo => {
                let loaded = self.tuner.undo(&context.host)?;
                self.apply_tuning(context, loaded, false)?;
            }
            ToolAction::OpenInEditor(location) => open_in_editor(&context.host, &location)?,
            ToolAction::Console(line) => {
                self.transport.loop_range = None;
                context.host.eval(&line)?;
            }
            ToolAction::Regenerate(seed) => self.regenerate(context, seed)?,
            ToolAction::TakeControl => {
                context.host.take_control();
                self.transport = Transport { are_controls_stale: true, ..Transport::default() };
            }
        }
        Ok(())
    }

    /// Goes on under other rules. A loop is played again under them; without one, a zone whose map has changed
    /// may be begun anew.
    pub fn swap_rules(
        &mut self,
        context: &mut Context,
        rules: Rules,
        is_same_change: bool,
    ) -> Result<ReloadChanges> {
        self.sync_with_game(context);
        let changes = self.transport.reload(&mut context.host, rules, is_same_change)?;
        let view = context.host.view(PLAYER)?;
        let has_map_file = view.content.zones.get(view.zone_definition).map.is_some();
        let is_stale = changes.stale_zones.iter().any(|(zone, _)| *zone == view.zone);
        if self.transport.loop_range.is_some() {
            context.clear_feedback();
        } else if is_stale && (self.tools.regenerates_on_edit || has_map_file) {
            self.regenerate(context, None)?;
            return Ok(ReloadChanges { stale_zones: Vec::new(), ..changes });
        }
        Ok(changes)
    }

    pub(super) fn reload_map_if_edited(&mut self, context: &mut Context) {
        let was_edited = self.map.as_mut().is_some_and(WatchedMap::poll);
        if !was_edited {
            return;
        }
        match self.regenerate(context, None) {
            Ok(()) => context.messages.notice("reloaded the map"),
            Err(error) => context.messages.error(&format!("reload failed: {error:#}")),
        }
    }

    fn apply_tuning(
        &mut self,
        context: &mut Context,
        loaded: LoadedMods,
        is_same_change: bool,
    ) -> Result<()> {
        if let Some(watcher) = &mut context.mods.watcher {
            watcher.mark_loaded(loaded.rules.mods());
        }
        let changes = self.swap_rules(context, loaded.rules, is_same_change)?;
        context.messages.notice(&changes.to_string());
        Ok(())
    }

    /// Begins the hero's zone anew. On the same seed, the designer stays in place with the whole map in view.
    fn regenerate(&mut self, context: &mut Context, new_seed: Option<u64>) -> Result<()> {
        let rules = context.host.fresh_rules()?;
        let view = context.host.view(PLAYER)?;
        let position = view.hero.body.position;
        let map_seed = new_seed.unwrap_or(context.host.game().zone(view.zone)?.seed);
        let (seed, first_start, newcomer) = match context.host.initial_state().clone() {
            InitialState::New { seed, start, newcomer, .. } => (seed, Some(start), newcomer),
            InitialState::Saved(_) => (1, None, Some(NewHero::default())),
        };
        let is_first_zone = view.zone == ZoneId(1);
        let start = match (first_start, &self.map) {
            (Some(_), Some(map)) if is_first_zone => {
                GameStart::Map(Box::new(files::read_map(&map.path, &rules.content)?))
            }
            (Some(start), None) if is_first_zone => start,
            _ => GameStart::Zone(view.zone_definition.clone()),
        };
        context.begin_game(Host::open(rules, InitialState::New { seed, map_seed, start, newcomer })?);
        self.sync_with_game(context);
        context.host.eval("exile.world:reveal(hero)")?;
        if new_seed.is_none() {
            context.host.eval(&tools::teleport(position))?;
        }
        Ok(())
    }
}

fn open_in_editor(host: &Host, location: &SourceLocation) -> Result<()> {
    let path = exile_lab::source_path(&host.latest_catalog().mods, location)?;
    let call = EditorCallBuilder::new().at_line(location.line.max(1) as usize).wait_for_editor(false);
    call.open_file(&path)
        .with_context(|| format!("cannot open {}:{} with $VISUAL or $EDITOR", path.display(), location.line))
}
