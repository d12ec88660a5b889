//! The library that other Rust programs use.

use crate::harness::*;
use freeexile::Setup;

#[test]
fn an_embedded_game_is_the_one_that_sim_plays() {
    let report =
        TestDir::new().run("sim --zone weeping_wood --seed 3 --style ranged --ticks 900 --json").json();
    let mut game = Setup::new().zone("weeping_wood").seed(3).style("ranged").start().unwrap();
    for _ in 0..900 {
        game.tick_with_bot().unwrap();
    }
    assert_eq!(report["state_hash"], format!("{:016x}", game.state_hash().unwrap()));
    assert_eq!((&report["kills"], game.ticks()), (&game.eval("exile.world.kills").unwrap(), 900));
}

#[test]
fn failures_name_their_cause_and_the_game_goes_on() {
    let dir = TestDir::new();
    dir.write_mod("oops", "exile.on('tick', function() error('no') end)");
    let setup = Setup::new().with_mod(dir.path("oops"));
    let mut game = setup.start().unwrap();
    assert!(game.tick().unwrap_err().to_string().contains("oops/init.lua:1"));
    assert!(game.eval("hero.lfie").unwrap_err().to_string().contains("did you mean `life`"));
    game.tick().unwrap();
    assert_eq!(setup.load(&game.save().unwrap()).unwrap().ticks(), 2);
    assert!(setup.load(b"junk").unwrap_err().to_string().contains("save"));
    assert!(setup.zone("weeping_wod").start().unwrap_err().to_string().contains("weeping_wood"));
}
