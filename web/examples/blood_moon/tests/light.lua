test.case("the hideout's light is red", {}, function()
  local biome = exile.get.zone("base:hideout").biome
  test.equal(exile.get.biome(biome).light, "#ff7060")
end)
