-- The hero's items by place, and which of them are upgrades. Worked out again only when they change.

local judging = require("gear.judging")
local known = require("lib.known")
local reading = require("gear.reading")

---@class base.Belongings
---@field places table<string, exile.Possession[]> # What is at hand and is no currency is in `bag`.
---@field counts table<string, integer> # Of each currency.
---@field stats table<exile.Possession, table<string, number>>
---@field rivals table<exile.Possession, exile.Possession> # What each would replace.
---@field upgrades table<exile.Possession, boolean>
---@field has_upgrade boolean # In the bag.

---@type { items: exile.Possession[]?, growth: string?, result: base.Belongings? }
local last = {}

---@param items exile.Possession[]
---@param sheet base.Sheet?
---@return base.Belongings
local function survey(items, sheet)
  local all = {
    places = { bag = {}, stash = {}, bazaar = {} },
    counts = {},
    stats = {},
    rivals = {},
    upgrades = {},
    has_upgrade = false,
  }
  local worn = {}
  for _, item in ipairs(items) do
    local definition, place = known("item", item.id), item.place or "bag"
    local _, stats = exile.try(reading.stats, definition, item.level, item.shown.roll)
    all.stats[item] = stats or {}
    if not item.place and definition and definition.currency then
      all.counts[item.id] = (all.counts[item.id] or 0) + item.count
    else
      all.places[place] = all.places[place] or {}
      table.insert(all.places[place], item)
      worn[place] = all.stats[item]
    end
  end
  for _, name in ipairs(sheet and { "bag", "stash", "bazaar" } or {}) do
    ---@cast sheet -nil
    for _, item in ipairs(all.places[name]) do
      local definition = known("item", item.id) or {}
      local place, gain = judging.best_place(sheet, worn, definition, all.stats[item])
      all.rivals[item] = place and all.places[place] and all.places[place][1]
      all.upgrades[item] = place and gain > 0 and (definition.style or sheet.style) == sheet.style
      all.has_upgrade = all.has_upgrade or name == "bag" and all.upgrades[item] == true
    end
  end
  return all
end

---@param view exile.Summary
---@return base.Belongings
return function(view)
  local sheet = view.shown.base_sheet
  local growth = sheet and sheet.level .. " " .. sheet.points
  if view.items ~= last.items or growth ~= last.growth then
    last = { items = view.items, growth = growth, result = survey(view.items, sheet) }
  end
  return last.result
end
