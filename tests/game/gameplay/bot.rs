//! The bot clears zones, and plays the same game whether or not it is stored and loaded on the way.

use crate::harness::*;
use exile_lab::{Trial, TrialOutcome, TrialReport};
use exile_sim::{Bot, GameStart};
use std::num::NonZeroU64;

fn trial(zone: &str, seed: u64, relaunch_every: u64) -> TrialReport {
    let mut game = Game::start(rules(""), seed, GameStart::Zone(zone.into()));
    Trial { relaunch_every: NonZeroU64::new(relaunch_every), ..Trial::lasting(72_000) }
        .run(&mut game.0)
        .unwrap()
}

#[test]
fn state_that_hides_in_a_local_does_change_the_hash() {
    let hash = |every| {
        let lua =
            "local ticks = 0\nexile.on('tick', function() ticks = ticks + 1; exile.state.ticks = ticks end)";
        let trial = Trial { relaunch_every: NonZeroU64::new(every), ..Trial::lasting(30) };
        trial.run(&mut Game::in_first_zone(lua).0).unwrap().state_hash
    };
    assert_ne!(hash(20), hash(0));
}

mod slow {
    use super::*;

    #[test]
    fn a_throwaway_hero_is_fit_for_its_zone() {
        for zone in ["base:weeping_wood", "base:titans_grave"] {
            assert_eq!(trial(zone, 1, 0).outcome, TrialOutcome::Cleared, "{zone}");
        }
    }

    #[test]
    fn storing_and_loading_into_a_fresh_vm_changes_nothing() {
        for (zone, every) in [(FIRST_ZONE, 97), ("base:drowned_roots", 499)] {
            assert_eq!(trial(zone, 3, every), trial(zone, 3, 0), "{zone}");
        }
    }

    #[test]
    fn two_bots_play_the_campaign_from_the_hideout_through_areas() {
        let play = |relaunch_every: u64| {
            let mut game = Game::at_home("");
            let mut bots = [(PLAYER, Bot::default()), (game.add_guest(), Bot::default())];
            let mut visited: Vec<String> = Vec::new();
            for tick in 1..=40_000 {
                for (player, bot) in &mut bots {
                    game.0.run_bot(*player, bot);
                }
                game.run(1);
                if tick % relaunch_every == 0 {
                    game.0.relaunch().unwrap();
                }
                visited.push(game.view().zone_definition.name().into());
                visited.dedup();
                if visited.len() == 5 {
                    break;
                }
            }
            (visited, game.0.state_hash().unwrap())
        };
        let straight = play(u64::MAX);
        assert_eq!(straight.0, ["hideout", "tang_kiem_nhai", "hideout", "mule_road", "reed_maze"]);
        assert_eq!(play(997), straight);
    }
}
