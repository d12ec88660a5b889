-- What the rules announce: a zone's name, a broken seal, a new level.

local boxes = require("interface.boxes")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

local SECONDS_SHOWN = 3.5
local SECONDS_FADING = 0.8

---@param view exile.Summary
return function(view)
  local size = view.height < 500 and 17 or 22
  local y = view.width < theme.NARROW_WIDTH and 230 or math.max(view.height * 0.14, 92)
  if view.device == "touch" then
    y = view.width < view.height and 282 or 92
  end
  local previous_text = nil
  for _, notice in ipairs(view.notices) do
    local alpha = math.min((SECONDS_SHOWN - notice.age) / SECONDS_FADING, 1)
    if alpha > 0 and notice.text ~= previous_text then
      local width = math.min(ui.text_width(notice.text, size) + 48, view.width)
      widgets.fill(
        boxes.new((view.width - width) / 2, y - size * 0.7, width, size * 1.4),
        { color = theme.with_alpha("#05040a", alpha * 0.7) }
      )
      ui.label({
        text = notice.text,
        x = view.width / 2,
        y = y,
        size = size,
        width = math.max(view.width - 30, 1),
        align = "center",
        color = theme.with_alpha(theme.GOLD, alpha),
      })
      y = y + size * 1.4
      previous_text = notice.text
    end
  end
end
