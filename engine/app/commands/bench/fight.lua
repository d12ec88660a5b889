-- The benchmarks' arena: a rough clearing in which nobody dies, so that every tick has the same crowd.

local COUNT = exile.setting("monsters", { label = "Monsters", default = 12, min = 0, max = 20000 }) --[[@as number]]
local ARRIVALS = exile.setting("arrivals", { label = "Arrivals", default = 0, min = 0, max = 500 }) --[[@as number]]
local PROJECTILES = exile.setting("projectiles", { label = "Projectiles", default = 0, min = 0, max = 15000 }) --[[@as number]]
local ITEMS = exile.setting("items", { label = "Items", default = 0, min = 0, max = 5000 }) --[[@as number]]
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
    exile.patch.monster(kind, function(definition)
      local think = assert(definition.think)
      definition.life = 1e9
      -- Out of sight of the hero, a monster would go home to sleep.
      definition.think = function(monster, enemy)
        if enemy then
          think(monster, enemy)
        else
          monster:follow(exile.heroes()[1])
        end
      end
    end)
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
    zone:spawn(kinds[number % #kinds + 1], at):wake()
  end
end

exile.on("hero_entered", function(event)
  event.zone:reveal(event.hero)
  spawn(event.zone, KINDS, 1, #exile.heroes() == 1 and COUNT or 0)
  local base = exile.import("base")
  for _ = 1, ITEMS do
    base.roll_item(event.hero:give(base.roll_item_id(30), { level = 30 }), "rare"):put("stash")
  end
end)

-- Each dart flies for a second, so a sixtieth of them leave in each tick.
local DARTS_A_VOLLEY = 10
exile.define.skill("dart", {
  name = "Dart",
  damage = 1,
  projectile = {
    model = "steel_arrow",
    speed = 8,
    range = 8,
    count = DARTS_A_VOLLEY,
    fan = 36,
    pierce = 1000,
  },
})
if PROJECTILES > 0 then
  exile.on("tick", function()
    local hero = exile.heroes()[1]
    local state = exile.state
    state.owed = (state.owed or 0) + PROJECTILES / 60
    while state.owed >= DARTS_A_VOLLEY do
      state.owed, state.turn = state.owed - DARTS_A_VOLLEY, (state.turn or 0) + GOLDEN_ANGLE
      hero:trigger("dart", { x = CENTRE.x + math.cos(state.turn), y = CENTRE.y + math.sin(state.turn) })
    end
  end)
end

if ARRIVALS > 0 then
  exile.on("tick", function(event)
    exile.state.ticks = (exile.state.ticks or 0) + 1
    if exile.state.ticks == ARRIVAL_TICK then
      spawn(event.zone, ARRIVING_KINDS, COUNT + 1, COUNT + ARRIVALS)
    end
  end)
end
