//! The panels for a hero's items and stats: no item is lost by accident, and the numbers shown are right.

use super::player::*;
use crate::harness::FIELD;
use glam::vec2;
use serde_json::json;

#[test]
fn a_valuable_is_salvaged_after_a_question_and_comes_back() {
    for size in SIZES {
        let mut player = Player::with("", size);
        player.press("bag");
        let map = player.pictures("loot_map")[0];
        player.right_click_at(map);
        player.click("Salvage");
        assert_eq!(player.game.get("hero:count_of('map')"), 1);
        player.expect_to_fit("a question");
        let yes = player.position_of("Salvage");
        player.click_at(yes);
        assert_eq!(player.game.get("{ hero:count_of('map'), hero:count_of('dust') }"), json!([0, 1]));
        player.expect_to_fit("the undo");
        let undo = player.position_of("Undo salvage");
        player.click_at(undo);
        assert_eq!(player.game.get("{ hero:count_of('map'), hero:count_of('dust') }"), json!([1, 0]));
    }
}

#[test]
fn the_right_button_sells_only_what_is_cheap_and_drops_nothing() {
    let key = "exile.define.item('key', { name = 'Key', model = 'loot_ring' })";
    let mut player = Player::with(key, SIZES[2]);
    player.game.eval("hero:give('key'); hero:give('hood')");
    player.press("bag");
    for is_trading in [false, true] {
        if is_trading {
            player.game.use_thing("base:merchant");
            player.click("Show me your wares.");
        }
        for model in ["loot_map", "loot_ring"] {
            let position = player.pictures(model).pop().unwrap();
            player.right_click_at(position);
            player.press("back");
            assert_eq!(player.game.get("#hero:items()"), 3, "{model}");
        }
    }
    let hood = player.pictures("loot_hood").pop().unwrap();
    player.right_click_at(hood);
    assert_eq!(player.game.get("{ hero:count_of('hood'), hero:count_of('gold') }"), json!([0, 3]));
}

#[test]
fn the_forge_asks_before_it_rolls_a_rare_anew_and_a_double_click_crafts_once() {
    let mut player = Player::with(RICH, SIZES[2]);
    player.game.eval("hero:give('bone_relic', { count = 9 })");
    player.game.use_thing("base:anvil");
    player.tap_picture("loot_armour");
    let reforge = player.position_of("Reforge");
    player.double_click_at(reforge);
    player.click_at(reforge);
    assert_eq!(player.game.get("hero:count_of('bone_relic')"), 9);
    let yes = player.position_of("Reforge");
    player.double_click_at(yes);
    player.double_click_at(reforge);
    assert_eq!(player.game.get("hero:count_of('bone_relic')"), 7);
}

#[test]
fn a_menu_that_opens_under_the_pointer_takes_no_click_at_once() {
    let mut player = Player::with("", SIZES[2]);
    player.game.use_thing("base:map_device");
    let row = player.position_of("Tier 1 Map");
    player.click("×");
    player.wait();
    player.game.use_thing("base:map_device");
    player.double_click_at(row);
    assert_eq!(player.game.get("hero:count_of('map')"), 1);
    player.click_at(row);
    assert_eq!(player.game.get("hero:count_of('map')"), 0);
}

#[test]
fn a_long_menu_scrolls_and_is_searched() {
    let signpost = "exile.define.prop('signpost', { extends = 'world_gate', on_use = function(post, hero)
        local choices = {}
        for i = 1, 900 do choices[i] = { label = i == 400 and 'Tàng Kiếm Nhai' or 'Road ' .. i } end
        hero:offer(post, { title = 'Roads', choices = choices })
      end })";
    for size in SIZES {
        let mut player = Player::with(signpost, size);
        player.game.eval("zone:place('test:signpost', hero.at)");
        player.game.use_thing("test:signpost");
        player.expect_to_fit("a long menu");
        player.scroll_at(size / 2.0, 9999.0);
        assert!(player.shows("Road 900") && player.frame().draw_commands.len() < 400);
        player.click("Search");
        player.type_text("TANG kiem");
        assert!(player.shows("Tàng Kiếm Nhai") && !player.shows("Road 900"));
    }
}

