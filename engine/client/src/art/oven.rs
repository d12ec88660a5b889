//! Baking beside the game: first a draft of all that is waiting, then each in full.

use anyhow::Result;
use exile_assets::{Atlas, Effort, Progress, Recipe, Store, bake};
use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

struct Order {
    recipe: Arc<Recipe>,
    store: Store,
    effort: Effort,
}

#[derive(Default)]
struct Kitchen {
    waiting: VecDeque<Order>,
    finished: VecDeque<(Arc<Recipe>, Result<Atlas>)>,
    /// The name of what is being baked, and the share that is done.
    current: Option<(String, f32)>,
    has_cook: bool,
}

#[derive(Clone, Default)]
pub struct Oven(Arc<Mutex<Kitchen>>);

pub fn bake_and_keep(recipe: &Recipe, store: &Store, progress: Progress) -> Result<Atlas> {
    let atlas = bake(recipe, Effort::Full, progress)?;
    log::info!("baked {}", recipe.name);
    if let Err(error) = store.keep(recipe, &atlas) {
        log::warn!("warning: {} will be baked again: {error:#}", recipe.name);
    }
    Ok(atlas)
}

impl Oven {
    fn kitchen(&self) -> MutexGuard<'_, Kitchen> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Replaces an earlier order of that name, even if it has been begun.
    pub fn order(&self, recipe: Arc<Recipe>, store: Store) {
        let mut kitchen = self.kitchen();
        kitchen.waiting.retain(|order| order.recipe.name != recipe.name);
        if recipe.has_draft() {
            kitchen.waiting.push_front(Order {
                recipe: recipe.clone(),
                store: store.clone(),
                effort: Effort::Draft,
            });
        }
        kitchen.waiting.push_back(Order { recipe, store, effort: Effort::Full });
        if !std::mem::replace(&mut kitchen.has_cook, true) {
            let oven = self.clone();
            std::thread::spawn(move || oven.cook());
        }
    }

    pub fn take(&self) -> Option<(Arc<Recipe>, Result<Atlas>)> {
        self.kitchen().finished.pop_front()
    }

    pub fn progress(&self) -> Option<(String, f32)> {
        self.kitchen().current.clone()
    }

    fn next(&self) -> Option<Order> {
        let mut kitchen = self.kitchen();
        let order = kitchen.waiting.pop_front();
        (kitchen.has_cook, kitchen.current) =
            (order.is_some(), order.as_ref().map(|it| (it.recipe.name.clone(), 0.0)));
        order
    }

    fn cook(&self) {
        // Its own threads, one fewer than the cores, so that the game keeps one and never waits behind it.
        let threads = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        while let Some(Order { recipe, store, effort }) = self.next() {
            let is_replaced = |kitchen: &Kitchen| {
                kitchen
                    .waiting
                    .iter()
                    .any(|it| it.recipe.name == recipe.name && it.recipe.source != recipe.source)
            };
            let progress = |share: f32| {
                let mut kitchen = self.kitchen();
                kitchen.current.iter_mut().for_each(|(_, done)| *done = share);
                !is_replaced(&kitchen)
            };
            let work = || {
                if effort == Effort::Full {
                    bake_and_keep(&recipe, &store, &progress)
                } else {
                    bake(&recipe, effort, &progress)
                }
            };
            let result =
                pool.as_ref().map_err(|error| anyhow::anyhow!("{error}")).and_then(|pool| pool.install(work));
            let mut kitchen = self.kitchen();
            if !is_replaced(&kitchen) && (result.is_ok() || effort == Effort::Full) {
                kitchen.finished.push_back((recipe.clone(), result));
            }
        }
    }
}
