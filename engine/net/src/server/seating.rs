//! Who is let in, and who is sent off. A connection is a caller; a hero in the game is a seat, which outlasts it.

use super::{Server, feed::Feed, inbox::Inbox};
use crate::{
    Digest, GRACE, MOST_PLAYERS, VERSION, seconds,
    transport::{Call, Card, Channel},
    wire::{self, Garbled, Letter, MOST_INPUT_BYTES, Plea},
};
use exile_host::Host;
use exile_sim::{Arrival, PlayerId, plain_name};

/// Time enough to be asked about mods, and to fetch them.
const LOBBY: u32 = seconds(30 * 60);
/// For how long a farewell is sent again.
pub const PARTING: u32 = seconds(3);
/// The ticks that must pass between two heroes coming in, since rules may do much for each.
const BETWEEN_ARRIVALS: u64 = 6;

pub struct Visit {
    pub player: PlayerId,
    pub inbox: Inbox,
    pub feed: Feed,
}

pub enum Stage {
    Lobby,
    Seated(Box<Visit>),
    Parting,
}

pub struct Caller {
    ticket: Digest,
    pub stage: Stage,
    /// The ticks since it came to the lobby, or began to part.
    age: u32,
}

pub struct Seat {
    player: PlayerId,
    pub name: String,
    pub away_for: Option<u32>,
}

enum Parting {
    Wished,
    Refused(String),
    /// Its hero waits.
    Lost,
}

impl From<Garbled> for Parting {
    fn from(_: Garbled) -> Self {
        Self::Refused("the host could not read what your game sent".into())
    }
}

impl Server {
    pub(super) fn hear(&mut self, host: &mut Host) {
        for call in self.listener.tick() {
            match call {
                Call::Came(id, card) => self.greet(host, id, card),
                Call::Went(id) => self.lose(host, id),
            }
        }
        let mut may_admit = self.ticks.is_multiple_of(BETWEEN_ARRIVALS);
        for id in self.callers.keys().copied().collect::<Vec<_>>() {
            match self.listen_to(host, id, &mut may_admit) {
                Ok(()) => {}
                Err(Parting::Wished) => self.send_off(host, id, "you have left the game", false),
                Err(Parting::Refused(reason)) => self.send_off(host, id, &reason, true),
                Err(Parting::Lost) => {
                    self.listener.hang_up(id);
                    self.lose(host, id);
                }
            }
        }
        self.seats.values_mut().flat_map(|seat| &mut seat.away_for).for_each(|ticks| *ticks += 1);
        self.clear_seats(host, |seat| seat.away_for > Some(GRACE));
    }

    fn greet(&mut self, host: &mut Host, id: u64, card: Option<Card>) {
        let Card { ticket, version } = card.unwrap_or(Card { ticket: Digest([0; 32]), version: "?".into() });
        self.callers.insert(id, Caller { ticket, stage: Stage::Lobby, age: 0 });
        match self.closing.clone() {
            Some(reason) => self.send_off(host, id, &reason, false),
            None if version != VERSION => self.send_off(host, id, &crate::mismatch(VERSION, &version), true),
            None => match self.expect_room(host, &ticket) {
                Ok(()) => self.announce_rules(id),
                Err(reason) => self.send_off(host, id, &reason, true),
            },
        }
    }

    fn expect_room(&self, host: &Host, ticket: &Digest) -> Result<(), String> {
        let has_room = self.seats.contains_key(ticket) || host.game().heroes().count() < MOST_PLAYERS;
        if has_room { Ok(()) } else { Err(format!("the game is full: it has {MOST_PLAYERS} players")) }
    }

