-- The list of keys, read from the inputs as they are defined now.

local style = require("interface.style")

local WIDTH, LINE = 340, 19

local is_open = false

---@param input exile.Input
---@return string
local function keys_of(input)
  local labels = {}
  for index, key in ipairs(input.keys) do
    labels[index] = style.key(key)
  end
  return table.concat(labels, ", ")
end

---@param view exile.Summary
return function(view)
  is_open = is_open ~= (view.pressed["base:help"] == true)
  if not is_open then
    if view.zone == "base:hideout" then
      local key = style.key(exile.get.input("help").keys[1])
      ui.label({
        text = "Click or WASD to move. " .. key .. " shows all keys.",
        x = 16,
        y = 70,
        size = 12,
        color = style.DIM,
      })
    end
    return
  end
  local lines = { { "Walk, attack, use", "Left button" }, { "Attack in place", "Shift + left button" } }
  for _, id in ipairs(exile.ids.input()) do
    lines[#lines + 1] = { exile.get.input(id).name, keys_of(exile.get.input(id)) }
  end
  local height = #lines * LINE + 24
  local x, y = (view.width - WIDTH) / 2, math.max((view.height - height) / 2 - 30, 4)
  style.window(x, y, WIDTH, height)
  for index, line in ipairs(lines) do
    ui.label({ text = line[1], x = x + 16, y = y + 2 + index * LINE, size = 14 })
    ui.label({
      text = line[2],
      x = x + WIDTH - 16,
      y = y + 2 + index * LINE,
      size = 14,
      align = "right",
      color = style.GOLD,
    })
  end
end
