-- All of the hero's numbers, as the rules read them now.

local boxes = require("interface.boxes")
local curves = require("lib.curves")
local defs = require("lib.defs")
local item_info = require("gear.item_info")
local sizes = require("interface.sizes")
local tables = require("lib.tables")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

local LINE_HEIGHT = 19
-- The multiplier fields of an effect, each with its label.
local MULTIPLIERS = {
  { "life", "life" },
  { "poise", "poise" },
  { "speed", "movement speed" },
  { "action_speed", "attack and cast speed" },
  { "damage", "total damage" },
  { "damage_taken", "damage taken" },
}

local page = 1

---The hero's stats as combat uses them: with base values added, caps applied and related stats combined.
---@param sheet base.Sheet
---@return table<string, number>
local function effective_stats(sheet)
  local stats = tables.add_numbers({ ["base:critical_damage"] = curves.CRITICAL_DAMAGE }, sheet.stats)
  stats["base:weapon_damage"] = math.max(stats["base:weapon_damage"] or 0, curves.UNARMED_DAMAGE)
  stats["base:armour"] = sheet.armour
  stats["base:armour_percent"] = nil
  stats["base:resistances"] = nil
  for id, share in pairs(sheet.resisted or {}) do
    local damage_type = defs.find("damage_type", id)
    if damage_type and damage_type.resistance then
      stats[damage_type.resistance] = share * 100
    end
  end
  return stats
end

---@param view exile.Summary
---@return string[]
local function stat_lines(view)
  local lines = {}
  for id, value in exile.sorted_pairs(effective_stats(view.shown.base_sheet)) do
    local stat = defs.find("stat", id)
    if stat and (value > 0 or not stat.about) and item_info.round(value) ~= 0 then
      lines[#lines + 1] = item_info.stat_line(id, value)
    end
  end
  for id, stacks in exile.sorted_pairs(view.hero.effects) do
    local effect = defs.find("effect", id)
    if effect then
      for _, multiplier in ipairs(MULTIPLIERS) do
        local field, label = multiplier[1], multiplier[2]
        local percent = item_info.round(math.max((effect[field] - 1) * stacks, -1) * 100)
        if percent ~= 0 then
          lines[#lines + 1] = ("%s: %+.10g%% %s"):format(effect.name, percent, label)
        end
      end
    end
  end
  return lines
end

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  ---@type base.Sheet
  local sheet = view.shown.base_sheet
  local lines = stat_lines(view)
  local middle = box.x + box.width / 2
  local blocked = math.floor(((sheet.resisted or {})["base:physical"] or 0) * 100 + 0.5)
  local fighting_style = defs.find("style", sheet.style)
  local subtitle = "Level " .. sheet.level .. " " .. (fighting_style and fighting_style.name or "")
  ui.label({
    text = view.hero.name,
    literal = true,
    x = middle,
    y = box.y + 12,
    size = 21,
    align = "center",
    color = theme.GOLD,
  })
  ui.label({ text = subtitle, x = middle, y = box.y + 36, size = 14, align = "center" })
  local summary = string.format(
    "%d life. Armour stops %d%% of a physical hit here.",
    math.ceil(view.hero.max_life),
    blocked
  )
  ui.label({
    text = summary,
    x = middle,
    y = box.y + 56,
    size = 13,
    width = math.max(box.width, 1),
    align = "center",
    color = theme.DIM,
  })
  widgets.divider(middle, box.y + 74, box.width * 0.6)

  local columns = sizes.is_stacked(view) and 1 or 3
  local footer = sizes.footer(view, box, 28)
  local pager_width = view.device == "touch" and sizes.PAGER or 140
  local rows = math.max(math.floor((footer.y - box.y - 88) / LINE_HEIGHT), 1)
  page = widgets.pager(
    boxes.new(middle - pager_width / 2, footer.y, pager_width, footer.height),
    page,
    math.ceil(#lines / (rows * columns))
  )
  for index = 0, rows * columns - 1 do
    local line = lines[(page - 1) * rows * columns + index + 1]
    local column = boxes.column(box, index % columns + 1, columns)
    if line then
      ui.label({
        text = line,
        x = column.x + 8,
        y = box.y + 94 + math.floor(index / columns) * LINE_HEIGHT,
        size = 13,
        width = math.max(column.width - 8, 1),
      })
    end
  end
end
