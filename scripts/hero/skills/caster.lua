-- The spells. They work with any weapon in hand.

local minions = require("combat.minions")
local offence = require("combat.offence")
local patterns = require("combat.patterns")
local spell = require("hero.skills.kit")("caster", "spell")

---@param id string
---@param slot integer
---@param fields exile.SkillFields
local function skill(id, slot, fields)
  fields.cast = true
  spell(id, slot, fields)
end

skill("ember", 1, {
  name = "Ember",
  about = "A bolt of fire that passes through one enemy, with a 30% chance to cause burning.",
  wind_up = 0.22,
  recover = 0.2,
  range = 6.5,
  move_speed = 0.4,
  projectile = { model = "fire_bolt", visual = "trail", speed = 13, range = 8.5, radius = 0.32, pierce = 1 },
  damage = 20,
  damage_type = "fire",
  inflicts = { burning = 30 },
  poise = 6,
  gesture = "throw",
  color = "#ff9a3c",
  visual = "fire_cast",
})

exile.define.skill("arc", {
  name = "Arc",
  area = { radius = 0.1, at_aim = true },
  damage = 20,
  spread = 0.4,
  damage_type = "lightning",
  inflicts = { shocked = 25 },
  poise = 6,
  hit_stop = 0,
  visual = "arc",
})
skill("chain_lightning", 2, {
  name = "Chain Lightning",
  about = "Lightning leaps to up to four enemies, with a 25% chance to shock.",
  tags = { "chaining" },
  wind_up = 0.25,
  recover = 0.2,
  costs = { mana = 8 },
  range = 6.5,
  damage = 20,
  damage_type = "lightning",
  color = "#f4ec70",
  icon = "icon_lightning",
  visual = "lightning",
  on_use = function(hero, aim)
    patterns.chain(hero, "arc", aim, 4)
  end,
})

skill("frost_nova", 3, {
  name = "Frost Nova",
  about = "Chills and knocks back all enemies around you.",
  wind_up = 0.2,
  recover = 0.2,
  cooldown = 1.2,
  costs = { mana = 12 },
  range = 2.6,
  area = { radius = 3.5 },
  damage = 50,
  damage_type = "cold",
  inflicts = { chilled = 100 },
  poise = 25,
  knockback = 0.7,
  color = "#a8e0ff",
  visual = "frost_burst",
})

exile.define.skill("falling_star", {
  name = "Meteor",
  area = { radius = 2.5, at_aim = true, telegraph = true },
  damage = 66,
  damage_type = "fire",
  inflicts = { burning = 50 },
  poise = 50,
  visual = "meteor",
})
skill("meteor", 4, {
  name = "Meteor",
  about = "After a moment, a meteor falls where you aim, with a 50% chance to cause burning.",
  tags = { "area" },
  wind_up = 0.3,
  recover = 0.2,
  cooldown = 1.8,
  costs = { mana = 18 },
  range = 7,
  damage = 66,
  damage_type = "fire",
  color = "#ff7a20",
  visual = "star_call",
  on_use = function(hero, aim)
    hero:unleash("falling_star", aim, { delay = 0.5 })
  end,
})

skill("frost_lance", 1, {
  name = "Frost Lance",
  about = "A shard of ice that passes through four enemies, with a 50% chance to chill.",
  wind_up = 0.24,
  recover = 0.22,
  costs = { mana = 4 },
  range = 7,
  projectile = { model = "frost_shard", visual = "trail", speed = 20, range = 10, radius = 0.4, pierce = 4 },
  damage = 25,
  damage_type = "cold",
  inflicts = { chilled = 50 },
  poise = 8,
  color = "#a8e0ff",
})

skill("spirit_hounds", 5, {
  name = "Spirit Hounds",
  about = "Summons two hounds that fight for you for 25 seconds. You can have four.",
  tags = { "minion", "duration" },
  wind_up = 0.3,
  recover = 0.2,
  cooldown = 4,
  costs = { mana = 20 },
  range = 2.5,
  damage = 11,
  hits = 22,
  purpose = "boost",
  gesture = "summon",
  color = "#45e0ff",
  icon = "icon_hounds",
  on_use = function(hero, aim)
    minions.summon(hero, "base:spirit_hound", 2, aim, { limit = 4 })
  end,
})

