//! Entities, zones and the canvas as Lua holds them. They are light userdata made from their numbers, so that no
//! address gets into the order of a table that has them as keys.

use exile_data::{EntityId, ZoneId};
use mlua::LightUserData;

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
}
