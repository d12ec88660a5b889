//! The error of a call from Lua, and the messages of Lua's own errors.

use super::{location::origin_of, memory::out_of_memory};
use exile_data::Problem;
use exile_map::GridError;
use exile_sim::SimError;

/// Why a call from Lua failed. It becomes a Lua error at the caller's line.
#[derive(Debug)]
pub struct ScriptError(pub String);

pub type ScriptResult<T> = Result<T, ScriptError>;

macro_rules! impl_from_display {
    ($($cause:ty),*) => {$(
        impl From<$cause> for ScriptError {
            fn from(cause: $cause) -> Self {
                Self(cause.to_string())
            }
        }
    )*};
}

impl_from_display!(String, &str, SimError, GridError);

impl From<mlua::Error> for ScriptError {
    fn from(error: mlua::Error) -> Self {
        Self(error_message(&error))
    }
}

impl From<ScriptError> for mlua::Error {
    fn from(error: ScriptError) -> Self {
        Self::RuntimeError(error.0)
    }
}

impl ScriptError {
    /// For a failure during loading that no line of a mod caused.
    pub fn into_problems(self) -> Vec<Problem> {
        vec![Problem::new(self.0)]
    }
}

const MAX_MESSAGE_CHARS: usize = 2000;

pub fn error_message(error: &mlua::Error) -> String {
    match error {
        mlua::Error::CallbackError { cause, .. } | mlua::Error::BadArgument { cause, .. } => {
            error_message(cause)
        }
        mlua::Error::MemoryError(_) => out_of_memory(),
        mlua::Error::RuntimeError(message) | mlua::Error::SyntaxError { message, .. } => {
            message.split("\nstack traceback:").next().unwrap_or_default().into()
        }
        other => other.to_string(),
    }
}

pub fn error_value_message(error: &mlua::Value) -> String {
    match error {
        mlua::Value::Error(error) => error_message(error),
        mlua::Value::String(text) if *text == "not enough memory" => out_of_memory(),
        mlua::Value::String(text) => text.to_string_lossy(),
        other => format!("an error was raised with a {} instead of a message", other.type_name()),
    }
}

/// Turns a message into a problem, whose origin is the `mod/file.lua:12: ` that Lua puts before it.
pub fn parse_error(message: &str) -> Problem {
    let parts = message.split_once(": ").and_then(|(location, rest)| {
        let (chunk, line) = location.rsplit_once(':')?;
        let line = line.parse().ok()?;
        Some((origin_of(&format!("={chunk}"), line), rest))
    });
    let (origin, message) = parts.unwrap_or((None, message));
    Problem { origin, ..Problem::new(message.chars().take(MAX_MESSAGE_CHARS).collect::<String>()) }
}
