-- Hounds that fight for a hero for a while.

local behavior = require("monsters.behavior")
local points = require("lib.points")

local MAX_MINIONS = 6
local LIFETIME_SECONDS = 25
local FOLLOW_DISTANCE = 1.5
-- A minion that is this far from its master stops fighting and returns.
local LEASH_DISTANCE = 11

exile.declare.event("_minion_faded", {
  doc = "A minion's time is up.",
  fields = { minion = { doc = "The minion.", holds = "entity" } },
})

exile.define.monster("spirit_hound", {
  extends = "bone_hound",
  name = "Spirit Hound",
  friendly = true,
  life = 34,
  speed = 5,
  corpse_seconds = 1.5,
  dye = { "#021018d0", "#2080b0d0", "#e0ffffd0" },
  glow = "#45e0ff90",
  stats = { total_damage = 120 },
  think = function(hound, enemy)
    local master = hound.data.master
    local distance = master and master.valid and hound:distance_to(master) or 0
    if enemy and distance < LEASH_DISTANCE then
      behavior.strike(hound, enemy)
    elseif distance > 0 and distance < math.huge then
      hound:follow(master, FOLLOW_DISTANCE)
    end
  end,
})

local minions = {}

---Summons minions around a point. Above the limit, the master's oldest ones die.
---@param master exile.Entity
---@param id string
---@param count integer
---@param at exile.Point
function minions.summon(master, id, count, at)
  local zone = master.zone
  local existing = {}
  for _, ally in ipairs(zone:entities({ kind = "monster", friendly = true, alive = true })) do
    if ally.data.master == master then
      existing[#existing + 1] = ally
    end
  end
  for oldest = 1, math.min(#existing + count - MAX_MINIONS, #existing) do
    existing[oldest]:kill()
  end
  for index = 1, count do
    local minion = zone:spawn(id, points.around(at, index / count, 0.8))
    minion.data.master = master
    minion:wake()
    zone:play("summoning", minion.at, 0.5)
    exile.after(LIFETIME_SECONDS, "_minion_faded", { minion = minion })
  end
end

exile.on("base:_minion_faded", function(event)
  event.minion:kill()
end)

return minions
