-- The modifiers of maps that change how one is played, and not a number.

local affix_kit = require("gear.affix_kit")
local behavior = require("monsters.behavior")
local deaths = require("monsters.moves.deaths")
local encounters = require("rules.encounters")
local hazards = require("rules.hazards")
local loot = require("rules.loot")
local map_stats = require("atlas.map_stats")
local points = require("lib.points")
local rewards = require("rules.rewards")

local HOURGLASS_SECONDS = 240

---Defines a modifier, and returns a function that tells whether a zone has it.
---@param name string
---@param reward number
---@param about string
---@return fun(zone: exile.Zone): boolean
local function twist(name, reward, about)
  local id, side, naming = affix_kit.id_and_side(name)
  local stat = exile.define.stat("twist_" .. id, { name = about, about = about })
  exile.define.affix("map_" .. id, {
    name = name,
    naming = naming,
    side = side,
    stat = stat,
    fits = { "map" },
    tiers = { { min = 1, max = 1 } },
    reward = reward,
    curses = "map",
  })
  return function(zone)
    return map_stats.get(zone, stat) > 0
  end
end

---@param name string
---@param about string
---@param hazard string
local function hazard_twist(name, about, hazard)
  local is_on = twist(name, 22, about)
  exile.on("zone_opened", function(event)
    if is_on(event.zone) then
      hazards.add(event.zone, hazard)
    end
  end)
end

hazard_twist("of Falling Stars", "Stars fall on you.", "starfall")
hazard_twist("of Lightning", "Lightning strikes in a cross.", "storm")
hazard_twist("of Geysers", "Bones burst from the ground.", "geysers")
hazard_twist("of Fumes", "Acid wells up in your way.", "fumes")
hazard_twist("of Snares", "Briars close around you.", "briars")
hazard_twist("of Unrest", "Lightning strikes if you stay in one place.", "stillness")
hazard_twist("of Pursuit", "Fire follows in your footsteps.", "pursuit")
hazard_twist("of Ambushes", "Packs fall upon you out of nowhere.", "ambushes")

---@type { is_on: (fun(zone: exile.Zone): boolean), chance: number, act: fun(corpse: exile.Entity) }[]
local DEATH_TWISTS = {
  {
    is_on = twist("Bursting", 24, "Some monsters explode when they die."),
    chance = 0.2,
    act = deaths.burst("detonate"),
  },
  {
    is_on = twist("Infested", 18, "Leeches crawl out of some corpses."),
    chance = 0.15,
    act = deaths.split("bog_leech", 3),
  },
  {
    is_on = twist("Grieving", 18, "Each death hastens the monsters near it."),
    chance = 1,
    act = deaths.goad,
  },
  { is_on = twist("Unquiet", 20, "Some monsters rise once more."), chance = 0.25, act = deaths.rise_again },
}

exile.on("monster_killed", function(event)
  local corpse = event.monster
  local may_twist = event.zone.data.map_stats
    and rewards.is_worth_anything(corpse)
    and encounters.rank(corpse) ~= "boss"
  for _, death_twist in ipairs(may_twist and DEATH_TWISTS or {}) do
    if death_twist.is_on(event.zone) and math.random() < death_twist.chance then
      death_twist.act(corpse)
    end
  end
end)

local is_crowned = twist("Crowned", 30, "Every pack has a rare monster.")
local is_gifted = twist("Gifted", 24, "Rare monsters have a further ability.")
local is_shepherded = twist("Shepherded", 18, "Every pack has a healer that shields it.")

exile.on("base:pack_spawned", function(event)
  local zone, first = event.zone, event.pack[1]
  if not (zone.data.map_stats and first and first.alive) then
    return
  end
  if is_crowned(zone) and not first.data.rank then
    encounters.make_rare(first, 1)
  end
  if is_gifted(zone) and first.data.rank == "rare" then
    encounters.make_rare(first, 1)
  end
  if is_shepherded(zone) then
    encounters.leave_uncounted(zone:spawn("balm_lotus", first.at))
  end
end)

local is_escorted = twist("Escorted", 26, "The boss calls a rare monster with each phase.")
local is_desperate = twist("Desperate", 26, "The boss begins in its last phase.")

exile.on("base:boss_risen", function(event)
  event.boss.data.least_phase = is_desperate(event.zone) and #event.boss.definition.phases or nil
end)

exile.on("base:phase_begun", function(event)
  local boss = event.boss
  if boss.alive and is_escorted(boss.zone) then
    local at = points.around(boss.at, math.random(), 2)
    encounters.make_rare(behavior.summon(boss, "blade_sentinel", at), 1)
  end
end)

local is_timed = twist("of the Hourglass", 5, "Slay the boss within four minutes for a second hoard.")

exile.every(1, function(event)
  local zone = event.zone
  -- An event's clock goes first.
  if is_timed(zone) and not zone.data.has_event_timer then
    local left = math.ceil(HOURGLASS_SECONDS - zone.time)
    zone:show("timer", left > 0 and not zone:has_reached("cleared") and left or nil)
  end
end)

exile.on("base:zone_cleared", function(event)
  if is_timed(event.zone) and event.zone.time < HOURGLASS_SECONDS then
    loot.drop_hoard(event.zone, event.at, "boss", event.zone.data.boss)
  end
end)
