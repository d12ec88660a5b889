//! Saves a game on each change of zone and each minute, without holding up a frame for the disk.

use crate::{Host, Slot};
use anyhow::{Result, anyhow};
use exile_data::ZoneId;
use exile_sim::{PlayerId, TICKS_PER_SECOND};
use std::{sync::Arc, thread::JoinHandle};

const INTERVAL: u64 = 60 * TICKS_PER_SECOND as u64;

pub struct Autosave {
    slot: Arc<Slot>,
    /// The tick and the hero's zone at the last save.
    last: Option<(u64, Option<ZoneId>)>,
    writing: Option<JoinHandle<Result<()>>>,
}

fn moment(host: &Host) -> (u64, Option<ZoneId>) {
    let game = host.game();
    (game.state.tick, game.hero_of(PlayerId(0)).and_then(|hero| game.zone_of(hero).ok()))
}

impl Autosave {
    pub fn new(slot: impl Into<Arc<Slot>>) -> Self {
        Self { slot: slot.into(), last: None, writing: None }
    }

    pub fn slot(&self) -> Arc<Slot> {
        self.slot.clone()
    }

    /// Begins a save if one is due. An error may be that of the one before; the next is tried all the same.
    pub fn update(&mut self, host: &mut Host) -> Result<()> {
        if self.writing.as_ref().is_some_and(|writing| !writing.is_finished()) {
            return Ok(());
        }
        self.wait()?;
        let (tick, zone) = moment(host);
        if self.last.is_none_or(|(then, there)| there != zone || tick >= then + INTERVAL) {
            self.last = Some((tick, zone));
            let (slot, bytes) = (self.slot.clone(), host.save()?);
            self.writing = Some(std::thread::Builder::new().spawn(move || slot.write(&bytes))?);
        }
        Ok(())
    }

    /// Returns once the game as it is now is on the disk.
    pub fn save_now(&mut self, host: &mut Host) -> Result<()> {
        // Whether the one before failed no longer matters.
        let _ = self.wait();
        self.slot.write(&host.save()?)
    }

    /// Returns once the save that is under way, if any, has ended.
    pub fn wait(&mut self) -> Result<()> {
        self.writing
            .take()
            .map_or(Ok(()), |writing| writing.join().map_err(|_| anyhow!("saving broke off"))?)
    }
}
