//! Luau's debug interface, for which mlua has no safe functions. A traced file gets a breakpoint on every line, and
//! the tracer decides which of them matter.
#![expect(unsafe_code, reason = "mlua does not wrap breakpoints, single steps, locals or upvalues")]

use super::{
    Vm, VmState,
    sandbox::compiler,
    state::tracer::{Chunk, CodePoint, MAX_TRACED_LINES, Suspended, Tracer},
};
use exile_data::Problem;
use mlua::{Function, Lua, LuaOptions, MultiValue, StdLib, ffi};
use std::{
    ffi::{CStr, c_char, c_int},
    rc::Rc,
};

/// Puts a breakpoint on each line of a chunk that has code, and returns those lines.
fn break_on_every_line(lua: &Lua, chunk: &Function) -> mlua::Result<Vec<u32>> {
    let mut lines = Vec::new();
    // SAFETY: the only argument is a Lua function, as `lua_breakpoint` requires. It returns the line that it chose.
    unsafe {
        lua.exec_raw::<()>(chunk, |state| {
            let mut line = ffi::lua_breakpoint(state, 1, 1, 1);
            while line > 0 {
                lines.push(line as u32);
                line = ffi::lua_breakpoint(state, 1, line + 1, 1);
            }
        })?;
    }
    Ok(lines)
}

/// The lines of a text at which a tracer would hear of it.
pub fn executable_lines(text: &str) -> Result<Vec<u32>, String> {
    if text.lines().count() > MAX_TRACED_LINES {
        return Err(format!("a file of more than {MAX_TRACED_LINES} lines cannot be traced"));
    }
    let find = || {
        let lua = Lua::new_with(StdLib::NONE, LuaOptions::new())?;
        let source = lua.load(super::sandbox::without_shebang(text)).set_name("=").set_compiler(compiler());
        break_on_every_line(&lua, &source.set_mode(mlua::chunk::ChunkMode::Text).into_function()?)
    };
    find().map_err(|error| error.to_string())
}

/// Calls the tracer for the function that is running.
///
/// # Safety
/// Luau must have called a hook of a [`Vm`] with these arguments.
unsafe fn report(
    state: *mut ffi::lua_State,
    record: *mut ffi::lua_Debug,
    call: fn(&dyn Tracer, Suspended, CodePoint),
) {
    // SAFETY: a hook gets a valid state and record, and level 0 is a Lua function, whose source is a C string.
    let (lua, source, line, depth) = unsafe {
        let line = (*record).currentline as u32;
        ffi::lua_getinfo(state, 0, c"s".as_ptr(), record);
        (Lua::get_or_init_from_ptr(state), CStr::from_ptr((*record).source), line, ffi::lua_stackdepth(state))
    };
    let Some(vm) = lua.app_data_ref::<Rc<VmState>>().map(|vm| vm.clone()) else { return };
    let chunk = vm.debugging.chunks.borrow().get(source.to_bytes()).copied();
    if let (Some(tracer), Some(chunk), false) = (&vm.debugging.tracer, chunk, vm.debugging.is_looking.get()) {
        call(&**tracer, Suspended(lua), CodePoint { chunk, line, depth: depth as u32 });
    }
}

unsafe extern "C-unwind" fn on_line(state: *mut ffi::lua_State, record: *mut ffi::lua_Debug) {
    // SAFETY: this is a hook.
    unsafe { report(state, record, |tracer, vm, at| tracer.line(vm, at)) }
}

unsafe extern "C-unwind" fn on_instruction(state: *mut ffi::lua_State, record: *mut ffi::lua_Debug) {
    // SAFETY: this is a hook.
    unsafe { report(state, record, |tracer, vm, at| tracer.instruction(vm, at)) }
}

impl Vm {
    /// The tracer, unless it is its own expression that runs.
    fn active_tracer(&self) -> Option<&dyn Tracer> {
        self.debugging.tracer.as_deref().filter(|_| !self.debugging.is_looking.get())
    }

