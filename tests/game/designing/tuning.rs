//! Tuning: tracing a value to its literal in the source, and rewriting that literal.

use crate::harness::*;
use exile_data::{Shape, Value};
use exile_lab::{Tunable, Tuner};
use exile_script::TracedValue;
use exile_sim::GameStart;
use exile_storage::ModSource;

const LUA: &str = "\u{feff}-- Tàng\r
local function kind(name, speed, fields)\r
  fields.extends, fields.speed = 'bone_hound', speed\r
  exile.define.monster(name, fields)\r
end\r
kind('first', 2.5, { life = 50, poise = 50 })\r
kind('second', 3.5, {\r
  poise = 50, life  =  50, -- life = 50\r
  notice = 2 * 3,\r
})\r
exile.patch.biome('bleached_bone_canyon', { tiles = { floor = { base = '#ABC' } } })\r
";

struct Fixture {
    dir: TestDir,
    game: Game,
    tuner: Tuner,
}

impl Fixture {
    fn new() -> Self {
        let dir = TestDir::new();
        dir.write_mod("test", LUA);
        let rules = load_mods([ModSource::from_path(&dir.path("test")).read().unwrap()]).unwrap().rules;
        Self { dir, game: Game::start(rules, 1, GameStart::Home), tuner: Tuner::default() }
    }

    fn trace(&self, kind: &str, id: &str, path: &str) -> TracedValue {
        let values = self.game.0.latest_catalog().trace(kind, &id.into());
        values.into_iter().find(|value| value.path.to_string() == path).unwrap()
    }

    fn set(&mut self, kind: &str, id: &str, path: &str, value: impl Into<Value>) -> Result<(), String> {
        let traced = self.trace(kind, id, path);
        let tunable = Tunable { kind: kind.into(), id: id.into(), path: traced.path.clone() };
        let loaded = self
            .tuner
            .set(&self.game.0, tunable, &traced, &value.into())
            .map_err(|error| error.to_string())?;
        self.game.0.reload(loaded.rules);
        Ok(())
    }

    fn undo(&mut self) -> Result<(), String> {
        self.game.0.reload(self.tuner.undo(&self.game.0).map_err(|error| error.to_string())?.rules);
        Ok(())
    }

    fn text(&self) -> String {
        String::from_utf8(self.dir.read("test/init.lua")).unwrap()
    }
}

#[test]
fn only_the_literal_changes_and_one_undo_takes_back_one_drag() {
    let mut fixture = Fixture::new();
    assert_eq!(fixture.trace("monster", "test:second", "life").origin.to_string(), "test/init.lua:8");
    for life in [60, 70, 80] {
        fixture.set("monster", "test:second", "life", life).unwrap();
    }
    fixture.set("monster", "test:first", "speed", 0.25).unwrap();
    fixture.set("biome", "base:bleached_bone_canyon", "tiles.base:floor.base", "#102030").unwrap();
    assert_eq!(
        fixture.text(),
        LUA.replace("  50,", "  80,").replace("2.5", "0.25").replace("#ABC", "#102030")
    );
    assert_eq!(fixture.game.get("exile.get.monster('test:second').life"), 80);
    for _ in 0..3 {
        fixture.undo().unwrap();
    }
    assert_eq!(
        (fixture.text(), fixture.game.get("exile.get.monster('test:second').life")),
        (LUA.into(), 50.into())
    );
}

#[test]
fn a_computed_value_a_wrong_one_and_an_edited_file_write_nothing() {
    let mut fixture = Fixture::new();
    assert!(fixture.set("monster", "test:second", "notice", 3).unwrap_err().contains("is computed"));
    assert!(fixture.set("monster", "test:second", "life", -1).unwrap_err().contains("life"));
    assert_eq!(fixture.text(), LUA);

    fixture.set("monster", "test:second", "life", 1).unwrap();
    let edited = fixture.text() + "-- mine";
    fixture.dir.write("test/init.lua", &edited);
    assert!(
        fixture
            .set("monster", "test:second", "life", 2)
            .unwrap_err()
            .contains("differs from the scripts that run")
    );
    assert!(fixture.undo().unwrap_err().contains("has been edited since"));
    assert_eq!(fixture.text(), edited);
}

#[test]
fn nearly_every_number_of_the_base_games_monsters_and_skills_has_a_literal() {
    let catalog = rules("").catalog();
    let values = ["monster", "skill"]
        .into_iter()
        .flat_map(|kind| catalog.ids(kind).flat_map(|id| catalog.trace(kind, id)).collect::<Vec<_>>());
    let numbers: Vec<TracedValue> =
        values.filter(|value| !value.is_default && matches!(value.shape, Shape::Number { .. })).collect();
    let computed: Vec<_> = numbers
        .iter()
        .filter(|value| value.literals.is_empty())
        .map(|value| format!("{} at {}", value.path, value.origin))
        .collect();
    assert!(numbers.len() > 500 && computed.len() * 10 < numbers.len(), "{computed:?} of {}", numbers.len());
}
