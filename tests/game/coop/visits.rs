//! A saved hero in another player's game: whatever happens there, its save is not harmed.

use crate::harness::{
    party::*,
    relay::{BAD_LINK, DEAD_LINK, LinkQuality},
    waiting::eventually,
    *,
};
use exile_host::{Autosave, Host, InitialState};
use exile_net::{GuestStatus, LocalHero, Server, ServerOptions};
use exile_script::Rules;
use exile_sim::{GameStart, GuestHero};
use exile_storage::{DataDir, SaveSlot};
use serde_json::json;
use std::sync::Arc;

/// A data folder with one saved game.
struct SaveFolder {
    slot: Arc<SaveSlot>,
    dir: TestDir,
}

impl SaveFolder {
    fn with_game(game: &mut Game) -> Self {
        let dir = TestDir::new();
        let slot = Arc::new(DataDir(dir.path("data")).saves().create().unwrap());
        slot.write(&game.0.to_save_file().unwrap()).unwrap();
        Self { slot, dir }
    }

    /// Saves a new game after running `lua` in it.
    fn with(lua: &str) -> Self {
        let mut game = Game::at_home("");
        game.eval(lua);
        Self::with_game(&mut game)
    }

    fn copy(&self) -> Self {
        let copy = Self::with("");
        copy.slot.write(&self.slot.read().unwrap().0).unwrap();
        copy
    }

    fn open(&self, rules: Rules) -> Game {
        Game(Host::open(rules, InitialState::Saved(self.slot.read().unwrap().0.to_bytes().unwrap())).unwrap())
    }

    /// Evaluates a Lua expression in the newest save.
    fn get(&self, expression: &str) -> serde_json::Value {
        self.open(rules("")).get(expression)
    }

    fn hero(&self) -> LocalHero {
        LocalHero::Saved { save: Box::new(self.slot.read().unwrap().0), slot: Some(self.slot.clone()) }
    }

    fn visit(&self, party: &mut Party) -> usize {
        party.join_with(self.hero(), Some(self.dir.path("data")))
    }
}

fn leave(party: &mut Party, guest: usize) {
    party.guests[guest].begin_leaving();
    assert_eq!(party.wait_for_end(guest), "you have left the game");
}

/// Drops the guest without the server being told.
fn kill(party: &mut Party, guest: usize) {
    party.relay.link = DEAD_LINK;
    drop(party.guests.remove(guest));
    party.run(2 * SECOND);
    party.relay.link = LinkQuality::default();
}

/// Drops the server. The guests receive the packets that were in flight, and then give up on it.
fn outlive_host(party: Party) {
    let Party { mut guests, .. } = party;
    for guest in &mut guests {
        guest.begin_leaving();
    }
    for guest in &mut guests {
        while !matches!(guest.status(), GuestStatus::Ended(_)) {
            guest.tick();
        }
    }
}

#[test]
fn a_guest_keeps_its_progress_its_own_world_and_a_backup_when_the_host_dies() {
    let mut own = Game::in_first_zone("");
    own.eval("hero:rename('Лада'); hero:give('bloodstone', { count = 2 })");
    own.run(SECOND);
    let home = SaveFolder::with_game(&mut own);
    let stones = own.number("hero:count_of('bloodstone')") as u32;

    let with_the_mod = "exile.define.item('keepsake', { extends = 'bloodstone', name = 'Keepsake' })";
    let mut party = Party::at_home(with_the_mod);
    home.visit(&mut party);
    assert_eq!(party.names(), "Лада");
    party.game.eval("hero:give('test:keepsake')");
    for _ in 0..10 {
        party.game.eval("hero:give('bloodstone')");
        party.run(SECOND / 2);
    }
    outlive_host(party);

    let facts = "{ hero:count_of('bloodstone'), hero.zone.definition.id, hero.at }";
    assert_eq!(home.get(facts), json!([stones + 10, FIRST_ZONE, own.get("hero.at")]));
    assert_eq!(home.open(rules(with_the_mod)).get("hero:count_of('test:keepsake')"), 1);
    assert!(home.dir.path("data/saves/1/000001-visit.fxs").exists());
}

