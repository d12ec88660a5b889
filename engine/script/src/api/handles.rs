//! The metatable of entities, zones and the canvas, which finds their members by name.

use super::{
    binding::{Api, Binding},
    canvas::CANVAS,
    entity::ENTITY,
    zone::ZONE,
};
use crate::vm::{Handle, ScriptResult, Vm};
use exile_data::Value;
use mlua::{Function, LightUserData, LuaString, MultiValue};
use rustc_hash::FxHashMap;
use std::{
    cell::RefCell,
    ffi::c_void,
    mem::{Discriminant, discriminant},
    rc::Rc,
};

/// Members by the address of their name, of which Lua has one copy. Holding the name keeps that address its own.
type MemberCache = RefCell<
    FxHashMap<(Discriminant<Handle>, *const c_void), (&'static Binding, Option<Function>, LuaString)>,
>;

impl Handle {
    /// The text for `tostring`, such as `<monster base:bone_hound 23>`.
    pub fn describe(self, vm: &Vm) -> String {
        let described = || -> ScriptResult<String> {
            let game = vm.game()?;
            Ok(match self {
                Self::Entity(id) => {
                    format!("<{} {} {}>", game.kind_of(id)?.word(), game.definition_of(id)?, id.0)
                }
                Self::Zone(id) => format!("<zone {} {}>", game.zone(id)?.definition, id.0),
                Self::Canvas => "<map>".into(),
            })
        };
        described().unwrap_or_else(|_| if self == Self::Canvas { "<map>" } else { "<gone>" }.into())
    }

    pub fn api(self) -> &'static Api {
        match self {
            Self::Entity(_) => &ENTITY,
            Self::Zone(_) => &ZONE,
            Self::Canvas => &CANVAS,
        }
    }

    /// Reads a member that is no method.
    pub fn property(self, vm: &Vm, name: &str) -> ScriptResult<mlua::Value> {
        self.read(vm, self.api().binding(name)?)
    }

    fn read(self, vm: &Vm, property: &Binding) -> ScriptResult<mlua::Value> {
        match self {
            Self::Entity(id) => (property.run)(vm, &(), &[Value::Entity(id)]),
            Self::Zone(id) => (property.run)(vm, &(), &[Value::Zone(id)]),
            Self::Canvas => (property.run)(vm, &(), &[]),
        }
    }

    /// The binding of a member. An entity's method comes with its function, which all entities share.
    fn find_binding(
        self,
        vm: &Vm,
        cache: &MemberCache,
        name: LuaString,
    ) -> ScriptResult<(&'static Binding, Option<Function>)> {
        let key = (discriminant(&self), name.to_pointer());
        if let Some((binding, function, _)) = cache.borrow().get(&key) {
            return Ok((binding, function.clone()));
        }
        let binding = self.api().binding(&name.to_str()?)?;
        let is_shared = matches!(self, Self::Entity(_)) && !binding.member.is_property;
        let function = is_shared.then(|| binding.to_function(vm, Rc::new(()))).transpose()?;
        cache.borrow_mut().insert(key, (binding, function.clone(), name));
        Ok((binding, function))
    }

    fn index(self, vm: &Vm, cache: &MemberCache, name: LuaString) -> ScriptResult<mlua::Value> {
        let (binding, function) = self.find_binding(vm, cache, name)?;
        match self {
            _ if binding.member.is_property => self.read(vm, binding),
            Self::Entity(_) => Ok(function.map_or(mlua::Nil, mlua::Value::Function)),
            Self::Zone(_) | Self::Canvas => {
                let key = (if let Self::Zone(id) = self { Some(id) } else { None }, binding.member.name);
                let cached = vm.caches.bound_methods.borrow().get(&key).cloned();
                let method = cached.map_or_else(|| self.bind(vm, binding), Ok)?;
                vm.caches.bound_methods.borrow_mut().insert(key, method.clone());
                Ok(mlua::Value::Function(method))
            }
        }
    }

    /// A method that knows its object, so that `zone.tile(x, y)` and `zone:tile(x, y)` both work.
    fn bind(self, vm: &Vm, binding: &'static Binding) -> mlua::Result<Function> {
        vm.create_function(move |vm, mut arguments: MultiValue| {
            if arguments.front().and_then(Self::from_lua) == Some(self) {
                arguments.pop_front();
            }
            if self != Self::Canvas {
                arguments.push_front(self.to_lua());
            }
            binding.call(vm, &(), arguments)
        })
    }
}

fn reject_assignment(name: &str) -> ScriptResult<()> {
    let advice = match name {
        "data" => "assign its fields instead, as in `it.data.count = 1`",
        "life" => "use `heal` or `hurt`",
        "at" => "use `teleport`",
        "name" => "use `rename`",
        "id" | "friendly" | "definition" => "use `become`, with another definition",
        "count" => "use `set_count`",
        "max_life" => "add an effect that multiplies `life`",
        _ => "methods change what is the engine's, and your own values go in its `data`",
    };
    Err(format!("`{name}` cannot be assigned; {advice}").into())
}

/// Gives all handles their members.
pub fn install_handle_metatable(vm: &Vm) -> ScriptResult<()> {
    let to_handle = |value: &mlua::Value| Handle::from_lua(value).ok_or("this is no entity, zone or map");
    let cache = MemberCache::default();
    let index = move |vm: &Vm, (this, name): (mlua::Value, mlua::Value)| match name {
        mlua::Value::String(name) => to_handle(&this)?.index(vm, &cache, name),
        other => Err(format!("members are named by text, not by a {}", other.type_name()).into()),
    };
    let metatable = vm.lua.create_table_from([
        ("__index", vm.create_unchecked_function(index)?),
        ("__newindex", vm.create_function(|_, (_, name): (mlua::Value, String)| reject_assignment(&name))?),
        ("__tostring", vm.create_function(move |vm, this| Ok(to_handle(&this)?.describe(vm)))?),
    ])?;
    metatable.set("__metatable", false)?;
    vm.lua.set_type_metatable::<LightUserData>(Some(metatable));
    Ok(())
}
