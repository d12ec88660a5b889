//! Compiles Lua, and keeps the result, so that a reload compiles only the files that have changed.

use crate::mods::{INTERFACE_ENTRY, ModSet, RULES_ENTRY};
use exile_os::threads::{self, Task};
use lru::LruCache;
use mlua::chunk::Compiler;
use std::{
    num::NonZeroUsize,
    sync::{
        Arc, LazyLock, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};

const MAX_FILES: NonZeroUsize = NonZeroUsize::new(1024).unwrap();
/// Longer files are not cached, or the cache could grow too large.
const MAX_FILE_BYTES: usize = 64 << 10;
/// The compiler recurses as deeply as a script nests.
const STACK_BYTES: usize = 8 << 20;

/// Bytecode by source text. Nothing but the compiler's own output is ever loaded as bytecode.
static CACHE: LazyLock<Mutex<LruCache<String, Arc<[u8]>>>> =
    LazyLock::new(|| Mutex::new(LruCache::new(MAX_FILES)));

pub fn compiler() -> Compiler {
    // Properties such as `exile.state` and `ui.saves` change, so no chunk may look them up once and for all.
    let compiler =
        Compiler::new().set_mutable_globals(["exile", "ui"]).set_disabled_builtins(["rawset", "tostring"]);
    // This level keeps the names of locals. It also decides which closures are shared, and so their slots, which is
    // why it must be the same with a debugger and without.
    compiler.set_debug_level(2)
}

/// Lua skips a first line such as `#!/usr/bin/env lua`.
pub fn without_shebang(text: &str) -> &str {
    if text.starts_with("#!") { &text[text.find('\n').unwrap_or(text.len())..] } else { text }
}

/// The bytecode of a text. `None` if the text is too long to cache, or has a syntax error, which loading it as text
/// reports best.
pub fn compile_cached(text: &str) -> Option<Arc<[u8]>> {
    if text.len() > MAX_FILE_BYTES {
        return None;
    }
    let cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(bytecode) = cache().get(text) {
        return Some(bytecode.clone());
    }
    let bytecode: Arc<[u8]> = compiler().compile(text).ok()?.into();
    cache().put(text.into(), bytecode.clone());
    Some(bytecode)
}

/// During a program's first load, another core compiles the game's scripts before they are asked for. That is half of
/// such a load. Later loads find them cached.
pub fn compile_ahead(mods: &ModSet) -> Option<Task<()>> {
    static HAS_RUN: AtomicBool = AtomicBool::new(false);
    if threads::core_count() == 1 || HAS_RUN.swap(true, Ordering::Relaxed) {
        return None;
    }
    let mods = mods.clone();
    let compile = move || {
        let Some(first) = mods.iter().next() else { return };
        for file in [RULES_ENTRY, INTERFACE_ENTRY].into_iter().flat_map(|entry| first.scripts_in_order(entry))
        {
            compile_cached(without_shebang(&file.text));
        }
    };
    threads::spawn_thread("compile scripts", Some(STACK_BYTES), compile).ok()
}
