//! A guest's copy of the game, rebuilt from reliable updates and snapshots.

mod interpolator;
mod zone;

use super::command_history::CommandHistory;
use crate::{
    protocol::truncate_text,
    wire::{FlatValue, IdTable, NetSnapshot, ReliableUpdate, WireError},
};
use exile_data::{EntityId, Typed, Value};
use exile_sim::{
    Content, EntityKind, Item, Menu,
    view::{Cue, CueKind, EntityView, ItemView, LootView, View},
};
use glam::Vec2;
use rustc_hash::FxHashMap;
use std::{
    cell::OnceCell,
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};
use zone::ZoneReplica;

// These limits bound a guest's memory. The first two are above what a host's game can hold.
const MAX_ITEMS: usize = 100_000;
const MAX_SHOWN: usize = 65_536;
const MAX_NOTICES: usize = 512;

pub struct Replica {
    content: Arc<Content>,
    ids: IdTable,
    cell_size: u16,
    /// The received snapshots, oldest first.
    snapshots: VecDeque<NetSnapshot>,
    /// How many of the newest snapshots have yet to be applied.
    unapplied_snapshots: usize,
    zone: Option<ZoneReplica>,
    /// The zone that the hero is entering. It replaces `zone` when its first snapshot arrives.
    next_zone: Option<ZoneReplica>,
    /// The shown values of the game, and those of the guest's own hero.
    shown: [BTreeMap<String, Value>; 2],
    items: FxHashMap<EntityId, ItemView>,
    inventory: Vec<EntityId>,
    /// The items of `inventory`, kept from view to view.
    carried: OnceCell<Arc<[ItemView]>>,
    menu: Option<Menu>,
    /// The cues of the last tick.
    cues: Vec<Cue>,
    /// Notices wait here during a change of zone, or they would be cleared with the old zone.
    notices: Vec<String>,
    /// The total distance by which the predicted hero has been corrected, in tiles.
    pub correction_distance: f32,
}

impl Replica {
    pub fn new(content: Arc<Content>) -> Self {
        Self {
            ids: IdTable::new(&content),
            content,
            cell_size: 1,
            snapshots: VecDeque::new(),
            unapplied_snapshots: 0,
            zone: None,
            next_zone: None,
            shown: Default::default(),
            items: FxHashMap::default(),
            inventory: Vec::new(),
            carried: OnceCell::new(),
            menu: None,
            cues: Vec::new(),
            notices: Vec::new(),
            correction_distance: 0.0,
        }
    }

    pub fn set_content(&mut self, content: Arc<Content>) {
        if let Some(zone) = &mut self.zone {
            zone.set_content(content.clone());
        }
        if let Some(zone) = &mut self.next_zone {
            zone.set_content(content.clone());
        }
        self.ids = IdTable::new(&content);
        self.content = content;
    }

    pub fn begin_tick(&mut self) {
        self.cues.clear();
    }

    pub fn apply_update(&mut self, update: ReliableUpdate) -> Result<(), WireError> {
        use ReliableUpdate as Update;
        if matches!(
            update,
            Update::Welcome(_) | Update::Item { .. } | Update::ItemRemoved(_) | Update::Inventory(_)
        ) {
            self.carried.take();
        }
        match update {
            ReliableUpdate::Welcome(cell_size) => {
                self.cell_size = cell_size;
                self.shown = Default::default();
                self.items.clear();
                self.inventory.clear();
                self.menu = None;
            }
            ReliableUpdate::Zone { id, definition, biome, size } => {
                self.next_zone = Some(ZoneReplica::new(self.content.clone(), id, definition, biome, size)?)
            }
            ReliableUpdate::Legend(legend) => self.newest_zone()?.legend = legend,
            ReliableUpdate::Tiles { explored, cells } => {
                self.newest_zone()?.apply_tiles(&explored, &cells)?
            }
            ReliableUpdate::Shown { is_own, key, value: FlatValue(Value::Nil) } => {
                self.shown[usize::from(is_own)].remove(&key);
            }
            ReliableUpdate::Shown { is_own, key, value } => {
                self.shown[usize::from(is_own)].insert(key, value.0);
            }
            ReliableUpdate::Item { id, definition, name, count, level, place, shown } => {
                let place = place.map(Into::into);
                let shown = Arc::new(Typed::from_value(&shown.0).ok_or(WireError)?);
                let item = Item { count, level, carrier: None, owner: None, place, shown };
                self.items.insert(id, ItemView { id, definition, name, item });
            }
            ReliableUpdate::ItemRemoved(id) => {
                self.items.remove(&id);
            }
            ReliableUpdate::Inventory(ids) => self.inventory = ids,
            ReliableUpdate::Menu(FlatValue(Value::Nil)) => self.menu = None,
            ReliableUpdate::Menu(FlatValue(menu)) => self.menu = Menu::from_value(&menu),
            ReliableUpdate::Notice(text) if self.notices.len() < MAX_NOTICES => {
                self.notices.push(truncate_text(&text))
            }
            ReliableUpdate::Notice(_)
            | ReliableUpdate::Rules(_)
            | ReliableUpdate::Character(_)
            | ReliableUpdate::Commit
            | ReliableUpdate::Rejoin => {}
        }
        let is_bounded = self.items.len().max(self.inventory.len()) <= MAX_ITEMS
            && self.shown.iter().all(|shown| shown.len() <= MAX_SHOWN);
        if is_bounded { Ok(()) } else { Err(WireError) }
    }

