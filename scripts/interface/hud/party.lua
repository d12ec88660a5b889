-- A frame for each of the other heroes.

local boxes = require("interface.boxes")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

local WIDTH = 150
local NAME_COLOR = "#96dcff"

---@param member base.Member
---@return string?
local function status_of(member)
  if member.away then
    return "Away"
  elseif member.life <= 0 then
    return "Fallen"
  end
  return member.zone
end

---@param view exile.Summary
return function(view)
  ---@type base.Member[]
  local party = view.shown.base_party or {}
  local is_short = view.height <= 500 or view.device == "touch"
  local modifier_count = not is_short and view.shown.base_map and #(view.shown.base_map.affixes or {}) or 0
  local top = 88 + modifier_count * 16
  if view.device == "touch" and view.width < view.height then
    top = 264
  end
  local step = is_short and 26 or 38
  for index, member in ipairs(party) do
    local box = boxes.new(16, top + (index - 1) * step, WIDTH, step - 5)
    local note = status_of(member)
    local size = is_short and 12 or 14
    widgets.fill(box, { color = "#1a1418b0", fade = "#0a090eb0" })
    local y = box.y + (box.height - 6) / 2
    ui.label({
      text = member.name,
      literal = true,
      x = 22,
      y = y,
      size = size,
      width = WIDTH - 36,
      color = note and theme.DIM or NAME_COLOR,
    })
    ui.label({
      text = tostring(member.level),
      x = 10 + WIDTH,
      y = y,
      size = size - 1,
      align = "right",
      color = theme.GOLD,
    })
    widgets.bar(boxes.new(box.x + 1, box.y + box.height - 6, WIDTH - 2, 5), member.life, "#d03838", "#7a1418")
    if note then
      ui.label({
        text = note,
        x = 24 + WIDTH,
        y = y,
        size = 12,
        color = member.life <= 0 and theme.BAD or theme.DIM,
      })
    end
  end
end
