-- The colours and labels that the elements share.

local theme = {
  GOLD = "#e3c27e",
  TEXT = "#e8dfcc",
  DIM = "#9a9184",
  FRAME = "#6e5a38",
  GOOD = "#86e0a0",
  BAD = "#f08a7a",
  RARITY = { normal = "#d8d8d8", magic = "#8cacff", rare = "#ffe066", unique = "#ff9440" },
  -- Below this width the elements are stacked.
  NARROW_WIDTH = 720,
}

local RARITY_MARKS = { normal = "", magic = "● ", rare = "▲ ", unique = "◆ " }

local KEY_LABELS = {
  mouse_right = "RMB",
  mouse_middle = "MMB",
  escape = "Esc",
  up = "Up",
  equal = "=",
  minus = "-",
  pad_up = "D-pad up",
  pad_down = "D-pad down",
  pad_left = "D-pad left",
  pad_right = "D-pad right",
}

---@param key string
---@return string
function theme.key_label(key)
  local name = key:gsub("^pad_", ""):gsub("_", " ")
  local label = ui.key_label(key) or KEY_LABELS[key]
  if label then
    return label
  elseif #name <= 2 then
    return name:upper()
  end
  return name:sub(1, 1):upper() .. name:sub(2)
end

---The label of the first of these keys that is on the device in use; empty for touch.
---@param keys string[]
---@param device string
---@return string
function theme.key_for(keys, device)
  if device == "touch" then
    return ""
  end
  for _, key in ipairs(keys) do
    local is_pad_key = key:find("^pad_") ~= nil
    if is_pad_key == (device == "gamepad") then
      return theme.key_label(key)
    end
  end
  return ""
end

---A shape for a rarity, for players who have asked not to rely on colour.
---@param rarity base.Rarity
---@return string
function theme.rarity_mark(rarity)
  return ui.recall("rarity_marks") and RARITY_MARKS[rarity] or ""
end

---@param name string
---@param rarity base.Rarity
---@return string
function theme.with_rarity_mark(name, rarity)
  return theme.rarity_mark(rarity) .. ui.translate(name)
end

---@param color string As `#rrggbb`.
---@param alpha number
---@return string
function theme.with_alpha(color, alpha)
  return string.format("%s%02x", color:sub(1, 7), math.floor(255 * math.max(0, math.min(alpha, 1))))
end

return theme
