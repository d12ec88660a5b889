-- The skills of sword, axe and mace.

local patterns = require("combat.patterns")
local skill, upgrade, part = require("hero.skills.kit")("melee")

skill(1, "cleave", {
  name = "Cleave",
  about = "A wide swing that hits all enemies in front of you.",
  wind_up = 0.17,
  recover = 0.23,
  range = 1.4,
  move_speed = 0.4,
  area = { radius = 1.8, angle = 140 },
  damage = 17,
  poise = 12,
  knockback = 0.25,
  icon = "icon_cleave",
})
upgrade("rending_cleave", {
  name = "Rending Cleave",
  about = "Each hit has a 50% chance to cause bleeding.",
  inflicts = { bleeding = 50 },
  color = "#ff7a6a",
})
upgrade("whirling_cleave", {
  name = "Whirling Cleave",
  about = "Hits all enemies around you, with a longer reach.",
  area = { radius = 2.2, angle = 360 },
  gesture = "spin",
  color = "#c8e4ff",
})

skill(2, "leap_slam", {
  name = "Leap Slam",
  about = "Leap to a spot and hit the enemies there.",
  wind_up = 0.3,
  recover = 0.2,
  cooldown = 3,
  costs = { mana = 12 },
  range = 5,
  leap = 5,
  area = { radius = 1.7, at_aim = true },
  damage = 24,
  poise = 30,
  knockback = 0.4,
  gesture = "leap",
  color = "#ffd9a0",
  icon = "icon_leap",
  visual = "slam",
})
part(
  "aftershock",
  { name = "Aftershock", area = { radius = 2.5, at_aim = true }, damage = 26, poise = 20, visual = "slam" }
)
upgrade("crater", {
  name = "Crater",
  about = "A wider aftershock follows the landing.",
  color = "#ffb35c",
  on_use = function(hero, aim)
    hero:unleash("aftershock", aim, { delay = 0.6 })
  end,
})
exile.define.effect("onrush", { name = "Onrush", speed = 1.2, action_speed = 1.25, mark = "#fde047" })
upgrade("onrush", {
  name = "Onrush",
  about = "Is ready again in half the time. For 3 seconds, you move 20% faster and attack 25% faster.",
  cooldown = 1.5,
  color = "#fde047",
  on_use = function(hero)
    hero:add_effect("onrush", { seconds = 3 })
  end,
})

skill(3, "earthshatter", {
  name = "Earthshatter",
  about = "Staggers and knocks back all enemies around you.",
  wind_up = 0.35,
  recover = 0.3,
  cooldown = 5,
  costs = { mana = 18 },
  range = 1.8,
  area = { radius = 2.9 },
  damage = 36,
  poise = 45,
  knockback = 1.1,
  gesture = "slam",
  color = "#ffb35c",
  icon = "icon_earthshatter",
  visual = "slam",
})
upgrade("molten_ground", {
  name = "Molten Ground",
  about = "Deals fire damage, and always causes burning.",
  damage_type = "fire",
  inflicts = { burning = 100 },
  color = "#ff7a20",
  visual = "fire_burst",
})
part(
  "rift",
  { name = "Rift", area = { radius = 1.2, at_aim = true }, damage = 22, poise = 20, visual = "bone_spikes" }
)
upgrade("seismic_rift", {
  name = "Seismic Rift",
  about = "Also sends a line of rock spikes forwards.",
  color = "#d8c8a8",
  on_use = function(hero, aim)
    patterns.line(hero, "rift", aim, { count = 5, gap = 1.4, delay = 0, interval = 0.08 })
  end,
})

skill(4, "spirit_blades", {
  name = "Spirit Blades",
  about = "Throws three blades that each pass through two enemies.",
  wind_up = 0.2,
  recover = 0.2,
  cooldown = 2.5,
  costs = { mana = 12 },
  range = 7,
  projectile = {
    model = "spirit_blade",
    visual = "trail",
    speed = 15,
    range = 8,
    radius = 0.3,
    count = 3,
    fan = 11,
    pierce = 2,
  },
  damage = 15,
  damage_type = "spirit",
  poise = 6,
  cast = true,
  gesture = "throw",
  color = "#8fdcff",
  icon = "icon_spirit_blades",
  wind_up_visual = "spirit_cast",
})
upgrade("blade_nova", {
  name = "Blade Nova",
  about = "Twelve blades fly out all around you.",
  range = 3,
  projectile = { count = 12, fan = 30 },
  damage = 24,
  gesture = "spin",
  color = "#c8a8ff",
})
upgrade("rime_blades", {
  name = "Rime Blades",
  about = "Five blades of ice, which always chill.",
  projectile = { model = "frost_shard", count = 5 },
  damage_type = "cold",
  inflicts = { chilled = 100 },
  color = "#d0f4ff",
})

exile.define.effect(
  "roused",
  { name = "Roused", damage = 1.3, poise = 2, mark = "#ff6b4a", glow = "#ff6b4a70" }
)

---@param hero exile.Entity
local function rouse(hero)
  hero:add_effect("roused", { seconds = 7 })
end

skill(5, "war_cry", {
  name = "War Cry",
  about = "For 7 seconds, you deal 30% more damage and have double poise.",
  wind_up = 0.2,
  recover = 0.15,
  cooldown = 14,
  costs = { mana = 15 },
  cast = true,
  purpose = "boost",
  gesture = "summon",
  color = "#ff6b4a",
  icon = "icon_war_cry",
  visual = "war_cry",
  on_use = rouse,
})
upgrade("bracing_cry", {
  name = "Bracing Cry",
  about = "Also heals 25% of your maximum life.",
  color = "#8ff0a0",
  on_use = function(hero)
    rouse(hero)
    hero:heal(hero.max_life / 4)
  end,
})
upgrade("thunderous_cry", {
  name = "Thunderous Cry",
  about = "Also staggers and shocks all enemies around you.",
  area = { radius = 4.5 },
  damage = 8,
  damage_type = "lightning",
  poise = 120,
  inflicts = { shocked = 100 },
  color = "#f4ec70",
})
