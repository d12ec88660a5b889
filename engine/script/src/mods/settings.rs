//! The settings that mods declare and players change. A change reloads the scripts, so to a script
//! a setting is a constant.

use exile_data::{EMPTY, Id, Shape, Value, record};

record! {
    /// Something that players can change on the mod screen. Its default decides its type.
    pub struct SettingSpec {
        /// What players read.
        label: String,
        /// True or false, a number, or one of `choices`.
        default: Value,
        /// The least number.
        min: f64 = 0,
        /// The greatest number.
        max: f64 = 100,
        /// By how much one click changes a number.
        step: f64 = 1 => range(0.0001, 1e9),
        /// The words to choose from.
        choices: Vec<String> = EMPTY => length(0, 64),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub id: Id,
    pub spec: SettingSpec,
    pub value: Value,
}

impl SettingSpec {
    /// Says why a value does not suit this setting.
    pub fn validation_error(&self, value: &Value) -> Option<String> {
        let shape = match self.default {
            Value::Bool(_) => Shape::Bool,
            Value::Number(_) => {
                Shape::Number { min: self.min, max: self.max, whole: self.step.fract() == 0.0 }
            }
            Value::Text(_) if !self.choices.is_empty() => Shape::Choice(self.choices.clone()),
            _ => return Some("must be true, false, a number or one of `choices`".into()),
        };
        let flaws = shape.check(&mut value.clone(), &|_: &str, name: &str| Ok(name.into()));
        flaws.first().map(ToString::to_string)
    }
}

impl Setting {
    /// The value after that many clicks on the mod screen.
    pub fn stepped(&self, clicks: i32) -> Value {
        let SettingSpec { min, max, step, choices, .. } = &self.spec;
        match &self.value {
            Value::Bool(flag) => Value::Bool(!flag),
            // Rounding keeps steps of 0.1 from piling up into 0.30000000000000004.
            Value::Number(number) => {
                (((number + step * f64::from(clicks)) * 1e6).round() / 1e6).clamp(*min, *max).into()
            }
            word => {
                let index =
                    choices.iter().position(|choice| *word == choice.as_str().into()).unwrap_or_default();
                choices[(index as i32 + clicks).rem_euclid(choices.len() as i32) as usize].as_str().into()
            }
        }
    }
}
