//! The base game's rules beside other mods, and with heroes from saves.
//! The tests that need neither are in `scripts/tests/`.

use crate::harness::*;
use exile_data::Value;
use exile_host::{Host, InitialState};
use exile_sim::{Bot, Command, GameStart, GuestHero, NewHero, PlayerId};
use serde_json::json;

/// Runs a Lua test case beside the mod with that `init.lua`.
#[track_caller]
fn check(init: &str, body: &str) {
    let dir = TestDir::new();
    dir.write("m/mod.toml", manifest("m"));
    dir.write("m/init.lua", init);
    let helpers = "local function first(id) return exile.world:entities({ id = id })[1] end";
    let case = format!("{helpers} test.case('case', {{}}, function() local hero = test.hero\n{body}\nend)");
    dir.write("m/tests/case.lua", case);
    let output = run_to_end(dir.command(&["mod", "test"]).arg(dir.path("m")).current_dir(ROOT));
    assert_eq!(output.code, 0, "{}{}", output.out, output.err);
}

fn request(game: &mut Game, name: &str, fields: &[(&str, Value)]) {
    let data = Value::Map(fields.iter().map(|(key, value)| ((*key).into(), value.clone())).collect());
    game.act(Command::Request { name: name.into(), data }, 1);
}

/// Gives the hero an item, and returns the value that refers to it in a request.
fn give(game: &mut Game, item: &str) -> Value {
    game.eval(&format!("hero:give('{item}')"));
    Value::Entity(game.view().inventory.last().unwrap().id)
}

fn shown(game: &Game, key: &str) -> serde_json::Value {
    game.view().shown.iter().find_map(|values| values.get(key)).unwrap().to_json()
}

fn let_bot_play(game: &mut Game, player: PlayerId, ticks: u32) {
    let mut bot = Bot::default();
    for _ in 0..ticks {
        game.0.run_bot(player, &mut bot);
        game.run(1);
    }
}

#[test]
fn the_bot_leaves_a_saved_hero_all_that_it_had() {
    let mut home = Game::at_home("");
    home.eval(
        "as_mod('base')
         hero.data.level, hero.data.quests = 30, {}
         for _, id in ipairs(exile.ids.quest()) do hero.data.quests[id] = 'rewarded' end
         for _, id in ipairs({ 'widows_hair', 'cuirass', 'sabre' }) do hero:give(id, { level = 20 }) end
         for _ = 1, 9 do hero:give('map') end
         hero:give('gold', { count = 1000 })",
    );
    let character = home.0.export_character(PLAYER).unwrap();

    let mut host = Game::at_home("");
    let guest = host.0.add_player(GuestHero::Brought(character)).unwrap();
    let state = "as_mod('base'); local it = exile.heroes()[2]
        local counts = {}
        for _, id in ipairs({ 'widows_hair', 'cuirass', 'sabre', 'map', 'gold' }) do counts[id] = it:count_of(id) end
        return { counts, it:items('weapon')[1].id, it.data.passives or 'none', it.data.picks or 'none' }";
    let before = host.eval(state);
    let_bot_play(&mut host, guest, 120);
    host.eval("local it = exile.heroes()[2]; it:remove_effect('sanctuary'); it:kill()");
    let_bot_play(&mut host, guest, 70);
    assert_eq!(host.eval(state), before);
    assert_eq!(host.get("exile.heroes()[2].alive"), true);
}

#[test]
fn the_bot_manages_a_new_hero_but_not_one_that_a_person_played_before_a_load() {
    let hoods_after = |has_bot_begun: bool| {
        let mut game = Game::at_home("");
        game.play(if has_bot_begun { 10 } else { 0 });
        game.reload("");
        game.eval("hero:give('hood'); hero:give('hood')");
        game.play(70);
        game.get("hero:count_of('hood')")
    };
    assert_eq!([true, false].map(hoods_after), [0, 2]);
}

#[test]
fn a_bot_with_a_full_bag_that_it_may_not_empty_walks_on() {
    let mut game = Game::at_home("");
    game.reload("");
    game.eval("for _ = 1, 39 do hero:give('hood') end; for _ = 1, 4 do zone:drop('hood', hero.at) end");
    game.play(1200);
    assert_eq!(game.get("{ hero.zone.id, hero:count_of('hood') }"), json!([FIRST_ZONE, 39]));
}

