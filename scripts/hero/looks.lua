-- Dresses a hero in the looks of the style and of the worn items. A look is an effect with attachments.

local defs = require("lib.defs")
local item_info = require("gear.item_info")
local styles = require("hero.styles")

local looks = {}

---@param item exile.Entity?
---@return string? effect
local function look_of(item)
  local definition = item and item.definition
  if not (item and definition) then
    return nil
  end
  local is_rare = item_info.rarity(definition, item.data.roll) == "rare"
  return is_rare and definition.rare_look or definition.look
end

---The base game's looks fit only its own model, and a mod may give the hero another.
---@param hero exile.Entity
---@param look string
---@return boolean
local function fits(hero, look)
  return not look:find("^base:") or hero.definition ~= nil and hero.definition.model == "base:hero"
end

---The looks that a hero should have. A later one covers an earlier one.
---@param hero exile.Entity
---@param style exile.Style
---@return string[]
local function wanted_looks(hero, style)
  local wanted = {}
  ---@param look string?
  local function want(look)
    if look and fits(hero, look) then
      wanted[#wanted + 1] = look
    end
  end
  want(style.look or styles.all()[1].look)
  for _, place in ipairs(item_info.WORN_PLACES) do
    want(look_of(hero:items(place.name)[1]))
  end
  return wanted
end

---@param hero exile.Entity
---@param stance string
---@param wanted string[]
---@return boolean
local function is_dressed(hero, stance, wanted)
  local worn = hero.data.looks
  if not worn or worn.stance ~= stance or #worn.effects ~= #wanted then
    return false
  end
  for index, look in ipairs(wanted) do
    if worn.effects[index] ~= look or hero:stacks(look) == 0 then
      return false
    end
  end
  return true
end

---Brings a hero's looks up to date. The hero must have the style's stance already, since the newest effect wins a slot.
---@param hero exile.Entity
---@param style exile.Style
function looks.refresh(hero, style)
  local wanted = wanted_looks(hero, style)
  if is_dressed(hero, style.stance, wanted) then
    return
  end
  for _, look in ipairs(hero.data.looks and hero.data.looks.effects or {}) do
    if defs.find("effect", look) then
      hero:remove_effect(look)
    end
  end
  for _, look in ipairs(wanted) do
    hero:add_effect(look)
  end
  hero.data.looks = { stance = style.stance, effects = wanted }
end

return looks
