//! Atlases: those that ship with the game, and those that mods bake.

use crate::harness::*;
use exile_assets::{Atlas, AtlasRecipes, BakeQuality, bake};
use std::{collections::BTreeSet, path::Path};

pub const ORB: &str = "exile.define.model('orb', {
  materials = { glass = { color = '#20e020', gloss = 1, glow = 0.5, blend = 0.1 } },
  bones = { { name = 'body' } },
  parts = { { shape = 'ball', material = 'glass', bone = 'body', at = { 0.1, 0, 0.8 }, size = { 0.5, 0.5, 0.5 } } },
  clips = { attack = { frames = 3, headings = { 0, 4 }, keys = { { time = 0 }, { time = 1, bones = { body = { scale = 0.5 } } } } } },
})\n";

fn shipped(name: &str) -> Atlas {
    Atlas::from_bytes(&std::fs::read(Path::new(ROOT).join(format!("assets/{name}.atlas"))).unwrap()).unwrap()
}

#[test]
fn the_shipped_atlases_are_current_and_within_budget() {
    let ran = finish(Desk::new().command(&["assets", "bake", "--verify"]).current_dir(ROOT));
    assert_eq!(ran.code, 0, "{}", ran.err);
}

#[test]
fn the_baker_still_makes_what_is_shipped() {
    let book = AtlasRecipes::new(&rules("").catalog());
    for name in ["base.smith", "base.brazier", "base.ground.cobbles"] {
        let (fresh, shipped) =
            (bake(&book.recipes[name], BakeQuality::Full, &|_| true).unwrap(), shipped(name));
        let [new, old] = [&fresh, &shipped].map(|atlas| atlas.decode_page(0, 0, true).unwrap());
        // Another kind of processor may round a few pixels otherwise.
        let pairs = new.color.iter().zip(&old.color).chain(new.surface.iter().zip(&old.surface));
        let is_alike = pairs.filter(|(new, old)| new.abs_diff(**old) > 2).count() < new.color.len() / 500;
        assert!(
            is_alike && new.size == old.size,
            "{name} differs: raise BAKER_EDITION and run `assets bake`"
        );
    }
}

#[test]
fn every_actor_has_its_clips_in_eight_headings_and_its_maps() {
    let (rules, mut models) = (rules(""), BTreeSet::new());
    let heroes = rules.content.heroes.iter().map(|(_, hero)| hero.build());
    for build in heroes.chain(rules.content.monsters.iter().map(|(_, monster)| monster.build())) {
        let atlas = shipped(&build.model.replace(':', "."));
        let entry = &atlas.manifest.sprites[&**build.model];
        let casts = build.skills.iter().any(|skill| rules.content.skills.get(skill).cast);
        for clip in ["idle", "walk", "attack", "hurt", "death"].into_iter().chain(casts.then_some("cast")) {
            assert!(
                entry.clips.get(clip).is_some_and(|timing| timing.frames > 1),
                "{} lacks {clip}",
                build.model
            );
        }
        let headings: BTreeSet<u8> =
            entry.frames.iter().filter(|it| it.clip == "walk").map(|it| it.heading).collect();
        assert!(headings.len() == 8 && entry.clips["attack"].hit_frame.is_some(), "{}", build.model);
        assert!(
            atlas.manifest.pages[0]
                .levels
                .iter()
                .all(|level| level.normal.is_some() && level.roughness.is_some())
        );
        models.insert(build.model);
    }
    assert_eq!(models.len(), 1 + 10 + 2);
}

#[test]
fn baking_repeats_byte_for_byte_on_any_number_of_cores_and_only_when_needed() {
    let desk = Desk::new();
    desk.write_mod("orbs", ORB);
    desk.run("assets bake --mod orbs --verify").is_refusal("orbs.orb.atlas is stale or missing");
    let baked = |threads| {
        let ran = finish(
            desk.command(&["assets", "bake", "--all", "--mod", "orbs", "--json"])
                .env("RAYON_NUM_THREADS", threads),
        );
        assert_eq!(ran.json()["atlases"], 1, "what the game has baked is not the mod's to bake");
        desk.read("orbs/assets/orbs.orb.atlas")
    };
    let bytes = baked("1");
    assert!(bytes == baked("5"));
    assert_eq!(Atlas::from_bytes(&bytes).unwrap().manifest.sprites["orbs:orb"].frames.len(), 8 + 2 * 3);

    desk.write_mod("orbs", &format!("-- A comment changes no pixel.\n{ORB}"));
    assert_eq!(desk.run("assets bake --mod orbs --json").json()["files"], serde_json::json!([]));
    desk.write_mod("orbs", &ORB.replace("#20e020", "#2020e0"));
    desk.run("assets bake --mod orbs --verify").is_refusal("stale");

    desk.write_mod("orbs", "");
    desk.run("assets bake --mod orbs --verify").is_refusal("unused");
    assert_eq!(desk.run("assets bake --mod orbs").code, 0);
    assert!(!desk.path("orbs/assets/orbs.orb.atlas").exists());
}

#[test]
fn a_damaged_atlas_is_refused_or_decodes_without_a_panic() {
    let bytes = std::fs::read(Path::new(ROOT).join("assets/base.chest.atlas")).unwrap();
    assert!((0..bytes.len()).step_by(997).all(|length| Atlas::from_bytes(&bytes[..length]).is_err()));
    let mut atlas = Atlas::from_bytes(&bytes).unwrap();
    atlas.files.values_mut().for_each(|file| *file = file[..file.len() / 2].to_vec().into());
    assert!(atlas.decode_page(0, 0, true).is_err());
    atlas.manifest.sprites.values_mut().for_each(|entry| entry.frames[0].body.page = 9);
    assert!(Atlas::from_bytes(&atlas.to_bytes().unwrap()).is_err());
}

#[test]
fn a_contact_sheet_has_a_strip_for_each_clip() {
    let desk = Desk::new();
    let height =
        |ids| desk.run(&format!("assets sheet {ids} -o a.png --json")).json()["height"].as_u64().unwrap();
    assert!(height("bone_hound") > 4 * height("bone_hound chest"));
    desk.run("assets sheet bone_hond -o a.png").is_refusal("bone_hound");
}
