-- The attacks that plain monsters make at close quarters.

local behavior = require("monsters.behavior")
local patterns = require("combat.patterns")
local points = require("lib.points")

---@param id string
---@param name string
---@param fields exile.SkillFields
local function melee(id, name, fields)
  fields.name = name
  fields.extends = fields.extends or "hound_bite"
  exile.define.skill(id, fields)
end

melee("nip", "Nip", { wind_up = 0.4, recover = 0.5, damage = 3.5, poise = 2 })
melee("slash", "Slash", { wind_up = 0.7, range = 1.1, area = { radius = 1.6, angle = 110 }, damage = 8 })
melee("venom_bite", "Venom Bite", { damage = 5, inflicts = { poisoned = 60 }, color = "#7ee06a" })
melee(
  "frost_touch",
  "Frost Touch",
  { damage = 6, damage_type = "cold", inflicts = { chilled = 50 }, color = "#a8e0ff" }
)
melee(
  "burning_claw",
  "Burning Claw",
  { damage = 6, damage_type = "fire", inflicts = { burning = 40 }, color = "#ff9a3c" }
)
melee("drain", "Drain", {
  damage = 5,
  color = "#ff6b6b",
  on_hit = function(_, leech)
    if leech then
      -- A rare or a champion that healed as much could not be worn down.
      leech:heal(leech.max_life * (leech:stat("elite") > 0 and 0.005 or 0.25))
    end
  end,
})
melee("siphon", "Siphon", {
  damage = 5,
  color = "#6b9cff",
  on_hit = function(target)
    target:refill("mana", -target:stat("mana") * 0.12)
  end,
})
melee("dart", "Dart", {
  wind_up = 0.45,
  recover = 0.25,
  damage = 6,
  on_use = function(monster, aim)
    behavior.retreat(monster, aim)
  end,
})
melee(
  "pike",
  "Pike",
  { extends = "warden_thrust", range = 2.3, area = { radius = 3, angle = 24 }, damage = 11 }
)
melee(
  "shield_bash",
  "Shield Bash",
  { extends = "warden_thrust", cooldown = 6, damage = 8, poise = 45, knockback = 2.5 }
)
melee("smash", "Smash", { extends = "brute_swing", area = { radius = 2.2, angle = 90 }, damage = 16 })
melee("whirl", "Whirl", {
  extends = "brute_stomp",
  wind_up = 0.9,
  cooldown = 6,
  range = 1.5,
  area = { radius = 2.1 },
  damage = 13,
  poise = 20,
  knockback = 0.5,
  visual = "heavy_swing",
})
melee(
  "swoop",
  "Swoop",
  { extends = "stalker_lunge", wind_up = 0.8, range = 6, leap = 6, gesture = "leap", damage = 10 }
)
melee("gore", "Gore", {
  extends = "brute_charge",
  wind_up = 1,
  cooldown = 6,
  area = { radius = 1.1 },
  gesture = "leap",
  damage = 15,
  poise = 45,
  visual = "pounce",
})

---@param id string
---@param name string
---@param fields exile.SkillFields
local function breath(id, name, fields)
  fields.wind_up, fields.cooldown, fields.range, fields.cast = 1, 7, 3, true
  fields.area = { radius = 4, angle = 50, telegraph = true }
  fields.damage = 13
  melee(id, name, fields)
end

breath("fire_breath", "Fire Breath", { damage_type = "fire", inflicts = { burning = 60 }, color = "#ff9a3c" })
breath(
  "frost_breath",
  "Frost Breath",
  { damage_type = "cold", inflicts = { chilled = 100 }, color = "#a8e0ff" }
)
breath("shriek", "Shriek", { damage_type = "spirit", knockback = 2.2, poise = 40, color = "#8fdcff" })

exile.define.skill("fissure", {
  name = "Fissure",
  wind_up = 0.9,
  recover = 1,
  cooldown = 8,
  range = 7,
  gesture = "slam",
  on_use = function(monster, aim)
    patterns.line(monster, "small_spikes", aim, { count = 5, gap = 1.5, delay = 0.7, interval = 0.1 })
  end,
})

melee("backstab", "Backstab", {
  extends = "blink",
  cooldown = 8,
  range = 7,
  recover = 0.9,
  on_use = function(monster, aim)
    local behind = points.towards(aim, monster.at, -1.2)
    if monster.zone:has_sight(aim, behind) and monster.zone:is_walkable(behind.x, behind.y) then
      monster:teleport(behind)
      monster:face(aim)
      monster:unleash("whirl", aim, { delay = 0.8 })
    end
  end,
})

local BURROW_SECONDS = 1.2

exile.define.effect("burrowed", { name = "Burrowed", hidden = true, peaceful = true })
melee("upheaval", "Upheaval", {
  area = { radius = 1.2, angle = 360, at_aim = true, telegraph = true },
  damage = 13,
  poise = 30,
  knockback = 1,
  visual = "slam",
})
exile.define.skill("burrow", {
  name = "Burrow",
  wind_up = 0.6,
  recover = BURROW_SECONDS,
  cooldown = 7,
  range = 7,
  gesture = "burrow",
  visual = "pounce",
  on_use = function(monster, aim)
    monster:add_effect("burrowed", { seconds = BURROW_SECONDS - 0.1 })
    monster:teleport(aim)
    monster:unleash("upheaval", aim, { delay = BURROW_SECONDS })
  end,
})

melee("detonate", "Detonate", {
  extends = "bloat_burst",
  damage = 17,
  damage_type = "fire",
  inflicts = { poisoned = 0, burning = 50 },
  visual = "fire_burst",
})
melee("discharge", "Discharge", {
  extends = "bloat_burst",
  damage = 15,
  damage_type = "lightning",
  inflicts = { poisoned = 0, shocked = 100 },
  visual = "thunder",
})
