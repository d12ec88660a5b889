//! Visits every screen, at every size, with every device and in both languages, and reads all that it shows.

use super::player::*;
use crate::harness::*;
use exile_script::interface::{Backup, Device, SavedGame, UiAction};
use glam::{Vec2, vec2};

/// A hero in mid-game, with every kind of item.
const VETERAN: &str = "exile.on('hero_created', function(event)
  for _, id in ipairs({ 'gold', 'dust', 'bone_relic', 'bloodstone' }) do event.hero:give(id, { count = 123456 }) end
end)";

struct Tour {
    player: Player,
    flaws: Vec<String>,
}

impl Tour {
    fn look(&mut self, place: &str) {
        let flaws = self.player.flaws();
        self.flaws.extend(flaws.into_iter().map(|flaw| format!("{place}: {flaw}")));
    }

    /// Looks at a screen from its top to its bottom.
    fn read(&mut self, place: &str) {
        let size = self.player.screen.size;
        self.look(place);
        for notches in [4.0, 4.0, 4.0, 4.0, -100.0] {
            for share in [0.15, 0.5, 0.85] {
                self.player.scroll_at(size * vec2(share, 0.55), notches);
            }
            self.look(place);
        }
    }

    fn visit(&mut self, buttons: &[&str]) {
        for button in buttons {
            self.player.click(button);
            self.read(button);
        }
    }

    /// A finger has no tooltips.
    fn point_at_everything(&mut self, place: &str) {
        if self.player.screen.device == Device::Touch {
            return;
        }
        for target in self.player.frame().click_targets {
            self.player.screen.pointer = target;
            let flaws = self.player.flaws_of_next_frame();
            self.flaws.extend(flaws.into_iter().map(|flaw| format!("a tooltip in {place}: {flaw}")));
        }
        self.player.screen.pointer = Vec2::NEG_ONE;
    }

    fn panels(&mut self) {
        self.player.tap_picture("icon_bag");
        self.read("the bag");
        self.point_at_everything("the bag");
        self.player.tap_picture("loot_armour");
        self.read("an item");
        self.visit(&["Wear", "Salvage many", "Cancel"]);
        for tab in ["Hero", "Skills", "Passives", "Quests"] {
            self.visit(&[tab]);
            self.point_at_everything(tab);
        }
        self.build();
        self.player.press("atlas");
        self.read("the atlas");
        self.visit(&["Atlas tree", "Records", "Places"]);
        self.player.click("×");
    }

    fn build(&mut self) {
        self.player.game.eval(
            "local base = exile.import('base')
             base.add_experience(hero, 1e7)
             for _, id in ipairs(exile.ids.support()) do base.give_support(hero, id) end
             base.link_support(hero, 'cleave', 'echo')",
        );
        self.player.click("Skills");
        for page in ["Mastery", "Build code", "Cleave", "rune_echo"] {
            match page.starts_with("rune_") {
                true => self.player.tap_picture(page),
                false => self.player.click(page),
            }
            self.read(page);
            let back = self.player.interface.translate("Back");
            if self.player.shows(&back) {
                self.player.click("Back");
            }
        }
    }

    fn hideout(&mut self) {
        for thing in [
            "stash",
            "anvil",
            "world_gate",
            "map_device",
            "cartographer",
            "seer",
            "deserter",
            "smith",
            "merchant",
        ] {
            self.player.game.use_thing(&format!("base:{thing}"));
            self.read(thing);
            self.point_at_everything(thing);
        }
        self.visit(&["Show me your wares."]);
        self.point_at_everything("the bazaar");
        self.visit(&["Materials", "Buy back", "×"]);
    }

    fn menus(&mut self) {
        self.player.tap_picture("icon_cog");
        self.read("the pause menu");
        self.visit(&["Settings", "Display", "Sound", "Loot", "Keys", "Back", "Keys"]);
        assert!(self.player.frame().is_paused);
        self.player.press("back");
    }

