-- What a new hero has. A throwaway one gets what the campaign would have given by the zone that it is in.

local autopilot = require("hero.autopilot")
local curves = require("lib.curves")
local experience = require("hero.experience")
local known = require("lib.known")
local reading = require("gear.reading")
local rolling = require("gear.rolling")
local scenario = require("hero.scenario")
local sheet = require("hero.sheet")
local zones = require("rules.zones")

local FINDS_A_PLACE = 4

---A bare name means the style of the scenario's mod, else the base game's, else that of the one mod that has it.
---@param event { style: string?, scenario: string? }
---@return exile.Style? style
---@return string? problem
local function style_of(event)
  local written = event.style
  if not written then
    return nil
  end
  local style = known("style", written)
    or event.scenario and known("style", event.scenario:match("^.-:") .. written)
    or known("style", "base:" .. written)
  if style then
    return style
  end
  local namesakes = {}
  for _, id in ipairs(exile.ids.style()) do
    namesakes[#namesakes + 1] = id:match(":(.*)") == written and id or nil
  end
  if #namesakes == 1 then
    return exile.get.style(namesakes[1])
  elseif #namesakes > 1 then
    return nil,
      ("the style `%s` could be %s; give its full id"):format(written, table.concat(namesakes, " or "))
  end
  return nil, ("there is no style `%s`; there are %s"):format(written, table.concat(exile.ids.style(), ", "))
end

---@param hero exile.Entity
---@param zones_behind integer
---@param plan exile.Scenario?
local function catch_up(hero, zones_behind, plan)
  local usual_level = math.min(curves.hero_level(zones_behind + 1), curves.balance().max_level)
  local gear_level = plan and plan.gear_level or zones_behind
  hero.data.conquered, hero.data.level = zones_behind, plan and plan.hero_level or usual_level
  sheet.refresh(hero)
  if plan then
    scenario.choose(hero, plan)
  end
  for _, place in ipairs(reading.WORN) do
    for _ = 1, math.min(gear_level, FINDS_A_PLACE) do
      local base =
        rolling.base(gear_level, place.takes, place.takes == "weapon" and sheet.style(hero).id or nil)
      if base then
        rolling.roll(hero:give(base, { level = gear_level }), rolling.rarity(3))
      end
    end
    autopilot.manage(hero)
  end
  if plan then
    scenario.dress(hero, plan.gear, math.max(gear_level, 1))
    -- Or the bot would swap what the scenario has fixed.
    hero.data.keeps_gear = plan.gear[1] and true or nil
  end
end

exile.on("hero_created", function(event)
  local hero, plan = event.hero, event.scenario and exile.get.scenario(event.scenario)
  hero.data.style = (style_of(event) or sheet.style(hero)).id
  hero:add_effect("mending")
  hero:give(sheet.style(hero).weapon):put("weapon")
  rolling.roll(hero:give("map"), "normal")
  if plan or event.throwaway and zones.level(hero.zone) > 1 then
    exile.try(catch_up, hero, zones.level(hero.zone) - 1, plan)
  end
  sheet.refresh(hero)
  experience.award(hero, 0)
  if plan and plan.at == "boss" then
    scenario.go_to_boss(hero)
  end
end)

exile.on("hero_created", function(event)
  local _, message = style_of(event)
  if not message then
    return
  end
  -- A guest's slip is no failure of the game that others are playing.
  if #exile.heroes() > 1 then
    event.hero:notify(message)
  else
    error(message, 0)
  end
end)
