//! Checks that involve more than one field or definition.

use super::{Content, Input, InputAction};
use exile_data::{Id, ShapeError, ValuePath};
use std::collections::BTreeMap;

/// A problem with a definition that has the right shape.
#[derive(Debug)]
pub struct Conflict {
    pub kind: &'static str,
    pub id: Option<Id>,
    pub flaw: ShapeError,
}

impl Conflict {
    fn in_field(kind: &'static str, id: &Id, field: &str, message: String) -> Self {
        let flaw = ShapeError { path: ValuePath(vec![field.into()]), message };
        Self { kind, id: Some(id.clone()), flaw }
    }
}

impl Content {
    /// The problems that do not stop the game: keys that are bound to two inputs.
    pub fn warnings(&self) -> Vec<Conflict> {
        let mut inputs: Vec<(&Id, &Input)> = self.inputs.iter().collect();
        inputs.sort_by_key(|(id, _)| id.owner() != exile_data::BASE_MOD);
        let mut owners = BTreeMap::new();
        let mut warnings = Vec::new();
        for (id, input) in inputs {
            for key in &input.keys {
                let owner: &Id = owners.entry(key).or_insert(id);
                if owner != id {
                    let message = format!("has {key:?}, and so has `{owner}`");
                    warnings.push(Conflict::in_field("input", id, "keys", message));
                }
            }
        }
        warnings
    }

    /// The problems that stop the definitions from being used.
    pub fn conflicts(&self) -> Vec<Conflict> {
        let mut conflicts = duplicate_codes("tile", self.tiles.iter().map(|(id, tile)| (id, tile.code)));
        conflicts.extend(duplicate_codes("biome", self.biomes.iter().map(|(id, biome)| (id, biome.code))));
        for (id, _) in self.zones.iter().filter(|(_, plan)| plan.generate.is_none() && plan.map.is_none()) {
            conflicts.push(Conflict::in_field("zone", id, "generate", "is missing, and so is `map`".into()));
        }
        for (id, input) in self.inputs.iter() {
            let named = usize::from(input.slot.is_some()) + usize::from(input.skill.is_some());
            if named != usize::from(input.does == InputAction::Skill) {
                let message = "must be \"skill\" if, and only if, one of `slot` and `skill` is given".into();
                conflicts.push(Conflict::in_field("input", id, "does", message));
            }
        }
        let message = match self.games.ids() {
            [_] => return conflicts,
            [] => "no mod defines a game; one must call `exile.define.game`".into(),
            [first, ..] => format!("is a second game beside `{first}`; patch or remove that one"),
        };
        let flaw = ShapeError { path: ValuePath::default(), message };
        conflicts.push(Conflict { kind: "game", id: self.games.ids().last().cloned(), flaw });
        conflicts
    }
}

fn duplicate_codes<'a>(
    kind: &'static str,
    codes: impl Iterator<Item = (&'a Id, Option<u8>)>,
) -> Vec<Conflict> {
    let mut codes: Vec<(&Id, u8)> = codes.filter_map(|(id, code)| Some((id, code?))).collect();
    // The base game goes first, so that a clash with it is reported against the other mod.
    codes.sort_by_key(|(id, _)| id.owner() != exile_data::BASE_MOD);
    let mut owners = BTreeMap::new();
    let mut conflicts = Vec::new();
    for (id, code) in codes {
        let owner: &Id = owners.entry(code).or_insert(id);
        if owner != id {
            let message = format!("is {code}, which `{owner}` has already; a {kind} needs no code");
            conflicts.push(Conflict::in_field(kind, id, "code", message));
        }
    }
    conflicts
}
