local base = require("exports")
local defs = require("lib.defs")
local gates = require("rules.gate")
local lands = require("rules.lands")

local function find(id)
  return exile.world:entities({ id = id })[1]
end

local function remove_monsters()
  for _, monster in ipairs(exile.world:entities({ kind = "monster", friendly = false })) do
    if
      not (monster.definition.notable or monster.id == "base:grave_totem" or monster:stacks("thief") > 0)
    then
      monster:remove()
    end
  end
end

local function use(prop)
  test.hero:teleport(prop.at)
  test.advance(0.1)
  test.use(prop)
end

local function clear()
  remove_monsters()
  gates.open(exile.world)
  test.advance()
  exile.world.data.boss:kill()
  test.advance()
end

test.case("each land has its own look, roster, hazard and objective, a side area and its lore", {}, function()
  local seen = {}
  test.equal(#defs.list("land"), 9)
  for _, land in ipairs(defs.list("land")) do
    local zone = exile.get.zone(land.zone)
    for _, id in ipairs({ zone.biome, zone.encounter, land.hazard, zone.gate, zone.boss, land.side_area }) do
      assert(not seen[id], id)
      seen[id] = true
    end
    test.equal(#land.lore, #lands.road(land))
  end
end)

test.case("a land's areas lead on to its boss, and only that conquers it", {}, function()
  local hero = test.hero
  hero.data.conquered, hero.data.quests = 1, { ["base:first_seal"] = "rewarded" }
  test.use(find("quest_gate"))
  for step, id in ipairs(exile.get.land("swamp").areas) do
    test.equal({ exile.world.id, base.zone_level(exile.world), hero.data.conquered }, { id, 2, 1 })
    assert(find("drowned_shrine") and find("lore_stone"))
    clear()
    use(find(step == 2 and "waypoint" or "onward_portal"))
    if step == 2 then
      test.use(find("quest_gate"))
    end
  end
  test.equal({ exile.world.id, #exile.zones() }, { "base:drowned_roots", 2 })
  clear()
  test.equal({ hero.data.conquered, base.quest_state(hero, "drowned_lights") }, { 2, "cleared" })
end)

test.case("a hero who has been to a land's last zone goes straight there", {}, function()
  local data = test.hero.data
  data.conquered, data.quests = 1, { ["base:first_seal"] = "rewarded" }
  data.waypoints = { ["base:drowned_roots"] = true }
  test.use(find("quest_gate"))
  test.equal(exile.world.id, "base:drowned_roots")
end)

test.case(
  "a side area completes its optional quest, and conquers nothing",
  { zone = "tang_kiem_nhai" },
  function()
    local zone = exile.world
    remove_monsters()
    use(find("vortex"))
    test.equal(exile.world.id, "base:sword_crypt")
    clear()
    test.equal({ base.quest_state(test.hero, "sword_crypt"), test.hero.data.conquered }, { "cleared" })
    use(exile.world:entities({ id = "vortex_out" })[2])
    test.equal(exile.world, zone)
  end
)

test.case(
  "a land's hazard strikes a hero, but not an idle one or by the waypoint",
  { zone = "tang_kiem_nhai" },
  function()
    remove_monsters()
    exile.world:spawn("bone_hound", exile.world.gate):add_effect("dormant")
    local hero = test.hero
    test.advance(14.5)
    test.equal(#exile.world:entities({ kind = "projectile" }), 0)
    hero:teleport(exile.center(exile.world.areas[1].min))
    test.advance(15)
    assert(hero.life < hero.max_life)
    hero:revive()
    test.advance(15)
    test.equal(hero.life, hero.max_life)
  end
)

test.case("cages open their gate, and their prisoners help", { zone = "exiles_delving" }, function()
  remove_monsters()
  for _, cage in ipairs(exile.world.data.cages) do
    assert(not exile.world:has_reached("gate_open"))
    use(cage)
  end
  test.advance(0.3)
  assert(exile.world:has_reached("gate_open") and #test.hero:minions() > 0)
end)

test.case(
  "totems call monsters, and hold the gate until they are broken",
  { zone = "titans_grave" },
  function()
    remove_monsters()
    local totems = exile.world.data.totems
    test.hero:teleport({ x = totems[1].at.x + 2, y = totems[1].at.y })
    test.advance(1)
    assert(#exile.world:entities({ kind = "monster", alive = true }) > #totems)
    for _, totem in ipairs(totems) do
      assert(not exile.world:has_reached("gate_open"))
      totem:kill()
      test.advance()
    end
    assert(exile.world:has_reached("gate_open"))
  end
)

test.case(
  "the Lost Light waits for the hero, and opens the gate at its last stop",
  { zone = "thousand_fords" },
  function()
    local zone = exile.world
    local light = zone.data.escort.light
    remove_monsters()
    test.advance(20)
    assert(exile.distance(light.at, test.hero.at) < 9.5)
    for _ = 1, 200 do
      test.hero:teleport(light.at)
      test.hero:revive()
      test.advance(zone:has_reached("gate_open") and 0 or 0.7)
      remove_monsters()
    end
    test.equal({ zone:has_reached("gate_open"), zone.data.escort.reached }, { true, 3 })
  end
)

test.case("the thief slips away three times, and dies the fourth", { zone = "heart_of_thorns" }, function()
  local zone = exile.world
  for _ = 1, 4 do
    assert(not zone:has_reached("gate_open"))
    zone.data.chase.thief:kill()
    test.advance(0.3)
  end
  test.equal({ zone:has_reached("gate_open"), zone.kills }, { true, 1 })
end)

test.case("altars count only the kills near them", { zone = "boundless_celestial_palace" }, function()
  local zone = exile.world
  zone:spawn("ember_imp", zone.start):kill()
  test.advance(0.3)
  test.equal(test.shown("objective").done, 0)
  for _, altar in ipairs(zone.data.altars) do
    for _ = 1, 24 do
      zone:spawn("ember_imp", altar.at):kill()
      test.advance()
    end
  end
  test.advance(0.3)
  assert(zone:has_reached("gate_open"))
  test.equal(test.shown("base_ending"), nil)
  zone.data.boss:kill()
  test.advance(5.1)
  test.equal(#test.shown("base_ending"), 3)
end)

test.case("an extra monster counts for no quota, alive or dead", { zone = "tang_kiem_nhai" }, function()
  local zone = exile.world
  base.spawn_extra(zone, "bone_hound", zone.gate):kill()
  test.advance(0.3)
  test.equal({ test.shown("objective").done, zone.kills }, { 0, 1 })
  remove_monsters()
  base.spawn_extra(zone, "bone_hound", zone.gate)
  test.advance(0.3)
  assert(zone:has_reached("gate_open"))
end)

test.case("a zone that a mod holds stays open until it is released", { zone = "uncharted" }, function()
  local zone = exile.world
  base.hold_zone(zone, "test")
  test.use(find("waypoint"))
  assert(zone.valid)
  base.release_zone(zone, "test")
  test.advance()
  assert(not zone.valid)
end)
