//! Moving and fighting.

use crate::harness::*;
use exile_map::collision;
use exile_sim::{Command, EntityKind, GameStart, view::Motion};
use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};

/// The hero's x after running `setup` and then `command` for that many ticks.
fn x_after(setup: &str, command: Command, ticks: u32) -> f32 {
    let mut game = Game::on_field("");
    game.eval(setup);
    game.act(command, ticks);
    game.view().hero.body.position.x
}

#[track_caller]
fn assert_near(actual: f32, expected: f32) {
    assert!((actual - expected).abs() < 0.1, "{actual} is not near {expected}");
}

#[test]
fn a_skill_lets_a_steered_hero_move_at_its_share_of_the_speed_and_keeps_its_aim() {
    let tiles_during_a_swing = |share: f32| {
        let mut game =
            Game::on_field(&format!("exile.patch.skill('cleave', {{ wind_up = 2, move_speed = {share} }})"));
        let start = game.view().hero.body.position;
        game.act(Command::Skill { slot: 0, aim: start + Vec2::Y, target: None }, 1);
        game.act(Command::Steer(Vec2::X), 60);
        let hero = game.view().hero;
        assert_eq!(hero.body.facing, Vec2::Y);
        assert_eq!(hero.creature.unwrap().walk.is_some(), share > 0.0);
        (hero.body.position.x - start.x) / game.view().content.heroes.get(&hero.definition).speed
    };
    assert_eq!(tiles_during_a_swing(0.0), 0.0);
    assert_near(tiles_during_a_swing(0.5), 0.5);
}

#[test]
fn ground_changes_the_pace() {
    for (tile, speed) in [("floor", 1.0), ("mud_pool", 0.5), ("path", 1.2), ("dense_terrain", 0.7)] {
        let lane = format!("for x = 20, 30 do zone:set_tile(x, 20, '{tile}') end");
        assert_near(x_after(&lane, Command::Steer(Vec2::X), 60), 20.5 + 4.6 * speed);
    }
}

#[test]
fn bodies_and_footprints_block_a_walk_but_only_footprints_and_tiles_a_dodge() {
    let monster = "zone:spawn('dummy', { x = 22, y = 20.5 })";
    let prop = "zone:place('chest', { x = 22, y = 20.5 })";
    assert_near(x_after(monster, Command::Steer(Vec2::X), 60), 22.0 - 0.7);
    assert_near(x_after(prop, Command::Steer(Vec2::X), 60), 22.0 - 0.75);
    assert_near(x_after(monster, Command::Dodge(Vec2::X), 60), 20.5 + 3.7);
    assert_near(x_after(prop, Command::Dodge(Vec2::X), 60), 22.0 - 0.75);
    assert_near(x_after("zone:set_tile(22, 20, 'chasm')", Command::Dodge(Vec2::X), 60), 22.0 - 0.35);
}

#[test]
fn a_click_walks_around_whatever_is_in_the_way_and_stops_short_of_the_unreachable() {
    for obstacle in [
        "zone:spawn('dummy', { x = 22.5, y = 20.5 })",
        "zone:place('waypoint', { x = 21.3, y = 20.5 })",
        "zone:place('rib_arch', { x = 23, y = 20.5 })",
        "for y = 17, 23 do zone:set_tile(23, y, 'wall') end",
    ] {
        assert_near(x_after(obstacle, Command::WalkTo(vec2(27.5, 20.5)), 240), 27.5);
    }
    let mut game = Game::on_field("");
    game.eval("for y = 0, 39 do zone:set_tile(24, y, 'water') end");
    game.act(Command::WalkTo(vec2(30.5, 20.5)), 120);
    assert_eq!(
        (game.view().hero.body.position.x.floor(), game.view().hero.creature.unwrap().motion),
        (23.0, Motion::Idle)
    );
}

#[test]
fn allies_never_hem_a_hero_in() {
    let mut game = Game::on_field("exile.define.monster('ally', { extends = 'dummy', friendly = true })");
    game.eval("for _ = 1, 14 do zone:spawn('ally', hero.at):follow(hero, 0) end");
    game.run(120);
    game.act(Command::WalkTo(vec2(27.5, 20.5)), 120);
    assert_near(game.view().hero.body.position.x, 27.5);
}

#[test]
fn a_dodge_is_invulnerable_for_its_first_half_only() {
    let mut game = Game::on_field("");
    game.act(Command::Dodge(Vec2::X), 10);
    game.eval("hero:hurt({ amount = 10 })");
    assert_eq!(game.number("hero.life"), 140.0);
    game.run(6);
    game.eval("hero:hurt({ amount = 10 })");
    assert_eq!(game.number("hero.life").round(), 130.0);
}

