-- The bot's replacement for a player's work in the panels. It gets nothing that a player could not.

local character = require("hero.character")
local comparing = require("gear.comparing")
local curves = require("lib.curves")
local custody = require("hero.custody")
local inventory = require("gear.inventory")
local planning = require("hero.planning")
local salvage = require("gear.salvage")
local sheet = require("hero.sheet")
local worn = require("gear.worn")

local MAPS_KEPT = 6
-- The bot leaves a map in the stash until it is within this many levels of the heroes that the map is for.
local LEVELS_DARED = 1

-- An ordinary player does not bother with an upgrade that gains less than this.
local UNNOTICED_GAIN = 0.02

local autopilot = {}

---@param hero exile.Entity
---@param item exile.Entity
function autopilot.wear_if_better(hero, item)
  local gain = comparing.suits(hero, item) and comparing.begin(hero)(item)
  if gain and gain.overall > (hero.data.plans_roughly and UNNOTICED_GAIN or 0) then
    inventory.put_on(hero, item, gain.place)
    worn.apply(hero)
  end
end

---@param hero exile.Entity
local function salvage_spare_items(hero)
  local kept = { bag = 0, stash = 0 }
  local items = inventory.bag_items(hero)
  for _, item in ipairs(hero:items("stash")) do
    items[#items + 1] = item.id == "base:map" and item or nil
  end
  local weakest_stored = nil
  for _, item in ipairs(inventory.sort(items)) do
    local slot = item.definition and item.definition.slot
    local is_daunting = slot == "map"
      and curves.hero_level(curves.level_of_tier(item.level)) > character.level(hero) + LEVELS_DARED
    local place = is_daunting and "stash" or "bag"
    if slot == "map" and kept[place] < MAPS_KEPT then
      kept[place] = kept[place] + 1
      weakest_stored = is_daunting and item or weakest_stored
      if (item.place or "bag") ~= place then
        item:put(is_daunting and "stash" or nil)
      end
    elseif slot then
      salvage.destroy(hero, item)
    end
  end
  -- With no other map left, a daunting one is better than none.
  if kept.bag == 0 and weakest_stored then
    weakest_stored:put(nil)
  end
end

---Wears the upgrades in the bag, and salvages the rest.
---@param hero exile.Entity
function autopilot.manage_gear(hero)
  for _, item in ipairs(hero.data.keeps_gear and {} or inventory.bag_items(hero)) do
    exile.try(autopilot.wear_if_better, hero, item)
  end
  salvage_spare_items(hero)
end

---Makes the choices that a new level, point or support has brought.
---@param hero exile.Entity
function autopilot.manage_build(hero)
  local supports = 0
  for _, count in pairs(hero.data.supports or {}) do
    supports = supports + count
  end
  local state = ("%d %d %d"):format(character.level(hero), hero.data.quest_points or 0, supports)
  if hero.data.planned_for == state then
    return
  end
  hero.data.planned_for = state
  if not hero.data.keeps_skills then
    planning.choose_skills(hero)
  end
  planning.choose_mastery(hero)
  planning.spend_points(hero)
  sheet.refresh(hero)
end

exile.on("bot_planning", function(event)
  local hero = event.hero
  -- A saved hero's bag, gear, points and skills stay as their owner left them.
  if custody.is_borrowed(hero) or hero.data.keeps_build then
    return
  elseif event.careless then
    salvage_spare_items(hero)
  else
    hero.data.plans_roughly = event.ordinary or nil
    autopilot.manage_gear(hero)
    autopilot.manage_build(hero)
  end
end)

return autopilot
