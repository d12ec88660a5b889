-- Rolls what one pack of an encounter is made of.

local tables = require("lib.tables")

exile.declare.field("monster", "role", {
  doc = 'What it does in a pack, such as "healer". A pack that has `sorts` mixes monsters that differ in this.',
  holds = "text",
  default = "brawler",
})

local MAX_MAGIC_MEMBERS = 7
local SECOND_ABILITY_LEVEL = 12

local packs = {}

---@param by_tier number[]
---@param area exile.Area
---@return number
local function of_tier(by_tier, area)
  return by_tier[math.min(area.tier, #by_tier)] or 0
end

---@generic T
---@param list T[]
---@param is_kept fun(entry: T): boolean
---@return T[]
local function filtered(list, is_kept)
  local kept = {}
  for _, entry in ipairs(list) do
    kept[#kept + 1] = is_kept(entry) and entry or nil
  end
  return kept
end

---Some entries, of different roles while there are any. The first has no limit, so that it can fill the pack.
---@param eligible exile.EncounterMonsters[]
---@param count integer
---@param dice base.Dice
---@return exile.EncounterMonsters[]
local function choose_sorts(eligible, count, dice)
  local chosen, has_role = {}, {}
  for index = 1, count do
    local unused = filtered(eligible, function(option)
      return not (tables.contains(chosen, option) or index == 1 and option.max)
    end)
    local entry = dice.pick(filtered(unused, function(option)
      return not has_role[exile.get.monster(option.monster).role]
    end)) or dice.pick(unused)
    if entry then
      chosen[#chosen + 1], has_role[exile.get.monster(entry.monster).role] = entry, true
    end
  end
  return chosen
end

---@param rule exile.Encounter
---@param dice base.Dice
---@param count integer
---@return string[]
function packs.roll_abilities(rule, dice, count)
  local chosen = {}
  for _ = 1, math.min(count, #rule.abilities) do
    local left = filtered(rule.abilities, function(id)
      return not tables.contains(chosen, id)
    end)
    chosen[#chosen + 1] = left[dice.between(1, #left)]
  end
  return chosen
end

---@param rule exile.Encounter
---@param area exile.Area|base.SpawnArea
---@param dice base.Dice
---@param size integer
---@return base.PackMember[]
local function roll_monsters(rule, area, dice, size)
  local eligible = filtered(rule.monsters, function(entry)
    return entry.tier <= area.tier
  end)
  local is_mixed = rule.sorts[1] ~= nil
  if is_mixed then
    eligible =
      choose_sorts(eligible, math.max(of_tier(rule.sorts, area) - (area.is_stray and 1 or 0), 1), dice)
  end
  local pack, counts = {}, {}
  local function has_room(entry)
    return not is_mixed or (counts[entry] or 0) < (entry.max or math.huge)
  end
  for index = 1, size do
    local entry = is_mixed and eligible[index] or dice.pick(filtered(eligible, has_room))
    if entry then
      pack[#pack + 1], counts[entry] = { monster = entry.monster }, (counts[entry] or 0) + 1
    end
  end
  return pack
end

---@param rule exile.Encounter
---@param area exile.Area|base.SpawnArea
---@param dice base.Dice
---@param size_multiplier number
---@param level integer The zone's.
---@return base.PackMember[]
function packs.roll(rule, area, dice, size_multiplier, level)
  local mean_size = area.is_stray and rule.strays or of_tier(rule.pack_size, area)
  local size = math.floor(mean_size * size_multiplier + 0.5)
  local pack = roll_monsters(rule, area, dice, size > 1 and size + dice.between(-1, 1) or size)
  if pack[1] and not area.is_stray and dice.unit() < of_tier(rule.leader_chance, area) then
    pack[1].effect = rule.leaders[dice.between(1, #rule.leaders)]
    pack[1].abilities = pack[1].effect
      and packs.roll_abilities(rule, dice, level < SECOND_ABILITY_LEVEL and 1 or 2)
  elseif dice.unit() < of_tier(rule.magic_chance, area) then
    local trait = rule.traits[dice.between(1, #rule.traits)]
    for index = 1, math.min(#pack, MAX_MAGIC_MEMBERS) do
      pack[index].trait = trait
    end
  end
  return pack
end

return packs