    fn listen_to(&mut self, host: &mut Host, id: u64, may_admit: &mut bool) -> Result<(), Parting> {
        let is_flooding = self.listener.is_flooding(id);
        let (Some(caller), Some(pipe)) = (self.callers.get_mut(&id), self.listener.pipe(id)) else {
            return Ok(());
        };
        let too_much = || Parting::Refused("your game sent more than the host allows".into());
        caller.age = caller.age.saturating_add(1);
        match &mut caller.stage {
            _ if pipe.is_broken() => return Err(Parting::Lost),
            Stage::Parting => return if caller.age > PARTING { Err(Parting::Lost) } else { Ok(()) },
            _ if is_flooding => return Err(too_much()),
            Stage::Lobby if caller.age > LOBBY => {
                return Err(Parting::Refused("joining took too long".into()));
            }
            Stage::Lobby => {
                // What is sent before the welcome means nothing, and must not pile up.
                while pipe.receive(Channel::Unreliable).is_some() {}
                if !*may_admit {
                    return Ok(());
                }
            }
            Stage::Seated(visit) if visit.inbox.has_stalled() => return Err(Parting::Lost),
            Stage::Seated(visit) => {
                while let Some(message) = pipe.receive(Channel::Unreliable) {
                    if message.len() > MOST_INPUT_BYTES || !visit.inbox.accept(wire::decode(&message)?) {
                        return Err(too_much());
                    }
                }
            }
        }
        let Some(message) = pipe.receive(Channel::Reliable) else { return Ok(()) };
        match (wire::decode(&wire::unpack(&message, &[])?)?, &caller.stage) {
            (Plea::Hello(arrival), Stage::Lobby) => {
                *may_admit = false;
                self.seat(host, id, arrival).map_err(Parting::Refused)
            }
            (Plea::Hello(_), _) => Err(Garbled.into()),
            (Plea::Goodbye, _) => Err(Parting::Wished),
        }
    }

    /// A guest whose hero is still here takes that up again, and what it brings is passed over.
    fn seat(&mut self, host: &mut Host, id: u64, arrival: Arrival) -> Result<(), String> {
        let ticket = self.callers[&id].ticket;
        self.expect_room(host, &ticket)?;
        let is_twin = |it: &Caller| it.ticket == ticket && matches!(it.stage, Stage::Seated(_));
        if let Some(twin) = self.callers.iter().find(|(_, it)| is_twin(it)).map(|(id, _)| *id) {
            self.part_with(twin, "this hero has joined again from elsewhere", true);
        }
        let is_kept = matches!(arrival, Arrival::Brought(_));
        let player = match self.seats.get_mut(&ticket) {
            Some(seat) => {
                seat.away_for = None;
                host.set_away(seat.player, false).map_err(|refusal| refusal.to_string())?;
                log::info!("{} is back", seat.name);
                seat.player
            }
            None => {
                let player = host.admit(arrival).map_err(|refusal| refusal.to_string())?;
                let name = host.game().hero_of(player).and_then(|hero| host.game().name_of(hero).ok());
                let name = plain_name(&name.unwrap_or_default());
                log::info!("{name} has joined");
                self.seats.insert(ticket, Seat { player, name, away_for: None });
                player
            }
        };
        let mut feed = Feed::new(player, self.terms.cell, is_kept);
        feed.gather(host.game());
        let stage = Stage::Seated(Box::new(Visit { player, inbox: Inbox::default(), feed }));
        self.callers.insert(id, Caller { ticket, stage, age: 0 });
        Ok(())
    }

    fn part_with(&mut self, id: u64, reason: &str, is_refusal: bool) {
        self.write_to(id, &Letter::Farewell { reason: reason.into(), is_refusal });
        self.callers.entry(id).and_modify(|caller| (caller.stage, caller.age) = (Stage::Parting, 0));
    }

    /// Its hero goes with it.
    pub(super) fn send_off(&mut self, host: &mut Host, id: u64, reason: &str, is_refusal: bool) {
        let Some(caller) = self.callers.get_mut(&id) else { return };
        let (player, last_news) = match &mut caller.stage {
            Stage::Parting => return,
            Stage::Lobby => (None, None),
            Stage::Seated(visit) => (Some(visit.player), visit.feed.character(host)),
        };
        if is_refusal {
            log::warn!("a guest is sent off: {reason}");
        }
        self.write_to(id, &Letter::News(last_news.into_iter().collect()));
        self.part_with(id, reason, is_refusal);
        self.clear_seats(host, |seat| Some(seat.player) == player);
    }

    fn lose(&mut self, host: &mut Host, id: u64) {
        if let Some(Caller { ticket, stage: Stage::Seated(_), .. }) = self.callers.remove(&id)
            && let Some(seat) = self.seats.get_mut(&ticket)
        {
            seat.away_for = Some(0);
            log::info!("{} has lost the connection", seat.name);
            // It fails only for a hero that is gone.
            let _ = host.set_away(seat.player, true);
        }
    }

    pub(super) fn clear_seats(&mut self, host: &mut Host, is_over: impl Fn(&Seat) -> bool) {
        for (_, seat) in self.seats.extract_if(.., |_, seat| is_over(seat)) {
            log::info!("{} has left", seat.name);
            let _ = host.dismiss(seat.player);
        }
    }
}
