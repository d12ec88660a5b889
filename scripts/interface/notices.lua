-- What the rules announce: a zone's name, a broken seal, a new level.

local style = require("interface.style")

local SECONDS_SHOWN, SECONDS_FADING = 3.5, 0.8

---@param view exile.Summary
return function(view)
  local y = math.max(view.height * 0.14, view.enemy and view.width < 1100 and 164 or 100)
  for _, notice in ipairs(view.notices) do
    local alpha = (SECONDS_SHOWN - notice.age) / SECONDS_FADING
    if alpha > 0 then
      local size =
        math.max(8, math.min(28, 28 * (view.width - 30) / math.max(ui.text_width(notice.text, 28), 1)))
      local width = ui.text_width(notice.text, size) + 48
      local shade = style.faded("#05040a", math.min(alpha, 1) * 0.7)
      ui.panel({ x = (view.width - width) / 2, y = y - 18, width = width, height = 36, color = shade })
      ui.label({
        text = notice.text,
        x = view.width / 2,
        y = y,
        size = size,
        align = "centre",
        color = style.faded(style.GOLD, alpha),
      })
      y = y + 36
    end
  end
end
