local FIELD = { zone = "tang_kiem_nhai" }

local function first(id)
  return exile.world:entities({ id = id })[1]
end

test.case("monsters have more life while more heroes are in their zone", FIELD, function()
  local monster = exile.world:entities({ kind = "monster" })[1]
  local alone = monster.max_life
  local guest = test.join("Ada")
  test.near(monster.max_life / alone, 1.7)
  local late = exile.world:spawn("bone_hound", monster.at)
  test.advance()
  test.near(late.max_life / late.definition.life, 1.7)
  test.leave(guest)
  test.near(monster.max_life, alone)
end)

test.case("each hero has loot of its own, which goes when it does", FIELD, function()
  local guest = test.join("Ada")
  exile.emit("zone_cleared", { zone = exile.world, at = test.hero.at })
  test.advance(0.1)
  local counts = { 0, 0 }
  for _, item in ipairs(exile.world:entities({ kind = "item" })) do
    if item.owner then
      local whose = item.owner == guest and 2 or 1
      counts[whose] = counts[whose] + 1
      test.equal({ test.hero:sees(item), guest:sees(item) }, { whose == 1, whose == 2 })
    end
  end
  assert(counts[1] >= 4 and counts[2] >= 4)
  test.leave(guest)
  for _, item in ipairs(exile.world:entities({ kind = "item" })) do
    test.equal(item.owner or item.carrier, test.hero)
  end
end)

test.case("a hero who stays by a fallen one raises it", {}, function()
  local guest = test.join("Ada")
  local spot = test.hero.at
  guest:teleport({ x = spot.x, y = spot.y + 4 })
  test.hero:kill()
  test.advance(5)
  test.equal(test.hero.alive, false)
  guest:teleport(spot)
  test.advance(2)
  test.near(test.shown("base_tended"), 2 / 3, 0.05)
  test.advance(1.3)
  test.equal(
    { test.hero.alive, test.shown("base_death") or "none", test.shown("base_tended") or "none" },
    { true, "none", "none" }
  )
end)

test.case("the party has frames, a portal more each, and a way to each other", {}, function()
  local guest = test.join("Ada")
  test.use(first("map_device"))
  test.choose(1)
  test.equal(#exile.world:entities({ id = "map_portal" }), 7)
  local land = exile.open_zone("drowned_roots")
  guest:travel(land)
  test.advance(0.5)
  test.equal(
    test.shown("base_party"),
    { { name = "Ada", level = 1, life = 1, away = false, zone = land.definition.name } }
  )
  test.use(first("world_gate"))
  test.equal(test.menu.choices[1].label, "Join Ada")
  test.choose(1)
  test.equal(exile.world, land)
  test.leave(guest)
  test.equal(test.shown("base_party"), nil)
end)

test.case("a guest's recall portal serves all, and closes when the guest leaves", {}, function()
  local guest = test.join("Ada")
  local land = exile.open_zone("uncharted")
  guest:travel(land)
  test.advance()
  guest:use_skill("recall", guest.at)
  test.advance(2)
  test.use(first("recall_portal"))
  test.equal(exile.world, land)
  test.use(first("waypoint"))
  test.equal({ first("recall_portal").valid, land.valid }, { true, true })
  test.leave(guest)
  test.equal({ first("recall_portal") or "none", land.valid }, { "none", false })
end)

test.case("chat is plain, short and not too fast", {}, function()
  test.join("Ada")
  for _, text in ipairs({ 7, " ", string.rep("я", 201), "%s <b>\nQuit" }) do
    test.request("base_say", { text = text })
  end
  test.equal({ #test.shown("base_chat"), test.shown("base_chat")[1].text }, { 1, "%s <b> Quit" })
  assert(table.concat(test.labels, "\n"):find("Exile: %s <b> Quit", 1, true))
  for _ = 1, 9 do
    test.request("base_say", { text = "again" })
  end
  test.equal(#test.shown("base_chat"), 5)
end)
