test.case("the hideout's braziers are crystals", {}, function()
  local brazier = exile.world:entities({ id = "base:brazier" })[1]
  test.equal(brazier.definition.model, "soul_crystal:crystal")
end)
