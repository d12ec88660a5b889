-- A frame for each of the other heroes.

local dock = require("interface.kit.dock")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")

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
  local is_small = screen.is_short or screen.is_touch
  local size = is_small and 12 or 14
  for _, member in ipairs(party) do
    local row = dock.reserve("top_left", math.max(dock.width("top_left"), WIDTH + 80), is_small and 23 or 34)
    local frame, beside = unpack(layout.columns(row, { WIDTH, "*" }))
    local line, life = unpack(layout.rows(layout.inset(frame, 6, 3), { "*", 4 }, 1))
    local name, level = unpack(layout.columns(line, { "*", 26 }, 2))
    local status = status_of(member)
    skin.inset(frame)
    text.label(name, member.name, { size = size, literal = true, color = status and theme.DIM or NAME_COLOR })
    text.label(level, tostring(member.level), { size = size - 1, align = "right", color = theme.GOLD })
    skin.bar(life, member.life, { color = "#d03838", fade = "#7a1418" })
    if status then
      text.label(
        beside,
        status,
        { size = 12, shadow = "outline", color = member.life <= 0 and theme.BAD or theme.DIM }
      )
    end
  end
end
