-- A story opens in a fight: the gorge in which exiles are put down, and the hounds that wait there for them.

local define_champion = require("monsters.champions")
local encounters = require("rules.encounters")
local points = require("lib.points")

-- The hounds come after this long, unless the hero goes to them.
local BREATH_SECONDS = 3
local START = { x = 33, y = 31 }

---Each clearing, with what waits there and what the hero is told.
local STAGES = {
  { at = { x = 25, y = 29 }, text = "Fight off the hounds", monsters = { bone_hound = 3 } },
  {
    at = { x = 16, y = 22 },
    text = "Climb out of the gorge",
    monsters = { dust_beetle = 7, bone_hound = 1 },
  },
  { at = { x = 9, y = 9 }, text = "Get past the Turnkey", monsters = { turnkey = 1, dust_beetle = 3 } },
}

define_champion("turnkey", "The Turnkey", "pit_brute", {})
exile.patch.monster("turnkey", { life = 420, size = 1.2, stats = { total_damage = 0 } })

exile.define.zone("casting_out", {
  name = "The Casting Out",
  width = 42,
  height = 40,
  biome = "bleached_bone_canyon",
  generate = function(map)
    map:fill("wall")
    local from = START
    for _, stage in ipairs(STAGES) do
      map:trail({ from = from, to = stage.at, width = 4.5, wind = 2, rough = 0.3, tile = "floor" })
      map:disc({ at = stage.at, radius = 5, rough = 0.25, tile = "floor" })
      from = stage.at
    end
    map:disc({ at = START, radius = 4, rough = 0.2, tile = "floor" })
    map:outline({ around = { "wall" }, chance = 0.1, tile = "dense_terrain", over = { "floor" } })
    map:scatter({ chance = 0.05, tile = "bone_pile", over = { "floor" } })
    map:set_start(START)
    map:fill_unreachable("wall")
  end,
})

exile.define.prop("camp_trail", {
  extends = "home_portal",
  name = "Towards the Firelight",
  model = "quest_gate",
})

---@param zone exile.Zone
local function set_stages(zone)
  zone.data.stages = {}
  for number, stage in ipairs(STAGES) do
    local pack = {}
    for id, count in exile.sorted_pairs(stage.monsters) do
      for _ = 1, count do
        pack[#pack + 1] =
          zone:spawn(id, points.around(exile.center(stage.at), #pack * 0.38, math.sqrt(#pack)))
        pack[#pack]:face(START)
      end
    end
    zone.data.stages[number] = pack
  end
  zone:place("sword_grave", points.offset(START, 2.6, -1.4))
  zone:place("brazier", points.offset(STAGES[3].at, -2.5, 0.5))
  zone:place("chest", points.offset(STAGES[3].at, 0.5, -2.5))
end

exile.on("hero_created", function(event)
  local hero = event.hero
  local zone = hero.data.is_in_story and exile.open_zone("casting_out")
  if zone then
    zone.data.allows_retry = true
    zone:reach("stretch")
    set_stages(zone)
    hero:travel(zone)
    hero:notify("The Sovereign has cast you out. The hounds were told to expect you.")
  end
end)

exile.every(0.25, function(event)
  local zone = event.zone
  if not zone.data.stages then
    return
  end
  for number, pack in ipairs(zone.data.stages) do
    local survivor = encounters.living(pack)[1]
    if survivor then
      if number == 1 and zone.time >= BREATH_SECONDS then
        survivor:wake()
      end
      zone:show("objective", { text = STAGES[number].text })
      zone:set_marker(survivor.at)
      return
    end
  end
  zone.data.stages = nil
  local exit = zone:place("camp_trail", exile.center(STAGES[#STAGES].at))
  zone:play("portal_opens", exit.at)
  zone:set_marker(exit.at)
  zone:show("objective", { text = "Make for the firelight" })
end)
