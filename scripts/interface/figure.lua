-- The hero, turning slowly on a patch of light.

local screen = require("interface.kit.screen")

local DEGREES_PER_SECOND = 24
-- The room that the tallest outfit needs, and the longest blade as it turns, in tiles.
local HEIGHT, WIDTH = 1.95, 2.9
-- A larger figure is slow to draw without a graphics card.
local MAX_SCALE = 120
local MIN_SCALE = 45
local FIRST_TURN = -35

local last_shown = { effects = "", at = -math.huge, since = 0 }

---The figure faces the viewer again when it appears or its preview changes.
---@param time number
---@param effects string[]?
---@return number degrees
local function turn_at(time, effects)
  local key = table.concat(effects or {}, " ")
  if key ~= last_shown.effects or time - last_shown.at > 1 then
    last_shown.since = time
  end
  last_shown.effects, last_shown.at = key, time
  return (FIRST_TURN + (time - last_shown.since) * DEGREES_PER_SECOND) % 360
end

---Draws the figure in the middle of a box, unless the box is too small.
---@param box base.Box
---@param effects string[]? Looks to show in place of those that the hero has.
return function(box, effects)
  local scale = math.floor(math.min(box.height / HEIGHT, box.width / WIDTH, MAX_SCALE))
  if scale < MIN_SCALE then
    return
  end
  local x, y = box.x + box.width / 2, box.y + box.height / 2
  ui.circle({ x = x, y = y, radius = scale * HEIGHT / 2, color = "#b0783c58", fade = "#80502000" })
  ui.hero({
    x = x,
    y = y + scale * 0.86,
    scale = scale,
    turn = turn_at(screen.time, effects),
    effects = effects,
  })
end
