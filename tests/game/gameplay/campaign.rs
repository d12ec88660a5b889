//! The bot plays the whole game from a new hero.

use crate::harness::*;
use exile_host::{Host, InitialState};
use exile_lab::{Campaign, CampaignStage};
use exile_sim::{BotMode, GameStart, NewHero};

const TICKS_A_MINUTE: u64 = 3600;

fn play(style: &str, mode: BotMode, clears: usize, minutes: u64) -> Vec<CampaignStage> {
    let new_hero =
        NewHero { style: Some(style.into()), mode: Some(Campaign::MODE.into()), ..NewHero::default() };
    let mut game = Game(Host::open(rules(""), InitialState::new(1, GameStart::Home, new_hero)).unwrap());
    Campaign { bot_mode: mode, zones_to_clear: clears, max_ticks: minutes * TICKS_A_MINUTE }
        .run(&mut game.0)
        .unwrap()
}

// Whole campaigns take minutes each; `freeexile campaign` plays them.
#[test]
fn with_a_bow_or_a_staff_an_ordinary_player_clears_the_first_land() {
    for style in ["ranged", "caster"] {
        let stages = play(style, BotMode::Ordinary, 1, 15);
        assert!(stages[0].is_cleared && &*stages[0].zone == FIRST_ZONE, "{style}: {stages:?}");
    }
}

mod slow {
    use super::*;

    #[test]
    fn with_a_sword_it_finishes_and_runs_a_map() {
        let stages = play("melee", BotMode::Careful, 10, 240);
        assert!(stages.len() == 10 && stages.iter().all(|stage| stage.is_cleared), "{stages:?}");
        assert_eq!(&*stages[8].zone, "base:boundless_celestial_palace");
        assert!(stages[8].summary.get("tier").is_nil() && !stages[9].summary.get("tier").is_nil());
    }

    #[test]
    fn one_that_never_dodges_or_equips_does_clearly_worse() {
        let [careful, careless] = [BotMode::Careful, BotMode::Careless].map(|mode| {
            let stages = play("melee", mode, 9, 12);
            (
                stages.iter().filter(|stage| stage.is_cleared).count(),
                stages.iter().map(|stage| stage.deaths).sum::<u32>(),
            )
        });
        assert!(careless.0 < careful.0 && careless.1 >= careful.1 + 3, "{careful:?} against {careless:?}");
    }
}
