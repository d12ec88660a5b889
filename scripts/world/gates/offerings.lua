-- Altars that must be fed with kills. A hungry one calls monsters while a hero is near.

local encounters = require("rules.encounters")
local kit = require("world.gates.kit")
local points = require("lib.points")

local AREAS_PER_ALTAR = 6
local SOULS = 24
local RADIUS = 6
-- An altar calls more once no more than this many enemies are near it.
local FEW = 2
-- Later packs give nothing, or an altar that is kept hungry would be a farm.
local PAYING_CALLS = 3

exile.define.prop("sated_altar", { extends = "blood_altar" })
exile.define.prop("hungry_altar", {
  extends = "blood_altar",
  name = "Hungry Altar",
  glow = "#e879f960",
  landmark = "#e879f9",
  ring = { color = "#e879f9a0", radius = RADIUS },
})

local hungry_altars = kit.unused_props("altars", "base:hungry_altar", AREAS_PER_ALTAR)

exile.on("monster_killed", function(event)
  local zone, corpse = event.zone, event.monster
  for _, altar in ipairs(zone.data.altars and not corpse.friendly and hungry_altars(zone) or {}) do
    if altar:distance_to(corpse) < RADIUS then
      altar.data.souls = (altar.data.souls or 0) + 1
      zone:play("siphoned", corpse.at)
      if altar.data.souls == SOULS then
        altar:become("sated_altar")
        zone:play("seal_breaks", altar.at)
      end
    end
  end
end)

---@param altar exile.Entity
---@return integer
local function attackers(altar)
  local count = 0
  for _, monster in
    ipairs(altar.zone:entities({ kind = "monster", alive = true, friendly = false, near = altar.at }))
  do
    count = count + (monster.awake and altar.zone:has_sight(altar.at, monster.at) and 1 or 0)
  end
  return count
end

exile.define.gate("offerings", {
  opens = function(zone)
    local altars = hungry_altars(zone)
    for _, altar in ipairs(altars) do
      local at = altar.at
      local is_visited = zone:entities({ kind = "hero", alive = true, near = at, within = RADIUS - 2 })[1]
      if is_visited and attackers(altar) <= FEW and zone.time > (altar.data.called_at or 0) + 2 then
        altar.data.called_at, altar.data.calls = zone.time, (altar.data.calls or 0) + 1
        encounters.ambush(zone, at, 2, altar.data.calls > PAYING_CALLS)
      end
    end
    return #altars == 0
  end,
  objective = function(zone)
    local souls = 0
    for _, altar in ipairs(zone.data.altars) do
      souls = souls + (altar.valid and altar.data.souls or 0)
    end
    return { text = "Slay monsters at the altars", done = souls, goal = SOULS * #zone.data.altars }
  end,
  marker = function(zone)
    local at = kit.marker_position(zone, hungry_altars(zone))
    -- The bot returns only to a marker that has moved.
    return at and points.around(at, math.floor(zone.time / 4) / 4, 0.1)
  end,
})
