-- A gate rule of its own, and the props that it counts.

local SEALS = 3

---@param zone exile.Zone
---@return integer broken
---@return integer placed
local function count(zone)
  local broken = 0
  for _, seal in ipairs(zone.data.seals or {}) do
    broken = broken + ((not seal.valid or seal.id == "three_seals:broken_seal") and 1 or 0)
  end
  return broken, #(zone.data.seals or {})
end

---@param zone exile.Zone
local function mark_next(zone)
  for _, seal in ipairs(zone.data.seals) do
    if seal.valid and seal.id == "three_seals:seal" then
      return zone:set_marker(seal.at)
    end
  end
end

---@param zone exile.Zone
local function place_seals(zone)
  local areas, wanted = zone.areas, math.min(SEALS, #zone.areas)
  zone.data.seals = {}
  for index = 1, wanted do
    local area = areas[math.ceil(index * #areas / wanted)]
    local at = { x = (area.min.x + area.max.x + 1) / 2 + 1.5, y = (area.min.y + area.max.y + 1) / 2 }
    zone.data.seals[index] = zone:place("seal", at)
  end
  mark_next(zone)
end

exile.define.prop("broken_seal", { name = "Broken Seal", model = "base:spent_socket" })

exile.define.prop("seal", {
  name = "Seal",
  model = "base:shrine",
  tint = "#d8a0ff",
  landmark = "#e879f9",
  light = { color = "#c060ff", radius = 4 },
  prompt = "Break",
  on_use = function(seal)
    seal:become("broken_seal")
    mark_next(seal.zone)
  end,
})

exile.define.gate("three_seals", {
  opens = function(zone)
    -- Placing them on the first asking also serves a zone that was open before this mod came.
    if not zone.data.seals then
      place_seals(zone)
    end
    local broken, placed = count(zone)
    return broken == placed
  end,
  objective = function(zone)
    local broken, placed = count(zone)
    return { text = "Break the seals", done = broken, goal = placed }
  end,
})

exile.patch_all.zone(function(zone)
  zone.gate = zone.gate and "three_seals"
end)
