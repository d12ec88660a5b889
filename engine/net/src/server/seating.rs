//! Who is let in, and who is sent off. A connection is a caller; a hero in the game is a seat, which outlasts it.

use super::{Server, checkpoints::Courier, feed::Feed, inbox::Inbox};
use crate::{
    Digest, GRACE, MOST_PLAYERS, VERSION, seconds,
    transport::{Call, Card, Channel},
    wire::{self, Garbled, Letter, MOST_INPUT_BYTES, News, Passport, Plea},
};
use exile_data::EntityId;
use exile_host::Host;
use exile_script::Rules;
use exile_sim::{Arrival, Kind, Piece, PlayerId, plain_name};

/// Time enough to be asked about mods, and to fetch them.
const LOBBY: u32 = seconds(30 * 60);
/// For how long a farewell is sent again.
pub const PARTING: u32 = seconds(3);
/// The ticks that must pass between two heroes coming in, since rules may do much for each.
const BETWEEN_ARRIVALS: u64 = 6;
/// For how long the hero of a guest who leaves stays for the blows that are under way.
const MAX_LINGERING: u32 = seconds(2);

pub struct Visit {
    pub player: PlayerId,
    pub inbox: Inbox,
    pub feed: Feed,
    /// `None` for a hero that nobody saves.
    pub courier: Option<Courier>,
    /// Once the guest has said goodbye: the ticks since, and the blows that have yet to land.
    leaving: Option<(u32, Vec<EntityId>)>,
}

impl Visit {
    /// Whether a guest who has said goodbye can go now.
    fn may_leave(&mut self, host: &Host) -> bool {
        let Some((ticks, threats)) = &mut self.leaving else { return false };
        *ticks += 1;
        let before = threats.len();
        threats.retain(|threat| host.game().is_threat(*threat));
        if threats.len() < before {
            // A wind-up may have ended in a projectile or a delayed strike, which is the same blow.
            let hero = host.game().hero_of(self.player).unwrap_or_default();
            let is_loosed = |id: &EntityId| host.game().kind_of(*id) == Ok(Kind::Projectile);
            threats.extend(host.game().threats_to(hero).into_iter().filter(is_loosed));
            threats.sort_unstable();
            threats.dedup();
        }
        threats.is_empty() || *ticks > MAX_LINGERING
    }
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
    /// `None` for a hero that nobody saves.
    passport: Option<Passport>,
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
            // Its own hero may be among those whose guests are silent, which shows only with its hello.
            None if self.silent_seats().next().is_some() => self.announce_rules(id),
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

    /// The caller that sits in the seat with this ticket, and its visit.
    fn sitter(&self, ticket: &Digest) -> Option<(u64, &Visit)> {
        self.callers.iter().find_map(|(id, caller)| match &caller.stage {
            Stage::Seated(visit) if caller.ticket == *ticket => Some((*id, &**visit)),
            _ => None,
        })
    }

