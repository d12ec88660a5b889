//! Entities, zones and the map being drawn, as Lua holds them: a number, and members by name.

use super::{Member, Section, canvas::CANVAS, entity::ENTITY, zone::ZONE};
use crate::vm::{Outcome, Vm};
use exile_data::{EntityId, Value, ZoneId};
use mlua::{AnyUserData, LuaString, MetaMethod, MultiValue, UserData, UserDataMethods};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handle {
    Entity(EntityId),
    Zone(ZoneId),
    Canvas,
}

impl Handle {
    pub fn section(self) -> &'static Section {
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

    fn index(self, vm: &Vm, this: AnyUserData, name: &str) -> Outcome<mlua::Value> {
        let member = self.section().member(name)?;
        match self {
            Self::Entity(id) if member.is_property => (member.run)(vm, vec![Value::Entity(id)]),
            Self::Zone(id) if member.is_property => (member.run)(vm, vec![Value::Zone(id)]),
            Self::Canvas if member.is_property => (member.run)(vm, Vec::new()),
            Self::Entity(_) => {
                vm.cached(member.name.into(), || Ok(mlua::Value::Function(member.function(vm)?)))
            }
            Self::Zone(_) | Self::Canvas => {
                if this.user_value::<mlua::Value>()?.is_nil() {
                    this.set_user_value(vm.lua.create_table()?)?;
                }
                let methods: mlua::Table = this.user_value()?;
                if !methods.contains_key(name)? {
                    methods.raw_set(name, self.bind(vm, member)?)?;
                }
                Ok(methods.raw_get(name)?)
            }
        }
    }

    /// A method that knows its object, so that `zone.tile(x, y)` and `zone:tile(x, y)` both work.
    fn bind(self, vm: &Vm, member: &'static Member) -> mlua::Result<mlua::Function> {
        vm.function(move |vm, mut arguments: MultiValue| {
            let first = arguments.front().and_then(mlua::Value::as_userdata);
            if first.is_some_and(|first| first.borrow::<Self>().is_ok_and(|first| *first == self)) {
                arguments.pop_front();
            }
            if let Self::Zone(id) = self {
                arguments.push_front(vm.write(&Value::Zone(id), crate::vm::convert::Form::Copy)?);
            }
            member.call(vm, arguments)
        })
    }
}

impl UserData for Handle {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_meta_function(MetaMethod::Index, |lua, (this, name): (AnyUserData, LuaString)| {
            let handle = *this.borrow::<Self>()?;
            Ok(handle.index(&Vm::of(lua), this, &name.to_str()?)?)
        });
        methods.add_meta_method(MetaMethod::NewIndex, |_, _, name: String| -> mlua::Result<()> {
            let advice = match name.as_str() {
                "data" => "assign its fields instead, as in `it.data.count = 1`",
                "life" => "use `heal` or `hurt`",
                "at" => "use `teleport`",
                "name" => "use `rename`",
                "id" | "friendly" | "definition" => "use `become`, with another definition",
                "count" => "use `set_count`",
                "max_life" => "add an effect that multiplies `life`",
                _ => "methods change what is the engine's, and your own values go in its `data`",
            };
            Err(mlua::Error::runtime(format!("`{name}` cannot be assigned; {advice}")))
        });
        methods.add_meta_method(MetaMethod::Eq, |_, this, other: AnyUserData| {
            Ok(other.borrow::<Self>().is_ok_and(|other| *other == *this))
        });
        methods.add_meta_method(MetaMethod::ToString, |lua, this, ()| Ok(this.describe(&Vm::of(lua))));
    }
}