#[test]
fn references_between_a_hero_and_its_world_outlast_a_visit_and_mean_nothing_during_it() {
    let mut own = Game::at_home("");
    own.eval(
        "exile.state.heirloom = hero:items('weapon')[1]
         hero.data.chest, hero.data.house = zone:place('crates', { x = 12, y = 12 }), zone
         hero:give('iron_ring').data.made_at = hero.data.chest",
    );
    let home = SaveFolder::with_game(&mut own);
    let other = SaveFolder::with("");
    let mut party = Party::at_home("");
    let guests = [home.visit(&mut party), other.visit(&mut party)];
    assert_eq!(party.game.get("{ hero.data.chest.valid, hero.data.house.valid }"), json!([false, false]));
    party.game.eval(
        "hero.data.souvenir, hero.data.hostel, hero.data.gift = zone:entities({ id = 'anvil' })[1], zone, hero:give('iron_helm')
         exile.heroes()[2].data.borrowed = hero.data.chest",
    );
    for guest in guests {
        leave(&mut party, guest);
    }

    let facts = "local data, ring = hero.data
        for _, it in ipairs(hero:items()) do ring = it.id == 'base:iron_ring' and it or ring end
        return { exile.state.heirloom == hero:items('weapon')[1], data.chest.id, data.house == zone,
          ring.data.made_at == data.chest, data.gift.id, data.souvenir.valid, data.hostel.valid }";
    assert_eq!(
        home.open(rules("")).eval(facts),
        json!([true, "base:crates", true, true, "base:iron_helm", false, false])
    );
    assert_eq!(other.get("hero.data.borrowed.valid"), false);
}

#[test]
fn what_a_zone_does_to_a_hero_does_not_come_home() {
    let lua = "exile.define.scenario('cursed', { zone = 'tang_kiem_nhai', tier = 11, modifiers = { 'map_of_frailty' } })
        exile.on('hero_entered', function(event)
          event.hero:set_bonus('chill', event.zone.data.is_cold and { life = -20 } or {})
        end)";
    let mut own = Game::in_first_zone(lua);
    let facts = "{ hero:stat('damage_taken'), hero.max_life }";
    let home = SaveFolder::with_game(&mut own);
    let before = own.get(facts);
    let mut party =
        Party::open(rules(lua), GameStart::Scenario("test:cursed".into()), LinkQuality::default());
    party.game.eval("zone.data.is_cold = true");
    let guest = home.visit(&mut party);
    let there = party.game.get(facts);
    leave(&mut party, guest);
    assert!(there[0] != before[0] && there[1] != before[1], "{there}");
    assert_eq!(home.open(rules(lua)).get(facts), before);
}

#[test]
fn a_copy_of_a_hero_is_a_hero_of_its_own() {
    let first = SaveFolder::with("hero:rename('First')");
    let copy = first.copy();
    let mut party = Party::at_home("");
    let guests = [first.visit(&mut party), copy.visit(&mut party)];
    party.game.eval("hero:give('dust', { count = 1 }); exile.heroes()[2]:give('dust', { count = 2 })");
    for guest in guests {
        leave(&mut party, guest);
    }
    assert_eq!([first, copy].map(|home| home.get("hero:count_of('dust')")), [1, 2]);
}

#[test]
fn a_rejoin_takes_up_the_waiting_hero_unless_it_has_been_played_since() {
    let home = SaveFolder::with("");
    let mut party = Party::at_home("");
    let facts = "{ #exile.heroes(), hero:count_of('dust'), hero:count_of('bone_relic') }";
    let guest = home.visit(&mut party);
    party.wait_until("a save", |_| home.dir.path("data/saves/1/000002.fxs").exists());
    kill(&mut party, guest);
    party.game.eval("hero:give('dust', { count = 3 })");
    let guest = home.visit(&mut party);
    assert_eq!(party.game.get(facts), json!([1, 3, 0]));

    party.wait_until("the dust's being saved", |_| home.get("hero:count_of('dust')") == 3);
    kill(&mut party, guest);
    let mut own = home.open(rules(""));
    own.eval("hero:give('bone_relic', { count = 50 })");
    home.slot.write(&own.0.to_save_file().unwrap()).unwrap();
    let guest = home.visit(&mut party);
    assert_eq!(party.game.get(facts), json!([1, 3, 50]));
    leave(&mut party, guest);
    assert_eq!(home.get(facts), json!([1, 3, 50]));
}

