-- What a new hero has. A throwaway one gets what the campaign would have given by the zone that it is in.

local autopilot = require("hero.autopilot")
local curves = require("lib.curves")
local experience = require("hero.experience")
local known = require("lib.known")
local reading = require("gear.reading")
local rolling = require("gear.rolling")
local sheet = require("hero.sheet")
local zones = require("rules.zones")

local FINDS_A_PLACE = 4

---@param written string?
---@return exile.Style?
local function style_of(written)
  return written and (known("style", written) or known("style", "base:" .. written))
end

---@param hero exile.Entity
---@param zones_behind integer
local function catch_up(hero, zones_behind)
  hero.data.conquered = zones_behind
  hero.data.level = math.min(curves.hero_level(zones_behind + 1), curves.balance().top_level)
  for _, place in ipairs(reading.WORN) do
    for _ = 1, math.min(zones_behind, FINDS_A_PLACE) do
      local base =
        rolling.base(zones_behind, place.takes, place.takes == "weapon" and sheet.style(hero).id or nil)
      if base then
        rolling.roll(hero:give(base, { level = zones_behind }), rolling.rarity(3))
      end
    end
    autopilot.manage(hero)
  end
end

exile.on("hero_joined", function(event)
  local hero = event.hero
  hero.data.style = (style_of(event.style) or sheet.style(hero)).id
  hero:add_effect("mending")
  hero:give(sheet.style(hero).weapon):put("weapon")
  rolling.roll(hero:give("map"), "normal")
  if event.throwaway and zones.level(hero.zone) > 1 then
    catch_up(hero, zones.level(hero.zone) - 1)
  end
  sheet.refresh(hero)
  experience.award(hero, 0)
end)

exile.on("hero_joined", function(event)
  if event.style and not style_of(event.style) then
    error("there is no style `" .. event.style .. "`; there are " .. table.concat(exile.ids.style(), ", "), 0)
  end
end)
