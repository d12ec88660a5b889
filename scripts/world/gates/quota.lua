-- The gates that count kills, and the one that is open from the start.

local encounters = require("rules.encounters")
local kit = require("world.gates.kit")

-- The minimap points to the nearest pack once only this share of a quota, or this many kills, are left.
local HINT_SHARE = 0.4
local HINT_KILLS = 12

---Never more than can still be killed, whatever has removed monsters in the meantime.
---@param zone exile.Zone
---@param gate exile.Gate
---@return integer
local function quota(zone, gate)
  local total = 0
  for _, pack in ipairs(zone.data.packs or {}) do
    total = total + #pack
  end
  local wanted, kills = math.ceil(total * gate.share), encounters.kills(zone)
  local living = 0
  for _, monster in ipairs(zone:entities({ kind = "monster", alive = true, friendly = false })) do
    if kills + living >= wanted then
      break
    end
    living = living + (monster.data.is_uncounted and 0 or 1)
  end
  return math.min(wanted, kills + living)
end

exile.define.gate("kill_quota", {
  opens = function(zone, gate)
    return encounters.kills(zone) >= quota(zone, gate)
  end,
  objective = function(zone, gate)
    return {
      text = "Slay monsters to break the seal",
      done = encounters.kills(zone),
      goal = quota(zone, gate),
    }
  end,
  marker = function(zone, gate)
    local goal = quota(zone, gate)
    local remaining = {}
    if goal - encounters.kills(zone) <= math.max(goal * HINT_SHARE, HINT_KILLS) then
      for _, pack in ipairs(zone.data.packs or {}) do
        remaining[#remaining + 1] = encounters.living(pack)[1]
      end
    end
    return kit.marker_position(zone, remaining)
  end,
})

exile.define.gate("cull", { extends = "kill_quota", share = 0.6 })

exile.define.gate("open", {
  opens = function()
    return true
  end,
})
