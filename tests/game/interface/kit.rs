//! What mods can do with the base game's widgets and screens.

use super::player::*;
use crate::harness::*;
use exile_script::interface::DrawCommand;
use glam::vec2;

fn player_with(interface: &str, rules: &str) -> Player {
    let interface = format!("local base = exile.import('base')\nlocal kit = base.kit\n{interface}");
    let files = [("interface.lua", &*interface), ("init.lua", rules)];
    Player::new(load_mods([mod_of("test", &files)]).unwrap_or_else(|error| panic!("{error}")), SIZES[2])
}

#[test]
fn a_mod_adds_a_tab_tooltip_lines_and_an_action() {
    let mut player = player_with(
        "base.add_tab({ id = 'test:pets', name = 'Pets', draw = function(_, box) kit.text.label(box, 'No pets') end })
         base.add_tooltip_lines(function(item, card) card[#card + 1] = { text = 'Worth ' .. item.level } end)
         base.add_item_action(function() return { name = 'Bless', request = 'test_bless', data = { by = 2 } } end)",
        "exile.on('request', function(event)
           if event.name == 'test_bless' then event.data.item:rename('Blessed ' .. event.data.by) end
         end)",
    );
    player.press("bag");
    player.tap_picture("loot_map");
    assert!(player.shows("Worth 1"));
    player.click("Bless");
    assert_eq!(player.game.get("hero:items()[1].name"), "Blessed 2");
    player.click("Pets");
    assert!(player.shows("No pets"));
}

#[test]
fn the_back_key_closes_the_topmost_window_and_only_then_pauses() {
    let mut player = player_with(
        "local is_open = true
         ui.element('shop', function()
           if is_open then is_open = not select(2, kit.window.centered('test:shop', 200, 100, { title = 'Shop' })) end
         end, false, 'dialogs')",
        "",
    );
    player.press("bag");
    for expected in [[true, true, false], [false, true, false], [false, false, false], [false, false, true]] {
        assert_eq!(["Shop", "Sort", "Resume"].map(|text| player.shows(text)), expected);
        player.press("back");
    }
}

#[test]
fn widgets_in_one_dock_do_not_overlap_and_layers_order_elements() {
    let mut player = player_with(
        "ui.element('late', function() kit.text.label(kit.dock.reserve('top_left', 99, 20), 'Late') end, false, 'hud')
         ui.element('early', function() kit.text.label(kit.dock.reserve('top_left', 99, 20), 'Early') end, false, 'world')",
        "",
    );
    player.expect_to_fit("the dock");
    let labels = player.labels();
    let places = ["Early", "Hideout", "Late"].map(|text| labels.iter().position(|label| label.text == text));
    assert!(places.is_sorted() && places.map(|place| labels[place.unwrap()].y).is_sorted(), "{places:?}");
}

#[test]
fn tracks_share_what_fixed_lengths_and_gaps_leave() {
    let mut player = player_with(
        "ui.element('row', function()
           local parts = {}
           for index, box in ipairs(kit.layout.columns(kit.layout.box(10, 0, 400, 9), { 80, '*', 0, '2*' }, 10)) do
             parts[index] = box.x .. '+' .. box.width
           end
           ui.label({ text = table.concat(parts, ' '), x = 0, y = 300 })
         end)",
        "",
    );
    assert!(player.shows("10+80 100+100 210+0 210+200"));
}

#[test]
fn a_list_draws_only_the_rows_in_view_and_a_hidden_row_takes_no_click() {
    let mut player = player_with(
        "ui.element('list', function()
           kit.scroll.list('test:list', kit.layout.box(300, 200, 200, 100), 100000, { height = 36 }, function(row, index)
             if kit.buttons.button(row, 'Row ' .. index) then ui.request('picked', index) end
           end)
         end)",
        "exile.on('request', function(event) event.hero:rename('Picked ' .. event.data) end)",
    );
    assert!(player.shows("Row 3") && !player.shows("Row 4"));
    player.click_at(vec2(400.0, 310.0));
    player.frame();
    assert_eq!(player.game.get("hero.name"), "Exile");
    player.scroll_at(vec2(400.0, 250.0), 5.0);
    player.click("Row 8");
    player.frame();
    assert_eq!(player.game.get("hero.name"), "Picked 8");
}

#[test]
fn tags_colour_a_rich_paragraph_and_are_text_in_any_other() {
    let mut player = player_with(
        "ui.element('words', function()
           kit.text.paragraph(kit.layout.box(300, 200, 400, 20), 'a [#ff0000]red[/] [icon:base:loot_gold] [b]', { rich = true })
           kit.text.paragraph(kit.layout.box(300, 300, 400, 20), '[#ff0000]plain[/]')
         end)",
        "",
    );
    let labels = player.labels();
    assert_eq!(labels.iter().find(|label| label.text == "red").unwrap().color.0, [255, 0, 0, 255]);
    assert!(player.shows("[b]") && player.shows("[#ff0000]plain[/]"));
    assert_eq!(player.pictures("loot_gold").len(), 1);
}

#[test]
fn a_mod_restyles_the_world_and_the_players_options_keep_its_changes() {
    let mut player = player_with(
        "local style = ui.world_style
         style.plates.width, style.numbers.size = 77, 20
         ui.set_world_style(style)",
        "",
    );
    for (name, value) in
        [("no_numbers", true.into()), ("text_size", 130.into()), ("soft_flashes", true.into())]
    {
        player.remember(name, value);
    }
    player.frame();
    let style = player.interface.world_style();
    assert_eq!((style.plates.width, style.numbers.size), (77.0, 26.0));
    assert!(!style.numbers.visible && style.flashes < 0.5);
}

#[test]
fn a_window_opens_and_closes_with_a_sound_and_the_hero_stays_clear_of_the_bag() {
    let mut player = Player::with("", SIZES[2]);
    for (sound, right_edge) in [("base:panel_open", 840.0), ("base:panel_close", 1280.0)] {
        player.screen.pressed.push("base:bag".into());
        let frames = [(); 4].map(|()| player.frame());
        let sounds: Vec<&str> = frames.iter().flat_map(|frame| &frame.sounds).map(|id| &**id).collect();
        assert_eq!((sounds, frames[3].free_area.unwrap().max.x), (vec![sound], right_edge));
    }
    player.screen.is_map_large = true;
    let is_see_through = |command: &DrawCommand| matches!(command, DrawCommand::Map(map) if map.ground < 0.3);
    player.screen.pointer = vec2(400.0, 300.0);
    let output = player.frame();
    assert!(output.draw_commands.iter().any(is_see_through) && !output.captures_pointer);
}

#[test]
fn music_follows_the_place_and_the_fight() {
    let mut player = Player::with(FIELD, SIZES[2]);
    let playing = |player: &mut Player| {
        player.wait();
        player.frame().music.into_iter().map(|(id, _)| id.name().to_owned()).collect::<Vec<_>>()
    };
    player.screen.is_title = true;
    assert_eq!(playing(&mut player), ["title_music_1"]);
    player.screen.is_title = false;
    assert_eq!(playing(&mut player), ["home_music_1"]);
    player.game.eval("hero:travel(exile.open_zone('test:field'))");
    assert_eq!(playing(&mut player), ["explore_music_1"]);
    player.game.eval("for i = 1, 4 do zone:spawn('test:dummy', { x = 22, y = 18 + i }):wake() end");
    assert_eq!(playing(&mut player), ["explore_music_1", "battle_music"]);
}
