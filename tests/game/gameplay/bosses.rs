//! How hard the campaign's bosses hit a hero who fits their land.

mod slow {
    use crate::harness::*;
    use exile_host::{Host, InitialState};
    use exile_sim::{Command, GameStart, NewHero};

    const FIGHTS: [&str; 9] = [
        "gravemaw",
        "mire_mother",
        "vashka",
        "grull",
        "hollow_abbot",
        "colossus",
        "ferryman",
        "thornheart",
        "fiend_lord",
    ];
    const BLOWS: &str = "exile.on('damaged', function(event)
      if event.target.kind == 'hero' and event.skill and exile.import('base').has_tag(event.skill, 'blow') then
        exile.state.blows = exile.state.blows or {}
        table.insert(exile.state.blows, event.amount / event.target.max_life)
      end
    end)";

    #[test]
    fn a_blow_takes_35_to_60_percent_and_holding_attack_loses() {
        let mut medians = Vec::new();
        for fight in FIGHTS {
            let mut shares = Vec::new();
            for style in ["melee", "ranged", "caster"] {
                let hero = NewHero { style: Some(style.into()), ..NewHero::default() };
                let start =
                    InitialState::new(1, GameStart::Scenario(format!("base:{fight}").as_str().into()), hero);
                let mut game = Game(Host::open(rules(BLOWS), start).unwrap());
                game.eval("as_mod('base'); hero:teleport({ x = zone.data.arena.centre.x + 2, y = zone.data.arena.centre.y })");
                game.run(12);
                let boss = game
                    .view()
                    .others
                    .iter()
                    .find(|it| it.kind == exile_sim::EntityKind::Monster)
                    .unwrap()
                    .id;
                while game.view().hero.is_alive()
                    && game.0.game().is_alive(boss)
                    && game.0.current_tick() < 7200
                {
                    let aim = game.view().hero.body.position;
                    game.act(Command::Skill { slot: 0, aim, target: Some(boss) }, 6);
                }
                assert!(!game.view().hero.is_alive() || fight == FIGHTS[0], "{style} outlasts {fight}");
                let blows = game.eval("as_mod('test'); return exile.state.blows");
                shares.extend(blows.as_array().unwrap().iter().map(|share| share.as_f64().unwrap()));
            }
            shares.sort_by(f64::total_cmp);
            medians.push(shares[shares.len() / 2]);
        }
        assert!(medians.iter().all(|median| (0.35..0.6).contains(median)), "{medians:?}");
    }
}