    fn newest_zone(&mut self) -> Result<&mut ZoneReplica, WireError> {
        self.next_zone.as_mut().or(self.zone.as_mut()).ok_or(WireError)
    }

    pub fn newest_sequence(&self) -> Option<u32> {
        self.snapshots.back().map(|snapshot| snapshot.sequence)
    }

    /// Prepares for a new connection, whose snapshots are numbered anew.
    pub fn clear_snapshots(&mut self) {
        self.snapshots.clear();
        self.unapplied_snapshots = 0;
    }

    /// Decodes a snapshot for the next tick. It is ignored if a newer one has already arrived.
    pub fn receive_snapshot(&mut self, bytes: &[u8]) -> Result<(), WireError> {
        let Some(snapshot) = NetSnapshot::decode(bytes, self.snapshots.iter())? else { return Ok(()) };
        if Some(snapshot.sequence) > self.newest_sequence() {
            self.snapshots.push_back(snapshot);
            self.snapshots.drain(..self.snapshots.len().saturating_sub(NetSnapshot::HISTORY_LENGTH));
            self.unapplied_snapshots = (self.unapplied_snapshots + 1).min(self.snapshots.len());
        }
        Ok(())
    }

    fn entity_views(&self, snapshot: &NetSnapshot, tick: u64) -> Vec<EntityView> {
        let entities =
            snapshot.entities.iter().filter_map(|state| state.to_view(&self.content, &self.ids, tick));
        entities.filter_map(|entity| self.with_item_details(entity)).collect()
    }

    /// Returns `None` for an item whose reliable update has yet to arrive.
    fn with_item_details(&self, entity: EntityView) -> Option<EntityView> {
        if entity.kind != EntityKind::Item {
            return Some(entity);
        }
        let ItemView { name, item, .. } = self.items.get(&entity.id)?;
        let loot = LootView::new(item, self.content.items.get(&entity.definition));
        Some(EntityView { name: truncate_text(name), loot: Some(loot), ..entity })
    }

    /// Applies the new snapshots, and plays the next tick of `commands`.
    pub fn tick(&mut self, commands: &mut CommandHistory) -> Result<(), WireError> {
        let first_unapplied = self.snapshots.len() - self.unapplied_snapshots;
        self.unapplied_snapshots = 0;
        for snapshot in self.snapshots.range(first_unapplied..) {
            let mut header = snapshot.header()?;
            commands.acknowledge(header.applied_input_tick);
            if self.next_zone.as_ref().is_some_and(|next| next.id == header.zone) {
                self.zone = self.next_zone.take();
            }
            let entities = self.entity_views(snapshot, header.tick);
            let cues = header.cues.drain(..).filter_map(|cue| cue.into_cue(&self.ids)).collect();
            if let Some(zone) = &mut self.zone
                && zone.id == header.zone
            {
                zone.apply_snapshot(header, entities, cues, self.cell_size);
            }
        }
        commands.current_tick += 1;
        if let Some(zone) = &mut self.zone {
            self.correction_distance += zone.tick(commands, &mut self.cues)?;
        }
        if self.next_zone.is_none() {
            let notices = self.notices.drain(..).map(|text| CueKind::Notice { text, hero: None });
            self.cues.extend(notices.map(|kind| Cue { position: Vec2::ZERO, kind, predicted_by: None }));
        }
        Ok(())
    }

    pub fn view(&self) -> Option<View<'_>> {
        let carried = || self.inventory.iter().filter_map(|id| self.items.get(id)).cloned().collect();
        Some(View {
            inventory: self.carried.get_or_init(carried).clone(),
            menu: self.menu.as_ref(),
            shown: self.shown.each_ref(),
            cues: self.cues.iter().collect(),
            ..self.zone.as_ref()?.view()?
        })
    }
}