    /// Makes a mod's file report its lines, if there is a tracer that wants them.
    pub(super) fn trace_chunk(&self, owner: &str, file: &str, chunk: &Function) -> mlua::Result<()> {
        let Some(tracer) = self.active_tracer().filter(|tracer| tracer.traces(owner)) else { return Ok(()) };
        let Some(package) = self.mods.get(owner) else { return Ok(()) };
        let Some(source) = package.file(file).filter(|it| it.text.lines().count() <= MAX_TRACED_LINES) else {
            return Ok(());
        };
        let lines = break_on_every_line(&self.lua, chunk)?;
        let id = tracer.chunk_loaded(Chunk {
            owner,
            location: &package.location,
            file,
            text: &source.text,
            lines,
        });
        self.debugging.chunks.borrow_mut().insert(format!("={owner}/{file}").into_bytes().into(), id);
        // SAFETY: mlua uses neither callback, and they live as long as the program.
        unsafe {
            self.lua.exec_raw((), |state| {
                (*ffi::lua_callbacks(state)).debugbreak = Some(on_line);
                (*ffi::lua_callbacks(state)).debugstep = Some(on_instruction);
            })
        }
    }

    /// Makes a call into Lua, and tells the tracer if it is the outermost one.
    pub(super) fn trace_call<T>(&self, call: impl FnOnce() -> T) -> T {
        let Some(tracer) = self.active_tracer().filter(|_| self.lua.inspect_stack(0, |_| ()).is_none())
        else {
            return call();
        };
        let wants_instructions = tracer.begin_call(Suspended(&self.lua));
        // SAFETY: this only sets a flag. It fails only without memory, and so will the call.
        let _ = unsafe {
            self.lua.exec_raw::<()>((), |state| ffi::lua_singlestep(state, wants_instructions.into()))
        };
        let result = call();
        tracer.end_call(Suspended(&self.lua));
        result
    }

    pub(super) fn trace_error(&self, problem: &Problem) {
        let Some(tracer) = self.active_tracer() else { return };
        if let Some((_, at)) = self.code_points().into_iter().next() {
            tracer.error(Suspended(&self.lua), at, problem);
        }
    }

    /// The running functions of traced files, innermost first, each with its level in the stack.
    pub fn code_points(&self) -> Vec<(usize, CodePoint)> {
        let chunks = self.debugging.chunks.borrow();
        let place = |debug: &mlua::debug::Debug| {
            Some((*chunks.get(debug.source().source?.as_bytes())?, debug.current_line()?))
        };
        let places: Vec<_> = (0..).map_while(|level| self.lua.inspect_stack(level, place)).collect();
        let point = |(level, place): (usize, &Option<_>)| {
            let &(chunk, line) = place.as_ref()?;
            Some((level, CodePoint { chunk, line: line as u32, depth: (places.len() - level) as u32 }))
        };
        places.iter().enumerate().filter_map(point).collect()
    }

    /// The locals in scope at a level of the stack, in the order of their declarations.
    pub fn locals(&self, level: usize) -> mlua::Result<Vec<(String, mlua::Value)>> {
        // SAFETY: a level or an index that is not there gives null. The protected call adds one level.
        self.variables((), |state, index| unsafe { ffi::lua_getlocal(state, level as c_int + 1, index) })
    }

    pub fn upvalues(&self, function: &Function) -> mlua::Result<Vec<(String, mlua::Value)>> {
        // SAFETY: the function is the first value on the stack, and an index that is not there gives null.
        self.variables(function, |state, index| unsafe { ffi::lua_getupvalue(state, 1, index) })
    }

    /// `push` pushes the variable with an index and returns its name, or returns null after the last one.
    fn variables(
        &self,
        arguments: impl mlua::IntoLuaMulti,
        push: impl Fn(*mut ffi::lua_State, c_int) -> *const c_char,
    ) -> mlua::Result<Vec<(String, mlua::Value)>> {
        let mut names = Vec::new();
        // SAFETY: there is room for each value before it is pushed, and each name is a C string.
        let mut values: MultiValue = unsafe {
            self.lua.exec_raw(arguments, |state| {
                while ffi::lua_checkstack(state, 2) != 0 {
                    let name = push(state, names.len() as c_int + 1);
                    if name.is_null() {
                        break;
                    }
                    names.push(CStr::from_ptr(name).to_string_lossy().into_owned());
                }
            })?
        };
        let argument_count = values.len() - names.len();
        Ok(names.into_iter().zip(values.drain(argument_count..)).collect())
    }
}
