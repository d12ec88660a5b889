-- The class's part of the tree, and its mastery.

-- The root takes the tree's empty middle, and a spoke leads out through each gap between the other roots.
exile.define.passive("first_note", {
  name = "First Note",
  style = "chanter",
  at = { x = 0, y = 0 },
  color = "#c8a0ff",
  links = { "long_breath", "many_voices", "deep_chest" },
  stats = { chant_damage = 14, life = 8 },
})

exile.define.passive("long_breath", {
  name = "Long Breath",
  at = { x = -0.21, y = -0.12 },
  color = "#c8a0ff",
  links = { "ash_4" },
  stats = { channel_damage = 16, mana_regen = 1 },
})

exile.define.passive("many_voices", {
  name = "Many Voices",
  at = { x = 0, y = 0.24 },
  color = "#c8a0ff",
  links = { "wind_4" },
  stats = { minion_damage = 16, minion_life = 16 },
})

exile.define.passive("deep_chest", {
  name = "Deep Chest",
  at = { x = 0.21, y = -0.12 },
  color = "#c8a0ff",
  links = { "iron_4" },
  stats = { resonance = 3, life = 10 },
})

exile.define.condition("per_resonance", {
  name = "for each Resonance that you hold",
  pool = "resonance",
  per = 1,
  average = 8,
})

exile.define.mastery("precentor", {
  name = "Precentor",
  about = "Leads the choir, and sings louder for the Resonance that it holds.",
  style = "chanter",
  icon = "icon_war_cry",
  modifiers = { { stat = "damage", form = "more", value = 2, when = "per_resonance" } },
})

exile.define.stat("requiem", {
  name = "requiem",
  about = "When a minion dies or fades, you gain 2 Resonance and 3% of your life.",
  power = {
    on_minion_lost = function(hero)
      hero:refill("resonance", 2)
      hero:heal(hero.max_life * 0.03)
    end,
  },
})

exile.define.boon("requiem", {
  name = "Requiem",
  mastery = "precentor",
  icon = "icon_skull",
  stats = { requiem = 1, minion_damage = 20 },
})

exile.define.boon("full_choir", {
  name = "Full Choir",
  mastery = "precentor",
  icon = "icon_ancestral_warrior",
  stats = { minion_count = 1 },
})

exile.define.boon("vaulted_nave", {
  name = "Vaulted Nave",
  mastery = "precentor",
  icon = "rune_expanse",
  modifiers = {
    { stat = "area", value = 25, skill = "dirge" },
    { stat = "damage", form = "more", value = 15, skill = "dirge" },
  },
})

exile.define.boon("peal", {
  name = "Peal",
  mastery = "precentor",
  icon = "rune_echo",
  modifiers = { { stat = "returns", skill = "toll" } },
})

exile.define.boon("sanctuary", {
  name = "Sanctuary",
  mastery = "precentor",
  icon = "icon_sanctuary",
  modifiers = { { stat = "damage_taken", form = "more", value = -20, when = "has_minions" } },
})
