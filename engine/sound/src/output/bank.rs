//! The definitions by id, and the worker that renders them.

use crate::{render::render_in_steps, samples::Samples};
use exile_art::Sound;
use exile_data::{Id, Media};
use exile_os::threads::{self, Worker};
use std::{
    collections::{BTreeMap, BTreeSet},
    io,
    sync::{Arc, Mutex, OnceLock, PoisonError, Weak},
};

/// The memory that all rendered sounds may take together.
const MAX_BYTES: usize = 512 << 20;
/// The jobs that the worker may finish between two polls.
const MAX_UNPOLLED_JOBS: usize = 4096;

/// The slot is empty while its sound is being rendered, and holds `None` if rendering failed.
pub type RenderSlot = OnceLock<Option<Samples>>;

struct Entry {
    sound: Sound,
    media: Option<Media>,
    /// A loop has no slot until it is requested.
    slot: Option<Arc<RenderSlot>>,
}

struct RenderJob {
    id: Id,
    sound: Sound,
    media: Option<Media>,
    /// The slot is gone if the sound has been changed or dropped since the job was sent.
    slot: Weak<RenderSlot>,
}

pub struct SoundBank {
    entries: BTreeMap<Id, Entry>,
    /// The ids whose misuse has been logged.
    warned: BTreeSet<Id>,
    worker: Worker<RenderJob, ()>,
}

impl SoundBank {
    pub fn new() -> io::Result<Self> {
        let budget = Arc::<Mutex<MemoryBudget>>::default();
        let run_job = move |job: RenderJob| job.run(budget.clone());
        let worker = Worker::spawn_in_steps("sound renderer", MAX_UNPOLLED_JOBS, run_job)?;
        Ok(Self { entries: BTreeMap::new(), warned: BTreeSet::new(), worker })
    }

    /// Keeps the worker going. Without threads, it renders a part of one sound.
    pub fn poll(&self) {
        while self.worker.try_recv().is_some() {
            if !threads::is_available() {
                break;
            }
        }
    }

    pub fn load(&mut self, sounds: Vec<(Id, Sound, Option<Media>)>) {
        let mut old = std::mem::take(&mut self.entries);
        for (id, sound, media) in sounds {
            let loops = sound.loops;
            let unchanged = old.remove(&id).filter(|entry| entry.sound == sound && entry.media == media);
            self.entries.insert(id.clone(), unchanged.unwrap_or(Entry { sound, media, slot: None }));
            if !loops {
                self.request(&id);
            }
        }
        self.warned.clear();
    }

    /// Returns the definition if it exists and loops or not, as asked. Otherwise logs one warning for the id.
    pub fn find(&mut self, id: &Id, loops: bool) -> Option<&Sound> {
        let definition = self.entries.get(id).map(|entry| &entry.sound);
        let complaint = match definition {
            Some(sound) if sound.loops == loops => return definition,
            Some(_) if loops => "cannot be looped without `loops = true`",
            Some(_) => "is a loop, and cannot be played once",
            None => "is not defined",
        };
        let is_first_misuse = self.warned.insert(id.clone());
        if is_first_misuse {
            log::warn!("the sound `{id}` {complaint}");
        }
        None
    }

    /// Returns the samples if they are ready, and starts rendering them if need be.
    pub fn samples(&mut self, id: &Id) -> Option<&Samples> {
        self.request(id)?.get()?.as_ref()
    }

    /// Returns the sound's slot, and starts rendering if it has none yet.
    pub fn request(&mut self, id: &Id) -> Option<&Arc<RenderSlot>> {
        let Entry { sound, media, slot } = self.entries.get_mut(id)?;
        Some(slot.get_or_insert_with(|| {
            let new_slot = Arc::default();
            self.worker.send(RenderJob {
                id: id.clone(),
                sound: sound.clone(),
                media: media.clone(),
                slot: Arc::downgrade(&new_slot),
            });
            new_slot
        }))
    }

    /// Drops the samples of loops that are not used. A failure is kept, so that it is reported once.
    pub fn retain_loops(&mut self, is_used: impl Fn(&Id) -> bool) {
        for (id, entry) in self.entries.iter_mut().filter(|(_, entry)| entry.sound.loops) {
            let Some(slot) = &entry.slot else { continue };
            let has_failed = matches!(slot.get(), Some(None));
            if !has_failed && !is_used(id) {
                entry.slot = None;
            }
        }
    }

    #[cfg(test)]
    pub fn wait(&self) {
        for slot in self.entries.values().filter_map(|entry| entry.slot.as_ref()) {
            slot.wait();
        }
    }
}

/// The bytes of each rendered sound, which count until its slot is dropped.
#[derive(Default)]
struct MemoryBudget(Vec<(Weak<RenderSlot>, usize)>);

impl MemoryBudget {
    fn reserve(&mut self, slot: &Weak<RenderSlot>, bytes: usize) -> Result<(), String> {
        self.0.retain(|(slot, _)| slot.strong_count() > 0);
        let reserved: usize = self.0.iter().map(|(_, bytes)| bytes).sum();
        if reserved + bytes > MAX_BYTES {
            return Err(format!("all sounds together may take {} MiB", MAX_BYTES >> 20));
        }
        self.0.push((slot.clone(), bytes));
        Ok(())
    }
}

impl RenderJob {
    async fn run(self, budget: Arc<Mutex<MemoryBudget>>) {
        let Some(slot) = self.slot.upgrade() else { return };
        let result = self.render().await.and_then(|samples| {
            budget
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .reserve(&self.slot, size_of_val(&*samples.frames))?;
            Ok(samples)
        });
        if let Err(reason) = &result {
            log::warn!("the sound `{}` will be silent: {reason}", self.id);
        }
        slot.get_or_init(|| result.ok());
    }

    async fn render(&self) -> Result<Samples, String> {
        let bytes = self.media.as_ref().map(|media| (media.read)()).transpose();
        let bytes = bytes.map_err(|error| format!("its file cannot be read: {error}"))?;
        render_in_steps(&self.sound, bytes.as_deref()).await.map_err(|error| error.to_string())
    }
}
