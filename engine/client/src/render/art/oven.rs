//! Baking beside the game: first a draft of all that is waiting, then each in full.

use anyhow::Result;
use exile_assets::{Atlas, AtlasRecipe, AtlasStore, BakeQuality, ProgressCallback, bake};
use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

struct BakeJob {
    recipe: Arc<AtlasRecipe>,
    store: AtlasStore,
    effort: BakeQuality,
}

#[derive(Default)]
struct QueueState {
    pending: VecDeque<BakeJob>,
    finished: VecDeque<(Arc<AtlasRecipe>, Result<Atlas>)>,
    /// The name of what is being baked, and the share that is done.
    current: Option<(String, f32)>,
    has_worker: bool,
}

#[derive(Clone, Default)]
pub struct BakeQueue(Arc<Mutex<QueueState>>);

pub fn bake_and_cache(recipe: &AtlasRecipe, store: &AtlasStore, progress: ProgressCallback) -> Result<Atlas> {
    let atlas = bake(recipe, BakeQuality::Full, progress)?;
    log::info!("baked {}", recipe.name);
    if let Err(error) = store.write_to_cache(recipe, &atlas) {
        log::warn!("warning: {} will be baked again: {error:#}", recipe.name);
    }
    Ok(atlas)
}

impl BakeQueue {
    fn lock(&self) -> MutexGuard<'_, QueueState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Replaces an earlier order of that name, even if it has been begun.
    pub fn push(&self, recipe: Arc<AtlasRecipe>, store: AtlasStore) {
        let mut kitchen = self.lock();
        kitchen.pending.retain(|order| order.recipe.name != recipe.name);
        if recipe.has_draft() {
            kitchen.pending.push_front(BakeJob {
                recipe: recipe.clone(),
                store: store.clone(),
                effort: BakeQuality::Draft,
            });
        }
        kitchen.pending.push_back(BakeJob { recipe, store, effort: BakeQuality::Full });
        if !std::mem::replace(&mut kitchen.has_worker, true) {
            let oven = self.clone();
            std::thread::spawn(move || oven.run_worker());
        }
    }

    pub fn pop_finished(&self) -> Option<(Arc<AtlasRecipe>, Result<Atlas>)> {
        self.lock().finished.pop_front()
    }

    pub fn progress(&self) -> Option<(String, f32)> {
        self.lock().current.clone()
    }

    fn start_next_job(&self) -> Option<BakeJob> {
        let mut kitchen = self.lock();
        let order = kitchen.pending.pop_front();
        (kitchen.has_worker, kitchen.current) =
            (order.is_some(), order.as_ref().map(|it| (it.recipe.name.clone(), 0.0)));
        order
    }

    fn run_worker(&self) {
        // Its own threads, one fewer than the cores, so that the game keeps one and never waits behind it.
        let threads = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        while let Some(BakeJob { recipe, store, effort }) = self.start_next_job() {
            let is_replaced = |kitchen: &QueueState| {
                kitchen
                    .pending
                    .iter()
                    .any(|it| it.recipe.name == recipe.name && it.recipe.hash != recipe.hash)
            };
            let progress = |share: f32| {
                let mut kitchen = self.lock();
                kitchen.current.iter_mut().for_each(|(_, done)| *done = share);
                !is_replaced(&kitchen)
            };
            let work = || {
                if effort == BakeQuality::Full {
                    bake_and_cache(&recipe, &store, &progress)
                } else {
                    bake(&recipe, effort, &progress)
                }
            };
            let result =
                pool.as_ref().map_err(|error| anyhow::anyhow!("{error}")).and_then(|pool| pool.install(work));
            let mut kitchen = self.lock();
            if !is_replaced(&kitchen) && (result.is_ok() || effort == BakeQuality::Full) {
                kitchen.finished.push_back((recipe.clone(), result));
            }
        }
    }
}
