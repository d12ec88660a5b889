//! The hero that a guest brings, and keeping what becomes of it.

use crate::wire;
use anyhow::{Context, Result, anyhow};
use exile_host::Slot;
use exile_script::Rules;
use exile_sim::{About, Arrival, Character, Newcomer};
use std::{collections::BTreeMap, path::Path, sync::Arc, thread::JoinHandle};

pub enum Traveller {
    Throwaway(Newcomer),
    /// The hero of that save. What becomes of it is written to the slot.
    Saved {
        save: Arc<[u8]>,
        slot: Option<Arc<Slot>>,
    },
}

impl Traveller {
    pub(super) fn slot_folder(&self) -> Option<&Path> {
        if let Self::Saved { slot: Some(slot), .. } = self { Some(slot.folder()) } else { None }
    }
}

pub struct Luggage {
    traveller: Traveller,
    /// The newest from the host.
    character: Option<Character>,
    /// Whether the next is packed against that one.
    is_baseline: bool,
    is_written: bool,
    /// The first write makes a new save, which leaves the one from before the visit as a backup.
    has_own_save: bool,
    writing: Option<JoinHandle<Result<()>>>,
    /// Of the host's mods when they were last loaded.
    hosts_versions: Option<BTreeMap<String, String>>,
    /// The versions that mods' data has taken on there.
    taken_on: Vec<(String, String)>,
}

impl Luggage {
    pub fn new(traveller: Traveller) -> Self {
        Self {
            traveller,
            character: None,
            is_baseline: false,
            is_written: true,
            has_own_save: false,
            writing: None,
            hosts_versions: None,
            taken_on: Vec::new(),
        }
    }

    /// Holds the hero against the host's rules. Returns what the player should be told.
    pub fn meet(&mut self, rules: &Rules) -> Result<Option<String>> {
        let Traveller::Saved { save, .. } = &self.traveller else { return Ok(None) };
        let now = || rules.mods().iter().map(|it| (it.id().to_owned(), it.manifest.version.to_string()));
        if let Some(before) = self.hosts_versions.replace(now().collect()) {
            self.taken_on.extend(now().filter(|(id, version)| before.get(id) != Some(version)));
            return Ok(None);
        }
        let About { name, hero, data_versions, .. } = About::of_save(save)?;
        if !rules.content.heroes.contains(&hero) {
            self.traveller = Traveller::Throwaway(Newcomer { name, style: None });
            return Ok(Some("the host plays another game, so you have a new hero that is not saved".into()));
        }
        self.taken_on = rules.admit_data(&data_versions).map_err(|reason| anyhow!(reason))?;
        Ok(None)
    }

    pub fn arrival(&self) -> Result<Arrival> {
        Ok(match (&self.traveller, &self.character) {
            (Traveller::Throwaway(newcomer), _) => Arrival::Throwaway(newcomer.clone()),
            (_, Some(character)) => Arrival::Brought(character.clone()),
            (Traveller::Saved { save, .. }, None) => Arrival::Brought(Character::of_save(save)?),
        })
    }

    pub fn forget_baseline(&mut self) {
        self.is_baseline = false;
    }

    pub fn receive(&mut self, packed: &[u8]) -> Result<()> {
        let like = self.character.as_ref().filter(|_| self.is_baseline).map_or(&[][..], |it| &it.0);
        self.character = Some(Character(wire::unpack_large(packed, like)?));
        (self.is_baseline, self.is_written) = (true, false);
        Ok(())
    }

    /// Begins to write the newest character, if the disk is free. An error may be that of the write before.
    pub fn write(&mut self, must_finish: bool) -> Result<()> {
        let mut outcome = self.collect(must_finish);
        if let (Traveller::Saved { save, slot: Some(slot) }, Some(character), false, None) =
            (&self.traveller, &self.character, self.is_written && outcome.is_ok(), &self.writing)
            && (must_finish || outcome.is_ok())
        {
            let (save, slot, character) = (save.clone(), slot.clone(), character.clone());
            let (versions, has_own_save) = (self.taken_on.clone(), self.has_own_save);
            self.writing = Some(std::thread::Builder::new().spawn(move || {
                let bytes = character.put_into(&save, &versions)?;
                if has_own_save { slot.rewrite(&bytes) } else { slot.write(&bytes) }
            })?);
            self.is_written = true;
            outcome = self.collect(must_finish);
        }
        outcome.context("your progress could not be saved")
    }

    fn collect(&mut self, must_wait: bool) -> Result<()> {
        if let Some(writing) = self.writing.take_if(|writing| must_wait || writing.is_finished()) {
            writing.join().map_err(|_| anyhow!("saving broke off"))??;
            self.has_own_save = true;
        }
        Ok(())
    }
}
