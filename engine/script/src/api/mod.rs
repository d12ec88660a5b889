//! The Lua API. Each function is declared once, with [`api!`], and that one declaration gives its
//! binding, the check of its arguments, its LuaLS type and its entry in the reference.

mod canvas;
pub mod definitions;
mod entity;
mod exile;
pub mod handles;
mod patch_all;
mod zone;

use crate::vm::{
    Outcome, Vm,
    convert::{TableMode, prefix_path},
    make_strict,
};
use exile_data::{EMPTY, Shape, Typed, Value, suggest};
use mlua::{Function, MultiValue, Table};
use smallvec::SmallVec;
use std::{any::Any, sync::LazyLock};

pub const DECLARE_EVENT_HINT: &str = "declare yours with `exile.declare.event`, and listen with `exile.on`";

pub struct Member {
    pub name: &'static str,
    pub doc: &'static str,
    /// A property is read, where a function is called.
    pub is_property: bool,
    pub parameters: Vec<(&'static str, Shape)>,
    /// The LuaLS type of its answer; empty for none.
    pub answer: String,
    pub run: fn(&Vm, &[Value]) -> Outcome<mlua::Value>,
}

/// A table of functions, or a class whose members take the object first.
pub struct ApiSection {
    pub name: &'static str,
    pub doc: &'static str,
    pub is_class: bool,
    pub members: Vec<Member>,
}

impl ApiSection {
    pub fn member(&self, name: &str) -> Outcome<&Member> {
        self.members.iter().find(|member| member.name == name).ok_or_else(|| {
            let hint = suggest(name, self.members.iter().map(|member| member.name));
            let advice = if hint.is_empty() { "; the reference lists its members" } else { "" };
            format!("`{}` has no `{name}`{hint}{advice}", self.name).into()
        })
    }
}

pub fn sections() -> [&'static ApiSection; 7] {
    [
        &exile::EXILE,
        &exile::DECLARE,
        &zone::ZONE,
        &entity::ENTITY,
        &canvas::CANVAS,
        &crate::interface::UI,
        &crate::testing::TEST,
    ]
    .map(LazyLock::force)
}

/// The records that are handed to scripts and never taken from them.
pub fn output_shapes() -> Vec<Shape> {
    [zone::FoundPath::shape()].into_iter().chain(crate::interface::output_shapes()).collect()
}

/// A Lua value that is handed over as it is. Its declaration gives its type with `as`.
pub struct RawValue(pub mlua::Value);

pub trait Answer {
    fn lua_type() -> String;

    fn into_lua(self, vm: &Vm) -> Outcome<mlua::Value>;
}

impl<T: Typed + Any> Answer for T {
    fn lua_type() -> String {
        crate::reference::lua_type(&T::shape())
    }

    fn into_lua(self, vm: &Vm) -> Outcome<mlua::Value> {
        match (&self as &dyn Any).downcast_ref() {
            Some(point) => vm.write_point(*point),
            None => vm.write(&self.to_value(), TableMode::Copy),
        }
    }
}

impl Answer for RawValue {
    fn lua_type() -> String {
        "any".into()
    }

