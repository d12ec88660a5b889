//! The shared stash goes from hero to hero, and nothing in it is lost or doubled.

use super::{Player, install_mod};
use exile_script::interface::UiAction;
use exile_sim::NewHero;
use exile_storage::DataDir;
use tempfile::TempDir;

const SHARE: &str = "as_mod('base'); for _, id in ipairs({ 'hood', 'sabre' }) do
  local item = hero:give(id, { level = 7 }):put('base_shared_1')
  item.data.note = { hero = hero, item = item }
end";

impl Player {
    fn eval(&mut self, code: &str) -> String {
        let code = format!("local hero = exile.heroes()[1]\n{code}");
        self.client.context.host.eval(&code).unwrap_or_else(|error| panic!("{error}")).to_json().to_string()
    }

    fn shared_names(&mut self) -> String {
        self.eval("local names = '' for _, item in ipairs(hero:items('base_shared_1')) do names ..= item.name .. ';' end return names")
    }

    fn switch_to(&mut self, slot: u32) {
        self.act([UiAction::LeaveGame, UiAction::LoadGame(slot)]);
        assert_eq!((self.mode(), self.messages().as_str()), ("playing", ""));
    }

    fn switch_to_new_hero(&mut self) {
        self.act([UiAction::LeaveGame, UiAction::NewGame(NewHero::default())]);
    }
}

#[test]
fn it_follows_the_hero_who_is_played_and_outlives_one_who_is_deleted() {
    let mut player = Player::at_title().in_game();
    player.eval(&format!("{SHARE} hero:give('longbow'):put('stash')"));
    player.switch_to_new_hero();
    assert_eq!(player.shared_names(), r#""Hood;Sabre;""#);
    let facts = "as_mod('base'); local item = hero:items('base_shared_1')[1]
      return { item.level, item.data.note.item == item, item.data.note.hero.valid, #hero:items('stash') }";
    assert_eq!(player.eval(facts), "[7,true,false,0]");

    player.eval("hero:items('base_shared_1')[1]:put(nil)");
    player.switch_to(1);
    assert_eq!(player.shared_names(), r#""Sabre;""#);
    assert_eq!(player.eval("return { hero:count_of('hood'), #hero:items('stash') }"), "[0,1]");
    player.act([UiAction::LeaveGame, UiAction::DeleteGame(1), UiAction::DeleteGame(2)]);
    for _ in 0..2 {
        player.switch_to_new_hero();
        assert_eq!(player.shared_names(), r#""Sabre;""#);
    }
}

#[test]
fn it_waits_for_another_window_and_then_joins_what_was_stored_meanwhile() {
    let mut player = Player::at_title().in_game();
    player.eval(SHARE);
    player.act([UiAction::LeaveGame]);
    let other_window = DataDir(player.folder.path().into()).saves().open(1).unwrap();
    player.act([UiAction::NewGame(NewHero::default())]);
    assert!(player.messages().contains("being played in another window"), "{}", player.messages());
    assert_eq!(player.shared_names(), r#""""#);
    player.eval("hero:give('hood'):put('base_shared_1')");
    drop(other_window);
    player.act([UiAction::LeaveGame, UiAction::LoadGame(2)]);
    assert_eq!(player.shared_names(), r#""Hood;Hood;Sabre;""#);
}

#[test]
fn a_restored_backup_brings_back_what_was_there_and_keeps_what_is_there() {
    let mut player = Player::at_title().in_game();
    player.eval("for _, id in ipairs({ 'hood', 'sabre' }) do hero:give(id):put('base_shared_1') end");
    player.switch_to_new_hero();
    player.eval("hero:items('base_shared_1')[1]:remove(); hero:give('longbow'):put('base_shared_1')");
    player.act([UiAction::LeaveGame, UiAction::RestoreGame { slot: 1, backup: 1 }]);
    for slot in [1, 2] {
        player.switch_to(slot);
        assert_eq!(player.shared_names(), r#""Hood;Sabre;Longbow;""#);
    }
}

#[test]
fn a_migration_runs_once_on_a_shared_item_whichever_hero_has_had_it() {
    const MIGRATION: &str = "exile.migrate('1.1.0', function()
      for _, item in ipairs(exile.heroes()[1]:items('base_shared_1')) do item.data.n = (item.data.n or 0) + 1 end
    end)";
    let counts = "as_mod('extra'); return hero:items('base_shared_1')[1].data.n";
    for order in [[1, 2, 3], [3, 1, 2]] {
        let folder = TempDir::new().unwrap();
        install_mod(&folder, "1.0.0", "");
        let mut player = Player::start(folder).in_game();
        player.switch_to_new_hero();
        player.switch_to_new_hero();
        player.eval(SHARE);
        player.act([UiAction::Quit]);
        install_mod(&player.folder, "1.1.0", MIGRATION);
        let mut player = Player::start(player.folder);
        for slot in order {
            player.switch_to(slot);
            assert_eq!(player.eval(counts), "1", "hero {slot} of {order:?}");
        }
    }
}
