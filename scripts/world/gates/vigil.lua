-- Watchers, each of which sends waves of monsters once it is woken.

local encounters = require("rules.encounters")
local kit = require("world.gates.kit")
local points = require("lib.points")

local AREAS_PER_WATCHER = 8
local WAVES = 3

exile.define.prop("silent_idol", { extends = "fiend_statue", name = "Watcher" })
exile.define.prop("watcher", {
  extends = "silent_idol",
  glow = "#e879f960",
  landmark = "#e879f9",
  prompt = "Wake",
  on_use = function(watcher)
    watcher:become("silent_idol")
    watcher.zone:play("phase", watcher.at, 3)
  end,
})

---@class base.Vigil
---@field watcher exile.Entity
---@field wave integer
---@field pack exile.Entity[] # The monsters of the latest wave.

---@param zone exile.Zone
---@return base.Vigil[]
local function vigils(zone)
  if not zone.data.vigils then
    zone.data.vigils = {}
    for index, at in ipairs(kit.spread_out_spots(zone, AREAS_PER_WATCHER)) do
      zone.data.vigils[index] = { watcher = zone:place("watcher", at), wave = 0, pack = {} }
    end
  end
  return zone.data.vigils
end

---@param vigil base.Vigil
local function send_wave(vigil)
  local zone = vigil.watcher.zone
  vigil.wave = vigil.wave + 1
  vigil.pack = {}
  zone:notify("Wave " .. vigil.wave .. " of " .. WAVES)
  for side = 1, 2 do
    local at = points.around(vigil.watcher.at, side / 2 + vigil.wave / 5, 2.2)
    for _, monster in ipairs(encounters.ambush(zone, at, math.min(vigil.wave, 3))) do
      vigil.pack[#vigil.pack + 1] = monster
    end
  end
end

---Sends the waves that are due.
---@param zone exile.Zone
---@return exile.Entity[] goals The monsters of waves, or while there are none the watchers that sleep.
---@return integer finished How many vigils are over.
local function update_vigils(zone)
  local sleepers = {}
  local attackers = {}
  local finished = 0
  for _, vigil in ipairs(vigils(zone)) do
    if vigil.watcher.valid and vigil.watcher.id == "base:watcher" then
      sleepers[#sleepers + 1] = vigil.watcher
    else
      if vigil.watcher.valid and vigil.wave < WAVES and #encounters.living(vigil.pack) == 0 then
        send_wave(vigil)
      end
      local attacker = encounters.living(vigil.pack)[1]
      if attacker then
        attackers[#attackers + 1] = attacker
      else
        finished = finished + 1
      end
    end
  end
  return #attackers > 0 and attackers or sleepers, finished
end

exile.define.gate("vigil", {
  opens = function(zone)
    local goals = update_vigils(zone)
    return #goals == 0
  end,
  objective = function(zone)
    local _, finished = update_vigils(zone)
    return { text = "Wake each Watcher and defeat its waves", done = finished, goal = #vigils(zone) }
  end,
  marker = function(zone)
    local goals = update_vigils(zone)
    return kit.marker_position(zone, goals)
  end,
})
