//! From a value to its literal, and back.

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

struct Bench {
    desk: Desk,
    game: Game,
    tuner: Tuner,
}

impl Bench {
    fn new() -> Self {
        let desk = Desk::new();
        desk.write_mod("test", LUA);
        let rules = load_mods([ModSource::from_path(&desk.path("test")).read().unwrap()]).unwrap().rules;
        Self { desk, game: Game::start(rules, 1, GameStart::Home), tuner: Tuner::default() }
    }

    fn trace(&self, kind: &str, id: &str, path: &str) -> TracedValue {
        let all = self.game.0.latest_catalog().trace(kind, &id.into());
        all.into_iter().find(|it| it.path.to_string() == path).unwrap()
    }

    fn set(&mut self, kind: &str, id: &str, path: &str, value: impl Into<Value>) -> Result<(), String> {
        let traced = self.trace(kind, id, path);
        let knob = Tunable { kind: kind.into(), id: id.into(), path: traced.path.clone() };
        let loaded =
            self.tuner.set(&self.game.0, knob, &traced, &value.into()).map_err(|it| it.to_string())?;
        self.game.0.reload(loaded.rules);
        Ok(())
    }

    fn undo(&mut self) -> Result<(), String> {
        self.game.0.reload(self.tuner.undo(&self.game.0).map_err(|it| it.to_string())?.rules);
        Ok(())
    }

    fn text(&self) -> String {
        String::from_utf8(self.desk.read("test/init.lua")).unwrap()
    }
}

#[test]
fn only_the_literal_changes_and_one_undo_takes_back_one_drag() {
    let mut bench = Bench::new();
    assert_eq!(bench.trace("monster", "test:second", "life").origin.to_string(), "test/init.lua:8");
    [60, 70, 80].into_iter().try_for_each(|life| bench.set("monster", "test:second", "life", life)).unwrap();
    bench.set("monster", "test:first", "speed", 0.25).unwrap();
    bench.set("biome", "base:bleached_bone_canyon", "tiles.base:floor.base", "#102030").unwrap();
    assert_eq!(bench.text(), LUA.replace("  50,", "  80,").replace("2.5", "0.25").replace("#ABC", "#102030"));
    assert_eq!(bench.game.get("exile.get.monster('test:second').life"), 80);
    (0..3).try_for_each(|_| bench.undo()).unwrap();
    assert_eq!(
        (bench.text(), bench.game.get("exile.get.monster('test:second').life")),
        (LUA.into(), 50.into())
    );
}

#[test]
fn a_computed_value_a_wrong_one_and_an_edited_file_write_nothing() {
    let mut bench = Bench::new();
    assert!(bench.set("monster", "test:second", "notice", 3).unwrap_err().contains("is computed"));
    assert!(bench.set("monster", "test:second", "life", -1).unwrap_err().contains("life"));
    assert_eq!(bench.text(), LUA);

    bench.set("monster", "test:second", "life", 1).unwrap();
    let edited = bench.text() + "-- mine";
    bench.desk.write("test/init.lua", &edited);
    assert!(
        bench
            .set("monster", "test:second", "life", 2)
            .unwrap_err()
            .contains("differs from the scripts that run")
    );
    assert!(bench.undo().unwrap_err().contains("has been edited since"));
    assert_eq!(bench.text(), edited);
}

#[test]
fn nearly_every_number_of_the_base_games_monsters_and_skills_has_a_literal() {
    let catalog = rules("").catalog();
    let all = ["monster", "skill"]
        .into_iter()
        .flat_map(|kind| catalog.ids(kind).flat_map(|id| catalog.trace(kind, id)).collect::<Vec<_>>());
    let numbers: Vec<TracedValue> =
        all.filter(|it| !it.is_default && matches!(it.shape, Shape::Number { .. })).collect();
    let computed: Vec<_> = numbers
        .iter()
        .filter(|it| it.literals.is_empty())
        .map(|it| format!("{} at {}", it.path, it.origin))
        .collect();
    assert!(numbers.len() > 500 && computed.len() * 10 < numbers.len(), "{computed:?} of {}", numbers.len());
}
