-- The window in which a character is made, and where its parts lie.

local boxes = require("interface.boxes")
local sizes = require("interface.sizes")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

local ABOUT_HEIGHT = 40
-- The controls' height where there is room for it.
local CONTROLS_HEIGHT = 400
local TOUCH_STEP = sizes.FINGER + 6

---@class base.ExileForm
---@field name base.Box
---@field preview base.Box
---@field styles base.Box
---@field about base.Box
---@field features base.Box[]
---@field footer base.Box

---Returns a function that cuts the next row from the top of a box. Its height includes the gap below it.
---@param box base.Box
---@param gap number
---@return fun(height: number): base.Box
local function rows_of(box, gap)
  local top = box.y
  return function(height)
    top = top + height
    return boxes.new(box.x, math.floor(top - height), box.width, math.floor(height - gap))
  end
end

---The preview is beside the controls, or above them on an upright screen.
---@param room base.Box
---@param is_upright boolean
---@param feature_count integer
---@return base.ExileForm
local function for_pointer(room, is_upright, feature_count)
  local width = math.floor(room.width * 0.45)
  local preview = boxes.new(room.x, room.y, width - 14, room.height)
  local controls = boxes.new(room.x + width, room.y, room.width - width, room.height)
  if is_upright then
    local height = math.max(room.height - CONTROLS_HEIGHT, 0)
    preview = boxes.new(room.x, room.y, room.width, height - 8)
    controls = boxes.new(room.x, room.y + height, room.width, room.height - height)
  end
  local step = (controls.height - ABOUT_HEIGHT + 6) / (feature_count + 3.3)
  local next_row = rows_of(controls, 6)
  local name, styles, about, features = next_row(step), next_row(step * 1.2), next_row(ABOUT_HEIGHT), {}
  for index = 1, feature_count do
    features[index] = next_row(step)
  end
  next_row(step * 0.1)
  return {
    name = name,
    preview = preview,
    styles = styles,
    about = about,
    features = features,
    footer = next_row(step),
  }
end

---The name is at the top, clear of a phone's keyboard. On its side, it and the footer are in the preview's column.
---@param room base.Box
---@param is_upright boolean
---@param feature_count integer
---@return base.ExileForm
local function for_touch(room, is_upright, feature_count)
  local width = is_upright and room.width or math.floor(room.width * 0.36)
  local footer = boxes.new(room.x, room.y + room.height - sizes.FINGER, width, sizes.FINGER)
  local choices = boxes.new(room.x + width + 14, room.y, room.width - width - 14, room.height)
  local preview_bottom = footer.y
  if is_upright then
    local height = (feature_count + 1) * TOUCH_STEP + ABOUT_HEIGHT
    choices = boxes.new(room.x, footer.y - height - 4, width, height - 2)
    preview_bottom = choices.y
  end
  local step = math.max((choices.height - ABOUT_HEIGHT + 2) / (feature_count + 1), sizes.FINGER + 1)
  local next_row = rows_of(choices, math.min(step - sizes.FINGER, 6))
  local styles, about, features = next_row(step), next_row(ABOUT_HEIGHT), {}
  for index = 1, feature_count do
    features[index] = next_row(step)
  end
  return {
    name = boxes.new(room.x, room.y, width, sizes.FINGER),
    preview = boxes.new(room.x, room.y + TOUCH_STEP, width, preview_bottom - room.y - TOUCH_STEP - 6),
    styles = styles,
    about = about,
    features = features,
    footer = footer,
  }
end

---@param view exile.Summary
---@param feature_count integer
---@return base.ExileForm
return function(view, feature_count)
  local is_upright = view.width < theme.NARROW_WIDTH and view.width < view.height
  local window = is_upright and boxes.centred(view, 460, 740) or boxes.centred(view, 820, 420)
  local lay_out = view.device == "touch" and for_touch or for_pointer
  return lay_out(widgets.titled_window(window, "A new exile"), is_upright, feature_count)
end