#[test]
fn a_killed_host_loses_and_doubles_nothing() {
    let lua = "exile.on('tick', function()
      local host, ada, bo = unpack(exile.heroes())
      if bo and ada:take('bone_relic', 3) then
        host:give('bone_relic')
        bo:give('bone_relic', { count = 2 })
      end
    end)";
    for (ticks, link) in [
        (61, LinkQuality::default()),
        (68, LinkQuality::default()),
        (75, LinkQuality::default()),
        (200, BAD_LINK),
    ] {
        let mut game = Game::at_home(lua);
        let relics = "hero:count_of('bone_relic')";
        let homes = [
            SaveFolder::with_game(&mut game),
            SaveFolder::with("hero:give('bone_relic', { count = 90000 })"),
            SaveFolder::with(""),
        ];
        let mut party = Party::with_game(game, link);
        party.server.set_autosave(Autosave::new(homes[0].slot.clone()));
        for home in &homes[1..] {
            home.visit(&mut party);
        }
        party.wait_until("a checkpoint", |_| {
            homes[0].slot.read().unwrap().0.summary().unwrap().seconds_played > 1.0
        });
        party.run(ticks);
        // A lost commit message is the one known way to lose an item, so let the last packets arrive.
        party.relay.link = LinkQuality::default();
        party.run(SECOND / 2);
        outlive_host(party);
        let counts = homes.map(|home| home.get(relics).as_u64().unwrap());
        assert!(
            counts.iter().sum::<u64>() == 90000 && counts[2] == 2 * counts[0] && counts[0] > 0,
            "{counts:?}"
        );
    }
}

#[test]
fn a_guest_who_leaves_takes_the_blow_that_is_under_way() {
    let slam = "exile.define.skill('slam', { name = 'Slam', wind_up = 1, range = 3, damage = 7, area = { radius = 3 } })";
    let home = SaveFolder::with_game(&mut Game::on_field(""));
    let mut party = Party::on_field(slam, LinkQuality::default());
    let guest = home.visit(&mut party);
    party.game.eval("zone:spawn('dummy', { x = 22.5, y = 20.5 }):attack('slam', hero)");
    party.run(5);
    leave(&mut party, guest);
    assert_eq!(home.open(rules(FIELD)).get("hero.life < hero.max_life"), true);
}

const OLD: &str =
    "exile.on('hero_created', function(event) event.hero.data.gold, exile.state.gold = 5, 7 end)";
/// A migration that fails on data that it has migrated already. The hero's part and the world's part each
/// read the other.
const NEW: &str = "exile.migrate('1.1.0', function()
  local state = exile.state
  for _, hero in ipairs(exile.heroes()) do
    state.seen, hero.data.seen = hero.data.gold, state.gold
    hero.data.coins, hero.data.gold = hero.data.gold * 10, nil
    hero:give('dust')
  end
  state.coins, state.gold = (state.gold or 0) * 10, nil
end)";
const PURSES: &str = "{ exile.state, hero.data, hero:count_of('dust') }";

fn old_save() -> SaveFolder {
    SaveFolder::with_game(&mut Game::start(rules_at_version("1.0.0", OLD), 1, GameStart::Home))
}

fn migrated_once() -> serde_json::Value {
    json!([{ "coins": 70, "seen": 5 }, { "coins": 50, "seen": 7 }, 1])
}

#[test]
fn a_mod_that_is_updated_during_a_visit_migrates_the_hero_there_and_its_world_at_home() {
    let home = old_save();
    let mut party = Party::open(rules_at_version("1.0.0", OLD), GameStart::Home, LinkQuality::default());
    let guest = home.visit(&mut party);
    party.game.eval("hero.data.gold = 6");
    party.server.reload(&mut party.game.0, rules_at_version("1.1.0", NEW));
    party.wait_until("its return", |party| !party.names().is_empty());
    party.run(SECOND);
    leave(&mut party, guest);

    let summary = home.slot.read().unwrap().0.summary().unwrap();
    assert_eq!(
        rules_at_version("1.0.0", OLD).mods().newer_data(&summary.data_versions, &summary.mods).len(),
        1
    );
    // Opening and saving the game without the mod changes nothing.
    home.slot.write(&home.open(load_mods([]).unwrap().rules).0.to_save_file().unwrap()).unwrap();
    let mut own = home.open(rules_at_version("1.1.0", NEW));
    own.0.reload(rules_at_version("1.1.0", NEW));
    assert_eq!(own.get(PURSES), json!([{ "coins": 70, "seen": 6 }, { "coins": 60, "seen": 7 }, 1]));
}