#[test]
fn the_world_map_lists_the_zones_of_mods_and_draws_only_those_in_view() {
    let zones = "for i = 1, 900 do exile.define.zone('z' .. i, { extends = 'uncharted', name = 'Land ' .. i, level = 1 }) end";
    for size in SIZES {
        let mut player = Player::with(zones, size);
        player.game.use_thing("base:world_gate");
        player.expect_to_fit("the world map");
        let rows = player.labels().iter().filter(|label| label.text.starts_with("Land ")).count();
        assert!((1..30).contains(&rows), "{rows} rows at {size}");
    }
}

/// The value in a row of the sheet.
#[track_caller]
fn sheet_value(player: &mut Player, name: &str) -> String {
    let labels = player.labels();
    labels[labels.iter().position(|label| label.text == name).expect(name) + 1].text.clone()
}

#[test]
fn the_sheet_shows_what_a_fight_uses() {
    let mut player = Player::with(FIELD, SIZES[2]);
    player.game.eval(
        "hero:set_bonus('gift', { armour = 100, armour_percent = 10, fire_resistance = 70, resistances = 20, damage = 40 })",
    );
    player.game.run(15);
    player.press("hero");
    assert_eq!(sheet_value(&mut player, "Armour"), "110");
    assert_eq!(sheet_value(&mut player, "Fire resistance"), "90% of at most 75%");
    assert_eq!(sheet_value(&mut player, "Cold resistance"), "20% of at most 75%");
    assert_eq!(sheet_value(&mut player, "Physical damage reduction here"), "50% of at most 75%");
    player
        .game
        .eval("hero:add_effect('shielded', { seconds = 9 }); hero:travel(exile.open_zone('weeping_wood'))");
    assert_eq!(sheet_value(&mut player, "Physical damage reduction here"), "25% of at most 75%");
    assert!(player.shows("Blessing of Stone: -45% damage taken"));

    player.game.reload(&format!("{FIELD} exile.patch.skill('cleave', {{ spread = 0 }})"));
    player
        .game
        .eval("hero:travel(exile.open_zone('test:field')); hero:add_effect('blessed', { seconds = 9 })");
    let shown = sheet_value(&mut player, "Cleave");
    player.game.eval("hero:remove_effect('sanctuary'); hero:unleash('cleave', zone:spawn('test:dummy', { x = 21.5, y = 20.5 }).at)");
    player.game.run(2);
    let dealt = 1000.0 - player.game.number("zone:entities({ id = 'test:dummy' })[1].life");
    assert_eq!(shown, format!("{dealt:.0} damage"));
}

#[test]
fn an_item_is_dragged_onto_the_hero_into_a_shared_tab_and_onto_the_ground() {
    let mut player = Player::with("", SIZES[2]);
    player.game.eval("hero:give('hood')");
    player.press("bag");
    let hood = |player: &mut Player| player.pictures("loot_hood").pop().unwrap();
    let in_bag = hood(&mut player);
    let helmet_slot = player.pictures("loot_helmet")[0];
    player.drag(in_bag, helmet_slot);
    assert_eq!(player.game.get("#hero:items('helmet')"), 1);
    player.drag(helmet_slot, in_bag);
    player.game.use_thing("base:stash");
    player.click("Shared 2");
    player.drag(in_bag, vec2(200.0, 400.0));
    assert_eq!(player.game.get("#hero:items('base_shared_2')"), 1);
    let stored = hood(&mut player);
    player.right_click_at(stored);
    player.drag(in_bag, vec2(640.0, 300.0));
    assert_eq!(player.game.get("{ hero:count_of('hood'), #zone:entities({ id = 'hood' }) }"), json!([0, 1]));
}

#[test]
fn salvaging_many_spares_what_is_locked_rare_or_better() {
    let mut player = Player::with(RICH, SIZES[2]);
    player.game.eval("hero:give('hood', { level = 5 }):put('helmet'); for _ = 1, 3 do hero:give('hood') end; hero:give('iron_ring')");
    player.press("bag");
    player.tap_picture("loot_hood");
    player.click("Lock");
    let count =
        |player: &mut Player| player.game.number("#hero:items() - math.min(hero:count_of('dust'), 1)");
    let before = count(&mut player);
    player.click("Salvage many");
    player.click("Normal (2)");
    assert_eq!((before - count(&mut player), player.game.number("hero:count_of('hood')")), (2.0, 1.0));
    player.click("Undo salvage");
    assert_eq!(player.game.get("hero:count_of('hood')"), 3);
}