#[test]
fn a_dodge_cancels_a_swing_and_a_late_press_is_buffered() {
    let hits = |second: Command, after: u32| {
        let mut game = Game::on_field(
            "exile.on('damaged', function() exile.state.hits = (exile.state.hits or 0) + 1 end)
            exile.on('request', function(event) event.hero:show('hits', exile.state.hits or 0) end)",
        );
        game.eval("zone:spawn('dummy', { x = 21.5, y = 20.5 })");
        game.act(Command::Skill { slot: 0, aim: vec2(22.0, 20.5), target: None }, after);
        game.act(second, 60);
        game.act(Command::Request { name: "hits".into(), data: Default::default() }, 1);
        game.view().shown[1]["hits"].to_json()
    };
    let swing = Command::Skill { slot: 0, aim: vec2(22.0, 20.5), target: None };
    assert_eq!(hits(Command::Dodge(Vec2::Y), 4), 0);
    assert_eq!(hits(swing.clone(), 4), 1);
    assert_eq!(hits(swing, 23), 2);
}

#[test]
fn a_new_wall_pushes_out_what_it_buries() {
    let mut game = Game::on_field("");
    game.eval(
        "zone:drop('map', hero.at); for y = 18, 22 do for x = 18, 22 do zone:set_tile(x, y, 'wall') end end",
    );
    let free = "for _, it in ipairs(zone:entities()) do assert(zone:is_walkable(it.at.x, it.at.y)) end; return #zone:entities()";
    assert_eq!(game.eval(free), 2);
}

#[test]
fn no_body_is_ever_inside_a_wall_whatever_is_commanded() {
    let wild = "exile.patch_all.skill(function(skill) skill.knockback = 6 end)
                exile.patch.hero('base:exile', { life = 1e6, speed = 14, dodge_distance = 12 })";
    for (seed, zone) in
        ["base:exiles_delving", "base:drowned_roots", "base:broken_cloister"].into_iter().enumerate()
    {
        let mut game = Game::start(rules(wild), seed as u64, GameStart::Zone(zone.into()));
        let mut random = rand_pcg::Pcg32::seed_from_u64(seed as u64);
        for step in 0..400 {
            let direction = Vec2::from_angle(random.random::<f32>() * 7.0)
                * [1.0, 9.0, 1e9, f32::NAN][random.random_range(0..4)];
            let aim = game.view().hero.body.position + direction;
            let skill =
                Command::Skill { slot: random.random_range(0..6), aim, target: game.view().auto_target };
            let commands =
                [Command::Steer(direction), Command::Dodge(direction), Command::WalkTo(aim), skill];
            let command = commands[random.random_range(0..4)].clone();
            if step % 40 == 0 {
                game.eval("hero:teleport(zone.areas[math.random(#zone.areas)].min); zone:set_tile(hero.at.x, hero.at.y, 'wall')");
            }
            game.0.queue_command(PLAYER, command);
            for _ in 0..6 {
                game.run(1);
                let view = game.view();
                let entities = view.others.iter().chain([&view.hero]);
                for creature in
                    entities.filter(|entity| matches!(entity.kind, EntityKind::Hero | EntityKind::Monster))
                {
                    let fits = collision::fits(view.grid, creature.body.position, creature.radius);
                    assert!(fits, "{zone}, step {step}: {}", creature.name);
                }
            }
        }
    }
}

#[test]
fn another_skill_waits_out_a_long_swing_and_the_same_one_does_not() {
    for (second, expected) in [(1, "slow quick "), (0, "slow ")] {
        let mut game = Game::on_field(
            "exile.define.skill('slow', { name = 'Slow', wind_up = 0.8 })
            exile.define.skill('quick', { name = 'Quick', wind_up = 0.1 })
            exile.on('skill_used', function(it) exile.state.used = (exile.state.used or '') .. it.skill:sub(6) .. ' ' end)",
        );
        game.eval("hero:set_skill(1, 'slow') hero:set_skill(2, 'quick')");
        for (slot, ticks) in [(0, 3), (second, 180)] {
            game.act(Command::Skill { slot, aim: vec2(22.0, 20.0), target: None }, ticks);
        }
        assert_eq!(game.get("exile.state.used"), expected);
    }
}

#[test]
fn a_held_direction_outlasts_a_death() {
    let mut game = Game::on_field("");
    game.act(Command::Steer(Vec2::X), 1);
    game.eval("hero:kill()");
    game.run(30);
    let fallen_at = game.view().hero.body.position.x;
    assert_near(fallen_at, 20.55);
    game.eval("hero:revive()");
    game.run(60);
    assert_near(game.view().hero.body.position.x, fallen_at + 4.6);
}

