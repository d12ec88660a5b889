//! A guest's picture of the game, put together from news and snapshots.

use super::{outbox::Outbox, place::Place};
use crate::wire::{Flat, Frame, Garbled, Names, News};
use exile_data::{EntityId, Typed, Value};
use exile_sim::{
    Content, Item, Kind, Menu,
    view::{Carried, Cue, CueKind, Loot, Seen, View},
};
use glam::Vec2;
use rustc_hash::FxHashMap;
use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};

/// Both are above what a host's game can hold.
const MOST_ITEMS: usize = 100_000;
const MOST_SHOWN: usize = 65_536;
const MAX_NOTICES: usize = 512;

pub struct Mirror {
    content: Arc<Content>,
    names: Names,
    cell: u16,
    /// The newest last.
    frames: VecDeque<Frame>,
    /// How many of those have yet to be shown.
    unshown: usize,
    place: Option<Place>,
    /// It takes the other's place with its first snapshot.
    next_place: Option<Place>,
    shown: [BTreeMap<String, Value>; 2],
    items: FxHashMap<EntityId, Carried>,
    inventory: Vec<EntityId>,
    menu: Option<Menu>,
    /// Those of the last tick.
    cues: Vec<Cue>,
    /// They wait for the next place, or they would be wiped with the last.
    notices: Vec<String>,
    pub corrected: f32,
}

impl Mirror {
    pub fn new(content: Arc<Content>) -> Self {
        Self {
            names: Names::new(&content),
            content,
            cell: 1,
            frames: VecDeque::new(),
            unshown: 0,
            place: None,
            next_place: None,
            shown: Default::default(),
            items: FxHashMap::default(),
            inventory: Vec::new(),
            menu: None,
            cues: Vec::new(),
            notices: Vec::new(),
            corrected: 0.0,
        }
    }

    pub fn adopt(&mut self, content: Arc<Content>) {
        self.place.iter_mut().chain(&mut self.next_place).for_each(|place| place.adopt(content.clone()));
        (self.names, self.content) = (Names::new(&content), content);
    }

    pub fn begin_tick(&mut self) {
        self.cues.clear();
    }

    pub fn hear(&mut self, news: News) -> Result<(), Garbled> {
        let place = self.next_place.as_mut().or(self.place.as_mut());
        match news {
            News::Welcome(cell) => {
                (self.cell, self.shown, self.items, self.inventory, self.menu) =
                    (cell, Default::default(), Default::default(), Vec::new(), None)
            }
            News::Zone { id, definition, biome, size } => {
                self.next_place = Some(Place::new(self.content.clone(), id, definition, biome, size)?)
            }
            News::Legend(legend) => place.ok_or(Garbled)?.legend = legend,
            News::Ground { explored, cells } => place.ok_or(Garbled)?.learn_ground(&explored, &cells)?,
            News::Shown { is_own, key, value: Flat(Value::Nil) } => {
                drop(self.shown[usize::from(is_own)].remove(&key))
            }
            News::Shown { is_own, key, value } => drop(self.shown[usize::from(is_own)].insert(key, value.0)),
            News::Item { id, definition, name, count, level, place, shown } => {
                let (place, shown) =
                    (place.map(Into::into), Arc::new(Typed::from_value(&shown.0).ok_or(Garbled)?));
                let item = Item { count, level, carrier: None, owner: None, place, shown };
                self.items.insert(id, Carried { id, definition, name, item });
            }
            News::ItemGone(id) => drop(self.items.remove(&id)),
            News::Inventory(ids) => self.inventory = ids,
            News::Menu(Flat(menu)) => self.menu = Menu::from_value(&menu).filter(|_| !menu.is_nil()),
            News::Notice(text) if self.notices.len() < MAX_NOTICES => {
                self.notices.push(text.chars().take(300).collect())
            }
            News::Notice(_) | News::Rules(_) | News::Character(_) | News::Commit | News::Recall => {}
        }
        let is_bounded = self.items.len().max(self.inventory.len()) <= MOST_ITEMS
            && self.shown.iter().all(|shown| shown.len() <= MOST_SHOWN);
        if is_bounded { Ok(()) } else { Err(Garbled) }
    }

    pub fn newest(&self) -> Option<u32> {
        self.frames.back().map(|frame| frame.number)
    }

    /// For a new connection, whose snapshots are numbered anew.
    pub fn forget_snapshots(&mut self) {
        (self.frames, self.unshown) = Default::default();
    }

    /// One that comes after a newer one is of no use.
    pub fn receive(&mut self, snapshot: &[u8]) -> Result<(), Garbled> {
        if let Some(frame) =
            Frame::read(snapshot, self.frames.iter())?.filter(|it| Some(it.number) > self.newest())
        {
            self.frames.push_back(frame);
            self.frames.drain(..self.frames.len().saturating_sub(Frame::KEPT));
            self.unshown = (self.unshown + 1).min(self.frames.len());
        }
        Ok(())
    }

    /// An item whose news have yet to come is left out.
    fn entities(&self, frame: &Frame, tick: u64) -> Vec<Seen> {
        let all = frame.records.iter().filter_map(|record| record.seen(&self.content, &self.names, tick));
        let dress = |seen: Seen| match self.items.get(&seen.id) {
            _ if seen.kind != Kind::Item => Some(seen),
            known => known.map(|Carried { name, item, .. }| {
                let loot = Some(Loot::of(item, self.content.items.get(&seen.definition)));
                Seen { name: name.chars().take(300).collect(), loot, ..seen }
            }),
        };
        all.filter_map(dress).collect()
    }

    pub fn play_tick(&mut self, outbox: &mut Outbox) -> Result<(), Garbled> {
        for frame in self.frames.range(self.frames.len() - std::mem::take(&mut self.unshown)..) {
            let mut head = frame.head()?;
            outbox.forget_through(head.applied);
            if self.next_place.as_ref().is_some_and(|next| next.zone == head.zone) {
                self.place = self.next_place.take();
            }
            let entities = self.entities(frame, head.tick);
            let cues = head.moments.drain(..).filter_map(|moment| moment.cue(&self.names)).collect();
            if let Some(place) = self.place.as_mut().filter(|place| place.zone == head.zone) {
                place.receive(head, entities, cues, self.cell);
            }
        }
        outbox.now += 1;
        if let Some(place) = &mut self.place {
            self.corrected += place.play_tick(outbox, &mut self.cues)?;
        }
        if self.next_place.is_none() {
            let notices = self.notices.drain(..).map(|text| CueKind::Notice { text, hero: None });
            self.cues.extend(notices.map(|kind| Cue { at: Vec2::ZERO, kind, maker: None }));
        }
        Ok(())
    }

    pub fn view(&self) -> Option<View<'_>> {
        Some(View {
            inventory: self.inventory.iter().filter_map(|id| self.items.get(id)).cloned().collect(),
            menu: self.menu.as_ref(),
            shown: self.shown.each_ref(),
            cues: self.cues.iter().collect(),
            ..self.place.as_ref()?.view()?
        })
    }
}
