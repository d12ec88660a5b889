-- The large map: lines over the world, which can stay on in a fight. It is dragged by its handle, so that clicks on it
-- still reach the world.

local buttons = require("interface.kit.buttons")
local dock = require("interface.kit.dock")
local layout = require("interface.kit.layout")
local minimap = require("interface.hud.minimap")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")

local SCALES = { 4, 7, 10, 14 }
-- The map moves this much further than the pointer, so that a short drag crosses it.
local PAN_FACTOR = 2.5

local pan = { x = 0, y = 0 }
local zoom = 3
---Where the pointer held the handle on the last frame.
---@type exile.Point?
local grip = nil

---@param handle base.Box
local function follow_handle(handle)
  local is_held = ui.is_clicked(handle) or grip ~= nil and screen.is_pointer_down
  if is_held and grip then
    pan.x = pan.x + (screen.pointer.x - grip.x) * PAN_FACTOR
    pan.y = pan.y + (screen.pointer.y - grip.y) * PAN_FACTOR
  end
  grip = is_held and screen.pointer or nil
end

---The controls take the minimap's place.
local function draw_controls()
  local handle, row = unpack(layout.rows(minimap.box(), { "*", 34 }, 2))
  local out, centre, nearer = unpack(layout.columns(row, 3, 2))
  local is_panned = pan.x ~= 0 or pan.y ~= 0
  skin.inset(handle)
  text.label(
    layout.inset(handle, 6, 0),
    "Drag here to pan",
    { size = 12, align = "center", color = theme.DIM }
  )
  follow_handle(handle)
  local step = (buttons.button(out, "−", { size = 18 }) and -1 or 0)
    + (buttons.button(nearer, "+", { size = 18 }) and 1 or 0)
  local old = SCALES[zoom]
  zoom = math.max(1, math.min(zoom + step, #SCALES))
  pan = { x = pan.x * SCALES[zoom] / old, y = pan.y * SCALES[zoom] / old }
  if buttons.button(centre, is_panned and "◎" or "×", { size = 18 }) then
    pan = { x = 0, y = 0 }
    if not is_panned then
      ui.press("map")
    end
  end
end

---@param view exile.Summary
return function(view)
  if not view.large_map then
    pan = { x = 0, y = 0 }
    return
  end
  local area = dock.area()
  ui.map({
    x = area.x,
    y = area.y,
    width = area.width,
    height = area.height,
    scale = SCALES[zoom],
    hero = { x = view.hero_point.x + pan.x, y = view.hero_point.y + pan.y },
    ground = 0.28,
    opacity = 0.9,
  })
  if area.width == screen.width then
    draw_controls()
  end
end
