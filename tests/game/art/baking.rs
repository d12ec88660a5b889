//! The atlases that ship with the game, and the ones that mods bake.

use crate::harness::*;
use exile_art::Clip;
use exile_assets::{
    ArtKind, Atlas, AtlasRecipes, BakeQuality, bake,
    manifest::{Region, SpriteEntry},
};
use exile_data::Id;
use std::path::Path;

fn shipped(name: &str) -> Atlas {
    Atlas::from_bytes(&std::fs::read(Path::new(ROOT).join(format!("assets/{name}.atlas"))).unwrap()).unwrap()
}

#[test]
fn the_shipped_atlases_are_current_and_within_budget() {
    let output = run_to_end(TestDir::new().command(&["assets", "bake", "--verify"]).current_dir(ROOT));
    assert_eq!(output.code, 0, "{}", output.err);
}

/// The mean of each channel of each frame's colours, and its size. The noise of lossy WebP depends on where a frame
/// lies on its page, and averages out.
fn frame_means(atlas: &Atlas) -> Vec<f32> {
    let pages: Vec<_> =
        (0..atlas.manifest.pages.len()).map(|page| atlas.decode_page(page, 0, false).unwrap()).collect();
    let whole_page = Region { size: pages[0].size.into(), ..Region::default() };
    let mut regions: Vec<&Region> = atlas.manifest.sprites.values().flat_map(SpriteEntry::regions).collect();
    if regions.is_empty() {
        regions.push(&whole_page);
    }
    let means = |region: &Region| {
        let page = &pages[region.page];
        let [left, top] = region.corner;
        let [width, height] = region.size;
        let mut sums = [0.0; 4];
        for (row, column) in (top..top + height).flat_map(|y| (left..left + width).map(move |x| (y, x))) {
            let pixel = &page.color[(row * page.size.x + column) as usize * 4..][..4];
            for (sum, channel) in sums.iter_mut().zip(pixel) {
                *sum += f32::from(*channel) * f32::from(pixel[3]) / 255.0;
            }
        }
        sums.map(|sum| sum / (width * height) as f32).into_iter().chain([width as f32, height as f32])
    };
    regions.into_iter().flat_map(means).collect()
}

#[test]
fn the_baker_still_makes_what_is_shipped() {
    let recipes = AtlasRecipes::new(&rules("").catalog());
    for name in ["base.smith", "base.brazier", "base.ground.cobbles"] {
        let new = frame_means(&bake(recipes.named(name).unwrap(), BakeQuality::Full, &|_| true).unwrap());
        let old = frame_means(&shipped(name));
        assert_eq!(new.len(), old.len(), "{name}");
        let difference = new.iter().zip(&old).map(|(new, old)| (new - old).abs()).fold(0.0, f32::max);
        assert!(
            difference < 0.6,
            "{name} differs by {difference}: raise BAKER_VERSION and run `assets bake`"
        );
    }
}

#[test]
fn every_creature_is_an_actor_with_its_clips_and_none_ships_baked() {
    let rules = rules("");
    let recipes = AtlasRecipes::new(&rules.catalog());
    let heroes = rules.content.heroes.iter().map(|(_, hero)| hero.as_creature());
    let monsters = rules.content.monsters.iter().map(|(_, monster)| monster.as_creature());
    // What never moves, such as a totem, may look like a prop.
    for creature in heroes.chain(monsters).filter(|creature| creature.speed > 0.0) {
        let model = &recipes.model(creature.model).unwrap().model;
        let recipe = recipes.recipe_of(ArtKind::Model, creature.model).unwrap();
        let atlas = &recipe.name;
        let casts = creature.skills.iter().any(|skill| rules.content.skills.get(skill).cast);
        for clip in [Clip::Idle, Clip::Walk, Clip::Attack, Clip::Hurt, Clip::Death]
            .into_iter()
            .chain(casts.then_some(Clip::Cast))
        {
            assert!(model.frame_count(clip) > 1, "{} lacks {clip:?}", creature.model);
        }
        assert!(recipe.sources[creature.model].actor().is_some(), "{}", creature.model);
        assert!(!Path::new(ROOT).join(format!("assets/{atlas}.atlas")).exists(), "{atlas}");
    }
    let files = Path::new(ROOT).join("assets").read_dir().unwrap();
    assert!(files.map(|file| file.unwrap().metadata().unwrap().len()).sum::<u64>() < 25_000_000);
}

#[test]
fn an_actor_is_baked_only_for_its_icon() {
    let dir = TestDir::new();
    let actor = ORB.replace("idle =", "attack =");
    dir.write_mod("orbs", &actor);
    assert_eq!(dir.run("assets bake --mod orbs --json").json()["atlases"], 0);
    dir.write_mod("orbs", &format!("{actor} exile.patch.model('orb', {{ icon = {{}} }})"));
    assert_eq!(dir.run("assets bake --mod orbs --json").json()["atlases"], 1);
    let atlas = Atlas::from_bytes(&dir.read("orbs/assets/orbs.orb.atlas")).unwrap();
    let entry = &atlas.manifest.sprites["orbs:orb"];
    assert!(entry.icon.is_some() && entry.frames.iter().all(|frame| frame.clip == "idle"));
}