#[test]
fn the_points_of_an_absent_mods_passives_wait_or_come_back_but_never_both() {
    let tree = "for i = 1, 3 do exile.define.passive('p' .. i, { name = 'P', at = { x = 0, y = 1 }, stats = { life = 10 } }) end";
    let mut game = Game::at_home(tree);
    game.eval("as_mod('base'); hero.data.level = 4");
    for id in ["test:p1", "test:p2", "test:p3"] {
        request(&mut game, "base_take_passive", &[("passive", id.into())]);
    }
    let life = game.number("hero.max_life");
    game.reload("");
    for id in ["test:p1", "test:p1", "test:never"] {
        request(&mut game, "base_refund_passive", &[("passive", id.into())]);
    }
    assert_eq!(shown(&game, "base_sheet")["points"], 1);
    game.reload(tree);
    assert_eq!(shown(&game, "base_sheet")["points"], 1);
    assert_eq!(game.number("hero.max_life"), life - 10.0);
}

#[test]
fn a_full_bag_and_a_full_stash_take_what_stacks() {
    check(
        "exile.define.item('herb', { name = 'Herb', model = 'loot_ring', stackable = true })
         exile.patch.balance('usual', { bag_size = 2, stash_size = 1 })",
        "local stack = hero:give('herb')
         test.use(exile.world:drop('herb', hero.at, { count = 2 }))
         local odd = exile.world:drop('herb', hero.at)
         odd.data.is_wilted = true
         test.use(odd)
         test.equal({ stack.count, odd.carrier }, { 3 })

         local stashed = stack:put('stash')
         test.use(first('stash'))
         test.request('base_store', { item = hero:give('herb') })
         test.equal(stashed.count, 4)
         hero:give('herb')
         test.request('base_fetch', { item = stashed })
         test.equal(hero:count_of('herb'), 5)

         test.use(first('merchant'))
         test.choose(#test.menu.choices)
         local sold = hero:items()[2]
         test.request('base_sell', { item = sold })
         test.request('base_sell', { item = hero:give('herb', { count = 5 }) })
         test.equal({ sold.count, hero:count_of('gold') }, { 5, 30 })
         hero:give('herb')
         test.request('base_buy', { item = sold })
         test.equal({ hero:count_of('herb'), hero:count_of('gold') }, { 6, 15 })",
    );
}

#[test]
fn undoing_a_salvage_keeps_every_mods_data() {
    check(
        "",
        "local sword = hero:give('gravewind')
         sword.data.kills = { 7 }
         sword:rename('Mine')
         sword:show('m_kills', 7)
         test.request('base_salvage', { item = sword })
         test.advance(1)
         test.request('base_undo_salvage')
         test.equal({ hero:items()[2], sword.name, sword.data.kills }, { sword, 'Mine', { 7 } })",
    );
}

#[test]
fn a_request_that_fails_costs_only_itself() {
    let mut game = Game::on_field(
        "exile.define.craft('botch', { name = 'Botch', about = '', currency = 'gold', cost = 0, needs = 'room',
           apply = function(item) item:remove() return {} end })",
    );
    game.eval("zone:place('anvil', { x = 21.5, y = 20.5 })");
    game.use_thing("base:anvil");
    let hood = give(&mut game, "hood");
    request(&mut game, "base_craft", &[("craft", "test:botch".into()), ("item", hood)]);
    assert_eq!(game.problems().len(), 1);
    let belt = give(&mut game, "heavy_belt");
    request(&mut game, "base_wear", &[("item", belt)]);
    assert_eq!(game.get("#hero:items('belt')"), 1);
}

#[test]
fn a_power_that_fails_costs_only_itself() {
    // The first power of a kill names an effect that is gone; a later one still strikes, at every kill.
    let mut game = Game::on_field("exile.remove.effect('bloodlust')");
    game.eval("hero:set_bonus('powers', { bloodlust = 1, corpse_burst = 1 })");
    for _ in 0..2 {
        game.eval("exile.state.other = zone:spawn('dummy', { x = 26, y = 25 }); zone:spawn('dummy', { x = 25, y = 25 }):kill(hero)");
        game.run(20);
        assert!(game.number("exile.state.other.life") < 1000.0);
        game.eval("exile.state.other:remove()");
    }
    assert_eq!(game.problems().len(), 1);
}

#[test]
fn a_function_that_many_share_goes_on_after_one_misuses_it() {
    let mut game = Game::on_field(
        "local brawler = exile.import('base').behavior.brawler
         exile.define.monster('fool', { extends = 'dummy', think = function(it, enemy) brawler(it, enemy, { 'no_skill' }) end })
         exile.define.monster('sage', { extends = 'bone_hound', think = function(it, enemy) brawler(it, enemy) end })",
    );
    game.eval("zone:spawn('fool', { x = 22, y = 20 }):wake()");
    game.run(60);
    game.eval("zone:spawn('sage', { x = 19, y = 20 }):wake()");
    game.run(180);
    assert!(game.number("hero.life") < 140.0);
    assert_eq!(game.problems().len(), 1);
}

