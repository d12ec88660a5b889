-- All of the hero's numbers.

local curves = require("lib.curves")
local known = require("lib.known")
local parts = require("interface.parts")
local reading = require("gear.reading")
local style = require("interface.style")

local LINE = 19

local page = 1

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  ---@type base.Sheet
  local sheet, lines = view.shown.base_sheet, {}
  local stats, middle = sheet.stats, box.x + box.width / 2
  local armour = (stats["base:armour"] or 0) * (1 + (stats["base:armour_percent"] or 0) / 100)
  local blocked = curves.armour_share(armour, math.ceil(sheet.level / 3))
  local calling = "Level " .. sheet.level .. " " .. (known("style", sheet.style) or { name = "" }).name
  ui.label({
    text = view.hero.name,
    literal = true,
    x = middle,
    y = box.y + 12,
    size = 21,
    align = "center",
    color = style.GOLD,
  })
  ui.label({ text = calling, x = middle, y = box.y + 36, size = 14, align = "center" })
  local summary =
    string.format("%d life. Armour stops about %d%% of a physical hit.", view.hero.max_life, blocked * 100)
  ui.label({
    text = summary,
    x = middle,
    y = box.y + 56,
    size = 13,
    width = math.max(box.width, 1),
    align = "center",
    color = style.DIM,
  })
  parts.rule(middle, box.y + 74, box.width * 0.6)

  for id, value in exile.sorted_pairs(stats) do
    lines[#lines + 1] = known("stat", id) and math.abs(value) > 0.01 and reading.line(id, value) or nil
  end
  local columns, rows =
    view.width < style.NARROW and 1 or 3, math.max(math.floor((box.height - 116) / LINE), 1)
  page = parts.pager(
    parts.box(middle - 70, box.y + box.height - 28, 140, 28),
    page,
    math.ceil(#lines / (rows * columns))
  )
  for place = 0, rows * columns - 1 do
    local line, column =
      lines[(page - 1) * rows * columns + place + 1], parts.column(box, place % columns + 1, columns)
    if line then
      ui.label({
        text = line,
        x = column.x + 8,
        y = box.y + 94 + math.floor(place / columns) * LINE,
        size = 13,
        width = math.max(column.width - 8, 1),
      })
    end
  end
end
