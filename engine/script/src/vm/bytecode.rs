//! Compiles Lua, and keeps the result, so that a reload compiles only the files that have changed.

use lru::LruCache;
use mlua::chunk::Compiler;
use std::{
    num::NonZeroUsize,
    sync::{Arc, LazyLock, Mutex, PoisonError},
};

const MAX_FILES: NonZeroUsize = NonZeroUsize::new(1024).unwrap();
/// A longer one would let the cache grow too large.
const MAX_FILE_BYTES: usize = 64 << 10;

/// By source text. Nothing but the compiler's own output is ever loaded as bytecode.
static CACHE: LazyLock<Mutex<LruCache<String, Arc<[u8]>>>> =
    LazyLock::new(|| Mutex::new(LruCache::new(MAX_FILES)));

pub fn compiler() -> Compiler {
    // Properties such as `exile.state` and `ui.saves` change, so no chunk may look them up once and for all.
    Compiler::new().set_mutable_globals(["exile", "ui"]).set_disabled_builtins(["rawset", "tostring"])
}

/// `None` for a text that is too long to keep or has a mistake, which loading it as text reports best.
pub fn compile_cached(text: &str) -> Option<Arc<[u8]>> {
    let compiled = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    let known = compiled().get(Some(text).filter(|text| text.len() <= MAX_FILE_BYTES)?).cloned();
    known.or_else(|| {
        let bytecode: Arc<[u8]> = compiler().compile(text).ok()?.into();
        compiled().put(text.into(), bytecode.clone());
        Some(bytecode)
    })
}
