-- A build as one line of text, such as `FX1;melee;cleave+laceration,leap_slam;juggernaut;iron_1,iron_2`. Its fields
-- are the class, the skills with their supports, the mastery with its boons, and the passives. The rules and the
-- interface both use this module.

local curves = require("lib.curves")
local defs = require("lib.defs")
local passive_graph = require("hero.passive_graph")
local styles = require("hero.styles")

---@class base.BuildPlan
---@field class string
---@field bar (string|false)[]
---@field linked table<string, string[]>
---@field mastery? string
---@field boons string[]
---@field passives string[] # In an order in which they can be taken.

local PREFIX = "FX1"

local build_code = { MAX_LENGTH = 4000 }

---@param ids string[]
---@param separator string
---@return string
local function join(ids, separator)
  local names = {}
  for index, id in ipairs(ids) do
    names[index] = id:gsub("^base:", "")
  end
  return table.concat(names, separator)
end

---@param sheet base.Sheet
---@return string
function build_code.write(sheet)
  local skills = {}
  for slot, skill in ipairs(sheet.bar) do
    skills[slot] = skill and join({ skill, unpack(sheet.linked[skill] or {}) }, "+") or ""
  end
  return table.concat({
    PREFIX,
    join({ sheet.class }, ""),
    table.concat(skills, ","),
    join({ sheet.mastery, unpack(sheet.boons) }, "+"),
    join(passive_graph.connected(sheet.passives, sheet.class), ","),
  }, ";")
end

---@param text string
---@param separator string
---@return string[]
local function split(text, separator)
  local parts = {}
  for part in (text .. separator):gmatch("([^%" .. separator .. "]*)%" .. separator) do
    parts[#parts + 1] = part
  end
  return parts
end

---Reads a line, whatever spaces, line breaks, quotes and capitals it has picked up on its way.
---@param text any
---@return base.BuildPlan? plan
---@return string? problem
function build_code.read(text)
  local line = type(text) == "string"
      and #text <= build_code.MAX_LENGTH
      and text:lower():gsub("[^%w_:;,+%-]", "")
    or ""
  local fields = split(line, ";")
  if fields[1] ~= PREFIX:lower() then
    return nil, "That is no build code"
  elseif #fields ~= 5 then
    return nil, "That build code is cut off or damaged"
  end
  local unknown = nil

  ---@param kind string
  ---@param names string[]
  ---@param first integer
  ---@param last integer?
  ---@return string[]
  local function ids(kind, names, first, last)
    local found = {}
    for index = first, last or #names do
      local name = names[index]
      local definition = defs.find(kind, name:find(":") and name or "base:" .. name)
      found[#found + 1] = definition and definition.id
      unknown = unknown or not definition and name ~= "" and name or nil
    end
    return found
  end

  local calling = split(fields[4], "+")
  local plan = {
    class = ids("style", fields, 2, 2)[1],
    bar = {},
    linked = {},
    mastery = ids("mastery", calling, 1, 1)[1],
    boons = ids("boon", calling, 2),
    passives = ids("passive", split(fields[5], ","), 1),
  }
  local skills = split(fields[3], ",")
  for slot = 1, styles.SLOT_COUNT do
    local names = split(skills[slot] or "", "+")
    plan.bar[slot] = ids("skill", names, 1, 1)[1] or false
    plan.linked[plan.bar[slot] or ""] = ids("support", names, 2)
  end
  if unknown then
    return nil, ("That build needs %s, which this game lacks"):format(unknown:sub(1, 64))
  elseif not plan.class then
    return nil, "That build code is cut off or damaged"
  end
  return plan
end

---The gold that it costs to change to a plan: only what must be given back is paid for.
---@param sheet { level: integer, mastery: string?, boons: string[], passives: table<string, boolean> }
---@param plan base.BuildPlan
---@return integer
function build_code.price(sheet, plan)
  local is_kept, points = {}, 0
  for _, id in ipairs(plan.passives) do
    is_kept[id] = true
  end
  for id in pairs(sheet.passives) do
    points = points + ((is_kept[id] or not defs.find("passive", id)) and 0 or 1)
  end
  if sheet.mastery and plan.mastery and sheet.mastery ~= plan.mastery then
    points = points + curves.MASTERY_PRICE_IN_POINTS
  elseif plan.mastery then
    local is_planned = {}
    for _, id in ipairs(plan.boons) do
      is_planned[id] = true
    end
    for _, id in ipairs(sheet.boons) do
      points = points + (is_planned[id] and 0 or curves.BOON_PRICE_IN_POINTS)
    end
  end
  return points * curves.refund_price(sheet.level)
end

return build_code
