//! How the API is declared. One declaration in [`api!`] gives a member's binding, the check of its arguments, its
//! LuaLS type and its entry in the reference.

use super::types::{lua_type, may_be_omitted};
use crate::vm::{ScriptResult, TableMode, Vm, make_strict, prefix_path};
use exile_data::{EMPTY, Shape, Typed, Value, suggest};
use mlua::{Function, MultiValue, Table};
use smallvec::SmallVec;
use std::{any::Any, collections::BTreeSet, rc::Rc};

pub const DECLARE_EVENT_HINT: &str = "declare yours with `exile.declare.event`, and listen with `exile.on`";

/// The declaration of one function or property.
pub struct Member {
    pub name: &'static str,
    pub doc: &'static str,
    /// Whether scripts read the member rather than call it.
    pub is_property: bool,
    pub parameters: Vec<(&'static str, Shape)>,
    /// The LuaLS type of the result; empty for none.
    pub return_type: String,
}

/// A member with its implementation. `C` is the context that its table was created with.
pub struct Binding<C = ()> {
    pub member: Member,
    pub run: fn(&Vm, &C, &[Value]) -> ScriptResult<mlua::Value>,
}

/// A table of functions, or a class whose members take the object first. Only its own members can reach its
/// context `C`.
pub struct Api<C = ()> {
    pub name: &'static str,
    pub doc: &'static str,
    pub is_class: bool,
    pub bindings: Vec<Binding<C>>,
}

/// The declarations of an [`Api`], without its implementation.
pub struct ApiSection {
    pub name: &'static str,
    pub doc: &'static str,
    pub is_class: bool,
    pub members: Vec<&'static Member>,
}

impl<C> Api<C> {
    pub fn section(&'static self) -> ApiSection {
        let members = self.bindings.iter().map(|binding| &binding.member).collect();
        ApiSection { name: self.name, doc: self.doc, is_class: self.is_class, members }
    }

    fn member_names(&self) -> impl Iterator<Item = &str> {
        self.bindings.iter().map(|binding| binding.member.name)
    }

    pub fn binding(&self, name: &str) -> ScriptResult<&Binding<C>> {
        self.bindings.iter().find(|binding| binding.member.name == name).ok_or_else(|| {
            let hint = suggest(name, self.member_names());
            let advice = if hint.is_empty() { "; the reference lists its members" } else { "" };
            format!("`{}` has no `{name}`{hint}{advice}", self.name).into()
        })
    }
}

/// A Lua value that is handed over as it is. Its declaration gives its type with `as`.
pub struct RawValue(pub mlua::Value);

/// What a member can return to Lua.
pub trait ReturnValue {
    fn lua_type() -> String;

    fn into_lua(self, vm: &Vm) -> ScriptResult<mlua::Value>;
}

impl<T: Typed + Any> ReturnValue for T {
    fn lua_type() -> String {
        lua_type(&T::shape())
    }

    fn into_lua(self, vm: &Vm) -> ScriptResult<mlua::Value> {
        match (&self as &dyn Any).downcast_ref() {
            Some(point) => vm.write_point(*point),
            None => vm.write(&self.to_value(), TableMode::Copy),
        }
    }
}

impl ReturnValue for RawValue {
    fn lua_type() -> String {
        "any".into()
    }

