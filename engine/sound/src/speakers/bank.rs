//! The definitions by id, and the thread that renders them.

use crate::{Samples, Sound, render};
use exile_data::{Id, Media};
use std::{
    collections::{BTreeMap, BTreeSet},
    io,
    sync::{Arc, OnceLock, Weak, mpsc},
    thread,
};

/// What all rendered sounds may take together.
const MAX_BYTES: usize = 512 << 20;

/// Empty while the sound is being rendered, then `None` if that failed.
pub type RenderSlot = OnceLock<Option<Samples>>;

struct Entry {
    sound: Sound,
    media: Option<Media>,
    /// `None` for a loop that nobody wants.
    slot: Option<Arc<RenderSlot>>,
}

struct RenderJob {
    id: Id,
    sound: Sound,
    media: Option<Media>,
    /// Dead if the sound has been changed or dropped since.
    slot: Weak<RenderSlot>,
}

pub struct SoundBank {
    entries: BTreeMap<Id, Entry>,
    warned: BTreeSet<Id>,
    jobs: mpsc::Sender<RenderJob>,
}

impl SoundBank {
    pub fn new() -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        thread::Builder::new().name("sound renderer".into()).spawn(|| run_jobs(queue))?;
        Ok(Self { entries: BTreeMap::new(), warned: BTreeSet::new(), jobs })
    }

    pub fn load(&mut self, sounds: Vec<(Id, Sound, Option<Media>)>) {
        let mut old = std::mem::take(&mut self.entries);
        for (id, sound, media) in sounds {
            let loops = sound.loops;
            let unchanged = old.remove(&id).filter(|entry| entry.sound == sound && entry.media == media);
            self.entries.insert(id.clone(), unchanged.unwrap_or(Entry { sound, media, slot: None }));
            if !loops {
                self.samples(&id);
            }
        }
        self.warned.clear();
    }

    /// A definition that loops or does not, as asked. Any other id gets one warning.
    pub fn find(&mut self, id: &Id, loops: bool) -> Option<&Sound> {
        let found = self.entries.get(id).map(|entry| &entry.sound);
        let complaint = match found {
            Some(sound) if sound.loops == loops => return found,
            Some(_) if loops => "cannot be looped without `loops = true`",
            Some(_) => "is a loop, and cannot be played once",
            None => "is not defined",
        };
        if self.warned.insert(id.clone()) {
            log::warn!("the sound `{id}` {complaint}");
        }
        None
    }

    /// The samples if they are ready. Asking starts the rendering.
    pub fn samples(&mut self, id: &Id) -> Option<&Samples> {
        self.request(id)?.get()?.as_ref()
    }

    pub fn request(&mut self, id: &Id) -> Option<&Arc<RenderSlot>> {
        let Entry { sound, media, slot: rendering } = self.entries.get_mut(id)?;
        Some(rendering.get_or_insert_with(|| {
            let fresh = Arc::default();
            let rendering = Arc::downgrade(&fresh);
            // The thread ends only when this sender does.
            let _ = self.jobs.send(RenderJob {
                id: id.clone(),
                sound: sound.clone(),
                media: media.clone(),
                slot: rendering,
            });
            fresh
        }))
    }

    /// Drops the samples of other loops. A failure is kept, so that it is reported once.
    pub fn retain_loops(&mut self, is_used: impl Fn(&Id) -> bool) {
        for (id, entry) in self.entries.iter_mut().filter(|(_, entry)| entry.sound.loops) {
            entry.slot.take_if(|rendering| !matches!(rendering.get(), Some(None)) && !is_used(id));
        }
    }

    #[cfg(test)]
    pub fn wait(&self) {
        for rendering in self.entries.values().filter_map(|entry| entry.slot.as_ref()) {
            rendering.wait();
        }
    }
}

fn run_jobs(queue: mpsc::Receiver<RenderJob>) {
    let mut held: Vec<(Weak<RenderSlot>, usize)> = Vec::new();
    for job in queue {
        let Some(rendering) = job.slot.upgrade() else { continue };
        let outcome = job.render().and_then(|samples| {
            held.retain(|(rendering, _)| rendering.strong_count() > 0);
            let bytes = size_of_val(&*samples.frames);
            if bytes + held.iter().map(|(_, bytes)| bytes).sum::<usize>() > MAX_BYTES {
                return Err(format!("all sounds together may take {} MiB", MAX_BYTES >> 20));
            }
            held.push((job.slot.clone(), bytes));
            Ok(samples)
        });
        let warn = |reason: &String| log::warn!("the sound `{}` will be silent: {reason}", job.id);
        rendering.get_or_init(|| outcome.inspect_err(warn).ok());
    }
}

impl RenderJob {
    fn render(&self) -> Result<Samples, String> {
        let bytes = self.media.as_ref().map(|media| (media.read)()).transpose();
        let bytes = bytes.map_err(|error| format!("its file cannot be read: {error}"))?;
        render(&self.sound, bytes.as_deref()).map_err(|error| error.to_string())
    }
}
