-- The benchmarks' arena: a rough clearing in which nobody dies, so that every tick has the same crowd.

local COUNT = exile.setting("monsters", { label = "Monsters", default = 12, min = 0, max = 5000 }) --[[@as number]]
local ARRIVALS = exile.setting("arrivals", { label = "Arrivals", default = 0, min = 0, max = 500 }) --[[@as number]]
local KINDS = { "bone_hound", "bone_archer", "blood_stalker" }
local ARRIVING_KINDS = { "grave_warden", "fiend_caster", "mire_lurker", "cave_skitterer", "carrion_shaman" }
-- The arrivals come just after `bench frame` has warmed up.
local ARRIVAL_TICK = 100
local GOLDEN_ANGLE, TILES_A_BODY = 2.39996, 0.8
local CROWD = math.sqrt((COUNT + ARRIVALS + 4) * TILES_A_BODY / math.pi)
local RADIUS = math.max(CROWD + 2, 11)
local SIDE = 2 * math.ceil(RADIUS) + 24

---@param name string
---@return integer
local function side(name)
  return math.max(
    exile.setting(name, { label = name, default = 0, min = 0, max = 2048 }) --[[@as integer]],
    SIDE
  )
end

local WIDTH, HEIGHT = side("width"), side("height")
local CENTRE = { x = math.floor(WIDTH / 2), y = math.floor(HEIGHT / 2) }

exile.define.zone("arena", {
  name = "Arena",
  width = WIDTH,
  height = HEIGHT,
  biome = "bleached_bone_canyon",
  generate = function(map)
    map:fill("wall")
    map:disc({ at = CENTRE, radius = RADIUS + 1, rough = 0.08, tile = "floor" })
    map:outline({ around = { "wall" }, chance = 0.14, tile = "debris", over = { "floor" } })
    map:disc({ at = CENTRE, radius = 3, rough = 0.3, tile = "path" })
    map:set_start(CENTRE)
  end,
})

exile.patch.hero("exile", { sight = 32, life = 1e9, speed = 0, dodge_distance = 0 })
for _, kinds in ipairs({ KINDS, ARRIVALS > 0 and ARRIVING_KINDS or {} }) do
  for _, kind in ipairs(kinds) do
    exile.patch.monster(kind, { life = 1e9, notice = 32 })
  end
end

---Spawns the monsters from `first` to `last` of a spiral.
---@param zone exile.Zone
---@param kinds string[]
---@param first number
---@param last number
local function spawn(zone, kinds, first, last)
  for number = first, last do
    local distance, turn = math.sqrt((number + 4) * TILES_A_BODY / math.pi), number * GOLDEN_ANGLE
    local at = { x = CENTRE.x + distance * math.cos(turn), y = CENTRE.y + distance * math.sin(turn) }
    zone:spawn(kinds[number % #kinds + 1], at)
  end
end

exile.on("hero_entered", function(event)
  event.zone:reveal(event.hero)
  spawn(event.zone, KINDS, 1, #exile.heroes() == 1 and COUNT or 0)
end)

if ARRIVALS > 0 then
  exile.on("tick", function(event)
    exile.state.ticks = (exile.state.ticks or 0) + 1
    if exile.state.ticks == ARRIVAL_TICK then
      spawn(event.zone, ARRIVING_KINDS, COUNT + 1, COUNT + ARRIVALS)
    end
  end)
end
