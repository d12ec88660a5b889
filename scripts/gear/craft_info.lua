-- What the forge can do to an item, and what it refuses. The rules and the interface both use this module.

local curves = require("lib.curves")
local defs = require("lib.defs")
local item_info = require("gear.item_info")
local tables = require("lib.tables")

local MAX_PER_SIDE = 3

local craft_info = {}

---How much more crafting an item can take. A map has no limit.
---@param definition exile.ItemType
---@param roll base.Roll?
---@return number
function craft_info.potential(definition, roll)
  if definition.slot == "map" then
    return math.huge
  end
  return math.max(curves.balance().item_potential - (roll and roll.spent or 0), 0)
end

---The best tier that the forge makes. The best that an item's level allows only drops, unless there is no other.
---@param affix exile.Affix
---@param level integer
---@return integer
function craft_info.max_tier(affix, level)
  local top = item_info.max_tier(affix, level)
  return tables.contains(affix.fits, "map") and top or math.max(top - 1, math.min(top, 1))
end

---The index of the affix that is furthest below the best that the forge makes; nil if none is below it.
---@param affixes base.Rolled[]
---@param level integer
---@return integer?
function craft_info.weakest_affix(affixes, level)
  local weakest, widest_gap = nil, 0
  for index, rolled in ipairs(affixes) do
    local affix = item_info.affix(rolled)
    local gap = affix and craft_info.max_tier(affix, level) + 1 - rolled.tier - rolled.luck or 0
    if gap > widest_gap + 1e-9 then
      weakest, widest_gap = index, gap
    end
  end
  return weakest
end

---The affixes of a family, or of any, that could be added to an item.
---@param definition exile.ItemType
---@param level integer
---@param affixes base.Rolled[]
---@param family string?
---@return exile.Affix[]
function craft_info.addable(definition, level, affixes, family)
  local is_used, sides = {}, { prefix = 0, suffix = 0 }
  for _, rolled in ipairs(affixes) do
    local affix = item_info.affix(rolled)
    if affix then
      is_used[affix.stat], sides[affix.side] = true, sides[affix.side] + 1
    end
  end
  return defs.list("affix", function(affix)
    return affix.family == (family or affix.family)
      and affix.weight > 0
      and not is_used[affix.stat]
      and sides[affix.side] < MAX_PER_SIDE
      and item_info.can_have(definition, affix)
      and item_info.max_tier(affix, level) > 0
  end)
end

---The families that a craft can be used with on an item, in their order.
---@param craft exile.Craft
---@param definition exile.ItemType
---@param level integer
---@param roll base.Roll?
---@return exile.AffixFamily[]
function craft_info.families(craft, definition, level, roll)
  local affixes, is_offered = roll and roll.affixes or {}, {}
  for _, affix in ipairs(craft.chooses == "absent" and craft_info.addable(definition, level, affixes) or {}) do
    is_offered[affix.family or ""] = true
  end
  for _, rolled in ipairs(craft.chooses == "present" and affixes or {}) do
    local affix = item_info.affix(rolled)
    is_offered[affix and affix.family or ""] = true
  end
  local families = defs.list("affix_family", function(family)
    return is_offered[family.id]
  end)
  return defs.sort_by(families, "order")
end

---Why a craft cannot be used on an item, if it cannot.
---@param craft exile.Craft
---@param definition exile.ItemType?
---@param level integer
---@param roll base.Roll?
---@return string?
function craft_info.refusal(craft, definition, level, roll)
  local affixes = roll and roll.affixes or {}
  if not (definition and definition.slot) or definition.unique then
    return "The forge cannot change that"
  elseif roll and roll.is_sealed then
    return "It is sealed, and cannot be changed again"
  elseif definition.slot == "map" and craft.needs == "flaw" then
    return "That would make the map harder without adding loot"
  elseif definition.slot == "map" and (craft.chooses or craft.seals) then
    return "That does not work on maps"
  elseif craft_info.potential(definition, roll) < craft.potential then
    return "It has too little potential left"
  elseif craft.needs == "room" and #affixes >= item_info.MAX_AFFIXES then
    return "It has no room for more affixes"
  elseif craft.needs ~= "room" and #affixes == 0 then
    return "It has no affixes yet"
  elseif craft.needs == "flaw" and not craft_info.weakest_affix(affixes, level) then
    return "The forge cannot make its affixes any better"
  elseif craft.chooses and not craft_info.families(craft, definition, level, roll)[1] then
    return "It offers no kind of affix to choose"
  end
  return nil
end

return craft_info
