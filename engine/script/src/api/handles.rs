//! Entities, zones and the map being drawn, as Lua holds them: a number, and members by name.
//! They are light userdata, so that no address gets into the order of a table that has them as keys.

use super::{ApiSection, Member, canvas::CANVAS, entity::ENTITY, zone::ZONE};
use crate::vm::{Outcome, Vm};
use exile_data::{EntityId, Value, ZoneId};
use mlua::{Function, LightUserData, LuaString, MultiValue};
use rustc_hash::FxHashMap;
use std::{
    cell::RefCell,
    ffi::c_void,
    mem::{Discriminant, discriminant},
};

/// By the address of a name, of which Lua has one copy. Holding the name keeps that address its own.
pub type MemberCache =
    RefCell<FxHashMap<(Discriminant<Handle>, *const c_void), (&'static Member, Option<Function>, LuaString)>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handle {
    Entity(EntityId),
    Zone(ZoneId),
    Canvas,
}

impl Handle {
    pub fn to_lua(self) -> mlua::Value {
        let number = match self {
            Self::Entity(id) => id.0 as usize * 4 + 1,
            Self::Zone(id) => id.0 as usize * 4 + 2,
            Self::Canvas => 3,
        };
        mlua::Value::LightUserData(LightUserData(std::ptr::without_provenance_mut(number)))
    }

    pub fn from_lua(value: &mlua::Value) -> Option<Self> {
        let number = value.as_light_userdata()?.0.addr();
        match (number % 4, (number / 4) as u32) {
            (1, id) => Some(Self::Entity(EntityId(id))),
            (2, id) => Some(Self::Zone(ZoneId(id))),
            (3, _) => Some(Self::Canvas),
            _ => None,
        }
    }

    pub fn section(self) -> &'static ApiSection {
        match self {
            Self::Entity(_) => &ENTITY,
            Self::Zone(_) => &ZONE,
            Self::Canvas => &CANVAS,
        }
    }

    /// Such as `<monster base:bone_hound 23>`.
    pub fn describe(self, vm: &Vm) -> String {
        let described = || -> Outcome<String> {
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

    /// The member, and for an entity's method its function.
    fn member(self, vm: &Vm, name: LuaString) -> Outcome<(&'static Member, Option<Function>)> {
        let key = (discriminant(&self), name.to_pointer());
        if let Some((member, function, _)) = vm.members.borrow().get(&key) {
            return Ok((member, function.clone()));
        }
        let member = self.section().member(&name.to_str()?)?;
        let is_shared = matches!(self, Self::Entity(_)) && !member.is_property;
        let function = is_shared.then(|| member.to_function(vm)).transpose()?;
        vm.members.borrow_mut().insert(key, (member, function.clone(), name));
        Ok((member, function))
    }

    fn index(self, vm: &Vm, name: LuaString) -> Outcome<mlua::Value> {
        let (member, function) = self.member(vm, name)?;
        match self {
            Self::Entity(id) if member.is_property => (member.run)(vm, &[Value::Entity(id)]),
            Self::Zone(id) if member.is_property => (member.run)(vm, &[Value::Zone(id)]),
            Self::Canvas if member.is_property => (member.run)(vm, &[]),
            Self::Entity(_) => Ok(function.map_or(mlua::Nil, mlua::Value::Function)),
            Self::Zone(_) | Self::Canvas => {
                let key = (if let Self::Zone(id) = self { Some(id) } else { None }, member.name);
                let known = vm.bound_methods.borrow().get(&key).cloned();
                let method = known.map_or_else(|| self.bind(vm, member), Ok)?;
                vm.bound_methods.borrow_mut().insert(key, method.clone());
                Ok(mlua::Value::Function(method))
            }
        }
    }

    /// A method that knows its object, so that `zone.tile(x, y)` and `zone:tile(x, y)` both work.
    fn bind(self, vm: &Vm, member: &'static Member) -> mlua::Result<Function> {
        vm.create_function(move |vm, mut arguments: MultiValue| {
            if arguments.front().and_then(Self::from_lua) == Some(self) {
                arguments.pop_front();
            }
            if self != Self::Canvas {
                arguments.push_front(self.to_lua());
            }
            member.call(vm, arguments)
        })
    }
}

fn reject_assignment(name: &str) -> Outcome<()> {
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
pub fn install(vm: &Vm) -> Outcome<()> {
    let known = |value: &mlua::Value| Handle::from_lua(value).ok_or("this is no entity, zone or map");
    let index = move |vm: &Vm, (this, name): (mlua::Value, mlua::Value)| match name {
        mlua::Value::String(name) => known(&this)?.index(vm, name),
        other => Err(format!("members are named by text, not by a {}", other.type_name()).into()),
    };
    let rules = vm.lua.create_table_from([
        ("__index", vm.create_unchecked_function(index)?),
        ("__newindex", vm.create_function(|_, (_, name): (mlua::Value, String)| reject_assignment(&name))?),
        ("__tostring", vm.create_function(move |vm, this| Ok(known(&this)?.describe(vm)))?),
    ])?;
    rules.set("__metatable", false)?;
    vm.lua.set_type_metatable::<LightUserData>(Some(rules));
    Ok(())
}
