-- The named places of the HUD. Each hands out room in turn, so that what is put there never overlaps.

local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")

local MARGIN, GAP = 12, 6

---@alias base.DockName "top_left"|"top"|"top_right"|"bottom_left"|"bottom"|"bottom_right"

---For each dock: the share of the width at which it lies, and whether it grows downwards or upwards.
local DOCKS = {
  top_left = { 0, 1 },
  top = { 0.5, 1 },
  top_right = { 1, 1 },
  bottom_left = { 0, -1 },
  bottom = { 0.5, -1 },
  bottom_right = { 1, -1 },
}

local dock = {}

---How far each dock reaches from its edge of the screen.
---@type table<string, number>
local depths = {}
---What docked panels leave of the screen: as they said on this frame, and on the one before.
---@type base.Box?, base.Box?
local next_area, area = nil, nil

function dock.begin_frame()
  depths, area, next_area = {}, next_area, nil
end

---Moves the HUD and the hero out from under a panel that leaves only this much of the screen.
---@param free base.Box
function dock.leave_free(free)
  next_area = next_area and layout.intersection(next_area, free) or free
  ui.keep_in_view(free)
end

---The part of the screen that the HUD has.
---@return base.Box
function dock.area()
  return area or layout.screen()
end

---The most width that there is room for.
---@param name base.DockName
---@return number
function dock.width(name)
  local width = dock.area().width
  if DOCKS[name][1] ~= 0.5 then
    return math.max(math.min(screen.is_upright and width - 160 or width / 2 - 170, 340), 150)
  end
  return screen.is_upright and width - 2 * MARGIN or math.max(math.min(width - 560, 560), 230)
end

---Says that a dock is taken up to this distance from its edge, by something that places itself.
---@param name base.DockName
---@param depth number
function dock.occupy(name, depth)
  depths[name] = math.max(depths[name] or 0, depth)
end

---The next box of a dock.
---@param name base.DockName
---@param width number
---@param height number
---@return base.Box
function dock.reserve(name, width, height)
  local side, direction = unpack((assert(DOCKS[name], "there is no such dock")))
  local depth = depths[name] and depths[name] + GAP or MARGIN
  -- On a narrow screen the middle has no room beside the corners.
  if side == 0.5 and (screen.is_upright or dock.area().width < 700) then
    depth = math.max(depth, (depths[name .. "_left"] or 0) + GAP, (depths[name .. "_right"] or 0) + GAP)
  end
  depths[name] = depth + height
  local room = layout.inset(dock.area(), MARGIN, 0)
  local y = direction > 0 and depth or screen.height - depth - height
  return layout.box(math.floor(room.x + (room.width - width) * side), math.floor(y), width, height)
end

return dock
