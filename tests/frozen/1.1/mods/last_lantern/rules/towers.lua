-- Towers are friendly monsters that never walk. Their ranks are modifiers, which the engine adds up.

local layout = require("layout")
local siege = require("rules.siege")

local MAX_RANK = 4
local POWER_A_RANK = 55

exile.declare.field(
  "monster",
  "last_lantern_price",
  { doc = "Makes it a tower.", holds = "integer", optional = true }
)
exile.declare.field(
  "monster",
  "last_lantern_about",
  { doc = "What a tower is good for.", holds = "text", default = "" }
)

exile.define.stat("power", { name = "Power", raises = "damage" })
exile.define.stat("haste", { name = "Haste", raises = "action_speed" })
exile.define.stat("area", { name = "Area", raises = "area" })
exile.define.stat("pierce", { name = "Pierce", adds = "pierce" })
exile.define.effect("chilled", { name = "Chilled", speed = 0.6, glow = "#60d8ffc0" })

exile.define.visual("twang", { sound = "twang" })
exile.define.visual("frost", {
  sound = "chime",
  marks = { { colors = { "#80e0ff90", "#80e0ff00" }, sizes = { 0.3, 1 }, rim = 1, edge = 0.4 } },
})
exile.define.visual("blast", {
  sound = "boom",
  light = { color = "#ff9030", radius = 3 },
  marks = { { colors = { "#ffb050", "#ff400000" }, sizes = { 0.4, 1 }, center = 1, edge = 0.6 } },
  particles = {
    {
      count = 16,
      colors = { "#ffe0a0", "#ff501000" },
      sizes = { 0.2, 0.05 },
      reach = 1.4,
      rise = 1.4,
      fall = 1,
    },
  },
})

exile.define.skill("shoot", {
  name = "Shoot",
  wind_up = 0.3,
  recover = 0.4,
  range = 5,
  damage = 9,
  hit_stop = 0,
  visual = "twang",
  projectile = { model = "bolt", speed = 18, range = 7, homing = 400 },
})
exile.define.skill("chill", {
  name = "Chill",
  wind_up = 0.4,
  recover = 0.9,
  range = 3,
  damage = 3,
  hit_stop = 0,
  area = { radius = 3.4 },
  visual = "frost",
  on_hit = function(target)
    target:add_effect("chilled", { seconds = 2 })
  end,
})
exile.define.skill("lob", {
  name = "Lob",
  wind_up = 0.3,
  recover = 1.9,
  range = 6,
  damage = 17,
  hit_stop = 0,
  area = { radius = 1.7, at_aim = true },
  visual = "blast",
})

---Aims at the creep that is furthest along the road.
---@param tower exile.Entity
local function guard(tower)
  local skill = tower:skills()[1]
  local target = nil
  for _, creep in
    ipairs(
      exile.world:entities({ enemies_of = tower, near = tower.at, within = exile.get.skill(skill).range })
    )
  do
    target = (not target or (creep.data.corner or 0) > (target.data.corner or 0)) and creep or target
  end
  if target then
    tower:use_skill(skill, target.at)
  end
end

---@param id string
---@param name string
---@param skill string
---@param price integer
---@param about string
local function define_tower(id, name, skill, price, about)
  exile.define.monster(id, {
    name = name,
    model = id,
    life = 1,
    speed = 0,
    friendly = true,
    skills = { skill },
    think = guard,
    think_interval = 0.05,
    last_lantern_price = price,
    last_lantern_about = about,
  })
end

define_tower("ballista", "Ballista", "shoot", 25, "Quick, at one creep.")
define_tower("cairn", "Frost Cairn", "chill", 30, "Slows all around it.")
define_tower("mortar", "Mortar", "lob", 45, "Slow, far, and at many.")

---@param tower exile.Entity
---@return integer
local function next_rank_price(tower)
  return exile.get.monster(tower.id).last_lantern_price * tower.data.rank
end

---@param plot exile.Entity
---@return exile.Menu
local function plot_menu(plot)
  local embers, tower = siege.get().embers, plot.data.tower
  local choices = {}
  if not tower then
    for _, id in ipairs(exile.ids.monster()) do
      local kind = exile.get.monster(id)
      local price = kind.last_lantern_price
      if price then
        local label = ("%s: %d"):format(kind.name, price)
        choices[#choices + 1] =
          { label = label, note = kind.last_lantern_about, value = id, disabled = embers < price }
      end
    end
    return { title = "Build", choices = choices }
  end
  if tower.data.rank < MAX_RANK then
    local price = next_rank_price(tower)
    choices[1] = {
      label = "Raise: " .. price,
      note = POWER_A_RANK .. "% more damage.",
      value = "raise",
      disabled = embers < price,
    }
  end
  choices[#choices + 1] =
    { label = "Pull down", note = ("Returns %d."):format(tower.data.spent / 2), value = "sell" }
  return { title = ("%s, rank %d"):format(tower.name, tower.data.rank), choices = choices }
end

---Does nothing if the embers are gone, as they may be since the menu opened.
---@param plot exile.Entity
---@param choice string
local function build(plot, _, choice)
  local state, tower = siege.get(), plot.data.tower
  if tower and choice == "sell" then
    state.embers = state.embers + math.floor(tower.data.spent / 2)
    plot.data.tower = nil
    return tower:remove()
  elseif (tower ~= nil) ~= (choice == "raise") or choice == "sell" then
    return
  end
  local price = tower and next_rank_price(tower) or exile.get.monster(choice).last_lantern_price
  if price > state.embers or tower and tower.data.rank >= MAX_RANK then
    return
  end
  tower = tower or exile.world:spawn(choice, plot.at)
  state.embers, plot.data.tower = state.embers - price, tower
  tower.data.rank, tower.data.spent = (tower.data.rank or 0) + 1, (tower.data.spent or 0) + price
  if tower.data.rank > 1 then
    tower:add_effect("raised")
  end
  tower:wake()
end

exile.define.effect("raised", {
  name = "Raised",
  max_stacks = MAX_RANK - 1,
  size = 1.12,
  modifiers = { { stat = "power", form = "more", value = POWER_A_RANK } },
})

exile.define.prop("plot", {
  name = "Plot",
  model = "plot",
  prompt = "Build",
  on_use = function(plot, hero)
    hero:offer(plot, plot_menu(plot))
  end,
  on_choice = build,
})

exile.on("zone_opened", function(event)
  for _, tile in ipairs(layout.PLOTS) do
    event.zone:place("plot", exile.center(tile))
  end
end)
