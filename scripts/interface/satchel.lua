-- What the hero carries.

local style = require("interface.style")

local MOST_LINES = 8

---@param view exile.Summary
return function(view)
  local y = view.height - (view.width < style.NARROW and 120 or 26)
  for index, item in ipairs(view.items) do
    local is_last = index == MOST_LINES and #view.items > MOST_LINES
    local text = is_last and "and " .. (#view.items - index + 1) .. " more" or item.count .. "  " .. item.name
    if not is_last then
      ui.picture({ model = exile.get.item(item.id).model, x = view.width - 28, y = y, size = 32 })
    end
    ui.label({
      text = text,
      x = view.width - 50,
      y = y,
      size = 14,
      align = "right",
      color = is_last and style.DIM or item.color,
    })
    y = y - 32
    if is_last then
      break
    end
  end
end
