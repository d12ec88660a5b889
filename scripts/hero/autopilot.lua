-- The bot's replacement for a player's work in the panels. It gets nothing that a player could not.

local custody = require("hero.custody")
local inventory = require("gear.inventory")
local passive_graph = require("hero.passive_graph")
local salvage = require("gear.salvage")
local scoring = require("gear.scoring")
local sheet = require("hero.sheet")
local styles = require("hero.styles")

local MAPS_KEPT = 4

local autopilot = {}

---@param hero exile.Entity
---@param item exile.Entity
local function wear_if_better(hero, item)
  local style = sheet.style(hero).id
  local place, gain = inventory.best_place(hero, item)
  if place and gain > 0 and (item.definition.style or style) == style then
    inventory.wear(hero, item, place)
  end
end

---Takes whichever passive helps most at once, but no keystone.
---@param hero exile.Entity
---@return boolean has_spent
local function spend_point(hero)
  local build = sheet.build(hero)
  local best = nil
  local best_gain = -math.huge
  for _, passive in ipairs(passive_graph.all()) do
    if passive.rank ~= "keystone" and passive_graph.can_take(hero.data.passives or {}, passive) then
      local gain = scoring.gain(build, {}, passive.stats)
      if gain > best_gain then
        best, best_gain = passive, gain
      end
    end
  end
  if best then
    sheet.take_passive(hero, best)
  end
  return best ~= nil
end

---@param hero exile.Entity
local function upgrade_skills(hero)
  local style = sheet.style(hero).id
  for slot = 1, styles.SLOT_COUNT do
    local upgrade = styles.skills(style, slot)[2]
    local has_picked = (hero.data.picks or {})[style .. slot]
    if upgrade and upgrade.level <= sheet.level(hero) and not has_picked then
      sheet.pick_skill(hero, upgrade)
    end
  end
end

---@param hero exile.Entity
local function salvage_spare_items(hero)
  local maps = {}
  for _, item in ipairs(inventory.sort(inventory.bag_items(hero))) do
    if item.definition and item.definition.slot == "map" and #maps < MAPS_KEPT then
      maps[#maps + 1] = item
    elseif item.definition and item.definition.slot then
      salvage.destroy(hero, item)
    end
  end
end

---@param hero exile.Entity
function autopilot.manage(hero)
  for _, item in ipairs(inventory.bag_items(hero)) do
    if item.definition and item.definition.slot ~= "map" and not hero.data.keeps_gear then
      exile.try(wear_if_better, hero, item)
    end
  end
  for _ = 1, sheet.points(hero) do
    local has_spent = spend_point(hero)
    if not has_spent then
      break
    end
  end
  upgrade_skills(hero)
  salvage_spare_items(hero)
end

exile.on("bot_planning", function(event)
  -- A saved hero's bag, gear, points and skills stay as their owner left them.
  if custody.is_borrowed(event.hero) then
    return
  elseif event.careless then
    salvage_spare_items(event.hero)
  else
    autopilot.manage(event.hero)
  end
end)

return autopilot
