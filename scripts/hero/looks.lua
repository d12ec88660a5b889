-- Dresses a hero in the looks of the class, the chosen body and colours, and the worn items. A look is an effect with
-- attachments or colours.

local appearance = require("hero.appearance")
local defs = require("lib.defs")
local item_info = require("gear.item_info")
local styles = require("hero.styles")
local worn = require("gear.worn")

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

---The looks of a hero, in the order in which they go on. A later one covers an earlier one.
---@param model string? The hero's. The base game's looks fit only its own, and a mod may give the hero another.
---@param style exile.Style
---@param choice base.Choice?
---@param gear string[] The looks of the worn items.
---@return string[]
function looks.list(model, style, choice, gear)
  local chosen = {}
  for _, feature in ipairs(appearance.FEATURES) do
    chosen[#chosen + 1] = appearance.chosen(choice, feature)
  end
  local wanted = {}
  ---@param look string?
  local function want(look)
    for _, option in ipairs(chosen) do
      look = option.replaces[look] or look
    end
    if look and (model == "base:hero" or not look:find("^base:")) then
      wanted[#wanted + 1] = look
    end
  end
  want(style.look or styles.all()[1].look)
  for _, option in ipairs(chosen) do
    want(option.look)
  end
  for _, look in ipairs(gear) do
    want(look)
  end
  return wanted
end

---@param hero exile.Entity
---@param style exile.Style
---@return string[]
local function wanted_looks(hero, style)
  local gear = {}
  for _, place in ipairs(item_info.worn_places()) do
    local item = hero:items(place.name)[1]
    gear[#gear + 1] = item and worn.works(hero, item.definition) and look_of(item) or nil
  end
  return looks.list(hero.definition and hero.definition.model, style, hero.data.appearance, gear)
end

---@param hero exile.Entity
---@param stance string
---@param wanted string[]
---@return boolean
local function is_dressed(hero, stance, wanted)
  local shown = hero.data.looks
  if not shown or shown.stance ~= stance or #shown.effects ~= #wanted then
    return false
  end
  for index, look in ipairs(wanted) do
    if shown.effects[index] ~= look or hero:stacks(look) == 0 then
      return false
    end
  end
  return true
end

---Brings a hero's looks up to date. The hero must have the stance already, since the newest effect wins a slot.
---@param hero exile.Entity
---@param class exile.Style
---@param stance string
function looks.refresh(hero, class, stance)
  local wanted = wanted_looks(hero, class)
  if is_dressed(hero, stance, wanted) then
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
  hero.data.looks = { stance = stance, effects = wanted }
end

return looks
