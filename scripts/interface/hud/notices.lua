-- What the rules announce: a zone's name, a broken seal, a new level.

local dock = require("interface.kit.dock")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")

local SECONDS_SHOWN = 3.5
local SECONDS_FADING = 0.8
local SECONDS_APPEARING = 0.2

---@param view exile.Summary
return function(view)
  local is_small = screen.is_short or screen.is_narrow
  local look = { size = is_small and 15 or 21, face = "display", align = "center", color = "#f0d89c" }
  local previous_text = nil
  dock.occupy("top", is_small and 60 or 84)
  for _, notice in ipairs(view.notices) do
    local alpha =
      math.min((SECONDS_SHOWN - notice.age) / SECONDS_FADING, 0.2 + notice.age / SECONDS_APPEARING, 1)
    if alpha > 0 and notice.text ~= previous_text then
      local width = dock.width("top")
      local box = dock.reserve("top", width, text.height(notice.text, width - 20, look) + 8)
      ui.opacity(alpha)
      skin.ribbon(box, "#05040ac8")
      skin.divider(layout.box(box.x, box.y + box.height - 1, box.width, 1))
      text.paragraph(layout.inset(box, 10, 4), notice.text, look)
      previous_text = notice.text
    end
  end
end
