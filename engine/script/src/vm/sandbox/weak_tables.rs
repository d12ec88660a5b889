//! Makes every table hold strongly. What a weak one holds depends on when garbage is collected, and so differs
//! from run to run.

use mlua::{Lua, ffi};

/// A script can set `__mode` on a metatable at any time, also after `setmetatable`, so no wrapper could see it. But
/// the collector looks the key up by the address of one interned string. Once that string has other letters, a
/// script's `"__mode"` is interned as a new one: a plain field. Metatables that have the old key stay weak.
#[allow(unsafe_code)]
pub fn disable(lua: &Lua) -> mlua::Result<()> {
    // SAFETY: the string is on this VM's heap, six bytes long and never freed before the VM. Rust holds no
    // reference to it, and Luau moves and unlinks strings by their stored hash, not by their letters.
    unsafe {
        lua.exec_raw("__mode", |state| {
            ffi::lua_tolstring(state, -1, std::ptr::null_mut()).cast_mut().write(0);
        })
    }
}
