-- The modifiers of what a hero wears. Each place is one bonus, and the sets together are another.

local character = require("hero.character")
local defs = require("lib.defs")
local item_info = require("gear.item_info")
local modifiers = require("lib.modifiers")

local worn = {}

---@param hero exile.Entity
---@return table<string, exile.Entity> by_place
function worn.items(hero)
  local items = {}
  for _, place in ipairs(item_info.worn_places()) do
    items[place.name] = hero:items(place.name)[1]
  end
  return items
end

---Whether an item gives anything beside the weapon in hand. An off-hand with a style needs a weapon of that style.
---@param hero exile.Entity
---@param definition exile.ItemType?
---@return boolean
function worn.works(hero, definition)
  return definition ~= nil
    and (definition.slot == "weapon" or not definition.style or definition.style == character.style(hero).id)
end

---@param place string
---@return string
function worn.bonus_name(place)
  return ("worn_" .. place:lower():gsub("[^a-z0-9_]", "_")):sub(1, 64)
end

---@param hero exile.Entity
---@param item exile.Entity?
---@return exile.Modifier[]
function worn.modifiers(hero, item)
  if not (item and worn.works(hero, item.definition)) then
    return {}
  end
  return item_info.modifiers(item.definition, item.level, item.data.roll, item.name)
end

---The bonuses of the sets of which enough different pieces are among these items.
---@param items table<string, exile.Entity>
---@return exile.Modifier[]
function worn.set_modifiers(items)
  local counts, is_counted = {}, {}
  for _, item in pairs(items) do
    local set = item.definition and item.definition.set
    if set and not is_counted[item.id] then
      counts[set], is_counted[item.id] = (counts[set] or 0) + 1, true
    end
  end
  local list = {}
  for id, count in exile.sorted_pairs(counts) do
    local set = defs.find("set", id)
    for _, bonus in ipairs(set and set.bonuses or {}) do
      if count >= bonus.pieces then
        modifiers.append(list, bonus, set.name)
      end
    end
  end
  return list
end

---@param hero exile.Entity
function worn.apply(hero)
  local items = worn.items(hero)
  local names = {}
  for _, place in ipairs(item_info.worn_places()) do
    local name = worn.bonus_name(place.name)
    names[name] = true
    hero:set_modifiers(name, worn.modifiers(hero, items[place.name]))
  end
  -- A place whose slot is gone gives nothing until that is back.
  for name in exile.sorted_pairs(hero.data.worn_bonuses or {}) do
    if not names[name] then
      hero:set_modifiers(name, {})
    end
  end
  hero.data.worn_bonuses = names
  hero:set_modifiers("sets", worn.set_modifiers(items))
end

return worn
