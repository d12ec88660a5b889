local function all(id)
  local found = {}
  for _, entity in ipairs(exile.world:entities()) do
    found[#found + 1] = entity.id == id and entity or nil
  end
  return found
end

test.case("the world gate offers only what is unsealed", {}, function()
  test.use(all("base:world_gate")[1])
  test.equal({ #test.menu.choices, test.menu.choices[2].disabled }, { 9, true })
  assert(not pcall(test.choose, 2))
  test.choose(1)
  test.equal(exile.world.id, "base:tang_kiem_nhai")
end)

test.case("a map opens six portals to one instance that keeps its state", {}, function()
  test.equal(#all("base:spent_socket"), 6)
  test.use(all("base:map_device")[1])
  test.choose(1)
  test.equal(test.hero:items(), {})
  for entry = 1, 6 do
    test.equal({ #all("base:map_portal"), #all("base:spent_socket") }, { 7 - entry, entry - 1 })
    test.use(all("base:map_portal")[1])
    exile.world:entities({ kind = "monster", alive = true })[1]:kill()
    test.use(all("base:waypoint")[1])
    test.equal(entry < 6 and exile.zones()[2].kills or #exile.zones(), entry < 6 and entry or 1)
  end
  test.equal(all("base:map_portal"), {})
end)

test.case("death returns the hero to the hideout whole", { zone = "tang_kiem_nhai" }, function()
  test.hero:kill()
  test.advance(1)
  test.equal({ test.hero.alive, exile.world.id }, { false, "base:tang_kiem_nhai" })
  test.advance(2)
  test.equal({ test.hero.life, exile.world.id }, { test.hero.max_life, "base:hideout" })
end)

test.case("the waypoint shelters the hero but allows no safe kill", { zone = "tang_kiem_nhai" }, function()
  local hero = test.hero
  local hound = exile.world:spawn("bone_hound", hero.at)
  hound:hurt({ amount = 20 })
  hero:hurt({ amount = 50 })
  for _ = 1, 3 do
    test.use_skill("cleave", hound)
  end
  test.equal({ hero.life, hound.life, hound.awake }, { hero.max_life, hound.max_life, false })
end)
