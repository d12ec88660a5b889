// Plays one zone with the bot, and asks Lua how it goes. Run it with `cargo run --example embed`.

use freeexile::Setup;

fn main() -> Result<(), freeexile::Error> {
    let mut game = Setup::new().seed(7).style("caster").zone("tang_kiem_nhai").start()?;
    while game.eval("exile.world.kills")? == 0 && game.ticks() < 3600 {
        game.tick_with_bot()?;
    }
    println!("first blood after {} ticks, at {}", game.ticks(), game.eval("hero.at")?);

    let mut later = Setup::new().load(&game.save()?)?;
    assert_eq!(later.eval("exile.world.kills")?, game.eval("exile.world.kills")?);
    Ok(())
}
