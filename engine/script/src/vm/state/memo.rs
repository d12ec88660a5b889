//! A cache of values that never change, by a key of several words. A lookup allocates nothing.

use rustc_hash::FxHashMap;
use std::cell::RefCell;

pub struct Memo<T> {
    entries: RefCell<FxHashMap<String, T>>,
    key: RefCell<String>,
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self { entries: RefCell::default(), key: RefCell::default() }
    }
}

impl<T: Clone> Memo<T> {
    /// `build` may use this memo too. A failure is not cached.
    pub fn get_or_try_insert<E>(&self, words: &[&str], build: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        let mut key = self.key.borrow_mut();
        key.clear();
        key.extend(words.iter().flat_map(|word| [word, " "]));
        if let Some(cached) = self.entries.borrow().get(&*key) {
            return Ok(cached.clone());
        }
        let name = key.clone();
        drop(key);
        let built = build()?;
        self.entries.borrow_mut().insert(name, built.clone());
        Ok(built)
    }
}