    fn into_lua(self, _: &Vm) -> Outcome<mlua::Value> {
        Ok(self.0)
    }
}

/// Declares members: `get name(vm, ..) -> Type { .. }` is a property and `fn` a function. A
/// parameter is `name: Type [=> refinement(..)]`, as in `record!`.
macro_rules! api {
    ($(
        $(#[doc = $doc:literal])+
        $form:ident $name:ident($vm:ident
            $(, $parameter:ident: $type:ty $(=> $($refine:ident($($argument:expr),*)).+)?)*)
            $(-> $answer:ty $(as $lua_type:literal)?)? $body:block
    )*) => {
        vec![$($crate::api::Member {
            name: stringify!($name).trim_start_matches("r#"),
            doc: concat!($($doc),+).trim(),
            is_property: stringify!($form) == "get",
            parameters: vec![$((
                stringify!($parameter),
                <$type as exile_data::Typed>::shape() $($(.$refine($($argument),*))+)?,
            )),*],
            answer: [$($($lua_type.to_owned(),)? <$answer as $crate::api::Answer>::lua_type())?]
                .into_iter()
                .next()
                .unwrap_or_default(),
            run: |$vm, _values| {
                let mut _values = _values.iter();
                $(let $parameter = _values.next().and_then(<$type as exile_data::Typed>::from_value);
                let $parameter = $parameter.ok_or(concat!("`", stringify!($parameter), "` cannot be read"))?;)*
                let body = || -> $crate::vm::Outcome<$crate::api::answer!($($answer)?)> { $body };
                $crate::api::Answer::into_lua(body()?, $vm)
            },
        }),*]
    };
}

macro_rules! answer {
    () => {
        ()
    };
    ($type:ty) => {
        $type
    };
}

pub(crate) use {answer, api};

impl Member {
    /// Checks the arguments and runs it.
    pub fn call(&self, vm: &Vm, mut arguments: MultiValue) -> Outcome<mlua::Value> {
        let name = self.name;
        self.insert_omitted_argument(&mut arguments);
        if arguments.iter().skip(self.parameters.len()).any(|extra| !extra.is_nil()) {
            let names: Vec<&str> =
                self.parameters.iter().map(|(name, _)| *name).filter(|name| *name != "this").collect();
            return Err(format!("too many arguments for `{name}({})`", names.join(", ")).into());
        }
        let mut values = SmallVec::<[Value; 4]>::new();
        for (position, (parameter, shape)) in self.parameters.iter().enumerate() {
            let argument = arguments.get(position).unwrap_or(&mlua::Nil);
            let is_menu = matches!(shape, Shape::Record(record) if record.name == "Menu");
            let mut value = if is_menu { vm.read_menu(argument)? } else { vm.read(parameter, argument)? };
            if value.is_nil() && crate::reference::may_be_omitted(shape) && matches!(shape, Shape::Record(_))
            {
                value = EMPTY;
            }
            match shape
                .check(&mut value, &|kind: &str, written: &str| vm.resolve(kind, written))
                .into_iter()
                .next()
            {
                Some(_) if *parameter == "this" => {
                    return Err(format!("call it with a colon, as in `it:{name}(...)`").into());
                }
                Some(_) if matches!(value, Value::Function(_)) && *parameter == "event" => {
                    return Err(format!(
                        "`{name}` takes the name of an event, since a function cannot be saved; {DECLARE_EVENT_HINT}"
                    )
                    .into());
                }
                Some(flaw) => return Err(format!("{name}: {}", prefix_path(parameter, flaw)).into()),
                None => values.push(value),
            }
        }
        (self.run)(vm, &values)
    }

    /// An argument that may be left out can be so before a required function too, as in `test.case(name, body)`.
    fn insert_omitted_argument(&self, arguments: &mut MultiValue) {
        let is_optional = |(_, shape): &(&str, Shape)| crate::reference::may_be_omitted(shape);
        let Some((last, others)) = self.parameters.split_last() else { return };
        if arguments.len() == others.len()
            && arguments.back().is_some_and(mlua::Value::is_function)
            && !is_optional(last)
            && let Some(gap) = others.iter().rposition(is_optional)
        {
            arguments.insert(gap, mlua::Nil);
        }
    }

    pub fn to_function(&'static self, vm: &Vm) -> mlua::Result<Function> {
        vm.create_function(|vm, arguments| self.call(vm, arguments))
    }
}

/// A read-only table of a section's functions and properties, and of `extra`.
pub fn create_table(vm: &Vm, section: &'static ApiSection, extra: Vec<(&str, Table)>) -> Outcome<Table> {
    let table = vm.lua.create_table_from(extra)?;
    for member in section.members.iter().filter(|member| !member.is_property) {
        table.raw_set(member.name, member.to_function(vm)?)?;
    }
    let names: Vec<String> = table.pairs::<String, mlua::Value>().flatten().map(|(name, _)| name).collect();
    make_strict(vm, &table, move |vm, name| match section.member(name) {
        Ok(property) => (property.run)(vm, &[]),
        Err(_) => {
            let known =
                names.iter().map(String::as_str).chain(section.members.iter().map(|member| member.name));
            let known: std::collections::BTreeSet<&str> = known.collect();
            Err(format!("`{}` has no `{name}`{}", section.name, suggest(name, known)).into())
        }
    })?;
    Ok(table)
}

/// Adds `exile` to the globals.
pub fn install(vm: &Vm, globals: &Table) -> Outcome<()> {
    handles::install(vm)?;
    let mut extra = definitions::create_tables(vm)?;
    extra.push(("declare", create_table(vm, &exile::DECLARE, Vec::new())?));
    let exile = create_table(vm, &exile::EXILE, extra)?;
    exile.set_readonly(false);
    exile.raw_set(
        "sorted_pairs",
        vm.lua.load(include_str!("sorted_pairs.lua")).set_name("=prelude").eval::<Function>()?,
    )?;
    exile.raw_set("try", vm.create_function(Vm::try_call)?)?;
    Ok(globals.set("exile", exile)?)
}