#[test]
fn dodge_safety_magnet_poise_seconds_and_sight_are_the_definitions() {
    let after = |patch: &str, setup: &str, ticks| {
        let mut game = Game::on_field(patch);
        game.eval(setup);
        game.run(ticks);
        game
    };
    let is_safe_late = |patch| {
        let mut game = Game::on_field(patch);
        game.act(Command::Dodge(Vec2::X), 20);
        game.view().hero.creature.unwrap().invulnerable
    };
    assert_eq!(["", "exile.patch.hero('exile', { dodge_safety = 1 })"].map(is_safe_late), [false, true]);

    let stays_on_ground =
        |patch| after(patch, "zone:drop('gold', { x = 25, y = 20 })", 60).find_visible("base:gold").is_some();
    assert_eq!(["", "exile.patch.hero('exile', { magnet = 7 })"].map(stays_on_ground), [true, false]);

    let poise =
        |patch| after(patch, "hero:hurt({ amount = 1, poise = 5 })", 60).view().hero.creature.unwrap().poise;
    assert!(poise("") < 1.0 && poise("exile.patch.hero('exile', { poise_seconds = 0.4 })") == 1.0);

    let finds = |sight: u8| {
        let pet = format!(
            "exile.define.monster('pet', {{ extends = 'dummy', friendly = true, sight = {sight},
               think = function(_, enemy) exile.state.found = enemy ~= nil end }})"
        );
        after(&pet, "zone:spawn('pet', { x = 5, y = 5 }):wake(); zone:spawn('dummy', { x = 15, y = 5 })", 30)
            .get("exile.state.found")
    };
    assert_eq!([8, 12].map(finds), [false, true]);
}

#[test]
fn a_skills_hit_stop_holds_its_target() {
    let walked = |seconds: f32| {
        let mut game = Game::on_field(&format!(
            "exile.define.skill('tap', {{ name = 'Tap', area = {{ radius = 3 }}, damage = 1, hit_stop = {seconds} }})"
        ));
        game.eval("zone:spawn('dummy', { x = 19, y = 20.5 }):unleash('tap', hero.at)");
        game.act(Command::Steer(Vec2::X), 60);
        game.view().hero.body.position.x
    };
    assert_near(walked(0.0) - walked(0.5), 2.3);
}

#[test]
fn only_blows_that_break_poise_hold_a_creature_still() {
    // The share of its usual distance that a monster walks in four seconds, with a blow every `period` ticks.
    let walked = |hit_stop: f32, poise: f32, period: u32| {
        let mut game = Game::on_field(&format!(
            "exile.define.monster('walker', {{ extends = 'dummy', speed = 2, poise = 100, poise_seconds = 0.05 }})
             exile.define.skill('tap', {{ name = 'Tap', area = {{ radius = 20 }}, damage = 0.01,
               hit_stop = {hit_stop}, poise = {poise} }})"
        ));
        game.eval("exile.state.it = zone:spawn('walker', { x = 16, y = 24 }); exile.state.it:walk_to({ x = 30, y = 24 })");
        for _ in 0..240 / period {
            game.eval("hero:unleash('tap', hero.at)");
            game.run(period);
        }
        (game.number("exile.state.it.at.x") - 16.0) / 8.0
    };
    for (hit_stop, poise, period) in
        [(0.05, 0.0, 1), (0.05, 0.0, 3), (0.05, 1.0, 3), (0.1, 0.0, 6), (0.3, 0.0, 20)]
    {
        let share = walked(hit_stop, poise, period);
        assert!(share > 0.85, "{hit_stop} s and {poise} poise every {period} ticks left {share}");
    }
    assert!(walked(0.05, 100.0, 3) < 0.05);
}

#[test]
fn a_boss_keeps_its_own_skills_in_a_phase_that_names_none() {
    let mut game = Game::on_field(
        r#"exile.patch.monster("base:bone_colossus", {
          phases = { { below = 1, says = "Again", skills = {}, effect = "base:crumbling" } },
        })"#,
    );
    game.eval("hero:set_bonus('test', { life = 1e6 }) zone:spawn('bone_colossus', { x = 23, y = 20.5 }):hurt({ amount = 50 })");
    game.run(240);
    assert_eq!(game.get("zone:entities({ id = 'bone_colossus' })[1]:stacks('crumbling')"), 1);
    assert_eq!(game.get("hero.life < hero.max_life"), true);
    assert_eq!(game.problems(), [""; 0]);
}
