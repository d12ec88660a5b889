//! Tiled maps in mods and on the command line. The format itself is tested with the map crate.

use crate::harness::*;
use exile_map::{fxm, tmx};
use exile_sim::{Command, GameStart};
use exile_storage::LoadedMods;
use serde_json::json;

const TILESET: &str = r#"<tileset name="Foreign" tilewidth="16" tileheight="16" tilecount="4" columns="4"/>"#;
const LUA: &str =
    "exile.define.legend('foreign', { tileset = 'Foreign', tiles = { floor = { 0 } }, rest = 'wall' })
exile.define.zone('cell', { name = 'Cell', biome = 'outcast_mine_shafts', map = 'maps\\\\Cell.tmx' })
exile.on('triggered', function(it) exile.state.log = (exile.state.log or '') .. it.name .. ' ' end)";
const MAP: &str = r#"<map version="1.10" orientation="orthogonal" width="12" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="../sets/foreign.tsx"/>
<layer width="12" height="1"><data encoding="csv">1,1,1,1,1,1,1,1,1,1,1,2</data></layer>
<objectgroup><object id="1" type="spawn" x="8" y="8"/><object id="2" type="prop" name="Chest" x="168" y="8"/>
<object id="3" type="trigger" name="once" x="40" y="8"/>
<object id="4" type="trigger" name="again" x="72" y="8"><properties><property name="repeats" type="bool" value="true"/></properties></object>
</objectgroup></map>"#;

fn with_map(map: &str) -> LoadedMods {
    load_mods([mod_of("test", &[("init.lua", LUA), ("maps/cell.tmx", map), ("sets/foreign.tsx", TILESET)])])
        .unwrap()
}

#[test]
fn all_nine_zones_come_back_from_tmx_byte_for_byte() {
    let rules = rules("");
    let zones = campaign_zones(&rules);
    let tiles = &rules.content.tile_set;
    assert_eq!(zones.len(), 9);
    for zone in zones {
        let bytes = fxm::write(&rules.layout(&zone, 5).unwrap(), tiles).unwrap();
        let text = tmx::write(&fxm::read(&bytes, tiles).unwrap(), tiles, "a.png");
        let back = tmx::read(
            "a.tmx".as_ref(),
            &|_| Ok(text.clone()),
            &rules.content.tiled_dictionary(&FIRST_ZONE.into(), ""),
        );
        assert!(fxm::write(&back.unwrap().layout, tiles).unwrap() == bytes, "{zone}");
    }
}

#[test]
fn an_export_has_its_tileset_converts_back_and_plays() {
    let dir = TestDir::new();
    for line in ["gen --zone tang_kiem_nhai -o a.fxm", "convert a.fxm b.TMX", "convert b.TMX c.fxm"] {
        assert_eq!(dir.run(&format!("map {line}")).code, 0);
    }
    assert!(dir.read("a.fxm") == dir.read("c.fxm") && image::open(dir.path("b.tiles.png")).is_ok());
    assert!(dir.run("sim --map b.TMX --ticks 900 --json").json()["kills"].as_u64().unwrap() > 0);
    dir.write("cut.tmx", &dir.read("b.TMX")[..3000]);
    dir.run("map info cut.tmx").expect_error("cut short");
}

#[test]
fn a_zone_can_be_a_file_with_props_and_triggers_and_a_save_of_it_is_noticed() {
    let mut game = Game::start(with_map(MAP).rules, 1, GameStart::Zone("test:cell".into()));
    assert_eq!(
        game.get("{ zone.width, zone:tile(11, 0), zone:entities({ id = 'chest' })[1].at.x }"),
        json!([12, "base:wall", 10.5])
    );
    for x in [7.5, 0.5] {
        game.act(Command::WalkTo(glam::vec2(x, 0.5)), 120);
    }
    assert_eq!(game.get("exile.state.log"), "once again again ");
    let changes = game.0.reload(with_map(&MAP.replace("1,2<", "2,2<")).rules);
    assert_eq!((changes.files, changes.stale_zones.len()), (vec!["test/maps/cell.tmx".to_owned()], 1));
}

#[test]
fn a_tileset_outside_the_mod_and_an_unknown_prop_are_named() {
    let outside = with_map(&MAP.replace("../sets", "../../.."))
        .rules
        .layout(&"test:cell".into(), 1)
        .unwrap_err()
        .to_string();
    assert!(
        outside.starts_with("test/init.lua:2") && outside.ends_with("foreign.tsx: it is outside the mod"),
        "{outside}"
    );
    let mut game =
        Game::start(with_map(&MAP.replace("Chest", "Chset")).rules, 1, GameStart::Zone("test:cell".into()));
    assert!(game.problems()[0].contains("prop at 10, 0 is named `chset`"));
}

#[test]
fn a_contact_sheet_holds_each_seed() {
    let dir = TestDir::new();
    assert_eq!(dir.run("map gen --zone tang_kiem_nhai --seeds 6 -o a.png --json").json()["seeds"], 6);
    let sheet = image::open(dir.path("a.png")).unwrap().into_rgb8();
    let starts = sheet.pixels().filter(|pixel| pixel.0 == [255; 3]).count();
    assert_eq!(starts, 6 * 13 * 13);
    dir.run("map gen --zone tang_kiem_nhai --seeds 6 -o a.fxm").expect_error("must end in .png");
}

