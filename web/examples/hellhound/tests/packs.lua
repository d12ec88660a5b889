test.case("hellhounds hunt in the canyon", { zone = "base:tang_kiem_nhai", seed = 1 }, function()
  test.equal(#exile.world:entities({ id = "hellhound" }) > 0, true)
end)