    fn into_lua(self, _: &Vm) -> ScriptResult<mlua::Value> {
        Ok(self.0)
    }
}

/// Declares members: `get name(vm, ..) -> Type { .. }` is a property and `fn` a function. A
/// parameter is `name: Type [=> refinement(..)]`, as in `record!`. A first line `context name;` gives all members
/// the context of their table under that name.
macro_rules! api {
    (context $context:ident; $(
        $(#[doc = $doc:literal])+
        $form:ident $name:ident($vm:ident
            $(, $parameter:ident: $type:ty $(=> $($refine:ident($($argument:expr),*)).+)?)*)
            $(-> $return_type:ty $(as $lua_type:literal)?)? $body:block
    )*) => {
        vec![$($crate::api::Binding {
            member: $crate::api::Member {
                name: stringify!($name).trim_start_matches("r#"),
                doc: concat!($($doc),+).trim(),
                is_property: stringify!($form) == "get",
                parameters: vec![$((
                    stringify!($parameter),
                    <$type as exile_data::Typed>::shape() $($(.$refine($($argument),*))+)?,
                )),*],
                return_type: [$($($lua_type.to_owned(),)? <$return_type as $crate::api::ReturnValue>::lua_type())?]
                    .into_iter()
                    .next()
                    .unwrap_or_default(),
            },
            run: |$vm, $context, _values| {
                // Not every member uses the context.
                let _ = $context;
                let mut _values = _values.iter();
                $(let $parameter = _values.next().and_then(<$type as exile_data::Typed>::from_value);
                let $parameter = $parameter.ok_or(concat!("`", stringify!($parameter), "` cannot be read"))?;)*
                let body = || -> $crate::vm::ScriptResult<$crate::api::return_type!($($return_type)?)> { $body };
                $crate::api::ReturnValue::into_lua(body()?, $vm)
            },
        }),*]
    };
    ($($members:tt)*) => {
        $crate::api::api! { context _no_context; $($members)* }
    };
}

macro_rules! return_type {
    () => {
        ()
    };
    ($type:ty) => {
        $type
    };
}

pub(crate) use {api, return_type};

impl Member {
    /// Converts the arguments of a call, and checks them against the parameters.
    fn read_arguments(&self, vm: &Vm, mut arguments: MultiValue) -> ScriptResult<SmallVec<[Value; 4]>> {
        let name = self.name;
        self.insert_omitted_argument(&mut arguments);
        if arguments.iter().skip(self.parameters.len()).any(|extra| !extra.is_nil()) {
            let names: Vec<&str> =
                self.parameters.iter().map(|(name, _)| *name).filter(|name| *name != "this").collect();
            return Err(format!("too many arguments for `{name}({})`", names.join(", ")).into());
        }
        let mut values = SmallVec::new();
        for (position, (parameter, shape)) in self.parameters.iter().enumerate() {
            let argument = arguments.get(position).unwrap_or(&mlua::Nil);
            let is_menu = matches!(shape, Shape::Record(record) if record.name == "Menu");
            let mut value = if is_menu { vm.read_menu(argument)? } else { vm.read(parameter, argument)? };
            if value.is_nil() && may_be_omitted(shape) && matches!(shape, Shape::Record(_)) {
                value = EMPTY;
            }
            let flaws = shape.check(&mut value, &|kind: &str, written: &str| vm.resolve(kind, written));
            match flaws.into_iter().next() {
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
        Ok(values)
    }

    /// Inserts nil for an optional argument that is left out before a required function, as in `test.case(name,
    /// body)`.
    fn insert_omitted_argument(&self, arguments: &mut MultiValue) {
        let is_optional = |(_, shape): &(&str, Shape)| may_be_omitted(shape);
        let Some((last, others)) = self.parameters.split_last() else { return };
        if arguments.len() == others.len()
            && arguments.back().is_some_and(mlua::Value::is_function)
            && !is_optional(last)
            && let Some(gap) = others.iter().rposition(is_optional)
        {
            arguments.insert(gap, mlua::Nil);
        }
    }
}

impl<C> Binding<C> {
    pub fn call(&self, vm: &Vm, context: &C, arguments: MultiValue) -> ScriptResult<mlua::Value> {
        // Only `ui` and `test` have a context, and they act on it.
        vm.before_change(size_of::<C>() > 0)?;
        (self.run)(vm, context, &self.member.read_arguments(vm, arguments)?)
    }

    pub fn to_function(&'static self, vm: &Vm, context: Rc<C>) -> mlua::Result<Function> {
        vm.create_function(move |vm, arguments| self.call(vm, &context, arguments))
    }
}

/// A read-only table of an API's functions and properties, and of `extra`.
pub fn create_table<C>(
    vm: &Vm,
    api: &'static Api<C>,
    context: Rc<C>,
    extra: Vec<(&str, Table)>,
) -> ScriptResult<Table> {
    let table = vm.lua.create_table_from(extra)?;
    for binding in api.bindings.iter().filter(|binding| !binding.member.is_property) {
        table.raw_set(binding.member.name, binding.to_function(vm, context.clone())?)?;
    }
    let names: Vec<String> = table.pairs::<String, mlua::Value>().flatten().map(|(name, _)| name).collect();
    make_strict(vm, &table, move |vm, name| match api.binding(name) {
        Ok(property) => (property.run)(vm, &context, &[]),
        Err(_) => {
            let known: BTreeSet<&str> = names.iter().map(String::as_str).chain(api.member_names()).collect();
            Err(format!("`{}` has no `{name}`{}", api.name, suggest(name, known)).into())
        }
    })?;
    Ok(table)
}
