//! A guest's picture of the game, put together from news and snapshots.

use super::{outbox::CommandHistory, place::ZoneReplica};
use crate::wire::{FlatValue, IdTable, NetSnapshot, ReliableUpdate, WireError};
use exile_data::{EntityId, Typed, Value};
use exile_sim::{
    Content, EntityKind, Item, Menu,
    view::{Cue, CueKind, EntityView, ItemView, LootView, View},
};
use glam::Vec2;
use rustc_hash::FxHashMap;
use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};

/// Both are above what a host's game can hold.
const MAX_ITEMS: usize = 100_000;
const MAX_SHOWN: usize = 65_536;
const MAX_NOTICES: usize = 512;

pub struct Replica {
    content: Arc<Content>,
    ids: IdTable,
    cell_size: u16,
    /// The newest last.
    snapshots: VecDeque<NetSnapshot>,
    /// How many of those have yet to be shown.
    unapplied_snapshots: usize,
    zone: Option<ZoneReplica>,
    /// It takes the other's place with its first snapshot.
    next_zone: Option<ZoneReplica>,
    shown: [BTreeMap<String, Value>; 2],
    items: FxHashMap<EntityId, ItemView>,
    inventory: Vec<EntityId>,
    menu: Option<Menu>,
    /// Those of the last tick.
    cues: Vec<Cue>,
    /// They wait for the next place, or they would be wiped with the last.
    notices: Vec<String>,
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
            menu: None,
            cues: Vec::new(),
            notices: Vec::new(),
            correction_distance: 0.0,
        }
    }

    pub fn set_content(&mut self, content: Arc<Content>) {
        self.zone.iter_mut().chain(&mut self.next_zone).for_each(|place| place.set_content(content.clone()));
        (self.ids, self.content) = (IdTable::new(&content), content);
    }

    pub fn begin_tick(&mut self) {
        self.cues.clear();
    }

    pub fn apply_update(&mut self, news: ReliableUpdate) -> Result<(), WireError> {
        let place = self.next_zone.as_mut().or(self.zone.as_mut());
        match news {
            ReliableUpdate::Welcome(cell) => {
                (self.cell_size, self.shown, self.items, self.inventory, self.menu) =
                    (cell, Default::default(), Default::default(), Vec::new(), None)
            }
            ReliableUpdate::Zone { id, definition, biome, size } => {
                self.next_zone = Some(ZoneReplica::new(self.content.clone(), id, definition, biome, size)?)
            }
            ReliableUpdate::Legend(legend) => place.ok_or(WireError)?.legend = legend,
            ReliableUpdate::Tiles { explored, cells } => {
                place.ok_or(WireError)?.apply_tiles(&explored, &cells)?
            }
            ReliableUpdate::Shown { is_own, key, value: FlatValue(Value::Nil) } => {
                drop(self.shown[usize::from(is_own)].remove(&key))
            }
            ReliableUpdate::Shown { is_own, key, value } => {
                drop(self.shown[usize::from(is_own)].insert(key, value.0))
            }
            ReliableUpdate::Item { id, definition, name, count, level, place, shown } => {
                let (place, shown) =
                    (place.map(Into::into), Arc::new(Typed::from_value(&shown.0).ok_or(WireError)?));
                let item = Item { count, level, carrier: None, owner: None, place, shown };
                self.items.insert(id, ItemView { id, definition, name, item });
            }
            ReliableUpdate::ItemRemoved(id) => drop(self.items.remove(&id)),
            ReliableUpdate::Inventory(ids) => self.inventory = ids,
            ReliableUpdate::Menu(FlatValue(menu)) => {
                self.menu = Menu::from_value(&menu).filter(|_| !menu.is_nil())
            }
            ReliableUpdate::Notice(text) if self.notices.len() < MAX_NOTICES => {
                self.notices.push(text.chars().take(300).collect())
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

    pub fn newest_sequence(&self) -> Option<u32> {
        self.snapshots.back().map(|frame| frame.sequence)
    }

    /// For a new connection, whose snapshots are numbered anew.
    pub fn clear_snapshots(&mut self) {
        (self.snapshots, self.unapplied_snapshots) = Default::default();
    }

    /// One that comes after a newer one is of no use.
    pub fn receive_snapshot(&mut self, snapshot: &[u8]) -> Result<(), WireError> {
        if let Some(frame) = NetSnapshot::decode(snapshot, self.snapshots.iter())?
            .filter(|it| Some(it.sequence) > self.newest_sequence())
        {
            self.snapshots.push_back(frame);
            self.snapshots.drain(..self.snapshots.len().saturating_sub(NetSnapshot::HISTORY_LENGTH));
            self.unapplied_snapshots = (self.unapplied_snapshots + 1).min(self.snapshots.len());
        }
        Ok(())
    }

    /// An item whose news have yet to come is left out.
    fn entity_views(&self, frame: &NetSnapshot, tick: u64) -> Vec<EntityView> {
        let all = frame.entities.iter().filter_map(|record| record.to_view(&self.content, &self.ids, tick));
        let dress = |seen: EntityView| match self.items.get(&seen.id) {
            _ if seen.kind != EntityKind::Item => Some(seen),
            known => known.map(|ItemView { name, item, .. }| {
                let loot = Some(LootView::new(item, self.content.items.get(&seen.definition)));
                EntityView { name: name.chars().take(300).collect(), loot, ..seen }
            }),
        };
        all.filter_map(dress).collect()
    }

    pub fn tick(&mut self, outbox: &mut CommandHistory) -> Result<(), WireError> {
        for frame in
            self.snapshots.range(self.snapshots.len() - std::mem::take(&mut self.unapplied_snapshots)..)
        {
            let mut head = frame.header()?;
            outbox.acknowledge(head.applied_input_tick);
            if self.next_zone.as_ref().is_some_and(|next| next.id == head.zone) {
                self.zone = self.next_zone.take();
            }
            let entities = self.entity_views(frame, head.tick);
            let cues = head.cues.drain(..).filter_map(|moment| moment.into_cue(&self.ids)).collect();
            if let Some(place) = self.zone.as_mut().filter(|place| place.id == head.zone) {
                place.apply_snapshot(head, entities, cues, self.cell_size);
            }
        }
        outbox.current_tick += 1;
        if let Some(place) = &mut self.zone {
            self.correction_distance += place.tick(outbox, &mut self.cues)?;
        }
        if self.next_zone.is_none() {
            let notices = self.notices.drain(..).map(|text| CueKind::Notice { text, hero: None });
            self.cues.extend(notices.map(|kind| Cue { position: Vec2::ZERO, kind, predicted_by: None }));
        }
        Ok(())
    }

    pub fn view(&self) -> Option<View<'_>> {
        Some(View {
            inventory: self.inventory.iter().filter_map(|id| self.items.get(id)).cloned().collect(),
            menu: self.menu.as_ref(),
            shown: self.shown.each_ref(),
            cues: self.cues.iter().collect(),
            ..self.zone.as_ref()?.view()?
        })
    }
}
