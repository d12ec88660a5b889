test.case("kills do not open the gate, and the third seal does", { zone = "base:tang_kiem_nhai" }, function()
  local zone = exile.world
  for _, monster in ipairs(zone:entities({ kind = "monster" })) do
    monster:kill()
  end
  for index, seal in ipairs(zone.data.seals) do
    test.advance(0.5)
    test.equal(test.shown("objective"), { text = "Break the seals", done = index - 1, goal = 3 })
    test.hero:teleport(seal.at)
    test.use(seal)
  end
  test.advance(0.5)
  test.equal(zone:tile(zone.gate.x, zone.gate.y), "base:floor")
end)
