-- What comes up the road. A creep fights nobody: it walks from corner to corner, and dims the lantern.

local layout = require("layout")
local siege = require("rules.siege")

exile.declare.field(
  "monster",
  "last_lantern_bounty",
  { doc = "The embers for its death.", holds = "integer", default = 0 }
)
exile.declare.field(
  "monster",
  "last_lantern_dims",
  { doc = "The light that it takes.", holds = "integer", default = 1 }
)

exile.define.visual("crumble", {
  sound = "crumble",
  particles = {
    {
      count = 10,
      colors = { "#ffb040", "#ff601000" },
      height = 0.6,
      rise = 1.6,
      spread = 0.3,
      seconds = 0.8,
    },
  },
})
exile.define.visual("dimming", {
  sound = "bell",
  shake = 0.6,
  particles = {
    {
      shape = "smoke",
      count = 14,
      colors = { "#101018", "#10101800" },
      sizes = { 0.2, 0.6 },
      height = 1.4,
      rise = 2,
      reach = 1,
      seconds = 1,
    },
  },
})

---@param creep exile.Entity
local function march(creep)
  local corner = creep.data.corner or 2
  local goal = exile.center(layout.ROAD[corner])
  local is_last = corner == #layout.ROAD
  if exile.distance(creep.at, goal) > creep.radius + (is_last and 1.2 or 0.7) then
    creep:walk_to(goal)
  elseif is_last then
    local state = siege.get()
    state.light = math.max(state.light - exile.get.monster(creep.id).last_lantern_dims, 0)
    exile.world:play("dimming", goal)
    creep:remove()
  else
    creep.data.corner = corner + 1
    creep:walk_to(exile.center(layout.ROAD[corner + 1]))
  end
end

exile.define.monster("husk", {
  name = "Husk",
  model = "husk",
  life = 26,
  speed = 1.9,
  radius = 0.3,
  poise = 1e6,
  corpse_seconds = 2,
  visuals = { death = "crumble" },
  think = march,
  think_interval = 0.1,
  last_lantern_bounty = 3,
})
exile.define.monster(
  "hound",
  { extends = "husk", name = "Hound", model = "hound", life = 15, speed = 3.8, last_lantern_bounty = 2 }
)
exile.define.monster("troll", {
  extends = "husk",
  name = "Troll",
  model = "troll",
  life = 130,
  speed = 1.4,
  radius = 0.45,
  last_lantern_bounty = 10,
  last_lantern_dims = 3,
})
exile.define.monster("snuffer", {
  extends = "troll",
  name = "The Snuffer",
  life = 480,
  speed = 1.1,
  size = 1.7,
  notable = true,
  dye = { "#080410", "#5a2c90", "#e0b0ff" },
  last_lantern_dims = layout.FULL_LIGHT,
})

exile.on("monster_killed", function(event)
  local state = siege.get()
  local bounty = exile.get.monster(event.monster.id).last_lantern_bounty
  state.embers = state.embers + bounty
  event.zone:float_text(event.monster.at, "+" .. bounty, "#ffb040")
end)
