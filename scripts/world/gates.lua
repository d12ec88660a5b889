-- The four ways in which a boss gate opens. Each sets itself up when it is first asked, which also
-- serves a zone whose gate was changed while it was open.

local encounters = require("rules.encounters")
local points = require("lib.points")
local tables = require("lib.tables")
local zones = require("rules.zones")

-- The minimap points to the nearest pack once only this share of a quota, or this many kills, are left.
local HINT_SHARE = 0.4
local HINT_KILLS = 12
local AREAS_PER_GOAL = 3
local AREAS_PER_WATCHER = 8
local MAX_GOALS = 9
local WAVES = 3

---The position for the minimap's marker. It stays on one goal until that is done, so that it does not jump about.
---@param zone exile.Zone
---@param goals exile.Entity[]
---@return exile.Point?
local function marker_position(zone, goals)
  local hero = zone:heroes()[1]
  if not tables.contains(goals, zone.data.hinted) then
    zone.data.hinted = points.nearest(hero and hero.at or zone.start, goals)
  end
  return zone.data.hinted and zone.data.hinted.at
end

---The middles of some encounter areas that can be reached, each as far from the others as can be.
---@param zone exile.Zone
---@param areas_per_spot number
---@return exile.Point[]
local function spread_out_spots(zone, areas_per_spot)
  local start = zone.start
  local chosen = {}
  for _ = 1, math.min(math.ceil(#zone.areas / areas_per_spot), MAX_GOALS) do
    local best = nil
    local widest = 0
    for _, area in ipairs(zone.areas) do
      local middle = exile.center(points.middle(area))
      local gap = zone:steps_between(start, middle) and exile.distance(middle, start) or 0
      for _, other in ipairs(chosen) do
        gap = math.min(gap, exile.distance(middle, other))
      end
      if gap > widest then
        best = middle
        widest = gap
      end
    end
    chosen[#chosen + 1] = best
  end
  return chosen
end

---Never more than can still be killed, whatever has removed monsters in the meantime.
---@param zone exile.Zone
---@param gate exile.Gate
---@return integer
local function quota(zone, gate)
  local total = 0
  for _, pack in ipairs(zone.data.packs or {}) do
    total = total + #pack
  end
  local living = zone:entities({ kind = "monster", alive = true, friendly = false })
  return math.min(math.ceil(total * gate.share), zone.kills + #living)
end

exile.define.gate("kill_quota", {
  opens = function(zone, gate)
    return zone.kills >= quota(zone, gate)
  end,
  objective = function(zone, gate)
    return { text = "Slay monsters to break the seal", done = zone.kills, goal = quota(zone, gate) }
  end,
  marker = function(zone, gate)
    local goal = quota(zone, gate)
    local remaining = {}
    if goal - zone.kills <= math.max(goal * HINT_SHARE, HINT_KILLS) then
      for _, pack in ipairs(zone.data.packs or {}) do
        remaining[#remaining + 1] = encounters.living(pack)[1]
      end
    end
    return marker_position(zone, remaining)
  end,
})

exile.define.prop("lit_obelisk", { extends = "spirit_brazier", name = "Beacon", size = 1.3 })
exile.define.prop("obelisk", {
  name = "Beacon",
  model = "bone_totem",
  radius = 0.3,
  glow = "#e879f960",
  landmark = "#e879f9",
  light = { color = "#c060ff80", radius = 3.5 },
  prompt = "Light",
  on_use = function(obelisk)
    if obelisk.id == "base:obelisk" then
      obelisk:become("lit_obelisk")
      obelisk.zone:play("seal_breaks", obelisk.at)
      encounters.ambush(obelisk.zone, obelisk.at, 3)
    end
  end,
})

---@param zone exile.Zone
---@return exile.Entity[]
local function unlit_beacons(zone)
  if not zone.data.obelisks then
    zone.data.obelisks = {}
    for index, at in ipairs(spread_out_spots(zone, AREAS_PER_GOAL)) do
      zone.data.obelisks[index] = zone:place("obelisk", at)
    end
  end
  local found = {}
  for _, obelisk in ipairs(zone.data.obelisks) do
    if obelisk.valid and obelisk.id == "base:obelisk" then
      found[#found + 1] = obelisk
    end
  end
  return found
end

---@param zone exile.Zone
---@return exile.Entity[]
local function living_keybearers(zone)
  if not zone.data.keybearers then
    local id = zones.definition(zone).encounter
    local monsters = id and exile.get.encounter(id).monsters or {}
    zone.data.keybearers = {}
    if #monsters > 0 then
      for index, at in ipairs(spread_out_spots(zone, AREAS_PER_GOAL)) do
        local monster = zone:spawn(monsters[(index - 1) % #monsters + 1].monster, at)
        encounters.promote(monster, "keybearer", "rare")
        zone.data.keybearers[index] = monster
      end
    end
  end
  return encounters.living(zone.data.keybearers)
end

exile.define.effect(
  "keybearer",
  { extends = "savage", name = "Keybearer", life = 9, size = 1.35, aura = "#e879f9", glow = "#e879f980" }
)

---Defines a gate that opens when no entity of the list `zone.data[key]` remains to be dealt with.
---@param id string
---@param text string
---@param key string
---@param remaining fun(zone: exile.Zone): exile.Entity[]
local function define_checklist(id, text, key, remaining)
  exile.define.gate(id, {
    opens = function(zone)
      return #remaining(zone) == 0
    end,
    objective = function(zone)
      local count = #remaining(zone)
      return { text = text, done = #zone.data[key] - count, goal = #zone.data[key] }
    end,
    marker = function(zone)
      return marker_position(zone, remaining(zone))
    end,
  })
end

define_checklist("beacons", "Light the beacons", "obelisks", unlit_beacons)
define_checklist("hunt", "Hunt down the keybearers", "keybearers", living_keybearers)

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
    for index, at in ipairs(spread_out_spots(zone, AREAS_PER_WATCHER)) do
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
    return marker_position(zone, goals)
  end,
})