fn with_objects(objects: &str) -> String {
    MAP.replace("</objectgroup>", &format!("{objects}</objectgroup>"))
}

#[test]
fn numbers_and_flags_may_be_typed_as_text() {
    let gold = r#"<object type="item" name="gold" x="152" y="8"><properties>
        <property name="count" value=" 25"/><property name="level" value=""/><property name="id" value=""/></properties></object>"#;
    let map = with_objects(gold).replace(r#"type="bool" value="true""#, r#"value="True""#);
    let mut game = Game::start(with_map(&map).rules, 1, GameStart::Zone("test:cell".into()));
    assert_eq!(game.number("zone:entities({ kind = 'item' })[1].count"), 25.0);
    for x in [7.5, 0.5] {
        game.act(Command::WalkTo(glam::vec2(x, 0.5)), 120);
    }
    assert_eq!(game.get("exile.state.log"), "once again again ");
}

#[test]
fn bad_objects_are_reported_and_the_others_placed() {
    let objects = r#"<object id="5" type="prop" name="chset" x="100" y="8"/><object id="6" type="prop" name="chest" x="999" y="8"/>
        <object type="item" name="gold" x="120" y="8"><properties><property name="count" value="lots"/></properties></object>
        <object type="prop" name="chest" x="136" y="8"/>"#;
    let mut game =
        Game::start(with_map(&with_objects(objects)).rules, 1, GameStart::Zone("test:cell".into()));
    assert_eq!(game.number("#zone:entities({ id = 'chest' })"), 2.0);
    let problems = game.problems().join("\n");
    for cause in [
        "object 6, of the class `prop`, is outside the map",
        "is named `chset`",
        "has `lots` for its `count`",
    ] {
        assert!(problems.contains(cause), "{problems}");
    }

    let dir = TestDir::new();
    dir.write_mod("test", LUA);
    dir.write("test/sets/foreign.tsx", TILESET);
    dir.write(
        "test/maps/cell.tmx",
        with_objects(r#"<object id="6" type="prop" name="chest" x="999" y="8"/>"#),
    );
    dir.run("mod check test").expect_error("object 6");
    dir.run("map info test/maps/cell.tmx --mod test").expect_error("object 6");
    let played = dir.run("eval --map test/maps/cell.tmx --mod test exile.world.width");
    assert!(played.json() == 12 && played.err.contains("object 6"), "{}", played.err);
}

#[test]
fn a_json_map_serves_wherever_an_xml_one_does() {
    let dir = TestDir::new();
    let map = json!({
        "orientation": "orthogonal", "width": 3, "height": 1, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{ "firstgid": 1, "source": "../sets/foreign.tsj" }],
        "layers": [{ "width": 3, "height": 1, "data": [1, 1, 2] }, { "objects": [{ "template": "chest.json", "x": 8, "y": 8 }] }],
    });
    dir.write("test/sets/foreign.tsj", json!({ "name": "Foreign", "tilewidth": 16 }).to_string());
    dir.write(
        "test/maps/chest.json",
        json!({ "type": "template", "object": { "type": "prop", "name": "chest" } }).to_string(),
    );
    for name in ["cell.tmj", "cell.JSON"] {
        dir.write_mod("test", &LUA.replace("Cell.tmx", name));
        dir.write(&format!("test/maps/{name}"), format!("\u{feff}{map:#}"));
        assert_eq!(dir.run("mod pack test -o test.zip").code, 0);
        for place in ["--zone cell --mod test.zip".into(), format!("--map test/maps/{name} --mod test")] {
            assert_eq!(
                dir.run(&format!("eval {place} #exile.world:entities({{id='chest'}})")).json(),
                1,
                "{place}"
            );
        }
        assert_eq!(
            dir.run(&format!("map convert test/maps/{name} a.tmx --mod test --json")).json()["objects"],
            1
        );
    }
}

#[test]
fn every_zone_opens_on_a_map_that_has_no_pack_yet() {
    let zones = campaign_zones(&rules(""));
    let define = |zone: &exile_data::Id| {
        format!("exile.define.zone('{}', {{ extends = '{zone}', map = 'maps/cell.tmx' }})\n", zone.name())
    };
    let lua = zones.iter().map(define).collect::<String>() + LUA;
    let test_mod =
        mod_of("test", &[("init.lua", &lua), ("maps/cell.tmx", MAP), ("sets/foreign.tsx", TILESET)]);
    for zone in zones {
        let start = GameStart::Zone(format!("test:{}", zone.name()).as_str().into());
        let mut game = Game::start(load_mods([test_mod.clone()]).unwrap().rules, 1, start);
        game.play(120);
        assert_eq!(game.problems(), [""; 0], "{zone}");
    }
}

#[test]
fn a_map_on_the_command_line_finds_its_tileset_in_any_case() {
    let dir = TestDir::new();
    dir.write("maps/cell.tmx", MAP);
    dir.write("Sets/FOREIGN.tsx", TILESET);
    dir.write_mod("legend", LUA.lines().next().unwrap());
    let output = dir.run("eval --map maps/cell.tmx --mod legend exile.world.tile(11,0)");
    assert_eq!(output.json(), "base:wall");
}
