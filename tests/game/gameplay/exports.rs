//! What the base game's exports do for a mod that is not written as the base game is.

use crate::harness::*;
use serde_json::json;

const DUMMY: &str =
    "exile.define.monster('dummy', { extends = 'base:bone_hound', life = 100000, think = function() end })\n";

fn game_with(rules: &str) -> Game {
    let mut game = Game::at_home(&format!("{DUMMY}{rules}"));
    game.eval("exile.state.dummy = hero.zone:spawn('test:dummy', { x = hero.at.x + 3, y = hero.at.y })");
    game
}

#[test]
fn a_mods_ailment_deals_its_share_of_the_hit() {
    let rules = "exile.define.effect('rot', { name = 'Rot', pulse_interval = 0.25,
          ailment = { chance = 'base:poison_chance', seconds = 2, share = 1, damage_type = 'base:poison' } })
        exile.define.effect('scorch', { extends = 'base:burning' })";
    for (ailment, expected) in [("base:burning", 70.0), ("test:scorch", 70.0), ("test:rot", 100.0)] {
        let mut game = game_with(rules);
        game.eval(&format!("exile.import('base').inflict(exile.state.dummy, '{ailment}', nil, 100)"));
        game.run(300);
        let lost = game.get("exile.state.dummy.max_life - exile.state.dummy.life").as_f64().unwrap();
        assert!((lost - expected).abs() < 1.0, "{ailment} deals {lost}");
    }
}

#[test]
fn summoning_keeps_its_limit_and_its_time_for_any_id_and_master() {
    for master in ["hero", "exile.state.dummy"] {
        let mut game = game_with("");
        let summon = |count| {
            format!(
                "exile.import('base').summon({master}, 'spirit_hound', {count}, {master}.at, {{ limit = 2, seconds = 1 }})"
            )
        };
        let living = format!(
            "(function() local count = 0; for _, it in ipairs({master}:minions()) do count += it.life > 0 and 1 or 0 end; return count end)()"
        );
        game.eval(&summon(0));
        assert_eq!(game.get(&living), 0);
        for _ in 0..3 {
            game.eval(&summon(2));
        }
        assert_eq!(game.get(&living), 2, "{master}");
        game.run(100);
        assert_eq!(game.get(&living), 0, "{master}");
    }
}

#[test]
fn a_damage_type_is_a_tag_by_its_full_id_too() {
    let dealt = ["cold", "fire", "base:fire"].map(|tag| {
        let mut game = game_with(
            "exile.define.skill('flame', { name = 'Flame', area = { radius = 9 }, damage = 100, damage_type = 'base:fire' })",
        );
        game.eval(&format!(
            "hero:set_modifiers('it', {{ {{ stat = 'damage', form = 'more', value = 100, tags = {{ '{tag}' }} }} }})
             hero:unleash('test:flame', hero.at)"
        ));
        game.run(30);
        game.get("exile.state.dummy.max_life - exile.state.dummy.life").as_f64().unwrap()
    });
    assert!(dealt[0] > 0.0);
    assert_eq!(json!(dealt.map(|amount| (amount / dealt[0]).round())), json!([1.0, 2.0, 2.0]));
}

#[test]
fn a_mod_hears_of_crafts_and_quests() {
    let dir = TestDir::new();
    dir.write_mod(
        "ears",
        "exile.on('base:item_crafted', function(it) exile.state.craft = { it.item.id, it.craft } end)
         exile.on('base:quest_changed', function(it) exile.state.quest = { it.quest, it.state } end)",
    );
    dir.write(
        "ears/tests/ears.lua",
        "test.case('craft', {}, function()
           test.hero:give('base:bloodstone', { count = 3 })
           test.use(exile.world:entities({ id = 'base:anvil' })[1])
           test.request('base_craft', { craft = 'base:augment', item = test.hero:give('base:sabre', { level = 10 }) })
           test.equal(exile.state.craft, { 'base:sabre', 'base:augment' })
         end)
         test.case('quest', {}, function()
           test.use(exile.world:entities({ id = exile.get.quest('base:first_seal').giver })[1])
           test.choose(1)
           test.equal(exile.state.quest, { 'base:first_seal', 'told' })
         end)",
    );
    dir.expect_mod_to_pass(&dir.path("ears"));
}
