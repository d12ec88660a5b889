-- Sets up a new hero. A throwaway hero also gets the levels and gear that the campaign would have given before its
-- zone.

local appearance = require("hero.appearance")
local autopilot = require("hero.autopilot")
local character = require("hero.character")
local curves = require("lib.curves")
local defs = require("lib.defs")
local experience = require("hero.experience")
local item_info = require("gear.item_info")
local rolling = require("gear.rolling")
local scenario_setup = require("hero.scenario")
local sheet = require("hero.sheet")
local skill_bar = require("hero.skill_bar")
local support_runes = require("hero.support_runes")
local zones = require("rules.zones")

-- A throwaway hero wears the best of at most this many random items in each place.
local ROLLS_PER_PLACE = 6
-- It also has this many supports for each zone before its own.
local SUPPORTS_PER_ZONE = 4

---The style that a new hero asks for. A bare id means the style of the scenario's mod, else the base game's, else
---that of the one mod that has it.
---@param event { style: string?, scenario: string? }
---@return exile.Style? style
---@return string? problem
local function requested_style(event)
  local name = event.style
  if not name then
    return nil
  end
  local style = defs.find("style", name)
    or event.scenario and defs.find("style", event.scenario:match("^.-:") .. name)
    or defs.find("style", "base:" .. name)
  if style then
    return style
  end
  local matches = {}
  for _, id in ipairs(exile.ids.style()) do
    if id:match(":(.*)") == name then
      matches[#matches + 1] = id
    end
  end
  if #matches == 1 then
    return exile.get.style(matches[1])
  elseif #matches > 1 then
    return nil, ("the style `%s` could be %s; give its full id"):format(name, table.concat(matches, " or "))
  end
  return nil, ("there is no style `%s`; there are %s"):format(name, table.concat(exile.ids.style(), ", "))
end

---@param hero exile.Entity
---@param zones_behind integer
---@param scenario exile.Scenario?
local function catch_up(hero, zones_behind, scenario)
  local expected_level = math.min(curves.hero_level(zones_behind + 1), curves.balance().max_level)
  local gear_level = scenario and scenario.gear_level or zones_behind
  hero.data.conquered = zones_behind
  hero.data.level = scenario and scenario.hero_level or expected_level
  sheet.refresh(hero)
  if scenario then
    scenario_setup.apply_choices(hero, scenario)
  end
  for _, place in ipairs(item_info.worn_places()) do
    for _ = 1, math.min(2 * gear_level, ROLLS_PER_PLACE) do
      local base = rolling.base(gear_level, place.slot, character.style(hero).id)
      if base then
        rolling.roll(hero:give(base, { level = gear_level }), rolling.rarity(5))
      end
    end
    autopilot.manage_gear(hero)
  end
  for found = 1, zones_behind * SUPPORTS_PER_ZONE do
    local support = support_runes.roll(math.ceil(found / SUPPORTS_PER_ZONE), hero)
    if support then
      skill_bar.give_support(hero, support.id)
    end
  end
  if scenario then
    scenario_setup.equip_gear(hero, scenario.gear, math.max(gear_level, 1))
    -- Without this flag the bot would replace the gear that the scenario has fixed.
    hero.data.keeps_gear = scenario.gear[1] and true or nil
  end
  autopilot.manage_build(hero)
end

exile.on("hero_created", function(event)
  local hero = event.hero
  local scenario = event.scenario and exile.get.scenario(event.scenario)
  hero.data.style = (requested_style(event) or character.style(hero)).id
  hero.data.appearance = appearance.decode(event.look)
  local is_story = event.mode == "story" or event.mode == "hardcore"
  local is_alone_at_home = #exile.heroes() == 1 and hero.zone.id == "base:hideout"
  hero.data.is_in_story = is_story and is_alone_at_home and curves.balance().opening or nil
  hero.data.is_hardcore = event.mode == "hardcore" or nil
  hero:add_effect("mending")
  hero:give(character.style(hero).weapon):put("weapon")
  scenario_setup.equip_gear(hero, character.style(hero).gear, 1)
  rolling.roll(hero:give("map"), "normal")
  if event.challenge then
    exile.try(catch_up, hero, curves.level_of_tier(curves.CHALLENGE_TIER) - 1)
  elseif scenario or event.throwaway and zones.level(hero.zone) > 1 then
    exile.try(catch_up, hero, zones.level(hero.zone) - 1, scenario)
  end
  sheet.refresh(hero)
  experience.award(hero, 0)
  if scenario and scenario.at == "boss" then
    scenario_setup.go_to_boss(hero)
  end
end)

exile.on("hero_created", function(event)
  local _, message = requested_style(event)
  if not message then
    return
  end
  -- A guest's wrong style must not count as a script error in a game that others are playing.
  if #exile.heroes() > 1 then
    event.hero:notify(message)
  else
    error(message, 0)
  end
end)
