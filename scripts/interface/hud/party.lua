-- A frame for each of the other heroes.

local parts = require("interface.parts")
local style = require("interface.style")

local WIDTH, COMRADE = 150, "#96dcff"

---@param member base.Member
---@return string?
local function standing(member)
  return member.away and "Away" or member.life <= 0 and "Fallen" or member.zone
end

---@param view exile.Summary
return function(view)
  ---@type base.Member[]
  local party, is_low = view.shown.base_party or {}, view.height <= 500
  local curses = not is_low and view.shown.base_map and #(view.shown.base_map.affixes or {}) or 0
  local top, step = 88 + curses * 16, is_low and 26 or 38
  for index, member in ipairs(party) do
    local box = parts.box(16, top + (index - 1) * step, WIDTH, step - 5)
    local note, size = standing(member), is_low and 12 or 14
    parts.fill(box, { color = "#1a1418b0", fade = "#0a090eb0" })
    local y = box.y + (box.height - 6) / 2
    ui.label({
      text = member.name,
      literal = true,
      x = 22,
      y = y,
      size = size,
      width = WIDTH - 36,
      color = note and style.DIM or COMRADE,
    })
    ui.label({
      text = tostring(member.level),
      x = 10 + WIDTH,
      y = y,
      size = size - 1,
      align = "right",
      color = style.GOLD,
    })
    parts.bar(parts.box(box.x + 1, box.y + box.height - 6, WIDTH - 2, 5), member.life, "#d03838", "#7a1418")
    if note then
      ui.label({
        text = note,
        x = 24 + WIDTH,
        y = y,
        size = 12,
        color = member.life <= 0 and style.BAD or style.DIM,
      })
    end
  end
end
