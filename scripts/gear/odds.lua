-- The lotteries that drops are drawn from. Each is made once, so a drop costs the same however much mods add.

local lists = require("lib.lists")
local lottery = require("lib.lottery")
local once = require("lib.once")

local odds = {}

---@type (fun(): any)[]
local surveys = {}

---@param kind string
---@param level_of fun(definition: any): integer? The lowest level that has it; nil for one that takes no part.
---@param group_field string?
---@return fun(key: string, level: integer, fits: fun(definition: any): any): base.Lottery
local function lotteries(kind, level_of, group_field)
  local survey = once(function()
    local found = { definitions = lists.of(kind, level_of), levels = {}, is_step = {} }
    for index, definition in ipairs(found.definitions) do
      found.levels[index] = level_of(definition)
      found.is_step[found.levels[index]] = true
    end
    return found
  end)
  surveys[#surveys + 1] = survey

  -- Levels between which nothing new begins to drop share their lotteries.
  local step_of, made = {}, {}
  return function(key, level, fits)
    if not step_of[level] then
      local highest = 0
      for step in pairs(survey().is_step) do
        highest = step <= level and math.max(highest, step) or highest
      end
      step_of[level] = highest
    end
    key = key .. " " .. step_of[level]
    if not made[key] then
      local options, levels = {}, survey().levels
      for index, definition in ipairs(survey().definitions) do
        if levels[index] <= level and fits(definition) then
          options[#options + 1] = definition
        end
      end
      made[key] = lottery.new(options, group_field)
    end
    return made[key]
  end
end

local bases = lotteries("item", function(item)
  return item.slot and item.slot ~= "map" and item.level or nil
end)

local currencies = lotteries("item", function(item)
  return item.currency and item.level or nil
end)

local affixes = lotteries("affix", function(affix)
  local lowest = nil
  for _, tier in ipairs(affix.tiers) do
    lowest = math.min(lowest or tier.level, tier.level)
  end
  return lowest
end, "stat")

---@param level integer
---@param slot string?
---@param style string? Weapons of other styles are left out.
---@param is_unique boolean
---@return base.Lottery
function odds.bases(level, slot, style, is_unique)
  return bases(("%s %s %s"):format(slot or "", style or "", tostring(is_unique)), level, function(item)
    return item.slot == (slot or item.slot)
      and item.unique == is_unique
      and (not style or not item.style or item.style == style)
  end)
end

---@param level integer
---@return base.Lottery
function odds.currencies(level)
  return currencies("", level, function()
    return true
  end)
end

---The affixes that an item can roll, in groups by their stat.
---@param level integer
---@param item exile.ItemType
---@param side string? Only those of this side.
---@return base.Lottery
function odds.affixes(level, item, side)
  return affixes(("%s %s %s"):format(item.slot or "", item.style or "", side or ""), level, function(affix)
    return affix.side == (side or affix.side)
      and lists.has(affix.fits, item.slot)
      and (not affix.style or not item.style or affix.style == item.style)
  end)
end

-- Reading thousands of definitions would be felt at the first kill.
local function prepare()
  for _, survey in ipairs(surveys) do
    survey()
  end
end

exile.on("hero_entered", prepare)
exile.on("scripts_reloaded", prepare)

return odds
