test.case("the canyon's floor is snow, and keeps its pattern", {}, function()
  local floor = exile.get.biome("base:bleached_bone_canyon").tiles.floor
  test.equal({ floor.base, floor.pattern }, { "#a9c0d0", "base:sand" })
end)
