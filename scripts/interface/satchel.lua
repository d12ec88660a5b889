-- What the hero carries.

local style = require("interface.style")

local MOST_LINES = 8

---@param view exile.Summary
return function(view)
  local y = view.height - (view.width < style.NARROW and 120 or 22)
  for index, item in ipairs(view.items) do
    local is_last = index == MOST_LINES and #view.items > MOST_LINES
    local text = is_last and "and " .. (#view.items - index + 1) .. " more" or item.count .. "  " .. item.name
    ui.label({
      text = text,
      x = view.width - 16,
      y = y,
      size = 14,
      align = "right",
      color = is_last and style.DIM or item.color,
    })
    y = y - 19
    if is_last then
      break
    end
  end
end
