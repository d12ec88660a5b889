//! Rewinding, and playing on under the same rules or changed ones.

use crate::harness::*;
use exile_host::{Recorder, Recording};
use exile_sim::{Command, GameStart};
use glam::Vec2;

const DEADLY: &str =
    "exile.patch_all.skill(function(it) if not it.style then it.damage = it.damage * 40 end end)";

fn rewindable(mut game: Game) -> Game {
    game.0.enable_rewind();
    game
}

#[test]
fn any_tick_comes_back_as_it_was_also_across_a_reload() {
    let mut game = rewindable(Game::in_first_zone(""));
    let mut hashes = Vec::new();
    for round in 0..24 {
        game.play(61);
        match round {
            5 => {
                game.eval("zone:spawn('bone_hound', hero.at)");
            }
            12 => {
                game.reload("exile.patch.monster('bone_hound', { life = 300, speed = 1 })");
            }
            _ => {}
        }
        hashes.push((game.0.current_tick(), game.hash()));
    }
    for index in [3, 20, 0, 12, 5, 11, 13, 23, 6] {
        game.0.seek(hashes[index].0).unwrap();
        assert_eq!((game.0.current_tick(), game.hash()), hashes[index]);
    }
    game.0.seek(hashes[13].0).unwrap();
    game.act(Command::Dodge(Vec2::X), 10 * 61);
    assert_eq!((game.hash(), game.0.divergence(), game.0.is_replaying()), (hashes[23].1, None, false));
}

#[test]
fn the_same_inputs_play_out_otherwise_under_new_rules_and_alike_under_equal_ones() {
    let mut game = rewindable(Game::in_first_zone(""));
    game.play(3600);
    let first = exile_lab::Playthrough::record(&mut game.0, 300..3600).unwrap();
    assert!(
        first.died_at.is_none() && first.kills > 5 && !first.tally.damage_taken.is_empty(),
        "{:?}",
        first.tally
    );

    game.reload("-- a comment");
    assert!(exile_lab::Playthrough::record(&mut game.0, 300..3600).unwrap() == first);
    game.reload(DEADLY);
    let second = exile_lab::Playthrough::record(&mut game.0, 300..3600).unwrap();
    assert!(second.died_at.is_some() && second.kills < first.kills, "{:?}", second.tally);
    game.reload("");
    assert!(exile_lab::Playthrough::record(&mut game.0, 300..3600).unwrap() == first);
    assert_eq!((game.0.current_tick(), game.0.seek_range()), (300, 0..=3600));
}

#[test]
fn playing_from_before_a_reload_takes_up_the_newest_scripts_there() {
    let mut game = rewindable(Game::on_field(""));
    game.act(Command::Steer(Vec2::X), 120);
    let far = game.view().hero.body.position.x;
    game.reload(&format!("{FIELD} exile.patch.hero('base:exile', {{ speed = 1 }})"));
    game.0.seek(60).unwrap();
    let middle = game.view().hero.body.position.x;
    game.run(60);
    assert!(
        (far - middle - 4.6).abs() < 0.1 && (game.view().hero.body.position.x - middle - 1.0).abs() < 0.1
    );
    assert_eq!(game.0.reload_ticks(0..=120).collect::<Vec<_>>(), [60]);
}

#[test]
fn taking_control_forgets_the_rest_and_the_recording_follows() {
    let dir = TestDir::new();
    let mut game = rewindable(Game::start(rules(""), 1, GameStart::Scenario("base:gravemaw".into())));
    game.0.start_recording(Recorder::new(dir.path("run.fxr"))).unwrap();
    game.play(600);
    game.0.seek(200).unwrap();
    game.reload("exile.patch.monster('gravemaw', { speed = 1 })");
    game.run(100);
    game.0.take_control();
    assert_eq!((game.0.seek_range(), game.0.is_replaying()), (0..=300, false));
    game.act(Command::Steer(Vec2::NEG_X), 50);
    game.0.stop_recording().unwrap();

    let mods = vec![BASE.clone(), mod_of("test", &[("init.lua", "")])];
    let mut replay = Game(Recording::read(&dir.path("run.fxr")).unwrap().open(mods, &ART, true).unwrap().0);
    for tick in [350, 10, 350] {
        replay.0.seek(tick).unwrap();
    }
    assert_eq!((replay.0.divergence(), replay.hash()), (None, game.hash()));
}

#[test]
fn state_that_hides_in_a_local_is_noticed_on_the_way_back() {
    let lua =
        "local ticks = 0\nexile.on('tick', function() ticks = ticks + 1; exile.state.ticks = ticks end)";
    let mut game = rewindable(Game::on_field(lua));
    game.run(130);
    game.0.seek(70).unwrap();
    game.run(60);
    assert_eq!(
        game.0.divergence().map(|divergence| (divergence.tick, divergence.is_visible)),
        Some((120, false))
    );
}
