//! Steering, hot reload, the console and the mod screen.

use super::driver::{Widget, Window};
use crate::harness::{waiting::eventually, *};

const HERO: &str = "entity:base:exile";

/// The hero's position, as the spy last printed it.
fn hero_position(window: &Window) -> Option<[f64; 2]> {
    let log = window.log();
    let (x, y) = log.lines().rev().find_map(|line| line.strip_prefix("[spy] at\t")?.split_once('\t'))?;
    Some([x.parse().ok()?, y.parse().ok()?])
}

/// Waits until the spy has printed that many more lines.
fn wait_for_reports(window: &Window, count: usize) {
    let lines = window.log().lines().count();
    eventually("more ticks", || (window.log().lines().count() > lines + count).then_some(()));
}

const SPY: &str = "exile.on('tick', function(event)
  local at = exile.heroes()[1].at
  if event.ticks % 6 == 0 then print('at', at.x, at.y) end
end)\n";

fn is_green([red, green, blue]: [u8; 3]) -> bool {
    green > 50 && green / 2 > red.max(blue)
}

#[test]
#[ignore = "needs a display"]
fn the_hero_moves_and_a_saved_palette_repaints_the_running_game() {
    let dir = TestDir::new();
    dir.write_mod("spy", SPY);
    let window = Window::open(&dir, &["--mod", "spy"]);
    let [x, y] = eventually("a position", || hero_position(&window));

    window.xdotool("keydown s");
    eventually("walking down the screen", || hero_position(&window).filter(|now| now[0] > x && now[1] > y));
    window.xdotool("keyup s");
    wait_for_reports(&window, 2);
    let [x, y] = hero_position(&window).unwrap();
    window.click_at(window.widget(HERO).shifted(-1.0));
    eventually("walking to a click", || hero_position(&window).filter(|now| now[1] - now[0] > y - x + 1.0));

    assert!(window.share(is_green) < 0.005);
    let palette = "exile.patch.biome('bleached_bone_canyon', { tiles = { floor = { base = '#00c000' } } })";
    dir.write("spy/init.lua", format!("{SPY}{palette}"));
    eventually("a green floor", || (window.share(is_green) > 0.05).then_some(()));
    window.expect_log("reloaded spy/init.lua; changed biome base:bleached_bone_canyon");

    dir.write("spy/init.lua", format!("{SPY}exile.patch.biome("));
    window.expect_log("reload failed: spy/init.lua:5");
    eventually("the message", || (window.share(|pixel| pixel == [252, 165, 165]) > 0.0).then_some(()));
    assert!(window.share(is_green) > 0.005, "the last good scripts must keep running");
}

#[test]
#[ignore = "needs a display"]
fn a_click_on_the_interface_does_not_move_the_hero() {
    let dir = TestDir::new();
    dir.write_mod(
        "spy",
        &format!("{SPY}exile.on('request', function(event) print('heard', event.name) end)"),
    );
    let button = "ui.element('button', function()
        ui.label({ text = 'Hello', x = 300, y = 350, align = 'center' })
        if ui.is_clicked({ x = 250, y = 300, width = 100, height = 100 }) then ui.request('hello') end
      end)";
    dir.write("spy/interface.lua", button);
    let window = Window::open(&dir, &["--mod", "spy"]);
    let start = eventually("a position", || hero_position(&window));
    window.click("Hello");
    window.expect_log("heard\thello");
    wait_for_reports(&window, 5);
    assert_eq!(hero_position(&window), Some(start));
}

#[test]
#[ignore = "needs a display"]
fn terrain_keeps_its_counts_at_every_size_and_on_a_huge_map() {
    let dir = TestDir::new();
    for options in
        ["--size 852x393", "--size 390x844", "--size 1920x1080", "--size 852x393 --tiles 1024x1024"]
    {
        let figures = dir.run(&format!("bench terrain --json {options}")).json();
        let figure = |name: &str| figures[name].as_u64().unwrap();
        assert!(
            (1..=3).contains(&figure("draw_calls")) && figure("cache_bytes") <= 8 << 20,
            "{options}: {figures}"
        );
        assert!(
            figure("steady_frames") > 0 && figure("allocations") + figure("rebuilds") == 0,
            "{options}: {figures}"
        );
        assert_eq!(figure("evictions") > 0, options.contains("1024"), "{options}: {figures}");
    }
}

#[test]
#[ignore = "needs a display"]
fn a_shot_has_its_size_and_shows_unexplored_land_only_if_the_style_says_so() {
    let dir = TestDir::new();
    dir.write_mod("void", "");
    dir.write(
        "void/interface.lua",
        "for _, id in ipairs({ 'world_style', 'objective' }) do ui.element('base:' .. id, nil) end",
    );
    let dark_share = |options: &str| {
        assert_eq!(
            dir.run(&format!("shot --zone weeping_wood --size 1000x700 --zoom 0.5 -o a.png{options}")).code,
            0
        );
        let picture = image::open(dir.path("a.png")).unwrap().into_rgba8();
        assert_eq!(picture.dimensions(), (1000, 700));
        // Above the lit circle and between the corners of the interface.
        let strip = image::imageops::crop_imm(&picture, 300, 130, 400, 60).to_image();
        strip.pixels().filter(|pixel| pixel.0 == [2, 6, 23, 255]).count() as f64 / (400.0 * 60.0)
    };
    assert_eq!(dark_share(" --mod void"), 1.0);
    assert!(dark_share(" --mod void --reveal") < 0.9 && dark_share("") < 0.9);
}

