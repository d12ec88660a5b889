-- The class, its pool and its gear.

exile.define.stat("resonance", {
  name = "maximum Resonance",
  label = "Maximum Resonance",
  group = "recovery",
  icon = "icon_war_cry",
})

exile.define.stat("resonance_gain", {
  name = "Resonance gained each second",
  label = "Resonance gained each second",
  group = "recovery",
  icon = "icon_war_cry",
})

exile.define.pool("resonance", {
  name = "Resonance",
  about = "It swells slowly, and as you Toll or sing the Dirge. Spend it to call the Choir.",
  max = "resonance",
  refill = "resonance_gain",
  starts_empty = true,
  color = "#c8a0ff",
})

exile.define.stat("chant_damage", {
  name = "chant damage",
  unit = "%",
  group = "offence",
  icon = "icon_war_cry",
  -- The damage of a hit is read with the full id of its skill's style as a tag.
  means = { { stat = "damage", tags = { "chanter:chanter" } } },
})

exile.define.item("cantors_staff", { extends = "base:ash_staff", name = "Cantor's Staff", style = "chanter" })

exile.define.item("hymnal", {
  name = "Hymnal",
  model = "loot_grimoire",
  look = "grimoire_look",
  slot = "off_hand",
  style = "chanter",
  stats = { resonance = 2 },
})

exile.define.style("chanter", {
  name = "Chanter",
  about = "The voice. Sings a choir of spirits into being, and leads it in a dirge.",
  boost = "chant_damage",
  weapon = "cantors_staff",
  gear = { "hymnal" },
  stance = "base:staff",
  look = "base:hexer_look",
  pool = "resonance",
  stats = { resonance = 10, resonance_gain = 1 },
})
