-- What plain monsters do for their packs: healing, warding, rousing, raising and summoning.

local behavior = require("monsters.behavior")
local points = require("lib.points")

local RANGE = 5.5
local HEALED_SHARE = 0.35
local HOUNDS_CALLED = 4
-- One monster summons, or raises the dead, at most this often.
local MAX_CALLS = 3

---@param id string
---@param name string
---@param cooldown number
---@param fields exile.SkillFields
local function define(id, name, cooldown, fields)
  fields.name, fields.cooldown = name, cooldown
  fields.wind_up, fields.recover, fields.range = 0.9, 0.5, 12
  fields.cast, fields.purpose, fields.wind_up_visual = true, "other", "spirit_cast"
  exile.define.skill(id, fields)
end

---@param healer exile.Entity
---@return exile.Entity[]
local function wounded_allies(healer)
  local wounded = {}
  for _, ally in ipairs(behavior.allies(healer, RANGE)) do
    -- Healers that healed each other, or a boss, could outlast a weak hero for ever.
    local definition = ally.definition
    local may_heal = definition and definition.role ~= "healer" and not definition.notable
    wounded[#wounded + 1] = may_heal and ally.life < ally.max_life * 0.8 and ally or nil
  end
  return wounded
end

define("mend", "Mend", 5, {
  color = "#86e0a0",
  is_useful = function(healer)
    return wounded_allies(healer)[1] ~= nil
  end,
  on_use = function(healer)
    for _, ally in ipairs(wounded_allies(healer)) do
      ally:heal(math.min(ally.max_life, 2 * healer.max_life) * HEALED_SHARE)
      healer.zone:play("mended", ally.at)
    end
  end,
})

---@param id string
---@param name string
---@param effect string
---@param color string
local function define_blessing(id, name, effect, color)
  define(id, name, 10, {
    color = color,
    visual = "empowered",
    is_useful = function(monster)
      return behavior.allies(monster, RANGE)[2] ~= nil
    end,
    on_use = function(monster)
      for _, ally in ipairs(behavior.allies(monster, RANGE)) do
        ally:add_effect(effect, { seconds = 5 })
      end
    end,
  })
end

exile.define.effect(
  "goaded",
  { name = "Goaded", speed = 1.35, action_speed = 1.3, mark = "#fde047", glow = "#fde04790" }
)
exile.define.effect("warded", { name = "Warded", damage_taken = 0.45, mark = "#93c5fd", glow = "#c0e0ffc0" })
define_blessing("goad", "Goad", "goaded", "#fde047")
define_blessing("ward", "Ward", "warded", "#93c5fd")

---@param monster exile.Entity
---@return boolean
local function has_calls_left(monster)
  return (monster.data.calls or 0) < MAX_CALLS and not monster.data.is_summoned
end

---@param monster exile.Entity
---@return exile.Entity[] corpses
local function corpses_near(monster)
  local corpses = {}
  for _, corpse in
    ipairs(monster.zone:entities({
      kind = "monster",
      alive = false,
      friendly = false,
      near = monster.at,
      within = RANGE,
    }))
  do
    local is_plain = corpse.definition
      and not (corpse.definition.notable or corpse.data.rank or corpse.data.is_summoned)
    corpses[#corpses + 1] = is_plain and corpse or nil
  end
  return corpses
end

define("raise_dead", "Raise Dead", 7, {
  color = "#45e0ff",
  is_useful = function(monster)
    return has_calls_left(monster) and corpses_near(monster)[1] ~= nil
  end,
  on_use = function(monster)
    monster.data.calls = (monster.data.calls or 0) + 1
    for _, corpse in ipairs({ unpack(corpses_near(monster), 1, 3) }) do
      behavior.raise(corpse)
    end
  end,
})

---@param id string
---@param name string
---@param monster string
---@param count integer
local function define_summoning(id, name, monster, count)
  define(id, name, 10, {
    is_useful = has_calls_left,
    on_use = function(summoner)
      summoner.data.calls = (summoner.data.calls or 0) + 1
      for index = 1, count do
        behavior.summon(summoner, monster, points.around(summoner.at, index / count, summoner.radius + 0.5))
      end
    end,
  })
end

define_summoning("call_beetles", "Call Beetles", "dust_beetle", 3)
define_summoning("call_leeches", "Call Leeches", "bog_leech", 3)
define_summoning("call_bats", "Call Bats", "blood_bat", 3)
define_summoning("call_spiders", "Call Spiders", "spiderling", 3)
define_summoning("call_imps", "Call Imps", "ember_imp", 2)
define_summoning("call_spores", "Call Sporelings", "sporeling", 2)
define_summoning("call_wisps", "Call Wisps", "storm_mote", 2)
define_summoning("call_drowned", "Call the Drowned", "drowned_one", 2)

exile.define.skill("call_hounds", {
  name = "Call Hounds",
  wind_up = 1,
  recover = 0.6,
  cooldown = 20,
  range = 12,
  cast = true,
  purpose = "other",
  visual = "summoning",
  on_use = function(summoner)
    for index = 1, HOUNDS_CALLED do
      behavior.summon(
        summoner,
        "bone_hound",
        points.around(summoner.at, index / HOUNDS_CALLED, summoner.radius)
      )
    end
  end,
})

exile.define.skill("flee", {
  extends = "blink",
  range = 2.2,
  is_useful = function(monster, enemy)
    return monster:distance_to(enemy) < 1.8
  end,
})