skill("sparks", 1, {
  name = "Sparks",
  about = "Four slow sparks that drift towards enemies, and leap on to another. Each has a 15% chance to shock.",
  wind_up = 0.2,
  recover = 0.22,
  costs = { mana = 6 },
  range = 5.5,
  projectile = {
    model = "spark",
    speed = 8,
    range = 7.5,
    radius = 0.3,
    count = 4,
    fan = 24,
    homing = 110,
    chains = 1,
  },
  damage = 8.5,
  hits = 2.8,
  spread = 0.4,
  damage_type = "lightning",
  inflicts = { shocked = 15 },
  poise = 2,
  hit_stop = 0,
  color = "#f4ec70",
})

exile.define.skill("thunder", {
  extends = "arc",
  name = "Thunder",
  area = { radius = 1.5 },
  damage = 36,
  poise = 22,
  inflicts = { shocked = 100 },
  visual = "thunder",
})
skill("thunderbolt", 2, {
  name = "Thunderbolt",
  about = "Strikes one enemy and those beside it from the sky, and always shocks.",
  tags = { "area", "chaining" },
  wind_up = 0.35,
  recover = 0.25,
  costs = { mana = 9 },
  range = 7,
  damage = 36,
  damage_type = "lightning",
  color = "#d8c8ff",
  on_use = function(hero, aim)
    patterns.chain(hero, "thunder", aim, 1, aim)
  end,
})

skill("glacier", 3, {
  name = "Glacier",
  about = "Hold it to raise ice where you aim. A full charge deals three times the damage, over a wider area.",
  wind_up = 0.25,
  recover = 0.2,
  costs = { mana = 12 },
  range = 7,
  charge = { seconds = 0.55, power = 3, area = 1.6, visual = "charging" },
  area = { radius = 1.8, at_aim = true },
  damage = 20,
  damage_type = "cold",
  inflicts = { chilled = 100 },
  poise = 30,
  color = "#c0ecff",
})

exile.define.skill("small_star", {
  extends = "falling_star",
  area = { radius = 1.7, telegraph = false },
  damage = 30,
  poise = 15,
  visual = "small_star",
})
skill("meteor_shower", 4, {
  name = "Meteor Shower",
  about = "Eight small meteors fall over a wide area.",
  tags = { "area", "duration" },
  wind_up = 0.35,
  recover = 0.25,
  cooldown = 2.5,
  costs = { mana = 24 },
  range = 7,
  damage = 30,
  hits = 4,
  damage_type = "fire",
  color = "#ffb050",
  on_use = function(hero, aim)
    local count = math.floor(8 * offence.duration(hero) + 0.5)
    patterns.rain(hero, "small_star", aim, { count = count, radius = 3.2, delay = 0.3, interval = 0.15 })
  end,
})

skill("flame_torrent", 2, {
  name = "Flame Torrent",
  about = "Hold it to pour fire in a cone. Its damage grows by 8% with each gust, up to 80%.",
  wind_up = 0.1,
  recover = 0.1,
  costs = { mana = 2.5 },
  range = 4,
  move_speed = 0.3,
  channel = { growth = 0.08, max_growth = 0.8 },
  area = { radius = 4.8, angle = 60 },
  damage = 10,
  hits = 1.4,
  damage_type = "fire",
  inflicts = { burning = 15 },
  poise = 2,
  hit_stop = 0,
  color = "#ff8a30",
})

exile.define.effect(
  "hexed",
  { name = "Hexed", damage_taken = 1.2, speed = 0.85, mark = "#c080ff", visual = "hexed" }
)
exile.define.skill("grave_chill", {
  name = "Grave Hex",
  area = { radius = 2.8, at_aim = true },
  damage = 10,
  damage_type = "spirit",
  hit_stop = 0,
  visual = "grave_chill",
  on_hit = function(target)
    target:add_effect("hexed", { seconds = 2 })
  end,
})
skill("grave_hex", 5, {
  name = "Grave Hex",
  about = "Curses the ground for 3 seconds. Enemies on it wither, slow down and take 20% more damage.",
  tags = { "area", "duration" },
  wind_up = 0.25,
  recover = 0.2,
  cooldown = 1.5,
  costs = { mana = 14 },
  range = 7,
  damage = 10,
  hits = 6,
  damage_type = "spirit",
  color = "#c080ff",
  on_use = function(hero, aim)
    hero:unleash("grave_chill", aim)
    patterns.pulses(hero, "grave_chill", aim, { seconds = 3, interval = 0.5 })
  end,
})
