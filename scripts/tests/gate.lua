local WILDS = { zone = "tang_kiem_nhai" }

local function living()
  return exile.world:entities({ kind = "monster", alive = true })
end

local function newest(id)
  local found = nil
  for _, entity in ipairs(exile.world:entities()) do
    if entity.id == id then
      found = entity
    end
  end
  return found
end

test.case("the quota opens the gate, and the boss leaves a map and a way home", WILDS, function()
  local zone = exile.world
  for _ = 1, test.shown("objective").goal do
    test.equal(zone:tile(zone.gate.x, zone.gate.y), "base:boss_gate")
    living()[1]:kill(test.hero)
    test.advance()
  end
  test.equal(zone:tile(zone.gate.x, zone.gate.y), "base:floor")

  test.hero:teleport(zone.data.boss.at)
  zone.data.boss:kill(test.hero)
  test.advance()
  test.use(newest("base:map"))
  test.equal(test.hero:count_of("map"), 2)
  test.use(newest("base:home_portal"))
  test.equal({ exile.world.id, zone.valid, test.hero.data.conquered }, { "base:hideout", false, 1 })
end)

test.case("the quota stays attainable when monsters vanish", WILDS, function()
  for index, monster in ipairs(living()) do
    if index > 2 then
      monster:remove()
    end
  end
  test.advance(0.25)
  test.equal(test.shown("objective").goal, 2)
  for _, monster in ipairs(living()) do
    monster:kill()
  end
  test.advance()
  assert(exile.world:has_reached("gate_open"))
end)

test.case("some packs have a leader, and none has two", { zone = "titans_grave" }, function()
  local total = 0
  for _, pack in ipairs(exile.world.data.packs) do
    local leaders = 0
    for _, monster in ipairs(pack) do
      if monster.data.rank == "rare" then
        leaders = leaders + 1
      end
    end
    assert(leaders <= 1)
    total = total + leaders
  end
  assert(total > 0)
end)

test.case("the minimap hints at the last packs of a quota, and not at the first", WILDS, function()
  local zone = exile.world
  test.equal(zone.data.hinted, nil)
  for _ = 1, test.shown("objective").goal - 3 do
    living()[1]:kill()
    test.advance()
  end
  assert(zone.data.hinted.alive)
end)

test.case("beacons open their gate, and each calls an ambush", { zone = "drowned_roots" }, function()
  for _, beacon in ipairs(exile.world.data.obelisks) do
    assert(not exile.world:has_reached("gate_open"))
    local before = #living()
    test.hero:teleport(beacon.at)
    test.hero:revive()
    test.use(beacon)
    assert(#living() > before)
  end
  test.advance(0.3)
  assert(exile.world:has_reached("gate_open"))
end)

test.case("a hunt's gate waits for the last keybearer", { zone = "weeping_wood" }, function()
  for _, keybearer in ipairs(exile.world.data.keybearers) do
    assert(not exile.world:has_reached("gate_open"))
    keybearer:kill()
    test.advance()
  end
  assert(exile.world:has_reached("gate_open"))
end)

test.case("a vigil sends three waves for each watcher", { zone = "broken_cloister" }, function()
  local waves = 0
  for _, vigil in ipairs(exile.world.data.vigils) do
    vigil.watcher:become("silent_idol")
  end
  test.advance(0.3)
  while not exile.world:has_reached("gate_open") do
    waves = waves + 1
    for _, vigil in ipairs(exile.world.data.vigils) do
      for _, monster in ipairs(vigil.pack) do
        monster:remove()
      end
    end
    test.advance(0.3)
  end
  test.equal(waves, 3)
end)

test.case("the boss rises also when the kill that opens the gate is the zone's last", WILDS, function()
  local all = living()
  for index = 2, #all do
    all[index]:remove()
  end
  all[1]:kill(test.hero)
  test.advance()
  test.equal({ exile.world:has_reached("cleared"), exile.world.data.boss.alive }, { false, true })
end)
