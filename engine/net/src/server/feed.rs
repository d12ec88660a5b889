//! All that one guest is sent. It is made of that player's view, so it holds nothing that the party does not see.

use super::{Traffic, inbox::Inbox, news::Told};
use crate::{
    interest::Interest,
    transport::{Channel, Pipe},
    wire::{Frame, Head, Letter, Moment, News, Record},
};
use exile_data::EntityId;
use exile_sim::{Game, Kind, PlayerId, Refusal, view::CueKind};
use rustc_hash::FxHashMap;
use std::{collections::VecDeque, sync::Arc};

const MOST_MOMENTS: usize = 96;
const MOST_NOTICES: usize = 16;

/// The records of one tick, each made once for all guests.
#[derive(Default)]
pub struct Census(FxHashMap<EntityId, Arc<Record>>);

impl Census {
    fn record(&mut self, game: &Game, id: EntityId) -> Result<Arc<Record>, Refusal> {
        if let Some(known) = self.0.get(&id) {
            return Ok(known.clone());
        }
        let record = Arc::new(Record::of(&game.describe(id)?, &game.content, game.state.tick));
        self.0.insert(id, record.clone());
        Ok(record)
    }
}

pub struct Feed {
    player: PlayerId,
    cell: u16,
    /// From the newest that the guest is known to have.
    frames: VecDeque<Frame>,
    count: u32,
    moments: Vec<Moment>,
    news: Vec<News>,
    told: Told,
}

impl Feed {
    pub fn new(player: PlayerId, cell: u16) -> Self {
        Self {
            player,
            cell,
            frames: VecDeque::new(),
            count: 0,
            moments: Vec::new(),
            news: vec![News::Welcome(cell)],
            told: Told::default(),
        }
    }

    /// Takes in the cues of the tick that has just run.
    pub fn gather(&mut self, game: &Game) {
        let Some((hero, at)) = game.hero_of(self.player).and_then(|it| Some((it, game.position(it).ok()?)))
        else {
            return;
        };
        let interest = Interest::around(at, self.cell);
        for cue in game.cues_for(hero).into_iter().flatten() {
            match &cue.kind {
                CueKind::Notice { text, .. } if self.news.len() < MOST_NOTICES => {
                    self.news.push(News::Notice(text.clone()))
                }
                _ if cue.maker == Some(hero)
                    || !interest.contains(cue.at)
                    || self.moments.len() >= MOST_MOMENTS => {}
                _ => self.moments.extend(Moment::of(cue)),
            }
        }
    }

    pub fn send(
        &mut self,
        game: &Game,
        inbox: &mut Inbox,
        census: &mut Census,
        pipe: &mut Pipe,
        traffic: &mut Traffic,
    ) {
        self.count += 1;
        // It fails only for a hero that is gone.
        let Ok(frame) = self.frame(game, inbox.applied, census) else { return };
        if self.count.is_multiple_of(30) && std::mem::take(&mut inbox.has_dropped) {
            self.news
                .push(News::Notice("That was too much at once, and the host has left some of it out".into()));
        }
        if !self.news.is_empty() {
            let letter = Letter::News(std::mem::take(&mut self.news)).write();
            traffic.news_bytes += letter.len();
            pipe.send(Channel::Reliable, letter);
        }

        let oldest = inbox.seen.unwrap_or_default().max(self.count.saturating_sub(Frame::KEPT as u32 - 1));
        self.frames.retain(|frame| frame.number >= oldest);
        let written = frame.write(self.frames.front().filter(|frame| Some(frame.number) == inbox.seen));
        traffic.snapshots += 1;
        traffic.snapshot_bytes += written.bytes.len();
        traffic.updates += written.updates;
        traffic.update_bytes += written.update_bytes;
        traffic.entities += frame.records.len();
        traffic.full_bytes.iter_mut().for_each(|sum| *sum += frame.write(None).bytes.len());
        pipe.send(Channel::Unreliable, written.bytes);
        self.frames.push_back(frame);
    }

    /// It also adds the news that go with it.
    fn frame(&mut self, game: &Game, applied: u32, census: &mut Census) -> Result<Frame, Refusal> {
        let view = game.view_without_others(self.player)?;
        let (hero, at) = (view.hero.id, view.hero.body.at);
        let (interest, party) = (Interest::around(at, self.cell), game.comrades(hero).collect::<Vec<_>>());
        let (centre, radius) = interest.circle();
        let mut wanted = game.zone(view.zone)?.entities_near(centre, radius);
        wanted.retain(|id| {
            *id != hero
                && !party.contains(id)
                && game.sees(hero, *id)
                && game.position(*id).is_ok_and(|at| interest.contains(at))
        });
        if wanted.len() + party.len() > Frame::MOST_RECORDS {
            wanted.sort_by_cached_key(|id| {
                game.position(*id).map_or(0, |there| (there.distance(at) * 100.0) as u32)
            });
            wanted.truncate(Frame::MOST_RECORDS - party.len());
        }
        wanted.extend(&party);
        wanted.sort();
        let records: Vec<Arc<Record>> =
            wanted.iter().map(|id| census.record(game, *id)).collect::<Result<_, _>>()?;
        let loot = records.iter().filter(|record| matches!(record.identity, Some((Kind::Item, ..))));
        let loot: Vec<_> = loot.map(|record| game.describe_item(record.id)).collect::<Result<_, _>>()?;
        self.told.update(&view, loot, &mut self.news);
        let (own, moments) = (game.own_state(hero)?, std::mem::take(&mut self.moments));
        let head =
            Head { tick: view.tick, applied, zone: view.zone, marker: view.marker, party, own, moments };
        Ok(Frame::new(self.count, &head, records))
    }
}
