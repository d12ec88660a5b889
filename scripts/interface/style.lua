-- The colours and small parts that the elements share.

local style = {
  GOLD = "#e3c27e",
  TEXT = "#e8dfcc",
  DIM = "#9a9184",
  FRAME = "#6e5a38",
  -- Below this width the elements make room for each other.
  NARROW = 720,
}

local KEY_LABELS = {
  mouse_right = "RMB",
  mouse_middle = "MMB",
  wheel_up = "Wheel up",
  wheel_down = "Wheel down",
  equal = "=",
  minus = "-",
}

---@param key string
---@return string
function style.key(key)
  return KEY_LABELS[key] or key:sub(1, 1):upper() .. key:sub(2)
end

---@param color string Six digits.
---@param alpha number
---@return string
function style.faded(color, alpha)
  return string.format("%s%02x", color:sub(1, 7), math.floor(255 * math.max(0, math.min(alpha, 1))))
end

---@param x number
---@param y number
---@param width number
---@param height number
function style.window(x, y, width, height)
  ui.panel({
    x = x,
    y = y,
    width = width,
    height = height,
    color = "#1a1620f2",
    fade = "#0a090ef2",
    border = style.FRAME,
    solid = true,
  })
end

---@param area { x: number, y: number, width: number, height: number }
---@param share number
---@param color string
---@param fade string
function style.bar(area, share, color, fade)
  local x, y, width, height = area.x, area.y, area.width, area.height
  ui.panel({
    x = x - 1,
    y = y - 1,
    width = width + 2,
    height = height + 2,
    color = "#08070bd8",
    border = style.FRAME,
  })
  ui.panel({
    x = x,
    y = y,
    width = width * math.max(0, math.min(share, 1)),
    height = height,
    color = color,
    fade = fade,
  })
end

return style