#[test]
fn baking_repeats_byte_for_byte_on_any_number_of_cores_and_only_when_needed() {
    let dir = TestDir::new();
    dir.write_mod("orbs", ORB);
    dir.run("assets bake --mod orbs --verify").expect_error("orbs.orb.atlas is stale or missing");
    let baked = |threads| {
        let output = run_to_end(
            dir.command(&["assets", "bake", "--all", "--mod", "orbs", "--json"])
                .env("RAYON_NUM_THREADS", threads),
        );
        assert_eq!(output.json()["atlases"], 1, "what the game has baked is not the mod's to bake");
        dir.read("orbs/assets/orbs.orb.atlas")
    };
    let bytes = baked("1");
    assert!(bytes == baked("5"));
    assert_eq!(Atlas::from_bytes(&bytes).unwrap().manifest.sprites["orbs:orb"].frames.len(), 2 * 3);

    dir.write_mod("orbs", &format!("-- A comment changes no pixel.\n{ORB}"));
    assert_eq!(dir.run("assets bake --mod orbs --json").json()["files"], serde_json::json!([]));
    dir.write_mod("orbs", &ORB.replace("#20e020", "#2020e0"));
    dir.run("assets bake --mod orbs --verify").expect_error("stale");

    dir.write_mod("orbs", "");
    dir.run("assets bake --mod orbs --verify").expect_error("unused");
    assert_eq!(dir.run("assets bake --mod orbs").code, 0);
    assert!(!dir.path("orbs/assets/orbs.orb.atlas").exists());
}

#[test]
fn a_damaged_atlas_is_refused_or_decodes_without_a_panic() {
    let bytes = std::fs::read(Path::new(ROOT).join("assets/base.chest.atlas")).unwrap();
    assert!((0..bytes.len()).step_by(997).all(|length| Atlas::from_bytes(&bytes[..length]).is_err()));
    let mut atlas = Atlas::from_bytes(&bytes).unwrap();
    for file in atlas.files.values_mut() {
        *file = file[..file.len() / 2].to_vec().into();
    }
    assert!(atlas.decode_page(0, 0, true).is_err());
    for entry in atlas.manifest.sprites.values_mut() {
        entry.frames[0].body.page = 9;
    }
    assert!(Atlas::from_bytes(&atlas.to_bytes().unwrap()).is_err());
}

#[test]
fn a_contact_sheet_has_a_strip_for_each_clip() {
    let dir = TestDir::new();
    let height =
        |ids| dir.run(&format!("assets sheet {ids} -o a.png --json")).json()["height"].as_u64().unwrap();
    assert!(height("bone_hound") > 4 * height("bone_hound chest"));
    dir.run("assets sheet bone_hond -o a.png").expect_error("bone_hound");
}

mod slow {
    use super::*;

    #[test]
    fn an_actor_with_too_many_triangles_is_named() {
        let dir = TestDir::new();
        dir.write_mod(
        "sieve",
        "local parts = {}
        for layer = 1, 400 do
          table.insert(parts, { shape = 'box', material = 'tin', at = { 0, 0, layer / 300 }, size = { 4, 4, 0.001 } })
        end
        for hole = 0, 143 do
          local at = { (hole % 12 - 5.5) * 0.6, (hole // 12 - 5.5) * 0.6, 0 }
          table.insert(parts, { shape = 'box', material = 'tin', role = 'carve', at = at, size = { 0.1, 0.1, 8 } })
        end
        exile.define.model('sieve', { parts = parts, materials = { tin = { color = '#808080' } }, clips = { walk = { frames = 2 } } })",
    );
        dir.run("mod check sieve").expect_error("model `sieve:sieve`: it needs more than 300000 triangles");
    }
}

#[test]
fn an_update_keeps_the_models_and_recipes_that_an_edit_does_not_reach() {
    let old = AtlasRecipes::new(&rules("").catalog());
    assert!(old.updated(&rules("").catalog()).is_none());
    let ids = ["base:hero", "base:hero_adders_nest", "base:bone_hound"].map(Id::from);
    let recipe = |recipes: &AtlasRecipes, id: &Id| recipes.recipe_of(ArtKind::Model, id).unwrap().clone();
    let before = ids.each_ref().map(|id| recipe(&old, id));
    let edited = rules("exile.patch.model('base:hero', { scale = 1.01 })");
    let new = old.updated(&edited.catalog()).unwrap();
    let fresh = AtlasRecipes::new(&edited.catalog());
    for ((id, before), is_kept) in ids.iter().zip(before).zip([false, false, true]) {
        assert_eq!(new.model(id).unwrap().is_same(old.model(id).unwrap()), is_kept, "{id}");
        assert_eq!(recipe(&new, id).hash == before.hash, is_kept, "{id}");
        assert_eq!(recipe(&new, id).hash, recipe(&fresh, id).hash, "{id}");
    }
}
