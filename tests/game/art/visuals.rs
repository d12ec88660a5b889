//! Which visuals the simulation asks for, and that the base game's can all be shown.

use crate::harness::*;
use exile_art::Sound;
use exile_data::Typed;
use exile_sim::{Command, view::CueKind};
use std::collections::BTreeSet;

/// Runs the game, and returns the names of the visuals that the player was shown.
fn played(game: &mut Game, ticks: u32) -> Vec<String> {
    let mut names = Vec::new();
    for _ in 0..ticks {
        game.run(1);
        for cue in game.view().cues {
            if let CueKind::Visual { visual, .. } = &cue.kind {
                names.push(visual.name().to_owned());
            }
        }
    }
    names
}

#[test]
fn a_fight_plays_the_visuals_that_definitions_name() {
    let mut game = Game::on_field(
        "exile.define.visual('shatter', {})
        exile.define.monster('vase', { extends = 'base:bone_hound', life = 1, visuals = { death = 'shatter' } })",
    );
    game.eval("hero:attack('cleave', zone:spawn('vase', { x = 21.5, y = 20.5 }))");
    let names: BTreeSet<String> = played(&mut game, 30).into_iter().collect();
    assert_eq!(Vec::from_iter(names), ["growl", "hit", "hurt_bone", "shatter", "swing"]);
    game.0.queue_command(PLAYER, Command::Dodge(glam::Vec2::NEG_X));
    assert_eq!(played(&mut game, 5), ["dodge"]);
}

#[test]
fn a_visual_out_of_sight_is_not_shown_and_none_changes_the_state() {
    let lua = |visual: &str| {
        format!("exile.on('tick', function(event) for _, x in ipairs({{ 22, 35 }}) do {visual} end end)")
    };
    let mut games =
        ["event.zone:play('slam', { x = x, y = 20 })", ""].map(|visual| Game::on_field(&lua(visual)));
    assert_eq!(games.each_mut().map(|game| played(game, 1).len()), [1, 0]);
    assert_eq!(games[0].0.state_hash().unwrap(), games[1].0.state_hash().unwrap());
}

#[test]
fn every_sound_of_the_base_game_is_audible_and_used() {
    let rules = rules("");
    let of_visuals = rules.content.visuals.iter().flat_map(|(_, visual)| &visual.sound);
    let used: BTreeSet<_> =
        of_visuals.chain(rules.content.monsters.iter().flat_map(|(_, monster)| &monster.music)).collect();
    for (id, value) in &rules.catalog().definitions["sound"] {
        let samples = exile_sound::render(&Sound::from_value(value).unwrap(), None).unwrap();
        let names_it = |text: &str| text.contains(&format!("{}\"", id.name()));
        let is_played_by_interface =
            BASE.files().any(|file| file.path.starts_with("interface") && names_it(&file.text));
        assert!(samples.peak() > 0.01 && (used.contains(id) || is_played_by_interface), "{id}");
    }
    let has_sound = |visual| rules.content.visuals.get(visual).sound.is_some();
    assert!(rules.content.biomes.iter().all(|(_, biome)| biome.weather.iter().any(has_sound)));
}

#[test]
fn a_wardens_shield_turns_blows_from_the_front_alone() {
    let lost = |facing: f32| {
        let mut game = Game::on_field(
            "exile.patch.skill('cleave', { spread = 0 })
            exile.patch.monster('grave_warden', function(warden) warden.think = nil end)",
        );
        game.eval(&format!(
            "local warden = zone:spawn('grave_warden', {{ x = 21.7, y = 20.5 }})
            warden:face({{ x = {facing}, y = 20.5 }})
            hero:attack('cleave', warden)"
        ));
        game.run(15);
        game.number(
            "zone:entities({ kind = 'monster' })[1].max_life - zone:entities({ kind = 'monster' })[1].life",
        )
    };
    assert!((lost(0.0) / lost(40.0) - 0.35).abs() < 0.01);
}
