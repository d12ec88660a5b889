//! Bakes atlases in the background: first a draft of every waiting one, then each in full.

use anyhow::Result;
use exile_assets::{Atlas, AtlasRecipe, AtlasStore, BakeQuality, ProgressCallback, bake_in_steps};
use exile_os::threads::{self, Pool, SteppedWork};
use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

struct BakeJob {
    recipe: Arc<AtlasRecipe>,
    store: AtlasStore,
    quality: BakeQuality,
}

#[derive(Default)]
struct QueueState {
    pending: VecDeque<BakeJob>,
    finished: VecDeque<(Arc<AtlasRecipe>, Result<Atlas>)>,
    /// The name of the atlas that is being baked, and the fraction that is done.
    current: Option<(String, f32)>,
    has_worker: bool,
}

/// What the queue and its worker share.
#[derive(Clone, Default)]
struct SharedState(Arc<Mutex<QueueState>>);

#[derive(Default)]
pub struct BakeQueue {
    state: SharedState,
    /// The worker, on a platform without threads.
    stepped: Option<SteppedWork<()>>,
}

pub async fn bake_and_cache(
    recipe: &AtlasRecipe,
    store: &AtlasStore,
    progress: ProgressCallback<'_>,
) -> Result<Atlas> {
    let atlas = bake_in_steps(recipe, BakeQuality::Full, progress).await?;
    log::info!("baked {}", recipe.name);
    if let Err(error) = store.write_to_cache(recipe, &atlas) {
        log::warn!("warning: {} will be baked again: {error:#}", recipe.name);
    }
    Ok(atlas)
}

impl QueueState {
    /// Returns whether the caller must start a worker.
    fn push(&mut self, recipe: Arc<AtlasRecipe>, store: AtlasStore) -> bool {
        self.pending.retain(|job| job.recipe.name != recipe.name);
        if recipe.has_draft() {
            let draft = BakeJob { recipe: recipe.clone(), store: store.clone(), quality: BakeQuality::Draft };
            self.pending.push_front(draft);
        }
        self.pending.push_back(BakeJob { recipe, store, quality: BakeQuality::Full });
        let needs_worker = !self.has_worker;
        self.has_worker = true;
        needs_worker
    }

    /// Whether a newer version of this recipe is waiting.
    fn is_replaced(&self, recipe: &AtlasRecipe) -> bool {
        self.pending.iter().any(|job| job.recipe.name == recipe.name && job.recipe.hash != recipe.hash)
    }
}

impl BakeQueue {
    /// Queues a bake. It replaces an earlier job of the same name, even one that has begun.
    pub fn push(&mut self, recipe: Arc<AtlasRecipe>, store: AtlasStore) {
        let needs_worker = self.state.lock().push(recipe, store);
        let state = self.state.clone();
        if needs_worker && threads::is_available() {
            threads::spawn("bake", move || state.run_on_own_threads()).expect("a thread can be started");
        } else if needs_worker {
            self.stepped = Some(SteppedWork::new(state.run_jobs()));
        }
    }

    /// Without threads, bakes for a moment. Call it on each frame.
    pub fn poll(&mut self) {
        self.stepped.take_if(|work| work.step().is_some());
    }

    pub fn pop_finished(&self) -> Option<(Arc<AtlasRecipe>, Result<Atlas>)> {
        self.state.lock().finished.pop_front()
    }

    pub fn progress(&self) -> Option<(String, f32)> {
        self.state.lock().current.clone()
    }
}

impl SharedState {
    fn lock(&self) -> MutexGuard<'_, QueueState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn start_next_job(&self) -> Option<BakeJob> {
        let mut state = self.lock();
        let job = state.pending.pop_front();
        state.has_worker = job.is_some();
        state.current = job.as_ref().map(|job| (job.recipe.name.clone(), 0.0));
        job
    }

    /// The pool has one thread fewer than the cores, so that the game keeps a core and never waits behind a bake.
    fn run_on_own_threads(self) {
        let run = || threads::finish(self.run_jobs());
        match Pool::new(Some((threads::core_count() - 1).max(1))) {
            Ok(pool) => pool.install(run),
            Err(_) => run(),
        }
    }

    async fn run_jobs(self) {
        while let Some(BakeJob { recipe, store, quality }) = self.start_next_job() {
            let progress = |fraction: f32| {
                let mut state = self.lock();
                if let Some((_, done)) = &mut state.current {
                    *done = fraction;
                }
                !state.is_replaced(&recipe)
            };
            let result = if quality == BakeQuality::Full {
                bake_and_cache(&recipe, &store, &progress).await
            } else {
                bake_in_steps(&recipe, quality, &progress).await
            };
            let mut state = self.lock();
            if !state.is_replaced(&recipe) && (result.is_ok() || quality == BakeQuality::Full) {
                state.finished.push_back((recipe.clone(), result));
            }
        }
    }
}
