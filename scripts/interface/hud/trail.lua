-- How full a bar lately was, so that a blow shows as a pale part that drains.

local screen = require("interface.kit.screen")

local HOLD_SECONDS = 0.4
-- The share of a whole bar that drains in a second.
local DRAIN = 0.6

---@type table<string, { owner: any, share: number, last: number, hurt_at: number }>
local trails = {}

---@param id string
---@param share number
---@param owner any? The trail begins anew when this changes.
---@return number
return function(id, share, owner)
  local trail = trails[id]
  if not trail or trail.owner ~= owner then
    trail = { owner = owner, share = share, last = share, hurt_at = 0 }
    trails[id] = trail
  end
  if share < trail.last and trail.share <= trail.last then
    trail.hurt_at = screen.time
  end
  local drained = screen.time - trail.hurt_at > HOLD_SECONDS and DRAIN * screen.delta or 0
  trail.share, trail.last = math.max(share, trail.share - drained), share
  return trail.share
end
