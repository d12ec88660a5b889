//! A debugger's expressions, which see the variables of a running function and act as its mod.

use super::data_path::{DataPath, table_key};
use crate::{
    syntax::Tokens,
    vm::{Detail, Handle, ScriptResult, Vm, is_identifier, origin_of, tracer::Suspended},
};
use full_moon::tokenizer::Symbol;
use mlua::{MultiValue, Value};
use std::{collections::BTreeMap, sync::Arc};

const MAX_CODE_BYTES: usize = 64 << 10;
const READ_ONLY: &str = "the debugger only looks; to change the game, use the console in its window";
const NO_DATA: &str = "only a value in `exile.state`, or in the `data` of an entity or a zone, can be followed; for the fields of an event, see `exile.trace`";

/// The mod of the function at a level of the stack.
pub(super) fn owner_at(vm: &Vm, level: usize) -> Arc<str> {
    let origin = vm.lua.inspect_stack(level, |debug| origin_of(&debug.source().source?, 0)).flatten();
    origin.unwrap_or_default().owner
}

pub(super) fn upvalues_at(vm: &Vm, level: usize) -> ScriptResult<Vec<(String, Value)>> {
    let function =
        vm.lua.inspect_stack(level, |debug| debug.function()).ok_or("that function has returned")?;
    Ok(vm.upvalues(&function)?)
}

fn has_call(tokens: &Tokens) -> bool {
    let may_be_function = |index| {
        tokens.name(index).is_some()
            || matches!(tokens.symbol(index), Some(Symbol::RightParen | Symbol::RightBracket))
    };
    let begins_arguments = |index| {
        tokens.is_string(index) || matches!(tokens.symbol(index), Some(Symbol::LeftParen | Symbol::LeftBrace))
    };
    (1..tokens.count()).any(|index| may_be_function(index - 1) && begins_arguments(index))
}

/// Runs an expression, or else statements. `finish` gets the results while the game is still as the code left it.
pub(super) fn evaluate<T>(
    vm: &Vm,
    level: usize,
    code: &str,
    finish: impl FnOnce(MultiValue) -> ScriptResult<T>,
) -> ScriptResult<T> {
    if code.len() > MAX_CODE_BYTES {
        return Err(format!("an expression has at most {} KiB", MAX_CODE_BYTES >> 10).into());
    }
    let tokens = Tokens::parse(code);
    let hero = vm.game().ok().and_then(|game| game.heroes().next());
    let mut variables: BTreeMap<String, Value> =
        hero.map(|hero| ("hero".into(), Handle::Entity(hero).to_lua())).into_iter().collect();
    variables.extend(upvalues_at(vm, level)?);
    variables.extend(vm.locals(level)?);
    variables.retain(|name, _| (0..tokens.count()).any(|index| tokens.name(index) == Some(name)));
    let (names, values): (Vec<String>, Vec<Value>) = variables.into_iter().unzip();

    let header = if names.is_empty() { String::new() } else { format!("local {} = ...;", names.join(", ")) };
    let owner = owner_at(vm, level);
    let compile = |body: &str| vm.compile(&owner, "(debugger)", &format!("{header} {body}"), None);
    let expression = compile(&format!("return {code}"));
    let only_reads = expression.is_ok() && !has_call(&tokens);
    let chunk = expression.or_else(|first| compile(code).map_err(|_| first.message))?;
    let run = || match vm.protected_call(&chunk, MultiValue::from_vec(values.clone())) {
        Ok(results) => finish(results),
        Err(problem) if problem.message.contains("readonly table") => Err(READ_ONLY.into()),
        Err(problem) => Err(problem.message.into()),
    };
    if only_reads { vm.look(run) } else { vm.look_guarded(&values, run) }
}

/// Splits `a.b` or `a[b]` into the table and the key, both as code.
fn split_index(code: &str) -> Option<(&str, String)> {
    let Some(inner) = code.strip_suffix(']') else {
        let (table, name) = code.rsplit_once('.')?;
        return is_identifier(name).then(|| (table, format!("{name:?}")));
    };
    let mut depth = 1;
    let start = inner.rfind(|letter| {
        depth += i32::from(letter == ']') - i32::from(letter == '[');
        depth == 0
    })?;
    Some((&inner[..start], inner[start + 1..].into()))
}

/// The place in a mod's data that an expression reads.
pub(super) fn data_path(vm: &Vm, level: usize, code: &str) -> ScriptResult<DataPath> {
    let find = |results: MultiValue| {
        let table = results.front().and_then(Value::as_table);
        Ok(table.and_then(|table| DataPath::find(vm, table, results.get(1).and_then(table_key))))
    };
    let code = code.trim();
    if let Some((table, key)) = split_index(code)
        && let Ok(Some(path)) = evaluate(vm, level, &format!("({table}), ({key})"), find)
    {
        return Ok(path);
    }
    Ok(evaluate(vm, level, &format!("({code})"), find)?.ok_or(NO_DATA)?)
}

impl Suspended<'_> {
    /// Whether an expression is true in the function whose line is about to run.
    pub fn holds(self, condition: &str) -> Result<bool, String> {
        let is_true = |results: MultiValue| {
            Ok(!matches!(results.front(), None | Some(Value::Nil | Value::Boolean(false))))
        };
        evaluate(&Vm::of(self.0), 0, condition, is_true).map_err(|error| error.0)
    }

    /// What an expression gives in the function whose line is about to run, with text left unquoted.
    pub fn text_of(self, code: &str) -> Result<String, String> {
        let vm = Vm::of(self.0);
        let text = |results: MultiValue| match results.front().unwrap_or(&Value::Nil) {
            Value::String(text) => Ok(text.to_string_lossy()),
            value => vm.describe(value, Detail::FULL),
        };
        evaluate(&vm, 0, code, text).map_err(|error| error.0)
    }
}
