-- A hero's records: its maps, its lairs, and its best time for each tier.

local defs = require("lib.defs")
local layout = require("interface.kit.layout")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")

local ROW_HEIGHT = 24

---@param atlas base.Atlas
---@param box base.Box
return function(atlas, box)
  skin.inset(box)
  scroll.stack("records", layout.centered(560, box.height - 20, layout.inset(box, 14, 0)), function(next_row)
    local function row(name, middle, value)
      local cells = layout.columns(next_row(ROW_HEIGHT), { middle and 80 or "*", middle and "*" or 0, 70 })
      text.label(cells[1], name)
      if middle then
        text.label(cells[2], middle, { color = theme.DIM })
      end
      text.label(cells[3], tostring(value), { align = "right", color = theme.GOLD, literal = true })
    end
    row("Maps cleared", nil, atlas.runs)
    row("Deepest tier", nil, atlas.fastest[1] and atlas.fastest[1].tier or 0)
    for id, count in exile.sorted_pairs(atlas.slain) do
      local zone = defs.find("zone", id)
      local boss = zone and defs.find("monster", zone.boss)
      if boss then
        row(boss.name .. " slain", nil, count)
      end
    end
    skin.divider(next_row(16), true)
    text.heading(next_row(ROW_HEIGHT), "Best times")
    for _, record in ipairs(atlas.fastest) do
      local zone = defs.find("zone", record.zone)
      row("Tier " .. record.tier, zone and zone.name or "?", theme.clock(record.seconds))
    end
  end)
end
