-- The minions of heroes: summoning, their limit and lifetime, and their life, which follows their master's.

local behavior = require("monsters.behavior")
local offence = require("combat.offence")
local points = require("lib.points")
local powers = require("combat.powers")
local profile = require("combat.profile")
local tags = require("combat.tags")

local DEFAULT_LIMIT = 6
local DEFAULT_SECONDS = 25
-- No hero has more than this many, of all sorts together.
local MAX_MINIONS = 24
-- A minion has its written life when its master has this much.
local REFERENCE_LIFE = 140

exile.define.skill("spirit_bite", {
  extends = "hound_bite",
  wind_up = 0.25,
  recover = 0.35,
  area = { radius = 1.5 },
  damage = 11,
  hit_stop = 0,
})
exile.define.monster("spirit_hound", {
  extends = "bone_hound",
  name = "Spirit Hound",
  friendly = true,
  life = 80,
  speed = 5.5,
  poise = 100,
  corpse_seconds = 1.5,
  dye = { "#021018d0", "#2080b0d0", "#e0ffffd0" },
  glow = "#45e0ff90",
  skills = { "spirit_bite" },
  think = behavior.minion,
})

---@class base.Summoning
---@field limit? integer # How many of this sort the master can have; 6 if nil.
---@field seconds? number # How long each stays; 25 if nil, and `math.huge` for ever.

local minions = {}

---A hero's minion gets its damage from the hero's weapon as it hits, and its life and speed here.
---@param minion exile.Entity
local function scale(minion)
  local hero = profile.hero_behind(minion)
  if not hero then
    return
  end
  local attack = offence.attack({ source = minion })
  local life = hero.max_life
    / REFERENCE_LIFE
    * math.max(1 + offence.read(attack, "base:minion_life") / 100, 0.01)
  local haste = offence.read(attack, "base:minion_haste")
  minion:set_bonus(
    "menace",
    { ["base:menace_life"] = 100 * life - 100, ["base:haste"] = haste, ["base:speed"] = haste }
  )
  minion:set_bonus("map", {})
  minion:set_bonus("party", {})
end

---A master's minions that are not dying, oldest first.
---@param master exile.Entity
---@param id string? A full id, for only those of one sort.
---@return exile.Entity[]
function minions.of_sort(master, id)
  local found = {}
  for _, minion in ipairs(master:minions()) do
    found[#found + 1] = minion.life > 0 and minion.id == (id or minion.id) and minion or nil
  end
  return found
end

---@param list exile.Entity[] Oldest first.
---@param room integer
local function dismiss_beyond(list, room)
  for index = 1, #list - math.max(room, 0) do
    list[index]:kill()
  end
end

---Summons minions around a point. A skill tagged "minion" summons `minion_count` more, and can have as many more.
---Above the limit, the oldest ones die.
---@param master exile.Entity
---@param id string
---@param count integer
---@param at exile.Point
---@param how base.Summoning?
---@return exile.Entity[]
function minions.summon(master, id, count, at, how)
  local zone, cast = master.zone, exile.cast
  if count < 1 then
    return {}
  end
  id = exile.get.monster(id).id
  local is_summoning = cast and cast.user == master and tags.of(cast.skill).minion
  local extra = is_summoning and math.floor(master:stat("base:minion_count", { cast = cast })) or 0
  local limit = math.min(math.max((how and how.limit or DEFAULT_LIMIT) + extra, 1), MAX_MINIONS)
  local seconds = (how and how.seconds or DEFAULT_SECONDS) * offence.duration(master)
  count = math.min(math.max(count + extra, 1), limit)
  dismiss_beyond(minions.of_sort(master, id), limit - count)
  dismiss_beyond(minions.of_sort(master), MAX_MINIONS - count)
  local summoned = {}
  at = zone:has_sight(master.at, at) and at or master.at
  for index = 1, count do
    local minion = zone:spawn(id, points.around(at, index / count, 0.8), { master = master })
    minion.data.seconds_left = seconds < math.huge and seconds or nil
    if minion.data.seconds_left and master.kind ~= "hero" then
      minion:add_effect("_fleeting")
    end
    zone:play("summoning", minion.at, 0.5)
    summoned[index] = minion
  end
  return summoned
end

exile.on("spawning", function(event)
  local minion = event.entity
  if minion.master then
    scale(minion)
    powers.run_for_minion("on_summon", minion, { minion = minion })
  end
end)

---@param minion exile.Entity
local function age(minion)
  local data = minion.data
  data.seconds_left = data.seconds_left and data.seconds_left - powers.PULSE_SECONDS
  if data.seconds_left and data.seconds_left <= 0 then
    minion:kill()
  else
    scale(minion)
  end
end

-- Only heroes have powers, so a monster's minions age through an effect.
exile.define.effect("_fleeting", { name = "Summoned", pulse_interval = powers.PULSE_SECONDS, on_pulse = age })

powers.for_all_heroes({
  on_pulse = function(hero)
    for _, minion in ipairs(hero:minions()) do
      age(minion)
    end
  end,
})

return minions