#[test]
fn a_kill_reads_no_more_definitions_among_thousands() {
    // A handler that walked them all for each drop would run out of its steps long before its end.
    let many = "for i = 1, 4000 do exile.define.item('i' .. i, { extends = 'iron_ring' }) end
        for i = 1, 2000 do exile.define.affix('a' .. i, { extends = 'hale' }) end
        exile.patch.hoard('common', { gear = 100, currency = 100, maps = 100, luck = 100 })";
    let mut game = Game::on_field(many);
    game.eval("zone:spawn('dummy', { x = 30, y = 30 }):kill(hero)");
    assert!(game.number("#zone:entities({ kind = 'item' })") >= 300.0);
}

#[test]
fn the_world_gate_lists_every_open_land_and_sums_up_the_sealed() {
    check(
        "for i = 1, 600 do exile.define.zone('z' .. i, { extends = 'uncharted', level = i <= 300 and 1 or 50 }) end",
        "test.use(first('world_gate'))
         local choices = test.menu.choices
         test.equal({ #choices, choices[#choices].note }, { 301 + 25, 308 - 24 .. ' more' })
         test.choose(301)
         test.equal(exile.world.id, choices[301].value)",
    );
}

const ERRAND: &str = "exile.define.quest('errand', { name = 'Errand', zone = 'tang_kiem_nhai', giver = GIVER,
    briefing = 'Go.', thanks = 'Thanks.', items = { bone_relic = 1 } })";

#[test]
fn a_dozen_givers_all_find_room_in_the_hideout() {
    let givers = "for number = 1, 12 do
      exile.define.prop('giver' .. number, { name = 'Giver', model = 'bone_archer', radius = 0.35, npc = true })
      exile.define.quest('errand' .. number, { name = 'Errand', zone = 'tang_kiem_nhai', giver = 'giver' .. number,
        briefing = 'Go.', thanks = 'Thanks.' })
    end";
    check(
        givers,
        "test.advance(1)
         for number = 1, 12 do test.equal(#exile.world:entities({ id = 'giver' .. number }), 1) end",
    );
}

#[test]
fn a_second_quest_on_a_zone_is_briefed_and_logged() {
    check(
        &ERRAND.replace("GIVER", "'smith'"),
        "test.use(first('seer'))
         test.choose(1)
         test.advance(0.3)
         test.equal({ test.shown('objective').text, #test.shown('base_quests') }, { 'Talk to The Smith', 2 })
         test.use(first('smith'))
         test.equal(test.menu.text, 'Go.')
         test.choose(1)
         test.advance(0.3)
         test.equal(test.shown('objective').text, 'Take the Quest Gate')",
    );
}

#[test]
fn any_prop_can_give_a_quest_and_one_that_stands_nowhere_comes_home() {
    let shop =
        "on_use = function(prop, hero) hero:offer(prop, { title = 'Shop', text = 'Buy.', choices = {} }) end";
    let placed = "exile.on('zone_opened', function(event)
        if event.zone.id == 'base:hideout' then event.zone:place('hermit', { x = 16, y = 17 }) end end)";
    for (fields, placing, afterwards) in [
        ("greeting = 'Hm.', topics = { { ask = 'Bye.' } }", placed, "Hm."),
        ("greeting = 'Hm.'", "", "Hm."),
        (shop, placed, "Buy."),
    ] {
        check(
            &format!(
                "exile.define.prop('hermit', {{ name = 'Hermit', model = 'seer', {fields} }}) {placing} {}",
                ERRAND.replace("GIVER", "'hermit'")
            ),
            &format!(
                "test.advance(0.5)
                 test.equal(#exile.world:entities({{ id = 'hermit' }}), 1)
                 test.use(first('hermit'))
                 test.equal(test.menu.text, 'Go.')
                 test.choose(1)
                 test.use(first('hermit'))
                 test.equal(test.menu.text, '{afterwards}')"
            ),
        );
    }
}

#[test]
fn a_bare_style_is_any_mods_unless_two_have_it() {
    let style = "exile.define.style('monk', { extends = 'base:caster', weapon = 'base:hood' })";
    let begin = |ids: &[&str]| {
        let mods = ids.iter().map(|id| mod_of(id, &[("init.lua", style)]));
        let new_hero = NewHero { style: Some("monk".into()), ..NewHero::default() };
        Game(
            Host::open(load_mods(mods).unwrap().rules, InitialState::new(1, GameStart::Home, new_hero))
                .unwrap(),
        )
    };
    assert_eq!(shown(&begin(&["east"]), "base_sheet")["style"], "east:monk");
    assert!(begin(&["east", "west"]).problems()[0].contains("could be east:monk or west:monk"));
}
