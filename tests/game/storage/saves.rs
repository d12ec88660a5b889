//! Saved games: what comes back, and all the ways in which one must not be lost.

use crate::harness::{waiting::eventually, *};
use exile_data::Value;
use exile_host::{Autosave, Host, InitialState};
use exile_sim::{Command, GameStart, GameState, SaveError, SaveFile};
use exile_storage::{DataDir, GameKey, LoadedMods, ModSource, SaveSlots};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::{
    io::{BufRead, BufReader},
    process::Stdio,
    time::Duration,
};

const HEADER: usize = 20;

fn resumed(lua: &str, bytes: &[u8]) -> Game {
    Game(Host::open(rules(lua), InitialState::Saved(bytes.into())).unwrap())
}

fn saves(dir: &TestDir) -> SaveSlots {
    DataDir(dir.path("data")).saves()
}

fn files(dir: &TestDir) -> Vec<String> {
    let entries = dir.path("data/saves/1").read_dir().unwrap();
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// Creates a slot with one save for each of the first `count` ticks.
fn slot_with(dir: &TestDir, count: u32) {
    let mut game = Game::at_home("");
    let slot = saves(dir).create().unwrap();
    for _ in 0..count {
        game.run(1);
        slot.write(&game.0.to_save_file().unwrap()).unwrap();
    }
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
    let mut game = play_into_a_map(Game::at_home(""));
    let mut later = resumed("", &game.0.save_bytes().unwrap());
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
    assert_ne!(resumed("", &game.0.save_bytes().unwrap()).number("exile.random('loot')"), first);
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
    let before = game.get(facts);
    let life = game.number("hero.max_life");

    let bare = load_mods([]).unwrap();
    let mut interface = bare.interface;
    let mut without =
        Game(Host::open(bare.rules, InitialState::Saved(game.0.save_bytes().unwrap())).unwrap());
    assert_eq!(without.number("hero.max_life"), life - 1165.0);
    without.run(120);
    interface.draw_labels(without.view());
    assert_eq!(texts(&interface.take_problems()), [""; 0]);
    assert_eq!(resumed(lua, &without.0.save_bytes().unwrap()).get(facts), before);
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
    let dir = TestDir::new();
    dir.write("settings.toml", "volume = 300\nmusic_volume = -5\ninterface_scale = 112.5");
    let options = exile_storage::DataDir(dir.path("")).read_preferences().unwrap().options();
    assert_eq!((options.volume, options.music_volume, options.interface_scale), (100, 0, 113));
}

#[test]
fn no_damage_to_a_file_goes_unnoticed_or_panics() {
    let whole = Game::at_home("").0.save_bytes().unwrap();
    let mut random = Pcg32::seed_from_u64(1);
    let content = rules("").content;
    assert!((0..whole.len()).all(|length| GameState::from_save(&whole[..length]).is_err()));
    for _ in 0..2000 {
        let mut bytes = whole.clone();
        bytes[random.random_range(HEADER..whole.len())] ^= 1 << random.random_range(0..8);
        assert!(matches!(GameState::from_save(&bytes), Err(SaveError::Damaged(_))));
        // With a valid checksum, the damaged save must be refused or give a game.
        let sum = xxhash_rust::xxh3::xxh3_64_with_seed(&bytes[HEADER..], 2);
        bytes[HEADER - 8..HEADER].copy_from_slice(&sum.to_le_bytes());
        if let Ok(state) = GameState::from_save(&bytes) {
            exile_sim::Game::from_state(content.clone(), state).update_fog();
        }
    }
}

#[test]
fn a_damaged_save_is_kept_reported_and_replaced() {
    let dir = TestDir::new();
    slot_with(&dir, 7);
    dir.write("data/saves/1/000007.fxs", "FXSAVE\r\n");
    assert!(saves(&dir).list()[0].1.is_ok());
    let (save, reports) = saves(&dir).open(1).unwrap().read().unwrap();
    let state = save.into_state().unwrap();
    assert!(
        state.tick == 6
            && matches!(&reports[..], [only] if only.contains("cut short") && only.contains("000007.damaged"))
    );
    assert_eq!(dir.read("data/saves/1/000007.damaged"), b"FXSAVE\r\n");
}

#[test]
fn a_slot_without_a_whole_save_or_with_a_newer_one_is_refused_untouched() {
    for (newest, cause) in
        [(&b"FXSAVE\r\n\x03\0\0\0 and so on"[..], "a newer FreeExile"), (b"", "no backup is whole")]
    {
        let dir = TestDir::new();
        slot_with(&dir, u32::from(!newest.is_empty()));
        dir.write("data/saves/1/000002.fxs", newest);
        let before = files(&dir);
        assert!(saves(&dir).open(1).unwrap().read().is_err_and(|error| error.to_string().contains(cause)));
        assert!(saves(&dir).list()[0].1.as_ref().is_err_and(|error| error.to_string().contains(cause)));
        assert_eq!((files(&dir), dir.read("data/saves/1/000002.fxs")), (before, newest.to_vec()));
    }
}

#[test]
fn a_slot_in_use_cannot_be_opened_or_deleted_and_a_deleted_one_is_only_moved() {
    let dir = TestDir::new();
    slot_with(&dir, 1);
    let held = saves(&dir).open(1).unwrap();
    assert!(saves(&dir).open(1).is_err_and(|error| error.to_string().contains("another window")));
    assert!(saves(&dir).move_to_trash(1).is_err());
    drop(held);
    // A child process that another test is starting may share the lock for a moment.
    eventually("the lock's release", || saves(&dir).move_to_trash(1).ok());
    assert!(saves(&dir).list().is_empty() && dir.path("data/saves/deleted/1/000001.fxs").exists());
}

#[test]
fn a_game_is_saved_at_its_start_each_minute_on_each_change_of_zone_and_at_a_death() {
    let dir = TestDir::new();
    let mut game = Game::at_home("");
    let mut autosave = Autosave::new(saves(&dir).create().unwrap());
    let mut count_after = |game: &mut Game, ticks| {
        game.run(ticks);
        autosave.update(&mut game.0).unwrap();
        autosave.wait().unwrap();
        files(&dir).len()
    };
    assert_eq!([0, 3599, 1, 1].map(|ticks| count_after(&mut game, ticks)), [1, 1, 2, 2]);
    game.use_thing("base:quest_gate");
    assert_eq!(count_after(&mut game, 0), 3);
    game.eval("hero:kill()");
    assert_eq!(count_after(&mut game, 0), 4);
}

#[test]
fn a_failure_to_save_is_known_until_a_save_succeeds() {
    let dir = TestDir::new();
    let mut game = Game::at_home("");
    let mut autosave = Autosave::new(saves(&dir).create().unwrap());
    std::fs::remove_dir(dir.path("data/saves/1")).unwrap();
    dir.write("data/saves/1", "in the way");
    let mut has_failed_after = |ticks| {
        game.run(ticks);
        let _ = autosave.update(&mut game.0).and_then(|()| autosave.wait());
        autosave.last_error().is_some()
    };
    assert_eq!([0, 1, 3600].map(&mut has_failed_after), [true; 3]);
    std::fs::remove_file(dir.path("data/saves/1")).unwrap();
    assert_eq!([1, 300].map(has_failed_after), [true, false]);
}

#[test]
fn the_save_from_before_a_change_of_mods_outlasts_later_ones_and_can_be_restored() {
    let dir = TestDir::new();
    let mut game = Game::at_home("");
    let mut autosave = Autosave::new(saves(&dir).create().unwrap());
    autosave.save_now(&mut game.0).unwrap();
    game.eval("hero:rename('Before')");
    autosave.reload(&mut game.0, load_mods([]).unwrap().rules);
    game.eval("hero:rename('After')");
    for _ in 0..20 {
        autosave.save_now(&mut game.0).unwrap();
    }
    assert!(
        files(&dir).contains(&"000002-mods.fxs".to_owned()) && files(&dir).len() < 10,
        "{:?}",
        files(&dir)
    );

    let slot = autosave.slot();
    slot.restore(slot.read_backup(2).unwrap()).unwrap();
    let named = |number: usize| saves(&dir).backups(1).unwrap().remove(number).1.unwrap().name.unwrap();
    assert_eq!([named(0), named(1)], ["Before", "After"]);
    assert!(files(&dir).contains(&"000022-restore.fxs".to_owned()));

    let (mut host, mut autosave) =
        Autosave::resume(slot.clone(), &slot.read().unwrap().0, load_mods([]).unwrap().rules).unwrap();
    autosave.save_now(&mut host).unwrap();
    assert!(files(&dir).contains(&"000023-mods.fxs".to_owned()), "{:?}", files(&dir));
}

#[test]
fn a_save_belongs_to_its_game_in_either_version() {
    let example =
        |id: &str| ModSource::from_path(&std::path::Path::new(ROOT).join("mods").join(id)).read().unwrap();
    let fork = BASE.files().map(|file| {
        (
            file.path.to_string(),
            file.text.replace("name = \"FreeExile\"\nversion", "name = \"Fork\"\nversion").into(),
        )
    });
    let fork = exile_script::Mod::new("fork", fork).unwrap();
    let games = [
        load_mods([]).unwrap(),
        load_mods([example("glacier")]).unwrap(),
        load_mods([example("wave_survival")]).unwrap(),
        LoadedMods::new(vec![fork], &Default::default(), &ART).unwrap(),
    ];
    let keys = games.each_ref().map(|game| GameKey::new(&game.rules));
    let owners = |summary: &exile_sim::SaveSummary| keys.each_ref().map(|key| key.owns(summary));
    let [plain, _, waves, fork] = games
        .map(|game| Game::start(game.rules, 1, GameStart::Home).0.to_save_file().unwrap().summary().unwrap());
    assert_eq!(owners(&plain), [true, true, false, false]);
    assert_eq!(owners(&waves), [false, false, true, false]);
    assert_eq!(owners(&fork), [false, false, false, true]);

    let released = std::fs::read(format!("{ROOT}/tests/frozen/1.0/save.fxs")).unwrap();
    assert_eq!(
        owners(&SaveFile::from_bytes(&released).unwrap().summary().unwrap()),
        [true, true, false, false]
    );
    assert_eq!(owners(&exile_sim::SaveSummary { game: None, ..waves })[..3], [false, false, true]);
}

#[test]
fn a_field_from_a_later_release_is_refused_and_not_dropped() {
    let whole = Game::at_home("").0.save_bytes().unwrap();
    let mut records = lz4_flex::decompress_size_prepended(&whole[HEADER..]).unwrap();
    // One more entry in the outermost map: "new" = true.
    records[0] += 1;
    records.extend(b"\xa3new\xc3");
    let body = lz4_flex::compress_prepend_size(&records);
    let sum = xxhash_rust::xxh3::xxh3_64_with_seed(&body, 2).to_le_bytes();
    let error = SaveFile::from_bytes(&[&whole[..HEADER - 8], &sum, &body].concat()).err().unwrap();
    assert!(matches!(&error, SaveError::Unknown(cause) if cause.contains("`new`")), "{error}");
}

#[test]
fn a_blow_that_is_under_way_lands_after_loading() {
    let lua = format!(
        "exile.define.skill('slam', {{ name = 'Slam', wind_up = 1, range = 3, damage = 7, spread = 0, area = {{ radius = 3 }} }})
        exile.define.skill('dart', {{ name = 'Dart', damage = 7, spread = 0, projectile = {{ model = 'steel_arrow', speed = 2 }} }})\n{FIELD}"
    );
    for blow in [
        "foe:attack('slam', hero)",
        "foe:unleash('slam', hero.at, { delay = 1 })",
        "foe:unleash('dart', hero.at)",
    ] {
        let mut game = Game::start(rules(&lua), 1, GameStart::Zone("test:field".into()));
        game.eval(&format!("local foe = zone:spawn('dummy', {{ x = 22.5, y = 20.5 }}) {blow}"));
        game.run(20);
        let mut later = resumed(&lua, &game.0.save_bytes().unwrap());
        let full = game.number("hero.life");
        let [stayed, left] = [&mut game, &mut later].map(|game| {
            game.run(60);
            game.number("hero.life")
        });
        assert!(stayed < full && left == stayed, "{blow}: {full}, {stayed}, {left}");
    }
}

#[test]
fn the_timers_of_a_missing_mod_wait_for_it() {
    let lua = "exile.declare.event('ring', { fields = { bell = { holds = 'integer' } } })
        exile.on('ring', function(event) exile.state.rung = (exile.state.rung or '') .. event.bell end)";
    let mut game = Game::at_home(lua);
    game.eval("for bell = 1, 3 do exile.after(bell * bell, 'test:ring', { bell = bell }) end");
    let mut without = Game(
        Host::open(load_mods([]).unwrap().rules, InitialState::Saved(game.0.save_bytes().unwrap())).unwrap(),
    );
    without.run(300);
    let mut back = resumed(lua, &without.0.save_bytes().unwrap());
    let rung = [1, 240].map(|ticks| {
        back.run(ticks);
        back.get("exile.state.rung")
    });
    assert_eq!(rung, ["12", "123"]);
}

const SAVER: &str = "FREEEXILE_SAVE_FOR_EVER";

/// The test runs itself as a child process, which saves tick after tick and prints each tick once it is on
/// the disk.
#[test]
fn a_hundred_kills_in_the_middle_of_saving_leave_the_last_save_or_the_one_before() {
    if let Some(folder) = std::env::var_os(SAVER) {
        let slot = eventually("the lock", || DataDir(folder.clone().into()).saves().open(1).ok());
        let mut game = exile_sim::Game::from_state(
            exile_sim::Content::new(&Default::default(), Vec::new()).into(),
            slot.read().unwrap().0.into_state().unwrap(),
        );
        // The child ends by itself if its parent is gone, as printing then fails.
        loop {
            game.state.tick += 1;
            slot.write(&game.save(Vec::new()).unwrap()).unwrap();
            println!("saved {}", game.state.tick);
        }
    }
    let dir = TestDir::new();
    let mut random = Pcg32::seed_from_u64(2);
    let mut cut_short = 0;
    saves(&dir)
        .create()
        .unwrap()
        .write(&play_into_a_map(Game::at_home("")).0.to_save_file().unwrap())
        .unwrap();
    for _ in 0..100 {
        let mut child = std::process::Command::new(std::env::current_exe().unwrap());
        child.args(["a_hundred_kills", "--nocapture"]).env(SAVER, dir.path("data")).stdout(Stdio::piped());
        let mut child = child.spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut ticks = lines.filter_map(|line| line.ok()?.rsplit_once("saved ")?.1.parse::<u64>().ok());
        let first = ticks.next().unwrap();
        std::thread::sleep(Duration::from_micros(random.random_range(0..8000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let last = ticks.last().unwrap_or(first);
        cut_short += usize::from(files(&dir).iter().any(|name| name.starts_with('.')));
        let (save, reports) = eventually("the lock", || saves(&dir).open(1).ok()).read().unwrap();
        let state = save.into_state().unwrap();
        assert!(
            (last..=last + 1).contains(&state.tick) && reports.is_empty(),
            "{last}, {}, {reports:?}",
            state.tick
        );
    }
    eprintln!("{cut_short} of the kills left a file half written");
}

#[test]
fn a_copied_folder_keeps_its_old_backups() {
    let dir = TestDir::new();
    let mut game = Game::at_home("");
    let save = game.0.to_save_file().unwrap();
    for day in 1..=9 {
        dir.write(
            &format!("data/saves/1/{day:06}.fxs"),
            save.clone().with_saved_at(day * 86_400).to_bytes().unwrap(),
        );
    }
    let slot = saves(&dir).open(1).unwrap();
    for _ in 0..8 {
        slot.write(&save).unwrap();
    }
    assert!((2..=9).all(|day| files(&dir).contains(&format!("{day:06}.fxs"))), "{:?}", files(&dir));
}

#[test]
fn a_save_that_names_no_game_is_not_claimed_while_one_of_its_mods_is_missing() {
    let own_hero = "exile.define.hero('pilgrim', { extends = 'base:exile' })
        exile.patch.game('base:freeexile', { name = 'Pilgrimage', hero = 'pilgrim' })";
    let conversion = GameKey::new(&rules(own_hero));
    let plain = GameKey::new(&load_mods([]).unwrap().rules);
    let save = Game::at_home(own_hero).0.to_save_file().unwrap();
    assert!(!plain.owns(&save.summary().unwrap()));

    let unnamed = InitialState::Saved(save.with_game(None).to_bytes().unwrap());
    let again = Host::open(load_mods([]).unwrap().rules, unnamed).unwrap().to_save_file().unwrap();
    assert!(conversion.owns(&again.summary().unwrap()));
}
