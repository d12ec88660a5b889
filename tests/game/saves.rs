//! Saved games: what comes back, and all the ways in which one must not be lost.

use crate::harness::*;
use exile_data::Value;
use exile_host::{Autosave, Host, Opening, Saves, Shelf};
use exile_sim::{Bot, Command, SaveError, State};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::{
    io::{BufRead, BufReader},
    process::Stdio,
    time::Duration,
};

const HEADER: usize = 20;

fn resumed(lua: &str, bytes: &[u8]) -> Game {
    Game(Host::open(rules(lua), Opening::Saved(bytes.into())).unwrap())
}

fn saves(desk: &Desk) -> Saves {
    Shelf(desk.path("data")).saves()
}

fn files(desk: &Desk) -> Vec<String> {
    let entries = desk.path("data/saves/1").read_dir().unwrap();
    let mut names: Vec<String> = entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// A slot with a save of each of the first ticks.
fn slot_with(desk: &Desk, count: u32) {
    let (mut game, slot) = (Game::at_home(""), saves(desk).create().unwrap());
    for _ in 0..count {
        game.run(1);
        slot.write(&game.0.save().unwrap()).unwrap();
    }
}

/// A hero in the middle of a map, with portals open at home.
pub fn into_a_map(mut game: Game) -> Game {
    let mut bot = Bot::default();
    game.use_thing("base:map_device");
    game.act(Command::Choose(Some(0)), 1);
    game.eval("hero:rename('Лада Kiếm'); hero:set_bonus('test', { life = 2000, weapon_damage = 10 })");
    game.use_thing("base:map_portal");
    for _ in 0..1500 {
        game.0.consult(PLAYER, &mut bot);
        game.run(1);
    }
    game
}

const EVERYTHING: &str =
    "local all = { hero.name, hero.at, hero.life, hero:pool('mana'), hero.data, zone.kills, exile.time }
  for _, item in ipairs(hero:items()) do all[#all + 1] = { item.name, item.count, item.data } end
  for _, other in ipairs(exile.zones()) do
    for _, it in ipairs(other:entities()) do
      local is_creature = it.kind == 'monster' and { it.life, it.max_life, it.awake }
      all[#all + 1] = it.kind ~= 'projectile' and { it.id, it.name, it.at, is_creature } or nil
    end
    for y = 0, other.height - 1 do
      local row = {}
      for x = 0, other.width - 1 do row[x + 1] = other:fog(x, y):sub(1, 1) .. #other:tile(x, y) end
      all[#all + 1] = table.concat(row)
    end
  end
  return all";

#[test]
fn a_game_left_in_a_zone_comes_back_with_its_fog_monsters_and_portals() {
    let mut game = into_a_map(Game::at_home(""));
    let mut later = resumed("", &game.0.save().unwrap());
    let [before, after] = [&mut game, &mut later].map(|game| {
        // Packs that nobody has met are rolled again, alike but under new numbers.
        let mut lines: Vec<String> =
            game.eval(EVERYTHING).as_array().unwrap().iter().map(ToString::to_string).collect();
        lines.sort();
        lines
    });
    assert!(game.number("zone.kills") > 0.0);
    assert_eq!(before.iter().filter(|line| line.contains("map_portal")).count(), 5);
    assert_eq!(before, after);
}

#[test]
fn loading_does_not_repeat_the_dice() {
    let mut game = Game::at_home("");
    let first = game.number("exile.random('loot')");
    game.run(1);
    assert_ne!(resumed("", &game.0.save().unwrap()).number("exile.random('loot')"), first);
}

#[test]
fn removing_a_mod_and_adding_it_back_loses_nothing() {
    let lua = "exile.define.item('charm', { extends = 'iron_ring', name = 'Charm', stats = { life = 60 } })
        exile.define.affix('odd', { name = 'Odd', side = 'prefix', stat = 'life', fits = { 'belt' }, weight = 1e9,
          tiers = { { min = 100, max = 100 } } })
        exile.define.passive('knack', { name = 'Knack', at = { x = 0, y = 0 }, stats = { life = 1000 } })
        exile.define.effect('mark', { name = 'Mark' })
        exile.define.monster('pet', { extends = 'bone_hound', name = 'Pet', notice = 0 })";
    let mut game = Game::at_home(lua);
    game.eval(
        "exile.state.best, exile.state.pet, hero.data.oath = 7, zone:spawn('pet', { x = 17, y = 9 }), 'kept'
         hero:add_effect('mark')
         local belt = hero:give('heavy_belt')
         repeat exile.import('base').roll_item(belt, 'magic') until belt.name == 'Odd Heavy Belt'
         hero:give('charm')",
    );
    let item = |from_last: usize| {
        Value::record([("item", Value::Entity(game.view().inventory.iter().nth_back(from_last).unwrap().id))])
    };
    let requests = [item(0), item(1), Value::record([("passive", "test:knack".into())])];
    game.eval("for _ = 1, 30 do zone:spawn('bone_hound', { x = 10, y = 10 }):kill(hero) end");
    for (name, data) in ["base_wear", "base_wear", "base_take_passive"].into_iter().zip(requests) {
        game.act(Command::Request { name: name.into(), data }, 1);
    }
    let facts =
        "{ hero.max_life, exile.state.best, exile.state.pet.name, hero.data.oath, hero:stacks('mark') }";
    let (before, life) = (game.get(facts), game.number("hero.max_life"));

    let bare = load_mods([]).unwrap();
    let (mut interface, mut without) =
        (bare.interface, Game(Host::open(bare.rules, Opening::Saved(game.0.save().unwrap())).unwrap()));
    assert_eq!(without.number("hero.max_life"), life - 1165.0);
    without.run(120);
    interface.labels(without.view());
    assert_eq!(texts(&interface.take_problems()), [""; 0]);
    assert_eq!(resumed(lua, &without.0.save().unwrap()).get(facts), before);
}

#[test]
fn the_bonus_of_a_mod_that_is_away_waits_for_it() {
    let mut game =
        Game::at_home("exile.on('hero_created', function(it) it.hero:set_bonus('boon', { life = 500 }) end)");
    let boosted = game.number("hero.max_life");
    game.0.reload(load_mods([]).unwrap().rules);
    assert_eq!(game.number("hero.max_life"), boosted - 500.0);
    game.reload("");
    assert_eq!(game.number("hero.max_life"), boosted);
}

#[test]
fn percentages_beyond_their_range_count_as_its_end() {
    let desk = Desk::new();
    desk.write("settings.toml", "volume = 300\nmusic_volume = -5\ninterface_scale = 112.5");
    let options = exile_host::Shelf(desk.path("")).preferences().unwrap().options();
    assert_eq!((options.volume, options.music_volume, options.interface_scale), (100, 0, 113));
}

#[test]
fn no_damage_to_a_file_goes_unnoticed_or_panics() {
    let (whole, mut random) = (Game::at_home("").0.save().unwrap(), Pcg32::seed_from_u64(1));
    let content = rules("").content;
    assert!((0..whole.len()).all(|length| State::from_save(&whole[..length]).is_err()));
    for _ in 0..2000 {
        let mut bytes = whole.clone();
        bytes[random.random_range(HEADER..whole.len())] ^= 1 << random.random_range(0..8);
        assert!(matches!(State::from_save(&bytes), Err(SaveError::Damaged(_))));
        // With a checksum that fits, it must be refused or make a game.
        let sum = xxhash_rust::xxh3::xxh3_64_with_seed(&bytes[HEADER..], 1);
        bytes[HEADER - 8..HEADER].copy_from_slice(&sum.to_le_bytes());
        if let Ok(state) = State::from_save(&bytes) {
            exile_sim::Game::resume(content.clone(), state).look_around();
        }
    }
}

#[test]
fn backups_rotate_and_a_damaged_save_is_kept_reported_and_replaced() {
    let desk = Desk::new();
    slot_with(&desk, 7);
    assert_eq!(files(&desk), (3..=7).map(|number| format!("{number:06}.fxs")).collect::<Vec<_>>());
    desk.write("data/saves/1/000007.fxs", "FXSAVE\r\n");
    assert!(saves(&desk).list()[0].1.is_ok());
    let (save, reports) = saves(&desk).open(1).unwrap().read().unwrap();
    let state = State::from_save(&save).unwrap();
    assert!(
        state.tick == 6
            && matches!(&reports[..], [only] if only.contains("cut short") && only.contains("000007.damaged"))
    );
    assert_eq!(desk.read("data/saves/1/000007.damaged"), b"FXSAVE\r\n");
}

#[test]
fn a_slot_without_a_whole_save_or_with_a_newer_one_is_refused_untouched() {
    for (newest, cause) in
        [(&b"FXSAVE\r\n\x02\0\0\0 and so on"[..], "a newer FreeExile"), (b"", "no backup is whole")]
    {
        let desk = Desk::new();
        slot_with(&desk, u32::from(!newest.is_empty()));
        desk.write("data/saves/1/000002.fxs", newest);
        let before = files(&desk);
        assert!(saves(&desk).open(1).unwrap().read().is_err_and(|error| error.to_string().contains(cause)));
        assert!(saves(&desk).list()[0].1.as_ref().is_err_and(|error| error.to_string().contains(cause)));
        assert_eq!((files(&desk), desk.read("data/saves/1/000002.fxs")), (before, newest.to_vec()));
    }
}

#[test]
fn a_slot_in_use_cannot_be_opened_or_deleted_and_a_deleted_one_is_only_moved() {
    let desk = Desk::new();
    slot_with(&desk, 1);
    let held = saves(&desk).open(1).unwrap();
    assert!(saves(&desk).open(1).is_err_and(|error| error.to_string().contains("another window")));
    assert!(saves(&desk).discard(1).is_err());
    drop(held);
    // A child process that another test is starting may share the lock for a moment.
    crate::window::eventually("the lock's release", || saves(&desk).discard(1).ok());
    assert!(saves(&desk).list().is_empty() && desk.path("data/saves/deleted/1/000001.fxs").exists());
}

#[test]
fn a_game_is_saved_at_its_start_each_minute_and_on_each_change_of_zone() {
    let (desk, mut game) = (Desk::new(), Game::at_home(""));
    let mut autosave = Autosave::new(saves(&desk).create().unwrap());
    let mut count_after = |game: &mut Game, ticks| {
        game.run(ticks);
        autosave.update(&mut game.0).unwrap();
        autosave.wait().unwrap();
        files(&desk).len()
    };
    assert_eq!([0, 3599, 1, 1].map(|ticks| count_after(&mut game, ticks)), [1, 1, 2, 2]);
    game.use_thing("base:quest_gate");
    assert_eq!(count_after(&mut game, 0), 3);
}

const SAVER: &str = "FREEEXILE_SAVE_FOR_EVER";

/// The child saves tick after tick and prints each that is on the disk.
#[test]
fn a_hundred_kills_in_the_middle_of_saving_leave_the_last_save_or_the_one_before() {
    if let Some(folder) = std::env::var_os(SAVER) {
        let slot =
            crate::window::eventually("the lock", || Shelf(folder.clone().into()).saves().open(1).ok());
        let mut game = exile_sim::Game::resume(
            exile_sim::Content::new(&Default::default(), Vec::new()).into(),
            State::from_save(&slot.read().unwrap().0).unwrap(),
        );
        // It ends by itself if its parent is gone, as printing then fails.
        loop {
            game.state.tick += 1;
            slot.write(&game.save(Vec::new()).unwrap()).unwrap();
            println!("saved {}", game.state.tick);
        }
    }
    let (desk, mut random, mut cut_short) = (Desk::new(), Pcg32::seed_from_u64(2), 0);
    saves(&desk).create().unwrap().write(&into_a_map(Game::at_home("")).0.save().unwrap()).unwrap();
    for _ in 0..100 {
        let mut child = std::process::Command::new(std::env::current_exe().unwrap());
        child.args(["a_hundred_kills", "--nocapture"]).env(SAVER, desk.path("data")).stdout(Stdio::piped());
        let mut child = child.spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut ticks = lines.filter_map(|line| line.ok()?.rsplit_once("saved ")?.1.parse::<u64>().ok());
        let first = ticks.next().unwrap();
        std::thread::sleep(Duration::from_micros(random.random_range(0..8000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let last = ticks.last().unwrap_or(first);
        cut_short += usize::from(files(&desk).iter().any(|name| name.starts_with('.')));
        let (save, reports) =
            crate::window::eventually("the lock", || saves(&desk).open(1).ok()).read().unwrap();
        let state = State::from_save(&save).unwrap();
        assert!(
            (last..=last + 1).contains(&state.tick) && reports.is_empty(),
            "{last}, {}, {reports:?}",
            state.tick
        );
    }
    eprintln!("{cut_short} of the kills left a file half written");
}
