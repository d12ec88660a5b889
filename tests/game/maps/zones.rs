//! The base game's generated maps, and queries of a zone's tiles.

use crate::harness::*;
use exile_data::Id;
use exile_map::{TileRect, fxm, path::DistanceField};
use exile_script::Rules;
use glam::IVec2;
use std::collections::BTreeSet;

#[test]
fn a_zone_and_a_seed_decide_the_map_and_a_file_keeps_it() {
    let first = rules("");
    let second = rules("");
    let tiles = &first.content.tile_set;
    for zone in campaign_zones(&first) {
        let bytes = |rules: &Rules, seed| fxm::write(&rules.layout(&zone, seed).unwrap(), tiles).unwrap();
        assert_ne!(bytes(&first, 8), bytes(&first, 7));
        assert_eq!(bytes(&first, 7), bytes(&second, 7));
        assert_eq!(
            fxm::write(&fxm::read(&bytes(&first, 7), tiles).unwrap(), tiles).unwrap(),
            bytes(&first, 7)
        );
    }
}

#[test]
fn the_twenty_tiles_have_their_codes_and_each_a_look_of_its_own() {
    let content = rules("").content;
    let codes: BTreeSet<u8> = content.tiles.iter().filter_map(|(_, tile)| tile.code).collect();
    let looks: BTreeSet<String> = content
        .tiles
        .iter()
        .filter(|(_, tile)| tile.code.is_some())
        .map(|(_, tile)| format!("{:?}", (&tile.pattern, &tile.models, tile.height)))
        .collect();
    assert_eq!((codes, looks.len()), ((0..20).collect(), 20));
}

#[test]
fn a_huge_zone_gets_its_packs() {
    let mut game = Game::in_first_zone("exile.patch.zone('tang_kiem_nhai', { width = 512, height = 512 })");
    assert!(game.number("#zone:entities({ kind = 'monster' })") > 1000.0);
}

#[test]
fn a_new_wall_hides_what_is_behind_it_at_once() {
    let walled = "for x = 15, 25 do zone:set_tile(x, 22, 'wall') end; return zone:fog(20, 24)";
    assert_eq!(Game::on_field("").eval(walled), "explored");
}

#[test]
fn queries_outside_the_map_answer_wall_and_writes_there_are_refused() {
    let mut game = Game::on_field("");
    for place in ["-1, 0", "40, 3", "0/0, 3", "3, math.huge", "-0.5, 1", "1e300, 1"] {
        assert_eq!(game.get(&format!("exile.world.tile({place})")), "base:wall", "{place}");
        assert_eq!(game.get(&format!("pcall(exile.world.set_tile, {place}, 'floor')")), false, "{place}");
    }
    assert_eq!(game.get("exile.world.find_path(0, 0, 3, 0).cost"), 3);
    game.eval("for y = 0, 39 do exile.world.set_tile(2, y, 'wall') end");
    assert!(game.get("exile.world.find_path(0, 0, 3, 0)").is_null());
}

mod slow {
    use super::*;

    #[test]
    fn every_place_can_be_walked_to_and_the_arena_only_through_the_gate() {
        let rules = rules("");
        let [gate, floor, arena] = ["base:boss_gate", "base:floor", "base:runic_floor"].map(Id::from);
        for (zone, seed) in
            campaign_zones(&rules).iter().flat_map(|zone| (0..200).map(move |seed| (zone, seed)))
        {
            let mut layout = rules.layout(zone, seed).unwrap();
            let shut = DistanceField::new(&layout.grid, layout.spawn);
            let is_reached = |tile: IVec2| shut.get(tile).is_some();
            assert!(layout.areas.len() >= 3 && !layout.pois.is_empty(), "{zone} {seed} is empty");
            assert_eq!(
                layout.areas.iter().map(|area| area.tier).collect::<BTreeSet<_>>().len(),
                3,
                "{zone} {seed}"
            );
            assert!(
                layout.areas.iter().all(|area| is_reached((area.min + area.max) / 2)),
                "{zone} {seed}: an area"
            );
            assert!(layout.pois.iter().all(|poi| is_reached(poi.at)), "{zone} {seed}: a point of interest");
            assert!(
                TileRect::single(layout.gate.unwrap()).grown(1).tiles().any(is_reached),
                "{zone} {seed}: the gate"
            );

            let inside: Vec<IVec2> = layout.grid.find(&arena).collect();
            assert!(
                inside.len() > 100 && !inside.iter().copied().any(is_reached),
                "{zone} {seed}: the arena leaks"
            );
            for tile in layout.grid.find(&gate).collect::<Vec<_>>() {
                layout.grid.set(tile, &floor, &rules.content.tile_set).unwrap();
            }
            let open = DistanceField::new(&layout.grid, layout.spawn);
            assert!(
                inside.iter().all(|tile| open.get(*tile).is_some()),
                "{zone} {seed}: the arena stays shut"
            );
        }
    }
}