#[test]
#[ignore = "needs a display"]
fn a_hero_in_a_crowd_has_an_outline_and_no_label_hides_an_enemy() {
    let dir = TestDir::new();
    let interface = "local style = ui.world_style
      style.hero_outline = '#00ff00'
      ui.set_world_style(style)
      ui.loot_filter(function(drop) drop.background = '#ff00ff' end)";
    let pixels_with = |monsters: u32| {
        let rules = format!(
            "{FIELD} exile.on('hero_entered', function(event)
               event.hero.zone:drop('emberstep', {{ x = 21.5, y = 21.5 }})
               for i = 1, {monsters} do
                 event.hero.zone:spawn('dummy', {{ x = 20.5 + 1.3 * math.cos(i / 2), y = 20.5 + 1.3 * math.sin(i / 2) }})
               end
             end)"
        );
        dir.write_mod("crowd", &rules);
        dir.write("crowd/interface.lua", interface);
        assert_eq!(dir.run("shot --mod crowd --zone field -o a.png").code, 0);
        let picture = dir.picture("a.png");
        let count = |test: fn([u8; 4]) -> bool| picture.pixels().filter(|pixel| test(pixel.0)).count();
        [count(|[red, green, ..]| green > 200 && red < 60), count(|pixel| pixel == [255, 0, 255, 255])]
    };
    let [outline, label] = pixels_with(0);
    assert!(outline < 20 && label > 1000, "{outline}, {label}");
    let [outline, label] = pixels_with(12);
    assert!(outline > 150 && label == 0, "{outline}, {label}");
}

#[test]
#[ignore = "needs a display"]
fn with_keys_to_move_the_left_button_attacks_and_still_uses_things() {
    let dir = TestDir::new();
    dir.write_mod(
        "spy",
        &format!("{NO_OPENING}{SPY}exile.on('skill_used', function(event) print(event.skill) end)"),
    );
    let window = Window::at_title(&dir, &["--mod", "spy"]);
    window.click("New game");
    window.click("Keys to move");
    window.click("Begin");
    window.expect_mode("playing");
    wait_for_reports(&window, 10);
    let start = hero_position(&window);
    let hero = window.widget(HERO);
    window.click_at(Widget { y: hero.y + 90, ..hero });
    window.expect_log("base:cleave");
    wait_for_reports(&window, 5);
    assert_eq!(hero_position(&window), start);
    window.click("entity:base:map_device");
    window.widget("Tier 1 Map");
}

#[test]
#[ignore = "needs a display"]
fn the_console_completes_runs_and_recalls() {
    let dir = TestDir::new();
    let window = Window::open(&dir, &[]);
    window.press("F12");
    window.expect_focus("Console");
    window.type_text("print(hero.max_l");
    window.press("Tab");
    window.type_text("+1)");
    window.press("Return");
    window.expect_log("] 141");
    window.press("Up BackSpace BackSpace");
    window.type_text("2)");
    window.press("Return");
    window.expect_log("] 142");
    window.widget("> print(hero.max_life+2)");
    window.press("Escape");
    window.expect_focus("World");
}

#[test]
#[ignore = "needs a display"]
fn a_dropped_mod_appears_and_the_mod_screen_sets_it_and_switches_it_off() {
    let dir = TestDir::new();
    let window = Window::open(&dir, &[]);
    let lua = "print('size', exile.setting('size', { label = 'Size', default = 3 }))
        exile.patch.biome('bleached_bone_canyon', { tiles = { floor = { base = '#00c000' } } })";
    dir.write("paint/mod.toml", manifest("paint"));
    dir.write("paint/init.lua", lua);
    std::fs::rename(dir.path("paint"), dir.path("data/mods/paint")).unwrap();
    eventually("a green floor", || (window.share(is_green) > 0.05).then_some(()));

    window.press("F10");
    window.click("Test");
    window.click_at(window.widget_beside("Size", "›"));
    window.expect_log("size\t4");
    window.click("On");
    window.widget("Off");
    window.press("Escape");
    eventually("a plain floor", || {
        (window.share(|[red, ..]| red > 80) > 0.1 && window.share(is_green) < 0.005).then_some(())
    });
    assert_eq!(dir.run("mod list --json").json()[1]["state"], "off");
}

#[test]
#[ignore = "needs a display"]
fn the_profiler_names_a_mods_costly_line_and_leaves_the_input_to_the_game() {
    let dir = TestDir::new();
    dir.write_mod("spy", SPY);
    let window = Window::open(&dir, &["--mod", "spy"]);
    window.press("F11");
    window.expect_text("init.lua:1");
    window.expect_focus("World");
}
