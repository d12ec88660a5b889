-- The benchmarks' arena: a rough clearing in which nobody dies, so that every tick has the same crowd.

local COUNT = exile.setting("monsters", { label = "Monsters", default = 12, min = 0, max = 5000 }) --[[@as number]]
local KINDS = { "bone_hound", "bone_archer", "blood_stalker" }
local GOLDEN_ANGLE, TILES_A_BODY = 2.39996, 0.8
local CROWD = math.sqrt((COUNT + 4) * TILES_A_BODY / math.pi)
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
for _, kind in ipairs(KINDS) do
  exile.patch.monster(kind, { life = 1e9, notice = 32 })
end

exile.on("hero_entered", function(event)
  local zone = event.zone
  zone:reveal(event.hero)
  for number = 1, #exile.heroes() == 1 and COUNT or 0 do
    local distance, turn = math.sqrt((number + 4) * TILES_A_BODY / math.pi), number * GOLDEN_ANGLE
    local at = { x = CENTRE.x + distance * math.cos(turn), y = CENTRE.y + distance * math.sin(turn) }
    zone:spawn(KINDS[number % #KINDS + 1], at)
  end
end)