    /// Those whose guests are away, or have not been heard from for a moment.
    fn silent_seats(&self) -> impl Iterator<Item = (&Digest, &Seat)> {
        let is_silent = |ticket| self.sitter(ticket).is_none_or(|(_, visit)| !visit.inbox.is_lively());
        self.seats.iter().filter(move |(ticket, _)| is_silent(*ticket))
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
                if visit.may_leave(host) {
                    return Err(Parting::Wished);
                }
            }
        }
        let Some(message) = pipe.receive(Channel::Reliable) else { return Ok(()) };
        match (wire::decode(&wire::unpack(&message, &[])?)?, &mut caller.stage) {
            (Plea::Hello(arrival, passport), Stage::Lobby) => {
                *may_admit = false;
                self.seat(host, id, arrival, passport).map_err(Parting::Refused)
            }
            (Plea::Hello(..), _) => Err(Garbled.into()),
            (Plea::Goodbye, Stage::Seated(visit)) => {
                let hero = host.game().hero_of(visit.player).unwrap_or_default();
                visit.leaving.get_or_insert_with(|| (0, host.game().threats_to(hero)));
                Ok(())
            }
            (Plea::Goodbye, _) => Err(Parting::Wished),
        }
    }

    /// Deals with the seat that a hero still has from a game that died. If the hero has not been played since, the
    /// one here is the newer, and its seat goes to this ticket. Otherwise the one that is brought replaces it.
    ///
    /// A seat whose guest is still playing is left alone: the caller then has a copy, which is a hero of its own.
    fn reclaim_seat(&mut self, host: &mut Host, ticket: Digest, passport: Passport) {
        let identity = passport.lineage.identity;
        let own = self.silent_seats().find_map(|(ticket, seat)| {
            let lineage = seat.passport?.lineage;
            (lineage.identity == identity).then_some((*ticket, seat.player, lineage.revision))
        });
        let Some((old_ticket, player, revision)) = own else { return };
        self.unseat_caller(&old_ticket);
        if passport.parent == Some(revision) {
            let seat = self.seats.remove(&old_ticket);
            self.seats.extend(seat.map(|seat| (ticket, Seat { passport: Some(passport), ..seat })));
        } else {
            self.clear_seats(host, |seat| seat.player == player);
        }
    }

    /// A migration may need a hero's own world, which only its guest has. So the heroes that these rules would migrate
    /// leave, and their guests bring them back migrated.
    pub(super) fn recall_outdated_heroes(&mut self, host: &mut Host, rules: &Rules) {
        let catalog = rules.catalog();
        let is_outdated = |seat: &Seat| {
            let versions = catalog.mods.data_versions_of(host.game(), Piece::Hero(seat.player));
            seat.passport.is_some() && !catalog.due_migrations(&versions).is_empty()
        };
        let outdated: Vec<(Digest, PlayerId)> = self
            .seats
            .iter()
            .filter(|(_, seat)| is_outdated(seat))
            .map(|(ticket, seat)| (*ticket, seat.player))
            .collect();
        for (ticket, player) in outdated {
            if let Some((id, _)) = self.sitter(&ticket) {
                self.post_commit(id);
                self.write_to(id, &Letter::News(vec![News::Recall]));
                self.callers.insert(id, Caller { ticket, stage: Stage::Parting, age: 0 });
            }
            self.clear_seats(host, |seat| seat.player == player);
        }
    }

    fn unseat_caller(&mut self, ticket: &Digest) {
        if let Some((id, _)) = self.sitter(ticket) {
            self.part_with(id, "this hero has joined again from elsewhere", true);
        }
    }

    /// A guest whose hero is still here takes that up again, and what it brings is passed over.
    fn seat(
        &mut self,
        host: &mut Host,
        id: u64,
        arrival: Arrival,
        passport: Option<Passport>,
    ) -> Result<(), String> {
        let ticket = self.callers[&id].ticket;
        self.unseat_caller(&ticket);
        if let Some(passport) = passport.filter(|_| !self.seats.contains_key(&ticket)) {
            self.reclaim_seat(host, ticket, passport);
        }
        self.expect_room(host, &ticket)?;
        let courier = matches!(arrival, Arrival::Brought(_)).then(Courier::default);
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
                self.seats.insert(ticket, Seat { player, passport, name, away_for: None });
                player
            }
        };
        let mut feed = Feed::new(player, self.terms.cell);
        feed.gather(host.game());
        let visit = Visit { player, inbox: Inbox::default(), feed, courier, leaving: None };
        self.callers.insert(id, Caller { ticket, stage: Stage::Seated(Box::new(visit)), age: 0 });
        self.checkpoints.make_due();
        Ok(())
    }

    pub(super) fn part_with(&mut self, id: u64, reason: &str, is_refusal: bool) {
        let Some(caller) = self.callers.get_mut(&id).filter(|it| !matches!(it.stage, Stage::Parting)) else {
            return;
        };
        caller.stage = Stage::Parting;
        caller.age = 0;
        self.write_to(id, &Letter::Farewell { reason: reason.into(), is_refusal });
    }

    /// Its hero goes with it.
    fn send_off(&mut self, host: &mut Host, id: u64, reason: &str, is_refusal: bool) {
        let player = match self.callers.get(&id).map(|caller| &caller.stage) {
            None | Some(Stage::Parting) => return,
            Some(Stage::Lobby) => None,
            Some(Stage::Seated(visit)) => Some(visit.player),
        };
        if is_refusal {
            log::warn!("a guest is sent off: {reason}");
        }
        if player.is_some() {
            self.checkpoint_for_leaver(host, id);
        }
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
