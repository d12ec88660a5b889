-- The attacks that plain monsters make from afar.

local ground = require("combat.ground")
local patterns = require("combat.patterns")
local points = require("lib.points")

---@param id string
---@param name string
---@param extends string
---@param fields exile.SkillFields
local function shot(id, name, extends, fields)
  fields.name, fields.extends = name, extends
  exile.define.skill(id, fields)
end

shot(
  "arrow_fan",
  "Fan of Arrows",
  "bone_shot",
  { cooldown = 3.2, projectile = { count = 3, fan = 16 }, damage = 6 }
)
shot("frost_bolt", "Frost Bolt", "fire_bolt", {
  projectile = { model = "frost_shard" },
  damage = 7,
  damage_type = "cold",
  inflicts = { chilled = 60 },
  color = "#a8e0ff",
  wind_up_visual = "spirit_cast",
})
shot("spark_shot", "Spark", "frost_bolt", {
  projectile = { model = "spark", speed = 9 },
  damage_type = "lightning",
  inflicts = { chilled = 0, shocked = 25 },
  color = "#f4ec70",
})
shot("seeking_soul", "Seeking Soul", "frost_bolt", {
  cooldown = 4,
  projectile = { model = "soul", speed = 3.6, range = 10, homing = 90 },
  damage = 10,
  damage_type = "spirit",
  inflicts = { chilled = 0 },
  color = "#7ff0d0",
})
shot("hurled_blade", "Hurled Blade", "bone_shot", {
  cooldown = 5,
  range = 5,
  projectile = { model = "whirling_blade", speed = 7, range = 6.5, pierce = 9, returns = true },
  damage = 7,
})
shot("ember_ring", "Ring of Embers", "fire_bolt", {
  wind_up = 1,
  cooldown = 7,
  projectile = { speed = 4.5, range = 7, count = 8, fan = 45 },
  damage = 7,
})

shot("aimed_shot", "Aimed Shot", "brute_swing", {
  wind_up = 1.4,
  recover = 0.6,
  cooldown = 3.5,
  range = 8,
  area = { radius = 9.5, angle = 7 },
  damage = 17,
  poise = 20,
  knockback = 0.6,
  visual = "swing",
})
shot(
  "gaze",
  "Gaze",
  "aimed_shot",
  { cast = true, damage_type = "lightning", color = "#f4ec70", wind_up_visual = "spirit_cast" }
)
shot("hook", "Hook", "lurker_tongue", { cooldown = 10, cast = true })

shot(
  "mortar",
  "Mortar",
  "eruption",
  { wind_up = 1.3, cooldown = 4, range = 8, area = { radius = 1.2 }, damage = 13 }
)
shot("acid_pool", "Acid Pool", "lurker_spit", {
  cooldown = 9,
  range = 7,
  cast = true,
  on_use = function(monster, aim)
    ground.spill(monster.zone, "caustic_ground", aim, 1.2, 5)
  end,
})

exile.define.effect("ensnared", { name = "Ensnared", speed = 0.45, mark = "#d8d0b8" })
shot("snare", "Snare", "lurker_spit", {
  cooldown = 9,
  cast = true,
  damage = 2,
  inflicts = { poisoned = 0 },
  visual = "pounce",
  on_hit = function(target)
    target:add_effect("ensnared", { seconds = 2 })
  end,
})

exile.define.effect(
  "cursed",
  { name = "Cursed", damage = 0.75, damage_taken = 1.15, mark = "#c868ff", glow = "#c868ff70" }
)
shot("curse", "Curse", "snare", {
  cooldown = 12,
  range = 7,
  area = { radius = 1.7 },
  damage_type = "spirit",
  visual = "grave_hex",
  on_hit = function(target)
    target:add_effect("cursed", { seconds = 4 })
  end,
})

---@param id string
---@param name string
---@param on_use fun(monster: exile.Entity, aim: exile.Point)
local function spell(id, name, on_use)
  exile.define.skill(id, {
    name = name,
    wind_up = 0.8,
    recover = 0.9,
    cooldown = 9,
    range = 7,
    cast = true,
    wind_up_visual = "spirit_cast",
    on_use = on_use,
  })
end

-- The strikes that the spells below unleash.
shot("falling_rock", "Falling Rock", "lurker_spit", {
  area = { radius = 1.2 },
  damage = 15,
  damage_type = "physical",
  poise = 40,
  inflicts = { poisoned = 0 },
  visual = "slam",
})
shot("judgement", "Judgement", "falling_rock", {
  area = { radius = 0.85 },
  damage = 13,
  damage_type = "lightning",
  poise = 0,
  inflicts = { shocked = 50 },
  visual = "thunder",
})
shot("breaker", "Breaker", "judgement", {
  area = { radius = 1.1 },
  damage_type = "cold",
  inflicts = { shocked = 0, chilled = 100 },
  visual = "frost_burst",
})
exile.define.skill("bone_spikes", {
  name = "Bone Spikes",
  wind_up = 1,
  recover = 0.5,
  cooldown = 6,
  range = 8,
  area = { radius = 1.6, at_aim = true, telegraph = true },
  damage = 20,
  poise = 30,
  cast = true,
  visual = "bone_spikes",
})
exile.define.skill("small_spikes", { extends = "bone_spikes", area = { radius = 0.95 }, damage = 16 })
shot("briar", "Briar", "small_spikes", { damage = 12, inflicts = { bleeding = 100 }, visual = "gore" })

spell("call_lightning", "Call Lightning", function(monster, aim)
  patterns.rain(monster, "judgement", aim, { count = 3, radius = 2, delay = 1, interval = 0.35 })
end)
spell("bring_down", "Cave-in", function(monster, aim)
  patterns.rain(monster, "falling_rock", aim, { count = 3, radius = 2.5, delay = 1.1, interval = 0.25 })
end)
spell("frost_wave", "Frost Wave", function(monster, aim)
  patterns.line(monster, "breaker", aim, { count = 4, gap = 1.8, delay = 0.8, interval = 0.15 })
end)
spell("briar_ring", "Ring of Briars", function(monster, aim)
  patterns.ring(monster, "briar", aim, { count = 7, radius = 2.2, delay = 1 })
end)
spell("lay_charge", "Blasting Charge", function(monster, aim)
  monster:unleash("eruption", points.around(aim, math.random(), 0.8), { delay = 2 })
end)
