//! The opening, hardcore, quests with rules of their own, and challenges.

use crate::harness::*;
use exile_host::{Host, InitialState};
use exile_sim::{Command, GameStart, NewHero};
use serde_json::json;

fn begin(mode: &str) -> Game {
    let hero = NewHero { mode: Some(mode.into()), ..NewHero::default() };
    let mut game = Game(Host::open(rules(""), InitialState::new(1, GameStart::Home, hero)).unwrap());
    game.run(1);
    game
}

fn request(game: &mut Game, name: &str) {
    game.act(Command::Request { name: name.into(), data: Default::default() }, 2);
}

#[test]
fn a_story_opens_in_a_fight_and_the_services_arrive_one_by_one() {
    let mut game = begin("story");
    game.run(300);
    assert_eq!(
        game.get("{ zone.id, zone:entities({ id = 'bone_hound' })[1].awake }"),
        json!(["base:casting_out", true])
    );
    for _ in 0..2400 {
        if game.get("zone.id") == "base:casting_out" {
            game.play(3);
        }
    }
    assert_eq!(game.get("zone.id"), "base:hideout");
    let services = "local found = {}
        for _, id in ipairs({ 'seer', 'merchant', 'smith', 'map_device', 'spent_socket' }) do
          found[#found + 1] = #zone:entities({ id = id })
        end
        return found";
    assert_eq!(game.eval(services), json!([1, 0, 0, 0, 0]));
    for (conquered, expected) in
        [(1, [1, 1, 0, 0, 0]), (2, [1, 1, 1, 0, 0]), (4, [1, 1, 1, 1, 6]), (9, [1, 1, 1, 1, 6])]
    {
        game.eval(&format!(
            "as_mod('base'); hero.data.conquered = {conquered}; hero:travel(exile.open_zone('uncharted'))"
        ));
        game.eval("hero:travel(exile.zones()[1])");
        game = Game(Host::open(rules(""), InitialState::Saved(game.0.save_bytes().unwrap())).unwrap());
        assert_eq!(game.eval(services), json!(expected), "after {conquered} lands");
    }
    assert_eq!(game.problems(), [""; 0]);
}

#[test]
fn a_fallen_hardcore_hero_is_kept_and_rises_only_as_an_ordinary_one() {
    let mut game = begin("hardcore");
    let status = |game: &Game| game.view().shown[1]["summary"].to_json()["hardcore"].clone();
    assert_eq!(status(&game), "alive");
    game.eval("hero:give('bloodstone', { count = 3 }); hero:kill()");
    let mut game = Game(Host::open(rules(""), InitialState::Saved(game.0.save_bytes().unwrap())).unwrap());
    game.add_guest();
    game.eval("exile.heroes()[2]:travel(hero.zone, { at = hero.at })");
    game.run(240);
    request(&mut game, "rise");
    request(&mut game, "base_retry");
    assert_eq!((game.get("hero.alive"), status(&game)), (json!(false), json!("fallen")));
    request(&mut game, "base_go_on");
    assert_eq!(
        (game.get("{ hero.alive, hero:count_of('bloodstone') }"), status(&game)),
        (json!([true, 3]), json!(null))
    );
}

#[test]
fn a_mods_quest_follows_its_own_rules_and_holds_up_no_other() {
    let mut game = Game::at_home(
        "exile.define.quest('savings', {
           name = 'Savings', zone = 'tang_kiem_nhai', giver = 'smith', optional = true, briefing = '', thanks = '',
           on_begin = function(hero) hero:give('gold', { count = 5 }) end,
           objective = function(hero) return hero:count_of('gold') .. ' gold' end,
           is_done = function(hero) return hero:count_of('gold') >= 10 end,
           on_reward = function(hero) hero:give('dust') end,
         })",
    );
    let state = "exile.import('base').quest_state(hero, 'test:savings')";
    game.run(30);
    assert_eq!(game.view().shown[1]["objective"].to_json()["text"], "Talk to The Seer");
    game.use_thing("base:smith");
    game.act(Command::Choose(Some(0)), 31);
    let log = game.view().shown[1]["base_quests"].to_json();
    assert!(
        log.as_array().unwrap().contains(&json!({ "id": "test:savings", "state": "told", "task": "5 gold" })),
        "{log}"
    );
    game.eval("hero:give('gold', { count = 5 })");
    game.run(31);
    assert_eq!(game.get(state), "cleared");
    game.use_thing("base:smith");
    game.act(Command::Choose(Some(0)), 1);
    assert_eq!((game.get(state), game.get("hero:count_of('dust')")), (json!("rewarded"), json!(1)));
}

#[test]
fn a_challenge_is_one_map_for_every_class_and_seed() {
    let map = |name: &str, style: &str, seed| {
        let hero = NewHero { style: Some(style.into()), ..NewHero::default() };
        let start = InitialState::new(seed, GameStart::Challenge(name.into()), hero);
        let mut game = Game(Host::open(rules(""), start).unwrap());
        game.run(1);
        game.eval("as_mod('base'); return { zone.id, zone.seed, zone.data.map, #zone:entities({ kind = 'monster' }) }")
    };
    assert_eq!(map("daily-1", "melee", 1), map("daily-1", "caster", 2));
    assert_ne!(map("daily-1", "melee", 1), map("daily-2", "melee", 1));
}

mod slow {
    use super::*;

    #[test]
    fn the_replay_of_a_challenge_gives_its_result_unless_a_mod_took_part() {
        let dir = TestDir::new();
        let run = dir.run("sim --challenge daily-1 --ticks 60000 --record run.fxr --json").json();
        assert_eq!(run["outcome"], "cleared");
        let checked = dir.run("replay run.fxr --json").json();
        assert_eq!(
            (&checked["challenge"], &checked["result"]["class"]),
            (&json!("daily-1"), &json!("Reaver"))
        );
        let seconds = checked["result"]["seconds"].as_f64().unwrap();
        assert!((seconds - run["ticks"].as_f64().unwrap() / 60.0).abs() < 0.1, "{checked}");

        dir.write_mod("cheat", "");
        dir.run("sim --challenge daily-1 --ticks 60 --record cheat.fxr --mod cheat");
        assert_eq!(dir.run("replay cheat.fxr --mod cheat --json").json().get("challenge"), None);
    }
}
