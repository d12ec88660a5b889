-- What the hero can do.

local DRAUGHT_SHARE = 0.45

exile.define.skill("cleave", {
  name = "Cleave",
  wind_up = 0.17,
  recover = 0.23,
  range = 1.4,
  area = { radius = 1.8, angle = 140 },
  damage = 17,
  poise = 12,
  knockback = 0.25,
  icon = "icon_cleave",
})

exile.define.skill("spirit_blades", {
  name = "Spirit Blades",
  wind_up = 0.2,
  recover = 0.2,
  cooldown = 2.5,
  range = 7,
  projectile = {
    model = "spirit_blade",
    visual = "trail",
    speed = 15,
    range = 8,
    radius = 0.3,
    count = 3,
    fan = 11,
    pierce = 1,
  },
  damage = 12,
  damage_type = "spirit",
  poise = 6,
  cast = true,
  color = "#8fdcff",
  icon = "icon_spirit_blades",
  wind_up_visual = "spirit_cast",
})

exile.define.skill("earthshatter", {
  name = "Earthshatter",
  wind_up = 0.35,
  recover = 0.3,
  cooldown = 6,
  range = 1.8,
  area = { radius = 2.9 },
  damage = 34,
  poise = 45,
  knockback = 1.4,
  color = "#ffb35c",
  icon = "icon_earthshatter",
  visual = "slam",
})

exile.define.skill("draught", {
  name = "Draught",
  wind_up = 0.15,
  recover = 0.15,
  cooldown = 14,
  cast = true,
  color = "#ff6b7a",
  purpose = "heal",
  icon = "icon_draught",
  visual = "draught",
  on_use = function(hero)
    hero:heal(hero.max_life * DRAUGHT_SHARE)
    hero:remove_effect("poisoned")
    hero.zone:float_text(hero.at, "Healed", "#8ff0a0")
  end,
})
