local function all(id)
  local found = {}
  for _, entity in ipairs(exile.world:entities()) do
    if entity.id == id then
      found[#found + 1] = entity
    end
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
  test.equal(test.hero:count_of("map"), 0)
  for entry = 1, 6 do
    test.equal({ #all("base:map_portal"), #all("base:spent_socket") }, { 7 - entry, entry - 1 })
    test.use(all("base:map_portal")[1])
    exile.world:entities({ kind = "monster", alive = true })[1]:kill()
    test.use(all("base:waypoint")[1])
    test.equal(entry < 6 and exile.zones()[2].kills or #exile.zones(), entry < 6 and entry or 1)
  end
  test.equal(all("base:map_portal"), {})
end)

test.case("death costs gold, and the zone keeps its kills and fog", { zone = "tang_kiem_nhai" }, function()
  local zone = exile.world
  local victim = exile.world:entities({ kind = "monster" })[1]
  local far = victim.at
  victim:kill()
  test.hero:give("gold", { count = 200 })
  test.hero:teleport(far)
  test.advance(0.1)
  test.hero:kill()
  test.advance(5)
  test.equal({ test.hero.alive, test.hero:count_of("gold") <= 190 }, { false, true })
  test.request("rise")
  test.equal({ test.hero.life, exile.world.id }, { test.hero.max_life, "base:hideout" })
  test.use(all("base:quest_gate")[1])
  test.equal({ exile.world, zone.kills, zone:fog(far.x, far.y) }, { zone, 1, "explored" })
end)

test.case("recall leads home, and its portal back to the same spot, once", { zone = "uncharted" }, function()
  local zone = exile.world
  local spot = test.hero.at
  test.press("recall")
  test.equal({ exile.world.id, zone.valid }, { "base:hideout", true })
  test.use(all("base:recall_portal")[1])
  test.equal(exile.world, zone)
  test.near(exile.distance(test.hero.at, spot), 0, 0.5)
  test.use(all("base:waypoint")[1])
  test.equal({ all("base:recall_portal"), zone.valid }, { {}, false })
end)

test.case("a vortex leads to a guarded chamber, for one visit", { zone = "drowned_roots" }, function()
  local zone = exile.world
  local vortex = all("base:vortex")[1]
  for _, monster in ipairs(zone:entities({ kind = "monster" })) do
    monster:remove()
  end
  test.hero:teleport(vortex.at)
  test.use(vortex)
  local chamber = exile.world
  test.equal({ chamber.id, #all("base:chest") }, { "base:secret_chamber", 3 })
  assert(chamber:entities({ kind = "monster" })[1].data.rank)
  test.use(all("base:vortex_out")[1])
  test.equal({ exile.world, chamber.valid, vortex.valid }, { zone, false, false })
end)

test.case("a map's modifiers are shown first, and then bear on monsters and the hero", {}, function()
  require("gear.rolling").set_affixes(test.hero:items()[1], {
    { id = "base:map_bloated", tier = 1, luck = 1 },
    { id = "base:map_of_frailty", tier = 1, luck = 0 },
  })
  test.use(all("base:map_device")[1])
  local note = test.menu.choices[1].note
  assert(note:find("Monsters: +35% life\nYou: +8% damage taken\n+47% loot", 1, true), note)
  test.choose(1)
  test.use(all("base:map_portal")[1])
  test.equal(
    { exile.world:entities({ kind = "monster" })[1]:stat("life_percent"), test.hero:stat("damage_taken") },
    { 35, 8 }
  )
  test.use(all("base:waypoint")[1])
  test.equal(test.hero:stat("damage_taken"), 0)
end)

test.case("a quest is told, followed by the gate, and rewarded once", {}, function()
  test.use(all("base:seer")[1])
  test.choose(1)
  test.equal(test.shown("base_quests"), { { id = "base:first_seal", state = "told" } })
  test.use(all("base:quest_gate")[1])
  exile.emit("zone_cleared", { zone = exile.world, at = exile.world.gate })
  test.use(all("base:waypoint")[1])
  for _ = 1, 2 do
    test.use(all("base:seer")[1])
    test.choose(1)
  end
  test.equal(
    { test.hero:count_of("bloodstone"), test.shown("objective").text },
    { 2, "Talk to The Merchant" }
  )
  test.use(all("base:quest_gate")[1])
  test.equal(exile.world.id, "base:mule_road")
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

test.case("a boss is whole again after a recall", { zone = "tang_kiem_nhai" }, function()
  require("rules.gate").open(exile.world)
  test.advance()
  local boss = exile.world.data.boss
  boss:hurt({ amount = 500 })
  test.press("recall")
  test.equal({ exile.world.id, boss.life }, { "base:hideout", boss.max_life })
end)

test.case(
  "a hero who falls after the boss can come back for its loot",
  { zone = "tang_kiem_nhai" },
  function()
    local zone = exile.world
    require("rules.gate").open(zone)
    test.advance()
    zone.data.boss:kill()
    test.hero:kill()
    test.advance()
    test.request("rise")
    test.use(all("base:world_gate")[1])
    test.choose(1)
    test.equal({ exile.world, #zone:entities({ kind = "item" }) > 4 }, { zone, true })
  end
)

test.case("after a recall the objective leads back only to work that is left", {}, function()
  local function objective()
    test.advance(0.3)
    return test.shown("objective").text
  end
  test.use(all("base:quest_gate")[1])
  local zone = exile.world
  test.press("recall")
  test.equal(objective(), "Take the portal back")
  test.use(all("base:recall_portal")[1])
  require("rules.gate").open(zone)
  test.advance()
  zone.data.boss:kill()
  test.press("recall")
  for _, giver in ipairs({ "base:seer", "base:merchant" }) do
    test.use(all(giver)[1])
    test.choose(1)
  end
  test.equal({ objective(), #all("base:recall_portal") }, { "Take the Quest Gate", 1 })
end)

test.case("the quest gate does not lead to a land that a friend has cleared", {}, function()
  local friend = test.join()
  test.use(all("base:quest_gate")[1])
  local zone = exile.world
  friend:travel(zone)
  test.press("recall")
  require("rules.gate").open(zone)
  test.advance()
  zone.data.boss:kill()
  test.advance(0.3)
  test.equal(test.shown("objective").text, "Take the Quest Gate")
  test.use(all("base:quest_gate")[1])
  test.equal({ exile.world.id, exile.world:has_reached("cleared") }, { zone.id, false })
end)