#[test]
fn a_host_that_is_restarted_with_a_newer_mod_skips_no_migration() {
    let home = old_save();
    let mut party = Party::open(rules_at_version("1.0.0", OLD), GameStart::Home, LinkQuality::default());
    let guest = home.visit(&mut party);
    party.run(SECOND);
    let invitation = party.server.invitation();
    let options = ServerOptions {
        address: invitation.resolve().unwrap(),
        ..ServerOptions::on_loopback(invitation.key)
    };
    let Party { game, server, .. } =
        Party::open(rules_at_version("1.1.0", NEW), GameStart::Home, LinkQuality::default());
    party.game = game;
    party.server = server;
    party.server = eventually("the port", || Server::open(&party.game.0, options.clone()).ok());
    party.wait_until("its return", |party| {
        party.guests[guest].allow_download();
        !party.names().is_empty() && party.guests[guest].status() == GuestStatus::Playing
    });
    assert_eq!(party.game.get("{ exile.state, hero.data }"), json!([[], { "coins": 50, "seen": 7 }]));
    leave(&mut party, guest);
    assert_eq!(home.open(rules_at_version("1.1.0", NEW)).get(PURSES), migrated_once());
}

#[test]
fn a_hero_who_arrives_behind_the_game_is_migrated_alone() {
    let mut game = Game::start(rules_at_version("1.0.0", OLD), 1, GameStart::Home);
    game.0.reload(rules_at_version("1.1.0", NEW));
    let character = old_save().slot.read().unwrap().0.character().unwrap();
    game.0.add_player(GuestHero::Brought(character)).unwrap();
    assert_eq!(game.get(PURSES), migrated_once());
    assert_eq!(
        game.get("{ exile.heroes()[2].data, exile.heroes()[2]:count_of('dust') }"),
        json!([{ "coins": 50 }, 1])
    );
}

#[test]
fn a_newer_mod_without_a_migration_leaves_a_guests_data_as_old_as_it_was() {
    let home = old_save();
    let mut party = Party::open(rules_at_version("1.2.0", OLD), GameStart::Home, LinkQuality::default());
    let guest = home.visit(&mut party);
    leave(&mut party, guest);
    let summary = home.slot.read().unwrap().0.summary().unwrap();
    assert_eq!(rules_at_version("1.0.0", OLD).mods().newer_data(&summary.data_versions, &summary.mods), []);
}

#[test]
fn a_hero_stays_out_of_a_game_that_would_misread_it() {
    let home = SaveFolder::with_game(&mut Game::start(rules_at_version("1.1.0", NEW), 1, GameStart::Home));
    let mut party = Party::open(rules_at_version("1.0.0", OLD), GameStart::Home, LinkQuality::default());
    let guest = party.connect(&party.server.invitation(), home.hero(), None);
    party.wait_until("an ending", |party| {
        party.guests[guest].allow_download();
        matches!(party.guests[guest].status(), GuestStatus::Ended(_))
    });
    assert_eq!(
        party.wait_for_end(guest),
        "this character was played with `test` 1.1.0, and the host has 1.0.0"
    );

    let conversion = format!("{FIELD}\nexile.patch.game('base:freeexile', {{ home = 'field' }})");
    let mut party =
        Party::open(rules_at_version("1.1.0", &conversion), GameStart::Home, LinkQuality::default());
    let guest = home.visit(&mut party);
    leave(&mut party, guest);
    assert!(party.guests[guest].take_warnings()[0].contains("another game"));
    assert_eq!(home.dir.path("data/saves/1").read_dir().unwrap().count(), 1);
}

