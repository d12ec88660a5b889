local base = require("exports")
local defs = require("lib.defs")
local gates = require("rules.gate")
local graph = require("atlas.graph")
local rolling = require("gear.rolling")

local function find(id)
  return exile.world:entities({ id = id })[1]
end

local function open(tier, modifier)
  local hero = test.hero
  hero:take("map", hero:count_of("map"))
  hero:set_modifiers("test", { { stat = "damage_taken", form = "more", value = -100 } })
  local map = rolling.roll(hero:give("map", { level = tier }), "normal")
  rolling.set_affixes(map, { modifier and { id = modifier, tier = 1, luck = 0 } })
  test.use(find("map_device"))
  test.choose(#test.menu.choices)
  test.use(find("map_portal"))
end

local function kill_all()
  for _, monster in ipairs(exile.world:entities({ kind = "monster", alive = true, friendly = false })) do
    if monster ~= exile.world.data.boss then
      monster:kill(test.hero)
    end
  end
  test.advance(0.6)
end

local function finish()
  gates.open(exile.world)
  test.advance()
  exile.world.data.boss:kill()
  test.advance()
  test.hero:travel(exile.zones()[1])
  test.advance()
end

test.case("the atlas has 30 places in six new biomes, all reached in order of tier", {}, function()
  local in_campaign, new_biomes, count = {}, {}, 0
  for _, land in ipairs(defs.list("land")) do
    in_campaign[exile.get.zone(land.zone).biome] = true
  end
  local done, places = {}, defs.sort_by(defs.list("atlas_map"), "tier")
  for _, place in ipairs(places) do
    assert(
      graph.is_reachable("atlas_map", place, done)
        and graph.is_reachable("atlas_map", place, {}) == (place.tier == 1),
      place.id
    )
    local biome = exile.get.zone(place.zone).biome
    count = count + ((in_campaign[biome] or new_biomes[biome]) and 0 or 1)
    done[place.id], new_biomes[biome] = true, true
  end
  test.equal({ #places, count, places[#places].tier }, { 32, 6, 16 })
end)

test.case("a place is completed only by a map of its tier, and its point changes later maps", {}, function()
  local hero = test.hero
  test.request("base_set_course", { place = "base:starless_deep" })
  test.request("base_take_atlas_passive", { passive = "base:first_chart" })
  test.equal({ hero.data.atlas.course, hero.data.atlas.taken }, { nil, {} })
  test.request("base_set_course", { place = "base:dry_wash" })
  open(1)
  test.equal(exile.world.id, "base:dry_wash")
  finish()
  test.request("base_set_course", { place = "base:red_thicket" })
  open(1)
  test.equal(exile.world.id, "base:red_thicket")
  finish()
  test.equal({ test.shown("base_atlas").points, hero.data.atlas.course }, { 1, "base:red_thicket" })
  test.request("base_take_atlas_passive", { passive = "base:first_chart" })
  open(2)
  test.equal(base.map_stat(exile.world, "map_maps"), 10)
  finish()
  test.request("base_take_atlas_passive", { passive = "base:rifts_1" })
  test.request("base_refund_atlas_passive", { passive = "base:first_chart" })
  test.equal({ test.shown("base_atlas").points, hero.data.atlas.runs }, { 0, 3 })
  test.request("base_refund_atlas_passive", { passive = "base:rifts_1" })
  test.equal(test.shown("base_atlas").points, 1)
end)

test.case("maps go on past tier 16, and the best time of each tier is kept", {}, function()
  for _, seconds in ipairs({ 3, 1, 2 }) do
    open(40)
    test.advance(seconds)
    test.equal(base.zone_level(exile.world), 60)
    local tiers = {}
    for _ = 1, 40 do
      base.drop_hoard(exile.world, test.hero.at, "boss")
    end
    for _, map in ipairs(exile.world:entities({ id = "map" })) do
      tiers[map.level] = true
    end
    test.equal(tiers, { [40] = true, [41] = true })
    finish()
  end
  local records = test.shown("base_atlas").fastest
  test.equal({ #records, records[1].tier, test.shown("summary").tier }, { 1, 40, 40 })
  assert(records[1].seconds < 2)
end)

test.case("trying again in a map spends a portal, until none is left", {}, function()
  open(1)
  for left = 5, 1, -1 do
    test.hero:kill()
    test.advance()
    test.equal(test.shown("base_death").portals, left)
    test.request("base_retry")
    assert(test.hero.alive)
  end
  test.hero:kill()
  test.advance()
  test.request("base_retry")
  test.equal({ test.hero.alive, test.shown("base_death").can_retry }, { false, false })
end)

for _, event in ipairs({
  { "rift_stone", "rift_shard", "gullet", "key_of_hunger" },
  { "cursed_coffer", "gilded_tooth", "counting_house", "key_of_greed" },
  { "hunting_horn", "antler_tine", "kings_chase", "key_of_fear" },
}) do
  local prop_id, fragment, lair, key = unpack(event)
  test.case(prop_id .. " gives fragments by its risk, and ten of them open a lair with a key", {}, function()
    local hero = test.hero
    for choice, fragments in ipairs({ 3, 2, 1 }) do
      open(1)
      for _ = 1, 8 do
        kill_all()
      end
      local before, kills = hero:count_of(fragment), base.quota_kills(exile.world)
      local prop = assert(base.place_event(exile.world, "base:" .. prop_id))
      hero:teleport(prop.at)
      test.advance(0.1)
      test.use(prop)
      test.choose(choice)
      for _ = 1, 60 do
        kill_all()
      end
      local drop = find(fragment)
      test.equal(hero:count_of(fragment) - before + (drop and drop.count or 0), fragments)
      test.equal(base.quota_kills(exile.world), kills)
      finish()
      test.equal(hero:stacks("leaden"), 0)
    end
    hero:take("map", hero:count_of("map"))
    hero:take(fragment, hero:count_of(fragment))
    hero:give(fragment, { count = 9 })
    test.use(find("map_device"))
    test.equal(test.menu.choices, {})
    hero:give(fragment, { count = 2 })
    test.use(find("map_device"))
    test.choose(1)
    test.use(find("map_portal"))
    test.equal(
      { exile.world.id, hero:count_of(fragment), exile.world.data.boss.definition.drops[1] },
      { "base:" .. lair, 1, "base:" .. key }
    )
  end)
end

test.case("a beast that outlives the hunt escapes with its reward", {}, function()
  open(1)
  kill_all()
  local horn = assert(base.place_event(exile.world, "base:hunting_horn"))
  test.hero:teleport(horn.at)
  test.advance(0.1)
  test.use(horn)
  test.choose(3)
  local beast = horn.data.beast
  test.advance(37)
  test.equal(
    { beast.valid, test.hero:count_of("antler_tine"), find("antler_tine"), test.shown("timer") },
    { false, 0 }
  )
end)

test.case("the three keys together open the Last Dream", {}, function()
  local hero = test.hero
  hero:take("map", 1)
  for _, key in ipairs({ "key_of_hunger", "key_of_greed", "key_of_fear" }) do
    test.use(find("map_device"))
    test.equal(test.menu.choices, {})
    hero:give(key)
  end
  test.use(find("map_device"))
  test.equal(#test.menu.choices, 1)
  test.choose(1)
  test.use(find("map_portal"))
  test.equal({ exile.world.id, base.tier(exile.world) }, { "base:last_dream", 16 })
  test.equal(hero:count_of("key_of_hunger") + hero:count_of("key_of_greed") + hero:count_of("key_of_fear"), 0)
end)

test.case("half of the modifiers of maps change play, and each runs through a map", {}, function()
  local twists, all = 0, 0
  for _, affix in ipairs(defs.list("affix")) do
    all = all + (affix.fits[1] == "map" and 1 or 0)
    if affix.curses == "map" then
      twists = twists + 1
      open(1, affix.id)
      test.equal(base.map_stat(exile.world, affix.stat), 1)
      test.hero:teleport(exile.center(exile.world.areas[1].min))
      kill_all()
      test.advance(3)
      finish()
    end
  end
  test.equal({ twists, all }, { 18, 36 })
end)