#[test]
fn typing_a_search_opens_no_panel_and_leaves_only_what_fits_in_the_stash() {
    let mut player = Player::with("", SIZES[2]);
    player.game.eval("hero:give('hood'):put('stash'); hero:give('ash_staff'):put('stash')");
    player.game.use_thing("base:stash");
    player.click("Search");
    player.screen.pressed.push("base:hero".into());
    player.type_text("helmet armour");
    assert!(player.shows("Sort"));
    assert_eq!([player.pictures("loot_hood").len(), player.pictures("loot_staff").len()], [1, 0]);
}

#[test]
fn a_tooltip_names_every_cost() {
    let rage =
        "exile.define.pool('rage', { name = 'Rage', max = exile.define.stat('rage', { name = 'rage' }) })
        exile.patch.skill('cleave', { costs = { rage = 7, mana = 2.5 } })";
    let mut player = Player::with(rage, SIZES[2]);
    player.screen.pointer = player.pictures("icon_cleave")[0];
    assert!(player.shows("Costs 7 Rage") && player.shows("Costs 2.5 Mana"));
}

#[test]
fn the_tree_offers_the_points_of_an_absent_mod() {
    let mut player = Player::with("", SIZES[0]);
    player.game.eval(
        "as_mod('base'); hero.data.level = 3; hero.data.passives = { ['gone:a'] = true, ['gone:b'] = true }",
    );
    player.game.reload("");
    player.press("passives");
    assert!(player.shows("Points to spend: 0"));
    player.expect_to_fit("the tree");
    player.click("Refund passives of missing mods: 2");
    assert!(player.shows("Points to spend: 2"));
}

#[test]
fn panels_still_fit_with_the_currencies_crafts_skills_and_passives_of_many_mods() {
    let many = "for i = 1, 40 do
        exile.define.item('coin' .. i, { extends = 'dust' })
        exile.define.craft('craft' .. i, { extends = 'temper' })
        exile.define.skill('form' .. i, { extends = 'cleave' })
      end
      for i = 1, 3000 do
        exile.define.passive('p' .. i, { name = 'P', at = { x = i / 3000, y = 0 }, stats = {}, links = { 'iron_1' } })
      end";
    let mut player = Player::with(many, SIZES[1]);
    player.game.eval("for i = 1, 40 do hero:give('coin' .. i) end");
    for panel in ["bag", "skills", "passives"] {
        player.press(panel);
        player.expect_to_fit(panel);
    }
    player.game.use_thing("base:anvil");
    player.expect_to_fit("the forge");
    player.game.use_thing("base:merchant");
    player.click("Show me your wares.");
    player.expect_to_fit("the bazaar");
}

mod slow {
    use super::*;

    #[test]
    fn no_run_of_clicks_on_one_spot_loses_a_unique() {
        for size in SIZES {
            let mut player = Player::with("", size);
            player.game.eval("hero:items()[1]:remove(); for _ = 1, 40 do hero:give('emberstep') end");
            player.press("bag");
            let model = player.game.get("exile.get.item('emberstep').model");
            // The first is the picture of the empty place for boots. A small screen scrolls its last rows away.
            let mut cells = player.pictures(model.as_str().unwrap().trim_start_matches("base:")).split_off(1);
            cells.truncate(if size.y < 500.0 { 24 } else { 40 });
            assert!(cells.len() >= 24);
            for position in cells {
                player.double_click_at(position);
                assert!(player.shows("Drop"), "a double click at {position} left no card open");
                for _ in 0..3 {
                    player.click_at(position);
                    player.wait();
                }
                for _ in 0..2 {
                    if player.shows("Drop") || player.shows("Keep it") {
                        player.press("back");
                    }
                }
                player.game.eval("for _, it in ipairs(hero:items('boots')) do it:put(nil) end");
                assert_eq!(player.game.get("hero:count_of('emberstep')"), 40, "at {position} of {size}");
            }
        }
    }
}
