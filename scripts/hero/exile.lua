-- The hero.

local REGENERATION_PER_SECOND = 0.012

exile.define.hero("exile", {
  name = "Exile",
  model = "hero",
  attachments = { weapon = "hero_sword", shield = "hero_shield" },
  life = 140,
  speed = 4.6,
  poise = 70,
  stagger = 0.35,
  skills = { "cleave", "spirit_blades", "earthshatter", "draught" },
  visuals = { hurt = "hurt_hero", death = "death_hero", dodge = "dodge", step = "step" },
})

exile.define.effect("mending", {
  name = "Mending",
  pulse_interval = 0.25,
  pulse = function(hero)
    hero:heal(hero.max_life * REGENERATION_PER_SECOND / 4)
  end,
})

exile.on("hero_joined", function(event)
  event.hero:add_effect("mending")
end)
