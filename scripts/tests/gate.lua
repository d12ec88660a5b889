local WILDS = { zone = "tang_kiem_nhai" }

local function living()
  return exile.world:entities({ kind = "monster", alive = true })
end

local function newest(id)
  local found = nil
  for _, entity in ipairs(exile.world:entities()) do
    found = entity.id == id and entity or found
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
  test.equal({ test.hero:items()[1].name, test.hero:items()[1].count }, { "Tier 1 Map", 2 })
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

test.case("some packs have a leader, and none has two", WILDS, function()
  local total = 0
  for _, pack in ipairs(exile.world.data.packs) do
    local leaders = 0
    for _, monster in ipairs(pack) do
      leaders = leaders + (monster.max_life > 2 * monster.definition.life and 1 or 0)
    end
    assert(leaders <= 1)
    total = total + leaders
  end
  assert(total > 0)
end)
