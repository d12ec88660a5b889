test.case("the pass has ice and wraiths, and can be fought through", { zone = "frozen_pass" }, function()
  local zone = exile.world
  assert(#zone:find_tiles("ice") > 100)
  test.equal(zone:entities({ kind = "monster" })[1].id, "glacier:wraith")
  test.play(25)
  assert(zone.kills > 3 and test.hero.alive)
end)

test.case("a wraith chills", {}, function()
  exile.world:spawn("wraith", test.hero.at)
  test.advance(2)
  test.equal(test.hero:stacks("chilled"), 1)
end)