    fn fight(&mut self) {
        self.player.game.eval(
            "hero:travel(exile.open_zone('titans_grave'))
             for _, id in ipairs({ 'burning', 'chilled', 'blessed', 'shielded' }) do hero:add_effect(id, { seconds = 99 }) end",
        );
        self.player.wait();
        self.player.game.eval(
            "local boss = hero.zone:spawn('bone_colossus', hero.at); boss:wake(); boss:add_effect('chilled', { seconds = 9 })",
        );
        self.player.game.eval(
            "as_mod('base')
             zone:show('timer', 95)
             zone:show('base_scene', { name = 'The Fallen Sovereign', title = 'Keeper of the Last Seal',
               says = exile.get.monster('fiend_lord').entrance.says })",
        );
        self.look("a boss's entrance");
        self.player.game.eval("zone:show('base_scene', nil)");
        self.player.screen.notices = vec![("The seal breaks".into(), 1.0)];
        self.look("a fight");
        self.player.screen.is_map_large = true;
        self.look("the large map");
        self.player.screen.is_map_large = false;
        self.player.screen.notices.clear();
        self.player.game.eval("hero:remove_effect('sanctuary'); hero:hurt({ amount = 1e9 }); hero:kill()");
        self.player.wait();
        self.look("death");
        self.player.click("Rise at home");
        assert_eq!(self.player.game.get("hero.alive"), true);
    }

    fn title(&mut self) {
        let backup = |number| Backup {
            number,
            age: 7200.0,
            seconds: 600.0,
            zone: Some("Hideout".into()),
            shown: Default::default(),
            before: vec!["migration".into()],
            problem: None,
        };
        self.player.saves = vec![SavedGame {
            slot: 1,
            name: Some("WWWWWWWWWWWWWWWWWWWW".into()),
            seconds: 90_000.0,
            zone: Some("Boundless Celestial Palace".into()),
            shown: self.player.game.0.to_save_file().unwrap().summary().unwrap().shown,
            changed_mods: Vec::new(),
            missing_mods: Vec::new(),
            added_mods: Vec::new(),
            problem: None,
            backups: (1..9).map(backup).collect(),
        }];
        self.player.screen.is_title = true;
        self.read("the title");
        self.visit(&[
            "Characters",
            "Backups",
            "Back",
            "Back",
            "Daily challenge",
            "Back",
            "New game",
            "Stalker",
            "Hexer",
        ]);
    }
}

fn take_the_tour(size: Vec2, device: Device, language: Option<&str>, text_size: i32) {
    let mut player = Player::new(load(&format!("{RICH}\n{VETERAN}")).unwrap(), size);
    player.screen.device = device;
    player.remember("text_size", text_size.into());
    if let Some(language) = language {
        player.apply(UiAction::SetOption("language".into(), language.into()));
    }
    let mut tour = Tour { player, flaws: Vec::new() };
    tour.read("the hideout");
    tour.point_at_everything("the hideout");
    tour.panels();
    tour.hideout();
    tour.menus();
    tour.fight();
    tour.title();
    let Tour { player, mut flaws } = tour;
    flaws.extend(player.interface.untranslated().iter().map(|text| format!("{text:?} is not translated")));
    flaws.extend(player.interface.take_font_warnings());
    flaws.sort();
    flaws.dedup();
    assert!(flaws.is_empty(), "at {size}, in {language:?}, with text at {text_size}%:\n{}", flaws.join("\n"));
}

macro_rules! tours {
    ($($name:ident: $width:literal x $height:literal, $device:ident;)*) => {$(
        mod $name {
            use super::*;

            const SIZE: Vec2 = vec2($width as f32, $height as f32);

            #[test]
            fn in_english() {
                take_the_tour(SIZE, Device::$device, None, 100);
            }

            #[test]
            fn in_vietnamese_with_the_largest_text() {
                take_the_tour(SIZE, Device::$device, Some("base:vi"), 130);
            }
        }
    )*};
}

/// At 1080p and 4K the interface is that of 720p, scaled up, unless the player has set it smaller.
mod slow {
    use super::*;

    tours! {
        phone_on_its_side: 852 x 393, Touch;
        phone_upright: 390 x 844, Touch;
        small_window: 800 x 600, Mouse;
        desktop: 1280 x 720, Mouse;
        desktop_at_a_small_scale: 1920 x 1080, Gamepad;
    }
}
