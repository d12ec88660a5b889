-- The colours and labels that the elements share.

local theme = {
  GOLD = "#e3c27e",
  TEXT = "#e8dfcc",
  DIM = "#9a9184",
  FRAME = "#6e5a38",
  BRONZE = "#c8a468",
  -- The colour of text on parchment.
  INK = "#2c1c10",
  GOOD = "#86e0a0",
  BAD = "#f08a7a",
  RARITY = { normal = "#d8d8d8", magic = "#8cacff", rare = "#ffe066", unique = "#ff9440" },
}

local RARITY_MARKS = { normal = "", magic = "● ", rare = "▲ ", unique = "◆ " }

local KEY_LABELS = {
  mouse_left = "LMB",
  mouse_right = "RMB",
  mouse_middle = "MMB",
  escape = "Esc",
  left_shift = "Shift",
  right_shift = "Right Shift",
  space = "Space",
  up = "Up",
  down = "Down",
  left = "Left",
  right = "Right",
  wheel_up = "Wheel up",
  wheel_down = "Wheel down",
  equal = "=",
  minus = "-",
  pad_up = "D-pad ↑",
  pad_down = "D-pad ↓",
  pad_left = "D-pad ←",
  pad_right = "D-pad →",
}

---A key's label, in the player's language.
---@param key string
---@return string
function theme.key_label(key)
  local name = key:gsub("^pad_", ""):gsub("_", " ")
  local label = ui.key_label(key) or KEY_LABELS[key] and ui.translate(KEY_LABELS[key])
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

---A tooltip's line that names an input's key; nil if it has none on the device in use.
---@param input string
---@param device string
---@return base.CardLine?
function theme.key_line(input, device)
  local key = theme.key_for(ui.keys(input), device)
  return key ~= "" and { text = "Key: " .. key, color = theme.DIM } or nil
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

---@param seconds number
---@return string
function theme.clock(seconds)
  return ("%d:%02d"):format(seconds / 60, seconds % 60)
end

---@param color string As `#rrggbb`.
---@param alpha number
---@return string
function theme.with_alpha(color, alpha)
  return string.format("%s%02x", color:sub(1, 7), math.floor(255 * math.max(0, math.min(alpha, 1))))
end

---A colour between two others.
---@param from string As `#rrggbb`.
---@param to string
---@param share number
---@return string
function theme.mix(from, to, share)
  local channels = {}
  for index = 1, 3 do
    local a, b =
      tonumber(from:sub(2 * index, 2 * index + 1), 16), tonumber(to:sub(2 * index, 2 * index + 1), 16)
    channels[index] = math.floor(a + (b - a) * share)
  end
  return ("#%02x%02x%02x"):format(unpack(channels))
end

return theme
