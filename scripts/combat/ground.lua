-- Ground that is changed for a time, such as a pool of acid or the floor of an arena.

---@alias base.Spill { x: integer, y: integer, was: string, tile: string, ends_at: number? }

local ground = {}

---Changes a walkable tile, until the zone's time reaches `ends_at` or else until `ground.restore`.
---@param zone exile.Zone
---@param x integer
---@param y integer
---@param tile string
---@param ends_at number?
function ground.cover(zone, x, y, tile, ends_at)
  zone.data.spills = zone.data.spills or {}
  local key = x .. "," .. y
  ---@type base.Spill?
  local spill = zone.data.spills[key]
  -- What passes must not cut short what lasts.
  if not zone:is_walkable(x, y) or spill and ends_at and not spill.ends_at then
    return
  end
  local was = spill and spill.was or zone:tile(x, y)
  zone:set_tile(x, y, tile)
  zone.data.spills[key] = { x = x, y = y, was = was, tile = zone:tile(x, y), ends_at = ends_at }
end

---Covers a round patch for some seconds.
---@param zone exile.Zone
---@param tile string
---@param at exile.Point
---@param radius number
---@param seconds number
function ground.spill(zone, tile, at, radius, seconds)
  for y = math.floor(at.y - radius), math.floor(at.y + radius) do
    for x = math.floor(at.x - radius), math.floor(at.x + radius) do
      if (x + 0.5 - at.x) ^ 2 + (y + 0.5 - at.y) ^ 2 <= math.max(radius, 0.71) ^ 2 then
        ground.cover(zone, x, y, tile, zone.time + seconds)
      end
    end
  end
end

---Puts back the tiles that pass a test, or all of them.
---@param zone exile.Zone
---@param is_over? fun(spill: base.Spill): boolean
function ground.restore(zone, is_over)
  local spills = zone.data.spills
  for key, spill in exile.sorted_pairs(spills or {}) do
    if not is_over or is_over(spill) then
      -- Another rule may have changed the tile since, as when a gate closes.
      if zone:tile(spill.x, spill.y) == spill.tile then
        zone:set_tile(spill.x, spill.y, spill.was)
      end
      spills[key] = nil
    end
  end
  zone.data.spills = spills and next(spills) and spills or nil
end

exile.every(0.5, function(event)
  local zone = event.zone
  if zone.data.spills then
    local time = zone.time
    ground.restore(zone, function(spill)
      return (spill.ends_at or math.huge) <= time
    end)
  end
end)

return ground
