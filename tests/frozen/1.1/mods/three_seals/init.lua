-- A gate rule of its own, and the props that it counts.

local SEAL_COUNT = 3

---@param zone exile.Zone
---@return integer broken
---@return integer placed
local function count_seals(zone)
  local broken = 0
  for _, seal in ipairs(zone.data.seals or {}) do
    if not seal.valid or seal.id == "three_seals:broken_seal" then
      broken = broken + 1
    end
  end
  return broken, #(zone.data.seals or {})
end

---@param zone exile.Zone
local function mark_next(zone)
  for _, seal in ipairs(zone.data.seals) do
    if seal.valid and seal.id == "three_seals:seal" then
      zone:set_marker(seal.at)
      return
    end
  end
end

---@param zone exile.Zone
local function place_seals(zone)
  local areas = zone.areas
  local wanted = math.min(SEAL_COUNT, #zone.areas)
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
    -- Placing the seals at the first check also serves a zone that was open before this mod was loaded.
    if not zone.data.seals then
      place_seals(zone)
    end
    local broken, placed = count_seals(zone)
    return broken == placed
  end,
  objective = function(zone)
    local broken, placed = count_seals(zone)
    return { text = "Break the seals", done = broken, goal = placed }
  end,
})

exile.patch_all.zone(function(zone)
  if zone.gate then
    zone.gate = "three_seals"
  end
end)
