-- Content that is taller than its box. The wheel, its bar, a finger and a gamepad all move it.

local drag = require("interface.kit.drag")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")

local NOTCH = 48
local BAR_WIDTH = 12
local MIN_THUMB = 28
-- A gamepad's pointer this near to an edge scrolls, so that the next row comes within its reach.
local EDGE, EDGE_SPEED = 26, 420
-- How much of its speed a flung list keeps after a second.
local GLIDE = 0.02

---@class base.ScrollState
---@field offset number
---@field speed number
---@field finger_y number? # Where the finger was on the last frame.
---@field is_held boolean # Whether the pointer holds the bar.

local scroll = {}

---@type table<string, base.ScrollState>
local states = {}
---@type base.Box?
local clip = nil

---Calls `draw`, which can draw and be pointed at only within a box. Its failure is reported, and is not the caller's.
---@param box base.Box
---@param draw fun(...: any)
---@param ... any
function scroll.clipped(box, draw, ...)
  local outer = clip
  clip = outer and layout.intersection(outer, box) or box
  ui.clip(clip)
  exile.try(draw, ...)
  clip = outer
  ui.clip(outer)
end

---Goes back to the top.
---@param id string
function scroll.reset(id)
  states[id] = nil
end

---How much of its box's width a bar takes. Where a finger cannot drag the content, it needs a wide one.
---@return number
function scroll.bar_width()
  return screen.is_touch and (screen.is_dialog and layout.FINGER or 6) or BAR_WIDTH
end

---@param id string
---@param state base.ScrollState
---@param box base.Box
local function follow_finger(id, state, box)
  local finger = ui.touch_pad("scroll-" .. id:lower():gsub("%W", "-"):sub(-50), box, true)
  drag.follow(finger)
  if finger and finger.dragged and not drag.payload() then
    local moved = (state.finger_y or finger.start.y) - finger.at.y
    state.offset, state.finger_y = state.offset + moved, not finger.lifted and finger.at.y or nil
    state.speed = (state.speed + moved / math.max(screen.delta, 0.008)) / 2
  else
    state.speed = finger and 0 or state.speed * GLIDE ^ screen.delta
    state.offset, state.finger_y = state.offset + state.speed * screen.delta, nil
  end
end

---@param state base.ScrollState
---@param bar base.Box
---@param range number
local function draw_bar(state, bar, range)
  local length = math.min(math.max(bar.height * bar.height / (bar.height + range), MIN_THUMB), bar.height)
  local is_grabbed = (screen.device == "mouse" or screen.is_touch and screen.is_dialog) and ui.is_clicked(bar)
  state.is_held = is_grabbed or state.is_held and screen.is_pointer_down
  if state.is_held then
    local share = (screen.pointer.y - bar.y - length / 2) / math.max(bar.height - length, 1)
    state.offset = math.max(0, math.min(share, 1)) * range
  end
  local groove = layout.centered(math.min(bar.width - 3, 12), bar.height, bar)
  local thumb =
    layout.box(groove.x, bar.y + (bar.height - length) * state.offset / range, groove.width, length)
  skin.fill(groove, { color = "#060508c0" })
  skin.fill(thumb, { color = state.is_held and "#e3c27e" or "#a8844c", fade = "#5c4426", sideways = true })
end

---Draws content of some height in a box. `draw` gets the content's box, which may begin above the visible one.
---@param id string
---@param box base.Box
---@param height number
---@param draw fun(content: base.Box)
function scroll.area(id, box, height, draw)
  local range = math.floor(height - box.height)
  if range <= 0 then
    states[id] = nil
    exile.try(draw, box)
    return
  end
  states[id] = states[id] or { offset = 0, speed = 0, is_held = false }
  local state = states[id]
  local window, bar = unpack(layout.columns(box, { "*", scroll.bar_width() }, 0))
  state.offset = math.max(0, math.min(state.offset, range))
  scroll.clipped(window, draw, layout.box(box.x, math.floor(box.y - state.offset), window.width, height))
  draw_bar(state, bar, range)
  state.offset = state.offset + ui.scrolled(box) * NOTCH
  if screen.is_touch and not screen.is_dialog then
    follow_finger(id, state, window)
  elseif screen.device == "gamepad" and ui.is_hovered(box) then
    local y = screen.pointer.y - box.y
    state.offset = state.offset
      + (y < EDGE and -1 or y > box.height - EDGE and 1 or 0) * EDGE_SPEED * screen.delta
  end
end

---Rows of one height, of which only those in view are drawn.
---@param id string
---@param box base.Box
---@param count integer
---@param row { height: number, gap: number? }
---@param draw fun(row: base.Box, index: integer)
function scroll.list(id, box, count, row, draw)
  local gap = row.gap or 4
  local step = row.height + gap
  scroll.area(id, box, count * step - gap, function(content)
    local first = math.floor((box.y - content.y) / step) + 1
    for index = first, math.min(math.ceil((box.y + box.height - content.y) / step), count) do
      draw(layout.box(content.x, content.y + (index - 1) * step, content.width, row.height), index)
    end
  end)
end

---The heights that flowing content had on the last frame.
---@type table<string, number>
local heights = {}

---Content whose height is found by drawing it. `draw` gets a function that gives the next row of some height.
---@param id string
---@param box base.Box
---@param draw fun(next_row: (fun(height: number): base.Box), width: number)
function scroll.stack(id, box, draw)
  scroll.area(id, box, heights[id] or 0, function(content)
    local next_row = layout.stack(content, 0)
    draw(next_row, content.width)
    heights[id] = next_row(0).y - content.y
  end)
end

return scroll