#[test]
fn what_a_migration_moves_and_links_between_the_hero_and_its_world_holds() {
    let banking = "exile.migrate('1.1.0', function()
      for _, hero in ipairs(exile.heroes()) do
        exile.state.bank = hero:count_of('bone_relic')
        hero:take('bone_relic', exile.state.bank)
        hero.data.vault = { exile.world:place('crates', { x = 12, y = 12 }) }
        exile.state.key = hero:give('iron_ring')
      end
    end)";
    let home = SaveFolder::with("hero:give('bone_relic', { count = 7 })");
    let mut party = Party::open(rules_at_version("1.1.0", banking), GameStart::Home, LinkQuality::default());
    let guest = home.visit(&mut party);
    leave(&mut party, guest);
    let facts = "{ exile.state.bank, hero:count_of('bone_relic'), hero.data.vault[1].id,
        exile.state.key == hero:items()[#hero:items()], hero:count_of('iron_ring') }";
    assert_eq!(
        home.open(rules_at_version("1.1.0", banking)).get(facts),
        json!([7, 0, "base:crates", true, 1])
    );
}

#[test]
fn an_item_that_changes_hands_while_its_mod_is_missing_is_migrated_just_once() {
    let tenfold = "exile.migrate('1.1.0', function()
      for _, hero in ipairs(exile.heroes()) do
        for _, item in ipairs(hero:items()) do item.data.charges = item.data.charges and item.data.charges * 10 end
      end
    end)";
    let ring = "for _, item in ipairs(hero:items()) do if item.id == 'base:iron_ring' then return item.data.charges end end";
    let at = |number: &str| rules_at_version(number, tenfold);
    for (givers, charges, takers) in
        [("1.0.0", 3, Some("1.1.0")), ("1.1.0", 30, Some("1.0.0")), ("1.0.0", 3, None)]
    {
        let mut giver = Game::start(at(givers), 1, GameStart::Home);
        giver.eval(&format!("hero:give('iron_ring').data.charges = {charges}"));
        let bare = || load_mods([]).unwrap().rules;
        let taker = SaveFolder::with_game(&mut Game::start(takers.map_or_else(bare, at), 1, GameStart::Home));
        let mut game = taker.open(bare());
        game.0.add_player(GuestHero::Brought(giver.0.to_save_file().unwrap().character().unwrap())).unwrap();
        game.eval("for _, item in ipairs(exile.heroes()[2]:items()) do if item.id == 'base:iron_ring' then item:let_fall() end end");
        game.run(1);
        game.use_thing("base:iron_ring");
        let mut later = SaveFolder::with_game(&mut game).open(at("1.1.0"));
        later.0.reload(at("1.1.0"));
        assert_eq!(later.eval(ring), 30, "from {givers} to {takers:?}");
    }
}

#[test]
fn no_guest_is_saved_ahead_of_a_host_whose_disk_fails() {
    let mut game = Game::at_home("");
    let host = SaveFolder::with_game(&mut game);
    let home = SaveFolder::with("");
    let mut party = Party::with_game(game, LinkQuality::default());
    party.server.set_autosave(Autosave::new(host.slot.clone()));
    let guest = home.visit(&mut party);
    party.wait_until("a save", |_| home.dir.path("data/saves/1/000002.fxs").exists());
    std::fs::rename(host.dir.path("data/saves"), host.dir.path("away")).unwrap();
    host.dir.write("data/saves", "in the way");
    party.game.eval("exile.heroes()[2]:give('dust')");
    party.wait_until("the failure", |party| party.server.save_failure().is_some());
    party.run(SECOND);
    assert_eq!(home.get("hero:count_of('dust')"), 0);
    leave(&mut party, guest);
    assert_eq!(home.get("hero:count_of('dust')"), 1);
}

#[test]
fn the_loot_that_lies_about_for_a_guest_outlasts_a_restart() {
    let world = SaveFolder::with("");
    let home = SaveFolder::with("");
    let mut party = Party::at_home("");
    party.server.set_autosave(Autosave::new(world.slot.clone()));
    home.visit(&mut party);
    party.game.eval("zone:drop('iron_ring', { x = 10, y = 10 }, { owner = hero })");
    party.server.begin_closing(&mut party.game.0, "the end");
    assert_eq!(world.get("#zone:entities({ id = 'iron_ring' })"), 1);
}
